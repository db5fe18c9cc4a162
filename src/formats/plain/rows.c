#include "formats/plain/rows.h"

#include "core/board.h"

#include <glib/gi18n.h>

#define SAMPLE_LINES 200
#define MAX_ROWS (SSG_MAX_BOARD_SIZE + SAMPLE_LINES)
#define MAX_BYTES_IN_PARENTHESES 100

/* The comma, which may be in a number or in a list of neighbours, has the least claim. */
static const char separators[] = "\t;|,";

void
ssg_rows_free (SsgRows *self)
{
  g_array_unref (self->all);
  g_ptr_array_unref (self->data);
  g_ptr_array_unref (self->cells);
  g_string_chunk_free (self->texts);
  g_free (self);
}

char *
ssg_respell (const char *text, const char *const *rules)
{
  char *result = g_strdup (text);

  for (; *rules != NULL; rules += 2)
    {
      g_autoptr (GRegex) regex =
          g_regex_new (rules[0], G_REGEX_RAW | G_REGEX_MULTILINE | G_REGEX_OPTIMIZE,
                       G_REGEX_MATCH_NEWLINE_LF, NULL);
      g_autofree char *old = result;

      result = g_regex_replace (regex, old, -1, 0, rules[1], 0, NULL);
      result = result != NULL ? result : g_steal_pointer (&old);
    }
  return result;
}

/* A space of any kind, or a tab that does not part cells. */
static gboolean
is_padding (const char *text, char separator)
{
  if ((guchar) *text >= 0xc0)
    return g_unichar_isspace (g_utf8_get_char (text));
  return g_ascii_isspace (*text) && *text != '\n' && (*text != '\t' || separator != '\t');
}

static const char *
skip_padding (const char *text, char separator)
{
  while (is_padding (text, separator))
    text = g_utf8_next_char (text);
  return text;
}

static gboolean
ends_line (const char *text)
{
  return *text == '\n' || *text == '\0';
}

/* What follows the quoted text, networkx's name (0, 1) or its {'weight': 3} at the start of a cell.
 * That is @text itself if there is none, and NULL if a quote is not closed. */
static const char *
skip_group (const char *text)
{
  const char *end = text + 1;

  if (*text == '{' && strchr ("'\"}", text[1]) != NULL)
    return text + strcspn (text, "\n");
  if (*text == '(')
    {
      while (end < text + MAX_BYTES_IN_PARENTHESES && strchr ("()\n", *end) == NULL)
        end++;
      return *end == ')' ? end + 1 : text;
    }
  if (*text != '"')
    return text;
  while ((end = strchr (end, '"')) != NULL && end[1] == '"')
    end += 2;
  return end != NULL ? end + 1 : NULL;
}

/* What a line has outside its groups. */
typedef struct
{
  gboolean is_indented;
  guint n_words, counts[sizeof separators - 1];
} Census;

static const char *
count_line (const char *text, Census *census)
{
  guint n_decimal = 0;
  gboolean follows_gap = TRUE;
  char before = '\n';

  for (; !ends_line (text);
       before = *text, follows_gap = is_padding (text, SSG_BLANKS), text = g_utf8_next_char (text))
    {
      const char *separator = strchr (separators, *text), *end = text;

      census->n_words += follows_gap && !is_padding (text, SSG_BLANKS) ? 1 : 0;
      if (follows_gap || strchr (separators, before) != NULL)
        end = skip_group (text);
      if (end != NULL && end > text)
        text = g_utf8_prev_char (end);
      else if (separator != NULL && (*text != '\t' || strchr (",;", before) == NULL)
               && (!ends_line (text + 1) || census->counts[separator - separators] > 0))
        census->counts[separator - separators]++;
      n_decimal += *text == ',' && g_ascii_isdigit (before) && g_ascii_isdigit (text[1]) ? 1 : 0;
    }

  /* As in "s a 1,5". */
  if (census->n_words >= 3 && census->counts[3] == n_decimal)
    census->counts[3] = 0;
  return text;
}

/* The first separator that half of the lines have, not counting those of one word; or else blanks.
 */
static char
find_separator (const char *text)
{
  guint n_lines = 0, n_having[sizeof separators - 1] = { 0 };
  gboolean has_even_words = TRUE, has_even_tabs = TRUE;
  Census first = { 0 };

  for (; *text != '\0' && n_lines < SAMPLE_LINES; text += *text == '\n' ? 1 : 0)
    {
      Census line = { .is_indented = *text == '\t' };

      text = ssg_text_is_comment (skip_padding (text, SSG_BLANKS)) ? text + strcspn (text, "\n")
                                                                   : count_line (text, &line);
      if (line.n_words == 0 || line.n_words + line.counts[1] + line.counts[2] + line.counts[3] < 2)
        continue;
      first = n_lines++ == 0 ? line : first;
      has_even_words &= line.n_words == first.n_words && line.is_indented == first.is_indented;
      has_even_tabs &= line.counts[0] == first.counts[0];
      for (gsize i = 0; i < G_N_ELEMENTS (n_having); i++)
        n_having[i] += line.counts[i] > 0 ? 1 : 0;
    }

  /* Such tabs only line the words up. */
  if (has_even_words
      && (!has_even_tabs
          || (first.counts[0] >= first.n_words && first.counts[0] + 2 <= 2 * first.n_words)))
    n_having[0] = 0;
  for (gsize i = 0; i < G_N_ELEMENTS (n_having); i++)
    if (2 * n_having[i] >= MAX (n_lines, 1))
      return separators[i];
  return SSG_BLANKS;
}

