#include "render/diagram.h"

#include "render/dual-board.h"
#include "render/labels.h"
#include "render/region.h"
#include "render/symbols.h"

#include <math.h>

/* In a smaller badge, a number could not be read. */
#define MIN_RADIUS 7.5

/* A badge has so many places along its edge to choose from. */
#define N_PLACES 36

SsgDiagram *
ssg_diagram_new (SsgSide first)
{
  return g_memdup2 (&(SsgDiagram){ first, ssg_edges_new (), SSG_SIDE_NONE, ssg_edges_new (),
                                   SSG_SIDE_NONE, ssg_edges_new (), SSG_WEIGHT_INFINITE,
                                   .pales_board = FALSE },
                    sizeof (SsgDiagram));
}

void
ssg_diagram_free (SsgDiagram *self)
{
  g_array_unref (self->moves);
  g_array_unref (self->pairs);
  g_array_unref (self->route);
  g_free (self->groups);
  g_clear_pointer (&self->dual, ssg_dual_unref);
  g_free (self->lines);
  g_free (self->sentence);
  g_free (self);
}

static SsgSide
get_mover (const SsgDiagram *self, guint index)
{
  return index % 2 == 0 ? self->first : ssg_side_other (self->first);
}

static void
draw_groups (const SsgDiagram *self, const SsgCanvas *canvas)
{
  const SsgOverlay *overlay = canvas->viewport->overlay;
  SsgCanvas slender = *canvas;

  if (self->groups != NULL)
    (self->is_safe ? &ssg_safe_region_symbol : &ssg_merged_region_symbol)
        ->under_edges (canvas, self->groups);
  if (self->dual == NULL)
    return;

  ssg_dual_trace (canvas, self->dual, self->lines);
  ssg_canvas_stroke (canvas, 1.2 * ssg_band_get_width (canvas),
                     canvas->palette->sides[SSG_SIDE_CUT], 0.2);

  /* At full width, a rail with this band would look like the wall with which Cut has won. */
  slender.metrics.claimed_width = 0.8 * canvas->metrics.free_width;
  if (overlay == NULL || overlay->proxies.curves == NULL)
    ssg_dual_draw (&slender, self->dual, self->lines);
}

static void
draw_lines (const SsgDiagram *self, const SsgCanvas *canvas)
{
  const SsgPalette *palette = canvas->palette;
  double width = 0.7 * canvas->metrics.claimed_width;

  if (self->pales_board)
    {
      ssg_canvas_trace_square (canvas, (SsgPoint){ 0, 0 },
                               fmax (canvas->viewport->width, canvas->viewport->height));
      ssg_canvas_fill (canvas, palette->background, 0.6);
    }
  for (guint i = 0; i < self->route->len; i++)
    ssg_canvas_trace_edge (canvas, ssg_edges_get (self->route, i), 0, 1);
  ssg_canvas_stroke (canvas, ssg_band_get_width (canvas), palette->sides[SSG_SIDE_SHORT], 0.25);

  for (guint i = 0; i < self->moves->len; i++)
    {
      SsgEdge edge = ssg_edges_get (self->moves, i);
      SsgSide side = get_mover (self, i);

      if (canvas->scene->position->owners[edge] != SSG_SIDE_NONE)
        continue;

      /* A claimed edge grows thick, and a cut one fades away, with any band under it. */
      ssg_canvas_trace_curve (canvas, ssg_canvas_get_line (canvas, edge, side), 0, 1);
      if (side == SSG_SIDE_SHORT || canvas->drawing->bridges != NULL)
        ssg_canvas_stroke (canvas, width, palette->sides[side], 0.7);
      else
        ssg_canvas_stroke (canvas,
                           self->pales_board ? ssg_band_get_width (canvas)
                                             : canvas->metrics.free_width + 1,
                           palette->background, 0.75);
    }

  for (guint i = 0; i < self->pairs->len; i++)
    {
      if (canvas->scene->position->owners[ssg_edges_get (self->pairs, i)] != SSG_SIDE_NONE)
        continue;

      ssg_canvas_trace_curve (
          canvas, ssg_canvas_get_line (canvas, ssg_edges_get (self->pairs, i), self->holder), 0, 1);
      ssg_canvas_stroke_dashed (canvas, width, palette->sides[self->holder], 1.4, 0.9);
    }
}

