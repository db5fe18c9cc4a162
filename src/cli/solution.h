/* All that "solve" finds out about a position. The protocol's "analyze" answers the same. */
#pragma once

#include "cli/json.h"
#include "solver/move-costs.h"
#include "solver/proof/proof.h"

typedef struct
{
  gboolean wants_moves, wants_line; /* the caller sets these */

  const SsgPosition *position;
  SsgVerdict *verdict;
  SsgHint hint;
  SsgEdge after;   /* the move that the proof assumes, or SSG_NONE */
  SsgProof *proof; /* NULL once the game has ended */
  GArray *moves;   /* of SsgMoveCost. This and the line are NULL unless they are wanted */
  GArray *line;
} SsgSolution;

/* Borrows @position. The @limits are for all of it together. */
void ssg_solution_find (SsgSolution *self, const SsgPosition *position, SsgSearch *search,
                        const SsgLimits *limits);
void ssg_solution_clear (SsgSolution *self);

/* The object is left open. */
SsgJson *ssg_solution_to_json (const SsgSolution *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SsgSolution, ssg_solution_clear)
