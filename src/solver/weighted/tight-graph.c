#include "solver/weighted/tight-graph.h"

#include "solver/weighted/compare.h"

#define NO_INDEX G_MAXUINT8

/* While a move is made, an edge that is gone has this for both ends. */
#define NO_VERTEX SSG_MAX_TIGHT_VERTICES

static inline void
remove_edge (SsgTightEdge *edge)
{
  edge->ends[0] = edge->ends[1] = NO_VERTEX;
}

/* The pebble game of kernel.c is carried from move to move, so a move takes only a few searches. */

typedef struct
{
  SsgTightEdge *edges;
  guint8 n_paid[SSG_MAX_TIGHT_VERTICES + 1];
  guint8 paid[SSG_MAX_TIGHT_VERTICES + 1][2]; /* the edges that have a vertex's pebbles */
  guint8 back[SSG_MAX_TIGHT_VERTICES + 1]; /* the edge by which the last search came, or NO_INDEX */
} Pebbles;

static inline void
pay (Pebbles *self, guint index)
{
  guint vertex = self->edges[index].ends[self->edges[index].payer];

  self->paid[vertex][self->n_paid[vertex]++ % 2] = index;
}

static inline void
pebbles_init (Pebbles *self, SsgTightGraph *graph, guint n_edges)
{
  self->edges = graph->edges;
  memset (self->n_paid, 0, sizeof self->n_paid);
  memset (self->paid, 0, sizeof self->paid);
  for (guint e = 0; e < n_edges; e++)
    pay (self, e);
}

/* Frees a pebble at @u or @v, if one can be reached. */
static gboolean
fetch (Pebbles *self, guint u, guint v)
{
  guint8 queue[SSG_MAX_TIGHT_VERTICES];

  memset (self->back, NO_INDEX, sizeof self->back);
  self->back[u] = self->back[v] = 0;
  queue[0] = u;
  queue[1] = v;
  for (guint head = 0, tail = 2; head < tail; head++)
    for (guint i = 0; i < self->n_paid[queue[head]]; i++)
      {
        guint index = self->paid[queue[head]][i];
        guint next = self->edges[index].ends[!self->edges[index].payer];

        if (self->back[next] != NO_INDEX)
          continue;
        self->back[next] = index;
        queue[tail++] = next;
        if (self->n_paid[next] == 2)
          continue;

        while (next != u && next != v)
          {
            SsgTightEdge *edge = &self->edges[self->back[next]];

            index = self->back[next];
            next = edge->ends[edge->payer];
            self->paid[next][0] = self->paid[next][self->paid[next][0] == index];
            self->n_paid[next]--;
            edge->payer ^= 1;
            pay (self, index);
          }
        return TRUE;
      }
  return FALSE;
}

static inline gboolean
gather (Pebbles *self, guint u, guint v, guint n_wanted)
{
  while (self->n_paid[u] + self->n_paid[v] + n_wanted > 4)
    if (!fetch (self, u, v))
      return FALSE;
  return TRUE;
}

/* Once the terminals have all spare pebbles, a search from them finds the kernel. */
static void
keep_kernel (SsgTightGraph *self)
{
  Pebbles pebbles;

  pebbles_init (&pebbles, self, self->n_edges);
  while (fetch (&pebbles, 0, 1))
    continue;
  for (guint e = 0; e < self->n_edges; e++)
    if (pebbles.back[self->edges[e].ends[self->edges[e].payer]] == NO_INDEX)
      remove_edge (&self->edges[e]);
}

/* Twins. */

/* The ports of one vertex, each once, and what it costs from there to either of two edges. */
typedef struct
{
  guint count;
  guint16 ports[SSG_MAX_TIGHT_EDGES + 1];
  SsgWeight costs[SSG_MAX_TIGHT_EDGES + 1][2];
} Ports;

static inline void
add_port (Ports *self, guint port)
{
  guint i = 0;

  for (self->ports[self->count] = port; self->ports[i] != port; i++)
    continue;
  self->count += i == self->count;
}

