/* The board: a GtkDrawingArea that shows a game's scene, and turns clicks and keys into moves.
 * Property: show-names.
 *
 * Signal: picked (SsgVertex vertex). */
#pragma once

#include "activity/activity.h"
#include "ui/board/navigation.h"

#define SSG_TYPE_BOARD_VIEW (ssg_board_view_get_type ())
G_DECLARE_FINAL_TYPE (SsgBoardView, ssg_board_view, SSG, BOARD_VIEW, GtkDrawingArea)

/* Call once, before the widget is shown. */
void ssg_board_view_set_activity (SsgBoardView *self, SsgActivity *activity);

/* Thick lines and large labels. */
void ssg_board_view_set_bold (SsgBoardView *self, gboolean is_bold);

SsgNavigation *ssg_board_view_get_navigation (SsgBoardView *self);

/* Picks out @edge, or nothing for SSG_NONE. */
void ssg_board_view_point_at (SsgBoardView *self, SsgEdge edge);

/* While @is_picking, the terminals are hidden, and a click picks a vertex rather than makes a move.
 * @picked is marked, unless it is SSG_NONE. */
void ssg_board_view_set_picking (SsgBoardView *self, gboolean is_picking, SsgVertex picked);
