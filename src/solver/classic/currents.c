/* Kirchhoff's law says that no current leaves an inner vertex. That is a linear system in the
 * voltages, whose solution also makes the network's power least. Conjugate gradients lower the
 * power with each step, so they can stop at any time, and need only the list of edges. Dividing
 * each vertex's excess current by its total conductance (the diagonal, as preconditioner) makes
 * them converge sooner where the degrees differ. */
#include "solver/classic/currents.h"

#include <math.h>

#define RELATIVE_RESIDUAL 1e-11
#define STEPS_PER_VOLT 0x1p28
#define CLAIMED_CONDUCTANCE 16
#define LEAST_CONDUCTANCE 1e-6

SsgEnds
ssg_currents_find_poles (const SsgGraph *graph)
{
  g_auto (SsgAdjacency) adjacency = { 0 };
  g_autofree SsgVertex *queue = NULL;
  g_autofree guint8 *is_seen = NULL;
  SsgEnds poles = { 0, graph->n_terminals - 1 };
  const guint32 *first;

  if (graph->n_terminals <= 2)
    return poles;

  ssg_adjacency_init (&adjacency, graph->n_vertices, graph->n_edges, graph->ends);
  first = adjacency.first;
  for (SsgVertex v = 1; v < graph->n_terminals; v++)
    if (first[v + 1] - first[v] < first[poles.u + 1] - first[poles.u])
      poles = (SsgEnds){ v, 0 };

  queue = g_new (SsgVertex, graph->n_vertices);
  is_seen = ssg_bytes_new (graph->n_vertices, FALSE);
  queue[0] = poles.u;
  is_seen[poles.u] = TRUE;
  for (guint32 head = 0, tail = 1; head < tail; head++)
    for (guint32 i = first[queue[head]]; i < first[queue[head] + 1]; i++)
      {
        SsgVertex next = adjacency.arcs[i].vertex;

        if (is_seen[next])
          continue;
        is_seen[next] = TRUE;
        queue[tail++] = next;
        if (next < graph->n_terminals)
          poles.v = next;
      }
  return poles;
}

/* The current that leaves each vertex at these @voltages. */
static void
find_outflow (const SsgGraph *graph, const double *conductances, const double *voltages,
              double *outflow)
{
  memset (outflow, 0, graph->n_vertices * sizeof (double));
  for (SsgEdge e = 0; e < graph->n_edges; e++)
    {
      SsgEnds ends = graph->ends[e];
      double current =
          (voltages[ends.u] - voltages[ends.v]) * (conductances != NULL ? conductances[e] : 1);

      outflow[ends.u] += current;
      outflow[ends.v] -= current;
    }
}

/* One over the diagonal. It is 0 at the @poles, whose voltages then never move. */
static double *
find_scales (const SsgGraph *graph, const double *conductances, SsgEnds poles)
{
  double *scales = g_new0 (double, graph->n_vertices);

  for (SsgEdge e = 0; e < graph->n_edges; e++)
    {
      scales[graph->ends[e].u] += conductances != NULL ? conductances[e] : 1;
      scales[graph->ends[e].v] += conductances != NULL ? conductances[e] : 1;
    }
  for (SsgVertex v = 0; v < graph->n_vertices; v++)
    if (scales[v] > 0)
      scales[v] = 1 / scales[v];
  scales[poles.u] = scales[poles.v] = 0;
  return scales;
}

double *
ssg_currents_find_voltages (const SsgGraph *graph, const double *conductances, gint64 budget,
                            GCancellable *cancellable)
{
  guint32 n = graph->n_vertices;
  double *voltages = g_new0 (double, n);
  SsgEnds poles = ssg_currents_find_poles (graph);
  g_autofree double *scales = find_scales (graph, conductances, poles);
  g_autofree double *excess = g_new0 (double, n);
  g_autofree double *direction = g_new0 (double, n);
  g_autofree double *response = g_new0 (double, n);
  double norm = 0, goal;

  /* Starting from the middle treats the poles alike, should the budget run out. */
  for (SsgVertex v = 0; v < n; v++)
    voltages[v] = 0.5;
  voltages[poles.v] = 0;
  voltages[poles.u] = 1;

  find_outflow (graph, conductances, voltages, excess);
  for (SsgVertex v = 0; v < n; v++)
    {
      direction[v] = excess[v] * scales[v];
      norm += excess[v] * direction[v];
    }

  goal = norm * RELATIVE_RESIDUAL * RELATIVE_RESIDUAL;
  for (gint64 work = graph->n_edges;
       norm > goal && work < budget && !g_cancellable_is_cancelled (cancellable);
       work += graph->n_edges)
    {
      double curvature = 0, new_norm = 0, step, turn;

      find_outflow (graph, conductances, direction, response);
      for (SsgVertex v = 0; v < n; v++)
        curvature += direction[v] * response[v];
      if (curvature <= 0)
        break;

      step = norm / curvature;
      for (SsgVertex v = 0; v < n; v++)
        {
          voltages[v] -= step * direction[v];
          excess[v] -= step * response[v];
          new_norm += excess[v] * excess[v] * scales[v];
        }
      turn = new_norm / norm;
      for (SsgVertex v = 0; v < n; v++)
        direction[v] = excess[v] * scales[v] + turn * direction[v];
      norm = new_norm;
    }
  return voltages;
}

