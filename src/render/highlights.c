#include "render/render.h"

#include "render/bridges.h"

#include <math.h>

/* Shorter edges get a ring around them as well, or they would be lost on a large board. */
#define MIN_VISIBLE_LENGTH 24

/* No mark reaches further than this from its edge, or from the rim of its vertex. */
#define REACH 36

#define MIN_GRID_PIXELS 14

/* That of the edge's owner, or else of the side to move. */
static const SsgCurve *
get_own_line (const SsgCanvas *canvas, SsgEdge edge)
{
  const SsgPosition *position = canvas->scene->position;
  const SsgSketch *sketch = canvas->viewport->sketch;

  if (sketch != NULL && position->owners[edge] == SSG_SIDE_NONE
      && (sketch->dual != NULL || canvas->drawing->bridges != NULL))
    return &ssg_sketch_get_lines (sketch, canvas->drawing)[edge];
  return ssg_canvas_get_line (canvas, edge,
                              position->owners[edge] != SSG_SIDE_NONE ? position->owners[edge]
                                                                      : position->to_move);
}

static void
begin_beneath (const SsgCanvas *canvas, const SsgCurve *line)
{
  ssg_labels_begin_beneath (
      canvas, ssg_box_grow (ssg_canvas_box_to_screen (canvas, ssg_curve_get_box (line)), REACH));
}

/* The labels know nothing of Cut's posts, at which @line may end. */
static void
end_beneath (const SsgCanvas *canvas, SsgEdge edge, const SsgCurve *line)
{
  if (canvas->drawing->bridges != NULL && line == &canvas->drawing->bridges->curves[edge])
    {
      ssg_bridges_trace_post (canvas, line->start);
      ssg_bridges_trace_post (canvas, line->end);
      cairo_set_operator (canvas->cr, CAIRO_OPERATOR_CLEAR);
      cairo_fill (canvas->cr);
    }
  ssg_labels_end_beneath (canvas);
}

static void
ring_if_tiny (const SsgCanvas *canvas, SsgEdge edge, SsgColour colour)
{
  if (ssg_curve_length (&canvas->drawing->curves[edge]) * canvas->viewport->scale
      >= MIN_VISIBLE_LENGTH)
    return;

  ssg_canvas_trace_disc (canvas, ssg_canvas_edge_at (canvas, edge, 0.5), MIN_VISIBLE_LENGTH * 0.65);
  ssg_canvas_stroke (canvas, 2.5, colour, 0.9);
}

static double
get_halo_width (const SsgCanvas *canvas)
{
  return CLAMP (0.26 * canvas->metrics.spacing, 7, 30);
}

static void
draw_halo (const SsgCanvas *canvas, SsgEdge edge, SsgColour colour, double alpha)
{
  const SsgCurve *line;

  if (edge == SSG_NONE)
    return;

  line = get_own_line (canvas, edge);
  begin_beneath (canvas, line);
  ssg_canvas_trace_curve (canvas, line, 0, 1);
  ssg_canvas_stroke (canvas, get_halo_width (canvas), colour, alpha);
  ssg_canvas_trace_curve (canvas, line, 0, 1);
  ssg_canvas_stroke (canvas, 0.62 * get_halo_width (canvas), colour, alpha);
  ring_if_tiny (canvas, edge, colour);
  end_beneath (canvas, edge, line);
}

static void
draw_selected_edge (const SsgCanvas *canvas, SsgEdge edge)
{
  if (edge == SSG_NONE)
    return;

  begin_beneath (canvas, &canvas->drawing->curves[edge]);
  ssg_canvas_trace_edge (canvas, edge, 0, 1);
  ssg_canvas_stroke_rim (canvas, fmax (0.8 * get_halo_width (canvas), 11), 2, canvas->palette->text,
                         TRUE);
  ring_if_tiny (canvas, edge, canvas->palette->text);
  ssg_labels_end_beneath (canvas);
}

static void
draw_preview (const SsgCanvas *canvas, SsgEdge edge)
{
  const SsgOverlay *overlay = canvas->viewport->overlay;
  SsgSide mover = canvas->scene->position->to_move;
  const SsgCurve *line;

  if (!ssg_position_is_legal (canvas->scene->position, edge))
    return;

  line = ssg_canvas_get_line (canvas, edge, mover);
  if (overlay != NULL && overlay->proxies.side == mover)
    line = &overlay->proxies.curves[edge];
  begin_beneath (canvas, line);
  ssg_canvas_trace_curve (canvas, line, 0, 1);
  ssg_canvas_stroke (canvas, canvas->metrics.claimed_width, canvas->palette->sides[mover],
                     mover == SSG_SIDE_SHORT ? 0.55 : 0.45);
  if (mover == SSG_SIDE_CUT && canvas->drawing->bridges == NULL)
    ssg_canvas_draw_cross (canvas, edge, 1);
  end_beneath (canvas, edge, line);
}

/* A cross in the gap of a cut edge, and a ring where a line runs through the middle. */
static void
draw_last_move (const SsgCanvas *canvas, SsgEdge edge)
{
  SsgSide owner = canvas->scene->position->owners[edge];
  SsgColour colour = canvas->palette->sides[owner];
  SsgPoint middle = ssg_canvas_edge_at (canvas, edge, 0.5);
  const SsgBox *label = ssg_labels_find (canvas->labels, edge);
  double radius = CLAMP (0.07 * canvas->metrics.spacing, 2.5, 8);

  ssg_canvas_begin_part (canvas, "last move", &middle);
  ring_if_tiny (canvas, edge, colour);
  if (label != NULL)
    {
      ssg_canvas_trace_pill (canvas, ssg_box_grow (*label, 3));
      ssg_canvas_stroke (canvas, 2, colour, 1);
    }
  else if (owner == SSG_SIDE_CUT && canvas->drawing->bridges == NULL
           && !ssg_scene_is_in_final_cut (canvas->scene, edge))
    ssg_canvas_draw_cross (canvas, edge, 1);
  else
    {
      ssg_canvas_trace_disc (canvas, middle, radius);
      ssg_canvas_fill (canvas, colour, 1);
      ssg_canvas_trace_disc (canvas, middle, radius / 2);
      ssg_canvas_fill (canvas, canvas->palette->background, 1);
    }
}

