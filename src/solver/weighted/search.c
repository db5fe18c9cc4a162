/* A run works on the kernel of its position, and has three stages. A heuristic ranks the moves, the
 * Lehman bounds give a first range for the cost, and bisection narrows it. The heuristic decides
 * only the estimate, which of the moves that hold the bounds is played, and how soon that one is
 * found. */
#include "solver/weighted/search.h"

#include "solver/weighted/bisection.h"
#include "solver/weighted/influence.h"
#include "solver/weighted/lehman-bounds.h"
#include "solver/weighted/lookahead.h"

#include <math.h>

/* Shares of the budget that is left. */
#define INFLUENCE_SHARE 0.5
#define LEHMAN_SHARE 0.3
#define MOST_LOOKAHEAD_SHARE 0.85

/* The memory is split so that the table's last growth, the routes and the stacks fit together. */
#define TABLE_PART 2
#define ROUTES_PART 8
#define STACKS_PART 8

/* Roughly. It only helps to divide the time. */
#define NODES_PER_SECOND 1e6

/* Beyond so many spare edges, a tight part of the position says too little about it. */
#define MAX_SPARED 6

struct SsgSearch
{
  SsgLimits limits;
  SsgPruning pruning;
  SsgTable *table;
  gint64 table_nodes; /* the work that has gone into the table */
  SsgCounts counts[SSG_MAX_THREADS];
  SsgEdge edge_of[SSG_N_BITS]; /* of the last routes */

  /* The rest is about the last position, which is NULL at first. */
  SsgPosition *position, *kernel;
  SsgTightGraph *tight; /* NULL unless it is tight, or nearly */
  guint n_spared;
  SsgRoutes *routes;
  GArray *moves;      /* best first. That one keeps Short's connection */
  gboolean is_ranked; /* whether the heuristic had all the time that it wanted */
  double forecast;    /* the cost that the lookahead expects, or -1 */
  SsgBounds bounds;
  SsgBisection bisection;
};

SsgSearch *
ssg_search_new (void)
{
  SsgSearch *self = g_new0 (SsgSearch, 1);

  self->pruning = SSG_PRUNE_ALL;
  return self;
}

static void
forget_position (SsgSearch *self)
{
  g_clear_pointer (&self->routes, ssg_routes_free);
  g_clear_pointer (&self->moves, g_array_unref);
  g_clear_pointer (&self->tight, ssg_tight_graph_free);
  g_clear_pointer (&self->kernel, ssg_position_free);
  g_clear_pointer (&self->position, ssg_position_free);
}

void
ssg_search_free (SsgSearch *self)
{
  forget_position (self);
  g_clear_pointer (&self->table, ssg_table_free);
  g_free (self);
}

void
ssg_search_set_limits (SsgSearch *self, const SsgLimits *limits)
{
  self->limits = *limits;
}

void
ssg_search_set_pruning (SsgSearch *self, SsgPruning pruning)
{
  self->pruning = pruning;
}

const SsgCounts *
ssg_search_get_counts (const SsgSearch *self)
{
  return self->counts;
}

static gsize
get_memory (const SsgSearch *self)
{
  gsize megabytes = self->limits.megabytes > 0 ? self->limits.megabytes : SSG_DEFAULT_MEGABYTES;

  return megabytes << 20;
}

static gboolean
is_same_position (const SsgPosition *a, const SsgPosition *b)
{
  return a != NULL && a->board == b->board && a->to_move == b->to_move
         && memcmp (a->owners, b->owners, a->board->n_edges) == 0;
}

static gboolean
is_tight (const SsgSearch *self)
{
  return self->tight != NULL && self->n_spared == 0;
}

static GArray *
list_moves (const SsgPosition *kernel, const SsgVerdict *verdict)
{
  GArray *moves;

  if (kernel->to_move == SSG_SIDE_CUT)
    return ssg_position_list_moves (kernel);

  moves = ssg_edges_new ();
  for (guint i = 0; i < verdict->winning_moves->len; i++)
    if (ssg_position_is_legal (kernel, ssg_edges_get (verdict->winning_moves, i)))
      ssg_edges_add (moves, ssg_edges_get (verdict->winning_moves, i));
  return moves;
}

