/* Files that gzip has packed. */
#pragma once

#include <gio/gio.h>

gboolean ssg_is_gzip (GBytes *bytes);

/* The content of @stream, of any length: unpacked if it is gzip. Waits for the first two bytes. */
GInputStream *ssg_gzip_open (GInputStream *stream, GCancellable *cancellable, GError **error);
