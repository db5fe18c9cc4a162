/* The options that describe a generated board, for "new" and "match". */
#pragma once

#include "boards/recipe.h"

typedef struct
{
  char *size, *vertices, *edges, *shape, *class;
} SsgBoardOptions;

/* The entries that fill @self, ending in an empty one. Free them with g_free(). */
GOptionEntry *ssg_board_options_list (SsgBoardOptions *self);

/* Completes a @recipe that has its kind. @terminals is a count, "all" or NULL. A fault is bad
 * usage. */
gboolean ssg_board_options_fill (const SsgBoardOptions *self, const char *terminals,
                                 SsgRecipe *recipe, GError **error);

void ssg_board_options_clear (SsgBoardOptions *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SsgBoardOptions, ssg_board_options_clear)
