/* Two disjoint forests, grown by Kishi and Kajitani's exchanges. Once no further edge can be
 * placed, completing each to a spanning tree gives two maximally distant trees. */
#pragma once

#include "base/union-find.h"
#include "solver/classic/graph.h"

typedef struct
{
  const SsgGraph *graph;
  guint8 *forest_of;    /* 0, 1 or SSG_NO_FOREST for each edge and both copies of e* */
  SsgUnionFind *blocks; /* vertex sets that both forests span, and that count as one vertex */
  SsgUnionFind *trees[2];

  /* NULL, or the caller's marks on edges that no longer count. The first that a search labels
   * leaves the forests, and so makes room. */
  const guint8 *stale;

  /* The last search: the edges that it labelled, from the one to be placed on, and for each the
   * edge on whose fundamental circuit it was found. After a success, the last one fitted. */
  SsgEdge *labelled;
  guint32 n_labelled;
  SsgEdge *label;

  /* Private to the searches. */
  SsgArc *up[2];
  guint32 *reached[2]; /* the last search whose subtree held the vertex */
  SsgVertex top[2];    /* the highest vertex of that subtree */
  guint64 *climbed;
  guint32 n_searches;
  guint64 n_climbs;
} SsgForests;

/* Starts from two disjoint forests among @graph's edges, given as in forest_of, or from nothing if
 * @start is NULL. @graph must outlive the result. */
SsgForests *ssg_forests_new (const SsgGraph *graph, const guint8 *start);
void ssg_forests_free (SsgForests *self);

/* Adds @edge if exchanges can make room for it. If not, nothing changes, and the labelled edges are
 * @edge's circuit in the union matroid: without it, two trees on the same vertices. */
gboolean ssg_forests_try (SsgForests *self, SsgEdge edge);

/* Two ways to go on from a failure: contract the labelled edges to a block, or add the edge after
 * all, in place of @old, another of the labelled edges. */
void ssg_forests_contract (SsgForests *self);
void ssg_forests_replace (SsgForests *self, SsgEdge old);

/* Tries @edge, and contracts if that fails. */
gboolean ssg_forests_place (SsgForests *self, SsgEdge edge);

/* For another search, which has set the labels: makes the exchanges that end with @last, which fits
 * into the other forest. */
void ssg_forests_exchange (SsgForests *self, SsgEdge last);

/* Whether @edge joins two trees of forest @f. */
static inline gboolean
ssg_forests_fits (SsgForests *self, guint f, SsgEdge edge)
{
  return !ssg_union_find_same (self->trees[f], self->graph->ends[edge].u,
                               self->graph->ends[edge].v);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgForests, ssg_forests_free)
