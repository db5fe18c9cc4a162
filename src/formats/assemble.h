/* From a network to a board. */
#pragma once

#include "formats/choices.h"
#include "formats/network.h"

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

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SsgImportReport, ssg_import_report_clear)

/* A name must fit on a line of an .ssg file, twice and with escapes. NULL does. */
#define SSG_MAX_NAME_LENGTH 2000
gboolean ssg_check_name_length (const char *name, GError **error);

/* Fills in what @report says of weights, terminals and repeated edges. */
SsgBoard *ssg_network_assemble (SsgNetwork *self, const SsgImportChoices *choices,
                                SsgImportReport *report, GError **error);

/* Its two steps that can go wrong. The weights and the terminals come as new arrays. Faulty
 * weights are an error only where the @rules need them. */
SsgWeight *ssg_network_find_weights (SsgNetwork *self, const SsgImportChoices *choices,
                                     SsgRules rules, SsgImportReport *report, GError **error);
GArray *ssg_network_find_terminals (SsgNetwork *self, const SsgImportChoices *choices,
                                    SsgImportReport *report, GError **error);

/* The same choice on the @board of a saved game. */
GArray *ssg_board_find_terminals (const SsgBoard *board, const SsgImportChoices *choices,
                                  GError **error);

/* The same, put into @terminals, among two or more vertices whose ids count from 0. A source or a
 * target that @choices do not name is the first or the last. */
gboolean ssg_find_numbered_terminals (guint32 n_vertices, const SsgImportChoices *choices,
                                      GArray *terminals, GError **error);
