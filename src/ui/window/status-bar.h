/* The bar under the board, with all that there is to read and to do now. Its height depends only on
 * its width, and on whether it holds a task, so the board keeps its size. Nothing in it lies on
 * anything else: a toast takes its room from the texts, which then scroll. */
#pragma once

#include "document/controller.h"

#include <adwaita.h>

#define SSG_TYPE_STATUS_BAR (ssg_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (SsgStatusBar, ssg_status_bar, SSG, STATUS_BAR, GtkWidget)

void ssg_status_bar_set_controller (SsgStatusBar *self, SsgController *controller);

AdwToastOverlay *ssg_status_bar_get_toasts (SsgStatusBar *self);

/* Empty places above and below the texts. */
AdwBin *ssg_status_bar_get_slot (SsgStatusBar *self, GtkPositionType end);

/* Hides all that speaks of the game. */
void ssg_status_bar_set_blank (SsgStatusBar *self, gboolean is_blank);
