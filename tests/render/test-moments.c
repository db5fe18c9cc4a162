/* What moves on the board, the signs, and how a board in play is fitted and turned. */
#include "render/motion.h"
#include "render/probe.h"
#include "support/check-main.h"
#include "support/samples.h"

#include <math.h>

/* The edges are listed against the way from s to t. */
#define CHAIN                                                                                      \
  "vertex s 0 0\nvertex a 1 0\nvertex b 2 0\nvertex t 3 0\nedge t b\nedge a b\nedge a s\n"
#define LADDER                                                                                     \
  "vertex s 0 1\nvertex a 1 0\nvertex b 1 1\nvertex c 1 2\nvertex t 2 1\n"                         \
  "edge s b\nedge s a\nedge s c\nedge a t\nedge b t\nedge c t\n"

static cairo_surface_t *
copy (cairo_surface_t *surface)
{
  cairo_surface_t *other =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, cairo_image_surface_get_width (surface),
                                  cairo_image_surface_get_height (surface));
  cairo_t *cr = cairo_create (other);

  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  return other;
}

/* Leaves a frame of the way from @before to @probe on the probe's surface. */
static void
animate (SsgProbe *probe, const SsgProbe *before, double progress)
{
  cairo_t *cr = cairo_create (probe->surface);
  SsgCanvas canvas = ssg_canvas_make (cr, probe->scene, &probe->viewport);
  cairo_surface_t *after;

  ssg_probe_draw (probe, &SSG_NO_HIGHLIGHTS);
  after = copy (probe->surface);
  ssg_motion_draw (&canvas, before->surface, after, progress);
  cairo_destroy (cr);
  cairo_surface_destroy (after);
}

static SsgProbe *
hide_ending (const char *text)
{
  SsgProbe *probe = ssg_probe_new (text, 0);

  probe->viewport.hides_ending = TRUE;
  ssg_probe_draw (probe, &SSG_NO_HIGHLIGHTS);
  return probe;
}

START_TEST (a_move_grows_from_its_middle)
{
  g_autoptr (SsgProbe) before = ssg_probe_new (SSG_PROBE_BRIDGE, 0);
  g_autoptr (SsgProbe) probe = ssg_probe_new (SSG_PROBE_BRIDGE "move short 3", 0);
  SsgColour blue = probe->palette->sides[SSG_SIDE_SHORT];

  animate (probe, before, 0.3);
  ssg_assert_edges (probe, ((SsgStretch){ 0.58, 0.62, 0 }), blue, "3");
  ssg_assert_edges (probe, ((SsgStretch){ 0.75, 0.9, 0 }), blue, "");
  animate (probe, before, 0.8);
  ssg_assert_edges (probe, ((SsgStretch){ 0.75, 0.9, 0 }), blue, "3");
}
END_TEST

START_TEST (the_route_draws_itself_from_the_source)
{
  const char *text = CHAIN "setup short 1 2\nmove short 3";
  g_autoptr (SsgProbe) before = hide_ending (text), probe = ssg_probe_new (text, 0);
  const char *const unlit[] = { "123", "12", "1", "" };

  for (guint i = 0; i < G_N_ELEMENTS (unlit); i++)
    {
      animate (probe, before, i / 3.0);
      ssg_assert_edges (probe, SSG_MIDDLE (14), probe->palette->background, unlit[i]);
    }
}
END_TEST

START_TEST (the_wall_draws_itself_along_its_length)
{
  const char *text = LADDER "first cut\nsetup cut 2 3\nmove cut 1";
  g_autoptr (SsgProbe) before = hide_ending (text), probe = ssg_probe_new (text, 0);
  SsgColour orange = probe->palette->sides[SSG_SIDE_CUT];

  /* The last move, in the middle, has its ring throughout. */
  animate (probe, before, 0);
  ssg_assert_edges (probe, SSG_MIDDLE (0), orange, "1");
  animate (probe, before, 0.6);
  ck_assert_uint_eq (strlen (ssg_probe_find_edges (probe, SSG_MIDDLE (0), orange)), 2);
  animate (probe, before, 1);
  ssg_assert_edges (probe, SSG_MIDDLE (0), orange, "123");
}
END_TEST

/* The pixels of @probe that are not as on @plain. None may belong to a vertex or a label. */
static guint
count_covered (const SsgProbe *probe, cairo_surface_t *plain, const SsgLabels *labels)
{
  guint count = 0;

  for (int y = 0; y < probe->viewport.height; y += 2)
    for (int x = 0; x < probe->viewport.width; x += 2)
      if (!ssg_colours_match (ssg_probe_read (probe->surface, (SsgPoint){ x, y }),
                              ssg_probe_read (plain, (SsgPoint){ x, y })))
        {
          ck_assert (ssg_labels_leave_free (labels, (SsgPoint){ x + 0.5, y + 0.5 }, -1));
          count++;
        }
  return count;
}

