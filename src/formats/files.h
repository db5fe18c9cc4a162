/* Games to and from files. These calls block, and every error names the file.
 * @warnings collects strings that it frees, and may be NULL. */
#pragma once

#include "core/record.h"

#include <gio/gio.h>

/* @name is what messages call the data: "NAME:LINE: cause". */
SsgRecord *ssg_load_bytes (GBytes *bytes, const char *name, GPtrArray *warnings,
                           GCancellable *cancellable, GError **error);
SsgRecord *ssg_load_stream (GInputStream *stream, const char *name, GPtrArray *warnings,
                            GCancellable *cancellable, GError **error);
SsgRecord *ssg_load_file (GFile *file, const char *name, GPtrArray *warnings,
                          GCancellable *cancellable, GError **error);

/* The index of the extension of @path among @keywords, or -1 with an error that lists them. */
int ssg_extension_parse (const char *const *keywords, const char *path, GError **error);

/* The last part of @file's path, as valid UTF-8. */
char *ssg_file_get_display_name (GFile *file);

/* Replaces @file in one step: after a failure or a crash, the old file is whole. A symbolic link
 * is followed, and the permissions are kept. */
gboolean ssg_save_bytes (GBytes *bytes, GFile *file, GError **error);
gboolean ssg_save_file (const SsgRecord *record, GFile *file, GError **error);
