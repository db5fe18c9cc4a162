/* Layout by Graphviz. It runs as a subprocess, which unlike its library can be cancelled. */
#pragma once

#include "core/board.h"

#include <gio/gio.h>

/* Fills @points with @n_wanted layouts from different random starts, one after the other. Returns
 * how many there are: none if Graphviz fails, is cancelled, or @is_missing. */
guint ssg_graphviz_lay_out (const SsgBoard *board, guint n_wanted, SsgPoint *points,
                            gboolean *is_missing, GCancellable *cancellable);
