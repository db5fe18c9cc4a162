#include "arena/match.h"
#include "arena/score.h"
#include "support/check-main.h"
#include "support/samples.h"

static SsgPlayerSpec
find_player (const char *name)
{
  return ssg_player_spec_get (ssg_keyword_parse (ssg_player_spec_keywords, name, NULL));
}

/* The first player's share of the points. */
static double
play (const char *a, const char *b, SsgRules rules, guint32 n_edges, guint n_pairs)
{
  const SsgPlayerSpec players[] = { find_player (a), find_player (b) };
  g_autoptr (SsgMatchBoards) boards = ssg_match_boards_new_random (0, n_edges, rules, 9);
  g_auto (SsgMatchResult) result = ssg_match_play (&(SsgMatch){
      players, 2, boards, n_pairs, .limits = { .nodes = 600 }, .n_jobs = 2, .seed = 1 });
  SsgTally pairs = ssg_match_score (result.games, 0, 1).pairs;
  SsgCard card = ssg_match_grade (result.games, 0, SSG_SIDE_SHORT);

  ck_assert_uint_eq (ssg_tally_count (pairs), n_pairs);
  ck_assert_mem_eq (&pairs, &result.tally, sizeof pairs);
  ck_assert_uint_eq (pairs.wins, ssg_match_score (result.games, 1, 0).pairs.losses);
  ck_assert_uint_eq (card.winnable, n_pairs);
  ck_assert (card.missed == 0 || !g_str_equal (a, "master"));
  return ssg_tally_get_share (pairs).value;
}

START_TEST (the_master_beats_everyone_and_is_never_disconnected)
{
  const char *name = ssg_player_spec_keywords[_i];

  for (SsgRules rules = SSG_RULES_WEIGHTED; rules < SSG_N_RULES; rules++)
    {
      double share =
          play ("master", name, rules, rules == SSG_RULES_WEIGHTED ? 30 : 80, ssg_rounds (5, 8));

      ck_assert_msg (share > 0.5 || g_str_equal (name, "master"), "%s: %f", name, share);
    }
}
END_TEST

START_TEST (the_stronger_player_wins)
{
  static const char *const pairs[][2] = { { "amateur", "beginner" }, { "shannon", "amateur" },
                                          { "shannon", "greedy" },   { "greedy", "random" },
                                          { "critical", "greedy" },  { "monte-carlo", "random" } };

  ck_assert_double_gt (
      play (pairs[_i][0], pairs[_i][1], SSG_RULES_WEIGHTED_FULL, 45, ssg_rounds (40, 60)), 0.5);
}
END_TEST

START_TEST (every_player_takes_any_position)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  SsgPlayerSpec spec = ssg_player_spec_get (_i);
  g_autoptr (SsgPlayer) player = spec.create (&spec, 1);

  player->limits.nodes = 50;
  for (guint i = 0; i < ssg_rounds (450, 900); i++)
    {
      g_autoptr (SsgPosition) position = ssg_sample_random_position (random, 10, i % SSG_N_RULES);

      ssg_require (
          ssg_position_is_legal (position, ssg_player_choose (player, position, NULL, NULL)), "%s",
          ssg_sample_describe (position));
    }
}
END_TEST

START_TEST (the_cost_difference_is_paired)
{
  static const int costs[][2] = { { 10, 11 }, { 50, 53 }, { 7, 6 }, { 4, -1 } };
  g_autoptr (SsgRecord) record = ssg_sample_record ("rules weighted\nedge s t");
  g_autoptr (GArray) games = g_array_new (FALSE, FALSE, sizeof (SsgMatchGame));
  SsgScore score;

  for (guint i = 0; i < 8; i++)
    {
      int cost = costs[i / 2][i % 2];
      SsgMatchGame game = { .players = { i % 2, 1 - i % 2 }, .record = record };

      game.cost = cost >= 0 ? cost * SSG_WEIGHT_ONE : SSG_WEIGHT_INFINITE;
      g_array_append_val (games, game);
    }

  /* The differences are −1, −3 and 1, whose variance is 4. */
  score = ssg_match_score (games, 0, 1);
  ck_assert_uint_eq (score.pairs.wins, 3);
  ck_assert_uint_eq (score.n_costs, 3);
  ck_assert_double_eq_tol (score.cost_difference, -1, 1e-9);
  ck_assert_double_eq_tol (score.cost_error * score.cost_error, 4.0 / 3, 1e-9);
}
END_TEST

static gboolean
stop_after_twelve (gpointer data, const SsgMatchResult *so_far)
{
  return so_far->games->len < 12;
}

START_TEST (an_interrupted_round_robin_is_balanced)
{
  const SsgPlayerSpec players[] = { find_player ("random"), find_player ("greedy"),
                                    find_player ("blind") };
  g_autoptr (SsgMatchBoards) boards = ssg_match_boards_new_random (0, 0, SSG_RULES_CLASSIC, 1);
  g_auto (SsgMatchResult) result = ssg_match_play (
      &(SsgMatch){ players, 3, boards, 10000, .n_jobs = 1, .goes_on = stop_after_twelve });
  guint first = ssg_tally_count (ssg_match_score (result.games, 0, 1).pairs);
  guint last = ssg_tally_count (ssg_match_score (result.games, 1, 2).pairs);

  ck_assert_int_eq (result.end, SSG_MATCH_INTERRUPTED);
  ck_assert_uint_ge (last, 2);
  ck_assert_uint_le (first - last, 1);
  for (guint i = 0; i < result.games->len; i++)
    ck_assert_uint_eq (g_array_index (result.games, SsgMatchGame, i).number % 2, i % 2);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  int n_players = (int) g_strv_length ((char **) ssg_player_spec_keywords);

  tcase_add_loop_test (tests, the_master_beats_everyone_and_is_never_disconnected, 0, n_players);
  tcase_add_loop_test (tests, the_stronger_player_wins, 0, 6);
  tcase_add_loop_test (tests, every_player_takes_any_position, 0, n_players);
  tcase_add_test (tests, the_cost_difference_is_paired);
  tcase_add_test (tests, an_interrupted_round_robin_is_balanced);
}
