/* Keeps a snapshot of a document in an autosave file, in the background, soon after each change. */
#pragma once

#include "document/snapshot.h"

/* The file in which one window keeps its autosave. A lock makes it that window's alone, also
 * between two running copies of the program. Any thread may use it. */
typedef struct SsgAutosaveFile SsgAutosaveFile;
SSG_DECLARE_COUNTED (SsgAutosaveFile, ssg_autosave_file)

/* Takes the autosaves that no window has, newest first. With a @game_file, takes only one that
 * holds unsaved work on it. Without, takes the newest and all that hold unsaved work, and removes
 * the others. */
GPtrArray *ssg_autosave_file_claim_left (GFile *game_file);

/* A file that cannot be read gets a name that is never restored or replaced. */
SsgSnapshot *ssg_autosave_file_read (SsgAutosaveFile *self, GError **error);

typedef struct SsgAutosave SsgAutosave;

typedef SsgSnapshot *(*SsgSnapshotFunc) (gpointer owner);

/* Called once, until a write succeeds again. */
typedef void (*SsgAutosaveFailedFunc) (gpointer owner, const char *cause);

/* Starts with a file of its own. */
SsgAutosave *ssg_autosave_new (SsgSnapshotFunc take, SsgAutosaveFailedFunc failed, gpointer owner);

/* Call whenever the document may have changed. */
void ssg_autosave_schedule (SsgAutosave *self);

/* Unless it @keeps its file, that is removed. */
void ssg_autosave_free (SsgAutosave *self, gboolean keeps);

/* Gives up its own file for the @file that the document is restored from. */
void ssg_autosave_adopt (SsgAutosave *self, SsgAutosaveFile *file);

/* Writes now, and waits for it. */
gboolean ssg_autosave_flush (SsgAutosave *self, GError **error);
