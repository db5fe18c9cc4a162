/* The keyboard's place on the board, which is any edge or vertex. It moves by the drawing or along
 * the graph, and says where it is. Embed it in the widget. */
#pragma once

#include "activity/activity.h"
#include "activity/reading.h"
#include "render/canvas.h"
#include "ui/board/navigation.h"

typedef struct
{
  SsgNavigation *navigation;
  SsgActivity *activity;
  SsgSpot spot; /* SSG_NO_SPOT until a key has put it somewhere */
} SsgCursor;

/* Returns whether the key was one that moves the cursor, or plays its edge. */
gboolean ssg_cursor_press_key (SsgCursor *self, GdkEvent *event);

/* Speaks the activity's @news, and moves to a new hint. */
void ssg_cursor_follow (SsgCursor *self, SsgNews news);

/* The drawing's point for @spot, and what a screen reader hears of it. */
SsgPoint ssg_cursor_locate (SsgCursor *self, SsgSpot spot);
void ssg_cursor_speak (SsgCursor *self, SsgSpot spot);

/* Uses @tool where the cursor is, and says what is there then. */
void ssg_cursor_paint (SsgCursor *self, SsgTool tool);

/* The edge that Enter would take, or SSG_NONE. The board shows it as a move. */
SsgEdge ssg_cursor_get_move (SsgCursor *self);

/* Outlines a vertex or a taken edge. */
void ssg_cursor_draw (SsgCursor *self, const SsgCanvas *canvas);
