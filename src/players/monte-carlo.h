/* Monte Carlo tree search with random playouts, within the player's limits. */
#pragma once

#include "players/player.h"

typedef struct
{
  double price;       /* of a disconnection, as a multiple of the cheapest route's cost */
  double exploration; /* the constant of UCB1, for results from 0 to 1 */
} SsgMonteCarloTuning;

/* What self-play found. */
extern const SsgMonteCarloTuning ssg_monte_carlo_tuned;

SsgPlayer *ssg_monte_carlo_player_new (const SsgMonteCarloTuning *tuning, guint32 seed);
