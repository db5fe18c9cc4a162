/* Adjacency lists: each line is a vertex, its head, and then the neighbours. A colon or an arrow
 * may follow the head, or the neighbours may share one cell of a table. */
#include "formats/plain/reading.h"

#include <glib/gi18n.h>

#define MAX_TITLES 2

typedef struct
{
  guint line;
  guint first, n_names; /* the head, and then its neighbours */
} List;

typedef struct
{
  SsgReading *reading;
  GArray *lists;
  GPtrArray *names;
  GHashTable *heads;
  const char *mark;   /* after each head, or NULL */
  gboolean is_spaced; /* a blank follows each mark */
  gboolean is_chain;  /* arrows part the neighbours too */
  gboolean has_cells;
  guint first_line; /* after the titles */
  guint count;      /* of the vertices, if a line gives it */
  guint n_mutual;   /* edges that are listed from both ends */
} Lists;

static const List *
get_list (const Lists *self, guint index)
{
  return &g_array_index (self->lists, List, index);
}

static const char *
get_name (const Lists *self, const List *list, guint index)
{
  return self->names->pdata[list->first + index];
}

static void
add_name (Lists *self, const char *name)
{
  g_ptr_array_add (self->names, g_string_chunk_insert (self->reading->network->texts, name));
  g_array_index (self->lists, List, self->lists->len - 1).n_names++;
}

static void
start_list (Lists *self, guint line, const char *head)
{
  g_array_append_vals (self->lists, &(List){ line, self->names->len, 0 }, 1);
  add_name (self, head);
}

/* In place, less the brackets and quotes of a printed list. */
static char *
unwrap (char *name)
{
  return ssg_name_unquote (g_strdelimit (name, "[]{}", ' '));
}

/* Overwrites the @text of the neighbours. */
static void
split_neighbours (Lists *self, char *text, const char *separators)
{
  static const char *const nobody[] = { "", "-", "–", "∅", "none", "(none)", "null", "nil", NULL };
  char *last = g_strrstr (text, " and ");

  if (last != NULL && strchr (last, ',') == NULL)
    memset (last, ',', strlen (" and "));
  while (text != NULL)
    {
      const char *name = unwrap (strsep (&text, separators));

      if (ssg_keyword_parse (nobody, name, NULL) < 0)
        add_name (self, name);
    }
}

/* Names may hold blanks if commas part them, or if a head has one. */
static gboolean
has_long_names (const char *text, const char *mark)
{
  g_autofree char *pattern =
      g_strdup_printf (", *+[^\\s#]|^[ \\t]*+[^\\s#%%:]++ ++(?!%s)[^:\\n]+?%s", mark, mark);

  return g_regex_match_simple (pattern, text, G_REGEX_RAW | G_REGEX_MULTILINE, 0);
}

/* Lines such as "s: a, b", which all must have the mark. A printed dictionary may have all lists on
 * one line. */
static gboolean
split_marked (Lists *self, GError **error)
{
  g_autoptr (GString) text = g_string_new (self->reading->text);
  SsgSource *source = self->reading->network->source;
  const char *separators = NULL;
  guint n_titles = 0;

  for (char *end = text->str;
       *ssg_text_skip_blanks (text->str) == '{' && (end = strstr (end, "], ")) != NULL; end++)
    end[2] = '\n';
  self->is_spaced = TRUE;
  source->line = 0;
  for (char *rest = text->str; rest != NULL;)
    {
      char *line = ssg_text_trim (ssg_text_take_line (&rest, source)),
           *list = strstr (line, self->mark);
      gboolean is_title =
          list == NULL
          || (g_str_equal (list, ":") && strchr (line, ' ') != NULL && list[-1] != ' ');

      if (line[strspn (line, "{}")] == '\0' || ssg_text_is_comment (line))
        continue;
      if (self->lists->len == 0 && ssg_looks_like_count (line))
        {
          start_list (self, source->line, line);
          continue;
        }
      if (is_title && self->lists->len == 0 && !g_ascii_isdigit (*line) && n_titles++ < MAX_TITLES)
        continue;
      if (list == NULL || list == line || line + 1 + strcspn (line + 1, "{#,;|") < list)
        return ssg_fail_on (error, _ ("expected a vertex, “%s” and its neighbours"), self->mark);
      if (separators == NULL)
        separators =
            has_long_names (self->reading->text + (line - text->str), self->mark) ? ",;" : ",; \t";

      *list = '\0';
      list += strlen (self->mark);
      self->is_spaced &= *list == '\0' || g_ascii_isspace (*list) || *list == '[';
      list[strstr (list, " # ") != NULL ? (gsize) (strstr (list, " # ") - list) : strlen (list)] =
          '\0';
      for (char *again = list; *self->mark != ':' && (again = strstr (again, self->mark)) != NULL;)
        {
          memset (again, ',', strlen (self->mark));
          self->is_chain = TRUE;
        }
      start_list (self, source->line, unwrap (line));
      split_neighbours (self, list, separators);
    }
  return self->lists->len > n_titles || ssg_reading_decline (self->reading, error);
}

