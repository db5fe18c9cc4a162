/* A question is a number of routes. They rise from below, since few routes make a quick duel, and
 * bisect once Short wins one. Duels get hard near the true cost. So each has limited patience, the
 * next ones keep clear of those that ran out of it, and the patience grows when several have. */
#include "solver/weighted/inquiry.h"

#include "solver/weighted/duel.h"

#define FIRST_PATIENCE 4000
#define PATIENCE_GROWTH 4
#define MAX_UNANSWERED 3

typedef struct Team Team;

typedef struct
{
  Team *team;
  guint index;
  guint question; /* 0 while it has none */
  int stop;
} Worker;

struct Team
{
  SsgInquiry *inquiry;
  SsgBudget *budget;
  gsize table_memory;

  GMutex lock; /* over all of this but the table, which needs none */
  Worker workers[SSG_MAX_THREADS];
  guint unanswered[MAX_UNANSWERED];
  guint n_unanswered;
};

/* The least question whose answer is known to be Short's, or that cannot be asked. */
static guint
find_ceiling (const SsgInquiry *inquiry)
{
  const SsgRoutes *routes = inquiry->routes;

  if (!routes->ended && routes->next_cost < inquiry->bounds.upper)
    return G_MAXINT;
  return ssg_routes_count_below (routes, inquiry->bounds.upper) + 1;
}

/* The least and the greatest open question that proved hard or is being asked. */
static gboolean
find_taken (const Team *self, guint ceiling, guint *least, guint *greatest)
{
  *least = ceiling;
  *greatest = 0;
  for (guint i = 0; i < self->n_unanswered + SSG_MAX_THREADS; i++)
    {
      guint question = i < SSG_MAX_THREADS ? self->workers[i].question : self->unanswered[i - SSG_MAX_THREADS];

      if (question > self->inquiry->n_refuted && question < ceiling)
        {
          *least = MIN (*least, question);
          *greatest = MAX (*greatest, question);
        }
    }
  return *greatest > 0;
}

/* The cost of the position before often holds again, and the table then has both answers. */
static guint
follow_guess (Team *self, guint ceiling)
{
  SsgInquiry *inquiry = self->inquiry;
  SsgRoutes *routes = inquiry->routes;
  guint question;

  if (inquiry->guess < inquiry->bounds.lower || inquiry->guess > inquiry->bounds.upper || self->n_unanswered > 0)
    return 0;

  while (!routes->ended && routes->next_cost <= inquiry->guess && ssg_budget_spend (self->budget, 0))
    ssg_routes_extend (routes, routes->list->len + 1, self->budget);
  question = ssg_routes_count_below (routes, inquiry->guess);
  if (question <= inquiry->n_refuted || question == self->workers[0].question)
    question = ssg_routes_count_below (routes, inquiry->guess + 1);
  return question > inquiry->n_refuted && question < ceiling ? question : 0;
}

static guint
aim (Team *self, guint ceiling)
{
  guint floor = self->inquiry->n_refuted, least, greatest, below, above;
  guint guessed = follow_guess (self, ceiling);

  if (guessed > 0)
    return guessed;
  if (!find_taken (self, ceiling, &least, &greatest))
    return MIN (floor + floor / 2 + 1, (floor + ceiling) / 2);

  /* Into the wider gap beside them; failing that, join in. */
  below = (floor + least) / 2;
  above = MIN (greatest + greatest / 2 + 1, (greatest + ceiling) / 2);
  if (below > floor && least - below > above - greatest)
    return below;
  return above;
}

/* The next question, or 0 if there is none. It never parts routes of equal cost if it can help it. */
static guint
choose_question (Team *self)
{
  SsgInquiry *inquiry = self->inquiry;

  while (inquiry->bounds.lower < inquiry->bounds.upper && ssg_budget_spend (self->budget, 0))
    {
      guint ceiling = find_ceiling (inquiry), question, n_complete;
      guint n_too_cheap = ssg_routes_count_below (inquiry->routes, inquiry->bounds.lower);

      /* The cost is that of some route, so a bound between two of them rises to the next. */
      inquiry->bounds.lower = MAX (inquiry->bounds.lower, ssg_routes_cost_beyond (inquiry->routes, n_too_cheap));
      inquiry->n_refuted = MAX (inquiry->n_refuted, n_too_cheap);
      if (inquiry->n_refuted + 1 >= ceiling)
        break;

      question = ssg_routes_extend (inquiry->routes, aim (self, ceiling), self->budget);
      n_complete = ssg_routes_count_below (inquiry->routes, inquiry->routes->complete_below);
      if (inquiry->n_refuted < n_complete)
        question = MIN (question, n_complete);
      if (question > inquiry->n_refuted && question < find_ceiling (inquiry)
          && ssg_routes_get (inquiry->routes, question - 1)->cost >= inquiry->bounds.lower)
        return question;
    }
  return 0;
}

/* The moves to try, and their bits. Where routes are missing from the list, a move of Short's that
 * loses the duel may still be the best, so the only question is what the chosen one achieves. */
