/* CSV and lists of edges: a row for each edge. */
#include "formats/io/csv.h"
#include "formats/plain/header.h"

#include <glib/gi18n.h>
#include <math.h>

/* Columns that speak of the whole graph. */
static const char *const graph_columns[] = { "rules", "first", NULL };

typedef struct
{
  SsgReading *reading;
  SsgNetwork *network;
  SsgHeader header;
  gboolean is_export, has_blanks;
  guint n_columns, terminal_column;
  GPtrArray *names;     /* of the columns */
  GArray *sums;         /* of double, for each column */
  GPtrArray *lone_rows; /* with one name */
  GPtrArray *cells;     /* of the row at hand, if it had to be tidied */
  const char *unit;

  /* Of the rows that are edges. */
  const SsgRow *first, *first_short, *first_full;
  gboolean has_words; /* as names */
} Table;

/* Between blanks, "s -> a 3 km" has an arrow and a unit for cells. All rows must share the unit. */
static SsgRow
tidy (Table *self, const SsgRow *original)
{
  SsgRow row = *original;

  if (self->has_blanks && row.n_cells > 2 && ssg_looks_like_arrow (row.cells[1]))
    {
      g_ptr_array_set_size (self->cells, 0);
      for (guint column = 0; column < row.n_cells; column += column == 0 ? 2 : 1)
        g_ptr_array_add (self->cells, (char *) row.cells[column]);
      row.cells = (const char *const *) self->cells->pdata;
      row.n_cells = row.n_places = self->cells->len;
    }
  if (self->has_blanks && row.n_cells == 4 && self->n_columns == 3
      && ssg_looks_like_number (row.cells[2]) && strpbrk (row.cells[3], G_CSET_DIGITS "{") == NULL
      && ssg_keyword_parse (ssg_side_keywords, row.cells[3], NULL) < 0)
    {
      self->unit = self->unit != NULL ? self->unit : row.cells[3];
      row.n_cells -= g_str_equal (self->unit, row.cells[3]) ? 1 : 0;
    }
  return row;
}

/* Without the apostrophe that keeps a spreadsheet from taking it for a formula. */
static const char *
get_name (const Table *self, const SsgRow *row, guint column)
{
  const char *name = ssg_row_get (row, column);

  return !self->has_blanks && name[0] == '\'' && ssg_csv_needs_guard (name + 1) ? name + 1 : name;
}

static gboolean
is_end (const Table *self, guint column)
{
  return column == self->header.ends[0] || column == self->header.ends[1];
}

static gboolean
is_header_again (const Table *self, const SsgRow *row)
{
  for (guint column = 0; self->header.row != NULL && column < self->n_columns; column++)
    if (!g_str_equal (ssg_row_get (row, column), ssg_row_get (self->header.row, column)))
      return FALSE;
  return self->header.row != NULL
         && (self->n_columns > 2 || !ssg_reading_has_vertex (self->reading, row->cells[0]));
}

/* Right below the header: no number, and a word where the next row has one. Or nothing at all. */
static gboolean
holds_units (const Table *self, guint index)
{
  const SsgRows *rows = self->reading->rows;
  const SsgRow *row = ssg_rows_get (rows, index);
  gboolean heads_number = FALSE, is_empty = TRUE;

  if (self->header.row == NULL || index != self->header.first || index + 1 == rows->all->len)
    return FALSE;
  for (guint column = 0; column < row->n_cells; column++)
    {
      if (ssg_looks_like_quantity (row->cells[column]))
        return FALSE;
      is_empty &= ssg_looks_missing (row->cells[column]);
      heads_number |= !is_end (self, column) && column != self->terminal_column
                      && !ssg_looks_missing (row->cells[column])
                      && ssg_looks_like_number (ssg_row_get (row + 1, column));
    }
  return (heads_number || is_empty) && !ssg_header_comes_again (rows, index, self->header.ends);
}

