#include "ui/dialogs/import-dialog.h"

#include "base/signals.h"
#include "document/import.h"
#include "ui/board/preview.h"
#include "ui/dialogs/dialogs.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *value, *name;
} Item;

static const Item formats[] = {
  { NULL, N_ ("Automatic") },
  { "table", N_ ("Table of Edges") },
  { "counted", N_ ("Counted List") },
  { "adjacency", N_ ("Adjacency List") },
  { "matrix", N_ ("Matrix") },
  { "pairs", N_ ("Pairs") },
  { "maze", N_ ("Maze") },
  { "dimacs", "DIMACS" },
  { "stp", "STP" },
  { "dot", "DOT" },
  { "gml", "GML" },
  { "graph6", "graph6" },
  { "graphml", "GraphML" },
  { "ssg", N_ ("Shannon Game") },
  { NULL, NULL },
};

static const Item encodings[] = {
  { NULL, N_ ("Default") },
  { "UTF-8", "UTF-8" },
  { "UTF-16", "UTF-16" },
  { "UTF-16LE", "UTF-16LE" },
  { "UTF-16BE", "UTF-16BE" },
  { "WINDOWS-1252", N_ ("Windows-1252 (Western)") },
  { "CP850", "CP850 (DOS)" },
  { "MACINTOSH", "Mac OS Roman" },
  { "WINDOWS-1250", N_ ("Windows-1250 (Central European)") },
  { "ISO-8859-2", N_ ("ISO-8859-2 (Central European)") },
  { "WINDOWS-1251", N_ ("Windows-1251 (Cyrillic)") },
  { "WINDOWS-1253", N_ ("Windows-1253 (Greek)") },
  { "WINDOWS-1254", N_ ("Windows-1254 (Turkish)") },
  { "GB18030", N_ ("GB18030 (Chinese)") },
  { "BIG5", N_ ("Big5 (Chinese)") },
  { "CP932", N_ ("Shift JIS (Japanese)") },
  { "CP949", N_ ("EUC-KR (Korean)") },
  { NULL, NULL },
};

struct _SsgImportDialog
{
  AdwWindow parent_instance;

  SsgPreview *preview;
  GtkLabel *lines, *summary, *question;
  GtkListBox *offers;
  AdwComboRow *format_row, *encoding_row, *first_row, *second_row;
  GtkWidget *header_row, *open_button;
  GtkSwitch *header_switch;

  SsgController *controller;
  SsgGameSource *source; /* NULL while the rows are being filled in */
  SsgImportChoices answers;
  SsgImportChoices before; /* the answers when the question was asked */
  GError *asked;
  SsgTextSample sample;
  gboolean has_chosen_ends, has_chosen_header;
  SsgJob job;
};

G_DEFINE_FINAL_TYPE (SsgImportDialog, ssg_import_dialog, ADW_TYPE_WINDOW)

static guint
find_item (const Item *items, const char *value)
{
  for (guint i = 0; items[i].name != NULL; i++)
    if (g_strcmp0 (items[i].value, value) == 0)
      return i;
  return 0;
}

static void
fill_row (AdwComboRow *row, const Item *items, const char *value)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (const Item *item = items; item->name != NULL; item++)
    gtk_string_list_append (names, _ (item->name));
  adw_combo_row_set_model (row, G_LIST_MODEL (names));
  adw_combo_row_set_selected (row, find_item (items, value));
}

static gboolean
offers_ends (SsgImportDialog *self)
{
  return adw_combo_row_get_selected (self->format_row) <= find_item (formats, "table")
         && self->sample.columns != NULL && g_strv_length (self->sample.columns) >= 2;
}

static SsgGameSource *
make_source (SsgImportDialog *self)
{
  const guint columns[] = { adw_combo_row_get_selected (self->first_row),
                            adw_combo_row_get_selected (self->second_row) };
  gboolean has_header = gtk_switch_get_active (self->header_switch);
  SsgImportOptions options = SSG_DEFAULT_IMPORT_OPTIONS;

  options.reading = self->answers;
  options.reading.format = formats[adw_combo_row_get_selected (self->format_row)].value;
  options.reading.encoding = encodings[adw_combo_row_get_selected (self->encoding_row)].value;
  if (self->has_chosen_ends && offers_ends (self))
    {
      options.reading.ends = ssg_text_sample_name_ends (&self->sample, columns, has_header);
      options.reading.has_no_header = self->has_chosen_header && !has_header;
    }
  else if (!offers_ends (self))
    options.reading.ends = NULL;
  return ssg_game_source_new_again (self->source, &options);
}

