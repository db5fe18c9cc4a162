#include "document/import.h"

#include "boards/trim.h"
#include "core/draft.h"
#include "formats/files.h"
#include "formats/plain/header.h"

SsgImport *
ssg_import_new (GBytes *text, const SsgImportOptions *options, SsgImportReport *report)
{
  SsgImport *self = g_atomic_rc_box_new (SsgImport);

  *self = (SsgImport){ g_bytes_ref (text), *options, *report, 0 };
  *report = (SsgImportReport){ 0 };
  self->options.reading.index = self->report.index;
  if (options->terminals[0] != SSG_NONE)
    self->report.has_terminals = TRUE;
  return self;
}

static void
import_clear (SsgImport *self)
{
  g_bytes_unref (self->text);
  ssg_import_report_clear (&self->report);
}

SSG_DEFINE_COUNTED (SsgImport, ssg_import, import_clear)

/* That of "roads.csv.gz" is "roads". */
static char *
make_title (GFile *origin)
{
  char *name = ssg_file_get_display_name (origin), *extension;

  if (g_str_has_suffix (name, ".gz") && strchr (name, '.') != strrchr (name, '.'))
    *strrchr (name, '.') = '\0';
  extension = strrchr (name, '.');
  if (extension != NULL && extension != name)
    *extension = '\0';
  return name;
}

SsgRecord *
ssg_import_make_record (SsgImport *self, const SsgBoard *board, GFile *origin,
                        const SsgDrawing *layout)
{
  g_autoptr (SsgDraft) draft = ssg_draft_new (board);
  g_autofree char *name = origin != NULL ? make_title (origin) : NULL;
  g_autoptr (SsgBoard) whole = NULL;
  g_autoptr (SsgBoard) part = NULL;
  SsgRecord *record;

  /* A title of one letter, as in "graph G", says less than the file's name. */
  if (draft->title == NULL || g_utf8_strlen (draft->title, -1) == 1)
    draft->title = name;

  if (self->options.terminals[0] != SSG_NONE)
    g_array_append_vals (g_array_set_size (draft->terminals, 0), self->options.terminals, 2);

  /* Rules may have been chosen for another graph of the file, or for two picked terminals. */
  if (self->options.reading.rules != NULL && draft->terminals->len == 2)
    draft->rules = ssg_keyword_parse (ssg_rules_keywords, self->options.reading.rules, NULL);
  if (self->options.terminals[0] != SSG_NONE && !self->options.trims && layout != NULL
      && layout->board->n_vertices == board->n_vertices)
    ssg_draft_place (draft, layout->points, 1 / layout->spacing);

  whole = ssg_draft_finish (draft, NULL);
  part = ssg_board_trim (whole);
  if (self->report.has_terminals && part->n_edges > 0)
    self->n_spare_edges = whole->n_edges - part->n_edges;
  record = ssg_record_new (self->options.trims && self->n_spare_edges > 0 ? part : whole);
  record->seats[ssg_side_other (whole->first)] = ssg_seat_for_level (SSG_LEVEL_BEGINNER);
  return record;
}

/* The sample. */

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
