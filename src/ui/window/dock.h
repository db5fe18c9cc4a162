/* Keeps a text that comes, goes and grows in the side panel whenever that stands beside the board,
 * so that the board holds still. */
#pragma once

#include <adwaita.h>

/* Moves the child of @home to @slot, which is in the panel of @flap, and back. */
void ssg_dock_add (AdwFlap *flap, AdwBin *home, AdwBin *slot);
