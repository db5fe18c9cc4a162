/* An A* search over walks from the source. A walk is dropped at a vertex that a cheaper one has
 * reached with some of its free edges. That rules out circuits, and crosses Short's own edges by
 * the cheapest way only. */
#include "solver/weighted/routes.h"

#include "core/heap.h"
#include "solver/graph.h"

/* What a walk takes: itself, its heap entry and its mark at a vertex, in arrays that double. */
#define BYTES_PER_WALK 96
#define MAX_ROUTES 50000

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
} Stop;

struct SsgWalks
{
  const SsgPosition *position;
  guint8 *bit_of; /* by edge: an index, CLAIMED or UNUSABLE */
  SsgWeight *to_target;
  Stop *stops;
  GArray *all;     /* of Walk */
  GArray *entries; /* the storage of the heap, whose vertex field indexes @all */
  SsgHeap heap;
  gsize max_walks;
};

enum
{
  CLAIMED = SSG_N_BITS,
  UNUSABLE
};

static int
compare_detours (gconstpointer a, gconstpointer b, gpointer data)
{
  const SsgWeight *detours = data;
  SsgWeight first = detours[*(const SsgEdge *) a], second = detours[*(const SsgEdge *) b];

  return (first > second) - (first < second);
}

static void
assign_bits (SsgRoutes *self, const SsgEdge *earlier)
{
  const SsgPosition *position = self->walks->position;
  g_autoptr (SsgGraph) graph = ssg_graph_new_uncontracted (position->board, position->owners);
  g_autoptr (GArray) chosen = ssg_edges_new ();
  guint8 *bit_of = self->walks->bit_of;
  guint vacant = 0;

  for (SsgEdge e = 0; e < graph->n_edges; e++)
    if (position->owners[graph->origin[e]] == SSG_SIDE_NONE)
      ssg_edges_add (chosen, graph->origin[e]);
    else
      bit_of[graph->origin[e]] = CLAIMED;

  if (chosen->len > SSG_N_BITS)
    {
      g_array_sort_with_data (chosen, compare_detours, self->detours);
      self->complete_below = self->detours[ssg_edges_get (chosen, SSG_N_BITS)];
      g_array_set_size (chosen, SSG_N_BITS);
      g_array_sort (chosen, ssg_edge_compare);
    }

  for (guint i = 0; i < SSG_N_BITS; i++)
    {
      self->edge_of[i] = ssg_edges_contain (chosen, earlier[i]) ? earlier[i] : SSG_NONE;
      if (self->edge_of[i] != SSG_NONE)
        bit_of[earlier[i]] = i;
    }
  for (guint i = 0; i < chosen->len; i++)
    if (bit_of[ssg_edges_get (chosen, i)] == UNUSABLE)
      {
        while (self->edge_of[vacant] != SSG_NONE)
          vacant++;
        self->edge_of[vacant] = ssg_edges_get (chosen, i);
        bit_of[self->edge_of[vacant]] = vacant;
      }
}

static void
push (SsgWalks *self, Walk walk, SsgWeight cost)
{
  if (self->entries->len <= self->heap.size)
    g_array_set_size (self->entries, 2 * self->heap.size + 2);
  self->heap.entries = (SsgHeapEntry *) self->entries->data;
  ssg_heap_push (&self->heap, cost + self->to_target[walk.vertex], self->all->len);
  g_array_append_val (self->all, walk);
}

static void
start_walking (SsgWalks *self)
{
  const SsgBoard *board = self->position->board;
  g_autofree guint8 *owners = ssg_bytes_new (board->n_edges, SSG_SIDE_CUT);

  self->stops = g_new0 (Stop, board->n_vertices);
  for (SsgEdge e = 0; e < board->n_edges; e++)
    for (guint i = 0; i < 2 && self->bit_of[e] != UNUSABLE; i++)
      {
        Stop *stop = &self->stops[i == 0 ? board->ends[e].u : board->ends[e].v];

        owners[e] = SSG_SIDE_NONE;
        stop->touches_claimed |= self->bit_of[e] == CLAIMED;
        stop->bits |= self->bit_of[e] == CLAIMED ? 0 : ssg_bit (self->bit_of[e]);
      }

  self->to_target = ssg_paths_measure (board, owners, SSG_THROUGH_UNCUT, board->target);
  self->all = g_array_new (FALSE, FALSE, sizeof (Walk));
  self->entries = g_array_new (FALSE, FALSE, sizeof (SsgHeapEntry));
  if (self->to_target[board->source] != SSG_WEIGHT_INFINITE)
    push (self, (Walk){ 0, board->source }, 0);
}

