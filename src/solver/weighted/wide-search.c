/* To show that Short pays more than a limit, drop the edges whose detours exceed it, and then all
 * but the kernel. That lengthens the other detours, so do it again. If Cut can disconnect what is
 * left, we are done, and if it fits into the bits, the threshold search decides. Otherwise try
 * every move of Short's, or a few of Cut's. Only Cut's wins are used, so it does no harm to miss
 * some.
 *
 * The search is under the weighted-full rules. Short has fewer choices under the others, so the
 * bound holds there too. */
#include "solver/weighted/wide-search.h"

#include "core/draft.h"
#include "solver/classic/currents.h"
#include "solver/classic/lehman.h"

#define N_CUTS 4
#define MAX_DEPTH 24
#define CURRENTS_BUDGET 20000

/* The first step, as a share of the lower bound; and one too short to be worth a search. */
#define FIRST_STEP 0.04
#define LEAST_STEP 0.001

typedef struct
{
  SsgThreshold threshold;
  SsgWeight limit;
  guint n_bits;
  gsize memory;
  SsgBudget *budget;
  SsgCounts *counts;
  SsgEdge edge_of[SSG_N_BITS]; /* of the last routes, so that the table's entries match */
} Wide;

static guint
count_free (const SsgPosition *position)
{
  guint count = 0;

  for (SsgEdge e = 0; e < position->board->n_edges; e++)
    count += position->owners[e] == SSG_SIDE_NONE;
  return count;
}

/* What matters of @position within the limit, or NULL if Cut can disconnect that. */
static SsgPosition *
narrow (Wide *self, const SsgPosition *position)
{
  const SsgBoard *board = position->board;
  g_autoptr (SsgPosition) rest = ssg_position_copy (position);

  for (guint before = G_MAXUINT; count_free (rest) < before;)
    {
      g_autofree SsgWeight *detours = ssg_paths_measure_detours (board, rest->owners);
      g_autoptr (SsgPosition) near = g_steal_pointer (&rest);
      g_autoptr (SsgGraph) graph = NULL;

      ssg_budget_spend (self->budget, 1 + board->n_edges / 4);
      before = count_free (near);
      for (SsgEdge e = 0; e < board->n_edges; e++)
        if (detours[e] > self->limit)
          near->owners[e] = SSG_SIDE_CUT;
      graph = ssg_graph_new (near);
      if (ssg_class_get_winner (ssg_lehman_classify (graph), near->to_move) == SSG_SIDE_CUT)
        return NULL;
      rest = ssg_position_new_kernel (near);
    }
  return g_steal_pointer (&rest);
}

static gboolean
wins_on_routes (Wide *self, const SsgPosition *position)
{
  g_autoptr (SsgRoutes) routes = ssg_routes_new (position, self->edge_of, self->memory);
  g_autoptr (GArray) moves = ssg_position_list_moves (position);
  SsgThreshold threshold = self->threshold;
  SsgEdge move;

  memcpy (self->edge_of, routes->edge_of, sizeof self->edge_of);
  while (!routes->ended && routes->next_cost <= self->limit && ssg_budget_spend (self->budget, 0))
    ssg_routes_extend (routes, routes->list->len + routes->list->len / 4 + 1, self->budget);

  threshold.n_routes = ssg_routes_count_below (routes, self->limit + 1);
  if (ssg_routes_cost_beyond (routes, threshold.n_routes) <= self->limit)
    return FALSE;

  threshold.position = position;
  threshold.routes = routes;
  threshold.moves = (SsgEdge *) (gpointer) moves->data;
  threshold.n_moves = moves->len;
  return threshold.n_routes == 0
         || ssg_threshold_search (&threshold, self->budget, self->counts, &move) == SSG_SIDE_CUT;
}

