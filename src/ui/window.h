/* A window with one game. docs/architecture.md lists its actions. */
#pragma once

#include "game/document.h"

#include <adwaita.h>

#define SSG_TYPE_WINDOW (ssg_window_get_type ())
G_DECLARE_FINAL_TYPE (SsgWindow, ssg_window, SSG, WINDOW, AdwApplicationWindow)

SsgWindow *ssg_window_new (GtkApplication *application);
SsgDocument *ssg_window_get_document (SsgWindow *self);