static inline void
measure_ports (Ports *self, const SsgTightGraph *graph, const SsgTightEdge *twins, guint vertex)
{
  for (guint t = 0; t < 2; t++)
    for (guint i = 0; i < self->count; i++)
      self->costs[i][t] = ssg_tight_graph_get_crossing (
          graph, twins[t].ports[twins[t].ends[0] != vertex], self->ports[i]);
}

/* Contracts the twins at two indices, or one edge if they are equal. Returns the vertex. */
static guint
contract (SsgTightGraph *self, guint first, guint second)
{
  const SsgTightEdge twins[] = { self->edges[first], self->edges[second] };
  guint kept = MIN (twins[0].ends[0], twins[0].ends[1]),
        gone = MAX (twins[0].ends[0], twins[0].ends[1]);
  Ports near, far;

  /* A terminal's port has the number of its vertex. */
  near.count = kept < 2;
  near.ports[0] = kept;
  far.count = gone < 2;
  far.ports[0] = gone;

  remove_edge (&self->edges[first]);
  remove_edge (&self->edges[second]);
  for (SsgTightEdge *edge = self->edges; edge < self->edges + self->n_edges && gone > 1; edge++)
    for (guint side = 0; side < 2; side++)
      if (edge->ends[side] == gone)
        {
          add_port (&far, edge->ports[side]);
          edge->ends[side] = kept;
        }
      else if (edge->ends[side] == kept)
        add_port (&near, edge->ports[side]);

  measure_ports (&near, self, twins, kept);
  measure_ports (&far, self, twins, gone);
  for (guint i = 0; i < near.count; i++)
    for (guint k = 0; k < far.count; k++)
      {
        SsgWeight by_first = near.costs[i][0] + twins[0].weight + far.costs[k][0];
        SsgWeight by_second = near.costs[i][1] + twins[1].weight + far.costs[k][1];

        self->crossings[near.ports[i] * self->n_ports + far.ports[k]] = MAX (by_first, by_second);
        self->crossings[far.ports[k] * self->n_ports + near.ports[i]] = MAX (by_first, by_second);
        if (gone == 1)
          {
            self->cost = MAX (by_first, by_second);
            self->last_cut = twins[by_first >= by_second].origin;
            self->n_edges = 0;
          }
      }
  return kept;
}

/* Finds twins at @vertex. */
static gboolean
find_twins (const SsgTightGraph *self, guint vertex, guint *first, guint *second)
{
  guint8 edge_to[SSG_MAX_TIGHT_VERTICES];

  memset (edge_to, NO_INDEX, sizeof edge_to);
  for (guint e = 0; e < self->n_edges; e++)
    if (self->edges[e].ends[0] == vertex || self->edges[e].ends[1] == vertex)
      {
        guint other = self->edges[e].ends[0] ^ self->edges[e].ends[1] ^ vertex;

        *first = edge_to[other];
        *second = edge_to[other] = e;
        if (*first != NO_INDEX)
          return TRUE;
      }
  return FALSE;
}

static void
contract_twins (SsgTightGraph *self, guint vertex)
{
  guint first, second;

  while (find_twins (self, vertex, &first, &second))
    vertex = contract (self, first, second);
}

/* Gives a vertex the next number, unless it has one in @numbers already. */
static inline guint8
renumber (guint8 *numbers, guint *n_vertices, guint8 vertex)
{
  gboolean is_new = (vertex != 0) & (numbers[vertex] == 0);

  numbers[vertex] += is_new * *n_vertices;
  *n_vertices += is_new;
  return numbers[vertex];
}

static void
close_gaps (SsgTightGraph *self)
{
  guint8 numbers[SSG_MAX_TIGHT_VERTICES] = { 0, 1 };
  guint n_vertices = 2, n_edges = 0;

  for (guint e = 0, n_before = self->n_edges; e < n_before; e++)
    if (self->edges[e].ends[0] != NO_VERTEX)
      {
        guint8 u = renumber (numbers, &n_vertices, self->edges[e].ends[0]);
        guint8 v = renumber (numbers, &n_vertices, self->edges[e].ends[1]);

        self->edges[n_edges] = self->edges[e];
        self->edges[n_edges].ends[0] = u;
        self->edges[n_edges++].ends[1] = v;
      }
  self->n_vertices = n_vertices;
  self->n_edges = n_edges;
}

