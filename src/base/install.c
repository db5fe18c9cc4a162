#include "config.h"

#include "base/install.h"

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
