/* What each mode shows and says, and what a click does in it. */
#include "document/fixture.h"

/* Short’s second move gives away the win, and b–t would have won. */
#define LOST_GAME WHEATSTONE "move short 1\nmove cut 4\nmove short 2\nmove cut 5"

/* Short must take a–t, edge 3, first. */
#define ONE_WAY "edge s a\nedge s a\nedge a t\nplayer cut master\n"
#define NO_WAY "edge s a\nedge a t\nplayer cut master\n"

/* Short threatens with s–a, and then doubly with a–b. */
#define THREATS "edge s a\nedge a t\nedge a b\nedge b t\nedge b t\nplayer cut master\n"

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

/* A text must hold what its field says, and be absent if that is NULL. The main button has a star.
 */
static const struct
{
  const char *game;
  SsgExercise exercise;
  const char *steps; /* the numbers of edges to click, and the keywords of commands */

  SsgMode mode;
  SsgTone tone;
  guint n_played, n_shown; /* moves of the game, and on the board */
  const char *heading, *text, *status, *detail, *buttons, *speech;
  guint n_numbered;    /* moves of the diagram */
  const char *moments; /* all that came, each with the number of its edge */
} rows[] = {
  /* Play: a click is a move, however bad. */
  { ONE_WAY, .steps = "", SSG_MODE_PLAY, .status = "You are Short: claim edges to join s and t",
    .buttons = "_Hint", .speech = "You are Short" },
  { NO_WAY, .steps = "", SSG_MODE_PLAY, .status = "You are Short",
    .detail = "you can win only if Cut makes a mistake", .buttons = "_Hint",
    .speech = "you can win only if" },
  { WHEATSTONE, .steps = "1", SSG_MODE_PLAY, .n_played = 1, 1, .status = "Cut’s turn",
    .buttons = "_Hint", .speech = "Short claims s–a. Cut’s turn", .moments = "move 1" },
  { ONE_WAY, .steps = "1", SSG_MODE_PLAY, SSG_TONE_LOST, 2, 2, .status = "Cut wins",
    .buttons = "_Review|*_Play Again", .speech = "Cut removes a–t", .moments = "move 1, lost 3" },
  { ONE_WAY, .steps = "hint", SSG_MODE_PLAY, .status = "You are Short",
    .detail = "Claiming this edge wins by force", .buttons = "W_hy?",
    .speech = "Hint: Short claims a–t" },
  { ONE_WAY, .steps = "1 previous", SSG_MODE_PLAY, .n_played = 1, 1,
    .status = "Paused, with Cut to move", .buttons = "_Resume|_One Move|_Hint",
    .speech = "After move 1: Short claims s–a #1. Paused", .moments = "move 1, lost 3" },

  /* A lesson: a right move is made at once, and a wrong one is refuted. */
  { ONE_WAY, LESSON, "", SSG_MODE_LESSON, .heading = "Short and Cut", "want a blue route",
    .buttons = "S_kip|_Hint", .speech = "want a blue route" },
  { ONE_WAY, LESSON, "3", SSG_MODE_LESSON, .n_played = 2, 2, "Short and Cut", "want a blue route",
    .buttons = "S_kip|_Hint", .speech = "Cut removes s–a", .moments = "right 3, move 1" },
  { ONE_WAY, LESSON, "1", SSG_MODE_REFUTATION, SSG_TONE_WRONG, 0, 2, "Short and Cut", NULL,
    "Not that one: Cut answers with move 2", "Cut wins", "Best _Line|*_Try Again",
    "Cut removes a–t", 2, "wrong 1" },
  { "edge s t\nplayer cut master", LESSON, "1", SSG_MODE_LESSON, SSG_TONE_RIGHT, 1, 1,
    "Short and Cut", "Joined!", "Well done!", NULL, "*_Continue", .speech = "Joined!",
    .moments = "won 1" },
  { ONE_WAY, LESSON, "close-task 1", SSG_MODE_PLAY, SSG_TONE_LOST, 2, 2, .status = "Cut wins",
    .buttons = "_Review|*_Play Again", .speech = "Cut wins", .moments = "move 1, lost 3" },

  /* A puzzle: Master answers until the win is plain. Then the idea is shown, and Master waits. */
  { ONE_WAY, PUZZLE, "", SSG_MODE_PUZZLE, .heading = "Puzzle 7 of Grade 2", "Exactly one move wins",
    .buttons = "S_kip|_Hint", .speech = "Exactly one move wins" },
  { ONE_WAY, PUZZLE, "1", SSG_MODE_REFUTATION, SSG_TONE_WRONG, 0, 2, "Puzzle 7", NULL,
    "Not that one", "Cut wins", "Best _Line|*_Try Again", "Cut removes a–t", 2, "wrong 1" },
  { ONE_WAY, PUZZLE, "1 go-back", SSG_MODE_PUZZLE, .heading = "Puzzle 7", "Exactly one move wins",
    .buttons = "S_kip|_Hint", .speech = "Back at the start. You are Short", .moments = "wrong 1" },
  { ONE_WAY, PUZZLE, "3", SSG_MODE_PUZZLE, .n_played = 2, 2, "Puzzle 7", "Right so far",
    "Your turn", .buttons = "S_kip|_Hint", .speech = "Cut removes s–a",
    .moments = "right 3, move 1" },
  { ONE_WAY, PUZZLE, "3 2", SSG_MODE_PUZZLE, SSG_TONE_RIGHT, 3, 3, "Puzzle 7", NULL,
    "Solved! The idea: a double threat", "two threats", "*_Continue", "Pair A: s–a #1 and s–a #2.",
    1, "right 3, move 1, won 2" },
  { THREATS, PUZZLE, "1 3", SSG_MODE_PUZZLE, SSG_TONE_RIGHT, 3, 3, "Puzzle 7", NULL,
    "Solved! The idea: one threat after another", "Move 1 is a threat", "_Play On|*_Continue",
    "Pair A: b–t #4 and b–t #5.", 3, "right 1, move 2, right 3" },
  { THREATS, PUZZLE, "1 3 pause", SSG_MODE_PUZZLE, .n_played = 4, 4, "Puzzle 7", NULL, "Your turn",
    NULL, "*_Continue", .speech = "Cut removes b–t",
    .moments = "right 1, move 2, right 3, move 4" },

  /* A trees puzzle has no moves. */
  { "edge s t\nedge s t\nmark red edge 1",
    { SSG_EXERCISE_TREES, 1, 1 },
    "",
    SSG_MODE_TREES,
    .heading = "Trees Puzzle",
    "Paint every grey edge",
    .detail = "Red is a whole tree",
    "S_kip|_Hint",
    "Paint every grey edge" },

  /* A refutation of the review's: any click goes into it, and the game stays as it is. */
  { LOST_GAME, .steps = "review", SSG_MODE_REFUTATION, SSG_TONE_WRONG, 3, 4,
    .status = "Short’s mistake", "Cut wins", "Best _Line|*_Try Again|_Hint", "Cut removes b–t", 2,
    "move 5" },
  { LOST_GAME, .steps = "review hint", SSG_MODE_RETRY, .n_played = 2, 2,
    .status = "A better move for Short is b–t", "Claiming this edge wins", "W_hy?",
    "Hint: Short claims b–t", .moments = "move 5" },
  { LOST_GAME, .steps = "review go-back hint", SSG_MODE_RETRY, .n_played = 2, 2,
    .status = "A better move for Short is b–t", "Claiming this edge wins", "W_hy?",
    "Hint: Short claims b–t", .moments = "move 5" },
  { WHEATSTONE "move short 3\nmove cut 1\nmove short 4", .steps = "review go-back", SSG_MODE_PLAY,
    .n_played = 3, 3, .status = "Short claims a–t", "Cut can now block every route",
    "Best _Line|*_Try Again|_Hint", .speech = "After move 3: Short claims a–t",
    .moments = "move 2" },
  { WHEATSTONE "move short 3\nmove cut 1\nmove short 2\nmove cut 4\nmove short 5",
    .steps = "review", SSG_MODE_PLAY, SSG_TONE_RIGHT, 5, 5, .text = "found no mistake",
    "Short wins", .buttons = "_Review|*Re_match",
    .speech = "Mistakes found: 0 by Short, and 0 by Cut" },
  { SLOW_LOSS, .steps = "review 2", SSG_MODE_REFUTATION, SSG_TONE_WRONG, 1, 4,
    .status = "Try a move for Short", "Every route needs both edges A",
    "Best _Line|Go _Back|*_Try Again", "Cut removes b–t", 4, "move 1, move 2, move 5" },

  /* A second try: only a move that is no mistake is made, and then play goes on. */
  { LOST_GAME, .steps = "review try-again", SSG_MODE_RETRY, .n_played = 2, 2,
    .status = "Find a better move for Short", .buttons = "_Hint", .speech = "Find a better move",
    .moments = "move 5" },
  { LOST_GAME, .steps = "review try-again 3", SSG_MODE_REFUTATION, SSG_TONE_WRONG, 2, 4,
    .status = "Not that one", "Cut wins", "Best _Line|*_Try Again", "Cut removes b–t", 2,
    "move 5, wrong 3" },
  { LOST_GAME, .steps = "review try-again 5", SSG_MODE_RETRY, SSG_TONE_RIGHT, 3, 3,
    .status = "That is a good move", .buttons = "_Hint", .speech = "Short claims b–t",
    .moments = "move 5, right 5" },
  { LOST_GAME, .steps = "review try-again 5 2 3", SSG_MODE_PLAY, SSG_TONE_RIGHT, 5, 5,
    .text = "found no mistake", "Short wins", .buttons = "_Review|*Re_match",
    .speech = "Short claims a–b", .moments = "move 5, right 5, move 2, won 3" },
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
note_speech (SsgActivity *activity, SsgNews news, GString *heard)
{
  if (news & SSG_NEWS_SPEECH)
    g_string_append_printf (heard, "%s ", activity->shown.speech);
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

static void
note_moment (SsgActivity *activity, SsgNews news, GString *moments)
{
  static const char *const names[] = { "", "move", "right", "wrong", "lost", "won", "feat" };

  if (activity->shown.moment != SSG_MOMENT_NONE)
    g_string_append_printf (moments, "%s%s %u", moments->len > 0 ? ", " : "",
                            names[activity->shown.moment], activity->shown.moment_edge + 1);
}

START_TEST (each_mode_shows_and_says_what_a_click_has_done)
{
  SsgActivity *activity = document->activity;
  const SsgPresentation *shown = &activity->shown;
  g_autoptr (SsgRecord) record = ssg_sample_record (rows[_i].game);
  g_autoptr (SsgDrawing) drawing = ssg_drawing_new (record->board, NULL, NULL);
  g_auto (GStrv) steps = g_strsplit (rows[_i].steps, " ", -1);
  g_autoptr (GString) buttons = g_string_new (NULL);
  g_autoptr (GString) moments = g_string_new (NULL);
  g_autoptr (GString) heard = g_string_new (NULL); /* since the last step */

  g_signal_connect (activity, "changed", G_CALLBACK (note_speech), heard);
  g_signal_connect (activity, "changed", G_CALLBACK (note_moment), moments);
  ssg_activity_load (activity, record, drawing, rows[_i].exercise, FALSE);
  settle (activity);
  for (char **step = steps; *step != NULL; step++)
    {
      g_string_truncate (heard, 0);
      take_step (activity, *step);
    }

  ck_assert_int_eq (shown->mode, rows[_i].mode);
  ck_assert_int_eq (shown->tone, rows[_i].tone);
  ck_assert_uint_eq (game->record->cursor, rows[_i].n_played);
  ck_assert_uint_eq (ssg_game_get_shown (game)->cursor, rows[_i].n_shown);
  assert_text (shown->heading, rows[_i].heading);
  assert_text (shown->text, rows[_i].text);
  assert_text (shown->status, rows[_i].status);
  assert_text (shown->detail, rows[_i].detail);
  assert_text (heard->str, rows[_i].speech);
  ck_assert_uint_eq (shown->diagram != NULL ? shown->diagram->moves->len : 0, rows[_i].n_numbered);

  for (SsgCommand command = 0; command < SSG_N_COMMANDS; command++)
    if (shown->buttons[command] != NULL)
      g_string_append_printf (buttons, "%s%s%s", buttons->len > 0 ? "|" : "",
                              command == shown->main_button ? "*" : "", shown->buttons[command]);
  ck_assert_str_eq (buttons->str, rows[_i].buttons);
  ck_assert_str_eq (moments->str, rows[_i].moments != NULL ? rows[_i].moments : "");
  g_signal_handlers_disconnect_by_data (activity, moments);
  g_signal_handlers_disconnect_by_data (activity, heard);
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
