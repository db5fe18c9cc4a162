/* Planar boards and grids of a given class. */
#pragma once

#include "boards/recipe.h"

/* The planar board or grid of @recipe. From the usual size on, neither side can win it in fewer
 * than four moves. NULL if cancelled. */
SsgBoard *ssg_thin_to_class (const SsgRecipe *recipe, SsgClass class, GRand *random,
                             GCancellable *cancellable, GError **error);

SsgClass ssg_board_find_class (const SsgBoard *board);