static void
show_ends (SsgImportDialog *self, gboolean is_table)
{
  gtk_widget_set_visible (GTK_WIDGET (self->first_row), is_table && offers_ends (self));
  gtk_widget_set_visible (GTK_WIDGET (self->second_row), is_table && offers_ends (self));
  gtk_widget_set_visible (self->header_row, is_table && offers_ends (self));
}

/* The rows show what was found, until the person chooses. */
static void
follow_table (SsgImportDialog *self, const SsgImportReport *report)
{
  SsgGameSource *source = g_steal_pointer (&self->source);

  adw_combo_row_set_selected (self->first_row, report->end_columns[0]);
  adw_combo_row_set_selected (self->second_row, report->end_columns[1]);
  gtk_switch_set_active (self->header_switch, report->has_header);
  self->source = source;
}

static void
refresh (SsgImportDialog *self)
{
  if (self->source != NULL)
    ssg_preview_show (self->preview, make_source (self));
}

static void
offer_chosen (GtkCheckButton *button, SsgImportDialog *self)
{
  const SsgOffer *offer = g_object_get_data (G_OBJECT (button), "offer");
  SsgGameSource *source;

  if (!gtk_check_button_get_active (button))
    return;
  self->answers = self->before;
  ssg_import_choices_add (&self->answers, &offer->answer, NULL);
  self->has_chosen_ends &= offer->answer.ends == NULL;
  self->has_chosen_header &= self->has_chosen_ends;
  source = g_steal_pointer (&self->source);
  adw_combo_row_set_selected (self->format_row, find_item (formats, self->answers.format));
  self->source = source;
  refresh (self);
}

/* A question stays, so that one can look at each answer, until there is another. @error may be
 * NULL. */
static void
show_question (SsgImportDialog *self, const GError *error)
{
  const GArray *offers = ssg_error_get_offers (error);
  GtkCheckButton *first = NULL;
  GtkWidget *row;

  ssg_box_clear (self->offers);
  g_clear_error (&self->asked);
  self->asked = offers != NULL ? g_error_copy (error) : NULL;
  self->before = self->answers;
  self->before.format = formats[adw_combo_row_get_selected (self->format_row)].value;

  for (guint i = 0; offers != NULL && i < offers->len; i++)
    {
      SsgOffer *offer = &g_array_index (offers, SsgOffer, i);
      g_autofree char *title = ssg_capitalise (offer->meaning);
      GtkWidget *button;

      if (!offer->is_ready)
        continue;
      button =
          g_object_new (GTK_TYPE_CHECK_BUTTON, "group", first, "valign", GTK_ALIGN_CENTER, NULL);
      first = first != NULL ? first : GTK_CHECK_BUTTON (button);
      g_object_set_data (G_OBJECT (button), "offer", offer);
      g_signal_connect (button, "toggled", G_CALLBACK (offer_chosen), self);
      row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
      adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
      adw_action_row_add_prefix (ADW_ACTION_ROW (row), button);
      adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), button);
      gtk_list_box_append (self->offers, row);
    }
  gtk_label_set_text (self->question, self->asked != NULL ? self->asked->message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->question), offers != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->offers), first != NULL);
  if (first != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (first));
}

static void
settled (SsgImportDialog *self, const GError *error)
{
  const SsgLoadedGame *game = ssg_preview_get_game (self->preview);
  const SsgImportReport *report =
      game != NULL && game->import != NULL ? &game->import->report : NULL;
  gboolean is_table = report != NULL && g_str_equal (report->format, "table");
  g_autofree char *summary = NULL;

  gtk_widget_set_sensitive (self->open_button, game != NULL);
  show_ends (self, is_table || game == NULL);
  if (is_table && !self->has_chosen_header)
    follow_table (self, report);
  if (ssg_error_get_offers (error) != NULL || !ssg_error_has_ready_offer (self->asked))
    show_question (self, error);

  if (game != NULL)
    summary = g_strdup_printf (
        _ ("%s · Vertices: %u · Edges: %u"),
        _ (formats[find_item (formats, report != NULL ? report->format : "ssg")].name),
        game->drawing->board->n_vertices, game->drawing->board->n_edges);
  gtk_label_set_text (self->summary, game != NULL ? summary : "");
}

/* The answers were for another reading. */
static void
format_chosen (SsgImportDialog *self)
{
  if (self->source == NULL)
    return;
  self->answers = (SsgImportChoices){ .rules = self->answers.rules, .is_lenient = TRUE };
  show_question (self, NULL);
  refresh (self);
}

static void
ends_chosen (SsgImportDialog *self)
{
  self->has_chosen_ends |= self->source != NULL;
  format_chosen (self);
}

