/* Room between vertices. */
#pragma once

#include "core/board.h"

/* Pushes the @points that are nearer than @distance apart. Others move only to make way. */
void ssg_spread (SsgPoint *points, guint32 n_points, double distance);
