/* A window on one document: the game's page, or the editor's or Learn in its place. It shows what
 * the document holds, and decides only where. The application adds the actions, the questions and
 * the notices, each of which builds on this header. */
#pragma once

#include "document/controller.h"
#include "ui/board/navigation.h"

#include <adwaita.h>

#define SSG_TYPE_WINDOW (ssg_window_get_type ())
G_DECLARE_FINAL_TYPE (SsgWindow, ssg_window, SSG, WINDOW, AdwApplicationWindow)

SsgWindow *ssg_window_new (GtkApplication *application, SsgController *controller);

SsgController *ssg_window_get_controller (SsgWindow *self);
SsgDocument *ssg_window_get_document (SsgWindow *self);

/* Takes ownership of @source, as ssg_controller_open() does. */
static inline void
ssg_window_open (SsgWindow *self, SsgGameSource *source)
{
  ssg_controller_open (ssg_window_get_controller (self), source);
}

/* Shows plain text, and returns the toast without a reference. With 0 @seconds, it stays. */
AdwToast *ssg_window_toast (SsgWindow *self, const char *text);
AdwToast *ssg_window_toast_for (SsgWindow *self, const char *text, guint seconds);

/* Of the board, or of the drawing in the editor. */
SsgNavigation *ssg_window_get_navigation (SsgWindow *self);
void ssg_window_focus_board (SsgWindow *self);

/* Opens the side panel on them, unless it would cover the board. */
void ssg_window_show_moves (SsgWindow *self);

/* Opens the side panel on the note of this position. */
void ssg_window_edit_note (SsgWindow *self);

/* Whether the Learn page hides the game. Another game brings that back. */
gboolean ssg_window_is_learning (SsgWindow *self);
void ssg_window_set_learning (SsgWindow *self, gboolean is_learning);

/* The full screen, with nothing but the board and its texts. */
void ssg_window_toggle_presenting (SsgWindow *self);

/* Stores the size and the switches for the next window. */
void ssg_window_remember_look (SsgWindow *self);
