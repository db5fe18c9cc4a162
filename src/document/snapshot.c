#include "document/snapshot.h"

#include "activity/lessons.h"
#include "formats/files.h"
#include "formats/ssg/ssg.h"
#include "puzzles/puzzle.h"

#include <glib/gi18n.h>
#include <limits.h>

#define HEAD "Autosave"
#define BODY "Games"

/* The end of the year 9999, after which the journal has no dates. */
#define LAST_DAY 3652059

/* For the numbers of an SsgRevision. */
static const char *const number_keys[] = { "draft-edges", "draft-vertices" };

static const char *const win_keys[] = { "short-wins", "cut-wins" };

/* The save state. */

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

/* The snapshot. */

SsgSnapshot *
ssg_snapshot_new (SsgRecord *record)
{
  SsgSnapshot *self = g_atomic_rc_box_new0 (SsgSnapshot);

  self->record = record;
  return self;
}

static void
snapshot_clear (SsgSnapshot *self)
{
  g_clear_pointer (&self->record, ssg_record_free);
  g_clear_pointer (&self->draft, ssg_revision_unref);
  ssg_save_state_clear (&self->save);
}

SSG_DEFINE_COUNTED (SsgSnapshot, ssg_snapshot, snapshot_clear)

static gboolean
put_record (GKeyFile *keys, const char *key, const SsgRecord *record, GError **error)
{
  g_autofree char *text = ssg_format_write_text (record, error);

  if (text != NULL)
    g_key_file_set_string (keys, BODY, key, text);
  return text != NULL;
}

static void
put_file (GKeyFile *keys, const char *key, GFile *file)
{
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;

  if (uri != NULL)
    g_key_file_set_string (keys, HEAD, key, uri);
}

/* A lesson goes by its id, since its place may change. */
static void
put_exercise (GKeyFile *keys, SsgExercise exercise)
{
  g_autoptr (GPtrArray) lessons = exercise.kind == SSG_EXERCISE_LESSON ? ssg_lessons_load () : NULL;

  if (lessons != NULL)
    g_key_file_set_string (keys, HEAD, "lesson",
                           ((SsgLesson *) lessons->pdata[exercise.series])->id);
  if (exercise.kind == SSG_EXERCISE_TREES)
    g_key_file_set_uint64 (keys, HEAD, "trees", exercise.series);
  if (exercise.kind == SSG_EXERCISE_GRADED)
    g_key_file_set_uint64 (keys, HEAD, "grade", exercise.series);
  if (exercise.kind == SSG_EXERCISE_THEMED)
    g_key_file_set_string (keys, HEAD, "theme", ssg_theme_keywords[exercise.series]);
  if (exercise.kind > SSG_EXERCISE_GRADED)
    g_key_file_set_string (keys, HEAD, "puzzle", ssg_exercise_keywords[exercise.kind]);
  if (exercise.kind != SSG_EXERCISE_NONE)
    g_key_file_set_uint64 (keys, HEAD, "number", exercise.number);
}

static void
put_score (GKeyFile *keys, SsgScore score)
{
  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    if (score.wins[side] > 0)
      g_key_file_set_uint64 (keys, HEAD, win_keys[side], score.wins[side]);
  if (score.has_game)
    g_key_file_set_boolean (keys, HEAD, "scored", TRUE);
}

