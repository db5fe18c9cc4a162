/* Where a game comes from, and the game that is loaded from there. Loading is what takes time and
 * what can fail. It touches nothing else, so a bad file leaves the open game as it was. */
#pragma once

#include "base/job.h"
#include "document/autosave.h"
#include "document/import.h"
#include "document/setup.h"
#include "document/snapshot.h"

/* It never changes, and making one does not block. */
typedef struct SsgGameSource SsgGameSource;

SsgGameSource *ssg_game_source_new_file (GFile *file);
SsgGameSource *ssg_game_source_new_text (const char *text);
SsgGameSource *ssg_game_source_new_setup (const SsgSetup *setup);
SsgGameSource *ssg_game_source_new_exercise (SsgExercise exercise);
SsgGameSource *ssg_game_source_new_past_game (guint64 id);
SsgGameSource *ssg_game_source_new_autosave (SsgAutosaveFile *autosave);

/* Takes ownership of @snapshot. Without a @drawing, one is made. */
SsgGameSource *ssg_game_source_new_snapshot (SsgSnapshot *snapshot, SsgDrawing *drawing);

/* The text of @import once more, with other @options. It came from @origin, which may be NULL, and
 * is shown as @layout. */
SsgGameSource *ssg_game_source_new_import (const SsgImport *import, const SsgImportOptions *options,
                                           GFile *origin, SsgDrawing *layout);

/* The file or text of @self with other @options, or with the same if that is NULL. NULL if @self is
 * another kind of source. The next two are only for that kind, and the last blocks. */
SsgGameSource *ssg_game_source_new_again (const SsgGameSource *self,
                                          const SsgImportOptions *options);
const SsgImportOptions *ssg_game_source_get_options (const SsgGameSource *self);
char *ssg_game_source_read_text (const SsgGameSource *self, GCancellable *cancellable,
                                 GError **error);

void ssg_game_source_free (SsgGameSource *self);

/* A game that is ready to be shown. Its fields are for reading. */
typedef struct
{
  SsgSnapshot *snapshot;
  SsgDrawing *drawing;
  SsgDrawing *draft_drawing; /* this and the next two may be NULL */
  SsgImport *import;
  SsgAutosaveFile *autosave; /* that it is restored from */
  gboolean was_read;         /* from a file or a text */
  GPtrArray *warnings;       /* of strings */
} SsgLoadedGame;

/* Blocks. */
SsgLoadedGame *ssg_game_source_load (const SsgGameSource *self, GCancellable *cancellable,
                                     GError **error);
void ssg_loaded_game_free (SsgLoadedGame *self);

/* Takes ownership of @self, and loads it in the background. @loaded gets the game to keep, or else
 * the error. */
typedef void (*SsgLoadedFunc) (gpointer owner, SsgLoadedGame *game, const GError *error);
void ssg_game_source_start (SsgGameSource *self, SsgJob *job, SsgLoadedFunc loaded, gpointer owner);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgGameSource, ssg_game_source_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgLoadedGame, ssg_loaded_game_free)
