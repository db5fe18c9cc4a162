/* Nothing is lost and nothing strays, in a real window. */
#include "gui/driver.h"

#include <glib/gstdio.h>

static char *
write_game (void)
{
  return ssg_sample_write (ssg_driver_get_game ()->record);
}

static void
assert_game_is (const char *expected)
{
  g_autofree char *text = write_game ();

  ck_assert_str_eq (text, expected);
}

static void
play_a_move (void)
{
  ssg_game_set_seat (ssg_driver_get_game (), SSG_SIDE_CUT, SSG_SEAT_PERSON);
  ssg_driver_click_edge (0);
  ssg_spin_until (ssg_driver_get_cursor () == 1);
}

enum
{
  BY_UNDO,
  BY_NEW_GAME,
  BY_OPEN,
  BY_QUIT,
  N_WAYS
};

/* The computer's move is held up, and so is the evaluator, with a hint waiting behind it. */
START_TEST (a_held_solver_leaves_nothing_behind)
{
  static const char *const keys[N_WAYS] = { "ctrl+z", "ctrl+n", "ctrl+o", "ctrl+q" };
  SsgGame *game = ssg_driver_get_game ();

  ssg_scratch_write ("other.ssg", "edge s t\nplayer cut master");
  ssg_hold_solver ();
  ssg_game_set_seat (game, SSG_SIDE_CUT, ssg_seat_for_level (SSG_LEVEL_MASTER));
  ssg_driver_press ("ctrl+h");
  ssg_driver_click_edge (0);
  ssg_spin_until (ssg_count_held_solves () == 2);
  ssg_driver_expect ("is thinking");

  if (_i == BY_OPEN)
    ssg_driver_choose_file (keys[_i], "other.ssg");
  else
    ssg_driver_press (keys[_i]);
  if (_i == BY_NEW_GAME)
    {
      ssg_driver_expect ("First Move");
      ssg_driver_press ("alt+s");
    }
  if (_i == BY_OPEN)
    ssg_driver_click ("Discard");

  ssg_spin_until (_i == BY_QUIT ? ssg_driver_get_window () == NULL : ssg_driver_get_cursor () == 0);
  if (_i == BY_UNDO)
    ssg_driver_click_edge (7);
  ssg_release_solver ();
  ssg_spin_until (ssg_count_running_solves () == 0
                  && (_i == BY_QUIT || !ssg_game_get_thinking (game)));
  ssg_spin (200);

  if (_i != BY_QUIT)
    {
      ck_assert_ptr_null (ssg_driver_get_hint ());
      ck_assert_uint_eq (game->record->moves->len, _i == BY_UNDO ? 2 : 0);
    }
}
END_TEST

START_TEST (a_bad_file_leaves_the_game_alone)
{
  g_autoptr (GString) large = g_string_new (NULL);
  g_autofree char *before = NULL;

  for (guint i = 0; i <= 50000; i++)
    g_string_append (large, "edge s t\n");
  ssg_scratch_write ("large.ssg", large->str);
  ssg_scratch_write ("bad.ssg", "edge s t\nedge s t <b>\n");
  play_a_move ();
  before = write_game ();

  for (guint i = 0; i < 2; i++)
    {
      ssg_driver_choose_file ("ctrl+o", i == 0 ? "bad.ssg" : "large.ssg");
      ssg_driver_expect (i == 0 ? "bad.ssg:2: “<b>”: this is not a number" : "shannon-cli");
      ssg_driver_click ("Close");
      ssg_spin_until (ssg_driver_get_dialog () == NULL);
      assert_game_is (before);
    }
}
END_TEST

