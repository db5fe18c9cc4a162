#include "activity/activity.h"
#include "activity/commentary.h"
#include "activity/mode.h"
#include "activity/settings.h"
#include "document/setup.h"
#include "support/check-main.h"
#include "support/hold.h"
#include "support/samples.h"

static SsgActivity *activity;
static SsgGame *game;
static SsgAnalyst *analyst;
static guint n_played, n_jumps, n_notified;

static void
count_change (SsgGame *emitter, SsgNews news)
{
  if (news & SSG_NEWS_POSITION)
    ++*(news & SSG_NEWS_MOVE ? &n_played : &n_jumps);
}

static void
count_notification (void)
{
  n_notified++;
}

static void
load (const SsgRecord *record)
{
  g_autoptr (SsgDrawing) drawing = ssg_drawing_new (record->board, NULL, NULL);
  g_autoptr (GSettings) settings = ssg_settings_new ();

  if (game != NULL)
    {
      ssg_game_load (game, record, drawing);
      return;
    }
  activity = ssg_activity_new (settings, record, drawing);
  game = activity->game;
  analyst = &activity->parts->analyst;
  ssg_game_set_pace (game, 0);
  g_signal_connect (game, "changed", G_CALLBACK (count_change), NULL);
}

static void
start (SsgSeat short_seat, SsgSeat cut_seat)
{
  g_autoptr (SsgRecord) record = ssg_setup_make_record (
      &(SsgSetup){ .recipe = { SSG_KIND_BRIDG_IT, 4, .class = SSG_ANY_CLASS },
                   .seats = { short_seat, cut_seat } },
      NULL, NULL);

  load (record);
}

/* Lets every held solve finish, and gives a stray answer the time to do its harm. */
static void
release (void)
{
  ssg_release_solver ();
  ssg_spin_until (
      ssg_count_running_solves () == 0
      && (game == NULL || (!ssg_game_get_thinking (game) && !ssg_analyst_is_working (analyst))));
  ssg_spin (100);
}

static void
tear_down (void)
{
  SsgGame *weak = game;

  if (game == NULL)
    return;
  g_object_add_weak_pointer (G_OBJECT (game), (gpointer *) &weak);
  g_clear_object (&activity);
  game = NULL;
  ck_assert_ptr_null (weak);
}

static void
assert_line (guint cursor, guint length)
{
  ck_assert_uint_eq (game->record->cursor, cursor);
  ck_assert_uint_eq (game->record->moves->len, length);
}

static void
assert_status (const char *part)
{
  g_autofree char *status = ssg_commentary_status (game);

  ssg_assert_contains (status, part);
}

START_TEST (two_people_play_undo_and_redo)
{
  start (SSG_SEAT_PERSON, SSG_SEAT_PERSON);
  g_signal_connect (game, "changed", count_notification, NULL);
  ck_assert (ssg_game_play (game, 0));
  assert_status ("Cut’s turn");
  ck_assert (!ssg_game_play (game, 0));
  ck_assert (ssg_game_play (game, 1));
  ck_assert (n_played == 2 && n_jumps == 0 && n_notified == 2);

  ssg_game_undo (game);
  assert_line (1, 2);
  ssg_game_redo (game);
  ssg_game_redo (game);
  assert_line (2, 2);
  ssg_game_go_to (game, 0);
  ssg_game_undo (game);
  ck_assert (ssg_game_play (game, 1));
  assert_line (1, 1);
  ck_assert (n_played == 3 && n_jumps == 3 && n_notified == 6);
}
END_TEST

START_TEST (undo_returns_to_the_persons_turn)
{
  start (ssg_seat_for_level (SSG_LEVEL_MASTER), SSG_SEAT_PERSON);
  ck_assert (!ssg_game_play (game, 0));
  release ();
  assert_status ("You are Cut");
  ck_assert (!ssg_game_can_undo (game));

  ssg_activity_do (activity, SSG_COMMAND_HINT);
  release ();
  ck_assert (ssg_game_play (game, activity->shown.hint->edge));
  ck_assert_ptr_null (activity->shown.hint);
  release ();
  ssg_game_undo (game);
  assert_line (1, 3);
  ssg_game_redo (game);
  assert_line (3, 3);

  /* Looking at the computer's turn does not make it overwrite the game. */
  ssg_game_go_to (game, 0);
  release ();
  assert_line (0, 3);
  assert_status ("Paused");
}
END_TEST

START_TEST (computers_can_be_paused_and_stepped)
{
  start (ssg_seat_for_level (SSG_LEVEL_MASTER), ssg_seat_for_level (SSG_LEVEL_AMATEUR));
  ssg_game_set_paused (game, TRUE);
  for (guint n = 0; n < 3; n++)
    {
      release ();
      assert_line (n, n);
      ssg_game_step (game);
    }
  ssg_game_set_paused (game, FALSE);
  release ();
  assert_status ("Short wins");
}
END_TEST

