#include "ui/board/navigation.h"

#include <math.h>

#define ZOOM_PER_WHEEL_STEP 1.25
#define PIXELS_PER_WHEEL_STEP 40

/* Puts the drawing's @point at @pixel. The first look finds out which scale the widget grants. */
static void
hold (SsgNavigation *self, double scale, SsgPoint point, SsgPoint pixel)
{
  SsgViewport viewport = self->get_viewport (self->widget);

  /* A key can come before the widget has a size. */
  if (viewport.width == 0)
    return;

  self->look_at (self->widget, scale, viewport.centre);
  viewport = self->get_viewport (self->widget);

  /* The centre lies as far from @point as the middle does from @pixel. */
  viewport.centre = point;
  if (scale > 0)
    self->look_at (self->widget, viewport.scale,
                   ssg_viewport_to_drawing (&viewport, (SsgPoint){ viewport.width - pixel.x,
                                                                   viewport.height - pixel.y }));
  self->pointer_moved (self->widget);
  gtk_widget_queue_draw (self->widget);
}

SsgPoint
ssg_navigation_locate (SsgNavigation *self, SsgPoint pixel)
{
  SsgViewport viewport = self->get_viewport (self->widget);

  return ssg_viewport_to_drawing (&viewport, pixel);
}

SsgPoint
ssg_navigation_orient (SsgNavigation *self, SsgPoint direction)
{
  SsgViewport viewport = self->get_viewport (self->widget);

  return ssg_viewport_direction_to_drawing (&viewport, direction);
}

void
ssg_navigation_press (SsgNavigation *self, SsgPoint pixel)
{
  self->is_pinched = FALSE;
  self->held = ssg_navigation_locate (self, pixel);
  gtk_widget_grab_focus (self->widget);
}

void
ssg_navigation_pan (SsgNavigation *self, SsgPoint pixel)
{
  hold (self, self->get_viewport (self->widget).scale, self->held, pixel);
}

void
ssg_navigation_zoom (SsgNavigation *self, double factor)
{
  SsgViewport viewport = self->get_viewport (self->widget);

  hold (self, viewport.scale * factor, viewport.centre,
        (SsgPoint){ viewport.width / 2, viewport.height / 2 });
}

void
ssg_navigation_reveal (SsgNavigation *self, SsgPoint point, double margin)
{
  SsgViewport viewport = self->get_viewport (self->widget);
  SsgPoint pixel = ssg_viewport_to_screen (&viewport, point);

  pixel.x = CLAMP (pixel.x, margin * viewport.width, (1 - margin) * viewport.width);
  pixel.y = CLAMP (pixel.y, margin * viewport.height, (1 - margin) * viewport.height);
  self->pointer = (SsgPoint){ NAN, NAN };
  hold (self, viewport.scale, point, pixel);
}

/* GTK repeats the last motion after each layout, which must not take the lead from the keys. */
static void
moved (SsgNavigation *self, double x, double y)
{
  if (isnan (self->pointer.x) && x == self->last_motion.x && y == self->last_motion.y)
    return;

  self->pointer = self->last_motion = (SsgPoint){ x, y };
  self->pointer_moved (self->widget);
}

static void
left (SsgNavigation *self)
{
  moved (self, NAN, NAN);
}

static SsgPoint
get_middle (GtkGesture *pinch)
{
  SsgPoint middle = { 0 };

  gtk_gesture_get_bounding_box_center (pinch, &middle.x, &middle.y);
  return middle;
}

static void
pinch_began (SsgNavigation *self, GdkEventSequence *sequence, GtkGesture *pinch)
{
  self->is_pinched = TRUE;
  self->held = ssg_navigation_locate (self, get_middle (pinch));
  self->scale_before_pinch = self->get_viewport (self->widget).scale;
}

static void
pinched (SsgNavigation *self, double factor, GtkGesture *pinch)
{
  hold (self, self->scale_before_pinch * factor, self->held, get_middle (pinch));
}

static gboolean
scrolled (SsgNavigation *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  gboolean in_pixels = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_SURFACE;
  double factor = pow (ZOOM_PER_WHEEL_STEP, in_pixels ? -dy / PIXELS_PER_WHEEL_STEP : -dy);

  if (isnan (self->pointer.x))
    ssg_navigation_zoom (self, factor);
  else
    hold (self, self->get_viewport (self->widget).scale * factor,
          ssg_navigation_locate (self, self->pointer), self->pointer);
  return TRUE;
}

void
ssg_navigation_init (SsgNavigation *self)
{
  gpointer motion = ssg_gesture_add (self->widget, gtk_event_controller_motion_new ());
  gpointer pinch = ssg_gesture_add (self->widget, gtk_gesture_zoom_new ());
  gpointer scroll = ssg_gesture_add (
      self->widget, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL));

  self->pointer = (SsgPoint){ NAN, NAN };
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (moved), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (moved), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (left), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (pinch_began), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (pinched), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (scrolled), self);

  /* A focus mark is drawn only while the widget has the focus. */
  gtk_widget_set_focusable (self->widget, TRUE);
  gtk_widget_set_overflow (self->widget, GTK_OVERFLOW_HIDDEN);
  g_signal_connect (self->widget, "notify::has-focus", G_CALLBACK (gtk_widget_queue_draw), NULL);
}

gpointer
ssg_gesture_add (gpointer widget, gpointer controller)
{
  gtk_widget_add_controller (widget, controller);
  return controller;
}

SsgPoint
ssg_gesture_get_drag_point (GtkGestureDrag *gesture, double offset_x, double offset_y)
{
  SsgPoint start = { 0 };

  gtk_gesture_drag_get_start_point (gesture, &start.x, &start.y);
  return (SsgPoint){ start.x + offset_x, start.y + offset_y };
}

gboolean
ssg_gesture_is_released (gpointer gesture)
{
  GdkEvent *event = gtk_event_controller_get_current_event (gesture);

  return event != NULL
         && (gdk_event_get_event_type (event) == GDK_BUTTON_RELEASE
             || gdk_event_get_event_type (event) == GDK_TOUCH_END);
}

SsgPoint
ssg_key_get_direction (guint key)
{
  if (key == GDK_KEY_Right || key == GDK_KEY_KP_Right)
    return (SsgPoint){ 1, 0 };
  if (key == GDK_KEY_Left || key == GDK_KEY_KP_Left)
    return (SsgPoint){ -1, 0 };
  if (key == GDK_KEY_Down || key == GDK_KEY_KP_Down)
    return (SsgPoint){ 0, 1 };
  if (key == GDK_KEY_Up || key == GDK_KEY_KP_Up)
    return (SsgPoint){ 0, -1 };
  return (SsgPoint){ 0, 0 };
}

gboolean
ssg_key_activates (guint key)
{
  return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space;
}

gboolean
ssg_key_is_letter (GdkEvent *event, guint letter)
{
  GdkModifierType shift = gdk_event_get_modifier_state (event) & GDK_SHIFT_MASK;

  return gdk_keyval_to_lower (gdk_key_event_get_keyval (event)) == letter
         || gdk_key_event_matches (event, letter, shift) != GDK_KEY_MATCH_NONE;
}
