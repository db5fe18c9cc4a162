#include "document/source.h"

#include "formats/files.h"
#include "formats/io/gzip.h"
#include "progress/journal-file.h"

#include <glib/gi18n.h>

struct SsgGameSource
{
  /* Gives the @game its snapshot, or fails. */
  void (*read) (const SsgGameSource *self, SsgLoadedGame *game, GCancellable *cancellable,
                GError **error);

  /* Each kind of source has its own of these. */
  GFile *file;
  GBytes *text;
  SsgImportOptions options;
  SsgSetup setup;
  SsgExercise exercise;
  guint64 id;
  SsgAutosaveFile *autosave;
  SsgSnapshot *snapshot;
  SsgDrawing *drawing;
};

static SsgGameSource *
source_new (SsgGameSource source)
{
  return g_memdup2 (&source, sizeof source);
}

/* What messages call it. */
static char *
get_name (const SsgGameSource *self)
{
  return self->file != NULL ? ssg_file_get_display_name (self->file) : g_strdup (_ ("Clipboard"));
}

static GBytes *
read_bytes (const SsgGameSource *self, const char *name, GCancellable *cancellable, GError **error)
{
  return self->text != NULL ? g_bytes_ref (self->text)
                            : ssg_read_file (self->file, name, cancellable, error);
}

char *
ssg_game_source_read_text (const SsgGameSource *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = read_bytes (self, "", cancellable, error);

  if (bytes == NULL)
    return NULL;
  return ssg_load_text (bytes, self->options.reading.encoding, cancellable, error);
}

static void
read_text (const SsgGameSource *self, SsgLoadedGame *game, GCancellable *cancellable,
           GError **error)
{
  g_autofree char *name = get_name (self);
  g_auto (SsgLoad) load = { name, self->options.reading, game->warnings, { 0 } };
  g_autoptr (GBytes) text = read_bytes (self, name, cancellable, error);
  g_autoptr (SsgRecord) record =
      text != NULL ? ssg_load_bytes (text, &load, cancellable, error) : NULL;

  game->was_read = TRUE;
  if (record == NULL)
    return;

  if (load.report.format == NULL)
    {
      game->snapshot = ssg_snapshot_new (ssg_record_copy (record));
      game->snapshot->is_helped = record->moves->len > 0;
      /* Saving would put plain text under a packed file's name. */
      if (ssg_is_gzip (text))
        g_set_object (&game->snapshot->save.origin, self->file);
      else if (self->file != NULL)
        ssg_save_state_set_file (&game->snapshot->save, self->file, record, text);
      return;
    }
  game->import = ssg_import_new (text, &self->options, &load.report);
  game->snapshot = ssg_snapshot_new (
      ssg_import_make_record (game->import, record->board, self->file, self->drawing));
  g_set_object (&game->snapshot->save.origin, self->file);
}

SsgGameSource *
ssg_game_source_new_file (GFile *file)
{
  return source_new ((SsgGameSource){ read_text, .file = g_object_ref (file),
                                      .options = SSG_DEFAULT_IMPORT_OPTIONS });
}

SsgGameSource *
ssg_game_source_new_text (const char *text)
{
  SsgImportOptions options = SSG_DEFAULT_IMPORT_OPTIONS;

  /* Pasted XML may still declare the encoding that its file had. */
  options.reading.encoding = "UTF-8";
  return source_new (
      (SsgGameSource){ read_text, .text = g_bytes_new (text, strlen (text)), .options = options });
}

SsgGameSource *
ssg_game_source_new_again (const SsgGameSource *self, const SsgImportOptions *options)
{
  if (self->read != read_text)
    return NULL;
  return source_new ((SsgGameSource){ read_text,
                                      .file = self->file != NULL ? g_object_ref (self->file) : NULL,
                                      .text = self->text != NULL ? g_bytes_ref (self->text) : NULL,
                                      .options = options != NULL ? *options : self->options });
}