void
ssg_render_reply (const SsgCanvas *canvas, SsgEdge edge, const SsgCurve *line, SsgPainter band)
{
  begin_beneath (canvas, line);
  ssg_canvas_trace_curve (canvas, line, 0, 1);
  band (canvas, NULL);
  ring_if_tiny (canvas, edge, canvas->palette->text);
  ssg_labels_end_beneath (canvas);
}

static void
ring_vertex (const SsgCanvas *canvas, SsgVertex vertex, gboolean is_selected)
{
  SsgPoint at;
  double radius;

  if (vertex == SSG_NONE)
    return;

  at = ssg_canvas_vertex_at (canvas, vertex);
  radius = ssg_canvas_get_radius (canvas, vertex) + 5;
  ssg_labels_begin_beneath (canvas, ssg_box_around (at, radius + REACH, radius + REACH));
  ssg_canvas_trace_disc (canvas, at, radius);
  if (is_selected)
    ssg_canvas_stroke_dashed (canvas, 2.5, canvas->palette->text, 2.4, 1.6);
  else
    ssg_canvas_stroke (canvas, 4, canvas->palette->text, 0.3);
  ssg_labels_end_beneath (canvas);
}

void
ssg_render_highlights (cairo_t *cr, const SsgScene *scene, const SsgViewport *viewport,
                       SsgLabels *labels, const SsgHighlights *highlights)
{
  SsgCanvas canvas = ssg_canvas_make (cr, scene, viewport);
  const SsgOverlay *overlay = viewport->overlay;
  gboolean is_explained = FALSE;

  canvas.labels = labels;
  if (highlights->witness != NULL)
    ssg_witness_draw (highlights->witness, &canvas);
  if (highlights->explanation != NULL && overlay != NULL && overlay->draw_explanation != NULL)
    is_explained = overlay->draw_explanation (&canvas, highlights->explanation);
  if (!is_explained)
    draw_halo (&canvas, highlights->hint, canvas.palette->hint, 0.32);
  draw_halo (&canvas, highlights->pointed, canvas.palette->text, 0.14);
  if (viewport->is_draft)
    draw_selected_edge (&canvas, highlights->focus);
  else if (highlights->tool != SSG_TOOL_MOVE)
    {
      draw_halo (&canvas, highlights->focus, canvas.palette->text, 0.2);
      draw_halo (&canvas, highlights->preview,
                 highlights->tool <= SSG_TOOL_GREEN
                     ? canvas.palette->trees[highlights->tool - SSG_TOOL_RED]
                     : canvas.palette->text,
                 0.12);
    }
  else
    {
      draw_halo (&canvas, highlights->focus, canvas.palette->text, 0.2);
      draw_preview (&canvas,
                    highlights->preview != SSG_NONE ? highlights->preview : highlights->focus);
    }
  ring_vertex (&canvas, highlights->vertices[1], FALSE);
  ring_vertex (&canvas, highlights->vertices[0], TRUE);
  if (scene->last_move != SSG_NONE)
    draw_last_move (&canvas, scene->last_move);
  if (highlights->diagram != NULL)
    ssg_diagram_draw (highlights->diagram, &canvas);
  ssg_sign_draw (&canvas, highlights->sign, highlights->signed_edge, highlights->sign_progress);
}

static void
draw_grid (const SsgCanvas *canvas)
{
  const SsgViewport *viewport = canvas->viewport;
  double step = viewport->scale / SSG_GRID_STEPS;
  SsgPoint first = ssg_viewport_to_screen (
      viewport,
      ssg_point_round (ssg_viewport_to_drawing (viewport, (SsgPoint){ 0, 0 }), SSG_GRID_STEPS));

  for (int row = 0; step >= MIN_GRID_PIXELS && first.y + row * step < viewport->height; row++)
    for (int column = 0; first.x + column * step < viewport->width; column++)
      ssg_canvas_trace_square (
          canvas, (SsgPoint){ round (first.x + column * step), round (first.y + row * step) }, 1);
  ssg_canvas_fill (canvas, canvas->palette->free_edge, 0.55);
}

void
ssg_render_editor_aids (cairo_t *cr, const SsgScene *scene, const SsgViewport *viewport,
                        const SsgEditorAids *aids)
{
  SsgCanvas canvas = ssg_canvas_make (cr, scene, viewport);

  if (aids->has_grid)
    draw_grid (&canvas);
  if (aids->anchor != SSG_NONE && !isnan (aids->thread.x))
    {
      ssg_canvas_trace_line (&canvas, ssg_canvas_vertex_at (&canvas, aids->anchor),
                             ssg_viewport_to_screen (viewport, aids->thread));
      ssg_canvas_stroke (&canvas, canvas.metrics.free_width, canvas.palette->text, 0.5);
    }
  if (!isnan (aids->cursor.x))
    {
      ssg_canvas_trace_square (&canvas, ssg_viewport_to_screen (viewport, aids->cursor), 15);
      ssg_canvas_stroke (&canvas, 2, canvas.palette->text, 0.9);
    }
}
