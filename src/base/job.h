/* One kind of background work, such as the hint. Each request cancels the one before, and only the
 * current one reports back. Embed it zeroed, use it on the main thread, and cancel it before its
 * owner goes away. */
#pragma once

#include <gio/gio.h>

typedef struct
{
  GCancellable *current; /* NULL while idle */
} SsgJob;

typedef struct
{
  /* Runs in a GTask thread, and touches nothing but @data. */
  gboolean (*work) (gpointer data, GCancellable *cancellable, GError **error);
  /* Runs on the main thread, unless the request was cancelled. @error is NULL on success. */
  void (*done) (gpointer owner, gpointer data, const GError *error);
  /* Runs on the main thread in any case, last. */
  void (*free) (gpointer data);
} SsgJobSteps;

void ssg_job_start (SsgJob *self, const SsgJobSteps *steps, gpointer owner, gpointer data);
void ssg_job_cancel (SsgJob *self);

static inline gboolean
ssg_job_is_running (const SsgJob *self)
{
  return self->current != NULL;
}
