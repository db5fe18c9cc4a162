/* The searches that need no bits for every edge, under both weighted rules. */
#include "boards/recipe.h"
#include "core/draft.h"
#include "solver/thresholds.h"
#include "solver/weighted/graph-search.h"
#include "solver/weighted/search.h"
#include "solver/weighted/wide-search.h"
#include "support/brute.h"
#include "support/check-main.h"
#include "support/samples.h"

#define UNLIMITED ((SsgLimits){ .nodes = 1000000000 })

static guint64
get_uses (const SsgCounts *counts, SsgPruning rule)
{
  return counts->n_pruned[ssg_bits_first (rule)];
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

/* By minimax where that is quick, and otherwise by the search on routes, without twins or kernels.
 */
static SsgWeight
find_value (const SsgPosition *position)
{
  g_autoptr (GArray) moves = ssg_position_list_moves (position);
  g_autoptr (SsgBrute) brute = moves->len <= 10 ? ssg_brute_new (position) : NULL;

  if (ssg_position_is_over (position))
    return position->cost;
  if (brute != NULL)
    return ssg_brute_value (brute, position, position->to_move);
  return search (position, SSG_PRUNE_ALL & ~(SSG_PRUNE_KERNEL | SSG_PRUNE_TIGHT), UNLIMITED).lower;
}

/* A fair multigraph, after up to two moves. Its weights are few and often zero, or for every third
 * board too fine for the table's unit. */
static SsgPosition *
draw_position (GRand *random, guint n_vertices, SsgRules rules)
{
  for (;;)
    {
      g_autoptr (SsgPosition) plain =
          ssg_sample_regular_position (random, n_vertices, 2 * n_vertices - 3, rules);
      g_autoptr (SsgDraft) draft = ssg_draft_new (plain->board);
      gboolean is_fine = g_rand_int_range (random, 0, 3) == 0;
      g_autoptr (SsgBoard) board = NULL;
      g_autoptr (SsgPosition) position = NULL;
      g_autoptr (SsgVerdict) verdict = NULL;

      for (SsgEdge e = 0; e < draft->edges->len && is_fine; e++)
        ssg_draft_get_edge (draft, e)->weight += g_rand_int_range (random, 0, 2000);
      board = ssg_draft_finish (draft, NULL);
      position = ssg_position_new (board);
      for (int i = g_rand_int_range (random, 0, 3); i > 0 && !ssg_position_is_over (position); i--)
        ssg_position_play (position, ssg_sample_random_move (random, position), NULL);
      verdict = ssg_verdict_new (position, NULL, NULL);
      if (verdict->winner == SSG_SIDE_SHORT && !ssg_position_is_over (position))
        return g_steal_pointer (&position);
    }
}

/* The limits close in on the @value, so that the table is full of near misses. */
static void
check_answers (const SsgPosition *position, SsgGraphSearch graph_search, SsgWeight value,
               SsgCounts *counts)
{
  const SsgWeight limits[] = { value / 2,         2 * value, value - value / 9,
                               value + value / 9, value - 1, value };

  for (gsize i = 0; i < G_N_ELEMENTS (limits); i++)
    {
      SsgBudget budget = ssg_budget_new (&UNLIMITED, NULL);
      SsgWeight limit = MAX (limits[i], 0);
      SsgEdge move = SSG_NONE;
      SsgWeight answer = ssg_graph_search_run (&graph_search, limit, &budget, counts, &move);
      g_autoptr (SsgPosition) after = NULL;

      ssg_require (value <= limit ? value <= answer && answer <= limit
                                  : limit < answer && answer <= value,
                   "%ld for %ld, but the value is %ld:\n%s", answer, limit, value,
                   ssg_sample_describe (position));
      if (graph_search.pruning != SSG_PRUNE_ALL
          || limit != value - (position->to_move == SSG_SIDE_CUT))
        continue;
      after = ssg_position_new_child (position, move);
      ssg_require (find_value (after) == value, "edge %u of\n%s", move + 1,
                   ssg_sample_describe (position));
    }
}

/* With all rules, and then without each. */
START_TEST (every_answer_is_a_true_bound)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  const SsgPruning dropped[] = { 0, SSG_PRUNE_TABLE, SSG_PRUNE_THREATS, SSG_PRUNE_LIKES,
                                 SSG_PRUNE_DETOURS };
  SsgCounts counts[G_N_ELEMENTS (dropped)] = { 0 };

  for (guint n_checked = 0; n_checked < ssg_rounds (60, 400);)
    {
      g_autoptr (SsgPosition) position =
          draw_position (random, n_checked % 2 == 0 ? 6 : 9 + n_checked % 3, _i);
      guint n_spared;
      g_autoptr (SsgTightGraph) graph = ssg_tight_graph_new (position, &n_spared);
      SsgWeight value;

      if (graph == NULL || n_spared > 0 || graph->n_edges < position->board->n_vertices)
        continue;
      n_checked++;
      value = find_value (position);
      for (gsize k = 0; k < G_N_ELEMENTS (dropped); k++)
        {
          SsgTightTable *table = ssg_tight_table_new (position->board);

          check_answers (position,
                         (SsgGraphSearch){ graph, NULL, table, SSG_PRUNE_ALL & ~dropped[k], 1,
                                           n_checked % 4 < 2 },
                         value, &counts[k]);
          ssg_tight_table_free (table);
        }
    }
  for (gsize k = 1; k < G_N_ELEMENTS (dropped); k++)
    {
      ck_assert_uint_gt (get_uses (&counts[0], dropped[k]), 100);
      ck_assert_uint_eq (get_uses (&counts[k], dropped[k]), 0);
    }
}
END_TEST

