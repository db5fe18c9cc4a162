/* Each worker takes the next game, plays it, and queues it for the match's own thread. A game's
 * board and seed follow from its number, so it does not matter which worker plays it, or when.
 *
 * Many jobs may need more processes or open files than the system allows. A worker that is denied
 * one puts its game back and retires, which frees what it held. Only if the last fails, with the
 * machine to itself, does the match fail. */
#include "arena/workers.h"

#include "protocol/stopwatch.h"

/* Workers pause when so many games wait to be fetched, as they do if the disk is slow. */
#define MAX_FINISHED 32

struct SsgWorkers
{
  const SsgMatch *match;
  gboolean in_order;
  SsgLimits limits;
  GArray *meetings; /* of SsgEnds: each two players that meet */
  guint32 *seeds;   /* by game */

  GPtrArray *threads;
  GCancellable *cancellable;
  GAsyncQueue *finished;
  SsgStopwatch stopwatch;
  guint awake; /* the stopwatch's milliseconds, for the workers to read */

  GMutex lock; /* guards the rest */
  guint n_begun, n_working, n_jobs;
  GArray *put_back; /* numbers of games */
  GError *error;
};

static guint
count_games_of_meeting (const SsgMatch *match)
{
  return match->n_pairs * ssg_match_count_games_of_pair (match);
}

/* The number of the game that is begun after @n_begun others. */
static guint
get_number (const SsgWorkers *self, guint n_begun)
{
  guint size = ssg_match_count_games_of_pair (self->match);
  guint meeting = n_begun / size % self->meetings->len;
  guint pair = n_begun / size / self->meetings->len;

  if (self->in_order)
    return n_begun;
  return meeting * count_games_of_meeting (self->match) + pair * size + n_begun % size;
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

static SsgPlayer *
create_player (const SsgWorkers *self, SsgMatchGame *game, SsgSide side)
{
  const SsgPlayerSpec *spec = &self->match->players[game->players[side]];
  SsgPlayer *player = spec->create (spec, self->seeds[game->number] + side);

  player->limits = self->limits;
  if (spec->seconds > 0)
    player->limits.seconds = spec->seconds;
  game->record->seats[side] = spec->level != SSG_LEVEL_NONE ? ssg_seat_for_level (spec->level)
                                                            : ssg_seat_for_engine (spec->name);
  return player;
}

static gboolean
play (SsgWorkers *self, guint number, GError **error)
{
  const SsgMatch *match = self->match;
  SsgMatchGame game = plan_game (self, number);
  SsgBoard *board = ssg_match_boards_get (match->boards, game.board, self->cancellable, error);
  SsgPlayer *players[2];
  gboolean is_played;

  if (board == NULL)
    return FALSE;

  game.record = ssg_record_new (board);
  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    players[side] = create_player (self, &game, side);
  is_played = ssg_match_game_play (&game, players, &self->awake, self->cancellable, error);
  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    if (is_played)
      ssg_player_spec_release (&match->players[game.players[side]], players[side]);
    else
      ssg_player_free (players[side]);

  if (!is_played || (match->reviews && !ssg_match_game_review (&game, self->cancellable, error)))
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

/* With the lock held. SSG_NONE if there is no more to do. */
static guint
take_game (SsgWorkers *self)
{
  guint number;

  if (self->error != NULL)
    return SSG_NONE;
  if (self->put_back->len > 0)
    {
      number = g_array_index (self->put_back, guint, 0);
      g_array_remove_index (self->put_back, 0);
      return number;
    }
  if (self->n_begun == ssg_match_count_games (self->match))
    return SSG_NONE;
  return get_number (self, self->n_begun++);
}

static gpointer
work (gpointer data)
{
  SsgWorkers *self = data;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  guint number;

  while ((number = take_game (self)) != SSG_NONE)
    {
      gboolean was_alone = self->n_working == 1;
      g_autoptr (GError) error = NULL;

      g_mutex_unlock (&self->lock);
      play (self, number, &error);
      g_mutex_lock (&self->lock);

      if (g_error_matches (error, SSG_ERROR, SSG_ERROR_RESOURCES) && !was_alone)
        {
          g_array_append_val (self->put_back, number);
          if (self->n_working == 1)
            continue;
          self->n_jobs--;
          break;
        }
      if (error != NULL && self->error == NULL)
        self->error = g_steal_pointer (&error);
    }
  self->n_working--;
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

  self->meetings = g_array_new (FALSE, FALSE, sizeof (SsgEnds));
  for (guint a = 0; a < (match->is_one_sided ? 1 : match->n_players); a++)
    for (guint b = a + 1; b < match->n_players; b++)
      g_array_append_vals (self->meetings, &(SsgEnds){ a, b }, 1);
  self->seeds = g_new (guint32, ssg_match_count_games (match));
  for (guint i = 0; i < ssg_match_count_games (match); i++)
    self->seeds[i] = g_rand_int (random);

  self->threads = g_ptr_array_new ();
  self->cancellable = g_cancellable_new ();
  self->finished = g_async_queue_new_full ((GDestroyNotify) ssg_match_game_free);
  self->stopwatch = ssg_stopwatch_start ();
  self->put_back = g_array_new (FALSE, FALSE, sizeof (guint));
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
