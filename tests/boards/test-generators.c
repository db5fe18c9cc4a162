#include "boards/random.h"
#include "boards/recipe.h"
#include "boards/thinning.h"
#include "drawing/crossings.h"
#include "puzzles/puzzle.h"
#include "solver/classic/currents.h"
#include "solver/classic/verdict.h"
#include "support/brute.h"
#include "support/check-main.h"
#include "support/samples.h"

#include <math.h>

static SsgBoard *
make (SsgRecipe recipe)
{
  g_autoptr (GError) error = NULL;
  SsgBoard *board = ssg_puzzle_or_board_make (&recipe, NULL, &error);

  ssg_assert_no_error (error);
  return board;
}

static void
assert_tidy (const SsgBoard *board)
{
  const SsgPoint *p = board->points;

  for (SsgEdge e = 0; e < board->n_edges; e++)
    for (SsgEdge f = 0; f < e; f++)
      {
        SsgEnds a = board->ends[e], b = board->ends[f];
        SsgVertex corner = a.u == b.u || a.u == b.v ? a.u : a.v;
        SsgPoint c = p[corner], x = p[a.u ^ a.v ^ corner];

        if (corner != b.u && corner != b.v)
          ssg_require (!ssg_segments_cross (p[a.u], p[a.v], p[b.u], p[b.v]), "edges cross");
        else
          ssg_require (cos (atan2 (x.y - c.y, x.x - c.x)
                            - atan2 (p[b.u ^ b.v ^ corner].y - c.y, p[b.u ^ b.v ^ corner].x - c.x))
                           < cos (G_PI / 6),
                       "a sliver");
      }
}

/* Tries every three free edges, for both sides. */
static void
assert_no_win_in_three (const SsgBoard *board)
{
  g_autofree guint8 *owners = g_memdup2 (board->setup, board->n_edges);
  guint32 n = 0;

  while (n < board->n_edges && board->setup[n] == SSG_SIDE_NONE)
    n++;
  for (guint32 i = 0; i < n * n * n * 2; i++)
    {
      const SsgEdge edges[] = { i % n, i / n % n, i / n / n % n };
      SsgSide side = i / n / n / n;

      if (edges[0] >= edges[1] || edges[1] >= edges[2])
        continue;
      owners[edges[0]] = owners[edges[1]] = owners[edges[2]] = side;
      ssg_require (ssg_paths_connected (board, owners, SSG_THROUGH_UNCUT)
                       && !ssg_paths_connected (board, owners, SSG_THROUGH_CLAIMED),
                   "a win in three");
      owners[edges[0]] = owners[edges[1]] = owners[edges[2]] = SSG_SIDE_NONE;
    }
}

START_TEST (drawn_boards_are_tidy_and_of_their_class)
{
  SsgKind kind = _i == 0 ? SSG_KIND_PLANAR : SSG_KIND_GRID;
  SsgSizes sizes = ssg_kind_get_sizes (kind);

  for (guint seed = 0; seed < ssg_rounds (27, 36); seed++)
    {
      SsgRecipe recipe = { kind,
                           seed < 3 ? sizes.usual : sizes.least + seed / 3 * (_i == 0 ? 3 : 1),
                           0,
                           _i == 2,
                           (int) seed % 3,
                           SSG_RULES_WEIGHTED,
                           .seed = seed };
      g_autoptr (SsgBoard) board = make (recipe);
      g_autoptr (SsgBoard) again = make (recipe);

      assert_tidy (board);
      ck_assert_int_eq (ssg_board_find_class (board), recipe.class);
      ck_assert_mem_eq (board->ends, again->ends, board->n_edges * sizeof (SsgEnds));
      for (SsgEdge e = 0; e < board->n_edges && board->setup[e] == SSG_SIDE_NONE; e++)
        ssg_require (board->weights[e] >= SSG_WEIGHT_ONE
                         && board->weights[e] <= 10 * SSG_WEIGHT_ONE,
                     "a weight out of range");
      if (seed == SSG_CLASS_FIRST)
        assert_no_win_in_three (board);
    }
}
END_TEST

