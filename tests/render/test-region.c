/* What the outlines of groups enclose. */
#include "boards/recipe.h"
#include "render/probe.h"
#include "render/region.h"
#include "support/check-main.h"

/* A ring of four, and a vertex m in its middle or outside it. */
#define RING                                                                                       \
  "vertex s 0 0\nvertex a 2 0\nvertex t 2 2\nvertex b 0 2\nedge s a\nedge a t\nedge t b\nedge b "  \
  "s\n"

/* The caller destroys it. */
static cairo_t *
trace (const SsgScene *scene, const SsgViewport *viewport, const guint32 *groups)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1);
  cairo_t *cr = cairo_create (surface);
  SsgCanvas canvas = ssg_canvas_make (cr, scene, viewport);

  ssg_region_trace (&canvas, groups);
  cairo_surface_destroy (surface);
  return cr;
}

static gboolean
encloses (cairo_t *cr, const SsgViewport *viewport, SsgPoint point)
{
  SsgPoint pixel = ssg_viewport_to_screen (viewport, point);

  return cairo_in_fill (cr, pixel.x, pixel.y);
}

START_TEST (an_outline_has_a_hole_only_for_a_stranger)
{
  g_autoptr (SsgProbe) probe =
      ssg_probe_new (_i == 0 ? RING "vertex m 3 1" : RING "vertex m 1 1", 0);
  const SsgPoint *points = probe->scene->drawing->points;
  cairo_t *cr = trace (probe->scene, &probe->viewport, (guint32[]){ 0, 0, 0, 0, SSG_NONE });

  for (SsgVertex v = 0; v < 5; v++)
    ck_assert_int_eq (encloses (cr, &probe->viewport, points[v]), v < 4);
  ck_assert_int_eq (encloses (cr, &probe->viewport, ssg_point_mix (points[0], points[2], 0.5)),
                    _i == 0);
  cairo_destroy (cr);
}
END_TEST

/* Drawings with and without crossings, from roomy to finer than the outline's grid. */
START_TEST (an_outline_never_encloses_a_stranger)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint seed = 0; seed < 12; seed++)
    {
      SsgKind kind = seed % 2 == 0 ? SSG_KIND_PLANAR : SSG_KIND_RANDOM;
      g_autoptr (SsgBoard) board = ssg_recipe_make (
          &(SsgRecipe){ kind, 30, 58, FALSE, SSG_CLASS_FIRST, SSG_RULES_CLASSIC, .seed = seed },
          NULL, NULL);
      g_autoptr (SsgDrawing) drawing = ssg_drawing_new (board, NULL, NULL);
      g_autoptr (SsgScene) scene = ssg_scene_new_plain (drawing);
      g_autofree guint32 *groups = ssg_indices_new (board->n_vertices);
      gboolean is_roomy = seed >= 8;
      double size = is_roomy ? 600 : 60 + 10 * seed;
      SsgViewport viewport = { size, size, .text_scale = 1 };
      cairo_t *cr;

      for (SsgVertex v = 0; v < board->n_vertices; v++)
        if (g_rand_int_range (random, 0, 4) > 0)
          groups[v] = 0;
      ssg_viewport_fit (&viewport, drawing);
      cr = trace (scene, &viewport, groups);
      for (SsgVertex v = 0; v < board->n_vertices; v++)
        if (groups[v] == SSG_NONE || (is_roomy && kind == SSG_KIND_PLANAR))
          ssg_require (encloses (cr, &viewport, drawing->points[v]) == (groups[v] == 0),
                       "vertex %u with seed %u", v, seed);
      cairo_destroy (cr);
    }
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, an_outline_has_a_hole_only_for_a_stranger, 0, 2);
  tcase_add_test (tests, an_outline_never_encloses_a_stranger);
}
