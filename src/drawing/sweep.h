/* What a drag passes over. */
#pragma once

#include "core/pencil.h"
#include "drawing/drawing.h"

/* One straight step of a drag, in the drawing's units. */
typedef struct
{
  SsgPoint from, to;
  double reach; /* how far beside a line a hand may stray */
} SsgSweep;

/* Adds to @spots each of the @lines in @index that the step crosses or runs along. Near their ends
 * lines are not crossed, so a drag through a vertex leaves its other edges alone. */
void ssg_sweep_find_lines (const SsgSweep *self, const SsgCurve *lines, const SsgBoxTree *index,
                           const guint8 *owners, GArray *spots);

void ssg_sweep_find_vertices (const SsgSweep *self, const SsgDrawing *drawing, GArray *spots);
