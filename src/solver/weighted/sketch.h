/* The edges that have bits, as a small graph of their own. Its source is vertex 0, and its target
 * vertex 1. */
#pragma once

#include "core/position.h"
#include "solver/weighted/bits.h"

#define SSG_SKETCH_SIZE (2 * SSG_N_BITS + 2)

typedef struct
{
  guint n_vertices;
  guint8 ends[SSG_N_BITS][2];
} SsgSketch;

/* Contracts each edge of Short's whose entry in @detours is at most @bound. The terminals must stay
 * apart: if they do not, the result is FALSE. */
gboolean ssg_sketch_init (SsgSketch *self, const SsgPosition *position, const SsgEdge *edge_of,
                          const SsgWeight *detours, SsgWeight bound);

/* Contracts the edge of bit @index, which must not join the terminals. */
void ssg_sketch_contract (SsgSketch *self, guint index);

/* Whether the edge of bit @index joins the terminals. */
static inline gboolean
ssg_sketch_connects (const SsgSketch *self, guint index)
{
  return self->ends[index][0] + self->ends[index][1] == 1;
}

/* Equal for two sketches in which the edges of @live are joined alike. */
guint64 ssg_sketch_hash (const SsgSketch *self, SsgBits live);

/* Lehman's test: whether Cut, with @mover to move, disconnects the graph of the edges in @live and
 * Short's edges in @claimed. If so, @carrier receives the edges that Cut needs. */
gboolean ssg_sketch_cut_wins (const SsgSketch *self, SsgBits live, SsgBits claimed, SsgSide mover,
                              SsgBits *carrier);
