/* The side panel: the players, the review and the moves, and the analysis views. */
#pragma once

#include "document/document.h"
#include "ui/board/board-view.h"
#include "ui/panel/move-list.h"
#include "ui/panel/note-field.h"

#include <adwaita.h>

#define SSG_TYPE_SIDE_PANEL (ssg_side_panel_get_type ())
G_DECLARE_FINAL_TYPE (SsgSidePanel, ssg_side_panel, SSG, SIDE_PANEL, GtkBox)

/* Call once. Moves under the pointer are picked out on @board_view. */
void ssg_side_panel_set_document (SsgSidePanel *self, SsgDocument *document,
                                  SsgBoardView *board_view);

/* Its pages are named "game" and "analysis". */
GtkStack *ssg_side_panel_get_stack (SsgSidePanel *self);

SsgMoveList *ssg_side_panel_get_move_list (SsgSidePanel *self);
SsgNoteField *ssg_side_panel_get_note_field (SsgSidePanel *self);

/* An empty place below the pages. */
AdwBin *ssg_side_panel_get_slot (SsgSidePanel *self);