/* The classes, a bit for each, that a connected simple graph of @n vertices has at each size. */
static void
list_classes (guint32 n, guint *classes)
{
  for (guint set = 0; set < 1u << n * (n - 1) / 2; set++)
    {
      g_autoptr (SsgBuilder) builder = ssg_sample_builder (n);
      g_autoptr (SsgBoard) board = NULL;
      guint8 reached[8] = { 0 };

      for (guint32 v = 1, bit = 0; v < n; v++)
        for (guint32 u = 0; u < v; u++)
          if (set >> bit++ & 1)
            ssg_builder_add_edge (builder, u, v, 1, NULL);
      board = ssg_builder_finish (builder, 0, n - 1);
      ssg_paths_flood (board, board->setup, SSG_THROUGH_ANY, 0, reached, 1);
      if (memchr (reached, 0, n) == NULL)
        classes[board->n_edges] |= 1u << ssg_board_find_class (board);
    }
}

START_TEST (a_random_board_is_refused_only_if_none_exists)
{
  for (guint32 n = 2; n <= 6; n++)
    {
      guint classes[20] = { 0 };

      list_classes (n, classes);
      for (guint32 i = 3; i < 3 * G_N_ELEMENTS (classes); i++)
        {
          g_autoptr (SsgBoard) board = ssg_recipe_make (
              &(SsgRecipe){ SSG_KIND_RANDOM, n, i / 3, .class = (int) i % 3, .seed = i }, NULL,
              NULL);

          ssg_require ((board != NULL) == (classes[i / 3] >> i % 3 & 1),
                       "%u vertices, %u edges, class %u", n, i / 3, i % 3);
        }
    }
}
END_TEST

START_TEST (short_can_connect_on_a_weighted_board)
{
  for (guint32 seed = 0; seed < 60; seed++)
    {
      SsgKind kind = seed < SSG_KIND_RANDOM ? (SsgKind) seed : SSG_KIND_RANDOM;
      const SsgRecipe recipe = { kind, ssg_kind_get_sizes (kind).usual, .class = SSG_ANY_CLASS,
                                 SSG_RULES_WEIGHTED, seed };
      g_autoptr (SsgBoard) board = ssg_recipe_make (&recipe, NULL, NULL);

      ck_assert (board->first == SSG_SIDE_SHORT && ssg_board_find_class (board) != SSG_CLASS_CUT);
    }
}
END_TEST

START_TEST (planted_boards_have_their_size_and_class)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint32 n = 2; n <= 14; n++)
    for (guint32 m = n - 1; m <= n * (n - 1) / 2; m++)
      for (SsgClass class = 0; class < 3; class ++)
        if (ssg_planted_board_check (n, m, 2, class, NULL))
          {
            g_autoptr (SsgBoard) board =
                ssg_planted_board_new (n, m, class, SSG_RULES_CLASSIC, random);
            guint8 reached[14] = { 0 };

            ssg_paths_flood (board, board->setup, SSG_THROUGH_ANY, 0, reached, 1);
            ssg_require (board->n_edges == m && memchr (reached, 0, n) == NULL
                             && ssg_board_find_class (board) == class,
                         "%u vertices, %u edges, class %u", n, m, class);
          }
}
END_TEST

/* By exhaustive search where the board is small enough, and else by a solve after each move. */
static SsgEdge
find_only_winning_move (const SsgPosition *position)
{
  g_autoptr (GArray) moves = ssg_position_list_moves (position);
  g_autoptr (SsgBrute) brute = moves->len <= 12 ? ssg_brute_new (position) : NULL;
  SsgEdge answer = SSG_NONE;

  for (guint i = 0; i < moves->len; i++)
    {
      g_autoptr (SsgPosition) after = ssg_position_new_child (position, ssg_edges_get (moves, i));
      g_autoptr (SsgVerdict) verdict = ssg_verdict_new (after, NULL, NULL);

      ssg_require (!ssg_position_is_over (after), "a move ends the puzzle");
      if ((brute != NULL ? ssg_brute_winner (brute, after, after->to_move) : verdict->winner)
          != position->to_move)
        continue;
      ssg_require (answer == SSG_NONE, "two answers");
      answer = ssg_edges_get (moves, i);
    }
  ck_assert_uint_ne (answer, SSG_NONE);
  return answer;
}

