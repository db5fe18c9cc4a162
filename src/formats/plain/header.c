/* Nothing marks a header: "from,to" could be an edge between two oddly named vertices. A row is one
 * only if the person names it, if it has a known pair of words, or if it could not be an edge: it
 * has a rule below it, or a word above a column of numbers. A first row that merely shares no name
 * with the others is asked about. */
#include "formats/plain/header.h"

#include <glib/gi18n.h>

#define MAX_COLUMNS_TRIED 20
#define MAX_ENDS_OFFERED 3
#define SAMPLE_ROWS 200

/* Headers of the two ends, in lower case and without anything but letters and digits. */
static const char *const end_names[][2] = {
  { "source", "target" },
  { "src", "dst" },
  { "from", "to" },
  { "origin", "destination" },
  { "source", "destination" },
  { "source", "sink" },
  { "src", "dest" },
  { "src", "tgt" },
  { "1", "2" },
  { "a", "b" },
  { "von", "nach" },
  { "quelle", "ziel" },
  { "u", "v" },
  { "tail", "head" },
  { "start", "end" },
};

/* The last few are as likely to be the names of vertices. */
#define N_COMMON 3

gboolean
ssg_header_is_exported (const char *text)
{
  g_autofree char *line = g_strndup (text, MIN (strcspn (text, "\n"), 100));

  return g_regex_match_simple ("^source,target,weight(,taken)?(,terminals)?(,rules,first)?$", line,
                               G_REGEX_RAW, 0);
}

/* "From Node ID" gives "from", and "node_1" gives "1". A bare digit, a or b is no header. */
static char *
simplify (const char *header)
{
  static const char *const fillers[] = { "node", "vertex", "name", "id" };
  GString *plain = g_string_new (NULL);
  guint n_dropped = 0;

  for (; *header != '\0'; header++)
    if (g_ascii_isalnum (*header))
      g_string_append_c (plain, g_ascii_tolower (*header));
  for (gsize i = 0; i < G_N_ELEMENTS (fillers); i++)
    n_dropped += g_string_replace (plain, fillers[i], "", 1);
  if (n_dropped == 0 && plain->len == 1 && strchr ("12ab", plain->str[0]) != NULL)
    g_string_truncate (plain, 0);
  return g_string_free (plain, FALSE);
}

static char *
fold_header (const char *header)
{
  return ssg_name_fold (header + strspn (header, "#% "));
}

/* The column whose header is @name, as written or else as @fold makes it; or SSG_NONE. */
static guint
find_column (const SsgRow *row, const char *name, char *(*fold) (const char *) )
{
  g_autofree char *wanted = fold == simplify ? g_strdup (name) : fold (name);
  guint found = SSG_NONE;

  for (guint column = 0; column < MIN (row->n_cells, SSG_MAX_COLUMNS); column++)
    {
      g_autofree char *own = fold (row->cells[column]);

      if (g_str_equal (own, wanted)
          && (found == SSG_NONE || g_str_equal (row->cells[column], name)))
        found = column;
    }
  return found;
}

static gboolean
take_header (SsgHeader *self, const SsgRows *rows, guint index, const char *const *names,
             char *(*fold) (const char *) )
{
  const SsgRow *row = ssg_rows_get (rows, index);
  const guint ends[] = { find_column (row, names[0], fold), find_column (row, names[1], fold) };

  if (ends[0] == SSG_NONE || ends[1] == SSG_NONE || ends[0] == ends[1])
    return FALSE;
  *self = (SsgHeader){ row, index + 1, { ends[0], ends[1] } };
  return TRUE;
}

