/* Leads a person through a lesson, a puzzle, or a second try at a mistake. It has the evaluator
 * check a move before it is made, has a wrong one refuted, and remembers what was finished.
 *
 * Signals:
 *   changed
 *   tried    (gboolean is_right): a first move of a puzzle that is not yet solved */
#pragma once

#include "game/exercise.h"
#include "game/lessons.h"
#include "game/refuter.h"

#define SSG_TYPE_COACH (ssg_coach_get_type ())
G_DECLARE_FINAL_TYPE (SsgCoach, ssg_coach, SSG, COACH, GObject)

/* The fields are for reading. */
struct _SsgCoach
{
  GObject parent_instance;

  SsgGame *game;
  SsgEvaluator *evaluator;
  SsgRefuter *refuter;
  GSettings *settings;
  GPtrArray *lessons; /* loaded when they are first needed */

  SsgExercise exercise;
  SsgEdge answer;   /* to the puzzle, once it is found; else SSG_NONE */
  guint retried;    /* the index of the move that is tried again, or SSG_NONE */
  SsgRecord *trial; /* the game with the move that is being checked, or NULL */
};

SsgCoach *ssg_coach_new (SsgRefuter *refuter, GSettings *settings);

/* The way by which a person's move reaches the game. Where the coach checks it, it is made a moment
 * later, or refuted. The answer to a puzzle is made only when it is given again, so
 * that its reason can be shown first. Returns FALSE if the person may not take @edge. */
gboolean ssg_coach_play (SsgCoach *self, SsgEdge edge);

/* An array of SsgLesson. */
const GPtrArray *ssg_coach_get_lessons (SsgCoach *self);

SsgExercise ssg_coach_get_next_puzzle (SsgCoach *self, guint grade);

/* What follows a lesson's step or a graded puzzle, which may be none. */
SsgExercise ssg_coach_go_on (SsgCoach *self);

/* Call once the game of @exercise is loaded. Returns the views that it wants shown. */
SsgViews ssg_coach_begin (SsgCoach *self, SsgExercise exercise);

/* Goes back to before the move at @index, and lets only a move that is no mistake be made there. */
void ssg_coach_retry (SsgCoach *self, guint index);

void ssg_coach_stop (SsgCoach *self);

gboolean ssg_coach_is_active (SsgCoach *self);
gboolean ssg_coach_is_retrying (SsgCoach *self);
gboolean ssg_coach_is_checking (SsgCoach *self);

/* Whether the lesson's game is won or the puzzle's answer found, and whether it is the last step of
 * the last lesson. */
gboolean ssg_coach_is_solved (SsgCoach *self);
gboolean ssg_coach_is_last (SsgCoach *self);

/* Plain text, while it is active. */
char *ssg_coach_describe_heading (SsgCoach *self);
char *ssg_coach_describe_task (SsgCoach *self);
