#include "ui/window/messages.h"

#include "activity/commentary.h"
#include "activity/journal.h"
#include "base/signals.h"
#include "formats/files.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/import-dialog.h"
#include "ui/window/recent.h"

#include <glib/gi18n.h>

/* Dialogs. */

static void
answered (GtkWindow *window, SsgAnswer answer)
{
  ssg_controller_answer (ssg_window_get_controller (SSG_WINDOW (window)), answer);
}

static void
file_chosen (GtkWindow *window, GFile *file)
{
  ssg_controller_choose_file (ssg_window_get_controller (SSG_WINDOW (window)), file);
}

static void
ask_to_save_game (GtkWindow *window, const char *name, gboolean is_hidden, const char *cause)
{
  g_autofree char *warning = g_strdup_printf (
      is_hidden
          ? _ ("Behind the editor, “%s” has changes that will be lost unless you save them first.")
          : _ ("“%s” has changes that will be lost unless you save them."),
      name);
  g_autofree char *body = g_strjoin ("\n\n", warning, cause, NULL);

  ssg_dialogs_ask (window, is_hidden ? _ ("Save the Game in Play?") : _ ("Save This Game?"), body,
                   _ ("_Discard"), _ ("_Save"), answered);
}

static void
entered (GtkWindow *window, SsgControllerState state, SsgController *controller)
{
  SsgDocument *document = ssg_controller_get_document (controller);
  const char *cause = ssg_controller_get_cause (controller);
  GFile *file = document->save.file;
  g_autofree char *name =
      file != NULL ? ssg_file_get_display_name (file) : ssg_document_get_name (document);
  g_autofree char *text = NULL;

  switch (state)
    {
    case SSG_STATE_ASKING_TO_SAVE_GAME:
      ask_to_save_game (window, name, document->editor != NULL, cause);
      break;
    case SSG_STATE_ASKING_TO_SAVE_DRAWING:
      ssg_dialogs_ask (
          window, _ ("Save This Board?"),
          _ ("The board in the editor has changes that will be lost unless you save them."),
          _ ("_Discard"), _ ("_Save"), answered);
      break;
    case SSG_STATE_ASKING_TO_LEAVE_OUT:
    case SSG_STATE_ASKING_TO_DROP_MOVES:
      /* Translators: the game's name, and a list of moves, notes and marks. */
      text = g_strdup_printf (_ ("The edited board has no place for this part of “%s”:\n\n%s"),
                              name, cause);
      if (state == SSG_STATE_ASKING_TO_LEAVE_OUT)
        ssg_dialogs_ask (window, _ ("Go On Without This Part?"), text, _ ("_Discard That Part"),
                         NULL, answered);
      else
        ssg_dialogs_ask (window, _ ("Save Without This Part?"), text, _ ("_Overwrite"),
                         _ ("Save _As…"), answered);
      break;
    case SSG_STATE_ASKING_TO_OVERWRITE:
      ssg_dialogs_ask (window, _ ("The File Has Changed"), cause, _ ("_Overwrite"), _ ("Save _As…"),
                       answered);
      break;
    case SSG_STATE_ASKING_TO_DROP_RESULTS:
      ssg_dialogs_ask (window, _ ("Close Without Your Results?"),
                       _ ("Your latest games and puzzles could not be written to your record. If "
                          "the disk is full, make room and try again."),
                       _ ("_Discard"), _ ("_Try Again"), answered);
      break;
    case SSG_STATE_CHOOSING_FILE:
      text = ssg_controller_propose_name (controller, &file);
      ssg_dialogs_choose_file (window, _ ("Save Game"), _ ("Shannon Games"),
                               (const char *[]){ "ssg", NULL }, file, text, file_chosen);
      break;
    default:
      break;
    }
}

static void
refusal_answered (GtkWindow *window, SsgAnswer answer)
{
  SsgController *controller = ssg_window_get_controller (SSG_WINDOW (window));
  const SsgGameSource *source = ssg_controller_get_refused (controller);

  if (answer == SSG_ANSWER_ACCEPT && source != NULL)
    ssg_import_dialog_show (window, controller, ssg_game_source_new_again (source, NULL));
}

static void
refused (GtkWindow *window, const GError *error, SsgController *controller)
{
  if (ssg_controller_get_refused (controller) == NULL)
    ssg_dialogs_show_error (window, _ ("Could Not Open the Game"), error->message);
  else if (ssg_error_has_ready_offer (error))
    refusal_answered (window, SSG_ANSWER_ACCEPT);
  else
    ssg_dialogs_offer (window, _ ("Could Not Open the Game"), error->message, NULL, _ ("_Read As…"),
                       refusal_answered);
}

static void
save_failed (GtkWindow *window, const GError *error)
{
  ssg_dialogs_show_write_error (window, _ ("The Game Was Not Saved"), error);
}

static void
failure_answered (GtkWindow *window, SsgAnswer answer)
{
  SsgGame *game = ssg_window_get_document (SSG_WINDOW (window))->game;
  SsgSide side = game->scene->position->to_move;

  if (answer == SSG_ANSWER_ACCEPT && side != SSG_SIDE_NONE)
    ssg_game_set_seat (game, side, SSG_SEAT_PERSON);
}

