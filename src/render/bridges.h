/* What Bridg-It has that other boards have not: Cut's posts, and the bridges between them. These
 * are for a drawing that has bridges. */
#pragma once

#include "render/canvas.h"

/* The free place of @edge, faintly. */
void ssg_bridges_draw_place (const SsgCanvas *canvas, SsgEdge edge);

/* Cut's bridge across @edge. @progress, up to 1, is how far the move has been animated. */
void ssg_bridges_draw_bridge (const SsgCanvas *canvas, SsgEdge edge);

/* Adds one of Cut's posts, at the drawing's point @post, to the current path. */
void ssg_bridges_trace_post (const SsgCanvas *canvas, SsgPoint post);

/* Cut's posts, and the rails at the top and the bottom that Cut has to join. */
void ssg_bridges_draw_posts (const SsgCanvas *canvas);
