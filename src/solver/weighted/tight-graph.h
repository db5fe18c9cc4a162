/* A tight position, reduced to what matters. Every fair board starts out as one.
 *
 * A position is tight if Short can connect, but has nothing to spare in the kernel: no edge there
 * is left over by two forests, and Short would lose by passing. Every cut in the kernel then
 * threatens to disconnect, so Short never gets a free move. Each safe reply leaves a tight position
 * again. It is never an edge within a block, since Short can connect a block anyway, and so would
 * only have passed. Short thus never closes a circuit, and both weighted rules are the same game.
 *
 * The smallest block is a pair of parallel edges, or twins. Short gets one of them by answering
 * Cut. And Short can do no better: Cut leaves the twins alone until the rest of the route is
 * settled, and then cuts the one that would be cheaper for that route. So twins count as one
 * claimed edge, which for each way across costs as much as the dearer. Contracting them may make
 * new twins, and so on.
 *
 * A vertex here is thus a group of the board's vertices. An edge meets it at a port, and crossing
 * from port to port has a cost. */
#pragma once

#include "solver/weighted/kernel.h"

#define SSG_MAX_TIGHT_VERTICES 128
#define SSG_MAX_TIGHT_EDGES (2 * SSG_MAX_TIGHT_VERTICES - 2)

/* The source is vertex 0 and has port 0, and the target is vertex 1 and has port 1. */
typedef struct
{
  guint8 ends[2];
  guint16 ports[2];
  guint8 payer;   /* the end that gives it a pebble, as in kernel.c: 0 or 1 */
  SsgEdge origin; /* on the board */
  SsgWeight weight;
} SsgTightEdge;

/* What a move leads to shares the table of crossings with the graph that it came from. The move
 * writes only between ports that were apart before. So a graph stays valid whatever is played from
 * it, but only until another move is played from a graph before it. */
typedef struct
{
  SsgWeight *crossings;
  guint n_ports;

  SsgSide mover;
  SsgWeight cost;   /* once no edge is left: what Short pays, or SSG_WEIGHT_INFINITE */
  SsgEdge last_cut; /* then, if twins joined the terminals: the one that Cut should take */

  guint n_vertices, n_edges;
  SsgTightEdge edges[SSG_MAX_TIGHT_EDGES]; /* keep their order, and number the vertices in it */
} SsgTightGraph;

/* For an unfinished @position in which Short can connect. If that is not tight, Short gives up
 * edges with long detours until it is, and @n_spared counts them: the true cost may then be lower.
 * NULL if the position is too large, or Short has connected. */
SsgTightGraph *ssg_tight_graph_new (const SsgPosition *position, guint *n_spared);

/* With a table of crossings of its own. */
SsgTightGraph *ssg_tight_graph_copy (const SsgTightGraph *self);
void ssg_tight_graph_free (SsgTightGraph *self);

/* The graph @after the mover takes the edge at @index. It may be @self. */
void ssg_tight_graph_play (const SsgTightGraph *self, guint index, SsgTightGraph *after);

/* If the move that led from @self to @after was a cut, clears @is_open for it and for every cut
 * that leads to the same graph. Returns how many that changed. */
guint ssg_tight_graph_drop_equal_cuts (const SsgTightGraph *self, const SsgTightGraph *after,
                                       guint8 *is_open);

/* Whether Cut can disconnect. */
static inline gboolean
ssg_tight_graph_is_lost (const SsgTightGraph *self)
{
  return self->n_edges == 0 && self->cost == SSG_WEIGHT_INFINITE;
}

/* Between two ports of one vertex. */
static inline SsgWeight
ssg_tight_graph_get_crossing (const SsgTightGraph *self, guint from, guint to)
{
  return self->crossings[from * self->n_ports + to];
}

/* The ends of the edges, grouped by vertex. An end is twice its edge's index, plus 0 or 1. */
typedef struct
{
  guint16 first[SSG_MAX_TIGHT_VERTICES + 1];
  guint16 ends[2 * SSG_MAX_TIGHT_EDGES];
} SsgTightEnds;

void ssg_tight_graph_group_ends (const SsgTightGraph *self, SsgTightEnds *grouped);

static inline guint
ssg_tight_graph_get_vertex (const SsgTightGraph *self, guint end)
{
  return self->edges[end / 2].ends[end % 2];
}

static inline guint
ssg_tight_graph_get_port (const SsgTightGraph *self, guint end)
{
  return self->edges[end / 2].ports[end % 2];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgTightGraph, ssg_tight_graph_free)
