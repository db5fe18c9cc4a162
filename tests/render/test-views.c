/* What each view draws, in each palette. */
#include "analysis/analysis.h"
#include "analysis/explanation.h"
#include "core/study.h"
#include "render/probe.h"
#include "render/symbols.h"
#include "support/check-main.h"

/* Short is to move, and only b–t wins. */
#define ONE_WAY_LEFT SSG_PROBE_BRIDGE "setup short 1\nsetup cut 4\n"

static void
show (SsgProbe *probe, SsgViews views, guint step)
{
  const SsgPosition *position = probe->scene->position;
  g_autoptr (SsgAnalysis) analysis = ssg_analysis_new ();
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
  g_autoptr (SsgSearch) search = ssg_search_new ();
  SsgHint hint;

  ssg_search_set_limits (search, &(SsgLimits){ .nodes = 1000 });
  ssg_hint_search (&hint, position, verdict, search, NULL, NULL, NULL);
  g_clear_pointer (&probe->viewport.overlay, ssg_overlay_unref);
  probe->viewport.overlay =
      ssg_analysis_run (analysis, probe->scene,
                        &(SsgQuery){ views, SSG_NONE, step, verdict, &hint, NULL }, NULL, NULL);
  probe->viewport.padding = probe->viewport.overlay->padding;
  ssg_probe_draw (probe, &SSG_NO_HIGHLIGHTS);
}

static SsgColour
get_tick_colour (const SsgProbe *probe)
{
  return ssg_colour_mix (probe->palette->hint, probe->palette->text, 0.2);
}

START_TEST (a_mark_steps_aside_for_the_trees)
{
  g_autoptr (SsgProbe) probe = ssg_probe_new (SSG_PROBE_BRIDGE "edge s t\n", _i);
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (SsgMark));
  SsgColour red = ssg_probe_tint (probe, probe->palette->warning, 0.7);

  probe->viewport.marks = g_array_append_vals (marks, &(SsgMark){ SSG_MARK_RED, FALSE, 0 }, 1);
  show (probe, 0, 0);
  ssg_assert_edges (probe, SSG_MIDDLE (5), red, "1");
  show (probe, 1 << SSG_VIEW_PROOF, 0);
  ssg_assert_edges (probe, SSG_MIDDLE (5), red, "");
  ssg_assert_edges (probe, SSG_MIDDLE (-12), red, "1");
}
END_TEST

START_TEST (only_the_rarer_kind_of_move_is_marked)
{
  g_autoptr (SsgProbe) probe = ssg_probe_new (ONE_WAY_LEFT, _i);

  show (probe, 1 << SSG_VIEW_MOVES, 0);
  ssg_assert_edges (probe, SSG_MIDDLE (8), get_tick_colour (probe), "5");
  ssg_assert_edges (probe, SSG_MIDDLE (0), probe->palette->warning, "");
}
END_TEST

START_TEST (the_best_move_has_a_band_and_a_fatal_one_none)
{
  g_autoptr (SsgProbe) probe = ssg_probe_new (ONE_WAY_LEFT "rules weighted", _i);

  show (probe, 1 << SSG_VIEW_MOVES, 0);
  ssg_assert_edges (probe, SSG_ALONG (11), ssg_probe_tint (probe, probe->palette->hint, 0.55), "5");
  ssg_assert_edges (probe, SSG_ALONG (4), ssg_probe_tint (probe, probe->palette->warning, 0.55),
                    "");
}
END_TEST

START_TEST (a_diagram_numbers_its_moves_and_letters_its_pairs)
{
  g_autoptr (SsgProbe) probe = ssg_probe_new (SSG_PROBE_BRIDGE, _i);
  g_autoptr (SsgDiagram) diagram = ssg_diagram_new (SSG_SIDE_SHORT);
  const char *const texts[] = { "1 ", "A ", "A ", "2 ", "" };
  SsgHighlights marks = SSG_NO_HIGHLIGHTS;

  g_array_append_vals (diagram->moves, (SsgEdge[]){ 0, 3 }, 2);
  g_array_append_vals (diagram->pairs, (SsgEdge[]){ 1, 2 }, 2);
  diagram->holder = SSG_SIDE_CUT;
  marks.diagram = diagram;
  ssg_probe_draw (probe, &marks);
  for (SsgEdge e = 0; e < 5; e++)
    {
      SsgPoint middle = ssg_probe_locate (probe, &probe->scene->drawing->curves[e], 0.5, 0);

      ck_assert_int_eq (strncmp (ssg_probe_read_text (probe, middle), texts[e], 2), 0);
    }
  ssg_assert_edges (probe, SSG_ALONG (0), probe->palette->sides[SSG_SIDE_CUT], "23");
}
END_TEST

