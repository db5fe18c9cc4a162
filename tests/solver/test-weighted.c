#include "solver/weighted/routes.h"
#include "solver/weighted/search.h"
#include "support/brute.h"
#include "support/check-main.h"
#include "support/samples.h"
#include "support/scratch.h"

#define UNLIMITED 1000000000

static SsgBounds
run (SsgSearch *search, const SsgPosition *position, SsgLimits limits)
{
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);

  ssg_search_set_limits (search, &limits);
  return ssg_search_run (search, position, verdict, NULL, NULL);
}

static SsgBounds
run_once (const SsgPosition *position, SsgLimits limits)
{
  g_autoptr (SsgSearch) search = ssg_search_new ();

  return run (search, position, limits);
}

static gboolean
short_connects (const SsgPosition *position)
{
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);

  return !ssg_position_is_over (position) && verdict->winner == SSG_SIDE_SHORT;
}

/* Odd multigraphs, and by turns positions from games on proper boards, which need deeper searches.
 */
static SsgPosition *
draw_position (GRand *random, guint max_free, SsgRules rules)
{
  for (gboolean is_odd = g_rand_boolean (random);;)
    {
      g_autoptr (SsgPosition) position = NULL;

      if (is_odd)
        position = ssg_sample_random_position (random, max_free, rules);
      else
        {
          guint n_edges = max_free + g_rand_int_range (random, 0, 7);
          g_autoptr (GPtrArray) boards =
              ssg_sample_match_boards (1, n_edges / 2 + 1, n_edges, rules, g_rand_int (random));

          position = ssg_position_new (boards->pdata[0]);
          for (; n_edges > max_free && !ssg_position_is_over (position); n_edges--)
            ssg_position_play (position, ssg_sample_random_move (random, position), NULL);
        }
      if (short_connects (position))
        return g_steal_pointer (&position);
    }
}

static void
check_bounds (SsgBounds bounds, SsgBrute *brute, const SsgPosition *position, gboolean is_exact)
{
  SsgWeight value = ssg_brute_value (brute, position, position->to_move);
  SsgWeight after =
      ssg_brute_value_after (brute, position, bounds.has_rival ? bounds.rival : bounds.edge);

  ssg_require (
      ssg_position_is_legal (position, bounds.edge) && bounds.lower <= value
          && value <= bounds.upper && bounds.upper < SSG_WEIGHT_INFINITE
          && (!is_exact || bounds.lower == bounds.upper)
          && !(bounds.has_rival && bounds.lower == bounds.upper)
          && (position->to_move == SSG_SIDE_SHORT ? after <= bounds.upper : after >= bounds.lower),
      "%ld to %ld with edge %u, but the value is %ld and then %ld:\n%s", bounds.lower, bounds.upper,
      bounds.edge + 1, value, after, ssg_sample_describe (position));
}

/* Each position is searched with all pruning rules, with none, without one, and with one alone.
 * Each set of rules keeps its table, so entries are also tried across boards and rules of the game.
 */
START_TEST (values_match_minimax)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  g_autoptr (GPtrArray) searches =
      g_ptr_array_new_with_free_func ((GDestroyNotify) ssg_search_free);
  const SsgPruning prunings[] = { SSG_PRUNE_ALL, 0, SSG_PRUNE_ALL ^ 1 << _i, 1 << _i };

  for (gsize k = 0; k < G_N_ELEMENTS (prunings); k++)
    {
      g_ptr_array_add (searches, ssg_search_new ());
      ssg_search_set_pruning (searches->pdata[k], prunings[k]);
    }

  for (guint i = 0; i < ssg_rounds (45, 300); i++)
    {
      g_autoptr (SsgPosition) position =
          draw_position (random, i % 50 < 2 ? 11 : 8, SSG_RULES_WEIGHTED + i % 2);
      g_autoptr (SsgBrute) brute = ssg_brute_new (position);

      for (guint k = 0; k < searches->len; k++)
        check_bounds (run (searches->pdata[k], position, (SsgLimits){ .nodes = UNLIMITED }), brute,
                      position, TRUE);
    }
}
END_TEST

