/* The hint and the analysis views. Both come from the evaluator, and the views are worked out in
 * the background. Its owner says what is wanted, and then has it update what is shown. */
#pragma once

#include "analysis/analysis.h"
#include "analysis/explanation.h"
#include "base/job.h"
#include "base/shared.h"
#include "game/evaluator.h"
#include "game/game.h"

/* How long the cost under best play from the start is searched for. */
#define SSG_SECONDS_FOR_PAR 2

/* How often Hint was pressed in this position. */
typedef enum
{
  SSG_HELP_NONE,
  SSG_HELP_MOVE,
  SSG_HELP_REASON, /* the illustrator shows it */
  SSG_HELP_PROOF
} SsgHelp;

typedef struct
{
  SsgGame *game;
  SsgEvaluator *evaluator;
  GSourceOnceFunc wake; /* tells the owner that the overlay has changed by itself */
  gpointer owner;

  /* What is wanted. A lesson's views last until another game is loaded. */
  SsgViews chosen_views, lesson_views;
  SsgHelp help;
  guint step; /* of the algorithm */
  SsgEdge pointed;
  SsgEdge taught; /* the move that a drill asks for. It is the hint wherever it wins */

  /* What is shown. */
  SsgHint hint; /* the latest that was taken up; without one, its winner is SSG_SIDE_NONE */
  gboolean shows_hint, is_hint_new;
  gboolean has_few_losing; /* moves, which the Moves view then marks for the reason */
  GArray *move_costs;      /* that the overlay was made from, or NULL */

  /* NULL while there is nothing to show. For a moment after a move it is that of the position
   * before, so that the board does not flicker. */
  SsgOverlay *overlay;
  guint stale_timer;           /* runs while the overlay is out of date */
  SsgExplanation *explanation; /* of the pointed edge by the proof, or NULL */

  /* What the last analysis was asked for. It has no views if that was in another position. */
  SsgQuery asked;
  SsgHint asked_hint;
  SsgShared *analysis;
  SsgJob job;
} SsgAnalyst;

void ssg_analyst_init (SsgAnalyst *self, SsgGame *game, SsgEvaluator *evaluator,
                       GSourceOnceFunc wake, gpointer owner);
void ssg_analyst_clear (SsgAnalyst *self);

/* After another game was loaded, and after any change of the position. */
void ssg_analyst_unload (SsgAnalyst *self);
void ssg_analyst_follow (SsgAnalyst *self);

/* Starts or stops whatever work is needed now. Returns whether a new or a better hint shows. */
gboolean ssg_analyst_update (SsgAnalyst *self);

/* Asks for the hint; once that shows, for its reason; then for the proof; and then for the reason
 * again. Each lasts until the position changes. In a weighted game, better hints follow for a
 * while. */
void ssg_analyst_ask_for_hint (SsgAnalyst *self);

/* Returns whether that could change what is shown. */
gboolean ssg_analyst_point_at (SsgAnalyst *self, SsgEdge edge);

/* NULL without one. */
const SsgHint *ssg_analyst_get_hint (const SsgAnalyst *self);

/* All that are on, for whatever reason. The proof and the algorithm turn each other off. */
SsgViews ssg_analyst_get_views (const SsgAnalyst *self);
void ssg_analyst_set_view (SsgAnalyst *self, SsgView view, gboolean is_on);

/* In a weighted game that has ended, what best play would have led to: from the start, or in a
 * refutation from before the mistake. NULL until that is known. */
const SsgHint *ssg_analyst_get_par (const SsgAnalyst *self);

gboolean ssg_analyst_is_working (const SsgAnalyst *self);
