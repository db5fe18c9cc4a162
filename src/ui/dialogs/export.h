#pragma once

#include "ui/window/window.h"

/* Asks for a file, and exports a picture or the graph to it. That runs to its end in a thread of
 * its own, and keeps the program alive until then. */
void ssg_export_choose (SsgWindow *window, gboolean is_picture);
