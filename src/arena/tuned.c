/* Written by build-aux/tune. */
#include "arena/baselines.h"

const SsgMonteCarloTuning ssg_monte_carlo_tuned = { .price = 4.000, .exploration = 0.400 };
