/* Who has won, what that is worth, and who plays next. */
#include "document/fixture.h"

#define NAMES "#:name short Blue\n#:name cut \"<b>Orange & Co\"\n"

/* Short takes s–a or a–t, Cut the cheapest of the other kind, and best play costs 1 + 4. */
#define PRICES                                                                                     \
  "rules weighted\nedge s a 1\nedge s a 6\nedge s a 8\nedge a t 2\nedge a t 4\nedge a t 7\n"

static const SsgPresentation *shown;
static GString *moments; /* all but those of plain moves */

static void
note_moment (void)
{
  static const char letters[] = {
    [SSG_MOMENT_LOST] = 'L', [SSG_MOMENT_WON] = 'W', [SSG_MOMENT_FEAT] = 'F'
  };

  if (letters[shown->moment] != '\0')
    g_string_append_c (moments, letters[shown->moment]);
}

static void
launch (void)
{
  ssg_fixture_launch (NULL);
  shown = &document->activity->shown;
  g_signal_connect (document->activity, "changed", G_CALLBACK (note_moment), NULL);
}

static void
set_up (void)
{
  ssg_fixture_set_up ();
  moments = g_string_new (NULL);
  launch ();
}

static void
tear_down (void)
{
  ssg_fixture_tear_down ();
  g_string_free (moments, TRUE);
}

static void
settle (void)
{
  SsgParts *parts = document->activity->parts;

  ssg_spin_until (!ssg_activity_is_busy (document->activity) && !ssg_game_get_thinking (game)
                  && !ssg_evaluator_is_working (parts->evaluator, SSG_REQUEST_AIM)
                  && !ssg_journal_is_working (parts->scorer.journal));
}

static void
open_game (const char *text)
{
  ssg_fixture_open (
      ssg_game_source_new_snapshot (ssg_snapshot_new (ssg_sample_record (text)), NULL));
}

/* @edges has the number of each as a digit. */
static void
play (const char *edges)
{
  for (; *edges != '\0'; edges++)
    {
      ck_assert (ssg_activity_click (document->activity, *edges - '1'));
      settle ();
    }
}

static void
rematch (SsgCommand command)
{
  ssg_fixture_open (
      ssg_game_source_new_snapshot (ssg_document_make_rematch (document, command), NULL));
  settle ();
}

static void
restart (void)
{
  ssg_controller_close (controller, TRUE);
  launch ();
  settle ();
}

START_TEST (two_people_take_turns_to_start_and_keep_their_score)
{
  open_game ("edge s t\n" NAMES);
  ck_assert_str_eq (shown->players[SSG_SIDE_CUT], "<b>Orange & Co");
  ck_assert_str_eq (shown->score, "0 – 0");
  ssg_assert_contains (shown->status, "Blue’s turn");
  play ("1");
  ssg_assert_contains (shown->status, "Blue wins");
  ck_assert (shown->turn == SSG_SIDE_NONE && shown->buttons[SSG_COMMAND_PLAY_AGAIN] != NULL);

  /* A game counts once, whatever is tried after its end. */
  ssg_game_undo (game);
  restart ();
  play ("1");
  ck_assert_str_eq (shown->score, "1 – 0");

  rematch (SSG_COMMAND_PLAY_AGAIN);
  ck_assert_int_eq (shown->turn, SSG_SIDE_CUT);
  play ("1");
  ssg_assert_contains (shown->status, "<b>Orange & Co wins");
  rematch (SSG_COMMAND_PLAY_AGAIN);
  play ("1");
  restart ();
  ck_assert_str_eq (shown->score, "2 – 1");

  rematch (SSG_COMMAND_SWAP_SIDES);
  ck_assert_str_eq (shown->score, "1 – 2");
  ssg_assert_contains (shown->status, "<b>Orange & Co’s turn: claim");
  open_game ("edge s t");
  ck_assert_str_eq (shown->score, "0 – 0");
  ck_assert_str_eq (shown->players[SSG_SIDE_SHORT], "Short");
  ssg_game_set_seat (game, SSG_SIDE_CUT, ssg_seat_for_level (SSG_LEVEL_MASTER));
  ck_assert (shown->score == NULL && shown->players[SSG_SIDE_SHORT] == NULL);
}
END_TEST

START_TEST (two_people_play_a_weighted_game_against_best_play)
{
  static const char *const games[][3] = { { "145", "A draw. Blue joined", "0 – 0" },
                                          { "164", "Blue wins. ", "0 – 1" },
                                          { "146", "Co wins. Blue joined", "1 – 0" } };

  open_game (PRICES NAMES);
  play (games[_i][0]);
  ssg_assert_contains (shown->status, games[_i][1]);
  rematch (SSG_COMMAND_PLAY_AGAIN);
  ck_assert_str_eq (shown->score, games[_i][2]);
  ssg_assert_contains (shown->status, "Co’s turn: join s and t at a cost of 5 or less");
}
END_TEST

