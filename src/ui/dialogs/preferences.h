/* The Preferences dialog: the style, and the user's engines. */
#pragma once

#include <adwaita.h>

#define SSG_TYPE_PREFERENCES (ssg_preferences_get_type ())
G_DECLARE_FINAL_TYPE (SsgPreferences, ssg_preferences, SSG, PREFERENCES, AdwPreferencesWindow)

void ssg_preferences_show (GtkWindow *parent, GSettings *settings);

/* Has the application follow the style in @settings from now on. */
void ssg_preferences_follow_style (GSettings *settings);
