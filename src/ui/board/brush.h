/* Paints with the pencil: by a click or a drag, and by keys. Embed it in the widget. */
#pragma once

#include "ui/board/cursor.h"

typedef struct
{
  SsgCursor *cursor;

  /* The stroke that is under way. */
  SsgTool tool;  /* SSG_TOOL_MOVE for none */
  SsgPoint last; /* the pixel up to which it has painted */
  gboolean is_drag, has_painted;
} SsgBrush;

/* What a click with @tool at @pixel would paint. */
SsgSpot ssg_brush_find (SsgBrush *self, SsgTool tool, SsgPoint pixel);

/* The steps of a drag. The secondary @button paints the other colour. */
void ssg_brush_press (SsgBrush *self, SsgPoint pixel, guint button);
void ssg_brush_drag (SsgBrush *self, SsgPoint pixel);
void ssg_brush_release (SsgBrush *self, SsgPoint pixel);

/* Takes the stroke back, since it was the start of a pinch. */
void ssg_brush_cancel (SsgBrush *self);

/* Returns whether the key was the pencil's. It paints only at the keyboard's cursor, since the
 * pointer may rest anywhere while a tool is chosen. */
gboolean ssg_brush_press_key (SsgBrush *self, GdkEvent *event);
