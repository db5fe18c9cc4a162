/* GTK has announcements since 4.14, and Orca listens to them since 45. An older Orca speaks only of
 * the widget that it has seen take the focus, so there a text becomes that widget's description for
 * an instant. A newer one would drop that as out of date, so neither way serves both. */
#include "ui/voice.h"

#include "activity/reading.h"

#define VOICE_KEY "ssg-voice"

/* What comes within this time is spoken in one piece, after any change of the focus. */
#define GATHERING_MILLISECONDS 40

/* A screen reader takes no notice of a program until GTK has registered it. Nothing tells when that
 * is done, so the first words wait for so long. */
#define STARTING_MILLISECONDS 1000

/* A game that goes on in a window at the back leaves only its latest news. */
#define MAX_WAITING 8

typedef struct
{
  gconstpointer speaker; /* the widget, which may have gone */
  char *text;
} Line;

typedef struct
{
  GtkWindow *window;
  GArray *waiting; /* of Line */
  guint timer;
  guint n_spoken; /* since the window became active */
} Voice;

static gboolean has_started;

#if GTK_CHECK_VERSION(4, 14, 0)
static GVariant *
ask (GDBusConnection *bus, const char *name, const char *path, const char *method)
{
  return bus != NULL
             ? g_dbus_connection_call_sync (bus, name, path, name, method, NULL, NULL,
                                            G_DBUS_CALL_FLAGS_NO_AUTO_START, 200, NULL, NULL)
             : NULL;
}

static GDBusConnection *
connect_to_registry (void)
{
  GDBusConnection *session = g_application_get_dbus_connection (g_application_get_default ());
  g_autoptr (GVariant) reply = ask (session, "org.a11y.Bus", "/org/a11y/bus", "GetAddress");
  const char *address;

  if (reply == NULL || !g_variant_is_of_type (reply, G_VARIANT_TYPE ("(s)")))
    return NULL;

  g_variant_get (reply, "(&s)", &address);
  return g_dbus_connection_new_for_address_sync (
      address,
      G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT
          | G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
      NULL, NULL, NULL);
}

/* Whether a screen reader listens for descriptions, and none for announcements. The first one to
 * be found is taken to stay. */
static gboolean
is_reader_old (void)
{
  static GDBusConnection *bus;
  static gboolean is_known, is_old;
  g_autoptr (GVariant) reply = NULL;
  g_autofree char *events = NULL;

  if (is_known)
    return is_old;

  if (bus == NULL)
    bus = connect_to_registry ();
  reply = ask (bus, "org.a11y.atspi.Registry", "/org/a11y/atspi/registry", "GetRegisteredEvents");
  events = reply != NULL ? g_variant_print (reply, FALSE) : g_strdup ("");
  is_known = reply == NULL || strstr (events, "AccessibleDescription") != NULL;
  is_old = reply != NULL && is_known && strstr (events, "Announcement") == NULL;
  return is_old;
}
#endif

static void
utter (GtkAccessible *focus, const char *text)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  if (!is_reader_old ())
    {
      G_GNUC_BEGIN_IGNORE_DEPRECATIONS
      gtk_accessible_announce (focus, text, GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
      G_GNUC_END_IGNORE_DEPRECATIONS
      return;
    }
#endif

  /* Orca skips a description that is the same as the one before. */
  gtk_accessible_update_property (focus, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
  gtk_accessible_update_property (focus, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "", -1);
}

static void
flush (gpointer data)
{
  Voice *self = data;
  GtkWidget *focus = gtk_window_get_focus (self->window);
  g_autoptr (GString) text = g_string_new (NULL);

  self->timer = 0;
  if (!gtk_window_is_active (self->window) || focus == NULL || self->waiting->len == 0)
    return;

  /* GTK 4.8 does not tell of a focus that was set before the window became active. The second time
   * is for a screen reader that was late even so. */
  has_started = TRUE;
  if (self->n_spoken++ < 2 && GTK_IS_DRAWING_AREA (focus))
    {
      gtk_window_set_focus (self->window, NULL);
      gtk_window_set_focus (self->window, focus);
    }

  for (guint i = 0; i < self->waiting->len; i++)
    ssg_reading_add (text, g_array_index (self->waiting, Line, i).text);
  g_array_set_size (self->waiting, 0);

  /* A screen reader knows a field, and not the text within it. */
  utter (GTK_ACCESSIBLE (GTK_IS_TEXT (focus) ? gtk_widget_get_parent (focus) : focus), text->str);
}

static void
queue_flush (Voice *self)
{
  if (self->timer == 0 && self->waiting->len > 0 && gtk_window_is_active (self->window))
    self->timer = g_timeout_add_once (has_started ? GATHERING_MILLISECONDS : STARTING_MILLISECONDS,
                                      flush, self);
}

static void
activity_changed (Voice *self)
{
  self->n_spoken = 0;
  queue_flush (self);
}

static void
line_clear (gpointer line)
{
  g_free (((Line *) line)->text);
}

static void
voice_free (gpointer data)
{
  Voice *self = data;

  g_clear_handle_id (&self->timer, g_source_remove);
  g_array_unref (self->waiting);
  g_free (self);
}

/* NULL for a widget that is in no window. */
static Voice *
get_voice (GtkWidget *widget)
{
  gpointer window = gtk_widget_get_root (widget);
  Voice *self = window != NULL ? g_object_get_data (window, VOICE_KEY) : NULL;

  if (self != NULL || window == NULL)
    return self;

  self = g_new0 (Voice, 1);
  self->window = window;
  self->waiting = g_array_new (FALSE, FALSE, sizeof (Line));
  g_array_set_clear_func (self->waiting, line_clear);
  g_object_set_data_full (window, VOICE_KEY, self, voice_free);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (activity_changed), self);
  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (queue_flush), self);
  return self;
}

void
ssg_voice_say (gpointer widget, const char *text)
{
  Voice *self = get_voice (widget);

  if (self == NULL || text == NULL)
    return;

  if (self->waiting->len >= MAX_WAITING && !gtk_window_is_active (self->window))
    g_array_remove_index (self->waiting, 0);
  g_array_append_vals (self->waiting, &(Line){ widget, g_strdup (text) }, 1);
  queue_flush (self);
}

void
ssg_voice_hush (gpointer widget)
{
  Voice *self = get_voice (widget);

  for (guint i = self != NULL ? self->waiting->len : 0; i-- > 0;)
    if (g_array_index (self->waiting, Line, i).speaker == widget)
      g_array_remove_index (self->waiting, i);
}
