/* The class of a bare graph, without moves or proofs. Loops and parallel edges are allowed. */
#pragma once

#include "solver/classic/lehman.h"

#define SSG_N_CLASSES 3

/* Counting pairs takes time that grows with the square of this. */
#define SSG_MAX_VERTICES_FOR_PAIRS 10000u

/* @ends is an array of SsgEnds. The terminals must differ. */
SsgClass ssg_classes_find (guint32 n_vertices, const GArray *ends, const SsgVertex *terminals,
                           guint32 n_terminals);

/* How many unordered pairs of vertices, as terminals, give each class. Fails past the limit. */
gboolean ssg_classes_count (guint32 n_vertices, const GArray *ends, guint64 counts[SSG_N_CLASSES],
                            GError **error);
