/* Text files as people really save them: any line ends, and with or without a byte-order mark. */
#pragma once

#include "core/types.h"

#define SSG_MAX_FILE_BYTES ((gsize) 256 * 1024 * 1024)
#define SSG_MAX_LINE_BYTES ((gsize) 64 * 1024)

/* Where text came from, for messages of the form "FILE:LINE: cause". */
typedef struct
{
  const char *name;
  guint line;          /* from 1; 0 for what concerns the whole file */
  GPtrArray *warnings; /* of strings that it frees; NULL to drop them */
} SsgSource;

/* Puts the file and the line in front of @error. */
void ssg_source_prefix_error (const SsgSource *self, GError **error);

void ssg_source_warn (const SsgSource *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Turns text in @encoding, or in UTF-8 if that is NULL, into UTF-8 whose lines end in "\n". On
 * failure, @source has the line. */
char *ssg_text_decode (GBytes *bytes, const char *encoding, SsgSource *source, GError **error);

gboolean ssg_text_check_encoding (const char *encoding, GError **error);

/* Adds that choice to @error, and returns FALSE. */
gboolean ssg_text_offer_encoding (GError **error);

/* Skips a byte-order mark. */
const char *ssg_text_skip_mark (const char *text);

/* Skips blanks: spaces, tabs, and the no-break spaces of text copied from a web page. */
const char *ssg_text_skip_blanks (const char *text);

/* Takes the next line off @rest, which becomes NULL after the last, and counts it in @source. */
char *ssg_text_take_line (char **rest, SsgSource *source);

/* Whether @line starts with #, % or //. */
gboolean ssg_text_is_comment (const char *line);

/* Removes blanks at both ends, in place, and returns the new start. */
char *ssg_text_trim (char *text);

/* Text in double quotes, where a backslash escapes the next character. The first returns what
 * follows the closing quote, or NULL. The second writes a line end as \n. */
const char *ssg_text_skip_quoted (const char *text);
void ssg_text_append_quoted (GString *out, const char *text);
