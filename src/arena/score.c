#include "arena/score.h"

#include <math.h>

void
ssg_tally_add_pair (SsgTally *tally, const SsgMatchGame *as_short, const SsgMatchGame *as_cut)
{
  if (as_short->cost < as_cut->cost)
    tally->wins++;
  else if (as_short->cost > as_cut->cost)
    tally->losses++;
  else
    tally->draws++;
  tally->repeats += as_short->is_repeat;
}

SsgScore
ssg_match_score (const GArray *games, guint player, guint opponent)
{
  SsgScore score = { 0 };
  double squares = 0; /* of the deviations from the mean, kept up as Welford does */

  for (guint i = 0; i < games->len; i++)
    {
      const SsgMatchGame *as_short = &g_array_index (games, SsgMatchGame, i);
      const SsgMatchGame *as_cut = i % 2 == 0 ? as_short + 1 : as_short - 1;
      double difference, deviation;

      if (as_short->players[SSG_SIDE_SHORT] != player
          || (opponent != SSG_NONE && as_short->players[SSG_SIDE_CUT] != opponent))
        continue;

      ssg_tally_add_pair (&score.pairs, as_short, as_cut);
      if (ssg_match_game_get_cost (as_short) == SSG_WEIGHT_INFINITE
          || ssg_match_game_get_cost (as_cut) == SSG_WEIGHT_INFINITE)
        continue;

      difference = (double) (as_short->cost - as_cut->cost) / SSG_WEIGHT_ONE;
      deviation = difference - score.cost_difference;
      score.n_costs++;
      score.n_different_costs += !as_short->is_repeat;
      score.cost_difference += deviation / score.n_costs;
      squares += deviation * (difference - score.cost_difference);
    }
  if (score.n_different_costs > 1)
    score.cost_error = sqrt (squares / score.n_costs / (score.n_different_costs - 1));
  return score;
}