/* The last row, if it lacks an end or a cell, names no vertex, and has the sum of a column. */
static gboolean
holds_totals (const Table *self, const SsgRow *row, const char *u, const char *v)
{
  const GPtrArray *data = self->reading->rows->data;
  gboolean is_short = self->first != NULL && row->n_places < self->first->n_cells;
  gboolean lacks_end = *u == '\0' || *v == '\0' || (!self->is_export && ssg_looks_missing (v));

  if (row->line != ssg_row_at (data, data->len - 1)->line || !(lacks_end || is_short)
      || ssg_reading_has_vertex (self->reading, u) || ssg_looks_like_number (u)
      || (lacks_end && ssg_reading_has_vertex (self->reading, v)))
    return FALSE;
  for (guint column = 0; column < self->sums->len; column++)
    if (g_array_index (self->sums, double, column) != 0
        && ssg_quantity_is_sum (ssg_row_get (row, is_short ? row->n_cells - 1 : column),
                                g_array_index (self->sums, double, column)))
      return TRUE;
  return FALSE;
}

static gboolean
add_terminal (Table *self, const char *name, GError **error)
{
  SsgVertex vertex = ssg_network_add_vertex (self->network, name, error);

  return vertex != SSG_NONE && ssg_network_add_terminal (self->network, vertex, error);
}

/* The cells beside the ends. The @edge is SSG_NONE if the row has none. */
static gboolean
read_cells (Table *self, const SsgRow *row, SsgEdge edge, GError **error)
{
  for (guint column = 0; column < row->n_cells; column++)
    {
      const char *name = self->names->pdata[column], *value = row->cells[column];

      if (*value == '\0' || is_end (self, column) || column == self->terminal_column
          || (column == 0 && self->header.row != NULL && *self->header.row->cells[0] == '\0'))
        continue;
      if (!ssg_looks_like_quantity (value) && ssg_keyword_parse (graph_columns, name, NULL) >= 0)
        ssg_network_describe_graph (self->network, name, value);
      else if (edge == SSG_NONE)
        return ssg_fail (error, _ ("an edge lacks its source or its target"));
      else if (*value == '{' && self->header.row == NULL)
        ssg_network_describe_edge_by_dictionary (self->network, edge, value);
      else
        {
          ssg_network_describe_edge (self->network, edge, name, value);
          g_array_index (self->sums, double, column) += ssg_quantity_get (value);
        }
    }
  return TRUE;
}

/* Such a "name" is a label, an attribute, a comment, or a piece of code or of another notation. */
static gboolean
check_name (Table *self, const char *name, GError **error)
{
  gboolean is_odd =
      strpbrk (name, ":{[#=()->") != NULL
      && (g_str_has_suffix (name, ":") || strchr ("{[", *name) != NULL || g_str_equal (name, "=")
          || strstr (name, ": ") != NULL || strstr (name, " # ") != NULL
          || strstr (name, "--") != NULL || strstr (name, "->") != NULL
          || (strchr (name, '(') == NULL) != (strchr (name, ')') == NULL));

  self->has_words |= !ssg_looks_like_number (name);
  return !is_odd || self->is_export || (self->reading->is_named && *name != '{')
         || ssg_fail_on (error, _ ("expected the name of a vertex, not “%s”"), name);
}

static gboolean
refuse_width (const Table *self, const SsgRow *row, GError **error)
{
  const GPtrArray *data = self->reading->rows->data;

  if (row->n_cells > SSG_MAX_COLUMNS)
    return ssg_fail (error, _ ("this line has too many cells; the limit is 1,000 columns"));
  self->reading->is_marked |= self->header.row != NULL && self->first == NULL;
  if (self->header.row != NULL && self->first == NULL && row->n_cells == self->n_columns + 1
      && ssg_looks_like_count (row->cells[0]))
    return ssg_fail (
        error, _ ("the header has no cell for the rows’ numbers; put one such as “id” before it"));
  if (self->header.row != NULL)
    return ssg_fail (error, _ ("this line has more cells than the header; put quotes around a name "
                               "or a number that holds the separator"));
  ssg_fail (error, _ ("this line has more than two ends and a weight; put quotes around a name or "
                      "a number that holds the separator"));
  for (guint i = 0; i < data->len; i++)
    if (ssg_row_at (data, i)->n_places != row->n_places)
      return FALSE;
  return ssg_header_offer_ends (self->reading->rows, NULL, error);
}

