/* Written by build-aux/tune. */
#include "players/monte-carlo.h"

const SsgMonteCarloTuning ssg_monte_carlo_tuned = { .price = 3.521, .exploration = 0.214 };
