/* Random graphs that are built to be of a given class, for sizes at which that class is rare. */
#pragma once

#include "core/board.h"
#include "solver/lehman.h"

/* Fails, saying why, unless some connected graph of this size, without loops or parallel edges, is
 * of @class. The size must pass ssg_random_board_check(). */
gboolean ssg_planted_board_check (guint32 n_vertices, guint32 n_edges, SsgClass class,
                                  GError **error);

SsgBoard *ssg_planted_board_new (guint32 n_vertices, guint32 n_edges, SsgClass class,
                                 SsgRules rules, GRand *random);
