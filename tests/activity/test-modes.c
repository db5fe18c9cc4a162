/* What each mode shows and says, and what a click does in it. */
#include "document/fixture.h"

/* Short’s second move gives away the win, and b–t would have won. */
#define LOST_GAME WHEATSTONE "move short 1\nmove cut 4\nmove short 2\nmove cut 5"

/* Short must take a–t, edge 3, first. */
#define ONE_WAY "edge s a\nedge s a\nedge a t\nplayer cut master\n"
#define NO_WAY "edge s a\nedge a t\nplayer cut master\n"

/* Short takes a dead end, and Cut needs three moves to win. */
#define SLOW_LOSS WHEATSTONE "edge s x\nmove short 6"

#define LESSON                                                                                     \
  {                                                                                                \
    SSG_EXERCISE_LESSON, 0, 0                                                                      \
  }
#define PUZZLE                                                                                     \
  {                                                                                                \
    SSG_EXERCISE_GRADED, 2, 7                                                                      \
  }

/* A text must hold what its field says, and be absent if that is NULL. */
static const struct
{
  const char *game;
  SsgExercise exercise;
  const char *steps; /* the numbers of edges to click, and the keywords of commands */

  SsgMode mode;
  SsgTone tone;
  guint n_played, n_shown; /* moves of the game, and on the board */
  const char *heading, *text, *status, *detail, *buttons, *speech;
  guint n_numbered; /* moves of the diagram */
} rows[] = {
  /* Play: a click is a move, however bad. */
  { ONE_WAY, .steps = "", SSG_MODE_PLAY, .status = "You are Short: claim edges to join s and t",
    .buttons = "", .speech = "Board. You are Short" },
  { NO_WAY, .steps = "", SSG_MODE_PLAY, .status = "You are Short",
    .detail = "you can win only if Cut makes a mistake", .buttons = "", .speech = "Board." },
  { WHEATSTONE, .steps = "1", SSG_MODE_PLAY, .n_played = 1, 1, .status = "Cut’s turn",
    .buttons = "", .speech = "Short claims s–a. Cut’s turn" },
  { ONE_WAY, .steps = "1", SSG_MODE_PLAY, .n_played = 2, 2, .status = "Cut wins",
    .buttons = "_Review|_Play Again", .speech = "Cut removes a–t" },
  { ONE_WAY, .steps = "hint", SSG_MODE_PLAY, .status = "You are Short",
    .detail = "Claiming this edge wins by force", .buttons = "", .speech = "Hint: a–t" },
  { ONE_WAY, .steps = "1 previous", SSG_MODE_PLAY, .n_played = 1, 1,
    .status = "Paused, with Cut to move", .buttons = "_Resume|_One Move",
    .speech = "Board. Paused" },

  /* A lesson: a right move is made at once, and a wrong one is refuted. */
  { ONE_WAY, LESSON, "", SSG_MODE_LESSON, .heading = "Lesson 1:", "want a blue route",
    "You are Short", .buttons = "S_kip", .speech = "want a blue route" },
  { ONE_WAY, LESSON, "3", SSG_MODE_LESSON, .n_played = 2, 2, "Lesson 1:", "want a blue route",
    "Your turn", .buttons = "S_kip", .speech = "Cut removes s–a" },
  { ONE_WAY, LESSON, "1", SSG_MODE_REFUTATION, SSG_TONE_WRONG, 0, 2,
    "Lesson 1:", "want a blue route", "Short’s mistake: Cut answers 1 with 2", "Cut wins",
    "Best _Line|Go _Back|S_kip", "Cut removes a–t", 2 },
  { "edge s t\nplayer cut master", LESSON, "1", SSG_MODE_LESSON, SSG_TONE_RIGHT, 1, 1,
    "Lesson 1:", "Joined!", "You win!", NULL, "_Continue", .speech = "Joined!" },
  { ONE_WAY, LESSON, "close-task 1", SSG_MODE_PLAY, .n_played = 2, 2, .status = "Cut wins",
    .buttons = "_Review|_Play Again", .speech = "Cut wins" },

  /* A puzzle: the answer is explained at the first click, and made at the second. */
  { ONE_WAY, PUZZLE, "", SSG_MODE_PUZZLE, .heading = "Puzzle 7 of Grade 2", "Exactly one move wins",
    "You are Short", .buttons = "S_kip", .speech = "Exactly one move wins" },
  { ONE_WAY, PUZZLE, "1", SSG_MODE_REFUTATION, SSG_TONE_WRONG, 0, 2, "Puzzle 7", "Not that one",
    "Short’s mistake", "Cut wins", "Best _Line|Go _Back|S_kip", "Cut removes a–t", 2 },
  { ONE_WAY, PUZZLE, "1 go-back", SSG_MODE_PUZZLE, .heading = "Puzzle 7", "Exactly one move wins",
    "You are Short", .buttons = "S_kip", .speech = "Board. You are Short" },
  { ONE_WAY, PUZZLE, "3", SSG_MODE_PUZZLE, SSG_TONE_RIGHT, 0, 0, "Puzzle 7", "That is the move!",
    "The idea: ", "A double threat", "_Continue", "A: s–a #1. A: s–a #2.", 0 },
  { ONE_WAY, PUZZLE, "3 3", SSG_MODE_PUZZLE, SSG_TONE_RIGHT, 2, 2, "Puzzle 7", "That was the move",
    "Your turn", NULL, "_Continue", .speech = "That was the move" },

  /* A refutation of the review's: any click goes into it, and the game stays as it is. */
  { LOST_GAME, .steps = "review", SSG_MODE_REFUTATION, SSG_TONE_WRONG, 3, 4,
    .status = "Short’s mistake", "b–t", "_Try Again|Best _Line|Go _Back", "Cut removes b–t", 2 },
  { WHEATSTONE "move short 3\nmove cut 1\nmove short 4", .steps = "review go-back", SSG_MODE_PLAY,
    .n_played = 3, 3, .status = "Short claims a–t", "s–b", "_Try Again|Best _Line",
    .speech = "Board. Short claims a–t" },
  { WHEATSTONE "move short 3\nmove cut 1\nmove short 2\nmove cut 4\nmove short 5",
    .steps = "review", SSG_MODE_PLAY, .n_played = 5, 5, .status = "Short wins",
    .buttons = "_Review|Re_match", .speech = "Short wins" },
  { SLOW_LOSS, .steps = "review 2", SSG_MODE_REFUTATION, SSG_TONE_WRONG, 1, 4,
    .status = "Try a move for Short", "Every route needs both edges A",
    "_Try Again|Best _Line|Go _Back", "Cut removes b–t", 4 },

  /* A second try: only a move that is no mistake is made, and then play goes on. */
  { LOST_GAME, .steps = "review try-again", SSG_MODE_RETRY, .n_played = 2, 2, "Move 3, Once More",
    "Find a better move for Short.", "Short’s turn", .buttons = "",
    .speech = "Board. Short’s turn" },
  { LOST_GAME, .steps = "review try-again 3", SSG_MODE_REFUTATION, SSG_TONE_WRONG, 2, 4,
    "Move 3, Once More", "Find a better move", "Short’s mistake", "Cut wins", "Best _Line|Go _Back",
    "Cut removes b–t", 2 },
  { LOST_GAME, .steps = "review try-again 5", SSG_MODE_RETRY, SSG_TONE_RIGHT, 3, 3,
    "Move 3, Once More", "That is a good move", "Cut’s turn", .buttons = "",
    .speech = "Short claims b–t" },
  { LOST_GAME, .steps = "review try-again 5 2 3", SSG_MODE_PLAY, .n_played = 5, 5,
    .status = "Short wins", .buttons = "_Review|Re_match", .speech = "Short claims a–b" },
};

