/* All pairs of terminals from one solve.
 *
 * Keep only the edges of two largest forests; the others change no class. By Nash-Williams'
 * theorem, edges fit into two forests exactly if each set of k vertices holds at most 2k − 2 of
 * them. Call 2k, less the edges that the set holds, its slack. So the copies of e* that still fit
 * are the least slack of a set with both terminals, less 2: a pair is of class short if it lies in
 * a set of slack 2, and otherwise of class first if it lies in one of slack 3.
 *
 * The slacks of the union and the intersection of two sets add up to no more than their own. So two
 * sets of slack 2 that meet have a union of slack 2, and the largest such sets, the blocks, are
 * disjoint. Likewise the largest sets of slack 3, the clusters, are made of whole blocks, and two
 * of them share at most one. Each block of several vertices holds an edge, and each cluster an edge
 * between two blocks. So it is enough to find the largest set of least slack around each edge.
 *
 * A pebble game does that. Each vertex has two pebbles, and pays one for each edge that points away
 * from it. A set's slack is then its free pebbles plus the edges that point out of it. Turning a
 * path round moves a free pebble from its end to its start. Once no more pebbles can be brought to
 * an edge's ends, take all vertices from which no other free pebble can be reached. No edge points
 * out of that set, so its slack is the pebbles on the two ends, and no set around them has less.
 * Any set with as little has no other pebble and no way out, and so lies within this one. */
#include "solver/classic/classes.h"

#include <glib/gi18n.h>

/* Where the two edges that a vertex pays for lead. SSG_NONE is a free pebble. */
typedef struct
{
  SsgVertex to[2];
} Pebbles;

typedef struct
{
  guint32 n_vertices, n_edges;
  SsgEnds *ends;
  SsgAdjacency adjacency;
  Pebbles *pebbles;

  guint32 *block_sizes; /* by vertex */
  guint8 *is_counted;   /* by edge: it lies in a block or a cluster that was found */

  guint32 n_searches;
  guint32 *seen; /* the last search that reached the vertex */
  SsgVertex *queue, *came_from;
} Game;

static SsgGraph *
reduce (guint32 n_vertices, const GArray *ends, const SsgVertex *terminals, guint32 n_terminals)
{
  const SsgGraph bare = { n_vertices, ends->len, .ends = (gpointer) ends->data };
  g_autofree guint8 *owners = ssg_bytes_new (ends->len, SSG_SIDE_NONE);

  return ssg_graph_reduce_for (&bare, owners, terminals, n_terminals);
}

SsgClass
ssg_classes_find (guint32 n_vertices, const GArray *ends, const SsgVertex *terminals,
                  guint32 n_terminals)
{
  g_autoptr (SsgGraph) graph = reduce (n_vertices, ends, terminals, n_terminals);

  return ssg_lehman_classify (graph);
}

/* At the start, each edge points to the root of its tree. */
static void
game_init (Game *self, const SsgGraph *graph)
{
  g_autoptr (SsgForests) solved = ssg_lehman_solve (graph, NULL, NULL);
  guint32 n = graph->n_vertices;

  *self = (Game){ .n_vertices = n,
                  .ends = g_new (SsgEnds, 2 * (gsize) n),
                  .pebbles = g_new (Pebbles, n),
                  .block_sizes = g_new (guint32, n),
                  .is_counted = ssg_bytes_new (2 * n, FALSE),
                  .seen = g_new0 (guint32, n),
                  .queue = g_new (SsgVertex, n),
                  .came_from = g_new (SsgVertex, n) };
  for (guint f = 0; f < 2; f++)
    {
      g_autofree SsgArc *up =
          ssg_rooted_new (n, graph->n_edges, graph->ends, solved->forest_of, f, NULL);

      for (SsgVertex v = 0; v < n; v++)
        {
          self->block_sizes[v] = 1;
          self->pebbles[v].to[f] = up[v].vertex;
          if (up[v].vertex != SSG_NONE)
            self->ends[self->n_edges++] = (SsgEnds){ v, up[v].vertex };
        }
    }
  ssg_adjacency_init (&self->adjacency, n, self->n_edges, self->ends);
}

static void
game_clear (Game *self)
{
  ssg_adjacency_clear (&self->adjacency);
  g_free (self->ends);
  g_free (self->pebbles);
  g_free (self->block_sizes);
  g_free (self->is_counted);
  g_free (self->seen);
  g_free (self->queue);
  g_free (self->came_from);
}

static inline gboolean
points_to (const Game *self, SsgVertex from, SsgVertex to)
{
  return self->pebbles[from].to[0] == to || self->pebbles[from].to[1] == to;
}

static inline guint
count_free (const Game *self, SsgVertex vertex)
{
  return (self->pebbles[vertex].to[0] == SSG_NONE) + (self->pebbles[vertex].to[1] == SSG_NONE);
}

static inline void
redirect (Game *self, SsgVertex vertex, SsgVertex old, SsgVertex new)
{
  SsgVertex *to = self->pebbles[vertex].to;

  to[to[0] != old] = new;
}

