/* Decides whether a document's game or drawing may be replaced or closed, and loads and saves in
 * the background. It needs no display: a window shows its questions, and passes the answers back.
 *
 * A request such as "close" is kept as a wish. Whenever the controller is ready, it takes the next
 * step toward its wishes, in this order: save the game, save the drawing, leave the editor or play
 * its board, and close or else replace the game. A step that would lose work asks first, and the
 * answer Save adds a wish to save. Cancel, or a save that fails, drops all wishes. Loading goes on
 * beside all of this, and ends in a wish to replace the game.
 *
 * A game that has neither a file nor a study makes room without a question: it is set aside in the
 * journal, and replaced once that is written.
 *
 * Signals:
 *   changed          the state, or whether a game is loading
 *   entered          (SsgControllerState state)
 *   replaced         (const SsgLoadedGame *game)
 *   saved            (gboolean is_all): FALSE if that was a step toward another wish
 *   refused          (const GError *error): a game could not be loaded
 *   save-failed      (const GError *error)
 *   autosave-failed  (const char *cause) */
#pragma once

#include "document/document.h"

#define SSG_TYPE_CONTROLLER (ssg_controller_get_type ())
G_DECLARE_FINAL_TYPE (SsgController, ssg_controller, SSG, CONTROLLER, GObject)

typedef enum
{
  SSG_STATE_READY,
  SSG_STATE_ASKING_TO_SAVE_GAME, /* these two: accept saves, and discard goes on without */
  SSG_STATE_ASKING_TO_SAVE_DRAWING,
  SSG_STATE_ASKING_TO_LEAVE_OUT,  /* what an edited board has no place for: discard goes on */
  SSG_STATE_ASKING_TO_DROP_MOVES, /* these two: accept saves elsewhere, and discard overwrites */
  SSG_STATE_ASKING_TO_OVERWRITE,
  SSG_STATE_ASKING_TO_DROP_RESULTS, /* that the journal lacks: accept tries to write them again */
  SSG_STATE_CHOOSING_FILE,
  SSG_STATE_SAVING, /* to a file, or in the journal */
  SSG_STATE_CLOSED  /* for good */
} SsgControllerState;

typedef enum
{
  SSG_ANSWER_CANCEL,
  SSG_ANSWER_DISCARD,
  SSG_ANSWER_ACCEPT
} SsgAnswer;

/* Starts with the default game @first. Takes ownership of @wanted, which may be NULL, and is
 * *starting* until that is loaded or has failed. */
SsgController *ssg_controller_new (GSettings *settings, const SsgLoadedGame *first,
                                   SsgGameSource *wanted);

SsgDocument *ssg_controller_get_document (SsgController *self);
SsgControllerState ssg_controller_get_state (SsgController *self);
gboolean ssg_controller_is_starting (SsgController *self);
gboolean ssg_controller_is_loading (SsgController *self);

/* Takes ownership of @source, and drops the one before if that is still loading. */
void ssg_controller_open (SsgController *self, SsgGameSource *source);
void ssg_controller_cancel_loading (SsgController *self);

/* After a refusal: the file or text, if another way of reading it might help; or NULL. */
const SsgGameSource *ssg_controller_get_refused (SsgController *self);

/* The game that was last set aside can be brought back. */
gboolean ssg_controller_can_bring_back (SsgController *self);
void ssg_controller_bring_back (SsgController *self);

/* Whether that game is new in the journal, which had no result of it. */
gboolean ssg_controller_has_set_aside (SsgController *self);

/* Opens the editor on the game's board, or on a blank one. Fails if the board is too large. */
gboolean ssg_controller_edit (SsgController *self, gboolean revises, GError **error);
void ssg_controller_stop_editing (SsgController *self);

/* Fails if the editor's board has no game in it. */
gboolean ssg_controller_play_drawing (SsgController *self, GError **error);

/* Saves the game, or in the editor the drawing. */
void ssg_controller_save (SsgController *self, gboolean to_new_file);

/* If it @is_restored at the next start, a game without a file is safe in its autosave. */
void ssg_controller_close (SsgController *self, gboolean is_restored);

/* Writes the autosave and the journal now, for when the program must end at once. */
void ssg_controller_flush (SsgController *self);

/* While asking: why the autosave or the journal will not do, what an edit would lose, or what has
 * changed the file; or NULL. */
const char *ssg_controller_get_cause (SsgController *self);
void ssg_controller_answer (SsgController *self, SsgAnswer answer);

/* While choosing a file: the name to propose, and a file to start near or NULL. The answer is a
 * @file, or NULL to cancel. */
char *ssg_controller_propose_name (SsgController *self, GFile **near);
void ssg_controller_choose_file (SsgController *self, GFile *file);
