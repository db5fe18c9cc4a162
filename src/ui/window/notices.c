#include "ui/window/notices.h"

#include "base/signals.h"
#include "game/journal.h"
#include "ui/window/recent.h"

#include <glib/gi18n.h>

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
ssg_notices_add (SsgWindow *window)
{
  SsgController *controller = ssg_window_get_controller (window);

  g_object_set_data_full (G_OBJECT (window), STATE_KEY, g_new0 (State, 1), g_free);
  g_signal_connect (window, "destroy", G_CALLBACK (destroyed), get_state (window));
  ssg_listen (controller, "changed", follow_loading, window);
  ssg_listen (controller, "replaced", replaced, window);
  ssg_listen (controller, "saved", saved, window);
  ssg_listen (controller, "autosave-failed", autosave_failed, window);
  ssg_listen (ssg_window_get_document (window)->game, "notice", ssg_window_toast, window);
  ssg_listen (ssg_journal_get (ssg_window_get_document (window)->settings), "notice",
              tell_of_journal, window);
  follow_loading (window);
}
