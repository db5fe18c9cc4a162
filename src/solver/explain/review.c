#include "solver/explain/review.h"

#include "solver/classic/winners.h"

/* A search for the cost passes over the whole board many times before it proves anything. So it
 * gets a least time, even if that leaves nothing for earlier positions. That time doubles after a
 * search that was in vain, and halves after one that was not, within these seconds for each edge.
 */
#define SHORTEST_SEARCH 0.5e-6
#define LONGEST_SEARCH 32e-6

/* Choosing among the winning moves takes longer than judging a hundred moves. After so many wins
 * given away, the better move is any that keeps the win. */
#define MAX_HINTS 32

gboolean
ssg_review_assess (SsgHint *hint, const SsgPosition *position, const SsgVerdict *verdict,
                   SsgSide next_winner, SsgSearch *search, GCancellable *cancellable,
                   GError **error)
{
  gboolean is_given_away = next_winner != SSG_SIDE_NONE && next_winner != verdict->winner;

  if (is_given_away || ssg_is_cost_at_stake (position, verdict))
    return ssg_hint_search (hint, position, verdict, search, NULL, cancellable, error);

  *hint = ssg_hint_from_verdict (position, verdict);
  return TRUE;
}

/* A move loses something for sure only where the bounds before and after it do not overlap. */
SsgJudgement
ssg_review_judge (const SsgHint *before, const SsgHint *after)
{
  SsgJudgement judgement = { .better = before->edge };
  gboolean claims = before->mover == SSG_SIDE_SHORT;

  if (before->winner != after->winner)
    judgement.fault = SSG_FAULT_GAVE_AWAY;
  else if (before->lower != SSG_WEIGHT_INFINITE)
    {
      SsgWeight gap = claims ? after->lower - before->upper : before->lower - after->upper;

      judgement.loss = MAX (gap, 0);
      judgement.fault = gap > 0 ? SSG_FAULT_COST : SSG_FAULT_NONE;
      judgement.is_exact = before->lower == before->upper && after->lower == after->upper;
    }
  return judgement;
}

typedef struct
{
  const SsgRecord *record;
  const SsgLimits *limits;
  SsgBudget clock; /* without a limit on nodes */
  const GArray *outcomes;
  GArray *judgements;
  guint n_given_away;
  guint costs_from;
  double least; /* seconds for each edge */
} Review;

static SsgSide
get_winner (const Review *self, guint n_moves)
{
  return g_array_index (self->outcomes, SsgOutcome, n_moves).winner;
}

static gboolean
has_cost (const Review *self, guint n_moves)
{
  return ssg_rules_are_weighted (self->record->board->rules)
         && get_winner (self, n_moves) == SSG_SIDE_SHORT;
}

static void
judge_by_winners (Review *self)
{
  for (guint n_moves = 1; n_moves < self->outcomes->len; n_moves++)
    {
      SsgJudgement judgement = { .better =
                                     g_array_index (self->outcomes, SsgOutcome, n_moves).better };

      if (get_winner (self, n_moves) != get_winner (self, n_moves - 1))
        {
          judgement.fault = SSG_FAULT_GAVE_AWAY;
          self->n_given_away++;
        }
      g_array_append_val (self->judgements, judgement);
    }
}

/* The limits of the next of @n_searches. */
static SsgLimits
share_limits (const Review *self, guint n_searches)
{
  SsgLimits share = *self->limits;
  double left = (double) (self->clock.deadline - g_get_monotonic_time ()) / G_USEC_PER_SEC;
  double least = self->least * self->record->board->n_edges;

  if (self->clock.deadline == G_MAXINT64)
    return share;

  share.seconds = MAX (left, G_MINDOUBLE);
  if (share.nodes == 0)
    share.seconds = MIN (share.seconds, MAX (left / MAX (n_searches, 1), least));
  return share;
}

static gboolean
assess (const Review *self, guint n_moves, SsgSide next_winner, SsgSearch *search, SsgHint *hint)
{
  g_autoptr (SsgPosition) position = ssg_record_get_position (self->record, n_moves);
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, self->clock.cancellable, NULL);

  return verdict != NULL
         && ssg_review_assess (hint, position, verdict, next_winner, search,
                               self->clock.cancellable, NULL);
}

static void
judge (Review *self, guint index, SsgHint *before, const SsgHint *after)
{
  SsgJudgement judgement = ssg_review_judge (before, after);

  g_array_index (self->judgements, SsgJudgement, index) = judgement;
  if (judgement.fault == SSG_FAULT_GAVE_AWAY)
    return;

  ssg_hint_narrow (before, ssg_edges_get (self->record->moves, index), after);
  if (judgement.fault == SSG_FAULT_COST || before->is_final)
    self->least = MAX (self->least / 2, SHORTEST_SEARCH);
  else
    self->least = MIN (self->least * 2, LONGEST_SEARCH);
}

/* Finds the costs, and the hint's move for the first wins that were given away. It goes backward:
 * late positions settle soonest, and leave their time and their table to the earlier ones. */
static void
search_positions (Review *self)
{
  g_autoptr (SsgSearch) search = ssg_search_new ();
  SsgHint after = { .winner = SSG_SIDE_NONE };
  guint n_searches = 0, n_earlier = self->n_given_away;

  for (guint n_moves = 0; n_moves < self->outcomes->len; n_moves++)
    n_searches += has_cost (self, n_moves);

  for (guint n_moves = self->outcomes->len; n_moves-- > 0;)
    {
      SsgHint before = { .winner = get_winner (self, n_moves) };
      gboolean is_given_away = after.winner != SSG_SIDE_NONE && after.winner != before.winner;
      SsgLimits share;

      n_earlier -= is_given_away;
      if (!has_cost (self, n_moves) && !(is_given_away && n_earlier < MAX_HINTS))
        {
          after = before;
          continue;
        }

      share = share_limits (self, n_searches);
      ssg_search_set_limits (search, &share);
      if (!ssg_budget_spend (&self->clock, 0)
          || !assess (self, n_moves, after.winner, search, &before))
        {
          if (n_searches > 0)
            self->costs_from = MIN (n_moves + 1, self->judgements->len);
          return;
        }
      n_searches -= has_cost (self, n_moves);

      if (n_moves < self->judgements->len)
        judge (self, n_moves, &before, &after);
      after = before;
    }
}

GArray *
ssg_review (const SsgRecord *record, const SsgLimits *limits, guint *costs_from,
            GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) judgements = g_array_new (FALSE, FALSE, sizeof (SsgJudgement));
  g_autoptr (GArray) outcomes = NULL;
  Review self = { record, limits, ssg_budget_new (limits, cancellable), .judgements = judgements };

  self.least = SHORTEST_SEARCH;
  self.clock.nodes = G_MAXINT64;
  self.outcomes = outcomes = ssg_list_winners (record, &self.clock);
  judge_by_winners (&self);
  search_positions (&self);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  if (costs_from != NULL)
    *costs_from = self.costs_from;
  return g_steal_pointer (&judgements);
}