/* Below a header, "#1" is a name. */
static gboolean
is_comment (const Table *self, const SsgRow *row)
{
  return row->is_comment
         && !(self->header.row != NULL && *row->cells[0] == '#'
              && g_ascii_isdigit (row->cells[0][1]) && row->n_cells >= 2);
}

static gboolean
read_row (Table *self, guint index, GError **error)
{
  const SsgRow *original = ssg_rows_get (self->reading->rows, index), row = tidy (self, original);
  const char *u = get_name (self, &row, self->header.ends[0]);
  const char *v = get_name (self, &row, self->header.ends[1]);
  SsgEdge edge = SSG_NONE;

  self->network->source->line = row.line;
  if (is_comment (self, &row) || is_header_again (self, &row) || holds_units (self, index)
      || holds_totals (self, &row, u, v))
    return TRUE;
  if (row.n_cells > self->n_columns)
    return refuse_width (self, original, error);
  if (*u == '\0' || *v == '\0')
    {
      if (*u != '\0' || *v != '\0')
        g_ptr_array_add (self->lone_rows, (SsgRow *) original);
      return read_cells (self, &row, SSG_NONE, error);
    }

  edge = ssg_network_link (self->network, u, v, error);
  if (edge == SSG_NONE || !check_name (self, u, error) || !check_name (self, v, error))
    return FALSE;
  self->first = self->first != NULL ? self->first : original;
  if (row.n_places == 2 && self->first_short == NULL)
    self->first_short = original;
  if (row.n_cells > 2 && self->first_full == NULL)
    self->first_full = original;

  /* "a 4" among "s a 3" has lost an end, or has another separator. */
  if (row.n_places == 2 && self->first_full != NULL && self->has_words && ssg_looks_like_number (v)
      && !self->reading->is_named)
    return ssg_fail (error, _ ("an edge lacks its source or its target"));
  return read_cells (self, &row, edge, error);
}

/* A row with one name is a vertex without edges only if it leaves the other cells empty. */
static gboolean
read_rest (Table *self, GError **error)
{
  const SsgRows *rows = self->reading->rows;

  for (guint i = 0; i < self->lone_rows->len; i++)
    {
      const SsgRow *row = self->lone_rows->pdata[i];
      const char *name = get_name (self, row, self->header.ends[0]);

      name = *name != '\0' ? name : get_name (self, row, self->header.ends[1]);
      if (!self->reading->is_named
          && (row->n_places == 1 || ssg_reading_has_vertex (self->reading, name)
              || (strchr (name, ' ') != NULL && !self->is_export)))
        return ssg_reading_fail (self->reading, row->line,
                                 _ ("this line has only the name “%s”, and an edge needs two"),
                                 name, error);
      self->network->source->line = row->line;
      if (ssg_network_add_vertex (self->network, name, error) == SSG_NONE)
        return FALSE;
    }

  for (guint i = self->header.first; self->header.row != NULL && i < rows->all->len; i++)
    {
      const SsgRow *row = ssg_rows_get (rows, i);
      const char *terminal = get_name (self, row, self->terminal_column);

      self->network->source->line = row->line;
      if (is_comment (self, row) ? !ssg_reading_check_comment (self->reading, row, error)
                                 : *terminal != '\0' && !is_header_again (self, row)
                                       && !add_terminal (self, terminal, error))
        return FALSE;
    }
  return TRUE;
}

/* Without a header, a word in the third column is dropped. So it must not be a vertex, or a part of
 * one's name. */
