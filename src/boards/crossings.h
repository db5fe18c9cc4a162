/* Where the edges of a drawing cross. */
#pragma once

#include "boards/drawing.h"

/* Whether the segments @a–@b and @c–@d cross inside both. Touching is not crossing. */
gboolean ssg_segments_cross (SsgPoint a, SsgPoint b, SsgPoint c, SsgPoint d);

/* Finds two edges other than loops that cross. FALSE if there are none, or if cancelled. */
gboolean ssg_drawing_find_crossing (const SsgDrawing *drawing, SsgEdge *first, SsgEdge *second,
                                    GCancellable *cancellable);
