#include "solver/proof/prover.h"

#include "solver/classic/currents.h"
#include "solver/classic/lehman.h"

/* Shrinking takes a solve for each edge, so it is kept for graphs that people can take in. */
#define MAX_EDGES_TO_SHRINK 200

/* Hands the edges to the opponent one by one, least current first, wherever @owner wins without
 * them. No part of what is left is a proof: an edge that was needed is still needed once
 * the opponent has more. */
static SsgGraph *
shrink (const SsgGraph *graph, SsgSide owner)
{
  g_autofree double *drops = ssg_currents_find_drops (graph, SSG_CURRENTS_PRECISE, NULL);
  g_autoptr (GArray) ranking = ssg_currents_rank (drops, graph->n_edges, graph->n_edges);
  g_autofree guint8 *owners = ssg_bytes_new (graph->n_edges, SSG_SIDE_NONE);

  for (guint32 i = graph->n_edges; i-- > 0;)
    {
      SsgEdge edge = ssg_edges_get (ranking, i);
      g_autoptr (SsgGraph) rest = NULL;

      owners[edge] = ssg_side_other (owner);
      rest = ssg_graph_reduce (graph, owners);
      if (ssg_lehman_classify (rest) != ssg_class_of_side (owner))
        owners[edge] = SSG_SIDE_NONE;
    }
  return ssg_graph_reduce (graph, owners);
}

static SsgProof *
read_proof (SsgForests *solved, SsgSide owner)
{
  g_autofree guint8 *sets = ssg_lehman_find_proof (solved);
  SsgProof *proof = ssg_proof_new (owner);

  if (owner == SSG_SIDE_CUT)
    memcpy (proof->pair, solved->graph->ranks, sizeof proof->pair);
  for (SsgEdge e = 0; e < solved->graph->n_edges; e++)
    if (sets[e] != SSG_NO_FOREST)
      ssg_edges_add (proof->sets[sets[e]], solved->graph->origin[e]);
  return proof;
}

/* After a solve in which two copies of e* fitted, from the first terminal to a and then to b: the
 * @graph with only two terminals that Cut can part. No set that lacks at most one edge holds all
 * three. But such sets cannot meet in a triangle, or their union would be one. The first terminal
 * lies in one with a, unless a is b. So b lies in none with the first, or in none with a. */
static SsgGraph *
keep_worst_pair (const SsgGraph *graph)
{
  SsgVertex a = graph->ends[graph->n_edges].v, b = graph->ends[graph->n_edges + 1].v;
  g_autofree guint8 *owners = ssg_bytes_new (graph->n_edges, SSG_SIDE_NONE);
  g_autoptr (SsgGraph) first = ssg_graph_reduce_for (graph, owners, (SsgVertex[]){ 0, b }, 2);

  if (a == b || ssg_lehman_classify (first) == SSG_CLASS_CUT)
    return g_steal_pointer (&first);
  return ssg_graph_reduce_for (graph, owners, (SsgVertex[]){ a, b }, 2);
}

SsgProof *
ssg_prove (const SsgPosition *position, GCancellable *cancellable, GError **error)
{
  g_autoptr (SsgGraph) graph = ssg_graph_new (position);

  return ssg_prove_graph (graph, cancellable, error);
}

SsgProof *
ssg_prove_graph (const SsgGraph *graph, GCancellable *cancellable, GError **error)
{
  g_autoptr (SsgGraph) smaller = NULL;
  g_autoptr (SsgForests) solved = ssg_lehman_solve (graph, cancellable, error);
  SsgSide owner;

  if (solved == NULL)
    return NULL;

  owner = ssg_class_get_winner (ssg_lehman_get_class (solved), SSG_SIDE_NONE);
  if (owner == SSG_SIDE_NONE)
    return NULL;

  if (owner == SSG_SIDE_CUT && graph->n_terminals > 2)
    {
      smaller = keep_worst_pair (graph);
      return ssg_prove_graph (smaller, cancellable, error);
    }
  if (graph->n_edges <= MAX_EDGES_TO_SHRINK)
    {
      ssg_forests_free (solved);
      smaller = shrink (graph, owner);
      solved = ssg_lehman_solve (smaller, NULL, NULL);
    }
  return read_proof (solved, owner);
}