/* Each tree must have one edge of the @first two and one of the @second, and none twice. */
static void
assert_trees (SsgProbe *probe, const char *first, const char *second)
{
  g_autofree char *a =
      g_strdup (ssg_probe_find_edges (probe, SSG_ALONG (0), probe->palette->trees[0]));
  const char *b = ssg_probe_find_edges (probe, SSG_ALONG (0), probe->palette->trees[1]);

  ck_assert_msg (strlen (a) == 2 && strlen (b) == 2 && strpbrk (a, b) == NULL, "%s and %s", a, b);
  ck_assert (strpbrk (a, first) != NULL && strpbrk (a, second) != NULL);
  ck_assert (strpbrk (b, first) != NULL && strpbrk (b, second) != NULL);
}

static void
point_at (SsgProbe *probe, guint number)
{
  g_autoptr (SsgExplanation) why =
      ssg_explanation_new (probe->viewport.overlay, probe->scene->drawing, number - 1);
  SsgHighlights marks = SSG_NO_HIGHLIGHTS;

  marks.explanation = why;
  marks.hint = 4;
  ssg_probe_draw (probe, &marks);
}

START_TEST (the_proof_for_short_shows_trees_and_the_reply_across_a_gap)
{
  g_autoptr (SsgProbe) probe = ssg_probe_new (SSG_PROBE_BRIDGE "move short 3", _i);
  const SsgPalette *palette = probe->palette;
  SsgColour shade =
      ssg_probe_tint (probe, palette->sides[SSG_SIDE_SHORT], _i % 2 == 1 ? 0.16 : 0.1);

  show (probe, 1 << SSG_VIEW_PROOF, 0);
  assert_trees (probe, "12", "45");
  ssg_assert_edges (probe, SSG_ALONG (12), shade, "12345");
  ck_assert_ptr_null (strstr (probe->texts->str, "e*"));

  /* The reply takes the place of the hint. */
  point_at (probe, 1);
  ssg_assert_edges (probe, SSG_ALONG (8), ssg_colour_mix (shade, palette->highlight, 0.38), "12");
  ssg_assert_edges (probe, SSG_ALONG (14), palette->text, "2");
  ssg_assert_edges (probe, SSG_ALONG (8), shade, "345");
  ssg_assert_vertices (probe, 26, palette->highlight, "s");
}
END_TEST

START_TEST (the_proof_for_cut_shows_trees_and_the_reply_on_a_circuit)
{
  g_autoptr (SsgProbe) probe = ssg_probe_new (SSG_PROBE_BRIDGE "edge s t\nsetup cut 3 6", _i);
  const SsgPalette *palette = probe->palette;

  /* Two edges cross, so there is no dual. */
  show (probe, 1 << SSG_VIEW_PROOF, 0);
  assert_trees (probe, "14", "25");
  ssg_assert_contains (ssg_probe_read_text (probe, (SsgPoint){ 195, 16 }), "e*");
  point_at (probe, 1);
  ssg_assert_edges (probe, SSG_ALONG (8), ssg_probe_tint (probe, palette->highlight, 0.38), "14");
  ssg_assert_edges (probe, SSG_ALONG (14), palette->text, "4");
}
END_TEST

START_TEST (the_proof_for_cut_lies_on_the_dual_where_there_is_one)
{
  g_autoptr (SsgProbe) probe = ssg_probe_new (SSG_PROBE_BRIDGE "setup cut 3", _i);
  const SsgPalette *palette = probe->palette;
  const SsgCurve *lines;

  show (probe, 1 << SSG_VIEW_PROOF, 0);
  lines = probe->viewport.overlay->dual->curves;
  ck_assert_ptr_null (strstr (probe->texts->str, "e*"));
  for (guint tree = 0; tree < 2; tree++)
    {
      const char *found = ssg_probe_find_curves (probe, lines, SSG_ALONG (0), palette->trees[tree]);

      ck_assert (strlen (found) == 2 && strpbrk (found, "14") && strpbrk (found, "25"));
      ssg_assert_edges (probe, SSG_ALONG (0), palette->trees[tree], "");
    }
  ssg_assert_edges (probe, SSG_ALONG (0), palette->free_edge, "");

  /* Short is to move, and may point at a line. */
  ck_assert_uint_eq (ssg_viewport_hit_test (&probe->viewport, probe->scene->drawing,
                                            probe->scene->position,
                                            ssg_probe_locate (probe, &lines[0], 0.1, 0)),
                     0);
  point_at (probe, 1);
  ck_assert_str_eq (ssg_probe_find_curves (probe, lines, SSG_ALONG (14), palette->text), "4");
}
END_TEST