/* On the same board, the edges keep their bits and a settled cost becomes the guess, so that the
 * table's entries are found again. */
static void
enter_position (SsgSearch *self, const SsgPosition *position, const SsgVerdict *verdict)
{
  gboolean follows = self->position != NULL && self->position->board == position->board;
  SsgWeight guess = follows && self->bounds.lower == self->bounds.upper ? self->bounds.lower : -1;
  gsize memory = get_memory (self) / ROUTES_PART;

  forget_position (self);
  if (!follows)
    memset (self->edge_of, 0xff, sizeof self->edge_of);
  if (self->table == NULL)
    self->table = ssg_table_new ();

  self->position = ssg_position_copy (position);
  self->kernel = self->pruning & SSG_PRUNE_KERNEL ? ssg_position_new_kernel (position)
                                                  : ssg_position_copy (position);
  if (self->pruning & SSG_PRUNE_TIGHT)
    self->tight = ssg_tight_graph_new (self->kernel, &self->n_spared);
  self->moves = list_moves (self->kernel, verdict);
  self->is_ranked = FALSE;
  self->forecast = -1;
  self->bounds = (SsgBounds){ .lower = -1, .upper = SSG_WEIGHT_INFINITE, .edge = SSG_NONE };
  if (is_tight (self) && self->tight->n_edges == 0)
    {
      self->bounds.lower = self->bounds.upper = self->tight->cost;
      self->bounds.edge = self->tight->last_cut;
      return;
    }

  if (is_tight (self) && self->tight->n_edges <= SSG_N_BITS)
    self->routes = ssg_routes_new_tight (self->tight, self->edge_of, memory);
  else
    self->routes = ssg_routes_new (self->kernel, self->edge_of, memory);
  memcpy (self->edge_of, self->routes->edge_of, sizeof self->edge_of);
  self->bisection = ssg_bisection_start (self->routes, &self->bounds, guess);
}

/* A tight graph takes about 2.2 times as long to settle for each vertex more. Where that is within
 * reach, the lookahead gets a little of that time. Far beyond it, the lookahead is all that helps.
 */
static SsgBudget
budget_lookahead (const SsgSearch *self, const SsgBudget *budget)
{
  double to_settle = 300000 * pow (2.2, (double) self->tight->n_vertices - 20);
  double seconds = (double) (budget->deadline - g_get_monotonic_time ()) / G_USEC_PER_SEC;
  double nodes = budget->nodes != G_MAXINT64 ? (double) (budget->nodes - budget->spent)
                                             : seconds * NODES_PER_SECOND;
  SsgBudget part = ssg_budget_share (
      budget, CLAMP (to_settle / MAX (nodes, 1) / 20, 0.15, MOST_LOOKAHEAD_SHARE));

  if (to_settle / 20 < (double) part.nodes)
    part.nodes = (gint64) (to_settle / 20);
  return part;
}

static void
look_ahead (SsgSearch *self, SsgBudget *budget)
{
  SsgBudget part = budget_lookahead (self, budget);
  SsgForecast forecast =
      is_tight (self) ? ssg_lookahead_rank (self->moves, self->tight, &ssg_tuned_model, &part)
                      : ssg_lookahead_sort (self->moves, self->kernel, &ssg_tuned_model, &part);

  self->forecast = forecast.cost;
  self->is_ranked = self->is_ranked && forecast.is_sated;
  ssg_budget_spend (budget, part.spent);
}