GBytes *
ssg_snapshot_write (const SsgSnapshot *self, GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autoptr (SsgRecord) draft = self->draft != NULL ? ssg_record_new (self->draft->board) : NULL;
  gboolean is_revising = draft != NULL && ssg_revision_is_of_game (self->draft);
  gsize length;
  char *text;

  g_key_file_set_integer (keys, HEAD, "version", SSG_SNAPSHOT_VERSION);
  g_key_file_set_boolean (keys, HEAD, "unsaved",
                          ssg_save_state_is_unsaved (&self->save, self->record));
  g_key_file_set_boolean (keys, HEAD, "edited", self->save.work == SSG_WORK_BOARD);
  g_key_file_set_boolean (keys, HEAD, "editing", draft != NULL);
  g_key_file_set_boolean (keys, HEAD, "revising", is_revising);
  g_key_file_set_boolean (keys, HEAD, "chosen", self->is_chosen);
  if (self->is_helped)
    g_key_file_set_boolean (keys, HEAD, "helped", TRUE);
  if (self->is_guessed)
    g_key_file_set_boolean (keys, HEAD, "guessed", TRUE);
  put_file (keys, "file", self->save.file);
  put_file (keys, "origin", self->save.origin);
  if (self->save.checksum != NULL)
    g_key_file_set_string (keys, HEAD, "checksum", self->save.checksum);
  if (self->save.past_id != 0)
    g_key_file_set_uint64 (keys, HEAD, "past", self->save.past_id);
  put_exercise (keys, self->exercise);
  put_score (keys, self->score);
  if (!put_record (keys, "game", self->record, error)
      || (draft != NULL && !put_record (keys, "draft", draft, error)))
    return NULL;

  for (guint kind = 0; kind < 2 && is_revising; kind++)
    g_key_file_set_integer_list (keys, BODY, number_keys[kind],
                                 &g_array_index (self->draft->numbers[kind], int, 0),
                                 self->draft->numbers[kind]->len);

  /* A text that was cut short lacks this. */
  g_key_file_set_boolean (keys, BODY, "whole", TRUE);
  text = g_key_file_to_data (keys, &length, NULL);
  return g_bytes_new_take (text, length);
}

static SsgRecord *
get_record (GKeyFile *keys, const char *key, GError **error)
{
  g_autofree char *text = g_key_file_get_string (keys, BODY, key, NULL);
  g_autoptr (GBytes) bytes =
      text != NULL ? g_bytes_new (text, strlen (text)) : g_bytes_new (NULL, 0);
  g_auto (SsgLoad) load = { .name = "autosave.ssg" };

  return ssg_load_bytes (bytes, &load, NULL, error);
}

static GFile *
get_file (GKeyFile *keys, const char *key)
{
  g_autofree char *uri = g_key_file_get_string (keys, HEAD, key, NULL);

  return uri != NULL ? g_file_new_for_uri (uri) : NULL;
}

/* One that this release does not have is dropped, and its game stays. */
static SsgExercise
get_exercise (GKeyFile *keys)
{
  g_autofree char *id = g_key_file_get_string (keys, HEAD, "lesson", NULL);
  g_autoptr (GPtrArray) lessons = id != NULL ? ssg_lessons_load () : NULL;
  g_autofree char *puzzle = g_key_file_get_string (keys, HEAD, "puzzle", NULL);
  int kind = puzzle != NULL ? ssg_keyword_parse (ssg_exercise_keywords, puzzle, NULL) : -1;
  g_autofree char *word = g_key_file_get_string (keys, HEAD, "theme", NULL);
  int theme = word != NULL ? ssg_keyword_parse (ssg_theme_keywords, word, NULL) : -1;
  guint64 grade = g_key_file_get_uint64 (keys, HEAD, "grade", NULL),
          trees = g_key_file_get_uint64 (keys, HEAD, "trees", NULL),
          number = g_key_file_get_uint64 (keys, HEAD, "number", NULL);

  for (guint i = 0; lessons != NULL && i < lessons->len; i++)
    if (g_str_equal (((SsgLesson *) lessons->pdata[i])->id, id)
        && number < ((SsgLesson *) lessons->pdata[i])->steps->len)
      return (SsgExercise){ SSG_EXERCISE_LESSON, i, number };
  if (trees >= 1 && trees <= SSG_N_GRADES)
    return (SsgExercise){ SSG_EXERCISE_TREES, trees, number };
  if (grade >= 1 && grade <= SSG_N_GRADES)
    return (SsgExercise){ SSG_EXERCISE_GRADED, grade, number };
  if (kind == SSG_EXERCISE_THEMED)
    return (SsgExercise){ theme > 0 ? kind : SSG_EXERCISE_RATED, MAX (theme, 0), number };
  if (kind > SSG_EXERCISE_GRADED
      && (kind != SSG_EXERCISE_DAILY || (number >= 1 && number <= LAST_DAY)))
    return (SsgExercise){ kind, 0, number };
  return (SsgExercise){ .kind = SSG_EXERCISE_NONE };
}

/* GKeyFile takes unknown escapes, and complains only when such a value is read. */
static gboolean
load_keys (GKeyFile *keys, const char *text, gsize length)
{
  for (gsize i = 0; i < length; i++)
    if (text[i] == '\\' && (++i == length || strchr ("sntr\\", text[i]) == NULL))
      return FALSE;
  return length > 0 && g_utf8_validate_len (text, length, NULL)
         && g_key_file_load_from_data (keys, text, length, G_KEY_FILE_NONE, NULL);
}

