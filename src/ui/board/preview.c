#include "ui/board/preview.h"

#include "base/signals.h"
#include "ui/board/picture.h"
#include "ui/widgets.h"

struct _SsgPreview
{
  AdwBin parent_instance;

  GtkWidget *area, *message, *spinner;
  SsgJob job;
  SsgLoadedGame *game;
  SsgScene *scene;
  SsgSketch *sketch;
  SsgPicture *picture;
};

G_DEFINE_FINAL_TYPE (SsgPreview, ssg_preview, ADW_TYPE_BIN)

static guint settled_signal;

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  SsgPreview *self = data;
  SsgViewport viewport = ssg_look_make_viewport (self->area);

  if (self->scene == NULL)
    return;

  /* Names show whether a file was read as it is meant. */
  viewport.names_vertices = self->game->import != NULL;
  viewport.is_bare = !viewport.names_vertices;
  viewport.hides_terminals =
      self->game->import != NULL && !self->game->import->report.has_terminals;
  viewport.sketch = self->sketch;
  ssg_viewport_fit (&viewport, self->scene->drawing);
  ssg_picture_paint (self->picture, cr, self->scene, &viewport, 1, &SSG_NO_HIGHLIGHTS);
}

/* What a drill starts with, or NULL. */
static SsgSketch *
make_sketch (const SsgLoadedGame *game, const SsgPosition *position)
{
  const SsgRecord *record = game->snapshot->record;
  g_autoptr (SsgDual) dual = NULL;

  if (game->was_read || (record->pencil == NULL && ssg_record_get_marks (record) == NULL))
    return NULL;
  if (ssg_sketch_wants_dual (record, game->drawing, TRUE))
    dual = ssg_dual_new (game->drawing, NULL, NULL);
  return ssg_sketch_new (position, dual, record->pencil, ssg_record_get_marks (record), FALSE);
}

static void
loaded (gpointer owner, SsgLoadedGame *game, const GError *error)
{
  SsgPreview *self = owner;
  g_autofree char *message =
      ssg_capitalise (error != NULL && ssg_error_get_offers (error) == NULL ? error->message : "");

  g_clear_pointer (&self->game, ssg_loaded_game_free);
  self->game = game;
  g_clear_pointer (&self->scene, ssg_scene_unref);
  g_clear_pointer (&self->sketch, ssg_sketch_unref);
  if (error == NULL)
    {
      g_autoptr (SsgPosition) position =
          ssg_record_get_position (game->snapshot->record, game->snapshot->record->cursor);

      self->scene = ssg_scene_new (game->drawing, position, SSG_NONE);
      self->sketch = make_sketch (game, position);
    }
  gtk_label_set_text (GTK_LABEL (self->message), message);
  gtk_spinner_stop (GTK_SPINNER (self->spinner));
  gtk_widget_set_opacity (self->area, 1);
  gtk_widget_queue_draw (self->area);
  g_signal_emit (self, settled_signal, 0, error);
}

void
ssg_preview_show (SsgPreview *self, SsgGameSource *source)
{
  gtk_widget_set_opacity (self->area, 0.5);
  gtk_spinner_start (GTK_SPINNER (self->spinner));
  ssg_game_source_start (source, &self->job, loaded, self);
}

const SsgLoadedGame *
ssg_preview_get_game (SsgPreview *self)
{
  return self->game;
}

static void
ssg_preview_dispose (GObject *object)
{
  SsgPreview *self = SSG_PREVIEW (object);

  ssg_job_cancel (&self->job);
  g_clear_pointer (&self->game, ssg_loaded_game_free);
  g_clear_pointer (&self->scene, ssg_scene_unref);
  g_clear_pointer (&self->sketch, ssg_sketch_unref);

  G_OBJECT_CLASS (ssg_preview_parent_class)->dispose (object);
}

#define CHILD(field) SSG_CHILD (SsgPreview, field)

static void
ssg_preview_class_init (SsgPreviewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ssg_preview_dispose;
  settled_signal = ssg_signal_new (klass, "settled", G_TYPE_POINTER);
  ssg_template_set (klass, "preview.ui", CHILD (area), CHILD (message), CHILD (spinner));
}

static void
ssg_preview_init (SsgPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->picture = ssg_picture_add (self->area);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw, self, NULL);
}
