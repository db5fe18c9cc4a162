#include "analysis/view.h"

#include "render/terminals.h"

SsgLayer *
ssg_view_add (const SsgViewContext *context, const SsgSymbol *symbol, const char *meaning)
{
  SsgCaption *caption = context->caption;

  g_assert (caption->n_keys < SSG_MAX_KEYS);
  if (meaning != NULL)
    caption->keys[caption->n_keys++] = (SsgKey){ symbol, meaning };
  return ssg_overlay_add_layer (context->overlay, symbol, context->position->board->n_edges);
}

void
ssg_view_offer_lines (const SsgViewContext *context, const SsgDual *dual)
{
  context->overlay->proxies.side = SSG_SIDE_CUT;
  context->overlay->proxies.curves = dual->curves;
  context->overlay->proxies.index = dual->index;
}

static void
draw_rings (const SsgCanvas *canvas, gconstpointer pair)
{
  ssg_terminals_draw_rings (canvas, *(const SsgEnds *) pair);
}

static void
stroke_nothing (const SsgCanvas *canvas, const SsgPlace *place)
{
  ssg_canvas_stroke (canvas, 0, canvas->palette->background, 0);
}

static void
stamp_ring (const SsgCanvas *canvas, const SsgPlace *place)
{
  ssg_terminals_draw_ring (canvas, place->at, 1.2 * canvas->metrics.vertex_radius);
}

void
ssg_view_single_out (const SsgViewContext *context, SsgEnds pair, const char *meaning)
{
  /* It marks no edge, so its line and its stamp are for the legend. */
  static const SsgSymbol symbol = { .level = 4,
                                    .line = stroke_nothing,
                                    .stamp = stamp_ring,
                                    .over_edges = draw_rings,
                                    .free_data = g_free };
  const SsgBoard *board = context->position->board;
  g_autofree char *first = ssg_isolate (board->names[pair.u]);
  g_autofree char *second = ssg_isolate (board->names[pair.v]);
  g_autofree char *finding = NULL;

  if (!ssg_board_has_houses (board))
    return;

  ssg_view_add (context, &symbol, meaning)->data = g_memdup2 (&pair, sizeof pair);
  finding = context->caption->finding;
  /* Translators: a sentence, a legend's entry such as "The poles", and two terminals. */
  context->caption->finding =
      g_strdup_printf (_ ("%s %s: %s and %s."), finding, meaning, first, second);
}

static void
stroke_tree_a (const SsgCanvas *canvas, const SsgPlace *place)
{
  ssg_tree_stroke (canvas, 0, canvas->palette->trees[0]);
}

static void
stroke_tree_b (const SsgCanvas *canvas, const SsgPlace *place)
{
  ssg_tree_stroke (canvas, 1, canvas->palette->trees[1]);
}

static void
stroke_contracted (const SsgCanvas *canvas, const SsgPlace *place)
{
  gboolean is_dark = canvas->palette->background.red < 0.5;

  ssg_band_stroke (canvas, 1.25, canvas->palette->sides[SSG_SIDE_SHORT], is_dark ? 0.3 : 0.18);
}

const SsgSymbol ssg_tree_symbols[2] = { { .level = 4, .line = stroke_tree_a },
                                        { .level = 4, .line = stroke_tree_b } };
static const SsgSymbol contracted_symbol = { .level = 0, .band = stroke_contracted };
const SsgSymbol ssg_merged_edges_symbol = { 0 };

void
ssg_trees_add (const SsgViewContext *context, guint8 *trees[2])
{
  const SsgDual *dual = context->overlay->dual;

  for (guint i = 0; i < 2; i++)
    {
      SsgLayer *layer =
          ssg_view_add (context, &ssg_tree_symbols[i], i == 0 ? _ ("Tree A") : _ ("Tree B"));

      layer->across = dual != NULL ? dual->curves : NULL;
      trees[i] = layer->marked;
    }
  context->overlay->thins_edges = dual == NULL;
}

guint8 *
ssg_trees_add_contracted (const SsgViewContext *context, const SsgPosition *position)
{
  SsgLayer *layer = ssg_view_add (context, &contracted_symbol, _ ("Counts as one vertex"));

  for (SsgEdge e = 0; e < position->board->n_edges; e++)
    layer->marked[e] = position->owners[e] == SSG_SIDE_SHORT;
  return layer->marked;
}