/* Only within a block is there no room for one more edge, and a claim there would be a pass. */
static void
claim (SsgTightGraph *self, guint index)
{
  Pebbles pebbles;
  guint vertex;

  pebbles_init (&pebbles, self, self->n_edges);
  if (!gather (&pebbles, self->edges[index].ends[0], self->edges[index].ends[1], 3))
    {
      self->n_edges = 0;
      return;
    }

  vertex = contract (self, index, index);
  keep_kernel (self);
  contract_twins (self, vertex);
}

void
ssg_tight_graph_play (const SsgTightGraph *self, guint index, SsgTightGraph *after)
{
  memmove (after, self,
           G_STRUCT_OFFSET (SsgTightGraph, edges) + self->n_edges * sizeof (SsgTightEdge));
  after->mover = ssg_side_other (after->mover);
  if (after->mover == SSG_SIDE_CUT)
    claim (after, index);
  else
    {
      remove_edge (&after->edges[index]);
      keep_kernel (after);
    }
  close_gaps (after);
}

/* The kernel after a cut is the smallest set that will do. So if it lacks another edge, it is also
 * the kernel after the cut of that one. */
guint
ssg_tight_graph_drop_equal_cuts (const SsgTightGraph *self, const SsgTightGraph *after,
                                 guint8 *is_open)
{
  guint n_changed = 0;

  for (guint e = 0, kept = 0; e < self->n_edges && self->mover == SSG_SIDE_CUT; e++)
    if (kept < after->n_edges && after->edges[kept].origin == self->edges[e].origin)
      kept++;
    else
      {
        n_changed += is_open[e];
        is_open[e] = FALSE;
      }
  return n_changed;
}

void
ssg_tight_graph_group_ends (const SsgTightGraph *self, SsgTightEnds *grouped)
{
  memset (grouped->first, 0, (self->n_vertices + 1) * sizeof (guint16));
  for (guint end = 0; end < 2 * self->n_edges; end++)
    grouped->first[ssg_tight_graph_get_vertex (self, end)]++;
  for (guint v = 0; v < self->n_vertices; v++)
    grouped->first[v + 1] += grouped->first[v];
  for (guint end = 2 * self->n_edges; end-- > 0;)
    grouped->ends[--grouped->first[ssg_tight_graph_get_vertex (self, end)]] = end;
}

/* The making of a graph from a position. */

/* Keeps those of @edges, and of their @graph, that are not marked in @goes. */
static void
drop_marked (SsgSmallGraph *graph, GArray *edges, const guint8 *goes)
{
  graph->n_edges = 0;
  for (guint i = 0; i < edges->len; i++)
    if (!goes[i])
      {
        memmove (graph->ends[graph->n_edges], graph->ends[i], 2);
        g_array_index (edges, SsgEdge, graph->n_edges++) = ssg_edges_get (edges, i);
      }
  g_array_set_size (edges, graph->n_edges);
}

/* Returns whether the kernel is tight. */
static gboolean
drop_outside (SsgSmallGraph *graph, GArray *edges, SsgSide mover)
{
  guint8 goes[SSG_MAX_SMALL_EDGES];
  SsgKernel kernel;

  ssg_kernel_find (&kernel, graph, mover);
  for (guint i = 0; i < edges->len; i++)
    goes[i] = !ssg_kernel_holds (&kernel, graph->ends[i]);
  drop_marked (graph, edges, goes);
  return kernel.is_tight;
}

/* Leaves the edges of a tight kernel in @graph and @edges. */
static gboolean
choose_edges (const SsgPosition *position, SsgSmallGraph *graph, GArray *edges, guint *n_spared)
{
  g_autofree SsgWeight *detours = NULL;
  guint8 is_spare[SSG_MAX_SMALL_EDGES];

  *n_spared = 0;
  if (!ssg_small_graph_init (graph, position, edges) || graph->target == 0)
    return FALSE;
  if (drop_outside (graph, edges, position->to_move))
    return TRUE;

  detours = ssg_paths_measure_detours (position->board, position->owners);
  g_array_sort_with_data (edges, ssg_edge_compare_by, detours);
  ssg_small_graph_init (graph, position, edges);
  ssg_small_graph_find_spare (graph, position->to_move, is_spare);
  *n_spared = edges->len;
  drop_marked (graph, edges, is_spare);
  *n_spared -= edges->len;
  return drop_outside (graph, edges, position->to_move);
}

