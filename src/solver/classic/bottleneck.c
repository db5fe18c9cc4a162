/* Dinic's method for a maximum flow, with a capacity of one on each edge. Each round measures the
 * distances from the source along edges that have room, and then sends a unit along shortest paths
 * until none is left. Sending a unit against an edge's flow cancels that flow.
 *
 * In the end the target is out of reach, so every edge that leaves the reachable vertices is full.
 * These edges are a cut, and the flow falls apart into as many routes. Any cut has an edge of each
 * route, so no cut is smaller, and there are no more routes. */
#include "solver/classic/bottleneck.h"

typedef struct
{
  const SsgGraph *graph;
  SsgAdjacency adjacency;
  SsgVertex *flows_to; /* the end of each edge that its flow runs to, or SSG_NONE */
  guint32 *levels;
  guint32 *next_arc;
} Network;

/* Measures the distance of each vertex from the source along edges that have room, and makes
 * every arc untried. */
static gboolean
find_levels (Network *self)
{
  const SsgGraph *graph = self->graph;
  g_autofree SsgVertex *queue = g_new (SsgVertex, graph->n_vertices);
  guint32 n_queued = 1;

  memset (self->levels, 0xff, graph->n_vertices * sizeof (guint32));
  self->levels[SSG_SOURCE] = 0;
  queue[0] = SSG_SOURCE;
  for (guint32 head = 0; head < n_queued; head++)
    for (guint32 i = self->adjacency.first[queue[head]]; i < self->adjacency.first[queue[head] + 1];
         i++)
      {
        SsgArc arc = self->adjacency.arcs[i];

        if (self->levels[arc.vertex] != SSG_NONE || self->flows_to[arc.edge] == arc.vertex)
          continue;
        self->levels[arc.vertex] = self->levels[queue[head]] + 1;
        queue[n_queued++] = arc.vertex;
      }
  memcpy (self->next_arc, self->adjacency.first, graph->n_vertices * sizeof (guint32));
  return self->levels[SSG_TARGET] != SSG_NONE;
}

/* Fills @path with the arcs of a way to the target: along the levels and against no flow if
 * @has_room, and otherwise with the flow. No arc is tried twice. */
static gboolean
advance (Network *self, gboolean has_room, GArray *path)
{
  SsgVertex at = SSG_SOURCE;

  g_array_set_size (path, 0);
  while (at != SSG_TARGET)
    {
      if (self->next_arc[at] < self->adjacency.first[at + 1])
        {
          SsgArc arc = self->adjacency.arcs[self->next_arc[at]++];
          gboolean is_full = self->flows_to[arc.edge] == arc.vertex;
          gboolean leads_on = !is_full && self->levels[arc.vertex] == self->levels[at] + 1;

          if (has_room ? leads_on : is_full)
            g_array_append_val (path, arc);
        }
      else if (path->len == 0)
        return FALSE;
      else
        g_array_set_size (path, path->len - 1);
      at = path->len > 0 ? g_array_index (path, SsgArc, path->len - 1).vertex : SSG_SOURCE;
    }
  return TRUE;
}

static void
fill (Network *self, GArray *path)
{
  while (find_levels (self))
    while (advance (self, TRUE, path))
      for (guint i = 0; i < path->len; i++)
        {
          SsgArc arc = g_array_index (path, SsgArc, i);

          self->flows_to[arc.edge] = self->flows_to[arc.edge] == SSG_NONE ? arc.vertex : SSG_NONE;
        }
}

/* The edges of @path, less any circuits. @places is scratch space, by vertex. */
static GArray *
read_route (const SsgGraph *graph, const GArray *path, guint32 *places)
{
  const SsgArc *arcs = (SsgArc *) (gpointer) path->data;
  GArray *route = ssg_edges_new ();

  for (guint i = 0; i < path->len; i++)
    places[arcs[i].vertex] = i;
  for (guint i = 0; i < path->len; i = places[arcs[i].vertex] + 1)
    ssg_edges_add (route, graph->origin[arcs[i].edge]);
  return route;
}

SsgBottleneck *
ssg_bottleneck_new (const SsgGraph *graph)
{
  SsgBottleneck *self = g_new (SsgBottleneck, 1);
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (SsgArc));
  g_autofree SsgVertex *flows_to = ssg_indices_new (graph->n_edges);
  g_autofree guint32 *next_arc = ssg_indices_new (graph->n_vertices);
  g_autofree guint32 *places = ssg_indices_new (graph->n_vertices);
  g_autofree guint32 *levels = ssg_indices_new (graph->n_vertices);
  Network network = { graph, .flows_to = flows_to, .levels = levels, .next_arc = next_arc };

  self->cut = ssg_edges_new ();
  self->routes = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  if (ssg_graph_is_joined (graph))
    return self;

  ssg_adjacency_init (&network.adjacency, graph->n_vertices, graph->n_edges, graph->ends);
  fill (&network, path);
  for (SsgEdge e = 0; e < graph->n_edges; e++)
    if ((levels[graph->ends[e].u] == SSG_NONE) != (levels[graph->ends[e].v] == SSG_NONE))
      ssg_edges_add (self->cut, graph->origin[e]);
  while (advance (&network, FALSE, path))
    g_ptr_array_add (self->routes, read_route (graph, path, places));

  ssg_adjacency_clear (&network.adjacency);
  return self;
}

void
ssg_bottleneck_free (SsgBottleneck *self)
{
  g_array_unref (self->cut);
  g_ptr_array_unref (self->routes);
  g_free (self);
}
