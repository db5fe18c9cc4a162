#include "support/check-main.h"

#include <stdlib.h>

/* Only there to end a hang: no test asserts a speed. */
#define TIMEOUT_SECONDS ssg_rounds (180, 1800)

#define STATUS_SKIPPED 77

guint
ssg_rounds (guint quick, guint thorough)
{
  return g_getenv ("SSG_THOROUGH") != NULL ? thorough : quick;
}

void
ssg_skip (const char *missing)
{
  g_print ("Skipped: %s is not installed\n", missing);
  _Exit (STATUS_SKIPPED);
}

void
ssg_skip_without (const char *program)
{
  g_autofree char *path = g_find_program_in_path (program);

  if (path == NULL)
    ssg_skip (program);
}

int
main (int argc, char **argv)
{
  g_autofree char *name = g_path_get_basename (argv[0]);
  Suite *suite = suite_create (name);
  TCase *tests = tcase_create (name);
  SRunner *runner;
  int n_failed;

  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  tcase_set_timeout (tests, TIMEOUT_SECONDS);
  ssg_add_tests (tests);
  suite_add_tcase (suite, tests);

  runner = srunner_create (suite);
  srunner_run_all (runner, CK_ENV);
  n_failed = srunner_ntests_failed (runner);
  srunner_free (runner);
  return n_failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
