#include "solver/weighted/tight-graph.h"

#include "solver/weighted/compare.h"

#define NO_INDEX G_MAXUINT8

static void
remove_edge (SsgTightGraph *self, guint index)
{
  self->n_edges--;
  self->edges[index] = self->edges[self->n_edges];
}

/* The ports of the edges at @vertex, and its terminal's. Returns their number. */
static guint
list_ports (const SsgTightGraph *self, guint vertex, guint16 *ports)
{
  guint count = 0;

  if (vertex < 2)
    ports[count++] = vertex;
  for (guint end = 0; end < 2 * self->n_edges; end++)
    if (ssg_tight_graph_get_vertex (self, end) == vertex)
      ports[count++] = ssg_tight_graph_get_port (self, end);
  return count;
}

/* By way of @edge, @from a port of the vertex @near @to one of its other end. */
static SsgWeight
cross_by (const SsgTightGraph *self, const SsgTightEdge *edge, guint near, guint from, guint to)
{
  guint side = edge->ends[0] == near ? 0 : 1;

  return ssg_tight_graph_get_crossing (self, from, edge->ports[side]) + edge->weight
         + ssg_tight_graph_get_crossing (self, edge->ports[1 - side], to);
}

/* Contracts the twins at two indices, or one edge if they are equal. Returns the vertex. */
static guint
contract (SsgTightGraph *self, guint first, guint second)
{
  SsgTightEdge a = self->edges[first], b = self->edges[second];
  guint kept = MIN (a.ends[0], a.ends[1]), gone = MAX (a.ends[0], a.ends[1]), n_near, n_far;
  guint16 near[SSG_MAX_TIGHT_EDGES + 1], far[SSG_MAX_TIGHT_EDGES + 1];

  if (gone == 1)
    {
      SsgWeight by_a = cross_by (self, &a, 0, 0, 1), by_b = cross_by (self, &b, 0, 0, 1);

      self->cost = MAX (by_a, by_b);
      self->last_cut = by_a < by_b ? a.origin : b.origin;
      self->n_edges = 0;
      return 0;
    }

  remove_edge (self, MAX (first, second));
  if (first != second)
    remove_edge (self, MIN (first, second));
  n_near = list_ports (self, kept, near);
  n_far = list_ports (self, gone, far);
  for (guint i = 0; i < n_near; i++)
    for (guint k = 0; k < n_far; k++)
      {
        SsgWeight by_a = cross_by (self, &a, kept, near[i], far[k]);
        SsgWeight by_b = cross_by (self, &b, kept, near[i], far[k]);

        self->crossings[near[i] * self->n_ports + far[k]] = MAX (by_a, by_b);
        self->crossings[far[k] * self->n_ports + near[i]] = MAX (by_a, by_b);
      }
  for (guint end = 0; end < 2 * self->n_edges; end++)
    if (ssg_tight_graph_get_vertex (self, end) == gone)
      self->edges[end / 2].ends[end % 2] = kept;
  return kept;
}

/* Finds twins at @vertex. */
static gboolean
find_twins (const SsgTightGraph *self, guint vertex, guint *first, guint *second)
{
  guint8 edge_to[SSG_MAX_TIGHT_VERTICES];

  memset (edge_to, NO_INDEX, self->n_vertices);
  for (guint end = 0; end < 2 * self->n_edges; end++)
    if (ssg_tight_graph_get_vertex (self, end) == vertex)
      {
        guint other = ssg_tight_graph_get_vertex (self, end ^ 1);

        *first = edge_to[other];
        *second = edge_to[other] = end / 2;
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

/* Drops all but the kernel, or all if Cut can disconnect. */
static void
keep_kernel (SsgTightGraph *self)
{
  SsgSmallGraph graph;
  SsgKernel kernel;

  graph.n_vertices = self->n_vertices;
  graph.n_edges = self->n_edges;
  graph.target = 1;
  for (guint e = 0; e < self->n_edges; e++)
    memcpy (graph.ends[e], self->edges[e].ends, 2);

  if (!ssg_kernel_find (&kernel, &graph, self->mover))
    self->n_edges = 0;
  for (guint e = self->n_edges; e-- > 0;)
    if (!ssg_kernel_holds (&kernel, self->edges[e].ends))
      remove_edge (self, e);
}

/* Gives a vertex the next number, unless it has one in @numbers already. */
static guint8
renumber (SsgTightGraph *self, guint8 *numbers, guint8 vertex)
{
  if (vertex >= 2 && numbers[vertex] == 0)
    numbers[vertex] = self->n_vertices++;
  return vertex < 2 ? vertex : numbers[vertex];
}

static void
close_gaps (SsgTightGraph *self)
{
  guint8 numbers[SSG_MAX_TIGHT_VERTICES] = { 0 };

  self->n_vertices = 2;
  for (guint end = 0; end < 2 * self->n_edges; end++)
    self->edges[end / 2].ends[end % 2] =
        renumber (self, numbers, ssg_tight_graph_get_vertex (self, end));
}

void
ssg_tight_graph_play (const SsgTightGraph *self, guint index, SsgTightGraph *after)
{
  SsgSide mover = self->mover;
  guint vertex = 0;

  memmove (after, self,
           G_STRUCT_OFFSET (SsgTightGraph, edges) + self->n_edges * sizeof (SsgTightEdge));
  after->mover = ssg_side_other (mover);
  if (mover == SSG_SIDE_CUT)
    remove_edge (after, index);
  else
    vertex = contract (after, index, index);

  keep_kernel (after);
  if (mover == SSG_SIDE_SHORT)
    contract_twins (after, vertex);
  close_gaps (after);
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
  guint8 numbers[SSG_MAX_SMALL_VERTICES] = { 0 };
  SsgSmallGraph graph;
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
        edge->ends[side] = renumber (self, numbers, graph.ends[i][side]);
    }
  measure_crossings (self, position, places);

  for (guint v = 0; v < self->n_vertices; v++)
    contract_twins (self, v);
  close_gaps (self);
  return self;
}

void
ssg_tight_graph_free (SsgTightGraph *self)
{
  g_free (self->crossings);
  g_free (self);
}
