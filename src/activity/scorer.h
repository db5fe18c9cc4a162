/* Enters the games against a level and the tries at a puzzle into the journal, notes whether they
 * had help, keeps the score between two people, and says what to do next. */
#pragma once

#include "activity/exercise.h"
#include "activity/journal.h"
#include "activity/presentation.h"
#include "activity/score.h"
#include "game/game.h"

typedef struct
{
  SsgGame *game;
  GSettings *settings;
  SsgJournal *journal; /* which the settings own */

  SsgExercise exercise;
  gboolean is_helped; /* by a hint, a view, the review, an undo or a change of players */
  gboolean is_closed; /* nothing more of this game or puzzle is entered */
  gboolean has_failed, was_known; /* the puzzle, now and before */
  gboolean awaits_par;
  guint64 id; /* of what was entered, or 0 */

  SsgWeight par;         /* or SSG_NO_PAR */
  gboolean is_par_final; /* a result was measured against it */
  gboolean is_end_new;   /* a move has ended the game, and the moment of that is yet to come */
  gboolean may_be_feat;  /* that end was entered, as one of a classic game without help */
  SsgScore score;
} SsgScorer;

void ssg_scorer_init (SsgScorer *self, SsgGame *game, GSettings *settings);

/* After another game was loaded. That is not scored unless it is then begun. */
void ssg_scorer_unload (SsgScorer *self);
void ssg_scorer_begin (SsgScorer *self, SsgExercise exercise, gboolean is_helped);

/* An exercise that is closed stays a game that nobody chose, and is not entered. */
void ssg_scorer_close_exercise (SsgScorer *self);

/* After a change of the position, which a new move has made if @played. */
void ssg_scorer_follow (SsgScorer *self, gboolean played);

void ssg_scorer_note_help (SsgScorer *self);

/* A mistake in a puzzle, or the move that has solved it. */
void ssg_scorer_note_try (SsgScorer *self, gboolean is_right);

/* After any change. The @par is the hint for the start of a weighted game, once that is known. */
void ssg_scorer_update (SsgScorer *self, const SsgHint *par);

/* Won, lost or a feat, at the end of a game and once it is known which. That may have to wait for
 * the par, or for the journal. Otherwise SSG_MOMENT_NONE. */
SsgMoment ssg_scorer_get_result (SsgScorer *self);

/* TRUE once for each move that ends the game. */
gboolean ssg_scorer_take_end (SsgScorer *self);

/* If the puzzle has a grade, the next one of that grade will be a later one. */
void ssg_scorer_pass_puzzle (SsgScorer *self);

/* The next puzzle of this @kind, or none. @series is its grade or its theme, if it has one. */
SsgExercise ssg_scorer_choose_puzzle (SsgScorer *self, SsgExerciseKind kind, guint series);

/* The rematch that fits after a game. */
SsgCommand ssg_scorer_choose_rematch (SsgScorer *self);

/* Sets the person's rating; and once the puzzle has been tried, its change and the puzzle's own. */
void ssg_scorer_show_rating (SsgScorer *self, SsgPresentation *shown);

/* What else the game or the puzzle has meant for the journal, as plain text; or NULL. */
char *ssg_scorer_describe (SsgScorer *self);
