/* The line under the board, with the hint's sentence and the buttons that suit the moment. */
#pragma once

#include "document/controller.h"

#include <gtk/gtk.h>

#define SSG_TYPE_STATUS_BAR (ssg_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (SsgStatusBar, ssg_status_bar, SSG, STATUS_BAR, GtkBox)

/* Call once. */
void ssg_status_bar_set_controller (SsgStatusBar *self, SsgController *controller);
