/* The edges at each vertex, in two flat arrays. Loops are left out: no route uses one. */
#pragma once

#include "core/types.h"

/* An edge, and the vertex that it leads to. */
typedef struct
{
  SsgVertex vertex;
  SsgEdge edge;
} SsgArc;

typedef struct
{
  guint32 *first; /* the arcs of vertex v are first[v] up to first[v + 1] */
  SsgArc *arcs;
} SsgAdjacency;

void ssg_adjacency_init (SsgAdjacency *self, guint32 n_vertices, guint32 n_edges,
                         const SsgEnds *ends);
void ssg_adjacency_clear (SsgAdjacency *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SsgAdjacency, ssg_adjacency_clear)

/* A new array of @size vertices or edges, all SSG_NONE. */
guint32 *ssg_indices_new (guint32 size);

/* A new array of the numbers below @size, in random order. */
guint32 *ssg_indices_new_shuffled (guint32 size, GRand *random);

/* A new array of @size bytes, all @value. */
guint8 *ssg_bytes_new (guint32 size, guint8 value);
