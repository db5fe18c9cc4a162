/* The lines of a stream of any length, as they arrive. A line ends in LF, CRLF or CR. */
#pragma once

#include <gio/gio.h>

/* Enough for the largest board in sparse6. */
#define SSG_MAX_STREAM_LINE_BYTES ((gsize) 16 * 1024 * 1024)

/* Its public fields are for reading. */
typedef struct
{
  GString *buffer; /* what has been read, less the lines that were taken before the last fill */
  guint64 number;  /* of the last line that was taken, from 1 */
  gboolean has_ended;

  /* Private. */
  GInputStream *stream;
  gsize start;   /* of the next line */
  gsize scanned; /* no line ends between the start and here */
  gboolean follows_return;
} SsgLineReader;

SsgLineReader *ssg_line_reader_new (GInputStream *stream);
void ssg_line_reader_free (SsgLineReader *self);

/* Waits until there is more to read, and reads one piece. */
gboolean ssg_line_reader_fill (SsgLineReader *self, GCancellable *cancellable, GError **error);

/* The next line and its @length, or NULL if it has not all been read. It has no terminator, and
 * lasts until the next fill. A line that is past the limit comes at once, unfinished. */
const char *ssg_line_reader_take (SsgLineReader *self, gsize *length);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgLineReader, ssg_line_reader_free)