gboolean
ssg_header_comes_again (const SsgRows *rows, guint index, const guint *ends)
{
  const char *first = ssg_row_get (ssg_rows_get (rows, index), ends[0]);
  const char *second = ssg_row_get (ssg_rows_get (rows, index), ends[1]);

  for (guint i = index + 1; i < rows->all->len && *first != '\0' && *second != '\0'; i++)
    {
      const char *u = ssg_row_get (ssg_rows_get (rows, i), ends[0]);
      const char *v = ssg_row_get (ssg_rows_get (rows, i), ends[1]);

      /* If both come again in their own columns, a header may just be repeated. */
      if (g_str_equal (u, second) || g_str_equal (v, first)
          || g_str_equal (u, first) != g_str_equal (v, second))
        return TRUE;
    }
  return FALSE;
}

static gboolean
has_number (const SsgRow *row)
{
  for (guint column = 0; column < row->n_cells; column++)
    if (ssg_looks_like_number (row->cells[column]))
      return TRUE;
  return FALSE;
}

/* Whether @column has a word in row @index, and mostly numbers below it. */
static gboolean
heads_numbers (const SsgRows *rows, guint index, guint column)
{
  const char *head = ssg_row_get (ssg_rows_get (rows, index), column);
  guint n_numbers = 0, n_words = 0;

  for (guint i = index + 1; i < MIN (rows->all->len, index + SAMPLE_ROWS); i++)
    if (ssg_looks_like_quantity (ssg_row_get (ssg_rows_get (rows, i), column)))
      n_numbers++;
    else if (!ssg_looks_missing (ssg_row_get (ssg_rows_get (rows, i), column)))
      n_words += ssg_rows_get (rows, i)->is_comment ? 0 : 1;
  return !ssg_looks_missing (head) && !ssg_looks_like_quantity (head) && n_numbers > 2 * n_words;
}

char *
ssg_header_join_ends (const char *first, const char *second)
{
  GString *ends = g_string_new (NULL);

  for (guint i = 0; i < 2; i++)
    {
      g_autoptr (GString) header = g_string_new (i == 0 ? first : second);
      const char *quote = strpbrk (header->str, ",\"({#%") != NULL ? "\"" : "";

      g_string_replace (header, "\"", "\"\"", 0);
      g_string_append_printf (ends, "%s%s%s%s", i > 0 ? "," : "", quote, header->str, quote);
    }
  return g_string_free (ends, FALSE);
}

static gboolean
share_a_value (const SsgRows *rows, guint column)
{
  g_autoptr (GHashTable) values = g_hash_table_new (g_str_hash, g_str_equal);
  guint n_rows = MIN (rows->data->len, SAMPLE_ROWS);

  for (guint i = 0; i < n_rows; i++)
    g_hash_table_add (values, (char *) ssg_row_get (rows->data->pdata[i], column));
  g_hash_table_remove (values, "");
  for (guint i = 0; i < n_rows; i++)
    if (g_hash_table_contains (values, ssg_row_get (rows->data->pdata[i], column + 1)))
      return TRUE;
  return FALSE;
}

gboolean
ssg_header_offer_ends (const SsgRows *rows, const SsgRow *header, GError **error)
{
  guint n_offered = 0;

  for (guint column = 0; column < MAX_COLUMNS_TRIED && n_offered < MAX_ENDS_OFFERED; column++)
    if (share_a_value (rows, column) && (header == NULL || *ssg_row_get (header, column) != '\0'))
      {
        g_autofree char *ends =
            header != NULL && !ssg_looks_like_count (ssg_row_get (header, column))
                ? ssg_header_join_ends (ssg_row_get (header, column),
                                        ssg_row_get (header, column + 1))
                : g_strdup_printf ("%u,%u", column + 1, column + 2);

        ssg_offer (error, (SsgImportChoices){ .ends = ends }, _ ("columns %u and %u hold the ends"),
                   column + 1, column + 2);
        n_offered++;
      }
  return n_offered == 0
         && ssg_offer (error, (SsgImportChoices){ .ends = SSG_ANY_NAME "," SSG_ANY_NAME },
                       _ ("name the columns that hold the ends"));
}

