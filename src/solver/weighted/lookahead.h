/* Ranks moves by looking ahead in tight graphs, with a guess at the cost where it stops. It proves
 * nothing. */
#pragma once

#include "solver/budget.h"
#include "solver/weighted/evaluation.h"

typedef struct
{
  double cost;       /* that it expects; below 0 if it could not look at any move */
  gboolean is_sated; /* more time would not be used */
} SsgForecast;

/* Fills @moves with the edges of @graph, best first. They may include some that lose the
 * connection, though the first does not. */
SsgForecast ssg_lookahead_rank (GArray *moves, const SsgTightGraph *graph, const SsgModel *model,
                                SsgBudget *budget);

/* For a @position that is not tight: sorts the first few @moves, which keep Short's connection. */
SsgForecast ssg_lookahead_sort (GArray *moves, const SsgPosition *position, const SsgModel *model,
                                SsgBudget *budget);
