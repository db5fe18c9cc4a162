/* The words of one line of an .ssg file: blanks, quotes, escapes and comments. */
#pragma once

#include "core/types.h"

/* Fills @words with the words of @line, which is overwritten to hold them. A title is one word.
 * Returns the comment, which may be empty, or NULL on failure. */
const char *ssg_words_split_statement (char *line, GPtrArray *words, GError **error);

/* Each appends a blank and then the text, in quotes only where it needs them. */
void ssg_words_append_name (GString *line, const char *name);
void ssg_words_append_title (GString *line, const char *title);
