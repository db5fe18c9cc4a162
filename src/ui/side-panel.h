/* The side panel: the players and the moves. */
#pragma once

#include "ui/board-view.h"

#define SSG_TYPE_SIDE_PANEL (ssg_side_panel_get_type ())
G_DECLARE_FINAL_TYPE (SsgSidePanel, ssg_side_panel, SSG, SIDE_PANEL, GtkBox)

/* Call once. Moves under the pointer are picked out on @board_view. */
void ssg_side_panel_set_game (SsgSidePanel *self, SsgGame *game, SsgBoardView *board_view);
