#include "render/marks.h"

#include "core/study.h"
#include "render/labels.h"

#include <glib/gi18n.h>
#include <math.h>

/* A lane beside a curved edge is made of so many straight pieces. */
#define N_PIECES 32

#define MAX_ZIGZAGS 1000

/* Wider than a claimed edge, which is drawn over it. */
static double
get_band_width (const SsgCanvas *canvas)
{
  return fmax (1.8 * canvas->metrics.claimed_width, 5);
}

gboolean
ssg_marks_step_aside (const SsgViewport *viewport)
{
  return viewport->overlay != NULL
         && (viewport->overlay->thins_edges || viewport->overlay->dual != NULL);
}

/* Each of so many lanes on one edge. */
static double
get_lane_width (const SsgCanvas *canvas, guint n_lanes)
{
  return get_band_width (canvas) * (n_lanes > 1 ? 0.65 : 1);
}

/* The middle of the ring number @rank around @vertex, from the inside. */
static double
get_ring_radius (const SsgCanvas *canvas, SsgVertex vertex, guint rank)
{
  return ssg_canvas_get_radius (canvas, vertex) + (0.4 + 0.55 * rank) * get_band_width (canvas);
}

/* How many of the colours before @end are on the edge or vertex of @mark. */
static guint
count_colours (const SsgCanvas *canvas, SsgMark mark, SsgMarkColour end)
{
  GArray *marks = canvas->viewport->marks;
  guint count = 0;

  for (mark.colour = 0; mark.colour < end && marks != NULL; mark.colour++)
    if (g_array_binary_search (marks, &mark, ssg_mark_compare, NULL))
      count++;
  return count;
}

static void
stroke (const SsgCanvas *canvas, SsgMarkColour which, double width)
{
  static const char *const parts[] = { "red mark", "green mark", "blue mark", "yellow mark" };
  const SsgPalette *palette = canvas->palette;
  const SsgColour colours[] = { palette->warning, palette->hint, palette->sides[SSG_SIDE_SHORT],
                                palette->highlight };

  /* In black and white, a dark solid band would pass for an edge of Short's. */
  double share = palette->is_mono ? 0.25 : 0.7;

  ssg_canvas_begin_part (canvas, parts[which], NULL);
  if (which == SSG_MARK_RED)
    ssg_canvas_stroke (canvas, width, ssg_colour_mix (palette->background, colours[which], share),
                       1);
  else if (which == SSG_MARK_GREEN)
    ssg_canvas_stroke_dashed (canvas, width, colours[which], 1.5, 0.55);
  else if (which == SSG_MARK_BLUE)
    ssg_canvas_stroke (canvas, 0.24 * width, colours[which], 1);
  else
    ssg_canvas_stroke_dashed (canvas, width, colours[which], 0.3, 0.22);
}

const char *
ssg_marks_get_mono_key (void)
{
  return _ ("Red marks are pale bands, green ones are dashed, blue ones are zigzags, and yellow "
            "ones are hatched.");
}

/* The even number of strokes in a zigzag of this size. */
static guint
count_zigzags (double length, double width)
{
  return 2 * (guint) CLAMP (length / width / 1.3, 2, MAX_ZIGZAGS);
}

/* Traces a line that keeps @offset pixels to one side of @edge, and zigzags @swing to each side of
 * that. It follows only the given @share of the edge, around the middle. */
static void
trace_lane (const SsgCanvas *canvas, SsgEdge edge, double offset, double swing, double share)
{
  const SsgCurve *curve = &canvas->drawing->curves[edge];
  guint n_pieces = curve->straight ? 1 : N_PIECES;

  if (swing > 0)
    n_pieces =
        count_zigzags (share * ssg_curve_length (curve) * canvas->viewport->scale, 2 * swing);
  for (guint i = 0; i <= n_pieces; i++)
    {
      double t = 0.5 + share * ((double) i / n_pieces - 0.5);
      SsgPoint at = ssg_canvas_edge_at (canvas, edge, t);
      SsgPoint behind = ssg_canvas_edge_at (canvas, edge, fmax (t - 0.01, 0));
      SsgPoint ahead = ssg_canvas_edge_at (canvas, edge, fmin (t + 0.01, 1));
      double angle = atan2 (ahead.y - behind.y, ahead.x - behind.x);
      double aside = offset + (i % 2 == 0 ? swing : -swing);

      ssg_canvas_trace_to (canvas,
                           (SsgPoint){ at.x - aside * sin (angle), at.y + aside * cos (angle) });
    }
}

