/* The kernel, tight graphs and the lookahead, against exhaustive minimax under both weighted rules.
 */
#include "boards/recipe.h"
#include "solver/classic/verdict.h"
#include "solver/weighted/lookahead.h"
#include "solver/weighted/search.h"
#include "support/brute.h"
#include "support/check-main.h"
#include "support/samples.h"

#include <math.h>

#define UNLIMITED ((SsgLimits){ .nodes = 1000000000 })

static SsgWeight
find_value (const SsgPosition *position)
{
  g_autoptr (SsgBrute) brute = ssg_brute_new (position);

  return ssg_brute_value (brute, position, position->to_move);
}

/* With no pruning at all. */
static SsgWeight
play_out (const SsgTightGraph *graph)
{
  SsgWeight best = graph->n_edges > 0 && graph->mover == SSG_SIDE_CUT ? 0 : graph->cost;

  for (guint e = 0; e < graph->n_edges; e++)
    {
      SsgTightGraph after;
      SsgWeight cost;

      ssg_tight_graph_play (graph, e, &after);
      cost = play_out (&after);
      best = graph->mover == SSG_SIDE_CUT ? MAX (best, cost) : MIN (best, cost);
    }
  return best;
}

static guint
count_moves (const SsgPosition *position)
{
  g_autoptr (GArray) moves = ssg_position_list_moves (position);

  return moves->len;
}

START_TEST (the_kernel_has_the_cost_of_the_whole)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);

  for (guint n_reduced = 0; n_reduced < ssg_rounds (50, 150);)
    {
      g_autoptr (SsgPosition) position = n_reduced % 2 == 0
                                             ? ssg_sample_close_position (random, 9, _i)
                                             : ssg_sample_random_position (random, 9, _i);
      g_autoptr (SsgPosition) kernel = ssg_position_new_kernel (position);

      if (count_moves (kernel) == count_moves (position))
        continue;
      n_reduced++;
      ssg_require (find_value (kernel) == find_value (position), "%s",
                   ssg_sample_describe (position));
    }
}
END_TEST

START_TEST (a_tight_graph_has_the_cost_of_its_position)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  guint n_with_twins = 0, n_open = 0, n_dearer = 0;

  for (guint i = 0; i < ssg_rounds (200, 400); i++)
    {
      g_autoptr (SsgPosition) position =
          ssg_sample_close_position (random, i % ssg_rounds (80, 20) == 0 ? 11 : 9, _i);
      g_autoptr (SsgPosition) kernel = ssg_position_new_kernel (position);
      guint n_spared;
      g_autoptr (SsgTightGraph) graph = ssg_tight_graph_new (position, &n_spared);
      SsgWeight value, cost;

      if (graph == NULL)
        continue;
      value = find_value (position);
      cost = play_out (graph);
      ssg_require (n_spared > 0 ? cost >= value && cost < SSG_WEIGHT_INFINITE : cost == value,
                   "%ld, not %ld:\n%s", cost, value, ssg_sample_describe (position));
      n_with_twins += n_spared == 0 && graph->n_edges < count_moves (kernel);
      n_open += n_spared == 0 && graph->n_edges >= 5;
      n_dearer += cost > value;
    }
  ck_assert_uint_gt (n_with_twins, ssg_rounds (25, 50));
  ck_assert_uint_gt (n_open, ssg_rounds (5, 10));
  ck_assert_uint_gt (n_dearer, ssg_rounds (2, 5));
}
END_TEST

/* Given the time, it follows every line to its end, on graphs where it leaves no move out. */
START_TEST (the_lookahead_finds_the_best_move_of_a_small_graph)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);

  for (guint n_checked = 0; n_checked < 40;)
    {
      g_autoptr (SsgPosition) position = ssg_sample_close_position (random, 9, SSG_RULES_WEIGHTED);
      g_autoptr (SsgBrute) brute = NULL;
      g_autoptr (GArray) moves = ssg_edges_new ();
      guint n_spared;
      g_autoptr (SsgTightGraph) graph = ssg_tight_graph_new (position, &n_spared);
      SsgBudget budget = ssg_budget_new (&UNLIMITED, NULL);
      SsgForecast forecast;

      if (graph == NULL || n_spared > 0 || graph->n_edges < 5)
        continue;
      n_checked++;
      brute = ssg_brute_new (position);
      forecast = ssg_lookahead_rank (moves, graph, &ssg_tuned_model, &budget);
      ck_assert_double_eq_tol (forecast.cost,
                               (double) ssg_brute_value (brute, position, position->to_move), 10);
      ck_assert_int_eq (ssg_brute_value_after (brute, position, ssg_edges_get (moves, 0)),
                        ssg_brute_value (brute, position, position->to_move));
    }
}
END_TEST

static SsgPosition *
make_planar (guint size, guint32 seed, SsgRules rules)
{
  g_autoptr (SsgBoard) board = ssg_recipe_make (
      &(SsgRecipe){ SSG_KIND_PLANAR, size, .class = SSG_CLASS_FIRST, .rules = rules, .seed = seed },
      NULL, NULL);

  return ssg_position_new (board);
}

