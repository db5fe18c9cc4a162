/* Dinic's method, with a capacity of one on each edge. */
#include "solver/bottleneck.h"

typedef struct
{
  const SsgGraph *graph;
  SsgAdjacency adjacency;
  SsgVertex *flows_to; /* the end of each edge that its flow runs to, or SSG_NONE */
  guint32 *levels;
  guint32 *next_arc;
} Network;

/* Measures the distance of each vertex from the source along edges that have room. */
static gboolean
find_levels (Network *self)
{
  const SsgGraph *graph = self->graph;
  g_autofree SsgVertex *queue = g_new (SsgVertex, graph->n_vertices);
  guint32 n_queued = 1;

  g_free (self->levels);
  self->levels = ssg_indices_new (graph->n_vertices);
  self->levels[queue[0] = graph->source] = 0;
  for (guint32 head = 0; head < n_queued; head++)
    for (guint32 i = self->adjacency.first[queue[head]]; i < self->adjacency.first[queue[head] + 1];
         i++)
      {
        SsgArc arc = self->adjacency.arcs[i];

        if (self->levels[arc.vertex] == SSG_NONE && self->flows_to[arc.edge] != arc.vertex)
          self->levels[queue[n_queued++] = arc.vertex] = self->levels[queue[head]] + 1;
      }
  return self->levels[graph->target] != SSG_NONE;
}

static void
rewind_arcs (Network *self)
{
  for (SsgVertex v = 0; v < self->graph->n_vertices; v++)
    self->next_arc[v] = self->adjacency.first[v];
}

/* Fills @path with the arcs of a way to the target: along the levels and against no flow if
 * @has_room, and otherwise with the flow. No arc is tried twice. */
static gboolean
advance (Network *self, gboolean has_room, GArray *path)
{
  SsgVertex at = self->graph->source;

  g_array_set_size (path, 0);
  while (at != self->graph->target)
    {
      if (self->next_arc[at] < self->adjacency.first[at + 1])
        {
          SsgArc arc = self->adjacency.arcs[self->next_arc[at]++];
          gboolean is_full = self->flows_to[arc.edge] == arc.vertex;

          if (has_room ? !is_full && self->levels[arc.vertex] == self->levels[at] + 1 : is_full)
            g_array_append_val (path, arc);
        }
      else if (path->len == 0)
        return FALSE;
      else
        g_array_set_size (path, path->len - 1);
      at = path->len > 0 ? g_array_index (path, SsgArc, path->len - 1).vertex : self->graph->source;
    }
  return TRUE;
}

static void
fill (Network *self, GArray *path)
{
  while (find_levels (self))
    for (rewind_arcs (self); advance (self, TRUE, path);)
      for (guint i = 0; i < path->len; i++)
        {
          SsgArc arc = g_array_index (path, SsgArc, i);

          self->flows_to[arc.edge] = self->flows_to[arc.edge] == SSG_NONE ? arc.vertex : SSG_NONE;
        }
}

/* The edges of @path, less any circuits. @places is SSG_NONE for each vertex, and is left so. */
static GArray *
read_route (const SsgGraph *graph, const GArray *path, guint32 *places)
{
  const SsgArc *arcs = (SsgArc *) (gpointer) path->data;
  GArray *route = ssg_edges_new ();

  for (guint i = 0; i < path->len; i++)
    places[arcs[i].vertex] = i;
  for (guint i = 0; i < path->len; i = places[arcs[i].vertex] + 1)
    ssg_edges_add (route, graph->origin[arcs[i].edge]);
  for (guint i = 0; i < path->len; i++)
    places[arcs[i].vertex] = SSG_NONE;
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
  Network network = { .graph = graph, .flows_to = flows_to, .next_arc = next_arc };

  self->cut = ssg_edges_new ();
  self->routes = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  if (graph->source == graph->target)
    return self;

  ssg_adjacency_init (&network.adjacency, graph->n_vertices, graph->n_edges, graph->ends);
  fill (&network, path);
  for (SsgEdge e = 0; e < graph->n_edges; e++)
    if ((network.levels[graph->ends[e].u] == SSG_NONE)
        != (network.levels[graph->ends[e].v] == SSG_NONE))
      ssg_edges_add (self->cut, graph->origin[e]);
  for (rewind_arcs (&network); advance (&network, FALSE, path);)
    g_ptr_array_add (self->routes, read_route (graph, path, places));

  g_free (network.levels);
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
