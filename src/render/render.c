#include "render/render.h"

#include "render/bridges.h"
#include "render/dual-board.h"
#include "render/marks.h"
#include "render/painting.h"
#include "render/symbols.h"
#include "render/terminals.h"
#include "render/tikz.h"

#include <math.h>

/* Smaller vertices would only darken the edges. */
#define MIN_VERTEX_RADIUS 1.0

/* A glow is so many tints, each wider than the next. */
#define N_TINTS 6

static const GSList *
get_layers (const SsgCanvas *canvas)
{
  return canvas->viewport->overlay != NULL ? canvas->viewport->overlay->layers : NULL;
}

/* A symbol's style is called what the legend calls it. */
static void
begin_symbol (const SsgCanvas *canvas, const SsgSymbol *symbol)
{
  const SsgOverlay *overlay = canvas->viewport->overlay;
  const char *name = symbol == &ssg_route_symbol ? "route" : "symbol";

  if (ssg_tikz_get (canvas->cr) == NULL)
    return;

  for (guint i = 0; overlay != NULL && i < overlay->n_captions; i++)
    for (guint k = 0; k < overlay->captions[i].n_keys; k++)
      if (overlay->captions[i].keys[k].symbol == symbol)
        name = overlay->captions[i].keys[k].meaning;
  ssg_canvas_begin_part (canvas, name, NULL);
}

/* Strokes @edge with the @painter of @layer. */
static void
stroke_edge (const SsgCanvas *canvas, const SsgLayer *layer, SsgPainter painter, SsgEdge edge)
{
  SsgEnds ends = canvas->board->ends[edge];

  begin_symbol (canvas, layer->symbol);
  ssg_canvas_trace_curve (
      canvas, layer->across != NULL ? &layer->across[edge] : &canvas->drawing->curves[edge], 0, 1);
  painter (canvas, &(SsgPlace){ layer->data, edge, .from = ssg_canvas_vertex_at (canvas, ends.u),
                                .to = ssg_canvas_vertex_at (canvas, ends.v) });
}

static void
draw_under_edges (const SsgCanvas *canvas, const SsgLayer *layer, const GArray *edges)
{
  for (guint i = 0; layer->symbol->band != NULL && i < edges->len; i++)
    if (layer->marked[ssg_edges_get (edges, i)])
      stroke_edge (canvas, layer, layer->symbol->band, ssg_edges_get (edges, i));
  begin_symbol (canvas, layer->symbol);
  if (layer->symbol->under_edges != NULL)
    layer->symbol->under_edges (canvas, layer->data);
}

/* Uses up the current path, which is the winner's line. */
static void
glow (const SsgCanvas *canvas)
{
  double width = canvas->metrics.glow_width;

  ssg_canvas_begin_part (canvas, "glow", NULL);
  for (int tint = N_TINTS; tint > 0 && !canvas->viewport->hides_ending; tint--)
    ssg_canvas_stroke_and_keep (canvas, canvas->metrics.claimed_width + width * tint / N_TINTS,
                                canvas->palette->sides[canvas->scene->position->winner], 0.085);
  cairo_new_path (canvas->cr);
}

static void
draw_route (const SsgCanvas *canvas)
{
  const GArray *route = canvas->scene->route;

  if (canvas->scene->position->winner == SSG_SIDE_SHORT)
    {
      for (guint i = 0; i < route->len; i++)
        ssg_canvas_trace_edge (canvas, ssg_edges_get (route, i), 0, 1);
      glow (canvas);
      return;
    }

  for (guint i = 0; i < route->len; i++)
    stroke_edge (canvas, &(SsgLayer){ .symbol = &ssg_route_symbol }, ssg_route_symbol.band,
                 ssg_edges_get (route, i));
}

static void
trace_barrier (const SsgCanvas *canvas)
{
  g_autoptr (GArray) barrier = ssg_dual_list_wall (canvas);

  for (guint i = 0; i < barrier->len; i++)
    ssg_canvas_trace_curve (canvas, &g_array_index (barrier, SsgCurve, i), 0, 1);
}

/* Cut's win: one glowing line through the edges that part the terminals. */
static void
draw_barrier (const SsgCanvas *canvas, const GArray *edges)
{
  gboolean has_bridges = canvas->drawing->bridges != NULL;

  for (guint i = 0; i < edges->len && !has_bridges; i++)
    if (ssg_scene_is_in_final_cut (canvas->scene, ssg_edges_get (edges, i)))
      ssg_canvas_draw_edge (canvas, ssg_edges_get (edges, i), SSG_SIDE_CUT);
  if (canvas->viewport->hides_ending)
    return;

  trace_barrier (canvas);
  glow (canvas);
  trace_barrier (canvas);
  ssg_canvas_begin_part (canvas, "barrier", NULL);
  ssg_canvas_stroke_for_cut (canvas);
}

