#include "ui/window/import-bar.h"

#include "base/signals.h"
#include "ui/dialogs/import-dialog.h"
#include "ui/voice.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

#define MIN_SPARE_EDGES 5

struct _SsgImportBar
{
  GtkBox parent_instance;

  GtkLabel *message;
  GtkWidget *name_entry, *merge_button, *trim_button, *popover, *index_line, *merges_line,
      *trims_line, *pick_button;
  GtkDropDown *weights, *rules;
  GtkSpinButton *index;
  GtkSwitch *merges, *trims;

  SsgController *controller;
  SsgDocument *document; /* the controller's */
  SsgBoardView *board_view;
  gboolean is_filling, is_picking;
  SsgVertex picked;
};

G_DEFINE_FINAL_TYPE (SsgImportBar, ssg_import_bar, GTK_TYPE_BOX)

static guint picking_signal;

static gboolean
offers_merging (const SsgImport *import)
{
  return import->report.n_repeated > 0 && !import->options.reading.merges
         && !import->options.reading.keeps_parallel;
}

/* A few spare edges are part of the game. */
static gboolean
offers_trimming (SsgImportBar *self)
{
  const SsgImport *import = self->document->import;

  return !offers_merging (import) && !import->options.trims
         && import->n_spare_edges >= MIN_SPARE_EDGES;
}

static char *
describe (SsgImportBar *self)
{
  const SsgImportReport *report = &self->document->import->report;
  const SsgBoard *board = self->document->game->record->board;
  g_autofree char *weight = report->weight != NULL ? ssg_excerpt (report->weight) : NULL;

  if (self->is_picking)
    return g_strdup (self->picked == SSG_NONE ? _ ("Click the first terminal.")
                                              : _ ("Now click the second terminal."));
  if (offers_merging (self->document->import))
    return g_strdup_printf (ngettext ("%u edge repeats a pair of vertices. Merge it if the file "
                                      "lists edges in both directions.",
                                      "%u edges repeat a pair of vertices. Merge them if the file "
                                      "lists edges in both directions.",
                                      report->n_repeated),
                            report->n_repeated);
  if (offers_trimming (self))
    return g_strdup_printf (_ ("%u of the %u edges lie on no route between the terminals."),
                            self->document->import->n_spare_edges, board->n_edges);
  if (self->document->import->options.trims)
    return g_strdup (
        _ ("Only the routes between the terminals are kept. The options bring the rest back."));
  if (report->n_graphs > 1)
    return g_strdup_printf (_ ("Imported graph %u of %u."), report->index, report->n_graphs);
  if (board->n_terminals > 2)
    return g_strdup_printf (
        weight != NULL ? _ (
            "Imported, with %u terminals. To play with the weights, choose two in the options.")
                       : _ ("Imported, with %u terminals."),
        board->n_terminals);
  if (weight != NULL && !ssg_rules_are_weighted (board->rules))
    return g_strdup_printf (
        _ ("Imported. To play with the weights in “%s”, choose other rules in the options."),
        weight);
  return weight != NULL ? g_strdup_printf (_ ("Imported, with the weights in “%s”."), weight)
                        : g_strdup (_ ("Imported, without weights."));
}

static void
set_picking (SsgImportBar *self, gboolean is_picking, SsgVertex picked)
{
  const SsgImport *import = self->document->import;
  g_autofree char *message = NULL;

  self->is_picking = is_picking;
  self->picked = picked;
  ssg_board_view_set_picking (self->board_view, is_picking, picked);
  g_signal_emit (self, picking_signal, 0, is_picking);
  if (import == NULL)
    return;

  message = describe (self);
  gtk_label_set_text (self->message, message);
  if (is_picking)
    ssg_voice_hush (self->board_view);
  ssg_voice_say (self->board_view, message);
  gtk_editable_set_text (GTK_EDITABLE (self->name_entry), "");
  gtk_widget_remove_css_class (self->name_entry, "error");
  gtk_widget_set_visible (self->name_entry, is_picking);
  gtk_widget_set_visible (self->merge_button, !is_picking && offers_merging (import));
  gtk_widget_set_visible (self->trim_button, !is_picking && offers_trimming (self));
}

