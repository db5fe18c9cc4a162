#include "config.h"

#include "ui/sounds.h"

#if SSG_HAVE_SOUND

#include <gsound.h>
#include <gtk/gtk.h>

/* The names are all in the freedesktop theme, which every other falls back on. */
static const struct
{
  const char *name, *decibels;
} sounds[] = {
  [SSG_MOMENT_MOVE] = { "audio-volume-change", "-6" },
  [SSG_MOMENT_RIGHT] = { "dialog-information", "-8" },
  [SSG_MOMENT_WRONG] = { "dialog-warning", "-8" },
  [SSG_MOMENT_LOST] = { "device-removed", "-8" },
  [SSG_MOMENT_WON] = { "complete", "-8" },
  [SSG_MOMENT_FEAT] = { "service-login", "-6" },
};

/* Without a sound server, libcanberra would go on to ALSA, which prints its complaints. So it gets
 * the PulseAudio driver, which PipeWire serves too, unless the user has chosen another. */
static GSoundContext *
make_context (void)
{
  GSoundContext *context = gsound_context_new (NULL, NULL);

  if (context != NULL && g_getenv ("CANBERRA_DRIVER") == NULL)
    gsound_context_set_driver (context, "pulse", NULL);
  return context;
}

/* Starting a sound waits for the server and reads a file, so one worker does that. A failure is
 * only silence. */
static void
play (gpointer attributes, gpointer data)
{
  static GSoundContext *context;

  if (context == NULL)
    context = make_context ();
  if (context != NULL)
    gsound_context_play_simplev (context, attributes, NULL, NULL);
  g_hash_table_unref (attributes);
}

/* GSound knows nothing of the desktop's settings, but GTK does. */
void
ssg_sounds_play (SsgMoment moment, GSettings *settings)
{
  static GThreadPool *worker;
  g_autofree char *theme = NULL;
  gboolean is_enabled = FALSE;
  GHashTable *attributes;

  if (moment == SSG_MOMENT_NONE || !g_settings_get_boolean (settings, "sounds"))
    return;
  g_object_get (gtk_settings_get_default (), "gtk-enable-event-sounds", &is_enabled,
                "gtk-sound-theme-name", &theme, NULL);
  if (!is_enabled)
    return;

  if (worker == NULL)
    worker = g_thread_pool_new (play, NULL, 1, FALSE, NULL);

  /* Behind a slow server, the moves' sounds would pile up, and all come late. */
  if (moment == SSG_MOMENT_MOVE && g_thread_pool_unprocessed (worker) > 0)
    return;

  attributes = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  g_hash_table_insert (attributes, GSOUND_ATTR_EVENT_ID, g_strdup (sounds[moment].name));
  g_hash_table_insert (attributes, GSOUND_ATTR_CANBERRA_VOLUME, g_strdup (sounds[moment].decibels));
  if (theme != NULL)
    g_hash_table_insert (attributes, GSOUND_ATTR_CANBERRA_XDG_THEME_NAME, g_strdup (theme));
  g_thread_pool_push (worker, attributes, NULL);
}

#else

void
ssg_sounds_play (SsgMoment moment, GSettings *settings)
{
}

#endif
