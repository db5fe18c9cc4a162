/* Other programs' graph files. docs/import.md describes them. */
#pragma once

#include "core/record.h"
#include "formats/text.h"

#include <gio/gio.h>

/* The choices for an import. All zero gives the defaults. */
typedef struct
{
  const char *terminals[2]; /* each an id or a label, or NULL */
  const char *weight;       /* an attribute, "none", or NULL to have one found */
  gboolean merges;          /* parallel edges, keeping the cheapest */
  guint index;              /* which graph of several, from 1 */

  /* For the window, which can ask afterwards: guess the terminals, do without weights that are
   * faulty, pass over a graph that is too small, and leave repeated edges to the report. */
  gboolean is_lenient;
} SsgImportChoices;

/* What an import found. */
typedef struct
{
  const char *format; /* NULL for an .ssg file, and then the rest is zero too */
  guint index, n_graphs;
  guint32 n_repeated; /* edges whose ends an earlier edge has too, before any merging */
  gboolean has_terminals;
  char *weight;         /* the attribute that was used, or NULL */
  GStrv weight_choices; /* those that hold numbers */
} SsgImportReport;

void ssg_import_report_clear (SsgImportReport *self);

/* Reads decoded @text, which is overwritten, in whichever format it has. The source's name may give
 * a hint. On failure, @source has the line at fault. */
SsgRecord *ssg_import (char *text, SsgSource *source, const SsgImportChoices *choices,
                       SsgImportReport *report, GCancellable *cancellable, GError **error);

/* The usual extensions of all formats, without a dot. */
GStrv ssg_import_list_extensions (void);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SsgImportReport, ssg_import_report_clear)
