/* The table of a match, with a row for each game. Its rows are written as the games end. */
#pragma once

#include "cli/match/plan.h"

typedef struct SsgMatchCsv SsgMatchCsv;

/* The whole table of @games, which may be NULL. */
GBytes *ssg_match_csv_format (const SsgMatchPlan *plan, const GArray *games);

/* Writes the header to the plan's file. */
SsgMatchCsv *ssg_match_csv_new (const SsgMatchPlan *plan, GError **error);
void ssg_match_csv_free (SsgMatchCsv *self);

/* Adds the games of one pair. Returns FALSE, with errno set, if that fails. */
gboolean ssg_match_csv_add_pair (SsgMatchCsv *self, const SsgMatchGame *games);

/* Writes a file again with all @games, which puts its rows in order and fills any gaps. */
gboolean ssg_match_csv_finish (SsgMatchCsv *self, const GArray *games, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgMatchCsv, ssg_match_csv_free)
