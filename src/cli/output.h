/* What a command may replace. Pictures and plain boards are quickly made again; other work is not.
 */
#pragma once

#include <glib/gi18n.h>

/* The GOptionEntry with which a command skips ssg_output_check(). */
#define SSG_FORCE_OPTION(flag)                                                                     \
  {                                                                                                \
    "force", 0, 0, G_OPTION_ARG_NONE, (flag),                                                      \
        N_ ("Replace the output even if it is an input, a saved game or a match’s results"), NULL  \
  }

/* Fails if the file at @path is one of @inputs, holds a game's moves, notes or comments or a
 * match's results, or cannot be told from those. @inputs may be NULL, and "-" is standard input. */
gboolean ssg_output_check (const char *path, char *const *inputs, GError **error);

/* Fails at once if @bytes is NULL, for a maker of them that has set the error. */
gboolean ssg_output_save (GBytes *bytes, const char *path, GError **error);

/* Never that of a file that exists, such as a game of an earlier match. */
char *ssg_find_free_path (const char *folder, const char *stem, const char *extension);
