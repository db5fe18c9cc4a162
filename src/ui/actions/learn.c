/* The Learn page, and what it leads to. */
#include "ui/actions/action.h"

#include "puzzles/puzzle.h"

static void
learn (const SsgCall *call)
{
  ssg_window_set_learning (call->window, call->option);
}

/* Where there is none, the Learn page says what else there is to do. */
static void
start_exercise (const SsgCall *call, SsgExercise exercise)
{
  if (exercise.kind != SSG_EXERCISE_NONE)
    ssg_window_open (call->window, ssg_game_source_new_exercise (exercise));
  else
    ssg_window_set_learning (call->window, TRUE);
}

static void
go_on (const SsgCall *call)
{
  start_exercise (call, ssg_scorer_go_on (call->document->scorer));
}

static void
choose_puzzle (const SsgCall *call)
{
  start_exercise (call, ssg_scorer_choose_puzzle (call->document->scorer, call->option));
}

static void
play_level (const SsgCall *call)
{
  SsgLevel level = g_variant_get_uint32 (call->parameter);
  SsgSetup setup = ssg_setup_get_default ();

  if (level < SSG_LEVEL_BEGINNER || level > SSG_LEVEL_MASTER)
    return;

  /* The person keeps the side of the last game that they set up, and starts. */
  if (ssg_setup_recall (call->document->settings).seats[SSG_SIDE_SHORT].who != SSG_WHO_PERSON)
    setup.first = SSG_SIDE_CUT;
  setup.seats[setup.first] = SSG_SEAT_PERSON;
  setup.seats[ssg_side_other (setup.first)] = ssg_seat_for_level (level);
  ssg_analyst_turn_views_off (call->document->analyst);
  ssg_window_open (call->window, ssg_game_source_new_setup (&setup));
}

static void
open_past_game (const SsgCall *call)
{
  ssg_window_open (call->window,
                   ssg_game_source_new_past_game (g_variant_get_uint64 (call->parameter)));
}

static void
start_lesson (const SsgCall *call)
{
  guint number = g_variant_get_uint32 (call->parameter);

  if (number >= 1 && number <= ssg_coach_get_lessons (call->document->coach)->len)
    start_exercise (call, (SsgExercise){ SSG_EXERCISE_LESSON, number - 1, 0 });
}

static void
start_puzzle (const SsgCall *call)
{
  guint grade = g_variant_get_uint32 (call->parameter);

  if (grade >= 1 && grade <= SSG_N_GRADES)
    start_exercise (call, ssg_coach_get_next_puzzle (call->document->coach, grade));
}

const SsgAction ssg_learn_actions[] = {
  { "learn", SSG_OUTSIDE_EDITOR, .activate = learn, .option = TRUE },
  { "stop-learning", SSG_IN_LEARN, .activate = learn, .option = FALSE },
  { "go-on", SSG_IN_GAME, .activate = go_on },
  { "daily-puzzle", SSG_OUTSIDE_EDITOR, .activate = choose_puzzle, .option = SSG_EXERCISE_DAILY },
  { "rated-puzzle", SSG_OUTSIDE_EDITOR, .activate = choose_puzzle, .option = SSG_EXERCISE_RATED },
  { "weighted-puzzle", SSG_OUTSIDE_EDITOR, .activate = choose_puzzle,
    .option = SSG_EXERCISE_WEIGHTED },
  { "failed-puzzle", SSG_OUTSIDE_EDITOR, .activate = choose_puzzle, .option = SSG_EXERCISE_FAILED },
  { "own-puzzle", SSG_OUTSIDE_EDITOR, .activate = choose_puzzle, .option = SSG_EXERCISE_MISSED },
  { "play-level", SSG_OUTSIDE_EDITOR, .activate = play_level, .parameter = "u" },
  { "past-game", SSG_OUTSIDE_EDITOR, .activate = open_past_game, .parameter = "t" },
  { "lesson", SSG_OUTSIDE_EDITOR, .activate = start_lesson, .parameter = "u" },
  { "puzzle", SSG_OUTSIDE_EDITOR, .activate = start_puzzle, .parameter = "u" },
  { .name = NULL },
};
