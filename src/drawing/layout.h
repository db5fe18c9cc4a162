/* Finds a place for each vertex that has no coordinates. */
#pragma once

#include "core/board.h"

#include <gio/gio.h>

/* A point for every vertex, scaled so that no coordinate exceeds a few units. Coordinates that the
 * board gives keep their relative places. Blocks while Graphviz runs; NULL if cancelled.
 * Without Graphviz the points lie on a circle, and @warning, which may be NULL, gets a sentence
 * that says why. */
SsgPoint *ssg_layout (const SsgBoard *board, const char **warning, GCancellable *cancellable,
                      GError **error);
