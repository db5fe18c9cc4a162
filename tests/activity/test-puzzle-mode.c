/* Puzzles as they are played out, and what the record makes of them. */
#include "document/fixture.h"
#include "puzzles/fingerprint.h"
#include "support/brute.h"

/* Short must take b–t, and then answer in the pairs. Edge 6 leads nowhere. */
#define TWO_PAIRS "edge s a\nedge s a\nedge a b\nedge a b\nedge b t\nedge s x\nplayer cut master\n"

#define SHOWN (&document->activity->shown)

static void
set_up (void)
{
  ssg_fixture_set_up ();
  ssg_fixture_launch (NULL);
}

static const SsgStanding *
settle (void)
{
  SsgJournal *journal = ssg_journal_get (document->settings);

  ssg_spin_until (!ssg_activity_is_busy (document->activity) && !ssg_game_get_thinking (game)
                  && !ssg_journal_is_working (journal));
  return ssg_journal_get_standing (journal);
}

static void
open_exercise (SsgExercise exercise)
{
  ssg_fixture_open (ssg_game_source_new_exercise (exercise));
  settle ();
}

static void
open_as_daily (const char *text)
{
  SsgSnapshot *snapshot = ssg_snapshot_new (ssg_sample_record (text));

  snapshot->exercise = (SsgExercise){ SSG_EXERCISE_DAILY, 0, ssg_get_today () };
  ssg_fixture_open (ssg_game_source_new_snapshot (snapshot, NULL));
  settle ();
}

static void
restart (void)
{
  ssg_controller_close (controller, TRUE);
  ssg_fixture_launch (NULL);
  settle ();
}

static void
click (SsgEdge edge)
{
  ck_assert (ssg_activity_click (document->activity, edge));
  settle ();
}

static void
command (SsgCommand which)
{
  ssg_activity_do (document->activity, which);
  settle ();
}

static gboolean
is_solved (void)
{
  return SHOWN->status != NULL && g_str_has_prefix (SHOWN->status, "Solved!");
}

/* The last of the best moves, which need not be the quickest. */
static SsgEdge
find_right_move (void)
{
  const SsgPosition *position = game->scene->position;
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
  g_autoptr (SsgBrute) brute = NULL;
  SsgEdge edge = position->board->n_edges - 1;

  if (!ssg_rules_are_weighted (position->board->rules))
    return ssg_edges_get (verdict->winning_moves, verdict->winning_moves->len - 1);

  brute = ssg_brute_new (position);
  while (!ssg_position_is_legal (position, edge)
         || ssg_brute_value_after (brute, position, edge)
                != ssg_brute_value (brute, position, position->to_move))
    edge--;
  return edge;
}

/* Returns the number of the person's moves. */
static guint
play_out (void)
{
  guint n_moves = 0;

  for (; !is_solved (); n_moves++)
    {
      ck_assert (SHOWN->diagram == NULL && SHOWN->mode == SSG_MODE_PUZZLE);
      click (find_right_move ());
    }
  return n_moves;
}

START_TEST (any_right_moves_solve_a_puzzle_and_soon)
{
  static const SsgExercise kinds[] = { { SSG_EXERCISE_RATED, .series = 800 },
                                       { SSG_EXERCISE_RATED, .series = 1800 },
                                       { SSG_EXERCISE_WEIGHTED, .series = 700 } };

  for (guint seed = 0; seed < 4; seed++)
    {
      guint n_moves;

      open_exercise ((SsgExercise){ kinds[_i].kind, kinds[_i].series, seed });
      ck_assert (g_str_has_suffix (SHOWN->heading, "Puzzle") && SHOWN->detail == NULL);
      n_moves = play_out ();
      ck_assert (n_moves >= 2 && n_moves <= 6);
      ck_assert (SHOWN->diagram != NULL && SHOWN->detail != NULL && SHOWN->rating_change > 0);
      ck_assert (settle ()->n_entries == seed + 1 && settle ()->n_solved == seed + 1);
    }
}
END_TEST

