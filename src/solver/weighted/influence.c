/* One sample gives each free edge to a side at random, and finds the distances from both terminals
 * along Short's edges. An edge that went to Cut would have made a route that costs its weight plus
 * the distances to its ends. So two searches show what every edge would have saved. A sample that
 * does not connect counts as costing a fixed price, and an edge that would connect it saves the
 * rest of that price.
 *
 * This only orders the moves. No bound depends on it. */
#include "solver/weighted/influence.h"

#include "base/heap.h"
#include "solver/bits.h"
#include "solver/weighted/compare.h"

#define N_PILOT_SAMPLES 24
#define SAMPLES_PER_EDGE 40
#define MAX_SAMPLES 20000

/* The distances from one terminal in one sample. */
typedef struct
{
  SsgVertex start;
  SsgWeight *least; /* the distances with every uncut edge */
  SsgWeight *distance;
  GArray *reached; /* of SsgVertex */
} Distances;

typedef struct
{
  const SsgPosition *position;
  SsgHeapEntry *entries;
  guint64 sample; /* decides who gets each edge */
  guint32 share;  /* Short's chance, out of 2^32 */
  Distances terminals[2];
} Sampler;

static inline gboolean
goes_to_short (const Sampler *self, SsgEdge edge)
{
  guint8 owner = self->position->owners[edge];

  if (owner != SSG_SIDE_NONE)
    return owner == SSG_SIDE_SHORT;
  return (guint32) ssg_scatter (self->sample + edge) < self->share;
}

/* An A* search from the terminal of @own, which leaves out what cannot be part of a route to that
 * of
 * @other cheaper than @cap. Returns the cost of the cheapest route, or @cap. */
static SsgWeight
measure (Sampler *self, Distances *own, const Distances *other, SsgWeight cap)
{
  const SsgBoard *board = self->position->board;
  SsgHeap heap = { self->entries, 0 };

  for (guint i = 0; i < own->reached->len; i++)
    own->distance[ssg_edges_get (own->reached, i)] = SSG_WEIGHT_INFINITE;
  g_array_set_size (own->reached, 0);
  own->distance[own->start] = 0;
  ssg_heap_push (&heap, other->least[own->start], own->start);

  while (heap.size > 0)
    {
      SsgHeapEntry near = ssg_heap_pop (&heap);
      SsgWeight distance = own->distance[near.vertex];

      if (near.distance > distance + other->least[near.vertex])
        continue;
      ssg_edges_add (own->reached, near.vertex);
      if (near.vertex == other->start)
        cap = MIN (cap, distance);

      for (guint32 i = board->adjacency.first[near.vertex];
           near.distance < cap && i < board->adjacency.first[near.vertex + 1]; i++)
        {
          SsgArc arc = board->adjacency.arcs[i];
          SsgWeight further = distance + board->weights[arc.edge];

          if (further < own->distance[arc.vertex] && further + other->least[arc.vertex] < cap
              && goes_to_short (self, arc.edge))
            {
              own->distance[arc.vertex] = further;
              ssg_heap_push (&heap, further + other->least[arc.vertex], arc.vertex);
            }
        }
    }
  return cap;
}

/* Adds what each edge that went to Cut would have saved. */
static void
add_sample (Sampler *self, SsgWeight price, double *influence)
{
  const SsgBoard *board = self->position->board;
  Distances *from = &self->terminals[0], *to = &self->terminals[1];
  SsgWeight cost = measure (self, from, to, price);

  measure (self, to, from, cost);
  for (guint k = 0; k < from->reached->len; k++)
    {
      SsgVertex v = ssg_edges_get (from->reached, k);

      for (guint32 i = board->adjacency.first[v]; i < board->adjacency.first[v + 1]; i++)
        {
          SsgArc arc = board->adjacency.arcs[i];
          SsgWeight saving =
              cost - from->distance[v] - board->weights[arc.edge] - to->distance[arc.vertex];

          if (saving > 0)
            influence[arc.edge] += (double) saving;
        }
    }
}

static gboolean
next_sample (Sampler *self, SsgBudget *budget)
{
  self->sample = ssg_scatter (self->sample + 1);
  return ssg_budget_spend (budget, ssg_nodes_of_pass (self->position->board->n_edges));
}