static gboolean
get_flag (GKeyFile *keys, const char *key)
{
  return g_key_file_get_boolean (keys, HEAD, key, NULL);
}

static void
read_head (SsgSnapshot *self, GKeyFile *keys)
{
  SsgSaveState *save = &self->save;

  save->file = get_file (keys, "file");
  save->origin = get_file (keys, "origin");
  save->checksum = g_key_file_get_string (keys, HEAD, "checksum", NULL);
  save->past_id = g_key_file_get_uint64 (keys, HEAD, "past", NULL);
  if (save->file != NULL && !get_flag (keys, "unsaved"))
    save->saved = ssg_record_copy (self->record);
  if (save->file == NULL && get_flag (keys, "unsaved"))
    save->work = get_flag (keys, "edited") ? SSG_WORK_BOARD : SSG_WORK_MOVES;

  self->exercise = get_exercise (keys);
  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    self->score.wins[side] = g_key_file_get_uint64 (keys, HEAD, win_keys[side], NULL);
  self->score.has_game = get_flag (keys, "scored");
  self->is_helped = get_flag (keys, "helped");
  self->is_guessed = get_flag (keys, "guessed");
  if (g_key_file_has_key (keys, HEAD, "chosen", NULL))
    self->is_chosen = get_flag (keys, "chosen");
  else
    self->is_chosen =
        save->file == NULL && save->origin == NULL && self->exercise.kind == SSG_EXERCISE_NONE;
}

/* The first release wrote no numbers. The draft is then matched with the game's board by names. */
static gboolean
read_draft (SsgSnapshot *self, GKeyFile *keys, GError **error)
{
  g_autoptr (SsgRecord) draft = get_record (keys, "draft", error);

  if (draft == NULL)
    return FALSE;

  self->draft =
      ssg_revision_new (draft->board, get_flag (keys, "revising") ? self->record->board : NULL);
  for (guint kind = 0; kind < 2 && g_key_file_has_key (keys, BODY, number_keys[kind], NULL); kind++)
    {
      gint64 limit = kind ? draft->board->n_vertices : draft->board->n_edges;
      gsize count = 0;
      g_autofree int *numbers =
          g_key_file_get_integer_list (keys, BODY, number_keys[kind], &count, NULL);
      gboolean fits = count == self->draft->numbers[kind]->len;

      for (gsize i = 0; i < count && fits; i++)
        fits = numbers[i] >= -1 && numbers[i] < limit;
      if (!fits)
        return ssg_fail (error, _ ("it is damaged"));
      g_array_append_vals (g_array_set_size (self->draft->numbers[kind], 0), numbers, count);
    }
  return TRUE;
}

static gboolean
read_keys (SsgSnapshot *self, GBytes *bytes, GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  if (!load_keys (keys, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
      || !g_key_file_get_boolean (keys, BODY, "whole", NULL))
    return ssg_fail (error, _ ("it is damaged"));
  if (g_key_file_get_integer (keys, HEAD, "version", NULL) > SSG_SNAPSHOT_VERSION)
    return ssg_fail (error, _ ("it needs a newer Shannon"));

  self->record = get_record (keys, "game", error);
  if (self->record == NULL)
    return FALSE;
  read_head (self, keys);
  return !get_flag (keys, "editing") || read_draft (self, keys, error);
}

SsgSnapshot *
ssg_snapshot_read (GBytes *bytes, GError **error)
{
  g_autoptr (SsgSnapshot) self = ssg_snapshot_new (NULL);

  return read_keys (self, bytes, error) ? g_steal_pointer (&self) : NULL;
}

gboolean
ssg_snapshot_peek (const char *start, GFile **file)
{
  const char *body = strstr (start, "\n[" BODY "]");
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  *file = NULL;
  if (body == NULL || !load_keys (keys, start, body - start))
    return TRUE;
  *file = get_file (keys, "file");
  return get_flag (keys, "unsaved") || get_flag (keys, "editing")
         || g_key_file_get_integer (keys, HEAD, "version", NULL) != SSG_SNAPSHOT_VERSION;
}
