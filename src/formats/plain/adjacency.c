/* Adjacency lists: each line is a vertex, its head, and then the neighbours. A colon or an arrow
 * may follow the head, or the neighbours may share one cell of a table. Such a text is first
 * respelt as plain rows. */
#include "formats/plain/reading.h"

#include <glib/gi18n.h>

#define MARK "(?::|->|→)"
#define SAMPLE_BYTES 8192

/* An apostrophe that is not within a word. */
#define QUOTE "(?<![\\w\\x80-\\xff])'|'(?![\\w\\x80-\\xff])"

/* clang-format off */
static const char *const spellings[] = {
  /* A printed dictionary gets a line for each list. */
  "(?<=\\]), (?=['\"\\w])", "\n",
  /* Comments, a table's rules and border, the dictionary's name, brackets and quotes go. */
  (" # .*|^[-+=|: ]+$|^ *\\||^\\w+ *= *\\{|[][{}\"*`]|" QUOTE), "",
  /* The mark, and all else that parts names, becomes a comma. */
  "^([^:\\n]*?) *:|->|→|[;|\\t]| and (?=[^,\\n]*$)", "\\1,",
  /* Words for no neighbour go. */
  "(?i)(?<=[, ])(?:-|–|∅|\\(?none\\)?|null|nil) *(?=,|$)", "",
  NULL
};
/* clang-format on */

typedef struct
{
  SsgReading *reading;
  GPtrArray *rows;
  GHashTable *heads;
  GHashTable *open; /* of Mention */
  gboolean has_marks, has_cells;
  guint count;    /* of the vertices, if a line gives it */
  guint n_mutual; /* edges that are listed from both ends */
  guint narrowest, widest;
  gboolean has_leaves, has_loop, mentions_head; /* a leaf is a neighbour without a row */
} Lists;

/* An edge that was listed from one end waits for its mention from the other. */
typedef struct
{
  SsgEnds ends;
  guint n_waiting;
} Mention;

static gboolean
matches (const char *pattern, const char *text)
{
  g_autofree char *start = g_strndup (text, SAMPLE_BYTES);

  return g_regex_match_simple (pattern, start, G_REGEX_RAW | G_REGEX_MULTILINE, 0);
}

/* Whether a second cell lists two heads, and whether @blanks part them. */
static gboolean
has_lists_in_cells (const GPtrArray *rows, gboolean *blanks)
{
  g_autoptr (GHashTable) heads = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < rows->len; i++)
    if (ssg_row_at (rows, i)->n_cells > 2
        || !g_hash_table_add (heads, (char *) ssg_row_at (rows, i)->cells[0]))
      return FALSE;
  for (guint i = 0; i < rows->len; i++)
    {
      const char *cell = ssg_row_get (ssg_row_at (rows, i), 1);
      g_auto (GStrv) pieces = g_strsplit_set (cell, strpbrk (cell, ",;") != NULL ? ",;" : " ", -1);
      guint n_heads = 0;

      for (char **piece = pieces; *piece != NULL; piece++)
        n_heads += g_hash_table_contains (heads, g_strstrip (*piece)) ? 1 : 0;
      *blanks = strpbrk (cell, ",;") == NULL;
      if (n_heads >= 2 && !g_hash_table_contains (heads, cell))
        return TRUE;
    }
  return FALSE;
}

/* The rows of a text that has marks or cells, or else NULL. Names may hold blanks if commas part
 * them, or if a head has one. */
static SsgRows *
respell (Lists *self)
{
  const GPtrArray *rows = self->reading->rows->data;
  const char *text = self->reading->text;
  gboolean blanks =
      !matches ("^[^#%\\n]*?" MARK ".*, *+[^\\s#]|\\n *+[^\\s#%:]++ ++[^-:\\n]+?" MARK, text);
  g_autofree char *plain = NULL;
  g_autofree char *split = NULL;

  /* After a title or two, each line has a mark, and only a name stands before it. */
  self->has_marks =
      matches ("\\A(?:\\s*+(?:[#%].*+))*+(?:\\s*+(?!.*" MARK ").++){0,2}+\\s*+[^,;|#\\n]+?" MARK,
               text)
      && !matches (MARK ".*+\\n\\s*+(?![#%}]|.*" MARK ").++\\n|^[^\\s:]++:\\S.*:", text)
      && (matches ("^[^#%\\n]*" MARK "[^\\n]*\\n[^#%]*" MARK, text) || rows->len == 1);
  self->has_cells = !self->has_marks && has_lists_in_cells (rows, &blanks);
  if (!self->has_marks && !self->has_cells)
    return NULL;

  plain = ssg_respell (text, spellings);
  split = blanks ? ssg_respell (plain,
                                (const char *[]){ "^ *[#%].*(*SKIP)(*FAIL)|(?<=\\S) +", ",", NULL })
                 : NULL;
  return ssg_rows_new (blanks ? split : plain, ',', &(SsgSource){ 0 }, NULL);
}

