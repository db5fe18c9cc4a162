#include "solver/explain/line.h"

#define MANY_FREE_EDGES 1000
#define MOVES_ON_LARGE_BOARD 20

/* Of what is left. The first positions are the hardest. */
#define SHARE 0.2

GArray *
ssg_find_line (const SsgPosition *position, const SsgHint *hint, SsgSearch *search,
               const SsgLimits *limits, GCancellable *cancellable, GError **error)
{
  g_autoptr (SsgPosition) reached = ssg_position_copy (position);
  g_autoptr (GArray) moves = ssg_position_list_moves (position);
  g_autoptr (GArray) line = ssg_edges_new ();
  guint longest = moves->len > MANY_FREE_EDGES ? MOVES_ON_LARGE_BOARD : moves->len;
  SsgBudget budget = ssg_budget_new (limits, cancellable);
  SsgHint next = *hint;

  while (next.edge != SSG_NONE)
    {
      SsgLimits own =
          hint->lower == hint->upper ? *limits : ssg_budget_get_limits (&budget, SHARE, limits);
      g_autoptr (SsgVerdict) verdict = NULL;

      ssg_edges_add (line, next.edge);
      if (line->len == longest)
        break;

      ssg_position_play (reached, next.edge, NULL);
      verdict = ssg_verdict_new (reached, cancellable, error);
      ssg_search_set_limits (search, &own);
      if (verdict == NULL
          || !ssg_hint_search (&next, reached, verdict, search, NULL, cancellable, error))
        return NULL;
      ssg_budget_spend (&budget, (gint64) own.nodes);
    }
  return g_steal_pointer (&line);
}
