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

#define SSG_MAX_WORST_GAMES 3

typedef struct
{
  guint game;    /* an index into the games */
  guint n_moves; /* up to and with the worst mistake, or up to the fault */
  SsgWeight severity;
} SsgBlunder;

/* A report card: how one player played one side in a match. */
typedef struct
{
  guint games, wins, faults;
  guint wins_by_fault;    /* those of the wins that the opponent forfeited */
  guint weighted;         /* games under weighted rules */
  guint winnable, missed; /* games that were won from the start, and those of them that it lost */
  double slowest;

  /* The rest needs a review, but for the games that a fault ended. */
  guint won_positions, thrown_away; /* in which it moved */
  guint for_cost;                   /* games in which best play ends at a cost */

  /* Means over the games that ended at a cost, where best play ends at one too. */
  guint n_costs;
  SsgWeight cost, lower, upper; /* SSG_WEIGHT_INFINITE if there are none */

  /* Faults come first, then wins thrown away, and then the largest losses in cost. */
  SsgBlunder worst[SSG_MAX_WORST_GAMES + 1]; /* the last is room for one that drops out */
  guint n_worst;
} SsgCard;

SsgCard ssg_match_grade (const GArray *games, guint player, SsgSide side);

/* Whether, by the review, the side never had a win to keep or a cost to fight for. */
static inline gboolean
ssg_card_is_untested (const SsgCard *self)
{
  return self->games > self->faults + self->wins_by_fault && self->won_positions == 0
         && self->for_cost == 0;
}
