/* What the board itself, and the marks on it, look like. Most tests run in each palette. */
#include "boards/recipe.h"
#include "render/export.h"
#include "render/probe.h"
#include "support/check-main.h"
#include "support/samples.h"

#include <math.h>

#define WEIGHTED_BRIDGE                                                                            \
  "rules weighted\n" SSG_PROBE_VERTICES                                                            \
  "edge s a 2.5\nedge s b 7\nedge a b 1\nedge a t 4\nedge b t 3\n"

/* What is left of a cut edge, and the gap in it. */
#define STUB ((SsgStretch){ 0.8, 0.85, 0 })
#define GAP ((SsgStretch){ 0.58, 0.68, 0 })

static void
assert_text (SsgProbe *probe, SsgPoint pixel, const char *text, SsgColour colour)
{
  g_autofree char *expected =
      g_strdup_printf ("%s #%02lx%02lx%02lx", text, lround (255 * colour.red),
                       lround (255 * colour.green), lround (255 * colour.blue));

  ck_assert_str_eq (ssg_probe_read_text (probe, pixel), expected);
}

static SsgPoint
locate_middle (const SsgProbe *probe, guint number)
{
  return ssg_probe_locate (probe, &probe->scene->drawing->curves[number - 1], 0.5, 0);
}

START_TEST (edges_show_their_owner)
{
  g_autoptr (SsgProbe) probe = ssg_probe_new (SSG_PROBE_BRIDGE "move short 1\nmove cut 4", _i);
  const SsgPalette *palette = probe->palette;

  ssg_assert_edges (probe, SSG_ALONG (0), palette->free_edge, "235");
  ssg_assert_edges (probe, SSG_ALONG (3.5), palette->sides[SSG_SIDE_SHORT], "1");
  ssg_assert_edges (probe, SSG_ALONG (3.5), palette->background, "2345");
  ssg_assert_edges (probe, STUB,
                    ssg_probe_tint (probe, palette->sides[SSG_SIDE_CUT], palette->faintness), "4");
  ssg_assert_edges (probe, GAP, palette->background, "4");

  /* The cross of the last move. */
  ssg_assert_edges (probe, SSG_MIDDLE (0), palette->sides[SSG_SIDE_CUT], "4");
}
END_TEST

START_TEST (vertices_show_the_terminal_that_they_are_joined_to)
{
  g_autoptr (SsgProbe) probe = ssg_probe_new (SSG_PROBE_BRIDGE "move short 1", _i);
  const SsgPalette *palette = probe->palette;
  const SsgPoint *points = probe->scene->drawing->points;

  ssg_assert_vertices (probe, 0, palette->terminals[0], "sa");
  ssg_assert_vertices (probe, 17, palette->terminals[0], "s");
  ssg_assert_vertices (probe, 17, palette->terminals[1], "t");
  ssg_assert_vertices (probe, 0, palette->background, "b");
  ssg_assert_vertices (probe, 8.3, palette->vertex, "b");
  assert_text (probe, ssg_viewport_to_screen (&probe->viewport, points[3]), "t",
               palette->on_terminal);

  /* The last move has a ring. */
  ssg_assert_edges (probe, SSG_MIDDLE (0), palette->background, "1");
}
END_TEST

/* The tip of a roof is 23 pixels above the middle. */
START_TEST (a_house_is_hollow_until_it_is_joined_to_the_power_station)
{
  g_autoptr (SsgProbe) probe =
      ssg_probe_new ("ssg 3\nterminals all\n" SSG_PROBE_BRIDGE "setup short 1 5", _i);

  ssg_assert_vertices (probe, 0, probe->palette->terminals[0], "s");
  ssg_assert_vertices (probe, 0, ((SsgColour){ 1, 0.85, 0.25 }), "a");
  ssg_assert_vertices (probe, 0, probe->palette->background, "bt");
  ssg_assert_vertices (probe, 23, probe->palette->terminals[1], "bt");
  ck_assert_uint_eq (ssg_scene_count_lit (probe->scene), 1);
}
END_TEST

