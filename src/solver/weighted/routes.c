/* An A* search over walks from the source. A walk's priority is its cost plus the distance from its
 * end to the target. No route that extends it costs less, so routes arrive cheapest first.
 *
 * A walk is dropped at a vertex that an earlier one has reached with only some of its free edges.
 * The earlier one costs no more and needs no more, whatever follows. That rules out circuits, and
 * crosses Short's own edges by the cheapest way only. */
#include "solver/weighted/routes.h"

#include "base/heap.h"
#include "base/union-find.h"
#include "solver/classic/graph.h"
#include "solver/weighted/compare.h"

/* A route takes its place in the list, and several in the stack of each thread's search. */
#define BYTES_PER_ROUTE 256
#define MAX_ROUTES 200000
#define NODES_PER_CHECK 8

/* What a walk takes: itself, its heap entry and its mark at a vertex, in arrays that double. */
#define BYTES_PER_WALK 96

/* In comparisons of two walks. */
#define WORK_PER_WALK 64
#define WORK_PER_NODE 1024

typedef struct
{
  SsgBits needs;
  SsgVertex vertex;
} Walk;

typedef struct
{
  SsgBits bits;     /* of its free edges */
  GArray *arrivals; /* the needs of the walks that went on from here; NULL until there is one */
  gboolean touches_claimed;
} VertexState;

enum
{
  CLAIMED = SSG_N_BITS,
  UNUSABLE
};

typedef struct
{
  SsgRoutes parent;
  const SsgPosition *position;
  SsgTerminalPair pair;
  SsgWeight *detours; /* of each edge of the board */
  guint8 *bit_of;     /* by edge: an index, or one of those marks */
  SsgWeight *to_target;
  VertexState *vertices;

  GArray *walks;
  gsize max_walks;
  SsgHeap heap;    /* its vertex field indexes @walks */
  GArray *entries; /* the heap's storage */
} Walker;

static inline SsgBits
get_bit (const Walker *self, SsgEdge edge)
{
  return self->bit_of[edge] < SSG_N_BITS ? ssg_bit (self->bit_of[edge]) : 0;
}

static void
push (Walker *self, Walk walk, SsgWeight cost)
{
  if (self->entries->len <= self->heap.size)
    g_array_set_size (self->entries, 2 * self->heap.size + 2);
  self->heap.entries = (SsgHeapEntry *) self->entries->data;
  ssg_heap_push (&self->heap, cost + self->to_target[walk.vertex], self->walks->len);
  g_array_append_val (self->walks, walk);
}

static void
start_walking (Walker *self)
{
  const SsgBoard *board = self->position->board;
  g_autofree guint8 *owners = ssg_bytes_new (board->n_edges, SSG_SIDE_CUT);

  self->vertices = g_new0 (VertexState, board->n_vertices);
  for (SsgEdge e = 0; e < board->n_edges; e++)
    {
      VertexState *u = &self->vertices[board->ends[e].u], *v = &self->vertices[board->ends[e].v];

      if (self->bit_of[e] != UNUSABLE)
        owners[e] = SSG_SIDE_NONE;
      if (self->bit_of[e] == CLAIMED)
        u->touches_claimed = v->touches_claimed = TRUE;
      u->bits |= get_bit (self, e);
      v->bits |= get_bit (self, e);
    }

  self->pair = ssg_board_get_pair (board);
  self->to_target = ssg_paths_measure (board, owners, SSG_THROUGH_UNCUT, self->pair.target);
  self->walks = g_array_new (FALSE, FALSE, sizeof (Walk));
  self->entries = g_array_new (FALSE, FALSE, sizeof (SsgHeapEntry));
  if (self->to_target[self->pair.source] != SSG_WEIGHT_INFINITE)
    push (self, (Walk){ 0, self->pair.source }, 0);
}

static void
note_progress (Walker *self)
{
  SsgRoutes *routes = &self->parent;

  routes->next_cost = self->heap.size > 0 ? self->heap.entries[0].distance : SSG_WEIGHT_INFINITE;
  routes->ended = self->heap.size == 0 || self->walks->len >= self->max_walks
                  || routes->list->len >= routes->max_routes;
}

