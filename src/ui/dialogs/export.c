#include "ui/dialogs/export.h"

#include "analysis/slides.h"
#include "formats/export.h"
#include "formats/files.h"
#include "ui/dialogs/dialogs.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

/* On the window: the picture whose file is being chosen, and later the choices for the next. */
#define REQUEST_KEY "ssg-export-request"

/* For the search that a view may need on each slide. */
#define SECONDS_FOR_SLIDE 0.5

/* What is exported, and how. It is a game at one moment, so any thread can draw it. */
typedef struct
{
  SsgSnapshot *snapshot;
  SsgScene *scene;
  SsgPictureStyle style; /* it owns the overlay and the sketch; the rest is the snapshot's */
  SsgSlidesKind kind;    /* several slides have overlays and sketches of their own */
  SsgViews views;
} Request;

/* For what @document shows now. The choices are those of @last, or if that is NULL the usual. */
static Request *
request_new (SsgDocument *document, const Request *last)
{
  Request *self = g_new0 (Request, 1);

  self->style = last != NULL ? last->style : (SsgPictureStyle){ .shows_turn = TRUE };
  self->snapshot = ssg_document_take_snapshot (document);
  self->scene = ssg_scene_ref (document->game->scene);
  self->views = document->activity->shown.views;
  self->style.show_names = g_settings_get_boolean (document->settings, "show-names");
  self->style.overlay = ssg_overlay_ref (document->activity->shown.overlay);
  self->style.sketch = ssg_sketch_ref (document->activity->shown.sketch);
  self->style.note = ssg_record_get_note (self->snapshot->record);
  self->style.marks = ssg_record_get_marks (self->snapshot->record);
  return self;
}

static Request *
request_copy (const Request *self)
{
  ssg_snapshot_ref (self->snapshot);
  ssg_scene_ref (self->scene);
  ssg_overlay_ref (self->style.overlay);
  ssg_sketch_ref (self->style.sketch);
  return g_memdup2 (self, sizeof *self);
}

static void
request_free (Request *self)
{
  ssg_snapshot_unref (self->snapshot);
  ssg_scene_unref (self->scene);
  g_clear_pointer (&self->style.overlay, ssg_overlay_unref);
  ssg_sketch_unref (self->style.sketch);
  g_free (self);
}

static SsgPictureStyle
get_style (const Request *self)
{
  SsgPictureStyle style = self->style;

  style.width = ssg_picture_get_usual_width (style.format);
  return style;
}

static GArray *
make_slides (const Request *self, gboolean is_preview, GCancellable *cancellable, GError **error)
{
  const SsgSlidesPlan plan = {
    self->kind,       self->kind == SSG_SLIDES_STEPS ? 1u << SSG_VIEW_ALGORITHM : self->views,
    G_MAXUINT,        { .seconds = SECONDS_FOR_SLIDE },
    get_style (self), is_preview
  };

  return ssg_slides_new (self->snapshot->record, self->scene->drawing, &plan, cancellable, error);
}

static GBytes *
request_draw (const Request *self, GError **error)
{
  SsgPictureStyle style = get_style (self);
  g_autoptr (GArray) slides = NULL;

  if (self->kind == SSG_SLIDES_ONE)
    return ssg_export_picture (self->scene, &style, error);
  if (style.format != SSG_PICTURE_PDF)
    return ssg_fail_null (error, _ ("slides are pages, so the name must end in .pdf"));

  slides = make_slides (self, FALSE, NULL, error);
  return slides != NULL ? ssg_export_slides (slides, error) : NULL;
}

/* A PNG of the first page, whatever the format. */
static GBytes *
request_preview (const Request *self, GCancellable *cancellable, GError **error)
{
  SsgSlide first = { self->scene, get_style (self) };
  g_autoptr (GArray) slides = NULL;

  if (self->kind != SSG_SLIDES_ONE)
    {
      slides = make_slides (self, TRUE, cancellable, error);
      if (slides == NULL)
        return NULL;
      first = g_array_index (slides, SsgSlide, 0);
    }
  first.style.format = SSG_PICTURE_PNG;
  return ssg_export_picture (first.scene, &first.style, error);
}

/* The file. */

/* Each has a job of its own, so that none cancels another. */
typedef struct
{
  SsgJob job;
  SsgWindow *window;
  gboolean is_picture;
  GFile *file;
  Request *request;
} Export;

static gboolean
write_file (gpointer data, GCancellable *cancellable, GError **error)
{
  Export *self = data;
  g_autofree char *name = ssg_file_get_display_name (self->file);
  g_autoptr (GBytes) bytes = NULL;
  int format = ssg_extension_parse (self->is_picture ? ssg_picture_keywords : ssg_export_keywords,
                                    name, error);

  if (format < 0 || !ssg_check_not_origin (self->request->snapshot->save.origin, self->file, error))
    return FALSE;

  self->request->style.format = format;
  bytes = self->is_picture ? request_draw (self->request, error)
                           : ssg_export (self->request->snapshot->record, format, error);
  return bytes != NULL && ssg_save_bytes (bytes, self->file, error);
}

