/* The file in which one window keeps its autosave. A lock makes it that window's alone, also
 * between two running copies of the program. Any thread may use it. */
#pragma once

#include "base/counted.h"

#include <gio/gio.h>

typedef struct SsgAutosaveFile SsgAutosaveFile;

/* Touches no file until it is written. */
SsgAutosaveFile *ssg_autosave_file_new (void);

/* Takes the autosaves that no window has, newest first. With a @game_file, takes only one that
 * holds unsaved work on it. Without, takes the newest and all that hold unsaved work, and removes
 * the others. */
GPtrArray *ssg_autosave_file_claim_left (GFile *game_file);

SSG_DECLARE_COUNTED (SsgAutosaveFile, ssg_autosave_file)

GBytes *ssg_autosave_file_read (SsgAutosaveFile *self, GError **error);

/* A write that is overtaken by one with a higher @serial does nothing. NULL @bytes remove the file.
 */
gboolean ssg_autosave_file_write (SsgAutosaveFile *self, GBytes *bytes, guint serial,
                                  GError **error);

/* Gives the file a name that is never restored or replaced, and returns that. */
char *ssg_autosave_file_set_aside (SsgAutosaveFile *self);
