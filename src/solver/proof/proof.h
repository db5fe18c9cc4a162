/* Two disjoint sets of free edges that win for their owner, moving second. */
#pragma once

#include "core/position.h"

typedef struct
{
  /* With Short's edges contracted: for Short, each set is a spanning tree of one vertex set that
   * holds the terminals. For Cut, the free edges in neither set are contracted too, and each set
   * together with an edge e* between the pair is a spanning tree. */
  SsgSide owner;
  GArray *sets[2]; /* of SsgEdge, ascending */
  guint32 pair[2]; /* the two that Cut parts, by their places in the board's list of terminals */
} SsgProof;

/* A proof with empty sets, whose pair is the first two terminals. */
SsgProof *ssg_proof_new (SsgSide owner);
void ssg_proof_free (SsgProof *self);

static inline SsgEnds
ssg_proof_get_pair (const SsgProof *self, const SsgBoard *board)
{
  return (SsgEnds){ board->terminals[self->pair[0]], board->terminals[self->pair[1]] };
}

/* Verifies @self with nothing but union-find, whoever made it. */
gboolean ssg_proof_check (const SsgProof *self, const SsgPosition *position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgProof, ssg_proof_free)
