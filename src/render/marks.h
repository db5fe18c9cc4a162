/* The marks that a person puts on edges and vertices. Red is solid, green is dashed, blue is a
 * zigzag and yellow is hatched. */
#pragma once

#include "render/canvas.h"

/* Draws the viewport's marks on these @edges and @vertices, both ascending. Several on one edge lie
 * side by side, and those on a vertex are rings around each other. */
void ssg_marks_draw (const SsgCanvas *canvas, const GArray *edges, const GArray *vertices);

/* Whether a view's trees, which are red and green too, have the edges to themselves. A mark is then
 * a short stroke beside its edge. */
gboolean ssg_marks_step_aside (const SsgViewport *viewport);

/* A sentence that tells the colours apart in black and white. */
const char *ssg_marks_get_mono_key (void);

/* Outlines @edges and @vertex, with their marks. They may be NULL and SSG_NONE. */
void ssg_marks_outline (const SsgCanvas *canvas, const GArray *edges, SsgVertex vertex);
