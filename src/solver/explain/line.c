#include "solver/explain/line.h"

#include "solver/classic/currents.h"
#include "solver/classic/tiebreak.h"

#define MANY_FREE_EDGES 1000
#define MOVES_ON_LARGE_BOARD 20

/* Of what is left. The first positions are the hardest. */
#define SHARE 0.2

#define MAX_EDGES_ALWAYS_WHOLE 250

/* A quick move counts as one unit of work for each edge of the board. A careful one tries several
 * moves, and searches for the fastest win. All the work takes some seconds. */
#define ALL_WORK 10000000
#define CAREFUL_WORK 5000
#define CAREFUL_WORK_PER_EDGE 8

/* A search for the cost gets this share of its line's time. The first are the hardest. */
#define TIME_SHARE 0.4

/* Each search that does not settle the cost leaves the next this share of its nodes. */
#define NODES_SHARE 0.8
#define QUICK_NODES 100

/* The most moves that a line from @position may have. */
static guint
get_longest (const SsgPosition *position)
{
  g_autoptr (GArray) moves = ssg_position_list_moves (position);

  return moves->len > MANY_FREE_EDGES ? MOVES_ON_LARGE_BOARD : moves->len;
}

GArray *
ssg_find_line (const SsgPosition *position, const SsgHint *hint, SsgSearch *search,
               const SsgLimits *limits, GCancellable *cancellable, GError **error)
{
  g_autoptr (SsgPosition) reached = ssg_position_copy (position);
  g_autoptr (GArray) line = ssg_edges_new ();
  guint longest = get_longest (position);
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

typedef struct
{
  const SsgLimits *limits;
  SsgSearch *search;
  gboolean is_always_whole;
  SsgBudget all;

  /* Of the line in hand. */
  SsgBudget share;
  guint64 nodes;
  gboolean is_exact;
} Refuter;

/* Wins or blocks at once, or else takes the largest voltage drop that does not give the win away.
 */
static SsgEdge
choose_quickly (const SsgPosition *position, const SsgVerdict *verdict)
{
  g_autoptr (SsgGraph) graph = ssg_graph_new (position);
  SsgEdge edge = ssg_find_win_in_one (graph, verdict->winner);

  if (edge != SSG_NONE)
    return edge;
  return ssg_currents_find_strongest (graph, verdict->winning_moves,
                                      verdict->winner == position->to_move);
}

static SsgEdge
choose_by_cost (Refuter *self, const SsgPosition *position, const SsgVerdict *verdict,
                gboolean is_careful)
{
  SsgLimits limits =
      ssg_budget_get_limits (is_careful ? &self->share : &self->all, TIME_SHARE, self->limits);
  SsgBounds bounds;

  limits.nodes = is_careful ? self->nodes : QUICK_NODES;
  ssg_search_set_limits (self->search, &limits);
  bounds = ssg_search_run (self->search, position, verdict, NULL, NULL);
  if (bounds.lower < bounds.upper)
    {
      self->is_exact = FALSE;
      self->nodes -= (guint64) ((1 - NODES_SHARE) * (double) self->nodes);
    }
  return bounds.edge;
}

static SsgEdge
choose (Refuter *self, const SsgPosition *position)
{
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
  gboolean is_careful = ssg_budget_spend (&self->share, 0);
  gint64 work = position->board->n_edges;
  guint moves_to_win;

  if (is_careful)
    work = CAREFUL_WORK + CAREFUL_WORK_PER_EDGE * work;
  ssg_budget_spend (&self->share, work);
  ssg_budget_spend (&self->all, work);

  if (ssg_is_cost_at_stake (position, verdict))
    return choose_by_cost (self, position, verdict, is_careful);
  if (is_careful)
    return ssg_tiebreak (position, verdict, NULL, &moves_to_win, NULL);
  return choose_quickly (position, verdict);
}

static gboolean
may_go_on (Refuter *self)
{
  return self->is_always_whole || ssg_budget_spend (&self->all, 0);
}

/* Plays @position on, with a @share of what is left. */
static SsgRefutation
refute (Refuter *self, SsgPosition *position, double share)
{
  g_autoptr (GArray) line = ssg_edges_new ();
  guint longest = get_longest (position);
  gboolean is_over;

  self->share = ssg_budget_share (&self->all, share);
  self->nodes = self->limits->nodes;
  self->is_exact = TRUE;
  while (!ssg_position_is_over (position) && line->len < longest && may_go_on (self))
    {
      SsgEdge edge = choose (self, position);

      ssg_edges_add (line, edge);
      ssg_position_play (position, edge, NULL);
    }

  is_over = ssg_position_is_over (position);
  if (line->len == 0 && !is_over)
    return (SsgRefutation){ 0 };
  return (SsgRefutation){ g_steal_pointer (&line), self->is_exact && is_over };
}

static void
clear_refutation (gpointer refutation)
{
  g_clear_pointer (&((SsgRefutation *) refutation)->line, g_array_unref);
}

static gboolean
is_mistake (const GArray *judgements, guint index)
{
  return g_array_index (judgements, SsgJudgement, index).fault != SSG_FAULT_NONE;
}

GArray *
ssg_refute_mistakes (const SsgRecord *record, const GArray *judgements, const SsgLimits *limits)
{
  GArray *refutations = g_array_new (FALSE, TRUE, sizeof (SsgRefutation));
  g_autoptr (SsgSearch) search = ssg_search_new ();
  Refuter self = { limits, search, .all = ssg_budget_new (limits, NULL) };
  guint n_left = 0;

  g_array_set_clear_func (refutations, clear_refutation);
  g_array_set_size (refutations, judgements->len);
  self.all.nodes = self.all.deadline == G_MAXINT64 ? ALL_WORK : G_MAXINT64;
  self.is_always_whole = !ssg_rules_are_weighted (record->board->rules)
                         && record->board->n_edges <= MAX_EDGES_ALWAYS_WHOLE;
  for (guint i = 0; i < judgements->len; i++)
    n_left += is_mistake (judgements, i);

  /* Late lines are short, and leave their time and their table to the earlier ones. The last
   * mistake is looked at in any case, since it may have ended the game. */
  for (guint i = judgements->len; i-- > 0;)
    if (is_mistake (judgements, i))
      {
        g_autoptr (SsgPosition) position = ssg_record_get_position (record, i + 1);

        /* One share more than there are lines is kept back for the quick moves. */
        g_array_index (refutations, SsgRefutation, i) =
            refute (&self, position, 1.0 / (n_left + 1));
        n_left--;
        if (!may_go_on (&self))
          break;
      }
  return refutations;
}
