/* The best line: the moves that both sides would play from a position on. */
#pragma once

#include "solver/hint.h"

/* Starts with the move of the position's @hint, and goes to the end of the game, or on a large
 * board for 20 moves. If the hint's cost is exact, the line ends at it. To keep that promise each
 * position may then use all of the @limits, though few need any of it. Otherwise they share them.
 * NULL if cancelled. */
GArray *ssg_find_line (const SsgPosition *position, const SsgHint *hint, SsgSearch *search,
                       const SsgLimits *limits, GCancellable *cancellable, GError **error);
