/* Shows why a move is a mistake. It plays the move and the punishing reply in a branch of the game,
 * and then answers whatever the person tries there. The coach asks for that, and it does so by
 * itself when the game is brought to a mistake that the review has found. Its moves are the
 * evaluator's hints, so they achieve what the judgement says. */
#pragma once

#include "game/reviewer.h"

#define SSG_TYPE_REFUTER (ssg_refuter_get_type ())
G_DECLARE_FINAL_TYPE (SsgRefuter, ssg_refuter, SSG, REFUTER, GObject)

/* The fields are for reading. */
struct _SsgRefuter
{
  GObject parent_instance;

  SsgGame *game;
  SsgEvaluator *evaluator;
  SsgReviewer *reviewer;

  SsgJudgement judgement; /* of the refutation's mistake */
  SsgRecord *asked;       /* the refutation whose next move the evaluator is finding, or NULL */
  guint pace_timer;

  SsgScene *scene;     /* the last that it has heard of */
  guint seen;          /* the record's cursor, if the review's mistake there has had its turn */
  gboolean is_playing; /* the position was reached by a move, with the review already on */
  gboolean was_reviewing;
};

SsgRefuter *ssg_refuter_new (SsgGame *game, SsgEvaluator *evaluator, SsgReviewer *reviewer);

/* The mistake is the move before the cursor of @line. The refutation starts a moment later. */
void ssg_refuter_refute (SsgRefuter *self, const SsgRecord *line, const SsgJudgement *judgement);

/* Starts no refutation in the present position, unless it is asked to. */
void ssg_refuter_skip (SsgRefuter *self);

/* Makes the refutation's best move for the person; or at a mistake of the review's, starts one. */
gboolean ssg_refuter_can_step (SsgRefuter *self);
void ssg_refuter_step (SsgRefuter *self);

/* The review's mistake that the board shows, alone or with the first reply to it; or NULL. */
const SsgJudgement *ssg_refuter_get_reviewed_mistake (SsgRefuter *self);

static inline gboolean
ssg_refuter_is_working (SsgRefuter *self)
{
  return self->asked != NULL || self->pace_timer != 0;
}
