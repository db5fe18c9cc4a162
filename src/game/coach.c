#include "game/coach.h"

#include "base/signals.h"
#include "game/settings.h"

#include <glib/gi18n.h>

#define SECONDS_TO_CHECK 2.0

G_DEFINE_FINAL_TYPE (SsgCoach, ssg_coach, G_TYPE_OBJECT)

static guint changed_signal, tried_signal;

const GPtrArray *
ssg_coach_get_lessons (SsgCoach *self)
{
  if (self->lessons == NULL)
    self->lessons = ssg_lessons_load ();
  return self->lessons;
}

static const SsgLesson *
get_lesson (SsgCoach *self)
{
  return ssg_coach_get_lessons (self)->pdata[self->exercise.series];
}

static const SsgLessonStep *
get_step (SsgCoach *self)
{
  return get_lesson (self)->steps->pdata[self->exercise.number];
}

SsgExercise
ssg_coach_get_next_puzzle (SsgCoach *self, guint grade)
{
  guint n_passed = ssg_settings_get_for_grade (self->settings, "puzzles-passed", grade);

  return (SsgExercise){ SSG_EXERCISE_GRADED, grade, n_passed + 1 };
}

static void
pass_puzzle (SsgCoach *self)
{
  guint grade = self->exercise.series;

  ssg_settings_set_for_grade (
      self->settings, "puzzles-passed", grade,
      MAX (ssg_settings_get_for_grade (self->settings, "puzzles-passed", grade),
           self->exercise.number));
}

SsgExercise
ssg_coach_go_on (SsgCoach *self)
{
  if (self->exercise.kind == SSG_EXERCISE_GRADED)
    {
      pass_puzzle (self);
      return ssg_coach_get_next_puzzle (self, self->exercise.series);
    }
  if (self->exercise.kind == SSG_EXERCISE_NONE || ssg_coach_is_last (self))
    return (SsgExercise){ .kind = SSG_EXERCISE_NONE };
  if (self->exercise.number + 1 < get_lesson (self)->steps->len)
    return (SsgExercise){ SSG_EXERCISE_LESSON, self->exercise.series, self->exercise.number + 1 };
  return (SsgExercise){ SSG_EXERCISE_LESSON, self->exercise.series + 1, 0 };
}

SsgViews
ssg_coach_begin (SsgCoach *self, SsgExercise exercise)
{
  self->exercise = exercise;
  self->answer = SSG_NONE;
  g_signal_emit (self, changed_signal, 0);
  return exercise.kind == SSG_EXERCISE_LESSON ? get_step (self)->views : 0;
}

void
ssg_coach_retry (SsgCoach *self, guint index)
{
  self->retried = index;
  ssg_game_take_over_at (self->game, index);
}

static void
forget_try (SsgCoach *self)
{
  ssg_evaluator_stop (self->evaluator, SSG_REQUEST_TRIAL);
  g_clear_pointer (&self->trial, ssg_record_free);
}

void
ssg_coach_stop (SsgCoach *self)
{
  forget_try (self);
  self->exercise.kind = SSG_EXERCISE_NONE;
  self->retried = SSG_NONE;
  g_signal_emit (self, changed_signal, 0);
}

static void
take_answer (SsgCoach *self, SsgEdge edge)
{
  self->answer = edge;
  if (self->exercise.kind == SSG_EXERCISE_GRADED)
    pass_puzzle (self);
  g_signal_emit (self, tried_signal, 0, TRUE);
  g_signal_emit (self, changed_signal, 0);
}

