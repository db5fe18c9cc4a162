/* Layout by Graphviz. It runs as a subprocess, which unlike its library can be cancelled. */
#pragma once

#include "core/board.h"

#include <gio/gio.h>

/* Fills in a point for each vertex. Returns FALSE if Graphviz is missing, fails or is cancelled. */
gboolean ssg_graphviz_lay_out (const SsgBoard *board, SsgPoint *points, GCancellable *cancellable);
