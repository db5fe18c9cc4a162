/* Puzzles: planar boards on which the first player, who may be either side, has exactly one right
 * move. That move neither ends the game nor merely stops a win in one. */
#pragma once

#include "boards/houses.h"
#include "boards/recipe.h"
#include "core/record.h"
#include "puzzles/difficulty.h"
#include "puzzles/themes.h"

typedef struct
{
  guint rating;
  SsgRules rules; /* under weighted ones, every other move is worse by at least 2 */
  guint32 seed;
  SsgTheme theme;      /* none for any, and under weighted rules */
  GHashTable *known;   /* a set of fingerprints to avoid, or NULL */
  guint32 n_terminals; /* 0 for two. More need classic rules */
} SsgPuzzleWish;

/* With more, positions that have only one right move are too rare. With all vertices there are
 * none: the right moves are then the 2k − 3 edges between k groups, and a lone one ends the game.
 */
#define SSG_MOST_PUZZLE_TERMINALS 5

/* A puzzle that is rated as near to the @wish as a fixed amount of work gets. NULL if cancelled,
 * or if no puzzle can have its terminals. */
SsgBoard *ssg_puzzle_new (const SsgPuzzleWish *wish, GCancellable *cancellable, GError **error);

/* The rating that a @grade from 1 stands for, and a puzzle of that. */
guint ssg_grade_get_rating (guint grade);
SsgBoard *ssg_puzzle_new_graded (guint grade, SsgRules rules, guint32 seed,
                                 GCancellable *cancellable, GError **error);

/* The classic puzzle of a valid @day, harder from Monday to Sunday. NULL if cancelled. */
SsgBoard *ssg_puzzle_new_daily (const GDate *day, GCancellable *cancellable, GError **error);

/* ssg_recipe_make() for every kind, puzzles included. */
SsgBoard *ssg_puzzle_or_board_make (const SsgRecipe *recipe, GCancellable *cancellable,
                                    GError **error);

/* The game in which a person tries @puzzle against the master. */
SsgRecord *ssg_puzzle_make_record (SsgBoard *puzzle);