static void
evaluated (SsgCoach *self)
{
  guint index = self->game->record->cursor;
  gboolean is_question = ssg_exercise_is_puzzle (self->exercise) && !ssg_coach_is_solved (self);
  g_autoptr (SsgRecord) trial = NULL;
  g_autoptr (GArray) judgements = NULL;
  const SsgJudgement *judgement;

  if (self->trial == NULL || ssg_evaluator_is_working (self->evaluator, SSG_REQUEST_TRIAL))
    return;

  trial = g_steal_pointer (&self->trial);
  judgements = ssg_evaluator_judge (self->evaluator, trial, index);
  judgement = &g_array_index (judgements, SsgJudgement, 0);
  if (judgement->fault != SSG_FAULT_NONE)
    {
      ssg_refuter_refute (self->refuter, trial, judgement);
      if (is_question)
        g_signal_emit (self, tried_signal, 0, FALSE);
    }
  else if (is_question)
    take_answer (self, ssg_edges_get (trial->moves, index));
  else
    ssg_game_play (self->game, ssg_edges_get (trial->moves, index));
}

gboolean
ssg_coach_play (SsgCoach *self, SsgEdge edge)
{
  const SsgRecord *record = self->game->record;
  gboolean is_checked = self->exercise.kind != SSG_EXERCISE_NONE || record->cursor == self->retried;

  if (!is_checked || ssg_game_is_refuting (self->game) || !ssg_game_may_play (self->game, edge))
    return ssg_game_play (self->game, edge);

  forget_try (self);
  ssg_refuter_skip (self->refuter);
  self->trial = ssg_record_copy (record);
  ssg_record_push (self->trial, edge);
  ssg_evaluator_go_through (self->evaluator, SSG_REQUEST_TRIAL, self->trial, record->cursor,
                            SECONDS_TO_CHECK);
  return TRUE;
}

static void
position_changed (SsgCoach *self, gboolean played)
{
  guint cursor = self->game->record->cursor;

  /* The praise for a second try stays through the reply to it. */
  gboolean is_recent = played && ssg_coach_is_retrying (self) && cursor <= self->retried + 2;

  forget_try (self);
  if (!is_recent && cursor != self->retried)
    self->retried = SSG_NONE;
  if (self->exercise.kind == SSG_EXERCISE_LESSON && ssg_coach_is_solved (self)
      && self->exercise.number + 1 == get_lesson (self)->steps->len)
    ssg_settings_set_lesson_done (self->settings, get_lesson (self)->id);
  g_signal_emit (self, changed_signal, 0);
}

SsgCoach *
ssg_coach_new (SsgRefuter *refuter, GSettings *settings)
{
  SsgGame *game = refuter->game;
  SsgEvaluator *evaluator = refuter->evaluator;
  SsgCoach *self = g_object_new (SSG_TYPE_COACH, NULL);

  self->game = g_object_ref (game);
  self->evaluator = g_object_ref (evaluator);
  self->refuter = g_object_ref (refuter);
  self->settings = g_object_ref (settings);
  ssg_listen (game, "unloading", ssg_coach_stop, self);
  ssg_listen (game, "players-changed", ssg_coach_stop, self);
  ssg_listen (game, "position-changed", position_changed, self);
  ssg_listen (evaluator, "changed", evaluated, self);
  return self;
}

gboolean
ssg_coach_is_retrying (SsgCoach *self)
{
  return self->retried != SSG_NONE;
}

gboolean
ssg_coach_is_active (SsgCoach *self)
{
  return self->exercise.kind != SSG_EXERCISE_NONE || ssg_coach_is_retrying (self);
}

gboolean
ssg_coach_is_checking (SsgCoach *self)
{
  return self->trial != NULL;
}

gboolean
ssg_coach_is_solved (SsgCoach *self)
{
  if (ssg_exercise_is_puzzle (self->exercise))
    return self->answer != SSG_NONE || self->game->record->moves->len > 0;
  return self->exercise.kind != SSG_EXERCISE_NONE && !ssg_game_is_refuting (self->game)
         && self->game->scene->position->winner == ssg_game_get_persons_side (self->game);
}

gboolean
ssg_coach_is_last (SsgCoach *self)
{
  return self->exercise.kind == SSG_EXERCISE_LESSON
         && self->exercise.series + 1 == ssg_coach_get_lessons (self)->len
         && self->exercise.number + 1 == get_lesson (self)->steps->len;
}

