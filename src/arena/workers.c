/* Each worker takes the next game, plays it, and queues it for the match's own thread. A game's
 * board and seed follow from its number, so it does not matter which worker plays it, or when.
 *
 * A worker keeps at most two programs running, from game to game. Where more take part, it takes a
 * batch of games between the same two, so as to start fewer. In a contest a batch is a whole team.
 *
 * Many jobs may need more processes or open files than the system allows. A worker that is denied
 * one puts its game back and retires, which frees what it held. Only if the last fails, with the
 * machine to itself, does the match fail. */
#include "arena/workers.h"

#include "arena/streak.h"
#include "core/draft.h"
#include "protocol/remote.h"
#include "protocol/stopwatch.h"

/* Workers pause when so many games wait to be fetched, as they do if the disk is slow. */
#define MAX_FINISHED 32

#define MAX_PAIRS_IN_BATCH 5
#define MIN_BATCHES_OF_JOB 4

/* A program that a worker keeps. */
typedef struct
{
  SsgPlayer *program; /* NULL for none */
  guint player;
} Kept;

struct SsgWorkers
{
  const SsgMatch *match;
  gboolean in_order;
  SsgLimits limits;
  GArray *meetings; /* of SsgEnds: each two players that meet */
  guint block;      /* the games of a meeting or, in a contest, of a team */
  guint batch;      /* the games that a worker takes at a time, all of one block */
  guint n_seeds;
  guint32 *seeds; /* by game, and then again */

  GPtrArray *threads;
  GCancellable *cancellable;
  GAsyncQueue *finished;
  SsgStopwatch stopwatch;
  guint awake; /* the stopwatch's milliseconds, for the workers to read */

  GMutex lock; /* guards the rest */
  guint n_begun, n_working, n_jobs;
  GArray *put_back;   /* numbers of games */
  SsgStreak *streaks; /* by player */
  GError *error;
};

static guint
count_games_of_meeting (const SsgMatch *match)
{
  return match->n_pairs * ssg_match_count_games_of_pair (match);
}

/* The number of the game that begins the next batch, or SSG_NONE. The blocks take turns, each with
 * a batch or a pair, unless they go in order. */
static guint
begin_batch (SsgWorkers *self)
{
  guint n_blocks = ssg_match_count_games (self->match) / self->block;
  guint turn = MAX (self->batch, ssg_match_count_games_of_pair (self->match));
  guint n_turns = (self->block + turn - 1) / turn;
  guint index = self->n_begun / turn, within = self->n_begun % turn;

  if (index == n_blocks * n_turns)
    return SSG_NONE;

  self->n_begun += self->batch;
  if (self->in_order)
    return index / n_turns * self->block + index % n_turns * turn + within;
  return index % n_blocks * self->block + index / n_blocks * turn + within;
}

static gboolean
ends_batch (const SsgWorkers *self, guint number)
{
  return (number + 1) % self->block % self->batch == 0;
}

static SsgMatchGame
plan_game (const SsgWorkers *self, guint number)
{
  const SsgMatch *match = self->match;
  SsgEnds two = g_array_index (self->meetings, SsgEnds, number / count_games_of_meeting (match));
  guint pair = number / ssg_match_count_games_of_pair (match) % match->n_pairs;
  SsgSide side = match->is_one_sided ? match->side : (SsgSide) (number % 2);
  SsgMatchGame game = { .number = number, .board = pair };

  game.players[side] = two.u;
  game.players[ssg_side_other (side)] = two.v;
  return game;
}

static void
end_programs (Kept kept[2])
{
  for (guint i = 0; i < 2; i++)
    g_clear_pointer (&kept[i].program, ssg_player_free);
}

