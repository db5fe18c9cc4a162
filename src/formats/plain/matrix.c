/* A square of weights, with a row and a column for each vertex. Names may stand above it, to its
 * left or both, a count may come first, and sums may stand below it and to its right. */
#include "formats/plain/reading.h"

#include <glib/gi18n.h>

#define MAX_TITLES 2

/* A larger square, written in full, does not fit in a file. */
#define MAX_SIZE 16384

typedef struct
{
  SsgReading *reading;
  const SsgRow *top; /* of names, or NULL */
  guint n_corner;    /* cells before the first of those names */
  gboolean has_left; /* names, and not just the rows' numbers */
  guint indent;      /* 1 if either stands to the left */
  GPtrArray *body;   /* a row for each vertex, or NULL for an empty one */
  guint width;
  GArray *columns; /* of guint, for each vertex */
  gboolean has_loop, has_weight, is_symmetric;
} Matrix;

static const char *
get_raw (const Matrix *self, guint row, guint column)
{
  return self->body->pdata[row] != NULL
             ? ssg_row_get (self->body->pdata[row], self->indent + column)
             : "";
}

static const char *
get_cell (const Matrix *self, guint u, guint v)
{
  return get_raw (self, u, g_array_index (self->columns, guint, v));
}

static const char *
get_name (const Matrix *self, guint v)
{
  return self->has_left || self->top == NULL ? ssg_row_get (self->body->pdata[v], 0)
                                             : ssg_row_get (self->top, self->n_corner + v);
}

static gboolean
means_no_edge (const char *cell)
{
  static const char *const endless[] = { "inf", "infinity", "∞", ".", NULL };

  if (g_ascii_isdigit (cell[strspn (cell, "+-.")]))
    return !g_ascii_isdigit (cell[strspn (cell, "+-0.,")]);
  return ssg_looks_missing (cell) || ssg_keyword_parse (endless, cell, NULL) >= 0;
}

static gboolean
is_word (const char *cell)
{
  return !means_no_edge (cell) && !ssg_looks_like_quantity (cell);
}

/* "1" and "1.0" are one weight. */
static gboolean
are_equal (const char *a, const char *b)
{
  return g_str_equal (a, b)
         || (ssg_looks_like_number (a) && ssg_looks_like_number (b)
             && ssg_quantity_get (a) == ssg_quantity_get (b));
}

/* How many of the first three names on the left stand in row @top too, in any case. */
static guint
count_shared_names (const GPtrArray *rows, guint top)
{
  const SsgRow *names = rows->pdata[top];
  guint count = 0;

  for (guint i = top + 1; i < MIN (rows->len, top + 4); i++)
    {
      const char *name = ssg_row_get (rows->pdata[i], 0);
      gboolean is_shared = FALSE;

      for (guint column = 0; column < names->n_cells; column++)
        is_shared |= g_ascii_strcasecmp (names->cells[column], name) == 0;
      for (guint k = top + 1; k < i; k++)
        is_shared &= !g_str_equal (ssg_row_get (rows->pdata[k], 0), name);
      count += is_shared && *name != '\0' ? 1 : 0;
    }
  return count;
}

/* As "0,1,2,3" does. */
static gboolean
counts_columns (const SsgRow *row)
{
  for (guint column = 0; column < row->n_cells; column++)
    if (ssg_quantity_get (row->cells[column]) != column)
      return FALSE;
  return row->n_cells > 3;
}

/* Finds the names around the square that starts in row @first. Names are words. Numbers count as
 * names only if they stand on both sides, and the corner is missing, empty or a word. */
