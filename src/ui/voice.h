/* Speaks to the person through their screen reader. Without one, nothing is heard or seen. */
#pragma once

#include <gtk/gtk.h>

/* Has @text spoken once the window of @widget is active, after whatever was said before. */
void ssg_voice_say (gpointer widget, const char *text);

/* Drops what is yet to be spoken there. */
void ssg_voice_hush (gpointer widget);
