/* Costs and the review in a player's words, as plain text. */
#pragma once

#include "analysis/analysis.h"
#include "solver/explain/review.h"

/* "65", or where it is not settled, "about 65, and at least 53.6". */
char *ssg_cost_describe (SsgWeight lower, SsgWeight upper, SsgWeight estimate);

/* What the @punisher gains by a mistake. It does not give away the better move. */
char *ssg_judgement_describe_loss (const SsgJudgement *judgement, const SsgBoard *board,
                                   SsgSide punisher);

/* What is wrong with the move at @index, and that the edge with the name @better was better. */
char *ssg_judgement_describe (const SsgJudgement *judgement, const SsgRecord *record, guint index,
                              const char *better);
