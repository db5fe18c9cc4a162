/* The views and the review in a player's words. All of it is plain text. */
#pragma once

#include "render/overlay.h"
#include "solver/review.h"

const char *ssg_layer_get_name (SsgLayer layer);

/* Two sentences on what the view shows. */
const char *ssg_layer_get_description (SsgLayer layer);

/* What is wrong with the move at @index, and what would have been better. */
char *ssg_judgement_describe (const SsgJudgement *judgement, const SsgRecord *record, guint index);
