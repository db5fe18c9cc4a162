/* Opening and saving, and the one way by which a game leaves the window: through leave_game(). */
#include "formats/files.h"
#include "formats/ssg.h"
#include "ui/dialogs.h"
#include "ui/window-private.h"

#include <glib/gi18n.h>
#include <string.h>

static void
stay (SsgWindow *self)
{
  g_clear_pointer (&self->incoming, ssg_candidate_unref);
  self->closing = FALSE;
  self->asking = FALSE;
}

static void
forget_replaced (SsgWindow *self)
{
  if (self->replaced_toast != NULL)
    adw_toast_dismiss (self->replaced_toast);
  g_clear_weak_pointer (&self->replaced_toast);
  g_clear_pointer (&self->replaced, ssg_candidate_unref);
}

static void
proceed (SsgWindow *self)
{
  g_autoptr (SsgCandidate) incoming = g_steal_pointer (&self->incoming);

  self->asking = FALSE;
  if (self->closing)
    gtk_window_destroy (GTK_WINDOW (self));
  else if (incoming != NULL)
    {
      forget_replaced (self);
      ssg_document_replace (self->document, incoming);
      for (guint i = 0; i < incoming->warnings->len; i++)
        ssg_window_toast (self, incoming->warnings->pdata[i]);
    }
}

/* A finished game that never had a file gives way to the next one unasked, and a toast can bring it
 * back. */
static void
proceed_with_undo (SsgWindow *self)
{
  SsgCandidate *kept = ssg_document_keep (self->document);

  proceed (self);
  self->replaced = kept;
  g_set_weak_pointer (&self->replaced_toast, ssg_window_toast (self, _ ("New game started")));
  adw_toast_set_button_label (self->replaced_toast, _ ("_Undo"));
  adw_toast_set_action_name (self->replaced_toast, "win.bring-back");
}

static void
answered (GtkWindow *window, SsgAnswer answer)
{
  SsgWindow *self = SSG_WINDOW (window);

  if (answer == SSG_ANSWER_SAVE)
    ssg_window_save (self);
  else if (answer == SSG_ANSWER_DISCARD)
    proceed (self);
  else
    stay (self);
}

/* Closes, or takes the incoming game, as soon as no work would be lost. */
static void
leave_game (SsgWindow *self)
{
  GFile *file = ssg_document_get_file (self->document);
  g_autofree char *name =
      file != NULL ? ssg_file_get_display_name (file) : ssg_window_get_game_name (self);

  if (self->asking || ssg_document_is_saving (self->document))
    return;

  if (!ssg_document_has_unsaved_work (self->document))
    proceed (self);
  else if (!self->closing && file == NULL && self->incoming->file == NULL
           && self->incoming->text == NULL
           && ssg_position_is_over (ssg_game_get_position (self->game)))
    proceed_with_undo (self);
  else
    {
      self->asking = TRUE;
      ssg_dialogs_ask_to_save (GTK_WINDOW (self), name, answered);
    }
}

static void
prepared (SsgWindow *self, SsgCandidate *candidate)
{
  g_clear_pointer (&self->incoming, ssg_candidate_unref);
  self->incoming = ssg_candidate_ref (candidate);
  leave_game (self);
}

static void
refused (SsgWindow *self, const char *message)
{
  ssg_dialogs_show_error (GTK_WINDOW (self), _ ("Could Not Open the Game"), message);
}

static gboolean
close_requested (SsgWindow *self)
{
  self->closing = TRUE;
  leave_game (self);
  return GDK_EVENT_STOP;
}

