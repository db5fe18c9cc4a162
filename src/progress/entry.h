/* One line of the player's record, as docs/file-format.md describes it. The code calls that record
 * the journal, since an SsgRecord is the moves of one game. */
#pragma once

#include "boards/recipe.h"
#include "core/number.h"
#include "core/seat.h"
#include "puzzles/themes.h"

/* The vertices of the default board. */
#define SSG_LEAST_TO_BEAT (ssg_kind_get_sizes (SSG_KIND_PLANAR).usual)

typedef enum
{
  SSG_ENTRY_GAME,
  SSG_ENTRY_PAR, /* of a weighted game, which is known a moment after its end */
  SSG_ENTRY_PUZZLE,
  SSG_ENTRY_EARLIER, /* the puzzles that were solved before there was a journal */
  SSG_ENTRY_ASIDE    /* a game that made room for another. It is no result */
} SsgEntryKind;

typedef enum
{
  SSG_ATTEMPT_SOLVED, /* at the first try, without help */
  SSG_ATTEMPT_FAILED,
  SSG_ATTEMPT_HELPED,
  SSG_ATTEMPT_FOUND, /* at a later try, without help */
  SSG_ATTEMPT_MISSED /* in a game of the player's own */
} SsgAttempt;

typedef struct
{
  SsgEntryKind kind;
  guint32 day; /* Julian, as in GDate */
  guint64 id;  /* of the game's or the puzzle's text */

  SsgRules rules;
  SsgSide side; /* the person's */
  SsgLevel level;
  gboolean is_helped;
  gboolean is_small; /* the board, so that a win beats no level */

  /* The result or the par: 0 for a classic win of Short's, and SSG_WEIGHT_INFINITE for Cut's. */
  SsgWeight cost;

  SsgAttempt attempt;
  guint rating;
  gboolean is_daily; /* if so, the day is the one that it was set for */
  SsgTheme theme;
  guint64 fingerprint; /* 0, and no theme, in an entry that was made without them */

  guint count;            /* of the earlier puzzles, or of the moves of a game that was set aside */
  gboolean is_unfinished; /* that game. Its level is SSG_LEVEL_NONE unless it was against one */
  guint64 continues;      /* the unfinished game that it was played on from, or 0 */
} SsgEntry;

guint64 ssg_entry_make_id (const char *text);

/* Whether @board has fewer than SSG_LEAST_TO_BEAT vertices, or free edges that a route can use. */
gboolean ssg_board_is_small (const SsgBoard *board);

void ssg_entry_write (const SsgEntry *self, GString *out);

/* Returns FALSE unless @line is a whole entry. */
gboolean ssg_entry_read (SsgEntry *self, const char *line);

/* The local date. */
guint32 ssg_get_today (void);