static void
take_frame (Matrix *self, const GPtrArray *rows, guint first)
{
  const SsgRow *row = rows->pdata[first], *next = rows->pdata[first + 1];
  guint n_shared = count_shared_names (rows, first);
  gboolean is_numbered =
      (n_shared == 3 || (n_shared == 2 && first + 3 == rows->len && *ssg_row_get (next, 1) == '0'))
      && (*row->cells[0] == '\0' || is_word (row->cells[0]) || row->n_places < next->n_places);
  gboolean has_top = is_numbered || is_word (row->cells[row->n_cells - 1])
                     || (counts_columns (row) && row->n_cells == rows->len - first - 1);

  self->top = has_top ? row : NULL;
  self->has_left = is_numbered || is_word (next->cells[0]);
  self->indent = self->has_left || (has_top && *row->cells[0] == '\0') ? 1 : 0;
  self->n_corner =
      has_top && self->indent > 0 && (*row->cells[0] == '\0' || row->n_places >= next->n_places)
          ? 1
          : 0;
  self->width = has_top ? row->n_cells - self->n_corner : 0;
  for (guint i = first; !has_top && i < rows->len; i++)
    self->width = MAX (self->width, ssg_row_at (rows, i)->n_cells - self->indent);

  /* A spreadsheet's row without any edge is empty, and counts if the square needs it. */
  for (guint i = has_top ? first + 1 : first; i < rows->len; i++)
    {
      g_ptr_array_add (self->body, rows->pdata[i]);
      for (guint k = 0; self->indent == 0 && k < ssg_row_at (rows, i)->n_empty_below
                        && self->body->len + rows->len - i - 1 < self->width;
           k++)
        g_ptr_array_add (self->body, NULL);
    }
  if (!has_top && next->n_places - self->indent >= self->body->len)
    self->width = MAX (self->width, self->body->len);
}

/* Whether the last row, or else the last column, has the sums of the others in its first @n cells.
 */
static gboolean
has_sums (const Matrix *self, gboolean in_row, guint n)
{
  guint last = (in_row ? self->body->len : self->width) - 1;
  double total = 0;

  for (guint i = 0; i < n; i++)
    {
      double sum = 0;

      for (guint k = 0; k < last; k++)
        sum += ssg_quantity_get (in_row ? get_raw (self, k, i) : get_raw (self, i, k));
      if (!ssg_quantity_is_sum (in_row ? get_raw (self, last, i) : get_raw (self, i, last), sum))
        return FALSE;
      total += sum;
    }
  return total > 0 && last >= 2;
}

/* With sums on both sides the whole is a square too. A vertex would have no loop in the corner. */
static void
drop_sums (Matrix *self)
{
  guint height = self->body->len, width = self->width;
  gboolean has_both =
      height == width && has_sums (self, TRUE, width - 1) && has_sums (self, FALSE, height - 1);
  gboolean has_corner = has_both && has_sums (self, TRUE, width);

  for (guint i = 0; has_both && !has_corner && height > 3 && i < width; i++)
    if (ssg_quantity_get (get_raw (self, height - 1, i)) > 1)
      ssg_reading_doubt (self->reading, ssg_row_at (self->body, height - 1)->line,
                         _ ("the matrix’s last row and column may be sums; if so, remove them"), "",
                         _ ("they are a vertex"));
  if (has_corner || (width == height + 1 && has_sums (self, FALSE, height)))
    self->width--;
  if (has_corner || (height == width + 1 && has_sums (self, TRUE, width)))
    g_ptr_array_set_size (self->body, (int) height - 1);
}

/* With names on both sides, the columns may have any order and any case. */
static gboolean
add_vertices (Matrix *self, GError **error)
{
  SsgNetwork *network = self->reading->network;
  g_autoptr (GHashTable) folded = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint size = self->body->len;

  g_array_set_size (self->columns, size);
  if (self->top == NULL && !self->has_left)
    ssg_network_add_numbered (network, size, 1, NULL);
  for (guint v = network->nodes->len; v < size; v++)
    if (ssg_network_add_vertex (network, get_name (self, v), NULL) != v)
      return ssg_fail_on (error, _ ("the matrix has a second row or column “%s”"),
                          get_name (self, v));
    else
      g_hash_table_insert (folded, ssg_name_fold (get_name (self, v)), GUINT_TO_POINTER (v + 1));

  memset (self->columns->data, 0xff, size * sizeof (guint));
  for (guint column = 0; column < self->width; column++)
    {
      const char *name =
          self->top != NULL ? ssg_row_get (self->top, self->n_corner + column) : NULL;
      SsgVertex v = name != NULL ? ssg_network_find_vertex (network, name) : column;
      g_autofree char *key = v == SSG_NONE ? ssg_name_fold (name) : NULL;

      v = key != NULL ? GPOINTER_TO_UINT (g_hash_table_lookup (folded, key)) - 1 : v;
      if (name != NULL && (v == SSG_NONE || g_array_index (self->columns, guint, v) != SSG_NONE))
        return ssg_reading_fail (self->reading, self->top->line,
                                 _ ("the matrix’s column “%s” has no row of its own"), name, error);
      g_array_index (self->columns, guint, v) = column;
    }
  for (guint v = self->width; v < size; v++)
    if (g_array_index (self->columns, guint, v) == SSG_NONE)
      return ssg_reading_fail (self->reading, ssg_row_at (self->body, v)->line,
                               _ ("the matrix’s row “%s” has no column of its own"),
                               get_name (self, v), error);
  return TRUE;
}

