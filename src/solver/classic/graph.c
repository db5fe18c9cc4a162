#include "solver/classic/graph.h"

#include "base/union-find.h"

#include <stdlib.h>

static inline SsgVertex
renumber (SsgGraph *self, SsgVertex *numbers, SsgVertex vertex)
{
  if (numbers[vertex] == SSG_NONE)
    numbers[vertex] = self->n_vertices++;
  return numbers[vertex];
}

/* Without a list, the @terminals are the first vertices. */
SsgGraph *
ssg_graph_reduce_for (const SsgGraph *self, const guint8 *owners, const SsgVertex *terminals,
                      guint32 n_terminals)
{
  SsgGraph *rest = g_new0 (SsgGraph, 1);
  g_autofree SsgUnionFind *joined = ssg_union_find_new (self->n_vertices);
  g_autofree SsgVertex *numbers = ssg_indices_new (self->n_vertices);

  for (SsgEdge e = 0; e < self->n_edges; e++)
    if (owners[e] == SSG_SIDE_SHORT)
      ssg_union_find_join (joined, self->ends[e].u, self->ends[e].v);

  rest->ends = g_new (SsgEnds, self->n_edges + 2);
  rest->origin = g_new (SsgEdge, self->n_edges + n_terminals);
  rest->ranks = rest->origin + self->n_edges;
  for (guint32 i = 0; i < n_terminals; i++)
    {
      SsgVertex v = terminals != NULL ? terminals[i] : i;

      if (renumber (rest, numbers, ssg_union_find_root (joined, v)) == rest->n_terminals)
        rest->ranks[rest->n_terminals++] = self->ranks != NULL ? self->ranks[v] : i;
    }

  for (SsgEdge e = 0; e < self->n_edges; e++)
    if (owners[e] == SSG_SIDE_NONE)
      {
        SsgVertex u = ssg_union_find_root (joined, self->ends[e].u);
        SsgVertex v = ssg_union_find_root (joined, self->ends[e].v);

        if (u == v)
          continue;
        rest->ends[rest->n_edges].u = renumber (rest, numbers, u);
        rest->ends[rest->n_edges].v = renumber (rest, numbers, v);
        rest->origin[rest->n_edges++] = self->origin != NULL ? self->origin[e] : e;
      }

  rest->ends[rest->n_edges] = rest->ends[rest->n_edges + 1] =
      (SsgEnds){ 0, ssg_graph_is_joined (rest) ? 0 : 1 };
  return rest;
}

SsgGraph *
ssg_graph_reduce (const SsgGraph *self, const guint8 *owners)
{
  return ssg_graph_reduce_for (self, owners, NULL, self->n_terminals);
}

SsgGraph *
ssg_graph_new_from_owners (const SsgBoard *board, const guint8 *owners)
{
  const SsgGraph bare = { board->n_vertices, board->n_edges, .ends = board->ends };

  return ssg_graph_reduce_for (&bare, owners, board->terminals, board->n_terminals);
}

SsgGraph *
ssg_graph_new (const SsgPosition *position)
{
  return ssg_graph_new_from_owners (position->board, position->owners);
}

SsgGraph *
ssg_graph_new_uncontracted (const SsgBoard *board, const guint8 *owners)
{
  g_autofree guint8 *open = ssg_bytes_new (board->n_edges, SSG_SIDE_NONE);
  g_autoptr (SsgGraph) whole = NULL;

  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (owners[e] == SSG_SIDE_CUT)
      open[e] = SSG_SIDE_CUT;
  whole = ssg_graph_new_from_owners (board, open);
  return ssg_graph_prune (whole, NULL);
}

/* A vertex in a depth-first search. */
typedef struct
{
  guint32 time; /* of its discovery, from 1 */
  guint32 low;  /* the earliest time that an edge from its subtree leads to, e* aside */
  guint32 next_arc;
  SsgArc up;
} Visit;

/* Searches depth first from the first terminal, and lists the vertices in @order as they are found.
 */
static guint32
search_depth_first (const SsgGraph *self, Visit *visits, SsgVertex *order)
{
  g_auto (SsgAdjacency) adjacency = { 0 };
  guint32 time = 0;

  ssg_adjacency_init (&adjacency, self->n_vertices, self->n_edges, self->ends);
  order[time++] = 0;
  visits[0] = (Visit){ 1, 1, adjacency.first[0], { SSG_NONE, SSG_NONE } };

  for (SsgVertex v = 0; v != SSG_NONE;)
    {
      Visit *visit = &visits[v];

      if (visit->next_arc < adjacency.first[v + 1])
        {
          SsgArc arc = adjacency.arcs[visit->next_arc++];

          if (visits[arc.vertex].time == 0)
            {
              order[time++] = arc.vertex;
              visits[arc.vertex] =
                  (Visit){ time, time, adjacency.first[arc.vertex], { v, arc.edge } };
              v = arc.vertex;
            }
          else if (arc.edge != visit->up.edge)
            visit->low = MIN (visit->low, visits[arc.vertex].time);
        }
      else
        {
          v = visit->up.vertex;
          if (v != SSG_NONE)
            visits[v].low = MIN (visits[v].low, visit->low);
        }
    }
  return time;
}