static void
start_picking (SsgImportBar *self)
{
  gtk_popover_popdown (GTK_POPOVER (self->popover));
  set_picking (self, TRUE, SSG_NONE);
}

static void
dismiss (SsgImportBar *self)
{
  gtk_widget_hide (GTK_WIDGET (self));
  set_picking (self, FALSE, SSG_NONE);
  ssg_voice_hush (self->board_view);
}

static SsgGameSource *
make_source (SsgImportBar *self, SsgImportOptions options)
{
  SsgDocument *document = self->document;

  return ssg_game_source_new_import (document->import, &options, document->save.origin,
                                     document->game->scene->drawing);
}

static void
open_again (SsgImportBar *self, const SsgImportOptions *options)
{
  ssg_controller_open (self->controller, make_source (self, *options));
}

static void
read_as (SsgImportBar *self)
{
  gtk_popover_popdown (GTK_POPOVER (self->popover));
  ssg_import_dialog_show (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), self->controller,
                          make_source (self, self->document->import->options));
}

static void
pick (SsgImportBar *self, SsgVertex vertex)
{
  SsgImportOptions options;

  if (self->picked == SSG_NONE || self->picked == vertex)
    {
      set_picking (self, TRUE, self->picked == vertex ? SSG_NONE : vertex);
      return;
    }

  options = self->document->import->options;
  options.terminals[0] = self->picked;
  options.terminals[1] = vertex;
  open_again (self, &options);
}

static void
name_entered (SsgImportBar *self)
{
  const SsgBoard *board = self->document->game->record->board;
  const char *typed = gtk_editable_get_text (GTK_EDITABLE (self->name_entry));
  g_autofree char *wanted = g_utf8_casefold (typed, -1);
  SsgVertex found = SSG_NONE;

  for (SsgVertex v = 0; v < board->n_vertices; v++)
    {
      g_autofree char *name = g_utf8_casefold (board->names[v], -1);

      if (g_str_equal (board->names[v], typed) || (found == SSG_NONE && g_str_equal (name, wanted)))
        found = v;
    }
  if (found != SSG_NONE)
    pick (self, found);
  else
    {
      gtk_label_set_text (self->message, _ ("No vertex has that name. Try another, or click one."));
      gtk_widget_add_css_class (self->name_entry, "error");
    }
}

static void
choose (SsgImportBar *self)
{
  const SsgImport *import = self->is_filling ? NULL : self->document->import;
  guint weight = gtk_drop_down_get_selected (self->weights);
  SsgImportOptions options;
  const char *name;

  if (import == NULL)
    return;

  name = weight > 0 ? import->report.weight_choices[weight - 1] : NULL;
  options = import->options;
  options.reading.rules = ssg_rules_keywords[gtk_drop_down_get_selected (self->rules)];
  if (g_strcmp0 (name, import->report.weight) != 0)
    options.reading.weight = name != NULL ? g_intern_string (name) : "none";
  options.reading.merges = gtk_switch_get_active (self->merges);
  options.reading.keeps_parallel = !options.reading.merges;
  options.trims = gtk_switch_get_active (self->trims);
  options.reading.index = gtk_spin_button_get_value_as_int (self->index);
  if (options.reading.index != import->report.index)
    {
      options.terminals[0] = SSG_NONE;
      options.reading.weight = NULL;
      options.trims = FALSE;
    }
  open_again (self, &options);
}

static void
merge (SsgImportBar *self)
{
  gtk_switch_set_active (self->merges, TRUE);
}

static void
trim (SsgImportBar *self)
{
  gtk_switch_set_active (self->trims, TRUE);
}

