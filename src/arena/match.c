#include "arena/match.h"

#include "solver/verdict.h"

#include <math.h>

#define Z_95 1.959964

/* What a review may search: at the start of a game, and at each later position. */
#define NODES_FOR_BOUNDS 400000
#define NODES_FOR_REVIEW 10000

typedef struct
{
  const SsgMatch *match;
  SsgLimits limits;
  GAsyncQueue *finished;
} Hall;

static SsgPlayer *
seat_player (const Hall *hall, SsgBout *bout, SsgSide side)
{
  const SsgEntrant *entrant = &hall->match->entrants[bout->entrants[side]];
  SsgPlayer *player = entrant->create (entrant, bout->seed + side);

  player->limits = hall->limits;
  ssg_record_set_player (bout->record, side, entrant->level,
                         entrant->level == SSG_LEVEL_ENGINE ? entrant->name : NULL);
  return player;
}

static void
dismiss_player (const Hall *hall, const SsgBout *bout, SsgSide side, SsgPlayer *player)
{
  const SsgEntrant *entrant = &hall->match->entrants[bout->entrants[side]];

  if (entrant->release != NULL)
    entrant->release (entrant, player, bout->winner != side ? bout->fault : NULL);
  else
    ssg_player_free (player);
}

static void
review (SsgBout *bout, const SsgPosition *start, const SsgVerdict *verdict)
{
  g_autoptr (SsgSearch) search = ssg_search_new ();
  SsgBounds bounds = { .lower = start->cost, .upper = start->cost };

  ssg_search_set_limits (search, &(SsgLimits){ .nodes = NODES_FOR_BOUNDS });
  if (ssg_is_cost_at_stake (start, verdict))
    bounds = ssg_search_run (search, start, verdict, NULL, NULL);
  bout->lower = bounds.lower;
  bout->upper = bounds.upper;
  bout->judgements = ssg_review (bout->record, 0, bout->record->cursor,
                                 &(SsgLimits){ .nodes = NODES_FOR_REVIEW }, NULL, NULL);
}

static void
play_bout (SsgBout *bout, const Hall *hall)
{
  g_autoptr (SsgPosition) start = ssg_position_new (bout->record->board);
  g_autoptr (SsgPosition) position = ssg_position_copy (start);
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (start, NULL, NULL);
  SsgPlayer *players[] = { seat_player (hall, bout, SSG_SIDE_SHORT),
                           seat_player (hall, bout, SSG_SIDE_CUT) };
  g_autoptr (GError) error = NULL;

  while (!ssg_position_is_over (position))
    {
      SsgSide side = position->to_move;
      SsgEdge edge = ssg_player_choose (players[side], position, NULL, &error);

      if (edge == SSG_NONE || !ssg_position_play (position, edge, &error))
        break;
      bout->slowest[side] = MAX (bout->slowest[side], players[side]->seconds_taken);
      ssg_record_push (bout->record, edge);
    }

  bout->fault = error != NULL ? g_strdup (error->message) : NULL;
  bout->should_win = verdict->winner;
  bout->winner = error != NULL ? ssg_side_other (position->to_move) : position->winner;
  bout->cost =
      bout->winner == SSG_SIDE_SHORT && position->cost == SSG_WEIGHT_INFINITE ? 0 : position->cost;
  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    dismiss_player (hall, bout, side, players[side]);
  if (hall->match->reviews)
    review (bout, start, verdict);
}

static void
run_job (gpointer bout, gpointer data)
{
  const Hall *hall = data;

  play_bout (bout, hall);
  g_async_queue_push (hall->finished, bout);
}

static void
bout_clear (gpointer data)
{
  SsgBout *bout = data;

  ssg_record_free (bout->record);
  g_clear_pointer (&bout->judgements, g_array_unref);
  g_free (bout->fault);
}

static GArray *
schedule (const SsgMatch *self)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (self->seed);
  GArray *bouts = g_array_new (FALSE, FALSE, sizeof (SsgBout));

  g_array_set_clear_func (bouts, bout_clear);
  for (guint a = 0; a < self->n_entrants; a++)
    for (guint b = a + 1; b < self->n_entrants; b++)
      for (guint game = 0; game < 2 * self->n_pairs; game++)
        {
          SsgBout bout = { .board = game / 2 % self->boards->len,
                           .entrants = { game % 2 == 0 ? a : b, game % 2 == 0 ? b : a },
                           .seed = g_rand_int (random) };

          bout.record = ssg_record_new (self->boards->pdata[bout.board]);
          g_array_append_val (bouts, bout);
        }
  return bouts;
}

GArray *
ssg_match_play (const SsgMatch *self)
{
  guint n_jobs = self->n_jobs > 0 ? self->n_jobs : g_get_num_processors ();
  g_autoptr (GAsyncQueue) finished = g_async_queue_new ();
  Hall hall = { self, self->limits, finished };
  GThreadPool *pool = g_thread_pool_new (run_job, &hall, (int) n_jobs, FALSE, NULL);
  GArray *bouts = schedule (self);

  if (hall.limits.threads == 0)
    hall.limits.threads = MAX (g_get_num_processors () / n_jobs, 1);
  for (guint i = 0; i < bouts->len; i++)
    g_thread_pool_push (pool, &g_array_index (bouts, SsgBout, i), NULL);
  for (guint n_played = 1; n_played <= bouts->len; n_played++)
    {
      g_async_queue_pop (finished);
      if (self->progress != NULL)
        self->progress (n_played, bouts->len);
    }
  g_thread_pool_free (pool, FALSE, TRUE);
  return bouts;
}

/* Wilson's interval. Draws make the true variance smaller, so it errs on the wide side. */
static void
find_interval (SsgScore *score)
{
  double n = score->wins + score->draws + score->losses, z2 = Z_95 * Z_95;
  double p = (score->wins + score->draws / 2.0) / n;
  double spread = Z_95 * sqrt (n * p * (1 - p) + z2 / 4);

  score->share = p;
  score->low = MAX ((n * p + z2 / 2 - spread) / (n + z2), 0);
  score->high = MIN ((n * p + z2 / 2 + spread) / (n + z2), 1);
}

SsgScore
ssg_match_score (const GArray *bouts, guint entrant, guint opponent)
{
  SsgScore score = { 0 };

  for (guint i = 0; i < bouts->len; i++)
    {
      const SsgBout *as_short = &g_array_index (bouts, SsgBout, i),
                    *as_cut = &g_array_index (bouts, SsgBout, i ^ 1);

      if (as_short->entrants[SSG_SIDE_SHORT] != entrant
          || (opponent != SSG_NONE && as_short->entrants[SSG_SIDE_CUT] != opponent))
        continue;

      score.wins += as_short->cost < as_cut->cost;
      score.draws += as_short->cost == as_cut->cost;
      score.losses += as_short->cost > as_cut->cost;
      score.connectable += as_short->should_win == SSG_SIDE_SHORT;
      score.disconnected +=
          as_short->should_win == SSG_SIDE_SHORT && as_short->winner == SSG_SIDE_CUT;
      score.slowest = MAX (score.slowest,
                           MAX (as_short->slowest[SSG_SIDE_SHORT], as_cut->slowest[SSG_SIDE_CUT]));
    }
  find_interval (&score);
  return score;
}
