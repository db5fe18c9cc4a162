/* What is left to play for in a position: Short's edges are contracted, and Cut's edges, loops and
 * isolated vertices are dropped. Edges keep the board's order. */
#pragma once

#include "core/position.h"

typedef struct
{
  guint32 n_vertices, n_edges;
  SsgVertex source, target; /* equal once Short has connected */
  SsgEnds *ends;   /* followed by two copies of the virtual edge e* between the terminals */
  SsgEdge *origin; /* each edge's index on the board */
} SsgGraph;

SsgGraph *ssg_graph_new (const SsgPosition *position);
SsgGraph *ssg_graph_new_from_owners (const SsgBoard *board, const guint8 *owners);

/* The edges on some route between the terminals, Short's among them: nothing is contracted. */
SsgGraph *ssg_graph_new_uncontracted (const SsgBoard *board, const guint8 *owners);

/* @self, reduced again after its edges went to @owners. */
SsgGraph *ssg_graph_reduce (const SsgGraph *self, const guint8 *owners);

/* The edges that matter: those on some route between the terminals that repeats no vertex. Unless
 * @bridge is NULL, it receives an edge of the result that all routes share, or SSG_NONE. */
SsgGraph *ssg_graph_prune (const SsgGraph *self, SsgEdge *bridge);

/* The edge that stands for @board_edge, or SSG_NONE. */
SsgEdge ssg_graph_find_edge (const SsgGraph *self, SsgEdge board_edge);

/* An edge that joins the terminals, or SSG_NONE. */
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
