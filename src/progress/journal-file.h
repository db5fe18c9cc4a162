/* The journal on disk, with the games and puzzles that it names. Every change reads the file and
 * replaces it in one step, under a lock. So a kill leaves it whole, and two copies of the program
 * keep each other's entries. All of this blocks. */
#pragma once

#include "core/record.h"
#include "progress/standing.h"

/* The version that is written, and the newest that is read. */
#define SSG_JOURNAL_VERSION 2

/* What is to be done to the journal. */
typedef struct
{
  gboolean erases; /* if so, the rest is unused */
  SsgEntry entry;
  SsgRecord *record; /* that its id stands for; NULL if there is none */
} SsgChange;

void ssg_change_free (SsgChange *self);

/* Makes the @changes that are queued when it has the lock, and returns the standing after them. A
 * puzzle gets its rating, theme and fingerprint here, and a game in which the person gave away a
 * win adds a puzzle.
 *
 * Changes that cannot be written stay in the queue, and the standing has them even so. A damaged
 * file is set aside, and its whole entries are kept. Both add a sentence to @notices. */
SsgStanding *ssg_journal_file_update (GAsyncQueue *changes, GPtrArray *notices);

/* The game or the open puzzle of this @id. */
SsgRecord *ssg_journal_file_load (guint64 id, GError **error);

/* The standing by what can be read of the file, which is left as it is. */
SsgStanding *ssg_journal_file_peek (void);

/* The entry that lists the game of this @id. FALSE if there is none. */
gboolean ssg_journal_file_find (guint64 id, SsgEntry *entry);

/* The id of @record, or 0 if it cannot be written. */
guint64 ssg_journal_file_identify (const SsgRecord *record);

/* Adds the entries of the journal's @text to @standing, and to @kept as they are written. Returns
 * the number of the first line that is no entry, or 0. */
guint ssg_journal_parse (char *text, SsgStanding *standing, GString *kept);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgChange, ssg_change_free)