static void
written (gpointer application, gpointer data, const GError *error)
{
  const Export *self = data;
  g_autofree char *name = ssg_file_get_display_name (self->file);
  g_autofree char *message = g_strdup_printf (_ ("Exported as “%s”"), name);

  g_application_release (application);
  if (!gtk_widget_get_visible (GTK_WIDGET (self->window)))
    return;
  if (error != NULL)
    ssg_dialogs_show_write_error (GTK_WINDOW (self->window), _ ("Could Not Export"), error);
  else
    ssg_window_toast (self->window, message);
}

static void
export_free (gpointer data)
{
  Export *self = data;

  g_object_unref (self->window);
  g_object_unref (self->file);
  request_free (self->request);
  g_free (self);
}

static void
start (SsgWindow *window, GFile *file, Request *request, gboolean is_picture)
{
  static const SsgJobSteps steps = { write_file, written, export_free };
  gpointer application = gtk_window_get_application (GTK_WINDOW (window));
  Export *self = g_new0 (Export, 1);

  self->window = g_object_ref (window);
  self->is_picture = is_picture;
  self->file = g_object_ref (file);
  self->request = request;
  g_application_hold (application);
  ssg_job_start (&self->job, &steps, application, self);
}

static void
picture_chosen (GtkWindow *window, GFile *file)
{
  if (file != NULL)
    start (SSG_WINDOW (window), file,
           request_copy (g_object_get_data (G_OBJECT (window), REQUEST_KEY)), TRUE);
}

static void
graph_chosen (GtkWindow *window, GFile *file)
{
  if (file != NULL)
    start (SSG_WINDOW (window), file,
           request_new (ssg_window_get_document (SSG_WINDOW (window)), NULL), FALSE);
}

/* The name of the game's file, or else its title, with another @extension. */
static char *
propose_name (SsgDocument *document, const char *extension)
{
  GFile *file = document->save.file;
  g_autofree char *stem =
      file != NULL ? ssg_file_get_display_name (file) : ssg_document_get_name (document);
  char *dot = strrchr (stem, '.');

  if (file != NULL && dot != NULL && dot != stem)
    *dot = '\0';
  return g_strconcat (g_strdelimit (stem, "/", '-'), ".", extension, NULL);
}

static void
choose_picture_file (GtkWindow *window, Request *request)
{
  SsgDocument *document = ssg_window_get_document (SSG_WINDOW (window));
  const char *const extensions[] = { ssg_picture_keywords[request->style.format], NULL };
  g_autofree char *name = propose_name (document, extensions[0]);

  g_object_set_data_full (G_OBJECT (window), REQUEST_KEY, request, (GDestroyNotify) request_free);
  ssg_dialogs_choose_file (window, _ ("Export Picture"), _ ("Pictures"), extensions,
                           document->save.file, name, picture_chosen);
}

/* The Export Picture dialog: the choices, with a preview that follows them. */

G_DECLARE_FINAL_TYPE (SsgExportDialog, ssg_export_dialog, SSG, EXPORT_DIALOG, AdwWindow)

struct _SsgExportDialog
{
  AdwWindow parent_instance;

  GtkPicture *preview;
  AdwComboRow *format_row; /* its items are in the order of SsgPictureFormat */
  GtkSwitch *legend_switch, *turn_switch, *mono_switch, *moves_switch, *steps_switch;
  GtkWidget *turn_row, *moves_row, *steps_row, *export_button;

  Request *request; /* NULL while the rows are being filled in */
  SsgJob job;
};

G_DEFINE_FINAL_TYPE (SsgExportDialog, ssg_export_dialog, ADW_TYPE_WINDOW)

typedef struct
{
  Request *request;
  GdkTexture *texture;
} Preview;

static gboolean
draw_preview (gpointer data, GCancellable *cancellable, GError **error)
{
  Preview *preview = data;
  g_autoptr (GBytes) png = request_preview (preview->request, cancellable, error);

  if (png != NULL)
    preview->texture = gdk_texture_new_from_bytes (png, error);
  return preview->texture != NULL;
}

/* After an error there is no preview, and exporting names the cause. */
static void
show_preview (gpointer owner, gpointer data, const GError *error)
{
  gtk_picture_set_paintable (SSG_EXPORT_DIALOG (owner)->preview,
                             (GdkPaintable *) ((Preview *) data)->texture);
}

static void
preview_free (gpointer data)
{
  Preview *preview = data;

  request_free (preview->request);
  g_clear_object (&preview->texture);
  g_free (preview);
}

