/* Drawings without crossings that have more edges than a fair board needs. */
#pragma once

#include "core/board.h"

#include <gio/gio.h>

typedef enum
{
  SSG_SHAPE_SQUARE,
  SSG_SHAPE_TRIANGULAR
} SsgShape;

typedef struct
{
  GArray *points; /* of SsgPoint, about a unit apart */
  GArray *edges;  /* of SsgEnds */
  GArray *rails;  /* of SsgEnds: edges that Short owns from the start */
  SsgVertex source, target;
} SsgMesh;

/* Evenly scattered points in an oval, with a terminal at the left and at the right. */
SsgMesh *ssg_mesh_new_scattered (guint32 n_vertices, GRand *random, GCancellable *cancellable);

/* A lattice with holes, with a rail at the top and at the bottom, @depth edges apart. */
SsgMesh *ssg_mesh_new_grid (guint32 depth, SsgShape shape, GRand *random);

void ssg_mesh_free (SsgMesh *self);

/* The board with the rails, and the edges for which @kept is not 0, or all if it is NULL. */
SsgBoard *ssg_mesh_to_board (const SsgMesh *self, const guint8 *kept, const char *title,
                             SsgRules rules, GRand *random);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgMesh, ssg_mesh_free)
