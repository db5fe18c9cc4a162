#include "game/advice.h"

/* How long each round of the search takes, in seconds. */
static const double rounds[] = { 0.04, 0.25, 0.75, 2, 4, 8 };

typedef struct
{
  SsgSeat *search;
  SsgPosition *position;
  guint round;
  SsgHint hint;
} Question;

static void ask (SsgAdvice *self, const SsgPosition *position, guint round);

static gboolean
answer (gpointer data, GCancellable *cancellable, GError **error)
{
  Question *question = data;
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (question->position, cancellable, error);
  SsgSearch *search;
  gboolean found;

  if (verdict == NULL)
    return FALSE;

  search = ssg_seat_take (question->search);
  ssg_search_set_limits (search, &(SsgLimits){ .seconds = rounds[question->round] });
  found = ssg_hint_search (&question->hint, question->position, verdict, search, NULL, cancellable,
                           error);
  ssg_seat_leave (question->search);
  return found;
}

static void
answered (gpointer owner, gpointer data, const GError *error)
{
  SsgAdvice *self = owner;
  const Question *question = data;

  self->hint = question->hint;
  self->has_hint = error == NULL;
  if (self->has_hint && !self->hint.is_final && question->round + 1 < G_N_ELEMENTS (rounds))
    ask (self, question->position, question->round + 1);
  self->changed (self->owner);
}

static void
question_free (gpointer data)
{
  Question *question = data;

  ssg_seat_unref (question->search);
  ssg_position_free (question->position);
  g_free (question);
}

static void
ask (SsgAdvice *self, const SsgPosition *position, guint round)
{
  static const SsgJobSteps steps = { answer, answered, question_free };
  Question *question = g_new (Question, 1);

  *question = (Question){ .search = ssg_seat_ref (self->search),
                          .position = ssg_position_copy (position),
                          .round = round };
  ssg_job_start (&self->job, &steps, self, question);
}

void
ssg_advice_request (SsgAdvice *self, const SsgPosition *position, void (*changed) (gpointer owner),
                    gpointer owner)
{
  if (self->search == NULL)
    self->search = ssg_seat_new (ssg_search_new (), (GDestroyNotify) ssg_search_free);
  self->changed = changed;
  self->owner = owner;
  ask (self, position, 0);
}

gboolean
ssg_advice_drop (SsgAdvice *self)
{
  gboolean had_hint = self->has_hint;

  ssg_job_cancel (&self->job);
  self->has_hint = FALSE;
  return had_hint;
}

void
ssg_advice_clear (SsgAdvice *self)
{
  ssg_advice_drop (self);
  g_clear_pointer (&self->search, ssg_seat_unref);
}