/* @places gives the board's vertex for each port so far. */
static guint
find_port (GArray *places, SsgVertex vertex)
{
  guint port = 0;

  while (port < places->len && ssg_edges_get (places, port) != vertex)
    port++;
  if (port == places->len)
    ssg_edges_add (places, vertex);
  return port;
}

static void
measure_crossings (SsgTightGraph *self, const SsgPosition *position, const GArray *places)
{
  const SsgAdjacency *adjacency = &position->board->adjacency;

  self->n_ports = places->len;
  self->crossings = g_new0 (SsgWeight, (gsize) places->len * places->len);
  for (guint from = 0; from < places->len; from++)
    {
      SsgVertex start = ssg_edges_get (places, from);
      g_autofree SsgWeight *distances = NULL;

      /* A port without an edge of Short's is the only one of its vertex. */
      for (guint32 i = adjacency->first[start];
           i < adjacency->first[start + 1] && distances == NULL; i++)
        if (position->owners[adjacency->arcs[i].edge] == SSG_SIDE_SHORT)
          distances =
              ssg_paths_measure (position->board, position->owners, SSG_THROUGH_CLAIMED, start);
      for (guint to = 0; to < places->len && distances != NULL; to++)
        self->crossings[from * places->len + to] = distances[ssg_edges_get (places, to)];
    }
}

SsgTightGraph *
ssg_tight_graph_new (const SsgPosition *position, guint *n_spared)
{
  const SsgBoard *board = position->board;
  SsgTerminalPair pair = ssg_board_get_pair (board);
  g_autoptr (GArray) edges = ssg_position_list_moves (position);
  g_autoptr (GArray) places = ssg_edges_new ();
  guint8 numbers[SSG_MAX_SMALL_VERTICES] = { 0, 1 };
  SsgSmallGraph graph;
  Pebbles pebbles;
  SsgTightGraph *self;

  if (!choose_edges (position, &graph, edges, n_spared) || edges->len > SSG_MAX_TIGHT_EDGES)
    return NULL;

  self = g_new (SsgTightGraph, 1);
  *self = (SsgTightGraph){
    .mover = position->to_move, .cost = SSG_WEIGHT_INFINITE, .n_vertices = 2, .n_edges = edges->len
  };
  find_port (places, pair.source);
  find_port (places, pair.target);
  for (guint i = 0; i < edges->len; i++)
    {
      SsgTightEdge *edge = &self->edges[i];

      edge->origin = ssg_edges_get (edges, i);
      edge->weight = board->weights[edge->origin];
      edge->ports[0] = find_port (places, board->ends[edge->origin].u);
      edge->ports[1] = find_port (places, board->ends[edge->origin].v);
      for (guint side = 0; side < 2; side++)
        edge->ends[side] = renumber (numbers, &self->n_vertices, graph.ends[i][side]);
    }
  pebbles_init (&pebbles, self, 0);
  for (guint e = 0; e < self->n_edges; e++)
    {
      gather (&pebbles, self->edges[e].ends[0], self->edges[e].ends[1], 3);
      pay (&pebbles, e);
    }
  measure_crossings (self, position, places);

  for (guint v = 0; v < self->n_vertices; v++)
    contract_twins (self, v);
  close_gaps (self);
  return self;
}

SsgTightGraph *
ssg_tight_graph_copy (const SsgTightGraph *self)
{
  SsgTightGraph *copy = g_memdup2 (self, sizeof *self);

  copy->crossings =
      g_memdup2 (self->crossings, (gsize) self->n_ports * self->n_ports * sizeof (SsgWeight));
  return copy;
}

void
ssg_tight_graph_free (SsgTightGraph *self)
{
  g_free (self->crossings);
  g_free (self);
}
