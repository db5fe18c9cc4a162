/* Finds proofs, and keeps them small enough to look at. */
#pragma once

#include "solver/classic/graph.h"
#include "solver/proof/proof.h"

#include <gio/gio.h>

/* The proof of the side that wins @position even as the second player. Returns NULL without an
 * error if the mover wins: play a winning move first. */
SsgProof *ssg_prove (const SsgPosition *position, GCancellable *cancellable, GError **error);
SsgProof *ssg_prove_graph (const SsgGraph *graph, GCancellable *cancellable, GError **error);
