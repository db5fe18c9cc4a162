/* What a match is to play, and what it gives.
 *
 * Paired games: on each board, each of two players plays Short once. The better result as Short
 * wins the pair, and equal results draw. More than two players play a round robin.
 *
 * In a one-sided match, the first player keeps to one side against each of the others, and a "pair"
 * is a single game.
 *
 * In a contest, the first players are teams, and each meets each of the rest, the opponents. A
 * team's games depend on no other team: one job plays them in order, with fresh programs, and
 * their seeds are the same for all teams. */
#pragma once

#include "arena/match-boards.h"
#include "arena/player-spec.h"
#include "arena/score.h"

typedef enum
{
  SSG_MATCH_PLAYED_OUT,
  SSG_MATCH_DECIDED,     /* by the sequential test */
  SSG_MATCH_INTERRUPTED, /* by its caller */
  SSG_MATCH_HOPELESS,    /* one of two programs cannot load, or fails alike in game after game */
  SSG_MATCH_FAILED,      /* through no fault of a player */
} SsgMatchEnd;

typedef struct
{
  GArray *games;   /* of SsgMatchGame: the whole pairs, in the end in the order of their numbers */
  SsgTally tally;  /* of the first player */
  SsgTally tested; /* the same after the last pair that was no repeat, for the sequential test */
  double seconds;  /* for which the match has been running */
  guint n_jobs;    /* games at a time, which is fewer than asked if the system denied more */

  SsgMatchEnd end;
  guint hopeless_player;
  GError *cause; /* of the last two ends */
} SsgMatchResult;

typedef struct
{
  const SsgPlayerSpec *players;
  guint n_players;
  SsgMatchBoards *boards;
  guint n_pairs; /* for each two players that meet */
  gboolean is_one_sided;
  SsgSide side;
  const SsgSprt *sprt; /* may be NULL */

  guint n_teams;          /* 0 unless it is a contest */
  const GArray *entrants; /* the teams that are to play, as indices of players */
  gboolean teams_start;   /* whether a team moves first on either side, whatever the board says */
  gboolean is_trial;      /* whether each game stops after one move by each side */

  SsgLimits limits; /* for each move. Without a number of threads, the jobs share the processors */
  guint n_jobs;     /* games at a time; 0 for one on each processor */
  guint32 seed;
  gboolean reviews;

  /* Both may be NULL, and are called on the caller's thread. The first gets the games of each pair
   * as it ends or, with @keeps_order, once all earlier pairs have too. The second is called many
   * times a second, and may interrupt the match by returning FALSE. */
  void (*pair_ended) (gpointer data, const SsgMatchGame *games);
  gboolean (*goes_on) (gpointer data, const SsgMatchResult *so_far);
  gpointer data;
  gboolean keeps_order;
} SsgMatch;

static inline guint
ssg_match_count_games_of_pair (const SsgMatch *self)
{
  return self->is_one_sided ? 1 : 2;
}

/* In a contest, a team's games have so many consecutive numbers. */
static inline guint64
ssg_match_count_games_of_team (const SsgMatch *self)
{
  return (guint64) self->n_pairs * ssg_match_count_games_of_pair (self)
         * (self->n_players - self->n_teams);
}

/* All that are planned. */
static inline guint64
ssg_match_count_games (const SsgMatch *self)
{
  if (self->n_teams > 0)
    return ssg_match_count_games_of_team (self)
           * (self->entrants != NULL ? self->entrants->len : self->n_teams);
  return (guint64) self->n_pairs * (self->n_players - 1)
         * (self->is_one_sided ? 1 : self->n_players);
}
