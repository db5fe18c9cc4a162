#include "analysis/view.h"

SsgLayer *
ssg_view_add (const SsgViewContext *context, const SsgSymbol *symbol, const char *meaning)
{
  SsgCaption *caption = context->caption;

  g_assert (caption->n_keys < SSG_MAX_KEYS);
  if (meaning != NULL)
    caption->keys[caption->n_keys++] = (SsgKey){ symbol, meaning };
  return ssg_overlay_add_layer (context->overlay, symbol, context->position->board->n_edges);
}

static void
stroke_tree_a (const SsgCanvas *canvas, const SsgPlace *place)
{
  ssg_canvas_stroke (canvas, SSG_TREE_WIDTH * canvas->metrics.claimed_width,
                     canvas->palette->trees[0], 1);
}

static void
stroke_tree_b (const SsgCanvas *canvas, const SsgPlace *place)
{
  ssg_canvas_stroke_dashed (canvas, SSG_TREE_WIDTH * canvas->metrics.claimed_width,
                            canvas->palette->trees[1], 2.2, 1.2);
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
  trees[0] = ssg_view_add (context, &ssg_tree_symbols[0], _ ("Tree A"))->marked;
  trees[1] = ssg_view_add (context, &ssg_tree_symbols[1], _ ("Tree B"))->marked;
  context->overlay->thins_edges = TRUE;
}

guint8 *
ssg_trees_add_contracted (const SsgViewContext *context, const SsgPosition *position)
{
  SsgLayer *layer = ssg_view_add (context, &contracted_symbol, _ ("Counts as one vertex"));

  for (SsgEdge e = 0; e < position->board->n_edges; e++)
    layer->marked[e] = position->owners[e] == SSG_SIDE_SHORT;
  return layer->marked;
}
