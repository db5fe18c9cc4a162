/* GraphML, with yEd's geometry and labels. Nested graphs are flattened. */
#include "formats/import/readers.h"

#include <glib/gi18n.h>

typedef enum
{
  IN_NOTHING,
  IN_GRAPH,
  IN_NODE,
  IN_EDGE
} Kind;

/* What an open element belongs to. */
typedef struct
{
  Kind kind;
  guint32 index;
} Owner;

typedef struct
{
  SsgNetwork *network;
  GHashTable *names; /* of attributes, by the id of their key */
  GArray *owners;
  guint n_open_graphs;
  char *edge_key; /* the name of the open key, if it is one for edges */

  /* The text that is being collected, for the element at this depth. */
  char *attribute;
  GString *text;
  guint text_depth;
  gboolean keeps_blanks;
} Reader;

gboolean
ssg_is_graphml (const char *text)
{
  return *ssg_text_skip_blanks (text) == '<' && g_strstr_len (text, 4096, "graphml") != NULL;
}

static const char *
strip_prefix (const char *element)
{
  return strchr (element, ':') != NULL ? strchr (element, ':') + 1 : element;
}

static const char *
find_value (const char **names, const char **values, const char *name)
{
  for (; *names != NULL; names++, values++)
    if (g_str_equal (*names, name))
      return *values;
  return NULL;
}

static void
note_line (Reader *self, GMarkupParseContext *context)
{
  int line;

  g_markup_parse_context_get_position (context, &line, NULL);
  self->network->source->line = line;
}

static void
collect (Reader *self, const char *attribute, gboolean keeps_blanks)
{
  g_free (self->attribute);
  self->attribute = g_strdup (attribute);
  self->text_depth = self->owners->len;
  self->keeps_blanks = keeps_blanks;
  g_string_truncate (self->text, 0);
}

static void
start_key (Reader *self, const char **names, const char **values)
{
  const char *id = find_value (names, values, "id"), *domain = find_value (names, values, "for");
  const char *name = find_value (names, values, "attr.name");

  if (id == NULL)
    return;
  g_hash_table_insert (self->names, g_strdup (id), g_strdup (name != NULL ? name : id));
  g_clear_pointer (&self->edge_key, g_free);
  if (domain == NULL || g_str_equal (domain, "edge") || g_str_equal (domain, "all"))
    self->edge_key = g_strdup (name != NULL ? name : id);
}

static void
start_edge (Reader *self, Owner *owner, const char **names, const char **values, GError **error)
{
  const char *weight = find_value (names, values, "weight");

  *owner = (Owner){ IN_EDGE, ssg_network_link (self->network, find_value (names, values, "source"),
                                               find_value (names, values, "target"), error) };
  if (owner->index != SSG_NONE && weight != NULL)
    ssg_network_describe_edge (self->network, owner->index, "weight", weight);
}

/* For an element within the graph that is wanted. */
static void
start_part (Reader *self, Owner *owner, const char *element, const char **names,
            const char **values, GError **error)
{
  const char *id = find_value (names, values, "id"), *key = find_value (names, values, "key");
  const char *name = key != NULL ? g_hash_table_lookup (self->names, key) : NULL;

  if (g_str_equal (element, "node") && id == NULL)
    ssg_fail (error, _ ("a node lacks its id"));
  else if (g_str_equal (element, "node"))
    *owner = (Owner){ IN_NODE, ssg_network_declare_vertex (self->network, id, error) };
  else if (g_str_equal (element, "edge"))
    start_edge (self, owner, names, values, error);
  else if (g_str_equal (element, "hyperedge"))
    ssg_fail (error, _ ("a board cannot have hyperedges"));
  else if (g_str_equal (element, "port"))
    owner->kind = IN_NOTHING;
  else if (g_str_equal (element, "data") && key != NULL)
    collect (self, name != NULL ? name : key,
             g_strcmp0 (find_value (names, values, "xml:space"), "preserve") == 0);
  else if (g_str_equal (element, "NodeLabel") || g_str_equal (element, "EdgeLabel"))
    collect (self, "label", FALSE);
  else if (g_str_equal (element, "Geometry") && owner->kind == IN_NODE)
    {
      /* yEd gives the top left corner. */
      double numbers[4] = { 0 };

      for (guint i = 0; i < 4; i++)
        {
          const char *value =
              find_value (names, values, ((const char *[]){ "x", "y", "width", "height" })[i]);

          if (value != NULL && !ssg_real_parse (value, &numbers[i], NULL))
            numbers[i] = 0;
        }
      ssg_network_get_node (self->network, owner->index)->point =
          (SsgPoint){ numbers[0] + numbers[2] / 2, numbers[1] + numbers[3] / 2 };
    }
}