static gboolean
check_third_column (Table *self, const SsgColumn *third, GError **error)
{
  for (guint i = 0; third != NULL && i < third->cells->len; i++)
    {
      const SsgCell *cell = &g_array_index (third->cells, SsgCell, i);

      if (ssg_looks_like_quantity (cell->text))
        continue;
      if (!self->has_blanks && !ssg_reading_has_vertex (self->reading, cell->text)
          && self->first_short == NULL)
        continue;
      ssg_reading_fail (self->reading, cell->line,
                        _ ("expected two ends and a weight, but “%s” is no number; if a name has a "
                           "blank, put quotes around it"),
                        cell->text, error);
      return !self->has_blanks && self->first_short == NULL
             && ssg_header_offer_ends (self->reading->rows, NULL, error);
    }
  return TRUE;
}

/* Whether the first edge may be "n m": the other edges' vertices reach just to n, and m is no
 * vertex or is the number of those edges. */
static gboolean
starts_with_count (const Table *self)
{
  const SsgEnds *ends = (SsgEnds *) self->network->ends->data;
  guint n_below = self->network->ends->len - 1;
  double n = ssg_quantity_get (self->first->cells[0]), m = ssg_quantity_get (self->first->cells[1]);
  double highest = 0;

  for (SsgEdge e = 1; e <= n_below; e++)
    highest = fmax (highest,
                    fmax (ssg_quantity_get (ssg_network_get_node (self->network, ends[e].u)->id),
                          ssg_quantity_get (ssg_network_get_node (self->network, ends[e].v)->id)));
  if (!ssg_looks_like_count (self->first->cells[0]) || n_below < 2)
    return FALSE;
  if (highest == 0)
    return ssg_looks_like_count (self->first->cells[1]);
  return n >= 3 && (n == highest || n == highest + 1)
         && (m > fmax (highest, n) || (m == n_below && self->first->n_cells > 2)
             || (m == n && ssg_quantity_get (ssg_row_get (self->first, 2)) == n_below));
}

static gboolean
is_terminal_name (const Table *self, const char *name)
{
  static const char *const usual[] = { "s", "t", "source", "sink", NULL };

  return ssg_import_choices_name_terminal (self->reading->choices, name)
         || ssg_keyword_parse (usual, name, NULL) >= 0;
}

/* The first or the last line may only have the shape of an edge. "Good luck" and "0 0" share no
 * name with the others, nor does "Total,all,5". "Nodes 4" has a word that stands nowhere else,
 * among vertices that are numbers. */
static void
doubt_label (Table *self, const SsgRow *row)
{
  const SsgNetwork *network = self->network;
  SsgVertex u = ssg_network_find_vertex (network, row->cells[0]);
  SsgVertex v = ssg_network_find_vertex (network, ssg_row_get (row, 1));
  gboolean is_word = !ssg_looks_like_number (row->cells[0]);
  gboolean is_total =
      row->n_cells == 3 && self->sums->len > 2
      && ssg_quantity_is_sum (row->cells[2], g_array_index (self->sums, double, 2) / 2);
  guint n_at_u = 0, n_at_v = 0, n_numbered = 0;

  if ((row->n_cells != 2 && !is_total) || u == SSG_NONE || v == SSG_NONE || (!is_word && u != v)
      || (is_word && strlen (row->cells[0]) < 3) || is_terminal_name (self, row->cells[0]))
    return;
  for (SsgEdge e = 0; e < network->ends->len; e++)
    {
      SsgEnds ends = g_array_index (network->ends, SsgEnds, e);

      n_at_u += ends.u == u || ends.v == u ? 1 : 0;
      n_at_v += ends.u == v || ends.v == v ? 1 : 0;
      n_numbered += ssg_looks_like_number (ssg_network_get_node (network, ends.u)->id) ? 1 : 0;
    }
  if (n_at_u == 1 && network->ends->len > 2
      && (n_at_v == 1
          || (2 * n_numbered >= network->ends->len && ssg_looks_like_number (row->cells[1]))))
    ssg_reading_doubt (
        self->reading, row->line,
        _ ("“%s” may be a vertex or a label; if it is a label, put a “# ” before it"),
        row->cells[0], _ ("it is a vertex"));
}

