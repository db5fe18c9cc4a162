/* Connected random graphs, without coordinates. */
#pragma once

#include "core/board.h"

/* Fails, saying why, unless a connected graph without loops or parallel edges has this size. */
gboolean ssg_random_board_check (guint32 n_vertices, guint32 n_edges, GError **error);

/* A random tree, and edges between random pairs. The first and last vertex are the terminals. */
SsgBoard *ssg_random_board_new (guint32 n_vertices, guint32 n_edges, SsgRules rules, GRand *random);
