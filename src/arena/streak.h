/* Notices a program with which more games are pointless: one that cannot load, or that fails alike
 * in game after game. One that fails on one side only gets longer, since it has the other to show.
 */
#pragma once

#include "arena/match-game.h"

/* All zeros before a player's first game. */
typedef struct
{
  /* By side: its last game's fault or NULL, and how many games in a row have ended alike. */
  GError *last[2];
  guint length[2];
  guint n_in_a_row; /* games with a fault, on either side */

  GError *hopeless[2]; /* by side: why it is, or NULL. Once set, it stays */
} SsgStreak;

/* Takes note of a @game that the player played as @side. Returns whether that was the last straw.
 */
gboolean ssg_streak_add (SsgStreak *self, const SsgMatchGame *game, SsgSide side);
void ssg_streak_clear (SsgStreak *self);
