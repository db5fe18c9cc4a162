/* The sandbox starts empty, and is shown only what is listed here. An interpreter is asked where it
 * lives, since the command on the PATH may be a mere launcher, as pyenv's and juliaup's are. Of its
 * prefix only the usual parts are shown, for a prefix can be a course's folder or the home folder.
 */
#include "protocol/sandbox.h"

#include "core/types.h"
#include "protocol/command.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <stdlib.h>

#define SCRATCH_BYTES "67108864"
#define LIMIT_ON_TASKS "--nproc=64"
#define SYSTEM_PATH "/usr/local/bin:/usr/bin:/bin"

typedef enum
{
  PYTHON,
  JULIA,
  N_LANGUAGES
} Language;

/* Each prints a line with its real program, one with a folder of packages, and one for each prefix.
 */
static const char *const *const inquiries[] = {
  [PYTHON] =
      (const char *const[]){ "python3", "-E", "-c",
                             "import os, site, sys\n"
                             "venv = sys.prefix != sys.base_prefix\n"
                             "print(sys.executable if venv else os.path.realpath(sys.executable))\n"
                             "print(site.USER_SITE if site.ENABLE_USER_SITE else '')\n"
                             "print(sys.prefix, sys.base_prefix, sep='\\n')",
                             NULL },
  [JULIA] =
      (const char *const[]){
          "julia", "--startup-file=no", "-e",
          "print(joinpath(Sys.BINDIR, \"julia\"), \"\\n\\n\", dirname(Sys.BINDIR))", NULL },
};

struct SsgSandbox
{
  guint megabytes;
  GPtrArray *shown;  /* paths, which are the same inside */
  GPtrArray *hidden; /* paths that are covered wherever they would show */
  GString *path, *python_path;
  char *interpreters[N_LANGUAGES]; /* NULL until one is needed */
  gboolean has_sought_python;
};

#define add_words(command, ...) add_list ((command), (const char *[]){ __VA_ARGS__, NULL })

static void
add_list (GString *command, const char *const *words)
{
  for (; *words != NULL; words++)
    {
      g_autofree char *quoted = g_shell_quote (*words);

      g_string_append_printf (command, " %s", quoted);
    }
}

/* What follows @folder in @path, or NULL if that lies outside it. */
static const char *
find_rest (const char *path, const char *folder)
{
  const char *rest = g_str_has_prefix (path, folder) ? path + strlen (folder) : NULL;

  return rest != NULL && (*rest == '\0' || *rest == '/') ? rest : NULL;
}

static void
hide_programs_in (SsgSandbox *self, const char *folder)
{
  static const char *const names[] = { "shannon-cli", "shannon" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = g_build_filename (folder, names[i], NULL);

      if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
        g_ptr_array_add (self->hidden, g_steal_pointer (&path));
    }
}

static void
show (SsgSandbox *self, const char *path)
{
  if (!g_path_is_absolute (path) || !g_file_test (path, G_FILE_TEST_EXISTS))
    return;
  for (guint i = 0; i < self->shown->len; i++)
    if (find_rest (path, self->shown->pdata[i]) != NULL)
      return;

  g_ptr_array_add (self->shown, g_strdup (path));
  hide_programs_in (self, path);
}

static void
show_prefix (SsgSandbox *self, const char *prefix)
{
  static const char *const parts[] = {
    "bin", "lib", "lib64", "libexec", "share/julia", "pyvenv.cfg"
  };

  for (gsize i = 0; *prefix != '\0' && i < G_N_ELEMENTS (parts); i++)
    {
      g_autofree char *path = g_build_filename (prefix, parts[i], NULL);

      show (self, path);
    }
}

/* Links can make one file show in several places, as in /bin and in /usr/bin. */
static void
add_covers (const SsgSandbox *self, GString *command, const char *shown)
{
  g_autofree char *real_shown = realpath (shown, NULL);

  for (guint i = 0; real_shown != NULL && i < self->hidden->len; i++)
    {
      g_autofree char *real = realpath (self->hidden->pdata[i], NULL);
      const char *rest = real != NULL ? find_rest (real, real_shown) : NULL;
      g_autofree char *place = g_strconcat (shown, rest, NULL);

      if (rest != NULL && g_file_test (real, G_FILE_TEST_IS_DIR))
        add_words (command, "--tmpfs", place, "--remount-ro", place);
      else if (rest != NULL)
        add_words (command, "--ro-bind", "/dev/null", place);
    }
}