/* In high contrast, the stubs of the cut edges have the same colour. */
START_TEST (a_win_of_cut_rings_the_power_station_and_a_house_beyond_the_wall)
{
  g_autoptr (SsgProbe) probe =
      ssg_probe_new ("ssg 3\nterminals s t b\n" SSG_PROBE_BRIDGE "setup cut 2 3 5", _i);

  ssg_assert_vertices (probe, -31.7, probe->palette->sides[SSG_SIDE_CUT], "b");
  ssg_assert_vertices (probe, -40, probe->palette->sides[SSG_SIDE_CUT], "s");
}
END_TEST

START_TEST (only_the_winning_route_glows)
{
  g_autoptr (SsgProbe) probe =
      ssg_probe_new (SSG_PROBE_BRIDGE "setup short 3\nmove short 1\nmove cut 2\nmove short 4", _i);

  ssg_assert_edges (probe, SSG_ALONG (0), probe->palette->sides[SSG_SIDE_SHORT], "134");
  ssg_assert_edges (probe, SSG_ALONG (12), probe->palette->background, "235");
}
END_TEST

/* The second drawing has a crossing, and so no dual. */
START_TEST (a_win_of_cut_shows_the_cut_and_fades_the_rest)
{
  g_autoptr (SsgProbe) probe = ssg_probe_new (
      _i % 2 == 0 ? SSG_PROBE_BRIDGE "setup short 1\nsetup cut 3 4 5"
                  : SSG_PROBE_BRIDGE "vertex c 2 1.1\nedge s c\nsetup short 1\nsetup cut 3 4 5",
      _i);
  const SsgPalette *palette = probe->palette;
  SsgColour orange = palette->sides[SSG_SIDE_CUT];
  SsgPoint between = ssg_viewport_to_screen (
      &probe->viewport, ssg_curve_at (&g_array_index (probe->scene->barrier, SsgCurve, 1), 1));

  ssg_assert_edges (probe, SSG_MIDDLE (0), orange, "45");
  ssg_assert_edges (probe, SSG_MIDDLE (12), orange, "45");
  ck_assert (ssg_colours_match (ssg_probe_read (probe->surface, between), orange));
  ssg_assert_edges (
      probe, SSG_ALONG (0),
      ssg_probe_tint (probe, palette->sides[SSG_SIDE_SHORT], 0.7 * palette->faintness), "1");
  ssg_assert_vertices (probe, 0, palette->terminals[0], "sa");
  ssg_assert_vertices (probe, 26, palette->background, _i % 2 == 0 ? "sat" : "satc");
}
END_TEST

START_TEST (the_line_of_a_cut_is_unbroken_and_crosses_only_its_edges)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint n_rings = 0;

  for (guint seed = 0; seed < 60; seed++)
    {
      g_autoptr (SsgBoard) plain = ssg_recipe_make (
          &(SsgRecipe){ SSG_KIND_PLANAR, 20, 0, 0, SSG_ANY_CLASS, SSG_RULES_CLASSIC, .seed = seed },
          NULL, NULL);
      g_autoptr (SsgBoard) board = seed < 12
                                       ? ssg_board_ref (plain)
                                       : ssg_sample_add_terminals (plain, 3 + seed % 18, random);
      g_autoptr (SsgDrawing) drawing = ssg_drawing_new (board, NULL, NULL);
      g_autoptr (SsgPosition) position = ssg_position_new (board);
      g_autoptr (SsgScene) scene = NULL;
      const SsgCurve *line;

      while (!ssg_position_is_over (position))
        {
          position->to_move = SSG_SIDE_CUT;
          ssg_position_play (position, ssg_sample_random_move (random, position), NULL);
        }
      scene = ssg_scene_new (drawing, position, SSG_NONE);
      line = (gconstpointer) scene->barrier->data;
      n_rings += ssg_point_distance (line[0].start, line[scene->barrier->len - 1].end) == 0;
      ck_assert (scene->sides[scene->parted.u] != scene->sides[scene->parted.v]);
      for (guint i = 1; i < scene->barrier->len; i++)
        ssg_require (ssg_point_distance (line[i - 1].end, line[i].start) == 0, "seed %u", seed);
      for (SsgEdge e = 0; e < board->n_edges; e++)
        {
          double nearest = INFINITY;

          for (guint i = 0; i < scene->barrier->len; i++)
            nearest = fmin (nearest, ssg_curve_distance (&drawing->curves[e], line[i].start));
          ssg_require ((nearest < 1e-9) == ssg_scene_is_in_final_cut (scene, e),
                       "edge %u with seed %u", e + 1, seed);
          ck_assert (!ssg_scene_is_in_final_cut (scene, e) || position->owners[e] == SSG_SIDE_CUT);
        }
    }
  ck_assert_uint_gt (n_rings, 0);
}
END_TEST

