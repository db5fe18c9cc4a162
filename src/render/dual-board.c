#include "render/dual-board.h"

#include "render/painting.h"

void
ssg_dual_stroke_open (const SsgCanvas *canvas, const SsgPlace *place)
{
  ssg_canvas_stroke_dashed (canvas, 0.85 * canvas->metrics.free_width,
                            canvas->palette->sides[SSG_SIDE_CUT], 0, 2.1);
}

void
ssg_dual_stroke_taken (const SsgCanvas *canvas, const SsgPlace *place)
{
  ssg_canvas_stroke_for_cut (canvas);
}

/* The square at one end of a dual edge. Those on the dual's terminals are filled. */
static void
draw_square (const SsgCanvas *canvas, SsgPoint point, guint face)
{
  SsgColour colour = canvas->palette->sides[SSG_SIDE_CUT];
  double half = 0.7 * canvas->metrics.vertex_radius;

  if (half < 1)
    return;
  ssg_canvas_trace_square (canvas, ssg_viewport_to_screen (canvas->viewport, point), half);
  ssg_canvas_fill_and_keep (canvas, face < 2 ? colour : canvas->palette->background, 1);
  ssg_canvas_stroke (canvas, 0.45 * half, colour, 1);
}

void
ssg_dual_trace_rail (const SsgCanvas *canvas, const SsgDual *dual, guint face)
{
  const GArray *rail = dual->shapes->pdata[face];
  g_autofree SsgPoint *pixels = NULL;

  if (rail->len < 2)
    return;

  pixels = g_new (SsgPoint, rail->len);
  for (guint i = 0; i < rail->len; i++)
    pixels[i] = ssg_viewport_to_screen (canvas->viewport, g_array_index (rail, SsgPoint, i));
  cairo_new_sub_path (canvas->cr);
  ssg_canvas_trace_smooth (canvas, pixels, rail->len);
}

static gboolean
is_chosen (const SsgDual *dual, const guint8 *chosen, SsgEdge edge)
{
  return dual->ends[edge].u != SSG_NONE && (chosen == NULL || chosen[edge]);
}

/* For each face, whether a @chosen line ends there. */
static guint8 *
find_faces (const SsgCanvas *canvas, const SsgDual *dual, const guint8 *chosen)
{
  guint8 *faces = ssg_bytes_new (dual->n_faces, chosen == NULL);

  for (SsgEdge e = 0; e < canvas->board->n_edges && chosen != NULL; e++)
    if (is_chosen (dual, chosen, e))
      faces[dual->ends[e].u] = faces[dual->ends[e].v] = TRUE;
  return faces;
}

void
ssg_dual_trace (const SsgCanvas *canvas, const SsgDual *dual, const guint8 *chosen)
{
  g_autofree guint8 *faces = find_faces (canvas, dual, chosen);

  for (guint face = 0; face < dual->n_faces; face++)
    if (faces[face])
      ssg_dual_trace_rail (canvas, dual, face);
  for (SsgEdge e = 0; e < canvas->board->n_edges; e++)
    if (is_chosen (dual, chosen, e))
      ssg_canvas_trace_curve (canvas, &dual->curves[e], 0, 1);
}

static void
draw_line (const SsgCanvas *canvas, const SsgDual *dual, SsgEdge edge)
{
  const SsgOverlay *overlay = canvas->viewport->overlay;
  SsgPainter painter = ssg_dual_stroke_open;

  for (const GSList *link = overlay != NULL ? overlay->layers : NULL; link != NULL;
       link = link->next)
    {
      const SsgLayer *layer = link->data;

      if (layer->across != NULL && layer->marked[edge] && layer->symbol->line != NULL)
        painter = layer->symbol->line;
    }
  ssg_canvas_trace_curve (canvas, &dual->curves[edge], 0, 1);
  if (canvas->scene->position->owners[edge] == SSG_SIDE_CUT)
    ssg_canvas_stroke_for_cut (canvas);
  else
    painter (canvas, NULL);
}

void
ssg_dual_draw (const SsgCanvas *canvas, const SsgDual *dual, const guint8 *chosen)
{
  g_autoptr (GArray) edges = ssg_canvas_find_visible (canvas, dual->index);
  g_autofree guint8 *faces = find_faces (canvas, dual, chosen);

  for (guint face = 0; face < dual->n_faces; face++)
    if (faces[face] && ((GArray *) dual->shapes->pdata[face])->len > 1)
      {
        ssg_dual_trace_rail (canvas, dual, face);
        if (face < 2)
          ssg_canvas_stroke_for_cut (canvas);
        else
          ssg_canvas_stroke (canvas, 0.6 * canvas->metrics.free_width,
                             canvas->palette->sides[SSG_SIDE_CUT], 1);
      }
  for (guint i = 0; i < edges->len; i++)
    if (is_chosen (dual, chosen, ssg_edges_get (edges, i))
        && canvas->scene->position->owners[ssg_edges_get (edges, i)] != SSG_SIDE_SHORT
        && !ssg_painting_covers (canvas, ssg_edges_get (edges, i), TRUE))
      draw_line (canvas, dual, ssg_edges_get (edges, i));
  for (guint i = 0; i < edges->len; i++)
    {
      SsgEdge e = ssg_edges_get (edges, i);

      if (!is_chosen (dual, chosen, e) || canvas->board->setup[e] == SSG_SIDE_SHORT)
        continue;
      draw_square (canvas, dual->curves[e].start, dual->ends[e].u);
      draw_square (canvas, dual->curves[e].end, dual->ends[e].v);
    }
}

const SsgCurve *
ssg_dual_get_shown_lines (const SsgCanvas *canvas, const SsgBoxTree **index)
{
  const SsgOverlay *overlay = canvas->viewport->overlay;

  if (overlay == NULL || overlay->proxies.side != SSG_SIDE_CUT || canvas->drawing->bridges != NULL)
    return NULL;
  *index = overlay->proxies.index;
  return overlay->proxies.curves;
}

GArray *
ssg_dual_list_wall (const SsgCanvas *canvas)
{
  const SsgBoxTree *index;
  const SsgCurve *lines = ssg_dual_get_shown_lines (canvas, &index);
  GArray *wall;

  if (lines == NULL)
    return g_array_copy (canvas->scene->barrier);

  wall = g_array_new (FALSE, FALSE, sizeof (SsgCurve));
  for (SsgEdge e = 0; e < canvas->board->n_edges; e++)
    if (ssg_scene_is_in_final_cut (canvas->scene, e))
      g_array_append_val (wall, lines[e]);
  return wall;
}
