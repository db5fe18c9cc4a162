/* What to run for an outside player. */
#pragma once

#include <gio/gio.h>

/* Whether @name, where a level could stand, is "cmd:COMMAND" or a .py or .jl file. */
gboolean ssg_command_is_meant (const char *name);

/* The words of @text: one of those, or a bare command. Quotes work as in a shell, and nothing else
 * does. Fails if the program or the file is missing. */
GStrv ssg_command_parse (const char *text, GError **error);

/* The folder that holds the Python module "shannon" and nothing of anyone else's, or NULL if it is
 * not installed. A sandbox shows it read-only and puts it on PYTHONPATH. It also sets
 * SHANNON_CONFINED=1, by which the module knows to say why there is no solver. */
char *ssg_command_find_python_folder (void);

/* Lets any Python that @launcher starts import the module, and keeps the user's PYTHONPATH. */
void ssg_command_offer_python_module (GSubprocessLauncher *launcher);
