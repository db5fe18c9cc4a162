#include "config.h"

#include "base/install.h"

#include <glib/gi18n.h>
#include <locale.h>

/* The programs lie at most this deep in the build folder. */
#define BUILD_DEPTH 2

static char *
find_in (const char *folder, const char *between, const char *name)
{
  g_autofree char *path = g_build_filename (folder, between, name, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS) ? g_canonicalize_filename (path, NULL) : NULL;
}

char *
ssg_install_find (const char *built, const char *installed)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : "/");
  g_autoptr (GString) top = g_string_new (folder);
  char *found;

  for (guint depth = 0; depth < BUILD_DEPTH; depth++)
    {
      g_autofree char *meson_info = find_in (g_string_append (top, "/..")->str, ".", "meson-info");

      if (meson_info != NULL)
        return find_in (top->str, ".", built);
    }
  found = find_in (folder, "../share", installed);
  return found != NULL ? found : find_in (SSG_DATA_DIR, ".", installed);
}

void
ssg_i18n_init (void)
{
  g_autofree char *folder = ssg_install_find ("po", "locale");

  setlocale (LC_ALL, "");

  /* In the plain C locale GLib would print a question mark for each letter beyond ASCII. */
  if (g_strcmp0 (setlocale (LC_CTYPE, NULL), "C") == 0)
    setlocale (LC_CTYPE, "C.UTF-8");

  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : SSG_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
