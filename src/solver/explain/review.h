/* Judges the moves of a game. A move is a mistake only where that is proven. */
#pragma once

#include "core/record.h"
#include "solver/hint.h"

typedef enum
{
  SSG_FAULT_NONE,
  SSG_FAULT_GAVE_AWAY, /* the mover could connect or disconnect, and now cannot */
  SSG_FAULT_COST,      /* the cost under best play is worse for the mover than it was */
} SsgFault;

typedef struct
{
  SsgFault fault;
  SsgEdge better;    /* after a fault: a move that would have kept the win, or done better */
  SsgWeight loss;    /* of SSG_FAULT_COST: the cost changed by at least this much */
  gboolean is_exact; /* whether by just that much */
} SsgJudgement;

/* Finds as much of the @hint as a review needs: the move only where a cost is at stake, or where
 * the position after it has another winner. @next_winner is SSG_SIDE_NONE at the end of the moves.
 */
gboolean ssg_review_assess (SsgHint *hint, const SsgPosition *position, const SsgVerdict *verdict,
                            SsgSide next_winner, SsgSearch *search, GCancellable *cancellable,
                            GError **error);

/* Judges the move between two positions. */
SsgJudgement ssg_review_judge (const SsgHint *before, const SsgHint *after);

/* An SsgJudgement for each move before the cursor. The time in @limits is for all of them together,
 * and the nodes for each position. NULL if cancelled.
 *
 * Only time can leave a review incomplete. It goes first to the wins that were given away, from the
 * first move on, and the result ends where it ran out. The rest goes to the costs, from the last
 * move back. Unless it is NULL, @costs_from receives the index of the earliest move that they
 * reached, which is 0 if no cost was left out. */
GArray *ssg_review (const SsgRecord *record, const SsgLimits *limits, guint *costs_from,
                    GCancellable *cancellable, GError **error);