/* An edge lies on a route between two terminals exactly if it shares a circuit with an e* between
 * them: the two are in one biconnected component. That component holds the search tree's route
 * between those terminals, and the routes from the first terminal cover all such routes.
 * Every edge outside the tree leads from a vertex to an ancestor, so a subtree that hangs from the
 * component belongs to it if it has such an edge that passes its parent. Otherwise the parent is
 * the only way in and out. An edge of the tree's route that no such edge passes is a bridge. */
SsgGraph *
ssg_graph_prune (const SsgGraph *self, SsgEdge *bridge)
{
  g_autofree Visit *visits = g_new0 (Visit, self->n_vertices);
  g_autofree SsgVertex *order = g_new (SsgVertex, self->n_vertices);
  g_autofree guint8 *matters = ssg_bytes_new (self->n_vertices, FALSE);
  g_autofree guint8 *owners = ssg_bytes_new (self->n_edges, SSG_SIDE_CUT);
  guint32 n_found = search_depth_first (self, visits, order);
  SsgEdge shared = SSG_NONE;
  gboolean is_parted = FALSE;
  SsgGraph *pruned;

  for (SsgVertex t = 1; t < self->n_terminals; t++)
    is_parted |= visits[t].time == 0;
  for (SsgVertex t = 1; t < self->n_terminals && !is_parted; t++)
    for (SsgVertex v = t; v != SSG_NONE && !matters[v]; v = visits[v].up.vertex)
      {
        matters[v] = TRUE;
        if (v != 0 && visits[v].low == visits[v].time)
          shared = visits[v].up.edge;
      }
  for (guint32 i = 1; i < n_found; i++)
    {
      const Visit *visit = &visits[order[i]];

      if (matters[visit->up.vertex] && visit->low < visits[visit->up.vertex].time)
        matters[order[i]] = TRUE;
    }

  for (SsgEdge e = 0; e < self->n_edges; e++)
    if (matters[self->ends[e].u] && matters[self->ends[e].v])
      owners[e] = SSG_SIDE_NONE;

  pruned = ssg_graph_reduce (self, owners);
  if (bridge != NULL)
    *bridge = shared == SSG_NONE ? SSG_NONE : ssg_graph_find_edge (pruned, self->origin[shared]);
  return pruned;
}

SsgEdge
ssg_graph_find_edge (const SsgGraph *self, SsgEdge board_edge)
{
  const SsgEdge *found =
      bsearch (&board_edge, self->origin, self->n_edges, sizeof (SsgEdge), ssg_edge_compare);

  return found != NULL ? (SsgEdge) (found - self->origin) : SSG_NONE;
}

SsgEdge
ssg_graph_find_direct_edge (const SsgGraph *self)
{
  for (SsgEdge e = 0; e < self->n_edges && self->n_terminals == 2; e++)
    if (self->ends[e].u + self->ends[e].v == SSG_SOURCE + SSG_TARGET)
      return e;
  return SSG_NONE;
}

void
ssg_graph_free (SsgGraph *self)
{
  g_free (self->ends);
  g_free (self->origin);
  g_free (self);
}

/* Removes leaves until none is left: a leaf's one edge leads to its parent. Each vertex keeps the
 * exclusive or of its arcs, which at a leaf is that one arc, so no adjacency lists are needed. A
 * parent that becomes a leaf is removed at once if the scan has passed it, and else in its turn. */
SsgArc *
ssg_rooted_new (guint32 n_vertices, guint32 n_edges, const SsgEnds *ends, const guint8 *forest_of,
                guint forest, SsgVertex *order)
{
  SsgArc *up = g_new0 (SsgArc, n_vertices);
  g_autofree guint32 *degree = g_new0 (guint32, n_vertices);

  for (SsgEdge e = 0; e < n_edges; e++)
    if (forest_of[e] == forest)
      {
        SsgVertex u = ends[e].u, v = ends[e].v;

        up[u] = (SsgArc){ up[u].vertex ^ v, up[u].edge ^ e };
        up[v] = (SsgArc){ up[v].vertex ^ u, up[v].edge ^ e };
        degree[u]++;
        degree[v]++;
      }

  for (SsgVertex start = 0; start < n_vertices; start++)
    for (SsgVertex v = start; v <= start && degree[v] <= 1;)
      {
        SsgVertex parent = up[v].vertex;
        gboolean is_root = degree[v] == 0;

        degree[v] = SSG_NONE;
        if (order != NULL)
          *order++ = v;
        if (is_root)
          {
            up[v] = SSG_ROOT;
            break;
          }
        up[parent] = (SsgArc){ up[parent].vertex ^ v, up[parent].edge ^ up[v].edge };
        degree[parent]--;
        v = parent;
      }
  return up;
}
