/* Chooses among the moves that the verdict finds equal, within a fixed budget of work. */
#pragma once

#include "solver/classic/verdict.h"

/* The fastest win, or in a lost position the best defence. It is exact where at most 14
 * free edges matter between two terminals, and a winning move wherever there is one. Short must not
 * have connected yet.
 *
 * @moves_to_win receives the number of the mover's moves that are proven to suffice, or 0. With a
 * @random generator, moves that are nearly as good take turns; with NULL, the choice is fixed. */
SsgEdge ssg_tiebreak (const SsgPosition *position, const SsgVerdict *verdict, GRand *random,
                      guint *moves_to_win, GCancellable *cancellable);

/* A move with which @side connects or disconnects at once, or SSG_NONE. */
SsgEdge ssg_find_win_in_one (const SsgGraph *graph, SsgSide side);

/* The free edges of the cheapest route that Cut has not broken. */
GArray *ssg_list_cheapest_moves (const SsgPosition *position);
