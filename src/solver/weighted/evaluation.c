/* Short's edges end up as a spanning tree, shaped by both sides, and the route is that tree's path
 * between the terminals. In a spanning tree drawn at random, the chance that this path crosses an
 * edge forward, less the chance that it does so backward, is the current in that edge when all
 * edges are equal resistors (Kirchhoff). So currents tell which weights and crossings the route is
 * likely to pay.
 *
 * The features are sums of those costs, weighed by several powers of the current, the costs of
 * the cheapest and the dearest way downstream, and the detours. The guess is a weighted sum of the
 * features. Each is proportional to the weights, so the unit of those does not matter. */
#include "solver/weighted/evaluation.h"

#include "solver/weighted/compare.h"

#include <math.h>

#define MAX_VERTICES SSG_MAX_TIGHT_VERTICES

enum
{
  /* Each of these stands for four sums, weighed by 1, by the root of the current, by the current,
   * and by its square. */
  WEIGHTS = 0,
  MEAN_CROSSINGS = 4,
  COUNTS = 8, /* of the edges, times the mean cost of a step */

  FLOWING_CROSSINGS = 12, /* as the current makes them */
  BUSY_CROSSINGS,         /* the same, weighed by the current again */
  WORST_CROSSINGS,
  TERMINAL_CROSSINGS,
  TERMINAL_DEGREES,
  TERMINAL_WEIGHTS,
  SECOND_TERMINAL_WEIGHTS,
  WEIGHTS_AT_THIN_VERTICES,
  CHEAPEST_WAY,
  DEAREST_WAY,
  SECOND_CHEAPEST_WAY,
  STEP,
  DEAREST_DETOUR,
  SECOND_DETOUR,
  MEAN_DETOUR,
  MEAN_DETOUR_BACKWARD,
  DEARER_TERMINAL_DETOUR, /* of a terminal's edges, weighed by their currents */
  CHEAPER_TERMINAL_DETOUR,
  N_FEATURES
};

G_STATIC_ASSERT (N_FEATURES == SSG_N_FEATURES);

/* Star–mesh elimination, of the vertex with the fewest neighbours first, so that few new links
 * appear. */
typedef struct
{
  guint n_vertices;
  float *links; /* conductances, as a square matrix */
  guint8 degrees[MAX_VERTICES];
  guint8 neighbours[MAX_VERTICES][MAX_VERTICES];
} Mesh;

static inline void
add_link (Mesh *self, guint u, guint v, float conductance)
{
  float *link = &self->links[u * self->n_vertices + v];

  if (*link == 0)
    self->neighbours[u][self->degrees[u]++] = v;
  *link += conductance;
}

static void
eliminate (Mesh *self, guint vertex)
{
  float *links = &self->links[vertex * self->n_vertices], total = 0;
  const guint8 *around = self->neighbours[vertex];
  guint degree = self->degrees[vertex];

  for (guint i = 0; i < degree; i++)
    total += links[around[i]];
  for (guint i = 0; i < degree; i++)
    {
      guint u = around[i], at = 0;
      float share = links[u] / total;

      while (self->neighbours[u][at] != vertex)
        at++;
      self->neighbours[u][at] = self->neighbours[u][--self->degrees[u]];
      for (guint k = 0; k < degree; k++)
        if (k != i)
          add_link (self, u, around[k], share * links[around[k]] + G_MINFLOAT);
    }
  for (guint i = 0; i < degree; i++)
    links[around[i]] /= total;
}

