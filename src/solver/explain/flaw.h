/* What a mistake has wasted or left behind, as groups of vertices that a player can check by eye.
 * A place is a set of vertices that Short's edges join. Each search makes a solve for every edge,
 * so they are for boards that people can take in. They return NULL where there is no such flaw. */
#pragma once

#include "core/position.h"

typedef enum
{
  SSG_FLAW_JOINED,     /* the group is one place, and has both ends of the edge */
  SSG_FLAW_DEAD_END,   /* the edge leads into the group, which at most one place has edges to */
  SSG_FLAW_WASTED,     /* the group is safe, and has both ends of the edge */
  SSG_FLAW_SAFE,       /* the group is safe, and has all terminals */
  SSG_FLAW_BOTTLENECK, /* Short loses, even with the move and with every edge inside the groups */
} SsgFlawKind;

typedef struct
{
  SsgFlawKind kind;
  guint32 *groups; /* by vertex: one vertex of its group, or SSG_NONE */

  /* The places of a safe group, or the groups of a bottleneck; and the free edges between them. */
  guint n_places, n_links;
} SsgFlaw;

/* Why the free @edge is on no route. */
SsgFlaw *ssg_flaw_find_dead (const SsgPosition *position, SsgEdge edge);

/* A safe group around the free @edge, which has no smaller one around it inside. */
SsgFlaw *ssg_flaw_find_waste (const SsgPosition *position, SsgEdge edge);

/* Why @side wins the unfinished @position as the second player. */
SsgFlaw *ssg_flaw_find_win (const SsgPosition *position, SsgSide side);

void ssg_flaw_free (SsgFlaw *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgFlaw, ssg_flaw_free)
