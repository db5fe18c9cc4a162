/* Makes the presentation: what the modes say, with the hint and the review laid over it. */
#pragma once

#include "activity/mode.h"

/* Fills @shown anew, but for its mode, its speech and what is enabled. @task is the mode that poses
 * the task, and @mode the one on top. */
void ssg_present (SsgPresentation *shown, SsgParts *parts, const SsgModeClass *task,
                  const SsgModeClass *mode, SsgNews news);

void ssg_presentation_clear (SsgPresentation *shown);
