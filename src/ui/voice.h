/* Speaks to the person through their screen reader. Without one, nothing is heard or seen. */
#pragma once

#include <gtk/gtk.h>

/* Has @text spoken once the window of @widget is active, after whatever was said before. It may be
 * NULL. */
void ssg_voice_say (gpointer widget, const char *text);

/* Drops what was said for @widget itself and is yet to be spoken. */
void ssg_voice_hush (gpointer widget);
