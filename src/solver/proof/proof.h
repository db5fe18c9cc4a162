/* Two disjoint sets of free edges that win for their owner, moving second. */
#pragma once

#include "core/position.h"

typedef struct
{
  /* With Short's edges contracted: for Short, each set is a spanning tree of one vertex set that
   * holds the terminals. For Cut, the free edges in neither set are contracted too, and each set
   * together with e* is a spanning tree. */
  SsgSide owner;
  GArray *sets[2]; /* of SsgEdge, ascending */
} SsgProof;

/* A proof with empty sets. */
SsgProof *ssg_proof_new (SsgSide owner);
void ssg_proof_free (SsgProof *self);

/* Verifies @self with nothing but union-find, whoever made it. */
gboolean ssg_proof_check (const SsgProof *self, const SsgPosition *position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgProof, ssg_proof_free)
