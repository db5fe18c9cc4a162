/* Other programs' graph files. docs/import.md describes them. */
#pragma once

#include "core/record.h"
#include "formats/choices.h"
#include "formats/io/text.h"

#include <gio/gio.h>

/* Fails if the format, the ends or the encoding could not be right for any file. */
gboolean ssg_import_check_choices (const SsgImportChoices *choices, GError **error);

/* What an import found. */
typedef struct
{
  const char *format;   /* NULL for an .ssg file, and then the rest is zero too */
  guint end_columns[2]; /* of a table, from 0 */
  gboolean has_header;
  guint index, n_graphs;
  guint32 n_repeated; /* edges whose ends an earlier edge has too, before any merging */
  gboolean has_terminals;
  gboolean has_faulty_weights; /* which were left out */
  char *weight;                /* the attribute that was used, or NULL */
  GStrv weight_choices;        /* those that hold numbers */
} SsgImportReport;

void ssg_import_report_clear (SsgImportReport *self);

/* Reads unpacked @bytes, in whichever format they have. The source's name may give a hint. On
 * failure,
 * @source has the line at fault. */
SsgRecord *ssg_import (GBytes *bytes, SsgSource *source, const SsgImportChoices *choices,
                       SsgImportReport *report, GCancellable *cancellable, GError **error);

/* Gets a graph. @position is NULL if it has fewer than two vertices, and so is no board. */
typedef gboolean (*SsgImportFunc) (const SsgPosition *position, guint32 n_vertices, guint32 n_edges,
                                   gpointer data, GError **error);

/* Like ssg_import(), but hands each graph to @take in one pass, without its weights. */
gboolean ssg_import_each (GBytes *bytes, SsgSource *source, const SsgImportChoices *choices,
                          SsgImportReport *report, SsgImportFunc take, gpointer data,
                          GError **error);

/* Says in @error which of a file's graphs it concerns, unless that is the first. */
void ssg_import_prefix_index (guint index, GError **error);

/* The usual extensions of all formats, without a dot. */
GStrv ssg_import_list_extensions (void);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SsgImportReport, ssg_import_report_clear)