static void
set_up (void)
{
  ssg_fixture_set_up ();
  ssg_fixture_launch (NULL);
}

static void
settle (SsgActivity *activity)
{
  ssg_spin_until (!ssg_activity_is_busy (activity) && !ssg_game_get_thinking (game)
                  && !ssg_evaluator_is_working (activity->parts->evaluator, SSG_REQUEST_WINNER)
                  && !ssg_journal_is_working (activity->parts->scorer.journal));
}

static void
take_step (SsgActivity *activity, const char *step)
{
  int command = ssg_keyword_parse (ssg_command_keywords, step, NULL);

  if (command >= 0)
    {
      ck_assert_msg (activity->shown.is_enabled[command], "%s is disabled", step);
      ssg_activity_do (activity, command);
    }
  else
    ck_assert (ssg_activity_click (activity, g_ascii_strtoull (step, NULL, 10) - 1));
  settle (activity);
}

static void
assert_text (const char *text, const char *part)
{
  if (part == NULL)
    ck_assert_pstr_eq (text, NULL);
  else
    ssg_assert_contains (text != NULL ? text : "", part);
}

START_TEST (each_mode_shows_and_says_what_a_click_has_done)
{
  SsgActivity *activity = document->activity;
  const SsgPresentation *shown = &activity->shown;
  g_autoptr (SsgRecord) record = ssg_sample_record (rows[_i].game);
  g_autoptr (SsgDrawing) drawing = ssg_drawing_new (record->board, NULL, NULL);
  g_auto (GStrv) steps = g_strsplit (rows[_i].steps, " ", -1);
  g_autoptr (GString) buttons = g_string_new (NULL);

  ssg_activity_load (activity, record, drawing, rows[_i].exercise, FALSE);
  settle (activity);
  for (char **step = steps; *step != NULL; step++)
    take_step (activity, *step);

  ck_assert_int_eq (shown->mode, rows[_i].mode);
  ck_assert_int_eq (shown->tone, rows[_i].tone);
  ck_assert_uint_eq (game->record->cursor, rows[_i].n_played);
  ck_assert_uint_eq (ssg_game_get_shown (game)->cursor, rows[_i].n_shown);
  assert_text (shown->heading, rows[_i].heading);
  assert_text (shown->text, rows[_i].text);
  assert_text (shown->status, rows[_i].status);
  assert_text (shown->detail, rows[_i].detail);
  assert_text (shown->speech, rows[_i].speech);
  ck_assert_uint_eq (shown->diagram != NULL ? shown->diagram->moves->len : 0, rows[_i].n_numbered);

  for (SsgCommand command = 0; command < SSG_N_COMMANDS; command++)
    if (shown->buttons[command] != NULL)
      g_string_append_printf (buttons, "%s%s", buttons->len > 0 ? "|" : "",
                              shown->buttons[command]);
  ck_assert_str_eq (buttons->str, rows[_i].buttons);
}
END_TEST

START_TEST (the_table_has_every_mode)
{
  guint modes = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    modes |= 1u << rows[i].mode;
  ck_assert_uint_eq (modes, (1u << SSG_N_MODES) - 1);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, ssg_fixture_tear_down);
  tcase_add_loop_test (tests, each_mode_shows_and_says_what_a_click_has_done, 0,
                       G_N_ELEMENTS (rows));
  tcase_add_test (tests, the_table_has_every_mode);
}
