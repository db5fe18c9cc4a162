/* Graphviz's DOT, read by its own parser. */
#include "config.h"

#include "formats/import/dot-scan.h"
#include "formats/import/readers.h"

#include <glib/gi18n.h>

#if SSG_HAVE_GRAPHVIZ

#include <cgraph.h>
#include <stdio.h>

/* libcgraph has global state, and its handler of messages takes no data. */
G_LOCK_DEFINE_STATIC (cgraph);
static GString *messages;

static int
collect_message (char *message)
{
  g_string_append (messages, message);
  return 0;
}

/* The text that Graphviz would show for a @label, less its lines' alignment. */
static char *
expand_label (const char *label, const char *name)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (; *label != '\0'; label++)
    {
      gboolean is_escape = *label == '\\' && label[1] != '\0';

      label += is_escape;
      if (!is_escape || strchr ("NGnlr", *label) == NULL)
        g_string_append_c (text, *label);
      else if (*label == 'N' || *label == 'G')
        g_string_append (text, name);
      else if (*label == 'n' || label[1] != '\0')
        g_string_append_c (text, '\n');
    }
  return ssg_text_decode_entities (text->str);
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
  return aghtmlstr (value) || g_str_equal (value, "\\N") ? g_strdup ("")
                                                         : expand_label (value, get_name (object));
}

static void
describe (SsgNetwork *network, Agraph_t *graph, void *object, int kind, guint32 index)
{
  for (Agsym_t *symbol = NULL; (symbol = agnxtattr (graph, kind, symbol)) != NULL;)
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
compare_ages (gconstpointer a, gconstpointer b)
{
  return (int) AGSEQ (*(Agedge_t *const *) a) - (int) AGSEQ (*(Agedge_t *const *) b);
}

static gboolean
copy_graph (SsgNetwork *network, Agraph_t *graph, GError **error)
{
  g_autoptr (GPtrArray) edges = g_ptr_array_new ();

  network->y_points_up = TRUE;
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

  g_ptr_array_sort (edges, compare_ages);
  for (guint i = 0; i < edges->len; i++)
    {
      Agedge_t *edge = edges->pdata[i];
      g_autofree char *tail = g_strdup (get_name (agtail (edge)));

      if (ssg_network_link (network, tail, get_name (aghead (edge)), error) == SSG_NONE)
        return FALSE;
      describe (network, graph, edge, AGEDGE, i);
    }
  return TRUE;
}

/* It reads to the end even after a fault, or the rest would come out of the next file. */
static gboolean
parse (SsgNetwork *network, FILE *stream, GError **error)
{
  gboolean is_sound = TRUE;

  agseterr (AGWARN);
  agreseterrors ();
  agreadline (1);
  for (Agraph_t *graph; (graph = agread (stream, NULL)) != NULL; agclose (graph))
    if (++network->n_graphs == network->index)
      is_sound = copy_graph (network, graph, error);
  return is_sound;
}

static char *
take_first_message (SsgSource *source)
{
  const char *message = messages->str, *line = strstr (message, " line ");
  g_autofree char *first = NULL;

  message += g_str_has_prefix (message, "Error: ")     ? 7
             : g_str_has_prefix (message, "Warning: ") ? 9
                                                       : 0;
  first = g_strndup (message, MIN (strcspn (message, "\n"), 200));
  source->line = line != NULL ? g_ascii_strtoull (line + strlen (" line "), NULL, 10) : 0;
  return g_utf8_make_valid (first, -1);
}

gboolean
ssg_read_dot (SsgNetwork *network, char *text, GError **error)
{
  g_autofree char *message = NULL;
  gboolean is_sound;
  agusererrf handler;
  FILE *stream;

  if (!ssg_dot_scan (text, network->source, error))
    return FALSE;
  if ((stream = fmemopen (text, strlen (text), "r")) == NULL)
    return ssg_fail (error, _ ("the file is empty"));

  network->source->line = 0;
  G_LOCK (cgraph);
  messages = g_string_new (NULL);
  handler = agseterrf (collect_message);
  is_sound = parse (network, stream, error);
  if (is_sound && messages->len > 0)
    message = take_first_message (network->source);
  agseterrf (handler);
  g_string_free (g_steal_pointer (&messages), TRUE);
  G_UNLOCK (cgraph);
  (void) fclose (stream);

  /* Its warnings count too: one says that it split a word such as 2a into two vertices. */
  return message != NULL ? ssg_fail (error, "%s", message) : is_sound;
}

#else

gboolean
ssg_read_dot (SsgNetwork *network, char *text, GError **error)
{
  return ssg_fail (error,
                   _ ("this copy of Shannon was built without Graphviz, and cannot read DOT"));
}

#endif
