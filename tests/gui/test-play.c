/* Playing, in a real window. */
#include "gui/driver.h"

#include <math.h>

static gboolean
is_over (void)
{
  return ssg_position_is_over (ssg_driver_get_game ()->scene->position);
}

static SsgEdge
take_hint (void)
{
  ssg_driver_press ("ctrl+h");
  ssg_spin_until (ssg_driver_get_hint () != NULL);
  return ssg_driver_get_hint ()->edge;
}

static void
await_turn (guint after)
{
  ssg_spin_until (ssg_driver_get_cursor () > after
                  && (is_over () || ssg_game_is_persons_turn (ssg_driver_get_game ())));
}

START_TEST (a_whole_game_is_played_saved_and_reopened)
{
  SsgGame *game = ssg_driver_get_game ();
  g_autofree char *played = NULL;
  g_autofree char *saved = NULL;
  g_autofree char *reopened = NULL;

  ssg_driver_expect ("You are Short");
  while (!is_over ())
    {
      guint before = ssg_driver_get_cursor ();
      SsgEdge edge = take_hint ();

      ssg_driver_expect ("Claiming this edge wins");
      ssg_driver_click_edge (edge);
      await_turn (before);
      ck_assert_uint_eq (ssg_edges_get (game->record->moves, before), edge);
    }
  ssg_driver_expect ("You win!");
  ssg_driver_expect ("marks this win as helped");
  ssg_driver_expect ("Play Without Help");
  ssg_driver_press ("ctrl+z");
  played = ssg_sample_write (game->record);
  ssg_assert_contains (played, "undone 1");

  ssg_driver_choose_file ("ctrl+s", "mine");
  ssg_driver_expect ("Game saved");
  saved = ssg_scratch_read ("mine.ssg");
  ck_assert_str_eq (saved, played);

  ssg_driver_press ("ctrl+n");
  ssg_driver_expect ("First Move");
  ssg_driver_press ("alt+s");
  ssg_spin_until (ssg_driver_get_cursor () == 0);
  ssg_driver_choose_file ("ctrl+o", "mine.ssg");
  ssg_spin_until (ssg_driver_get_cursor () > 0);
  reopened = ssg_sample_write (game->record);
  ck_assert_str_eq (reopened, played);

  ssg_driver_press ("ctrl+shift+z");
  ssg_driver_expect ("You win!");
}
END_TEST

START_TEST (two_people_play_by_keyboard)
{
  ssg_driver_load (WHEATSTONE "first cut");
  ssg_driver_press ("Right Return");
  ssg_driver_expect ("top left");
  ssg_driver_press ("ctrl+l");
  ssg_driver_expect ("s–a");
  ssg_driver_press ("shift+Right shift+Right space shift+Left Return");
  ssg_driver_expect ("Cut wins");

  ssg_driver_click ("a–b");
  ssg_driver_expect ("Cut’s turn");
  ck_assert_uint_eq (ssg_driver_get_cursor (), 2);
}
END_TEST

START_TEST (the_end_offers_more_and_loses_nothing)
{
  SsgGame *game = ssg_driver_get_game ();

  ssg_driver_load ("title <b>&\nvertex s 0 0\nvertex t 1 0\nedge s t\nplayer cut beginner");
  ssg_driver_expect ("<b>&");
  ssg_driver_click_edge (0);
  ssg_driver_click ("Harder Opponent");
  ssg_driver_expect ("You are Short");
  ck_assert_int_eq (ssg_game_get_seat (game, SSG_SIDE_CUT).level, SSG_LEVEL_2);

  g_action_group_activate_action (G_ACTION_GROUP (ssg_driver_get_window ()), "bring-back", NULL);
  ssg_driver_expect ("You win!");
  g_action_group_activate_action (G_ACTION_GROUP (ssg_driver_get_window ()), "swap-sides", NULL);
  ssg_driver_expect ("You are Cut");
  ck_assert_int_eq (ssg_game_get_seat (game, SSG_SIDE_SHORT).level, SSG_LEVEL_BEGINNER);
  ck_assert (game->record->board->first == SSG_SIDE_CUT && !ssg_driver_find_text ("only if"));

  ssg_driver_load (WHEATSTONE "player short master");
  ssg_spin_until (ssg_driver_get_cursor () == 1);
  ssg_driver_expect ("you can win only if Short makes a mistake");
}
END_TEST

