#include "render/painting.h"

#include "render/symbols.h"

#include <math.h>

/* The corners of each piece's shape, or none for a disc; and its size beside that of a disc. */
static const struct
{
  int n_corners;
  double size;
} shapes[SSG_MAX_TINTS] = { { 0, 1 }, { 4, 1.32 }, { 3, 1.55 }, { 6, 1.1 } };

static void
trace_line (const SsgCanvas *canvas, SsgEdge edge)
{
  ssg_canvas_trace_curve (
      canvas, &ssg_sketch_get_lines (canvas->viewport->sketch, canvas->drawing)[edge], 0, 1);
}

static GArray *
find_lines (const SsgCanvas *canvas)
{
  const SsgDual *dual = canvas->viewport->sketch->dual;

  return ssg_canvas_find_visible (canvas, dual != NULL ? dual->index : canvas->drawing->edge_index);
}

/* What a tint or the shade adds to the radius of a vertex. */
static double
get_halo (const SsgCanvas *canvas)
{
  return CLAMP (0.115 * canvas->metrics.spacing, 2, 14);
}

static SsgColour
thin (const SsgCanvas *canvas, SsgColour colour, double share)
{
  return ssg_colour_mix (canvas->palette->background, colour, share);
}

static void
draw_shade (const SsgCanvas *canvas, const GArray *lines)
{
  const SsgSketch *sketch = canvas->viewport->sketch;
  SsgColour colour = thin (canvas, canvas->palette->sides[SSG_SIDE_SHORT], 0.3);
  g_autoptr (GArray) vertices = ssg_canvas_find_visible (canvas, canvas->drawing->vertex_index);

  ssg_canvas_begin_part (canvas, "shade", NULL);
  for (guint i = 0; i < lines->len; i++)
    {
      SsgEdge e = ssg_edges_get (lines, i);

      if (!sketch->is_shaded[canvas->board->ends[e].u]
          || !sketch->is_shaded[canvas->board->ends[e].v]
          || sketch->position->owners[e] == SSG_SIDE_CUT)
        continue;
      trace_line (canvas, e);
      ssg_canvas_stroke (canvas, 3.4 * get_halo (canvas), colour, 1);
    }
  for (guint i = 0; i < vertices->len; i++)
    {
      SsgVertex v = ssg_edges_get (vertices, i);

      if (!sketch->is_shaded[v])
        continue;
      ssg_canvas_trace_disc (canvas, ssg_canvas_vertex_at (canvas, v),
                             ssg_canvas_get_radius (canvas, v) + 1.5 * get_halo (canvas));
      ssg_canvas_fill (canvas, colour, 1);
    }
}

/* The first two tints are also the colours of a house, lit and dark. */
static SsgColour
get_tint (const SsgCanvas *canvas, guint piece)
{
  return canvas->palette->tints[ssg_board_has_houses (canvas->board) ? piece ^ 2 : piece];
}

static void
draw_shape (const SsgCanvas *canvas, SsgPoint at, double radius, guint piece)
{
  int n_corners = shapes[piece].n_corners;
  SsgColour tint = get_tint (canvas, piece);

  radius = (radius + get_halo (canvas)) * shapes[piece].size;
  if (n_corners == 0)
    ssg_canvas_trace_disc (canvas, at, radius);
  for (int i = 0; i <= n_corners && n_corners > 0; i++)
    ssg_canvas_trace_to (canvas, (SsgPoint){ at.x + radius * sin (2 * G_PI * i / n_corners),
                                             at.y - radius * cos (2 * G_PI * i / n_corners) });
  ssg_canvas_fill_and_keep (canvas, thin (canvas, tint, 0.6), 1);
  ssg_canvas_stroke (canvas, 0.13 * get_halo (canvas), tint, 1);
}

static void
stroke_band (const SsgCanvas *canvas, guint piece)
{
  ssg_canvas_stroke (canvas, 2.1 * get_halo (canvas), thin (canvas, get_tint (canvas, piece), 0.28),
                     1);
}

static void
draw_rail_bands (const SsgCanvas *canvas, const SsgDual *dual, const guint32 *pieces)
{
  for (guint32 face = 0; face < dual->n_faces; face++)
    {
      const GArray *rail = dual->shapes->pdata[face];

      if (pieces[face] == SSG_NONE || rail->len < 2)
        continue;
      for (guint i = 0; i < rail->len; i++)
        ssg_canvas_trace_to (
            canvas, ssg_viewport_to_screen (canvas->viewport, g_array_index (rail, SsgPoint, i)));
      stroke_band (canvas, pieces[face]);
    }
}

/* Each piece is a band along its own edges. */
static void
draw_bands (const SsgCanvas *canvas, const GArray *lines)
{
  const SsgSketch *sketch = canvas->viewport->sketch;
  const guint32 *pieces = sketch->trees[sketch->broken].pieces;

  ssg_canvas_begin_part (canvas, "tint", NULL);
  for (guint i = 0; i < lines->len; i++)
    {
      SsgEdge e = ssg_edges_get (lines, i);
      guint32 piece = pieces[sketch->position->board->ends[e].u];

      if (piece == SSG_NONE
          || (sketch->colours[e] != sketch->broken
              && sketch->position->owners[e] != SSG_SIDE_SHORT))
        continue;
      trace_line (canvas, e);
      stroke_band (canvas, piece);
    }
  if (sketch->dual != NULL)
    draw_rail_bands (canvas, sketch->dual, pieces);
}