/* Raises Short's share until enough samples connect, and returns their mean cost. */
static double
run_pilot (Sampler *self, SsgBudget *budget)
{
  for (;;)
    {
      double total = 0;
      guint n_connected = 0;

      for (guint i = 0; i < N_PILOT_SAMPLES; i++)
        {
          SsgWeight cost;

          if (!next_sample (self, budget))
            return (double) self->terminals[0].least[self->terminals[1].start];
          cost = measure (self, &self->terminals[0], &self->terminals[1], SSG_WEIGHT_INFINITE);
          if (cost == SSG_WEIGHT_INFINITE)
            continue;
          n_connected++;
          total += (double) cost;
        }
      if (n_connected >= N_PILOT_SAMPLES / 6)
        return total / n_connected;
      self->share += (G_MAXUINT32 - self->share) / 6;
    }
}

static void
measure_influence (const SsgPosition *position, const SsgTuning *tuning, GRand *random,
                   SsgBudget *budget, double *influence)
{
  const SsgBoard *board = position->board;
  SsgTerminalPair pair = ssg_board_get_pair (board);
  g_autofree SsgHeapEntry *entries = g_new (SsgHeapEntry, 2 * board->n_edges + 1);
  guint32 share = (guint32) (tuning->share[position->to_move] * G_MAXUINT32);
  Sampler self = { position, entries, g_rand_int (random), share,
                   .terminals = { { .start = pair.source }, { .start = pair.target } } };
  guint n_samples = MIN (SAMPLES_PER_EDGE * board->n_edges, MAX_SAMPLES);
  double price;

  for (Distances *each = self.terminals; each < self.terminals + 2; each++)
    {
      each->least = ssg_paths_measure (board, position->owners, SSG_THROUGH_UNCUT, each->start);
      each->distance = g_new (SsgWeight, board->n_vertices);
      each->reached = ssg_edges_new ();
      for (SsgVertex v = 0; v < board->n_vertices; v++)
        each->distance[v] = SSG_WEIGHT_INFINITE;
    }

  price = MIN (run_pilot (&self, budget) * tuning->price[position->to_move],
               (double) SSG_WEIGHT_MAX_TOTAL);
  for (guint i = 0; i < n_samples && next_sample (&self, budget); i++)
    add_sample (&self, (SsgWeight) price + 1, influence);

  for (Distances *each = self.terminals; each < self.terminals + 2; each++)
    {
      g_free (each->least);
      g_free (each->distance);
      g_array_unref (each->reached);
    }
}

/* Ranks the moves with which Short would join the terminals. */
static void
mark_endings (const SsgPosition *position, double *influence)
{
  const SsgBoard *board = position->board;
  SsgTerminalPair pair = ssg_board_get_pair (board);
  g_autofree SsgWeight *from =
      ssg_paths_measure (board, position->owners, SSG_THROUGH_CLAIMED, pair.source);
  g_autofree SsgWeight *to =
      ssg_paths_measure (board, position->owners, SSG_THROUGH_CLAIMED, pair.target);
  SsgWeight cheapest =
      ssg_paths_cheapest (board, position->owners, SSG_THROUGH_UNCUT, board->weights, NULL);

  for (SsgEdge e = 0; e < board->n_edges; e++)
    {
      SsgEnds ends = board->ends[e];
      SsgWeight cost =
          MIN (from[ends.u] + to[ends.v], from[ends.v] + to[ends.u]) + board->weights[e];

      if (cost == cheapest)
        influence[e] = G_MAXDOUBLE;
      else if (cost < SSG_WEIGHT_INFINITE && board->rules == SSG_RULES_WEIGHTED)
        influence[e] = -(double) cost;
    }
}

static int
compare_influence (gconstpointer a, gconstpointer b, gpointer data)
{
  const double *influence = data;
  double first = influence[*(const SsgEdge *) a], second = influence[*(const SsgEdge *) b];

  return ssg_order_highest_first (first, second);
}

void
ssg_influence_sort (GArray *moves, const SsgPosition *position, const SsgTuning *tuning,
                    GRand *random, SsgBudget *budget)
{
  g_autofree double *influence = NULL;
  g_autofree SsgWeight *detours = NULL;

  if (moves->len < 2)
    return;

  influence = g_new0 (double, position->board->n_edges);
  detours = ssg_paths_measure_detours (position->board, position->owners);
  measure_influence (position, tuning, random, budget, influence);
  if (position->to_move == SSG_SIDE_SHORT)
    mark_endings (position, influence);

  /* The sort is stable, so the detours break ties. */
  g_array_sort_with_data (moves, ssg_edge_compare_by, detours);
  g_array_sort_with_data (moves, compare_influence, influence);
}
