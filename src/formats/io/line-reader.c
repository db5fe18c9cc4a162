#include "formats/io/line-reader.h"

#define PIECE_BYTES ((gsize) 16 * 1024)

SsgLineReader *
ssg_line_reader_new (GInputStream *stream)
{
  SsgLineReader *self = g_new0 (SsgLineReader, 1);

  self->buffer = g_string_new (NULL);
  self->stream = g_object_ref (stream);
  return self;
}

void
ssg_line_reader_free (SsgLineReader *self)
{
  g_clear_object (&self->stream);
  g_string_free (self->buffer, TRUE);
  g_free (self);
}

gboolean
ssg_line_reader_fill (SsgLineReader *self, GCancellable *cancellable, GError **error)
{
  char piece[PIECE_BYTES];
  gssize n_read = g_input_stream_read (self->stream, piece, sizeof piece, cancellable, error);

  if (n_read < 0)
    return FALSE;

  g_string_erase (self->buffer, 0, (gssize) self->start);
  self->scanned -= self->start;
  self->start = 0;
  g_string_append_len (self->buffer, piece, n_read);
  self->has_ended = n_read == 0;
  return TRUE;
}

const char *
ssg_line_reader_take (SsgLineReader *self, gsize *length)
{
  const char *text = self->buffer->str, *line;
  gsize size = self->buffer->len;

  /* The second half of a CRLF may come in a later piece than the first. */
  if (self->follows_return && self->start < size)
    {
      if (text[self->start] == '\n')
        self->scanned = ++self->start;
      self->follows_return = FALSE;
    }

  while (self->scanned < size && text[self->scanned] != '\n' && text[self->scanned] != '\r')
    self->scanned++;
  line = text + self->start;
  *length = self->scanned - self->start;

  if (self->scanned < size)
    self->follows_return = text[self->scanned++] == '\r';
  else if (*length == 0 || (!self->has_ended && *length <= SSG_MAX_STREAM_LINE_BYTES))
    return NULL;
  self->start = self->scanned;
  self->number++;
  return line;
}
