/* The editor, which takes the place of the game in a window: its bars, and the fields of whatever
 * is selected. */
#pragma once

#include "ui/editor/edit-view.h"

#define SSG_TYPE_EDIT_PAGE (ssg_edit_page_get_type ())
G_DECLARE_FINAL_TYPE (SsgEditPage, ssg_edit_page, SSG, EDIT_PAGE, GtkBox)

SsgEditPage *ssg_edit_page_new (SsgEditor *editor);
SsgEditView *ssg_edit_page_get_view (SsgEditPage *self);
AdwToastOverlay *ssg_edit_page_get_toasts (SsgEditPage *self);
