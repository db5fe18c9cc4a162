/* GraphML, with yEd's geometry and labels. Nested graphs are flattened. */
#include "formats/graphs/readers.h"
#include "formats/graphs/xml.h"

#include <glib/gi18n.h>
#include <math.h>

/* Each is applied to every vertex. Far fewer attributes mean anything for one. */
#define MAX_NODE_DEFAULTS 100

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

  /* yEd gives a group one look when it is open and another when it is closed, and says which of
   * these "realizers" is active. */
  gboolean lists_realizers, is_inactive;
  int n_realizers_to_skip;
} Owner;

typedef struct
{
  SsgNetwork *network;
  GHashTable *names;        /* of attributes, by the id of their key */
  GPtrArray *node_defaults; /* names and values by turns */
  GArray *owners;           /* of Owner: one for the document, and one for each open element */
  guint n_open_graphs;
  char *key; /* the name of the open key */
  gboolean is_for_nodes, is_for_edges;
  gboolean has_yed_label; /* in the open data */
  gboolean keeps_all_blanks;

  SsgXmlAttributes *attributes; /* of the element that starts */

  /* The text that is being collected, for the element at this depth. */
  char *attribute;
  GString *text;
  guint text_depth;
  gboolean keeps_blanks, is_yed_label;
} Reader;

gboolean
ssg_is_graphml (const char *text)
{
  return *ssg_text_skip_blanks (text) == '<' && g_strstr_len (text, 4096, "graphml") != NULL;
}

static const char *
get_value (const Reader *self, const char *name)
{
  return ssg_xml_get (self->attributes, name);
}

/* 0 if it is missing or no number. */
static double
get_number (const Reader *self, const char *name)
{
  const char *text = get_value (self, name);
  double number;

  return text != NULL && ssg_real_parse (text, &number, NULL) ? number : 0;
}

static void
start_text (Reader *self, const char *attribute, gboolean keeps_blanks)
{
  g_free (self->attribute);
  self->attribute = g_strdup (attribute);
  self->text_depth = self->owners->len;
  self->keeps_blanks = keeps_blanks;
  self->is_yed_label = FALSE;
  g_string_truncate (self->text, 0);
}

static void
start_key (Reader *self)
{
  const char *id = get_value (self, "id"), *domain = get_value (self, "for");
  const char *name = get_value (self, "attr.name");

  if (id == NULL)
    return;
  g_hash_table_insert (self->names, g_strdup (id), g_strdup (name != NULL ? name : id));
  g_free (self->key);
  self->key = g_strdup (name != NULL ? name : id);
  self->is_for_nodes =
      domain == NULL || g_str_equal (domain, "node") || g_str_equal (domain, "all");
  self->is_for_edges =
      domain == NULL || g_str_equal (domain, "edge") || g_str_equal (domain, "all");
}

static void
start_edge (Reader *self, Owner *owner, GError **error)
{
  const char *weight = get_value (self, "weight");

  *owner = (Owner){ IN_EDGE, .index = ssg_network_link (self->network, get_value (self, "source"),
                                                        get_value (self, "target"), error) };
  if (owner->index != SSG_NONE && weight != NULL)
    ssg_network_describe_edge (self->network, owner->index, "weight", weight);
}

static void
start_yed_part (Reader *self, Owner *owner, const char *element)
{
  if (g_str_equal (element, "Realizers"))
    {
      owner->lists_realizers = TRUE;
      owner->n_realizers_to_skip = (int) CLAMP (get_number (self, "active"), 0, 100);
    }
  else if ((g_str_equal (element, "NodeLabel") || g_str_equal (element, "EdgeLabel"))
           && !self->has_yed_label)
    {
      start_text (self, "label", FALSE);
      self->is_yed_label = TRUE;
    }
  else if (g_str_equal (element, "Geometry") && owner->kind == IN_NODE)
    /* yEd gives the top left corner. */
    ssg_network_get_node (self->network, owner->index)->point =
        (SsgPoint){ get_number (self, "x") + get_number (self, "width") / 2,
                    get_number (self, "y") + get_number (self, "height") / 2 };
}

/* For an element within the graph that is wanted. */
static void
start_part (Reader *self, Owner *owner, const char *element, GError **error)
{
  const char *id = get_value (self, "id"), *key = get_value (self, "key");
  const char *name = key != NULL ? g_hash_table_lookup (self->names, key) : NULL;

  if (g_str_equal (element, "node") && id == NULL)
    ssg_fail (error, _ ("a node lacks its id"));
  else if (g_str_equal (element, "node"))
    *owner = (Owner){ IN_NODE, .index = ssg_network_declare_vertex (self->network, id, error) };
  else if (g_str_equal (element, "edge"))
    start_edge (self, owner, error);
  else if (g_str_equal (element, "hyperedge"))
    ssg_fail (error, _ ("a board cannot have hyperedges"));
  else if (g_str_equal (element, "port"))
    owner->kind = IN_NOTHING;
  else if (g_str_equal (element, "data") && key != NULL)
    {
      self->has_yed_label = FALSE;
      start_text (self, name != NULL ? name : key,
                  self->keeps_all_blanks || g_strcmp0 (get_value (self, "space"), "preserve") == 0);
    }
  else if (!owner->is_inactive)
    start_yed_part (self, owner, element);
}

static Owner *
push_owner (Reader *self)
{
  Owner *owner;

  g_array_set_size (self->owners, self->owners->len + 1);
  owner = &g_array_index (self->owners, Owner, self->owners->len - 1);
  *owner = (Owner){ owner[-1].kind, owner[-1].index, .is_inactive = owner[-1].is_inactive };
  if (owner[-1].lists_realizers)
    owner->is_inactive |= owner[-1].n_realizers_to_skip-- != 0;
  return owner;
}

