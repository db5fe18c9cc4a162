#include "core/paths.h"

#include "base/heap.h"

static inline gboolean
may_use (SsgThrough through, SsgSide owner)
{
  return (through >> owner & 1) != 0;
}

void
ssg_paths_flood (const SsgBoard *board, const guint8 *owners, SsgThrough through, SsgVertex start,
                 guint8 *marks, guint8 mark)
{
  if (marks[start] != 0)
    return;

  marks[start] = mark;
  ssg_paths_spread (board, owners, through, marks, mark);
}

void
ssg_paths_spread (const SsgBoard *board, const guint8 *owners, SsgThrough through, guint8 *marks,
                  guint8 mark)
{
  const SsgAdjacency *adjacency = &board->adjacency;
  g_autofree SsgVertex *queue = g_new (SsgVertex, board->n_vertices);
  guint32 tail = 0;

  for (SsgVertex v = 0; v < board->n_vertices; v++)
    if (marks[v] == mark)
      queue[tail++] = v;

  for (guint32 head = 0; head < tail; head++)
    for (guint32 i = adjacency->first[queue[head]]; i < adjacency->first[queue[head] + 1]; i++)
      {
        SsgArc arc = adjacency->arcs[i];

        if (marks[arc.vertex] == 0 && may_use (through, owners[arc.edge]))
          {
            marks[arc.vertex] = mark;
            queue[tail++] = arc.vertex;
          }
      }
}

gboolean
ssg_paths_connected (const SsgBoard *board, const guint8 *owners, SsgThrough through)
{
  g_autofree guint8 *reached = ssg_bytes_new (board->n_vertices, 0);

  ssg_paths_flood (board, owners, through, board->terminals[0], reached, 1);
  for (guint32 i = 1; i < board->n_terminals; i++)
    if (!reached[board->terminals[i]])
      return FALSE;
  return TRUE;
}

SsgUnionFind *
ssg_paths_join_claimed (const SsgBoard *board, const guint8 *owners)
{
  SsgUnionFind *joined = ssg_union_find_new (board->n_vertices);

  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (owners[e] == SSG_SIDE_SHORT)
      ssg_union_find_join (joined, board->ends[e].u, board->ends[e].v);
  return joined;
}

/* Dijkstra's method, which stops at @goal unless that is SSG_NONE. @back may be NULL.
 *
 * A vertex is pushed again when its distance falls, and its older entries are skipped. An edge can
 * only lower the distance of the end that is settled later, so the heap needs one entry for each
 * edge, and one for the start. */
static SsgWeight *
measure (const SsgBoard *board, const guint8 *owners, SsgThrough through, const SsgWeight *weights,
         SsgVertex start, SsgVertex goal, SsgArc *back)
{
  const SsgAdjacency *adjacency = &board->adjacency;
  SsgWeight *distance = g_new0 (SsgWeight, board->n_vertices);
  g_autofree SsgHeapEntry *entries = g_new (SsgHeapEntry, board->n_edges + 1);
  SsgHeap heap = { entries, 0 };

  for (SsgVertex v = 0; v < board->n_vertices; v++)
    distance[v] = v == start ? 0 : SSG_WEIGHT_INFINITE;
  ssg_heap_push (&heap, 0, start);

  while (heap.size > 0)
    {
      SsgHeapEntry near = ssg_heap_pop (&heap);

      if (near.vertex == goal)
        break;
      if (near.distance > distance[near.vertex])
        continue;

      for (guint32 i = adjacency->first[near.vertex]; i < adjacency->first[near.vertex + 1]; i++)
        {
          SsgArc arc = adjacency->arcs[i];
          SsgWeight further = near.distance + weights[arc.edge];

          if (may_use (through, owners[arc.edge]) && further < distance[arc.vertex])
            {
              distance[arc.vertex] = further;
              if (back != NULL)
                back[arc.vertex] = (SsgArc){ near.vertex, arc.edge };
              ssg_heap_push (&heap, further, arc.vertex);
            }
        }
    }
  return distance;
}

/* Each route stops where it meets an earlier one, whose way back is then gone. */
static SsgWeight
find_tree (const SsgBoard *board, const guint8 *owners, SsgThrough through,
           const SsgWeight *weights, const SsgVertex *ends, guint32 n_ends, GArray *route)
{
  g_autofree SsgArc *back = g_new0 (SsgArc, board->n_vertices);
  g_autofree SsgWeight *distance =
      measure (board, owners, through, weights, ends[0], n_ends == 2 ? ends[1] : SSG_NONE, back);
  SsgWeight cost = 0;

  if (route != NULL)
    g_array_set_size (route, 0);
  for (guint32 i = 1; i < n_ends; i++)
    if (distance[ends[i]] == SSG_WEIGHT_INFINITE)
      return SSG_WEIGHT_INFINITE;

  back[ends[0]].edge = SSG_NONE;
  for (guint32 i = 1; i < n_ends; i++)
    for (SsgArc *arc = &back[ends[i]]; arc->edge != SSG_NONE; arc = &back[arc->vertex])
      {
        cost += weights[arc->edge];
        if (route != NULL)
          ssg_edges_add (route, arc->edge);
        arc->edge = SSG_NONE;
      }
  return cost;
}

SsgWeight
ssg_paths_find (const SsgBoard *board, const guint8 *owners, SsgThrough through,
                const SsgWeight *weights, SsgEnds ends, GArray *route)
{
  return find_tree (board, owners, through, weights, (SsgVertex[]){ ends.u, ends.v }, 2, route);
}

SsgWeight
ssg_paths_cheapest (const SsgBoard *board, const guint8 *owners, SsgThrough through,
                    const SsgWeight *weights, GArray *route)
{
  return find_tree (board, owners, through, weights, board->terminals, board->n_terminals, route);
}

SsgWeight *
ssg_paths_measure (const SsgBoard *board, const guint8 *owners, SsgThrough through, SsgVertex start)
{
  return measure (board, owners, through, board->weights, start, SSG_NONE, NULL);
}

SsgWeight *
ssg_paths_measure_detours (const SsgBoard *board, const guint8 *owners)
{
  SsgTerminalPair pair = ssg_board_get_pair (board);
  g_autofree SsgWeight *from = ssg_paths_measure (board, owners, SSG_THROUGH_UNCUT, pair.source);
  g_autofree SsgWeight *to = ssg_paths_measure (board, owners, SSG_THROUGH_UNCUT, pair.target);
  SsgWeight *detours = g_new (SsgWeight, board->n_edges + 1);

  for (SsgEdge e = 0; e < board->n_edges; e++)
    {
      SsgEnds ends = board->ends[e];
      SsgWeight around = MIN (from[ends.u] + to[ends.v], from[ends.v] + to[ends.u]);

      if (owners[e] == SSG_SIDE_CUT || around >= SSG_WEIGHT_INFINITE)
        detours[e] = SSG_WEIGHT_INFINITE;
      else
        detours[e] = MIN (around + board->weights[e], SSG_WEIGHT_INFINITE - 1);
    }
  return detours;
}
