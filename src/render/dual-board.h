/* Draws Cut's own board: its rails, its squares, and the lines across the edges. */
#pragma once

#include "drawing/dual.h"
#include "render/canvas.h"

/* Draws the lines across the @chosen edges, or if that is NULL across all, with the faces at their
 * ends. A layer of the overlay that lies across is drawn on its lines. */
void ssg_dual_draw (const SsgCanvas *canvas, const SsgDual *dual, const guint8 *chosen);

/* Adds the rail of @face, if it has one, to the current path. */
void ssg_dual_trace_rail (const SsgCanvas *canvas, const SsgDual *dual, guint face);

/* Adds the lines across the @chosen edges, and the rails at their ends. */
void ssg_dual_trace (const SsgCanvas *canvas, const SsgDual *dual, const guint8 *chosen);

/* Strokes the current path as a line that is still free, and as one of Cut's. */
void ssg_dual_stroke_open (const SsgCanvas *canvas, const SsgPlace *place);
void ssg_dual_stroke_taken (const SsgCanvas *canvas, const SsgPlace *place);

/* The lines of Cut's own board, by edge, if it shows and is not Bridg-It's; and their @index. */
const SsgCurve *ssg_dual_get_shown_lines (const SsgCanvas *canvas, const SsgBoxTree **index);

/* The curves of Cut's win. On Cut's own board they are the lines that Cut took. */
GArray *ssg_dual_list_wall (const SsgCanvas *canvas);