static gboolean
start_element (gpointer data, const char *element, SsgXmlAttributes *attributes, GError **error)
{
  Reader *self = data;
  SsgNetwork *network = self->network;
  Owner *owner;

  if (!ssg_network_check_depth (self->owners->len, error))
    return FALSE;

  self->attributes = attributes;
  owner = push_owner (self);
  if (g_str_equal (element, "graph"))
    {
      if (self->n_open_graphs == 0)
        network->n_graphs++;
      if (self->n_open_graphs == 0 && network->n_graphs == network->index)
        network->is_undirected = g_strcmp0 (get_value (self, "edgedefault"), "undirected") == 0;
      owner->kind = self->n_open_graphs == 0 ? IN_GRAPH : IN_NOTHING;
      self->n_open_graphs++;
    }
  else if (self->n_open_graphs > 0 && network->n_graphs == network->index)
    start_part (self, owner, element, error);
  else if (g_str_equal (element, "key"))
    start_key (self);
  else if (g_str_equal (element, "default") && self->key != NULL && self->n_open_graphs == 0)
    start_text (self, self->key, FALSE);
  return *error == NULL;
}

static void
take_default (Reader *self, const char *value)
{
  SsgNetwork *network = self->network;

  value = g_string_chunk_insert (network->texts, value);
  if (self->is_for_edges)
    ssg_network_add_column (network, self->attribute)->fallback = value;
  if (self->is_for_nodes)
    {
      g_ptr_array_add (self->node_defaults,
                       g_string_chunk_insert (network->texts, self->attribute));
      g_ptr_array_add (self->node_defaults, (char *) value);
    }
}

static void
apply_text (Reader *self, Owner owner)
{
  SsgNetwork *network = self->network;
  const char *value = self->keeps_blanks ? self->text->str : ssg_text_trim (self->text->str);

  self->has_yed_label |= self->is_yed_label && *value != '\0';
  if (self->n_open_graphs == 0 && *value != '\0')
    take_default (self, value);
  else if (owner.kind == IN_GRAPH && g_str_equal (self->attribute, "blanks"))
    self->keeps_all_blanks = g_str_equal (value, "kept");
  else if (owner.kind == IN_GRAPH)
    ssg_network_describe_graph (network, self->attribute, value);
  else if (owner.kind == IN_NODE)
    ssg_network_describe_vertex (network, owner.index, self->attribute, value);
  else if (owner.kind == IN_EDGE)
    ssg_network_describe_edge (network, owner.index, self->attribute, value);
}

static double
prefer (double own, double fallback)
{
  return isnan (own) ? fallback : own;
}

/* The defaults fill in what the node has not said itself. */
static void
end_node (Reader *self, SsgVertex vertex)
{
  SsgNetwork *network = self->network;
  SsgNode *node = ssg_network_get_node (network, vertex), own = *node;
  const SsgVertex terminals[] = { network->terminals[0], network->terminals[1] };
  const char *odd_terminal = network->odd_terminal;

  for (guint i = 0; i < self->node_defaults->len; i += 2)
    ssg_network_describe_vertex (network, vertex, self->node_defaults->pdata[i],
                                 self->node_defaults->pdata[i + 1]);
  node->label = own.label != NULL ? own.label : node->label;
  node->point =
      (SsgPoint){ prefer (own.point.x, node->point.x), prefer (own.point.y, node->point.y) };
  node->place =
      (SsgPoint){ prefer (own.place.x, node->place.x), prefer (own.place.y, node->place.y) };
  node->terminal_place = own.terminal_place != 0 ? own.terminal_place : node->terminal_place;
  memcpy (network->terminals, terminals, sizeof terminals);
  network->odd_terminal = odd_terminal;
}

static gboolean
end_element (gpointer data, const char *element, GError **error)
{
  Reader *self = data;
  SsgNetwork *network = self->network;
  Owner owner = g_array_index (self->owners, Owner, self->owners->len - 1);

  if (self->attribute != NULL && self->text_depth == self->owners->len)
    {
      apply_text (self, owner);
      g_clear_pointer (&self->attribute, g_free);
    }
  if (self->node_defaults->len > 2 * MAX_NODE_DEFAULTS)
    return ssg_fail (error, _ ("too many keys have a default for nodes; the limit is %u"),
                     MAX_NODE_DEFAULTS);
  g_array_set_size (self->owners, self->owners->len - 1);
  if (g_str_equal (element, "node") && owner.kind == IN_NODE)
    end_node (self, owner.index);
  if (!g_str_equal (element, "graph"))
    return TRUE;

  self->n_open_graphs--;
  return self->n_open_graphs > 0 || network->n_graphs != network->index
         || (ssg_network_check_declared (network, error) && ssg_network_end_graph (network, error));
}

static void
take_text (gpointer data, const char *text, gsize length)
{
  Reader *self = data;

  if (self->attribute != NULL && self->text_depth == self->owners->len)
    g_string_append_len (self->text, text, (gssize) length);
}

gboolean
ssg_read_graphml (SsgNetwork *network, SsgInput *input, GError **error)
{
  static const SsgXmlHandlers handlers = { start_element, end_element, take_text };
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GPtrArray) defaults = g_ptr_array_new ();
  g_autoptr (GArray) owners = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (Owner)), 1);
  g_autoptr (GString) collected = g_string_new (NULL);
  Reader self = { network, names, defaults, owners, .text = collected };
  gboolean is_read =
      ssg_xml_parse (input->text, input->raw, &handlers, &self, network->source, error);

  g_free (self.attribute);
  g_free (self.key);
  return is_read;
}
