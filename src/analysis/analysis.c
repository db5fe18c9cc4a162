#include "analysis/analysis.h"

#define CLASS_OF(id, class) &(class),
#define KEYWORD_OF(id, class) (class).keyword,

const SsgViewClass *const ssg_view_classes[] = { SSG_FOR_EACH_VIEW (CLASS_OF) };
const char *const ssg_view_keywords[] = { SSG_FOR_EACH_VIEW (KEYWORD_OF) NULL };

struct SsgAnalysis
{
  SsgDrawing *drawing;
  gpointer kept[SSG_N_VIEWS]; /* what each view knows of it */
};

gboolean
ssg_views_need_hint (SsgViews views)
{
  for (SsgView view = 0; view < SSG_N_VIEWS; view++)
    if (ssg_views_have (views, view) && ssg_view_classes[view]->needs_hint)
      return TRUE;
  return FALSE;
}

SsgViews
ssg_views_drop_ended (SsgViews views, const SsgPosition *position)
{
  for (SsgView view = 0; view < SSG_N_VIEWS && ssg_position_is_over (position); view++)
    if (ssg_view_classes[view]->lasts != SSG_LASTS_ALWAYS)
      views &= ~(1u << view);
  return views;
}

gboolean
ssg_views_name_vertices (SsgViews views)
{
  for (SsgView view = 0; view < SSG_N_VIEWS; view++)
    if (ssg_views_have (views, view) && ssg_view_classes[view]->names_vertices)
      return TRUE;
  return FALSE;
}

SsgAnalysis *
ssg_analysis_new (void)
{
  return g_new0 (SsgAnalysis, 1);
}

static void
forget_drawing (SsgAnalysis *self)
{
  g_clear_pointer (&self->drawing, ssg_drawing_unref);
  for (SsgView view = 0; view < SSG_N_VIEWS; view++)
    if (self->kept[view] != NULL)
      {
        ssg_view_classes[view]->clear_kept (self->kept[view]);
        g_clear_pointer (&self->kept[view], g_free);
      }
}

void
ssg_analysis_free (SsgAnalysis *self)
{
  forget_drawing (self);
  g_free (self);
}

static void
run_view (SsgAnalysis *self, SsgView view, SsgViewContext context)
{
  const SsgViewClass *class = ssg_view_classes[view];

  if (self->kept[view] == NULL)
    self->kept[view] = g_malloc0 (class->kept_size);
  context.kept = self->kept[view];
  context.caption = &context.overlay->captions[view];

  if (class->lasts != SSG_LASTS_ALWAYS && ssg_position_is_over (context.position))
    context.caption->finding = g_strdup (_ ("The game has ended."));
  else if (class->lasts == SSG_LASTS_UNTIL_JOINED && ssg_graph_is_joined (context.graph))
    context.caption->finding =
        g_strdup (_ ("The terminals are joined; only the cost is still open."));
  else
    class->analyse (&context);
}

SsgOverlay *
ssg_analysis_run (SsgAnalysis *self, const SsgScene *scene, const SsgQuery *query,
                  GCancellable *cancellable, GError **error)
{
  g_autoptr (SsgOverlay) overlay = ssg_overlay_new (SSG_N_VIEWS);
  g_autoptr (SsgGraph) graph = ssg_graph_new (scene->position);
  const SsgViewContext context = { query, scene->drawing, scene->position,
                                   graph, cancellable,    .overlay = overlay };

  if (self->drawing != scene->drawing)
    {
      forget_drawing (self);
      self->drawing = ssg_drawing_ref (scene->drawing);
    }

  overlay->names_vertices = ssg_views_name_vertices (query->views);
  for (SsgView view = 0; view < SSG_N_VIEWS; view++)
    if (ssg_views_have (query->views, view))
      {
        overlay->padding += ssg_view_classes[view]->padding;
        run_view (self, view, context);
      }
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  return g_steal_pointer (&overlay);
}
