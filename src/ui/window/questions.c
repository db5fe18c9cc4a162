#include "ui/window/questions.h"

#include "activity/commentary.h"
#include "base/signals.h"
#include "formats/files.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/import-dialog.h"

#include <glib/gi18n.h>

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

void
ssg_questions_add (SsgWindow *window)
{
  SsgController *controller = ssg_window_get_controller (window);

  ssg_listen (controller, "entered", entered, window);
  ssg_listen (controller, "refused", refused, window);
  ssg_listen (controller, "save-failed", save_failed, window);
  ssg_listen (ssg_window_get_document (window)->game, "failed", engine_failed, window);
}
