/* Judges the moves of a game in the background, undone ones too, from when it is turned on until
 * another game is loaded. */
#pragma once

#include "game/evaluator.h"
#include "game/game.h"

typedef struct
{
  SsgGame *game;
  SsgEvaluator *evaluator;

  SsgRecord *record;  /* whose moves are judged, or being judged; NULL while the review is off */
  GArray *judgements; /* of the first of them */
  gboolean seeks, has_news;
} SsgReviewer;

void ssg_reviewer_init (SsgReviewer *self, SsgGame *game, SsgEvaluator *evaluator);
void ssg_reviewer_clear (SsgReviewer *self);

/* With @seeks, the game goes to just after the first mistake once that is known. A person's
 * mistakes come before the computer's. */
void ssg_reviewer_start (SsgReviewer *self, gboolean seeks);
void ssg_reviewer_stop (SsgReviewer *self);

/* After a change of the position; and after an answer of the evaluator, when it may jump. */
void ssg_reviewer_follow (SsgReviewer *self);
void ssg_reviewer_finish (SsgReviewer *self);

/* Whether any of the following may have changed since the last call, the progress aside. */
gboolean ssg_reviewer_take_news (SsgReviewer *self);

gboolean ssg_reviewer_is_on (const SsgReviewer *self);
gboolean ssg_reviewer_is_working (const SsgReviewer *self);

/* The share of the positions that it has been through. */
double ssg_reviewer_get_progress (const SsgReviewer *self);

/* What is known so far of each position of the game; see ssg_evaluator_list_hints(). */
GPtrArray *ssg_reviewer_list_hints (const SsgReviewer *self);

gboolean ssg_reviewer_is_mistake (const SsgReviewer *self, guint index);
guint ssg_reviewer_count_mistakes_by (const SsgReviewer *self, SsgSide side);

/* NULL unless the move at @index is a proven mistake. While a person has taken over for a second
 * try, that of the next move is kept back, though it still counts as one. */
const SsgJudgement *ssg_reviewer_get_mistake (const SsgReviewer *self, guint index);

/* The same for the move before the cursor; NULL during a second try. */
const SsgJudgement *ssg_reviewer_get_last_mistake (const SsgReviewer *self);

/* That again, if the board shows it alone or with the first reply to it. */
const SsgJudgement *ssg_reviewer_get_shown_mistake (const SsgReviewer *self);

/* Whether Hint goes back before that mistake, and shows the better move. At the end of a game that
 * goes on, it keeps its usual meaning. */
gboolean ssg_reviewer_withholds_better (const SsgReviewer *self);
