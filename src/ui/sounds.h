/* Quiet sounds from the desktop's theme. */
#pragma once

#include "activity/presentation.h"

/* Plays that of @moment, unless the @settings or the desktop have switched sounds off, or the build
 * has none. It returns at once. */
void ssg_sounds_play (SsgMoment moment, GSettings *settings);
