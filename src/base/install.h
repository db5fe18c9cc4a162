/* Finds the files that come with the programs, wherever those were installed or built. */
#pragma once

#include <glib.h>

/* The first of these that exists, or NULL: @built in the build folder that the program runs from;
 * @installed in the share folder beside the program's own; @installed in the data folder that the
 * build was configured with. */
char *ssg_install_find (const char *built, const char *installed);

/* Adopts the user's locale and finds the translations. Each program calls this first. */
void ssg_i18n_init (void);
