#include "formats/network.h"

#include "formats/cells.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_NESTING 100

static void
column_free (gpointer data)
{
  g_array_unref (((SsgColumn *) data)->cells);
  g_free (data);
}

static guint
hash_without_case (gconstpointer name)
{
  guint hash = 0;

  for (const char *c = name; *c != '\0'; c++)
    hash = 31 * hash + g_ascii_tolower (*c);
  return hash;
}

static gboolean
equal_without_case (gconstpointer a, gconstpointer b)
{
  return g_ascii_strcasecmp (a, b) == 0;
}

SsgNetwork *
ssg_network_new (SsgSource *source, guint index, GCancellable *cancellable)
{
  SsgNetwork *self = g_new (SsgNetwork, 1);

  *self = (SsgNetwork){ .source = source,
                        .cancellable = cancellable,
                        .index = index,
                        .nodes = g_array_new (FALSE, FALSE, sizeof (SsgNode)),
                        .ends = g_array_new (FALSE, FALSE, sizeof (SsgEnds)),
                        .lines = g_array_new (FALSE, FALSE, sizeof (guint)),
                        .columns = g_ptr_array_new_with_free_func (column_free),
                        .terminals = { SSG_NONE, SSG_NONE },
                        .nodes_by_id = g_hash_table_new (g_str_hash, g_str_equal),
                        .columns_by_name = g_hash_table_new (hash_without_case, equal_without_case),
                        .texts = g_string_chunk_new (4096) };
  return self;
}

void
ssg_network_free (SsgNetwork *self)
{
  g_array_unref (self->nodes);
  g_array_unref (self->ends);
  g_array_unref (self->lines);
  g_ptr_array_unref (self->columns);
  g_hash_table_unref (self->nodes_by_id);
  g_hash_table_unref (self->columns_by_name);
  g_string_chunk_free (self->texts);
  g_free (self);
}

gboolean
ssg_network_end_graph (SsgNetwork *self, GError **error)
{
  if (self->take_graph == NULL)
    return TRUE;
  if (!self->take_graph (self, self->take_data, error))
    return FALSE;

  self->index++;
  self->terminals[0] = self->terminals[1] = SSG_NONE;
  self->n_listed = 0;
  self->title = self->rules = self->first = self->odd_terminal = NULL;
  g_array_set_size (self->nodes, 0);
  g_array_set_size (self->ends, 0);
  g_array_set_size (self->lines, 0);
  g_hash_table_remove_all (self->nodes_by_id);
  for (guint i = 0; i < self->columns->len; i++)
    g_array_set_size (((SsgColumn *) self->columns->pdata[i])->cells, 0);
  return TRUE;
}

SsgVertex
ssg_network_find_vertex (const SsgNetwork *self, const char *id)
{
  g_autofree char *composed = ssg_name_compose (id);
  guint number =
      GPOINTER_TO_UINT (g_hash_table_lookup (self->nodes_by_id, composed != NULL ? composed : id));

  return number > 0 ? number - 1 : SSG_NONE;
}

SsgVertex
ssg_network_add_vertex (SsgNetwork *self, const char *id, GError **error)
{
  SsgVertex known = ssg_network_find_vertex (self, id);
  SsgNode node = { NULL, NULL, { NAN, NAN }, { NAN, NAN }, self->source->line, FALSE, 0 };
  g_autofree char *composed = NULL;

  if (known != SSG_NONE || !ssg_board_check_size (self->nodes->len + 1, 0, error))
    return known;

  composed = ssg_name_compose (id);
  node.id = g_string_chunk_insert (self->texts, id);
  g_array_append_val (self->nodes, node);
  g_hash_table_insert (self->nodes_by_id,
                       composed != NULL ? g_string_chunk_insert (self->texts, composed)
                                        : (char *) node.id,
                       GUINT_TO_POINTER (self->nodes->len));
  return self->nodes->len - 1;
}

gboolean
ssg_network_add_numbered (SsgNetwork *self, guint64 count, guint first, GError **error)
{
  if (!ssg_board_check_size (count, 0, error))
    return FALSE;

  for (guint v = 0; v < count; v++)
    {
      char id[16];

      g_snprintf (id, sizeof id, "%u", first + v);
      ssg_network_add_vertex (self, id, NULL);
    }
  return TRUE;
}

