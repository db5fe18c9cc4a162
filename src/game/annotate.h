/* Edits the game's notes, marks and variations, all at the present position. */
#pragma once

#include "game/game.h"

/* The moves of a refutation are loose, so these do nothing during one. */
void ssg_game_set_note (SsgGame *self, const char *note);
void ssg_game_toggle_mark (SsgGame *self, SsgMark mark);
void ssg_game_clear_marks (SsgGame *self);

/* Whether the position lies in a variation. */
gboolean ssg_game_is_in_variation (SsgGame *self);
void ssg_game_make_main_line (SsgGame *self);

/* Deletes the variation that the position lies in. */
void ssg_game_delete_variation (SsgGame *self);

/* Adds the @moves from the start of the game, and goes to the position after @n_moves of them. */
void ssg_game_keep_line (SsgGame *self, const GArray *moves, guint n_moves);

/* Goes to the other move @offset places on, in the nearest position before that has several. */
void ssg_game_switch_variation (SsgGame *self, int offset);
