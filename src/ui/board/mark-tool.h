/* Puts marks on the board's edges and vertices: by a menu on a right-click or a long press, and by
 * keys, at the pointer or the cursor. */
#pragma once

#include "ui/board/brush.h"

typedef struct SsgMarkTool SsgMarkTool;

/* For the widget of @brush, which must free it when it is disposed of. The brush gets the keys
 * that no widget wants. */
SsgMarkTool *ssg_mark_tool_new (SsgBrush *brush);
void ssg_mark_tool_free (SsgMarkTool *self);

/* Returns whether the key was the tool's. */
gboolean ssg_mark_tool_press_key (SsgMarkTool *self, GdkEvent *event);

/* After another board was loaded. */
void ssg_mark_tool_forget_board (SsgMarkTool *self);
