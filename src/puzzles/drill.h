/* Boards to practise on. Each is planar, and the @side that practises wins it with best play. */
#pragma once

#include "boards/recipe.h"

typedef enum
{
  SSG_DRILL_BOARD_PAIRS, /* the opponent starts, and all free edges fall into pairs */
  SSG_DRILL_BOARD_GROUP, /* Short starts; pairs grow one safe group, and most edges lie inside it */
  SSG_DRILL_BOARD_TREES, /* the opponent starts, and the edges are two trees */
  SSG_DRILL_BOARD_PAINTING, /* the same, but the side starts, so that the board stays as it is */
  SSG_DRILL_BOARD_FAIR      /* the side starts, as in any new game */
} SsgDrillBoard;

/* With @size vertices, from 6, or from 7 for two trees. NULL if cancelled. */
SsgBoard *ssg_drill_board_new (SsgDrillBoard kind, SsgSide side, guint32 size, guint32 seed,
                               GCancellable *cancellable, GError **error);

/* The groups of vertices that a person can see to be safe: Short's edges join their ends, and so
 * do two free edges between the same two groups. Unless @pairs is NULL, those are added to it, two
 * by two. It is for small boards. */
SsgUnionFind *ssg_groups_grow (const SsgPosition *position, GArray *pairs);