static void
header_chosen (SsgImportDialog *self)
{
  self->has_chosen_header |= self->source != NULL;
  ends_chosen (self);
}

typedef struct
{
  SsgGameSource *source;
  SsgTextSample sample;
} Look;

static gboolean
look (gpointer data, GCancellable *cancellable, GError **error)
{
  Look *self = data;
  g_autofree char *text = ssg_game_source_read_text (self->source, cancellable, NULL);

  /* The preview says why there is no text. */
  ssg_text_sample_init (&self->sample, text);
  return TRUE;
}

static void
show_sample (gpointer owner, gpointer data, const GError *error)
{
  SsgImportDialog *self = owner;
  SsgGameSource *source = g_steal_pointer (&self->source);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  ssg_text_sample_clear (&self->sample);
  self->sample = ((Look *) data)->sample;
  ((Look *) data)->sample = (SsgTextSample){ 0 };
  gtk_label_set_text (self->lines, self->sample.lines);

  for (guint i = 0; self->sample.columns[i] != NULL; i++)
    {
      g_autofree char *cell = ssg_excerpt (self->sample.columns[i]);

      gtk_string_list_take (names, g_strdup_printf (_ ("Column %u: %s"), i + 1, cell));
    }
  adw_combo_row_set_model (self->first_row, G_LIST_MODEL (names));
  adw_combo_row_set_model (self->second_row, G_LIST_MODEL (names));
  adw_combo_row_set_selected (self->second_row, 1);
  self->has_chosen_ends = self->has_chosen_header = FALSE;
  self->source = source;
  refresh (self);
}

static void
look_free (gpointer data)
{
  ssg_game_source_free (((Look *) data)->source);
  ssg_text_sample_clear (&((Look *) data)->sample);
  g_free (data);
}

static void
encoding_chosen (SsgImportDialog *self)
{
  static const SsgJobSteps steps = { look, show_sample, look_free };

  if (self->source != NULL)
    ssg_job_start (&self->job, &steps, self,
                   g_memdup2 (&(Look){ .source = make_source (self) }, sizeof (Look)));
}

static void
confirm (SsgImportDialog *self)
{
  g_autoptr (SsgController) controller = g_object_ref (self->controller);
  SsgGameSource *source = make_source (self);

  gtk_window_destroy (GTK_WINDOW (self));
  ssg_controller_open (controller, source);
}

void
ssg_import_dialog_show (GtkWindow *parent, SsgController *controller, SsgGameSource *source)
{
  SsgImportDialog *self = g_object_new (SSG_TYPE_IMPORT_DIALOG, NULL);
  const SsgImportChoices *choices = &ssg_game_source_get_options (source)->reading;

  fill_row (self->format_row, formats, choices->format);
  fill_row (self->encoding_row, encodings, choices->encoding);
  self->answers = *choices;
  self->controller = g_object_ref (controller);
  self->source = source;
  encoding_chosen (self);

  ssg_dialogs_present (GTK_WINDOW (self), parent, 560, 760);
  gtk_widget_grab_focus (GTK_WIDGET (self->format_row));
}

static void
ssg_import_dialog_dispose (GObject *object)
{
  SsgImportDialog *self = SSG_IMPORT_DIALOG (object);

  ssg_job_cancel (&self->job);
  g_clear_pointer (&self->source, ssg_game_source_free);
  g_clear_object (&self->controller);
  g_clear_error (&self->asked);
  ssg_text_sample_clear (&self->sample);

  G_OBJECT_CLASS (ssg_import_dialog_parent_class)->dispose (object);
}

#define CHILD(field) SSG_CHILD (SsgImportDialog, field)

static void
ssg_import_dialog_class_init (SsgImportDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ssg_import_dialog_dispose;

  g_type_ensure (SSG_TYPE_PREVIEW);
  gtk_widget_class_add_binding_action (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, "window.close",
                                       NULL);
  ssg_template_set (klass, "import-dialog.ui", CHILD (preview), CHILD (lines), CHILD (summary),
                    CHILD (question), CHILD (offers), CHILD (format_row), CHILD (encoding_row),
                    CHILD (first_row), CHILD (second_row), CHILD (header_row),
                    CHILD (header_switch), CHILD (open_button), SSG_HANDLER (format_chosen),
                    SSG_HANDLER (ends_chosen), SSG_HANDLER (header_chosen),
                    SSG_HANDLER (encoding_chosen), SSG_HANDLER (confirm));
}

static void
ssg_import_dialog_init (SsgImportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ssg_listen (self->preview, "settled", settled, self);
}
