/* What the words of a match command ask for. */
#pragma once

#include "arena/match.h"
#include "cli/match/teams.h"
#include "cli/options.h"

typedef struct
{
  SsgOptions options;
  SsgMatch match;      /* without callbacks */
  GArray *players;     /* of SsgPlayerSpec */
  GStringChunk *names; /* of players that were given twice */
  SsgSprt sprt;
  char **board_files; /* NULL for generated boards */
  SsgKind kind;       /* of generated boards */

  char *csv, *folder, *worst; /* each may be NULL */
  gboolean is_strict;

  /* Of a contest. The teams are the first players, and have only a name until it begins. */
  char *teams_folder;
  GArray *teams; /* of SsgTeam; NULL for an ordinary match */
  gboolean is_confined;
  guint team_megabytes;
} SsgMatchPlan;

/* Also makes the first board, so that an impossible wish is refused before any game. */
gboolean ssg_match_plan_parse (SsgMatchPlan *self, char **arguments, GError **error);
void ssg_match_plan_clear (SsgMatchPlan *self);

char *ssg_match_plan_name_board (const SsgMatchPlan *self, const SsgMatchGame *game);

/* How the command names a @player that is no team. */
static inline const char *
ssg_match_plan_get_operand (const SsgMatchPlan *self, guint player)
{
  return self->options.operands[player - self->match.n_teams];
}

static inline const char *
ssg_match_plan_get_name (const SsgMatchPlan *self, guint player)
{
  return self->match.players[player].name;
}

/* From 1. */
static inline guint
ssg_match_plan_get_pair (const SsgMatchPlan *self, const SsgMatchGame *game)
{
  return game->number / ssg_match_count_games_of_pair (&self->match) + 1;
}

static inline gboolean
ssg_match_plan_prints_csv (const SsgMatchPlan *self)
{
  return g_strcmp0 (self->csv, "-") == 0;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SsgMatchPlan, ssg_match_plan_clear)
