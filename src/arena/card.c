#include "arena/card.h"

#include <math.h>

/* Graver than any loss in cost. */
#define THROWN_AWAY SSG_WEIGHT_INFINITE
#define FORFEITED (SSG_WEIGHT_INFINITE + 1)

static SsgWeight
find_blunder (const SsgBout *bout, SsgSide side, SsgBlunder *blunder, guint *thrown_away)
{
  SsgWeight gravest = 0;

  for (guint i = side != bout->record->board->first; i < bout->judgements->len; i += 2)
    {
      const SsgJudgement *judgement = &g_array_index (bout->judgements, SsgJudgement, i);
      SsgWeight gravity = judgement->fault == SSG_FAULT_GAVE_AWAY ? THROWN_AWAY : judgement->loss;

      *thrown_away += judgement->fault == SSG_FAULT_GAVE_AWAY;
      if (gravity > gravest)
        {
          gravest = gravity;
          blunder->n_moves = i + 1;
        }
    }
  if (bout->fault == NULL || bout->winner == side)
    return gravest;
  blunder->n_moves = bout->record->cursor;
  return FORFEITED;
}

static void
rank (SsgCard *card, SsgWeight *gravities, SsgBlunder blunder, SsgWeight gravity)
{
  guint place = card->n_worst;

  card->n_worst = MIN (card->n_worst + 1, SSG_MAX_WORST_GAMES);
  for (; place > 0 && gravities[place - 1] < gravity; place--)
    if (place < SSG_MAX_WORST_GAMES)
      {
        gravities[place] = gravities[place - 1];
        card->worst[place] = card->worst[place - 1];
      }
  if (place < SSG_MAX_WORST_GAMES)
    {
      gravities[place] = gravity;
      card->worst[place] = blunder;
    }
}

/* To the thousandth. */
static SsgWeight
get_mean (double sum, guint count)
{
  return count > 0 ? 1000 * llround (sum / count / 1000) : SSG_WEIGHT_INFINITE;
}

SsgCard
ssg_match_grade (const GArray *bouts, guint entrant, SsgSide side)
{
  SsgWeight gravities[SSG_MAX_WORST_GAMES] = { 0 };
  double cost = 0, lower = 0, upper = 0;
  SsgCard card = { 0 };

  for (guint i = 0; i < bouts->len; i++)
    {
      const SsgBout *bout = &g_array_index (bouts, SsgBout, i);
      SsgBlunder blunder = { i, 0 };
      SsgWeight gravity;

      if (bout->entrants[side] != entrant)
        continue;

      card.games++;
      card.wins += bout->winner == side;
      card.faults += bout->fault != NULL && bout->winner != side;
      card.slowest = MAX (card.slowest, bout->slowest[side]);
      if ((gravity = find_blunder (bout, side, &blunder, &card.thrown_away)) > 0)
        rank (&card, gravities, blunder, gravity);
      if (bout->fault == NULL && bout->winner == SSG_SIDE_SHORT
          && bout->upper != SSG_WEIGHT_INFINITE)
        {
          card.priced++;
          cost += (double) bout->cost;
          lower += (double) bout->lower;
          upper += (double) bout->upper;
        }
    }
  card.cost = get_mean (cost, card.priced);
  card.lower = get_mean (lower, card.priced);
  card.upper = get_mean (upper, card.priced);
  return card;
}