/* The voltages for one unit of current, with the target at 0. */
static void
find_voltages (const SsgTightGraph *graph, float *voltages)
{
  guint n = graph->n_vertices;
  float links[MAX_VERTICES * MAX_VERTICES];
  guint8 order[MAX_VERTICES] = { 0 };
  Mesh mesh;

  /* Only what is used is cleared: the whole would take longer than a small graph does. */
  mesh.n_vertices = n;
  mesh.links = links;
  memset (mesh.degrees, 0, sizeof mesh.degrees);
  memset (links, 0, (gsize) n * n * sizeof (float));
  for (guint end = 0; end < 2 * graph->n_edges; end++)
    add_link (&mesh, ssg_tight_graph_get_vertex (graph, end),
              ssg_tight_graph_get_vertex (graph, end ^ 1), 1);

  for (guint v = 0; v < n; v++)
    order[v] = v;
  for (guint n_left = n; n_left > 2; n_left--)
    {
      guint best = n_left - 1, vertex;

      for (guint i = 2; i < n_left && mesh.degrees[order[best]] > 3; i++)
        if (mesh.degrees[order[i]] < mesh.degrees[order[best]])
          best = i;
      vertex = order[best];
      order[best] = order[n_left - 1];
      order[n_left - 1] = vertex;
      eliminate (&mesh, vertex);
    }

  /* Each vertex has the mean voltage of the neighbours that it had when it went. */
  voltages[0] = 1 / links[1];
  voltages[1] = 0;
  for (guint i = 2; i < n; i++)
    {
      guint v = order[i];

      voltages[v] = 0;
      for (guint k = 0; k < mesh.degrees[v]; k++)
        voltages[v] += links[v * n + mesh.neighbours[v][k]] * voltages[mesh.neighbours[v][k]];
    }
}

typedef struct
{
  const SsgTightGraph *graph;
  const SsgTightEnds *grouped;
  float voltages[MAX_VERTICES];
  double *values;
} Survey;

/* What flows out of a vertex through @end. */
static inline double
get_outflow (const Survey *self, guint end)
{
  return self->voltages[ssg_tight_graph_get_vertex (self->graph, end)]
         - self->voltages[ssg_tight_graph_get_vertex (self->graph, end ^ 1)];
}

static inline double
get_crossing (const Survey *self, guint port, guint end)
{
  return (double) ssg_tight_graph_get_crossing (self->graph, port,
                                                ssg_tight_graph_get_port (self->graph, end));
}

static inline double
get_weight (const Survey *self, guint end)
{
  const SsgTightEdge *edge = &self->graph->edges[end / 2];

  return (double) edge->weight;
}

static inline guint
get_degree (const Survey *self, guint vertex)
{
  return self->grouped->first[vertex + 1] - self->grouped->first[vertex];
}

static inline void
add_by_powers (double *sums, double cost, double current)
{
  sums[0] += cost;
  sums[1] += cost * sqrt (current);
  sums[2] += cost * current;
  sums[3] += cost * current * current;
}

static void
survey_vertex (Survey *self, guint vertex)
{
  const guint16 *ends = &self->grouped->ends[self->grouped->first[vertex]];
  guint degree = get_degree (self, vertex);
  double through = 1e-9, sum = 0, flowing = 0, worst = 0;

  for (guint i = 0; i < degree; i++)
    {
      double outflow = get_outflow (self, ends[i]);

      through += MAX (outflow, 0);
      for (guint k = 0; k < i; k++)
        {
          double crossing =
              get_crossing (self, ssg_tight_graph_get_port (self->graph, ends[i]), ends[k]);

          sum += crossing;
          flowing += crossing * MAX (-outflow * get_outflow (self, ends[k]), 0);
          worst = MAX (worst, crossing);
        }
    }
  add_by_powers (&self->values[MEAN_CROSSINGS], 2 * sum / (degree * (degree - 1)), through);
  self->values[FLOWING_CROSSINGS] += flowing / through;
  self->values[BUSY_CROSSINGS] += flowing;
  self->values[WORST_CROSSINGS] += worst * through;
}

/* Short can be sure of the second cheapest of a terminal's edges at best. */
static void
survey_terminal (Survey *self, guint terminal)
{
  double least = INFINITY, second = INFINITY;

  for (guint i = self->grouped->first[terminal]; i < self->grouped->first[terminal + 1]; i++)
    {
      guint end = self->grouped->ends[i];
      double crossing = get_crossing (self, terminal, end),
             current = fabs (get_outflow (self, end));
      double cost = crossing + get_weight (self, end);

      self->values[TERMINAL_CROSSINGS] += crossing * current;
      self->values[TERMINAL_WEIGHTS] += cost / get_degree (self, terminal);
      second = MIN (second, MAX (least, cost));
      least = MIN (least, cost);
    }
  self->values[SECOND_TERMINAL_WEIGHTS] += isinf (second) ? least : second;
  self->values[TERMINAL_DEGREES] += 1.0 / get_degree (self, terminal);
}

