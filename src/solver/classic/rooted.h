/* A forest as parent pointers: up[v] leads to v's parent, and is SSG_NONE twice at a root. */
#pragma once

#include "core/adjacency.h"

/* In an array that says which of two forests holds each edge: neither does. */
#define SSG_NO_FOREST 2

#define SSG_ROOT ((SsgArc){ SSG_NONE, SSG_NONE })

/* Roots the edges whose entry in @forest_of is @forest, and returns the parent pointers. Unless
 * @order is NULL, it receives every vertex, each child before its parent. */
SsgArc *ssg_rooted_new (guint32 n_vertices, guint32 n_edges, const SsgEnds *ends,
                        const guint8 *forest_of, guint forest, SsgVertex *order);