/* Where the program of @side is, or is to be. That is never where its opponent's is. */
static Kept *
find_place (Kept kept[2], const SsgMatchGame *game, SsgSide side)
{
  for (guint i = 0; i < 2; i++)
    if (kept[i].program != NULL && kept[i].player == game->players[side])
      return &kept[i];
  for (guint i = 0; i < 2; i++)
    if (kept[i].program == NULL)
      return &kept[i];

  kept += kept[0].player == game->players[ssg_side_other (side)];
  g_clear_pointer (&kept->program, ssg_player_free);
  return kept;
}

/* The caller frees a player of our own. A program stays in @kept. */
static SsgPlayer *
get_player (const SsgWorkers *self, Kept kept[2], const SsgMatchGame *game, SsgSide side)
{
  const SsgPlayerSpec *spec = &self->match->players[game->players[side]];
  Kept *place = spec->outside != NULL ? find_place (kept, game, side) : NULL;
  SsgPlayer *player = place != NULL ? place->program : NULL;

  if (player == NULL)
    player = spec->create (spec, self->seeds[game->number % self->n_seeds] + side);
  if (place != NULL)
    {
      *place = (Kept){ player, game->players[side] };
      ssg_remote_forget_game (player);
    }

  player->limits = self->limits;
  if (spec->seconds > 0)
    player->limits.seconds = spec->seconds;
  return player;
}

static SsgRecord *
start_record (const SsgMatch *match, const SsgMatchGame *game, SsgBoard *board)
{
  SsgSide team = game->players[SSG_SIDE_SHORT] < match->n_teams ? SSG_SIDE_SHORT : SSG_SIDE_CUT;
  g_autoptr (SsgBoard) variant =
      match->teams_start ? ssg_board_new_variant (board, board->rules, team) : NULL;
  SsgRecord *record = ssg_record_new (variant != NULL ? variant : board);

  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    {
      const SsgPlayerSpec *spec = &match->players[game->players[side]];

      record->seats[side] = spec->level != SSG_LEVEL_NONE ? ssg_seat_for_level (spec->level)
                                                          : ssg_seat_for_engine (spec->name);
    }
  return record;
}

/* Why @player forfeits its games as @side without playing, or NULL. A match of two stops instead.
 */
static const GError *
find_excuse (SsgWorkers *self, guint player, SsgSide side)
{
  const SsgMatch *match = self->match;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (match->players[player].problem != NULL)
    return match->players[player].problem;
  return match->n_players > 2 || match->n_teams > 0 ? self->streaks[player].hopeless[side] : NULL;
}

/* Fails on a fault that must not count. In a contest that is an opponent's, since the teams would
 * not be measured alike. */
static gboolean
accept_outcome (SsgWorkers *self, SsgMatchGame *game, GError **error)
{
  const SsgMatch *match = self->match;
  guint loser = game->fault != NULL ? game->players[ssg_side_other (game->winner)] : SSG_NONE;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (loser != SSG_NONE
      && (g_error_matches (game->fault, SSG_ERROR, SSG_ERROR_RESOURCES)
          || (match->n_teams > 0 ? loser >= match->n_teams
                                 : g_error_matches (game->fault, SSG_ERROR, SSG_ERROR_UNFIT))))
    {
      g_propagate_prefixed_error (error, g_steal_pointer (&game->fault),
                                  "%s: ", match->players[loser].name);
      return FALSE;
    }

  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    game->is_last_straw |= ssg_streak_add (&self->streaks[game->players[side]], game, side);
  return TRUE;
}

static gboolean
decide (SsgWorkers *self, Kept kept[2], SsgMatchGame *game, GError **error)
{
  const SsgMatch *match = self->match;
  SsgPlayer *players[2];
  gboolean is_played;

  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    {
      const GError *excuse = find_excuse (self, game->players[side], side);

      if (excuse != NULL)
        return ssg_match_game_forfeit (game, side, excuse, self->cancellable, error);
    }

  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    players[side] = get_player (self, kept, game, side);
  is_played = ssg_match_game_play (game, players, match->is_trial ? 2 : G_MAXUINT, &self->awake,
                                   self->cancellable, error);
  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    if (match->players[game->players[side]].outside == NULL)
      ssg_player_free (players[side]);
  return is_played && accept_outcome (self, game, error);
}

