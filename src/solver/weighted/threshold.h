/* The threshold search: can Short claim one of the k cheapest routes? */
#pragma once

#include "solver/weighted/worker.h"

/* Who wins, or SSG_SIDE_NONE if the node limit or the @budget ran out. If it is the mover, @move
 * receives the first move that wins. Each thread adds to its own entry of @counts. */
SsgSide ssg_threshold_search (const SsgThreshold *threshold, SsgBudget *budget, SsgCounts *counts,
                              SsgEdge *move);
