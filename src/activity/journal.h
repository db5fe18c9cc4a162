/* The player's record of games and puzzles, for all windows. It is read when it is first needed, so
 * a long one does not slow the start, and it is read and written in the background. What cannot
 * be written, as on a full disk, is tried again until it can.
 *
 * Signals:
 *   changed  the standing
 *   notice   (const char *message): it was damaged, or cannot be written */
#pragma once

#include "progress/journal-file.h"

#include <gio/gio.h>

#define SSG_TYPE_JOURNAL (ssg_journal_get_type ())
G_DECLARE_FINAL_TYPE (SsgJournal, ssg_journal, SSG, JOURNAL, GObject)

/* The one that goes with the application's @settings, which own it. */
SsgJournal *ssg_journal_get (GSettings *settings);

/* Reads it afresh. */
void ssg_journal_load (SsgJournal *self);

/* Valid until the main loop runs. It is empty until the journal was read. */
const SsgStanding *ssg_journal_get_standing (SsgJournal *self);

/* Whether the standing lags behind what was asked for. */
gboolean ssg_journal_is_working (SsgJournal *self);

/* Once it is not working: whether there are changes that it could not write. */
gboolean ssg_journal_is_behind (SsgJournal *self);

/* Copies @record, which is NULL for a par. */
void ssg_journal_add (SsgJournal *self, const SsgEntry *entry, const SsgRecord *record);
void ssg_journal_erase (SsgJournal *self);

/* Writes all now, for when the program may end. Returns FALSE if ending would still lose a result.
 */
gboolean ssg_journal_flush (SsgJournal *self);
