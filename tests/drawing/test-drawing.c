#include "drawing/drawing.h"
#include "support/check-main.h"
#include "support/samples.h"

#include <math.h>

static void
assert_vertices_apart (const SsgDrawing *drawing)
{
  for (SsgVertex u = 0; u < drawing->board->n_vertices; u++)
    for (SsgVertex v = 0; v < u; v++)
      ssg_require (ssg_point_distance (drawing->points[u], drawing->points[v]) > 0.01,
                   "vertices %u and %u coincide", u, v);
}

/* Half of the runs find no Graphviz. */
START_TEST (the_index_finds_the_nearest_curve)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  if (_i == 1)
    g_setenv ("PATH", "/nonexistent", TRUE);

  for (guint i = 0; i < 15; i++)
    {
      g_autoptr (SsgPosition) position = ssg_sample_random_position (random, 40, SSG_RULES_CLASSIC);
      g_autoptr (SsgDrawing) drawing = ssg_drawing_new (position->board, NULL, NULL);

      assert_vertices_apart (drawing);
      ck_assert (drawing->points[position->board->terminals[0]].x
                 < drawing->points[position->board->terminals[1]].x);
      for (guint j = 0; j < 100; j++)
        {
          SsgPoint point = { g_rand_double_range (random, -1, 1),
                             g_rand_double_range (random, -1, 1) };
          double radius = 0.2, nearest = radius;
          SsgEdge found = ssg_curves_find_nearest (drawing->curves, drawing->edge_index,
                                                   position->owners, point, &radius);

          for (SsgEdge e = 0; e < position->board->n_edges; e++)
            if (position->owners[e] == SSG_SIDE_NONE)
              nearest = fmin (nearest, ssg_curve_distance (&drawing->curves[e], point));
          ssg_require (nearest
                           == (found == SSG_NONE
                                   ? 0.2
                                   : ssg_curve_distance (&drawing->curves[found], point)),
                       "missed an edge");
        }
    }
}
END_TEST

START_TEST (every_edge_has_a_place_of_its_own)
{
  static const char *const boards[] = {
    "vertex s 0 0\nvertex t 1 0\nedge s t\nedge t s\nedge s t\nedge t s\nedge s s\nedge s s",
    "vertex s 0 0\nvertex a 1 0\nvertex t 2 0\nedge s a\nedge a t\nedge s t",
    "vertex s -1e308 0\nvertex t 1e308 1e308\nedge s a\nedge a t\nedge s b\nedge b t",
    "vertex s 5 5\nvertex t 5 5\nvertex a 5 5\nedge s a\nedge a t",
  };
  g_autoptr (SsgPosition) position = ssg_sample_position (boards[_i]);
  g_autoptr (SsgDrawing) drawing = ssg_drawing_new (position->board, NULL, NULL);

  assert_vertices_apart (drawing);
  for (SsgEdge e = 0; e < position->board->n_edges; e++)
    for (SsgEdge other = 0; other < position->board->n_edges; other++)
      ck_assert (
          e == other
          || ssg_curve_distance (&drawing->curves[other], ssg_curve_at (&drawing->curves[e], 0.5))
                 > 0.05);
}
END_TEST

START_TEST (arrow_keys_reach_every_edge_of_a_grid)
{
  static const SsgPoint arrows[] = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } };
  g_autoptr (SsgPosition) position = ssg_sample_family (SSG_FAMILY_BRIDG_IT, 2 * _i * _i, 0);
  g_autoptr (SsgDrawing) drawing = ssg_drawing_new (position->board, NULL, NULL);
  g_autoptr (GArray) moves = ssg_position_list_moves (position);
  g_autoptr (GArray) reached = ssg_edges_new ();
  g_autofree guint8 *seen = ssg_bytes_new (position->board->n_edges, FALSE);

  ssg_edges_add (reached, SSG_NONE);
  for (guint i = 0; i < reached->len; i++)
    for (gsize a = 0; a < G_N_ELEMENTS (arrows); a++)
      {
        SsgEdge next = ssg_drawing_find_next (drawing, position->owners, ssg_edges_get (reached, i),
                                              arrows[a]);

        if (next != SSG_NONE && !seen[next])
          {
            seen[next] = TRUE;
            ssg_edges_add (reached, next);
          }
      }
  ck_assert_uint_eq (reached->len - 1, moves->len);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, the_index_finds_the_nearest_curve, 0, 2);
  tcase_add_loop_test (tests, every_edge_has_a_place_of_its_own, 0, 4);
  tcase_add_loop_test (tests, arrow_keys_reach_every_edge_of_a_grid, 1, 8);
}