static SsgBounds
search (const SsgPosition *position, SsgPruning pruning, SsgLimits limits)
{
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
  g_autoptr (SsgSearch) own = ssg_search_new ();

  ssg_search_set_pruning (own, pruning);
  ssg_search_set_limits (own, &limits);
  return ssg_search_run (own, position, verdict, NULL, NULL);
}

/* Beyond minimax, the general search is the reference. Both play on, so that twins pile up. */
START_TEST (fair_boards_cost_what_the_general_search_says)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  gint64 nodes[2] = { 0 };

  for (guint32 seed = 0; seed < ssg_rounds (2, 5); seed++)
    {
      g_autoptr (SsgPosition) position = make_planar (13, seed, _i);

      while (!ssg_position_is_over (position))
        {
          SsgBounds found = search (position, SSG_PRUNE_ALL, UNLIMITED);
          SsgBounds expected =
              search (position, SSG_PRUNE_ALL & ~(SSG_PRUNE_KERNEL | SSG_PRUNE_TIGHT), UNLIMITED);
          gboolean strays =
              position->to_move == SSG_SIDE_CUT && g_rand_int_range (random, 0, 4) == 0;

          ssg_require (found.lower == expected.lower && found.upper == expected.lower, "%s",
                       ssg_sample_describe (position));
          nodes[0] += found.nodes;
          nodes[1] += expected.nodes;
          ssg_position_play (position,
                             strays ? ssg_sample_random_move (random, position) : found.edge, NULL);
        }
    }
  ck_assert_int_lt (2 * nodes[0], nodes[1]);
}
END_TEST

START_TEST (the_estimate_is_near_long_before_the_proof)
{
  double errors = 0;

  for (guint32 seed = 0; seed < 8; seed++)
    {
      g_autoptr (SsgPosition) position = make_planar (16, seed, SSG_RULES_WEIGHTED);
      SsgBounds early = search (position, SSG_PRUNE_ALL, (SsgLimits){ .nodes = 300 });
      SsgBounds exact = search (position, SSG_PRUNE_ALL, UNLIMITED);

      ck_assert (early.lower < early.estimate && early.estimate < early.upper);
      ck_assert_int_eq (exact.estimate, exact.lower);
      errors += fabs ((double) early.estimate / (double) exact.lower - 1);
    }
  ck_assert_double_lt (errors / 8, 0.06);
}
END_TEST

/* In Wheatstone's bridge with equal resistors, no current crosses the bridge. */
START_TEST (currents_follow_kirchhoff)
{
  g_autoptr (SsgPosition) position = ssg_sample_position ("rules weighted\n" WHEATSTONE);
  guint n_spared;
  g_autoptr (SsgTightGraph) graph = ssg_tight_graph_new (position, &n_spared);
  SsgFeatures features;
  SsgModel model;

  ssg_features_measure (&features, graph);
  ck_assert_uint_eq (graph->n_edges, 5);
  for (guint e = 0; e < 5; e++)
    ck_assert_double_eq_tol (features.currents[e], graph->edges[e].origin == 2 ? 0 : 0.5, 1e-6);
  ssg_model_init (&model);

  /* The way with the current costs 2, but Cut can force the route over the bridge. */
  ck_assert_double_eq_tol (ssg_model_evaluate (&model, &features), 3 * SSG_WEIGHT_ONE, 1);
  for (guint i = 0; i < SSG_N_FEATURES; i++)
    model.factors[SSG_SIDE_SHORT][0][i] *= 2;
  ck_assert_double_eq_tol (ssg_model_evaluate (&model, &features), 4 * SSG_WEIGHT_ONE, 1);
}
END_TEST

/* These sizes lie on both sides of the limits of the bits, the tight graph and the kernel. */
START_TEST (large_boards_get_a_safe_move_and_an_estimate)
{
  static const guint sizes[] = { 33, 34, 128, 129, 255, 256 };
  g_autoptr (SsgPosition) position = make_planar (sizes[_i], 1, SSG_RULES_WEIGHTED_FULL);

  for (guint n_moves = 0; n_moves < 4; n_moves++)
    {
      SsgBounds bounds = search (position, SSG_PRUNE_ALL, (SsgLimits){ .nodes = 5000 });
      g_autoptr (SsgVerdict) verdict = NULL;

      ck_assert (bounds.lower <= bounds.estimate && bounds.estimate <= bounds.upper);
      ck_assert (ssg_position_play (position, bounds.edge, NULL));
      verdict = ssg_verdict_new (position, NULL, NULL);
      ck_assert_int_eq (verdict->winner, SSG_SIDE_SHORT);
    }
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, the_kernel_has_the_cost_of_the_whole, SSG_RULES_WEIGHTED,
                       SSG_N_RULES);
  tcase_add_loop_test (tests, a_tight_graph_has_the_cost_of_its_position, SSG_RULES_WEIGHTED,
                       SSG_N_RULES);
  tcase_add_test (tests, the_lookahead_finds_the_best_move_of_a_small_graph);
  tcase_add_loop_test (tests, fair_boards_cost_what_the_general_search_says, SSG_RULES_WEIGHTED,
                       SSG_N_RULES);
  tcase_add_test (tests, the_estimate_is_near_long_before_the_proof);
  tcase_add_test (tests, currents_follow_kirchhoff);
  tcase_add_loop_test (tests, large_boards_get_a_safe_move_and_an_estimate, 0, 6);
}