/* In place, drops Markdown's marks from "**s**" and "`s`". */
static char *
drop_emphasis (char *text)
{
  gsize length = strlen (text), n_marks = strspn (text, "*`");

  if (n_marks == 0 || 2 * n_marks >= length || strspn (text + length - n_marks, "*`") != n_marks)
    return text;
  text[length - n_marks] = '\0';
  return text + n_marks;
}

/* Adds the cell at @text to @row, and returns what follows it. A comment has no groups. */
static const char *
take_cell (SsgRows *self, const char *text, SsgRow *row, SsgSource *source)
{
  const char *group_end = row->is_comment ? text : skip_group (text), *end = group_end;
  char *cell;

  if (end == NULL)
    return NULL;
  while (!ends_line (end) && *end != self->separator
         && !(self->separator == SSG_BLANKS && is_padding (end, SSG_BLANKS)))
    end++;
  cell = ssg_text_trim (g_string_chunk_insert_len (self->texts, text, end - text));

  /* Two quotes stand for one. */
  if (*text == '"' && group_end > text)
    {
      char *out = cell;

      for (const char *in = cell + 1; *in != '\0' && (*in != '"' || in[1] != '\0'); in++)
        {
          in += *in == '"' ? 1 : 0;
          source->line += *in == '\n' ? 1 : 0;
          *out++ = *in;
        }
      *out = '\0';
    }
  else if (self->separator == '|')
    cell = drop_emphasis (cell);

  g_ptr_array_add (self->cells, cell);
  row->n_places++;
  row->n_cells = *cell != '\0' ? row->n_places : row->n_cells;
  return end;
}

/* As in "|---|:-:|" and "+===+===+". */
static gboolean
is_rule (const char *text)
{
  gsize length = strspn (text, "-=:+| \t");

  return ends_line (text + length)
         && (g_strstr_len (text, (gssize) length, "---") != NULL
             || g_strstr_len (text, (gssize) length, "===") != NULL
             || (memchr (text, '|', length) != NULL && memchr (text, '-', length) != NULL));
}

/* Between blanks, a comment may end a line. "#1" is a name. */
static const char *
take_cells (SsgRows *self, const char *text, SsgRow *row, SsgSource *source)
{
  gboolean has_blanks = self->separator == SSG_BLANKS;

  while (!ends_line (text)
         && !(has_blanks && row->n_places > 0 && *text == '#' && !g_ascii_isdigit (text[1])))
    {
      gboolean is_parted;

      text = take_cell (self, text, row, source);
      if (text == NULL)
        return NULL;
      is_parted = !has_blanks && *text == self->separator;
      text = skip_padding (is_parted ? text + 1 : text, self->separator);
      row->n_places += is_parted && ends_line (text) && self->separator != '|' ? 1 : 0;
    }
  return text;
}

static const char *
take_row (SsgRows *self, const char *text, SsgSource *source, GError **error)
{
  SsgRow row = { .line = ++source->line };
  SsgRow *above = self->all->len > 0 ? (SsgRow *) ssg_rows_get (self, self->all->len - 1) : NULL;
  guint first = self->cells->len;
  gboolean underlines;

  text = skip_padding (text, self->separator);
  underlines = is_rule (text);
  if (self->separator == '|' && *text == '|'
      && (text[1] == ' ' || text[strcspn (text, "\n") - 1] == '|'))
    text = skip_padding (text + 1, self->separator);
  row.is_comment = ssg_text_is_comment (text);
  text = underlines ? text : take_cells (self, text, &row, source);
  if (text == NULL)
    {
      source->line = row.line;
      return ssg_fail_null (error, _ ("a quote is not closed"));
    }

  g_ptr_array_set_size (self->cells, (int) (first + row.n_cells));
  if (row.n_cells > 0)
    g_array_append_val (self->all, row);
  else if (above != NULL && underlines)
    above->is_underlined = TRUE;
  else if (above != NULL && row.n_places > 1)
    above->n_empty_below++;
  text += strcspn (text, "\n");
  return *text == '\n' ? text + 1 : text;
}

SsgRows *
ssg_rows_new (const char *text, char separator, SsgSource *source, GError **error)
{
  g_autoptr (SsgRows) self = g_new (SsgRows, 1);

  /* A spreadsheet's way of naming the separator. */
  source->line = 0;
  if (g_ascii_strncasecmp (text, "sep=", 4) == 0 && (g_ascii_ispunct (text[4]) || text[4] == '\t')
      && text[5] == '\n')
    {
      separator = text[4];
      text += strlen ("sep=,");
    }

  *self = (SsgRows){ (char) (separator != 0 ? separator : find_separator (text)),
                     g_array_new (FALSE, FALSE, sizeof (SsgRow)), g_ptr_array_new (),
                     g_ptr_array_new (), g_string_chunk_new (4096) };
  while (text != NULL && *text != '\0' && self->all->len < MAX_ROWS)
    text = take_row (self, text, source, error);
  if (text == NULL || (*text != '\0' && !ssg_board_check_size (0, MAX_ROWS, error)))
    return NULL;

  /* Only now have the arrays stopped moving. */
  for (guint i = 0, first = 0; i < self->all->len; i++)
    {
      SsgRow *row = &g_array_index (self->all, SsgRow, i);

      row->cells = (const char *const *) self->cells->pdata + first;
      first += row->n_cells;
      if (!row->is_comment)
        g_ptr_array_add (self->data, row);
    }
  return g_steal_pointer (&self);
}
