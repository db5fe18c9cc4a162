#include "document/autosave.h"

#include "base/job.h"
#include "formats/files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define EXTENSION ".autosave"
#define PEEK_BYTES 32768
#define DELAY_MILLISECONDS 300
#define RETRY_MILLISECONDS 1500

/* The file. */

struct SsgAutosaveFile
{
  char *path, *lock_path;
  gint64 modified; /* when it was last written, in nanoseconds */

  GMutex mutex;
  int lock; /* -1 until the first write */
  guint serial;
};

static char *
get_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "shannon", NULL);
}

/* Takes ownership of @path. Touches no file until it is written. */
static SsgAutosaveFile *
file_new (char *path)
{
  SsgAutosaveFile *self = g_atomic_rc_box_new0 (SsgAutosaveFile);

  self->path = path;
  self->lock_path = g_strconcat (self->path, ".lock", NULL);
  self->lock = -1;
  g_mutex_init (&self->mutex);
  return self;
}

static char *
make_path (const char *extension)
{
  g_autofree char *folder = get_folder ();
  g_autofree char *id = g_uuid_string_random ();

  return g_strconcat (folder, G_DIR_SEPARATOR_S, id, extension, NULL);
}

static void
file_clear (SsgAutosaveFile *self)
{
  if (self->lock >= 0)
    {
      g_unlink (self->lock_path);
      close (self->lock);
    }
  g_mutex_clear (&self->mutex);
  g_free (self->lock_path);
  g_free (self->path);
}

SSG_DEFINE_COUNTED (SsgAutosaveFile, ssg_autosave_file, file_clear)

