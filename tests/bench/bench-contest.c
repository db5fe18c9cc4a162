/* How the time of a contest grows with its teams, each of them the confined Python starter. */
#include "support/scratch.h"

#include <glib/gstdio.h>
#include <stdlib.h>

/* In seconds. */
static double
run_contest (void)
{
  const char *command[] = {
    g_getenv ("SSG_CLI"), "match", "--teams", "teams", "--save", "out", "--rules", "weighted",
    "--vertices",         "10",    "--games", "10",    "--seed", "1",   NULL
  };
  gint64 start = g_get_monotonic_time ();
  g_autofree char *errors = NULL;
  int status = 1;

  g_spawn_sync (NULL, (char **) command, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL,
                &errors, &status, NULL);
  if (status != 0 || strstr (errors, "cannot play") != NULL)
    g_error ("the contest failed: %s", errors);
  return (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
}

int
main (void)
{
  double last = 0;

  g_print ("%5s %9s %6s %9s\n", "teams", "seconds", "ratio", "run again");
  for (guint n_teams = 8; n_teams <= 80; n_teams *= 10)
    {
      double seconds;

      ssg_scratch_set_up ();
      g_mkdir ("teams", 0777);
      for (guint i = 0; i < n_teams; i++)
        {
          g_autofree char *path = g_strdup_printf ("teams/%u.py", i);

          ssg_scratch_copy ("examples/bots/starter.py", path);
        }
      seconds = run_contest ();
      g_print ("%5u %9.2f %6.1f %9.2f\n", n_teams, seconds, last > 0 ? seconds / last : 1,
               run_contest ());
      last = seconds;
      ssg_scratch_tear_down ();
    }
  return EXIT_SUCCESS;
}
