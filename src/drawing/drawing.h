/* Where a board lies in the plane: a point for each vertex and a curve for each edge.
 * Like a board, it never changes, and its fields are for reading. */
#pragma once

#include "base/counted.h"
#include "drawing/bridges.h"

#include <gio/gio.h>

typedef struct
{
  SsgBoard *board;
  SsgPoint *points;
  SsgCurve *curves;
  SsgBox bounds;
  double spacing; /* the room around a typical edge; all sizes follow it */
  SsgBoxTree *edge_index, *vertex_index;
  SsgBridges *bridges; /* NULL unless it is drawn as Bridg-It */
  const char *warning; /* NULL, or why the vertices only stand on a circle */
} SsgDrawing;

/* Blocks while vertices without coordinates are laid out. NULL if cancelled. */
SsgDrawing *ssg_drawing_new (SsgBoard *board, GCancellable *cancellable, GError **error);

/* For a board whose vertices all have coordinates. They stay as they are, the spacing is 1,
 * and Bridg-It is a graph like any other. */
SsgDrawing *ssg_drawing_new_in_place (SsgBoard *board);

SSG_DECLARE_COUNTED (SsgDrawing, ssg_drawing)

/* Orders edges by their lower and then their higher end, so that parallel edges are equal. */
int ssg_ends_compare (gconstpointer a, gconstpointer b);

/* All edges in that order, and parallel ones by number. */
SsgEdge *ssg_board_order_by_ends (const SsgBoard *board);

/* The nearest to @point of the @curves in @index, if one is within @radius, which then shrinks to
 * its distance; or SSG_NONE. Unless @owners is NULL, only free edges count. */
SsgEdge ssg_curves_find_nearest (const SsgCurve *curves, const SsgBoxTree *index,
                                 const guint8 *owners, SsgPoint point, double *radius);

/* The vertex nearest to @point, within @radius; or SSG_NONE. */
SsgVertex ssg_drawing_find_vertex (const SsgDrawing *self, SsgPoint point, double radius);

/* The free edge that an arrow key leads to from @from, where @direction is one step along an axis;
 * or SSG_NONE. From SSG_NONE, it is the one nearest to the source. */
SsgEdge ssg_drawing_find_next (const SsgDrawing *self, const guint8 *owners, SsgEdge from,
                               SsgPoint direction);
