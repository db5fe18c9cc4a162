#include "core/types.h"

#include <glib/gi18n.h>

#define EXCERPT_LENGTH 40

G_DEFINE_QUARK (ssg_error, ssg_error)

const char *const ssg_side_keywords[] = { "short", "cut", NULL };
const char *const ssg_rules_keywords[] = { "classic", "weighted", "weighted-full", NULL };

gboolean
ssg_fail (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (SSG_ERROR, SSG_ERROR_INVALID, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
ssg_fail_on (GError **error, const char *format, const char *text)
{
  g_autofree char *shown = ssg_excerpt (text);
  g_autoptr (GString) message = g_string_new (format);

  g_string_replace (message, "%s", shown, 1);
  return ssg_fail (error, "%s", message->str);
}

int
ssg_keyword_parse (const char *const *keywords, const char *word, GError **error)
{
  g_autofree char *known = NULL;
  g_autofree char *shown = NULL;

  for (int i = 0; keywords[i] != NULL; i++)
    if (g_ascii_strcasecmp (keywords[i], word) == 0)
      return i;

  if (error == NULL)
    return -1;

  known = g_strjoinv (", ", (char **) keywords);
  shown = ssg_excerpt (word);
  ssg_fail (error, _ ("unknown word “%s”; expected one of: %s"), shown, known);
  return -1;
}

guint
ssg_ends_hash (gconstpointer ends)
{
  return ((const SsgEnds *) ends)->u * 0x9e3779b1u + ((const SsgEnds *) ends)->v;
}

gboolean
ssg_ends_equal (gconstpointer a, gconstpointer b)
{
  const SsgEnds *first = a, *second = b;

  return first->u == second->u && first->v == second->v;
}

const char *
ssg_side_get_name (SsgSide side)
{
  /* Translators: the two players. Short makes a short circuit; Cut cuts wires. */
  return side == SSG_SIDE_SHORT ? C_ ("player", "Short") : C_ ("player", "Cut");
}

char *
ssg_excerpt (const char *text)
{
  g_autofree char *valid = g_strdelimit (g_utf8_make_valid (text, -1), "\t\r\n", ' ');

  if (g_utf8_strlen (valid, -1) <= EXCERPT_LENGTH)
    return g_steal_pointer (&valid);

  *g_utf8_offset_to_pointer (valid, EXCERPT_LENGTH) = '\0';
  return g_strconcat (valid, "…", NULL);
}

/* Unicode's isolates, with a left-to-right mark outside each. Pango looks into an isolate when it
 * guesses the direction of a paragraph, and the first mark settles that guess. */
#define BEGIN_ISOLATE "\xe2\x80\x8e\xe2\x81\xa8"
#define END_ISOLATE "\xe2\x81\xa9\xe2\x80\x8e"

/* The blocks that Unicode keeps for such scripts. */
static gboolean
is_right_to_left (gunichar c)
{
  return (c >= 0x590 && c <= 0x8ff) || (c >= 0xfb1d && c <= 0xfdff) || (c >= 0xfe70 && c <= 0xfefe)
         || (c >= 0x10800 && c <= 0x10fff) || (c >= 0x1e800 && c <= 0x1efff);
}

char *
ssg_isolate (const char *text)
{
  g_autofree char *excerpt = ssg_excerpt (text);

  for (const char *at = excerpt; *at != '\0'; at = g_utf8_next_char (at))
    if (is_right_to_left (g_utf8_get_char (at)) || ssg_is_control (g_utf8_get_char (at)))
      /* NOLINTNEXTLINE(misc-misleading-bidirectional) */
      return g_strconcat (BEGIN_ISOLATE, excerpt, END_ISOLATE, NULL);
  return g_steal_pointer (&excerpt);
}

char *
ssg_strip_isolates (const char *text)
{
  GString *plain = g_string_new (text);

  /* NOLINTNEXTLINE(misc-misleading-bidirectional) */
  g_string_replace (plain, BEGIN_ISOLATE, "", 0);
  g_string_replace (plain, END_ISOLATE, "", 0);
  return g_string_free (plain, FALSE);
}

/* The joiners, U+200C and U+200D, are not among them: Persian words and emoji need those. */
gboolean
ssg_is_control (gunichar c)
{
  return g_unichar_iscntrl (c) || c == 0x061c || c == 0x200e || c == 0x200f
         || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x206f);
}

char *
ssg_escape_for_terminal (const char *text)
{
  g_autofree char *plain = ssg_strip_isolates (text);
  g_autofree char *valid = g_strdelimit (g_utf8_make_valid (plain, -1), "\t", ' ');
  GString *escaped = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    if (*at == '\n')
      g_string_append (escaped, "\\n");
    else if (ssg_is_control (g_utf8_get_char (at)))
      g_string_append_printf (escaped, "\\u%04x", g_utf8_get_char (at));
    else
      g_string_append_unichar (escaped, g_utf8_get_char (at));
  return g_string_free (escaped, FALSE);
}

char *
ssg_escape_for_xml (const char *text)
{
  GString *escaped = g_string_new (NULL);

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar c = g_utf8_get_char (text);

      if (c < 0x80 && strchr ("<>&\"\t\n\r", (int) c) != NULL)
        g_string_append_printf (escaped, "&#%u;", c);
      else if (c < ' ' || c == 0xfffe || c == 0xffff)
        g_string_append_unichar (escaped, 0xfffd);
      else
        g_string_append_unichar (escaped, c);
    }
  return g_string_free (escaped, FALSE);
}
