/* A move that grows, and a winning line that draws itself. A frame draws no board: it shows one
 * finished picture through a stroke in another, so it costs little more than a copy. */
#pragma once

#include "render/canvas.h"

/* The canvas holds the picture @after. Takes back what the last move has yet to reach at @progress,
 * from 0 to 1, by painting @before there. If the move has ended the game, that is the rest of the
 * winner's route or wall, and @before is the same scene without its ending. */
void ssg_motion_draw (const SsgCanvas *canvas, cairo_surface_t *before, cairo_surface_t *after,
                      double progress);
