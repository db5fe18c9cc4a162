#include "game/candidate.h"

#include "core/draft.h"
#include "formats/files.h"
#include "game/setup.h"
#include "game/snapshot.h"

#include <glib/gi18n.h>
#include <string.h>

SsgCandidate *
ssg_candidate_new (SsgRecord *record, SsgDrawing *drawing)
{
  SsgCandidate *self = g_atomic_rc_box_new0 (SsgCandidate);

  self->record = record;
  self->drawing = drawing != NULL ? ssg_drawing_ref (drawing) : NULL;
  self->warnings = g_ptr_array_new_with_free_func (g_free);
  self->choices.is_lenient = TRUE;
  self->rules = -1;
  self->terminals[0] = self->terminals[1] = SSG_NONE;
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

SsgCandidate *
ssg_candidate_new_again (const SsgCandidate *other)
{
  SsgCandidate *self = ssg_candidate_new (NULL, NULL);

  self->text = g_bytes_ref (other->text);
  g_set_object (&self->origin, other->origin);
  self->choices = other->choices;
  self->choices.index = other->report.index;
  self->rules = other->rules;
  memcpy (self->terminals, other->terminals, sizeof self->terminals);
  self->layout = ssg_drawing_ref (other->drawing);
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
  g_free (self->checksum);
  g_clear_pointer (&self->slot, ssg_slot_unref);
  g_clear_pointer (&self->draft, ssg_board_unref);
  g_clear_pointer (&self->draft_drawing, ssg_drawing_unref);
  g_clear_object (&self->origin);
  g_clear_pointer (&self->layout, ssg_drawing_unref);
  ssg_import_report_clear (&self->report);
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

/* Applies the user's choices, and has a beginner move second. */
static void
finish_import (SsgCandidate *self)
{
  g_autoptr (SsgRecord) read = self->record;
  g_autoptr (SsgDraft) draft = ssg_draft_new (read->board);
  g_autofree char *name = self->origin != NULL ? ssg_file_get_display_name (self->origin) : NULL;
  g_autoptr (SsgBoard) board = NULL;

  if (name != NULL && strrchr (name, '.') > name)
    *strrchr (name, '.') = '\0';
  if (draft->title == NULL || g_utf8_strlen (draft->title, -1) == 1)
    draft->title = name;
  if (self->rules >= 0)
    draft->rules = self->rules;
  if (self->terminals[0] != SSG_NONE)
    {
      memcpy (draft->terminals, self->terminals, sizeof self->terminals);
      ssg_draft_place (draft, self->layout->points, 1 / self->layout->spacing);
      self->report.has_terminals = TRUE;
    }

  board = ssg_draft_finish (draft, NULL);
  self->record = ssg_record_new (board);
  ssg_record_set_player (self->record, ssg_side_other (board->first), SSG_LEVEL_BEGINNER, NULL);
}

static void
load (SsgCandidate *self, const char *name, GCancellable *cancellable, GError **error)
{
  SsgLoad load = { name, self->choices, self->warnings, { 0 } };

  if (self->text == NULL
      && (self->text = ssg_read_file (self->file, name, cancellable, error)) == NULL)
    return;

  self->record = ssg_load_bytes (self->text, &load, cancellable, error);
  self->report = load.report;
  self->checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, self->text);
  if (self->record == NULL || self->report.format == NULL)
    return;

  if (self->file != NULL)
    self->origin = g_steal_pointer (&self->file);
  finish_import (self);
}

static void
restore (SsgCandidate *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = ssg_slot_read (self->slot, error);
  g_autofree char *name = NULL;

  if (bytes == NULL || !ssg_snapshot_read (self, bytes, error))
    {
      name = ssg_slot_set_aside (self->slot);
      g_prefix_error (error, _ ("The last game could not be restored, and was set aside as “%s”: "),
                      name);
      return;
    }

  if (self->is_guessed)
    g_ptr_array_add (
        self->warnings,
        g_strdup (
            _ ("The terminals of this imported board are a guess; Edit This Board changes them")));
  if (self->draft != NULL)
    self->draft_drawing = ssg_drawing_new (self->draft, cancellable, NULL);
  if (self->file != NULL && ssg_file_compare (self->file, self->checksum) != SSG_FILE_SAME)
    {
      self->unsaved = TRUE;
      name = ssg_file_get_display_name (self->file);
      g_ptr_array_add (
          self->warnings,
          g_strdup_printf (_ ("“%s” has changed or is gone; this is the game as you left it"),
                           name));
    }
}

static gboolean
read_record (SsgCandidate *self, GCancellable *cancellable, GError **error)
{
  GFile *file = self->file != NULL ? self->file : self->origin;
  g_autofree char *name =
      file != NULL ? ssg_file_get_display_name (file) : g_strdup (_ ("Clipboard"));

  if (self->setup != NULL)
    self->record = ssg_setup_make_record (self->setup, cancellable, error);
  else if (self->slot != NULL)
    restore (self, cancellable, error);
  else
    load (self, name, cancellable, error);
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