START_TEST (closing_asks_and_a_failed_save_keeps_the_window)
{
  g_autofree char *game = NULL;
  g_autofree char *saved = NULL;

  g_mkdir ("folder", 0700);
  ssg_driver_choose_file ("ctrl+s", "folder/game.ssg");
  ssg_driver_expect ("Game saved");
  play_a_move ();
  game = write_game ();

  ssg_driver_press ("ctrl+w");
  ssg_driver_click ("Cancel");
  ssg_spin_until (ssg_driver_get_dialog () == NULL);

  ck_assert_int_eq (g_rename ("folder", "away"), 0);
  ssg_driver_press ("ctrl+w");
  ssg_driver_expect ("Save This Game?");
  ssg_driver_press ("Return");
  ssg_driver_expect ("No such file");
  ssg_driver_click ("Close");
  ssg_spin_until (ssg_driver_get_dialog () == NULL);
  assert_game_is (game);

  ck_assert_int_eq (g_rename ("away", "folder"), 0);
  ssg_driver_press ("ctrl+q");
  ssg_driver_expect ("Save This Game?");
  ssg_driver_press ("Return");
  ssg_spin_until (ssg_driver_get_window () == NULL);
  saved = ssg_scratch_read ("folder/game.ssg");
  ck_assert_str_eq (saved, game);
}
END_TEST

START_TEST (without_an_autosave_closing_asks)
{
  ssg_scratch_write ("shannon", "a file in the way");
  play_a_move ();
  ssg_driver_expect ("not being saved automatically");
  ssg_driver_press (_i == 0 ? "ctrl+w" : "ctrl+q");
  ssg_driver_expect ("Not a directory");
  ssg_driver_click ("Cancel");
  ssg_spin_until (ssg_driver_get_dialog () == NULL);
  ck_assert_uint_eq (ssg_driver_get_cursor (), 1);
}
END_TEST

START_TEST (a_file_that_another_program_changed_is_not_overwritten_unasked)
{
  g_autofree char *theirs = NULL;
  g_autofree char *ours = NULL;

  ssg_driver_choose_file ("ctrl+s", "game.ssg");
  ssg_driver_expect ("Game saved");
  play_a_move ();
  ssg_scratch_write ("game.ssg", "edge s t");

  ssg_driver_press ("ctrl+w");
  ssg_driver_expect ("Save This Game?");
  ssg_driver_press ("Return");
  ssg_driver_expect ("changed by another program");
  ssg_driver_choose_file ("Return", "copy.ssg");
  ssg_spin_until (ssg_driver_get_window () == NULL);
  theirs = ssg_scratch_read ("game.ssg");
  ours = ssg_scratch_read ("copy.ssg");
  ck_assert_str_eq (theirs, "edge s t");
  ssg_assert_contains (ours, "move short 1");
}
END_TEST

/* Making a puzzle needs the solver, and so is held up too. */
START_TEST (a_slow_board_gives_way_to_cancel_and_to_the_editor)
{
  g_autofree char *before = write_game ();

  ssg_hold_solver ();
  ssg_controller_open (ssg_driver_get_controller (),
                       ssg_game_source_new_exercise ((SsgExercise){ SSG_EXERCISE_GRADED, 1, 1 }));
  if (_i == 0)
    ssg_driver_click ("Cancel");
  else
    ssg_driver_press ("ctrl+shift+e Right Return");
  ssg_spin_until (!ssg_controller_is_loading (ssg_driver_get_controller ()));
  ssg_release_solver ();
  ssg_spin (200);
  assert_game_is (before);
  ck_assert_int_eq (ssg_driver_get_document ()->editor != NULL, _i);
}
END_TEST

START_TEST (a_game_is_copied_and_pasted)
{
  g_autofree char *game = NULL;

  play_a_move ();
  game = write_game ();
  ssg_driver_press ("ctrl+c ctrl+z ctrl+v");
  ssg_driver_click ("Discard");
  ssg_spin_until (ssg_driver_get_cursor () == 1);
  assert_game_is (game);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, ssg_driver_set_up, ssg_driver_tear_down);
  tcase_add_loop_test (tests, a_held_solver_leaves_nothing_behind, 0, N_WAYS);
  tcase_add_test (tests, a_bad_file_leaves_the_game_alone);
  tcase_add_test (tests, closing_asks_and_a_failed_save_keeps_the_window);
  tcase_add_loop_test (tests, without_an_autosave_closing_asks, 0, 2);
  tcase_add_test (tests, a_file_that_another_program_changed_is_not_overwritten_unasked);
  tcase_add_loop_test (tests, a_slow_board_gives_way_to_cancel_and_to_the_editor, 0, 2);
  tcase_add_test (tests, a_game_is_copied_and_pasted);
}