/* With so few bits, it has to try moves. Cut's move must hold the bound that it proves. */
START_TEST (the_wide_search_proves_only_what_is_true)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  guint n_reached = 0;

  for (guint i = 0; i < ssg_rounds (60, 300); i++)
    {
      g_autoptr (SsgPosition) position = ssg_sample_close_position (random, 10, _i);
      g_autoptr (SsgBrute) brute = ssg_brute_new (position);
      g_autoptr (GArray) moves = ssg_position_list_moves (position);
      const SsgBoard *board = position->board;
      SsgWeight value = ssg_brute_value (brute, position, position->to_move);
      SsgWeight cheapest =
          ssg_paths_cheapest (board, position->owners, SSG_THROUGH_UNCUT, board->weights, NULL);
      SsgBounds bounds = { cheapest, board->total_weight + SSG_WEIGHT_ONE, .edge = SSG_NONE,
                           .unit = ssg_board_find_unit (board) };
      SsgThreshold threshold = { position, .moves = (SsgEdge *) (gpointer) moves->data, moves->len,
                                 ssg_table_new (), SSG_PRUNE_ALL };
      SsgBudget budget = ssg_budget_new (&(SsgLimits){ .nodes = 20000 }, NULL);
      SsgCounts counts = { 0 };

      ssg_wide_search (&bounds, threshold, 2 + i % 5, 1 << 20, &budget, &counts);
      ssg_table_free (threshold.table);
      ssg_require (
          bounds.lower <= value
              && (!bounds.has_rival
                  || ssg_brute_value_after (brute, position, bounds.rival) >= bounds.lower),
          "%ld, but the value is %ld:\n%s", bounds.lower, value, ssg_sample_describe (position));
      n_reached += bounds.lower == value && value > cheapest;
    }
  ck_assert_uint_gt (n_reached, 20);
}
END_TEST

/* One board is tight, and the other has edges to spare. */
START_TEST (past_64_edges_more_time_narrows_both_bounds)
{
  const SsgRecipe recipes[] = {
    { SSG_KIND_PLANAR, 36, .class = SSG_CLASS_FIRST, SSG_RULES_WEIGHTED_FULL, .seed = 103 },
    { SSG_KIND_RANDOM, 50, 120, .class = SSG_ANY_CLASS, SSG_RULES_WEIGHTED_FULL, .seed = 102 },
  };
  g_autoptr (SsgBoard) board = ssg_recipe_make (&recipes[_i], NULL, NULL);
  g_autoptr (SsgPosition) position = ssg_position_new (board);
  SsgBounds brief = search (position, SSG_PRUNE_ALL, (SsgLimits){ .nodes = 10000 });
  SsgBounds longer = search (position, SSG_PRUNE_ALL, (SsgLimits){ .nodes = 300000 });

  ck_assert (brief.lower < longer.lower && longer.upper < brief.upper);
  ck_assert (longer.nodes >= 300000 && !longer.is_final);
  ck_assert (longer.lower % longer.unit == 0 && longer.upper % longer.unit == 0);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, every_answer_is_a_true_bound, SSG_RULES_WEIGHTED, SSG_N_RULES);
  tcase_add_loop_test (tests, the_wide_search_proves_only_what_is_true, SSG_RULES_WEIGHTED,
                       SSG_N_RULES);
  tcase_add_loop_test (tests, past_64_edges_more_time_narrows_both_bounds, 0, 2);
}
