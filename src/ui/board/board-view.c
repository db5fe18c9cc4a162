#include "ui/board/board-view.h"

#include "base/signals.h"
#include "render/marks.h"
#include "ui/board/mark-tool.h"
#include "ui/board/moments.h"
#include "ui/board/navigation.h"
#include "ui/board/picture.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define PICKING_REACH 40
#define REVEALING_MARGIN 0.1

/* Zooming in ends when a typical edge is this long. */
#define MAX_SPACING 1200

struct _SsgBoardView
{
  GtkDrawingArea parent_instance;

  SsgActivity *activity;
  const SsgPresentation *shown; /* the activity's */
  SsgPicture *picture;
  SsgCursor cursor;
  SsgBrush brush;
  SsgMarkTool *marker;
  SsgMoments moments;
  gboolean show_names, is_bold;

  SsgNavigation navigation;
  double zoom;     /* 1 fits the window */
  SsgPoint centre; /* of the viewport, while it is zoomed in */
  gboolean is_panned, is_turned;

  SsgEdge hovered, pointed; /* by the pointer, and by the list of moves */
  gboolean is_picking;
  SsgVertex picked, hovered_vertex;
};

G_DEFINE_FINAL_TYPE (SsgBoardView, ssg_board_view, GTK_TYPE_DRAWING_AREA)

enum
{
  PROP_SHOW_NAMES = 1
};

static guint picked_signal;

static SsgScene *
get_scene (SsgBoardView *self)
{
  return self->activity->game->scene;
}

static void
redraw (gpointer self)
{
  gtk_widget_queue_draw (self);
}

/* Keeps @value so near to @middle that the @border of the fitted viewport stays outside the zoomed
 * one. */
static double
confine (double value, double middle, double border, double zoom)
{
  double slack = fabs (border - middle) * (1 - 1 / zoom);

  return CLAMP (value, middle - slack, middle + slack);
}

static SsgViewport
get_viewport (gpointer widget)
{
  SsgBoardView *self = widget;
  SsgViewport viewport = ssg_look_make_viewport (widget);
  SsgPoint corner;

  viewport.show_names = self->show_names;
  viewport.hides_terminals = self->is_picking;
  viewport.names_vertices = self->is_picking || self->shown->names_vertices;
  viewport.is_bold = self->is_bold;
  viewport.overlay = self->shown->overlay;
  viewport.marks = self->shown->marks;

  /* A view's trees look like the pencil's, so those make way until the pencil is taken up. */
  if (self->shown->tool != SSG_TOOL_MOVE
      || !(self->shown->views & (1u << SSG_VIEW_PROOF | 1u << SSG_VIEW_ALGORITHM)))
    viewport.sketch = self->shown->sketch;
  viewport.is_turned = self->is_turned;
  ssg_viewport_fit_for_play (&viewport, get_scene (self)->drawing);
  self->is_turned = viewport.is_turned;

  corner = ssg_viewport_to_drawing (&viewport, (SsgPoint){ 0, 0 });
  viewport.centre = (SsgPoint){ confine (self->centre.x, viewport.centre.x, corner.x, self->zoom),
                                confine (self->centre.y, viewport.centre.y, corner.y, self->zoom) };
  viewport.scale *= self->zoom;
  return viewport;
}

/* It never goes further out than the whole board. */
static void
look_at (gpointer widget, double scale, SsgPoint centre)
{
  SsgBoardView *self = widget;
  double fitted = get_viewport (self).scale / self->zoom;

  self->zoom = fmax (fmin (scale, MAX_SPACING / get_scene (self)->drawing->spacing) / fitted, 1);
  self->centre = centre;
}

SsgNavigation *
ssg_board_view_get_navigation (SsgBoardView *self)
{
  return &self->navigation;
}