double *
ssg_currents_find_drops (const SsgGraph *graph, gint64 budget, GCancellable *cancellable)
{
  g_autofree double *voltages = ssg_currents_find_voltages (graph, NULL, budget, cancellable);
  double *drops = g_new (double, graph->n_edges + 1);

  /* Rounded, so that drops that are equal in theory compare equal. */
  for (SsgEdge e = 0; e < graph->n_edges; e++)
    {
      double drop = fabs (voltages[graph->ends[e].u] - voltages[graph->ends[e].v]);

      drops[e] = (double) (gint64) (drop * STEPS_PER_VOLT + 0.5) / STEPS_PER_VOLT;
    }
  return drops;
}

double *
ssg_currents_follow_weights (const SsgGraph *graph, const SsgPosition *position, gint64 budget,
                             GCancellable *cancellable)
{
  g_autofree SsgWeight *detours = ssg_paths_measure_detours (position->board, position->owners);
  g_autofree double *voltages = NULL;
  double *flows = g_new (double, graph->n_edges + 1);
  SsgWeight cheapest = SSG_WEIGHT_INFINITE;

  for (SsgEdge e = 0; e < graph->n_edges; e++)
    cheapest = MIN (cheapest, detours[graph->origin[e]]);
  for (SsgEdge e = 0; e < graph->n_edges; e++)
    {
      double ratio = (double) (cheapest + 1) / (double) (detours[graph->origin[e]] + 1);

      flows[e] = MAX (ratio * ratio * ratio, LEAST_CONDUCTANCE);
      if (position->owners[graph->origin[e]] == SSG_SIDE_SHORT)
        flows[e] *= CLAIMED_CONDUCTANCE;
    }

  /* So far these are conductances. A free edge never scores 0, so that some move has odds. */
  voltages = ssg_currents_find_voltages (graph, flows, budget, cancellable);
  for (SsgEdge e = 0; e < graph->n_edges; e++)
    if (position->owners[graph->origin[e]] == SSG_SIDE_SHORT)
      flows[e] = 0;
    else
      flows[e] =
          flows[e] * fabs (voltages[graph->ends[e].u] - voltages[graph->ends[e].v]) + G_MINFLOAT;
  return flows;
}

SsgEdge
ssg_currents_find_best (const SsgGraph *graph, const double *scores, const GArray *moves,
                        gboolean listed)
{
  SsgEdge best = SSG_NONE;

  for (SsgEdge e = 0; e < graph->n_edges; e++)
    if ((best == SSG_NONE || scores[e] > scores[best])
        && ssg_edges_contain (moves, graph->origin[e]) == listed)
      best = e;
  return best != SSG_NONE ? graph->origin[best] : SSG_NONE;
}

SsgEdge
ssg_currents_find_strongest (const SsgGraph *graph, const GArray *moves, gboolean listed)
{
  g_autofree double *drops = ssg_currents_find_drops (graph, SSG_CURRENTS_QUICK, NULL);

  return ssg_currents_find_best (graph, drops, moves, listed);
}

GArray *
ssg_currents_rank (const double *scores, guint32 n_edges, guint n_wanted)
{
  GArray *top = ssg_edges_new ();

  for (SsgEdge e = 0; e < n_edges; e++)
    {
      guint place = top->len;

      while (place > 0 && scores[ssg_edges_get (top, place - 1)] < scores[e])
        place--;
      if (place < n_wanted)
        g_array_insert_val (top, place, e);
      if (top->len > n_wanted)
        g_array_set_size (top, n_wanted);
    }
  return top;
}
