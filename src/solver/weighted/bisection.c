/* Sort the routes by cost. If Short can claim one of the first k, it pays at
 * most the cost of route k. If it cannot, it pays at least the cost of route k + 1. More routes
 * never hurt Short, so the true cost is that of the least k that Short wins, and bisection on k
 * finds it. Every answer on the way is a proven bound.
 *
 * It is not a plain bisection, because the searches differ so much in length. Few routes make a
 * quick search, so k rises from below until Short wins. The searches near the true cost are the
 * hardest, so each has a node limit. The next ones keep clear of those that timed out, which
 * narrows the bounds from both sides. After a few timeouts the limit grows, and the table saves
 * much of the work that is then done again. */
#include "solver/weighted/bisection.h"

#define FIRST_NODE_LIMIT 4000
#define NODE_LIMIT_GROWTH 8

SsgBisection
ssg_bisection_start (SsgRoutes *routes, SsgBounds *bounds, SsgWeight guess)
{
  return (SsgBisection){ routes, bounds, guess, .node_limit = FIRST_NODE_LIMIT };
}

/* The least number of routes that is not worth a search, because Short is known to win with it, or
 * because the list is shorter. G_MAXINT while the list can still grow below the upper bound. */
static guint
find_ceiling (const SsgBisection *self)
{
  if (!self->routes->ended && self->routes->next_cost < self->bounds->upper)
    return G_MAXINT;
  return ssg_routes_count_below (self->routes, self->bounds->upper) + 1;
}

/* The cost of the position before often holds again, and the table then has both answers that prove
 * it. Returns the number of routes for the next of the two, or 0. */
static guint
follow_guess (SsgBisection *self, guint ceiling, SsgBudget *budget)
{
  SsgRoutes *routes = self->routes;
  guint n_routes;

  if (self->guess < self->bounds->lower || self->guess > self->bounds->upper)
    return 0;

  while (!routes->ended && routes->next_cost <= self->guess && ssg_budget_spend (budget, 0))
    ssg_routes_extend (routes, routes->list->len + 1, budget);
  n_routes = ssg_routes_count_below (routes, self->guess + 1);
  if (n_routes >= ceiling)
    n_routes = ssg_routes_count_below (routes, self->guess);
  return n_routes > self->n_refuted && n_routes < ceiling ? n_routes : 0;
}

/* Halfway from @low to @high, but at most half as many again as @low. */
static guint
step_up (guint low, guint high)
{
  return MIN (low + low / 2 + 1, (low + high) / 2);
}

/* The next number of routes: below all timeouts or above them, whichever is further from them. */
static guint
bisect (const SsgBisection *self, guint ceiling)
{
  guint floor = self->n_refuted, least = ceiling, greatest = 0, below, above;

  for (guint i = 0; i < self->n_timeouts; i++)
    if (self->timeouts[i] > floor && self->timeouts[i] < ceiling)
      {
        least = MIN (least, self->timeouts[i]);
        greatest = MAX (greatest, self->timeouts[i]);
      }

  /* Near the true cost, Short's wins are several times quicker to prove than Cut's. */
  if (greatest == 0 && ceiling <= 2 * floor)
    return ceiling - MAX ((ceiling - floor) / 4, 1);
  if (greatest == 0)
    return step_up (floor, ceiling);

  below = (floor + least) / 2;
  above = step_up (greatest, ceiling);
  if (below > floor && least - below > above - greatest)
    return below;
  return above;
}

/* The number of routes for the next search, or 0 if there is none. It keeps routes of equal cost
 * together where it can. */
static guint
choose_n_routes (SsgBisection *self, SsgBudget *budget)
{
  while (self->bounds->lower < self->bounds->upper && ssg_budget_spend (budget, 0))
    {
      guint n_too_cheap = ssg_routes_count_below (self->routes, self->bounds->lower);
      guint ceiling = find_ceiling (self), n_routes, n_complete;

      /* The cost is that of some route, so a bound between two of them rises to the next. */
      self->bounds->lower =
          MAX (self->bounds->lower, ssg_routes_cost_beyond (self->routes, n_too_cheap));
      self->n_refuted = MAX (self->n_refuted, n_too_cheap);
      if (self->n_refuted + 1 >= ceiling)
        break;

      n_routes = follow_guess (self, ceiling, budget);
      if (n_routes == 0)
        n_routes = bisect (self, ceiling);
      n_routes = ssg_routes_extend (self->routes, n_routes, budget);

      /* Only the part of the list that lacks no route can raise the lower bound: it goes first. */
      n_complete = ssg_routes_count_below (self->routes, self->routes->complete_below);
      if (self->n_refuted < n_complete)
        n_routes = MIN (n_routes, n_complete);

      if (n_routes > self->n_refuted && n_routes < find_ceiling (self)
          && ssg_routes_get (self->routes, n_routes - 1)->cost >= self->bounds->lower)
        return n_routes;
    }
  return 0;
}

static void
record_timeout (SsgBisection *self, guint n_routes)
{
  self->guess = -1;
  self->timeouts[self->n_timeouts++] = n_routes;
  if (self->n_timeouts == SSG_MAX_TIMEOUTS)
    {
      self->node_limit *= NODE_LIMIT_GROWTH;
      self->n_timeouts = 0;
    }
}

/* Runs one threshold search, and records what it proves. */
static void
search_threshold (SsgBisection *self, SsgThreshold threshold, SsgCounts *counts, SsgBudget *budget)
{
  guint n_routes = threshold.n_routes;
  SsgWeight cost = ssg_routes_get (self->routes, n_routes - 1)->cost;
  SsgWeight beyond = ssg_routes_cost_beyond (self->routes, n_routes);
  SsgSide mover = threshold.position->to_move, winner;
  gboolean keeps_move = mover == SSG_SIDE_SHORT && cost >= self->routes->complete_below;
  SsgEdge move = SSG_NONE;

  /* Where routes are missing from the list, a move of Short's that loses the search may still be
   * the best. The search then only finds out what the chosen move achieves. */
  if (keeps_move)
    {
      threshold.moves = &self->bounds->edge;
      threshold.n_moves = 1;
    }
  winner = ssg_threshold_search (&threshold, budget, counts, &move);

  if (winner == mover && (mover == SSG_SIDE_SHORT || beyond >= self->bounds->lower))
    {
      self->bounds->edge = move;
      self->bounds->has_rival = FALSE;
    }
  if (winner == SSG_SIDE_SHORT)
    self->bounds->upper = cost;
  if (winner == SSG_SIDE_CUT)
    self->n_refuted = n_routes;
  if (winner == SSG_SIDE_CUT && !keeps_move)
    self->bounds->lower = MAX (self->bounds->lower, beyond);

  /* Setting a search up takes a pass over the board. One that the budget ended is no timeout. */
  if (ssg_budget_spend (budget, ssg_nodes_of_pass (threshold.position->board->n_edges))
      && winner == SSG_SIDE_NONE)
    record_timeout (self, n_routes);
}

gboolean
ssg_bisection_step (SsgBisection *self, SsgThreshold threshold, SsgCounts *counts,
                    SsgBudget *budget)
{
  threshold.routes = self->routes;
  threshold.n_routes = choose_n_routes (self, budget);
  threshold.node_limit = self->node_limit;

  /* The first searches are over before a thread starts. */
  if (self->node_limit == FIRST_NODE_LIMIT)
    threshold.n_threads = 1;
  if (threshold.n_routes > 0)
    search_threshold (self, threshold, counts, budget);
  return threshold.n_routes > 0;
}