/* Whether @walk may go on from its vertex. Adds the number of walks compared to @work. */
static gboolean
arrive (Walker *self, Walk walk, gint64 *work)
{
  VertexState *state = &self->vertices[walk.vertex];

  /* Without Short's edges here, only a circuit could make the walk needless, and none is pushed. */
  if (!state->touches_claimed)
    return TRUE;

  if (state->arrivals == NULL)
    state->arrivals = g_array_new (FALSE, FALSE, sizeof (SsgBits));
  *work += state->arrivals->len;
  for (guint i = 0; i < state->arrivals->len; i++)
    if ((g_array_index (state->arrivals, SsgBits, i) & ~walk.needs) == 0)
      return FALSE;
  g_array_append_val (state->arrivals, walk.needs);
  return TRUE;
}

/* Pushes each extension of @walk by one edge, unless it returns to a vertex of its free edges. */
static void
extend_walk (Walker *self, Walk walk, SsgWeight cost)
{
  const SsgBoard *board = self->position->board;

  for (guint32 i = board->adjacency.first[walk.vertex]; i < board->adjacency.first[walk.vertex + 1];
       i++)
    {
      SsgArc arc = board->adjacency.arcs[i];
      Walk longer = { walk.needs | get_bit (self, arc.edge), arc.vertex };

      if (self->bit_of[arc.edge] != UNUSABLE && arc.vertex != self->pair.source
          && !(self->vertices[arc.vertex].bits & walk.needs))
        push (self, longer, cost + board->weights[arc.edge]);
    }
}

/* Lists some more, or none if it has to look further. Returns the nodes that it counts as. */
static gint64
step (SsgRoutes *routes)
{
  Walker *self = (Walker *) routes;
  gint64 work = 0;

  for (; work < WORK_PER_NODE && !routes->ended; work += WORK_PER_WALK)
    {
      SsgHeapEntry next = ssg_heap_pop (&self->heap);
      Walk walk = g_array_index (self->walks, Walk, next.vertex);

      if (arrive (self, walk, &work))
        {
          if (walk.vertex == self->pair.target)
            g_array_append_vals (routes->list, &(SsgRoute){ next.distance, walk.needs }, 1);
          else
            extend_walk (self, walk, next.distance - self->to_target[walk.vertex]);
        }
      note_progress (self);
    }
  return work / WORK_PER_NODE;
}

static guint8
number_vertex (SsgBitGraph *graph, SsgVertex *vertices, SsgVertex vertex)
{
  for (guint i = 0; i < graph->n_vertices; i++)
    if (vertices[i] == vertex)
      return i;
  vertices[graph->n_vertices] = vertex;
  return graph->n_vertices++;
}

void
ssg_routes_make_graph (const SsgRoutes *routes, SsgWeight bound, SsgBitGraph *graph)
{
  const Walker *self = (const Walker *) routes;
  const SsgBoard *board = self->position->board;
  SsgTerminalPair pair = ssg_board_get_pair (board);
  g_autofree SsgUnionFind *joined = ssg_union_find_new (board->n_vertices);
  SsgVertex vertices[SSG_MAX_BIT_VERTICES] = { 0 };

  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (self->position->owners[e] == SSG_SIDE_SHORT && self->detours[e] <= bound)
      ssg_union_find_join (joined, board->ends[e].u, board->ends[e].v);

  vertices[0] = ssg_union_find_root (joined, pair.source);
  vertices[1] = ssg_union_find_root (joined, pair.target);
  *graph = (SsgBitGraph){ .n_vertices = 2, .target = vertices[0] != vertices[1] };
  for (guint i = 0; i < SSG_N_BITS; i++)
    if (routes->edge_of[i] != SSG_NONE)
      {
        SsgEnds ends = board->ends[routes->edge_of[i]];

        graph->ends[i][0] = number_vertex (graph, vertices, ssg_union_find_root (joined, ends.u));
        graph->ends[i][1] = number_vertex (graph, vertices, ssg_union_find_root (joined, ends.v));
      }
}

void
ssg_routes_free (SsgRoutes *routes)
{
  Walker *self = (Walker *) routes;

  for (SsgVertex v = 0; v < self->position->board->n_vertices; v++)
    g_clear_pointer (&self->vertices[v].arrivals, g_array_unref);
  g_array_unref (self->walks);
  g_array_unref (self->entries);
  g_free (self->vertices);
  g_free (self->to_target);
  g_free (self->bit_of);
  g_free (self->detours);
  g_array_unref (routes->list);
  g_free (self);
}

/* Marks Short's edges in @bit_of, and lists the free ones that are to have bits. Returns the least
 * detour of the others. */