/* And it has its shape round each vertex. */
static void
draw_shapes (const SsgCanvas *canvas, const GArray *lines)
{
  const SsgSketch *sketch = canvas->viewport->sketch;
  const guint32 *pieces = sketch->trees[sketch->broken].pieces;
  const SsgEnds *ends = sketch->position->board->ends;

  ssg_canvas_begin_part (canvas, "tint", NULL);
  if (sketch->dual == NULL)
    {
      g_autoptr (GArray) vertices = ssg_canvas_find_visible (canvas, canvas->drawing->vertex_index);

      for (guint i = 0; i < vertices->len; i++)
        {
          SsgVertex v = ssg_edges_get (vertices, i);

          if (pieces[v] != SSG_NONE)
            draw_shape (canvas, ssg_canvas_vertex_at (canvas, v), ssg_canvas_get_radius (canvas, v),
                        pieces[v]);
        }
      return;
    }

  /* A rail has a square wherever a line ends on it. */
  for (guint i = 0; i < 2 * lines->len; i++)
    {
      SsgEdge e = ssg_edges_get (lines, i / 2);
      const SsgCurve *line = &sketch->dual->curves[e];
      guint32 piece = pieces[i % 2 == 0 ? ends[e].u : ends[e].v];

      if (piece != SSG_NONE && sketch->dual->ends[e].u != SSG_NONE
          && canvas->board->setup[e] != SSG_SIDE_SHORT)
        draw_shape (canvas,
                    ssg_viewport_to_screen (canvas->viewport, i % 2 == 0 ? line->start : line->end),
                    0.8 * canvas->metrics.vertex_radius, piece);
    }
}

static void
draw_cycle (const SsgCanvas *canvas, const GArray *lines, guint colour)
{
  const GArray *cycle = canvas->viewport->sketch->trees[colour].cycle;
  double width = fmax (2.1 * canvas->metrics.claimed_width, 7);

  ssg_canvas_begin_part (canvas, "cycle", NULL);
  for (guint i = 0; i < lines->len; i++)
    if (ssg_edges_contain (cycle, ssg_edges_get (lines, i)))
      trace_line (canvas, ssg_edges_get (lines, i));
  ssg_canvas_stroke_and_keep (canvas, width + 3, canvas->palette->text, 1);
  ssg_canvas_stroke (canvas, width, thin (canvas, canvas->palette->trees[colour], 0.25), 1);
}

void
ssg_painting_draw_ground (const SsgCanvas *canvas)
{
  const SsgSketch *sketch = canvas->viewport->sketch;
  g_autoptr (GArray) lines = NULL;

  if (sketch == NULL)
    return;

  lines = find_lines (canvas);
  if (sketch->dual == NULL)
    draw_shade (canvas, lines);
  if (sketch->has_tint)
    draw_bands (canvas, lines);
  for (guint colour = 0; colour < SSG_BLANK; colour++)
    if (sketch->trees[colour].cycle->len > 0 && !ssg_position_is_over (canvas->scene->position))
      draw_cycle (canvas, lines, colour);
  if (sketch->has_tint)
    draw_shapes (canvas, lines);
}

static void
draw_line (const SsgCanvas *canvas, SsgEdge edge, guint which, gboolean is_given)
{
  static const char *const parts[2][2] = { { "red pencil", "given red" },
                                           { "green pencil", "given green" } };
  const SsgCurve *line = &ssg_sketch_get_lines (canvas->viewport->sketch, canvas->drawing)[edge];
  SsgColour colour =
      ssg_colour_mix (canvas->palette->trees[which], canvas->palette->text, is_given ? 0.3 : 0);
  double width = ssg_tree_get_width (canvas);

  ssg_canvas_begin_part (canvas, parts[which][is_given], NULL);
  trace_line (canvas, edge);
  ssg_tree_stroke (canvas, which, colour);

  if (!is_given)
    return;
  ssg_canvas_trace_disc (
      canvas, ssg_viewport_to_screen (canvas->viewport, ssg_curve_at (line, 0.5)), 1.05 * width);
  ssg_canvas_fill (canvas, colour, 1);
}

void
ssg_painting_draw_lines (const SsgCanvas *canvas)
{
  const SsgSketch *sketch = canvas->viewport->sketch;
  g_autoptr (GArray) lines = sketch != NULL ? find_lines (canvas) : NULL;

  for (guint i = 0; lines != NULL && i < lines->len; i++)
    {
      SsgEdge e = ssg_edges_get (lines, i);

      if (sketch->colours[e] != SSG_BLANK)
        draw_line (canvas, e, sketch->colours[e], sketch->is_given[e]);
    }
}
