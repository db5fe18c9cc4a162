/* Games to and from files. These calls block, and every error names the file. */
#pragma once

#include "core/record.h"
#include "formats/import.h"

#include <gio/gio.h>

/* One reading of a file. Set the name and any choices, and clear it afterwards. */
typedef struct
{
  const char *name; /* what messages call the data: "NAME:LINE: cause" */
  SsgImportChoices choices;
  GPtrArray *warnings; /* borrowed; collects strings that it frees, or is NULL */
  SsgImportReport report;
} SsgLoad;

/* The text in @bytes: unpacked, and decoded from @encoding, or from UTF-8 if that is NULL. */
char *ssg_load_text (GBytes *bytes, const char *encoding, GCancellable *cancellable,
                     GError **error);

/* Reads any known format. */
SsgRecord *ssg_load_bytes (GBytes *bytes, SsgLoad *load, GCancellable *cancellable, GError **error);

/* The same for every graph of the file, as ssg_import_each() reads them. */
gboolean ssg_load_each (GBytes *bytes, SsgLoad *load, SsgImportFunc take, gpointer data,
                        GError **error);

void ssg_load_clear (SsgLoad *load);

/* These stop just past the limit on a file's size. */
GBytes *ssg_read_stream (GInputStream *stream, const char *name, GCancellable *cancellable,
                         GError **error);
GBytes *ssg_read_file (GFile *file, const char *name, GCancellable *cancellable, GError **error);

/* The index of the extension of @path among @keywords, or -1 with an error that lists them. */
int ssg_extension_parse (const char *const *keywords, const char *path, GError **error);

/* The last part of @file's path, as valid UTF-8. */
char *ssg_file_get_display_name (GFile *file);

typedef enum
{
  SSG_FILE_SAME,
  SSG_FILE_CHANGED,
  SSG_FILE_UNREADABLE
} SsgFileState;

/* Compares what @file holds with a SHA-256 @checksum. */
SsgFileState ssg_file_compare (GFile *file, const char *checksum);

/* Whether both lead to one file, also through links. */
gboolean ssg_file_is_same (GFile *a, GFile *b);

/* Both replace @file in one step, as ssg_replace_contents() does. */
gboolean ssg_save_bytes (GBytes *bytes, GFile *file, GError **error);
gboolean ssg_save_file (const SsgRecord *record, GFile *file, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SsgLoad, ssg_load_clear)