static void
draw_outlines (SsgBoardView *self, cairo_t *cr, const SsgViewport *viewport)
{
  SsgCanvas canvas = ssg_canvas_make (cr, get_scene (self), viewport);

  canvas.labels = ssg_picture_get_labels (self->picture, get_scene (self), viewport);
  if (self->shown->check != NULL)
    ssg_marks_outline (&canvas, self->shown->check->edges, self->shown->check->vertex);
  if (gtk_widget_is_focus (GTK_WIDGET (self)))
    ssg_cursor_draw (&self->cursor, &canvas);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  SsgBoardView *self = SSG_BOARD_VIEW (area);
  SsgViewport viewport = get_viewport (self);
  gboolean may_play =
      self->shown->tool != SSG_TOOL_MOVE || ssg_game_is_persons_turn (self->activity->game);
  SsgHighlights marks = {
    .hint = self->shown->witness == NULL ? self->shown->advised : SSG_NONE,
    .witness = self->shown->witness,
    .preview = may_play ? self->hovered : SSG_NONE,
    .focus = may_play && gtk_widget_is_focus (GTK_WIDGET (self))
                 ? ssg_cursor_get_move (&self->cursor)
                 : SSG_NONE,
    .pointed = self->pointed,
    .explanation = self->shown->explanation,
    .vertices = { self->picked, self->hovered_vertex },
    .diagram = self->shown->diagram,
    .tool = self->shown->tool,
  };
  double progress = ssg_moments_show (&self->moments, &marks);

  /* The two halos would hide each other, and the preview would look like a move that is made. */
  if (marks.focus == marks.hint)
    marks.focus = SSG_NONE;
  ssg_picture_paint (self->picture, cr, get_scene (self), &viewport, progress, &marks);
  draw_outlines (self, cr, &viewport);
}

/* The pointer. */

static gboolean
paints (SsgBoardView *self)
{
  return self->shown->tool != SSG_TOOL_MOVE && !self->is_picking;
}

static SsgEdge
find_edge (SsgBoardView *self, SsgPoint pixel)
{
  SsgViewport viewport;

  if (isnan (pixel.x) || self->is_picking)
    return SSG_NONE;
  viewport = get_viewport (self);
  return ssg_viewport_hit_test (&viewport, get_scene (self)->drawing, get_scene (self)->position,
                                pixel);
}

static SsgVertex
find_vertex (SsgBoardView *self, SsgPoint pixel)
{
  if (isnan (pixel.x) || !self->is_picking)
    return SSG_NONE;
  return ssg_drawing_find_vertex (get_scene (self)->drawing,
                                  ssg_navigation_locate (&self->navigation, pixel),
                                  PICKING_REACH / get_viewport (self).scale);
}

/* After the pointer or the board has moved. */
static void
update_hover (gpointer widget)
{
  SsgBoardView *self = widget;
  SsgEdge edge = find_edge (self, self->navigation.pointer);
  SsgVertex vertex = find_vertex (self, self->navigation.pointer);

  ssg_activity_point_at (self->activity,
                         edge != SSG_NONE ? edge : ssg_cursor_get_move (&self->cursor));
  if (paints (self))
    {
      SsgSpot spot = self->brush.is_drag ? SSG_NO_SPOT
                                         : ssg_brush_find (&self->brush, self->shown->tool,
                                                           self->navigation.pointer);

      edge = spot.edge;
      vertex = spot.vertex;
    }
  if (edge != self->hovered || vertex != self->hovered_vertex)
    redraw (self);
  self->hovered = edge;
  self->hovered_vertex = vertex;
}

static void
refresh (SsgBoardView *self)
{
  update_hover (self);
  redraw (self);
}

/* The middle button always pans, and so does the first with Shift or Control while it would paint.
 */
static void
pressed (SsgBoardView *self, double x, double y, GtkGestureSingle *gesture)
{
  guint button = gtk_gesture_single_get_current_button (gesture);
  gboolean has_key = (gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture))
                      & (GDK_SHIFT_MASK | GDK_CONTROL_MASK))
                     != 0;

  self->is_panned = button != GDK_BUTTON_PRIMARY || paints (self);
  if (paints (self) && button != GDK_BUTTON_MIDDLE && !has_key)
    ssg_brush_press (&self->brush, (SsgPoint){ x, y }, button);
  self->cursor.spot = SSG_NO_SPOT;
  ssg_navigation_press (&self->navigation, (SsgPoint){ x, y });
  redraw (self);
}

