#include "formats/text.h"

#include <glib/gi18n.h>
#include <string.h>

gboolean
ssg_source_blame (const SsgSource *self, GError **error)
{
  g_prefix_error (error, "%s:%u: ", self->name, self->line);
  return FALSE;
}

void
ssg_source_warn (const SsgSource *self, const char *message)
{
  if (self->warnings != NULL)
    g_ptr_array_add (self->warnings,
                     g_strdup_printf ("%s:%u: %s", self->name, self->line, message));
}

static gboolean
starts_with (const char *data, gsize size, const char *mark)
{
  return size >= strlen (mark) && memcmp (data, mark, strlen (mark)) == 0;
}

/* The number of the line that @text is in after @length bytes. */
static guint
line_at (const char *text, gsize length)
{
  guint line = 1;

  for (gsize i = 0; i < length; i++)
    line += text[i] == '\r' || (text[i] == '\n' && (i == 0 || text[i - 1] != '\r'));
  return line;
}

static char *
refuse_binary (GError **error)
{
  g_set_error_literal (error, SSG_ERROR, SSG_ERROR_INVALID,
                       _ ("this is not a text file: it holds binary data"));
  return NULL;
}

/* Converts to UTF-8. On failure, @source has the line where the conversion stopped. */
static char *
convert (const char *data, gsize *size, const char *encoding, SsgSource *source)
{
  gsize n_given = *size, n_read = 0;
  char *text = g_convert (data, (gssize) n_given, "UTF-8", encoding, &n_read, size, NULL);

  if (text != NULL && n_read == n_given)
    return text;

  g_free (text);
  text = g_convert (data, (gssize) n_read, "UTF-8", encoding, NULL, size, NULL);
  source->line = text != NULL ? line_at (text, *size) : 1;
  g_free (text);
  return NULL;
}

char *
ssg_text_decode (GBytes *bytes, SsgSource *source, GError **error)
{
  gsize size, length = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *invalid = NULL;
  g_autofree char *converted = NULL;
  g_autofree char *text = NULL;

  source->line = 1;
  if (starts_with (data, size, "\xef\xbb\xbf"))
    {
      data += 3;
      size -= 3;
    }

  if (starts_with (data, size, "\xff\xfe") || starts_with (data, size, "\xfe\xff"))
    data = converted = convert (data, &size, "UTF-16", source);
  else if (size > 0 && !g_utf8_validate_len (data, size, &invalid))
    {
      source->line = line_at (data, invalid - data);
      ssg_source_warn (source, _ ("the text is not UTF-8, and was read as Windows-1252"));
      data = converted = convert (data, &size, "WINDOWS-1252", source);
    }
  if (data == NULL && g_bytes_get_size (bytes) > 0)
    return refuse_binary (error);

  text = g_malloc (size + 1);
  for (gsize i = 0; data != NULL && i < size; i++)
    {
      if (g_ascii_iscntrl (data[i]) && !g_ascii_isspace (data[i]))
        {
          source->line = line_at (data, i);
          return refuse_binary (error);
        }
      if (data[i] == '\r')
        text[length++] = '\n';
      else if (data[i] != '\n' || i == 0 || data[i - 1] != '\r')
        text[length++] = data[i];
    }
  text[length] = '\0';
  return g_steal_pointer (&text);
}

const char *
ssg_text_skip_blanks (const char *text)
{
  while ((guchar) *text < 0x80 ? g_ascii_isspace (*text)
                               : g_unichar_isspace (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  return text;
}
