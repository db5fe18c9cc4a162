/* The boards of a match, one for each pair. Generated ones are made when they are first needed,
 * since a match may stop long before its end. */
#pragma once

#include "boards/recipe.h"

typedef struct SsgMatchBoards SsgMatchBoards;

/* Random boards on which a match can tell players apart. Under weighted rules Short can connect on
 * each, and under classic rules the first player wins. No edge joins the terminals. A size of 0 is
 * drawn for each board: 12 to 25 vertices, and by turns 1.5 to 2 and 2.5 to 3 edges a vertex.
 * Classic boards are all of the sparser kind. */
SsgMatchBoards *ssg_match_boards_new_random (guint32 n_vertices, guint32 n_edges, SsgRules rules,
                                             guint32 seed);

/* Boards by @recipe, whose seed gives each of them a seed of its own. */
SsgMatchBoards *ssg_match_boards_new_by_recipe (const SsgRecipe *recipe);

/* These @boards, again and again. */
SsgMatchBoards *ssg_match_boards_new_given (GPtrArray *boards);

void ssg_match_boards_free (SsgMatchBoards *self);

/* Any thread may call this. The board stays valid while @self is. */
SsgBoard *ssg_match_boards_get (SsgMatchBoards *self, guint index, GCancellable *cancellable,
                                GError **error);

/* Bounds on the board's cost under best play, or SSG_WEIGHT_INFINITE without one. Only the first
 * call searches, and always with the same result. */
gboolean ssg_match_boards_bound_cost (SsgMatchBoards *self, guint index, SsgWeight *lower,
                                      SsgWeight *upper, GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgMatchBoards, ssg_match_boards_free)
