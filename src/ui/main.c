#include "base/install.h"
#include "ui/application.h"

int
main (int argc, char **argv)
{
  g_autoptr (GApplication) application = NULL;

  ssg_i18n_init ();
  application = ssg_application_new ();
  return g_application_run (application, argc, argv);
}
