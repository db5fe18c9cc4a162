/* Conjugate gradients, with the diagonal as preconditioner: no fill-in, and it can stop at any
 * time. */
#include "solver/currents.h"

#include <math.h>

#define RELATIVE_RESIDUAL 1e-11
#define CLAIMED_CONDUCTANCE 16
#define LEAST_CONDUCTANCE 1e-6

/* The current that leaves each vertex at these @voltages. */
static void
find_outflow (const SsgGraph *graph, const double *conductances, const double *voltages,
              double *outflow)
{
  for (SsgVertex v = 0; v < graph->n_vertices; v++)
    outflow[v] = 0;
  for (SsgEdge e = 0; e < graph->n_edges; e++)
    {
      SsgEnds ends = graph->ends[e];
      double current =
          (voltages[ends.u] - voltages[ends.v]) * (conductances != NULL ? conductances[e] : 1);

      outflow[ends.u] += current;
      outflow[ends.v] -= current;
    }
}

/* One over the diagonal. It is 0 at the terminals, whose voltages then never move. */
static double *
find_scales (const SsgGraph *graph, const double *conductances)
{
  double *scales = g_new0 (double, graph->n_vertices);

  for (SsgEdge e = 0; e < graph->n_edges; e++)
    {
      scales[graph->ends[e].u] += conductances != NULL ? conductances[e] : 1;
      scales[graph->ends[e].v] += conductances != NULL ? conductances[e] : 1;
    }
  for (SsgVertex v = 0; v < graph->n_vertices; v++)
    scales[v] = scales[v] > 0 && v != graph->source && v != graph->target ? 1 / scales[v] : 0;
  return scales;
}

double *
ssg_currents_find_voltages (const SsgGraph *graph, const double *conductances, gint64 budget,
                            GCancellable *cancellable)
{
  guint32 n = graph->n_vertices;
  double *voltages = g_new0 (double, n);
  g_autofree double *scales = find_scales (graph, conductances);
  g_autofree double *excess = g_new0 (double, n);
  g_autofree double *direction = g_new0 (double, n);
  g_autofree double *response = g_new0 (double, n);
  double norm = 0, goal;

  /* Starting from the middle treats the terminals alike, should the budget run out. */
  for (SsgVertex v = 0; v < n; v++)
    voltages[v] = v == graph->source ? 1 : v == graph->target ? 0 : 0.5;

  find_outflow (graph, conductances, voltages, excess);
  for (SsgVertex v = 0; v < n; v++)
    {
      direction[v] = excess[v] * scales[v];
      norm += excess[v] * direction[v];
    }

  goal = norm * RELATIVE_RESIDUAL * RELATIVE_RESIDUAL;
  while (norm > goal && (budget -= graph->n_edges) > 0 && !g_cancellable_is_cancelled (cancellable))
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
    drops[e] =
        (double) (gint64) (fabs (voltages[graph->ends[e].u] - voltages[graph->ends[e].v]) * 0x1p28
                           + 0.5)
        * 0x1p-28;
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

      flows[e] = MAX (ratio * ratio * ratio, LEAST_CONDUCTANCE)
                 * (position->owners[graph->origin[e]] == SSG_SIDE_SHORT ? CLAIMED_CONDUCTANCE : 1);
    }

  voltages = ssg_currents_find_voltages (graph, flows, budget, cancellable);
  for (SsgEdge e = 0; e < graph->n_edges; e++)
    flows[e] = position->owners[graph->origin[e]] == SSG_SIDE_SHORT
                   ? 0
                   : flows[e] * fabs (voltages[graph->ends[e].u] - voltages[graph->ends[e].v])
                         + G_MINFLOAT;
  return flows;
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
