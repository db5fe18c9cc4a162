/* Where the player stands: what follows from the entries of the journal. Its fields are for
 * reading. */
#pragma once

#include "progress/entry.h"

#define SSG_FIRST_RATING 800

typedef struct
{
  SsgEntry entry;
  gboolean has_par;
  SsgWeight par;
} SsgPastGame;

typedef struct
{
  SsgEntry first;      /* only this attempt counts for the rating */
  int change;          /* that it made to the player's */
  gboolean is_open;    /* it is yet to be solved at a first try, without help */
  gboolean was_helped; /* at any attempt */
  guint latest;        /* the number of its last entry */
} SsgPastPuzzle;

/* The last few new puzzles of a theme. */
typedef struct
{
  guint n_tried, n_solved; /* the second at the first try, without help */
  guint history;           /* a bit for each that was, with the latest lowest */
} SsgThemeScore;

typedef struct
{
  GArray *games;       /* of SsgPastGame, oldest first: results, and games that were set aside */
  GHashTable *ids;     /* the set of theirs */
  GHashTable *puzzles; /* an SsgPastPuzzle by its id */
  GHashTable *days;    /* the set of those whose puzzle was found in time */
  GHashTable *fingerprints; /* the set of the puzzles' */
  SsgThemeScore themes[SSG_N_THEMES];
  guint n_entries;
  int rating;
  GArray *ratings; /* of int: the first, and the one after each rated puzzle */
  guint n_rated, n_solved;
  guint n_earlier; /* solved before there was a journal */
} SsgStanding;

SsgStanding *ssg_standing_new (void);
void ssg_standing_free (SsgStanding *self);
void ssg_standing_add (SsgStanding *self, const SsgEntry *entry);

/* The latest game of this @id, or NULL. */
SsgPastGame *ssg_standing_find_game (const SsgStanding *self, guint64 id);

/* Whether the result was a success: a win, or under weighted rules a cost that is at least as good
 * as the par. */
gboolean ssg_past_game_is_won (const SsgPastGame *self);

/* The games against one level. */
typedef struct
{
  guint n_won[2], n_lost[2]; /* by the person's side, under classic rules */
  guint n_helped[2];         /* of the wins */
  guint n_beaten;            /* the wins without help, on a board that is not small */
  gboolean is_beaten_as[2];

  /* The weighted game without help that lies furthest on the right side of its par, or NULL. */
  const SsgPastGame *best[2];
} SsgLevelScore;

SsgLevelScore ssg_standing_score (const SsgStanding *self, SsgLevel level);

/* SSG_LEVEL_NONE if none. */
SsgLevel ssg_standing_get_highest_beaten (const SsgStanding *self);

/* How many of the last results were losses against @level, in a row. */
guint ssg_standing_count_losses (const SsgStanding *self, SsgLevel level);

/* NULL if it was never tried. */
const SsgPastPuzzle *ssg_standing_find_puzzle (const SsgStanding *self, guint64 id);

/* The open puzzles that were failed, or those that come from the player's @own games. The one that
 * has waited longest since its last attempt is first. */
GPtrArray *ssg_standing_list_open (const SsgStanding *self, gboolean own);

/* The theme with the worst score, or none if none has a miss. */
SsgTheme ssg_standing_get_weakest (const SsgStanding *self);

gboolean ssg_standing_has_daily (const SsgStanding *self, guint32 day);

/* The days in a row up to @today whose puzzles were found. Today's may still be open. */
guint ssg_standing_get_streak (const SsgStanding *self, guint32 today);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgStanding, ssg_standing_free)