static void
dragged (SsgBoardView *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
  if (self->brush.tool != SSG_TOOL_MOVE)
    {
      if (!self->navigation.is_pinched)
        ssg_brush_drag (&self->brush, ssg_gesture_get_drag_point (gesture, offset_x, offset_y));
      return;
    }
  if (self->zoom > 1 && hypot (offset_x, offset_y) > SSG_DRAG_THRESHOLD)
    self->is_panned = TRUE;
  if (self->is_panned)
    ssg_navigation_pan (&self->navigation,
                        ssg_gesture_get_drag_point (gesture, offset_x, offset_y));
}

/* Like a button, an edge is taken if the press both starts and ends on it. */
static void
released (SsgBoardView *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
  SsgPoint start = ssg_gesture_get_drag_point (gesture, 0, 0);
  SsgEdge edge = find_edge (self, start);
  SsgVertex vertex = find_vertex (self, start);
  gboolean stayed =
      hypot (offset_x, offset_y) <= SSG_DRAG_THRESHOLD
      || edge == find_edge (self, ssg_gesture_get_drag_point (gesture, offset_x, offset_y));

  if (self->brush.tool != SSG_TOOL_MOVE && ssg_gesture_is_released (gesture)
      && !self->navigation.is_pinched)
    ssg_brush_release (&self->brush, ssg_gesture_get_drag_point (gesture, offset_x, offset_y));
  else
    ssg_brush_cancel (&self->brush);
  if (!ssg_gesture_is_released (gesture) || !stayed || self->is_panned
      || self->navigation.is_pinched)
    return;
  if (vertex != SSG_NONE)
    g_signal_emit (self, picked_signal, 0, vertex);
  else
    ssg_activity_click (self->activity, edge);
}

/* The keyboard. */

static gboolean
key_pressed (SsgBoardView *self, guint key, guint code, GdkModifierType modifiers,
             GtkEventController *keys)
{
  GdkEvent *event = gtk_event_controller_get_current_event (keys);

  /* The key goes on to the window. After a mistake, the person tries again from where they were. */
  if (key == GDK_KEY_Escape && self->shown->mode != SSG_MODE_REFUTATION)
    {
      self->cursor.spot = SSG_NO_SPOT;
      refresh (self);
    }
  return !self->is_picking
         && (ssg_mark_tool_press_key (self->marker, event)
             || ssg_cursor_press_key (&self->cursor, event));
}

/* The activity. */

static void
board_changed (SsgBoardView *self)
{
  self->zoom = 1;
  self->is_turned = FALSE;
  if (self->marker != NULL)
    ssg_mark_tool_forget_board (self->marker);
  self->cursor.spot = SSG_NO_SPOT;
  self->hovered = self->pointed = self->picked = self->hovered_vertex = SSG_NONE;
}

static void
reveal (SsgBoardView *self, SsgEdge edge)
{
  ssg_navigation_reveal (&self->navigation,
                         ssg_curve_at (&get_scene (self)->drawing->curves[edge], 0.5),
                         REVEALING_MARGIN);
}

static void
reveal_fault (SsgBoardView *self, const SsgTreeCheck *check)
{
  if (check->edges->len > 0)
    reveal (self, ssg_edges_get (check->edges, 0));
  else if (check->vertex != SSG_NONE)
    ssg_navigation_reveal (&self->navigation, get_scene (self)->drawing->points[check->vertex],
                           REVEALING_MARGIN);
}

