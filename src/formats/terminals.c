/* Which vertices are the terminals: those that the user names, those that the file marks, or those
 * that are called so. */
#include "formats/assemble.h"

#include "core/edges.h"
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

/* The vertices with @name as id or as label, @among some, or among all if that is NULL. Returns how
 * many there are. */
static guint
find_named (const SsgNetwork *self, const GArray *among, const char *name, Naming naming,
            int (*compare) (const char *, const char *), SsgVertex *found)
{
  guint count = 0;

  for (guint i = 0; i < (among != NULL ? among : self->nodes)->len; i++)
    {
      SsgVertex v = among != NULL ? g_array_index (among, SsgVertex, i) : i;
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
  guint count = find_named (self, NULL, names[which][0], BY_ID | BY_LABEL, strcmp, &found);

  for (guint i = 0; count == 0 && i < 3 && names[which][i] != NULL; i++)
    count = find_named (self, NULL, names[which][i], BY_ID | BY_LABEL, g_ascii_strcasecmp, &found);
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

static GArray *
terminals_new (const SsgVertex *vertices, guint32 count)
{
  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (SsgVertex)), vertices, count);
}

static GArray *
add_all (GArray *terminals, guint32 n_vertices)
{
  for (SsgVertex v = 0; v < n_vertices; v++)
    g_array_append_val (terminals, v);
  return terminals;
}

/* Of many terminals, it is not clear which are to stay beside a lone --source or --target. */
static gboolean
check_not_half_chosen (const SsgImportChoices *choices, guint32 n_terminals, GError **error)
{
  return n_terminals <= 2 || (choices->terminals[0] == NULL) == (choices->terminals[1] == NULL)
         || ssg_fail (error,
                      _ ("the file has %u terminals; name others with both --source and --target, "
                         "or with --terminals"),
                      n_terminals);
}

/* Of a source and a target, either may be NULL. */
static guint
count_names (const SsgImportChoices *choices)
{
  return choices->terminal_list != NULL ? g_strv_length ((char **) choices->terminal_list) : 2;
}

static gboolean
check_repeats (const GArray *terminals, const SsgImportChoices *choices, guint32 n_vertices,
               GError **error)
{
  g_autofree guint8 *is_seen = ssg_bytes_new (n_vertices, FALSE);

  for (guint i = 0; i < terminals->len; i++)
    if (is_seen[g_array_index (terminals, SsgVertex, i)]++ > 0)
      return ssg_refuse_repeated_terminal (choices->terminal_list[i], error);
  return TRUE;
}

gboolean
ssg_find_numbered_terminals (guint32 n_vertices, const SsgImportChoices *choices, GArray *terminals,
                             GError **error)
{
  g_array_set_size (terminals, 0);
  if (choices->takes_all)
    return add_all (terminals, n_vertices) != NULL;

  g_array_set_size (terminals, count_names (choices));
  for (guint i = 0; i < terminals->len; i++)
    {
      const char *name = ssg_import_choices_get_terminal (choices, i);
      guint64 number = SSG_NONE;

      if (name != NULL && !g_ascii_string_to_unsigned (name, 10, 0, n_vertices - 1, &number, NULL))
        return refuse_name (name, error);
      g_array_index (terminals, SsgVertex, i) = number;
    }
  if (choices->terminal_list != NULL)
    return check_repeats (terminals, choices, n_vertices, error);
  take_outer ((SsgVertex *) (gpointer) terminals->data, n_vertices);
  return check_different ((SsgVertex *) (gpointer) terminals->data, error);
}

GArray *
ssg_board_find_terminals (const SsgBoard *board, const SsgImportChoices *choices, GError **error)
{
  g_autoptr (GHashTable) by_name = NULL;
  g_autoptr (GArray) terminals = NULL;

  if (choices->takes_all)
    return add_all (terminals_new (NULL, 0), board->n_vertices);
  if (!check_not_half_chosen (choices, board->n_terminals, error))
    return NULL;

  by_name = g_hash_table_new (g_str_hash, g_str_equal);
  for (SsgVertex v = 0; v < board->n_vertices; v++)
    g_hash_table_insert (by_name, (char *) board->names[v], GUINT_TO_POINTER (v));
  terminals = g_array_set_size (terminals_new (board->terminals, 2), count_names (choices));
  for (guint i = 0; i < terminals->len; i++)
    {
      const char *name = ssg_import_choices_get_terminal (choices, i);
      gpointer vertex;

      if (name == NULL)
        continue;
      if (!g_hash_table_lookup_extended (by_name, name, NULL, &vertex))
        {
          ssg_fail_on (error, _ ("no vertex is named “%s”"), name);
          return NULL;
        }
      g_array_index (terminals, SsgVertex, i) = GPOINTER_TO_UINT (vertex);
    }
  return g_steal_pointer (&terminals);
}

