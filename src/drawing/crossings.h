/* Where the edges of a drawing cross. */
#pragma once

#include "drawing/drawing.h"

/* Finds two edges other than loops that cross. FALSE if there are none, or if cancelled. */
gboolean ssg_drawing_find_crossing (const SsgDrawing *drawing, SsgEdge *first, SsgEdge *second,
                                    GCancellable *cancellable);
