#include "boards/recipe.h"
#include "solver/classic/guide.h"
#include "solver/classic/lehman.h"
#include "support/check-main.h"
#include "support/samples.h"

static SsgPosition *
make_position (SsgKind kind, guint32 size, guint n_moves, GRand *random)
{
  SsgRecipe recipe = {
    .kind = kind, .size = size, .class = SSG_CLASS_FIRST, .seed = g_rand_int (random)
  };
  g_autoptr (SsgBoard) board = ssg_recipe_make (&recipe, NULL, NULL);
  SsgPosition *position = ssg_position_new (board);

  for (guint i = 0; i < n_moves && !ssg_position_is_over (position); i++)
    ssg_position_play (position, ssg_sample_random_move (random, position), NULL);
  return position;
}

static void
check_forests (const SsgForests *forests)
{
  const SsgGraph *graph = forests->graph;

  for (guint f = 0; f < 2; f++)
    {
      g_autofree SsgUnionFind *joined = ssg_union_find_new (graph->n_vertices);

      for (SsgEdge e = 0; e < graph->n_edges; e++)
        ssg_require (forests->forest_of[e] != f
                         || ssg_union_find_join (joined, graph->ends[e].u, graph->ends[e].v),
                     "edge %u closes a circuit in forest %u", e, f);
    }
}

/* @plain has every edge placed by plain searches, but not yet e*. */
static void
check_same_answer (SsgForests *solved, SsgForests *plain)
{
  guint32 n_edges = plain->graph->n_edges;

  if (ssg_forests_try (plain, n_edges))
    ssg_forests_try (plain, n_edges + 1);
  ck_assert_int_eq (ssg_lehman_get_class (solved), ssg_lehman_get_class (plain));
  for (SsgSide mover = 0; mover < SSG_SIDE_NONE; mover++)
    {
      g_autofree guint8 *found = ssg_lehman_find_winning (solved, mover);
      g_autofree guint8 *wanted = ssg_lehman_find_winning (plain, mover);

      ck_assert_mem_eq (found, wanted, n_edges);
    }
}

/* The guide starts half way, so that it meets blocks as well as making them. */
START_TEST (a_guided_search_places_the_same_edges_as_a_plain_one)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint n_exchanges = 0, n_blocks = 0;

  for (guint round = 0; round < 150; round++)
    {
      g_autoptr (SsgPosition) position =
          round % 3 == 0 ? ssg_sample_random_position (random, 200, SSG_RULES_CLASSIC)
                         : make_position (round % 3 == 1 ? SSG_KIND_PLANAR : SSG_KIND_RANDOM,
                                          20 + round, round % 4 * round / 8, random);
      g_autoptr (SsgGraph) graph = ssg_graph_new (position);
      g_autofree SsgEdge *order = ssg_indices_new_shuffled (graph->n_edges, random);
      g_autoptr (SsgForests) plain = ssg_forests_new (graph, NULL);
      g_autoptr (SsgForests) forests = ssg_forests_new (graph, NULL);
      g_autoptr (SsgGuide) guide = NULL;
      guint32 half = graph->n_edges / 2;

      for (guint32 i = 0; i < half; i++)
        {
          ssg_forests_place (plain, order[i]);
          ssg_forests_place (forests, order[i]);
        }
      guide = ssg_guide_new (forests);
      for (guint32 i = half; i < graph->n_edges; i++)
        {
          gboolean is_placed = ssg_guide_place (guide, order[i]);

          ssg_require (is_placed == ssg_forests_place (plain, order[i]), "round %u", round);
          n_exchanges += is_placed && forests->n_labelled > 1;
          n_blocks += !is_placed && forests->n_labelled > 1;
        }
      check_forests (forests);
      if (ssg_forests_try (forests, graph->n_edges))
        ssg_forests_try (forests, graph->n_edges + 1);
      check_same_answer (forests, plain);
    }
  ck_assert_uint_gt (n_exchanges, 500);
  ck_assert_uint_gt (n_blocks, 100);
}
END_TEST

/* The board is large enough for a solve to turn to the guide. */
START_TEST (a_large_planar_board_is_solved_as_by_plain_searches)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (SsgPosition) position = make_position (SSG_KIND_PLANAR, 12000, 0, random);
  g_autoptr (SsgGraph) graph = ssg_graph_new (position);
  g_autoptr (SsgForests) solved = ssg_lehman_solve (graph, NULL, NULL);
  g_autoptr (SsgForests) plain = ssg_forests_new (graph, NULL);

  for (SsgEdge e = 0; e < graph->n_edges; e++)
    ssg_forests_place (plain, e);
  check_forests (solved);
  check_same_answer (solved, plain);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_test (tests, a_guided_search_places_the_same_edges_as_a_plain_one);
  tcase_add_test (tests, a_large_planar_board_is_solved_as_by_plain_searches);
}
