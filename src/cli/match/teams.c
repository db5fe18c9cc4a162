#include "cli/match/teams.h"

#include "core/types.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>

/* Leaves room in a file's name for a number. */
#define MAX_FOLDER_BYTES 240

static const char *const caches[] = { "__pycache__", "__MACOSX", ".git", NULL };

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* Sorted, and without caches. */
static GPtrArray *
list_folder (const char *folder, GError **error)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, error);
  GPtrArray *names = listing != NULL ? g_ptr_array_new_with_free_func (g_free) : NULL;
  const char *name;

  if (listing == NULL)
    return NULL;
  while ((name = g_dir_read_name (listing)) != NULL)
    if (!g_strv_contains (caches, name))
      g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_names);
  return names;
}

static gboolean
is_script (const char *path)
{
  return g_str_has_suffix (path, ".py") || g_str_has_suffix (path, ".jl");
}

/* On some disks every file is executable, so its first bytes must agree. */
static gboolean
is_program (const char *path)
{
  gboolean can_run =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) && g_file_test (path, G_FILE_TEST_IS_EXECUTABLE);
  FILE *file = can_run ? fopen (path, "rbe") : NULL;
  char start[5] = "";

  if (file == NULL)
    return FALSE;
  can_run = fread (start, 1, 4, file) == 4
            && (g_str_has_prefix (start, "#!") || g_str_equal (start, "\177ELF"));
  fclose (file);
  return can_run;
}

/* A "bot" that cannot be run still counts, and its team is then told why it could not play. */
static char *
find_bot_among (const char *folder, const GPtrArray *names)
{
  static const char *const wanted[] = { "bot.py", "bot.jl", "bot" };
  const char *script = NULL;
  guint n_scripts = 0;

  for (gsize k = 0; k < G_N_ELEMENTS (wanted); k++)
    for (guint i = 0; i < names->len; i++)
      {
        g_autofree char *path = g_build_filename (folder, names->pdata[i], NULL);

        if (g_ascii_strcasecmp (names->pdata[i], wanted[k]) == 0
            && !g_file_test (path, G_FILE_TEST_IS_DIR))
          return g_steal_pointer (&path);
        if (k == 0 && is_script (path))
          {
            script = names->pdata[i];
            n_scripts++;
          }
      }
  return n_scripts == 1 ? g_build_filename (folder, script, NULL) : NULL;
}

/* An unpacked archive often wraps its files in a folder of its own. */
static char *
find_bot (const char *entry)
{
  g_autofree char *folder = g_strdup (entry);

  if (!g_file_test (entry, G_FILE_TEST_IS_DIR))
    return is_script (entry) || is_program (entry) ? g_strdup (entry) : NULL;

  for (;;)
    {
      g_autoptr (GPtrArray) names = list_folder (folder, NULL);
      char *found;

      if (names == NULL)
        return NULL;
      for (guint i = names->len; i-- > 0;)
        if (*(char *) names->pdata[i] == '.')
          g_ptr_array_remove_index (names, i);
      found = find_bot_among (folder, names);
      if (found != NULL || names->len != 1)
        return found;
      found = g_build_filename (folder, names->pdata[0], NULL);
      g_free (folder);
      folder = found;
    }
}

static gboolean
is_packed (const char *path)
{
  return g_regex_match_simple ("\\.(zip|tar|tgz|gz|bz2|xz|7z|rar|ipynb)$", path,
                               G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static gboolean
lies_in (const char *path, const char *folder)
{
  return g_str_has_prefix (path, folder)
         && (path[strlen (folder)] == '/' || path[strlen (folder)] == '\0');
}

static char *
get_stem (const SsgTeam *team)
{
  char *name = g_filename_display_basename (team->entry);

  if (is_script (team->entry) && g_strcmp0 (team->bot, team->entry) == 0)
    *strrchr (name, '.') = '\0';
  return name;
}

/* Adds a number to @name until it is not among the @taken ones, which it joins. Some disks take no
 * notice of case. */
static char *
make_unique (const char *name, GHashTable *taken, gboolean ignores_case)
{
  for (guint copy = 1;; copy++)
    {
      g_autofree char *unique = copy == 1 ? g_strdup (name) : g_strdup_printf ("%s-%u", name, copy);

      if (g_hash_table_add (taken, ignores_case ? g_utf8_casefold (unique, -1) : g_strdup (unique)))
        return g_steal_pointer (&unique);
    }
}

static char *
fit_for_folder (const char *name)
{
  GString *folder = g_string_new (NULL);

  for (const char *c = name; *c != '\0' && folder->len < MAX_FOLDER_BYTES; c = g_utf8_next_char (c))
    g_string_append_unichar (folder,
                             ssg_is_control (g_utf8_get_char (c)) ? '_' : g_utf8_get_char (c));
  return g_string_free (folder, FALSE);
}

/* A file loses its extension, unless that tells it from another team, as a.py from a/ or a.jl. */
static void
name_teams (GArray *teams)
{
  g_autoptr (GHashTable) stems = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) shared = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) folders = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_hash_table_add (folders, g_strdup (SSG_STANDINGS_FILE));
  for (guint i = 0; i < teams->len; i++)
    if (!g_hash_table_add (stems, get_stem (&g_array_index (teams, SsgTeam, i))))
      g_hash_table_add (shared, get_stem (&g_array_index (teams, SsgTeam, i)));

  for (guint i = 0; i < teams->len; i++)
    {
      SsgTeam *team = &g_array_index (teams, SsgTeam, i);
      g_autofree char *stem = get_stem (team);
      g_autofree char *whole = g_filename_display_basename (team->entry);
      g_autofree char *folder = NULL;

      team->name = make_unique (g_hash_table_contains (shared, stem) ? whole : stem, names, FALSE);
      folder = fit_for_folder (team->name);
      team->folder = make_unique (folder, folders, TRUE);
    }
}