/* Edge 6 grazes the terminal t, which is neither of its ends. */
START_TEST (no_mark_paints_over_a_terminal_or_a_label)
{
  g_autoptr (SsgProbe) probe =
      ssg_probe_new (WEIGHTED_BRIDGE "vertex c 0.5 0.94\nvertex d 4 1.25\nedge c d 1", 0);
  SsgPoint t = ssg_viewport_to_screen (&probe->viewport, probe->scene->drawing->points[3]);
  SsgPoint rim = { t.x, t.y + 19 }, weight = locate_middle (probe, 6);
  SsgPoint bare = ssg_probe_locate (probe, &probe->scene->drawing->curves[5], 0.9, 3.5);
  SsgHighlights marks = SSG_NO_HIGHLIGHTS;
  SsgEdge *fields[] = { &marks.hint, &marks.preview, &marks.focus, &marks.pointed };

  ck_assert (probe->scene->drawing->curves[5].straight);
  weight.y += 3;
  *fields[_i] = 5;
  ssg_probe_draw (probe, &marks);
  ck_assert (
      !ssg_colours_match (ssg_probe_read (probe->surface, bare), probe->palette->background));
  ck_assert (
      ssg_colours_match (ssg_probe_read (probe->surface, rim), probe->palette->terminals[1]));
  ck_assert (
      ssg_colours_match (ssg_probe_read (probe->surface, weight), probe->palette->background));
}
END_TEST

START_TEST (marks_go_on_their_own_edge_or_vertex)
{
  g_autoptr (SsgProbe) probe = ssg_probe_new (SSG_PROBE_BRIDGE, _i);
  const SsgPalette *palette = probe->palette;
  const SsgHighlights marks = {
    .hint = 0, .preview = 1, .focus = 2, .pointed = 3, .vertices = { SSG_NONE, SSG_NONE }
  };

  ssg_assert_edges (probe, SSG_ALONG (12), palette->background, "12345");
  ssg_probe_draw (probe, &marks);
  ssg_assert_edges (probe, SSG_ALONG (12), ssg_probe_tint (probe, palette->hint, 0.32), "1");
  ssg_assert_edges (probe, SSG_ALONG (3.5),
                    ssg_probe_tint (probe, palette->sides[SSG_SIDE_SHORT], 0.55), "2");
  ssg_assert_edges (probe, SSG_ALONG (12), ssg_probe_tint (probe, palette->text, 0.2), "3");
  ssg_assert_edges (probe, SSG_ALONG (12), ssg_probe_tint (probe, palette->text, 0.14), "4");
  ssg_assert_edges (probe, SSG_ALONG (12), palette->background, "25");

  ssg_probe_draw (probe,
                  &(SsgHighlights){ SSG_NONE, SSG_NONE, SSG_NONE, SSG_NONE, .vertices = { 1, 2 } });
  ssg_assert_vertices (probe, -15, ssg_probe_tint (probe, palette->text, 0.3), "b");

  /* The editor's selection is a dashed frame. */
  probe->viewport.is_draft = TRUE;
  ssg_probe_draw (probe, &(SsgHighlights){ SSG_NONE, SSG_NONE, 2, SSG_NONE,
                                           .vertices = { SSG_NONE, SSG_NONE } });
  ssg_assert_edges (probe, SSG_ALONG (11), palette->text, "3");
  ssg_assert_edges (probe, SSG_ALONG (11), palette->background, "12345");
}
END_TEST

