/* The words of one line of an .ssg file: blanks, quotes, escapes and comments. */
#pragma once

#include "core/types.h"

/* Fills @words with the words of @line, which is overwritten to hold them. A title is one word.
 * Returns the comment, which may be empty, or NULL on failure. */
const char *ssg_words_split_statement (char *line, GPtrArray *words, GError **error);

/* Whether the first @line of a text is past the limit. The list of terminals has none. */
gboolean ssg_words_is_too_long (const char *line);

/* Each appends a blank and then the text, in quotes only where it needs them. */
void ssg_words_append_name (GString *line, const char *name);
void ssg_words_append_title (GString *line, const char *title);
