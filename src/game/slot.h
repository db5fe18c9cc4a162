/* The file in which one window keeps its autosave. A lock makes it that window's alone, also
 * between two running copies of the program. Any thread may use it. */
#pragma once

#include <gio/gio.h>

typedef struct SsgSlot SsgSlot;

/* Touches no file until it is written. */
SsgSlot *ssg_slot_new (void);

/* Takes the slots that no window has, newest first. With @file, takes only one that holds unsaved
 * work on it. Without, takes the newest and all that hold unsaved work, and removes the others. */
GPtrArray *ssg_slot_claim_left (GFile *file);

SsgSlot *ssg_slot_ref (SsgSlot *self);
void ssg_slot_unref (SsgSlot *self);

GBytes *ssg_slot_read (SsgSlot *self, GError **error);

/* A write that is overtaken by one with a higher @serial does nothing. NULL @bytes remove the file.
 */
gboolean ssg_slot_write (SsgSlot *self, GBytes *bytes, guint serial, GError **error);

/* Gives the file a name that is never restored or replaced, and returns that. */
char *ssg_slot_set_aside (SsgSlot *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgSlot, ssg_slot_unref)
