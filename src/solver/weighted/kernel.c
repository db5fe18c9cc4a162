/* Place the free edges in two forests. An edge that does not fit shows a block: a set of vertices
 * that both forests span. Then place e*, a new edge between the terminals: once with Cut to move,
 * and twice with Short to move. If it always fits, Cut disconnects, by Lehman's theorem. Otherwise
 * the failure shows the smallest set that both forests span and that holds the terminals. That set,
 * with the blocks that touch it, is the kernel.
 *
 * Contract the kernel and the blocks, and two forests cover all edges that are left. So if Cut
 * answers every move among those edges there too, it can keep Short from ever closing a circuit
 * with them. A route that left the kernel and came back would be such a circuit. So the route stays
 * inside, and the edges outside change neither its cost nor whose turn it is.
 *
 * The forests are never built. We play the (2, 2) pebble game of Lee and Streinu, which accepts the
 * same edges as forests.c does, and needs no memory but the stack's. Edges fit into two forests
 * exactly if no n vertices span more than 2n − 2 of them. Each vertex has two pebbles. An accepted
 * edge is covered by a pebble from one end, which points to the other end. Any n vertices have 2n
 * pebbles, so if three are spare on the ends of a new edge, no set of vertices that holds both ends
 * is full yet, and the edge fits. If a third cannot be fetched, the vertices that the search
 * reached have spent 2n − 2 pebbles on edges among themselves. They are the set that both forests
 * span. */
#include "solver/weighted/kernel.h"

#include "base/union-find.h"

#define NO_VERTEX G_MAXUINT8

typedef struct
{
  guint n_vertices;
  guint8 n_spent[SSG_MAX_SMALL_VERTICES];
  guint8 points_to[SSG_MAX_SMALL_VERTICES][2];
  guint8 queue[SSG_MAX_SMALL_VERTICES]; /* the vertices that the last search reached */
  guint n_reached;
  SsgUnionFind blocks[SSG_MAX_SMALL_VERTICES];
} Pebbles;

static void
pebbles_init (Pebbles *self, guint n_vertices)
{
  *self = (Pebbles){ .n_vertices = n_vertices };
  memset (self->blocks, 0xff, n_vertices * sizeof (SsgUnionFind));
}

static inline void
spend (Pebbles *self, guint8 from, guint8 to)
{
  self->points_to[from][self->n_spent[from]++] = to;
}

static inline void
take_back (Pebbles *self, guint8 from, guint8 to)
{
  self->n_spent[from]--;
  if (self->points_to[from][0] == to)
    self->points_to[from][0] = self->points_to[from][self->n_spent[from]];
}

/* Frees a pebble at @u or @v, by turning round the edges on the way to a spare one. */
static gboolean
fetch (Pebbles *self, guint8 u, guint8 v)
{
  guint8 back[SSG_MAX_SMALL_VERTICES];
  guint n_reached = 2;

  memset (back, NO_VERTEX, self->n_vertices);
  back[u] = self->queue[0] = u;
  back[v] = self->queue[1] = v;

  for (guint head = 0; head < n_reached; head++)
    for (guint8 from = self->queue[head], i = 0; i < self->n_spent[from]; i++)
      {
        guint8 next = self->points_to[from][i];

        if (back[next] != NO_VERTEX)
          continue;
        back[next] = from;
        self->queue[n_reached++] = next;
        if (self->n_spent[next] == 2)
          continue;

        for (; back[next] != next; next = back[next])
          {
            spend (self, next, back[next]);
            take_back (self, back[next], next);
          }
        return TRUE;
      }
  self->n_reached = n_reached;
  return FALSE;
}

/* Accepts an edge between @u and @v if it fits, and otherwise notes the block. */
static gboolean
place (Pebbles *self, guint8 u, guint8 v)
{
  if (ssg_union_find_same (self->blocks, u, v))
    return FALSE;

  while (self->n_spent[u] + self->n_spent[v] > 1)
    if (!fetch (self, u, v))
      {
        for (guint i = 1; i < self->n_reached; i++)
          ssg_union_find_join (self->blocks, u, self->queue[i]);
        return FALSE;
      }
  spend (self, u, v);
  return TRUE;
}