static void
saved (SsgWindow *self, const char *message)
{
  GFile *file = ssg_document_get_file (self->document);
  gboolean was_asked = self->asking;

  if (message != NULL)
    {
      stay (self);
      ssg_dialogs_show_error (GTK_WINDOW (self), _ ("The Game Was Not Saved"), message);
      return;
    }

  /* What was read from this very file is out of date now, and the open game is what it holds. */
  if (self->incoming != NULL && self->incoming->file != NULL
      && g_file_equal (self->incoming->file, file))
    g_clear_pointer (&self->incoming, ssg_candidate_unref);

  /* The computer may have moved since the question; that is no reason to ask again. */
  if (was_asked)
    proceed (self);
  else if (self->closing || self->incoming != NULL)
    leave_game (self);
  else
    adw_toast_set_timeout (ssg_window_toast (self, _ ("Game saved")), 2);
}

void
ssg_window_bring_back (SsgWindow *self)
{
  if (self->replaced != NULL)
    prepared (self, self->replaced);
}

static void
open_chosen (GtkWindow *window, GFile *file)
{
  if (file != NULL)
    ssg_document_prepare (SSG_WINDOW (window)->document, ssg_candidate_new_for_file (file));
}

void
ssg_window_open (SsgWindow *self)
{
  ssg_dialogs_choose_to_open (GTK_WINDOW (self), ssg_document_get_file (self->document),
                              open_chosen);
}

/* Adds the extension to a name without one, unless that would replace a file unasked. */
static GFile *
with_extension (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *longer = g_strconcat (uri, ".ssg", NULL);
  g_autoptr (GFile) extended = g_file_new_for_uri (longer);

  if (strchr (name, '.') != NULL || g_file_query_exists (file, NULL)
      || g_file_query_exists (extended, NULL))
    return g_object_ref (file);
  return g_steal_pointer (&extended);
}

static void
save_chosen (GtkWindow *window, GFile *chosen)
{
  SsgWindow *self = SSG_WINDOW (window);
  g_autoptr (GFile) file = chosen != NULL ? with_extension (chosen) : NULL;

  if (file == NULL)
    stay (self);
  else
    ssg_document_save (self->document, file);
}

void
ssg_window_save_as (SsgWindow *self)
{
  GFile *file = ssg_document_get_file (self->document);
  g_autofree char *title = g_strdelimit (ssg_window_get_game_name (self), "/", '-');
  g_autofree char *name =
      file != NULL ? ssg_file_get_display_name (file) : g_strconcat (title, ".ssg", NULL);

  if (!ssg_document_is_saving (self->document))
    ssg_dialogs_choose_to_save (GTK_WINDOW (self), SSG_FILE_GAME, file, name, save_chosen);
}

void
ssg_window_save (SsgWindow *self)
{
  GFile *file = ssg_document_get_file (self->document);

  if (file == NULL)
    ssg_window_save_as (self);
  else if (!ssg_document_is_saving (self->document))
    ssg_document_save (self->document, file);
}

void
ssg_window_copy (SsgWindow *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = ssg_format_write (ssg_game_get_record (self->game), &error);
  g_autofree char *text =
      bytes != NULL ? g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)) : NULL;

  if (text != NULL)
    gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  ssg_window_toast (self, text != NULL ? _ ("Game copied as text") : error->message);
}

static void
pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (SsgWindow) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  if (text != NULL)
    ssg_document_prepare (self->document, ssg_candidate_new_for_text (text));
  else
    ssg_window_toast (self, _ ("There is no text to paste"));
}

void
ssg_window_paste (SsgWindow *self)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL, pasted,
                                 g_object_ref (self));
}

void
ssg_window_init_files (SsgWindow *self)
{
  g_signal_connect (self, "close-request", G_CALLBACK (close_requested), NULL);
  g_signal_connect_object (self->document, "prepared", G_CALLBACK (prepared), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "refused", G_CALLBACK (refused), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "saved", G_CALLBACK (saved), self, G_CONNECT_SWAPPED);
}

void
ssg_window_clear_files (SsgWindow *self)
{
  stay (self);
  g_clear_weak_pointer (&self->replaced_toast);
  g_clear_pointer (&self->replaced, ssg_candidate_unref);
}
