/* Two people who play each other, with the one to move lit and their score between them. A click
 * lets them change their names. It is hidden in any other game. */
#pragma once

#include "document/document.h"

#include <adwaita.h>

#define SSG_TYPE_SCOREBOARD (ssg_scoreboard_get_type ())
G_DECLARE_FINAL_TYPE (SsgScoreboard, ssg_scoreboard, SSG, SCOREBOARD, AdwBin)

/* Call once. The @document must outlive the widget. */
void ssg_scoreboard_set_document (SsgScoreboard *self, SsgDocument *document);
