/* All of a document that outlasts its window, and the text of that: an autosave, as
 * docs/file-format.md describes it. Its maker fills a snapshot in, and after that it never changes.
 */
#pragma once

#include "activity/exercise.h"
#include "base/counted.h"
#include "document/save-state.h"
#include "editor/revision.h"

/* The version that is written, and the newest that is read. */
#define SSG_SNAPSHOT_VERSION 1

typedef struct
{
  SsgRecord *record;
  SsgSaveState save;
  SsgExercise exercise;
  gboolean is_chosen;   /* a person set the game up, so New Game proposes the like of it */
  gboolean is_helped;   /* there was help, a wrong try at a puzzle, or moves from elsewhere */
  gboolean is_past;     /* it comes from the journal, to be reviewed */
  gboolean is_carried;  /* it is the open game, carried over to an edited board */
  gboolean is_guessed;  /* nobody has chosen the terminals of its imported board */
  SsgRevision *draft;   /* unsaved in the editor, or NULL */
  gboolean is_revising; /* the draft stands for the game's board, and is saved to its file */
} SsgSnapshot;

/* Takes ownership of @record. */
SsgSnapshot *ssg_snapshot_new (SsgRecord *record);
SSG_DECLARE_COUNTED (SsgSnapshot, ssg_snapshot)

GBytes *ssg_snapshot_write (const SsgSnapshot *self, GError **error);

/* Fails if the text is damaged in any way. */
SsgSnapshot *ssg_snapshot_read (GBytes *bytes, GError **error);

/* From the @start of the text alone: whether it may hold unsaved work, and its file or NULL. */
gboolean ssg_snapshot_peek (const char *start, GFile **file);
