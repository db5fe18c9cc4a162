#include "puzzles/answers.h"

#include "solver/classic/currents.h"
#include "solver/move-costs.h"

/* A search spends a share of its nodes on ordering the moves, which a small board does not repay.
 * So it first gets only a few. */
#define FIRST_NODES 400
#define NODES_FOR_POSITION 4000
#define EFFORT_OF_SECOND_SEARCH 3
#define NODES_FOR_ALL_MOVES 12000

static SsgHint
find_hint (SsgAnswers *self, const SsgPosition *position, const SsgVerdict *verdict,
           GCancellable *cancellable)
{
  SsgHint hint;

  self->effort++;
  ssg_search_set_limits (self->search, &(SsgLimits){ .nodes = FIRST_NODES });
  ssg_hint_search (&hint, position, verdict, self->search, NULL, cancellable, NULL);
  if (hint.lower < hint.upper)
    {
      self->effort += EFFORT_OF_SECOND_SEARCH;
      ssg_search_set_limits (self->search, &(SsgLimits){ .nodes = NODES_FOR_POSITION });
      ssg_hint_search (&hint, position, verdict, self->search, NULL, cancellable, NULL);
    }
  return hint;
}

SsgAnswers *
ssg_answers_new (const SsgPosition *position, GCancellable *cancellable)
{
  SsgVerdict *verdict = ssg_verdict_new (position, cancellable, NULL);
  g_autoptr (SsgAnswers) self = NULL;

  if (verdict == NULL)
    return NULL;

  self = g_new0 (SsgAnswers, 1);
  self->verdict = verdict;
  self->is_by_cost = ssg_is_cost_at_stake (position, verdict);
  if (!self->is_by_cost)
    {
      self->moves = g_array_ref (verdict->winning_moves);
      return g_steal_pointer (&self);
    }

  self->moves = ssg_edges_new ();
  self->search = ssg_search_new ();
  self->hint = find_hint (self, position, verdict, cancellable);
  if (g_cancellable_is_cancelled (cancellable))
    return NULL;
  ssg_edges_add (self->moves, self->hint.edge);
  return g_steal_pointer (&self);
}

void
ssg_answers_complete (SsgAnswers *self, const SsgPosition *position, GCancellable *cancellable)
{
  g_autoptr (GArray) costs = NULL;

  if (!self->is_by_cost)
    return;

  costs = ssg_move_costs_new (position, self->verdict, &self->hint);
  ssg_move_costs_improve (costs, &self->hint, position, self->search,
                          &(SsgLimits){ .nodes = NODES_FOR_ALL_MOVES }, cancellable);
  g_array_set_size (self->moves, 0);
  for (guint i = 0; i < costs->len; i++)
    {
      const SsgMoveCost *move = &g_array_index (costs, SsgMoveCost, i);

      if (move->edge == self->hint.edge || ssg_move_cost_is_best (move, &self->hint))
        ssg_edges_add (self->moves, move->edge);
    }
}

static gboolean
is_worse_by (SsgAnswers *self, const SsgPosition *position, SsgEdge edge, SsgWeight margin)
{
  g_autoptr (SsgPosition) after = ssg_position_new_child (position, edge);
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (after, NULL, NULL);
  SsgHint bounds = { .lower = after->cost, .upper = after->cost };

  if (ssg_is_cost_at_stake (after, verdict))
    bounds = find_hint (self, after, verdict, NULL);
  if (position->to_move == SSG_SIDE_SHORT)
    return bounds.lower >= self->hint.upper + margin;
  return bounds.upper + margin <= self->hint.lower;
}

/* A move on a cheap route is the likeliest to be as good, so those come first. */
gboolean
ssg_answers_prove_margin (SsgAnswers *self, const SsgPosition *position, SsgWeight margin)
{
  guint32 n_edges = position->board->n_edges;
  g_autofree SsgWeight *detours = ssg_paths_measure_detours (position->board, position->owners);
  g_autofree double *scores = g_new (double, n_edges);
  g_autoptr (GArray) order = NULL;

  for (SsgEdge e = 0; e < n_edges; e++)
    scores[e] = (double) -detours[e];
  order = ssg_currents_rank (scores, n_edges, n_edges);
  for (guint i = 0; i < order->len; i++)
    {
      SsgEdge edge = ssg_edges_get (order, i);

      if (edge != self->hint.edge && ssg_position_is_legal (position, edge)
          && !is_worse_by (self, position, edge, margin))
        return FALSE;
    }
  return self->hint.lower == self->hint.upper;
}

void
ssg_answers_free (SsgAnswers *self)
{
  ssg_verdict_free (self->verdict);
  g_array_unref (self->moves);
  g_clear_pointer (&self->search, ssg_search_free);
  g_free (self);
}