static gboolean
is_on_diagonal (const Matrix *self, const char *cell)
{
  for (guint v = 0; v < self->body->len; v++)
    if (!g_str_equal (get_cell (self, v, v), cell))
      return FALSE;
  return !g_str_equal (cell, "1");
}

/* Where both sides have names, rows may end early, as in a triangle. */
static gboolean
add_edges (Matrix *self, guint u, guint n_places, GError **error)
{
  SsgNetwork *network = self->reading->network;
  const SsgRow *row = self->body->pdata[u];
  gboolean has_both_names = self->top != NULL && self->indent > 0;

  network->source->line = row->line;
  if (row->n_cells > self->indent + n_places
      || (row->n_places < self->indent + n_places
          && (!has_both_names || self->reading->rows->separator == SSG_BLANKS)
          && !(has_both_names && (row->n_cells == u + 1 || row->n_cells == u + 2))))
    return ssg_fail (error, _ ("this row of the matrix has %u cells, and needs %u"),
                     row->n_cells - self->indent, n_places);

  for (guint v = 0; v < self->body->len; v++)
    {
      const char *cell = get_cell (self, u, v);
      gboolean is_mirrored, is_stand_in;

      if (means_no_edge (cell))
        continue;
      if (is_word (cell))
        return ssg_fail_on (error, _ ("the matrix’s cell “%s” is not a number"), cell);

      /* Some write -1 or 999 for no edge, and then on the diagonal too. */
      is_stand_in = *cell == '-' || (u != v && is_on_diagonal (self, cell));
      self->reading->is_marked |= is_stand_in && self->body->len > 3;
      if (is_stand_in && (*cell == '-' || !self->reading->is_named))
        return ssg_fail_on (
            error, _ ("the matrix’s cell “%s” may be a weight or no edge; write 0 for no edge"),
            cell);

      is_mirrored = are_equal (cell, get_cell (self, v, u));
      self->has_loop |= u == v;
      self->has_weight |= !g_str_equal (cell, "1");
      self->is_symmetric &= is_mirrored;
      if (v < u && is_mirrored)
        continue;
      if (ssg_network_add_edge (network, u, v, error) == SSG_NONE)
        return FALSE;
      ssg_network_describe_edge (network, network->ends->len - 1, "weight", cell);
    }
  return TRUE;
}

/* Printed lists have brackets, and nauty's rows have no blanks. NULL if @text can stay as it is. */
static SsgRows *
respell (const char *text)
{
  g_autofree char *start = g_strndup (text, 200);
  g_autofree char *plain = NULL;

  if (*ssg_text_skip_blanks (text) == '[')
    plain = ssg_respell (text, (const char *[]){ "\\][, ]*\\[", "\n", "[][,]", " ", NULL });
  else if (g_regex_match_simple ("^0[01]{2,}\\n[01]0[01]+$|^0[01]{90}", start,
                                 G_REGEX_MULTILINE | G_REGEX_RAW, 0))
    plain = ssg_respell (text, (const char *[]){ "([01])(?=[01])", "\\1 ", NULL });
  return plain != NULL ? ssg_rows_new (plain, SSG_BLANKS, &(SsgSource){ 0 }, NULL) : NULL;
}

