#include "core/types.h"

#include <glib/gi18n.h>

#define EXCERPT_LENGTH 40

G_DEFINE_QUARK (ssg_error, ssg_error)

const char *const ssg_side_keywords[] = { "short", "cut", NULL };
const char *const ssg_rules_keywords[] = { "classic", "weighted", "weighted-full", NULL };
const char *const ssg_level_keywords[] = { "human",  "beginner", "amateur", "shannon",
                                           "master", "engine",   NULL };

int
ssg_keyword_parse (const char *const *keywords, const char *word, GError **error)
{
  g_autofree char *known = NULL;
  g_autofree char *shown = NULL;

  for (int i = 0; keywords[i] != NULL; i++)
    if (g_ascii_strcasecmp (keywords[i], word) == 0)
      return i;

  known = g_strjoinv (", ", (char **) keywords);
  shown = ssg_excerpt (word);
  g_set_error (error, SSG_ERROR, SSG_ERROR_INVALID, _ ("unknown word “%s”; expected one of: %s"),
               shown, known);
  return -1;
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
