/* GML: keys with values, where a value may be a list of more in square brackets. */
#include "formats/graphs/readers.h"
#include "formats/graphs/xml.h"

#include <glib/gi18n.h>

typedef struct
{
  SsgNetwork *network;
  const char *rest;
  GPtrArray *path;  /* the keys of the open lists, in lower case */
  GPtrArray *pairs; /* the keys and values of the open node or edge, by turns */
} Reader;

gboolean
ssg_is_gml (const char *text)
{
  g_autofree char *start = g_strndup (text, 4096);

  return g_regex_match_simple ("(^|\\n)\\s*graph\\s*(#.*\\s*)*\\[", start,
                               G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static void
skip_space (Reader *self)
{
  for (; g_ascii_isspace (*self->rest) || *self->rest == '#'; self->rest++)
    if (*self->rest == '#')
      self->rest += strcspn (self->rest, "\n") - 1;
    else if (*self->rest == '\n')
      self->network->source->line++;
}

static char *
take_word (Reader *self, GError **error)
{
  gboolean is_quoted = *self->rest == '"';
  const char *start = is_quoted ? self->rest + 1 : self->rest;
  const char *end = start + strcspn (start, is_quoted ? "\"" : " \t\n\v\f[]\"");
  g_autofree char *word = g_strndup (start, end - start);

  if (is_quoted && *end != '"')
    return ssg_fail_null (error, _ ("a quote is not closed"));
  for (const char *c = start; c < end; c++)
    if (*c == '\n')
      self->network->source->line++;
  self->rest = is_quoted ? end + 1 : end;
  return ssg_xml_decode_entities (word);
}

static gboolean
is_in (const Reader *self, guint depth, const char *key)
{
  return self->path->len > depth && g_str_equal (self->path->pdata[depth], key);
}

static gboolean
is_in_wanted_graph (const Reader *self)
{
  return is_in (self, 0, "graph") && self->network->n_graphs == self->network->index;
}

static const char *
find_value (const Reader *self, const char *key)
{
  for (guint i = 0; i < self->pairs->len; i += 2)
    if (g_ascii_strcasecmp (self->pairs->pdata[i], key) == 0)
      return self->pairs->pdata[i + 1];
  return NULL;
}

static gboolean
finish_node (Reader *self, GError **error)
{
  const char *id = find_value (self, "id");
  SsgVertex vertex;

  if (id == NULL)
    return ssg_fail (error, _ ("a node lacks its id"));

  vertex = ssg_network_declare_vertex (self->network, id, error);
  for (guint i = 0; vertex != SSG_NONE && i < self->pairs->len; i += 2)
    ssg_network_describe_vertex (self->network, vertex, self->pairs->pdata[i],
                                 self->pairs->pdata[i + 1]);
  return vertex != SSG_NONE;
}

static gboolean
finish_edge (Reader *self, GError **error)
{
  const char *source = find_value (self, "source"), *target = find_value (self, "target");
  SsgEdge edge = ssg_network_link (self->network, source, target, error);

  for (guint i = 0; edge != SSG_NONE && i < self->pairs->len; i += 2)
    if (self->pairs->pdata[i + 1] != source && self->pairs->pdata[i + 1] != target)
      ssg_network_describe_edge (self->network, edge, self->pairs->pdata[i],
                                 self->pairs->pdata[i + 1]);
  return edge != SSG_NONE;
}

static gboolean
close_list (Reader *self, GError **error)
{
  gboolean ends_part = self->path->len == 2 && is_in_wanted_graph (self), is_sound = TRUE;

  if (self->path->len == 0)
    return ssg_fail (error, _ ("a “]” closes nothing"));

  if (ends_part && is_in (self, 1, "node"))
    is_sound = finish_node (self, error);
  else if (ends_part && is_in (self, 1, "edge"))
    is_sound = finish_edge (self, error);
  else if (self->path->len == 1 && is_in_wanted_graph (self))
    is_sound = ssg_network_check_declared (self->network, error)
               && ssg_network_end_graph (self->network, error);
  if (self->path->len == 2)
    g_ptr_array_set_size (self->pairs, 0);
  g_ptr_array_remove_index (self->path, self->path->len - 1);
  self->rest++;
  return is_sound;
}

static gboolean
read_pair (Reader *self, GError **error)
{
  g_autofree char *key = take_word (self, error);
  g_autofree char *value = NULL;

  if (key == NULL)
    return FALSE;
  if (!g_ascii_isalpha (*key) && *key != '_')
    return ssg_fail_on (error, _ ("expected a key, not “%s”"), *key != '\0' ? key : self->rest);

  skip_space (self);
  if (*self->rest == '[')
    {
      self->rest++;
      g_ptr_array_add (self->path, g_ascii_strdown (key, -1));
      if (self->path->len == 1 && is_in (self, 0, "graph"))
        {
          self->network->n_graphs++;
          self->network->is_undirected |= is_in_wanted_graph (self);
        }
      return ssg_network_check_depth (self->path->len, error);
    }
  if (*self->rest == ']' || *self->rest == '\0')
    return ssg_fail_on (error, _ ("“%s” has no value"), key);
  value = take_word (self, error);
  if (value == NULL)
    return FALSE;

  if (self->path->len == 1 && is_in_wanted_graph (self))
    ssg_network_describe_graph (self->network, key, value);
  else if (self->path->len == 2 || (is_in (self, 1, "node") && is_in (self, 2, "graphics")))
    {
      g_ptr_array_add (self->pairs, g_steal_pointer (&key));
      g_ptr_array_add (self->pairs, g_steal_pointer (&value));
    }
  return TRUE;
}

gboolean
ssg_read_gml (SsgNetwork *network, SsgInput *input, GError **error)
{
  g_autoptr (GPtrArray) path = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) pairs = g_ptr_array_new_with_free_func (g_free);
  Reader self = { network, input->text, path, pairs };

  network->source->line = 1;
  for (skip_space (&self); *self.rest != '\0'; skip_space (&self))
    if (!(*self.rest == ']' ? close_list (&self, error) : read_pair (&self, error)))
      return FALSE;
  if (path->len > 0)
    return ssg_fail_on (error, _ ("the file ends inside “%s [”"), path->pdata[path->len - 1]);
  return TRUE;
}