static void
draw_on_edge (const SsgCanvas *canvas, SsgMark mark)
{
  gboolean is_aside = ssg_marks_step_aside (canvas->viewport);
  guint n_lanes = count_colours (canvas, mark, SSG_N_MARK_COLOURS);
  guint rank = count_colours (canvas, mark, mark.colour);
  double width = is_aside ? 0.45 * get_band_width (canvas) : get_lane_width (canvas, n_lanes);
  double swing = mark.colour == SSG_MARK_BLUE ? 0.45 * width : 0;

  /* Aside, the lanes take turns on the two sides, and leave a gap to the edge. */
  if (is_aside)
    trace_lane (canvas, mark.index, (rank % 2 == 0 ? 1 : -1) * (rank < 2 ? 1.45 : 2.7) * width,
                swing, 0.45);
  else if (n_lanes == 1 && swing == 0)
    ssg_canvas_trace_edge (canvas, mark.index, 0, 1);
  else
    trace_lane (canvas, mark.index, (rank - (n_lanes - 1) / 2.0) * width, swing, 1);
  stroke (canvas, mark.colour, width);
}

static void
trace_zigzag_ring (const SsgCanvas *canvas, SsgPoint centre, double radius, double width)
{
  guint n_pieces = count_zigzags (2 * G_PI * radius, 1.3 * width);

  for (guint i = 0; i <= n_pieces; i++)
    {
      double angle = 2 * G_PI * i / n_pieces, reach = radius + (i % 2 == 0 ? width : -width) / 2;

      ssg_canvas_trace_to (
          canvas, (SsgPoint){ centre.x + reach * cos (angle), centre.y + reach * sin (angle) });
    }
}

static void
draw_on_vertex (const SsgCanvas *canvas, SsgMark mark)
{
  SsgPoint at = ssg_canvas_vertex_at (canvas, mark.index);
  double radius = get_ring_radius (canvas, mark.index, count_colours (canvas, mark, mark.colour));
  double width = 0.45 * get_band_width (canvas);

  /* The ring stays apart from the marks of the edges that end here. */
  ssg_canvas_trace_disc (canvas, at, radius);
  ssg_canvas_stroke (canvas, 1.4 * width, canvas->palette->background, 1);
  if (mark.colour == SSG_MARK_BLUE)
    trace_zigzag_ring (canvas, at, radius, width);
  else
    ssg_canvas_trace_disc (canvas, at, radius);
  stroke (canvas, mark.colour, width);
}

void
ssg_marks_draw (const SsgCanvas *canvas, const GArray *edges, const GArray *vertices)
{
  const GArray *marks = canvas->viewport->marks;
  const SsgSketch *sketch = canvas->viewport->sketch;

  if (marks == NULL)
    return;

  for (guint i = 0; i < marks->len; i++)
    {
      SsgMark mark = g_array_index (marks, SsgMark, i);

      /* The sketch draws its givens. */
      if (!mark.is_vertex && ssg_edges_contain (edges, mark.index)
          && (sketch == NULL || !sketch->is_given[mark.index]
              || sketch->colours[mark.index] != mark.colour))
        draw_on_edge (canvas, mark);
    }
  for (guint i = 0; i < marks->len; i++)
    {
      SsgMark mark = g_array_index (marks, SsgMark, i);

      if (mark.is_vertex && ssg_edges_contain (vertices, mark.index))
        draw_on_vertex (canvas, mark);
    }
}

static void
outline_edges (const SsgCanvas *canvas, const GArray *edges)
{
  const SsgCurve *lines = ssg_sketch_get_lines (canvas->viewport->sketch, canvas->drawing);
  SsgBox box = { INFINITY, INFINITY, -INFINITY, -INFINITY };
  guint n_lanes = 1;
  double width;

  for (guint i = 0; i < edges->len; i++)
    {
      SsgMark mark = { .index = ssg_edges_get (edges, i) };

      n_lanes = MAX (n_lanes, count_colours (canvas, mark, SSG_N_MARK_COLOURS));
      box = ssg_box_union (box, ssg_curve_get_box (&lines[mark.index]));
    }
  width = n_lanes * get_lane_width (canvas, n_lanes) + 10;

  ssg_labels_begin_beneath (canvas, ssg_box_grow (ssg_canvas_box_to_screen (canvas, box), width));
  for (guint i = 0; i < edges->len; i++)
    ssg_canvas_trace_curve (canvas, &lines[ssg_edges_get (edges, i)], 0, 1);
  ssg_canvas_stroke_rim (canvas, width, 2.5, canvas->palette->text, FALSE);
  ssg_labels_end_beneath (canvas);
}

void
ssg_marks_outline (const SsgCanvas *canvas, const GArray *edges, SsgVertex vertex)
{
  if (edges != NULL && edges->len > 0)
    outline_edges (canvas, edges);
  if (vertex != SSG_NONE)
    {
      SsgMark mark = { .is_vertex = TRUE, .index = vertex };
      guint n_rings = count_colours (canvas, mark, SSG_N_MARK_COLOURS);

      ssg_canvas_trace_disc (canvas, ssg_canvas_vertex_at (canvas, vertex),
                             get_ring_radius (canvas, vertex, n_rings) + 2);
      ssg_canvas_stroke (canvas, 2.5, canvas->palette->text, 1);
    }
}