static void
refresh (SsgExportDialog *self)
{
  static const SsgJobSteps steps = { draw_preview, show_preview, preview_free };
  Preview *preview;

  if (self->request == NULL)
    return;

  self->request->style.format = adw_combo_row_get_selected (self->format_row);
  self->request->style.is_plain = !gtk_switch_get_active (self->legend_switch);
  self->request->style.shows_turn = gtk_switch_get_active (self->turn_switch);
  self->request->style.is_mono = gtk_switch_get_active (self->mono_switch);
  self->request->kind =
      gtk_switch_get_active (self->moves_switch) ? SSG_SLIDES_MOVES : SSG_SLIDES_ONE;
  if (gtk_switch_get_active (self->steps_switch))
    self->request->kind = SSG_SLIDES_STEPS;
  preview = g_new0 (Preview, 1);
  preview->request = request_copy (self->request);
  ssg_job_start (&self->job, &steps, self, preview);
}

static void
format_selected (SsgExportDialog *self)
{
  if (self->request != NULL && adw_combo_row_get_selected (self->format_row) != SSG_PICTURE_PDF)
    {
      gtk_switch_set_active (self->moves_switch, FALSE);
      gtk_switch_set_active (self->steps_switch, FALSE);
    }
  refresh (self);
}

/* The two kinds of slides exclude each other, and need a PDF. */
static void
slides_switched (SsgExportDialog *self, GParamSpec *property, GtkSwitch *changed)
{
  if (gtk_switch_get_active (changed))
    {
      gtk_switch_set_active (
          changed == self->moves_switch ? self->steps_switch : self->moves_switch, FALSE);
      adw_combo_row_set_selected (self->format_row, SSG_PICTURE_PDF);
    }
  refresh (self);
}

/* A plain picture is the board alone, until whose move it is is asked for again. */
static void
legend_switched (SsgExportDialog *self)
{
  if (self->request != NULL)
    gtk_switch_set_active (self->turn_switch, gtk_switch_get_active (self->legend_switch));
  refresh (self);
}

static void
confirm (SsgExportDialog *self)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  Request *request = g_steal_pointer (&self->request);

  gtk_window_destroy (GTK_WINDOW (self));
  if (request != NULL)
    choose_picture_file (parent, request);
}

static void
show_dialog (GtkWindow *parent, Request *request)
{
  SsgExportDialog *self = g_object_new (ssg_export_dialog_get_type (), NULL);
  const SsgPosition *position = request->scene->position;

  adw_combo_row_set_selected (self->format_row, request->style.format);
  gtk_switch_set_active (self->legend_switch, !request->style.is_plain);
  gtk_switch_set_active (self->turn_switch, request->style.shows_turn);
  gtk_switch_set_active (self->mono_switch, request->style.is_mono);
  gtk_widget_set_visible (self->turn_row, !ssg_position_is_over (position));
  gtk_widget_set_visible (self->moves_row, request->snapshot->record->moves->len > 0);
  gtk_widget_set_visible (self->steps_row,
                          ssg_views_drop_ended (1u << SSG_VIEW_ALGORITHM, position) != 0);
  self->request = request;
  refresh (self);

  ssg_dialogs_present (GTK_WINDOW (self), parent, 460, 680);
  gtk_widget_grab_focus (self->export_button);
}

static void
ssg_export_dialog_dispose (GObject *object)
{
  SsgExportDialog *self = SSG_EXPORT_DIALOG (object);

  ssg_job_cancel (&self->job);
  g_clear_pointer (&self->request, request_free);

  G_OBJECT_CLASS (ssg_export_dialog_parent_class)->dispose (object);
}

#define CHILD(field) SSG_CHILD (SsgExportDialog, field)

static void
ssg_export_dialog_class_init (SsgExportDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ssg_export_dialog_dispose;

  gtk_widget_class_add_binding_action (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, "window.close",
                                       NULL);
  ssg_template_set (klass, "export-dialog.ui", CHILD (preview), CHILD (format_row),
                    CHILD (legend_switch), CHILD (turn_switch), CHILD (mono_switch),
                    CHILD (moves_switch), CHILD (steps_switch), CHILD (turn_row), CHILD (moves_row),
                    CHILD (steps_row), CHILD (export_button), SSG_HANDLER (refresh),
                    SSG_HANDLER (format_selected), SSG_HANDLER (slides_switched),
                    SSG_HANDLER (legend_switched), SSG_HANDLER (confirm));
}

static void
ssg_export_dialog_init (SsgExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ssg_export_choose (SsgWindow *window, gboolean is_picture)
{
  SsgDocument *document = ssg_window_get_document (window);
  const Request *last = g_object_get_data (G_OBJECT (window), REQUEST_KEY);
  g_autofree char *name = propose_name (document, "graphml");

  if (is_picture)
    show_dialog (GTK_WINDOW (window), request_new (document, last));
  else
    ssg_dialogs_choose_file (GTK_WINDOW (window), _ ("Export as .dot, .graphml or .csv"),
                             _ ("Graphs"), ssg_export_keywords, document->save.file, name,
                             graph_chosen);
}
