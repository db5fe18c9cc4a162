/* Ranks the teams of a contest by what they give away against best play. */
#pragma once

#include "arena/match-game.h"

/* What @side gave away in a @game that has its bounds. Under weighted rules that is cost, where no
 * connection costs as much as all edges together. Under classic rules it is 1 for a win that was
 * thrown away. A forfeit gives away twice that much, and an opponent's mistake less than nothing.
 */
double ssg_match_game_get_loss (const SsgMatchGame *game, SsgSide side);

typedef struct
{
  guint team;           /* for the caller */
  const double *losses; /* on each of the boards, which are the same for all teams */

  double loss;                 /* their mean */
  guint rank;                  /* from 1; equal teams share one */
  guint best_rank, worst_rank; /* that the teams which can be told from this one leave open */
} SsgStanding;

/* Works out the rest of each SsgStanding from its losses, and sorts them by rank. Equal ones keep
 * their order. */
void ssg_standings_rank (GArray *standings, guint n_boards);
