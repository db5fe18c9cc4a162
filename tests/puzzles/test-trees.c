#include "boards/recipe.h"
#include "drawing/dual.h"
#include "drawing/layout.h"
#include "puzzles/trees.h"
#include "support/check-main.h"
#include "support/samples.h"

#define BARE SSG_NO_FOREST

static gboolean
is_free (const SsgPosition *position, SsgEdge edge)
{
  return position->owners[edge] == SSG_SIDE_NONE;
}

/* How many edges close a cycle in their colour. */
static guint
count_cycles (const SsgPosition *position, const guint8 *painted)
{
  const SsgBoard *board = position->board;
  guint count = 0;

  for (guint colour = 0; colour < 2; colour++)
    {
      g_autofree SsgUnionFind *sets = ssg_paths_join_claimed (board, position->owners);

      for (SsgEdge e = 0; e < board->n_edges; e++)
        count += is_free (position, e) && painted[e] == colour
                 && !ssg_union_find_join (sets, board->ends[e].u, board->ends[e].v);
    }
  return count;
}

static guint
count_painted (const SsgPosition *position, const guint8 *painted)
{
  guint count = 0;

  for (SsgEdge e = 0; e < position->board->n_edges; e++)
    count += is_free (position, e) && painted[e] != BARE;
  return count;
}

/* Tries both colours on every bare edge, and gives up a try only at a cycle. With 2n − 2 edges,
 * two forests are two trees. */
static guint
count_solutions (const SsgPosition *position, guint8 *painted, SsgEdge from)
{
  guint count = 0;

  while (from < position->board->n_edges && (painted[from] != BARE || !is_free (position, from)))
    from++;
  if (from == position->board->n_edges)
    return 1;

  for (painted[from] = 0; painted[from] < BARE; painted[from]++)
    if (count_cycles (position, painted) == 0)
      count += count_solutions (position, painted, from + 1);
  return count;
}

static guint8 *
read_clues (const SsgRecord *record)
{
  const GArray *marks = ssg_record_get_marks (record);
  guint8 *clues = ssg_bytes_new (record->board->n_edges, BARE);

  for (guint i = 0; i < marks->len; i++)
    clues[g_array_index (marks, SsgMark, i).index] = g_array_index (marks, SsgMark, i).colour;
  return clues;
}

START_TEST (a_puzzle_has_exactly_one_solution)
{
  static const guint counts[] = { 300, 170, 40 };

  for (guint32 seed = 1; seed <= ssg_rounds (counts[_i - 1], 500); seed++)
    {
      g_autoptr (SsgRecord) record = ssg_trees_puzzle_new (_i, seed, NULL, NULL);
      g_autoptr (SsgPosition) position = ssg_position_new (record->board);
      g_autofree guint8 *clues = read_clues (record);
      guint32 n_edges = record->board->n_edges, n_red = 0;

      ssg_require (n_edges == 2 * record->board->n_vertices - 2, "seed %u: size", seed);
      ssg_require (2 * count_painted (position, clues) <= n_edges, "seed %u: clues", seed);
      for (SsgEdge e = 0; e < n_edges; e++)
        n_red += clues[e] == SSG_MARK_RED;
      ssg_require (n_red >= n_edges / 6 && n_red <= n_edges / 3, "seed %u: one colour", seed);
      ssg_require (count_solutions (position, clues, 0) == 1, "seed %u: solutions", seed);
    }
}
END_TEST

static gboolean
has (const GArray *indices, guint32 index)
{
  for (guint i = 0; i < indices->len; i++)
    if (ssg_edges_get (indices, i) == index)
      return TRUE;
  return FALSE;
}

