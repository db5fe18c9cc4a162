/* A cached drawing of the board, so that a frame in which only the pointer moved costs one copy. A
 * large board is drawn in the background, and until that is done the old picture stands in, moved
 * to fit. */
#pragma once

#include "base/job.h"
#include "render/render.h"

#include <gtk/gtk.h>

/* That of the desktop's style. */
const SsgPalette *ssg_look_get_palette (void);

/* A viewport as large as @widget, in the present style. It is yet to be fitted. */
SsgViewport ssg_look_make_viewport (GtkWidget *widget);

/* Has @widget drawn again whenever the style changes. */
void ssg_look_follow (GtkWidget *widget);

typedef struct SsgPicture SsgPicture;

/* The picture belongs to @widget, and has it drawn again for a better picture or another style. */
SsgPicture *ssg_picture_add (GtkWidget *widget);

/* Paints @scene, with its last move animated up to @progress, and @marks on top. */
void ssg_picture_paint (SsgPicture *self, cairo_t *cr, SsgScene *scene, const SsgViewport *viewport,
                        double progress, const SsgHighlights *marks);

/* The diagram among the marks is kept too. Call this whenever it may have changed. */
void ssg_picture_forget_diagram (SsgPicture *self);

/* Those of the last painting, if that was of @scene in this very @viewport; or NULL. */
SsgLabels *ssg_picture_get_labels (SsgPicture *self, const SsgScene *scene,
                                   const SsgViewport *viewport);
