/* What a screen reader says of each change. */
#pragma once

#include "activity/mode.h"

/* For a presentation that is otherwise complete. Returns whether there is something new to say. */
gboolean ssg_speech_update (SsgPresentation *shown, SsgParts *parts, SsgNews news);