/* The edges of the cycle have the @colour or are Short's, and lead from one end to the other. */
static void
check_cycle (const SsgPosition *position, const guint8 *painted, const SsgAdvice *advice,
             guint8 colour)
{
  const SsgEnds *ends = position->board->ends;
  SsgVertex at = ends[advice->edge].v;

  for (guint i = 0; i < advice->cycle->len; i++)
    {
      SsgEdge e = ssg_edges_get (advice->cycle, i);

      ssg_require (e != advice->edge && (ends[e].u == at || ends[e].v == at), "no path");
      ssg_require (is_free (position, e) ? painted[e] == colour
                                         : position->owners[e] == SSG_SIDE_SHORT,
                   "the cycle's colour");
      at = ssg_other_end (ends[e], at);
    }
  ssg_require (at == ends[advice->edge].u, "the cycle is open");
}

static void
check_last_way (const SsgPosition *position, const guint8 *painted, const SsgAdvice *advice)
{
  const SsgEnds *ends = position->board->ends;

  for (SsgEdge e = 0; e < position->board->n_edges; e++)
    {
      gboolean leads_in = has (advice->part, ends[e].u) != has (advice->part, ends[e].v);

      ssg_require (e == advice->edge ? leads_in : !leads_in || painted[e] == !advice->colour,
                   "another way in");
    }
}

/* Follows the advice to its end, checks each reason, and returns a bit for each kind. */
static guint
follow_advice (const SsgPosition *position, const guint8 *clues, guint8 *painted)
{
  guint32 n_edges = position->board->n_edges;
  guint kinds = 0;

  for (guint n_strokes = 0;; n_strokes++)
    {
      g_autoptr (SsgAdvice) advice = ssg_trees_advise (position, clues, painted);

      ssg_require (n_strokes <= n_edges * n_edges, "the advice goes round in a circle");
      if (advice->kind == SSG_ADVICE_DONE)
        return kinds;

      ssg_require (is_free (position, advice->edge), "the edge is taken");
      if (advice->kind == SSG_ADVICE_LAST_WAY)
        check_last_way (position, painted, advice);
      else if (advice->kind == SSG_ADVICE_NO_CYCLE)
        check_cycle (position, painted, advice, !advice->colour);
      else if (advice->kind == SSG_ADVICE_EXCHANGE)
        {
          check_cycle (position, painted, advice, advice->colour);
          ssg_require (has (advice->cycle, advice->pushed), "it pushes an edge off the cycle");
        }
      else if (advice->kind == SSG_ADVICE_REPAINT || advice->kind == SSG_ADVICE_ERASE)
        check_cycle (position, painted, advice, painted[advice->edge]);
      painted[advice->edge] = advice->colour;
      kinds |= 1u << advice->kind;
    }
}

START_TEST (the_rules_solve_a_puzzle_and_a_wrong_edge_comes_first)
{
  const guint both = 1 << SSG_ADVICE_NO_CYCLE | 1 << SSG_ADVICE_LAST_WAY;

  for (guint32 seed = 1; seed <= ssg_rounds (10, 100); seed++)
    {
      g_autoptr (SsgRecord) record = ssg_trees_puzzle_new (_i, seed, NULL, NULL);
      g_autoptr (SsgPosition) position = ssg_position_new (record->board);
      g_autofree guint8 *clues = read_clues (record);
      g_autofree guint8 *painted = read_clues (record);
      g_autofree guint8 *spoilt = read_clues (record);
      g_autoptr (SsgAdvice) advice = NULL;
      guint kinds = follow_advice (position, clues, painted);
      SsgEdge wrong = record->board->n_edges - 1;

      ck_assert_uint_eq (_i == 1 ? kinds | both : kinds, both);
      ck_assert_uint_eq (count_painted (position, painted), record->board->n_edges);
      ck_assert_uint_eq (count_cycles (position, painted), 0);

      while (clues[wrong] != BARE)
        wrong--;
      spoilt[wrong] = !painted[wrong];
      advice = ssg_trees_advise (position, clues, spoilt);
      ck_assert_int_eq (advice->kind, SSG_ADVICE_WRONG);
      ck_assert_uint_eq (advice->edge, wrong);
      ck_assert_uint_eq (advice->colour, painted[wrong]);
    }
}
END_TEST

