/* The field for the note of the present position. It shows while it has a note or the focus. */
#pragma once

#include "activity/activity.h"

#include <gtk/gtk.h>

#define SSG_TYPE_NOTE_FIELD (ssg_note_field_get_type ())
G_DECLARE_FINAL_TYPE (SsgNoteField, ssg_note_field, SSG, NOTE_FIELD, GtkBox)

/* Call once, when it is in a window. */
void ssg_note_field_set_activity (SsgNoteField *self, SsgActivity *activity);

void ssg_note_field_edit (SsgNoteField *self);
gboolean ssg_note_field_is_editing (SsgNoteField *self);