/* What parts the names within the second cells, if one of them lists two heads; or NULL. */
static const char *
find_separators_in_cells (const GPtrArray *rows)
{
  static const char *const choices[] = { ",;", " " };
  g_autoptr (GHashTable) heads = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < rows->len; i++)
    if (((SsgRow *) rows->pdata[i])->n_cells > 2
        || !g_hash_table_add (heads, (char *) ssg_row_get (rows->pdata[i], 0)))
      return NULL;
  for (gsize k = 0; k < G_N_ELEMENTS (choices); k++)
    for (guint i = 0; i < rows->len; i++)
      {
        const char *cell = ssg_row_get (rows->pdata[i], 1);
        g_auto (GStrv) pieces = g_strsplit_set (cell, choices[k], -1);
        guint n_heads = 0;

        for (char **piece = pieces; *piece != NULL; piece++)
          n_heads += g_hash_table_contains (heads, g_strstrip (*piece)) ? 1 : 0;
        if (n_heads >= 2 && !g_hash_table_contains (heads, cell))
          return choices[k];
      }
  return NULL;
}

static void
split_rows (Lists *self)
{
  const GPtrArray *rows = self->reading->rows->data;
  const char *separators = find_separators_in_cells (rows);

  self->has_cells = separators != NULL;
  for (guint i = ((SsgRow *) rows->pdata[0])->is_underlined ? 1 : 0; i < rows->len; i++)
    {
      const SsgRow *row = rows->pdata[i];
      g_autofree char *cell = self->has_cells ? g_strdup (ssg_row_get (row, 1)) : NULL;

      start_list (self, row->line, row->cells[0]);
      if (cell != NULL)
        split_neighbours (self, cell, separators);
      for (guint column = 1; cell == NULL && column < row->n_cells; column++)
        if (*row->cells[column] != '\0')
          add_name (self, row->cells[column]);
    }
}

/* Whether the first list shares no name with the others. */
static gboolean
starts_apart (const Lists *self)
{
  const List *first = get_list (self, 0);
  g_autoptr (GHashTable) own = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = first->first; i < self->names->len; i++)
    if (i < first->first + first->n_names)
      g_hash_table_add (own, self->names->pdata[i]);
    else if (g_hash_table_contains (own, self->names->pdata[i]))
      return FALSE;
  return self->lists->len > 1;
}

/* Whether each neighbour below the first list has a list of its own. */
static gboolean
is_complete (const Lists *self)
{
  g_autoptr (GHashTable) heads = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 1; i < self->lists->len; i++)
    g_hash_table_add (heads, (char *) get_name (self, get_list (self, i), 0));
  for (guint i = get_list (self, 1)->first; i < self->names->len; i++)
    if (!g_hash_table_contains (heads, self->names->pdata[i]))
      return FALSE;
  return TRUE;
}

/* The first line may count the vertices. It is a title or a header if it stands apart, and its
 * "neighbours" alone have no lists. */
static void
take_first_line (Lists *self)
{
  const List *first = get_list (self, 0);
  const char *head = get_name (self, first, 0);
  gboolean is_apart = starts_apart (self), is_repeated = FALSE, is_title;

  self->first_line = first->line;
  for (guint i = 1; i < self->lists->len; i++)
    is_repeated |= g_str_equal (get_name (self, get_list (self, i), 0), head);
  if (first->n_names == 1 && ssg_looks_like_count (head) && (is_apart || is_repeated)
      && ssg_quantity_get (head) == self->lists->len - 1)
    self->count = self->lists->len - 1;
  is_title = is_apart && !self->reading->is_named && !ssg_looks_like_number (head)
             && (first->n_names > 1 ? is_complete (self) : strchr (head, ' ') != NULL);
  if (self->count > 0 || is_title || (is_apart && self->has_cells))
    g_array_remove_index (self->lists, 0);
  else if (is_apart && (self->mark == NULL || strlen (head) > 2))
    ssg_reading_doubt (self->reading, first->line,
                       _ ("this line shares no name with the others; if it is a header or a count, "
                          "put a “# ” before it"),
                       "", _ ("each line is a vertex and its neighbours"));
}

