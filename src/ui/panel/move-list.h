/* The moves of a game, with the mistakes that a review finds. Clicking one goes to the position
 * after it. An edge goes by its name while the board shows names, and otherwise by where it lies.
 */
#pragma once

#include "ui/board/board-view.h"

#include <adwaita.h>

#define SSG_TYPE_MOVE_LIST (ssg_move_list_get_type ())
G_DECLARE_FINAL_TYPE (SsgMoveList, ssg_move_list, SSG, MOVE_LIST, AdwBin)

/* Call once. The move under the pointer is picked out on @board_view. */
void ssg_move_list_set_activity (SsgMoveList *self, SsgActivity *activity,
                                 SsgBoardView *board_view);

/* Keeps a button in @box for each line that other moves have replaced, and hides it if there is
 * none. The activity must be set. */
void ssg_move_list_show_replaced (SsgMoveList *self, GtkFlowBox *box);