/* By trying every painting. */
static guint
count_most_painted (const SsgPosition *position, guint8 *painted, SsgEdge from)
{
  guint most = 0;

  while (from < position->board->n_edges && !is_free (position, from))
    from++;
  if (from == position->board->n_edges)
    return count_painted (position, painted);

  for (guint8 colour = 0; colour <= BARE; colour++)
    {
      guint count;

      painted[from] = colour;
      count = count_cycles (position, painted) == 0
                  ? count_most_painted (position, painted, from + 1)
                  : 0;
      most = MAX (most, count);
    }
  return most;
}

static guint8 *
scribble (const SsgPosition *position, GRand *random)
{
  guint8 *painted = ssg_bytes_new (position->board->n_edges, BARE);
  gint32 n_choices = g_rand_int_range (random, 1, 4);

  for (SsgEdge e = 0; e < position->board->n_edges; e++)
    painted[e] = BARE - g_rand_int_range (random, 0, n_choices);
  return painted;
}

START_TEST (advice_leads_from_any_painting_to_the_largest_forests)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint kinds = 0;

  for (guint i = 0; i < ssg_rounds (300, 3000); i++)
    {
      g_autoptr (SsgPosition) position = ssg_sample_random_position (random, 8, SSG_RULES_CLASSIC);
      g_autofree guint8 *found = ssg_trees_find (position, i % 2 ? random : NULL);
      g_autofree guint8 *painted = scribble (position, random);
      g_autofree guint8 *blank = ssg_bytes_new (position->board->n_edges, BARE);
      guint most = count_most_painted (position, blank, 0);

      kinds |= follow_advice (position, NULL, painted);
      ssg_require (count_cycles (position, found) == 0 && count_painted (position, found) == most,
                   "round %u: found", i);
      ssg_require (count_cycles (position, painted) == 0
                       && count_painted (position, painted) == most,
                   "round %u: advised", i);
    }
  ck_assert (kinds & 1 << SSG_ADVICE_ERASE);
}
END_TEST

/* For each side: on a board of its own class, and on a fair one. */
START_TEST (advice_paints_every_edge_of_a_planar_board)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  SsgSide side = _i % 2;
  gboolean is_fair = _i >= 2;
  SsgClass own = side == SSG_SIDE_SHORT ? SSG_CLASS_SHORT : SSG_CLASS_CUT;
  guint kinds = 0;

  for (guint32 size = 7; size <= SSG_USUAL_VERTICES; size++)
    {
      g_autoptr (SsgBoard) board = ssg_thin_to_class (
          &(SsgThinning){ .size = size }, is_fair ? SSG_CLASS_FIRST : own, random, NULL, NULL);
      g_autoptr (SsgPosition) start = ssg_position_new (board);
      g_autoptr (SsgDrawing) drawing = ssg_drawing_new (board, NULL, NULL);
      g_autoptr (SsgPosition) position = ssg_position_as_seen_by (start, drawing, side);
      g_autofree guint8 *painted = scribble (position, random);
      g_autofree guint8 *clues = ssg_trees_choose_clues (position, size % 2 == 0, random);

      kinds |= follow_advice (position, NULL, painted);
      ck_assert_uint_eq (count_cycles (position, painted), 0);
      if (board->n_edges > 2 * position->board->n_vertices - 2)
        continue;

      ck_assert_uint_eq (count_painted (position, painted), board->n_edges);
      ck_assert_int_eq (clues != NULL, board->n_edges == 2 * position->board->n_vertices - 2);
      if (clues != NULL && size < 18)
        ck_assert_uint_eq (count_solutions (position, clues, 0), 1);
    }
  ck_assert (kinds & 1 << SSG_ADVICE_EXCHANGE);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_puzzle_has_exactly_one_solution, 1, SSG_N_GRADES + 1);
  tcase_add_loop_test (tests, the_rules_solve_a_puzzle_and_a_wrong_edge_comes_first, 1,
                       SSG_N_GRADES + 1);
  tcase_add_test (tests, advice_leads_from_any_painting_to_the_largest_forests);
  tcase_add_loop_test (tests, advice_paints_every_edge_of_a_planar_board, 0, 4);
}
