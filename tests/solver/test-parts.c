/* Dead edges and safe groups, against exhaustive minimax. */
#include "solver/classic/classes.h"
#include "solver/classic/parts.h"
#include "support/brute.h"
#include "support/check-main.h"
#include "support/samples.h"

static gboolean
short_joins_moving_second (const SsgPosition *position, SsgVertex u, SsgVertex v)
{
  g_autoptr (SsgBuilder) builder = ssg_sample_builder (position->board->n_vertices);
  g_autoptr (SsgBoard) board = NULL;
  g_autoptr (SsgPosition) between = NULL;
  g_autoptr (SsgBrute) brute = NULL;

  for (SsgEdge e = 0; e < position->board->n_edges; e++)
    ssg_builder_add_edge (builder, position->board->ends[e].u, position->board->ends[e].v, 1, NULL);
  board = ssg_builder_finish (builder, u, v);
  between = ssg_position_new_from_owners (board, position->owners, SSG_SIDE_CUT);
  brute = ssg_brute_new (between);
  return ssg_brute_winner (brute, between, SSG_SIDE_CUT) == SSG_SIDE_SHORT;
}

START_TEST (two_vertices_share_a_group_exactly_if_short_joins_them_moving_second)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint n_pairs[2] = { 0 };

  for (guint i = 0; i < 120; i++)
    {
      g_autoptr (SsgPosition) position = ssg_sample_random_position (random, 7, i % SSG_N_RULES);
      g_autofree SsgUnionFind *groups = ssg_parts_find_safe (position, NULL, NULL);

      for (SsgVertex u = 0; u < position->board->n_vertices; u++)
        for (SsgVertex v = 0; v < u; v++)
          {
            gboolean is_safe = ssg_union_find_same (groups, u, v);

            ssg_require (is_safe == short_joins_moving_second (position, u, v), "%u and %u in\n%s",
                         u, v, ssg_sample_describe (position));
            n_pairs[is_safe]++;
          }
    }
  ck_assert_uint_gt (MIN (n_pairs[0], n_pairs[1]), 100);
}
END_TEST

/* Too large for minimax, but the pebble game counts the same pairs in another way. */
START_TEST (large_graphs_have_as_many_safe_pairs_as_pairs_of_class_short)
{
  for (guint seed = 0; seed < 20; seed++)
    {
      g_autoptr (SsgPosition) position =
          ssg_sample_family (seed % SSG_N_FAMILIES, 100 + 20 * seed, seed);
      const SsgBoard *board = position->board;
      g_autoptr (GArray) ends = g_array_new (FALSE, FALSE, sizeof (SsgEnds));
      g_autofree SsgUnionFind *groups = ssg_parts_find_safe (position, NULL, NULL);
      guint64 counts[SSG_N_CLASSES], n_pairs = 0;

      /* A claimed edge is as good as two free ones. */
      g_array_append_vals (ends, board->ends, board->n_edges);
      for (SsgEdge e = 0; e < board->n_edges; e++)
        if (position->owners[e] == SSG_SIDE_SHORT)
          g_array_append_val (ends, board->ends[e]);
      for (SsgVertex u = 0; u < board->n_vertices; u++)
        for (SsgVertex v = 0; v < u; v++)
          n_pairs += ssg_union_find_same (groups, u, v);
      ck_assert (ssg_classes_count (board->n_vertices, ends, counts, NULL));
      ck_assert_uint_eq (n_pairs, counts[SSG_CLASS_SHORT]);
    }
}
END_TEST

static SsgWeight
find_value (const SsgPosition *position, const guint8 *dead, SsgSide owner_of_dead)
{
  g_autofree guint8 *owners = g_memdup2 (position->owners, position->board->n_edges);
  g_autoptr (SsgPosition) changed = NULL;
  g_autoptr (SsgBrute) brute = NULL;

  for (SsgEdge e = 0; dead != NULL && e < position->board->n_edges; e++)
    if (dead[e])
      owners[e] = owner_of_dead;
  changed = ssg_position_new_from_owners (position->board, owners, position->to_move);
  brute = ssg_brute_new (changed);
  return ssg_brute_value (brute, changed, position->to_move);
}

START_TEST (it_does_not_matter_who_gets_the_dead_edges)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  guint n_dead[3] = { 0 };

  for (guint i = 0; i < 750; i++)
    {
      g_autoptr (SsgPosition) position =
          i >= 450     ? ssg_sample_classic_position (random, 7, TRUE)
          : i % 2 == 0 ? ssg_sample_random_position (random, 7, i % SSG_N_RULES)
                       : ssg_sample_close_position (random, 7, i % SSG_N_RULES);
      g_autofree guint8 *dead = ssg_parts_find_dead (position);
      SsgWeight value = find_value (position, NULL, SSG_SIDE_NONE);

      ssg_require (find_value (position, dead, SSG_SIDE_CUT) == value
                       && find_value (position, dead, SSG_SIDE_SHORT) == value,
                   "%s", ssg_sample_describe (position));
      for (SsgEdge e = 0; e < position->board->n_edges; e++)
        n_dead[position->owners[e]] += dead[e];
    }
  ck_assert_uint_gt (MIN (n_dead[SSG_SIDE_SHORT], n_dead[SSG_SIDE_NONE]), 50);
  ck_assert_uint_eq (n_dead[SSG_SIDE_CUT], 0);
}
END_TEST

/* Edge 3 runs beside Short's two, and edges 5 and 6 are a dead end. */
START_TEST (a_short_cut_within_a_group_matters_only_for_the_cost)
{
  g_autofree char *text = g_strconcat (
      "edge s a\nedge a b\nedge s b\nedge b t\nedge a c\nedge c d\nsetup short 1 2 5\nrules ",
      ssg_rules_keywords[_i], NULL);
  g_autoptr (SsgPosition) position = ssg_sample_position (text);
  g_autofree guint8 *dead = ssg_parts_find_dead (position);
  const guint8 expected[] = { FALSE, FALSE, _i == SSG_RULES_CLASSIC, FALSE, TRUE, TRUE };

  ck_assert_mem_eq (dead, expected, sizeof expected);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_test (tests, two_vertices_share_a_group_exactly_if_short_joins_them_moving_second);
  tcase_add_test (tests, large_graphs_have_as_many_safe_pairs_as_pairs_of_class_short);
  tcase_add_test (tests, it_does_not_matter_who_gets_the_dead_edges);
  tcase_add_loop_test (tests, a_short_cut_within_a_group_matters_only_for_the_cost, 0, SSG_N_RULES);
}
