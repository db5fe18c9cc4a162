/* What to run for an outside player. */
#pragma once

#include <glib.h>

/* Whether @name, where a level could stand, is "cmd:COMMAND" or a .py or .jl file. */
gboolean ssg_command_is_meant (const char *name);

/* The words of @text: one of those, or a bare command. Quotes work as in a shell, and nothing else
 * does. Fails if the program or the file is missing. */
GStrv ssg_command_parse (const char *text, GError **error);