static inline gboolean
is_seen (const Game *self, SsgVertex vertex)
{
  return self->seen[vertex] == self->n_searches;
}

static inline void
enqueue (Game *self, SsgVertex vertex, guint32 *n_queued)
{
  self->seen[vertex] = self->n_searches;
  self->queue[(*n_queued)++] = vertex;
}

/* Brings one more free pebble to either of @ends, if one can be reached. */
static gboolean
fetch_pebble (Game *self, SsgEnds ends)
{
  guint32 n_queued = 0;

  self->n_searches++;
  enqueue (self, ends.u, &n_queued);
  enqueue (self, ends.v, &n_queued);
  for (guint32 head = 0; head < n_queued; head++)
    for (guint i = 0; i < 2; i++)
      {
        SsgVertex next = self->pebbles[self->queue[head]].to[i];

        if (next == SSG_NONE || is_seen (self, next))
          continue;
        enqueue (self, next, &n_queued);
        self->came_from[next] = self->queue[head];
        if (count_free (self, next) == 0)
          continue;

        for (SsgVertex v = next; v != ends.u && v != ends.v; v = self->came_from[v])
          {
            redirect (self, v, SSG_NONE, self->came_from[v]);
            redirect (self, self->came_from[v], v, SSG_NONE);
          }
        return TRUE;
      }
  return FALSE;
}

/* Whether @ends lie in a set of @slack, given that they lie in none of less. */
static gboolean
has_slack (Game *self, SsgEnds ends, guint slack)
{
  while (count_free (self, ends.u) + count_free (self, ends.v) <= slack)
    if (!fetch_pebble (self, ends))
      return TRUE;
  return FALSE;
}

/* After has_slack(): leaves the largest such set unseen, marks its edges, and returns its size. */
static guint32
find_set (Game *self, SsgEnds ends)
{
  const SsgAdjacency *adjacency = &self->adjacency;
  guint32 n_queued = 0;

  self->n_searches++;
  for (SsgVertex v = 0; v < self->n_vertices; v++)
    if (v != ends.u && v != ends.v && count_free (self, v) > 0)
      enqueue (self, v, &n_queued);
  for (guint32 head = 0; head < n_queued; head++)
    {
      SsgVertex v = self->queue[head];

      for (guint32 i = adjacency->first[v]; i < adjacency->first[v + 1]; i++)
        if (!is_seen (self, adjacency->arcs[i].vertex)
            && points_to (self, adjacency->arcs[i].vertex, v))
          enqueue (self, adjacency->arcs[i].vertex, &n_queued);
    }

  for (SsgEdge e = 0; e < self->n_edges; e++)
    if (!is_seen (self, self->ends[e].u) && !is_seen (self, self->ends[e].v))
      self->is_counted[e] = TRUE;
  return self->n_vertices - n_queued;
}

/* Each vertex of a block pairs with the block's others. That counts each pair twice. */
static guint64
count_short (Game *self)
{
  guint64 twice = 0;

  for (SsgEdge e = 0; e < self->n_edges; e++)
    if (!self->is_counted[e] && has_slack (self, self->ends[e], 2))
      {
        guint32 size = find_set (self, self->ends[e]);

        twice += (guint64) size * (size - 1);
        for (SsgVertex v = 0; v < self->n_vertices; v++)
          if (!is_seen (self, v))
            self->block_sizes[v] = size;
      }
  return twice / 2;
}

/* Each vertex of a cluster pairs with those in the cluster's other blocks. */
static guint64
count_first (Game *self)
{
  guint64 twice = 0;

  for (SsgEdge e = 0; e < self->n_edges; e++)
    if (!self->is_counted[e] && has_slack (self, self->ends[e], 3))
      {
        guint32 size = find_set (self, self->ends[e]);

        for (SsgVertex v = 0; v < self->n_vertices; v++)
          if (!is_seen (self, v))
            twice += size - self->block_sizes[v];
      }
  return twice / 2;
}

gboolean
ssg_classes_count (guint32 n_vertices, const GArray *ends, guint64 counts[SSG_N_CLASSES],
                   GError **error)
{
  g_autoptr (SsgGraph) graph = NULL;
  Game game;

  memset (counts, 0, SSG_N_CLASSES * sizeof *counts);
  if (n_vertices > SSG_MAX_VERTICES_FOR_PAIRS)
    return ssg_fail (error, _ ("too many vertices to count all pairs; the limit is %u"),
                     SSG_MAX_VERTICES_FOR_PAIRS);
  if (n_vertices < 2)
    return TRUE;

  /* Any two terminals will do for growing the forests. */
  graph = reduce (n_vertices, ends, (SsgVertex[]){ 0, 1 }, 2);
  game_init (&game, graph);
  counts[SSG_CLASS_SHORT] = count_short (&game);
  counts[SSG_CLASS_FIRST] = count_first (&game);
  counts[SSG_CLASS_CUT] = (guint64) n_vertices * (n_vertices - 1) / 2 - counts[SSG_CLASS_SHORT]
                          - counts[SSG_CLASS_FIRST];
  game_clear (&game);
  return TRUE;
}