/* An edge that was listed from one end waits in @open for its mention from the other. */
typedef struct
{
  SsgEnds ends;
  guint n_waiting;
} Mention;

static gboolean
add_neighbour (Lists *self, GHashTable *open, SsgVertex head, const char *name, GError **error)
{
  SsgVertex other = ssg_network_add_vertex (self->reading->network, name, error);
  Mention *back = g_hash_table_lookup (open, &(SsgEnds){ other, head }), *own;

  if (other == SSG_NONE)
    return FALSE;
  if (back != NULL && back->n_waiting > 0)
    {
      back->n_waiting--;
      self->n_mutual++;
      return TRUE;
    }

  own = g_hash_table_lookup (open, &(SsgEnds){ head, other });
  if (own == NULL)
    {
      own = g_memdup2 (&(Mention){ { head, other }, 0 }, sizeof (Mention));
      g_hash_table_add (open, own);
    }
  own->n_waiting++;
  return ssg_network_add_edge (self->reading->network, head, other, error) != SSG_NONE;
}

/* A neighbour without a line of its own is rather a weight if it has a digit, and is of a kind that
 * the heads are not: a number, or a name with a bracket, a colon, a point or a blank. */
static gboolean
is_weight (const Lists *self, const char *head, const char *name)
{
  const char *odd = strpbrk (name, "(:=., ");

  if (*name == '{')
    return TRUE;
  if (strpbrk (name, G_CSET_DIGITS) == NULL || g_hash_table_contains (self->heads, name)
      || (self->reading->is_named && strpbrk (name, "(:") == NULL))
    return FALSE;
  return odd != NULL ? strchr (head, *odd) == NULL
                     : ssg_looks_like_number (name) && !ssg_looks_like_number (head);
}

static gboolean
add_lists (Lists *self, GError **error)
{
  g_autoptr (GHashTable) open = g_hash_table_new_full (ssg_ends_hash, ssg_ends_equal, g_free, NULL);
  SsgNetwork *network = self->reading->network;

  for (guint i = 0; i < self->lists->len; i++)
    {
      const List *list = get_list (self, i);
      const char *head = get_name (self, list, 0);
      SsgVertex vertex;

      network->source->line = list->line;
      if (*head == '\0')
        return ssg_fail (error, _ ("an edge lacks its source or its target"));
      vertex = ssg_network_add_vertex (network, head, error);
      for (guint k = 1; vertex != SSG_NONE && k < list->n_names; k++)
        if (is_weight (self, head, get_name (self, list, k)))
          return ssg_fail_on (error,
                              _ ("“%s” seems to hold a weight, and an adjacency list has none; "
                                 "list the edges instead"),
                              get_name (self, list, k));
        else if (!add_neighbour (self, open, vertex, get_name (self, list, k), error))
          return FALSE;
      if (vertex == SSG_NONE)
        return FALSE;
    }
  return TRUE;
}

/* Some programs end each list in 0 or -1. */
static gboolean
check_last_names (Lists *self, GError **error)
{
  const char *last = self->names->pdata[self->names->len - 1];
  gboolean ends_all = ssg_looks_like_number (last) && ssg_quantity_get (last) <= 0
                      && !g_hash_table_contains (self->heads, last);

  for (guint i = 0; ends_all && i < self->lists->len; i++)
    ends_all =
        g_str_equal (get_name (self, get_list (self, i), get_list (self, i)->n_names - 1), last);
  if (ends_all && (!self->reading->is_named || self->count > 0))
    return ssg_reading_fail (self->reading, get_list (self, 0)->line,
                             _ ("each list ends in “%s”, which has no list of its own; if that is "
                                "no vertex, remove it"),
                             last, error);
  return self->count == 0 || self->count == self->reading->network->nodes->len
         || ssg_reading_fail (self->reading, self->first_line,
                              _ ("the lists have more vertices than this line counts"), "", error);
}

/* Without a colon, the lines may be edges with a weight, with a label, or with a blank in a name.
 * So they must be just as a program would list them: each edge from both ends or each from one, and
 * no loop. A neighbour that has no line of its own must stand after two different names. */
