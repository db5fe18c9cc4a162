#include "progress/standing.h"

#include <math.h>

/* The most that one puzzle moves the rating. The first ones move it further, so that it soon finds
 * its level. */
#define STEP 32
#define FIRST_STEP 96
#define N_FIRST_PUZZLES 10
#define LOWEST_RATING 100

/* So many puzzles make the score of a theme. */
#define N_RECENT 10

SsgStanding *
ssg_standing_new (void)
{
  SsgStanding *self = g_new0 (SsgStanding, 1);

  self->games = g_array_new (FALSE, FALSE, sizeof (SsgPastGame));
  self->ids = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  self->puzzles = g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, g_free);
  self->days = g_hash_table_new (NULL, NULL);
  self->fingerprints = g_hash_table_new (g_int64_hash, g_int64_equal);
  self->rating = SSG_FIRST_RATING;
  self->ratings = g_array_append_val (g_array_new (FALSE, FALSE, sizeof (int)), self->rating);
  return self;
}

void
ssg_standing_free (SsgStanding *self)
{
  g_array_unref (self->games);
  g_hash_table_unref (self->ids);
  g_hash_table_unref (self->puzzles);
  g_hash_table_unref (self->days);
  g_hash_table_unref (self->fingerprints);
  g_array_unref (self->ratings);
  g_free (self);
}

static SsgPastGame *
get_game (const SsgStanding *self, guint index)
{
  return &g_array_index (self->games, SsgPastGame, index);
}

SsgPastGame *
ssg_standing_find_game (const SsgStanding *self, guint64 id)
{
  for (guint i = g_hash_table_contains (self->ids, &id) ? self->games->len : 0; i-- > 0;)
    if (get_game (self, i)->entry.id == id)
      return get_game (self, i);
  return NULL;
}

static void
unlist_aside (SsgStanding *self, guint64 id)
{
  const SsgPastGame *game = ssg_standing_find_game (self, id);

  if (game == NULL || game->entry.kind != SSG_ENTRY_ASIDE)
    return;
  g_array_remove_index (self->games, game - get_game (self, 0));
  g_hash_table_remove (self->ids, &id);
}

/* A game that was set aside is listed once: as it was last left, or else by its result. */
static void
add_game (SsgStanding *self, const SsgEntry *entry)
{
  unlist_aside (self, entry->continues);
  unlist_aside (self, entry->id);
  if (g_hash_table_add (self->ids, g_memdup2 (&entry->id, sizeof entry->id))
      || entry->kind == SSG_ENTRY_GAME)
    g_array_append_vals (self->games, &(SsgPastGame){ .entry = *entry }, 1);
}

static void
add_par (SsgStanding *self, const SsgEntry *par)
{
  SsgPastGame *game = ssg_standing_find_game (self, par->id);

  if (game != NULL)
    *game = (SsgPastGame){ game->entry, TRUE, par->cost };
}

/* Elo's rule, with the puzzle as the opponent. */
static int
rate (SsgStanding *self, const SsgEntry *entry)
{
  gboolean is_solved = entry->attempt == SSG_ATTEMPT_SOLVED;
  double expected = 1 / (1 + pow (10, ((double) entry->rating - self->rating) / 400));
  double step = self->n_rated < N_FIRST_PUZZLES ? FIRST_STEP : STEP;
  int before = self->rating;

  self->rating = MAX (before + (int) lround (step * (is_solved - expected)), LOWEST_RATING);
  g_array_append_val (self->ratings, self->rating);
  self->n_rated++;
  self->n_solved += is_solved;
  return self->rating - before;
}

static void
score_theme (SsgThemeScore *score, gboolean is_solved)
{
  score->history = score->history << 1 | is_solved;
  score->n_tried = MIN (score->n_tried + 1, N_RECENT);
  score->n_solved += is_solved;
  score->n_solved -= score->history >> N_RECENT & 1;
}

static void
add_attempt (SsgStanding *self, const SsgEntry *entry)
{
  SsgPastPuzzle *puzzle = g_hash_table_lookup (self->puzzles, &entry->id);

  if (puzzle == NULL)
    {
      puzzle = g_memdup2 (&(SsgPastPuzzle){ .first = *entry }, sizeof (SsgPastPuzzle));
      g_hash_table_insert (self->puzzles, &puzzle->first.id, puzzle);
      g_hash_table_add (self->fingerprints, &puzzle->first.fingerprint);
      if (entry->attempt != SSG_ATTEMPT_MISSED)
        score_theme (&self->themes[entry->theme], entry->attempt == SSG_ATTEMPT_SOLVED);
      if (entry->attempt == SSG_ATTEMPT_SOLVED || entry->attempt == SSG_ATTEMPT_FAILED)
        puzzle->change = rate (self, entry);
    }
  puzzle->is_open = entry->attempt != SSG_ATTEMPT_SOLVED;
  puzzle->latest = self->n_entries;
  puzzle->was_helped = puzzle->was_helped || entry->attempt == SSG_ATTEMPT_HELPED;
  if (entry->is_daily && !puzzle->was_helped
      && (entry->attempt == SSG_ATTEMPT_SOLVED || entry->attempt == SSG_ATTEMPT_FOUND))
    g_hash_table_add (self->days, GUINT_TO_POINTER (entry->day));
}

