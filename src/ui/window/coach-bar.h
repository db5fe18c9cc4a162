/* The strip above the board: the task of a lesson, a puzzle or a second try. At the first start it
 * offers the lessons. */
#pragma once

#include "activity/presentation.h"

#include <adwaita.h>

#define SSG_TYPE_COACH_BAR (ssg_coach_bar_get_type ())
G_DECLARE_FINAL_TYPE (SsgCoachBar, ssg_coach_bar, SSG, COACH_BAR, GtkBox)

/* It hides itself while there is no task. */
void ssg_coach_bar_show (SsgCoachBar *self, const SsgPresentation *shown);
