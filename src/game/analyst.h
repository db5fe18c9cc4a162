/* What is shown about the position on the board: the hint, and the analysis views. Both come from
 * the evaluator, and the views are worked out in the background.
 *
 * Signals:
 *   hinted     there is a new or a better hint
 *   changed    that, or the views or the overlay
 *   explained  the explanation
 *   pointed    the edge that is pointed at */
#pragma once

#include "analysis/analysis.h"
#include "analysis/explanation.h"
#include "base/job.h"
#include "base/shared.h"
#include "game/evaluator.h"
#include "game/game.h"

/* How often Hint was pressed in this position. */
typedef enum
{
  SSG_HELP_NONE,
  SSG_HELP_MOVE,
  SSG_HELP_REASON, /* the illustrator shows it */
  SSG_HELP_PROOF
} SsgHelp;

#define SSG_TYPE_ANALYST (ssg_analyst_get_type ())
G_DECLARE_FINAL_TYPE (SsgAnalyst, ssg_analyst, SSG, ANALYST, GObject)

/* The fields are for reading. */
struct _SsgAnalyst
{
  GObject parent_instance;

  SsgGame *game;
  SsgEvaluator *evaluator;

  /* What is wanted. */
  SsgViews chosen_views, lesson_views;
  SsgHelp help;
  SsgEdge answer; /* a best move that stands in for the hint's, or SSG_NONE */
  guint step;
  SsgEdge pointed;

  /* What is shown. */
  SsgHint hint; /* the latest that was taken up; without one, its winner is SSG_SIDE_NONE */
  gboolean shows_hint;
  gboolean has_few_losing; /* moves, which the Moves view then marks for the reason */
  GArray *move_costs;      /* that the overlay was made from, or NULL */

  /* NULL while there is nothing to show. For a moment after a move it is that of the position
   * before, so that the board does not flicker. */
  SsgOverlay *overlay;
  guint stale_timer; /* runs while the overlay is out of date */
  SsgExplanation *explanation;

  SsgShared *analysis;
  SsgJob job;
};

SsgAnalyst *ssg_analyst_new (SsgGame *game, SsgEvaluator *evaluator);

/* Asks for the hint; once that shows, for its reason; then for the proof; and then for the reason
 * again. Each lasts until the position changes. In a weighted game, better hints follow for a
 * while. */
void ssg_analyst_ask_for_hint (SsgAnalyst *self);

/* Shows @edge, which is a best move, as the hint with its reason. */
void ssg_analyst_explain_answer (SsgAnalyst *self, SsgEdge edge);

/* NULL without one. */
const SsgHint *ssg_analyst_get_hint (SsgAnalyst *self);

/* All that are on, for whatever reason. The proof and the algorithm turn each other off. */
SsgViews ssg_analyst_get_views (SsgAnalyst *self);
void ssg_analyst_set_view (SsgAnalyst *self, SsgView view, gboolean is_on);
void ssg_analyst_turn_views_off (SsgAnalyst *self);

/* Turns @views on until another game is loaded. */
void ssg_analyst_set_lesson_views (SsgAnalyst *self, SsgViews views);

/* Moves through the algorithm's exchanges by @count, which may be negative. */
void ssg_analyst_step (SsgAnalyst *self, int count);

/* In a weighted game that has ended, what best play would have led to: from the start, or in a
 * refutation from before the mistake. NULL until that is known. */
const SsgHint *ssg_analyst_get_par (SsgAnalyst *self);

gboolean ssg_analyst_is_working (SsgAnalyst *self);

/* Has the proof explain @edge, or nothing for SSG_NONE. The explanation is NULL without a proof. */
void ssg_analyst_point_at (SsgAnalyst *self, SsgEdge edge);