static void
start_element (GMarkupParseContext *context, const char *qualified, const char **names,
               const char **values, gpointer data, GError **error)
{
  Reader *self = data;
  SsgNetwork *network = self->network;
  const char *element = strip_prefix (qualified);
  Owner *owner;

  note_line (self, context);
  if (!ssg_network_check_depth (self->owners->len, error))
    return;

  g_array_set_size (self->owners, self->owners->len + 1);
  owner = &g_array_index (self->owners, Owner, self->owners->len - 1);
  *owner = owner[-1];
  if (g_str_equal (element, "graph"))
    {
      network->n_graphs += self->n_open_graphs++ == 0;
      owner->kind = self->n_open_graphs == 1 ? IN_GRAPH : IN_NOTHING;
    }
  else if (self->n_open_graphs > 0 && network->n_graphs == network->index)
    start_part (self, owner, element, names, values, error);
  else if (g_str_equal (element, "key"))
    start_key (self, names, values);
  else if (g_str_equal (element, "default") && self->edge_key != NULL)
    collect (self, self->edge_key, FALSE);
}

static void
deliver (Reader *self, Owner owner)
{
  SsgNetwork *network = self->network;
  const char *value = self->keeps_blanks ? self->text->str : ssg_text_trim (self->text->str);

  if (self->n_open_graphs == 0 && *value != '\0')
    ssg_network_add_column (network, self->attribute)->fallback =
        g_string_chunk_insert (network->texts, value);
  else if (owner.kind == IN_GRAPH)
    ssg_network_describe_graph (network, self->attribute, value);
  else if (owner.kind == IN_NODE)
    ssg_network_describe_vertex (network, owner.index, self->attribute, value);
  else if (owner.kind == IN_EDGE)
    ssg_network_describe_edge (network, owner.index, self->attribute, value);
}

static void
end_element (GMarkupParseContext *context, const char *qualified, gpointer data, GError **error)
{
  Reader *self = data;

  if (self->attribute != NULL && self->text_depth == self->owners->len)
    {
      deliver (self, g_array_index (self->owners, Owner, self->owners->len - 1));
      g_clear_pointer (&self->attribute, g_free);
    }
  self->n_open_graphs -= g_str_equal (strip_prefix (qualified), "graph");
  g_array_set_size (self->owners, self->owners->len - 1);
}

static void
take_text (GMarkupParseContext *context, const char *text, gsize length, gpointer data,
           GError **error)
{
  Reader *self = data;

  if (self->attribute != NULL && self->text_depth == self->owners->len)
    g_string_append_len (self->text, text, (gssize) length);
}

gboolean
ssg_read_graphml (SsgNetwork *network, char *text, GError **error)
{
  static const GMarkupParser parser = { start_element, end_element, take_text, NULL, NULL };
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GArray) owners = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (Owner)), 1);
  g_autoptr (GString) collected = g_string_new (NULL);
  Reader self = { .network = network, .names = names, .owners = owners, .text = collected };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &self, NULL);
  gboolean is_read = g_markup_parse_context_parse (context, text, -1, error)
                     && g_markup_parse_context_end_parse (context, error);

  note_line (&self, context);
  g_free (self.attribute);
  g_free (self.edge_key);
  return is_read && ssg_network_check_declared (network, error);
}
