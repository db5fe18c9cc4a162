#include "formats/graphs/dot-scan.h"
#include "formats/graphs/readers.h"

#include <glib/gi18n.h>

/* What is known of the statements between one pair of braces. */
typedef struct
{
  guint64 n_words;
  guint64 last_size; /* the most vertices that the last word or group may stand for */
  gboolean has_arrow;
} Group;

/* Each of these returns what follows the thing at @text, or NULL if it does not end. */
static const char *
skip_comment (const char *text)
{
  const char *end;

  if (!g_str_has_prefix (text, "/*"))
    return text + strcspn (text, "\n");
  end = strstr (text + 2, "*/");
  return end != NULL ? end + 2 : NULL;
}

static const char *
skip_word (const char *text)
{
  int depth = 0;

  if (*text == '"')
    return ssg_text_skip_quoted (text);
  if (*text != '<')
    return text + 1 + strcspn (text + 1, " \t\n\"<{}[];,=-/#");

  /* HTML, in angle brackets that nest. */
  for (; *text != '\0'; text++)
    if (*text == '<')
      depth++;
    else if (*text == '>' && depth > 1)
      depth--;
    else if (*text == '>')
      return text + 1;
  return NULL;
}

static gboolean
is_comment (const char *text)
{
  return *text == '#' || (text[0] == '/' && (text[1] == '/' || text[1] == '*'));
}

gboolean
ssg_is_dot (const char *text)
{
  g_autofree char *start = NULL;

  while (text != NULL && is_comment (ssg_text_skip_blanks (text)))
    text = skip_comment (ssg_text_skip_blanks (text));
  start = g_strndup (text != NULL ? ssg_text_skip_blanks (text) : "", 1024);
  return g_regex_match_simple (
      "^(strict\\s+)?(di)?graph\\b\\s*(\"[^\"]*\"|[^\\s{[\"=]*)\\s*((//.*|/\\*.*\\*/)\\s*)?\\{",
      start, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

/* An arrow joins each vertex on its left to each on its right, so "{a b c} -- {d e f}" is nine
 * edges, and a short file can ask for billions. A word stands for one vertex, and a group for at
 * most as many as it has words. Returns the most edges that an arrow before this word or group can
 * make. */
static guint64
count_operand (Group *group, guint64 size)
{
  guint64 n_edges = group->has_arrow ? group->last_size * size : 0;

  *group = (Group){ MIN (group->n_words + size, G_MAXINT32), size, FALSE };
  return n_edges;
}

gboolean
ssg_dot_scan (char *text, SsgSource *source, GError **error)
{
  g_autoptr (GArray) groups = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (Group)), 1);
  gboolean in_attributes = FALSE;
  guint64 n_edges = 0;

  for (source->line = 1; *text != '\0';)
    {
      Group *group = &g_array_index (groups, Group, groups->len - 1);
      const char *next = text + 1;

      if (*text == '#')
        memset (text, ' ', strcspn (text, "\n"));
      else if (is_comment (text))
        next = skip_comment (text);
      else if (*text == '[' || *text == ']')
        in_attributes = *text == '[';
      else if (*text == '{')
        g_array_set_size (groups, groups->len + 1);
      else if (*text == '}' && groups->len > 1)
        {
          n_edges += count_operand (group - 1, group->n_words);
          g_array_set_size (groups, groups->len - 1);
        }
      else if (text[0] == '-' && (text[1] == '-' || text[1] == '>'))
        {
          group->has_arrow = TRUE;
          next++;
        }
      else if (!g_ascii_isspace (*text) && strchr (";,=", *text) == NULL)
        {
          next = skip_word (text);
          if (!in_attributes && g_ascii_strncasecmp (text, "subgraph", 8) != 0)
            n_edges += count_operand (group, 1);
        }

      if (next == NULL)
        return ssg_fail (error, _ ("a quote or a comment is not closed"));
      if (!ssg_network_check_depth (groups->len, error)
          || !ssg_board_check_size (0, n_edges, error))
        return FALSE;
      for (; text < next; text++)
        if (*text == '\n')
          source->line++;
    }
  return groups->len == 1 || ssg_fail (error, _ ("the file ends before a “{” is closed"));
}