static void
draw_free_edge (const SsgCanvas *canvas, SsgEdge edge)
{
  const SsgOverlay *overlay = canvas->viewport->overlay;
  double thickness = overlay != NULL && overlay->thins_edges ? 0.5 : 1;
  const SsgLayer *top = NULL;
  gboolean is_hidden =
      ssg_painting_covers (canvas, edge, FALSE)
      || (canvas->drawing->bridges != NULL && ssg_painting_covers (canvas, edge, TRUE));

  for (const GSList *link = get_layers (canvas); link != NULL; link = link->next)
    {
      const SsgLayer *layer = link->data;

      if (layer->marked[edge] && layer->symbol->line != NULL && layer->across == NULL)
        top = layer;
      if (layer->marked[edge] && layer->symbol->hides_line)
        is_hidden = TRUE;
    }
  ssg_canvas_begin_part (canvas, "free edge", NULL);
  if (top != NULL)
    stroke_edge (canvas, top, top->symbol->line, edge);
  else if (!is_hidden && canvas->drawing->bridges != NULL)
    ssg_bridges_draw_place (canvas, edge);
  else if (!is_hidden)
    {
      ssg_canvas_trace_edge (canvas, edge, 0, 1);
      ssg_canvas_stroke (canvas, thickness * canvas->metrics.free_width, canvas->palette->free_edge,
                         1);
    }
}

static void
draw_claimed_edge (const SsgCanvas *canvas, SsgEdge edge)
{
  const SsgLayer *top = NULL;

  for (const GSList *link = get_layers (canvas); link != NULL; link = link->next)
    {
      const SsgLayer *layer = link->data;

      if (layer->marked[edge] && layer->symbol->claimed_line != NULL)
        top = layer;
    }
  if (top != NULL)
    stroke_edge (canvas, top, top->symbol->claimed_line, edge);
  else
    ssg_canvas_draw_edge (canvas, edge, SSG_SIDE_SHORT);
}

static void
draw_edges (const SsgCanvas *canvas, const GArray *edges, GCancellable *cancellable)
{
  static const SsgSide owners[] = { SSG_SIDE_CUT, SSG_SIDE_NONE, SSG_SIDE_SHORT };
  const SsgScene *scene = canvas->scene;

  for (gsize pass = 0; pass < G_N_ELEMENTS (owners); pass++)
    for (guint i = 0; i < edges->len && !g_cancellable_is_cancelled (cancellable); i++)
      {
        SsgEdge e = ssg_edges_get (edges, i);

        if (scene->position->owners[e] != owners[pass])
          continue;
        if (owners[pass] == SSG_SIDE_NONE)
          draw_free_edge (canvas, e);
        else if (owners[pass] == SSG_SIDE_SHORT)
          draw_claimed_edge (canvas, e);
        else if (canvas->drawing->bridges != NULL)
          ssg_bridges_draw_bridge (canvas, e);
        else
          ssg_canvas_draw_edge (canvas, e, SSG_SIDE_CUT);
      }
}

/* After Cut's win, the edges step back behind the cut. */
static void
draw_edges_behind_barrier (const SsgCanvas *canvas, const GArray *edges, GCancellable *cancellable)
{
  SsgPalette paler = *canvas->palette;
  SsgCanvas behind = *canvas;
  double share = 0.7 * paler.faintness;

  paler.free_edge = ssg_colour_mix (paler.background, paler.free_edge, (1 + share) / 2);
  for (SsgSide side = SSG_SIDE_SHORT; side <= SSG_SIDE_CUT; side++)
    paler.sides[side] = ssg_colour_mix (paler.background, paler.sides[side], share);
  behind.palette = &paler;
  draw_edges (&behind, edges, cancellable);
  draw_barrier (canvas, edges);
}

static void
draw_vertex (const SsgCanvas *canvas, SsgVertex vertex)
{
  const SsgPalette *palette = canvas->palette;
  SsgRegion region =
      canvas->viewport->hides_terminals ? SSG_REGION_NONE : canvas->scene->regions[vertex];
  SsgPoint at = ssg_canvas_vertex_at (canvas, vertex);
  double radius = canvas->metrics.vertex_radius;

  if (ssg_board_has_houses (canvas->board) && ssg_board_is_terminal (canvas->board, vertex)
      && !canvas->viewport->hides_terminals)
    return;

  for (const GSList *link = get_layers (canvas); link != NULL; link = link->next)
    {
      const SsgLayer *layer = link->data;

      begin_symbol (canvas, layer->symbol);
      if (layer->symbol->vertex != NULL && layer->symbol->vertex (canvas, layer->data, vertex))
        return;
    }

  ssg_canvas_begin_part (canvas, region != SSG_REGION_NONE ? "joined vertex" : "vertex", NULL);
  ssg_canvas_trace_disc (canvas, at, radius);
  if (region != SSG_REGION_NONE)
    ssg_canvas_fill (canvas, palette->terminals[region - SSG_REGION_SOURCE], 1);
  else if (canvas->drawing->bridges != NULL)
    ssg_canvas_fill (canvas, palette->sides[SSG_SIDE_SHORT], 1);
  else
    {
      /* Hollow until it goes with a terminal, so that this shows without colour too. */
      ssg_canvas_fill (canvas, palette->vertex, 1);
      if (radius >= 3)
        ssg_canvas_trace_disc (canvas, at, 0.66 * radius);
      ssg_canvas_fill (canvas, palette->background, 1);
    }
}

