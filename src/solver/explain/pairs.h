/* Pairs of free edges of which a side gets one, by taking the second whenever the opponent takes
 * the first. Either does the same for that side: for Short two parallel edges join the same
 * vertices, and for Cut two edges in series close the same way.
 *
 * A list of pairs is a GArray of the board's edges, two by two. All graphs here are pruned. */
#pragma once

#include "solver/classic/graph.h"

/* The pairs that @graph has for @side. */
GArray *ssg_pairs_list (const SsgGraph *graph, SsgSide side);

/* Two edges with either of which @side wins at once, or NULL. */
GArray *ssg_pairs_find_double_threat (const SsgGraph *graph, SsgSide side);

/* Pairs with which @side wins as the second player, none of them needless; or NULL. A pair may be
 * one only because the earlier ones are as good as played. On a large graph it gives up early. */
GArray *ssg_pairs_find_win (const SsgGraph *graph, SsgSide side);

/* @graph, pruned again after @side took so many of the board's @edges. */
SsgGraph *ssg_graph_give (const SsgGraph *graph, const SsgEdge *edges, guint n_edges, SsgSide side);

static inline gboolean
ssg_graph_is_won_by (const SsgGraph *graph, SsgSide side)
{
  return graph->n_edges == 0 && ssg_graph_is_joined (graph) == (side == SSG_SIDE_SHORT);
}
