/* Gathers the workers' games into pairs, and decides when the match is over.
 *
 * A sequential test must see the pairs in the order in which they were begun. Short games end
 * first, and they are no fair sample. */
#include "arena/match.h"

#include "arena/workers.h"

typedef struct
{
  const SsgMatch *match;
  gboolean in_order;
  SsgMatchResult result;
  GHashTable *waiting; /* finished games that are not in the result yet, by number */
  GHashTable *seen;    /* the digests of the pairs so far */
} RunningMatch;

static int
compare_games (gconstpointer a, gconstpointer b)
{
  return ssg_edge_compare (&((const SsgMatchGame *) a)->number,
                           &((const SsgMatchGame *) b)->number);
}

static gboolean
is_running (const RunningMatch *self)
{
  return self->result.end == SSG_MATCH_PLAYED_OUT;
}

/* Among more than two, the rest play on. */
static void
watch_for_faults (RunningMatch *self, const SsgMatchGame *game)
{
  if (is_running (self) && game->is_last_straw && self->match->n_players == 2
      && self->match->n_teams == 0)
    {
      self->result.end = SSG_MATCH_HOPELESS;
      self->result.hopeless_player = game->players[ssg_side_other (game->winner)];
      self->result.cause = g_error_copy (game->fault);
    }
}

/* Boards are compared by their content, since two files or two seeds may give the same one. */
static void
mark_repeat (RunningMatch *self, SsgMatchGame *pair, guint size)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  gboolean is_new;

  for (guint i = 0; i < size; i++)
    ssg_match_game_digest (&pair[i], checksum);
  is_new = g_hash_table_add (self->seen, g_strdup (g_checksum_get_string (checksum)));
  for (guint i = 0; i < size; i++)
    pair[i].is_repeat = !is_new;
}

/* Moves the pair of the game @number into the result, if all of it has ended. */
static gboolean
collect_pair (RunningMatch *self, guint number)
{
  const SsgMatch *match = self->match;
  guint size = ssg_match_count_games_of_pair (match), first = number - number % size;
  SsgMatchGame *pair;

  for (guint i = first; i < first + size; i++)
    if (!g_hash_table_contains (self->waiting, GUINT_TO_POINTER (i)))
      return FALSE;

  for (guint i = first; i < first + size; i++)
    {
      g_autofree SsgMatchGame *game = g_hash_table_lookup (self->waiting, GUINT_TO_POINTER (i));

      g_hash_table_steal (self->waiting, GUINT_TO_POINTER (i));
      g_array_append_vals (self->result.games, game, 1);
      watch_for_faults (self, game);
    }

  pair = &g_array_index (self->result.games, SsgMatchGame, self->result.games->len - size);
  mark_repeat (self, pair, size);
  if (!match->is_one_sided && match->n_teams == 0 && pair->players[SSG_SIDE_SHORT] == 0)
    ssg_tally_add_pair (&self->result.tally, &pair[0], &pair[1]);
  if (!pair->is_repeat)
    self->result.tested = self->result.tally;
  if (is_running (self) && match->sprt != NULL
      && ssg_sprt_judge (match->sprt, self->result.tested) != SSG_SPRT_UNDECIDED)
    self->result.end = SSG_MATCH_DECIDED;
  if (match->pair_ended != NULL)
    match->pair_ended (match->data, pair);
  return TRUE;
}

static void
receive (RunningMatch *self, SsgMatchGame *game)
{
  g_hash_table_insert (self->waiting, GUINT_TO_POINTER (game->number), game);
  if (!self->in_order)
    collect_pair (self, game->number);
  while (self->in_order && is_running (self) && collect_pair (self, self->result.games->len))
    continue;
}

/* After an interruption or a failure, keeps every pair that has ended. A signal may have reached
 * the programs too, so the faults that came in with it do not count. */
static void
collect_the_rest (RunningMatch *self, SsgWorkers *workers)
{
  g_autoptr (GList) games = NULL;
  g_autoptr (GArray) numbers = ssg_edges_new ();

  for (guint n_left = ssg_workers_count_finished (workers); n_left > 0; n_left--)
    {
      SsgMatchGame *game = ssg_workers_fetch (workers);

      g_hash_table_insert (self->waiting, GUINT_TO_POINTER (game->number), game);
      if (game->fault != NULL)
        g_hash_table_remove (self->waiting, GUINT_TO_POINTER (game->number));
    }

  games = g_hash_table_get_values (self->waiting);
  for (GList *link = games; link != NULL; link = link->next)
    ssg_edges_add (numbers, ((SsgMatchGame *) link->data)->number);
  g_array_sort (numbers, ssg_edge_compare);
  for (guint i = 0; i < numbers->len; i++)
    collect_pair (self, ssg_edges_get (numbers, i));
}

static void
follow (RunningMatch *self, SsgWorkers *workers)
{
  const SsgMatch *match = self->match;

  while (is_running (self) && self->result.games->len < ssg_match_count_games (match))
    {
      SsgMatchGame *game;

      if (!ssg_workers_check (workers, &self->result))
        {
          self->result.end = SSG_MATCH_FAILED;
          break;
        }

      game = ssg_workers_fetch (workers);
      if (match->goes_on != NULL && !match->goes_on (match->data, &self->result))
        self->result.end = SSG_MATCH_INTERRUPTED;
      if (game != NULL && game->fault != NULL && !is_running (self))
        ssg_match_game_free (game);
      else if (game != NULL)
        receive (self, game);
    }
  if (self->result.end == SSG_MATCH_INTERRUPTED || self->result.end == SSG_MATCH_FAILED)
    collect_the_rest (self, workers);
}

SsgMatchResult
ssg_match_play (const SsgMatch *self)
{
  g_autoptr (GHashTable) waiting =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) ssg_match_game_free);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  RunningMatch running = { self, self->keeps_order || self->sprt != NULL, { 0 }, waiting, seen };
  g_autoptr (SsgWorkers) workers = ssg_workers_new (self, running.in_order);

  running.result.games = g_array_new (FALSE, FALSE, sizeof (SsgMatchGame));
  g_array_set_clear_func (running.result.games, (GDestroyNotify) ssg_match_game_clear);
  follow (&running, workers);
  g_array_sort (running.result.games, compare_games);
  return running.result;
}

void
ssg_match_result_clear (SsgMatchResult *self)
{
  g_clear_pointer (&self->games, g_array_unref);
  g_clear_error (&self->cause);
}
