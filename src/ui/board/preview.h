/* A small picture of a game that is made in the background, or the reason why it cannot be made.
 * A question is left to the owner. Signal: settled (const GError *error). */
#pragma once

#include "document/source.h"

#include <adwaita.h>

#define SSG_TYPE_PREVIEW (ssg_preview_get_type ())
G_DECLARE_FINAL_TYPE (SsgPreview, ssg_preview, SSG, PREVIEW, AdwBin)

/* Takes ownership of @source, and loads it. */
void ssg_preview_show (SsgPreview *self, SsgGameSource *source);

/* What it shows, or NULL. */
const SsgLoadedGame *ssg_preview_get_game (SsgPreview *self);
