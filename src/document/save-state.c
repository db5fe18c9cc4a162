#include "document/save-state.h"

#include "formats/files.h"
#include "formats/ssg/ssg.h"

#include <glib/gi18n.h>
#include <limits.h>

void
ssg_save_state_set (SsgSaveState *self, const SsgSaveState *other)
{
  ssg_save_state_clear (self);
  g_set_object (&self->file, other->file);
  g_set_object (&self->origin, other->origin);
  self->checksum = g_strdup (other->checksum);
  self->saved = other->saved != NULL ? ssg_record_copy (other->saved) : NULL;
  self->work = other->work;
  self->past_id = other->past_id;
}

void
ssg_save_state_clear (SsgSaveState *self)
{
  g_clear_object (&self->file);
  g_clear_object (&self->origin);
  g_clear_pointer (&self->checksum, g_free);
  g_clear_pointer (&self->saved, ssg_record_free);
}

void
ssg_save_state_set_file (SsgSaveState *self, GFile *file, const SsgRecord *record, GBytes *bytes)
{
  g_set_object (&self->file, file);
  g_free (self->checksum);
  self->checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
  g_clear_pointer (&self->saved, ssg_record_free);
  self->saved = ssg_record_copy (record);
  self->work = SSG_WORK_NONE;
}

gboolean
ssg_save_state_is_unsaved (const SsgSaveState *self, const SsgRecord *record)
{
  SsgRecord paged;

  if (self->file == NULL)
    return self->work != SSG_WORK_NONE;
  if (self->saved == NULL || record->study == NULL)
    return self->saved == NULL || !ssg_record_equal (self->saved, record);

  /* To page through a study is not to change it. */
  paged = *record;
  paged.moves = self->saved->moves;
  paged.cursor = self->saved->cursor;
  return !ssg_record_equal (self->saved, &paged);
}

gboolean
ssg_check_not_origin (GFile *origin, GFile *file, GError **error)
{
  if (origin == NULL || !ssg_file_is_same (origin, file))
    return TRUE;

  g_set_error_literal (
      error, G_IO_ERROR, G_IO_ERROR_EXISTS,
      _ ("The board was imported from that file, and Shannon does not overwrite it."));
  return FALSE;
}

/* Adds the extension to a name without one, unless that would replace a file unasked, or make the
 * name too long. */
static GFile *
with_extension (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *longer = g_strconcat (uri, ".ssg", NULL);
  g_autoptr (GFile) extended = g_file_new_for_uri (longer);

  if (strchr (name, '.') != NULL || strlen (name) + strlen (".ssg") > NAME_MAX
      || g_file_query_exists (file, NULL) || g_file_query_exists (extended, NULL))
    return g_object_ref (file);
  return g_steal_pointer (&extended);
}

gboolean
ssg_save_state_write (SsgSaveState *self, const SsgRecord *record, GFile *chosen, GError **error)
{
  g_autoptr (GFile) file = chosen != NULL ? with_extension (chosen) : g_object_ref (self->file);
  g_autofree char *name = ssg_file_get_display_name (file);
  g_autoptr (GBytes) bytes = NULL;

  if (!ssg_check_not_origin (self->origin, file, error))
    return FALSE;
  if (chosen == NULL && ssg_file_compare (file, self->checksum) == SSG_FILE_CHANGED)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                   _ ("“%s” was changed by another program or window since it was opened here."),
                   name);
      return FALSE;
    }

  bytes = ssg_format_write (record, error);
  if (bytes == NULL || !ssg_save_bytes (bytes, file, error))
    return FALSE;
  ssg_save_state_set_file (self, file, record, bytes);
  return TRUE;
}
