#include "formats/io/text.h"

#include "formats/choices.h"

#include <glib/gi18n.h>
#include <string.h>

#define UTF8_MARK "\xef\xbb\xbf"

static char *
describe_place (const SsgSource *self)
{
  return self->line > 0 ? g_strdup_printf ("%s:%u", self->name, self->line) : g_strdup (self->name);
}

void
ssg_source_prefix_error (const SsgSource *self, GError **error)
{
  g_autofree char *place = describe_place (self);

  /* A library's message may quote half a letter. */
  if (error != NULL && *error != NULL)
    {
      g_autofree char *raw = (*error)->message;

      (*error)->message = g_utf8_make_valid (raw, -1);
    }
  g_prefix_error (error, "%s: ", place);
}

void
ssg_source_warn (const SsgSource *self, const char *format, ...)
{
  g_autofree char *place = describe_place (self);
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (self->warnings != NULL)
    g_ptr_array_add (self->warnings, g_strdup_printf ("%s: %s", place, message));
}

const char *
ssg_text_skip_mark (const char *text)
{
  return g_str_has_prefix (text, UTF8_MARK) ? text + strlen (UTF8_MARK) : text;
}

gboolean
ssg_text_offer_encoding (GError **error)
{
  return ssg_offer (error, (SsgImportChoices){ .encoding = SSG_ANY_NAME },
                    _ ("name its encoding, such as WINDOWS-1252 or UTF-16"));
}

/* The number of the line that @text is in after @length bytes. */
static guint
line_at (const char *text, gsize length)
{
  guint n_feeds = 0, n_returns = 0;

  for (gsize i = 0; i < length; i++)
    {
      n_feeds += text[i] == '\n' ? 1 : 0;
      n_returns += text[i] == '\r' ? 1 : 0;
    }
  return MAX (n_feeds, n_returns) + 1;
}

gboolean
ssg_text_check_encoding (const char *encoding, GError **error)
{
  g_autofree char *nothing = g_convert ("", 0, "UTF-8", encoding, NULL, NULL, NULL);

  /* iconv takes what follows a slash for a wish to drop or replace letters. */
  return (nothing != NULL && *encoding != '\0' && strchr (encoding, '/') == NULL)
         || ssg_fail_on (error, _ ("the encoding “%s” is unknown; “iconv --list” shows the names"),
                         encoding);
}

/* In place: drops a byte-order mark, and ends each line in "\n". Fails at what is no character. */
static gboolean
tidy (char *text, gsize size, SsgSource *source, GError **error)
{
  const char *end;
  gsize length = 0;

  g_utf8_validate_len (text, size, &end);
  for (gsize i = ssg_text_skip_mark (text) - text; i < size; i++)
    {
      char byte = text[i];

      if (text + i == end || (g_ascii_iscntrl (byte) && !g_ascii_isspace (byte)))
        {
          source->line = line_at (text, length);
          ssg_fail (error, _ ("this line holds binary data, or text in another encoding"));
          return ssg_text_offer_encoding (error);
        }
      if (byte == '\r' && text[i + 1] == '\n')
        i++;
      text[length++] = (char) (byte == '\r' ? '\n' : byte);
    }
  text[length] = '\0';
  return TRUE;
}

char *
ssg_text_decode (GBytes *bytes, const char *encoding, SsgSource *source, GError **error)
{
  gsize n_given = g_bytes_get_size (bytes), n_read = 0, size = 0;
  const char *data = n_given > 0 ? g_bytes_get_data (bytes, NULL) : "";
  g_autofree char *text = NULL;

  source->line = 1;
  encoding = encoding != NULL ? encoding : "UTF-8";
  if (!ssg_text_check_encoding (encoding, error))
    return NULL;

  text = g_convert (data, (gssize) n_given, "UTF-8", encoding, &n_read, &size, NULL);
  if (text != NULL && n_read == n_given)
    return tidy (text, size, source, error) ? g_steal_pointer (&text) : NULL;

  source->line = line_at (data, n_read);
  ssg_fail_on (error, _ ("this line is not text in %s"), encoding);
  ssg_text_offer_encoding (error);
  return NULL;
}

gboolean
ssg_text_is_comment (const char *line)
{
  return *line == '#' || *line == '%' || g_str_has_prefix (line, "// ");
}

const char *
ssg_text_skip_blanks (const char *text)
{
  while (g_ascii_isspace (*text)
         || ((guchar) *text >= 0x80 && g_unichar_isspace (g_utf8_get_char (text))))
    text = g_utf8_next_char (text);
  return text;
}

char *
ssg_text_take_line (char **rest, SsgSource *source)
{
  source->line++;
  return strsep (rest, "\n");
}

char *
ssg_text_trim (char *text)
{
  char *start = (char *) ssg_text_skip_blanks (text), *end = start + strlen (start);

  while (end > start && *ssg_text_skip_blanks (g_utf8_prev_char (end)) == '\0')
    {
      end = g_utf8_prev_char (end);
      *end = '\0';
    }
  return start;
}

const char *
ssg_text_skip_quoted (const char *text)
{
  for (text++; *text != '"' && *text != '\0'; text++)
    if (text[0] == '\\' && text[1] != '\0')
      text++;
  return *text == '"' ? text + 1 : NULL;
}

void
ssg_text_append_quoted (GString *out, const char *text)
{
  g_string_append_c (out, '"');
  for (; *text != '\0'; text++)
    {
      if (strchr ("\"\\\n", *text) != NULL)
        g_string_append_c (out, '\\');
      g_string_append_c (out, *text == '\n' ? 'n' : *text);
    }
  g_string_append_c (out, '"');
}
