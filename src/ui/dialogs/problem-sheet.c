#include "ui/dialogs/problem-sheet.h"

#include "formats/files.h"
#include "sheet/pages.h"
#include "ui/dialogs/dialogs.h"
#include "ui/voice.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

#define FILE_KEY "ssg-file"
#define USUAL_PUZZLES 6

struct _SsgProblemSheet
{
  AdwWindow parent_instance;

  GtkWidget *choices, *present_row, *add_button, *print_button, *save_button;
  GtkEditable *title_row;
  GtkSpinButton *count_button;
  AdwComboRow *grade_row, *rules_row;
  GtkSwitch *present_switch, *solutions_switch;
  AdwPreferencesGroup *own_group;
  AdwWindowTitle *heading;
  AdwToastOverlay *toasts;
  GtkSpinner *spinner;

  SsgSnapshot *snapshot;
  SsgDrawing *drawing;
  GPtrArray *files; /* of GFile */
  GFile *near;      /* where a file chooser starts, or NULL */
  guint32 seed;     /* it stays, so that the sheet with solutions matches the one without */
  SsgJob job;
};

G_DEFINE_FINAL_TYPE (SsgProblemSheet, ssg_problem_sheet, ADW_TYPE_WINDOW)

/* What a person has chosen, for the worker that makes the sheet. */
typedef struct
{
  SsgSheet *sheet;       /* empty at first */
  SsgPages *pages;       /* NULL until it is filled */
  SsgSnapshot *snapshot; /* of the present position; this and its drawing may be NULL */
  SsgDrawing *drawing;
  GPtrArray *files; /* of GFile */
  SsgSheetPuzzles puzzles;
  GFile *target; /* the PDF to write, or NULL */
  SsgPaper paper;
} Order;

static gboolean
add_file (SsgSheet *sheet, GFile *file, GCancellable *cancellable, GError **error)
{
  g_autofree char *name = ssg_file_get_display_name (file);
  g_auto (SsgLoad) load = { .name = name };
  g_autoptr (GBytes) bytes = ssg_read_file (file, name, cancellable, error);
  g_autoptr (SsgRecord) record =
      bytes != NULL ? ssg_load_bytes (bytes, &load, cancellable, error) : NULL;

  return record != NULL && ssg_sheet_add (sheet, record, NULL, name, cancellable, error);
}

static gboolean
check_target (GFile *target, GError **error)
{
  g_autofree char *name = ssg_file_get_display_name (target);

  return ssg_extension_parse ((const char *[]){ "pdf", NULL }, name, error) >= 0;
}

/* Fills the sheet, and writes it to the target. */
static gboolean
fill_order (gpointer data, GCancellable *cancellable, GError **error)
{
  Order *self = data;
  g_autoptr (GBytes) bytes = NULL;

  if (self->target != NULL && !check_target (self->target, error))
    return FALSE;
  if (self->snapshot != NULL
      && !ssg_sheet_add (self->sheet, self->snapshot->record, self->drawing,
                         _ ("The present position"), cancellable, error))
    return FALSE;
  for (guint i = 0; i < self->files->len; i++)
    if (!add_file (self->sheet, self->files->pdata[i], cancellable, error))
      return FALSE;
  if (!ssg_sheet_add_puzzles (self->sheet, self->puzzles, cancellable, error))
    return FALSE;
  self->pages = ssg_pages_new (self->sheet);
  if (self->target == NULL)
    return TRUE;

  bytes = ssg_pages_write_pdf (self->pages, self->paper, cancellable, error);
  return bytes != NULL && ssg_save_bytes (bytes, self->target, error);
}

static void
order_free (gpointer data)
{
  Order *self = data;

  g_clear_pointer (&self->pages, ssg_pages_free);
  g_clear_pointer (&self->sheet, ssg_sheet_free);
  g_clear_pointer (&self->snapshot, ssg_snapshot_unref);
  g_clear_pointer (&self->drawing, ssg_drawing_unref);
  g_ptr_array_unref (self->files);
  g_clear_object (&self->target);
  g_free (self);
}

static void
draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, gpointer pages)
{
  SsgPaper paper = { gtk_print_context_get_width (context),
                     gtk_print_context_get_height (context) };

  ssg_pages_draw (pages, gtk_print_context_get_cairo_context (context), paper, page);
}

/* The operation takes the filled sheet and its pages from @self. */
static GtkPrintOperation *
make_printing (Order *self)
{
  GtkPrintOperation *operation = gtk_print_operation_new ();
  SsgSheet *sheet = g_steal_pointer (&self->sheet);
  SsgPages *pages = g_steal_pointer (&self->pages);

  g_object_set_data_full (G_OBJECT (operation), "ssg-pages", pages,
                          (GDestroyNotify) ssg_pages_free);
  g_object_set_data_full (G_OBJECT (operation), "ssg-sheet", sheet,
                          (GDestroyNotify) ssg_sheet_free);
  gtk_print_operation_set_job_name (operation, sheet->title);
  gtk_print_operation_set_n_pages (operation, (int) ssg_pages_count (pages));
  gtk_print_operation_set_unit (operation, GTK_UNIT_POINTS);
  gtk_print_operation_set_use_full_page (operation, TRUE);
  gtk_print_operation_set_embed_page_setup (operation, TRUE);
  gtk_print_operation_set_allow_async (operation, TRUE);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page), pages);
  return operation;
}