static gboolean
is_apart (const GArray *badges, SsgPoint at, double radius)
{
  for (guint i = 0; i < badges->len; i++)
    if (ssg_point_distance (at, g_array_index (badges, SsgPoint, i)) < 2.3 * radius)
      return FALSE;
  return TRUE;
}

/* The place on @edge that is nearest to its middle, and covers no label, no vertex and none of the
 * @badges so far. On a crowded edge it covers no badge, at least, and avoids the edge's own label.
 */
static SsgPoint
place_badge (const SsgCanvas *canvas, SsgEdge edge, double radius, const GArray *badges)
{
  const SsgBox *label = ssg_labels_find (canvas->labels, edge);

  for (int step = 0; step < 2 * N_PLACES; step++)
    {
      double aside = (step % 2 == 0 ? 0.35 : -0.35) * (step % N_PLACES) / N_PLACES;
      SsgPoint at = ssg_canvas_edge_at (canvas, edge, 0.5 + aside);
      gboolean is_crowded = step >= N_PLACES;

      if (is_crowded && label != NULL)
        at.y = label->top - radius;
      if (is_apart (badges, at, radius)
          && (is_crowded || ssg_labels_leave_free (canvas->labels, at, radius + 1)))
        return at;
    }
  return ssg_canvas_edge_at (canvas, edge, 0.5);
}

static void
draw_badge (const SsgCanvas *canvas, PangoLayout *layout, SsgEdge edge, SsgSide side,
            gboolean is_solid, double radius, GArray *badges)
{
  const SsgPalette *palette = canvas->palette;
  SsgColour colour = ssg_colour_mix (palette->sides[side], palette->text, 0.2);
  SsgColour ink = is_solid ? palette->background : colour;
  SsgPoint at = place_badge (canvas, edge, radius, badges);

  g_array_append_val (badges, at);
  if (side == SSG_SIDE_SHORT)
    ssg_canvas_trace_disc (canvas, at, radius);
  else
    ssg_canvas_trace_square (canvas, at, 0.9 * radius);
  ssg_canvas_fill_and_keep (canvas, is_solid ? colour : palette->background, 1);
  ssg_canvas_stroke (canvas, 1.5, ink, 1);
  ssg_canvas_show_text (canvas, layout, at, ink);
}

static void
draw_over_edges (const SsgCanvas *canvas, gconstpointer self)
{
  draw_groups (self, canvas);
  draw_lines (self, canvas);
}

const SsgSymbol ssg_diagram_symbol = { .level = 4,
                                       .over_edges = draw_over_edges,
                                       .free_data = (GDestroyNotify) ssg_diagram_free };

void
ssg_diagram_draw_badges (const SsgDiagram *self, const SsgCanvas *canvas)
{
  double radius = fmax (0.78 * canvas->metrics.font_size, MIN_RADIUS);
  g_autoptr (PangoLayout) layout = ssg_canvas_new_layout (canvas, 1.15 * radius, PANGO_WEIGHT_BOLD);
  g_autoptr (GArray) badges = g_array_new (FALSE, FALSE, sizeof (SsgPoint));
  char text[16];

  for (guint i = 0; i < self->moves->len; i++)
    {
      g_snprintf (text, sizeof text, "%u", self->n_earlier + i + 1);
      pango_layout_set_text (layout, text, -1);
      draw_badge (canvas, layout, ssg_edges_get (self->moves, i), get_mover (self, i), TRUE, radius,
                  badges);
    }

  for (guint i = 0; i < self->pairs->len; i++)
    {
      const guint8 *owners = canvas->scene->position->owners;

      /* A pair that has done its job needs no letter. */
      if (owners[ssg_edges_get (self->pairs, i)] == self->holder
          || owners[ssg_edges_get (self->pairs, i ^ 1)] == self->holder)
        continue;

      g_snprintf (text, sizeof text, "%c", ssg_diagram_get_letter (self->pairs, i));
      pango_layout_set_text (layout, text, -1);
      draw_badge (canvas, layout, ssg_edges_get (self->pairs, i), self->holder, FALSE, radius,
                  badges);
    }
}

void
ssg_diagram_draw (const SsgDiagram *self, const SsgCanvas *canvas)
{
  ssg_labels_begin_beneath (canvas,
                            (SsgBox){ 0, 0, canvas->viewport->width, canvas->viewport->height });
  draw_over_edges (canvas, self);
  ssg_labels_end_beneath (canvas);
  ssg_diagram_draw_badges (self, canvas);
}