/* The first line may count the vertices. It is a title or a header if it stands apart, and its
 * "neighbours" alone have no lists. The heads so far are those of the other
 * lines. Returns whether it stands apart and stays. */
static gboolean
take_first_line (Lists *self)
{
  GHashTable *heads = self->heads;
  const SsgRow *first = ssg_row_at (self->rows, 0);
  gboolean is_apart = self->rows->len > 1, is_complete = TRUE, has_words = FALSE,
           is_number = ssg_looks_like_number (first->cells[0]);

  for (guint i = 1; i < self->rows->len; i++)
    for (guint k = 1; k < ssg_row_at (self->rows, i)->n_cells; k++)
      {
        const char *name = ssg_row_at (self->rows, i)->cells[k];

        is_complete &= *name == '\0' || g_hash_table_contains (heads, name);
        is_apart &= !g_str_equal (name, first->cells[0]);
      }
  for (guint k = 1; k < first->n_cells; k++)
    has_words |= *first->cells[k] != '\0' && !ssg_looks_like_number (first->cells[k]);
  for (guint k = 0; k < first->n_cells; k++)
    is_apart &= !g_hash_table_contains (heads, first->cells[k])
                || (has_words && ssg_looks_like_number (first->cells[k]));

  if (first->n_cells == 1 && ssg_quantity_get (first->cells[0]) == self->rows->len - 1 && is_number
      && (is_apart || g_hash_table_contains (heads, first->cells[0])))
    self->count = self->rows->len - 1;
  if (self->count == 0 && !first->is_underlined
      && !(is_apart && !is_number
           && (self->has_cells
               || (!self->reading->is_named
                   && (first->n_cells > 1 ? is_complete : strchr (first->cells[0], ' ') != NULL)))))
    return is_apart;
  g_ptr_array_remove_index (self->rows, 0);
  return FALSE;
}

/* A leaf is rather a weight if it has a digit, and is of a kind that the heads are not: a number,
 * or a name with a bracket, a colon, a point or a blank. */
static gboolean
is_weight (const Lists *self, const char *head, const char *leaf)
{
  const char *odd = strpbrk (leaf, "{(:=., ");

  if (strpbrk (leaf, G_CSET_DIGITS "{") == NULL
      || (self->reading->is_named && strpbrk (leaf, "{(:") == NULL))
    return FALSE;
  return odd != NULL ? strchr (head, *odd) == NULL
                     : ssg_looks_like_number (leaf) && !ssg_looks_like_number (head);
}

static gboolean
add_neighbour (Lists *self, const char *head, const char *name, GError **error)
{
  SsgNetwork *network = self->reading->network;
  const SsgEnds ends = { ssg_network_find_vertex (network, head),
                         ssg_network_add_vertex (network, name, error) };
  Mention *back = g_hash_table_lookup (self->open, &(SsgEnds){ ends.v, ends.u });
  Mention *own = g_hash_table_lookup (self->open, &ends);
  gboolean is_leaf = !g_hash_table_contains (self->heads, name);

  if (ends.v == SSG_NONE)
    return FALSE;
  if (is_leaf && is_weight (self, head, name))
    return ssg_fail_on (
        error,
        _ ("“%s” seems to hold a weight, and an adjacency list has none; list the edges instead"),
        name);
  self->has_leaves |= is_leaf;
  self->mentions_head |= !is_leaf;
  self->has_loop |= ends.u == ends.v;
  if (back != NULL && back->n_waiting > 0)
    {
      back->n_waiting--;
      self->n_mutual++;
      return TRUE;
    }

  if (own == NULL)
    g_hash_table_add (self->open, own = g_memdup2 (&(Mention){ ends, 0 }, sizeof (Mention)));
  own->n_waiting++;
  return ssg_network_add_edge (network, ends.u, ends.v, error) != SSG_NONE;
}