START_TEST (a_diagram_shades_its_group_on_either_board)
{
  g_autoptr (SsgProbe) probe = ssg_probe_new (SSG_PROBE_BRIDGE, _i);
  g_autoptr (SsgDiagram) diagram = ssg_diagram_new (SSG_SIDE_SHORT);
  const SsgColour *sides = probe->palette->sides;
  SsgHighlights marks = SSG_NO_HIGHLIGHTS;

  diagram->groups = g_memdup2 ((guint32[]){ 0, 0, SSG_NONE, SSG_NONE }, 4 * sizeof (guint32));
  diagram->is_safe = TRUE;
  marks.diagram = diagram;
  ssg_probe_draw (probe, &marks);
  ssg_assert_edges (probe, SSG_ALONG (12),
                    ssg_probe_tint (probe, sides[SSG_SIDE_SHORT], _i % 2 == 1 ? 0.16 : 0.1), "1");

  g_clear_pointer (&diagram->groups, g_free);
  diagram->dual = ssg_dual_new (probe->scene->drawing, NULL, NULL);
  diagram->lines = g_memdup2 ((guint8[]){ FALSE, FALSE, TRUE, FALSE, FALSE }, 5);
  ssg_probe_draw (probe, &marks);
  ck_assert_str_eq (ssg_probe_find_curves (probe, diagram->dual->curves, SSG_ALONG (10),
                                           ssg_probe_tint (probe, sides[SSG_SIDE_CUT], 0.2)),
                    "3");
}
END_TEST

START_TEST (the_proof_shows_the_move_that_it_starts_with)
{
  g_autoptr (SsgProbe) probe = ssg_probe_new (ONE_WAY_LEFT, _i);

  show (probe, 1 << SSG_VIEW_PROOF, 0);
  ssg_assert_edges (probe, SSG_ALONG (9), ssg_probe_tint (probe, probe->palette->text, 0.45), "5");
  ssg_assert_edges (probe, SSG_MIDDLE (8), probe->palette->text, "5");
}
END_TEST

START_TEST (the_dual_crosses_each_edge_that_short_has_not_claimed)
{
  g_autoptr (SsgProbe) probe = ssg_probe_new (ONE_WAY_LEFT "first cut", _i);
  const SsgPosition *position = probe->scene->position;
  SsgColour cut = probe->palette->sides[SSG_SIDE_CUT];
  const SsgStretch stretch = { 0.2, 0.4, 0 };
  const SsgCurve *curves;
  SsgPoint on_line;

  show (probe, 1 << SSG_VIEW_DUAL, 0);
  curves = probe->viewport.overlay->proxies.curves;
  ck_assert (ssg_colours_match (
      ssg_probe_read (probe->surface,
                      ssg_probe_locate (probe, &probe->scene->drawing->curves[3], 0.5, 0)),
      cut));

  /* The line across the cut edge is solid, and those across the free ones are dotted. */
  ck_assert_str_eq (ssg_probe_find_curves (probe, curves, stretch, cut), "2345");
  ck_assert_str_eq (ssg_probe_find_curves (probe, curves, stretch, probe->palette->background),
                    "1235");

  on_line = ssg_probe_locate (probe, &curves[4], 0.1, 0);
  ck_assert_uint_eq (
      ssg_viewport_hit_test (&probe->viewport, probe->scene->drawing, position, on_line), 4);
}
END_TEST

