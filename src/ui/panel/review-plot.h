/* The picture of a review: who wins with best play after each move, or at what cost. Time runs to
 * the right, and up is good for Cut. */
#pragma once

#include "activity/reviewer.h"
#include "render/palette.h"

#include <pango/pango.h>

/* Fills @box, and writes the scale with @layout. Returns the part of it that the moves span. */
SsgBox ssg_review_plot_draw (cairo_t *cr, SsgBox box, const SsgPalette *palette,
                             PangoLayout *layout, const SsgReviewer *reviewer,
                             const SsgRecord *record);
