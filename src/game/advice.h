/* The hint, found in the background. In a weighted game it comes at once, and then again each time
 * that the search has run for longer. Embed it zeroed, and use it on the main thread. */
#pragma once

#include "game/job.h"
#include "game/seat.h"
#include "solver/hint.h"

typedef struct
{
  SsgHint hint;
  gboolean has_hint;

  /* Private. */
  SsgJob job;
  SsgSeat *search;
  void (*changed) (gpointer owner);
  gpointer owner;
} SsgAdvice;

/* Calls @changed for each hint about the unfinished @position. */
void ssg_advice_request (SsgAdvice *self, const SsgPosition *position,
                         void (*changed) (gpointer owner), gpointer owner);

/* Stops the work, and returns whether there was a hint to drop. The search keeps its table. */
gboolean ssg_advice_drop (SsgAdvice *self);
void ssg_advice_clear (SsgAdvice *self);

static inline gboolean
ssg_advice_is_working (const SsgAdvice *self)
{
  return ssg_job_is_running (&self->job);
}
