/* Colour refinement. The terminals start with one colour and the other vertices with another. In
 * each round a vertex mixes its neighbours' colours into its own, as a sum, which has no order. */
#include "puzzles/fingerprint.h"

#include "solver/classic/graph.h"

#define N_ROUNDS 6

static guint64
mix (guint64 value)
{
  value = (value ^ value >> 31) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) + 1;
  return value ^ value >> 29;
}

guint64
ssg_puzzle_fingerprint (const SsgBoard *puzzle)
{
  g_autoptr (SsgGraph) whole = ssg_graph_new_from_owners (puzzle, puzzle->setup);
  g_autoptr (SsgGraph) graph = ssg_graph_prune (whole, NULL);
  g_autofree guint64 *colours = g_new0 (guint64, graph->n_vertices);
  guint64 sum = mix (puzzle->first + 1);

  for (SsgVertex v = 0; v < graph->n_terminals; v++)
    colours[v] = 1;
  for (guint round = 0; round < N_ROUNDS; round++)
    {
      g_autofree guint64 *old = g_memdup2 (colours, graph->n_vertices * sizeof (guint64));

      for (SsgEdge e = 0; e < graph->n_edges; e++)
        {
          SsgEnds ends = graph->ends[e];
          guint64 weight =
              ssg_rules_are_weighted (puzzle->rules) ? puzzle->weights[graph->origin[e]] : 1;

          colours[ends.u] += mix (mix (old[ends.v]) + weight);
          colours[ends.v] += mix (mix (old[ends.u]) + weight);
        }
    }
  for (SsgVertex v = 0; v < graph->n_vertices; v++)
    sum += mix (colours[v]);
  return sum;
}
