/* The line that shows Cut's win. */
#pragma once

#include "drawing/drawing.h"

/* An array of SsgCurve across the edges of a minimal @cut between two terminals. They are Cut's
 * bridges in Bridg-It, one smooth line where the drawing is plane, and otherwise a bar for each.
 */
GArray *ssg_barrier_new (const SsgDrawing *drawing, const GArray *cut);
