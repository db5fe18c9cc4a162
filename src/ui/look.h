/* What the desktop's settings mean for a drawing. */
#pragma once

#include "render/view.h"

#include <adwaita.h>

const SsgPalette *ssg_look_get_palette (void);

/* A view as large as @widget, in the present style. It is yet to be fitted. */
SsgView ssg_look_make_view (GtkWidget *widget);

/* Has @widget drawn again whenever the style changes. */
void ssg_look_follow (GtkWidget *widget);
