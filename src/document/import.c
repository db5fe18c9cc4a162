#include "document/import.h"

#include "boards/trim.h"
#include "core/draft.h"
#include "formats/files.h"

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

  if (self->options.reading.rules != NULL)
    draft->rules = ssg_keyword_parse (ssg_rules_keywords, self->options.reading.rules, NULL);
  if (self->options.terminals[0] != SSG_NONE)
    memcpy (draft->terminals, self->options.terminals, sizeof draft->terminals);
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
