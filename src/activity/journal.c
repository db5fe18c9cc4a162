#include "activity/journal.h"

#include "activity/settings.h"
#include "base/job.h"
#include "base/signals.h"
#include "puzzles/puzzle.h"

#define JOURNAL_KEY "ssg-journal"
#define RETRY_SECONDS 2

struct _SsgJournal
{
  GObject parent_instance;

  SsgStanding *standing;
  GAsyncQueue *changes;
  SsgJob job;
  gboolean is_awaited; /* the job was asked for, and is not just another try */
  guint retry_timer;
  GSettings *migrating; /* the owner, while its count of puzzles is first in the queue; or NULL */
};

G_DEFINE_FINAL_TYPE (SsgJournal, ssg_journal, G_TYPE_OBJECT)

static guint changed_signal, notice_signal;

typedef struct
{
  GAsyncQueue *changes;
  GPtrArray *notices;
  SsgStanding *standing;
} Work;

static Work *
work_new (SsgJournal *self)
{
  const Work work = { g_async_queue_ref (self->changes), g_ptr_array_new_with_free_func (g_free),
                      NULL };

  return g_memdup2 (&work, sizeof work);
}

/* An update holds the changes for a while, and puts them back if it fails. So updates take turns,
 * and a cancelled one takes none: otherwise an empty queue would not mean that all is written. */
static gboolean
update (gpointer data, GCancellable *cancellable, GError **error)
{
  static GMutex turn;
  Work *work = data;

  g_mutex_lock (&turn);
  if (!g_cancellable_is_cancelled (cancellable))
    work->standing = ssg_journal_file_update (work->changes, work->notices);
  g_mutex_unlock (&turn);
  return TRUE;
}

static void start (SsgJournal *self);

static gboolean
retry (gpointer data)
{
  ((SsgJournal *) data)->retry_timer = 0;
  start (data);
  return G_SOURCE_REMOVE;
}

/* A try that fails again tells nobody. */
static void
updated (gpointer owner, gpointer data, const GError *error)
{
  SsgJournal *self = owner;
  Work *work = data;
  gboolean is_done = g_async_queue_length (self->changes) == 0;
  gboolean is_failing = !is_done && work->notices->len > 0;
  gboolean is_news = self->is_awaited || !is_failing;

  ssg_standing_free (self->standing);
  self->standing = g_steal_pointer (&work->standing);
  self->is_awaited = FALSE;
  if (is_failing)
    self->retry_timer = g_timeout_add_seconds (RETRY_SECONDS, retry, self);
  else if (!is_done)
    ssg_journal_load (self);
  else if (self->migrating != NULL)
    g_settings_reset (g_steal_pointer (&self->migrating), "puzzles-solved");
  if (!is_news)
    return;

  for (guint i = 0; i < work->notices->len; i++)
    g_signal_emit (self, notice_signal, 0, work->notices->pdata[i]);
  g_signal_emit (self, changed_signal, 0);
}

static void
work_free (gpointer data)
{
  Work *work = data;

  g_async_queue_unref (work->changes);
  g_ptr_array_unref (work->notices);
  g_clear_pointer (&work->standing, ssg_standing_free);
  g_free (work);
}

static void
start (SsgJournal *self)
{
  static const SsgJobSteps steps = { update, updated, work_free };

  g_clear_handle_id (&self->retry_timer, g_source_remove);
  if (!ssg_job_is_running (&self->job))
    ssg_job_start (&self->job, &steps, self, work_new (self));
}

static void
queue (SsgJournal *self, SsgChange change)
{
  g_async_queue_push (self->changes, g_memdup2 (&change, sizeof change));
}

/* The first release counted solved puzzles in the settings. They leave there once the journal has
 * them, and count only once if a kill comes between. */
static void
migrate (SsgJournal *self, GSettings *settings)
{
  SsgEntry entry = { .kind = SSG_ENTRY_EARLIER };

  for (guint grade = 1; grade <= SSG_N_GRADES; grade++)
    entry.count += ssg_settings_get_for_grade (settings, "puzzles-solved", grade);
  if (entry.count == 0)
    return;

  entry.day = ssg_get_today ();
  self->migrating = settings;
  queue (self, (SsgChange){ .entry = entry });
}

SsgJournal *
ssg_journal_get (GSettings *settings)
{
  SsgJournal *self = g_object_get_data (G_OBJECT (settings), JOURNAL_KEY);

  if (self == NULL)
    {
      self = g_object_new (SSG_TYPE_JOURNAL, NULL);
      g_object_set_data_full (G_OBJECT (settings), JOURNAL_KEY, self, g_object_unref);
      migrate (self, settings);
    }
  return self;
}

void
ssg_journal_load (SsgJournal *self)
{
  self->is_awaited = TRUE;
  start (self);
}

const SsgStanding *
ssg_journal_get_standing (SsgJournal *self)
{
  return self->standing;
}

gboolean
ssg_journal_is_working (SsgJournal *self)
{
  return self->is_awaited;
}

gboolean
ssg_journal_is_behind (SsgJournal *self)
{
  return self->retry_timer != 0;
}

void
ssg_journal_add (SsgJournal *self, const SsgEntry *entry, const SsgRecord *record)
{
  queue (self, (SsgChange){ FALSE, *entry, record != NULL ? ssg_record_copy (record) : NULL });
  ssg_journal_load (self);
}

void
ssg_journal_erase (SsgJournal *self)
{
  queue (self, (SsgChange){ .erases = TRUE });
  ssg_journal_load (self);
}

gboolean
ssg_journal_flush (SsgJournal *self)
{
  Work *work;

  if (!ssg_job_is_running (&self->job) && self->retry_timer == 0)
    return TRUE;

  g_clear_handle_id (&self->retry_timer, g_source_remove);
  self->is_awaited = TRUE;
  ssg_job_cancel (&self->job);
  work = work_new (self);
  update (work, NULL, NULL);
  updated (self, work, NULL);
  work_free (work);

  /* The count of puzzles is still safe in the settings. */
  return g_async_queue_length (self->changes) <= (self->migrating != NULL);
}

static void
ssg_journal_finalize (GObject *object)
{
  SsgJournal *self = SSG_JOURNAL (object);

  ssg_job_cancel (&self->job);
  g_clear_handle_id (&self->retry_timer, g_source_remove);
  ssg_standing_free (self->standing);
  g_async_queue_unref (self->changes);

  G_OBJECT_CLASS (ssg_journal_parent_class)->finalize (object);
}

static void
ssg_journal_class_init (SsgJournalClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ssg_journal_finalize;
  changed_signal = ssg_signal_new (klass, "changed", G_TYPE_NONE);
  notice_signal = ssg_signal_new (klass, "notice", G_TYPE_STRING);
}

static void
ssg_journal_init (SsgJournal *self)
{
  self->standing = ssg_standing_new ();
  self->changes = g_async_queue_new_full ((GDestroyNotify) ssg_change_free);
}