static void
refresh (SsgProblemSheet *self)
{
  guint n_puzzles = gtk_spin_button_get_value_as_int (self->count_button);
  guint count = n_puzzles + self->files->len + gtk_switch_get_active (self->present_switch);
  gboolean is_busy = ssg_job_is_running (&self->job);
  g_autoptr (GError) error = NULL;
  gboolean is_possible = ssg_sheet_check_size (count, &error) && count > 0;
  g_autofree char *summary =
      error != NULL ? ssg_capitalise (error->message)
                    : g_strdup_printf (ngettext ("%u problem", "%u problems", count), count);

  adw_window_title_set_subtitle (self->heading, is_busy ? _ ("Making the sheet…") : summary);
  gtk_spinner_set_spinning (self->spinner, is_busy);
  gtk_widget_set_sensitive (self->choices, !is_busy);
  gtk_widget_set_sensitive (GTK_WIDGET (self->grade_row), n_puzzles > 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self->rules_row), n_puzzles > 0);
  gtk_widget_set_sensitive (self->print_button, is_possible && !is_busy);
  gtk_widget_set_sensitive (self->save_button, is_possible && !is_busy);
}

static void
remove_file (GtkWidget *button, GtkWidget *row)
{
  SsgProblemSheet *self = SSG_PROBLEM_SHEET (gtk_widget_get_root (row));

  g_ptr_array_remove (self->files, g_object_get_data (G_OBJECT (row), FILE_KEY));
  gtk_widget_grab_focus (self->add_button);
  adw_preferences_group_remove (self->own_group, row);
  refresh (self);
}

static void
file_chosen (GtkWindow *window, GFile *file)
{
  SsgProblemSheet *self = SSG_PROBLEM_SHEET (window);
  g_autofree char *name = NULL;
  GtkWidget *row;

  if (file == NULL)
    return;

  name = ssg_file_get_display_name (file);
  row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", 1, NULL);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), name);
  ssg_row_add_remove_button (row, "list-remove-symbolic", G_CALLBACK (remove_file));
  adw_preferences_group_add (self->own_group, row);

  g_object_set_data (G_OBJECT (row), FILE_KEY, file);
  g_ptr_array_add (self->files, g_object_ref (file));
  g_set_object (&self->near, file);
  refresh (self);
}

static void
choose_file (SsgProblemSheet *self)
{
  ssg_dialogs_choose_file (GTK_WINDOW (self), _ ("Add a Position"), _ ("Games"),
                           (const char *[]){ "ssg", NULL }, self->near, NULL, file_chosen);
}

static void
printed (SsgProblemSheet *self, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
  g_autoptr (GError) error = NULL;

  if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
    return;
  gtk_print_operation_get_error (operation, &error);
  if (error != NULL)
    ssg_dialogs_show_write_error (GTK_WINDOW (self), _ ("Could Not Print"), error);
}

static void
run_printing (SsgProblemSheet *self, Order *order)
{
  g_autoptr (GtkPrintOperation) operation = make_printing (order);

  g_signal_connect_object (operation, "done", G_CALLBACK (printed), self, G_CONNECT_SWAPPED);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, GTK_WINDOW (self),
                           NULL);
}

static void
announce (SsgProblemSheet *self, GFile *target)
{
  g_autofree char *name = ssg_file_get_display_name (target);
  g_autofree char *message = g_strdup_printf (_ ("Exported as “%s”"), name);
  g_autofree char *markup = g_markup_escape_text (message, -1);

  adw_toast_overlay_add_toast (self->toasts, adw_toast_new (markup));
  ssg_voice_say (self, message);
}

static void
made (gpointer owner, gpointer data, const GError *error)
{
  SsgProblemSheet *self = owner;
  Order *order = data;

  refresh (self);
  gtk_widget_grab_focus (order->target != NULL ? self->save_button : self->print_button);
  if (error != NULL)
    ssg_dialogs_show_error (GTK_WINDOW (self), _ ("Could Not Make the Sheet"), error->message);
  else if (order->target != NULL)
    announce (self, order->target);
  else
    run_printing (self, order);
}

