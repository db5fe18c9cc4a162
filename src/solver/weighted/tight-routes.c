/* The routes of a tight graph are its paths between the terminals. This is an A* search over paths
 * from the source, as in position-routes.c, in which a path may not return to any of its vertices.
 */
#include "base/heap.h"
#include "solver/weighted/routes.h"

/* What a path takes: itself and its heap entry, in arrays that double. */
#define BYTES_PER_PATH 64
#define PATHS_PER_STEP 8

typedef struct
{
  SsgBits needs;
  guint32 visited; /* a bit for each vertex from 2 on */
  guint8 end;      /* at which it has arrived */
} Path;

typedef struct
{
  SsgRoutes parent;
  const SsgTightGraph *graph;
  SsgTightEnds grouped;
  SsgBits bits[SSG_N_BITS];            /* by the index of an edge */
  SsgWeight to_target[2 * SSG_N_BITS]; /* from an arrival at each end, at least */

  GArray *paths;
  guint unused; /* the first free place in @paths, or SSG_NONE. Each has the next in its visited */
  gsize max_paths;
  SsgHeap heap;    /* its vertex field indexes @paths */
  GArray *entries; /* the heap's storage */
} TightRoutes;

/* From @port, across its vertex, and along the edge that leaves by @end. */
static inline SsgWeight
get_step (const TightRoutes *self, guint port, guint end)
{
  return ssg_tight_graph_get_crossing (self->graph, port,
                                       ssg_tight_graph_get_port (self->graph, end))
         + self->graph->edges[end / 2].weight;
}

/* Bellman and Ford's method. */
static void
measure_to_target (TightRoutes *self)
{
  const SsgTightGraph *graph = self->graph;

  for (guint end = 0; end < 2 * graph->n_edges; end++)
    self->to_target[end] =
        ssg_tight_graph_get_vertex (graph, end) == 1
            ? ssg_tight_graph_get_crossing (graph, ssg_tight_graph_get_port (graph, end), 1)
            : SSG_WEIGHT_INFINITE;

  for (gboolean has_changed = TRUE; has_changed;)
    {
      has_changed = FALSE;
      for (guint end = 0; end < 2 * graph->n_edges; end++)
        {
          guint vertex = ssg_tight_graph_get_vertex (graph, end);

          for (guint i = self->grouped.first[vertex];
               i < self->grouped.first[vertex + 1] && vertex >= 2; i++)
            {
              guint out = self->grouped.ends[i];
              SsgWeight cost = get_step (self, ssg_tight_graph_get_port (graph, end), out)
                               + self->to_target[out ^ 1];

              if (out != end && cost < self->to_target[end])
                {
                  self->to_target[end] = cost;
                  has_changed = TRUE;
                }
            }
        }
    }
}

static void
push (TightRoutes *self, Path path, SsgWeight cost)
{
  guint index = self->unused != SSG_NONE ? self->unused : self->paths->len;

  if (index == self->paths->len)
    {
      g_array_set_size (self->paths, index + 1);
      self->heap.entries = (SsgHeapEntry *) g_array_set_size (self->entries, index + 2)->data;
    }
  else
    self->unused = g_array_index (self->paths, Path, index).visited;
  g_array_index (self->paths, Path, index) = path;
  ssg_heap_push (&self->heap, cost + self->to_target[path.end], index);
}

/* Pushes each extension of @path, which is at @port of @vertex. */
static void
extend_path (TightRoutes *self, Path path, guint vertex, guint port, SsgWeight cost)
{
  for (guint i = self->grouped.first[vertex]; i < self->grouped.first[vertex + 1]; i++)
    {
      guint out = self->grouped.ends[i], next = ssg_tight_graph_get_vertex (self->graph, out ^ 1);
      guint32 bit = next >= 2 ? 1u << (next - 2) : 0;

      if (self->to_target[out ^ 1] != SSG_WEIGHT_INFINITE && !(path.visited & bit))
        push (self, (Path){ path.needs | self->bits[out / 2], path.visited | bit, out ^ 1 },
              cost + get_step (self, port, out));
    }
}

static void
note_progress (TightRoutes *self)
{
  SsgRoutes *routes = &self->parent;

  routes->next_cost = self->heap.size > 0 ? self->heap.entries[0].distance : SSG_WEIGHT_INFINITE;
  routes->ended = self->heap.size == 0 || self->paths->len >= self->max_paths
                  || routes->list->len >= routes->max_routes;
}

static gint64
step (SsgRoutes *routes)
{
  TightRoutes *self = (TightRoutes *) routes;

  for (guint i = 0; i < PATHS_PER_STEP && !routes->ended; i++)
    {
      SsgHeapEntry next = ssg_heap_pop (&self->heap);
      Path path = g_array_index (self->paths, Path, next.vertex);
      guint vertex = ssg_tight_graph_get_vertex (self->graph, path.end);

      g_array_index (self->paths, Path, next.vertex).visited = self->unused;
      self->unused = next.vertex;
      if (vertex == 1)
        g_array_append_vals (routes->list, &(SsgRoute){ next.distance, path.needs }, 1);
      else
        extend_path (self, path, vertex, ssg_tight_graph_get_port (self->graph, path.end),
                     next.distance - self->to_target[path.end]);
      note_progress (self);
    }
  return 1;
}

static void
make_graph (const SsgRoutes *routes, SsgWeight bound, SsgBitGraph *graph)
{
  const TightRoutes *self = (const TightRoutes *) routes;

  *graph = (SsgBitGraph){ .n_vertices = self->graph->n_vertices, .target = 1 };
  for (guint e = 0; e < self->graph->n_edges; e++)
    memcpy (graph->ends[ssg_bits_first (self->bits[e])], self->graph->edges[e].ends, 2);
}

static void
clear (SsgRoutes *routes)
{
  g_array_unref (((TightRoutes *) routes)->paths);
  g_array_unref (((TightRoutes *) routes)->entries);
}

SsgRoutes *
ssg_routes_new_tight (const SsgTightGraph *graph, const SsgEdge *earlier, gsize memory)
{
  g_autoptr (GArray) edges = ssg_edges_new ();
  TightRoutes *self;

  for (guint e = 0; e < graph->n_edges; e++)
    ssg_edges_add (edges, graph->edges[e].origin);
  g_array_sort (edges, ssg_edge_compare);
  self = ssg_routes_alloc (sizeof (TightRoutes), edges, earlier, memory);
  self->parent.step = step;
  self->parent.make_graph = make_graph;
  self->parent.clear = clear;

  self->graph = graph;
  ssg_tight_graph_group_ends (graph, &self->grouped);
  for (guint e = 0; e < graph->n_edges; e++)
    self->bits[e] = ssg_routes_find_bit (&self->parent, graph->edges[e].origin);
  measure_to_target (self);

  self->paths = g_array_new (FALSE, FALSE, sizeof (Path));
  self->entries = g_array_new (FALSE, FALSE, sizeof (SsgHeapEntry));
  self->unused = SSG_NONE;
  self->max_paths = memory / BYTES_PER_PATH;
  extend_path (self, (Path){ 0 }, 0, 0, 0);
  note_progress (self);
  return &self->parent;
}
