/* Moving about a drawing, for the board and the editor alike: where the pointer is, and zooming by
 * wheel or pinch. Embed it in the widget. Below it is what both need to know of gestures and keys.
 */
#pragma once

#include "render/viewport.h"

#include <gtk/gtk.h>

typedef struct
{
  /* The widget sets these. The second is asked for a @scale about a @centre, and may confine both.
   */
  SsgViewport (*get_viewport) (gpointer widget);
  void (*look_at) (gpointer widget, double scale, SsgPoint centre);
  void (*pointer_moved) (gpointer widget);
  gpointer widget;

  SsgPoint pointer; /* NAN when it is elsewhere */
  SsgPoint last_motion;
  SsgPoint held;       /* the drawing's point that a drag or a pinch holds */
  gboolean is_pinched; /* since the last press, which then is no click */
  double scale_before_pinch;
} SsgNavigation;

void ssg_navigation_init (SsgNavigation *self);

/* The drawing's point at @pixel. */
SsgPoint ssg_navigation_locate (SsgNavigation *self, SsgPoint pixel);

/* The way in the drawing that an arrow key's @direction points. */
SsgPoint ssg_navigation_orient (SsgNavigation *self, SsgPoint direction);

/* Takes hold of the drawing at @pixel, and drags it from there. */
void ssg_navigation_press (SsgNavigation *self, SsgPoint pixel);
void ssg_navigation_pan (SsgNavigation *self, SsgPoint pixel);

/* Zooms about the middle. A @factor of 0 shows the whole board. */
void ssg_navigation_zoom (SsgNavigation *self, double factor);

/* For the keyboard: forgets the pointer, and pans, if need be, so that the drawing's @point is at
 * least a @margin from each side, as a share of the size. */
void ssg_navigation_reveal (SsgNavigation *self, SsgPoint point, double margin);

/* A press that moves further than this many pixels is a drag. */
#define SSG_DRAG_THRESHOLD 10

/* Adds @controller to @widget, and returns it. */
gpointer ssg_gesture_add (gpointer widget, gpointer controller);

SsgPoint ssg_gesture_get_drag_point (GtkGestureDrag *gesture, double offset_x, double offset_y);

/* Whether a gesture ends because it was let go, rather than cancelled. */
gboolean ssg_gesture_is_released (gpointer gesture);

/* One step along an axis for an arrow key, and none for any other. */
SsgPoint ssg_key_get_direction (guint key);
gboolean ssg_key_activates (guint key);

/* Whether @event is of the lower-case @letter's key: also with Shift or Caps Lock, and in a layout
 * without Latin letters. */
gboolean ssg_key_is_letter (GdkEvent *event, guint letter);
