/* Graphviz's DOT, read by its own parser.
 *
 * The parser's line numbers cannot be used. Version 2.42 counts on from one file to the next and
 * misses the line ends within quotes, and version 14 starts again at each graph. So the parser is
 * handed the text a line at a time, and the lines are counted here. It asks for more only when it
 * needs another word, so the word that it complains of ends in the last line that it got. */
#include "config.h"

#include "formats/graphs/dot-scan.h"
#include "formats/graphs/readers.h"
#include "formats/graphs/xml.h"

#include <glib/gi18n.h>

#if SSG_HAVE_GRAPHVIZ

#include <cgraph.h>

#define MAX_MESSAGE_BYTES 200

typedef struct
{
  const char *rest;
  guint line;      /* of the last piece that the parser got */
  guint next_line; /* of the rest */
  GString *messages;
  guint fault_line; /* of the first message */
} Feed;

/* libcgraph has global state, and its handler of messages takes no data. */
G_LOCK_DEFINE_STATIC (cgraph);
static Feed *current_feed;

static int
collect_message (char *message)
{
  if (current_feed->messages->len == 0)
    current_feed->fault_line = current_feed->line;
  g_string_append (current_feed->messages, message);
  return 0;
}

/* A piece also ends at a closing brace, since version 14 drops what it has read beyond a graph's
 * end. Like the library's own reader, this leaves the last byte of @buffer free. That makes the
 * parser refuse an overlong word, which would take it quadratic time. */
static int
read_piece (void *data, char *buffer, int size)
{
  Feed *feed = data;
  int length = 0;

  feed->line = feed->next_line;
  while (length < size - 1 && *feed->rest != '\0')
    {
      char byte = *feed->rest++;

      buffer[length++] = byte;
      if (byte == '\n')
        feed->next_line++;
      if (byte == '\n' || byte == '}')
        break;
    }
  return length;
}

/* The text that Graphviz would show for a @label, less its lines' alignment. */
static char *
expand_label (const char *label, const char *name)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (; *label != '\0'; label++)
    {
      gboolean is_escape = *label == '\\' && label[1] != '\0';

      if (is_escape)
        label++;
      if (!is_escape || strchr ("NGnlr", *label) == NULL)
        g_string_append_c (text, *label);
      else if (*label == 'N' || *label == 'G')
        g_string_append (text, name);
      else if (*label == 'n' || label[1] != '\0')
        g_string_append_c (text, '\n');
    }
  return ssg_xml_decode_entities (text->str);
}

/* The words of an HTML @label, with a blank where a line or a cell ends. */
static char *
strip_html (const char *label)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (; *label != '\0'; label++)
    {
      gboolean is_gap = g_ascii_isspace (*label) || g_ascii_strncasecmp (label, "<br", 3) == 0
                        || g_ascii_strncasecmp (label, "</td", 4) == 0;

      if (is_gap && text->len > 0 && text->str[text->len - 1] != ' ')
        g_string_append_c (text, ' ');
      if (*label == '<')
        label += strcspn (label, ">");
      else if (!is_gap)
        g_string_append_c (text, *label);
      if (*label == '\0')
        break;
    }
  return ssg_xml_decode_entities (g_strchomp (text->str));
}

/* Without the name of a graph that has none. */
static const char *
get_name (void *object)
{
  const char *name = agnameof (object);

  return name == NULL || (agobjkind (object) == AGRAPH && *name == '%') ? "" : name;
}

static char *
get_attribute (void *object, Agsym_t *symbol)
{
  char *value = agxget (object, symbol);

  if (!g_str_equal (symbol->name, "label"))
    return g_strdup (value);
  if (aghtmlstr (value))
    return strip_html (value);
  if (g_str_equal (value, "\\N"))
    return g_strdup ("");
  return expand_label (value, get_name (object));
}

static void
describe (SsgNetwork *network, Agraph_t *graph, void *object, int kind, guint32 index)
{
  for (Agsym_t *symbol = agnxtattr (graph, kind, NULL); symbol != NULL;
       symbol = agnxtattr (graph, kind, symbol))
    {
      g_autofree char *value = get_attribute (object, symbol);

      if (kind == AGRAPH)
        ssg_network_describe_graph (network, symbol->name, value);
      else if (kind == AGNODE)
        ssg_network_describe_vertex (network, index, symbol->name, value);
      else
        ssg_network_describe_edge (network, index, symbol->name, value);
    }
}