static gboolean
assess (const SsgWorkers *self, SsgMatchGame *game, GError **error)
{
  const SsgMatch *match = self->match;

  if (match->is_trial || game->is_unplayed || (!match->reviews && match->n_teams == 0))
    return TRUE;
  return ssg_match_boards_bound_cost (match->boards, game->board, &game->lower, &game->upper,
                                      self->cancellable, error)
         && (!match->reviews || ssg_match_game_review (game, self->cancellable, error));
}

static gboolean
play (SsgWorkers *self, Kept kept[2], guint number, GError **error)
{
  const SsgMatch *match = self->match;
  SsgMatchGame game = plan_game (self, number);
  SsgBoard *board = ssg_match_boards_get (match->boards, game.board, self->cancellable, error);
  gboolean is_decided;

  if (board == NULL)
    return FALSE;

  game.record = start_record (match, &game, board);
  is_decided = decide (self, kept, &game, error);

  /* A team's log is whole by the time that its last game is fetched. */
  if (!is_decided || (match->n_teams > 0 && ends_batch (self, number)))
    end_programs (kept);
  if (!is_decided || !assess (self, &game, error))
    {
      ssg_match_game_clear (&game);
      return FALSE;
    }
  g_async_queue_push (self->finished, g_memdup2 (&game, sizeof game));
  while (ssg_workers_count_finished (self) > MAX_FINISHED
         && !g_cancellable_is_cancelled (self->cancellable))
    g_usleep (1000);
  return TRUE;
}

/* With the lock held, by a worker that has just played the game @last. Either may be SSG_NONE. */
static guint
take_game (SsgWorkers *self, guint last)
{
  guint number;

  if (self->error != NULL)
    return SSG_NONE;
  if (last != SSG_NONE && !ends_batch (self, last))
    return last + 1;
  if (self->put_back->len == 0)
    return begin_batch (self);

  number = g_array_index (self->put_back, guint, 0);
  g_array_remove_index (self->put_back, 0);
  return number;
}

static gpointer
work (gpointer data)
{
  SsgWorkers *self = data;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  Kept kept[2] = { 0 };
  guint number = SSG_NONE;

  while ((number = take_game (self, number)) != SSG_NONE)
    {
      gboolean was_alone = self->n_working == 1;
      g_autoptr (GError) error = NULL;

      g_mutex_unlock (&self->lock);
      play (self, kept, number, &error);
      g_mutex_lock (&self->lock);

      if (g_error_matches (error, SSG_ERROR, SSG_ERROR_RESOURCES) && !was_alone)
        {
          g_array_append_val (self->put_back, number);
          number = SSG_NONE;
          if (self->n_working == 1)
            continue;
          self->n_jobs--;
          break;
        }
      if (error != NULL && self->error == NULL)
        self->error = g_steal_pointer (&error);
    }
  self->n_working--;
  g_clear_pointer (&locker, g_mutex_locker_free);
  end_programs (kept);
  return NULL;
}

static void
start_threads (SsgWorkers *self, guint n_jobs)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  while (self->threads->len < n_jobs)
    {
      GThread *thread =
          g_thread_try_new ("match", work, self, self->threads->len == 0 ? &self->error : NULL);

      if (thread == NULL)
        break;
      g_ptr_array_add (self->threads, thread);
    }
  self->n_working = self->n_jobs = self->threads->len;
}

static GArray *
list_meetings (const SsgMatch *match)
{
  GArray *meetings = g_array_new (FALSE, FALSE, sizeof (SsgEnds));
  guint n_hosts = match->is_one_sided ? 1 : match->n_players;

  if (match->n_teams > 0)
    n_hosts = match->entrants->len;
  for (guint i = 0; i < n_hosts; i++)
    {
      guint a = match->n_teams > 0 ? ssg_edges_get (match->entrants, i) : i;

      for (guint b = MAX (a + 1, match->n_teams); b < match->n_players; b++)
        g_array_append_vals (meetings, &(SsgEnds){ a, b }, 1);
    }
  return meetings;
}

