/* What the match command prints and saves. */
#pragma once

#include "arena/match.h"

typedef struct
{
  const SsgMatch *match;
  const GArray *bouts;
  char **board_names; /* NULL for generated boards */
} SsgReport;

void ssg_report_print_prose (const SsgReport *self);
void ssg_report_print_json (const SsgReport *self);

/* One row for each game. A @path of - is standard output. */
gboolean ssg_report_save_csv (const SsgReport *self, const char *path, GError **error);

/* One file for each game, in a @folder that exists. */
gboolean ssg_report_save_games (const SsgReport *self, const char *folder, GError **error);
