/* The standing in a player's words, as plain text. */
#pragma once

#include "progress/standing.h"

/* A line for each side that was played, and for the weighted games. Empty if there is nothing to
 * tell. */
char *ssg_level_score_describe (const SsgLevelScore *score);

/* How it ended; and when and against which @opponent it was played, unless that is NULL. */
char *ssg_past_game_describe (const SsgPastGame *game);
char *ssg_past_game_describe_occasion (const SsgPastGame *game, const char *opponent);