const SsgImportOptions *
ssg_game_source_get_options (const SsgGameSource *self)
{
  return &self->options;
}

SsgGameSource *
ssg_game_source_new_import (const SsgImport *import, const SsgImportOptions *options, GFile *origin,
                            SsgDrawing *layout)
{
  return source_new ((SsgGameSource){ read_text,
                                      .file = origin != NULL ? g_object_ref (origin) : NULL,
                                      .text = g_bytes_ref (import->text), .options = *options,
                                      .drawing = ssg_drawing_ref (layout) });
}

static void
read_snapshot (const SsgGameSource *self, SsgLoadedGame *game, GCancellable *cancellable,
               GError **error)
{
  game->snapshot = ssg_snapshot_ref (self->snapshot);
  game->drawing = ssg_drawing_ref (self->drawing);
}

SsgGameSource *
ssg_game_source_new_snapshot (SsgSnapshot *snapshot, SsgDrawing *drawing)
{
  return source_new (
      (SsgGameSource){ read_snapshot, .snapshot = snapshot, .drawing = ssg_drawing_ref (drawing) });
}

static void
read_setup (const SsgGameSource *self, SsgLoadedGame *game, GCancellable *cancellable,
            GError **error)
{
  SsgRecord *record = ssg_setup_make_record (&self->setup, cancellable, error);

  if (record == NULL)
    return;
  game->snapshot = ssg_snapshot_new (record);
  game->snapshot->is_chosen = TRUE;
}

SsgGameSource *
ssg_game_source_new_setup (const SsgSetup *setup)
{
  SsgSnapshot *snapshot;

  if (setup->template == NULL)
    return source_new ((SsgGameSource){ read_setup, .setup = *setup });

  /* A template is only borrowed, and takes no time. */
  snapshot = ssg_snapshot_new (ssg_setup_make_record (setup, NULL, NULL));
  snapshot->is_chosen = TRUE;
  return ssg_game_source_new_snapshot (snapshot, NULL);
}

static void
read_exercise (const SsgGameSource *self, SsgLoadedGame *game, GCancellable *cancellable,
               GError **error)
{
  SsgRecord *record = ssg_exercise_make_record (self->exercise, cancellable, error);

  if (record == NULL)
    return;
  game->snapshot = ssg_snapshot_new (record);
  game->snapshot->exercise = self->exercise;
}

SsgGameSource *
ssg_game_source_new_exercise (SsgExercise exercise)
{
  return source_new ((SsgGameSource){ read_exercise, .exercise = exercise });
}

static void
read_past_game (const SsgGameSource *self, SsgLoadedGame *game, GCancellable *cancellable,
                GError **error)
{
  SsgRecord *record = ssg_journal_file_load (self->id, error);
  SsgEntry entry;

  if (record == NULL)
    return;
  game->snapshot = ssg_snapshot_new (record);
  game->snapshot->is_past = !ssg_journal_file_find (self->id, &entry) || !entry.is_unfinished;
  game->snapshot->is_helped = game->snapshot->is_past || entry.is_helped;
  game->snapshot->save.past_id = game->snapshot->is_past ? 0 : self->id;
}

SsgGameSource *
ssg_game_source_new_past_game (guint64 id)
{
  return source_new ((SsgGameSource){ read_past_game, .id = id });
}

static void
read_autosave (const SsgGameSource *self, SsgLoadedGame *game, GCancellable *cancellable,
               GError **error)
{
  const char *guess =
      _ ("The terminals of this imported board are a guess; Edit This Board changes them");
  g_autofree char *name = NULL;
  SsgSaveState *save;

  game->snapshot = ssg_autosave_file_read (self->autosave, error);
  if (game->snapshot == NULL)
    return;

  game->autosave = ssg_autosave_file_ref (self->autosave);
  if (game->snapshot->is_guessed)
    g_ptr_array_add (game->warnings, g_strdup (guess));
  if (game->snapshot->draft != NULL)
    game->draft_drawing = ssg_drawing_new (game->snapshot->draft->board, cancellable, NULL);

  save = &game->snapshot->save;
  if (save->file != NULL && ssg_file_compare (save->file, save->checksum) != SSG_FILE_SAME)
    {
      g_clear_pointer (&save->saved, ssg_record_free);
      name = ssg_file_get_display_name (save->file);
      g_ptr_array_add (
          game->warnings,
          g_strdup_printf (_ ("“%s” has changed or is gone; this is the game as you left it"),
                           name));
    }
}