/* The ways from an end, or from the source, downstream to the target. */
typedef struct
{
  double cheapest, dearest;
  double second; /* if at each fork the cheapest branch is barred */
} Ways;

static Ways
join_ways (const Survey *self, guint vertex, guint port, const Ways *by_edge, const guint8 *ranks)
{
  Ways ways = { INFINITY, -INFINITY, INFINITY };
  double least = INFINITY;

  if (vertex == 1)
    {
      double rest = (double) ssg_tight_graph_get_crossing (self->graph, port, 1);

      return (Ways){ rest, rest, rest };
    }

  for (guint i = self->grouped->first[vertex]; i < self->grouped->first[vertex + 1]; i++)
    {
      guint end = self->grouped->ends[i];
      const Ways *on = &by_edge[end / 2];
      double crossing = get_crossing (self, port, end);

      if (ranks[ssg_tight_graph_get_vertex (self->graph, end ^ 1)] > ranks[vertex]
          || isinf (on->cheapest))
        continue;
      ways.cheapest = MIN (ways.cheapest, crossing + on->cheapest);
      ways.dearest = MAX (ways.dearest, crossing + on->dearest);
      ways.second = MIN (ways.second, MAX (least, crossing + on->second));
      least = MIN (least, crossing + on->second);
    }
  if (isinf (ways.second))
    ways.second = least;
  return ways;
}

/* Goes upstream, from the lowest voltage to the highest. */
static void
survey_ways (Survey *self)
{
  const SsgTightGraph *graph = self->graph;
  guint8 order[MAX_VERTICES] = { 1 }, ranks[MAX_VERTICES] = { 0 };
  Ways by_edge[SSG_MAX_TIGHT_EDGES], ways;

  for (guint v = 2; v < graph->n_vertices; v++)
    {
      guint place = v - 1;

      for (; place > 1 && self->voltages[order[place - 1]] > self->voltages[v]; place--)
        order[place] = order[place - 1];
      order[place] = v;
    }
  order[graph->n_vertices - 1] = 0;
  for (guint i = 0; i < graph->n_vertices; i++)
    ranks[order[i]] = i;

  for (guint rank = 0; rank < graph->n_vertices; rank++)
    for (guint i = self->grouped->first[order[rank]]; i < self->grouped->first[order[rank] + 1];
         i++)
      {
        guint end = self->grouped->ends[i];
        double weight = get_weight (self, end);

        if (ranks[ssg_tight_graph_get_vertex (graph, end ^ 1)] < rank)
          continue;
        ways = join_ways (self, order[rank], ssg_tight_graph_get_port (graph, end), by_edge, ranks);
        by_edge[end / 2] =
            (Ways){ ways.cheapest + weight, ways.dearest + weight, ways.second + weight };
      }

  ways = join_ways (self, 0, 0, by_edge, ranks);
  self->values[CHEAPEST_WAY] = ways.cheapest;
  self->values[DEAREST_WAY] = ways.dearest;
  self->values[SECOND_CHEAPEST_WAY] = ways.second;
}

static void
survey_detours (SsgFeatures *self, const SsgTightGraph *graph, const SsgTightDetours *detours)
{
  double *values = self->values, at_terminal[3] = { 0 };

  for (guint e = 0; e < graph->n_edges; e++)
    {
      const SsgWeight *costs = &detours->costs[(gsize) 2 * e];
      SsgWeight detour = MIN (costs[0], costs[1]), backward = MAX (costs[0], costs[1]);

      values[SECOND_DETOUR] =
          MAX (values[SECOND_DETOUR], (double) (detour < detours->dearest ? detour : 0));
      values[MEAN_DETOUR] += (double) detour;
      values[MEAN_DETOUR_BACKWARD] +=
          (double) (backward < SSG_WEIGHT_MAX_TOTAL ? backward : detour);
      for (guint side = 0; side < 2; side++)
        at_terminal[MIN (graph->edges[e].ends[side], 2)] += (double) detour * self->currents[e];
    }
  values[DEAREST_DETOUR] = (double) detours->dearest;
  values[MEAN_DETOUR] /= graph->n_edges;
  values[MEAN_DETOUR_BACKWARD] /= graph->n_edges;
  values[DEARER_TERMINAL_DETOUR] = MAX (at_terminal[0], at_terminal[1]);
  values[CHEAPER_TERMINAL_DETOUR] = MIN (at_terminal[0], at_terminal[1]);
}