static void
add_environment (const SsgSandbox *self, GString *command)
{
  g_autofree char *heap = g_strdup_printf ("%uM", self->megabytes / 2);
  const char *const variables[][2] = {
    { "PATH", self->path->str },
    { "HOME", "/tmp" },
    { "LANG", "C.UTF-8" },
    { "SHANNON_CONFINED", "1" },
    { "PYTHONPATH", self->python_path->str },
    { "PYTHONUNBUFFERED", "1" },
    { "PYTHONHASHSEED", "0" },
    /* Each thread would reserve memory that counts toward the cap. */
    { "OPENBLAS_NUM_THREADS", "1" },
    { "OMP_NUM_THREADS", "1" },
    { "MALLOC_ARENA_MAX", "1" },
    { "JULIA_HEAP_SIZE_HINT", heap },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (variables); i++)
    add_words (command, "--setenv", variables[i][0], variables[i][1]);
}

/* All up to the program's own words. @source, unless it is NULL, shows as @target. Bubblewrap's own
 * environment is emptied too, since it can be read from inside. If the machine runs out of memory,
 * choom has the kernel end a bot first. */
static GString *
begin_command (const SsgSandbox *self, const char *source, const char *target)
{
  g_autofree char *bwrap = g_find_program_in_path ("bwrap");
  g_autofree char *memory =
      g_strdup_printf ("--as=%" G_GUINT64_FORMAT, (guint64) self->megabytes << 20);
  GString *command = g_string_new ("choom -n 1000 -- env -i");

  add_words (command, bwrap != NULL ? bwrap : "bwrap", "--unshare-all", "--unshare-user",
             "--disable-userns", "--die-with-parent", "--new-session", "--cap-drop", "ALL");
  add_words (command, "--proc", "/proc", "--remount-ro", "/proc", "--dev", "/dev", "--remount-ro",
             "/dev");
  add_words (command, "--size", SCRATCH_BYTES, "--tmpfs", "/tmp", "--dir", "/team");
  for (guint i = 0; i < self->shown->len; i++)
    {
      add_words (command, "--ro-bind", self->shown->pdata[i], self->shown->pdata[i]);
      add_covers (self, command, self->shown->pdata[i]);
    }
  if (source != NULL)
    add_words (command, "--ro-bind", source, target);
  add_words (command, "--remount-ro", "/", "--chdir", "/team");
  add_environment (self, command);
  add_words (command, "--", "prlimit", memory, LIMIT_ON_TASKS, "--core=0", "--");
  return command;
}

/* Returns the output. A failure's cause is what the program wrote to standard error. */
static char *
run (const char *const *argv, GError **error)
{
  g_autofree char *output = NULL;
  g_autofree char *errors = NULL;
  g_autofree char *cause = NULL;
  int status;

  if (!g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, &errors,
                     &status, error))
    return NULL;
  if (status == 0)
    return g_steal_pointer (&output);

  cause = g_utf8_make_valid (g_strstrip (errors), -1);
  if (*cause != '\0')
    return ssg_fail_null (error, "%s", cause);
  g_spawn_check_wait_status (status, error);
  return NULL;
}

static gboolean
try_inside (const SsgSandbox *self, const char *const *words, GError **error)
{
  g_autoptr (GString) command = begin_command (self, NULL, NULL);
  g_auto (GStrv) argv = NULL;
  g_autofree char *output = NULL;

  add_list (command, words);
  if (g_shell_parse_argv (command->str, NULL, &argv, error))
    output = run ((const char *const *) argv, error);
  return output != NULL;
}

static gboolean
add_interpreter (SsgSandbox *self, Language language, GError **error)
{
  g_autofree char *output = run (inquiries[language], error);
  g_auto (GStrv) lines = output != NULL ? g_strsplit (output, "\n", -1) : NULL;
  g_auto (GStrv) trial = g_strdupv ((char **) inquiries[language]);
  g_autofree char *folder = NULL;

  if (lines == NULL)
    return FALSE;
  if (g_strv_length (lines) < 3)
    return ssg_fail_on (error, _ ("“%s” does not say where it is installed"), trial[0]);

  folder = g_path_get_dirname (lines[0]);
  g_string_prepend (g_string_prepend_c (self->path, ':'), folder);
  if (*lines[1] != '\0')
    g_string_append_printf (self->python_path, ":%s", lines[1]);
  show (self, lines[1]);
  for (char **prefix = lines + 2; *prefix != NULL; prefix++)
    show_prefix (self, *prefix);

  g_free (trial[0]);
  trial[0] = g_strdup (lines[0]);
  if (!try_inside (self, (const char *const *) trial, error))
    return FALSE;
  self->interpreters[language] = g_strdup (lines[0]);
  return TRUE;
}