gboolean
ssg_kernel_find (SsgKernel *self, const SsgSmallGraph *graph, SsgSide mover)
{
  guint8 surplus[SSG_MAX_SMALL_EDGES]; /* an end of each edge that did not fit */
  guint n_surplus = 0, n_copies = mover == SSG_SIDE_SHORT ? 2 : 1, n_fitted = 0;
  Pebbles pebbles;

  pebbles_init (&pebbles, graph->n_vertices);
  for (guint e = 0; e < graph->n_edges; e++)
    if (!place (&pebbles, graph->ends[e][0], graph->ends[e][1]))
      surplus[n_surplus++] = graph->ends[e][0];
  while (n_fitted < n_copies && place (&pebbles, 0, graph->target))
    n_fitted++;

  for (guint v = 0; v < graph->n_vertices; v++)
    self->groups[v] = ssg_union_find_root (pebbles.blocks, v);
  self->is_tight = n_fitted + 1 == n_copies && graph->target != 0;
  for (guint i = 0; i < n_surplus; i++)
    if (self->groups[surplus[i]] == self->groups[0])
      self->is_tight = FALSE;
  return n_fitted < n_copies;
}

/* Short's move is worth one copy of e*, which therefore goes first. */
void
ssg_small_graph_find_spare (const SsgSmallGraph *self, SsgSide mover, guint8 *is_spare)
{
  Pebbles pebbles;

  pebbles_init (&pebbles, self->n_vertices);
  if (mover == SSG_SIDE_SHORT)
    place (&pebbles, 0, self->target);
  for (guint e = 0; e < self->n_edges; e++)
    is_spare[e] = !place (&pebbles, self->ends[e][0], self->ends[e][1]);
}

gboolean
ssg_small_graph_init (SsgSmallGraph *self, const SsgPosition *position, const GArray *edges)
{
  const SsgBoard *board = position->board;
  SsgTerminalPair pair = ssg_board_get_pair (board);
  g_autofree SsgUnionFind *joined = NULL;
  g_autofree guint32 *numbers = NULL;

  if (edges->len > SSG_MAX_SMALL_EDGES)
    return FALSE;

  joined = ssg_paths_join_claimed (board, position->owners);
  numbers = ssg_indices_new (board->n_vertices);
  numbers[ssg_union_find_root (joined, pair.target)] = 1;
  numbers[ssg_union_find_root (joined, pair.source)] = 0;
  self->target = numbers[ssg_union_find_root (joined, pair.target)];
  self->n_vertices = 2;
  self->n_edges = edges->len;

  for (guint i = 0; i < 2 * edges->len; i++)
    {
      SsgEnds ends = board->ends[ssg_edges_get (edges, i / 2)];
      guint32 *number = &numbers[ssg_union_find_root (joined, i % 2 == 0 ? ends.u : ends.v)];

      if (*number == SSG_NONE && self->n_vertices == SSG_MAX_SMALL_VERTICES)
        return FALSE;
      if (*number == SSG_NONE)
        *number = self->n_vertices++;
      self->ends[i / 2][i % 2] = *number;
    }
  return TRUE;
}

SsgPosition *
ssg_position_new_kernel (const SsgPosition *position)
{
  g_autoptr (GArray) edges = ssg_position_list_moves (position);
  g_autofree guint8 *owners = g_memdup2 (position->owners, position->board->n_edges);
  g_autoptr (SsgPosition) reduced = NULL;
  SsgSmallGraph graph = { 0 };
  SsgKernel kernel;

  if (!ssg_small_graph_init (&graph, position, edges)
      || !ssg_kernel_find (&kernel, &graph, position->to_move))
    return ssg_position_copy (position);

  for (guint i = 0; i < edges->len; i++)
    if (!ssg_kernel_holds (&kernel, graph.ends[i]))
      owners[ssg_edges_get (edges, i)] = SSG_SIDE_CUT;
  reduced = ssg_position_new_from_owners (position->board, owners, position->to_move);
  return ssg_position_is_over (reduced) ? ssg_position_copy (position) : g_steal_pointer (&reduced);
}