/* Some programs end each list in 0 or -1. */
static gboolean
add_lists (Lists *self, GError **error)
{
  SsgNetwork *network = self->reading->network;
  const SsgRow *first = ssg_row_at (self->rows, 0);
  const char *last = first->cells[first->n_cells - 1];
  gboolean ends_all = ssg_looks_like_number (last) && ssg_quantity_get (last) <= 0
                      && !g_hash_table_contains (self->heads, last);

  for (guint i = 0; i < self->rows->len; i++)
    {
      const SsgRow *row = ssg_row_at (self->rows, i);
      guint width = 1;

      network->source->line = row->line;
      if (*row->cells[0] == '\0')
        return ssg_fail (error, _ ("an edge lacks its source or its target"));
      if (ssg_network_add_vertex (network, row->cells[0], error) == SSG_NONE)
        return FALSE;
      for (guint k = 1; k < row->n_cells; width += *row->cells[k++] != '\0' ? 1 : 0)
        if (*row->cells[k] != '\0' && !add_neighbour (self, row->cells[0], row->cells[k], error))
          return FALSE;
      ends_all &= g_str_equal (row->cells[row->n_cells - 1], last);
      self->narrowest = MIN (self->narrowest, width);
      self->widest = MAX (self->widest, width);
    }
  if (ends_all && (!self->reading->is_named || self->count > 0))
    return ssg_reading_fail (
        self->reading, first->line,
        _ ("each list ends in “%s”, which has no list of its own; if that is no vertex, remove it"),
        last, error);
  return self->count == 0 || self->count == network->nodes->len
         || ssg_reading_fail (self->reading, first->line - 1,
                              _ ("the lists have more vertices than this line counts"), "", error);
}

/* Without a colon, the lines may be edges with a weight, with a label, or with a blank in a name,
 * and "s -> a -> t" may be a route. So they must be just as a program would list them: a line for
 * each vertex, no loop, and each edge from both ends or each from one. */
static gboolean
judge (Lists *self, gboolean starts_apart, GError **error)
{
  SsgReading *reading = self->reading;
  gboolean is_chain = matches ("(?:->|→)[^,\\n]*(?:->|→)", reading->text);
  gboolean is_even =
      !self->has_loop
      && (self->n_mutual == reading->network->ends->len || (self->n_mutual == 0 && !is_chain));
  gboolean is_exact =
      is_even
      && (!self->has_leaves || (self->has_marks && !is_chain && self->narrowest < self->widest));

  if (!reading->is_marked && !reading->is_named
      && (self->widest < 2 || (self->narrowest == 2 && self->widest == 2)
          || (starts_apart && !self->mentions_head)
          || (!self->has_marks && (self->rows->len < 2 || (!is_even && self->has_leaves)))))
    return ssg_reading_decline (reading, error);
  if (reading->is_marked ? !self->mentions_head && self->rows->len > 1
                         : !is_exact || (starts_apart && !self->has_marks))
    ssg_reading_doubt (
        reading, ssg_row_at (self->rows, 0)->line,
        _ ("these lines may be edges, or vertices with their neighbours; in an edge, "
           "put quotes around a name that has a blank"),
        "", _ ("each line is a vertex and its neighbours"));
  reading->is_marked |= is_exact && self->has_marks && !matches (":", reading->text);
  return ssg_reading_check_skipped (reading, 0, error);
}

/* Where a head comes twice, plain rows are edges. */
static gboolean
add_head (Lists *self, guint index)
{
  return g_hash_table_add (self->heads, (char *) ssg_row_at (self->rows, index)->cells[0])
         || self->reading->is_marked || self->reading->is_named;
}

gboolean
ssg_read_adjacency (SsgReading *reading, GError **error)
{
  g_autoptr (GHashTable) heads = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) open = g_hash_table_new_full (ssg_ends_hash, ssg_ends_equal, g_free, NULL);
  Lists self = { reading, .heads = heads, .open = open, .narrowest = G_MAXUINT };
  g_autoptr (SsgRows) respelt = respell (&self);
  g_autoptr (GPtrArray) rows =
      g_ptr_array_copy ((respelt != NULL ? respelt : reading->rows)->data, NULL, NULL);
  guint n_rows = rows->len;
  gboolean starts_apart;

  /* An edge that stands both ways counts once here, so any more are meant. */
  reading->network->is_undirected = TRUE;
  reading->is_marked =
      self.has_cells || (self.has_marks && matches ("^[^#%\\n]*:(?:[ \\t[]|$)", reading->text));
  self.rows = rows;
  for (guint i = 1; i < rows->len; i++)
    if (!add_head (&self, i))
      return ssg_reading_decline (reading, error);
  starts_apart = rows->len > 0 && take_first_line (&self);
  if (rows->len == 0 || (rows->len == n_rows && !add_head (&self, 0)))
    return ssg_reading_decline (reading, error);
  return add_lists (&self, error) && judge (&self, starts_apart, error);
}