static void
show_system (SsgSandbox *self)
{
  static const char *const prefixes[] = { "/usr", "/", "/usr/local" };
  static const char *const paths[] = { "/usr/share", "/etc/alternatives", "/etc/ld.so.cache" };

  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    show (self, paths[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (prefixes); i++)
    show_prefix (self, prefixes[i]);
}

SsgSandbox *
ssg_sandbox_new (guint megabytes, const char *const *secrets, GError **error)
{
  g_autoptr (SsgSandbox) self = g_new0 (SsgSandbox, 1);
  g_autofree char *bwrap = g_find_program_in_path ("bwrap");
  g_autofree char *module = ssg_command_find_python_folder ();
  g_autofree char *program = realpath ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : "/");

  self->megabytes = megabytes;
  self->shown = g_ptr_array_new_with_free_func (g_free);
  self->hidden = g_ptr_array_new_with_free_func (g_free);
  self->path = g_string_new (SYSTEM_PATH);
  self->python_path = g_string_new (module != NULL ? module : "/team");
  if (bwrap == NULL)
    return ssg_fail_null (error,
                          _ ("the program “bwrap”, of the package bubblewrap, is not installed"));

  g_ptr_array_add (self->hidden, g_strdup ("/proc/self/exe"));
  hide_programs_in (self, folder);
  for (; *secrets != NULL; secrets++)
    g_ptr_array_add (self->hidden, g_strdup (*secrets));
  show_system (self);
  if (module != NULL)
    show (self, module);
  return try_inside (self, (const char *[]){ "true", NULL }, error) ? g_steal_pointer (&self)
                                                                    : NULL;
}

void
ssg_sandbox_free (SsgSandbox *self)
{
  g_ptr_array_unref (self->shown);
  g_ptr_array_unref (self->hidden);
  g_string_free (self->path, TRUE);
  g_string_free (self->python_path, TRUE);
  for (Language language = 0; language < N_LANGUAGES; language++)
    g_free (self->interpreters[language]);
  g_free (self);
}

/* @words are those that would run the script unconfined: the interpreter, perhaps options and an
 * adapter, and the script. */
static gboolean
adapt_script (SsgSandbox *self, Language language, char **words, GError **error)
{
  if (self->interpreters[language] == NULL && !add_interpreter (self, language, error))
    return FALSE;

  g_free (words[0]);
  words[0] = g_strdup (self->interpreters[language]);
  for (char **word = words + 1; word[1] != NULL; word++)
    show (self, *word);
  return TRUE;
}

/* A lone file is called "bot" inside, so that one such as random.py hides no module. */
char *
ssg_sandbox_confine (SsgSandbox *self, const char *bot, gboolean has_folder, GError **error)
{
  gboolean is_script = ssg_command_is_meant (bot);
  g_auto (GStrv) words =
      is_script ? ssg_command_parse (bot, error) : g_strdupv ((char *[]){ "bot", NULL });
  g_autofree char *inside =
      has_folder ? g_strconcat ("/team", strrchr (bot, '/'), NULL)
                 : g_strconcat ("/team/bot", is_script ? strrchr (bot, '.') : "", NULL);
  g_autofree char *folder = g_path_get_dirname (bot);
  GString *command;
  char **last;

  if (words == NULL
      || (is_script
          && !adapt_script (self, g_str_has_suffix (bot, ".py") ? PYTHON : JULIA, words, error)))
    return NULL;
  /* A program may be a script that asks for python3, if there is one. */
  if (!is_script && !self->has_sought_python && self->interpreters[PYTHON] == NULL)
    add_interpreter (self, PYTHON, NULL);
  self->has_sought_python |= !is_script;

  last = words + g_strv_length (words) - 1;
  g_free (*last);
  *last = g_strdup (inside);
  command = has_folder ? begin_command (self, folder, "/team") : begin_command (self, bot, inside);
  add_list (command, (const char *const *) words);
  return g_string_free (g_string_prepend (command, "cmd:"), FALSE);
}
