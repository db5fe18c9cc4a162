#include "render/witness.h"

#include "render/dual-board.h"
#include "render/labels.h"
#include "render/symbols.h"

static const SsgCurve *
get_line (const SsgWitness *self, const SsgCanvas *canvas, SsgEdge edge)
{
  return self->dual != NULL ? &self->dual->curves[edge] : &canvas->drawing->curves[edge];
}

/* A ring around @vertex, or the rail that it is. */
static void
trace_vertex (const SsgWitness *self, const SsgCanvas *canvas, SsgVertex vertex)
{
  const GArray *shape = self->dual != NULL ? self->dual->shapes->pdata[vertex] : NULL;

  if (shape == NULL)
    ssg_canvas_trace_disc (canvas, ssg_canvas_vertex_at (canvas, vertex),
                           ssg_canvas_get_radius (canvas, vertex) + 6);
  else if (shape->len == 1)
    ssg_canvas_trace_disc (
        canvas, ssg_viewport_to_screen (canvas->viewport, g_array_index (shape, SsgPoint, 0)),
        canvas->metrics.vertex_radius + 5);
  else
    ssg_dual_trace_rail (canvas, self->dual, vertex);
}

/* A cycle may run along a rail, so those at the ends of a line stay clear with it. */
static void
trace_with_rails (const SsgWitness *self, const SsgCanvas *canvas, SsgEdge edge)
{
  ssg_canvas_trace_curve (canvas, get_line (self, canvas, edge), 0, 1);
  if (self->dual != NULL && self->dual->ends[edge].u != SSG_NONE)
    {
      ssg_dual_trace_rail (canvas, self->dual, self->dual->ends[edge].u);
      ssg_dual_trace_rail (canvas, self->dual, self->dual->ends[edge].v);
    }
}

void
ssg_witness_draw (const SsgWitness *self, const SsgCanvas *canvas)
{
  static const SsgGlyph arrow = {
    5, { { -0.5, 0 }, { 0.5, 0 }, { 0.1, -0.4 }, { 0.5, 0 }, { 0.1, 0.4 } }
  };
  const SsgPalette *palette = canvas->palette;
  const SsgViewport *viewport = canvas->viewport;
  double width = 1.3 * ssg_band_get_width (canvas);
  SsgCanvas above = *canvas;

  ssg_labels_begin_beneath (canvas, (SsgBox){ 0, 0, viewport->width, viewport->height });
  ssg_colour_use (canvas->cr, palette->background, 0.75);
  cairo_paint (canvas->cr);

  cairo_set_operator (canvas->cr, CAIRO_OPERATOR_CLEAR);
  trace_with_rails (self, canvas, self->edge);
  for (guint i = 0; i < self->edges->len; i++)
    trace_with_rails (self, canvas, ssg_edges_get (self->edges, i));
  ssg_canvas_stroke (canvas, 1.8 * canvas->metrics.claimed_width, palette->background, 1);

  /* The usual green of a hint would pass for the answer. */
  cairo_set_operator (canvas->cr, CAIRO_OPERATOR_OVER);
  ssg_canvas_trace_curve (canvas, get_line (self, canvas, self->edge), 0, 1);
  ssg_canvas_stroke_rim (canvas, width, 0.2 * width, palette->highlight, FALSE);
  for (guint i = 0; i < self->vertices->len; i++)
    trace_vertex (self, canvas, g_array_index (self->vertices, SsgVertex, i));
  ssg_canvas_stroke (canvas, 3, palette->text, 1);
  ssg_labels_end_beneath (canvas);

  /* The board's labels are finished, and take no badge. */
  above.labels = NULL;
  if (self->pushed != SSG_NONE)
    ssg_badge_draw (&above,
                    ssg_viewport_to_screen (
                        viewport, ssg_curve_at (get_line (self, canvas, self->pushed), 0.5)),
                    SSG_BADGE_SINGLE, palette->text, &arrow);
}