static guint
choose_batch (const SsgMatch *match, guint n_jobs)
{
  guint size = ssg_match_count_games_of_pair (match), n_programs = 0;
  guint share = ssg_match_count_games (match) / size / n_jobs / MIN_BATCHES_OF_JOB;

  if (match->n_teams > 0)
    return ssg_match_count_games_of_team (match);

  for (guint i = 0; i < match->n_players; i++)
    n_programs += match->players[i].outside != NULL;
  return n_programs > 2 ? size * CLAMP (share, 1, MAX_PAIRS_IN_BATCH) : 1;
}

SsgWorkers *
ssg_workers_new (const SsgMatch *match, gboolean in_order)
{
  guint n_jobs = match->n_jobs > 0 ? match->n_jobs : g_get_num_processors ();
  g_autoptr (GRand) random = g_rand_new_with_seed (match->seed);
  SsgWorkers *self = g_new0 (SsgWorkers, 1);

  self->match = match;
  self->in_order = in_order;
  self->limits = match->limits;
  if (self->limits.threads == 0)
    self->limits.threads = MAX (g_get_num_processors () / n_jobs, 1);

  self->meetings = list_meetings (match);
  self->batch = choose_batch (match, n_jobs);
  self->block = match->n_teams > 0 ? self->batch : count_games_of_meeting (match);
  self->n_seeds = match->n_teams > 0 ? self->block : ssg_match_count_games (match);
  self->seeds = g_new (guint32, self->n_seeds);
  for (guint i = 0; i < self->n_seeds; i++)
    self->seeds[i] = g_rand_int (random);

  self->threads = g_ptr_array_new ();
  self->cancellable = g_cancellable_new ();
  self->finished = g_async_queue_new_full ((GDestroyNotify) ssg_match_game_free);
  self->stopwatch = ssg_stopwatch_start ();
  self->put_back = g_array_new (FALSE, FALSE, sizeof (guint));
  self->streaks = g_new0 (SsgStreak, match->n_players);
  g_mutex_init (&self->lock);
  start_threads (self, n_jobs);
  return self;
}

void
ssg_workers_free (SsgWorkers *self)
{
  g_cancellable_cancel (self->cancellable);
  for (guint i = 0; i < self->threads->len; i++)
    g_thread_join (self->threads->pdata[i]);

  g_array_unref (self->meetings);
  g_free (self->seeds);
  g_ptr_array_unref (self->threads);
  g_object_unref (self->cancellable);
  g_async_queue_unref (self->finished);
  g_mutex_clear (&self->lock);
  g_array_unref (self->put_back);
  for (guint i = 0; i < self->match->n_players; i++)
    ssg_streak_clear (&self->streaks[i]);
  g_free (self->streaks);
  g_clear_error (&self->error);
  g_free (self);
}

SsgMatchGame *
ssg_workers_fetch (SsgWorkers *self)
{
  return g_async_queue_timeout_pop (self->finished, SSG_TICK);
}

guint
ssg_workers_count_finished (SsgWorkers *self)
{
  /* While a thread waits on an empty queue, its length is below 0. */
  int length = g_async_queue_length (self->finished);

  return MAX (length, 0);
}

gboolean
ssg_workers_check (SsgWorkers *self, SsgMatchResult *result)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  result->seconds = ssg_stopwatch_read (&self->stopwatch);
  g_atomic_int_set (&self->awake, (guint) (self->stopwatch.counted / G_TIME_SPAN_MILLISECOND));
  result->n_jobs = self->n_jobs;
  if (self->n_working > 0 || ssg_workers_count_finished (self) > 0)
    return TRUE;

  result->cause = g_steal_pointer (&self->error);
  return FALSE;
}
