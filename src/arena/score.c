#include "arena/score.h"

#include <math.h>

/* Worse than any loss in cost. */
#define THROWN_AWAY SSG_WEIGHT_INFINITE
#define FORFEITED (SSG_WEIGHT_INFINITE + 1)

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

/* Counts the won positions of the reviewed game at @index, and returns the worst that @side did in
 * it; of severity 0 if it did nothing wrong. */
static SsgBlunder
read_review (SsgCard *card, const SsgMatchGame *game, guint index, SsgSide side)
{
  SsgBlunder worst = { index, 0, 0 };
  SsgSide winner = game->should_win;

  for (guint i = 0; i < game->judgements->len; i++)
    {
      const SsgJudgement *judgement = &g_array_index (game->judgements, SsgJudgement, i);
      gboolean gives_away = judgement->fault == SSG_FAULT_GAVE_AWAY;
      SsgWeight severity = gives_away ? THROWN_AWAY : judgement->loss;

      if (ssg_record_get_mover (game->record, i) == side)
        {
          card->won_positions += winner == side;
          card->thrown_away += gives_away;
          if (severity > worst.severity)
            worst = (SsgBlunder){ index, i + 1, severity };
        }
      if (gives_away)
        winner = ssg_side_other (winner);
    }
  return worst;
}

static void
count_game (SsgCard *card, const SsgMatchGame *game, SsgSide side)
{
  card->games++;
  card->weighted += ssg_rules_are_weighted (game->record->board->rules);
  card->wins += game->winner == side;
  card->wins_by_fault += game->winner == side && game->fault != NULL;
  card->faults += ssg_match_game_get_fault (game, side) != NULL;
  card->winnable += game->should_win == side;
  card->missed += game->should_win == side && game->winner != side;
  card->for_cost += game->upper != SSG_WEIGHT_INFINITE;
  card->slowest = MAX (card->slowest, game->slowest[side]);
}

static void
insert_blunder (SsgCard *card, SsgBlunder blunder)
{
  guint place = card->n_worst;

  for (; place > 0 && card->worst[place - 1].severity < blunder.severity; place--)
    card->worst[place] = card->worst[place - 1];
  card->worst[place] = blunder;
  card->n_worst = MIN (card->n_worst + 1, SSG_MAX_WORST_GAMES);
}

/* To the thousandth. */
static SsgWeight
get_mean (double sum, guint count)
{
  return count > 0 ? 1000 * llround (sum / count / 1000) : SSG_WEIGHT_INFINITE;
}

SsgCard
ssg_match_grade (const GArray *games, guint player, SsgSide side)
{
  double cost = 0, lower = 0, upper = 0;
  SsgCard card = { 0 };

  for (guint i = 0; i < games->len; i++)
    {
      const SsgMatchGame *game = &g_array_index (games, SsgMatchGame, i);
      SsgBlunder blunder = { 0 };

      if (game->players[side] != player)
        continue;

      count_game (&card, game, side);
      if (game->judgements != NULL)
        blunder = read_review (&card, game, i, side);
      if (ssg_match_game_get_fault (game, side) != NULL && !game->is_unplayed)
        blunder = (SsgBlunder){ i, game->record->cursor, FORFEITED };
      if (blunder.severity > 0)
        insert_blunder (&card, blunder);
      if (game->fault == NULL && game->winner == SSG_SIDE_SHORT
          && game->upper != SSG_WEIGHT_INFINITE)
        {
          card.n_costs++;
          cost += (double) game->cost;
          lower += (double) game->lower;
          upper += (double) game->upper;
        }
    }
  card.cost = get_mean (cost, card.n_costs);
  card.lower = get_mean (lower, card.n_costs);
  card.upper = get_mean (upper, card.n_costs);
  return card;
}
