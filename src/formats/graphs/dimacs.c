/* The DIMACS formats for colouring, shortest paths and flows. */
#include "formats/graphs/readers.h"

#include <glib/gi18n.h>

#define MAX_WORDS 7

typedef struct
{
  SsgNetwork *network;
  guint problem_line;
  gboolean is_flow;
  guint64 n_promised;
} Reader;

gboolean
ssg_is_dimacs (const char *text)
{
  g_autofree char *line = NULL;

  text = ssg_text_skip_blanks (text);
  while (g_ascii_tolower (*text) == 'c')
    text = ssg_text_skip_blanks (text + strcspn (text, "\n"));
  line = g_strndup (text, 200);
  return g_regex_match_simple ("^p[ \\t]+[a-z]+[ \\t]+\\d+[ \\t]+\\d+\\s*($|\\n)", line,
                               G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static gboolean
read_vertex (Reader *self, const char *word, SsgVertex *vertex, GError **error)
{
  guint64 number;

  if (self->network->nodes->len == 0
      || !g_ascii_string_to_unsigned (word, 10, 1, self->network->nodes->len, &number, NULL))
    return ssg_fail_on (error, _ ("“%s” is not one of the vertices that the “p” line counts"),
                        word);
  *vertex = number - 1;
  return TRUE;
}

static gboolean
read_problem (Reader *self, char **words, guint n_words, GError **error)
{
  if (self->problem_line != 0 || n_words != 4 || !g_ascii_isdigit (*words[2])
      || !g_ascii_isdigit (*words[3]))
    return ssg_fail (error, _ ("expected one line of the form “p KIND VERTICES EDGES”"));

  self->problem_line = self->network->source->line;
  self->is_flow = g_ascii_strcasecmp (words[1], "max") == 0;
  self->n_promised = g_ascii_strtoull (words[3], NULL, 10);
  return ssg_board_check_size (0, self->n_promised, error)
         && ssg_network_add_numbered (self->network, g_ascii_strtoull (words[2], NULL, 10), 1,
                                      error);
}

static gboolean
read_edge (Reader *self, char **words, guint n_words, GError **error)
{
  static const char *const flow_columns[] = { "low", "capacity", "cost" };
  SsgVertex u = 0, v = 0;
  SsgEdge edge;

  if (n_words != 2 && n_words != 3 && n_words != 5)
    return ssg_fail (error, _ ("an edge has two vertices, and then none, one or three numbers"));
  if (!read_vertex (self, words[0], &u, error) || !read_vertex (self, words[1], &v, error))
    return FALSE;
  edge = ssg_network_add_edge (self->network, u, v, error);
  if (edge == SSG_NONE)
    return FALSE;

  if (n_words == 3)
    ssg_network_describe_edge (self->network, edge, self->is_flow ? "capacity" : "weight",
                               words[2]);
  for (guint i = 2; n_words == 5 && i < 5; i++)
    ssg_network_describe_edge (self->network, edge, flow_columns[i - 2], words[i]);
  return TRUE;
}

static gboolean
read_line (Reader *self, char **words, guint n_words, GError **error)
{
  char kind = (char) (words[0][1] == '\0' ? g_ascii_tolower (words[0][0]) : '?');
  SsgVertex vertex = 0;

  if (kind == 'p' || self->problem_line == 0)
    return read_problem (self, words, kind == 'p' ? n_words : 0, error);
  if (kind == 'a' || kind == 'e')
    return read_edge (self, words + 1, n_words - 1, error);
  /* The PACE challenges leave the letter out. */
  if (g_ascii_isdigit (*words[0]) && n_words == 2)
    return read_edge (self, words, n_words, error);
  /* How a geometric graph was made. */
  if (kind == 'd' || kind == 'x')
    return TRUE;
  if ((kind != 'n' && kind != 'v') || n_words < 2)
    return ssg_fail_on (error, _ ("a DIMACS line cannot start with “%s”"), words[0]);
  if (!read_vertex (self, words[1], &vertex, error))
    return FALSE;

  if (kind == 'v' && n_words >= 4)
    {
      ssg_network_describe_vertex (self->network, vertex, "x", words[2]);
      ssg_network_describe_vertex (self->network, vertex, "y", words[3]);
    }
  if (kind == 'n' && n_words > 2 && words[2][1] == '\0' && strchr ("sStT", *words[2]) != NULL)
    ssg_network_describe_vertex (self->network, vertex, "terminal",
                                 g_ascii_tolower (*words[2]) == 's' ? "source" : "target");
  return TRUE;
}

gboolean
ssg_read_dimacs (SsgNetwork *network, SsgInput *input, GError **error)
{
  char *text = input->text;
  Reader self = { .network = network };

  network->n_graphs = 1;
  while (text != NULL)
    {
      char *line = ssg_text_trim (ssg_text_take_line (&text, network->source));
      char *words[MAX_WORDS] = { NULL };
      guint n_words = 0;

      if (g_ascii_tolower (*line) == 'c')
        continue;
      for (char *word = strtok_r (line, " \t", &line); word != NULL && n_words < MAX_WORDS;
           word = strtok_r (NULL, " \t", &line))
        words[n_words++] = word;
      if (n_words > 0 && !read_line (&self, words, n_words, error))
        return FALSE;
    }

  /* Some files count each edge in both directions, or list it so. */
  network->source->line = self.problem_line;
  if (network->ends->len != self.n_promised && 2 * (guint64) network->ends->len != self.n_promised
      && network->ends->len != 2 * self.n_promised)
    return ssg_fail (error, _ ("this line counts %u edges, but the file has %u"),
                     (guint) self.n_promised, network->ends->len);
  return TRUE;
}