static void
engine_failed (GtkWindow *window, const char *cause, SsgGame *game)
{
  g_autofree char *name = ssg_commentary_player (game, game->scene->position->to_move);
  g_auto (GStrv) parts = g_strsplit (cause, "\n", 2); /* the cause, then what it printed */
  g_autofree char *message = g_strdup_printf (
      _ ("The game is paused, and Resume starts “%s” again. The cause: %s"), name, parts[0]);

  ssg_dialogs_offer (window, _ ("The Engine Failed"), message, parts[1], _ ("_Take Over"),
                     failure_answered);
}

/* Toasts. */

#define STATE_KEY "ssg-notices"
#define PATIENCE_MILLISECONDS 1000

/* The toasts that have a button, and so must go when that would do nothing. Both are weak. */
typedef struct
{
  AdwToast *undo_toast, *wait_toast;
  guint wait_timer;
} State;

static State *
get_state (gpointer window)
{
  return g_object_get_data (window, STATE_KEY);
}

static void
offer (AdwToast **place, AdwToast *toast, const char *label, const char *action)
{
  GtkLabel *text = GTK_LABEL (adw_toast_get_custom_title (toast));

  /* A toast does not shrink its text to make room for the button. */
  gtk_label_set_max_width_chars (text, gtk_label_get_max_width_chars (text)
                                           - (int) g_utf8_strlen (label, -1));
  g_set_weak_pointer (place, toast);
  adw_toast_set_button_label (toast, label);
  adw_toast_set_action_name (toast, action);
}

static void
withdraw (AdwToast **place)
{
  if (*place != NULL)
    adw_toast_dismiss (*place);
  g_clear_weak_pointer (place);
}

static void
offer_to_cancel (gpointer window)
{
  get_state (window)->wait_timer = 0;
  offer (&get_state (window)->wait_toast,
         ssg_window_toast_for (window, _ ("Getting the board ready…"), 0), _ ("_Cancel"),
         "win.cancel-loading");
}

static void
follow_loading (SsgWindow *window)
{
  State *state = get_state (window);

  if (!ssg_controller_is_loading (ssg_window_get_controller (window)))
    {
      g_clear_handle_id (&state->wait_timer, g_source_remove);
      withdraw (&state->wait_toast);
    }
  else if (state->wait_timer == 0 && state->wait_toast == NULL)
    state->wait_timer = g_timeout_add_once (PATIENCE_MILLISECONDS, offer_to_cancel, window);
}

static void
replaced (SsgWindow *window, const SsgLoadedGame *game, SsgController *controller)
{
  const SsgSaveState *save = &game->snapshot->save;
  GFile *file = save->file != NULL ? save->file : save->origin;

  withdraw (&get_state (window)->undo_toast);
  if (game->was_read && file != NULL)
    ssg_recent_add (file);
  for (guint i = 0; i < game->warnings->len; i++)
    ssg_window_toast (window, game->warnings->pdata[i]);
  if (ssg_controller_has_set_aside (controller))
    offer (&get_state (window)->undo_toast,
           ssg_window_toast (window, _ ("The last game is kept under Past Games")), _ ("_Undo"),
           "win.bring-back");
}

static void
saved (SsgWindow *window, gboolean is_all)
{
  ssg_recent_add (ssg_window_get_document (window)->save.file);
  if (is_all)
    ssg_window_toast_for (window, _ ("Game saved"), 2);
}

static void
autosave_failed (SsgWindow *window, const char *cause)
{
  g_autofree char *message =
      g_strdup_printf (_ ("The game is not being saved automatically. %s"), cause);

  ssg_window_toast_for (window, message, 0);
}

static void
tell_of_journal (SsgWindow *window, const char *message)
{
  ssg_window_toast_for (window, message, 15);
}

static void
destroyed (SsgWindow *window, State *state)
{
  g_clear_handle_id (&state->wait_timer, g_source_remove);
  g_clear_weak_pointer (&state->undo_toast);
  g_clear_weak_pointer (&state->wait_toast);
}

void
ssg_messages_add (SsgWindow *window)
{
  SsgController *controller = ssg_window_get_controller (window);

  g_object_set_data_full (G_OBJECT (window), STATE_KEY, g_new0 (State, 1), g_free);
  g_signal_connect (window, "destroy", G_CALLBACK (destroyed), get_state (window));
  ssg_listen (controller, "entered", entered, window);
  ssg_listen (controller, "refused", refused, window);
  ssg_listen (controller, "save-failed", save_failed, window);
  ssg_listen (ssg_window_get_document (window)->game, "failed", engine_failed, window);
  ssg_listen (controller, "changed", follow_loading, window);
  ssg_listen (controller, "replaced", replaced, window);
  ssg_listen (controller, "saved", saved, window);
  ssg_listen (controller, "autosave-failed", autosave_failed, window);
  ssg_listen (ssg_window_get_document (window)->game, "notice", ssg_window_toast, window);
  ssg_listen (ssg_journal_get (ssg_window_get_document (window)->settings), "notice",
              tell_of_journal, window);
  follow_loading (window);
}
