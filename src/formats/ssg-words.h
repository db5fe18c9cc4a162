/* The words of one line of an .ssg file: blanks, quotes, escapes and comments. */
#pragma once

#include "core/types.h"

/* Fills @words with the words of @line, which is overwritten to hold them. */
gboolean ssg_words_split (char *line, GPtrArray *words, GError **error);

/* If @line is a title statement, the text after its keyword; else NULL. */
const char *ssg_words_find_title (const char *line);

/* The title that @text gives: quoted, or else all of it. */
char *ssg_words_parse_title (const char *text, GError **error);

/* Each appends a blank and then the text, in quotes only where it needs them. */
void ssg_words_append_name (GString *line, const char *name);
void ssg_words_append_title (GString *line, const char *title);
