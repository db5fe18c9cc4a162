/* The one interface behind which every computer player stands. */
#pragma once

#include "core/record.h"
#include "solver/budget.h"

typedef struct SsgPlayer SsgPlayer;

typedef SsgEdge (*SsgChoose) (SsgPlayer *self, const SsgPosition *position,
                              GCancellable *cancellable, GError **error);

/* An implementation starts its own struct with this one. */
struct SsgPlayer
{
  SsgChoose choose;
  void (*clear) (SsgPlayer *self); /* may be NULL */
  GRand *random;
  SsgLimits limits;        /* for each move, where the player searches; its owner may set them */
  const SsgRecord *record; /* its owner may lend the game so far, to tell the order of the moves */
  double seconds_taken;    /* by the last move. A player with a clock of its own sets it itself */
};

/* For implementations: a zeroed struct of @size bytes, with its generator seeded. */
gpointer ssg_player_alloc (gsize size, guint32 seed);

/* A legal move in an unfinished @position, or SSG_NONE with an error. A player may keep its work
 * from one call to the next, but takes any position at any time. One thread uses it at a time. */
SsgEdge ssg_player_choose (SsgPlayer *self, const SsgPosition *position, GCancellable *cancellable,
                           GError **error);

void ssg_player_free (SsgPlayer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgPlayer, ssg_player_free)