static void
rank_moves (SsgSearch *self, GRand *random, SsgBudget *budget)
{
  gboolean looks_ahead = self->tight != NULL && self->n_spared <= MAX_SPARED;
  g_autoptr (GRand) fixed = g_rand_new_with_seed (0);
  SsgBudget part = ssg_budget_share (budget, looks_ahead ? INFLUENCE_SHARE / 3 : INFLUENCE_SHARE);

  self->is_ranked = TRUE;
  if (!is_tight (self))
    {
      ssg_influence_sort (self->moves, self->kernel, &ssg_tuned, random != NULL ? random : fixed,
                          &part);
      self->is_ranked = ssg_budget_spend (&part, 0);
      ssg_budget_spend (budget, part.spent);

      part = ssg_budget_share (budget, LEHMAN_SHARE);
      ssg_lehman_promote_moves (self->moves, self->kernel, &part);
      ssg_budget_spend (budget, part.spent);
    }
  if (looks_ahead)
    look_ahead (self, budget);
}

/* The mover's own bound is taken after the best-ranked move, so that this move holds it. */
static void
find_lehman_bounds (SsgSearch *self, SsgBudget *budget)
{
  const SsgPosition *position = self->kernel;
  SsgEdge edge = ssg_edges_get (self->moves, 0);
  g_autoptr (SsgPosition) after = ssg_position_new_child (position, edge);
  gboolean claims = position->to_move == SSG_SIDE_SHORT;
  SsgBudget half = ssg_budget_share (budget, 0.5);
  SsgWeight lower = ssg_lehman_bound_below (claims ? position : after, &half), upper;

  ssg_budget_spend (budget, half.spent);
  upper = ssg_lehman_bound_above (claims ? after : position, budget);
  if ((claims && upper <= self->bounds.upper) || (!claims && lower >= self->bounds.lower))
    self->bounds.edge = edge;
  self->bounds.lower = MAX (self->bounds.lower, lower);
  self->bounds.upper = MIN (self->bounds.upper, upper);
}

static void
bisect (SsgSearch *self, SsgBudget *budget)
{
  SsgThreshold threshold = { .position = self->kernel,
                             .moves = (SsgEdge *) self->moves->data,
                             .n_moves = self->moves->len,
                             .table = self->table,
                             .pruning = self->pruning,
                             .n_threads = self->limits.threads,
                             .memory = get_memory (self) / STACKS_PART };
  gint64 spent_before = budget->spent;

  /* A limit in nodes must repeat. */
  if (self->limits.nodes > 0)
    threshold.n_threads = 1;
  else if (threshold.n_threads == 0)
    threshold.n_threads = MIN (g_get_num_processors (), SSG_MAX_THREADS);

  do
    ssg_table_grow (self->table, self->table_nodes + budget->spent - spent_before,
                    get_memory (self) / TABLE_PART, budget);
  while (ssg_bisection_step (&self->bisection, threshold, self->counts, budget));
  self->table_nodes += budget->spent - spent_before;
}

static SsgWeight
estimate (const SsgSearch *self)
{
  if (self->forecast < 0)
    return ssg_estimate_between (self->bounds.lower, self->bounds.upper);
  return ssg_estimate_round (self->forecast, self->bounds.lower, self->bounds.upper);
}

SsgBounds
ssg_search_run (SsgSearch *self, const SsgPosition *position, const SsgVerdict *verdict,
                GRand *random, GCancellable *cancellable)
{
  SsgBudget budget = ssg_budget_new (&self->limits, cancellable);

  if (!is_same_position (self->position, position))
    enter_position (self, position, verdict);

  if (!self->is_ranked && self->bounds.lower < self->bounds.upper)
    {
      SsgBudget part;

      rank_moves (self, random, &budget);
      part = ssg_budget_share (&budget, LEHMAN_SHARE);
      find_lehman_bounds (self, &part);
      ssg_budget_spend (&budget, part.spent);
    }
  if (self->bounds.lower < self->bounds.upper)
    bisect (self, &budget);

  self->bounds.estimate = estimate (self);
  self->bounds.nodes = budget.spent;
  self->bounds.is_final = self->bounds.lower == self->bounds.upper
                          || (self->is_ranked && ssg_budget_spend (&budget, 0));
  return self->bounds;
}
