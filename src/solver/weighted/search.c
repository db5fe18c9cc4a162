/* The heuristic ranks the moves, the brackets give first bounds, and the inquiry narrows them. */
#include "solver/weighted/search.h"

#include "solver/weighted/brackets.h"
#include "solver/weighted/influence.h"
#include "solver/weighted/inquiry.h"

#include <string.h>

/* Shares of the budget that is left. */
#define HEURISTIC_SHARE 0.5
#define BRACKET_SHARE 0.3

/* The memory is split so that the table's last growth, the routes and two duels fit together. */
#define TABLE_PART 2
#define ROUTES_PART 8

struct SsgSearch
{
  SsgLimits limits;
  SsgInquiry inquiry; /* its position is NULL at first */
  gboolean is_ranked; /* whether the heuristic had all the samples that it wanted */
};

SsgSearch *
ssg_search_new (void)
{
  SsgSearch *self = g_new0 (SsgSearch, 1);

  self->inquiry.pruning = SSG_PRUNE_ALL;
  return self;
}

static void
forget_position (SsgInquiry *inquiry)
{
  g_clear_pointer (&inquiry->routes, ssg_routes_free);
  g_clear_pointer (&inquiry->moves, g_array_unref);
  g_clear_pointer (&inquiry->position, ssg_position_free);
}

void
ssg_search_free (SsgSearch *self)
{
  forget_position (&self->inquiry);
  g_clear_pointer (&self->inquiry.table, ssg_table_free);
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
  self->inquiry.pruning = pruning;
}

static gsize
get_memory (const SsgSearch *self)
{
  return (gsize) (self->limits.megabytes > 0 ? self->limits.megabytes : SSG_DEFAULT_MEGABYTES)
         << 20;
}

static gboolean
is_same_position (const SsgPosition *a, const SsgPosition *b)
{
  return a != NULL && a->board == b->board && a->to_move == b->to_move
         && memcmp (a->owners, b->owners, a->board->n_edges) == 0;
}

static void
enter_position (SsgSearch *self, const SsgPosition *position, const SsgVerdict *verdict)
{
  SsgInquiry *inquiry = &self->inquiry;
  gboolean follows = inquiry->position != NULL && inquiry->position->board == position->board;
  SsgEdge earlier[SSG_N_BITS];

  for (guint i = 0; i < SSG_N_BITS; i++)
    earlier[i] = follows ? inquiry->routes->edge_of[i] : SSG_NONE;
  inquiry->guess =
      follows && inquiry->bounds.lower == inquiry->bounds.upper ? inquiry->bounds.lower : -1;
  forget_position (inquiry);

  if (inquiry->table == NULL)
    inquiry->table = ssg_table_new ();
  inquiry->position = ssg_position_copy (position);
  inquiry->routes = ssg_routes_new (inquiry->position, earlier, get_memory (self) / ROUTES_PART);
  inquiry->moves = position->to_move == SSG_SIDE_SHORT ? g_array_copy (verdict->winning_moves)
                                                       : ssg_position_list_moves (position);
  inquiry->bounds = (SsgBounds){ .lower = -1, .upper = SSG_WEIGHT_INFINITE, .edge = SSG_NONE };
  inquiry->n_refuted = 0;
  inquiry->patience = 0;
  inquiry->n_unanswered = 0;
  self->is_ranked = FALSE;
}

/* The mover's own bound is taken after the best-ranked move, so that this move holds it. */
static void
bracket (SsgInquiry *inquiry, SsgBudget *budget)
{
  const SsgPosition *position = inquiry->position;
  SsgEdge edge = ssg_edges_get (inquiry->moves, 0);
  g_autoptr (SsgPosition) after = ssg_position_new_child (position, edge);
  gboolean claims = position->to_move == SSG_SIDE_SHORT;
  SsgBudget half = ssg_budget_share (budget, 0.5);
  SsgWeight lower = ssg_bracket_below (claims ? position : after, &half), upper;

  ssg_budget_spend (budget, half.spent);
  upper = ssg_bracket_above (claims ? after : position, budget);
  if (claims ? upper <= inquiry->bounds.upper : lower >= inquiry->bounds.lower)
    inquiry->bounds.edge = edge;
  inquiry->bounds.lower = MAX (inquiry->bounds.lower, lower);
  inquiry->bounds.upper = MIN (inquiry->bounds.upper, upper);
}

SsgBounds
ssg_search_run (SsgSearch *self, const SsgPosition *position, const SsgVerdict *verdict,
                GRand *random, GCancellable *cancellable)
{
  SsgBudget budget = ssg_budget_new (&self->limits, cancellable);
  SsgInquiry *inquiry = &self->inquiry;
  guint n_threads = self->limits.threads > 0 ? self->limits.threads : g_get_num_processors ();

  if (!is_same_position (inquiry->position, position))
    enter_position (self, position, verdict);

  if (!self->is_ranked && inquiry->bounds.lower < inquiry->bounds.upper)
    {
      g_autoptr (GRand) fixed = g_rand_new_with_seed (0);
      SsgBudget part = ssg_budget_share (&budget, HEURISTIC_SHARE);

      ssg_influence_sort (inquiry->moves, position, &ssg_tuned, random != NULL ? random : fixed,
                          &part);
      self->is_ranked = ssg_budget_spend (&part, 0);
      ssg_budget_spend (&budget, part.spent);

      part = ssg_budget_share (&budget, BRACKET_SHARE);
      ssg_bracket_favour (inquiry->moves, position, &part);
      ssg_budget_spend (&budget, part.spent);

      part = ssg_budget_share (&budget, BRACKET_SHARE);
      bracket (inquiry, &part);
      ssg_budget_spend (&budget, part.spent);
    }

  ssg_inquiry_run (inquiry, &budget, self->limits.nodes > 0 ? 1 : MIN (n_threads, SSG_MAX_THREADS),
                   get_memory (self) / TABLE_PART);
  inquiry->bounds.nodes = budget.spent;
  inquiry->bounds.is_final = inquiry->bounds.lower == inquiry->bounds.upper
                             || (self->is_ranked && ssg_budget_spend (&budget, 0));
  return inquiry->bounds;
}