static void
note_progress (SsgRoutes *self)
{
  const SsgWalks *walks = self->walks;

  self->next_cost = walks->heap.size > 0 ? walks->heap.entries[0].distance : SSG_WEIGHT_INFINITE;
  self->ended = walks->heap.size == 0 || walks->all->len >= walks->max_walks
                || self->list->len >= MIN (MAX_ROUTES, walks->max_walks / SSG_N_BITS * 8);
}

SsgRoutes *
ssg_routes_new (const SsgPosition *position, const SsgEdge *earlier, gsize memory)
{
  SsgRoutes *self = g_new0 (SsgRoutes, 1);

  self->list = g_array_new (FALSE, FALSE, sizeof (SsgRoute));
  self->complete_below = SSG_WEIGHT_INFINITE;
  self->detours = ssg_paths_measure_detours (position->board, position->owners);
  self->walks = g_new0 (SsgWalks, 1);
  self->walks->position = position;
  self->walks->bit_of = ssg_bytes_new (position->board->n_edges, UNUSABLE);
  self->walks->max_walks = memory / BYTES_PER_WALK;

  assign_bits (self, earlier);
  start_walking (self->walks);
  note_progress (self);
  return self;
}

void
ssg_routes_free (SsgRoutes *self)
{
  SsgWalks *walks = self->walks;

  for (SsgVertex v = 0; v < walks->position->board->n_vertices; v++)
    g_clear_pointer (&walks->stops[v].arrivals, g_array_unref);
  g_array_unref (walks->all);
  g_array_unref (walks->entries);
  g_free (walks->stops);
  g_free (walks->to_target);
  g_free (walks->bit_of);
  g_free (walks);
  g_free (self->detours);
  g_array_unref (self->list);
  g_free (self);
}

/* Whether @walk may go on from its vertex. Adds the number of walks compared to @work. */
static gboolean
arrive (SsgWalks *self, Walk walk, gint64 *work)
{
  Stop *stop = &self->stops[walk.vertex];

  /* Without Short's edges here, only a circuit could make the walk needless, and none is pushed. */
  if (!stop->touches_claimed)
    return TRUE;

  if (stop->arrivals == NULL)
    stop->arrivals = g_array_new (FALSE, FALSE, sizeof (SsgBits));
  *work += stop->arrivals->len;
  for (guint i = 0; i < stop->arrivals->len; i++)
    if ((g_array_index (stop->arrivals, SsgBits, i) & ~walk.needs) == 0)
      return FALSE;
  g_array_append_val (stop->arrivals, walk.needs);
  return TRUE;
}

static void
go_on (SsgWalks *self, Walk walk, SsgWeight cost)
{
  const SsgBoard *board = self->position->board;

  for (guint32 i = board->adjacency.first[walk.vertex]; i < board->adjacency.first[walk.vertex + 1];
       i++)
    {
      SsgArc arc = board->adjacency.arcs[i];
      guint8 bit = self->bit_of[arc.edge];

      if (bit != UNUSABLE && arc.vertex != board->source
          && !(self->stops[arc.vertex].bits & walk.needs))
        push (self, (Walk){ walk.needs | (bit == CLAIMED ? 0 : ssg_bit (bit)), arc.vertex },
              cost + board->weights[arc.edge]);
    }
}

guint
ssg_routes_extend (SsgRoutes *self, guint n_wanted, SsgBudget *budget)
{
  const gint64 work_per_node = 1024, work_per_walk = 64;
  SsgWalks *walks = self->walks;
  gint64 work = 0;

  while (!self->ended
         && (self->list->len < n_wanted
             || self->next_cost == ssg_routes_get (self, n_wanted - 1)->cost))
    {
      SsgHeapEntry next = ssg_heap_pop (&walks->heap);
      Walk walk = g_array_index (walks->all, Walk, next.vertex);

      if (arrive (walks, walk, &work))
        {
          if (walk.vertex == walks->position->board->target)
            g_array_append_vals (self->list, &(SsgRoute){ next.distance, walk.needs }, 1);
          else
            go_on (walks, walk, next.distance - walks->to_target[walk.vertex]);
        }
      note_progress (self);

      work += work_per_walk;
      if (work >= work_per_node && !ssg_budget_spend (budget, work / work_per_node))
        break;
      work %= work_per_node;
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
  return MIN (self->complete_below,
              n_routes < self->list->len ? ssg_routes_get (self, n_routes)->cost : self->next_cost);
}

SsgBits
ssg_routes_find_bit (const SsgRoutes *self, SsgEdge edge)
{
  return self->walks->bit_of[edge] < SSG_N_BITS ? ssg_bit (self->walks->bit_of[edge]) : 0;
}