static void
doubt_edge (SsgReading *reading, const SsgRow *row, const guint *columns, const char *cause)
{
  g_autofree char *ends = ssg_header_join_ends (row->cells[columns[0]], row->cells[columns[1]]);

  if (ssg_reading_doubt (reading, row->line, cause, "", _ ("it is an edge")))
    ssg_offer (&reading->doubt, (SsgImportChoices){ .ends = ends }, _ ("it is a header"));
}

/* What stands above a known header is no edge, so the search stops at a row that is one. */
static gboolean
find_known_header (SsgHeader *self, SsgReading *reading, guint limit)
{
  const SsgRows *rows = reading->rows;
  const SsgRow *last = rows->data->pdata[rows->data->len - 1];

  for (guint index = 0; index < limit; index++)
    {
      const SsgRow *row = ssg_rows_get (rows, index);
      gboolean may_head = !has_number (row) && (!row->is_comment || row->n_cells == last->n_cells)
                          && !(rows->separator == SSG_BLANKS && g_str_equal (row->cells[0], "#"));
      SsgHeader found;

      /* The names above a matrix may be such words too. */
      if (*row->cells[0] == '\0' && row < last && !ssg_looks_missing (row[1].cells[0])
          && find_column (row, row[1].cells[0], g_strdup) != SSG_NONE)
        break;
      for (gsize i = 0; i < G_N_ELEMENTS (end_names) && may_head; i++)
        if (take_header (&found, rows, index, end_names[i], simplify))
          {
            gboolean is_common = i >= G_N_ELEMENTS (end_names) - N_COMMON;

            if ((row->n_cells == 2 || (is_common && !heads_numbers (rows, index, 2)))
                && ssg_header_comes_again (rows, index, found.ends))
              {
                doubt_edge (reading, row, found.ends, _ ("this line may be a header or an edge"));
                return FALSE;
              }
            *self = found;
            return reading->is_marked = TRUE;
          }
      if (!row->is_comment && ssg_header_comes_again (rows, index, (guint[]){ 0, 1 }))
        break;
    }
  return FALSE;
}

/* A lone cell, or more words than an edge has. Whether it could be an edge all the same shows only
 * once the vertices are known. */
static gboolean
may_be_title (const SsgReading *reading, const SsgRow *row)
{
  const GPtrArray *data = reading->rows->data;

  if (row->n_cells == 1)
    return row != data->pdata[data->len - 1] && !ssg_looks_like_number (row->cells[0])
           && (!reading->is_named || strchr (row->cells[0], ' ') != NULL);
  return reading->rows->separator == SSG_BLANKS && !ssg_looks_like_number (ssg_row_get (row, 2))
         && !ssg_looks_like_arrow (row->cells[1])
         && row->n_cells > MAX (ssg_row_at (data, data->len - 1)->n_cells, 3);
}

/* Whether the first column counts the rows from @index on. */
static gboolean
counts_rows (const SsgRows *rows, guint index)
{
  for (guint i = index + 1; i < rows->all->len; i++)
    if (g_ascii_strtoull (ssg_rows_get (rows, i)->cells[0], NULL, 10)
        != g_ascii_strtoull (ssg_rows_get (rows, i - 1)->cells[0], NULL, 10) + 1)
      return FALSE;
  return index + 1 < rows->all->len;
}

