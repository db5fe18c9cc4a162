#include "solver/weighted/tight-detours.h"

/* NOLINTBEGIN(clang-analyzer-core.*): only the part of an array that is used is cleared */

#define MAX_ENDS (2 * SSG_MAX_TIGHT_EDGES)
#define QUEUE_SIZE 512

/* Bellman and Ford's method: the cost from @terminal to an arrival at each end. */
static void
measure_arrivals (const SsgTightGraph *graph, const SsgTightEnds *grouped, guint terminal,
                  SsgWeight *costs)
{
  guint16 queue[QUEUE_SIZE];
  guint8 is_queued[MAX_ENDS];
  guint head = 0, tail = 0, vertex = terminal, port = terminal, arrival = MAX_ENDS;
  SsgWeight so_far = 0;

  /* No walk goes on from a terminal, so its ends count as queued for good. */
  for (guint end = 0; end < 2 * graph->n_edges; end++)
    {
      costs[end] = SSG_WEIGHT_INFINITE;
      is_queued[end] = ssg_tight_graph_get_vertex (graph, end) < 2;
    }

  for (;;)
    {
      const SsgWeight *crossings = &graph->crossings[(gsize) port * graph->n_ports];

      for (guint i = grouped->first[vertex], last = grouped->first[vertex + 1]; i < last; i++)
        {
          guint out = grouped->ends[i], next = out ^ 1;
          SsgWeight cost = so_far + crossings[ssg_tight_graph_get_port (graph, out)]
                           + graph->edges[out / 2].weight;
          gboolean is_better = (cost < costs[next]) & (out != arrival);

          costs[next] = is_better ? cost : costs[next];
          queue[tail % QUEUE_SIZE] = next;
          tail += is_better & !is_queued[next];
          is_queued[next] |= is_better;
        }
      if (head == tail)
        return;

      arrival = queue[head++ % QUEUE_SIZE];
      is_queued[arrival] = FALSE;
      vertex = ssg_tight_graph_get_vertex (graph, arrival);
      port = ssg_tight_graph_get_port (graph, arrival);
      so_far = costs[arrival];
    }
}

void
ssg_tight_detours_measure (SsgTightDetours *self, const SsgTightGraph *graph,
                           const SsgTightEnds *grouped)
{
  SsgWeight from_target[MAX_ENDS];

  measure_arrivals (graph, grouped, 0, self->costs);
  measure_arrivals (graph, grouped, 1, from_target);
  self->dearest = 0;
  for (guint end = 0; end < 2 * graph->n_edges; end += 2)
    {
      self->costs[end] += from_target[end + 1] - graph->edges[end / 2].weight;
      self->costs[end + 1] += from_target[end] - graph->edges[end / 2].weight;
      self->dearest = MAX (self->dearest, MIN (self->costs[end], self->costs[end + 1]));
    }
}

/* NOLINTEND(clang-analyzer-core.*) */

SsgWeight
ssg_tight_graph_bound_routes (const SsgTightGraph *graph, const SsgTightEnds *grouped)
{
  guint64 twice = 0;

  for (guint v = 0; v < graph->n_vertices; v++)
    {
      SsgWeight most = 0;

      for (guint i = grouped->first[v]; i < grouped->first[v + 1]; i++)
        {
          guint end = grouped->ends[i], port = ssg_tight_graph_get_port (graph, end);
          SsgWeight weight = graph->edges[end / 2].weight;

          if (v < 2)
            most = MAX (most, weight + 2 * ssg_tight_graph_get_crossing (graph, port, v));
          for (guint k = grouped->first[v]; k < i && v >= 2; k++)
            most = MAX (most, weight + graph->edges[grouped->ends[k] / 2].weight
                                  + 2
                                        * ssg_tight_graph_get_crossing (
                                            graph, port,
                                            ssg_tight_graph_get_port (graph, grouped->ends[k])));
        }
      twice += most;
    }
  return (SsgWeight) (twice / 2);
}
