/* A button for each line of play that other moves have replaced. */
#pragma once

#include "activity/activity.h"

#include <adwaita.h>

/* Keeps @box filled, and hidden while it is empty. */
void ssg_lines_fill (GtkFlowBox *box, SsgActivity *activity);
