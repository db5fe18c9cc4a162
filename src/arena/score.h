/* How a player did in the games of a match. */
#pragma once

#include "arena/match-game.h"
#include "arena/statistics.h"

/* Counts a pair for the player who is Short in the game @as_short, and Cut in @as_cut. */
void ssg_tally_add_pair (SsgTally *tally, const SsgMatchGame *as_short, const SsgMatchGame *as_cut);

typedef struct
{
  SsgTally pairs;

  /* Over the pairs in which both connected at a cost: the mean of the player's cost as Short less
   * the opponent's, and its standard error. The first needs one such pair, and the second two
   * different ones. */
  guint n_costs, n_different_costs;
  double cost_difference, cost_error;
} SsgScore;

/* Against @opponent, or against all if that is SSG_NONE. @games are whole pairs, side by side. */
SsgScore ssg_match_score (const GArray *games, guint player, guint opponent);