START_TEST (a_puzzle_has_exactly_one_answer)
{
  guint sides = 0;

  for (guint seed = 0; seed < ssg_rounds (8, 16); seed++)
    {
      g_autoptr (SsgBoard) board =
          make ((SsgRecipe){ SSG_KIND_PUZZLE, _i + 1, .class = SSG_ANY_CLASS, .seed = seed });
      g_autoptr (SsgPosition) position = ssg_position_new (board);
      g_autoptr (SsgGraph) graph = ssg_graph_new (position);
      g_autofree double *drops = ssg_currents_find_drops (graph, SSG_CURRENTS_PRECISE, NULL);
      g_autoptr (GArray) top = ssg_currents_rank (drops, graph->n_edges, 1);
      SsgEdge answer = ssg_graph_find_edge (graph, find_only_winning_move (position));
      guint rating = ssg_puzzle_rate (board, NULL);

      assert_tidy (board);
      ck_assert (_i > 0 || drops[answer] == drops[ssg_edges_get (top, 0)]);
      /* The search is short, so a hard puzzle may stay below its aim, but not sink a grade. */
      ck_assert_uint_gt (rating, 400 + 500 * _i);
      ck_assert_uint_le (rating, 900 + 500 * _i);
      sides |= 1u << board->first;
    }
  ck_assert_uint_eq (sides, 3);
}
END_TEST

START_TEST (boards_with_houses_have_their_class)
{
  static const guint32 counts[] = { 3, 5, SSG_ALL_TERMINALS };
  static const SsgRecipe kinds[] = { { SSG_KIND_PLANAR, .size = 7 },
                                     { SSG_KIND_PLANAR, .size = 26 },
                                     { SSG_KIND_PLANAR, .size = 400 },
                                     { SSG_KIND_GRID, .size = 2 },
                                     { SSG_KIND_GRID, .size = 5 },
                                     { SSG_KIND_GRID, .size = 12 },
                                     { SSG_KIND_GRID, .size = 2, .shape = SSG_SHAPE_TRIANGULAR },
                                     { SSG_KIND_GRID, .size = 8, .shape = SSG_SHAPE_TRIANGULAR },
                                     { SSG_KIND_RANDOM, .size = 6 },
                                     { SSG_KIND_RANDOM, .size = 12, 40 },
                                     { SSG_KIND_RANDOM, .size = 300 } };

  for (guint i = 0; i < G_N_ELEMENTS (kinds) * G_N_ELEMENTS (counts); i++)
    {
      SsgRecipe recipe = kinds[i / G_N_ELEMENTS (counts)];
      g_autoptr (SsgBoard) board = NULL;

      recipe.class = _i;
      recipe.seed = i;
      recipe.n_terminals = counts[i % G_N_ELEMENTS (counts)];
      board = ssg_recipe_make (&recipe, NULL, NULL);
      ssg_require (board != NULL
                       && board->n_terminals == MIN (recipe.n_terminals, board->n_vertices)
                       && ssg_board_find_class (board) == (SsgClass) _i,
                   "recipe %u", i);
    }
}
END_TEST

START_TEST (impossible_houses_are_refused_with_the_cause)
{
  static const struct
  {
    SsgRecipe recipe;
    const char *cause;
  } cases[] = {
    { { SSG_KIND_PLANAR, 8, .n_terminals = 9, .class = SSG_ANY_CLASS }, "cannot have 9 terminals" },
    { { SSG_KIND_GRID, 2, .n_terminals = 99, .class = SSG_ANY_CLASS }, "cannot have 99 terminals" },
    { { SSG_KIND_PLANAR, 8, .n_terminals = 1, .class = SSG_ANY_CLASS }, "at least two" },
    { { SSG_KIND_GRID, 5, .rules = SSG_RULES_WEIGHTED, .n_terminals = 3, .class = SSG_ANY_CLASS },
      "weighted rules need" },
    { { SSG_KIND_BRIDG_IT, 5, .n_terminals = 3, .class = SSG_ANY_CLASS }, "two terminals" },
    { { SSG_KIND_RANDOM, 10, 16, .class = SSG_CLASS_FIRST, .n_terminals = SSG_ALL_TERMINALS },
      "from 17" },
  };
  g_autoptr (GError) error = NULL;

  ck_assert_ptr_null (ssg_recipe_make (&cases[_i].recipe, NULL, &error));
  ssg_assert_contains (error->message, cases[_i].cause);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, drawn_boards_are_tidy_and_of_their_class, 0, 3);
  tcase_add_test (tests, a_random_board_is_refused_only_if_none_exists);
  tcase_add_loop_test (tests, boards_with_houses_have_their_class, 0, 3);
  tcase_add_loop_test (tests, impossible_houses_are_refused_with_the_cause, 0, 6);
  tcase_add_test (tests, short_can_connect_on_a_weighted_board);
  tcase_add_test (tests, planted_boards_have_their_size_and_class);
  tcase_add_loop_test (tests, a_puzzle_has_exactly_one_answer, 0, 3);
}
