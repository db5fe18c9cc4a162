#include "formats/files.h"

#include "formats/io/gzip.h"
#include "formats/io/replace.h"
#include "formats/ssg/ssg.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define CHUNK_BYTES ((gsize) 64 * 1024)

/* Stops just past the limit, so that an endless stream is refused too. */
static GBytes *
read_all (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (GByteArray) data = g_byte_array_new ();
  gssize n_read = 1;

  while (n_read > 0 && data->len <= SSG_MAX_FILE_BYTES)
    {
      guint length = data->len;

      g_byte_array_set_size (data, length + CHUNK_BYTES);
      n_read = g_input_stream_read (stream, data->data + length, CHUNK_BYTES, cancellable, error);
      if (n_read < 0)
        return NULL;
      g_byte_array_set_size (data, length + n_read);
    }
  return g_byte_array_free_to_bytes (g_steal_pointer (&data));
}

static GBytes *
unpack (GBytes *bytes, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) packed = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GInputStream) stream = NULL;
  g_autoptr (GBytes) plain = NULL;

  if (!ssg_is_gzip (bytes) || g_bytes_get_size (bytes) > SSG_MAX_FILE_BYTES)
    plain = g_bytes_ref (bytes);
  else if ((stream = ssg_gzip_open (packed, cancellable, error)) != NULL)
    plain = read_all (stream, cancellable, error);
  if (plain != NULL && g_bytes_get_size (plain) > SSG_MAX_FILE_BYTES)
    return ssg_fail_null (
        error, _ ("the file is too large; the limit is 256 MB, also when it is unpacked"));
  return g_steal_pointer (&plain);
}

char *
ssg_load_text (GBytes *bytes, const char *encoding, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) plain = unpack (bytes, cancellable, error);

  return plain != NULL ? ssg_text_decode (plain, encoding, &(SsgSource){ 0 }, error) : NULL;
}

SsgRecord *
ssg_load_bytes (GBytes *bytes, SsgLoad *load, GCancellable *cancellable, GError **error)
{
  SsgSource source = { .name = load->name, .line = 1, .warnings = load->warnings };
  g_autoptr (GBytes) plain = unpack (bytes, cancellable, error);
  SsgRecord *record = NULL;

  if (plain != NULL)
    record = ssg_import (plain, &source, &load->choices, &load->report, cancellable, error);
  if (record == NULL)
    ssg_source_prefix_error (&source, error);
  return record;
}

gboolean
ssg_load_each (GBytes *bytes, SsgLoad *load, SsgImportFunc take, gpointer data, GError **error)
{
  SsgSource source = { .name = load->name, .line = 1, .warnings = load->warnings };
  g_autoptr (GBytes) plain = unpack (bytes, NULL, error);

  if (plain != NULL
      && ssg_import_each (plain, &source, &load->choices, &load->report, take, data, error))
    return TRUE;

  ssg_source_prefix_error (&source, error);
  return FALSE;
}

void
ssg_load_clear (SsgLoad *load)
{
  ssg_import_report_clear (&load->report);
}

GBytes *
ssg_read_stream (GInputStream *stream, const char *name, GCancellable *cancellable, GError **error)
{
  GBytes *bytes = read_all (stream, cancellable, error);

  if (bytes == NULL)
    g_prefix_error (error, "%s: ", name);
  return bytes;
}

GBytes *
ssg_read_file (GFile *file, const char *name, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) stream = G_INPUT_STREAM (g_file_read (file, cancellable, error));

  return stream != NULL ? ssg_read_stream (stream, name, cancellable, error) : NULL;
}

int
ssg_extension_parse (const char *const *keywords, const char *path, GError **error)
{
  const char *dot = strrchr (path, '.');
  int index = dot != NULL ? ssg_keyword_parse (keywords, dot + 1, NULL) : -1;
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *known = g_strjoinv (", .", (char **) keywords);

  if (index < 0)
    ssg_fail (error, _ ("the name “%s” must end in one of: .%s"), name, known);
  return index;
}

char *
ssg_file_get_display_name (GFile *file)
{
  g_autofree char *base = g_file_get_basename (file);

  return g_filename_display_name (base != NULL ? base : "");
}

SsgFileState
ssg_file_compare (GFile *file, const char *checksum)
{
  gboolean is_regular =
      g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR;
  g_autoptr (GBytes) bytes = is_regular ? ssg_read_file (file, "", NULL, NULL) : NULL;
  g_autofree char *found =
      bytes != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes) : NULL;

  if (found == NULL)
    return SSG_FILE_UNREADABLE;
  return g_strcmp0 (found, checksum) == 0 ? SSG_FILE_SAME : SSG_FILE_CHANGED;
}

gboolean
ssg_file_is_same (GFile *a, GFile *b)
{
  const char *path_a = g_file_peek_path (a), *path_b = g_file_peek_path (b);
  GStatBuf first, second;

  if (path_a == NULL || path_b == NULL || g_stat (path_a, &first) != 0
      || g_stat (path_b, &second) != 0)
    return g_file_equal (a, b);
  return first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

static gboolean
fail_to_save (GFile *file, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (file);

  g_prefix_error (error, _ ("Could not save “%s”: "), name);
  return FALSE;
}

gboolean
ssg_save_bytes (GBytes *bytes, GFile *file, GError **error)
{
  const char *path = g_file_peek_path (file);

  if (path == NULL)
    ssg_fail (error, _ ("the folder is not local or mounted"));
  else if (ssg_replace_contents (path, bytes, error))
    return TRUE;
  return fail_to_save (file, error);
}

gboolean
ssg_save_file (const SsgRecord *record, GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = ssg_format_write (record, error);

  return bytes != NULL ? ssg_save_bytes (bytes, file, error) : fail_to_save (file, error);
}
