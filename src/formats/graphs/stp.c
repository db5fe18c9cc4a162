/* SteinLib's STP, and the files of the PACE 2018 challenge, which lack its first line. Sections
 * that say nothing about the game, such as a tree decomposition, are skipped. */
#include "formats/graphs/readers.h"
#include "formats/ssg/words.h"

#include <glib/gi18n.h>

#define MAGIC "33D32945"

/* In the order of their names. */
typedef enum
{
  COMMENT,
  GRAPH,
  TERMINALS,
  COORDINATES,
  OTHER,
  OUTSIDE
} Section;

static const char *const section_names[] = { "Comment", "Graph", "Terminals", "Coordinates", NULL };

/* Of the lines in the open section. */
typedef struct
{
  guint64 n_promised, n_found;
  guint line; /* of the promise, or 0 */
} Tally;

typedef struct
{
  SsgNetwork *network;
  Section section;
  guint section_line;
  gboolean is_in_graph; /* from its first section to its EOF */
  Tally tally;
  SsgVertex root;
} Reader;

gboolean
ssg_is_stp (const char *text)
{
  g_autofree char *start = NULL;

  text = ssg_text_skip_blanks (text);
  while (*text == '#')
    text = ssg_text_skip_blanks (text + strcspn (text, "\n"));
  start = g_strndup (text, 100);
  return g_regex_match_simple ("^(" MAGIC "\\b|SECTION[ \\t]+(Graph|Comments?)[ \\t]*[#\\n])",
                               start, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static gboolean
is (const char *word, const char *keyword)
{
  return g_ascii_strcasecmp (word, keyword) == 0;
}

static gboolean
read_count (const char *word, guint64 *count, GError **error)
{
  return g_ascii_string_to_unsigned (word, 10, 0, G_MAXUINT32, count, NULL)
         || ssg_fail_on (error, _ ("expected a count, not “%s”"), word);
}

static gboolean
read_promise (Reader *self, const char *word, GError **error)
{
  guint64 count = 0;

  if (!read_count (word, &count, error))
    return FALSE;
  self->tally.n_promised += count;
  self->tally.line = self->network->source->line;
  return TRUE;
}

static gboolean
read_vertex (const Reader *self, const char *word, SsgVertex *vertex, GError **error)
{
  guint64 number;

  if (self->network->nodes->len == 0
      || !g_ascii_string_to_unsigned (word, 10, 1, self->network->nodes->len, &number, NULL))
    return ssg_fail_on (error, _ ("“%s” is not one of the vertices that the “Nodes” line counts"),
                        word);
  *vertex = number - 1;
  return TRUE;
}

static gboolean
read_graph_line (Reader *self, char **words, guint n_words, GError **error)
{
  SsgNetwork *network = self->network;
  guint64 count = 0;
  SsgVertex u = 0, v = 0;
  SsgEdge edge;

  if (n_words == 2 && is (words[0], "Nodes") && network->nodes->len == 0)
    return read_count (words[1], &count, error)
           && ssg_network_add_numbered (network, count, 1, error);
  if (n_words == 2 && (is (words[0], "Edges") || is (words[0], "Arcs")))
    return read_promise (self, words[1], error);
  if (n_words < 3 || n_words > 4 || !(is (words[0], "E") || is (words[0], "A")))
    return ssg_fail (error, _ ("expected one “Nodes COUNT”, “Edges COUNT”, “E VERTEX VERTEX "
                               "WEIGHT” or “END”"));

  if (!read_vertex (self, words[1], &u, error) || !read_vertex (self, words[2], &v, error))
    return FALSE;
  edge = ssg_network_add_edge (network, u, v, error);
  if (edge != SSG_NONE && n_words == 4)
    ssg_network_describe_edge (network, edge, "weight", words[3]);
  network->is_undirected &= is (words[0], "E");
  self->tally.n_found++;
  return edge != SSG_NONE;
}

/* The prize of a "TP" line means nothing to the game. */
static gboolean
read_terminal_line (Reader *self, char **words, guint n_words, GError **error)
{
  SsgVertex vertex = 0;

  if (n_words == 2 && is (words[0], "Terminals"))
    return read_promise (self, words[1], error);
  if (n_words == 2 && (is (words[0], "Root") || is (words[0], "RootP")))
    return read_vertex (self, words[1], &self->root, error);
  if (!(n_words == 2 && is (words[0], "T")) && !(n_words == 3 && is (words[0], "TP")))
    return ssg_fail (error, _ ("expected “Terminals COUNT”, “T VERTEX” or “END”"));

  self->tally.n_found++;
  return read_vertex (self, words[1], &vertex, error)
         && ssg_network_add_terminal (self->network, vertex, error);
}

/* A line has as many Ds as dimensions, and only a plane can be drawn. */
static gboolean
read_coordinate_line (Reader *self, char **words, guint n_words, GError **error)
{
  SsgVertex vertex = 0;

  if (n_words != 4 || !is (words[0], "DD"))
    return TRUE;
  if (!read_vertex (self, words[1], &vertex, error))
    return FALSE;
  ssg_network_describe_vertex (self->network, vertex, "x", words[2]);
  ssg_network_describe_vertex (self->network, vertex, "y", words[3]);
  return TRUE;
}

/* A root must be joined too. Some files list and count it among the terminals, some only count it,
 * and some do neither. */
static gboolean
end_section (Reader *self, GError **error)
{
  SsgNetwork *network = self->network;
  Tally tally = self->tally;

  if (self->root != SSG_NONE && ssg_network_add_terminal (network, self->root, NULL)
      && tally.n_found < tally.n_promised)
    tally.n_found++;
  if (tally.line != 0 && tally.n_found != tally.n_promised)
    {
      network->source->line = tally.line;
      return ssg_fail (error,
                       self->section == GRAPH
                           ? _ ("this line counts %u edges, but the file has %u")
                           : _ ("this line counts %u terminals, but the file has %u"),
                       (guint) tally.n_promised, (guint) tally.n_found);
    }
  self->section = OUTSIDE;
  return TRUE;
}

static gboolean
end_graph (Reader *self, GError **error)
{
  SsgNetwork *network = self->network;
  gboolean is_wanted = self->is_in_graph && network->n_graphs == network->index;
  guint line = network->source->line;

  self->is_in_graph = FALSE;
  if (is_wanted && !ssg_network_end_graph (network, error))
    return FALSE;
  network->source->line = line;
  return TRUE;
}

static gboolean
read_outer_line (Reader *self, char **words, guint n_words, GError **error)
{
  SsgNetwork *network = self->network;
  int section;

  if (is (words[0], MAGIC) || is (words[0], "EOF"))
    return end_graph (self, error);
  if (n_words < 2 || !is (words[0], "SECTION"))
    return ssg_fail_on (error, _ ("expected “SECTION NAME” or “EOF”, not “%s”"), words[0]);

  if (!self->is_in_graph && ++network->n_graphs == network->index)
    network->is_undirected = TRUE;
  section = is (words[1], "Comments") ? COMMENT : ssg_keyword_parse (section_names, words[1], NULL);
  *self = (Reader){ network, section >= 0 && network->n_graphs == network->index ? section : OTHER,
                    network->source->line, TRUE, .root = SSG_NONE };
  return TRUE;
}

static gboolean
refuse_open_section (const Reader *self, GError **error)
{
  self->network->source->line = self->section_line;
  return ssg_fail (error, _ ("this section has no “END”"));
}

static gboolean
read_words (Reader *self, char **words, guint n_words, GError **error)
{
  if (self->section == OUTSIDE)
    return read_outer_line (self, words, n_words, error);
  if (is (words[0], "END"))
    return end_section (self, error);
  if (is (words[0], "SECTION") || is (words[0], "EOF"))
    return refuse_open_section (self, error);
  if (self->section == GRAPH)
    return read_graph_line (self, words, n_words, error);
  if (self->section == TERMINALS)
    return read_terminal_line (self, words, n_words, error);
  return self->section != COORDINATES || read_coordinate_line (self, words, n_words, error);
}

/* Only a comment has text in quotes, and that has no escapes. */
static gboolean
read_line (Reader *self, char *line, GPtrArray *words, GError **error)
{
  gboolean is_prose = self->section == COMMENT || self->section == OTHER;
  char *end = line + strcspn (line, is_prose ? "#\"" : "#");
  char *quoted = *end == '"' ? end + 1 : NULL;

  *end = '\0';
  if (ssg_words_split_statement (line, words, error) == NULL)
    return FALSE;
  if (self->section == COMMENT && quoted != NULL && words->len == 1 && is (words->pdata[0], "Name"))
    ssg_network_describe_graph (self->network, "title", strsep (&quoted, "\""));
  return words->len == 0 || read_words (self, (char **) words->pdata, words->len, error);
}

gboolean
ssg_read_stp (SsgNetwork *network, SsgInput *input, GError **error)
{
  g_autoptr (GPtrArray) words = g_ptr_array_new ();
  Reader self = { .network = network, .section = OUTSIDE };

  for (char *text = input->text; text != NULL;)
    if (!read_line (&self, ssg_text_take_line (&text, network->source), words, error))
      return FALSE;
  return self.section == OUTSIDE ? end_graph (&self, error) : refuse_open_section (&self, error);
}
