/* The note below the board, while the side panel does not show it. The strip stays as high as the
 * study's longest note needs, so that the board holds still from one position to the next. */
#pragma once

#include "core/study.h"

#include <adwaita.h>

#define SSG_TYPE_NOTE_STRIP (ssg_note_strip_get_type ())
G_DECLARE_FINAL_TYPE (SsgNoteStrip, ssg_note_strip, SSG, NOTE_STRIP, AdwBin)

/* Shows @note, which is one of @study; either may be NULL. The strip is hidden unless it @is_wanted
 * and the study has notes. */
void ssg_note_strip_show (SsgNoteStrip *self, SsgStudy *study, const char *note,
                          gboolean is_wanted);