static gboolean
check_exact (Lists *self, GError **error)
{
  g_autoptr (GHashTable) before = g_hash_table_new (g_str_hash, g_str_equal);
  guint narrowest = G_MAXUINT, widest = 0, n_edges = self->reading->network->ends->len;
  gboolean is_exact = self->n_mutual == n_edges || (self->n_mutual == 0 && !self->is_chain);
  gboolean has_leaves, is_numbered = ssg_looks_like_number (get_name (self, get_list (self, 0), 0));
  GHashTableIter iter;
  gpointer name, previous;

  for (guint i = 0; i < self->lists->len; i++)
    {
      const List *list = get_list (self, i);

      narrowest = MIN (narrowest, list->n_names);
      widest = MAX (widest, list->n_names);
      for (guint k = 1; k < list->n_names; k++)
        {
          const char *own = get_name (self, list, k), *last = get_name (self, list, k - 1);
          const char *known = g_hash_table_lookup (before, own);

          is_exact &= !g_str_equal (own, get_name (self, list, 0));
          if (!g_hash_table_contains (self->heads, own))
            g_hash_table_insert (before, (char *) own,
                                 (char *) (known == NULL || g_str_equal (known, last) ? last : ""));
        }
    }
  has_leaves = g_hash_table_size (before) > 0;
  if ((narrowest == 2 && widest == 2) || widest < 2
      || (self->mark == NULL && (self->lists->len < 2 || (!is_exact && has_leaves))))
    return ssg_reading_decline (self->reading, error);

  is_exact &= !has_leaves || (narrowest < widest && (widest > 3 || !is_numbered));
  for (g_hash_table_iter_init (&iter, before); g_hash_table_iter_next (&iter, &name, &previous);)
    is_exact &= *(char *) previous == '\0' || self->mark != NULL;
  if (!is_exact)
    ssg_reading_doubt (
        self->reading, get_list (self, 0)->line,
        _ ("these lines may be edges, or vertices with their neighbours; in an edge, "
           "put quotes around a name that has a blank"),
        "", _ ("each line is a vertex and its neighbours"));
  self->reading->is_marked = is_exact && self->mark != NULL && *self->mark != ':';
  return TRUE;
}

static gboolean
mentions_a_head (const Lists *self)
{
  for (guint i = 0; i < self->lists->len; i++)
    for (guint k = 1; k < get_list (self, i)->n_names; k++)
      if (g_hash_table_contains (self->heads, get_name (self, get_list (self, i), k)))
        return TRUE;
  return FALSE;
}

/* The mark that the last line with a name has, or NULL. */
static const char *
find_mark (const GPtrArray *rows)
{
  static const char *const marks[] = { ":", "->", "→" };
  const SsgRow *row = rows->pdata[rows->len - 1];

  row = rows->len > 1 && *row->cells[0] == '}' ? rows->pdata[rows->len - 2] : row;
  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    for (guint column = 0; column < row->n_cells; column++)
      if (strstr (row->cells[column], marks[i]) != NULL)
        return marks[i];
  return NULL;
}

gboolean
ssg_read_adjacency (SsgReading *reading, GError **error)
{
  g_autoptr (GArray) lists = g_array_new (FALSE, FALSE, sizeof (List));
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autoptr (GHashTable) heads = g_hash_table_new (g_str_hash, g_str_equal);
  Lists self = { reading, lists, names, heads, .mark = find_mark (reading->rows->data) };
  gboolean has_colons, is_linked;

  if (self.mark == NULL)
    split_rows (&self);
  else if (!split_marked (&self, error))
    return FALSE;
  if (lists->len == 0)
    return ssg_reading_decline (reading, error);

  /* An edge that stands both ways counts once here, so any more are meant. */
  reading->network->is_undirected = TRUE;
  take_first_line (&self);
  has_colons = self.mark != NULL && *self.mark == ':' && self.is_spaced;
  reading->is_marked = has_colons || self.has_cells;
  for (guint i = 0; i < lists->len; i++)
    if (!g_hash_table_add (heads, (char *) get_name (&self, get_list (&self, i), 0))
        && !reading->is_marked && !reading->is_named)
      return ssg_reading_decline (reading, error);
  if (!add_lists (&self, error) || !check_last_names (&self, error)
      || (!reading->is_marked && !reading->is_named && !check_exact (&self, error)))
    return FALSE;

  is_linked = lists->len == 1 || mentions_a_head (&self);
  if (!is_linked && !reading->is_named && starts_apart (&self))
    return ssg_reading_decline (reading, error);
  if (!is_linked)
    ssg_reading_doubt (
        reading, get_list (&self, 0)->line,
        _ ("no line’s first name is a neighbour, so these may be the names of edges"), "",
        _ ("each line is a vertex and its neighbours"));
  return ssg_reading_check_skipped (reading, self.mark != NULL ? self.first_line : 0, error);
}
