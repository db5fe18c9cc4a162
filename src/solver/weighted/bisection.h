/* Narrows the bounds on the cost of one position, by one threshold search after another. */
#pragma once

#include "solver/weighted/estimate.h"
#include "solver/weighted/threshold.h"

#define SSG_MAX_TIMEOUTS 3

typedef struct
{
  SsgRoutes *routes;
  SsgBounds *bounds;
  SsgWeight guess;                  /* the cost to try first, or -1 */
  guint n_refuted;                  /* Cut wins the threshold search over this many routes */
  gint64 node_limit;                /* of one threshold search */
  guint timeouts[SSG_MAX_TIMEOUTS]; /* the numbers of routes whose searches reached that limit */
  guint n_timeouts;
} SsgBisection;

/* Borrows @routes and @bounds. */
SsgBisection ssg_bisection_start (SsgRoutes *routes, SsgBounds *bounds, SsgWeight guess);

/* Runs the next search. That is @threshold, with the routes and the node limit filled in. Returns
 * FALSE if there is none, or the @budget has ended. */
gboolean ssg_bisection_step (SsgBisection *self, SsgThreshold threshold, SsgCounts *counts,
                             SsgBudget *budget);
