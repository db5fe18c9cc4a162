/* Puts marks on the board's edges and vertices: by a menu on a right-click or a long press, and by
 * keyboard, with a cursor of its own that also reaches taken edges and vertices. */
#pragma once

#include "activity/activity.h"
#include "render/canvas.h"
#include "ui/board/navigation.h"

typedef struct SsgMarkTool SsgMarkTool;

/* For the widget of @navigation, which must free it when it is disposed of. */
SsgMarkTool *ssg_mark_tool_new (SsgNavigation *navigation, SsgActivity *activity);
void ssg_mark_tool_free (SsgMarkTool *self);

/* Returns whether the key was the tool's. The cursor starts from the @focused edge, and then
 * takes its place. */
gboolean ssg_mark_tool_press_key (SsgMarkTool *self, GdkEvent *event, SsgEdge *focused);

/* Returns whether there was a cursor. */
gboolean ssg_mark_tool_drop_cursor (SsgMarkTool *self);
void ssg_mark_tool_draw_cursor (SsgMarkTool *self, const SsgCanvas *canvas);
