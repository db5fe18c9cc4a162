/* The position after each move is searched in its turn, and all share the search's table. A move
 * that is not settled waits for the others, and then gets a longer search. */
#include "solver/move-costs.h"

#include "solver/weighted/compare.h"
#include "solver/weighted/lehman-bounds.h"

#include <math.h>

#define FIRST_SECONDS 0.02
#define FIRST_NODES 20000
#define GROWTH 4

/* An entry starts with its edge, so it compares as one. */
const SsgMoveCost *
ssg_move_costs_find (const GArray *costs, SsgEdge edge)
{
  guint index;

  if (!g_array_binary_search ((GArray *) costs, &edge, ssg_edge_compare, &index))
    return NULL;
  return &g_array_index (costs, SsgMoveCost, index);
}

/* The position has had the longest search, so its estimate stands for the hinted move. The moves'
 * own guesses only say how much worse than that one the others look. */
static SsgWeight
estimate_move (const SsgMoveCost *move, const SsgMoveCost *hinted, const SsgHint *hint)
{
  SsgWeight base = hint->lower == hint->upper ? hint->lower : hinted->guess;
  SsgWeight difference = move->n_searches > 0 ? move->guess - base : 0;

  return hint->estimate
         + (hint->mover == SSG_SIDE_SHORT ? MAX (difference, 0) : MIN (difference, 0));
}

/* The mover can have no better than the position's cost, and the hinted move or its rival holds the
 * other bound.
 */
static void
narrow_by_hint (GArray *costs, const SsgHint *hint)
{
  gboolean claims = hint->mover == SSG_SIDE_SHORT;
  SsgEdge holder = hint->has_rival ? hint->rival : hint->edge;
  const SsgMoveCost *hinted;

  if (hint->lower == SSG_WEIGHT_INFINITE || costs->len == 0)
    return;

  hinted = ssg_move_costs_find (costs, hint->edge);
  for (guint i = 0; i < costs->len; i++)
    {
      SsgMoveCost *move = &g_array_index (costs, SsgMoveCost, i);
      SsgWeight estimate = estimate_move (move, hinted, hint);

      if (claims || move->edge == holder)
        move->lower = MAX (move->lower, hint->lower);
      if (!claims || move->edge == holder)
        move->upper = MIN (move->upper, hint->upper);
      move->estimate = CLAMP (estimate, move->lower, move->upper);
      move->is_final = move->is_final || move->lower == move->upper;
    }
}

/* The position's cost is that after its best move. */
static void
narrow_hint (SsgHint *hint, const GArray *costs)
{
  SsgWeight least = SSG_WEIGHT_INFINITE, most = 0;
  const SsgMoveCost *hinted;

  for (guint i = 0; i < costs->len; i++)
    {
      const SsgMoveCost *move = &g_array_index (costs, SsgMoveCost, i);

      ssg_hint_narrow (hint, move->edge, &(SsgHint){ .lower = move->lower, .upper = move->upper });
      least = MIN (least, move->lower);
      most = MAX (most, move->upper);
    }
  if (hint->mover == SSG_SIDE_SHORT)
    hint->lower = MAX (hint->lower, least);
  else
    hint->upper = MIN (hint->upper, most);

  hinted = ssg_move_costs_find (costs, hint->edge);
  hint->estimate = CLAMP (hint->estimate, hinted->lower, hinted->upper);
  *hint = ssg_hint_merge (hint, hint);
}

GArray *
ssg_move_costs_new (const SsgPosition *position, const SsgVerdict *verdict, const SsgHint *hint)
{
  const SsgBoard *board = position->board;
  GArray *costs = g_array_new (FALSE, FALSE, sizeof (SsgMoveCost));
  gboolean is_weighted = ssg_rules_are_weighted (board->rules) && !ssg_position_is_over (position);
  SsgWeight lower = SSG_WEIGHT_INFINITE, upper = SSG_WEIGHT_INFINITE,
            estimate = SSG_WEIGHT_INFINITE;

  if (is_weighted)
    {
      lower = ssg_paths_cheapest (board, position->owners, SSG_THROUGH_UNCUT, board->weights, NULL);
      upper = ssg_lehman_bound_above (position, &(SsgBudget){ 0 });
      estimate =
          hint->lower != SSG_WEIGHT_INFINITE ? hint->estimate : ssg_estimate_between (lower, upper);
    }

  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (ssg_position_is_legal (position, e))
      {
        SsgMoveCost move = { e,
                             ssg_edges_contain (verdict->winning_moves, e),
                             .lower = lower,
                             .upper = upper,
                             .estimate = estimate,
                             .guess = estimate };

        move.is_final = !is_weighted || move.wins != (position->to_move == SSG_SIDE_SHORT);
        if (move.is_final)
          move.lower = move.upper = move.estimate = SSG_WEIGHT_INFINITE;
        g_array_append_val (costs, move);
      }
  narrow_by_hint (costs, hint);
  return costs;
}

