#include "config.h"

#include "ui/application.h"

#include "activity/settings.h"
#include "document/launch.h"
#include "ui/actions.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/preferences.h"
#include "ui/dialogs/shortcuts.h"
#include "ui/names.h"
#include "ui/window/messages.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <stdlib.h>

#define SETTINGS_KEY "ssg-settings"
#define LAUNCHING_KEY "ssg-launching" /* set while a window is on its way */

/* Only X11 asks a window for its icon, and loading that would hold the first frame up. */
#define ICON_DELAY_MS 500

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  ssg_dialogs_show_about (gtk_application_get_active_window (application));
}

/* Each game comes back at the next start. The last window to close ends the program. */
static void
quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (application));

  for (GList *link = windows; link != NULL; link = link->next)
    if (SSG_IS_WINDOW (link->data))
      ssg_controller_close (ssg_window_get_controller (link->data), TRUE);
}

static void
flush_all (GtkApplication *application)
{
  for (GList *link = gtk_application_get_windows (application); link != NULL; link = link->next)
    if (SSG_IS_WINDOW (link->data))
      {
        ssg_window_remember_look (link->data);
        ssg_controller_flush (ssg_window_get_controller (link->data));
      }
}

/* At a logout there is nobody to ask. */
static gboolean
terminate (gpointer application)
{
  flush_all (application);
  g_application_quit (application);
  return G_SOURCE_CONTINUE;
}

static void
set_icons (gpointer application)
{
  gtk_window_set_default_icon_name (SSG_APPLICATION_ID);
  for (GList *link = gtk_application_get_windows (application); link != NULL; link = link->next)
    gtk_window_set_icon_name (link->data, SSG_APPLICATION_ID);
}

static void
start_up (GtkApplication *application)
{
  static const GActionEntry actions[] = {
    { .name = "about", .activate = show_about },
    { .name = "quit", .activate = quit },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  ssg_shortcuts_install (application);
  ssg_names_install ();
  g_timeout_add_once (ICON_DELAY_MS, set_icons, application);
  ssg_preferences_follow_style (g_object_get_data (G_OBJECT (application), SETTINGS_KEY));

  g_unix_signal_add (SIGTERM, terminate, application);
  g_unix_signal_add (SIGHUP, terminate, application);
  g_unix_signal_add (SIGINT, terminate, application);
  g_signal_connect (application, "query-end", G_CALLBACK (flush_all), NULL);
}

static void
launched (gpointer application, GPtrArray *controllers)
{
  for (guint i = 0; i < controllers->len; i++)
    {
      SsgWindow *window = ssg_window_new (application, controllers->pdata[i]);

      ssg_actions_add (window);
      ssg_messages_add (window);
      gtk_window_present (GTK_WINDOW (window));
    }
  g_object_set_data (application, LAUNCHING_KEY, NULL);
  g_application_release (application);
}

static void
open_files (GApplication *application, GFile **files, int n_files)
{
  g_application_hold (application);
  g_object_set_data (G_OBJECT (application), LAUNCHING_KEY, application);
  ssg_launch (g_object_get_data (G_OBJECT (application), SETTINGS_KEY), files, n_files, launched,
              application);

  /* Meanwhile, the window's templates are read. */
  g_type_class_unref (g_type_class_ref (SSG_TYPE_WINDOW));
}

static void
activate (GApplication *application)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (application));

  if (window != NULL)
    gtk_window_present (window);
  else if (g_object_get_data (G_OBJECT (application), LAUNCHING_KEY) == NULL)
    open_files (application, NULL, 0);
}

static int
handle_options (GApplication *application, GVariantDict *options)
{
  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("shannon %s\n", SSG_VERSION);
      return EXIT_SUCCESS;
    }
  if (g_object_get_data (G_OBJECT (application), SETTINGS_KEY) != NULL)
    return -1;

  g_printerr (_ ("shannon: its settings schema is not installed; run glib-compile-schemas on "
                 "share/glib-2.0/schemas\n"));
  return EXIT_FAILURE;
}

GApplication *
ssg_application_new (void)
{
  GApplication *self =
      G_APPLICATION (adw_application_new (SSG_APPLICATION_ID, G_APPLICATION_HANDLES_OPEN));

  g_object_set (self, "register-session", TRUE, NULL);
  g_object_set_data_full (G_OBJECT (self), SETTINGS_KEY, ssg_settings_new (), g_object_unref);
  g_set_application_name (_ ("Shannon"));
  g_application_set_option_context_parameter_string (self, _ ("[FILE…]"));
  g_application_set_option_context_summary (self, _ ("Play the Shannon switching game"));
  g_application_add_main_option (self, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Show the version"), NULL);

  g_signal_connect (self, "handle-local-options", G_CALLBACK (handle_options), NULL);
  g_signal_connect (self, "startup", G_CALLBACK (start_up), NULL);
  g_signal_connect (self, "activate", G_CALLBACK (activate), NULL);
  g_signal_connect (self, "open", G_CALLBACK (open_files), NULL);
  return self;
}
