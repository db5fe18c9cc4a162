/* No route through an edge costs less than the edge's detour. Keep only the edges whose detours are
 * within a limit, and let the classic solver say who wins on them. More edges never hurt Short, so
 * bisection finds the least limit at which Short does.
 *
 * That limit is a lower bound on the cost. Cut can disconnect the edges below it, so whatever route
 * Short completes has an edge whose detour is at least the limit.
 *
 * At the limit, Short's proof is two trees, and it can connect with their edges and its own. A
 * route among those edges has no circuit, so it weighs no more than their heaviest spanning tree.
 * That is an upper bound, though a loose one on a large board. */
#include "solver/weighted/lehman-bounds.h"

#include "solver/classic/lehman.h"
#include "solver/weighted/compare.h"

#include <stdlib.h>

/* A classic solve, in passes over the board. */
#define PASSES_PER_SOLVE 4

/* The position without the edges whose @detours exceed @limit. With @keeps_claimed, Short's own
 * edges stay whatever their detours. */
static SsgGraph *
restrict_to (const SsgPosition *position, const SsgWeight *detours, gboolean keeps_claimed,
             SsgWeight limit)
{
  g_autofree guint8 *owners = g_memdup2 (position->owners, position->board->n_edges);

  for (SsgEdge e = 0; e < position->board->n_edges; e++)
    if (detours[e] > limit && (owners[e] == SSG_SIDE_NONE || !keeps_claimed))
      owners[e] = SSG_SIDE_CUT;
  return ssg_graph_new_from_owners (position->board, owners);
}

/* The least limit at which Short is found to win, or the greatest for Cut, as @side says. They are
 * one apart unless the @budget ends the bisection. */
static SsgWeight
find_limit (const SsgPosition *position, const SsgWeight *detours, gboolean keeps_claimed,
            SsgSide side, SsgBudget *budget)
{
  guint32 n_edges = position->board->n_edges, first = 0, last = n_edges - 1;
  g_autofree SsgWeight *sorted = g_memdup2 (detours, n_edges * sizeof (SsgWeight));

  qsort (sorted, n_edges, sizeof (SsgWeight), ssg_weight_compare);
  while (sorted[first] < sorted[last]
         && ssg_budget_spend (budget, PASSES_PER_SOLVE * ssg_nodes_of_pass (n_edges)))
    {
      guint32 middle = (first + last) / 2;
      g_autoptr (SsgGraph) graph = restrict_to (position, detours, keeps_claimed, sorted[middle]);

      if (ssg_class_get_winner (ssg_lehman_classify (graph), position->to_move) == SSG_SIDE_SHORT)
        last = middle;
      else
        first = middle + 1;
    }
  return side == SSG_SIDE_SHORT ? sorted[last] : sorted[first] - 1;
}

/* The position at that limit. */
static SsgGraph *
find_graph_won_by (SsgSide side, const SsgPosition *position, gboolean keeps_claimed,
                   SsgBudget *budget)
{
  g_autofree SsgWeight *detours = ssg_paths_measure_detours (position->board, position->owners);
  SsgWeight limit = find_limit (position, detours, keeps_claimed, side, budget);

  return restrict_to (position, detours, keeps_claimed, limit);
}

SsgWeight
ssg_lehman_bound_below (const SsgPosition *position, SsgBudget *budget)
{
  g_autofree SsgWeight *detours = NULL;

  if (ssg_position_is_over (position))
    return position->cost;

  detours = ssg_paths_measure_detours (position->board, position->owners);
  return find_limit (position, detours, FALSE, SSG_SIDE_CUT, budget) + 1;
}

void
ssg_lehman_promote_moves (GArray *moves, const SsgPosition *position, SsgBudget *budget)
{
  gint64 nodes = PASSES_PER_SOLVE * ssg_nodes_of_pass (position->board->n_edges);
  g_autofree SsgWeight *ranks = g_new0 (SsgWeight, position->board->n_edges);
  g_autofree guint8 *winning = NULL;
  g_autoptr (SsgGraph) graph = NULL;
  g_autoptr (SsgForests) solved = NULL;

  if (moves->len < 2 || !ssg_budget_spend (budget, nodes))
    return;

  graph = find_graph_won_by (position->to_move, position, FALSE, budget);
  solved = ssg_lehman_solve (graph, NULL, NULL);
  if (ssg_lehman_get_class (solved) != SSG_CLASS_FIRST)
    return;

  winning = ssg_lehman_find_winning (solved, position->to_move);
  for (SsgEdge e = 0; e < graph->n_edges; e++)
    if (winning[e])
      ranks[graph->origin[e]] = -1;
  g_array_sort_with_data (moves, ssg_edge_compare_by, ranks); /* a stable sort */
}

/* Kruskal's method, on the uncut edges of @owners that lie on some route. */
static SsgWeight
weigh_heaviest_tree (const SsgBoard *board, const guint8 *owners)
{
  g_autoptr (SsgGraph) graph = ssg_graph_new_uncontracted (board, owners);
  g_autofree SsgUnionFind *joined = ssg_union_find_new (board->n_vertices);
  SsgEdge *order = graph->origin;
  SsgWeight total = 0;

  g_qsort_with_data (order, (int) graph->n_edges, sizeof (SsgEdge), ssg_edge_compare_by,
                     board->weights);
  for (guint32 i = graph->n_edges; i-- > 0;)
    if (ssg_union_find_join (joined, board->ends[order[i]].u, board->ends[order[i]].v))
      total += board->weights[order[i]];
  return total;
}

SsgWeight
ssg_lehman_bound_above (const SsgPosition *position, SsgBudget *budget)
{
  const SsgBoard *board = position->board;
  SsgWeight owned =
      ssg_paths_cheapest (board, position->owners, SSG_THROUGH_CLAIMED, board->weights, NULL);
  g_autofree guint8 *owners = NULL;
  g_autofree guint8 *trees = NULL;
  g_autoptr (SsgGraph) graph = NULL;
  g_autoptr (SsgForests) solved = NULL;

  if (owned != SSG_WEIGHT_INFINITE)
    return owned;
  if (!ssg_budget_spend (budget, 0))
    return weigh_heaviest_tree (board, position->owners);

  graph = find_graph_won_by (SSG_SIDE_SHORT, position, TRUE, budget);
  solved = ssg_lehman_solve (graph, NULL, NULL);
  trees = ssg_lehman_find_proof (solved);

  /* Short connects with nothing but the two trees. */
  owners = ssg_bytes_new (board->n_edges, SSG_SIDE_CUT);
  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (position->owners[e] == SSG_SIDE_SHORT)
      owners[e] = SSG_SIDE_SHORT;
  for (SsgEdge e = 0; e < graph->n_edges; e++)
    if (trees[e] != SSG_NO_FOREST)
      owners[graph->origin[e]] = SSG_SIDE_NONE;
  return weigh_heaviest_tree (board, owners);
}