/* The lettered pairs are checked by exhaustive search, on a board that has no other free edge. */
START_TEST (a_puzzle_with_houses_ends_in_pairs_that_win)
{
  g_autoptr (SsgPosition) shown = NULL;
  g_autoptr (SsgBrute) brute = NULL;
  const SsgDiagram *idea;
  SsgSide side;

  open_exercise ((SsgExercise){ SSG_EXERCISE_HOUSES, 900 + 100 * _i, _i });
  ck_assert_str_eq (SHOWN->heading, "Puzzle with Houses");
  ssg_assert_contains (SHOWN->text, "house");
  ck_assert_uint_le (play_out (), 6);
  ck_assert_int_gt (SHOWN->rating_change, 0);

  idea = SHOWN->diagram;
  side = game->record->board->first;
  shown = ssg_record_get_position (game->record, idea->moves->len);
  ck_assert (idea->is_safe || idea->pairs->len > 0 || shown->winner == side);
  for (SsgEdge e = 0; e < shown->board->n_edges; e++)
    if (shown->owners[e] == SSG_SIDE_NONE)
      shown->owners[e] = ssg_side_other (side);
  for (guint i = 0; i < idea->pairs->len; i++)
    shown->owners[ssg_edges_get (idea->pairs, i)] = SSG_SIDE_NONE;
  brute = ssg_brute_new (shown);
  ck_assert (idea->is_safe || ssg_brute_winner (brute, shown, ssg_side_other (side)) == side);
}
END_TEST

START_TEST (a_failed_puzzle_with_houses_is_restored_and_retried)
{
  SsgExercise next;
  guint64 fingerprint;
  SsgEdge wrong = 0;

  open_exercise ((SsgExercise){ SSG_EXERCISE_HOUSES, 800, 1 });
  fingerprint = ssg_puzzle_fingerprint (game->record->board);
  while (wrong == find_right_move () || !ssg_position_is_legal (game->scene->position, wrong))
    wrong++;
  click (wrong);
  restart ();
  next = ssg_activity_go_on (document->activity);
  ck_assert (next.kind == SSG_EXERCISE_HOUSES && (int) next.series == settle ()->rating);

  open_exercise (ssg_activity_choose_puzzle (document->activity, SSG_EXERCISE_FAILED, 0));
  ck_assert_uint_eq (game->record->board->n_terminals, 4);
  ck_assert_uint_eq (ssg_puzzle_fingerprint (game->record->board), fingerprint);
  play_out ();
  next = ssg_activity_choose_puzzle (document->activity, SSG_EXERCISE_FAILED, 0);
  ck_assert_int_eq (next.kind, SSG_EXERCISE_NONE);
}
END_TEST

START_TEST (a_large_board_does_not_drag)
{
  g_autoptr (GString) text = g_string_new ("player cut master\nedge v20 t\nterminals v0 t\n");

  for (guint i = 0; i < 40; i++)
    g_string_append_printf (text, "edge v%u v%u\n", i / 2, i / 2 + 1);
  open_as_daily (text->str);
  ck_assert_uint_eq (play_out (), 6);
}
END_TEST

/* Short has a double threat after two moves, but one at the best cost only later. */
START_TEST (a_weighted_puzzle_goes_on_until_the_best_cost_is_plain)
{
  open_as_daily ("rules weighted\nedge s a 1\nedge s a 1\nedge a b 1\nedge a b 1\nedge b c 1\n"
                 "edge b c 1\nedge c t 1\nedge s t 9\nedge s t 9\nedge s t 9\n"
                 "player cut master");
  ck_assert_uint_ge (play_out (), 3);
  ssg_assert_contains (SHOWN->detail, "for 4 at most");
  restart ();
  ck_assert (is_solved () && game->is_paused);
}
END_TEST

