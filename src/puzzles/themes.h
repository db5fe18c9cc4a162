/* What a classic puzzle is about. It has the first of these themes that is true of it, or none. */
#pragma once

#include "core/position.h"

typedef enum
{
  SSG_THEME_NONE,
  SSG_THEME_DOUBLE_THREAT, /* the answer threatens to win in two ways */
  SSG_THEME_FORCED_LINE,   /* it is a threat, and more threats lead to a double one */
  SSG_THEME_SAFE_GROUP,    /* Short's two most tempting other moves lie inside a safe group */
  SSG_THEME_PAIRS,         /* the answer threatens nothing, and a few pairs then win */
  SSG_N_THEMES
} SsgTheme;

/* By theme, and ending in NULL. */
extern const char *const ssg_theme_keywords[];

/* For the winning move @answer in @position. A large board has no theme, so this is quick. */
SsgTheme ssg_theme_find (const SsgPosition *position, SsgEdge answer);

/* The same for the start of @puzzle. Without exactly one winning move it has none. */
SsgTheme ssg_puzzle_find_theme (SsgBoard *puzzle);

/* For each vertex of the board, 0 if it is in the group of SSG_THEME_SAFE_GROUP, and else SSG_NONE.
 * NULL if there is no such group. */
guint32 *ssg_theme_find_group (const SsgPosition *position, SsgEdge answer);

/* Pairs with which @side wins as the second player, if they are few enough to see; or NULL. */
GArray *ssg_theme_find_pairs (const SsgPosition *position, SsgSide side);
