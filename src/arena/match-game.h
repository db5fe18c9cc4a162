/* One game of a match: how it is played, and what is kept of it. */
#pragma once

#include "players/player.h"
#include "solver/explain/review.h"

typedef struct
{
  guint number;       /* from 0, among all that the match planned */
  guint board;        /* an index into the match's boards */
  guint players[2];   /* by SsgSide */
  gboolean is_repeat; /* its players have played both games of its pair before, move for move */

  SsgRecord *record;
  SsgSide winner;
  SsgWeight cost;     /* SSG_WEIGHT_INFINITE if Cut won, and else 0 under classic rules */
  SsgSide should_win; /* with perfect play from the start */
  double seconds[2];  /* that each side took in all */
  double slowest[2];  /* and for its longest move */

  /* A fault loses the game. Short then gets the least cost, or none. */
  GError *fault;
  gboolean is_last_straw; /* the fault shows that its player is hopeless */
  gboolean is_unplayed;   /* the fault is that of an earlier game, which was the last straw */

  /* These only after a review, but a contest always has the bounds. Without a cost, the bounds are
   * SSG_WEIGHT_INFINITE. */
  GArray *judgements;     /* of SsgJudgement, for each move */
  SsgWeight lower, upper; /* on the cost under best play */
} SsgMatchGame;

/* Plays the game from the start of its record. @awake is a count of milliseconds that another
 * thread keeps up with a stopwatch. These three fail only if they are cancelled. */
gboolean ssg_match_game_play (SsgMatchGame *self, SsgPlayer *const players[2], guint max_moves,
                              const guint *awake, GCancellable *cancellable, GError **error);
gboolean ssg_match_game_forfeit (SsgMatchGame *self, SsgSide side, const GError *cause,
                                 GCancellable *cancellable, GError **error);
gboolean ssg_match_game_review (SsgMatchGame *self, GCancellable *cancellable, GError **error);

/* These add what makes two boards the same, which is all but their names, and for two games also
 * the players and the moves. */
void ssg_match_board_digest (const SsgBoard *board, GChecksum *checksum);
void ssg_match_game_digest (const SsgMatchGame *self, GChecksum *checksum);
void ssg_match_game_clear (SsgMatchGame *self);
void ssg_match_game_free (SsgMatchGame *self);

/* The fault that @side committed, or NULL. */
static inline const GError *
ssg_match_game_get_fault (const SsgMatchGame *self, SsgSide side)
{
  return self->winner != side ? self->fault : NULL;
}

/* SSG_WEIGHT_INFINITE unless the game was played out to a cost. */
SsgWeight ssg_match_game_get_cost (const SsgMatchGame *self);

/* The mean time of a move by @side; 0 if it made none. */
double ssg_match_game_get_mean_seconds (const SsgMatchGame *self, SsgSide side);

/* The first and the last line of a @fault, which are the cause and the program's last word. */
char *ssg_fault_summarize (const char *fault);

/* Its record with the cursor after @n_moves. The position of a fault has a note with the cause. */
SsgRecord *ssg_match_game_copy_record (const SsgMatchGame *self, guint n_moves);

/* Whether the first lines of two faults are equal but for the numbers, since those of edges and
 * seconds vary.
 */
gboolean ssg_faults_are_alike (const GError *first, const GError *second);

/* Whether a @fault, which may be NULL, shows that the program can play no game at all. */
static inline gboolean
ssg_fault_is_fatal (const GError *fault)
{
  return g_error_matches (fault, SSG_ERROR, SSG_ERROR_NOT_LOADED)
         || g_error_matches (fault, SSG_ERROR, SSG_ERROR_UNFIT);
}