static void
changed (SsgBoardView *self, SsgNews news)
{
  if (news & SSG_NEWS_BOARD)
    board_changed (self);
  ssg_picture_forget_diagram (self->picture);
  ssg_moments_follow (&self->moments, self->shown, get_scene (self)->position, news);
  if (news & SSG_NEWS_POSITION)
    self->pointed = SSG_NONE;

  /* There is no game to speak of until the terminals are chosen. */
  if (!self->is_picking || news & SSG_NEWS_BOARD)
    ssg_cursor_follow (&self->cursor, news);
  if (news & SSG_NEWS_CHECK && self->shown->check != NULL)
    reveal_fault (self, self->shown->check);
  if (news & SSG_NEWS_HINT)
    reveal (self, self->shown->advised);
  if (paints (self) != (gtk_widget_get_cursor (GTK_WIDGET (self)) != NULL))
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), paints (self) ? "crosshair" : NULL);
  if (news != SSG_NEWS_PROGRESS)
    refresh (self);
}

void
ssg_board_view_set_activity (SsgBoardView *self, SsgActivity *activity)
{
  self->activity = g_object_ref (activity);
  self->shown = &activity->shown;
  self->cursor = (SsgCursor){ &self->navigation, activity, SSG_NO_SPOT };
  self->brush.cursor = &self->cursor;
  self->marker = ssg_mark_tool_new (&self->brush);
  ssg_listen (activity, "changed", changed, self);
  ssg_cursor_follow (&self->cursor, SSG_NEWS_BOARD | SSG_NEWS_SPEECH);
}

void
ssg_board_view_point_at (SsgBoardView *self, SsgEdge edge)
{
  self->pointed = edge;
  redraw (self);
}

void
ssg_board_view_set_picking (SsgBoardView *self, gboolean is_picking, SsgVertex picked)
{
  self->is_picking = is_picking;
  self->picked = picked;
  refresh (self);
}

void
ssg_board_view_set_bold (SsgBoardView *self, gboolean is_bold)
{
  self->is_bold = is_bold;
  redraw (self);
}

static void
ssg_board_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, SSG_BOARD_VIEW (object)->show_names);
}

static void
ssg_board_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SSG_BOARD_VIEW (object)->show_names = g_value_get_boolean (value);
  redraw (object);
}

static void
ssg_board_view_dispose (GObject *object)
{
  g_clear_pointer (&SSG_BOARD_VIEW (object)->marker, ssg_mark_tool_free);

  G_OBJECT_CLASS (ssg_board_view_parent_class)->dispose (object);
}

static void
ssg_board_view_finalize (GObject *object)
{
  SsgBoardView *self = SSG_BOARD_VIEW (object);

  ssg_moments_clear (&self->moments);
  g_clear_object (&self->activity);

  G_OBJECT_CLASS (ssg_board_view_parent_class)->finalize (object);
}

static void
ssg_board_view_class_init (SsgBoardViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ssg_board_view_get_property;
  object_class->set_property = ssg_board_view_set_property;
  object_class->dispose = ssg_board_view_dispose;
  object_class->finalize = ssg_board_view_finalize;
  g_object_class_install_property (
      object_class, PROP_SHOW_NAMES,
      g_param_spec_boolean ("show-names", NULL, NULL, FALSE, G_PARAM_READWRITE));
  picked_signal = ssg_signal_new (klass, "picked", G_TYPE_UINT);
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ssg_board_view_init (SsgBoardView *self)
{
  gpointer drag = ssg_gesture_add (self, gtk_gesture_drag_new ());

  board_changed (self);
  ssg_widget_set_label (self, _ ("Board"));
  self->picture = ssg_picture_add (GTK_WIDGET (self));
  ssg_moments_init (&self->moments, GTK_WIDGET (self));
  self->navigation = (SsgNavigation){ get_viewport, look_at, update_hover, .widget = self };
  ssg_navigation_init (&self->navigation);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  gtk_gesture_single_set_button (drag, 0);
  ssg_listen (drag, "drag-begin", pressed, self);
  ssg_listen (drag, "drag-update", dragged, self);
  ssg_listen (drag, "drag-end", released, self);
  ssg_listen (ssg_gesture_add (self, gtk_event_controller_key_new ()), "key-pressed", key_pressed,
              self);
}
