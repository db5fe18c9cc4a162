/* The dual of the drawing, on which Cut plays Short's game. */
#include "analysis/view.h"

#include "drawing/dual.h"
#include "render/painting.h"

/* Both are NULL until the dual has been looked for. */
typedef struct
{
  SsgDual *dual;
  char *why_none;
} Kept;

static void
clear_kept (gpointer data)
{
  Kept *kept = data;

  g_clear_pointer (&kept->dual, ssg_dual_unref);
  g_free (kept->why_none);
}

static void
stroke_open (const SsgCanvas *canvas, const SsgPlace *place)
{
  ssg_canvas_stroke_dashed (canvas, 0.85 * canvas->metrics.free_width,
                            canvas->palette->sides[SSG_SIDE_CUT], 0, 2.1);
}

static void
stroke_taken (const SsgCanvas *canvas, const SsgPlace *place)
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

static void
draw_rail (const SsgCanvas *canvas, const GArray *rail, guint face)
{
  g_autofree SsgPoint *pixels = NULL;

  if (rail->len < 2)
    return;

  pixels = g_new (SsgPoint, rail->len);
  for (guint i = 0; i < rail->len; i++)
    pixels[i] = ssg_viewport_to_screen (canvas->viewport, g_array_index (rail, SsgPoint, i));
  ssg_canvas_trace_smooth (canvas, pixels, rail->len);
  if (face < 2)
    stroke_taken (canvas, NULL);
  else
    ssg_canvas_stroke (canvas, 0.6 * canvas->metrics.free_width,
                       canvas->palette->sides[SSG_SIDE_CUT], 1);
}

static void
draw_dual (const SsgCanvas *canvas, gconstpointer data)
{
  const SsgDual *dual = data;
  const guint8 *owners = canvas->scene->position->owners;
  g_autoptr (GArray) edges = ssg_canvas_find_visible (canvas, dual->index);

  for (guint face = 0; face < dual->n_faces; face++)
    draw_rail (canvas, dual->shapes->pdata[face], face);
  for (guint i = 0; i < edges->len; i++)
    {
      SsgEdge e = ssg_edges_get (edges, i);

      if (dual->ends[e].u == SSG_NONE || owners[e] == SSG_SIDE_SHORT
          || ssg_painting_covers (canvas, e, TRUE))
        continue;
      ssg_canvas_trace_curve (canvas, &dual->curves[e], 0, 1);
      if (owners[e] == SSG_SIDE_CUT)
        stroke_taken (canvas, NULL);
      else
        stroke_open (canvas, NULL);
    }
  for (guint i = 0; i < edges->len; i++)
    {
      SsgEdge e = ssg_edges_get (edges, i);

      if (dual->ends[e].u == SSG_NONE || canvas->board->setup[e] == SSG_SIDE_SHORT)
        continue;
      draw_square (canvas, dual->curves[e].start, dual->ends[e].u);
      draw_square (canvas, dual->curves[e].end, dual->ends[e].v);
    }
}

/* Neither marks an edge of the board, so their lines are for the legend. */
static const SsgSymbol open_symbol = { .line = stroke_open,
                                       .over_edges = draw_dual,
                                       .free_data = (GDestroyNotify) ssg_dual_unref };
static const SsgSymbol taken_symbol = { .line = stroke_taken };

static void
analyse (const SsgViewContext *context)
{
  Kept *kept = context->kept;
  g_autoptr (GError) error = NULL;

  if (kept->dual == NULL && kept->why_none == NULL)
    kept->dual = ssg_dual_new (context->drawing, context->cancellable, &error);
  if (error != NULL && error->domain == SSG_ERROR)
    kept->why_none = g_strdup_printf (_ ("This drawing has no dual: %s."), error->message);
  if (kept->dual == NULL)
    {
      context->caption->finding = g_strdup (kept->why_none);
      context->caption->is_warning = TRUE;
      return;
    }

  context->caption->finding = g_strdup (_ ("Cut’s goal is to join the two outer rails."));
  ssg_view_add (context, &open_symbol, _ ("Open to Cut"))->data = ssg_dual_ref (kept->dual);
  ssg_view_add (context, &taken_symbol, _ ("Cut’s own"));
  context->overlay->proxies.side = SSG_SIDE_CUT;
  context->overlay->proxies.curves = kept->dual->curves;
  context->overlay->proxies.index = kept->dual->index;
}

const SsgViewClass ssg_dual_view = {
  .keyword = "dual",
  .name = N_ ("Dual"),
  .description = N_ ("Cut’s own board has a square in each region, and a line across each edge. "
                     "Cutting an edge claims its line, so a cut is a route here."),
  .analyse = analyse,
  .lasts = SSG_LASTS_ALWAYS,
  .padding = SSG_DUAL_REACH - 0.05,
  .kept_size = sizeof (Kept),
  .clear_kept = clear_kept,
};
