#include "protocol/command.h"

#include "base/install.h"
#include "core/types.h"

#include <glib/gi18n.h>

#define PREFIX "cmd:"

static gboolean
is_script (const char *name)
{
  return g_str_has_suffix (name, ".py") || g_str_has_suffix (name, ".jl");
}

gboolean
ssg_command_is_meant (const char *name)
{
  return g_str_has_prefix (name, PREFIX) || is_script (name);
}

static GStrv
wrap_script (const char *path, GError **error)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *adapter =
      ssg_install_find ("examples/bots/adapter.jl", "shannon/examples/bots/adapter.jl");
  g_autofree char *name = g_filename_display_name (path);

  if (!g_file_test (absolute, G_FILE_TEST_IS_REGULAR))
    return ssg_fail_null (error, _ ("there is no file “%s”"), name);
  if (g_str_has_suffix (path, ".py"))
    return g_strdupv ((char *[]){ "python3", absolute, NULL });
  if (adapter == NULL)
    return ssg_fail_null (error, _ ("adapter.jl, which comes with Shannon, is not installed"));
  return g_strdupv ((char *[]){ "julia", "--startup-file=no", adapter, absolute, NULL });
}

static GStrv
split (const char *text, GError **error)
{
  gboolean is_command = g_str_has_prefix (text, PREFIX);
  g_auto (GStrv) words = NULL;

  if (!is_command && is_script (text) && g_file_test (text, G_FILE_TEST_EXISTS))
    return wrap_script (text, error);
  if (g_str_equal (text, PREFIX))
    return ssg_fail_null (error, _ ("a command must follow “cmd:”"));
  if (!g_shell_parse_argv (is_command ? text + strlen (PREFIX) : text, NULL, &words, error))
    return NULL;
  if (!is_command && words[1] == NULL && is_script (words[0]))
    return wrap_script (words[0], error);
  return g_steal_pointer (&words);
}

GStrv
ssg_command_parse (const char *text, GError **error)
{
  g_auto (GStrv) words = split (text, error);
  g_autofree char *program = words != NULL ? g_find_program_in_path (words[0]) : NULL;
  g_autofree char *name = NULL;

  if (words == NULL || program != NULL)
    return g_steal_pointer (&words);
  name = g_filename_display_name (words[0]);
  if (!g_file_test (words[0], G_FILE_TEST_IS_REGULAR))
    ssg_fail (error, _ ("the program “%s” is not installed, or cannot be run"), name);
  else if (strchr (words[0], '/') == NULL)
    ssg_fail (error,
              _ ("the program “%s” is not installed; for the file in this folder, put “./” before "
                 "its name"),
              name);
  else
    ssg_fail (error, _ ("the file “%s” cannot be run; allow that with “chmod +x”"), name);
  return NULL;
}

char *
ssg_command_find_python_folder (void)
{
  return ssg_install_find ("python", "shannon/python");
}

void
ssg_command_offer_python_module (GSubprocessLauncher *launcher)
{
  g_autofree char *folder = ssg_command_find_python_folder ();
  const char *own = g_subprocess_launcher_getenv (launcher, "PYTHONPATH");
  g_autofree char *path = NULL;

  if (folder == NULL)
    return;
  /* An empty entry would stand for the current folder. */
  path =
      g_strjoin (G_SEARCHPATH_SEPARATOR_S, folder, own != NULL && *own != '\0' ? own : NULL, NULL);
  g_subprocess_launcher_setenv (launcher, "PYTHONPATH", path, TRUE);
}
