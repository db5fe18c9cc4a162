#include "game/candidate.h"

#include "formats/files.h"
#include "game/setup.h"

#include <glib/gi18n.h>
#include <string.h>

SsgCandidate *
ssg_candidate_new (SsgRecord *record, SsgDrawing *drawing)
{
  SsgCandidate *self = g_atomic_rc_box_new0 (SsgCandidate);

  self->record = record;
  self->drawing = drawing != NULL ? ssg_drawing_ref (drawing) : NULL;
  self->warnings = g_ptr_array_new_with_free_func (g_free);
  return self;
}

SsgCandidate *
ssg_candidate_new_for_file (GFile *file)
{
  SsgCandidate *self = ssg_candidate_new (NULL, NULL);

  self->file = g_object_ref (file);
  return self;
}

SsgCandidate *
ssg_candidate_new_for_setup (const SsgSetup *setup)
{
  SsgCandidate *self = ssg_candidate_new (NULL, NULL);

  /* A template is only borrowed, and takes no time. */
  if (setup->template != NULL)
    self->record = ssg_setup_make_record (setup, NULL, NULL);
  else
    self->setup = g_memdup2 (setup, sizeof *setup);
  return self;
}

SsgCandidate *
ssg_candidate_new_for_text (const char *text)
{
  SsgCandidate *self = ssg_candidate_new (NULL, NULL);

  self->text = g_bytes_new (text, strlen (text));
  return self;
}

static void
candidate_clear (gpointer data)
{
  SsgCandidate *self = data;

  g_clear_pointer (&self->record, ssg_record_free);
  g_clear_pointer (&self->drawing, ssg_drawing_unref);
  g_clear_object (&self->file);
  g_clear_pointer (&self->text, g_bytes_unref);
  g_ptr_array_unref (self->warnings);
  g_free (self->setup);
}

SsgCandidate *
ssg_candidate_ref (SsgCandidate *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
ssg_candidate_unref (SsgCandidate *self)
{
  g_atomic_rc_box_release_full (self, candidate_clear);
}

static gboolean
read_record (SsgCandidate *self, GCancellable *cancellable, GError **error)
{
  g_autofree char *name =
      self->file != NULL ? ssg_file_get_display_name (self->file) : g_strdup (_ ("Clipboard"));

  if (self->setup != NULL)
    self->record = ssg_setup_make_record (self->setup, cancellable, error);
  else if (self->file != NULL)
    self->record = ssg_load_file (self->file, name, self->warnings, cancellable, error);
  else
    self->record = ssg_load_bytes (self->text, name, self->warnings, cancellable, error);
  if (self->record == NULL)
    return FALSE;

  if (MAX (self->record->board->n_edges, self->record->board->n_vertices) <= SSG_WINDOW_MAX_SIZE)
    return TRUE;
  g_set_error (
      error, SSG_ERROR, SSG_ERROR_LIMIT,
      _ ("%s: the window takes up to %u edges and vertices; use shannon-cli for larger boards"),
      name, SSG_WINDOW_MAX_SIZE);
  return FALSE;
}

gboolean
ssg_candidate_prepare (SsgCandidate *self, GCancellable *cancellable, GError **error)
{
  if (self->record == NULL && !read_record (self, cancellable, error))
    return FALSE;

  if (self->drawing == NULL)
    self->drawing = ssg_drawing_new (self->record->board, cancellable, error);
  return self->drawing != NULL;
}
