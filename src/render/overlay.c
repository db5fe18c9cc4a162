#include "render/overlay.h"

SsgOverlay *
ssg_overlay_new (guint n_captions)
{
  SsgOverlay *self = g_atomic_rc_box_new0 (SsgOverlay);

  self->captions = g_new0 (SsgCaption, n_captions);
  self->n_captions = n_captions;
  self->proxies.side = self->prover = SSG_SIDE_NONE;
  self->assumed = SSG_NONE;
  return self;
}

static void
layer_free (gpointer data)
{
  SsgLayer *layer = data;

  if (layer->data != NULL)
    layer->symbol->free_data (layer->data);
  g_free (layer->marked);
  g_free (layer);
}

static void
overlay_clear (SsgOverlay *self)
{
  for (guint i = 0; i < self->n_captions; i++)
    g_free (self->captions[i].finding);
  g_free (self->captions);
  g_clear_pointer (&self->dual, ssg_dual_unref);
  g_clear_pointer (&self->seen, ssg_position_free);
  g_slist_free_full (self->layers, layer_free);
}

SSG_DEFINE_COUNTED (SsgOverlay, ssg_overlay, overlay_clear)

SsgLayer *
ssg_overlay_add_layer (SsgOverlay *self, const SsgSymbol *symbol, guint32 n_edges)
{
  SsgLayer *layer = g_new (SsgLayer, 1);
  GSList *above = self->layers;

  *layer = (SsgLayer){ symbol, ssg_bytes_new (n_edges, FALSE), NULL, NULL };
  while (above != NULL && ((SsgLayer *) above->data)->symbol->level <= symbol->level)
    above = above->next;
  self->layers = g_slist_insert_before (self->layers, above, layer);
  return layer;
}

const guint8 *
ssg_overlay_get_marked (const SsgOverlay *self, const SsgSymbol *symbol)
{
  for (const GSList *link = self->layers; link != NULL; link = link->next)
    if (((SsgLayer *) link->data)->symbol == symbol)
      return ((SsgLayer *) link->data)->marked;
  return NULL;
}
