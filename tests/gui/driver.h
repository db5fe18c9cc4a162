/* Drives the real application with real input. The window runs in the test's own process, so that
 * its state can be read, while xdotool sends clicks and keys through the X server. */
#pragma once

#include "activity/mode.h"
#include "support/check-main.h"
#include "support/hold.h"
#include "support/samples.h"
#include "support/scratch.h"
#include "ui/window/window.h"

/* A Check fixture: starts the application in a scratch folder, and ends it. */
void ssg_driver_set_up (void);
void ssg_driver_tear_down (void);

/* Starts it in the current folder, which holds its autosaves, with the file @name or NULL. */
void ssg_driver_start (const char *name);

/* Launches it once more, and drives the window that this opens. */
void ssg_driver_launch (const char *name);
void ssg_driver_switch_to (SsgWindow *other);

/* NULL once it has closed. */
SsgWindow *ssg_driver_get_window (void);
SsgGame *ssg_driver_get_game (void);
SsgController *ssg_driver_get_controller (void);
SsgDocument *ssg_driver_get_document (void);
const SsgHint *ssg_driver_get_hint (void);
guint ssg_driver_get_cursor (void);

/* The board, or the drawing in the editor. */
GtkWidget *ssg_driver_get_board (void);
SsgViewport ssg_driver_get_viewport (void);

/* The dialog in front, or NULL. */
GtkWindow *ssg_driver_get_dialog (void);

/* These go to the window in front. @keys are xdotool's names, separated by blanks. */
void ssg_driver_press (const char *keys);
void ssg_driver_type (const char *text);

/* Runs xdotool's @commands with the pointer on @pixel of @widget. */
void ssg_driver_point (gpointer widget, SsgPoint pixel, const char *commands);

/* Waits until the window has been laid out and drawn afresh. */
void ssg_driver_settle (void);

/* Where the middle of @edge is in the board view. */
SsgPoint ssg_driver_locate (SsgEdge edge);
void ssg_driver_click_edge (SsgEdge edge);

/* A label in the window in front that shows and holds @text, or NULL. */
GtkWidget *ssg_driver_find_text (const char *text);

/* Both wait until there is such a label. */
void ssg_driver_expect (const char *text);
void ssg_driver_click (const char *text);

/* Waits until @text has been said for a screen reader, later than what was expected before. */
void ssg_driver_expect_speech (const char *text);

/* Plays the hints by keyboard until the game ends. */
void ssg_driver_win (void);

/* The same by clicks, and without Hint. */
void ssg_driver_win_unaided (void);

/* Presses @keys, unless that is NULL, to get a file chooser, and enters a file of the scratch
 * folder. */
void ssg_driver_choose_file (const char *keys, const char *name);

/* Makes @text the open game, by a shorter way than a user has. */
void ssg_driver_load (const char *text);