static void
fill_options (SsgImportBar *self, const SsgImport *import)
{
  const SsgBoard *board = self->document->game->record->board;
  g_autoptr (GtkStringList) names =
      gtk_string_list_new ((const char *[]){ C_ ("weights", "None"), NULL });
  guint chosen = 0;

  for (guint i = 0; import->report.weight_choices[i] != NULL; i++)
    {
      g_autofree char *name = ssg_excerpt (import->report.weight_choices[i]);

      gtk_string_list_append (names, name);
      if (g_strcmp0 (import->report.weight_choices[i], import->report.weight) == 0)
        chosen = i + 1;
    }

  self->is_filling = TRUE;
  gtk_drop_down_set_model (self->weights, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (self->weights, chosen);
  gtk_drop_down_set_selected (self->rules, board->rules);
  gtk_widget_set_sensitive (GTK_WIDGET (self->rules), board->n_terminals == 2);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->rules),
                               board->n_terminals > 2 ? _ ("Weighted rules need two terminals")
                                                      : NULL);
  gtk_spin_button_set_range (self->index, 1, import->report.n_graphs);
  gtk_spin_button_set_value (self->index, import->report.index);
  gtk_switch_set_active (self->merges, import->options.reading.merges);
  gtk_widget_set_visible (self->index_line, import->report.n_graphs > 1);
  gtk_widget_set_visible (self->merges_line, import->report.n_repeated > 0);
  gtk_switch_set_active (self->trims, import->options.trims);
  gtk_widget_set_visible (self->trims_line, import->n_spare_edges > 0);

  /* Terminals are picked among all the vertices. */
  gtk_widget_set_sensitive (self->pick_button, !import->options.trims);
  self->is_filling = FALSE;
}

static void
board_changed (SsgImportBar *self)
{
  const SsgImport *import = self->document->import;

  gtk_widget_set_visible (GTK_WIDGET (self), import != NULL);
  set_picking (self, import != NULL && !import->report.has_terminals, SSG_NONE);
  if (import != NULL)
    fill_options (self, import);
}

/* A choice that was refused has changed nothing. */
static void
refused (SsgImportBar *self)
{
  if (self->document->import != NULL)
    fill_options (self, self->document->import);
}

static void
changed (SsgImportBar *self, SsgNews news)
{
  if (news & SSG_NEWS_BOARD)
    board_changed (self);
  else if (news & SSG_NEWS_MOVE && gtk_widget_get_visible (GTK_WIDGET (self)))
    dismiss (self);
}

void
ssg_import_bar_set_controller (SsgImportBar *self, SsgController *controller,
                               SsgBoardView *board_view)
{
  self->controller = g_object_ref (controller);
  self->document = ssg_controller_get_document (controller);
  self->board_view = g_object_ref (board_view);
  ssg_listen (self->document->activity, "changed", changed, self);
  ssg_listen (controller, "refused", refused, self);
  ssg_listen (board_view, "picked", pick, self);
  board_changed (self);
}

static void
ssg_import_bar_dispose (GObject *object)
{
  SsgImportBar *self = SSG_IMPORT_BAR (object);

  self->is_filling = TRUE;
  g_clear_object (&self->controller);
  g_clear_object (&self->board_view);

  G_OBJECT_CLASS (ssg_import_bar_parent_class)->dispose (object);
}

#define CHILD(field) SSG_CHILD (SsgImportBar, field)

static void
ssg_import_bar_class_init (SsgImportBarClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ssg_import_bar_dispose;
  picking_signal = ssg_signal_new (klass, "picking", G_TYPE_BOOLEAN);

  ssg_template_set (klass, "import-bar.ui", CHILD (message), CHILD (name_entry),
                    CHILD (merge_button), CHILD (popover), CHILD (index_line), CHILD (merges_line),
                    CHILD (weights), CHILD (rules), CHILD (index), CHILD (merges), CHILD (trims),
                    CHILD (trims_line), CHILD (trim_button), CHILD (pick_button),
                    SSG_HANDLER (trim), SSG_HANDLER (read_as), SSG_HANDLER (name_entered),
                    SSG_HANDLER (merge), SSG_HANDLER (choose), SSG_HANDLER (start_picking),
                    SSG_HANDLER (dismiss));
}

static void
ssg_import_bar_init (SsgImportBar *self)
{
  g_autoptr (GListModel) rules = ssg_rules_list_new ();

  self->is_filling = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drop_down_set_model (self->rules, rules);
  gtk_spin_button_set_increments (self->index, 1, 10);
}
