/* The hint. */
#include "game/game-private.h"

typedef struct
{
  SsgPosition *position;
  SsgHint hint;
} Question;

static gboolean
answer (gpointer data, GCancellable *cancellable, GError **error)
{
  Question *question = data;
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (question->position, cancellable, error);

  return verdict != NULL
         && ssg_hint_find (&question->hint, question->position, verdict, NULL, cancellable, error);
}

static void
answered (gpointer owner, gpointer data, const GError *error)
{
  SsgGame *self = owner;
  const Question *question = data;

  self->hint = question->hint;
  self->has_hint = error == NULL;
  g_signal_emit_by_name (self, "hint-changed");
  ssg_game_notify (self);
}

static void
question_free (gpointer data)
{
  Question *question = data;

  ssg_position_free (question->position);
  g_free (question);
}

void
ssg_game_request_hint (SsgGame *self)
{
  static const SsgJobSteps steps = { answer, answered, question_free };
  Question *question;

  g_return_if_fail (SSG_IS_GAME (self));

  if (self->has_hint || ssg_game_get_hinting (self) || ssg_position_is_over (self->scene->position))
    return;

  question = g_new0 (Question, 1);
  question->position = ssg_position_copy (self->scene->position);
  ssg_job_start (&self->hint_job, &steps, self, question);
  ssg_game_notify (self);
}

gboolean
ssg_game_drop_hint (SsgGame *self)
{
  gboolean had_hint = self->has_hint;

  ssg_job_cancel (&self->hint_job);
  self->has_hint = FALSE;
  return had_hint;
}

const SsgHint *
ssg_game_get_hint (SsgGame *self)
{
  return self->has_hint ? &self->hint : NULL;
}

gboolean
ssg_game_get_hinting (SsgGame *self)
{
  return ssg_job_is_running (&self->hint_job);
}