START_TEST (a_lone_cut_is_measured_against_best_play)
{
  open_game (PRICES "player cut level-7");
  settle ();
  ssg_assert_contains (shown->status, "You are Short: join s and t at a cost of 5 or less");
  rematch (SSG_COMMAND_SWAP_SIDES);
  ck_assert_int_eq (game->record->board->first, SSG_SIDE_SHORT);

  open_game (PRICES "player short master");
  settle ();
  ssg_assert_contains (shown->status, "You are Cut: make the route from s to t cost 5 or more");
  play (_i == 0 ? "4" : "6");
  ck_assert_str_eq (shown->status, _i == 0 ? "You win! Short joined s and t at a cost of 5"
                                           : "You lose. Short joined s and t at a cost of 3");
  ck_assert_str_eq (moments->str, _i == 0 ? "W" : "L");
  ck_assert_ptr_nonnull (shown->buttons[_i == 0 ? SSG_COMMAND_SWAP_SIDES : SSG_COMMAND_PLAY_AGAIN]);
  ck_assert_int_eq (ssg_past_game_is_won (ssg_standing_find_game (
                        ssg_journal_get_standing (ssg_journal_get (document->settings)),
                        ssg_activity_get_result_id (document->activity))),
                    _i == 0);
}
END_TEST

START_TEST (a_weighted_result_waits_for_the_par)
{
  g_autoptr (SsgRecord) record =
      ssg_sample_record ("rules weighted\nedge s t 3\nedge s t 5\nplayer cut master");
  g_autoptr (SsgDrawing) drawing = ssg_drawing_new (record->board, NULL, NULL);

  ssg_activity_load (document->activity, record, drawing, SSG_NO_EXERCISE, FALSE);
  ck_assert (ssg_activity_click (document->activity, 1));
  ck_assert_str_eq (shown->status, "You joined s and t at a cost of 5");
  ck_assert (shown->moment == SSG_MOMENT_MOVE && shown->buttons[SSG_COMMAND_PLAY_AGAIN] == NULL);
  settle ();
  ck_assert_str_eq (moments->str, "L");
  ssg_assert_contains (shown->speech, "You lose.");
}
END_TEST

/* The person takes the edge s–t, or the only way to it, beside a board that is large enough. */
static void
win_large_game (SsgSide side, SsgLevel level)
{
  g_autoptr (GString) text = g_string_new ("edge s a\n");

  g_string_append (text, side == SSG_SIDE_SHORT ? "edge a t\nsetup short 2\n" : "first cut\n");
  for (guint i = 0; i < SSG_LEAST_TO_BEAT; i++)
    g_string_append_printf (text, "edge %c v%u\nedge v%u %c\n", side == SSG_SIDE_SHORT ? 's' : 'a',
                            i, i, 't');
  g_string_append_printf (text, "player %s %s\n", ssg_side_keywords[ssg_side_other (side)],
                          ssg_level_get_keyword (level));
  open_game (text->str);
  play ("1");
}

START_TEST (only_the_first_win_over_a_level_as_each_side_is_a_feat)
{
  win_large_game (SSG_SIDE_SHORT, SSG_LEVEL_BEGINNER);
  ssg_assert_contains (shown->status, "first route past level 1");

  /* The earlier win is then in a journal that is yet to be read. */
  restart ();
  win_large_game (SSG_SIDE_SHORT, SSG_LEVEL_BEGINNER);
  ck_assert (shown->detail == NULL && shown->tone == SSG_TONE_RIGHT);
  win_large_game (SSG_SIDE_CUT, SSG_LEVEL_BEGINNER);
  ssg_assert_contains (shown->status, "first wall against level 1");
  win_large_game (SSG_SIDE_CUT, SSG_LEVEL_MASTER);
  ssg_assert_contains (shown->speech, "left Master no way through");
  ssg_game_undo (game);
  play ("1");
  open_game ("edge s t\nplayer cut level-3");
  play ("1");
  ck_assert_str_eq (moments->str, "FWFFWW");
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, tear_down);
  tcase_add_test (tests, two_people_take_turns_to_start_and_keep_their_score);
  tcase_add_loop_test (tests, two_people_play_a_weighted_game_against_best_play, 0, 3);
  tcase_add_loop_test (tests, a_lone_cut_is_measured_against_best_play, 0, 2);
  tcase_add_test (tests, a_weighted_result_waits_for_the_par);
  tcase_add_test (tests, only_the_first_win_over_a_level_as_each_side_is_a_feat);
}
