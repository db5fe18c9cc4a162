/* The faces of a drawing without crossings, from the order of the edges around each vertex.
 *
 * Each edge e has two darts: 2e runs from its first end to its second, and 2e + 1 runs back, so
 * d ^ 1 is the reverse of d. A face is the closed walk of the darts that have it on their left.
 * Loops, and the parts of the board that the source cannot reach, belong to no face. */
#pragma once

#include "drawing/drawing.h"

typedef guint32 SsgDart;

/* A GArray of darts for each face. The first two are the halves of a face that both terminals lie
 * on, as a virtual edge between them would split it. Fails, saying why, if there is no such face.
 */
GPtrArray *ssg_faces_find (const SsgDrawing *drawing, GCancellable *cancellable, GError **error);

/* One of the ascending @edges that borders the outer face, or SSG_NONE. */
SsgEdge ssg_faces_find_outer_edge (const SsgDrawing *drawing, const GArray *edges);

/* Where @dart starts, and the middle of its edge. */
SsgPoint ssg_dart_get_start (const SsgDrawing *drawing, SsgDart dart);
SsgPoint ssg_dart_get_middle (const SsgDrawing *drawing, SsgDart dart);

/* The direction in which @dart leaves its origin, in radians. */
double ssg_dart_get_angle (const SsgDrawing *drawing, SsgDart dart);