/* The free edges by their currents: all for Short, and the first few for Cut. */
static GArray *
list_moves (const SsgPosition *position)
{
  g_autoptr (SsgGraph) graph = ssg_graph_new_uncontracted (position->board, position->owners);
  g_autofree double *flows = ssg_currents_follow_weights (graph, position, CURRENTS_BUDGET, NULL);
  g_autoptr (GArray) ranking = ssg_currents_rank (
      flows, graph->n_edges, position->to_move == SSG_SIDE_CUT ? N_CUTS : graph->n_edges);
  GArray *moves = ssg_edges_new ();

  for (guint i = 0; i < ranking->len; i++)
    if (position->owners[graph->origin[ssg_edges_get (ranking, i)]] == SSG_SIDE_NONE)
      ssg_edges_add (moves, graph->origin[ssg_edges_get (ranking, i)]);
  return moves;
}

static gboolean
cut_wins (Wide *self, const SsgPosition *position, guint depth)
{
  const SsgBoard *board = position->board;
  g_autoptr (SsgPosition) rest = NULL;
  g_autoptr (GArray) moves = NULL;
  gboolean cuts = position->to_move == SSG_SIDE_CUT;

  if (ssg_paths_cheapest (board, position->owners, SSG_THROUGH_CLAIMED, board->weights, NULL)
          <= self->limit
      || !ssg_budget_spend (self->budget, 0))
    return FALSE;
  rest = ssg_position_is_over (position) ? NULL : narrow (self, position);
  if (rest == NULL || count_free (rest) == 0)
    return TRUE;
  if (count_free (rest) <= self->n_bits)
    return wins_on_routes (self, rest);
  if (depth == 0 || count_free (rest) > SSG_MAX_SMALL_EDGES)
    return FALSE;

  moves = list_moves (rest);
  ssg_budget_spend (self->budget, board->n_edges);
  for (guint i = 0; i < moves->len; i++)
    {
      g_autoptr (SsgPosition) after = ssg_position_new_child (rest, ssg_edges_get (moves, i));

      if (cut_wins (self, after, depth - 1) == cuts)
        return cuts;
    }
  return !cuts;
}

/* If Cut is to move, @move receives the one that wins. Shallow proofs are looked for first. */
static gboolean
prove (Wide *self, const SsgPosition *root, const SsgThreshold *ranked, SsgEdge *move)
{
  for (guint depth = 0; depth <= MAX_DEPTH && ssg_budget_spend (self->budget, 0); depth += 2)
    {
      if (root->to_move == SSG_SIDE_SHORT && cut_wins (self, root, depth))
        return TRUE;
      for (guint i = 0; root->to_move == SSG_SIDE_CUT && i < MIN (ranked->n_moves, N_CUTS); i++)
        {
          g_autoptr (SsgPosition) after = ssg_position_new_child (root, ranked->moves[i]);

          *move = ranked->moves[i];
          if (cut_wins (self, after, depth))
            return TRUE;
        }
    }
  return FALSE;
}

void
ssg_wide_search (SsgBounds *bounds, SsgThreshold threshold, guint n_bits, gsize memory,
                 SsgBudget *budget, SsgCounts *counts)
{
  const SsgPosition *position = threshold.position;
  g_autoptr (SsgBoard) board =
      ssg_board_new_variant (position->board, SSG_RULES_WEIGHTED_FULL, position->board->first);
  g_autoptr (SsgPosition) root =
      ssg_position_new_from_owners (board, position->owners, position->to_move);
  Wide self = { threshold, .n_bits = n_bits, .memory = memory, .budget = budget, .counts = counts };

  /* Most of the searches are over before a thread starts. */
  self.threshold.n_threads = 1;
  self.threshold.node_limit = G_MAXINT64;
  memset (self.edge_of, 0xff, sizeof self.edge_of);
  for (double step = FIRST_STEP;
       step > LEAST_STEP && bounds->lower < bounds->upper && ssg_budget_spend (budget, 0);)
    {
      SsgEdge move = SSG_NONE;

      self.limit = bounds->lower
                   + MIN ((SsgWeight) (step * (double) bounds->lower),
                          (bounds->upper - bounds->lower - 1) / 2);
      if (prove (&self, root, &threshold, &move))
        ssg_bounds_note (bounds, root->to_move, SSG_SIDE_CUT, self.limit + 1, move);
      else
        step /= 4;
    }
}
