/* Raises the lower bound of a position that has more edges than a list of routes has bits for. */
#pragma once

#include "solver/weighted/estimate.h"
#include "solver/weighted/threshold.h"

/* Goes on until Cut cannot be shown to get more, or the @budget ends. @threshold has the position
 * with its ranked moves, and what its searches need but the routes. Those get up to @n_bits edges,
 * and
 * @memory bytes. */
void ssg_wide_search (SsgBounds *bounds, SsgThreshold threshold, guint n_bits, gsize memory,
                      SsgBudget *budget, SsgCounts *counts);
