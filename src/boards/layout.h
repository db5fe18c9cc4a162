/* Finds a place for each vertex that has no coordinates. */
#pragma once

#include "core/board.h"

#include <gio/gio.h>

/* A point for every vertex, scaled so that no coordinate exceeds a few units. Coordinates that the
 * board gives keep their relative places. Blocks while Graphviz runs; NULL if cancelled. */
SsgPoint *ssg_layout (const SsgBoard *board, GCancellable *cancellable, GError **error);