char *
ssg_coach_describe_heading (SsgCoach *self)
{
  static const char *const headings[] = {
    [SSG_EXERCISE_RATED] = N_ ("Puzzle"),          [SSG_EXERCISE_WEIGHTED] = N_ ("Weighted Puzzle"),
    [SSG_EXERCISE_DAILY] = N_ ("Daily Puzzle"),    [SSG_EXERCISE_FAILED] = N_ ("Another Try"),
    [SSG_EXERCISE_MISSED] = N_ ("From Your Game"),
  };
  guint number = self->exercise.number;

  if (self->exercise.kind == SSG_EXERCISE_LESSON)
    /* Translators: the lesson's number and title, the step's number, and the number of steps. */
    return g_strdup_printf (_ ("Lesson %u: %s (%u of %u)"), self->exercise.series + 1,
                            get_lesson (self)->title, number + 1, get_lesson (self)->steps->len);
  if (self->exercise.kind == SSG_EXERCISE_GRADED)
    return g_strdup_printf (_ ("Puzzle %u of Grade %u"), number, self->exercise.series);
  if (self->exercise.kind != SSG_EXERCISE_NONE)
    return g_strdup (_ (headings[self->exercise.kind]));
  return g_strdup_printf (_ ("Move %u, Once More"), self->retried + 1);
}

static const char *
get_question (SsgCoach *self)
{
  const SsgBoard *board = self->game->record->board;
  gboolean claims = board->first == SSG_SIDE_SHORT;

  if (self->exercise.kind == SSG_EXERCISE_MISSED)
    return claims ? _ ("You were Short, and gave away the win here. Find a move that keeps it.")
                  : _ ("You were Cut, and gave away the win here. Find a move that keeps it.");
  if (ssg_rules_are_weighted (board->rules))
    return claims ? _ ("You are Short. Exactly one move leads to the lowest cost: find it.")
                  : _ ("You are Cut. Exactly one move forces the highest cost: find it.");
  return claims ? _ ("You are Short. Exactly one move wins: find it.")
                : _ ("You are Cut. Exactly one move wins: find it.");
}

char *
ssg_coach_describe_task (SsgCoach *self)
{
  guint cursor = self->game->record->cursor;
  gboolean is_solved = ssg_coach_is_solved (self);

  if (self->exercise.kind == SSG_EXERCISE_LESSON)
    return g_strdup (is_solved ? get_step (self)->moral : get_step (self)->task);
  if (cursor == self->retried)
    return g_strdup_printf (_ ("Find a better move for %s."),
                            ssg_side_get_name (ssg_record_get_mover (self->game->record, cursor)));
  if (ssg_coach_is_retrying (self))
    return g_strdup (_ ("That is a good move. Play on from here."));
  if (ssg_game_is_refuting (self->game))
    return g_strdup (_ ("Not that one. The board shows why; Go Back lets you try again."));
  if (!is_solved)
    return g_strdup (get_question (self));
  return g_strdup (cursor == 0
                       ? _ ("That is the move! Click it once more to play on against Master.")
                       : _ ("That was the move."));
}

static void
ssg_coach_finalize (GObject *object)
{
  SsgCoach *self = SSG_COACH (object);

  forget_try (self);
  g_clear_pointer (&self->lessons, g_ptr_array_unref);
  g_object_unref (self->settings);
  g_object_unref (self->refuter);
  g_object_unref (self->evaluator);
  g_object_unref (self->game);

  G_OBJECT_CLASS (ssg_coach_parent_class)->finalize (object);
}

static void
ssg_coach_class_init (SsgCoachClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ssg_coach_finalize;
  changed_signal = ssg_signal_new (klass, "changed", G_TYPE_NONE);
  tried_signal = ssg_signal_new (klass, "tried", G_TYPE_BOOLEAN);
}

static void
ssg_coach_init (SsgCoach *self)
{
  self->retried = self->answer = SSG_NONE;
}