/* For a table without a known header. Unless the ends @are_chosen, they are only the usual ones. */
static gboolean
judge_first_row (SsgHeader *self, SsgReading *reading, gboolean are_chosen, GError **error)
{
  const SsgRows *rows = reading->rows;
  const SsgRow *row = ssg_rows_get (rows, self->first);
  const char *u = ssg_row_get (row, self->ends[0]), *v = ssg_row_get (row, self->ends[1]);
  gboolean is_header = row->is_underlined || (*row->cells[0] == '\0' && row->n_cells > 2)
                       || (heads_numbers (rows, self->first, self->ends[0])
                           && heads_numbers (rows, self->first, self->ends[1]));

  if (ssg_header_comes_again (rows, self->first, self->ends))
    return TRUE;
  for (guint column = 0; column < MIN (row->n_cells, MAX_COLUMNS_TRIED); column++)
    is_header |= column != self->ends[0] && column != self->ends[1] && !has_number (row)
                 && heads_numbers (rows, self->first, column);

  if (!is_header && rows->data->len > 2 && row < ssg_row_at (rows->data, rows->data->len - 2)
      && *u != '\0' && *v != '\0' && !ssg_looks_like_quantity (ssg_row_get (row, 2))
      && (!ssg_looks_like_number (u)
          || (g_str_equal (u, "0") && !ssg_looks_like_number (row[1].cells[0]))))
    doubt_edge (reading, row, self->ends,
                _ ("this line shares no name with the others, and may be a header"));
  if (!is_header)
    return TRUE;

  self->row = row;
  self->first++;
  if (are_chosen || row->n_cells == 2
      || (row->n_cells == 3 && *u != '\0' && heads_numbers (rows, self->first - 1, 2)
          && (reading->is_named || !counts_rows (rows, self->first))))
    return TRUE;
  ssg_reading_fail (reading, row->line, _ ("this header does not say which columns hold the ends"),
                    "", error);
  return ssg_header_offer_ends (rows, row, error);
}

/* The two cells of @ends, or NULL. */
static SsgRows *
split_ends (const char *ends)
{
  g_autoptr (SsgRows) parts =
      g_utf8_validate (ends, -1, NULL) ? ssg_rows_new (ends, ',', &(SsgSource){ 0 }, NULL) : NULL;
  const SsgRow *row = parts != NULL && parts->all->len == 1 ? ssg_rows_get (parts, 0) : NULL;

  if (row == NULL || row->n_cells != 2 || *row->cells[0] == '\0'
      || g_str_equal (row->cells[0], row->cells[1]))
    return NULL;
  return g_steal_pointer (&parts);
}

gboolean
ssg_header_check_ends (const char *ends, GError **error)
{
  g_autoptr (SsgRows) parts = split_ends (ends);

  return parts != NULL
         || ssg_fail (error, _ ("the ends must be two different columns, by number or by header"));
}

gboolean
ssg_header_find (SsgHeader *self, SsgReading *reading, GError **error)
{
  const SsgRows *rows = reading->rows;
  const char *ends = reading->choices->ends;
  g_autoptr (SsgRows) parts = ends != NULL ? split_ends (ends) : NULL;
  const char *const *names = parts != NULL ? ssg_rows_get (parts, 0)->cells : NULL;
  guint top = (const SsgRow *) rows->data->pdata[0] - ssg_rows_get (rows, 0);
  guint limit = MIN (rows->all->len, top + SSG_MAX_TITLE_ROWS), width = 0;
  gboolean is_known;

  *self = (SsgHeader){ NULL, 0, { 0, 1 } };
  if (names != NULL && !g_regex_match_simple ("^ *[1-9]\\d{0,5} *, *[1-9]\\d{0,5} *$", ends, 0, 0))
    {
      for (guint index = 0; index < limit; index++)
        if (take_header (self, rows, index, names, fold_header))
          return TRUE;
      return ssg_fail_on (error, _ ("none of the first 20 rows has the headers “%s”"), ends);
    }

  is_known = !reading->choices->has_no_header && find_known_header (self, reading, limit);
  while (!is_known && self->first + 1 < limit
         && (ssg_rows_get (rows, self->first)->is_comment
             || may_be_title (reading, ssg_rows_get (rows, self->first))))
    self->first++;

  for (guint i = 0; names != NULL && i < rows->data->len; i++)
    width = MAX (width, ssg_row_at (rows->data, i)->n_cells);
  for (guint i = 0; names != NULL && i < 2; i++)
    if ((self->ends[i] = g_ascii_strtoull (names[i], NULL, 10) - 1) >= width)
      return ssg_fail (error, _ ("no row has a column %u"), self->ends[i] + 1);
  return is_known || reading->choices->has_no_header
         || judge_first_row (self, reading, names != NULL, error);
}
