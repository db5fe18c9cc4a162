/* A growing set of edges without loops or parallel edges, for the random boards. */
#pragma once

#include "core/board.h"

typedef struct SsgPairs SsgPairs;

SsgPairs *ssg_pairs_new (guint32 capacity);
void ssg_pairs_free (SsgPairs *self);

/* Returns FALSE, and adds nothing, for a loop or a pair that is there already. */
gboolean ssg_pairs_add (SsgPairs *self, SsgVertex u, SsgVertex v);

/* Adds random pairs among the first @n_vertices until there are @n_wanted in all. */
void ssg_pairs_fill (SsgPairs *self, guint32 n_vertices, guint32 n_wanted, GRand *random);

/* The board on which vertex v has the number @numbers[v]. The first and last are the terminals. */
SsgBoard *ssg_pairs_to_board (const SsgPairs *self, guint32 n_vertices, const SsgVertex *numbers,
                              SsgRules rules, GRand *random);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgPairs, ssg_pairs_free)
