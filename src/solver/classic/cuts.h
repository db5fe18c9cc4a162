/* The exchange search run backwards, over fundamental cuts: the dual matroid's view of two forests.
 *
 * An edge points to the edges on its fundamental circuit in the other forest. So the edges that
 * point to it are those of the other forest that cross its fundamental cut. */
#pragma once

#include "solver/classic/graph.h"

typedef struct SsgCuts SsgCuts;

/* @ends and @forest_of describe two disjoint forests, and must outlive the result. */
SsgCuts *ssg_cuts_new (guint32 n_vertices, guint32 n_edges, const SsgEnds *ends,
                       const guint8 *forest_of);
void ssg_cuts_free (SsgCuts *self);

/* Writes @mark into @marks for @edge and every edge that reaches it, stopping at those that are not
 * 0 there. All calls share one array of marks, and take O(n log n) time together. */
void ssg_cuts_spread (SsgCuts *self, SsgEdge edge, guint8 *marks, guint8 mark);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgCuts, ssg_cuts_free)
