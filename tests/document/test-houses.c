/* Games with more than two terminals, in a document without a window. */
#include "activity/settings.h"
#include "boards/thinning.h"
#include "document/fixture.h"

#define TOWN "edge s a\nedge s a\nedge s t\nedge s t\nedge a b\nedge b t\nterminals s t a\n"

static void
set_up (void)
{
  ssg_fixture_set_up ();
  ssg_fixture_launch (NULL);
}

static void
restart (void)
{
  ssg_controller_close (controller, TRUE);
  ssg_fixture_launch (NULL);
}

/* Those of the drawing, if there is one. */
static void
assert_terminals (const char *expected)
{
  const SsgBoard *board =
      document->editor != NULL ? ssg_editor_get_board (document->editor) : game->record->board;
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint32 i = 0; i < board->n_terminals; i++)
    g_string_append_printf (names, i > 0 ? " %s" : "%s", board->names[board->terminals[i]]);
  ck_assert_str_eq (names->str, expected);
}

START_TEST (houses_outlast_a_restart_and_every_rematch)
{
  static const SsgCommand commands[] = { SSG_COMMAND_PLAY_AGAIN, SSG_COMMAND_HARDER,
                                         SSG_COMMAND_EASIER, SSG_COMMAND_SWAP_SIDES };
  SsgSetup setup = ssg_setup_get_default ();

  setup.recipe.seed = 1;
  setup.recipe.n_terminals = _i == 0 ? SSG_FEW_TERMINALS : SSG_ALL_TERMINALS;
  ssg_fixture_open (ssg_game_source_new_setup (&setup));
  restart ();
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      ssg_fixture_open (
          ssg_game_source_new_snapshot (ssg_document_make_rematch (document, commands[i]), NULL));
      ck_assert_uint_eq (game->record->board->n_terminals, _i == 0 ? 4 : setup.recipe.size);
    }
  ck_assert_int_eq (game->record->seats[SSG_SIDE_CUT].who, SSG_WHO_PERSON);
}
END_TEST

START_TEST (a_win_with_houses_beats_a_level)
{
  SsgSetup setup = ssg_setup_get_default ();
  SsgJournal *journal = ssg_journal_get (document->settings);

  setup.recipe.seed = 1;
  setup.recipe.n_terminals = SSG_FEW_TERMINALS;
  setup.first = SSG_SIDE_CUT;
  setup.seats[SSG_SIDE_SHORT] = setup.seats[SSG_SIDE_CUT];
  setup.seats[SSG_SIDE_CUT] = SSG_SEAT_PERSON;
  ssg_fixture_open (ssg_game_source_new_setup (&setup));
  while (!ssg_position_is_over (game->scene->position))
    {
      g_autoptr (SsgVerdict) verdict = ssg_verdict_new (game->scene->position, NULL, NULL);

      ck_assert (
          ssg_activity_click (document->activity, ssg_edges_get (verdict->winning_moves, 0)));
      ssg_spin_until (!ssg_game_get_thinking (game));
    }
  ssg_spin_until (!ssg_journal_is_working (journal));
  ck_assert_int_eq (ssg_standing_get_highest_beaten (ssg_journal_get_standing (journal)),
                    SSG_LEVEL_BEGINNER);
}
END_TEST

START_TEST (the_example_with_houses_is_fair)
{
  ssg_scratch_copy ("examples/village.ssg", "village.ssg");
  ssg_fixture_open_file ("village.ssg");
  assert_terminals ("plant mill farm inn school");
  ck_assert_int_eq (ssg_board_find_class (game->record->board), SSG_CLASS_FIRST);
}
END_TEST

static void
note_cause (char **cause, const char *message)
{
  *cause = g_strdup (message);
}

START_TEST (a_program_for_two_terminals_pauses_the_game)
{
  g_autofree char *cause = NULL;

  ssg_scratch_write ("bot.sh",
                     "while read word rest; do\n"
                     "  case $word in terminal) echo '? unknown command';; *) echo =;; esac\n"
                     "  echo\ndone\n");
  ssg_settings_set_engine (document->settings, "mine", "sh bot.sh");
  ssg_fixture_open_text (TOWN "player cut engine mine");
  g_signal_connect_swapped (game, "failed", G_CALLBACK (note_cause), &cause);
  ssg_activity_click (document->activity, 2);
  ssg_spin_until (cause != NULL);
  ssg_assert_contains (cause, "only games with two terminals");
  ck_assert (game->is_paused && ssg_fixture_get_cursor () == 1);
}
END_TEST

/* The editor. */

static void
edit (const char *text)
{
  ssg_fixture_open_text (text);
  ck_assert (ssg_controller_edit (controller, TRUE, NULL));
}

