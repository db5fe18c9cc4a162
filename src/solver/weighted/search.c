/* A run works on the kernel of its position, and has three stages. A heuristic ranks the moves, the
 * Lehman bounds give a first range for the cost, and searches narrow it: on the graph if that is
 * tight, and otherwise on a list of routes. The heuristic decides only the estimate, which of the
 * moves that hold the bounds is played, and how soon that one is found. */
#include "solver/weighted/search.h"

#include "solver/weighted/bisection.h"
#include "solver/weighted/influence.h"
#include "solver/weighted/lehman-bounds.h"
#include "solver/weighted/lookahead.h"
#include "solver/weighted/squeeze.h"
#include "solver/weighted/wide-search.h"

/* Shares of the budget that is left. */
#define INFLUENCE_SHARE 0.5
#define LEHMAN_SHARE 0.3
#define MOST_LOOKAHEAD_SHARE 0.92

/* The memory is split so that the table's last growth, the routes and the stacks fit together. */
#define TABLE_PART 2
#define ROUTES_PART 8
#define STACKS_PART 8

#define AMPLE_LOOKAHEAD 600000 /* nodes */

/* Beyond so many spare edges, a tight part of the position says too little about it. */
#define MAX_SPARED 6

struct SsgSearch
{
  SsgLimits limits;
  SsgPruning pruning;
  SsgTable *table; /* at most one of the two tables is there */
  SsgTightTable *tight_table;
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
  SsgBounds spared; /* of a graph that is only nearly tight; all 0 at first */
  SsgBisection bisection;
  SsgSqueeze squeeze;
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
  g_clear_pointer (&self->tight_table, ssg_tight_table_free);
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
    {
      memset (self->edge_of, 0xff, sizeof self->edge_of);
      g_clear_pointer (&self->tight_table, ssg_tight_table_free);
    }

  self->position = ssg_position_copy (position);
  self->kernel = self->pruning & SSG_PRUNE_KERNEL ? ssg_position_new_kernel (position)
                                                  : ssg_position_copy (position);
  if (self->pruning & SSG_PRUNE_TIGHT)
    self->tight = ssg_tight_graph_new (self->kernel, &self->n_spared);
  self->moves = list_moves (self->kernel, verdict);
  self->is_ranked = FALSE;
  self->forecast = -1;
  self->bounds = (SsgBounds){ .lower = -1,
                              .upper = SSG_WEIGHT_INFINITE,
                              .edge = SSG_NONE,
                              .unit = ssg_board_find_unit (position->board) };
  if (is_tight (self) && self->tight->n_edges == 0)
    {
      self->bounds.lower = self->bounds.upper = self->tight->cost;
      self->bounds.edge = self->tight->last_cut;
      return;
    }

  self->spared = (SsgBounds){ 0 };
  self->squeeze = ssg_squeeze_start (is_tight (self) ? &self->bounds : &self->spared);
  if (is_tight (self))
    return;

  self->routes = ssg_routes_new (self->kernel, self->edge_of, memory);
  memcpy (self->edge_of, self->routes->edge_of, sizeof self->edge_of);
  self->bisection = ssg_bisection_start (self->routes, &self->bounds, guess);
}

/* The less likely it is that the time settles the cost, the more of it goes to the lookahead. But
 * that gains little after its first second, when the bounds still gain much. */
static SsgBudget
budget_lookahead (const SsgSearch *self, const SsgBudget *budget)
{
  double to_settle = ssg_squeeze_foresee (self->tight), nodes = ssg_budget_count_nodes (budget, 1);
  SsgBudget part =
      ssg_budget_share (budget, CLAMP (to_settle / MAX (nodes, 1) / 3, 0.15, MOST_LOOKAHEAD_SHARE));

  part.nodes = MIN (part.nodes, (gint64) MIN (to_settle / 6, AMPLE_LOOKAHEAD + nodes / 20));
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
    {
      self->bounds.edge = edge;
      self->bounds.has_rival = FALSE;
    }
  else if (is_tight (self) && edge != self->bounds.edge)
    ssg_bounds_prefer (&self->bounds, edge);
  self->bounds.lower = MAX (self->bounds.lower, lower);
  self->bounds.upper = MIN (self->bounds.upper, upper);
}