/* How far along @edge its stamp number @rank goes: the first to the middle, if the label lets it.
 */
static double
place_stamp (const SsgCanvas *canvas, SsgEdge edge, guint rank)
{
  static const double places[] = { 0.5, 0.27, 0.73, 0.15, 0.85 };
  const SsgBox *label = ssg_labels_find (canvas->labels, edge);
  double half = 0.8 * canvas->metrics.vertex_radius;

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    {
      SsgBox box = ssg_box_around (ssg_canvas_edge_at (canvas, edge, places[i]), half, half);

      if (label != NULL && ssg_box_overlaps (*label, box))
        continue;
      if (rank == 0)
        return places[i];
      rank--;
    }
  return places[1];
}

static void
draw_stamps (const SsgCanvas *canvas, SsgEdge edge)
{
  guint rank = 0;

  for (const GSList *link = get_layers (canvas); link != NULL; link = link->next)
    {
      const SsgLayer *layer = link->data;

      if (layer->marked[edge] && layer->symbol->stamp != NULL)
        {
          double t = place_stamp (canvas, edge, rank++);
          SsgPoint at = ssg_canvas_edge_at (canvas, edge, t),
                   ahead = ssg_canvas_edge_at (canvas, edge, t + 0.01);

          begin_symbol (canvas, layer->symbol);
          layer->symbol->stamp (canvas,
                                &(SsgPlace){ layer->data, edge, .at = at,
                                             .angle = atan2 (ahead.y - at.y, ahead.x - at.x) });
        }
    }
}

/* While the pencil or a proof is on the dual, the board itself steps back. */
static SsgPalette
get_board_palette (const SsgViewport *viewport)
{
  SsgPalette paler = *viewport->palette;
  SsgColour *colours[] = { &paler.free_edge, &paler.vertex, &paler.sides[SSG_SIDE_SHORT],
                           &paler.terminals[0], &paler.terminals[1] };

  if ((viewport->sketch == NULL || viewport->sketch->dual == NULL)
      && (viewport->overlay == NULL || viewport->overlay->dual == NULL))
    return paler;

  for (gsize i = 0; i < G_N_ELEMENTS (colours); i++)
    *colours[i] = ssg_colour_mix (paler.background, *colours[i], 0.3);
  paler.faintness *= 0.3;
  return paler;
}

SsgLabels *
ssg_render_board (cairo_t *cr, const SsgScene *scene, const SsgViewport *viewport,
                  GCancellable *cancellable)
{
  SsgCanvas canvas = ssg_canvas_make (cr, scene, viewport);
  g_autoptr (GArray) edges = ssg_canvas_find_visible (&canvas, scene->drawing->edge_index);
  g_autoptr (GArray) vertices = ssg_canvas_find_visible (&canvas, scene->drawing->vertex_index);
  SsgPalette paler = get_board_palette (viewport);
  SsgCanvas board = canvas;
  SsgLabels *labels;

  /* The dual lies above the board, but Bridg-It's bridges are among its edges. */
  gboolean lies_above = viewport->sketch != NULL && viewport->sketch->dual != NULL
                        && scene->drawing->bridges == NULL && scene->barrier == NULL;

  board.palette = &paler;
  if (!lies_above)
    ssg_painting_draw_ground (&canvas);
  for (const GSList *link = get_layers (&canvas); link != NULL; link = link->next)
    draw_under_edges (&canvas, link->data, edges);
  draw_route (&canvas);
  ssg_marks_draw (&canvas, edges, vertices);
  if (scene->barrier != NULL)
    draw_edges_behind_barrier (&canvas, edges, cancellable);
  else
    draw_edges (&board, edges, cancellable);
  if (lies_above)
    ssg_painting_draw_ground (&canvas);
  ssg_painting_draw_lines (&canvas);
  ssg_canvas_begin_part (&canvas, "post", NULL);
  if (scene->drawing->bridges != NULL)
    ssg_bridges_draw_posts (&canvas);
  for (const GSList *link = get_layers (&canvas); link != NULL; link = link->next)
    {
      const SsgLayer *layer = link->data;

      begin_symbol (&canvas, layer->symbol);
      if (layer->symbol->over_edges != NULL)
        layer->symbol->over_edges (&canvas, layer->data);
    }

  if (canvas.metrics.vertex_radius >= MIN_VERTEX_RADIUS)
    for (guint i = 0; i < vertices->len && !g_cancellable_is_cancelled (cancellable); i++)
      draw_vertex (&board, ssg_edges_get (vertices, i));
  if (!viewport->hides_terminals)
    ssg_terminals_draw (&canvas, vertices);
  canvas.labels = labels = ssg_labels_draw (&canvas, edges, vertices);
  for (guint i = 0; i < edges->len; i++)
    if (scene->position->owners[ssg_edges_get (edges, i)] == SSG_SIDE_NONE)
      draw_stamps (&canvas, ssg_edges_get (edges, i));
  ssg_labels_finish (labels);
  return labels;
}
