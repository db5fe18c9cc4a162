#include "game/snapshot.h"

#include "boards/puzzle.h"
#include "formats/files.h"
#include "formats/ssg.h"
#include "game/lessons.h"

#include <glib/gi18n.h>

#define HEAD "Autosave"
#define BODY "Games"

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
  if (exercise.kind == SSG_EXERCISE_PUZZLE)
    g_key_file_set_uint64 (keys, HEAD, "grade", exercise.series);
  if (exercise.kind != SSG_EXERCISE_NONE)
    g_key_file_set_uint64 (keys, HEAD, "number", exercise.number);
}

GBytes *
ssg_snapshot_write (const SsgCandidate *candidate, GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autoptr (SsgRecord) draft = candidate->draft != NULL ? ssg_record_new (candidate->draft) : NULL;
  gsize length;
  char *text;

  g_key_file_set_integer (keys, HEAD, "version", SSG_SNAPSHOT_VERSION);
  g_key_file_set_boolean (keys, HEAD, "unsaved", candidate->unsaved);
  g_key_file_set_boolean (keys, HEAD, "edited", candidate->is_edited);
  g_key_file_set_boolean (keys, HEAD, "editing", draft != NULL);
  if (candidate->is_guessed)
    g_key_file_set_boolean (keys, HEAD, "guessed", TRUE);
  put_file (keys, "file", candidate->file);
  put_file (keys, "origin", candidate->origin);
  if (candidate->checksum != NULL)
    g_key_file_set_string (keys, HEAD, "checksum", candidate->checksum);
  put_exercise (keys, candidate->exercise);
  if (!put_record (keys, "game", candidate->record, error)
      || (draft != NULL && !put_record (keys, "draft", draft, error)))
    return NULL;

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
  guint grade = g_key_file_get_uint64 (keys, HEAD, "grade", NULL),
        number = g_key_file_get_uint64 (keys, HEAD, "number", NULL);

  for (guint i = 0; lessons != NULL && i < lessons->len; i++)
    if (g_str_equal (((SsgLesson *) lessons->pdata[i])->id, id)
        && number < ((SsgLesson *) lessons->pdata[i])->steps->len)
      return (SsgExercise){ SSG_EXERCISE_LESSON, i, number };
  return (SsgExercise){ grade - 1 < SSG_N_GRADES ? SSG_EXERCISE_PUZZLE : SSG_EXERCISE_NONE, grade,
                        number };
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

gboolean
ssg_snapshot_read (SsgCandidate *candidate, GBytes *bytes, GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autoptr (SsgRecord) draft = NULL;

  if (!load_keys (keys, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
      || !g_key_file_get_boolean (keys, BODY, "whole", NULL))
    return ssg_fail (error, _ ("it is damaged"));
  if (g_key_file_get_integer (keys, HEAD, "version", NULL) > SSG_SNAPSHOT_VERSION)
    return ssg_fail (error, _ ("it needs a newer Shannon"));
  if ((g_key_file_get_boolean (keys, HEAD, "editing", NULL)
       && (draft = get_record (keys, "draft", error)) == NULL)
      || (candidate->record = get_record (keys, "game", error)) == NULL)
    return FALSE;

  candidate->draft = draft != NULL ? ssg_board_ref (draft->board) : NULL;
  candidate->unsaved = g_key_file_get_boolean (keys, HEAD, "unsaved", NULL);
  candidate->is_edited = g_key_file_get_boolean (keys, HEAD, "edited", NULL);
  candidate->is_guessed = g_key_file_get_boolean (keys, HEAD, "guessed", NULL);
  candidate->file = get_file (keys, "file");
  candidate->origin = get_file (keys, "origin");
  candidate->checksum = g_key_file_get_string (keys, HEAD, "checksum", NULL);
  candidate->exercise = get_exercise (keys);
  return TRUE;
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
  return g_key_file_get_boolean (keys, HEAD, "unsaved", NULL)
         || g_key_file_get_boolean (keys, HEAD, "editing", NULL)
         || g_key_file_get_integer (keys, HEAD, "version", NULL) != SSG_SNAPSHOT_VERSION;
}