static SsgWeight
estimate (const SsgSearch *self)
{
  if (self->forecast < 0)
    return ssg_estimate_between (self->bounds.lower, self->bounds.upper);
  return ssg_estimate_round (self->forecast, self->bounds.lower, self->bounds.upper);
}

static gboolean
has_work (const SsgSearch *self, SsgBudget *budget)
{
  return self->bounds.lower < self->bounds.upper && ssg_budget_spend (budget, 0);
}

/* A limit in nodes must repeat. */
static guint
count_threads (const SsgSearch *self)
{
  if (self->limits.nodes > 0)
    return 1;
  return self->limits.threads > 0 ? self->limits.threads
                                  : MIN (g_get_num_processors (), SSG_MAX_THREADS);
}

static void
squeeze (SsgSearch *self, SsgBudget *budget)
{
  g_clear_pointer (&self->table, ssg_table_free);
  if (self->tight_table == NULL)
    self->tight_table = ssg_tight_table_new (self->position->board);
  ssg_squeeze_run (&self->squeeze,
                   (SsgGraphSearch){ self->tight, self->moves, self->tight_table, self->pruning,
                                     count_threads (self), FALSE },
                   self->forecast, get_memory (self) / TABLE_PART, budget, self->counts);
}

/* What Short gets without its spare edges, it also gets with them. The table has the stacks'
 * memory. */
static void
lower_upper_bound (SsgSearch *self, SsgBudget *budget)
{
  SsgBudget part = ssg_budget_share (budget, 0.5);
  SsgGraphSearch search = {
    self->tight,          NULL, ssg_tight_table_new (self->position->board), self->pruning,
    count_threads (self), FALSE
  };
  SsgBounds *spared = &self->spared;

  if (spared->upper == 0)
    *spared = (SsgBounds){ self->bounds.lower, self->bounds.upper, .edge = SSG_NONE,
                           .unit = self->bounds.unit };
  if (self->tight->n_edges == 0)
    spared->upper = self->tight->cost;
  else
    ssg_squeeze_run (&self->squeeze, search, (double) estimate (self),
                     get_memory (self) / STACKS_PART / 2, &part, self->counts);
  if (spared->upper < self->bounds.upper)
    ssg_bounds_note (&self->bounds, self->tight->mover, SSG_SIDE_SHORT, spared->upper,
                     spared->rival);
  ssg_tight_table_free (search.table);
  ssg_budget_spend (budget, part.spent);
}

static void
bisect (SsgSearch *self, SsgBudget *budget)
{
  SsgThreshold threshold = { .position = self->kernel,
                             .moves = (SsgEdge *) self->moves->data,
                             .n_moves = self->moves->len,
                             .pruning = self->pruning,
                             .n_threads = count_threads (self),
                             .memory = get_memory (self) / STACKS_PART };
  gint64 spent_before = budget->spent;

  g_clear_pointer (&self->tight_table, ssg_tight_table_free);
  if (self->table == NULL)
    {
      self->table = ssg_table_new ();
      self->table_nodes = 0;
    }
  threshold.table = self->table;

  do
    ssg_table_grow (self->table, self->table_nodes + budget->spent - spent_before,
                    get_memory (self) / TABLE_PART, budget);
  while (ssg_bisection_step (&self->bisection, threshold, self->counts, budget));

  /* If the routes have run out before the time, it goes to the edges that got no bit. */
  if (self->tight != NULL && has_work (self, budget))
    lower_upper_bound (self, budget);
  if (has_work (self, budget) && self->routes->complete_below < self->bounds.upper)
    {
      ssg_table_grow (self->table, (gint64) ssg_budget_count_nodes (budget, 1) / 16,
                      get_memory (self) / TABLE_PART, budget);
      ssg_wide_search (&self->bounds, threshold, SSG_N_BITS, get_memory (self) / ROUTES_PART,
                       budget, self->counts);
    }
  self->table_nodes += budget->spent - spent_before;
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
    (is_tight (self) ? squeeze : bisect) (self, &budget);

  if (self->bounds.lower == self->bounds.upper && self->bounds.has_rival)
    ssg_bounds_prefer (&self->bounds, self->bounds.rival);
  self->bounds.estimate = estimate (self);
  self->bounds.nodes = budget.spent;
  self->bounds.is_final = self->bounds.lower == self->bounds.upper
                          || (self->is_ranked && ssg_budget_spend (&budget, 0));
  return self->bounds;
}
