/* Comma-separated values. */
#pragma once

#include <glib.h>

/* Appends a user's @text as one field. If a spreadsheet would take it for a formula, an apostrophe
 * goes before it. */
void ssg_csv_append_text (GString *out, const char *text);

/* Whether @text gets that apostrophe. */
gboolean ssg_csv_needs_guard (const char *text);
