/* All of a document that outlasts its window, and the text of that: an autosave, as
 * docs/file-format.md describes it. Its maker fills a snapshot in, and after that it never changes.
 */
#pragma once

#include "activity/exercise.h"
#include "activity/score.h"
#include "base/counted.h"
#include "editor/revision.h"

#include <gio/gio.h>

/* What a person has put into a game that has no file. */
typedef enum
{
  SSG_WORK_NONE,
  SSG_WORK_MOVES,
  SSG_WORK_BOARD /* drawn or edited, with or without moves */
} SsgWork;

/* Where a game is saved, and whether any of it is not. The document owns one, and a snapshot holds
 * a copy. All zero is a game that has no file and that nobody would miss. */
typedef struct
{
  GFile *file;      /* or NULL */
  char *checksum;   /* of what the file held when it was last read or written */
  SsgRecord *saved; /* the game in it; NULL if that is not known */
  SsgWork work;     /* SSG_WORK_NONE with a file */
  GFile *origin;    /* that the board was imported from, and that is never written; or NULL */
  guint64 past_id;  /* under which the journal has an unfinished stage of the game, or 0 */
} SsgSaveState;

/* Makes @self a copy of @other. */
void ssg_save_state_set (SsgSaveState *self, const SsgSaveState *other);
void ssg_save_state_clear (SsgSaveState *self);

/* Notes that @file holds @record, as these @bytes. */
void ssg_save_state_set_file (SsgSaveState *self, GFile *file, const SsgRecord *record,
                              GBytes *bytes);

/* Whether something would be lost with @record, the game as it is now. */
gboolean ssg_save_state_is_unsaved (const SsgSaveState *self, const SsgRecord *record);

/* Fails with G_IO_ERROR_EXISTS if @file is the @origin, which may be NULL. Blocks. */
gboolean ssg_check_not_origin (GFile *origin, GFile *file, GError **error);

/* Saves @record to a file that the person has @chosen, or else to the state's own. That fails with
 * G_IO_ERROR_WRONG_ETAG if another program has changed it. Blocks. */
gboolean ssg_save_state_write (SsgSaveState *self, const SsgRecord *record, GFile *chosen,
                               GError **error);

/* The version that is written, and the newest that is read. */
#define SSG_SNAPSHOT_VERSION 1

typedef struct
{
  SsgRecord *record;
  SsgSaveState save;
  SsgExercise exercise;
  SsgScore score;
  gboolean is_chosen;  /* a person set the game up, so New Game proposes the like of it */
  gboolean is_helped;  /* there was help, a wrong try at a puzzle, or moves from elsewhere */
  gboolean is_past;    /* it comes from the journal, to be reviewed */
  gboolean is_carried; /* it is the open game, carried over to an edited board */
  gboolean is_guessed; /* nobody has chosen the terminals of its imported board */
  SsgRevision *draft;  /* unsaved in the editor, or NULL */
} SsgSnapshot;

/* Takes ownership of @record. */
SsgSnapshot *ssg_snapshot_new (SsgRecord *record);
SSG_DECLARE_COUNTED (SsgSnapshot, ssg_snapshot)

GBytes *ssg_snapshot_write (const SsgSnapshot *self, GError **error);

/* Fails if the text is damaged in any way. */
SsgSnapshot *ssg_snapshot_read (GBytes *bytes, GError **error);

/* From the @start of the text alone: whether it may hold unsaved work, and its file or NULL. */
gboolean ssg_snapshot_peek (const char *start, GFile **file);