void
ssg_features_measure_with (SsgFeatures *self, const SsgTightGraph *graph,
                           const SsgTightEnds *grouped, const SsgTightDetours *detours)
{
  double place = CLAMP (log2 (graph->n_vertices) - 2, 0, SSG_N_SIZES - 1), *values = self->values;
  Survey survey;

  self->mover = graph->mover;
  self->size = MIN ((guint) place, SSG_N_SIZES - 2);
  self->blend = place - self->size;
  survey.graph = graph;
  survey.values = memset (values, 0, sizeof self->values);
  survey.grouped = grouped;
  find_voltages (graph, survey.voltages);

  for (guint e = 0; e < graph->n_edges; e++)
    {
      const SsgTightEdge *edge = &graph->edges[e];

      self->currents[e] = fabs (get_outflow (&survey, 2 * e));
      add_by_powers (&values[WEIGHTS], (double) edge->weight, self->currents[e]);
      add_by_powers (&values[COUNTS], 1, self->currents[e]);
      if (MIN (get_degree (&survey, edge->ends[0]), get_degree (&survey, edge->ends[1])) <= 3)
        values[WEIGHTS_AT_THIN_VERTICES] += (double) edge->weight * self->currents[e];
    }
  for (guint v = 0; v < graph->n_vertices; v++)
    if (v < 2)
      survey_terminal (&survey, v);
    else
      survey_vertex (&survey, v);
  survey_ways (&survey);
  survey_detours (self, graph, detours);

  values[STEP] = values[WEIGHTS] / graph->n_edges + values[MEAN_CROSSINGS] / graph->n_vertices;
  values[TERMINAL_DEGREES] *= values[STEP];
  for (guint power = 0; power < 4; power++)
    values[COUNTS + power] *= values[STEP];
}

void
ssg_features_measure (SsgFeatures *self, const SsgTightGraph *graph)
{
  SsgTightEnds grouped;
  SsgTightDetours detours;

  ssg_tight_graph_group_ends (graph, &grouped);
  ssg_tight_detours_measure (&detours, graph, &grouped);
  ssg_features_measure_with (self, graph, &grouped, &detours);
}

static int
compare_currents (gconstpointer a, gconstpointer b, gpointer data)
{
  const double *currents = data;
  double first = currents[*(const guint8 *) a], second = currents[*(const guint8 *) b];

  return ssg_order_highest_first (first, second);
}

void
ssg_features_sort_edges (const SsgFeatures *self, guint n_edges, guint8 *order)
{
  for (guint e = 0; e < n_edges; e++)
    order[e] = e;
  g_qsort_with_data (order, (int) n_edges, 1, compare_currents, (gpointer) self->currents);
}

void
ssg_model_init (SsgModel *self)
{
  *self = (SsgModel){ 0 };
  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    for (guint size = 0; size < SSG_N_SIZES; size++)
      {
        float *factors = self->factors[side][size];

        factors[WEIGHTS + 2] = factors[FLOWING_CROSSINGS] = factors[TERMINAL_CROSSINGS] = 1;
      }
}

double
ssg_model_evaluate (const SsgModel *self, const SsgFeatures *features)
{
  const float *below = self->factors[features->mover][features->size];
  const float *above = self->factors[features->mover][features->size + 1];
  double sum = 0;

  for (guint i = 0; i < SSG_N_FEATURES; i++)
    sum += features->values[i] * (below[i] + features->blend * (above[i] - below[i]));
  return MAX (sum, features->values[DEAREST_DETOUR]);
}
