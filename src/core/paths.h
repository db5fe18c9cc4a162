/* Routes across a board. @owners gives the SsgSide of each edge. */
#pragma once

#include "core/board.h"
#include "core/edges.h"

/* Which edges a route may use: a bit for each owner. */
typedef enum
{
  SSG_THROUGH_CLAIMED = 1 << SSG_SIDE_SHORT,
  SSG_THROUGH_UNCUT = 1 << SSG_SIDE_SHORT | 1 << SSG_SIDE_NONE,
  SSG_THROUGH_ANY = SSG_THROUGH_UNCUT | 1 << SSG_SIDE_CUT,
} SsgThrough;

/* Writes @mark into @marks for every vertex that @start can reach and that is still 0 there. */
void ssg_paths_flood (const SsgBoard *board, const guint8 *owners, SsgThrough through,
                      SsgVertex start, guint8 *marks, guint8 mark);

/* The same, starting from every vertex that has @mark already. */
void ssg_paths_spread (const SsgBoard *board, const guint8 *owners, SsgThrough through,
                       guint8 *marks, guint8 mark);

/* Whether routes join all terminals. */
gboolean ssg_paths_connected (const SsgBoard *board, const guint8 *owners, SsgThrough through);

/* The sets of vertices that Short's edges join. */
SsgUnionFind *ssg_paths_join_claimed (const SsgBoard *board, const guint8 *owners);

/* The cost of the cheapest route between two @ends by @weights, or SSG_WEIGHT_INFINITE. Unless
 * @route is NULL, it is filled with that route's edges, from the second end back to the first. */
SsgWeight ssg_paths_find (const SsgBoard *board, const guint8 *owners, SsgThrough through,
                          const SsgWeight *weights, SsgEnds ends, GArray *route);

/* The same from the first terminal to each of the others. Those routes make a tree, whose edges
 * count once each. With more than two terminals, another tree may cost less. */
SsgWeight ssg_paths_cheapest (const SsgBoard *board, const guint8 *owners, SsgThrough through,
                              const SsgWeight *weights, GArray *route);

/* The cost of the cheapest way from @start to each vertex, or SSG_WEIGHT_INFINITE. */
SsgWeight *ssg_paths_measure (const SsgBoard *board, const guint8 *owners, SsgThrough through,
                              SsgVertex start);

/* For each edge, the cost of the cheapest walk between the terminals that crosses it and no edge of
 * Cut's, or SSG_WEIGHT_INFINITE. No route through the edge costs less. */
SsgWeight *ssg_paths_measure_detours (const SsgBoard *board, const guint8 *owners);
