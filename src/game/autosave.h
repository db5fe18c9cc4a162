/* Keeps a document in a slot, in the background, soon after each change.
 *
 * Signal: failed (const char *message): once, until a write succeeds again. */
#pragma once

#include "game/document.h"

#define SSG_TYPE_AUTOSAVE (ssg_autosave_get_type ())
G_DECLARE_FINAL_TYPE (SsgAutosave, ssg_autosave, SSG, AUTOSAVE, GObject)

/* Starts with a slot of its own. */
SsgAutosave *ssg_autosave_new (SsgDocument *document);

/* Has the document take up what is in @slot, and uses that slot from then on. */
void ssg_autosave_restore (SsgAutosave *self, SsgSlot *slot);

/* Writes now, and waits for it. */
gboolean ssg_autosave_flush (SsgAutosave *self, GError **error);

/* Writes no more. Unless it @keeps the slot's file, that is removed. */
void ssg_autosave_stop (SsgAutosave *self, gboolean keeps);