/* networkx gives the vertices labelled 1, 2, 3 the ids 0, 1, 2. So "id:1" and "label:1" say which
 * is meant. */
static const char *
skip_naming (const char *name)
{
  return g_str_has_prefix (name, "id:") || g_str_has_prefix (name, "label:")
             ? strchr (name, ':') + 1
             : name;
}

/* What all texts share that may name the same vertex. */
static char *
make_key (const char *name)
{
  char *composed;

  while (skip_naming (name) != name)
    name = skip_naming (name);
  composed = ssg_name_compose (name);
  return composed != NULL ? composed : g_strdup (name);
}

static GArray *
get_candidates (GHashTable *candidates, const char *name)
{
  g_autofree char *key = name != NULL ? make_key (name) : NULL;

  return key != NULL ? g_hash_table_lookup (candidates, key) : NULL;
}

/* For each chosen name, the vertices that it may mean. So a long list costs one pass in all. */
static GHashTable *
find_candidates (const SsgNetwork *self, const SsgImportChoices *choices)
{
  GHashTable *candidates =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);

  for (guint i = 0, count = count_names (choices); i < count; i++)
    if (ssg_import_choices_get_terminal (choices, i) != NULL)
      g_hash_table_insert (candidates, make_key (ssg_import_choices_get_terminal (choices, i)),
                           terminals_new (NULL, 0));
  for (SsgVertex v = 0; g_hash_table_size (candidates) > 0 && v < self->nodes->len; v++)
    {
      GArray *by_id = get_candidates (candidates, ssg_network_get_node (self, v)->id);
      GArray *by_label = get_candidates (candidates, ssg_network_get_node (self, v)->label);

      if (by_id != NULL)
        g_array_append_val (by_id, v);
      if (by_label != NULL && by_label != by_id)
        g_array_append_val (by_label, v);
    }
  return candidates;
}

