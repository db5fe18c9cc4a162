#include "base/job.h"

typedef struct
{
  SsgJob *job; /* these two may be gone once the request is cancelled */
  gpointer owner;
  const SsgJobSteps *steps;
  gpointer data;
} Request;

static void
run_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  Request *request = task_data;
  GError *error = NULL;

  if (request->steps->work (request->data, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
finish (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Request *request = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  if (!g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    {
      g_clear_object (&request->job->current);
      request->steps->done (request->owner, request->data, error);
    }
  request->steps->free (request->data);
}

void
ssg_job_start (SsgJob *self, const SsgJobSteps *steps, gpointer owner, gpointer data)
{
  Request *request = g_new (Request, 1);
  g_autoptr (GTask) task = NULL;

  ssg_job_cancel (self);
  self->current = g_cancellable_new ();
  *request = (Request){ self, owner, steps, data };

  task = g_task_new (NULL, self->current, finish, NULL);
  g_task_set_task_data (task, request, g_free);
  g_task_run_in_thread (task, run_in_thread);
}

void
ssg_job_cancel (SsgJob *self)
{
  g_cancellable_cancel (self->current);
  g_clear_object (&self->current);
}
