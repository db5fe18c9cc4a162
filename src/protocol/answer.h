/* Reads an engine's answer. */
#pragma once

#include <glib.h>

/* Takes one whole answer off the start of @input, and returns its text. Returns NULL without an
 * error while more is needed, and with one as soon as @input cannot be an answer. */
char *ssg_answer_take (GString *input, gboolean *is_success, GError **error);
