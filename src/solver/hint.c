#include "solver/hint.h"

#include "solver/tiebreak.h"

/* No route is cheaper than the cheapest one left, and none costs more than all the edges left. */
static void
bound_cost (SsgHint *hint, const SsgPosition *position, GArray *route)
{
  const SsgBoard *board = position->board;
  SsgWeight total = 0;

  for (SsgEdge e = 0; e < board->n_edges; e++)
    total += position->owners[e] != SSG_SIDE_CUT ? board->weights[e] : 0;
  hint->lower =
      ssg_paths_cheapest (board, position->owners, SSG_THROUGH_UNCUT, board->weights, route);
  hint->upper = MIN (total, ssg_paths_cheapest (board, position->owners, SSG_THROUGH_CLAIMED,
                                                board->weights, NULL));
}

gboolean
ssg_hint_find (SsgHint *hint, const SsgPosition *position, const SsgVerdict *verdict, GRand *random,
               GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) route = ssg_edges_new ();

  *hint =
      (SsgHint){ position->to_move, verdict->winner, SSG_NONE, 0, position->cost, position->cost };
  if (ssg_position_is_over (position))
    return TRUE;

  if (position->board->rules != SSG_RULES_CLASSIC && verdict->winner == SSG_SIDE_SHORT)
    bound_cost (hint, position, route);

  if (route->len == 0
      || !ssg_paths_connected (position->board, position->owners, SSG_THROUGH_CLAIMED))
    hint->edge = ssg_tiebreak (position, verdict, random, &hint->moves_to_win, cancellable);
  for (guint i = 0; hint->edge == SSG_NONE; i++)
    if (ssg_position_is_legal (position, ssg_edges_get (route, i)))
      hint->edge = ssg_edges_get (route, i);

  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}