START_TEST (bounds_hold_when_cut_short)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (20);
  guint n_open = 0;

  for (guint i = 0; i < ssg_rounds (300, 600); i++)
    {
      g_autoptr (SsgPosition) position = draw_position (random, 8, SSG_RULES_WEIGHTED + i % 2);
      g_autoptr (SsgBrute) brute = ssg_brute_new (position);
      g_autoptr (SsgSearch) search = ssg_search_new ();
      SsgBounds before = { .upper = SSG_WEIGHT_INFINITE };

      for (guint64 nodes = 1; nodes < 300; nodes *= 3)
        {
          SsgBounds bounds = run (search, position, (SsgLimits){ .nodes = nodes });

          check_bounds (bounds, brute, position, FALSE);
          ssg_require (bounds.lower >= before.lower && bounds.upper <= before.upper,
                       "the bounds widened");
          n_open += bounds.lower < bounds.upper;
          before = bounds;
        }
    }
  ck_assert_uint_gt (n_open, ssg_rounds (250, 500));
}
END_TEST

START_TEST (the_rules_differ)
{
  static const char *const rules[] = { "weighted", "weighted-full" };
  static const SsgWeight costs[] = { 10, 2 };
  g_autofree char *text = g_strdup_printf (
      "rules %s\nedge s a 9\nedge s a 1\nedge s a 1\nedge a t 1\nsetup short 1", rules[_i]);
  g_autoptr (SsgPosition) position = ssg_sample_position (text);
  SsgBounds bounds = run_once (position, (SsgLimits){ .nodes = UNLIMITED });

  ck_assert_int_eq (bounds.lower, costs[_i] * SSG_WEIGHT_ONE);
  ck_assert_int_eq (bounds.upper, bounds.lower);
  ck_assert_uint_eq (bounds.edge, 3);
}
END_TEST

/* Beyond minimax: the value must not depend on the pruning, must last through a game
 * of best moves, and is never lower under the weighted rules. */
START_TEST (larger_boards_agree)
{
  g_autoptr (GPtrArray) boards =
      ssg_sample_match_boards (ssg_rounds (4, 20), 13, 0, SSG_RULES_WEIGHTED + _i, 5);
  gint64 nodes_kept = 0, nodes_fresh = 0;

  for (guint i = 0; i < boards->len; i++)
    {
      g_autoptr (SsgPosition) position = ssg_position_new (boards->pdata[i]);
      g_autoptr (SsgSearch) search = ssg_search_new ();
      g_autoptr (SsgSearch) plain = ssg_search_new ();
      SsgWeight value;

      ssg_search_set_pruning (plain, SSG_PRUNE_TABLE | SSG_PRUNE_MUST_PLAY);
      value = run (plain, position, (SsgLimits){ .nodes = UNLIMITED }).upper;
      while (!ssg_position_is_over (position))
        {
          SsgBounds bounds = run (search, position, (SsgLimits){ .nodes = UNLIMITED });

          ssg_require (bounds.lower == value && bounds.upper == value, "%s",
                       ssg_sample_describe (position));
          nodes_kept += bounds.nodes;
          nodes_fresh += run_once (position, (SsgLimits){ .nodes = UNLIMITED }).nodes;
          ssg_position_play (position, bounds.edge, NULL);
        }
      ck_assert_int_eq (position->cost, value);
    }
  ck_assert_int_lt (nodes_kept, nodes_fresh);
}
END_TEST

/* More edges than bits: whatever the other side does, the mover's bound must come true. */
START_TEST (bounds_come_true_on_large_boards)
{
  g_autoptr (GPtrArray) boards =
      ssg_sample_match_boards (ssg_rounds (2, 6), 0, 90, SSG_RULES_WEIGHTED + _i, 6);

  for (guint i = 0; i < boards->len; i++)
    {
      g_autoptr (SsgPosition) position = ssg_position_new (boards->pdata[i]);
      g_autoptr (SsgSearch) search = ssg_search_new ();
      SsgWeight lower = 0, upper = SSG_WEIGHT_INFINITE;

      while (!ssg_position_is_over (position))
        {
          SsgBounds bounds = run (search, position,
                                  (SsgLimits){ .nodes = ssg_rounds (8000, 20000), .megabytes = 4 });

          ssg_require (bounds.lower <= upper && bounds.upper >= lower
                           && bounds.lower <= bounds.upper,
                       "%s", ssg_sample_describe (position));
          lower = position->to_move == SSG_SIDE_CUT ? bounds.lower : 0;
          upper = position->to_move == SSG_SIDE_SHORT ? bounds.upper : SSG_WEIGHT_INFINITE;
          ssg_position_play (position, bounds.edge, NULL);
        }
      ck_assert_int_eq (position->winner, SSG_SIDE_SHORT);
      ck_assert (lower <= position->cost && position->cost <= upper);
    }
}
END_TEST

