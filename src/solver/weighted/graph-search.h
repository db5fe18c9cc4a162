/* Asks of a tight graph whether Short pays no more than some limit. It lists no routes, so it works
 * on a graph of any size. */
#pragma once

#include "solver/weighted/pruning.h"
#include "solver/weighted/tight-table.h"

typedef struct
{
  const SsgTightGraph *graph; /* which has edges */
  const GArray
      *moves; /* all of its edges, best first; or NULL for the order that is quickest to prove */
  SsgTightTable *table;
  SsgPruning pruning;
  guint n_threads;
  gboolean is_near; /* whether the limit is thought to be near the cost; for the order of moves */
} SsgGraphSearch;

/* Returns a proven bound on the cost: an upper one of at most @limit, or a lower one above it; or
 * −1 if the @budget ends first. If the mover wins, @move receives a move that does: the first, if
 * their order is given. */
SsgWeight ssg_graph_search_run (const SsgGraphSearch *self, SsgWeight limit, SsgBudget *budget,
                                SsgCounts *counts, SsgEdge *move);
