/* What a match prints at its end. */
#pragma once

#include "cli/match/files.h"

typedef struct
{
  const SsgMatchPlan *plan;
  const SsgMatchResult *result;
  const GArray *saved_files; /* of SsgSavedFile */
  GString *prose;
} SsgReport;

/* These add to the prose: all of the report, or one player's card, faults and files. */
void ssg_report_describe_match (const SsgReport *self);
void ssg_report_describe_player (const SsgReport *self, guint player);

void ssg_report_print_json (const SsgReport *self);

static inline const SsgMatchGame *
ssg_report_get_game (const SsgReport *self, guint index)
{
  return &g_array_index (self->result->games, SsgMatchGame, index);
}

static inline const char *
ssg_report_get_name (const SsgReport *self, guint player)
{
  return ssg_match_plan_get_name (self->plan, player);
}

/* Empty in a one-sided match. */
static inline SsgScore
ssg_report_get_score (const SsgReport *self, guint player, guint opponent)
{
  if (self->plan->match.is_one_sided)
    return (SsgScore){ 0 };
  return ssg_match_score (self->result->games, player, opponent);
}
