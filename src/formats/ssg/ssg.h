/* The .ssg file format. docs/file-format.md describes it. */
#pragma once

#include "core/record.h"
#include "formats/io/text.h"

#include <gio/gio.h>

/* The newest version that is read. A game is written in the oldest that can hold it. */
#define SSG_FORMAT_VERSION 3u

/* Whether a statement of version 1 starts with @word. The later ones are too common in tables to
 * tell the format by. */
gboolean ssg_format_is_keyword (const char *word);

/* Reads decoded @text, which is overwritten. Its weights must suit the @rules that will count: an
 * SsgRules, or -1 for its own. On failure, @source has the line at fault. */
SsgRecord *ssg_format_read (char *text, int rules, SsgSource *source, GCancellable *cancellable,
                            GError **error);

/* The canonical text of @record. Fails rather than write what is too long to be read again. */
GBytes *ssg_format_write (const SsgRecord *record, GError **error);
char *ssg_format_write_text (const SsgRecord *record, GError **error);
