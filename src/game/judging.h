/* ssg_review() in the background. */
#pragma once

#include "game/job.h"
#include "solver/review.h"

/* @record is the copy that was judged. @judgements has an SsgJudgement for each move from @first
 * on. */
typedef void (*SsgJudgedFunc) (gpointer owner, const SsgRecord *record, const GArray *judgements);

/* Takes ownership of @record, and judges its moves from index @first on, within so many @seconds.
 */
void ssg_judging_start (SsgJob *job, SsgRecord *record, guint first, double seconds,
                        SsgJudgedFunc judged, gpointer owner);
