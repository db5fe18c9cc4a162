/* Planar boards and grids of a given class. */
#pragma once

#include "boards/houses.h"
#include "boards/mesh.h"
#include "solver/classic/lehman.h"

/* From these sizes on, neither side can win a board in fewer than four moves. */
#define SSG_USUAL_VERTICES 26
#define SSG_USUAL_DEPTH 5

typedef struct
{
  gboolean is_grid;
  guint32 size;   /* the vertices, or a grid's edges from rail to rail */
  SsgShape shape; /* of a grid */
  SsgRules rules;
  const char *title;   /* NULL for one that names the kind and the size */
  guint32 n_terminals; /* as for ssg_board_add_houses() */
} SsgThinning;

/* NULL if cancelled, or if the board has too few vertices for its terminals. */
SsgBoard *ssg_thin_to_class (const SsgThinning *self, SsgClass class, GRand *random,
                             GCancellable *cancellable, GError **error);

SsgClass ssg_board_find_class (const SsgBoard *board);