/* FALSE only if another window has it. On a full or read-only disk, a game is still restored. */
static gboolean
lock (SsgAutosaveFile *self)
{
  if (self->lock >= 0)
    return TRUE;

  self->lock = open (self->lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (self->lock < 0 || flock (self->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
    return TRUE;
  close (self->lock);
  self->lock = -1;
  return FALSE;
}

/* A write that is overtaken by one with a higher @serial does nothing. NULL @bytes remove the file.
 */
static gboolean
file_write (SsgAutosaveFile *self, GBytes *bytes, guint serial, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  g_autoptr (GFile) file = g_file_new_for_path (self->path);
  g_autofree char *folder = get_folder ();

  if (serial < self->serial)
    return TRUE;

  self->serial = serial;
  if (bytes == NULL)
    return g_unlink (self->path) == 0 || errno == ENOENT;
  g_mkdir_with_parents (folder, 0700);
  lock (self);
  return ssg_save_bytes (bytes, file, error);
}

static int
newest_first (gconstpointer a, gconstpointer b)
{
  gint64 first = (*(SsgAutosaveFile *const *) a)->modified,
         second = (*(SsgAutosaveFile *const *) b)->modified;

  return (first < second) - (first > second);
}

static GPtrArray *
lock_all (void)
{
  GPtrArray *autosaves = g_ptr_array_new_with_free_func ((GDestroyNotify) ssg_autosave_file_unref);
  g_autofree char *folder = get_folder ();
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);

  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
    {
      g_autoptr (SsgAutosaveFile) autosave = file_new (g_build_filename (folder, name, NULL));
      GStatBuf status;

      if (!g_str_has_suffix (name, EXTENSION) || g_stat (autosave->path, &status) != 0
          || !S_ISREG (status.st_mode) || !lock (autosave))
        continue;
      autosave->modified =
          status.st_mtim.tv_sec * G_GINT64_CONSTANT (1000000000) + status.st_mtim.tv_nsec;
      g_ptr_array_add (autosaves, g_steal_pointer (&autosave));
    }
  g_ptr_array_sort (autosaves, newest_first);
  return autosaves;
}

static gboolean
peek (const SsgAutosaveFile *self, GFile **file)
{
  g_autofree char *start = g_malloc0 (PEEK_BYTES + 1);
  g_autoptr (GFile) own = g_file_new_for_path (self->path);
  g_autoptr (GFileInputStream) stream = g_file_read (own, NULL, NULL);

  if (stream != NULL)
    g_input_stream_read_all (G_INPUT_STREAM (stream), start, PEEK_BYTES, NULL, NULL, NULL);
  return ssg_snapshot_peek (start, file);
}

GPtrArray *
ssg_autosave_file_claim_left (GFile *game_file)
{
  g_autoptr (GPtrArray) autosaves = lock_all ();
  GPtrArray *claimed = g_ptr_array_new_with_free_func ((GDestroyNotify) ssg_autosave_file_unref);

  for (guint i = 0; i < autosaves->len; i++)
    {
      g_autoptr (GFile) its_file = NULL;
      gboolean has_work = peek (autosaves->pdata[i], &its_file);
      gboolean is_wanted = has_work || i == 0;

      if (!is_wanted)
        file_write (autosaves->pdata[i], NULL, 0, NULL);
      if (game_file != NULL)
        is_wanted =
            has_work && claimed->len == 0 && its_file != NULL && g_file_equal (its_file, game_file);
      if (is_wanted)
        g_ptr_array_add (claimed, ssg_autosave_file_ref (autosaves->pdata[i]));
    }
  return claimed;
}

SsgSnapshot *
ssg_autosave_file_read (SsgAutosaveFile *self, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (self->path);
  g_autofree char *name = g_filename_display_basename (self->path);
  g_autoptr (GBytes) bytes = ssg_read_file (file, name, NULL, error);
  SsgSnapshot *snapshot = bytes != NULL ? ssg_snapshot_read (bytes, error) : NULL;
  g_autofree char *path = NULL;
  g_autofree char *shown = NULL;

  if (snapshot != NULL)
    return snapshot;

  path = make_path (".damaged");
  shown = g_filename_display_name (g_rename (self->path, path) == 0 ? path : self->path);
  g_prefix_error (error, _ ("The last game could not be restored, and was set aside as “%s”: "),
                  shown);
  return NULL;
}

/* Writing it. */

struct SsgAutosave
{
  SsgSnapshotFunc take;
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

static gboolean
write_file (gpointer data, GCancellable *cancellable, GError **error)
{
  const Write *write = data;
  g_autoptr (GBytes) bytes = ssg_snapshot_write (write->snapshot, error);

  return bytes != NULL && file_write (write->file, bytes, write->serial, error);
}

static void
written (gpointer owner, gpointer data, const GError *error)
{
  SsgAutosave *self = owner;
  gboolean had_failed = self->has_failed;

  self->has_failed = error != NULL;
  ssg_autosave_schedule (self);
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
  self->last = self->take (self->owner);
  if (is_same (before, self->last) && !self->has_failed)
    return;

  write = g_new (Write, 1);
  *write =
      (Write){ ssg_autosave_file_ref (self->file), ssg_snapshot_ref (self->last), ++self->serial };
  ssg_job_start (&self->job, &steps, self, write);
}

void
ssg_autosave_schedule (SsgAutosave *self)
{
  if (self->timer == 0 && !ssg_job_is_running (&self->job))
    self->timer = g_timeout_add_once (self->has_failed ? RETRY_MILLISECONDS : DELAY_MILLISECONDS,
                                      start_write, self);
}

SsgAutosave *
ssg_autosave_new (SsgSnapshotFunc take, SsgAutosaveFailedFunc failed, gpointer owner)
{
  const SsgAutosave self = { take, failed, owner, file_new (make_path (EXTENSION)),
                             .last = take (owner) };

  return g_memdup2 (&self, sizeof self);
}

/* The highest serial also stops a write that is still under way. */
static void
remove_file (SsgAutosave *self)
{
  file_write (self->file, NULL, G_MAXUINT, NULL);
}

void
ssg_autosave_free (SsgAutosave *self, gboolean keeps)
{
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
  g_autoptr (SsgSnapshot) snapshot = self->take (self->owner);

  return write_file (&(Write){ self->file, snapshot, ++self->serial }, NULL, error);
}
