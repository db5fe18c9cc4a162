/* The folder of a contest's results. It remembers each file that was written to it, and so never
 * replaces or removes one that a person has put there or changed. Paths are relative to it. */
#pragma once

#include <glib.h>

#define SSG_NOTE_GROUP "Contest"

typedef struct SsgStore SsgStore;

/* Makes the folder if need be. Fails if another contest is using it. */
SsgStore *ssg_store_open (const char *folder, GError **error);
void ssg_store_free (SsgStore *self);

/* A person's file that is in the way gets another name, with a warning. */
gboolean ssg_store_write (SsgStore *self, const char *path, GBytes *bytes, GError **error);

/* Removes the file at @path, or the files in the folder there, as far as they are as we wrote them.
 */
void ssg_store_remove (SsgStore *self, const char *path);

/* Notes are for the next run, and are kept out of sight. A NULL @name is that of the contest, and
 * any other that of a team's folder. Reading gives NULL for a note that is missing or damaged. */
GKeyFile *ssg_store_read_note (const char *folder, const char *name);
gboolean ssg_store_write_note (SsgStore *self, const char *name, GKeyFile *note, GError **error);
void ssg_store_remove_note (SsgStore *self, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgStore, ssg_store_free)