SsgEdge
ssg_network_add_edge (SsgNetwork *self, SsgVertex u, SsgVertex v, GError **error)
{
  const SsgEnds ends = { u, v };

  if (!ssg_board_check_size (0, self->ends->len + 1, error)
      || g_cancellable_set_error_if_cancelled (self->cancellable, error))
    return SSG_NONE;
  g_array_append_val (self->lines, self->source->line);
  return g_array_append_val (self->ends, ends)->len - 1;
}

SsgEdge
ssg_network_link (SsgNetwork *self, const char *source, const char *target, GError **error)
{
  SsgVertex u, v;

  if (source == NULL || target == NULL)
    {
      ssg_fail (error, _ ("an edge lacks its source or its target"));
      return SSG_NONE;
    }
  u = ssg_network_add_vertex (self, source, error);
  if (u == SSG_NONE)
    return SSG_NONE;
  v = ssg_network_add_vertex (self, target, error);
  return v != SSG_NONE ? ssg_network_add_edge (self, u, v, error) : SSG_NONE;
}

gboolean
ssg_network_add_terminal (SsgNetwork *self, SsgVertex vertex, GError **error)
{
  SsgNode *node = ssg_network_get_node (self, vertex);

  if (node->terminal_place != 0)
    return ssg_refuse_repeated_terminal (node->id, error);
  if (self->n_listed < 2)
    self->terminals[self->n_listed] = vertex;
  node->terminal_place = ++self->n_listed;
  return TRUE;
}

SsgVertex
ssg_network_declare_vertex (SsgNetwork *self, const char *id, GError **error)
{
  SsgVertex vertex = ssg_network_add_vertex (self, id, error);

  if (vertex == SSG_NONE)
    return SSG_NONE;
  if (ssg_network_get_node (self, vertex)->is_declared
      && g_str_equal (ssg_network_get_node (self, vertex)->id, id))
    {
      ssg_fail_on (error, _ ("a second node has the id “%s”"), id);
      return SSG_NONE;
    }
  ssg_network_get_node (self, vertex)->is_declared = TRUE;
  return vertex;
}

gboolean
ssg_network_check_declared (SsgNetwork *self, GError **error)
{
  for (SsgVertex v = 0; v < self->nodes->len; v++)
    if (!ssg_network_get_node (self, v)->is_declared)
      {
        self->source->line = ssg_network_get_node (self, v)->line;
        return ssg_fail_on (error, _ ("an edge ends at “%s”, but no node has that id"),
                            ssg_network_get_node (self, v)->id);
      }
  return TRUE;
}

gboolean
ssg_network_check_depth (guint depth, GError **error)
{
  return depth <= MAX_NESTING
         || ssg_fail (error, _ ("the file nests deeper than %u levels"), MAX_NESTING);
}

gboolean
ssg_refuse_format (const char *name, const char *command, GError **error)
{
  return ssg_fail (error, _ ("this is %s, which Shannon does not read; convert it with: %s"), name,
                   command);
}

static gboolean
is_one_of (const char *name, const char *a, const char *b)
{
  return equal_without_case (name, a) || equal_without_case (name, b);
}

void
ssg_network_describe_graph (SsgNetwork *self, const char *name, const char *value)
{
  if (*value == '\0')
    return;
  if (is_one_of (name, "label", "title")
      || (self->title == NULL && equal_without_case (name, "name")))
    self->title = g_string_chunk_insert (self->texts, value);
  else if (equal_without_case (name, "rules"))
    self->rules = g_string_chunk_insert (self->texts, value);
  else if (equal_without_case (name, "first"))
    self->first = g_string_chunk_insert (self->texts, value);
  else if (equal_without_case (name, "directed"))
    self->is_undirected = g_str_equal (value, "0");
  else if (equal_without_case (name, "crs"))
    self->y_points_up = TRUE;
}

static double
read_coordinate (const char *text)
{
  g_autofree char *bare = g_strstrip (g_strdelimit (g_strdup (text), ",", '.'));
  double value;

  return ssg_real_parse (bare, &value, NULL) ? value : NAN;
}

