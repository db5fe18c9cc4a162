#include "formats/ssg/words.h"

#include "formats/io/text.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean
ends_word (const char *text)
{
  return *text == '\0' || ssg_text_skip_blanks (text) != text;
}

static const char *
skip_word (const char *text)
{
  while (!ends_word (text))
    text = g_utf8_next_char (text);
  return text;
}

static const char *
skip_quoted (const char *text, GError **error)
{
  const char *end = ssg_text_skip_quoted (text);

  return end != NULL ? end : ssg_fail_null (error, _ ("a quote is opened and not closed"));
}

/* Replaces the closed, quoted text at @word by what it stands for. */
static gboolean
unquote (char *word, GError **error)
{
  for (const char *in = word + 1; *in != '"'; in++)
    if (*in != '\\')
      *word++ = *in;
    else if (strchr ("\"\\n", in[1]) != NULL)
      {
        in++;
        *word++ = (char) (*in == 'n' ? '\n' : *in);
      }
    else
      return ssg_fail (error, _ ("unknown escape; in quotes, write \\\" for a quote, \\\\ for a "
                                 "backslash and \\n for a new line"));
  *word = '\0';
  return TRUE;
}

/* A title is quoted, or else it is all of the @text. With more words after the quotes, they are
 * only part of a bare title. */
static const char *
split_title (char *text, GPtrArray *words, GError **error)
{
  const char *end, *rest;

  g_strchomp (text);
  end = *text == '"' ? skip_quoted (text, error) : text;
  if (end == NULL)
    return NULL;
  rest = ssg_text_skip_blanks (end);
  g_ptr_array_add (words, (char *) "title");
  if (*text != '\0')
    g_ptr_array_add (words, text);
  if (*text != '"' || (*rest != '\0' && (*rest != '#' || rest == end)))
    return "";
  return unquote (text, error) ? rest : NULL;
}

static gboolean
starts_with (const char *text, const char *keyword)
{
  return g_ascii_strncasecmp (text, keyword, strlen (keyword)) == 0
         && ends_word (text + strlen (keyword));
}

gboolean
ssg_words_is_too_long (const char *line)
{
  return strcspn (line, "\n") > SSG_MAX_LINE_BYTES
         && !starts_with (ssg_text_skip_blanks (line), "terminals");
}

const char *
ssg_words_split_statement (char *line, GPtrArray *words, GError **error)
{
  const char *next = ssg_text_skip_blanks (line);

  g_ptr_array_set_size (words, 0);
  if (starts_with (next, "title"))
    return split_title (line + (ssg_text_skip_blanks (next + strlen ("title")) - line), words,
                        error);

  while (*next != '\0' && *next != '#')
    {
      char *word = line + (next - line);
      const char *end = *word == '"' ? skip_quoted (word, error) : skip_word (word);

      if (end == NULL)
        return NULL;
      if (words->len > SSG_MAX_BOARD_SIZE)
        return ssg_fail_null (error, _ ("this line has more words than a board can have vertices"));
      if (!ends_word (end))
        return ssg_fail_null (error, _ ("a blank must follow a closing quote"));

      next = ssg_text_skip_blanks (end);
      word[end - word] = '\0';
      if (*word == '"' && !unquote (word, error))
        return NULL;
      g_ptr_array_add (words, word);
    }
  return next;
}

static void
append (GString *line, const char *text, gboolean quoted)
{
  g_string_append_c (line, ' ');
  if (quoted)
    ssg_text_append_quoted (line, text);
  else
    g_string_append (line, text);
}

void
ssg_words_append_name (GString *line, const char *name)
{
  append (line, name, *name == '\0' || *name == '"' || *name == '#' || *skip_word (name) != '\0');
}

void
ssg_words_append_title (GString *line, const char *title)
{
  append (line, title,
          ends_word (title) || *title == '"' || strchr (title, '\n') != NULL
              || g_ascii_isspace (title[strlen (title) - 1]));
}
