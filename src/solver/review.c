/* It goes backward: late positions settle at once, and leave their time and their table to the
 * earlier ones. */
#include "solver/review.h"

typedef struct
{
  SsgSearch *search;
  SsgLimits limits;
  gint64 deadline;
  GCancellable *cancellable;
} Reviewer;

/* The hint's move is found only where a cost is at stake, or the win is given away next. */
static gboolean
assess (Reviewer *self, const SsgPosition *position, guint n_left, const SsgHint *next,
        SsgHint *hint, GError **error)
{
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, self->cancellable, error);
  double seconds = (double) (self->deadline - g_get_monotonic_time ()) / G_USEC_PER_SEC;

  if (verdict == NULL)
    return FALSE;

  *hint = (SsgHint){ position->to_move, verdict->winner, SSG_NONE, 0,
                     position->cost,    position->cost,  TRUE };
  if (!ssg_is_cost_at_stake (position, verdict) && (next == NULL || next->winner == hint->winner))
    return TRUE;

  if (self->limits.nodes == 0)
    self->limits.seconds = MAX (seconds / n_left, G_MINDOUBLE);
  ssg_search_set_limits (self->search, &self->limits);
  return ssg_hint_search (hint, position, verdict, self->search, NULL, self->cancellable, error);
}

/* What the move played achieves, the mover could achieve, so this may also narrow @before. */
static SsgJudgement
judge (SsgHint *before, const SsgHint *after)
{
  SsgJudgement judgement = { .better = before->edge };
  gboolean claims = before->mover == SSG_SIDE_SHORT;

  if (before->winner != after->winner)
    judgement.fault = SSG_FAULT_GAVE_AWAY;
  else if (before->lower != SSG_WEIGHT_INFINITE)
    {
      judgement.loss =
          MAX (claims ? after->lower - before->upper : before->lower - after->upper, 0);
      judgement.fault = judgement.loss > 0 ? SSG_FAULT_COST : SSG_FAULT_NONE;
      judgement.is_exact = before->lower == before->upper && after->lower == after->upper;
      if (claims)
        before->upper = MIN (before->upper, after->upper);
      else
        before->lower = MAX (before->lower, after->lower);
    }
  return judgement;
}

GArray *
ssg_review (const SsgRecord *record, guint first, guint end, const SsgLimits *limits,
            GCancellable *cancellable, GError **error)
{
  g_autoptr (SsgSearch) search = ssg_search_new ();
  g_autoptr (GArray) judgements = g_array_new (FALSE, TRUE, sizeof (SsgJudgement));
  Reviewer self = { search, *limits, ssg_budget_new (limits, NULL).deadline, cancellable };
  SsgHint after = { 0 };

  g_array_set_size (judgements, end - first);
  for (guint n_moves = end + 1; n_moves-- > first;)
    {
      g_autoptr (SsgPosition) position = ssg_record_get_position (record, n_moves);
      SsgHint before;

      if (!assess (&self, position, n_moves - first + 1, n_moves < end ? &after : NULL, &before,
                   error))
        return NULL;
      if (n_moves < end)
        g_array_index (judgements, SsgJudgement, n_moves - first) = judge (&before, &after);
      after = before;
    }
  return g_steal_pointer (&judgements);
}
