/* A head start for the exchanges: two disjoint forests that are nearly as large as they can be,
 * found in linear time. */
#pragma once

#include "solver/classic/graph.h"

/* Returns the forest of each edge: 0, 1 or SSG_NO_FOREST. Only the first @n_edges get one. */
guint8 *ssg_split_into_forests (const SsgGraph *graph, guint32 n_edges);