/* The bridge is balanced, so a–b carries nothing, and a and b are both at half a volt. */
START_TEST (currents_show_as_width_and_voltages_as_colour)
{
  g_autoptr (SsgProbe) probe = ssg_probe_new (SSG_PROBE_BRIDGE, _i);
  const SsgColour half = { 0.19, 0.60, 0.655 }, two_thirds = { 0.18, 0.70, 0.56 },
                  third = { 0.20, 0.50, 0.75 };
  const SsgStretch whole = { 0.2, 0.8, 8 };

  show (probe, 1 << SSG_VIEW_CURRENTS, 0);
  ssg_assert_edges (probe, whole, probe->palette->background, "3");
  ssg_assert_edges (probe, ((SsgStretch){ 0.2, 0.8, 0 }), probe->palette->free_edge, "3");
  ssg_assert_edges (probe, whole, two_thirds, "12");
  ssg_assert_edges (probe, whole, third, "45");
  ssg_assert_vertices (probe, 0, half, "ab");
}
END_TEST

START_TEST (the_bottleneck_is_barred_and_each_route_has_its_colour)
{
  g_autoptr (SsgProbe) narrow = ssg_probe_new (ONE_WAY_LEFT, _i);
  g_autoptr (SsgProbe) wide = ssg_probe_new (SSG_PROBE_BRIDGE, _i);
  const SsgPalette *palette = wide->palette;
  g_autofree char *first = NULL;

  show (narrow, 1 << SSG_VIEW_BOTTLENECK, 0);
  ssg_assert_edges (narrow, SSG_MIDDLE (13), palette->warning, "5");

  show (wide, 1 << SSG_VIEW_BOTTLENECK, 0);
  first = g_strdup (
      ssg_probe_find_edges (wide, SSG_ALONG (7), ssg_probe_tint (wide, palette->trees[0], 0.36)));
  ck_assert (g_str_equal (first, "14") || g_str_equal (first, "25"));
  ssg_assert_edges (wide, SSG_ALONG (7), ssg_probe_tint (wide, palette->highlight, 0.36),
                    first[0] == '1' ? "25" : "14");
}
END_TEST

/* Both trees start with the first edges that close no circuit. Then a–b enters tree B. */
START_TEST (the_algorithm_shows_the_trees_and_the_last_exchange)
{
  g_autoptr (SsgProbe) probe = ssg_probe_new (SSG_PROBE_BRIDGE, _i);
  const SsgPalette *palette = probe->palette;

  show (probe, 1 << SSG_VIEW_ALGORITHM, 0);
  ssg_assert_edges (probe, SSG_ALONG (0), palette->trees[0], "124");
  ssg_assert_edges (probe, SSG_ALONG (0), palette->trees[1], "124");
  ssg_assert_edges (probe, SSG_ALONG (9), palette->background, "12345");

  show (probe, 1 << SSG_VIEW_ALGORITHM, 1);
  ssg_assert_edges (probe, SSG_ALONG (0), palette->trees[0], "124");
  ssg_assert_edges (probe, SSG_ALONG (0), palette->trees[1], "134");
  ssg_assert_edges (probe, SSG_ALONG (9), ssg_probe_tint (probe, palette->highlight, 0.5), "3");
  ssg_assert_edges (probe, SSG_MIDDLE (8), palette->text, "3");
  ssg_assert_edges (probe, SSG_ALONG (9), ssg_probe_tint (probe, palette->warning, 0.2), "2");
  ssg_assert_edges (probe, SSG_MIDDLE (8), palette->warning, "2");
}
END_TEST

/* Short holds s, a and b together. The free s–b and the claimed dead end are of no use. */
START_TEST (safe_groups_are_shaded_and_dead_edges_fade)
{
  g_autoptr (SsgProbe) probe =
      ssg_probe_new (SSG_PROBE_BRIDGE "vertex c 3 0\nedge a c\nsetup short 1 3 6\nsetup cut 4", _i);
  const SsgPalette *palette = probe->palette;
  SsgColour blue = palette->sides[SSG_SIDE_SHORT];

  show (probe, 1 << SSG_VIEW_PARTS, 0);
  ck_assert_str_eq (
      probe->viewport.overlay->captions[SSG_VIEW_PARTS].finding,
      "Short can hold 1 group together, whatever Cut does. 2 edges no longer matter.");
  ssg_assert_vertices (probe, 24, ssg_probe_tint (probe, blue, _i % 2 == 1 ? 0.16 : 0.1), "sac");
  ssg_assert_edges (probe, SSG_ALONG (0), palette->free_edge, "5");
  ssg_assert_edges (probe, SSG_ALONG (0), blue, "13");
}
END_TEST