static SsgWeight
choose_edges (const SsgPosition *position, SsgWeight *detours, guint8 *bit_of, GArray *chosen)
{
  g_autoptr (SsgGraph) graph = ssg_graph_new_uncontracted (position->board, position->owners);
  SsgWeight least;

  for (SsgEdge e = 0; e < graph->n_edges; e++)
    if (position->owners[graph->origin[e]] == SSG_SIDE_NONE)
      ssg_edges_add (chosen, graph->origin[e]);
    else
      bit_of[graph->origin[e]] = CLAIMED;
  if (chosen->len <= SSG_N_BITS)
    return SSG_WEIGHT_INFINITE;

  g_array_sort_with_data (chosen, ssg_edge_compare_by, detours);
  least = detours[ssg_edges_get (chosen, SSG_N_BITS)];
  g_array_sort (g_array_set_size (chosen, SSG_N_BITS), ssg_edge_compare);
  return least;
}

static void
give_bits (SsgRoutes *self, const GArray *edges, const SsgEdge *earlier)
{
  guint unused = 0;

  for (guint i = 0; i < SSG_N_BITS; i++)
    self->edge_of[i] = ssg_edges_contain (edges, earlier[i]) ? earlier[i] : SSG_NONE;
  for (guint i = 0; i < edges->len; i++)
    if (ssg_routes_find_bit (self, ssg_edges_get (edges, i)) == 0)
      {
        while (self->edge_of[unused] != SSG_NONE)
          unused++;
        self->edge_of[unused] = ssg_edges_get (edges, i);
      }
}

SsgRoutes *
ssg_routes_new (const SsgPosition *position, const SsgEdge *earlier, gsize memory)
{
  SsgWeight *detours = ssg_paths_measure_detours (position->board, position->owners);
  guint8 *bit_of = ssg_bytes_new (position->board->n_edges, UNUSABLE);
  g_autoptr (GArray) chosen = ssg_edges_new ();
  SsgWeight complete_below = choose_edges (position, detours, bit_of, chosen);
  Walker *self = g_new0 (Walker, 1);

  self->parent.complete_below = complete_below;
  self->parent.list = g_array_new (FALSE, FALSE, sizeof (SsgRoute));
  self->parent.max_routes = MIN (MAX_ROUTES, memory / BYTES_PER_ROUTE);
  give_bits (&self->parent, chosen, earlier);

  self->position = position;
  self->detours = detours;
  self->bit_of = bit_of;
  self->max_walks = memory / BYTES_PER_WALK;
  for (guint i = 0; i < SSG_N_BITS; i++)
    if (self->parent.edge_of[i] != SSG_NONE)
      bit_of[self->parent.edge_of[i]] = i;
  start_walking (self);
  note_progress (self);
  return &self->parent;
}

guint
ssg_routes_extend (SsgRoutes *self, guint n_wanted, SsgBudget *budget)
{
  gint64 nodes = 0;

  while (!self->ended
         && (self->list->len < n_wanted
             || self->next_cost == ssg_routes_get (self, n_wanted - 1)->cost))
    {
      nodes += step (self);
      if (nodes >= NODES_PER_CHECK && !ssg_budget_spend (budget, nodes))
        break;
      nodes = nodes >= NODES_PER_CHECK ? 0 : nodes;
    }

  if (self->list->len <= n_wanted)
    return self->list->len;
  return ssg_routes_count_below (self, ssg_routes_get (self, n_wanted - 1)->cost + 1);
}

guint
ssg_routes_count_below (const SsgRoutes *self, SsgWeight cost)
{
  guint low = 0;

  for (guint high = self->list->len; low < high;)
    if (ssg_routes_get (self, (low + high) / 2)->cost < cost)
      low = (low + high) / 2 + 1;
    else
      high = (low + high) / 2;
  return low;
}

SsgWeight
ssg_routes_cost_beyond (const SsgRoutes *self, guint n_routes)
{
  if (n_routes < self->list->len)
    return MIN (self->complete_below, ssg_routes_get (self, n_routes)->cost);
  return MIN (self->complete_below, self->next_cost);
}

SsgBits
ssg_routes_find_bit (const SsgRoutes *self, SsgEdge edge)
{
  for (guint i = 0; i < SSG_N_BITS; i++)
    if (self->edge_of[i] == edge)
      return ssg_bit (i);
  return 0;
}
