/* Who wins in each position of a game, in much less time than a solve for each. */
#pragma once

#include "core/record.h"
#include "solver/budget.h"

typedef struct
{
  SsgSide winner;
  SsgEdge better; /* if the move to this position gave away the win: one that keeps it */
} SsgOutcome;

/* An SsgOutcome for the position before the first move, and for each one up to the cursor. The list
 * ends early if @budget runs out of time or is cancelled. It spends no nodes. */
GArray *ssg_list_winners (const SsgRecord *record, SsgBudget *budget);
