/* Kishi and Kajitani's method, one exchange at a time, for people to watch. */
#pragma once

#include "solver/classic/graph.h"

/* In @tree, @entered takes the place of @left. */
typedef struct
{
  guint tree;
  SsgEdge entered, left;
} SsgExchange;

/* Runs the plain method on @graph, in the order of its edges. Both trees start as the same spanning
 * forest, for whose edges @in_start is set. The exchanges lead to two maximally distant ones. */
GArray *ssg_exchanges_trace (const SsgGraph *graph, guint8 *in_start);
