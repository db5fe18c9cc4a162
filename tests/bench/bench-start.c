/* The time to the first frame, and the memory soon after, beside an empty libadwaita window. Each
 * start is a new process, which is this program again. */
#include "base/install.h"
#include "bench/timing.h"
#include "progress/entry.h"
#include "ui/application.h"
#include "ui/window/window.h"

#include <stdlib.h>
#include <unistd.h>

#define N_STARTS 41
#define N_GAMES 10000

/* By then, what the start put off has been done. */
#define SETTLING_MS 700

static void
settled (gpointer window)
{
  g_print ("%.0f\n", ssg_read_memory ("VmRSS:"));
  if (SSG_IS_WINDOW (window) && g_getenv ("SSG_LEAVE_AUTOSAVE") != NULL)
    ssg_controller_flush (ssg_window_get_controller (window));
  _exit (EXIT_SUCCESS);
}

/* A restored game counts once it shows. */
static void
painted (GtkWindow *window, GdkFrameClock *clock)
{
  if (SSG_IS_WINDOW (window)
      && ssg_controller_is_starting (ssg_window_get_controller (SSG_WINDOW (window))))
    return;

  g_print ("%" G_GINT64_FORMAT " ", g_get_monotonic_time ());
  g_signal_handlers_disconnect_by_func (clock, painted, window);
  g_timeout_add_once (SETTLING_MS, settled, window);
}

static void
realized (GtkWidget *window)
{
  g_signal_connect_swapped (gtk_widget_get_frame_clock (window), "after-paint",
                            G_CALLBACK (painted), window);
}

static void
window_added (GtkApplication *application, GtkWindow *window)
{
  g_signal_connect_after (window, "realize", G_CALLBACK (realized), NULL);
}

static void
show_empty (GtkApplication *application)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_window_present (g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                    "default-width", 1000, "default-height", 680, "content", box,
                                    NULL));
}

static int
start (const char *kind)
{
  gboolean is_empty = g_str_equal (kind, "empty");
  g_autoptr (GApplication) application = NULL;

  ssg_i18n_init ();
  application = is_empty ? G_APPLICATION (adw_application_new ("org.shannongame.Empty", 0))
                         : ssg_application_new ();
  if (is_empty)
    g_signal_connect (application, "activate", G_CALLBACK (show_empty), NULL);
  g_signal_connect (application, "window-added", G_CALLBACK (window_added), NULL);
  return g_application_run (application, 0, NULL);
}

static void
time_start (char *program, const char *kind, GArray *times, GArray *sizes)
{
  g_autofree char *state = g_build_filename (g_get_home_dir (), kind, NULL);
  g_autofree char *output = NULL;
  gint64 began = g_get_monotonic_time ();
  char *rest;
  int status;
  double figures[2];

  g_setenv ("XDG_STATE_HOME", state, TRUE);
  g_setenv ("XDG_DATA_HOME", state, TRUE);
  if (g_str_equal (kind, "restored"))
    g_setenv ("SSG_LEAVE_AUTOSAVE", "", TRUE);
  if (!g_spawn_sync (NULL, (char *[]){ program, (char *) kind, NULL }, NULL, 0, NULL, NULL, &output,
                     NULL, &status, NULL)
      || !g_spawn_check_wait_status (status, NULL))
    g_error ("the %s start failed", kind);
  g_unsetenv ("SSG_LEAVE_AUTOSAVE");

  figures[0] = (double) (g_ascii_strtoll (output, &rest, 10) - began) / 1000;
  figures[1] = g_ascii_strtod (rest, NULL) / 1e6;
  if (figures[0] <= 0 || figures[1] <= 0)
    g_error ("the %s start drew no frame", kind);
  g_array_append_val (times, figures[0]);
  g_array_append_val (sizes, figures[1]);
}

static void
write_record (void)
{
  g_autofree char *folder = g_build_filename (g_get_home_dir (), "record", "shannon", NULL);
  g_autofree char *path = g_build_filename (folder, "record", NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < N_GAMES; i++)
    ssg_entry_write (&(SsgEntry){ SSG_ENTRY_GAME, ssg_get_today (), i, .level = SSG_LEVEL_AMATEUR },
                     text);
  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, text->str, -1, NULL));
}

int
main (int argc, char **argv)
{
  static const char *const kinds[] = { "empty", "first", "restored", "record" };
  GArray *times[G_N_ELEMENTS (kinds)], *sizes[G_N_ELEMENTS (kinds)];

  if (argc == 2)
    return start (argv[1]);

  write_record ();

  for (guint i = 0; i < N_STARTS * G_N_ELEMENTS (kinds); i++)
    {
      guint k = i % G_N_ELEMENTS (kinds);

      if (i == k)
        {
          times[k] = ssg_times_new ();
          sizes[k] = ssg_times_new ();
        }
      time_start (argv[0], kinds[k], times[k], sizes[k]);
    }

  g_print ("%-10s %8s %8s %8s %8s\n", "start", "ms", "x empty", "MB", "x empty");
  for (gsize k = 0; k < G_N_ELEMENTS (kinds); k++)
    g_print ("%-10s %8.0f %8.2f %8.1f %8.2f\n", kinds[k], ssg_times_median (times[k]),
             ssg_times_median (times[k]) / ssg_times_median (times[0]), ssg_times_median (sizes[k]),
             ssg_times_median (sizes[k]) / ssg_times_median (sizes[0]));
  return EXIT_SUCCESS;
}
