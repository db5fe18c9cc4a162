/* The parts of a position that are settled: edges that are dead, and groups that are safe. */
#pragma once

#include "base/union-find.h"
#include "core/position.h"

#include <gio/gio.h>

/* For each edge, whether it is free or Short's, and no route that counts can use it. */
guint8 *ssg_parts_find_dead (const SsgPosition *position);

/* Sets of the board's vertices. Two are in one set exactly if Short can join them, even moving
 * second. NULL if cancelled. */
SsgUnionFind *ssg_parts_find_safe (const SsgPosition *position, GCancellable *cancellable,
                                   GError **error);