/* Finds the terminal that the @choices name in place @which. */
static gboolean
find_chosen (const SsgNetwork *self, const SsgImportChoices *choices, GHashTable *candidates,
             guint which, SsgVertex *found, GError **error)
{
  const char *name = ssg_import_choices_get_terminal (choices, which);
  const GArray *among = get_candidates (candidates, name);
  guint count = find_named (self, among, name, BY_ID | BY_LABEL, strcmp, found);

  if (count == 0)
    count = find_named (self, among, name, BY_ID | BY_LABEL, compare_composed, found);
  if (count == 0 && skip_naming (name) != name)
    count = find_named (self, among, skip_naming (name), *name == 'i' ? BY_ID : BY_LABEL,
                        compare_composed, found);
  if (count <= 1)
    return count == 1 || refuse_name (name, error);
  if (find_named (self, among, name, BY_ID, compare_composed, found) == 0)
    return ssg_fail_on (error, _ ("several vertices have the label “%s”; give an id instead"),
                        name);
  if (choices->terminal_list != NULL)
    return ssg_fail_on (error,
                        _ ("“%s” is the id of one vertex and the label of another; put “id:” or "
                           "“label:” before it"),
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

static GArray *
find_listed (const SsgNetwork *self, const SsgImportChoices *choices, GError **error)
{
  g_autoptr (GHashTable) candidates = find_candidates (self, choices);
  g_autoptr (GArray) terminals = g_array_set_size (terminals_new (NULL, 0), count_names (choices));

  for (guint i = 0; i < terminals->len; i++)
    if (!find_chosen (self, choices, candidates, i, &g_array_index (terminals, SsgVertex, i),
                      error))
      return NULL;
  return g_steal_pointer (&terminals);
}

static int
compare_places (gconstpointer a, gconstpointer b, gpointer network)
{
  return ssg_edge_compare (&ssg_network_get_node (network, *(SsgVertex *) a)->terminal_place,
                           &ssg_network_get_node (network, *(SsgVertex *) b)->terminal_place);
}

/* The file's source and target, and then its other terminals by their places. Those also stand in
 * for either of the two that is missing, which may still be SSG_NONE in the end. */
static GArray *
list_marked (SsgNetwork *self)
{
  GArray *others = terminals_new (NULL, 0);

  for (SsgVertex v = 0; v < self->nodes->len; v++)
    {
      guint32 place = ssg_network_get_node (self, v)->terminal_place;

      if (place != 0 && place != SSG_NONE && v != self->terminals[0] && v != self->terminals[1])
        g_array_append_val (others, v);
    }
  g_array_sort_with_data (others, compare_places, self);
  for (guint which = 0; which < 2; which++)
    if (self->terminals[which] == SSG_NONE && others->len > 0)
      {
        self->terminals[which] = g_array_index (others, SsgVertex, 0);
        g_array_remove_index (others, 0);
      }
  return g_array_prepend_vals (others, self->terminals, 2);
}

static gboolean
refuse_missing (const SsgNetwork *self, const SsgVertex marked[2], GError **error)
{
  g_autofree char *first = ssg_excerpt (ssg_network_get_node (self, 0)->id);
  g_autofree char *last = ssg_excerpt (ssg_network_get_node (self, self->nodes->len - 1)->id);

  return ssg_fail (error,
                   marked[0] != SSG_NONE || marked[1] != SSG_NONE
                       ? _ ("the file marks one terminal, and a game needs at least two terminals; "
                            "name them with --source and --target, such as “%s” and “%s”")
                       : _ ("the file does not say which vertices are the terminals; name them "
                            "with --source and --target, such as “%s” and “%s”"),
                   first, last);
}

/* Settles the network's source and target. */
static gboolean
find_pair (SsgNetwork *self, const SsgImportChoices *choices, SsgImportReport *report,
           GError **error)
{
  g_autoptr (GHashTable) candidates = find_candidates (self, choices);
  const SsgVertex marked[] = { self->terminals[0], self->terminals[1] };

  /* A lone mark that says neither "source" nor "target" is no partner for a vertex called t. */
  gboolean heeds_names = self->n_listed > 0 || marked[0] == SSG_NONE
                         || ssg_network_get_node (self, marked[0])->terminal_place == 0;

  for (guint which = 0; which < 2; which++)
    if (choices->terminals[which] != NULL)
      {
        if (!find_chosen (self, choices, candidates, which, &self->terminals[which], error))
          return FALSE;
      }
    else if (self->odd_terminal != NULL && !choices->is_lenient && !choices->takes_outer)
      return ssg_fail_on (
          error,
          _ ("“%s” cannot be obeyed as a value of “terminal”: one vertex is “source”, one “target” "
             "and any others “yes”, unless --source and --target or --terminals name them"),
          self->odd_terminal);
    else if (self->odd_terminal != NULL)
      self->terminals[which] = SSG_NONE;
    else if (self->terminals[which] == SSG_NONE && heeds_names)
      self->terminals[which] = find_by_usual_name (self, which);

  report->has_terminals = self->terminals[0] != SSG_NONE && self->terminals[1] != SSG_NONE;
  if (!report->has_terminals && choices->is_lenient)
    guess (self);
  else if (choices->takes_outer)
    take_outer (self->terminals, self->nodes->len);
  else if (!report->has_terminals)
    return refuse_missing (self, marked, error);
  return check_different (self->terminals, error);
}

GArray *
ssg_network_find_terminals (SsgNetwork *self, const SsgImportChoices *choices,
                            SsgImportReport *report, GError **error)
{
  g_autoptr (GArray) marked = NULL;

  if (self->nodes->len < 2)
    return ssg_fail_null (
        error, self->n_graphs > 1
                   ? _ ("this graph has fewer than two vertices; --index chooses another")
                   : _ ("the graph has fewer than two vertices"));

  report->has_terminals = TRUE;
  if (choices->takes_all)
    return add_all (terminals_new (NULL, 0), self->nodes->len);
  if (choices->terminal_list != NULL)
    return find_listed (self, choices, error);

  marked = list_marked (self);
  if (!check_not_half_chosen (choices, marked->len, error))
    return NULL;
  if (marked->len > 2 && choices->terminals[0] == NULL && self->odd_terminal == NULL)
    return g_steal_pointer (&marked);
  return find_pair (self, choices, report, error) ? terminals_new (self->terminals, 2) : NULL;
}
