/* The moves that both sides would play: from a position on, and after each mistake of a game. */
#pragma once

#include "solver/explain/review.h"

/* Starts with the move of the position's @hint, and goes to the end of the game, or on a large
 * board for 20 moves. If the hint's cost is exact, the line ends at it. To keep that promise each
 * position may then use all of the @limits, though few need any of it. Otherwise they share them.
 * NULL if cancelled. */
GArray *ssg_find_line (const SsgPosition *position, const SsgHint *hint, SsgSearch *search,
                       const SsgLimits *limits, GCancellable *cancellable, GError **error);

/* What follows a mistake: the best line from the position after it. */
typedef struct
{
  GArray *line;      /* of SsgEdge; empty if the mistake ended the game */
  gboolean is_exact; /* the line reaches the end, and best play is proven to end as it does */
} SsgRefutation;

/* An SsgRefutation for each of the @judgements of ssg_review(). Its line is NULL where the move is
 * no mistake, and where the time did not reach it.
 *
 * The lines are those of ssg_find_line(), but they share the time in @limits, from the last mistake
 * back. Without a time they share a fixed amount of work, and each position may use the nodes. A
 * line that has had its share goes on with quick moves, which still keep the win. When all is used
 * up the lines stop, except in a classic game of up to 250 edges. */
GArray *ssg_refute_mistakes (const SsgRecord *record, const GArray *judgements,
                             const SsgLimits *limits);