START_TEST (a_later_mistake_fails_the_first_try_once)
{
  int rating;

  open_as_daily (TWO_PAIRS);
  click (4);
  ck_assert (!is_solved () && settle ()->n_entries == 0);
  for (guint i = 0; i < 2; i++)
    {
      click (5);
      ck_assert (SHOWN->mode == SSG_MODE_REFUTATION && SHOWN->rating_change < 0);
      command (SSG_COMMAND_GO_BACK);
      ck_assert_uint_eq (game->record->cursor, 2);
    }
  rating = SHOWN->rating;
  ck_assert_uint_eq (play_out (), 1);
  ck_assert (SHOWN->diagram->is_safe && SHOWN->diagram->groups[1] == 0);
  ck_assert (SHOWN->rating == rating && settle ()->n_rated == 1 && settle ()->n_solved == 0);
}
END_TEST

START_TEST (a_puzzle_is_restored_in_mid_line_and_at_its_end)
{
  g_autofree char *idea = NULL;

  open_exercise ((SsgExercise){ SSG_EXERCISE_THEMED, SSG_THEME_PAIRS, 1 });
  click (find_right_move ());
  restart ();
  ck_assert (game->record->cursor == 2 && g_str_equal (SHOWN->heading, "Pairs"));
  ssg_assert_contains (SHOWN->text, "Right so far");
  play_out ();
  idea = g_strdup (SHOWN->status);
  ck_assert_str_eq (idea, "Solved! The idea: pairs that win");

  restart ();
  ck_assert_str_eq (SHOWN->status, idea);
  ck_assert (settle ()->n_entries == 1 && settle ()->themes[SSG_THEME_PAIRS].n_solved == 1);
  ck_assert_int_eq (ssg_activity_go_on (document->activity).series, SSG_THEME_PAIRS);
}
END_TEST

enum
{
  NOT_SHOWN,
  SHOWN_AT_ONCE,
  SHOWN_BY_BEST_LINE,
  N_WAYS
};

/* Short must take a–t. After s–a, Cut wins only there; after the dead end s–x, in s–a too. */
START_TEST (a_refutation_that_plays_the_answer_is_help)
{
  open_as_daily ("edge s x\nedge a t\nedge s a\nedge s a\nplayer cut master");
  click (_i == SHOWN_AT_ONCE ? 2 : 0);
  if (_i == SHOWN_BY_BEST_LINE)
    command (SSG_COMMAND_BEST_LINE);
  ck_assert_int_eq (game->scene->position->owners[1] != SSG_SIDE_NONE, _i != NOT_SHOWN);
  command (SSG_COMMAND_GO_BACK);
  play_out ();
  ssg_assert_contains (SHOWN->text, _i == NOT_SHOWN ? "Streak: 1 day" : "With help");
  ck_assert_uint_eq (ssg_standing_get_streak (settle (), ssg_get_today ()), _i == NOT_SHOWN);
}
END_TEST

START_TEST (a_puzzle_that_the_record_has_is_not_served_again)
{
  guint64 first;

  open_exercise ((SsgExercise){ SSG_EXERCISE_RATED, 800, 1 });
  first = ssg_puzzle_fingerprint (game->record->board);
  open_exercise ((SsgExercise){ SSG_EXERCISE_RATED, 800, 1 });
  ck_assert_uint_eq (ssg_puzzle_fingerprint (game->record->board), first);
  play_out ();
  open_exercise ((SsgExercise){ SSG_EXERCISE_RATED, 800, 1 });
  ck_assert_uint_ne (ssg_puzzle_fingerprint (game->record->board), first);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, ssg_fixture_tear_down);
  tcase_add_loop_test (tests, any_right_moves_solve_a_puzzle_and_soon, 0, 3);
  tcase_add_loop_test (tests, a_puzzle_with_houses_ends_in_pairs_that_win, 0, 8);
  tcase_add_test (tests, a_failed_puzzle_with_houses_is_restored_and_retried);
  tcase_add_test (tests, a_large_board_does_not_drag);
  tcase_add_test (tests, a_weighted_puzzle_goes_on_until_the_best_cost_is_plain);
  tcase_add_test (tests, a_later_mistake_fails_the_first_try_once);
  tcase_add_test (tests, a_puzzle_is_restored_in_mid_line_and_at_its_end);
  tcase_add_loop_test (tests, a_refutation_that_plays_the_answer_is_help, 0, N_WAYS);
  tcase_add_test (tests, a_puzzle_that_the_record_has_is_not_served_again);
}
