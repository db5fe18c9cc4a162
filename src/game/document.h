/* The open game and its file. Reading and writing happen in the background.
 *
 * Signals:
 *   changed   anything may have changed: the file, the game, or what its helpers say
 *   prepared  (SsgCandidate *candidate): ready for ssg_document_replace()
 *   refused   (const char *message): a candidate could not be prepared
 *   saved     (const GError *error): NULL on success. G_IO_ERROR_WRONG_ETAG says that another
 *             program has changed the file */
#pragma once

#include "game/analyst.h"
#include "game/candidate.h"
#include "game/coach.h"
#include "game/editor.h"
#include "game/game.h"
#include "game/reviewer.h"

#define SSG_TYPE_DOCUMENT (ssg_document_get_type ())
G_DECLARE_FINAL_TYPE (SsgDocument, ssg_document, SSG, DOCUMENT, GObject)

/* Starts with the default game. */
SsgDocument *ssg_document_new (GSettings *settings);

SsgGame *ssg_document_get_game (SsgDocument *self);
SsgAnalyst *ssg_document_get_analyst (SsgDocument *self);
SsgReviewer *ssg_document_get_reviewer (SsgDocument *self);
SsgCoach *ssg_document_get_coach (SsgDocument *self);
GSettings *ssg_document_get_settings (SsgDocument *self);
GFile *ssg_document_get_file (SsgDocument *self);

/* What the open game was made from, if that was another program's graph; else NULL. */
const SsgCandidate *ssg_document_get_import (SsgDocument *self);

/* The file that the board was imported from, or NULL. */
GFile *ssg_document_get_origin (SsgDocument *self);

/* Whether the open game came from an autosave. */
gboolean ssg_document_is_restored (SsgDocument *self);

/* Goes back to what the file holds. Returns FALSE if that is not known. */
gboolean ssg_document_revert (SsgDocument *self);

/* Whether replacing the game would lose something: a change to a file's game, or a person's move.
 */
gboolean ssg_document_has_unsaved_work (SsgDocument *self);

gboolean ssg_document_is_preparing (SsgDocument *self);
gboolean ssg_document_is_saving (SsgDocument *self);

/* Takes ownership of @candidate, and drops the one before if that is not ready yet. */
void ssg_document_prepare (SsgDocument *self, SsgCandidate *candidate);

/* Gives that up, as a refusal without a message. */
void ssg_document_cancel (SsgDocument *self);

/* Neither may be called while a save is running. */
void ssg_document_replace (SsgDocument *self, SsgCandidate *candidate);
void ssg_document_save (SsgDocument *self, GFile *file, gboolean overwrites_changes);

/* The editor that hides the game for now, or NULL. The computer waits meanwhile. */
SsgEditor *ssg_document_get_editor (SsgDocument *self);
void ssg_document_set_editor (SsgDocument *self, SsgEditor *editor);

/* Whether the board itself is unsaved work. */
gboolean ssg_document_has_unsaved_board (SsgDocument *self);

/* For a @candidate on the open board: it is as unsaved as that is, and has the same origin. */
void ssg_document_bequeath (SsgDocument *self, SsgCandidate *candidate);

/* The open game as a candidate, to bring it back later. */
SsgCandidate *ssg_document_keep (SsgDocument *self);
