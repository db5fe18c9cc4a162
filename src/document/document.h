/* What a window has open: an activity with its game, its save state, and the editor. It does
 * as it is told; whether the game or a drawing may go is for SsgController to decide.
 *
 * Signal: changed: anything may have changed, also in the game or in what is said about it. */
#pragma once

#include "activity/activity.h"
#include "document/source.h"
#include "editor/editor.h"

#define SSG_TYPE_DOCUMENT (ssg_document_get_type ())
G_DECLARE_FINAL_TYPE (SsgDocument, ssg_document, SSG, DOCUMENT, GObject)

/* The fields are for reading. */
struct _SsgDocument
{
  GObject parent_instance;

  GSettings *settings;
  SsgActivity *activity;
  SsgGame *game; /* the activity's */

  SsgSaveState save;
  SsgImport *import;  /* what the game was made from, if that was another program's graph */
  gboolean is_chosen; /* as in SsgSnapshot */
  SsgEditor *editor;  /* that hides the game for now, or NULL */
};

/* Starts with the default game, as @first. */
SsgDocument *ssg_document_new (GSettings *settings, const SsgLoadedGame *first);

/* The board's title, or else the file's name. */
char *ssg_document_get_name (SsgDocument *self);

gboolean ssg_document_has_unsaved_game (SsgDocument *self);
gboolean ssg_document_has_unsaved_drawing (SsgDocument *self);

SsgSnapshot *ssg_document_take_snapshot (SsgDocument *self);

/* A game on the open board or on one that comes from it, for the caller to finish. It takes
 * ownership of @record, and inherits where the board came from and whether that is unsaved. */
SsgSnapshot *ssg_document_derive (SsgDocument *self, SsgRecord *record);

/* The rematch that @command asks for, on the open board. Of two people, the other one starts: they
 * keep their sides, unless the game is weighted and so needs Short to start. */
SsgSnapshot *ssg_document_make_rematch (SsgDocument *self, SsgCommand command);

/* The rest is for the controller. */

void ssg_document_load (SsgDocument *self, const SsgLoadedGame *loaded);

typedef enum
{
  SSG_ASIDE_NOT_TRIED,
  SSG_ASIDE_ENTERED,  /* the journal is writing it, or has done so */
  SSG_ASIDE_NEEDLESS, /* it has the game as a result */
  SSG_ASIDE_FAILED
} SsgAside;

/* Enters the game into the journal as it is now, in place of its earlier stage there. */
SsgAside ssg_document_set_aside (SsgDocument *self);

/* Goes back to what the file holds. Returns FALSE if that is not known. */
gboolean ssg_document_revert (SsgDocument *self);

void ssg_document_open_editor (SsgDocument *self, gboolean is_revising);
void ssg_document_close_editor (SsgDocument *self);

/* After @saved was written. With a @revision and its @drawing, it is a game on that board, and
 * takes the place of the one behind the editor. */
void ssg_document_mark_saved (SsgDocument *self, const SsgSnapshot *saved,
                              const SsgRevision *revision, SsgDrawing *drawing);