START_TEST (signs_differ_in_shape_and_cover_no_terminal_or_weight)
{
  g_autoptr (SsgProbe) probe =
      ssg_probe_new ("rules weighted\nvertex s 0 0\nvertex a 0.3 0\nvertex t 0 0.3\nvertex b 3 2\n"
                     "edge s a 1234.5\nedge a t 2\nedge a b 3\nedge b t 4",
                     0);
  cairo_surface_t *plain = copy (probe->surface);
  cairo_t *cr = cairo_create (probe->surface);
  g_autoptr (SsgLabels) labels = ssg_render_board (cr, probe->scene, &probe->viewport, NULL);
  SsgHighlights marks = SSG_NO_HIGHLIGHTS;
  guint last_area = 0;

  marks.signed_edge = 0;
  for (marks.sign = SSG_SIGN_RIGHT; marks.sign <= SSG_SIGN_FEAT; marks.sign++)
    {
      guint area = 0;

      for (int frame = 1; frame <= 4; frame++)
        {
          marks.sign_progress = frame / 4.0;
          ssg_probe_draw (probe, &marks);
          area = count_covered (probe, plain, labels);
        }
      ck_assert (area > 100 && area != last_area);
      last_area = area;
    }
  cairo_destroy (cr);
  cairo_surface_destroy (plain);
}
END_TEST

START_TEST (letters_stand_apart_where_edges_cross)
{
  g_autoptr (SsgProbe) probe =
      ssg_probe_new ("vertex s 0 0\nvertex a 1 1\nvertex b 0 1\nvertex t 1 0\n"
                     "edge s a\nedge b t\nedge s b\nedge a t",
                     0);
  g_autoptr (SsgDiagram) diagram = ssg_diagram_new (SSG_SIDE_SHORT);
  SsgHighlights marks = SSG_NO_HIGHLIGHTS;
  SsgPoint crossing = ssg_probe_locate (probe, &probe->scene->drawing->curves[0], 0.5, 0);

  g_array_append_vals (diagram->pairs, (SsgEdge[]){ 0, 2, 1, 3 }, 4);
  diagram->holder = SSG_SIDE_SHORT;
  marks.diagram = diagram;
  ssg_probe_draw (probe, &marks);
  ck_assert_int_eq (*ssg_probe_read_text (probe, crossing), 'B');
  ck_assert_ptr_null (strchr (probe->answer->str, 'A'));
}
END_TEST

static gboolean
turns (SsgViewport *viewport, const SsgDrawing *drawing, double width, double height)
{
  viewport->width = width;
  viewport->height = height;
  ssg_viewport_fit_for_play (viewport, drawing);
  return viewport->is_turned;
}

START_TEST (a_board_turns_to_fill_a_tall_space_and_does_not_waver)
{
  g_autoptr (SsgProbe) probe = ssg_probe_new (SSG_PROBE_BRIDGE, 0);
  g_autoptr (SsgPosition) bridg_it = ssg_sample_family (SSG_FAMILY_BRIDG_IT, 13, 0);
  g_autoptr (SsgDrawing) bridges = ssg_drawing_new (bridg_it->board, NULL, NULL);
  const SsgDrawing *drawing = probe->scene->drawing;
  SsgViewport view = probe->viewport;
  SsgPoint source;

  ck_assert (!turns (&view, drawing, 400, 390) && !turns (&view, drawing, 400, 440));
  ck_assert (turns (&view, drawing, 400, 600));
  source = ssg_viewport_to_screen (&view, drawing->points[0]);
  ck_assert (fabs (source.x - 200) < 1 && source.y < 150);
  ck_assert_double_lt (
      ssg_point_distance (ssg_viewport_to_drawing (&view, source), drawing->points[0]), 1e-9);
  ck_assert (turns (&view, drawing, 400, 440) && !turns (&view, drawing, 400, 390));
  ck_assert (bridges->bridges != NULL && !turns (&view, bridges, 300, 900));
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_test (tests, a_move_grows_from_its_middle);
  tcase_add_test (tests, the_route_draws_itself_from_the_source);
  tcase_add_test (tests, the_wall_draws_itself_along_its_length);
  tcase_add_test (tests, signs_differ_in_shape_and_cover_no_terminal_or_weight);
  tcase_add_test (tests, letters_stand_apart_where_edges_cross);
  tcase_add_test (tests, a_board_turns_to_fill_a_tall_space_and_does_not_waver);
}
