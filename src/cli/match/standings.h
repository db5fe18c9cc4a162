/* The table of a contest: for the terminal, as JSON and as CSV. */
#pragma once

#include "arena/standings.h"
#include "cli/json.h"
#include "cli/match/plan.h"

/* How a team did. It is all that a contest keeps from run to run. */
typedef struct
{
  double *losses;        /* the mean on each different board; NULL until it has played */
  double side_losses[2]; /* the mean of its games on each side; NAN without any */
  guint faults;
  guint thrown_away; /* games that were won from the start, and that it lost without a fault */
  char *problem;     /* why it could not play, or play on; or NULL */
} SsgTeamResult;

typedef struct
{
  const SsgMatchPlan *plan;
  const SsgTeamResult *results; /* by team */
  const GArray *rows;           /* of SsgStanding; empty until all teams have played */
} SsgStandings;

void ssg_standings_print (const SsgStandings *self);
void ssg_standings_add_json (const SsgStandings *self, SsgJson *json);
GBytes *ssg_standings_format_csv (const SsgStandings *self);

/* What the column "Gives away" means on the boards of @plan. */
const char *ssg_standings_explain_loss (const SsgMatchPlan *plan);
