#include "cli/output.h"

#include "formats/files.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* How the table of a match starts, also after a spreadsheet has saved it. */
#define MATCH_HEADER "\\A\"?pair\\W+board\\W+short\\W+cut\\W+winner\\W"

static gboolean
is_among (const GStatBuf *file, char *const *inputs)
{
  GStatBuf input;

  for (; inputs != NULL && *inputs != NULL; inputs++)
    if ((g_str_equal (*inputs, "-") ? fstat (STDIN_FILENO, &input) : g_stat (*inputs, &input)) == 0
        && input.st_dev == file->st_dev && input.st_ino == file->st_ino)
      return TRUE;
  return FALSE;
}

/* For a file that cannot be read as a game: whether its name, or that of the file that it links to,
 * or its first statement says that it is one. */
static gboolean
claims_to_be_game (const char *path, const char *text)
{
  g_autofree char *target = realpath (path, NULL);
  const char *name = "\\.ssg(\\.gz)?\\z";
  const GRegexCompileFlags flags = G_REGEX_CASELESS | G_REGEX_RAW;

  return g_regex_match_simple (name, path, flags, 0)
         || (target != NULL && g_regex_match_simple (name, target, flags, 0))
         || g_regex_match_simple ("\\A(?:\\s*+#.*+)*+\\s*+ssg[ \\t]+\\d", text, flags, 0);
}

/* Why the file must stay, or NULL. Its content decides, since any file can have any name. */
static const char *
judge_content (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = ssg_read_file (file, "", NULL, NULL);
  g_auto (SsgLoad) load = { .name = "", .choices.format = "ssg" };
  g_autoptr (SsgRecord) record = bytes != NULL ? ssg_load_bytes (bytes, &load, NULL, NULL) : NULL;
  g_autofree char *text = NULL;
  const char *start;

  if (bytes == NULL)
    return _ ("it cannot be read, so it may hold a game");
  if (record != NULL && record->moves->len > 0)
    return _ ("it holds a game’s moves");
  if (record != NULL
      && (record->study != NULL || record->pencil != NULL || ssg_record_has_comments (record)))
    return _ ("it holds notes, marks or comments");
  if (record != NULL)
    return NULL;

  text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  start = text != NULL ? text : "";
  if (g_str_has_prefix (start, BYTE_ORDER_MARK))
    start += strlen (BYTE_ORDER_MARK);
  if (g_regex_match_simple (MATCH_HEADER, start, G_REGEX_RAW, 0))
    return _ ("it holds the results of a match");
  return claims_to_be_game (path, start) ? _ ("it cannot be read, so it may hold a game") : NULL;
}

gboolean
ssg_output_check (const char *path, char *const *inputs, GError **error)
{
  /* As the saving will, this drops each ".." together with the folder before it. */
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *name = g_filename_display_name (path);
  const char *cause = NULL;
  GStatBuf file;

  /* Only a regular file is ever replaced. */
  if (g_stat (absolute, &file) != 0 || !S_ISREG (file.st_mode))
    return TRUE;

  if (is_among (&file, inputs))
    cause = _ ("it is an input of this command");
  else if (file.st_size > 0)
    cause = judge_content (absolute);
  return cause == NULL
         || ssg_fail (error,
                      _ ("%s: not replaced, because %s; choose another name, or add --force"), name,
                      cause);
}

gboolean
ssg_output_save (GBytes *bytes, const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return bytes != NULL && ssg_save_bytes (bytes, file, error);
}

char *
ssg_find_free_path (const char *folder, const char *stem, const char *extension)
{
  for (guint copy = 1;; copy++)
    {
      g_autofree char *name = copy == 1 ? g_strconcat (stem, extension, NULL)
                                        : g_strdup_printf ("%s-%u%s", stem, copy, extension);
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (!g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
        return g_steal_pointer (&path);
    }
}
