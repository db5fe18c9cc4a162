/* What follows each mistake of a game: the best line from the position after it. */
#pragma once

#include "solver/explain/review.h"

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