START_TEST (stamps_of_several_views_share_an_edge)
{
  g_autoptr (SsgProbe) probe = ssg_probe_new (ONE_WAY_LEFT, _i);

  show (probe, 1 << SSG_VIEW_MOVES | 1 << SSG_VIEW_PROOF | 1 << SSG_VIEW_BOTTLENECK, 0);
  ssg_assert_edges (probe, SSG_MIDDLE (8), probe->palette->text, "5");
  ssg_assert_edges (probe, ((SsgStretch){ 0.24, 0.3, 8 }), get_tick_colour (probe), "5");
  ssg_assert_edges (probe, ((SsgStretch){ 0.7, 0.76, 13 }), probe->palette->warning, "5");
}
END_TEST

static char *
hash_sample (const SsgPalette *palette, const SsgSymbol *symbol)
{
  guint32 pixels[18][46] = { 0 };
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      (guchar *) pixels, CAIRO_FORMAT_ARGB32, 46, 18, sizeof pixels[0]);
  cairo_t *cr = cairo_create (surface);

  ssg_symbol_draw_sample (cr, palette, symbol, (SsgBox){ 0, 0, 46, 18 });
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return g_compute_checksum_for_data (G_CHECKSUM_MD5, (guchar *) pixels, sizeof pixels);
}

START_TEST (no_two_entries_of_a_legend_look_alike)
{
  g_autoptr (SsgProbe) probe = ssg_probe_new (ONE_WAY_LEFT "rules weighted", _i);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  /* Nor does any look like a plain edge. */
  g_hash_table_add (seen, hash_sample (probe->palette, &(SsgSymbol){ 0 }));
  for (SsgView view = 0; view < SSG_N_VIEWS; view++)
    {
      const SsgCaption *caption;

      show (probe, 1 << view, 1);
      caption = &probe->viewport.overlay->captions[view];
      ck_assert_uint_gt (caption->n_keys, 0);
      for (const SsgKey *key = caption->keys; key < caption->keys + caption->n_keys; key++)
        {
          char *hash = hash_sample (probe->palette, key->symbol);
          gconstpointer other = g_hash_table_lookup (seen, hash);

          ck_assert_msg (other == NULL || other == key->symbol, "%s", key->meaning);
          g_hash_table_replace (seen, hash, (gpointer) key->symbol);
        }
    }
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_mark_steps_aside_for_the_trees, 0, SSG_N_PALETTES);
  tcase_add_loop_test (tests, a_diagram_numbers_its_moves_and_letters_its_pairs, 0, SSG_N_PALETTES);
  tcase_add_loop_test (tests, only_the_rarer_kind_of_move_is_marked, 0, SSG_N_PALETTES);
  tcase_add_loop_test (tests, the_best_move_has_a_band_and_a_fatal_one_none, 0, SSG_N_PALETTES);
  tcase_add_loop_test (tests, the_proof_for_short_shows_trees_and_the_reply_across_a_gap, 0,
                       SSG_N_PALETTES);
  tcase_add_loop_test (tests, the_proof_for_cut_shows_trees_and_the_reply_on_a_circuit, 0,
                       SSG_N_PALETTES);
  tcase_add_loop_test (tests, the_proof_shows_the_move_that_it_starts_with, 0, SSG_N_PALETTES);
  tcase_add_loop_test (tests, the_proof_for_cut_lies_on_the_dual_where_there_is_one, 0,
                       SSG_N_PALETTES);
  tcase_add_loop_test (tests, a_diagram_shades_its_group_on_either_board, 0, SSG_N_PALETTES);
  tcase_add_loop_test (tests, the_dual_crosses_each_edge_that_short_has_not_claimed, 0,
                       SSG_N_PALETTES);
  tcase_add_loop_test (tests, currents_show_as_width_and_voltages_as_colour, 0, SSG_N_PALETTES);
  tcase_add_loop_test (tests, the_bottleneck_is_barred_and_each_route_has_its_colour, 0,
                       SSG_N_PALETTES);
  tcase_add_loop_test (tests, the_algorithm_shows_the_trees_and_the_last_exchange, 0,
                       SSG_N_PALETTES);
  tcase_add_loop_test (tests, safe_groups_are_shaded_and_dead_edges_fade, 0, SSG_N_PALETTES);
  tcase_add_loop_test (tests, stamps_of_several_views_share_an_edge, 0, SSG_N_PALETTES);
  tcase_add_loop_test (tests, no_two_entries_of_a_legend_look_alike, 0, SSG_N_PALETTES);
}
