#include "solver/hint.h"

#include "solver/classic/tiebreak.h"

SsgHint
ssg_hint_from_verdict (const SsgPosition *position, const SsgVerdict *verdict)
{
  return (SsgHint){ position->to_move, verdict->winner, SSG_NONE,       0,
                    position->cost,    position->cost,  position->cost, .is_final = TRUE };
}

gboolean
ssg_hint_find (SsgHint *hint, const SsgPosition *position, const SsgVerdict *verdict, GRand *random,
               GCancellable *cancellable, GError **error)
{
  *hint = ssg_hint_from_verdict (position, verdict);
  if (ssg_position_is_over (position))
    return TRUE;

  if (position->board->rules == SSG_RULES_WEIGHTED_FULL
      && ssg_paths_connected (position->board, position->owners, SSG_THROUGH_CLAIMED))
    {
      /* Once Short has connected, any free edge of the cheapest route is as good as another. */
      g_autoptr (GArray) route = ssg_list_cheapest_moves (position);

      hint->edge = ssg_edges_get (route, 0);
    }
  else
    hint->edge = ssg_tiebreak (position, verdict, random, &hint->moves_to_win, cancellable);
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

gboolean
ssg_hint_search (SsgHint *hint, const SsgPosition *position, const SsgVerdict *verdict,
                 SsgSearch *search, GRand *random, GCancellable *cancellable, GError **error)
{
  SsgBounds bounds;

  if (!ssg_is_cost_at_stake (position, verdict))
    return ssg_hint_find (hint, position, verdict, random, cancellable, error);

  bounds = ssg_search_run (search, position, verdict, random, cancellable);
  *hint = (SsgHint){ position->to_move, verdict->winner, bounds.edge,     0,
                     bounds.lower,      bounds.upper,    bounds.estimate, bounds.is_final,
                     bounds.has_rival,  bounds.rival };
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

SsgHint
ssg_hint_merge (const SsgHint *a, const SsgHint *b)
{
  SsgHint merged = *a;
  gboolean b_proves_more = a->mover == SSG_SIDE_SHORT ? b->upper < a->upper : b->lower > a->lower;

  if (b_proves_more)
    {
      merged.edge = b->edge;
      merged.has_rival = b->has_rival;
      merged.rival = b->rival;
    }
  merged.lower = MAX (a->lower, b->lower);
  merged.upper = MIN (a->upper, b->upper);
  merged.estimate = CLAMP (a->estimate, merged.lower, merged.upper);
  if (merged.lower == merged.upper && merged.has_rival)
    {
      merged.edge = merged.rival;
      merged.has_rival = FALSE;
    }
  merged.is_final = a->is_final || merged.lower == merged.upper;
  return merged;
}

void
ssg_hint_narrow (SsgHint *self, SsgEdge edge, const SsgHint *after)
{
  SsgHint played = *self;

  played.edge = edge;
  played.has_rival = FALSE;
  if (self->mover == SSG_SIDE_SHORT)
    played.upper = after->upper;
  else
    played.lower = after->lower;
  *self = ssg_hint_merge (self, &played);
}