START_TEST (hovering_shows_the_move_only_if_it_is_legal)
{
  g_autoptr (SsgProbe) probe = ssg_probe_new (SSG_PROBE_BRIDGE "move short 1", _i);
  SsgColour cut = probe->palette->sides[SSG_SIDE_CUT];
  SsgHighlights marks = SSG_NO_HIGHLIGHTS;

  marks.preview = 4;
  ssg_probe_draw (probe, &marks);
  ssg_assert_edges (probe, SSG_ALONG (3.5), ssg_probe_tint (probe, cut, 0.45), "5");
  ssg_assert_edges (probe, SSG_MIDDLE (0), cut, "5");

  marks.preview = 0;
  ssg_probe_draw (probe, &marks);
  ssg_assert_edges (probe, SSG_MIDDLE (0), cut, "");
}
END_TEST

START_TEST (weights_sit_on_the_edges_that_are_not_cut)
{
  g_autoptr (SsgProbe) probe = ssg_probe_new (WEIGHTED_BRIDGE "move short 1\nmove cut 4", _i);
  const SsgPalette *palette = probe->palette;

  assert_text (probe, locate_middle (probe, 1), "2.5", palette->text);
  assert_text (probe, locate_middle (probe, 2), "7", palette->text);
  assert_text (probe, locate_middle (probe, 5), "3", palette->text);
  ck_assert_str_eq (ssg_probe_read_text (probe, locate_middle (probe, 4)), "");

  /* A claimed edge's weight is hollow like the others, since a solid disc is a move's number. */
  ck_assert (ssg_colours_match (ssg_probe_read (probe->surface, locate_middle (probe, 1)),
                                palette->background));

  /* The cheapest route that is still open is a string of beads. */
  ssg_assert_edges (probe, SSG_ALONG (7),
                    ssg_probe_tint (probe, palette->sides[SSG_SIDE_SHORT],
                                    (_i % 2 == 1 ? 0.75 : 0.6) * sqrt (palette->faintness)),
                    "135");
  ssg_assert_edges (probe, SSG_ALONG (7), palette->background, "12345");

  probe->viewport.show_names = TRUE;
  ssg_probe_draw (probe, &SSG_NO_HIGHLIGHTS);
  assert_text (probe, locate_middle (probe, 2), "#2: 7", palette->text);
  assert_text (probe, locate_middle (probe, 4), "#4", palette->sides[SSG_SIDE_CUT]);
}
END_TEST

static double
measure_lightness (SsgColour colour)
{
  return (colour.red + colour.green + colour.blue) / 3;
}

/* How much lighter than the background a free edge is drawn. */
static double
measure_contrast (guint palette)
{
  g_autoptr (SsgProbe) probe = ssg_probe_new (SSG_PROBE_BRIDGE, palette);

  return measure_lightness (ssg_probe_read (probe->surface, locate_middle (probe, 1)))
         - measure_lightness (ssg_probe_read (probe->surface, (SsgPoint){ 0, 0 }));
}

START_TEST (palettes_are_as_dark_and_as_strong_as_asked)
{
  ck_assert_double_lt (measure_contrast (0), -0.25);
  ck_assert_double_gt (measure_contrast (1), 0.25);
  ck_assert_double_lt (measure_contrast (2), -0.6);
  ck_assert_double_gt (measure_contrast (3), 0.6);
}
END_TEST

static cairo_status_t
read_bytes (void *stream, unsigned char *data, unsigned int length)
{
  return g_input_stream_read (stream, data, length, NULL, NULL) == length ? CAIRO_STATUS_SUCCESS
                                                                          : CAIRO_STATUS_READ_ERROR;
}