SsgGameSource *
ssg_game_source_new_autosave (SsgAutosaveFile *autosave)
{
  return source_new (
      (SsgGameSource){ read_autosave, .autosave = ssg_autosave_file_ref (autosave) });
}

void
ssg_game_source_free (SsgGameSource *self)
{
  g_clear_object (&self->file);
  g_clear_pointer (&self->text, g_bytes_unref);
  g_clear_pointer (&self->autosave, ssg_autosave_file_unref);
  g_clear_pointer (&self->snapshot, ssg_snapshot_unref);
  g_clear_pointer (&self->drawing, ssg_drawing_unref);
  g_free (self);
}

SsgLoadedGame *
ssg_game_source_load (const SsgGameSource *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (SsgLoadedGame) game = g_new0 (SsgLoadedGame, 1);
  g_autofree char *name = get_name (self);
  SsgBoard *board;

  game->warnings = g_ptr_array_new_with_free_func (g_free);
  self->read (self, game, cancellable, error);
  if (game->snapshot == NULL)
    return NULL;

  board = game->snapshot->record->board;
  if (MAX (board->n_edges, board->n_vertices) > SSG_WINDOW_MAX_SIZE)
    g_set_error (
        error, SSG_ERROR, SSG_ERROR_LIMIT,
        _ ("%s: the window takes up to %u edges and vertices; use shannon-cli for larger boards"),
        name, SSG_WINDOW_MAX_SIZE);
  else if (game->drawing == NULL)
    game->drawing = ssg_drawing_new (board, cancellable, error);
  if (game->drawing != NULL && game->drawing->warning != NULL)
    g_ptr_array_add (game->warnings, g_strdup (game->drawing->warning));
  return game->drawing != NULL ? g_steal_pointer (&game) : NULL;
}

void
ssg_loaded_game_free (SsgLoadedGame *self)
{
  g_clear_pointer (&self->snapshot, ssg_snapshot_unref);
  g_clear_pointer (&self->drawing, ssg_drawing_unref);
  g_clear_pointer (&self->draft_drawing, ssg_drawing_unref);
  g_clear_pointer (&self->import, ssg_import_unref);
  g_clear_pointer (&self->autosave, ssg_autosave_file_unref);
  g_ptr_array_unref (self->warnings);
  g_free (self);
}

typedef struct
{
  SsgGameSource *source;
  SsgLoadedFunc loaded;
  SsgLoadedGame *game;
} Loading;

static gboolean
load (gpointer data, GCancellable *cancellable, GError **error)
{
  Loading *loading = data;

  loading->game = ssg_game_source_load (loading->source, cancellable, error);
  return loading->game != NULL;
}

static void
report (gpointer owner, gpointer data, const GError *error)
{
  Loading *loading = data;

  loading->loaded (owner, g_steal_pointer (&loading->game), error);
}

static void
loading_free (gpointer data)
{
  Loading *loading = data;

  ssg_game_source_free (loading->source);
  g_clear_pointer (&loading->game, ssg_loaded_game_free);
  g_free (loading);
}

void
ssg_game_source_start (SsgGameSource *self, SsgJob *job, SsgLoadedFunc loaded, gpointer owner)
{
  static const SsgJobSteps steps = { load, report, loading_free };

  ssg_job_start (job, &steps, owner,
                 g_memdup2 (&(Loading){ self, loaded, NULL }, sizeof (Loading)));
}