/* "5" or "5 5". */
static gboolean
is_count (const GPtrArray *rows, guint index)
{
  const SsgRow *row = rows->pdata[index];
  double count = ssg_quantity_get (row->cells[0]);

  return row->n_cells <= 2 && ssg_looks_like_count (row->cells[0])
         && g_str_equal (row->cells[0], row->cells[row->n_cells - 1]) && count >= 2
         && (count == rows->len - index - 1 || count == rows->len - index - 2);
}

/* Words that head no column, as there are too few or too many of them, or words follow. */
static gboolean
is_title (const GPtrArray *rows, guint index)
{
  const SsgRow *row = rows->pdata[index], *next = rows->pdata[index + 1];

  return is_word (row->cells[0]) && !ssg_looks_like_number (ssg_row_get (row, 2))
         && (row->n_cells == 1 || is_count (rows, index + 1)
             || (count_shared_names (rows, index) < 2
                 && (row->n_cells != next->n_places || is_word (next->cells[next->n_cells - 1]))));
}

/* Any three edges with weights are a square of numbers too. A matrix shows itself by its names, or
 * by an empty diagonal and by symmetry. */
static gboolean
judge (Matrix *self, gboolean has_count, GError **error)
{
  SsgReading *reading = self->reading;
  guint size = self->body->len;

  if (reading->is_named || (reading->is_marked && reading->network->ends->len > 0))
    return TRUE;
  if ((size < 3 && (!has_count || self->has_loop)) || reading->network->ends->len == 0
      || (size == 3 && self->has_loop && self->has_weight))
    return ssg_reading_decline (reading, error);
  if (self->has_loop && self->has_weight && !self->is_symmetric)
    ssg_reading_doubt (reading, ssg_row_at (self->body, 0)->line,
                       _ ("these numbers may be a matrix, or a table with a row for each edge"), "",
                       _ ("they are a matrix"));
  reading->is_marked = !self->has_loop && self->is_symmetric;
  return TRUE;
}

gboolean
ssg_read_matrix (SsgReading *reading, GError **error)
{
  g_autoptr (SsgRows) respelt = respell (reading->text);
  const GPtrArray *rows = (respelt != NULL ? respelt : reading->rows)->data;
  g_autoptr (GPtrArray) body = g_ptr_array_new ();
  g_autoptr (GArray) columns = g_array_new (FALSE, FALSE, sizeof (guint));
  Matrix self = { reading, .body = body, .columns = columns, .is_symmetric = TRUE };
  guint first = 0, n_places, line = rows->len > 0 ? ssg_row_at (rows, 0)->line : 0;
  gboolean has_count;

  while (first < MAX_TITLES && first + 2 < rows->len && is_title (rows, first))
    line = ssg_row_at (rows, ++first)->line;
  has_count = first + 2 < rows->len && is_count (rows, first);
  first += has_count ? 1 : 0;
  reading->network->source->line = line;
  if (rows->len - first > MAX_SIZE)
    return ssg_fail (error, _ ("too many rows for a matrix; the limit is %u"), MAX_SIZE);

  if (first + 1 < rows->len)
    take_frame (&self, rows, first);
  n_places = self.width;
  reading->is_marked = self.top != NULL && self.has_left && self.width >= 2 && body->len >= 2
                       && !(is_word (get_raw (&self, 0, 0)) && is_word (get_raw (&self, 1, 0)))
                       && 2 * MIN (self.width, body->len) > MAX (self.width, body->len)
                       && (count_shared_names (rows, first) >= 2 || self.width == body->len)
                       && (count_shared_names (rows, first) >= 2 || *self.top->cells[0] == '\0');
  if (body->len >= 2 && ABS ((int) self.width - (int) body->len) <= 1)
    drop_sums (&self);
  if (body->len < 2 || (self.width != body->len && !reading->is_marked))
    return ssg_fail (error,
                     _ ("expected a square of numbers, with a row and a column for each vertex"));

  if (!add_vertices (&self, error))
    return FALSE;
  for (guint u = 0; u < body->len; u++)
    if (body->pdata[u] != NULL && !add_edges (&self, u, n_places, error))
      return FALSE;
  return judge (&self, has_count, error)
         && (respelt != NULL || ssg_reading_check_skipped (reading, line, error));
}