static guint
list_moves (const SsgInquiry *inquiry, guint question, SsgEdge *edges, SsgBits *bits)
{
  gboolean is_partial = inquiry->position->to_move == SSG_SIDE_SHORT
                        && ssg_routes_get (inquiry->routes, question - 1)->cost >= inquiry->routes->complete_below;
  guint n_moves = 0;

  for (guint i = 0; i < (is_partial ? 1 : inquiry->moves->len); i++)
    {
      edges[n_moves] = is_partial ? inquiry->bounds.edge : ssg_edges_get (inquiry->moves, i);
      bits[n_moves] = ssg_routes_find_bit (inquiry->routes, edges[n_moves]);
      n_moves += i == 0 || bits[n_moves] != 0;
    }
  return n_moves;
}

static void
record_answer (Team *self, guint question, SsgSide winner, SsgEdge edge)
{
  SsgInquiry *inquiry = self->inquiry;
  SsgBounds *bounds = &inquiry->bounds;
  SsgWeight cost = ssg_routes_get (inquiry->routes, question - 1)->cost;
  SsgWeight beyond = ssg_routes_cost_beyond (inquiry->routes, question);
  gboolean holds_bound = winner == SSG_SIDE_SHORT ? cost < bounds->upper : question > inquiry->n_refuted && beyond >= bounds->lower;

  if (holds_bound && winner == inquiry->position->to_move)
    bounds->edge = edge;
  if (winner == SSG_SIDE_SHORT)
    bounds->upper = MIN (bounds->upper, cost);
  else
    inquiry->n_refuted = MAX (inquiry->n_refuted, question);

  /* Short's loss with one move bounds nothing. */
  if (winner == SSG_SIDE_CUT && (inquiry->position->to_move == SSG_SIDE_CUT || cost < inquiry->routes->complete_below))
    bounds->lower = MAX (bounds->lower, beyond);

  for (Worker *worker = self->workers; worker < self->workers + SSG_MAX_THREADS; worker++)
    if (worker->question <= inquiry->n_refuted || worker->question >= find_ceiling (inquiry))
      g_atomic_int_set (&worker->stop, TRUE);
}

static void
record_silence (Team *self, guint question)
{
  self->unanswered[self->n_unanswered++] = question;
  if (self->n_unanswered == MAX_UNANSWERED)
    {
      self->inquiry->patience *= PATIENCE_GROWTH;
      self->inquiry->guess = -1;
      self->n_unanswered = 0;
    }
}

/* Call with the lock held. It is released while the duel runs. */
static void
ask (Worker *worker, guint question)
{
  Team *self = worker->team;
  SsgInquiry *inquiry = self->inquiry;
  g_autoptr (SsgDuel) duel = ssg_duel_new (inquiry->position, inquiry->routes, question, inquiry->table, inquiry->pruning, worker->index);
  SsgBudget budget = { self->budget->deadline, MIN (inquiry->patience, self->budget->nodes - self->budget->spent), 0, self->budget->cancellable };
  SsgEdge edges[SSG_N_BITS + 2];
  SsgBits bits[SSG_N_BITS + 2];
  guint n_moves = list_moves (inquiry, question, edges, bits), chosen = 0;
  SsgSide winner;

  worker->question = question;
  g_atomic_int_set (&worker->stop, FALSE);
  g_mutex_unlock (&self->lock);
  winner = ssg_duel_decide (duel, bits, n_moves, &budget, &worker->stop, &chosen);
  g_mutex_lock (&self->lock);
  worker->question = 0;

  ssg_budget_spend (self->budget, budget.spent + ssg_nodes_of_pass (inquiry->position->board->n_edges));
  inquiry->nodes += budget.spent;
  if (winner != SSG_SIDE_NONE)
    record_answer (self, question, winner, edges[chosen]);
  else if (budget.spent >= inquiry->patience)
    record_silence (self, question);
}

static gboolean
is_table_small (const Team *self)
{
  return ssg_table_should_grow (self->inquiry->table, self->inquiry->nodes, self->table_memory);
}

static gpointer
work (gpointer data)
{
  Worker *worker = data;
  Team *self = worker->team;
  guint question;

  g_mutex_lock (&self->lock);
  while (!is_table_small (self) && (question = choose_question (self)) > 0)
    ask (worker, question);
  for (guint i = 0; i < SSG_MAX_THREADS; i++)
    g_atomic_int_set (&self->workers[i].stop, TRUE);
  g_mutex_unlock (&self->lock);
  return NULL;
}

void
ssg_inquiry_run (SsgInquiry *self, SsgBudget *budget, guint n_threads, gsize table_memory)
{
  Team team = { .inquiry = self, .budget = budget, .table_memory = table_memory };

  self->patience = MAX (self->patience, FIRST_PATIENCE);
  g_mutex_init (&team.lock);
  while (choose_question (&team) > 0)
    {
      GThread *threads[SSG_MAX_THREADS];

      if (is_table_small (&team))
        {
          ssg_table_grow (self->table, budget);
          continue;
        }

      for (guint i = 0; i < n_threads; i++)
        team.workers[i] = (Worker){ &team, i, 0, FALSE };
      for (guint i = 1; i < n_threads; i++)
        threads[i] = g_thread_new ("weighted search", work, &team.workers[i]);
      work (&team.workers[0]);
      for (guint i = 1; i < n_threads; i++)
        g_thread_join (threads[i]);
    }
  g_mutex_clear (&team.lock);
}
