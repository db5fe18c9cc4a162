/* What is left to play for in a position: Short's edges are contracted, and Cut's edges, loops and
 * isolated vertices are dropped. Edges keep the board's order. */
#pragma once

#include "core/position.h"

typedef struct
{
  guint32 n_vertices, n_edges;
  SsgEnds *ends;   /* followed by two copies of the virtual edge e*, at first from 0 to 1 */
  SsgEdge *origin; /* each edge's index on the board */

  /* The first vertices are the terminals. Those that Short has joined count as one. */
  guint32 n_terminals;
  guint32 *ranks; /* of each in the board's list of terminals */
} SsgGraph;

/* For whatever has a meaning only with exactly two terminals. */
#define SSG_SOURCE 0u
#define SSG_TARGET 1u

static inline gboolean
ssg_graph_is_joined (const SsgGraph *self)
{
  return self->n_terminals == 1;
}

SsgGraph *ssg_graph_new (const SsgPosition *position);
SsgGraph *ssg_graph_new_from_owners (const SsgBoard *board, const guint8 *owners);

/* The edges on some route between two terminals, Short's among them: nothing is contracted. */
SsgGraph *ssg_graph_new_uncontracted (const SsgBoard *board, const guint8 *owners);

/* @self, reduced again after its edges went to @owners. */
SsgGraph *ssg_graph_reduce (const SsgGraph *self, const guint8 *owners);

/* The same with other @terminals. These are some of its own, unless @self is bare: a graph that
 * has nothing but its counts and its ends. */
SsgGraph *ssg_graph_reduce_for (const SsgGraph *self, const guint8 *owners,
                                const SsgVertex *terminals, guint32 n_terminals);

/* The edges that matter: those on some route between two terminals that repeats no vertex, or none
 * if two are parted. Unless @bridge is NULL, it receives an edge of the result whose loss would
 * part two, or SSG_NONE. */
SsgGraph *ssg_graph_prune (const SsgGraph *self, SsgEdge *bridge);

/* The edge that stands for @board_edge, or SSG_NONE. */
SsgEdge ssg_graph_find_edge (const SsgGraph *self, SsgEdge board_edge);

/* An edge that joins the last two terminals, or SSG_NONE. */
SsgEdge ssg_graph_find_direct_edge (const SsgGraph *self);

void ssg_graph_free (SsgGraph *self);

/* The end of an edge that is not @vertex. */
static inline SsgVertex
ssg_other_end (SsgEnds ends, SsgVertex vertex)
{
  return ends.u ^ ends.v ^ vertex;
}

/* A forest as parent pointers: up[v] leads to v's parent, and is SSG_NONE twice at a root. */
#define SSG_ROOT ((SsgArc){ SSG_NONE, SSG_NONE })

/* In an array that says which of two forests holds each edge: neither does. */
#define SSG_NO_FOREST 2

/* Roots the edges whose entry in @forest_of is @forest, and returns the parent pointers. Unless
 * @order is NULL, it receives every vertex, each child before its parent. */
SsgArc *ssg_rooted_new (guint32 n_vertices, guint32 n_edges, const SsgEnds *ends,
                        const guint8 *forest_of, guint forest, SsgVertex *order);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgGraph, ssg_graph_free)
