#include "support/check-main.h"

#include <stdlib.h>

/* Only there to end a hang: no test asserts a speed. */
#define TIMEOUT_SECONDS 180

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
