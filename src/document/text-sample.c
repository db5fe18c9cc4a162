#include "document/text-sample.h"

#include "formats/plain/header.h"

#define N_LINES_SHOWN 10
#define N_LINES_SPLIT 20
#define MAX_LINE_LENGTH 120
#define MAX_COLUMNS 50

static GStrv
find_columns (const char *text)
{
  g_autoptr (SsgRows) rows = ssg_rows_new (text, 0, &(SsgSource){ 0 }, NULL);
  g_autoptr (GStrvBuilder) cells = g_strv_builder_new ();
  const SsgRow *widest = NULL;

  for (guint i = 0; rows != NULL && i < rows->data->len; i++)
    if (widest == NULL || ((SsgRow *) rows->data->pdata[i])->n_cells > widest->n_cells)
      widest = rows->data->pdata[i];
  for (guint i = 0; widest != NULL && i < MIN (widest->n_cells, MAX_COLUMNS); i++)
    g_strv_builder_add (cells, widest->cells[i]);
  return g_strv_builder_end (cells);
}

void
ssg_text_sample_init (SsgTextSample *self, char *text)
{
  g_autoptr (GString) start = g_string_new (NULL);
  GString *shown = g_string_new (NULL);

  for (guint i = 0; i < N_LINES_SPLIT && text != NULL && *text != '\0'; i++)
    {
      const char *line = strsep (&text, "\n"), *end = line;

      for (guint k = 0; k < MAX_LINE_LENGTH && *end != '\0'; k++)
        end = g_utf8_next_char (end);
      g_string_append_printf (start, "%s\n", line);
      if (i < N_LINES_SHOWN)
        g_string_append_printf (shown, "%s%2u │ %.*s", i > 0 ? "\n" : "", i + 1, (int) (end - line),
                                line);
    }
  *self = (SsgTextSample){ g_string_free (shown, FALSE), find_columns (start->str) };
}

void
ssg_text_sample_clear (SsgTextSample *self)
{
  g_clear_pointer (&self->lines, g_free);
  g_clear_pointer (&self->columns, g_strfreev);
}

const char *
ssg_text_sample_name_ends (const SsgTextSample *self, const guint *columns, gboolean are_headers)
{
  g_autofree char *ends =
      are_headers ? ssg_header_join_ends (self->columns[columns[0]], self->columns[columns[1]])
                  : g_strdup_printf ("%u,%u", columns[0] + 1, columns[1] + 1);

  return g_intern_string (ends);
}