static SsgEditor *
choose (const char *name)
{
  const SsgBoard *board = ssg_editor_get_board (document->editor);
  SsgVertex vertex = 0;

  while (!g_str_equal (board->names[vertex], name))
    vertex++;
  ssg_editor_select (document->editor, (SsgSelection){ vertex, SSG_NONE });
  return document->editor;
}

static void
expect_class (const char *words)
{
  ssg_spin_until (!ssg_job_is_running (&document->editor->class_job));
  ssg_assert_contains (document->editor->class, words);
}

START_TEST (terminals_come_and_go_but_two_stay)
{
  g_autoptr (GError) error = NULL;

  edit ("edge s t\nedge s t\nedge s a\nedge b c");
  expect_class ("Short wins");
  ck_assert (ssg_editor_toggle_terminal (choose ("a"), NULL));
  expect_class ("Fair");
  ck_assert (ssg_editor_toggle_terminal (choose ("c"), NULL));
  expect_class ("every house");
  assert_terminals ("s t a c");
  restart ();

  ck_assert (ssg_editor_toggle_terminal (choose ("s"), NULL));
  ck_assert (ssg_editor_delete (choose ("a"), NULL));
  assert_terminals ("t c");
  ck_assert (!ssg_editor_delete (choose ("c"), NULL));
  ck_assert (!ssg_editor_toggle_terminal (choose ("c"), &error));
  ssg_assert_contains (error->message, "needs two terminals");
  ssg_editor_undo (document->editor);
  assert_terminals ("t a c");
  ssg_editor_undo (document->editor);
  assert_terminals ("s t a c");
}
END_TEST

START_TEST (weighted_rules_refuse_a_third_terminal)
{
  g_autoptr (GError) error = NULL;

  edit (WHEATSTONE "rules weighted");
  ck_assert (!ssg_editor_toggle_terminal (choose ("a"), &error));
  ssg_assert_contains (error->message, "choose classic rules");
  ck_assert (!ssg_editor_can_undo (document->editor));
}
END_TEST

/* Without the house, the game is over after its first move. */
START_TEST (an_edit_of_the_terminals_keeps_the_legal_moves)
{
  edit (TOWN "move short 3\nmove cut 1");
  ck_assert (ssg_editor_toggle_terminal (choose (_i == 0 ? "b" : "a"), NULL));
  ck_assert (ssg_controller_play_drawing (controller, NULL));
  ssg_fixture_wait ();
  if (_i == 1)
    ssg_fixture_answer (SSG_ANSWER_ACCEPT);
  ck_assert_ptr_null (document->editor);
  assert_terminals (_i == 0 ? "s t a b" : "s t");
  ck_assert_uint_eq (game->record->moves->len, 2 - _i);
}
END_TEST

/* Imports. */

#define STEINER                                                                                    \
  "SECTION Graph\nNodes 5\nEdges 5\nE 1 2 3\nE 2 3 4\nE 1 3 5\nE 3 4 1\nE 2 5 2\nEND\n"            \
  "SECTION Terminals\nTerminals 3\nT 1\nT 2\nT 4\nEND\nEOF\n"

static void
open_again (const SsgImportOptions *options)
{
  ssg_fixture_open (
      ssg_game_source_new_import (document->import, options, NULL, game->scene->drawing));
}

START_TEST (an_import_keeps_its_terminals_until_two_are_picked)
{
  SsgImportOptions options;

  ssg_fixture_open_text (STEINER);
  options = document->import->options;
  options.trims = TRUE;
  open_again (&options);
  assert_terminals ("1 2 4");
  ck_assert_uint_eq (game->record->board->n_edges, 4);

  options.trims = FALSE;
  options.reading.rules = "weighted";
  open_again (&options);
  ck_assert (failure == NULL && game->record->board->rules == SSG_RULES_CLASSIC);
  assert_terminals ("1 2 4");

  options.terminals[0] = 4;
  options.terminals[1] = 3;
  open_again (&options);
  assert_terminals ("5 4");
  ck_assert_int_eq (game->record->board->rules, SSG_RULES_WEIGHTED);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, ssg_fixture_tear_down);
  tcase_add_loop_test (tests, houses_outlast_a_restart_and_every_rematch, 0, 2);
  tcase_add_test (tests, a_win_with_houses_beats_a_level);
  tcase_add_test (tests, the_example_with_houses_is_fair);
  tcase_add_test (tests, a_program_for_two_terminals_pauses_the_game);
  tcase_add_test (tests, terminals_come_and_go_but_two_stay);
  tcase_add_test (tests, weighted_rules_refuse_a_third_terminal);
  tcase_add_loop_test (tests, an_edit_of_the_terminals_keeps_the_legal_moves, 0, 2);
  tcase_add_test (tests, an_import_keeps_its_terminals_until_two_are_picked);
}
