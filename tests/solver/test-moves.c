/* The cost of every move, and the best line, against exhaustive minimax. */
#include "solver/explain/line.h"
#include "solver/move-costs.h"
#include "support/brute.h"
#include "support/check-main.h"
#include "support/samples.h"

static SsgPosition *
draw_position (GRand *random, guint index, SsgRules rules)
{
  if (index % 2 == 0)
    return ssg_sample_close_position (random, 8, rules);
  return ssg_sample_random_position (random, 8, rules);
}

static SsgHint
find_hint (const SsgPosition *position, const SsgVerdict *verdict, SsgSearch *search,
           const SsgLimits *limits)
{
  SsgHint hint;

  ssg_search_set_limits (search, limits);
  ssg_hint_search (&hint, position, verdict, search, NULL, NULL, NULL);
  return hint;
}

/* Returns how many are not settled. */
static guint
check_costs (const GArray *costs, const SsgHint *hint, SsgBrute *brute, const SsgPosition *position)
{
  g_autoptr (GArray) moves = ssg_position_list_moves (position);
  SsgWeight best = ssg_brute_value (brute, position, position->to_move);
  gboolean is_weighted = ssg_rules_are_weighted (position->board->rules);
  guint n_open = 0;

  ssg_require (costs->len == moves->len
                   && (!is_weighted || (hint->lower <= best && best <= hint->upper)),
               "%s", ssg_sample_describe (position));
  for (guint i = 0; i < costs->len; i++)
    {
      const SsgMoveCost *move = &g_array_index (costs, SsgMoveCost, i);
      SsgWeight value = ssg_brute_value_after (brute, position, move->edge);
      SsgWeight cost = is_weighted ? value : SSG_WEIGHT_INFINITE;

      ssg_require (
          move->edge == ssg_edges_get (moves, i)
              && move->wins
                     == ((value == SSG_WEIGHT_INFINITE) == (position->to_move == SSG_SIDE_CUT))
              && move->lower <= cost && cost <= move->upper
              && (move->upper == SSG_WEIGHT_INFINITE) == (cost == SSG_WEIGHT_INFINITE)
              && move->lower <= move->estimate && move->estimate <= move->upper
              && (!is_weighted || !ssg_move_cost_is_best (move, hint) || value == best),
          "edge %u of %s", move->edge + 1, ssg_sample_describe (position));
      ssg_require (!is_weighted || best == SSG_WEIGHT_INFINITE
                       || (move->edge == hint->edge
                               ? move->estimate == hint->estimate
                               : move->estimate == hint->estimate
                                     || (move->estimate > hint->estimate)
                                            == (position->to_move == SSG_SIDE_SHORT)),
                   "edge %u looks better than the hint in %s", move->edge + 1,
                   ssg_sample_describe (position));
      n_open += move->lower < move->upper;
    }
  return n_open;
}

START_TEST (the_bounds_of_every_move_hold_until_they_meet)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  g_autoptr (SsgSearch) search = ssg_search_new ();
  guint n_open = 0;

  for (guint i = 0; i < 200; i++)
    {
      g_autoptr (SsgPosition) position = draw_position (random, i, _i);
      g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
      g_autoptr (SsgBrute) brute = ssg_brute_new (position);
      SsgLimits limits = { .nodes = 1 };
      SsgHint hint = find_hint (position, verdict, search, &limits);
      g_autoptr (GArray) costs = ssg_move_costs_new (position, verdict, &hint);

      for (; !ssg_move_costs_improve (costs, &hint, position, search, &limits, NULL);
           limits.nodes *= 5)
        n_open += check_costs (costs, &hint, brute, position);
      ssg_require (check_costs (costs, &hint, brute, position) == 0 && hint.lower == hint.upper,
                   "%s", ssg_sample_describe (position));
    }
  ck_assert (n_open > 500 || _i == SSG_RULES_CLASSIC);
}
END_TEST

START_TEST (every_move_of_the_line_is_a_best_one)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  g_autoptr (SsgSearch) search = ssg_search_new ();
  const SsgLimits limits = { .nodes = 1000000 };

  for (guint i = 0; i < 200; i++)
    {
      g_autoptr (SsgPosition) position = draw_position (random, i, _i);
      g_autofree char *text = ssg_sample_describe (position);
      g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
      g_autoptr (SsgBrute) brute = ssg_brute_new (position);
      SsgWeight value = ssg_brute_value (brute, position, position->to_move);
      SsgHint hint = find_hint (position, verdict, search, &limits);
      g_autoptr (GArray) line = ssg_find_line (position, &hint, search, &limits, NULL, NULL);

      ssg_require (ssg_edges_get (line, 0) == hint.edge, "%s", text);
      for (guint k = 0; k < line->len; k++)
        ssg_require (ssg_brute_value_after (brute, position, ssg_edges_get (line, k)) == value
                         && ssg_position_play (position, ssg_edges_get (line, k), NULL),
                     "move %u of %s", k + 1, text);
      ssg_require (ssg_position_is_over (position) && position->cost == hint.lower, "%s", text);
    }
}
END_TEST

START_TEST (a_line_on_a_large_board_has_twenty_moves)
{
  g_autoptr (SsgPosition) position = ssg_sample_family (SSG_FAMILY_BRIDG_IT, 1200, 1);
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
  g_autoptr (SsgSearch) search = ssg_search_new ();
  SsgHint hint = find_hint (position, verdict, search, &(SsgLimits){ 0 });
  g_autoptr (GArray) line = ssg_find_line (position, &hint, search, &(SsgLimits){ 0 }, NULL, NULL);

  ck_assert_uint_eq (line->len, 20);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, the_bounds_of_every_move_hold_until_they_meet, 0, SSG_N_RULES);
  tcase_add_loop_test (tests, every_move_of_the_line_is_a_best_one, 0, SSG_N_RULES);
  tcase_add_test (tests, a_line_on_a_large_board_has_twenty_moves);
}
