#include "base/i18n.h"

#include "config.h"

#include "base/install.h"

#include <glib/gi18n.h>
#include <locale.h>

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
