/* Checks a move before it is made, and shows why a move is a mistake. It plays the move and the
 * punishing reply in a branch of the game, and then answers whatever the person tries there. Its
 * moves achieve what the judgement says, and the first keeps the right move a secret if it can. */
#pragma once

#include "game/evaluator.h"
#include "game/game.h"

typedef struct
{
  SsgGame *game;
  SsgEvaluator *evaluator;

  SsgRecord *trial;       /* the game with the move that is being checked, or NULL */
  SsgJudgement judgement; /* of the refutation's mistake */
  SsgRecord *asked;       /* the refutation whose next move the evaluator is finding, or NULL */
  guint pace_timer;

  /* The refutation on the board has played, for either side, a right move of the position before
   * the mistake. The person's own tries do not count. A mode reads it in its follow(). */
  gboolean has_played_answer;

  guint seen;          /* the record's cursor, if the review's mistake there has had its turn */
  gboolean is_playing; /* the position was reached by a move, with the review already on */
  gboolean was_reviewing;
} SsgRefuter;

void ssg_refuter_init (SsgRefuter *self, SsgGame *game, SsgEvaluator *evaluator);

/* Drops all that is under way, or only the check. */
void ssg_refuter_stop (SsgRefuter *self);
void ssg_refuter_stop_check (SsgRefuter *self);

/* After a change of the position, which a new move has made if @played. */
void ssg_refuter_follow (SsgRefuter *self, gboolean played);

/* Refutes the review's @mistake, once, when the game is brought to it. A game that goes on with the
 * review switched on is not interrupted. @mistake is NULL if the board shows none. */
void ssg_refuter_update (SsgRefuter *self, gboolean is_reviewing, const SsgJudgement *mistake);

/* Starts no refutation in the present position, unless it is asked to. */
void ssg_refuter_skip (SsgRefuter *self);

/* Makes the refutation's best move for the person; or at the review's @mistake, starts one. */
gboolean ssg_refuter_can_step (const SsgRefuter *self, const SsgJudgement *mistake);
void ssg_refuter_step (SsgRefuter *self, const SsgJudgement *mistake);

void ssg_refuter_check (SsgRefuter *self, SsgEdge edge);

/* After an answer of the evaluator. Each returns whether that was the one it waited for. The first
 * then gives the checked move, and refutes it a moment later unless it @is_right. The second makes
 * the refutation's next move. */
gboolean ssg_refuter_finish_check (SsgRefuter *self, SsgEdge *edge, gboolean *is_right);
gboolean ssg_refuter_finish_move (SsgRefuter *self);

static inline gboolean
ssg_refuter_is_working (const SsgRefuter *self)
{
  return self->trial != NULL || self->asked != NULL || self->pace_timer != 0;
}