/* Without a @target, the sheet is for printing. */
static void
start (SsgProblemSheet *self, GFile *target)
{
  static const SsgJobSteps steps = { fill_order, made, order_free };
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  Order *order = g_new0 (Order, 1);

  order->sheet = ssg_sheet_new (gtk_editable_get_text (self->title_row),
                                gtk_switch_get_active (self->solutions_switch));
  if (gtk_switch_get_active (self->present_switch))
    {
      order->snapshot = ssg_snapshot_ref (self->snapshot);
      order->drawing = ssg_drawing_ref (self->drawing);
    }
  order->files = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < self->files->len; i++)
    g_ptr_array_add (order->files, g_object_ref (self->files->pdata[i]));
  order->puzzles = (SsgSheetPuzzles){ gtk_spin_button_get_value_as_int (self->count_button),
                                      adw_combo_row_get_selected (self->grade_row) + 1,
                                      adw_combo_row_get_selected (self->rules_row), self->seed };
  g_set_object (&order->target, target);
  order->paper = (SsgPaper){ gtk_page_setup_get_paper_width (setup, GTK_UNIT_POINTS),
                             gtk_page_setup_get_paper_height (setup, GTK_UNIT_POINTS) };
  ssg_job_start (&self->job, &steps, self, order);

  /* A text field that turns insensitive never hears that it has lost the focus, and GTK warns. */
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  refresh (self);
}

static void
print (SsgProblemSheet *self)
{
  gtk_spin_button_update (self->count_button);
  if (gtk_widget_get_sensitive (self->print_button))
    start (self, NULL);
}

static void
target_chosen (GtkWindow *window, GFile *file)
{
  if (file != NULL)
    start (SSG_PROBLEM_SHEET (window), file);
}

static void
save (SsgProblemSheet *self)
{
  const char *title = gtk_editable_get_text (self->title_row);
  g_autofree char *name = g_strconcat (*title != '\0' ? title : _ ("Problem Sheet"), ".pdf", NULL);

  gtk_spin_button_update (self->count_button);
  if (gtk_widget_get_sensitive (self->save_button))
    ssg_dialogs_choose_file (GTK_WINDOW (self), _ ("Save as PDF"), _ ("PDF Documents"),
                             (const char *[]){ "pdf", NULL }, self->near,
                             g_strdelimit (name, "/", '-'), target_chosen);
}

void
ssg_problem_sheet_present (GtkWindow *parent, SsgDocument *document)
{
  SsgProblemSheet *self = g_object_new (SSG_TYPE_PROBLEM_SHEET, NULL);

  self->snapshot = ssg_document_take_snapshot (document);
  self->drawing = ssg_drawing_ref (document->game->scene->drawing);
  g_set_object (&self->near, document->save.file);
  if (ssg_position_is_over (document->game->scene->position))
    {
      adw_action_row_set_subtitle (ADW_ACTION_ROW (self->present_row), _ ("The game has ended"));
      gtk_widget_set_sensitive (self->present_row, FALSE);
    }
  ssg_dialogs_present (GTK_WINDOW (self), parent, 460, 620);
  gtk_widget_grab_focus (GTK_WIDGET (self->title_row));
}

/* A closed window is unrealized at once, whoever still holds it. */
static void
ssg_problem_sheet_unrealize (GtkWidget *widget)
{
  ssg_job_cancel (&SSG_PROBLEM_SHEET (widget)->job);

  GTK_WIDGET_CLASS (ssg_problem_sheet_parent_class)->unrealize (widget);
}

static void
ssg_problem_sheet_finalize (GObject *object)
{
  SsgProblemSheet *self = SSG_PROBLEM_SHEET (object);

  g_clear_pointer (&self->snapshot, ssg_snapshot_unref);
  g_clear_pointer (&self->drawing, ssg_drawing_unref);
  g_ptr_array_unref (self->files);
  g_clear_object (&self->near);

  G_OBJECT_CLASS (ssg_problem_sheet_parent_class)->finalize (object);
}

#define CHILD(field) SSG_CHILD (SsgProblemSheet, field)

static void
ssg_problem_sheet_class_init (SsgProblemSheetClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ssg_problem_sheet_finalize;
  GTK_WIDGET_CLASS (klass)->unrealize = ssg_problem_sheet_unrealize;

  ssg_template_set (klass, "problem-sheet.ui", CHILD (choices), CHILD (present_row),
                    CHILD (add_button), CHILD (print_button), CHILD (save_button),
                    CHILD (title_row), CHILD (count_button), CHILD (grade_row), CHILD (rules_row),
                    CHILD (present_switch), CHILD (solutions_switch), CHILD (own_group),
                    CHILD (heading), CHILD (toasts), CHILD (spinner), SSG_HANDLER (refresh),
                    SSG_HANDLER (choose_file), SSG_HANDLER (print), SSG_HANDLER (save));
}

static void
ssg_problem_sheet_init (SsgProblemSheet *self)
{
  g_autoptr (GListModel) rules = ssg_rules_list_new ();

  self->files = g_ptr_array_new_with_free_func (g_object_unref);
  self->seed = g_random_int ();
  gtk_widget_init_template (GTK_WIDGET (self));

  adw_combo_row_set_model (self->rules_row, rules);
  gtk_spin_button_set_increments (self->count_button, 1, USUAL_PUZZLES);
  gtk_spin_button_set_range (self->count_button, 0, SSG_SHEET_MAX_PROBLEMS);
  gtk_spin_button_set_value (self->count_button, USUAL_PUZZLES);
}