static int
compare_by_place_in_file (gconstpointer a, gconstpointer b)
{
  return (int) AGSEQ (*(Agedge_t *const *) a) - (int) AGSEQ (*(Agedge_t *const *) b);
}

static gboolean
copy_graph (SsgNetwork *network, Agraph_t *graph, GError **error)
{
  g_autoptr (GPtrArray) edges = g_ptr_array_new ();

  network->y_points_up = TRUE;
  network->is_undirected = agisundirected (graph);
  ssg_network_describe_graph (network, "name", get_name (graph));
  describe (network, graph, graph, AGRAPH, 0);
  for (Agnode_t *node = agfstnode (graph); node != NULL; node = agnxtnode (graph, node))
    {
      SsgVertex vertex = ssg_network_add_vertex (network, get_name (node), error);

      if (vertex == SSG_NONE)
        return FALSE;
      describe (network, graph, node, AGNODE, vertex);
      for (Agedge_t *edge = agfstout (graph, node); edge != NULL; edge = agnxtout (graph, edge))
        g_ptr_array_add (edges, edge);
    }

  g_ptr_array_sort (edges, compare_by_place_in_file);
  for (guint i = 0; i < edges->len; i++)
    {
      Agedge_t *edge = edges->pdata[i];
      /* The next call may overwrite a name. */
      g_autofree char *tail = g_strdup (get_name (agtail (edge)));

      if (ssg_network_link (network, tail, get_name (aghead (edge)), error) == SSG_NONE)
        return FALSE;
      describe (network, graph, edge, AGEDGE, i);
    }
  return TRUE;
}

/* It reads to the end even after a fault, or the rest would come out of the next file. */
static gboolean
parse (SsgNetwork *network, Feed *feed, GError **error)
{
  Agiodisc_t io = { read_piece, AgIoDisc.putstr, AgIoDisc.flush };
  Agdisc_t discipline = AgDefaultDisc;
  gboolean is_sound = TRUE;
  agusererrf old_handler;

  discipline.io = &io;
  G_LOCK (cgraph);
  current_feed = feed;
  old_handler = agseterrf (collect_message);
  agseterr (AGWARN);
  for (Agraph_t *graph = agread (feed, &discipline); graph != NULL;
       graph = agread (feed, &discipline))
    {
      network->n_graphs++;
      if (network->n_graphs == network->index)
        is_sound = copy_graph (network, graph, error)
                   && (feed->messages->len > 0 || ssg_network_end_graph (network, error));
      agclose (graph);
    }
  agseterrf (old_handler);
  current_feed = NULL;
  G_UNLOCK (cgraph);
  return is_sound;
}

/* Reports the first message, without its heading and with the true number of its line. */
static gboolean
refuse (const Feed *feed, SsgSource *source, GError **error)
{
  const char *text = feed->messages->str, *number;
  g_autofree char *message = NULL;

  if (g_str_has_prefix (text, "Error: ") || g_str_has_prefix (text, "Warning: "))
    text = strchr (text, ' ') + 1;
  message = g_strndup (text, MIN (strcspn (text, "\n"), MAX_MESSAGE_BYTES));
  number = strstr (message, " line ");
  if (number == NULL)
    return ssg_fail (error, "%s", message);

  number += strlen (" line ");
  source->line = feed->fault_line;
  return ssg_fail (error, "%.*s%u%s", (int) (number - message), message, source->line,
                   number + strspn (number, G_CSET_DIGITS));
}

gboolean
ssg_read_dot (SsgNetwork *network, SsgInput *input, GError **error)
{
  g_autoptr (GString) messages = g_string_new (NULL);
  Feed feed = { .rest = input->text, .next_line = 1, .messages = messages };

  if (!ssg_dot_scan (input->text, network->source, error))
    return FALSE;

  network->source->line = 0;
  if (!parse (network, &feed, error))
    return FALSE;

  /* Its warnings count too: one says that it split a word such as 2a into two vertices. */
  return messages->len == 0 || refuse (&feed, network->source, error);
}

#else

gboolean
ssg_read_dot (SsgNetwork *network, SsgInput *input, GError **error)
{
  return ssg_fail (error,
                   _ ("this copy of Shannon was built without Graphviz, and cannot read DOT"));
}

#endif
