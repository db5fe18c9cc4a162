/* Replaces a file's content in one step. */
#pragma once

#include <glib.h>

/* After a failure or a crash, the old file is whole. Symbolic links are followed, even to a file
 * that does not exist yet. The mode, the access control list, the group and the owner are kept as
 * far as the system permits, and nobody gains access. An error gives only the cause. */
gboolean ssg_replace_contents (const char *path, GBytes *bytes, GError **error);
