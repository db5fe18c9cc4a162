/* Which vertices are the terminals: those that the user names, those that the file marks, or those
 * that are called so. */
#include "formats/assemble.h"

#include "formats/cells.h"

#include <glib/gi18n.h>

static int
compare_composed (const char *a, const char *b)
{
  g_autofree char *first = ssg_name_compose (a);
  g_autofree char *second = ssg_name_compose (b);

  return strcmp (first != NULL ? first : a, second != NULL ? second : b);
}

typedef enum
{
  BY_ID = 1 << 0,
  BY_LABEL = 1 << 1
} Naming;

/* The vertices with @name as id or as label. Returns how many there are. */
static guint
find_named (const SsgNetwork *self, const char *name, Naming naming,
            int (*compare) (const char *, const char *), SsgVertex *found)
{
  guint count = 0;

  for (SsgVertex v = 0; v < self->nodes->len; v++)
    {
      const SsgNode *node = ssg_network_get_node (self, v);

      if (((naming & BY_ID) && compare (node->id, name) == 0)
          || ((naming & BY_LABEL) && node->label != NULL && compare (node->label, name) == 0))
        {
          *found = v;
          count++;
        }
    }
  return count;
}

static SsgVertex
find_by_usual_name (const SsgNetwork *self, guint which)
{
  static const char *const names[2][3] = { { "s", "source", NULL }, { "t", "target", "sink" } };
  SsgVertex found = SSG_NONE;
  guint count = find_named (self, names[which][0], BY_ID | BY_LABEL, strcmp, &found);

  for (guint i = 0; count == 0 && i < 3 && names[which][i] != NULL; i++)
    count = find_named (self, names[which][i], BY_ID | BY_LABEL, g_ascii_strcasecmp, &found);
  return count == 1 ? found : SSG_NONE;
}

/* The last that a breadth-first search from @start finds, or any other vertex if it finds none. */
static SsgVertex
find_farthest (const SsgAdjacency *adjacency, guint32 n_vertices, SsgVertex start)
{
  g_autofree SsgVertex *queue = g_new (SsgVertex, n_vertices);
  g_autofree guint8 *is_seen = ssg_bytes_new (n_vertices, FALSE);
  guint32 n_queued = 1;

  queue[0] = start;
  is_seen[start] = TRUE;
  for (guint32 head = 0; head < n_queued; head++)
    for (guint32 i = adjacency->first[queue[head]]; i < adjacency->first[queue[head] + 1]; i++)
      if (!is_seen[adjacency->arcs[i].vertex])
        {
          is_seen[adjacency->arcs[i].vertex] = TRUE;
          queue[n_queued++] = adjacency->arcs[i].vertex;
        }
  return n_queued > 1 ? queue[n_queued - 1] : (start + 1) % n_vertices;
}

/* Two vertices far apart: the farthest from any vertex, and the farthest from that. In a tree they
 * are the ends of a longest path, and in most other graphs nearly as far apart as any two. */
static void
guess (SsgNetwork *self)
{
  const SsgEnds *ends = (SsgEnds *) (gpointer) self->ends->data;
  g_auto (SsgAdjacency) adjacency = { 0 };

  ssg_adjacency_init (&adjacency, self->nodes->len, self->ends->len, ends);
  self->terminals[0] =
      find_farthest (&adjacency, self->nodes->len, self->ends->len > 0 ? ends[0].u : 0);
  self->terminals[1] = find_farthest (&adjacency, self->nodes->len, self->terminals[0]);
}

/* A missing source is the first vertex and a missing target the last, unless the other has it. */
static void
take_outer (SsgVertex terminals[2], guint32 n_vertices)
{
  const SsgVertex outer[2] = { 0, n_vertices - 1 };

  for (guint which = 0; which < 2; which++)
    if (terminals[which] == SSG_NONE)
      terminals[which] = terminals[!which] != outer[which] ? outer[which] : outer[!which];
}

static gboolean
refuse_name (const char *name, GError **error)
{
  return ssg_fail_on (error, _ ("no vertex has the id or label “%s”"), name);
}