/* What else rows of this shape may be. */
static gboolean
check_shape (Table *self, const SsgColumn *third, GError **error)
{
  const GPtrArray *data = self->reading->rows->data;
  gboolean is_ragged = self->first_short != NULL && self->first_full != NULL;

  if (self->first == NULL)
    return (self->header.row != NULL && self->lone_rows->len > 0)
           || ssg_reading_decline (self->reading, error);
  if (self->reading->choices->ends != NULL || self->is_export)
    return TRUE;

  doubt_label (self, data->pdata[data->len - 1]);
  if (self->header.row != NULL)
    return TRUE;
  if (!self->reading->is_named && !check_third_column (self, third, error))
    return FALSE;
  doubt_label (self, self->first);
  if (starts_with_count (self))
    {
      const char *cause =
          _ ("this line may be an edge, or a count that does not fit the lines below");

      if (is_ragged && !self->reading->is_named)
        return ssg_reading_fail (self->reading, self->first->line, cause, "", error);
      ssg_reading_doubt (self->reading, self->first->line, cause, "", _ ("it is an edge"));
    }
  if (is_ragged && (!self->has_words || self->first_short == self->first))
    ssg_reading_doubt (self->reading, self->first_short->line,
                       _ ("this line has two cells, and others have three"), "",
                       _ ("each line is an edge, and some have no weight"));
  return TRUE;
}

gboolean
ssg_read_table (SsgReading *reading, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) sums = g_array_new (FALSE, TRUE, sizeof (double));
  g_autoptr (GPtrArray) lone_rows = g_ptr_array_new ();
  g_autoptr (GPtrArray) cells = g_ptr_array_new ();
  SsgNetwork *network = reading->network;
  Table self = { reading,
                 network,
                 .is_export = ssg_header_is_exported (reading->text),
                 .has_blanks = reading->rows->separator == SSG_BLANKS,
                 .terminal_column = SSG_NONE,
                 .names = names,
                 .sums = sums,
                 .lone_rows = lone_rows,
                 .cells = cells };
  const SsgRow *header;
  SsgColumn *third;

  if (!ssg_header_find (&self.header, reading, error))
    return FALSE;

  /* KONECT's lists start with a %, and have a time after the weight. */
  header = self.header.row;
  self.n_columns = reading->choices->ends != NULL ? SSG_MAX_COLUMNS : *reading->text == '%' ? 4 : 3;
  self.n_columns = header != NULL ? MIN (header->n_cells, SSG_MAX_COLUMNS) : self.n_columns;
  g_array_set_size (sums, self.n_columns);
  for (guint column = 0; column < MAX (self.n_columns, 3); column++)
    g_ptr_array_add (names, header != NULL && *ssg_row_get (header, column) != '\0'
                                ? g_strdup (header->cells[column])
                                : g_strdup_printf ("%u", column + 1));
  for (guint column = 0; column < self.n_columns; column++)
    if (g_ascii_strcasecmp (names->pdata[column], "terminals") == 0)
      self.terminal_column = column;

  for (guint index = self.header.first; index < reading->rows->all->len; index++)
    if (!read_row (&self, index, error))
      return FALSE;

  third = ssg_network_find_column (network, names->pdata[2]);
  if (third != NULL && !is_end (&self, 2) && (header == NULL || self.n_columns == 3))
    third->is_weight = TRUE;
  memcpy (network->end_columns, self.header.ends, sizeof self.header.ends);
  network->has_header = header != NULL;
  if ((header == NULL && self.first != NULL
       && !ssg_reading_check_skipped (reading,
                                      ssg_rows_get (reading->rows, self.header.first)->line, error))
      || !check_shape (&self, third, error) || !read_rest (&self, error))
    return FALSE;

  /* Other programs write that header too, but Shannon's table also shows its terminals. */
  network->is_undirected =
      self.is_export
      && (network->n_listed > 0
          || (ssg_reading_has_vertex (reading, "s") && ssg_reading_has_vertex (reading, "t")));
  return TRUE;
}
