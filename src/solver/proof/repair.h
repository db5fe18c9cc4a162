/* Lehman's strategy: a proof's two trees, repaired after each move rather than found again.
 *
 * Both sides keep the same thing: two spanning trees that share the edges that count as contracted.
 * A claimed edge joins the tree that lacked it, and pushes out an edge of its fundamental circuit.
 * A cut edge leaves its tree, and an edge across its fundamental cut fills the gap. When the
 * opponent moved, that second edge is the reply. */
#pragma once

#include "solver/proof/proof.h"

typedef struct SsgRepair SsgRepair;

/* @proof must be valid in @position. */
SsgRepair *ssg_repair_new (const SsgProof *proof, const SsgPosition *position);
void ssg_repair_free (SsgRepair *self);

/* Brings the trees to @position, however it was reached: by moves, undo or redo. Returns FALSE if
 * they do not win there. They may still win in a position that is given later. */
gboolean ssg_repair_follow (SsgRepair *self, const SsgPosition *position);

/* A winning move for the proof's owner, who is to move in the position last followed. It is the
 * reply that is owed, or if none is, a step toward the end. SSG_NONE if the trees are used up. */
SsgEdge ssg_repair_reply (SsgRepair *self);

/* The trees as they stand, or NULL while a reply is owed. Where the owner took edges outside them
 * they still win, but may no longer pass ssg_proof_check(). */
SsgProof *ssg_repair_get_proof (const SsgRepair *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgRepair, ssg_repair_free)