static void
mark_terminal (SsgNetwork *self, SsgVertex vertex, const char *value)
{
  SsgVertex *terminal = &self->terminals[equal_without_case (value, "source") ? 0 : 1];
  double place = is_one_of (value, "true", "yes") ? 1 : read_coordinate (value);

  if (is_one_of (value, "source", "target") && (*terminal == SSG_NONE || *terminal == vertex))
    *terminal = vertex;
  else if (place >= 1 && place <= SSG_MAX_BOARD_SIZE && place == floor (place))
    ssg_network_get_node (self, vertex)->terminal_place = (guint32) place;
  else if (ssg_looks_missing (value) || is_one_of (value, "false", "no") || *value == '0')
    ssg_network_get_node (self, vertex)->terminal_place = SSG_NONE;
  else
    self->odd_terminal = g_string_chunk_insert (self->texts, value);
}

void
ssg_network_describe_vertex (SsgNetwork *self, SsgVertex vertex, const char *name,
                             const char *value)
{
  SsgNode *node = ssg_network_get_node (self, vertex);

  if (*value == '\0')
    return;
  if (equal_without_case (name, "label")
      || (node->label == NULL && equal_without_case (name, "name")))
    node->label = g_string_chunk_insert (self->texts, value);
  else if (equal_without_case (name, "x"))
    node->point.x = read_coordinate (value);
  else if (equal_without_case (name, "y"))
    node->point.y = read_coordinate (value);
  else if (is_one_of (name, "lon", "longitude") || equal_without_case (name, "lng"))
    node->place.x = read_coordinate (value);
  else if (is_one_of (name, "lat", "latitude"))
    node->place.y = read_coordinate (value);
  else if (equal_without_case (name, "pos"))
    {
      g_auto (GStrv) parts = g_strsplit_set (value + strspn (value, "(["), ",!)]", 3);

      if (g_strv_length (parts) >= 2)
        node->point = (SsgPoint){ read_coordinate (parts[0]), read_coordinate (parts[1]) };
    }
  else if (equal_without_case (name, "terminal"))
    mark_terminal (self, vertex, value);
}

SsgColumn *
ssg_network_find_column (const SsgNetwork *self, const char *name)
{
  return g_hash_table_lookup (self->columns_by_name, name);
}

SsgColumn *
ssg_network_add_column (SsgNetwork *self, const char *name)
{
  SsgColumn *column = ssg_network_find_column (self, name);

  if (column != NULL)
    return column;

  column = g_new0 (SsgColumn, 1);
  column->name = g_string_chunk_insert (self->texts, name);
  column->cells = g_array_new (FALSE, FALSE, sizeof (SsgCell));
  g_ptr_array_add (self->columns, column);
  g_hash_table_insert (self->columns_by_name, (char *) column->name, column);
  return column;
}

void
ssg_network_describe_edge (SsgNetwork *self, SsgEdge edge, const char *name, const char *value)
{
  SsgCell cell = { edge, self->source->line, NULL };
  SsgColumn *column;

  if (*ssg_text_skip_blanks (value) == '\0')
    return;
  column = ssg_network_add_column (self, name);
  cell.text = g_strchomp (g_string_chunk_insert (self->texts, ssg_text_skip_blanks (value)));
  if (!ssg_looks_missing (cell.text))
    g_array_append_val (column->cells, cell);
}

/* NumPy's numbers stand as np.float64(2.5). */
void
ssg_network_describe_edge_by_dictionary (SsgNetwork *self, SsgEdge edge, const char *text)
{
  g_auto (GStrv) items = g_strsplit_set (text, "{,}", -1);

  for (char **item = items; *item != NULL; item++)
    {
      char *value = g_strdelimit (*item, "'\"", ' '), *key = strsep (&value, ":");

      if (value != NULL && g_str_has_prefix (g_strchug (value), "np.")
          && strchr (value, '(') != NULL)
        value = g_strdelimit (strchr (value, '('), "()", ' ');
      if (value != NULL)
        ssg_network_describe_edge (self, edge, g_strstrip (key), value);
    }
}

gboolean
ssg_network_link_weighted (SsgNetwork *self, const char *source, const char *target,
                           const char *weight, GError **error)
{
  SsgEdge edge = ssg_network_link (self, source, target, error);

  if (edge != SSG_NONE && *weight == '{')
    ssg_network_describe_edge_by_dictionary (self, edge, weight);
  else if (edge != SSG_NONE)
    ssg_network_describe_edge (self, edge, "weight", weight);
  return edge != SSG_NONE;
}
