/* Files and the clipboard. */
#include "ui/actions/action.h"

#include "base/signals.h"
#include "formats/ssg/ssg.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/problem-sheet.h"
#include "ui/window/export.h"

#include <glib/gi18n.h>

static void
open_chosen (GtkWindow *window, GFile *file)
{
  if (file != NULL)
    ssg_window_open (SSG_WINDOW (window), ssg_game_source_new_file (file));
}

static void
open_file (const SsgCall *call)
{
  g_auto (GStrv) extensions = ssg_import_list_extensions ();

  ssg_dialogs_choose_file (GTK_WINDOW (call->window), _ ("Open"), _ ("Games and Graphs"),
                           (const char *const *) extensions, call->document->save.file, NULL,
                           open_chosen);
}

static void
open_recent (const SsgCall *call)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (call->parameter, NULL));

  open_chosen (GTK_WINDOW (call->window), file);
}

static gboolean
dropped (SsgWindow *window, const GValue *value)
{
  if (ssg_window_get_document (window)->editor != NULL)
    return FALSE;

  if (G_VALUE_HOLDS_STRING (value))
    ssg_window_open (SSG_WINDOW (window), ssg_game_source_new_text (g_value_get_string (value)));
  else
    ssg_window_open (SSG_WINDOW (window), ssg_game_source_new_file (g_value_get_object (value)));
  return TRUE;
}

static void
save (const SsgCall *call)
{
  ssg_controller_save (call->controller, call->option);
}

static void
export_as (const SsgCall *call)
{
  ssg_export_choose (call->window, call->option);
}

static void
make_sheet (const SsgCall *call)
{
  ssg_problem_sheet_present (GTK_WINDOW (call->window), call->document);
}

static void
copy (const SsgCall *call)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = ssg_format_write_text (call->document->game->record, &error);

  if (text != NULL)
    gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (call->window)), text);
  ssg_window_toast (call->window, text != NULL ? _ ("Game copied as text") : error->message);
}

static void
pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (SsgWindow) window = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!gtk_widget_get_visible (GTK_WIDGET (window)))
    return;
  if (text != NULL)
    ssg_window_open (SSG_WINDOW (window), ssg_game_source_new_text (text));
  else
    ssg_window_toast (window, _ ("There is no text to paste"));
}

static void
paste (const SsgCall *call)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (call->window)), NULL, pasted,
                                 g_object_ref (call->window));
}

const SsgAction ssg_file_actions[] = {
  { "open", SSG_OUTSIDE_EDITOR, .activate = open_file },
  { "open-recent", SSG_OUTSIDE_EDITOR, .activate = open_recent, .parameter = "s" },
  { "cancel-loading", SSG_ANYWHERE, .on_controller = ssg_controller_cancel_loading },
  { "save", SSG_IN_BOTH, .activate = save, .option = FALSE },
  { "save-as", SSG_IN_BOTH, .activate = save, .option = TRUE },
  { "export-picture", SSG_IN_GAME, .activate = export_as, .option = TRUE },
  { "export-graph", SSG_IN_GAME, .activate = export_as, .option = FALSE },
  { "problem-sheet", SSG_IN_GAME, .activate = make_sheet },
  { "copy", SSG_IN_GAME, .activate = copy },
  { "paste", SSG_OUTSIDE_EDITOR, .activate = paste },
  { .name = NULL },
};

void
ssg_file_actions_take_drops (SsgWindow *window)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (target, (GType[]){ G_TYPE_FILE, G_TYPE_STRING }, 2);
  ssg_listen (target, "drop", dropped, window);
  gtk_widget_add_controller (adw_application_window_get_content (ADW_APPLICATION_WINDOW (window)),
                             GTK_EVENT_CONTROLLER (target));
}