START_TEST (after_undo_and_another_move_there_is_one_reply)
{
  start (SSG_SEAT_PERSON, ssg_seat_for_level (SSG_LEVEL_MASTER));
  ssg_hold_solver ();
  ssg_game_play (game, 0);
  ssg_spin_until (ssg_count_held_solves () == 1);
  ssg_game_undo (game);
  ck_assert (ssg_game_play (game, 8));
  release ();
  assert_line (2, 2);
  ck_assert_uint_eq (n_played, 3);
  ck_assert_uint_eq (ssg_edges_get (game->record->moves, 0), 8);
}
END_TEST

/* Each way of leaving a position, while a move or a hint is being worked out. */
START_TEST (late_answers_are_dropped)
{
  gboolean for_hint = _i % 2;

  start (SSG_SEAT_PERSON, for_hint ? SSG_SEAT_PERSON : ssg_seat_for_level (SSG_LEVEL_MASTER));
  ssg_hold_solver ();
  ssg_game_play (game, 0);
  if (for_hint)
    ssg_activity_do (activity, SSG_COMMAND_HINT);
  ssg_spin_until (ssg_count_held_solves () == 1);

  if (_i / 2 == 0)
    ssg_game_undo (game);
  else if (_i / 2 == 1)
    start (SSG_SEAT_PERSON, ssg_seat_for_level (SSG_LEVEL_MASTER));
  else
    tear_down ();
  release ();

  ck_assert_uint_eq (n_played, 1);
  ck_assert (game == NULL || (activity->shown.hint == NULL && game->record->cursor == 0));
}
END_TEST

START_TEST (a_person_can_take_over)
{
  ssg_hold_solver ();
  start (ssg_seat_for_level (SSG_LEVEL_MASTER), SSG_SEAT_PERSON);
  ssg_spin_until (ssg_count_held_solves () == 1);
  ssg_game_set_seat (game, SSG_SIDE_SHORT, SSG_SEAT_PERSON);
  release ();
  assert_line (0, 0);
  ssg_game_set_seat (game, SSG_SIDE_SHORT, ssg_seat_for_level (SSG_LEVEL_BEGINNER));
  release ();
  assert_line (1, 1);
}
END_TEST

START_TEST (the_master_stands_in_for_an_unknown_engine)
{
  g_autoptr (SsgRecord) record =
      ssg_sample_record ("vertex s 0 0\nvertex t 1 0\nedge s t\nplayer short engine mine");

  start (SSG_SEAT_PERSON, SSG_SEAT_PERSON);
  g_signal_connect (game, "notice", count_notification, NULL);
  load (record);
  release ();
  assert_line (1, 1);
  ck_assert_uint_eq (n_notified, 1);
  ck_assert_str_eq (game->record->seats[SSG_SIDE_SHORT].engine, "mine");
}
END_TEST

START_TEST (a_matchs_game_names_its_stand_in_only_when_it_plays_on)
{
  g_autoptr (SsgRecord) record =
      ssg_sample_record ("vertex s 0 0\nvertex t 1 0\nedge s t\nedge s t\nfirst cut\n"
                         "player short engine mine\nplayer cut master\nmove cut 1");

  start (SSG_SEAT_PERSON, SSG_SEAT_PERSON);
  g_signal_connect (game, "notice", count_notification, NULL);
  load (record);
  ck_assert_uint_eq (n_notified, 0);
  ssg_game_set_paused (game, FALSE);
  release ();
  assert_line (2, 2);
  ck_assert_uint_eq (n_notified, 1);
}
END_TEST

START_TEST (every_example_can_be_played_out)
{
  g_autoptr (GPtrArray) examples = ssg_setup_list_examples ();

  ck_assert_uint_ge (examples->len, 8);
  for (guint i = 0; i < examples->len; i++)
    {
      const SsgRecord *example = examples->pdata[i];
      g_autoptr (SsgRecord) record =
          ssg_setup_make_record (&(SsgSetup){ .template = example,
                                              .recipe.rules = example->board->rules,
                                              .first = example->board->first,
                                              .seats = { ssg_seat_for_level (SSG_LEVEL_SHANNON),
                                                         ssg_seat_for_level (SSG_LEVEL_AMATEUR) } },
                                 NULL, NULL);

      ck_assert (example->board->title != NULL && record->cursor == example->cursor);
      load (record);
      ssg_game_set_paused (game, FALSE);
      ssg_spin_until (ssg_position_is_over (game->scene->position));
    }
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, NULL, tear_down);
  tcase_add_test (tests, two_people_play_undo_and_redo);
  tcase_add_test (tests, undo_returns_to_the_persons_turn);
  tcase_add_test (tests, computers_can_be_paused_and_stepped);
  tcase_add_test (tests, after_undo_and_another_move_there_is_one_reply);
  tcase_add_loop_test (tests, late_answers_are_dropped, 0, 6);
  tcase_add_test (tests, a_person_can_take_over);
  tcase_add_test (tests, the_master_stands_in_for_an_unknown_engine);
  tcase_add_test (tests, a_matchs_game_names_its_stand_in_only_when_it_plays_on);
  tcase_add_test (tests, every_example_can_be_played_out);
}
