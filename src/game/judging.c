#include "game/judging.h"

typedef struct
{
  SsgRecord *record;
  guint first;
  double seconds;
  SsgJudgedFunc judged;
  GArray *judgements;
} Request;

static gboolean
judge (gpointer data, GCancellable *cancellable, GError **error)
{
  Request *request = data;

  request->judgements =
      ssg_review (request->record, request->first, request->record->moves->len,
                  &(SsgLimits){ .seconds = request->seconds }, cancellable, error);
  return request->judgements != NULL;
}

static void
report (gpointer owner, gpointer data, const GError *error)
{
  const Request *request = data;

  request->judged (owner, request->record, request->judgements);
}

static void
request_free (gpointer data)
{
  Request *request = data;

  ssg_record_free (request->record);
  g_clear_pointer (&request->judgements, g_array_unref);
  g_free (request);
}

void
ssg_judging_start (SsgJob *job, SsgRecord *record, guint first, double seconds,
                   SsgJudgedFunc judged, gpointer owner)
{
  static const SsgJobSteps steps = { judge, report, request_free };
  Request *request = g_new (Request, 1);

  *request = (Request){ record, first, seconds, judged, NULL };
  ssg_job_start (job, &steps, owner, request);
}