static void
search_move (SsgMoveCost *move, const SsgPosition *position, SsgSearch *search,
             const SsgLimits *limits, SsgBudget *budget)
{
  g_autoptr (SsgPosition) after = ssg_position_new_child (position, move->edge);
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (after, budget->cancellable, NULL);
  SsgBounds bounds = { after->cost, after->cost, after->cost, .is_final = TRUE };
  SsgLimits own = ssg_budget_get_limits (budget, 1, limits);
  double factor = pow (GROWTH, move->n_searches++);

  if (verdict == NULL)
    return;

  own.seconds = MIN (own.seconds, own.nodes > 0 ? own.seconds : FIRST_SECONDS * factor);
  own.nodes = (guint64) MIN ((double) own.nodes, FIRST_NODES * factor);
  ssg_search_set_limits (search, &own);
  if (!ssg_position_is_over (after))
    bounds = ssg_search_run (search, after, verdict, NULL, budget->cancellable);
  ssg_budget_spend (budget, bounds.nodes + ssg_nodes_of_pass (position->board->n_edges));

  move->lower = MAX (move->lower, bounds.lower);
  move->upper = MIN (move->upper, bounds.upper);
  move->estimate = move->guess = CLAMP (bounds.estimate, move->lower, move->upper);
  move->is_final = bounds.is_final || move->lower == move->upper;
}

typedef struct
{
  const SsgHint *hint;
  const SsgWeight *detours;
} Order;

/* Those with the fewest searches, and of them the most promising. Before any search, the detours
 * tell. */
static int
compare_moves (gconstpointer first, gconstpointer second, gpointer data)
{
  const SsgMoveCost *a = *(SsgMoveCost *const *) first, *b = *(SsgMoveCost *const *) second;
  const Order *order = data;

  if (a->n_searches != b->n_searches)
    return a->n_searches < b->n_searches ? -1 : 1;
  if (a->edge == order->hint->edge || b->edge == order->hint->edge)
    return a->edge == order->hint->edge ? -1 : 1;
  if (a->n_searches > 0 && a->estimate != b->estimate)
    return (a->estimate < b->estimate) == (order->hint->mover == SSG_SIDE_SHORT) ? -1 : 1;
  return ssg_weight_compare (&order->detours[a->edge], &order->detours[b->edge]);
}

static GPtrArray *
list_open_moves (GArray *costs)
{
  GPtrArray *open = g_ptr_array_new ();

  for (guint i = 0; i < costs->len; i++)
    if (!g_array_index (costs, SsgMoveCost, i).is_final)
      g_ptr_array_add (open, &g_array_index (costs, SsgMoveCost, i));
  return open;
}

gboolean
ssg_move_costs_improve (GArray *costs, SsgHint *hint, const SsgPosition *position,
                        SsgSearch *search, const SsgLimits *limits, GCancellable *cancellable)
{
  SsgBudget budget = ssg_budget_new (limits, cancellable);
  g_autofree SsgWeight *detours = NULL;

  for (narrow_by_hint (costs, hint);; narrow_by_hint (costs, hint))
    {
      g_autoptr (GPtrArray) open = list_open_moves (costs);

      if (open->len == 0 || !ssg_budget_spend (&budget, 0))
        return open->len == 0;

      if (detours == NULL)
        detours = ssg_paths_measure_detours (position->board, position->owners);
      g_ptr_array_sort_with_data (open, compare_moves, &(Order){ hint, detours });
      for (guint i = 0; i < open->len && ssg_budget_spend (&budget, 0); i++)
        search_move (open->pdata[i], position, search, limits, &budget);
      if (hint->lower != SSG_WEIGHT_INFINITE)
        narrow_hint (hint, costs);
    }
}
