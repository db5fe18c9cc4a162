#include "render/motion.h"

#include "render/dual-board.h"
#include "render/labels.h"

#include <math.h>

/* Chaining takes quadratic time, and the tree of many houses can be large. */
#define MAX_CHAINED 600

/* Uses up the current path. The stroke is wider than what differs, so its rim need not be smooth.
 */
static void
stroke_with (const SsgCanvas *canvas, cairo_surface_t *picture, double width)
{
  cairo_set_source_surface (canvas->cr, picture, 0, 0);
  cairo_set_line_width (canvas->cr, width);
  cairo_set_antialias (canvas->cr, CAIRO_ANTIALIAS_FAST);
  cairo_stroke (canvas->cr);
  cairo_set_antialias (canvas->cr, CAIRO_ANTIALIAS_DEFAULT);
}

/* Turns and orders the @curves so that each starts as near as can be to where the last one ends. */
static void
chain (GArray *curves, SsgPoint start)
{
  SsgCurve *all = (SsgCurve *) curves->data;

  for (guint i = 0; i < curves->len; i++)
    {
      for (guint k = i; k < curves->len; k++)
        {
          SsgCurve curve = all[k];

          if (ssg_point_distance (curve.end, start) < ssg_point_distance (curve.start, start))
            {
              curve.start = all[k].end;
              curve.end = all[k].start;
            }
          if (ssg_point_distance (curve.start, start) <= ssg_point_distance (all[i].start, start))
            {
              all[k] = all[i];
              all[i] = curve;
            }
        }
      start = all[i].end;
    }
}

/* The curves of Short's route from the source on, or of Cut's wall from one end. */
static GArray *
list_winning_curves (const SsgCanvas *canvas)
{
  const SsgScene *scene = canvas->scene;
  const SsgDrawing *drawing = scene->drawing;
  const SsgBoxTree *index;
  gboolean has_lines =
      drawing->bridges != NULL || ssg_dual_get_shown_lines (canvas, &index) != NULL;
  SsgPoint start = drawing->points[drawing->board->terminals[0]];
  GArray *curves = scene->barrier != NULL ? ssg_dual_list_wall (canvas)
                                          : g_array_new (FALSE, FALSE, sizeof (SsgCurve));

  for (guint i = 0; i < scene->route->len; i++)
    g_array_append_val (curves, drawing->curves[ssg_edges_get (scene->route, i)]);

  /* A wall of Cut's own lines hangs from the top rail. Any other is in order already, or is in
   * pieces. */
  if (scene->barrier != NULL && curves->len > 0)
    start = g_array_index (curves, SsgCurve, 0).start;
  for (guint i = 0; scene->barrier != NULL && has_lines && i < curves->len; i++)
    {
      SsgCurve curve = g_array_index (curves, SsgCurve, i);
      SsgPoint top = curve.start.y < curve.end.y ? curve.start : curve.end;

      if (top.y < start.y)
        start = top;
    }
  if (curves->len <= MAX_CHAINED)
    chain (curves, start);
  return curves;
}

/* Traces all @curves but the first @share of their length, and returns the pixel where it starts.
 */
static SsgPoint
trace_rest (const SsgCanvas *canvas, const GArray *curves, double share)
{
  SsgPoint head = { NAN, NAN };
  double skipped = 0;

  for (guint i = 0; i < curves->len; i++)
    skipped += share * ssg_curve_length (&g_array_index (curves, SsgCurve, i));
  for (guint i = 0; i < curves->len; i++)
    {
      const SsgCurve *curve = &g_array_index (curves, SsgCurve, i);
      double length = ssg_curve_length (curve), from = fmax (skipped / length, 0);

      skipped -= length;
      if (from >= 1)
        continue;
      ssg_canvas_trace_curve (canvas, curve, from, 1);
      if (isnan (head.x))
        head = ssg_viewport_to_screen (canvas->viewport, ssg_curve_at (curve, from));
    }
  return head;
}

/* The bright point that draws the line. */
static void
draw_spark (const SsgCanvas *canvas, SsgPoint at, double radius)
{
  SsgColour colour = canvas->palette->sides[canvas->scene->position->winner];

  ssg_labels_begin_beneath (canvas, ssg_box_around (at, 2 * radius, 2 * radius));
  ssg_canvas_trace_disc (canvas, at, 1.7 * radius);
  ssg_canvas_fill (canvas, colour, 0.3);
  ssg_canvas_trace_disc (canvas, at, radius);
  ssg_canvas_fill (canvas, colour, 1);
  ssg_canvas_trace_disc (canvas, at, 0.6 * radius);
  ssg_canvas_fill (canvas, (SsgColour){ 1, 1, 1 }, 1);
  ssg_labels_end_beneath (canvas);
}

/* The spark hides where the two pictures meet. At the very end, both it and the rest dwindle. */
static void
draw_ending (const SsgCanvas *canvas, cairo_surface_t *before, double progress)
{
  g_autoptr (GArray) curves = list_winning_curves (canvas);
  double width = (canvas->metrics.claimed_width + canvas->metrics.glow_width + 3)
                 * fmin (1, 30 * (1 - progress));
  SsgPoint head = trace_rest (canvas, curves, progress);

  stroke_with (canvas, before, width);
  if (!isnan (head.x))
    draw_spark (canvas, head, 0.35 * width);
}

void
ssg_motion_draw (const SsgCanvas *canvas, cairo_surface_t *before, cairo_surface_t *after,
                 double progress)
{
  const SsgScene *scene = canvas->scene;
  double width = 2 * canvas->metrics.vertex_radius + 3;
  const SsgCurve *line;

  if (ssg_position_is_over (scene->position))
    draw_ending (canvas, before, progress);
  else if (scene->last_move != SSG_NONE)
    {
      line =
          ssg_canvas_get_line (canvas, scene->last_move, scene->position->owners[scene->last_move]);
      ssg_canvas_trace_curve (canvas, line, 0, 1);
      stroke_with (canvas, before, width);
      ssg_canvas_trace_curve (canvas, line, 0.5 - progress / 2, 0.5 + progress / 2);
      stroke_with (canvas, after, width);
    }
}
