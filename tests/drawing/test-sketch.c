/* What a painting amounts to, and what a drag passes over. */
#include "boards/recipe.h"
#include "drawing/sketch.h"
#include "drawing/sweep.h"
#include "support/check-main.h"
#include "support/samples.h"

/* Whether the @ends are joined by claimed edges and those of @colour, without @spared. */
static gboolean
joins (const SsgSketch *sketch, guint colour, SsgEnds ends, SsgEdge spared)
{
  const SsgBoard *board = sketch->position->board;
  g_autofree SsgUnionFind *sets = ssg_union_find_new (board->n_vertices);

  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (e != spared
        && (sketch->colours[e] == colour || sketch->position->owners[e] == SSG_SIDE_SHORT))
      ssg_union_find_join (sets, board->ends[e].u, board->ends[e].v);
  return ssg_union_find_same (sets, ends.u, ends.v);
}

static void
check_tree (const SsgSketch *sketch, guint colour)
{
  const SsgBoard *board = sketch->position->board;
  const SsgSketchTree *tree = &sketch->trees[colour];
  guint n_pieces = 0;

  for (SsgEdge e = 0; e < board->n_edges; e++)
    {
      if (sketch->colours[e] == colour)
        ssg_require (ssg_edges_contain (tree->cycle, e)
                         == joins (sketch, colour, board->ends[e], e),
                     "edge %u is misjudged", e);
      if (sketch->colours[e] != SSG_BLANK)
        ssg_require (tree->pieces[board->ends[e].u] != SSG_NONE, "edge %u is in no piece", e);
    }
  for (SsgVertex u = 0; u < board->n_vertices; u++)
    {
      gboolean is_first = tree->pieces[u] != SSG_NONE;

      for (SsgVertex v = 0; v < board->n_vertices && tree->pieces[u] != SSG_NONE; v++)
        {
          gboolean is_joined = joins (sketch, colour, (SsgEnds){ u, v }, SSG_NONE);

          ssg_require (is_joined == (tree->pieces[u] == tree->pieces[v]), "%u and %u", u, v);
          is_first &= !is_joined || v >= u;
        }
      n_pieces += is_first;
    }
  ssg_require (n_pieces == tree->n_pieces, "%u pieces, not %u", n_pieces, tree->n_pieces);
}

START_TEST (cycles_and_pieces_are_those_of_a_plain_search)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint n_cycles = 0, n_broken = 0;

  for (guint round = 0; round < ssg_rounds (500, 5000); round++)
    {
      g_autoptr (SsgPosition) position = ssg_sample_random_position (random, 16, SSG_RULES_CLASSIC);
      g_autoptr (GArray) pencil = NULL;
      g_autoptr (SsgSketch) sketch = NULL;
      guint n_blank = 0;

      for (guint i = 0; i < 2 * position->board->n_edges; i++)
        {
          G_GNUC_UNUSED g_autoptr (GArray) old = pencil;

          pencil = ssg_pencil_paint (pencil, g_rand_int_range (random, SSG_TOOL_RED, SSG_N_TOOLS),
                                     &(SsgSpot){ SSG_NONE, i / 2 }, 1);
        }
      sketch = ssg_sketch_new (position, NULL, pencil, NULL, TRUE);
      for (SsgEdge e = 0; e < position->board->n_edges; e++)
        n_blank += position->owners[e] == SSG_SIDE_NONE
                   && ssg_pencil_get (pencil, (SsgSpot){ SSG_NONE, e }) == SSG_TOOL_ERASER;
      ck_assert_uint_eq (sketch->n_blank, n_blank);
      check_tree (sketch, SSG_MARK_RED);
      check_tree (sketch, SSG_MARK_GREEN);
      n_cycles += ssg_sketch_has_cycle (sketch);
      n_broken += sketch->has_tint;
    }
  ck_assert (n_cycles > 20 && n_broken > 20);
}
END_TEST

/* A hand strays by up to half the reach, and the pointer is read @n_steps times along each edge. */
START_TEST (a_drag_along_a_path_paints_that_path_alone)
{
  static const guint steps[] = { 1, 3, 9 };
  const SsgRecipe recipe = { SSG_KIND_PLANAR, 26, .class = SSG_ANY_CLASS, .seed = _i };
  g_autoptr (SsgBoard) board = ssg_recipe_make (&recipe, NULL, NULL);
  g_autoptr (SsgDrawing) drawing = ssg_drawing_new (board, NULL, NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  double reach = 0.16 * drawing->spacing, stray = 0.35 * reach;

  for (guint round = 0; round < 90; round++)
    {
      g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (SsgSpot));
      g_autofree guint8 *seen = ssg_bytes_new (board->n_edges, 0);
      SsgVertex at = g_rand_int_range (random, 0, 26);
      SsgSweep sweep = { .to = drawing->points[at], .reach = reach };
      guint n_steps = steps[round % 3];

      for (guint i = 0; i < 6; i++)
        {
          const guint32 *first = &board->adjacency.first[at];
          SsgArc arc =
              board->adjacency.arcs[g_rand_int_range (random, (int) first[0], (int) first[1])];

          for (guint step = 1; step <= n_steps; step++)
            {
              sweep.from = sweep.to;
              sweep.to = ssg_point_mix (drawing->points[at], drawing->points[arc.vertex],
                                        (double) step / n_steps);
              sweep.to.x += g_rand_double_range (random, -stray, stray);
              sweep.to.y += g_rand_double_range (random, -stray, stray);
              ssg_sweep_find_lines (&sweep, drawing->curves, drawing->edge_index, board->setup,
                                    spots);
            }
          seen[arc.edge] |= 1;
          at = arc.vertex;
        }
      for (guint i = 0; i < spots->len; i++)
        seen[g_array_index (spots, SsgSpot, i).edge] |= 2;
      for (SsgEdge e = 0; e < board->n_edges; e++)
        ssg_require (seen[e] % 3 == 0, "round %u: edge %u is %s", round, e,
                     seen[e] == 1 ? "missed" : "smeared");
    }
}
END_TEST

/* Three upright edges, of which the last is cut, and a vertex in the way. */
START_TEST (one_fast_step_paints_all_that_it_crosses)
{
  g_autoptr (SsgRecord) record = ssg_sample_record (
      "vertex s 0 0\nvertex a 0 2\nvertex b 1 0\nvertex c 1 2\nvertex d 2 0\nvertex e 2 2\n"
      "vertex t 3 1\nedge s a\nedge b c\nedge d e\nedge d t\nsetup cut 3\n");
  g_autoptr (SsgDrawing) drawing = ssg_drawing_new_in_place (record->board);
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (SsgSpot));
  const SsgSweep sweep = { { -1, 1 }, { 4, 1 }, 0.16 };

  ssg_sweep_find_lines (&sweep, drawing->curves, drawing->edge_index, record->board->setup, spots);
  ssg_sweep_find_vertices (&sweep, drawing, spots);
  ck_assert_uint_eq (spots->len, 3);
  ck_assert_uint_eq (
      g_array_index (spots, SsgSpot, 0).edge + g_array_index (spots, SsgSpot, 1).edge, 1);
  ck_assert_uint_eq (g_array_index (spots, SsgSpot, 2).vertex, 6);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_test (tests, cycles_and_pieces_are_those_of_a_plain_search);
  tcase_add_loop_test (tests, a_drag_along_a_path_paints_that_path_alone, 1, 5);
  tcase_add_test (tests, one_fast_step_paints_all_that_it_crosses);
}
