#include "document/autosave.h"

#define DELAY_MILLISECONDS 300
#define RETRY_MILLISECONDS 1500

struct SsgAutosave
{
  SsgDocument *document;
  SsgAutosaveFailedFunc failed;
  gpointer owner;

  SsgAutosaveFile *file;
  SsgSnapshot *last; /* what was last written, or tried */
  guint serial, timer;
  gboolean has_failed;
  SsgJob job;
};

typedef struct
{
  SsgAutosaveFile *file;
  SsgSnapshot *snapshot;
  guint serial;
} Write;

static void schedule (SsgAutosave *self);

static gboolean
write_file (gpointer data, GCancellable *cancellable, GError **error)
{
  const Write *write = data;
  g_autoptr (GBytes) bytes = ssg_snapshot_write (write->snapshot, error);

  return bytes != NULL && ssg_autosave_file_write (write->file, bytes, write->serial, error);
}

static void
written (gpointer owner, gpointer data, const GError *error)
{
  SsgAutosave *self = owner;
  gboolean had_failed = self->has_failed;

  self->has_failed = error != NULL;
  schedule (self);
  if (error != NULL && !had_failed)
    self->failed (self->owner, error->message);
}

static void
write_free (gpointer data)
{
  Write *write = data;

  ssg_autosave_file_unref (write->file);
  ssg_snapshot_unref (write->snapshot);
  g_free (write);
}

static gboolean
is_same (const SsgSnapshot *a, const SsgSnapshot *b)
{
  return ssg_record_equal (a->record, b->record) && a->save.file == b->save.file
         && a->save.work == b->save.work && g_strcmp0 (a->save.checksum, b->save.checksum) == 0
         && a->save.past_id == b->save.past_id && a->is_helped == b->is_helped
         && a->draft == b->draft && a->exercise.kind == b->exercise.kind;
}

static void
start_write (gpointer data)
{
  static const SsgJobSteps steps = { write_file, written, write_free };
  SsgAutosave *self = data;
  g_autoptr (SsgSnapshot) before = self->last;
  Write *write;

  self->timer = 0;
  self->last = ssg_document_take_snapshot (self->document);
  if (is_same (before, self->last) && !self->has_failed)
    return;

  write = g_new (Write, 1);
  *write =
      (Write){ ssg_autosave_file_ref (self->file), ssg_snapshot_ref (self->last), ++self->serial };
  ssg_job_start (&self->job, &steps, self, write);
}

static void
schedule (SsgAutosave *self)
{
  if (self->timer == 0 && !ssg_job_is_running (&self->job))
    self->timer = g_timeout_add_once (self->has_failed ? RETRY_MILLISECONDS : DELAY_MILLISECONDS,
                                      start_write, self);
}

SsgAutosave *
ssg_autosave_new (SsgDocument *document, SsgAutosaveFailedFunc failed, gpointer owner)
{
  SsgAutosave *self = g_new (SsgAutosave, 1);

  *self = (SsgAutosave){ document, failed, owner, ssg_autosave_file_new (),
                         .last = ssg_document_take_snapshot (document) };
  g_signal_connect_swapped (document, "changed", G_CALLBACK (schedule), self);
  return self;
}

/* The highest serial also stops a write that is still under way. */
static void
remove_file (SsgAutosave *self)
{
  ssg_autosave_file_write (self->file, NULL, G_MAXUINT, NULL);
}

void
ssg_autosave_free (SsgAutosave *self, gboolean keeps)
{
  g_signal_handlers_disconnect_by_data (self->document, self);
  g_clear_handle_id (&self->timer, g_source_remove);
  ssg_job_cancel (&self->job);
  if (!keeps)
    remove_file (self);
  ssg_autosave_file_unref (self->file);
  ssg_snapshot_unref (self->last);
  g_free (self);
}

void
ssg_autosave_adopt (SsgAutosave *self, SsgAutosaveFile *file)
{
  if (self->serial > 0)
    remove_file (self);
  ssg_autosave_file_unref (self->file);
  self->file = ssg_autosave_file_ref (file);
}

gboolean
ssg_autosave_flush (SsgAutosave *self, GError **error)
{
  g_autoptr (SsgSnapshot) snapshot = ssg_document_take_snapshot (self->document);

  return write_file (&(Write){ self->file, snapshot, ++self->serial }, NULL, error);
}
