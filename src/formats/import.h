/* Other programs' graph files. docs/import.md describes them. */
#pragma once

#include "core/record.h"
#include "formats/assemble.h"
#include "formats/formats.h"

#include <gio/gio.h>

/* Reads unpacked @bytes, in whichever format they have. The source's name may give a hint. On
 * failure, @source has the line at fault. */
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
