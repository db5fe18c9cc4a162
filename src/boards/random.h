/* Connected random graphs without loops, parallel edges or coordinates. Their first and last vertex
 * are the terminals. */
#pragma once

#include "solver/classic/lehman.h"

/* Fails, saying why, unless such a graph has this size. */
gboolean ssg_random_board_check (guint32 n_vertices, guint32 n_edges, GError **error);

/* A random tree, and edges between random pairs. */
SsgBoard *ssg_random_board_new (guint32 n_vertices, guint32 n_edges, SsgRules rules, GRand *random);

/* Fails, saying why, unless some graph of this size is of @class. The size must pass
 * ssg_random_board_check(). */
gboolean ssg_planted_board_check (guint32 n_vertices, guint32 n_edges, guint32 n_terminals,
                                  SsgClass class, GError **error);

/* A graph that is built to be of @class, for sizes at which that class is rare. It stays so
 * with its first vertices as further terminals, as many as passed the check. */
SsgBoard *ssg_planted_board_new (guint32 n_vertices, guint32 n_edges, SsgClass class,
                                 SsgRules rules, GRand *random);

/* The weight of a generated edge: 1 under classic rules, else from 1 to 10 in tenths. */
static inline SsgWeight
ssg_random_weight (GRand *random, SsgRules rules)
{
  if (!ssg_rules_are_weighted (rules))
    return SSG_WEIGHT_ONE;
  return g_rand_int_range (random, 10, 101) * (SSG_WEIGHT_ONE / 10);
}