/* For every set of free edges, the first listed route within it is the cheapest there is. */
START_TEST (routes_are_complete)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (21);
  SsgBudget budget = ssg_budget_new (&(SsgLimits){ .nodes = UNLIMITED }, NULL);
  g_autofree SsgEdge *no_edges = ssg_indices_new (SSG_N_BITS);

  for (guint i = 0; i < 300; i++)
    {
      g_autoptr (SsgPosition) position = draw_position (random, 8, SSG_RULES_WEIGHTED_FULL);
      g_autoptr (SsgRoutes) routes = ssg_routes_new (position, no_edges, 1 << 20);
      const SsgBoard *board = position->board;
      guint n_routes = ssg_routes_extend (routes, G_MAXINT, &budget);

      for (SsgBits bits = 0; bits < 256; bits++)
        {
          g_autofree guint8 *owners = g_memdup2 (position->owners, board->n_edges);
          guint first = 0;

          for (SsgEdge e = 0; e < board->n_edges; e++)
            owners[e] = ssg_routes_find_bit (routes, e) & bits ? SSG_SIDE_SHORT : owners[e];
          while (first < n_routes && (ssg_routes_get (routes, first)->needs & ~bits) != 0)
            first++;
          ssg_require (
              ssg_routes_cost_beyond (routes, first)
                  == ssg_paths_cheapest (board, owners, SSG_THROUGH_CLAIMED, board->weights, NULL),
              "%s", ssg_sample_describe (position));
        }
    }
}
END_TEST

START_TEST (known_bounds_are_kept)
{
  g_autofree char *path = ssg_source_path ("tests/weighted-boards/bounds.tsv");
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *table = ssg_scratch_read (path);
  g_auto (GStrv) lines = g_strsplit (table, "\n", -1);
  guint n_settled = 0;

  for (char **line = lines + 1; **line != '\0'; line++)
    {
      g_auto (GStrv) fields = g_strsplit (*line, "\t", -1);
      g_autofree char *file = g_build_filename (folder, fields[0], NULL);
      g_autofree char *text = ssg_scratch_read (file);
      g_autoptr (SsgPosition) position = ssg_sample_position (text);
      SsgBounds bounds = run_once (position, (SsgLimits){ .nodes = 60000 });
      SsgWeight lower, upper = SSG_WEIGHT_INFINITE;
      gboolean rounded;

      ck_assert (ssg_weight_parse (fields[3], &lower, &rounded, NULL));
      ck_assert (fields[4][0] == '\0' || ssg_weight_parse (fields[4], &upper, &rounded, NULL));
      ck_assert_msg (bounds.lower <= upper && bounds.upper >= lower, "%s", fields[0]);
      n_settled += bounds.lower == bounds.upper;
    }
  ck_assert_uint_ge (n_settled, 64);
}
END_TEST

START_TEST (cancelling_leaves_a_move)
{
  g_autoptr (GPtrArray) boards = ssg_sample_match_boards (1, 0, 300, SSG_RULES_WEIGHTED, 7);
  g_autoptr (SsgPosition) position = ssg_position_new (boards->pdata[0]);
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (SsgSearch) search = ssg_search_new ();
  SsgBounds bounds;

  g_cancellable_cancel (cancellable);
  ssg_search_set_limits (search, &(SsgLimits){ .seconds = 1e6 });
  bounds = ssg_search_run (search, position, verdict, NULL, cancellable);
  ck_assert (ssg_edges_contain (verdict->winning_moves, bounds.edge));
  ck_assert (bounds.lower < bounds.upper && !bounds.is_final);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, values_match_minimax, 0, SSG_N_PRUNING_RULES);
  tcase_add_test (tests, bounds_hold_when_cut_short);
  tcase_add_loop_test (tests, the_rules_differ, 0, 2);
  tcase_add_loop_test (tests, larger_boards_agree, 0, 2);
  tcase_add_loop_test (tests, bounds_come_true_on_large_boards, 0, 2);
  tcase_add_test (tests, routes_are_complete);
  tcase_add_test (tests, known_bounds_are_kept);
  tcase_add_test (tests, cancelling_leaves_a_move);
}
