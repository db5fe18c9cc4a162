/* Judges two colours of marked edges as a proof, and finds what keeps them from being one. */
#pragma once

#include "drawing/sketch.h"

/* Short's edges count as part of both sets. For Cut, so do the free edges without a mark. */
typedef enum
{
  SSG_TREES_PROOF,
  SSG_TREES_TOO_FEW, /* colours on edges */
  SSG_TREES_TOO_MANY,
  SSG_TREES_TAKEN,    /* the edge is not free */
  SSG_TREES_SHARED,   /* the edge has both colours */
  SSG_TREES_CYCLE,    /* the edges are a cycle of the set */
  SSG_TREES_TERMINAL, /* for Short: the set does not join the pair, of which this vertex is one */
  SSG_TREES_ROUTE,    /* for Cut: the edges are a route of the set between the pair */
  SSG_TREES_MISSED, /* a marked edge ends at the vertex, but the set joins it to neither of the pair
                     */

  /* For a painting on the dual. */
  SSG_TREES_DUAL_CYCLE, /* the lines of the edges are on cycles */
  SSG_TREES_DUAL_PIECES
} SsgTreeFinding;

typedef struct
{
  SsgTreeFinding finding;
  SsgSide owner;               /* whose proof it is, or was taken to be */
  SsgMarkColour colour, other; /* of the set at fault, and of the other one */
  GArray *edges;               /* of SsgEdge; those of a cycle or a route are in order */
  SsgVertex vertex;            /* or SSG_NONE */
  SsgEnds pair;                /* the terminals that the finding is about */
} SsgTreeCheck;

/* @marks may be NULL. A failed proof is taken to be Cut's if that is the @student's side, or if
 * neither set could grow into a route. */
SsgTreeCheck *ssg_tree_check_new (const SsgPosition *position, const GArray *marks,
                                  SsgSide student);

/* The same for a painting, whose taken edges have lost their colour. */
SsgTreeCheck *ssg_tree_check_new_for_sketch (const SsgSketch *sketch, SsgSide student);
void ssg_tree_check_free (SsgTreeCheck *self);

char *ssg_tree_check_describe (const SsgTreeCheck *self, const SsgBoard *board);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgTreeCheck, ssg_tree_check_free)