static void
team_clear (gpointer data)
{
  SsgTeam *self = data;

  g_free (self->entry);
  g_free (self->bot);
  g_free (self->name);
  g_free (self->folder);
}

/* The same for every way to write @path, of which the last part need not exist. */
static char *
resolve (const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *parent = g_path_get_dirname (absolute);
  g_autofree char *name = g_path_get_basename (absolute);
  g_autofree char *real_parent = realpath (parent, NULL);
  char *real = realpath (path, NULL);

  return real != NULL ? real
                      : g_build_filename (real_parent != NULL ? real_parent : parent, name, NULL);
}

GArray *
ssg_teams_find (const char *folder, const char *out, GError **error)
{
  g_autoptr (GArray) teams = g_array_new (FALSE, FALSE, sizeof (SsgTeam));
  g_autoptr (GPtrArray) names = list_folder (folder, error);
  g_autofree char *top = resolve (folder);
  g_autofree char *results = resolve (out);
  g_autofree char *shown = g_filename_display_name (folder);
  gboolean is_exposed = g_str_equal (results, top);

  if (names == NULL)
    return NULL;

  g_array_set_clear_func (teams, team_clear);
  for (guint i = 0; i < names->len; i++)
    {
      const char *name = names->pdata[i];
      g_autofree char *entry = g_build_filename (top, name, NULL);
      g_autofree char *skipped = g_filename_display_name (name);
      char *bot = *name != '.' ? find_bot (entry) : NULL;

      is_exposed = is_exposed || (bot != NULL && lies_in (results, entry));
      if (*name == '.' || (bot == NULL && lies_in (results, entry)))
        continue;
      if (bot != NULL || is_packed (name) || g_file_test (entry, G_FILE_TEST_IS_DIR))
        g_array_append_vals (teams, &(SsgTeam){ g_steal_pointer (&entry), bot, NULL, NULL }, 1);
      else
        g_printerr (_ ("warning: “%s” is no team: it is no folder, .py or .jl file, or program\n"),
                    skipped);
    }

  if (teams->len == 0)
    return ssg_fail_null (error, _ ("%s: there is no team in this folder"), shown);
  if (is_exposed)
    return ssg_fail_null (error,
                          _ ("--save needs a folder of its own, apart from the teams’ files"));
  name_teams (teams);
  return g_steal_pointer (&teams);
}

gboolean
ssg_team_check (const SsgTeam *self, GError **error)
{
  g_autofree char *real = self->bot != NULL ? realpath (self->bot, NULL) : NULL;

  if (self->bot == NULL && is_packed (self->entry)
      && !g_file_test (self->entry, G_FILE_TEST_IS_DIR))
    return ssg_fail (error, _ ("it is an archive or a notebook; put its program in its place"));
  if (self->bot == NULL)
    return ssg_fail (error, _ ("its folder holds no bot.py, bot.jl or bot, and no single script"));
  if (g_file_test (self->entry, G_FILE_TEST_IS_SYMLINK))
    return ssg_fail (error, _ ("it is a symbolic link; put a copy of the files in its place"));
  return (real != NULL && lies_in (real, self->entry))
         || ssg_fail (error, _ ("its bot is a symbolic link that leads out of its folder"));
}

static void
digest_content (const char *path, GChecksum *checksum)
{
  FILE *file = fopen (path, "rbe");
  guchar buffer[16384];
  gsize count;

  if (file == NULL)
    return;
  do
    {
      count = fread (buffer, 1, sizeof buffer, file);
      g_checksum_update (checksum, buffer, (gssize) count);
    }
  while (count == sizeof buffer);
  fclose (file);
}

void
ssg_files_digest (const char *path, GChecksum *checksum)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (paths, g_strdup (path));
  for (guint i = 0; i < paths->len; i++)
    {
      const char *next = paths->pdata[i];
      GStatBuf file = { 0 };
      gboolean is_folder = g_lstat (next, &file) == 0 && S_ISDIR (file.st_mode);
      g_autoptr (GPtrArray) names = is_folder ? list_folder (next, NULL) : NULL;
      g_autofree char *target = g_file_read_link (next, NULL);
      g_autofree char *heading =
          g_strdup_printf ("%s\n%o %" G_GINT64_FORMAT " %s\n", next + strlen (path),
                           file.st_mode & (S_IFMT | S_IXUSR), is_folder ? 0 : (gint64) file.st_size,
                           target != NULL ? target : "");

      g_checksum_update (checksum, (guchar *) heading, -1);
      if (S_ISREG (file.st_mode))
        digest_content (next, checksum);
      for (guint j = 0; names != NULL && j < names->len; j++)
        g_ptr_array_add (paths, g_build_filename (next, names->pdata[j], NULL));
    }
}
