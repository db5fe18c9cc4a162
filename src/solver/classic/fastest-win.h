/* How fast a side can win: an exact search on a small graph, used only to choose among moves that
 * the polynomial solver finds equal. */
#pragma once

#include "solver/bits.h"
#include "solver/classic/graph.h"

#define SSG_FASTEST_WIN_MAX_EDGES 62

/* The fewest moves of its own in which @side, moving first, wins against any defence.
 * @first_moves receives a bit for each edge that starts such a win. Returns 0 if there is no win,
 * or if the @budget of work runs out before one is found. */
guint ssg_find_fastest_win (const SsgGraph *graph, SsgSide side, gint64 budget,
                            SsgBits *first_moves);