START_TEST (computers_pause_and_step)
{
  SsgGame *game = ssg_driver_get_game ();

  ssg_hold_solver ();
  ssg_driver_load (WHEATSTONE "player short master\nplayer cut master");
  ssg_driver_click ("Pause");
  ssg_release_solver ();
  ssg_driver_click ("One Move");
  ssg_driver_expect ("Paused, with Cut to move");
  ck_assert_uint_eq (game->record->cursor, 1);
  ssg_driver_click ("Resume");
  ssg_driver_expect ("Short wins");
}
END_TEST

START_TEST (a_large_board_zooms_and_pans)
{
  g_autoptr (SsgPosition) position = ssg_sample_family (SSG_FAMILY_BRIDG_IT, 5000, 0);
  g_autofree char *text = ssg_sample_describe (position);
  GtkWidget *board = ssg_driver_get_board ();
  const SsgEdge edge = 2000;
  SsgPoint before, after;
  double fitted;

  ssg_driver_load (text);
  fitted = ssg_driver_get_viewport ().scale;
  before = ssg_driver_locate (edge);
  ssg_driver_point (board, before, "click --repeat 6 --delay 20 4");
  ssg_spin_until (ssg_driver_get_viewport ().scale > 2 * fitted);
  ck_assert_double_lt (ssg_point_distance (before, ssg_driver_locate (edge)), 4);

  before = ssg_driver_locate (edge);
  ssg_driver_point (board, before,
                    "mousedown 1 sleep 0.1 mousemove_relative 60 40 sleep 0.1 mouseup 1");
  after = ssg_driver_locate (edge);
  ck_assert (fabs (after.x - before.x - 60) < 2 && fabs (after.y - before.y - 40) < 2);
  ck_assert_uint_eq (ssg_driver_get_cursor (), 0);

  ssg_driver_click_edge (edge);
  ck_assert_int_eq (ssg_driver_get_game ()->scene->position->owners[edge], SSG_SIDE_SHORT);
  ssg_driver_press ("ctrl+0");
  ck_assert (ssg_driver_get_viewport ().scale == fitted);
}
END_TEST

START_TEST (every_dialog_opens_and_the_window_gets_narrow)
{
  static const char *const ways[][2] = { { "F1", "The Goal" },
                                         { "ctrl+question", "Claim or Cut It" },
                                         { "ctrl+n", "First Move" } };
  GtkWidget *window = GTK_WIDGET (ssg_driver_get_window ());
  int narrowest = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      ssg_driver_press (ways[i][0]);
      ssg_driver_expect (ways[i][1]);
      ssg_driver_press ("Escape");
      ssg_spin_until (ssg_driver_get_dialog () == NULL);
    }
  gtk_widget_activate_action (window, "app.about", NULL);
  ssg_driver_expect ("The Shannon developers");
  gtk_window_destroy (ssg_driver_get_dialog ());

  gtk_window_set_default_size (GTK_WINDOW (window), 360, 600);
  ssg_spin_until (ssg_driver_find_text ("Moves") == NULL);
  ssg_spin_until (!gtk_widget_get_visible (
      GTK_WIDGET (gtk_widget_get_template_child (window, SSG_TYPE_WINDOW, "redo_button"))));
  gtk_widget_measure (adw_application_window_get_content (ADW_APPLICATION_WINDOW (window)),
                      GTK_ORIENTATION_HORIZONTAL, -1, &narrowest, NULL, NULL, NULL);
  ck_assert_int_le (narrowest, 360);
}
END_TEST

START_TEST (a_weighted_game_costs_what_the_hint_says)
{
  ssg_driver_load ("rules weighted-full\nplayer cut master\nvertex s 0 1\nvertex a 1 0\nvertex b 1 "
                   "2\nvertex t 2 1\n"
                   "edge s a 2.5\nedge s b 1\nedge a b 0\nedge a t 4\nedge b t 3\n");
  ssg_driver_expect ("The cheapest route still open costs 4");
  while (!is_over ())
    {
      guint before = ssg_driver_get_cursor ();
      SsgEdge edge = take_hint ();

      ssg_driver_expect ("Best play costs 6.5,");
      ssg_driver_click_edge (edge);
      await_turn (before);
    }
  ssg_driver_expect ("at a cost of 6.5");
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, ssg_driver_set_up, ssg_driver_tear_down);
  tcase_add_test (tests, a_whole_game_is_played_saved_and_reopened);
  tcase_add_test (tests, two_people_play_by_keyboard);
  tcase_add_test (tests, the_end_offers_more_and_loses_nothing);
  tcase_add_test (tests, computers_pause_and_step);
  tcase_add_test (tests, a_weighted_game_costs_what_the_hint_says);
  tcase_add_test (tests, a_large_board_zooms_and_pans);
  tcase_add_test (tests, every_dialog_opens_and_the_window_gets_narrow);
}
