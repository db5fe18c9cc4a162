/* What the board does when something has just happened: which motion plays, and which sign stands.
 * Embed it in the widget. Nothing ever waits for it. */
#pragma once

#include "activity/presentation.h"
#include "render/render.h"

#include <adwaita.h>

typedef struct
{
  AdwAnimation *move_animation, *sign_animation;

  SsgSign sign;
  SsgEdge edge;
  SsgSide owner; /* the edge's; this and the mode are as they were when the sign went up */
  SsgMode mode;
  guint n_moves; /* since then */
} SsgMoments;

void ssg_moments_init (SsgMoments *self, GtkWidget *widget);
void ssg_moments_clear (SsgMoments *self);

/* Call for each presentation, with the @position that it shows. */
void ssg_moments_follow (SsgMoments *self, const SsgPresentation *shown,
                         const SsgPosition *position, SsgNews news);

/* Adds the sign to @highlights, and returns how far the last move has been animated, up to 1. */
double ssg_moments_show (const SsgMoments *self, SsgHighlights *highlights);
