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

/* An SsgJudgement for each move from index @first up to @end. The time in @limits is for all of
 * them together, and the nodes for each position. NULL if cancelled. */
GArray *ssg_review (const SsgRecord *record, guint first, guint end, const SsgLimits *limits,
                    GCancellable *cancellable, GError **error);