void
ssg_standing_add (SsgStanding *self, const SsgEntry *entry)
{
  self->n_entries++;
  if (entry->kind == SSG_ENTRY_GAME || entry->kind == SSG_ENTRY_ASIDE)
    add_game (self, entry);
  else if (entry->kind == SSG_ENTRY_PAR)
    add_par (self, entry);
  else if (entry->kind == SSG_ENTRY_EARLIER)
    self->n_earlier = MAX (self->n_earlier, entry->count);
  else
    add_attempt (self, entry);
}

/* By how much the person did better than the par. */
static SsgWeight
get_margin (const SsgPastGame *game)
{
  SsgWeight saved = game->par - game->entry.cost;

  return game->entry.side == SSG_SIDE_SHORT ? saved : -saved;
}

gboolean
ssg_past_game_is_won (const SsgPastGame *self)
{
  if (self->has_par && self->entry.cost != SSG_WEIGHT_INFINITE)
    return get_margin (self) >= 0;
  return (self->entry.cost != SSG_WEIGHT_INFINITE) == (self->entry.side == SSG_SIDE_SHORT);
}

static void
score_weighted (SsgLevelScore *score, const SsgPastGame *game)
{
  const SsgPastGame **best = &score->best[game->entry.side];

  if (game->has_par && !game->entry.is_helped
      && MAX (game->par, game->entry.cost) != SSG_WEIGHT_INFINITE
      && (*best == NULL || get_margin (game) > get_margin (*best)))
    *best = game;
}

SsgLevelScore
ssg_standing_score (const SsgStanding *self, SsgLevel level)
{
  SsgLevelScore score = { 0 };

  for (guint i = 0; i < self->games->len; i++)
    {
      const SsgPastGame *game = get_game (self, i);

      if (game->entry.kind != SSG_ENTRY_GAME || game->entry.level != level)
        continue;

      if (ssg_rules_are_weighted (game->entry.rules))
        score_weighted (&score, game);
      else if (!ssg_past_game_is_won (game))
        score.n_lost[game->entry.side]++;
      else
        {
          gboolean beats = !game->entry.is_helped && !game->entry.is_small;

          score.n_won[game->entry.side]++;
          score.n_helped[game->entry.side] += game->entry.is_helped;
          score.n_beaten += beats;
          score.is_beaten_as[game->entry.side] |= beats;
        }
    }
  return score;
}

SsgLevel
ssg_standing_get_highest_beaten (const SsgStanding *self)
{
  SsgLevel level = SSG_LEVEL_MASTER;

  while (level != SSG_LEVEL_NONE && ssg_standing_score (self, level).n_beaten == 0)
    level--;
  return level;
}

guint
ssg_standing_count_losses (const SsgStanding *self, SsgLevel level)
{
  guint count = 0;

  for (guint i = self->games->len; i-- > 0;)
    {
      const SsgPastGame *game = get_game (self, i);

      if (game->entry.kind != SSG_ENTRY_GAME)
        continue;
      if (game->entry.level != level || ssg_past_game_is_won (game))
        break;
      count++;
    }
  return count;
}

const SsgPastPuzzle *
ssg_standing_find_puzzle (const SsgStanding *self, guint64 id)
{
  return g_hash_table_lookup (self->puzzles, &id);
}

static int
compare_latest (gconstpointer a, gconstpointer b)
{
  return (*(SsgPastPuzzle *const *) a)->latest < (*(SsgPastPuzzle *const *) b)->latest ? -1 : 1;
}

GPtrArray *
ssg_standing_list_open (const SsgStanding *self, gboolean own)
{
  GPtrArray *open = g_ptr_array_new ();
  GHashTableIter iter;
  SsgPastPuzzle *puzzle;

  g_hash_table_iter_init (&iter, self->puzzles);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &puzzle))
    if (puzzle->is_open && (puzzle->first.attempt == SSG_ATTEMPT_MISSED) == own)
      g_ptr_array_add (open, puzzle);
  g_ptr_array_sort (open, compare_latest);
  return open;
}

/* Each share starts from one in two, so that a single miss does not outweigh many. */
SsgTheme
ssg_standing_get_weakest (const SsgStanding *self)
{
  SsgTheme weakest = SSG_THEME_NONE;
  double least = 1;

  for (SsgTheme theme = SSG_THEME_NONE + 1; theme < SSG_N_THEMES; theme++)
    {
      SsgThemeScore score = self->themes[theme];
      double share = (score.n_solved + 1.0) / (score.n_tried + 2);

      if (score.n_solved < score.n_tried && share < least)
        {
          weakest = theme;
          least = share;
        }
    }
  return weakest;
}

gboolean
ssg_standing_has_daily (const SsgStanding *self, guint32 day)
{
  return g_hash_table_contains (self->days, GUINT_TO_POINTER (day));
}

guint
ssg_standing_get_streak (const SsgStanding *self, guint32 today)
{
  guint32 last = ssg_standing_has_daily (self, today) ? today : today - 1;
  guint count = 0;

  while (ssg_standing_has_daily (self, last - count))
    count++;
  return count;
}