static gboolean
check_different (const SsgVertex terminals[2], GError **error)
{
  return terminals[0] != terminals[1]
         || ssg_fail (error, _ ("the two terminals must be different vertices"));
}

gboolean
ssg_find_numbered_terminals (guint32 n_vertices, const SsgImportChoices *choices,
                             SsgVertex terminals[2], GError **error)
{
  for (guint which = 0; which < 2; which++)
    {
      const char *name = choices->terminals[which];
      guint64 number = SSG_NONE;

      if (name != NULL && !g_ascii_string_to_unsigned (name, 10, 0, n_vertices - 1, &number, NULL))
        return refuse_name (name, error);
      terminals[which] = number;
    }
  take_outer (terminals, n_vertices);
  return check_different (terminals, error);
}

/* networkx gives the vertices labelled 1, 2, 3 the ids 0, 1, 2. So "id:1" and "label:1" say which
 * is meant. */
static gboolean
find_chosen (SsgNetwork *self, guint which, const char *name, GError **error)
{
  SsgVertex *found = &self->terminals[which];
  guint count = find_named (self, name, BY_ID | BY_LABEL, strcmp, found);

  if (count == 0)
    count = find_named (self, name, BY_ID | BY_LABEL, compare_composed, found);
  if (count == 0 && (g_str_has_prefix (name, "id:") || g_str_has_prefix (name, "label:")))
    count = find_named (self, strchr (name, ':') + 1, *name == 'i' ? BY_ID : BY_LABEL,
                        compare_composed, found);
  if (count <= 1)
    return count == 1 || refuse_name (name, error);
  if (find_named (self, name, BY_ID, compare_composed, found) == 0)
    return ssg_fail_on (error, _ ("several vertices have the label “%s”; give an id instead"),
                        name);

  ssg_fail_on (error, _ ("“%s” is the id of one vertex and the label of another"), name);
  for (Naming naming = BY_ID; naming <= BY_LABEL; naming++)
    {
      g_autofree char *exact = g_strconcat (naming == BY_ID ? "id:" : "label:", name, NULL);
      SsgImportChoices answer = { 0 };

      answer.terminals[which] = exact;
      ssg_offer (error, answer,
                 naming == BY_ID ? _ ("the one with that id") : _ ("the one with that label"));
    }
  return FALSE;
}

gboolean
ssg_network_find_terminals (SsgNetwork *self, const SsgImportChoices *choices,
                            SsgImportReport *report, GError **error)
{
  if (self->nodes->len < 2 && self->n_graphs > 1)
    return ssg_fail (error, _ ("this graph has fewer than two vertices; --index chooses another"));
  if (self->nodes->len < 2)
    return ssg_fail (error, _ ("the graph has fewer than two vertices"));

  for (guint which = 0; which < 2; which++)
    if (choices->terminals[which] != NULL)
      {
        if (!find_chosen (self, which, choices->terminals[which], error))
          return FALSE;
      }
    else if (self->odd_terminal != NULL && !choices->is_lenient && !choices->takes_outer)
      return ssg_fail_on (
          error,
          _ ("“%s” cannot be obeyed as a value of “terminal”: one vertex is “source” "
             "and one “target”, unless --source and --target name them"),
          self->odd_terminal);
    else if (self->odd_terminal != NULL)
      self->terminals[which] = SSG_NONE;
    else if (self->terminals[which] == SSG_NONE)
      self->terminals[which] = find_by_usual_name (self, which);

  report->has_terminals = self->terminals[0] != SSG_NONE && self->terminals[1] != SSG_NONE;
  if (!report->has_terminals && choices->is_lenient)
    guess (self);
  else if (choices->takes_outer)
    take_outer (self->terminals, self->nodes->len);
  else if (!report->has_terminals)
    {
      g_autofree char *first = ssg_excerpt (ssg_network_get_node (self, 0)->id);
      g_autofree char *last = ssg_excerpt (ssg_network_get_node (self, self->nodes->len - 1)->id);

      return ssg_fail (error,
                       _ ("the file does not say which vertices are the terminals; name them with "
                          "--source and --target, such as “%s” and “%s”"),
                       first, last);
    }
  return check_different (self->terminals, error);
}
