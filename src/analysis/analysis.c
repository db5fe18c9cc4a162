#include "analysis/views.h"

#include <glib/gi18n.h>

SsgAnalysis *
ssg_analysis_new (void)
{
  SsgAnalysis *self = g_new0 (SsgAnalysis, 1);

  self->search = ssg_search_new ();
  return self;
}

static void
forget_board (SsgAnalysis *self)
{
  g_clear_pointer (&self->board, ssg_board_unref);
  g_clear_pointer (&self->drawing, ssg_drawing_unref);
  g_clear_pointer (&self->repair, ssg_repair_free);
  g_clear_pointer (&self->dual, ssg_dual_unref);
  g_clear_pointer (&self->no_dual, g_free);
}

void
ssg_analysis_free (SsgAnalysis *self)
{
  forget_board (self);
  ssg_search_free (self->search);
  g_free (self);
}

static void
fill_layer (const SsgStudy *study, SsgLayer layer)
{
  static void (*const views[]) (const SsgStudy *study, SsgCaption *caption) = {
    [SSG_LAYER_MOVES] = ssg_study_moves,
    [SSG_LAYER_PROOF] = ssg_study_proof,
    [SSG_LAYER_DUAL] = ssg_study_dual,
    [SSG_LAYER_CURRENTS] = ssg_study_currents,
    [SSG_LAYER_BOTTLENECK] = ssg_study_bottleneck,
    [SSG_LAYER_ALGORITHM] = ssg_study_algorithm,
  };
  SsgCaption *caption = &study->overlay->captions[layer];

  if (layer != SSG_LAYER_DUAL && ssg_position_is_over (study->position))
    caption->finding = g_strdup (_ ("The game has ended."));
  else if (layer != SSG_LAYER_DUAL && layer != SSG_LAYER_MOVES
           && study->graph->source == study->graph->target)
    caption->finding = g_strdup (_ ("The terminals are joined; only the cost is still open."));
  else
    views[layer](study, caption);
}

SsgOverlay *
ssg_analysis_run (SsgAnalysis *self, const SsgScene *scene, const SsgQuery *query,
                  GCancellable *cancellable, GError **error)
{
  const SsgPosition *position = scene->position;
  g_autoptr (SsgOverlay) overlay = ssg_overlay_new (query->layers, position->board->n_edges);
  g_autoptr (SsgGraph) graph = ssg_graph_new (position);
  g_autoptr (SsgVerdict) verdict = NULL;
  SsgHint hint;
  SsgStudy study = { self, query, position, graph, NULL, &hint, overlay, cancellable };

  if (self->board != position->board || self->drawing != scene->drawing)
    {
      forget_board (self);
      self->board = ssg_board_ref (position->board);
      self->drawing = ssg_drawing_ref (scene->drawing);
    }

  ssg_search_set_limits (self->search, &query->limits);
  if ((query->layers & (1 << SSG_LAYER_MOVES | 1 << SSG_LAYER_PROOF)) != 0
      && ((study.verdict = verdict = ssg_verdict_new (position, cancellable, error)) == NULL
          || !ssg_hint_search (&hint, position, verdict, self->search, NULL, cancellable, error)))
    return NULL;

  for (SsgLayer layer = 0; layer < SSG_N_LAYERS; layer++)
    if (ssg_layers_have (query->layers, layer))
      fill_layer (&study, layer);
  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL
                                                                   : g_steal_pointer (&overlay);
}
