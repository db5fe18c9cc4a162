/* The ledger has a line for each file that we ever wrote: a digest of its path and content. The
 * line is added before the file is, so the ledger is never behind, however we are stopped. */
#include "cli/match/store.h"

#include "cli/output.h"
#include "core/types.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <sys/file.h>

#define NOTES ".contest"

struct SsgStore
{
  char *folder;
  FILE *ledger; /* we hold a lock on it */
  GHashTable *written;
};

SsgStore *
ssg_store_open (const char *folder, GError **error)
{
  g_autoptr (SsgStore) self = g_new0 (SsgStore, 1);
  g_autofree char *notes = g_build_filename (folder, NOTES, NULL);
  g_autofree char *path = g_build_filename (notes, "ledger", NULL);
  g_autofree char *name = g_filename_display_name (folder);
  char line[80];

  self->folder = g_strdup (folder);
  self->written = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  if (g_mkdir_with_parents (notes, 0777) == 0)
    self->ledger = fopen (path, "a+e");
  if (self->ledger == NULL)
    return ssg_fail_null (error, "%s: %s", name, g_strerror (errno));
  if (flock (fileno (self->ledger), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    return ssg_fail_null (error, _ ("%s: another contest is running in this folder"), name);

  while (fgets (line, sizeof line, self->ledger) != NULL)
    g_hash_table_add (self->written, g_strdup (g_strchomp (line)));
  return g_steal_pointer (&self);
}

void
ssg_store_free (SsgStore *self)
{
  if (self->ledger != NULL)
    fclose (self->ledger);
  g_hash_table_unref (self->written);
  g_free (self->folder);
  g_free (self);
}

static char *
digest (const char *path, GBytes *bytes)
{
  g_autoptr (GBytes) key = g_bytes_new (path, strlen (path));

  return g_compute_hmac_for_bytes (G_CHECKSUM_SHA256, key, bytes);
}

/* The content of the file at @path if it is as we wrote it, or else NULL. */
static GBytes *
read_own (const SsgStore *self, const char *path)
{
  g_autofree char *whole = g_build_filename (self->folder, path, NULL);
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *line = NULL;
  char *content;
  GStatBuf file;
  gsize length;

  if (g_lstat (whole, &file) != 0 || !S_ISREG (file.st_mode)
      || !g_file_get_contents (whole, &content, &length, NULL))
    return NULL;
  bytes = g_bytes_new_take (content, length);
  line = digest (path, bytes);
  return g_hash_table_contains (self->written, line) ? g_steal_pointer (&bytes) : NULL;
}

static gboolean
move_aside (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  const char *extension = strchr (name, '.') != NULL ? strrchr (name, '.') : "";
  g_autofree char *stem =
      g_strdup_printf ("%.*s-yours", (int) (strlen (name) - strlen (extension)), name);
  g_autofree char *aside = ssg_find_free_path (folder, stem, extension);
  g_autofree char *old_name = g_filename_display_name (path);
  g_autofree char *new_name = g_filename_display_basename (aside);

  if (!g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
    return TRUE;
  if (g_rename (path, aside) != 0)
    return ssg_fail (error, "%s: %s", old_name, g_strerror (errno));
  g_printerr (_ ("warning: %s is not as the contest left it, so it is kept as %s\n"), old_name,
              new_name);
  return TRUE;
}

gboolean
ssg_store_write (SsgStore *self, const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *whole = g_build_filename (self->folder, path, NULL);
  g_autofree char *folder = g_path_get_dirname (whole);
  g_autofree char *name = g_filename_display_name (whole);
  g_autofree char *line = digest (path, bytes);
  g_autoptr (GBytes) old = read_own (self, path);

  if (old != NULL && g_bytes_equal (old, bytes))
    return TRUE;
  if ((!g_file_test (folder, G_FILE_TEST_IS_DIR) && !move_aside (folder, error))
      || (old == NULL && !move_aside (whole, error)))
    return FALSE;

  /* The line break comes first, to end a line that a full disk has cut short. */
  if (g_mkdir_with_parents (folder, 0777) != 0 || fprintf (self->ledger, "\n%s", line) < 0
      || fflush (self->ledger) != 0)
    return ssg_fail (error, "%s: %s", name, g_strerror (errno));
  g_hash_table_add (self->written, g_steal_pointer (&line));
  return ssg_output_save (bytes, whole, error);
}

static void
remove_file (const SsgStore *self, const char *path)
{
  g_autofree char *whole = g_build_filename (self->folder, path, NULL);
  g_autoptr (GBytes) own = read_own (self, path);

  if (own != NULL)
    g_unlink (whole);
}

void
ssg_store_remove (SsgStore *self, const char *path)
{
  g_autofree char *whole = g_build_filename (self->folder, path, NULL);
  g_autoptr (GDir) listing = g_dir_open (whole, 0, NULL);
  const char *name;

  remove_file (self, path);
  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    {
      g_autofree char *inner = g_build_filename (path, name, NULL);

      remove_file (self, inner);
    }
}

static char *
locate_note (const char *folder, const char *name)
{
  g_autofree char *file = name != NULL ? g_strconcat (name, ".team", NULL) : g_strdup ("options");

  return g_build_filename (folder, NOTES, file, NULL);
}

GKeyFile *
ssg_store_read_note (const char *folder, const char *name)
{
  g_autofree char *path = locate_note (folder, name);
  g_autoptr (GKeyFile) note = g_key_file_new ();

  return g_key_file_load_from_file (note, path, G_KEY_FILE_NONE, NULL) ? g_steal_pointer (&note)
                                                                       : NULL;
}

gboolean
ssg_store_write_note (SsgStore *self, const char *name, GKeyFile *note, GError **error)
{
  g_autofree char *path = locate_note (self->folder, name);

  return g_key_file_save_to_file (note, path, error);
}

void
ssg_store_remove_note (SsgStore *self, const char *name)
{
  g_autofree char *path = locate_note (self->folder, name);

  g_unlink (path);
}
