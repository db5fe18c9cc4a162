#include "solver/explain/pairs.h"

#include "solver/classic/tiebreak.h"

/* Each pair takes a pass over the graph, so a search for a win stops after so many pairs or edges.
 */
#define MAX_PAIRS 24
#define MAX_EDGES_PASSED 20000

/* @graph without the edges that @owners have taken, and those that then no longer matter. */
static SsgGraph *
reduce_and_prune (const SsgGraph *graph, const guint8 *owners)
{
  g_autoptr (SsgGraph) rest = ssg_graph_reduce (graph, owners);

  return ssg_graph_prune (rest, NULL);
}

SsgGraph *
ssg_graph_give (const SsgGraph *graph, const SsgEdge *edges, guint n_edges, SsgSide side)
{
  g_autofree guint8 *owners = ssg_bytes_new (graph->n_edges, SSG_SIDE_NONE);

  for (guint i = 0; i < n_edges; i++)
    {
      SsgEdge e = ssg_graph_find_edge (graph, edges[i]);

      if (e != SSG_NONE)
        owners[e] = side;
    }
  return reduce_and_prune (graph, owners);
}

static void
add_pair (GArray *pairs, const SsgGraph *graph, SsgEdge first, SsgEdge second)
{
  ssg_edges_add (pairs, graph->origin[first]);
  ssg_edges_add (pairs, graph->origin[second]);
}

static void
list_parallel (const SsgGraph *graph, const SsgAdjacency *adjacency, GArray *pairs)
{
  /* For each vertex: the last vertex that was seen to lead to it, and by which edge. */
  g_autofree SsgArc *seen = (SsgArc *) ssg_indices_new (2 * graph->n_vertices);

  for (SsgVertex v = 0; v < graph->n_vertices; v++)
    for (guint32 i = adjacency->first[v]; i < adjacency->first[v + 1]; i++)
      {
        SsgArc arc = adjacency->arcs[i];

        if (arc.vertex > v && seen[arc.vertex].vertex == v)
          add_pair (pairs, graph, seen[arc.vertex].edge, arc.edge);
        seen[arc.vertex] = (SsgArc){ v, arc.edge };
      }
}

static void
list_series (const SsgGraph *graph, const SsgAdjacency *adjacency, GArray *pairs)
{
  for (SsgVertex v = 0; v < graph->n_vertices; v++)
    {
      const SsgArc *arcs = &adjacency->arcs[adjacency->first[v]];

      if (v >= graph->n_terminals && adjacency->first[v + 1] - adjacency->first[v] == 2)
        add_pair (pairs, graph, arcs[0].edge, arcs[1].edge);
    }
}

GArray *
ssg_pairs_list (const SsgGraph *graph, SsgSide side)
{
  g_auto (SsgAdjacency) adjacency = { 0 };
  GArray *pairs = ssg_edges_new ();

  ssg_adjacency_init (&adjacency, graph->n_vertices, graph->n_edges, graph->ends);
  if (side == SSG_SIDE_SHORT)
    list_parallel (graph, &adjacency, pairs);
  else
    list_series (graph, &adjacency, pairs);
  return pairs;
}

GArray *
ssg_pairs_find_double_threat (const SsgGraph *graph, SsgSide side)
{
  SsgEdge threats[2] = { ssg_find_win_in_one (graph, side), SSG_NONE };
  g_autoptr (SsgGraph) stopped = NULL;

  if (threats[0] == SSG_NONE)
    return NULL;

  stopped = ssg_graph_give (graph, threats, 1, ssg_side_other (side));
  threats[1] = ssg_find_win_in_one (stopped, side);
  return threats[1] != SSG_NONE ? g_array_append_vals (ssg_edges_new (), threats, 2) : NULL;
}

/* Gives @side one pair after another, until a double threat ends the game. To give it both edges is
 * the same as to give it either. */
static GArray *
play_pairs (const SsgGraph *graph, SsgSide side)
{
  g_autoptr (GArray) played = ssg_edges_new ();
  g_autoptr (SsgGraph) rest = ssg_graph_give (graph, NULL, 0, side);
  guint most = CLAMP (MAX_EDGES_PASSED / (graph->n_edges + 1), 1, MAX_PAIRS);

  while (played->len / 2 < most)
    {
      g_autoptr (SsgGraph) before = g_steal_pointer (&rest);
      g_autoptr (GArray) pairs = ssg_pairs_find_double_threat (before, side);

      if (pairs != NULL)
        return g_array_append_vals (g_steal_pointer (&played), pairs->data, 2);

      pairs = ssg_pairs_list (before, side);
      if (pairs->len == 0)
        break;
      g_array_append_vals (played, pairs->data, 2);
      rest = ssg_graph_give (before, (SsgEdge *) pairs->data, 2, side);
    }
  return NULL;
}

/* A win on the edges of @pairs alone, and without the pair that starts at index @dropped. */
static GArray *
win_without (const SsgGraph *graph, SsgSide side, const GArray *pairs, guint dropped)
{
  g_autofree guint8 *owners = ssg_bytes_new (graph->n_edges, ssg_side_other (side));
  g_autoptr (SsgGraph) part = NULL;

  for (guint i = 0; i < pairs->len; i++)
    if (i / 2 != dropped / 2)
      owners[ssg_graph_find_edge (graph, ssg_edges_get (pairs, i))] = SSG_SIDE_NONE;
  part = reduce_and_prune (graph, owners);
  return play_pairs (part, side);
}

GArray *
ssg_pairs_find_win (const SsgGraph *graph, SsgSide side)
{
  GArray *pairs = play_pairs (graph, side);

  for (guint i = 0; pairs != NULL && pairs->len > 2 && i < pairs->len;)
    {
      GArray *fewer = win_without (graph, side, pairs, i);

      if (fewer == NULL)
        i += 2;
      else
        {
          g_array_unref (pairs);
          pairs = fewer;
        }
    }
  return pairs;
}