/* The edge s–a is drawn 300 pixels long, and the margin is 40.8. */
START_TEST (an_exported_picture_holds_the_board)
{
  g_autoptr (SsgProbe) probe = ssg_probe_new (SSG_PROBE_BRIDGE "move short 1", 0);
  const SsgPalette *palette = probe->palette;
  g_autoptr (GBytes) png = ssg_export_picture (
      probe->scene, &(SsgPictureStyle){ .format = SSG_PICTURE_PNG, .width = 600 }, NULL);
  g_autoptr (GBytes) pdf = ssg_export_picture (
      probe->scene, &(SsgPictureStyle){ .format = SSG_PICTURE_PDF, .width = 600 }, NULL);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (png);
  cairo_surface_t *surface = cairo_image_surface_create_from_png_stream (read_bytes, stream);
  const struct
  {
    SsgPoint pixel;
    SsgColour colour;
  } expected[] = {
    { { 1, 1 }, palette->background },       { { 50, 190 }, palette->terminals[0] },
    { { 549, 190 }, palette->terminals[1] }, { { 237, 83 }, palette->sides[SSG_SIDE_SHORT] },
    { { 300, 207 }, palette->free_edge },
  };

  ck_assert_int_eq (cairo_image_surface_get_width (surface), 600);
  ck_assert_int_eq (cairo_image_surface_get_height (surface), 415);
  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    ck_assert_msg (
        ssg_colours_match (ssg_probe_read (surface, expected[i].pixel), expected[i].colour),
        "pixel %u", i);
  cairo_surface_destroy (surface);
  ck_assert_mem_eq (g_bytes_get_data (pdf, NULL), "%PDF", 4);
}
END_TEST

START_TEST (the_legend_of_the_narrowest_picture_wraps)
{
  g_autoptr (SsgProbe) probe = ssg_probe_new (WEIGHTED_BRIDGE, 0);
  g_autoptr (GBytes) svg = ssg_export_picture (
      probe->scene, &(SsgPictureStyle){ .format = SSG_PICTURE_SVG, .width = SSG_PICTURE_MIN_WIDTH },
      NULL);
  g_autofree char *text = g_strndup (g_bytes_get_data (svg, NULL), g_bytes_get_size (svg));

  ssg_assert_contains (text, ">The cheapest");
  ssg_assert_contains (text, "open</text>");
  ck_assert_ptr_null (strstr (text, "cheapest route still open"));
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, edges_show_their_owner, 0, SSG_N_PALETTES);
  tcase_add_loop_test (tests, vertices_show_the_terminal_that_they_are_joined_to, 0,
                       SSG_N_PALETTES);
  tcase_add_loop_test (tests, a_house_is_hollow_until_it_is_joined_to_the_power_station, 0,
                       SSG_N_PALETTES);
  tcase_add_loop_test (tests, a_win_of_cut_rings_the_power_station_and_a_house_beyond_the_wall, 0,
                       2);
  tcase_add_loop_test (tests, only_the_winning_route_glows, 0, SSG_N_PALETTES);
  tcase_add_loop_test (tests, a_win_of_cut_shows_the_cut_and_fades_the_rest, 0, SSG_N_PALETTES);
  tcase_add_test (tests, the_line_of_a_cut_is_unbroken_and_crosses_only_its_edges);
  tcase_add_loop_test (tests, no_mark_paints_over_a_terminal_or_a_label, 0, 4);
  tcase_add_loop_test (tests, marks_go_on_their_own_edge_or_vertex, 0, SSG_N_PALETTES);
  tcase_add_loop_test (tests, hovering_shows_the_move_only_if_it_is_legal, 0, SSG_N_PALETTES);
  tcase_add_loop_test (tests, weights_sit_on_the_edges_that_are_not_cut, 0, SSG_N_PALETTES);
  tcase_add_test (tests, palettes_are_as_dark_and_as_strong_as_asked);
  tcase_add_test (tests, an_exported_picture_holds_the_board);
  tcase_add_test (tests, the_legend_of_the_narrowest_picture_wraps);
}
