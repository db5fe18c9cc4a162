/* The combo row that chooses who plays a side: a person, a level, or one of the user's engines. And
 * the entry row for that person's name. */
#pragma once

#include "core/seat.h"

#include <adwaita.h>

/* The choices follow the @settings. */
void ssg_player_row_set_up (AdwComboRow *row, SsgSide side, GSettings *settings);

/* Has a line under the title say how the choice plays. */
void ssg_player_row_explain (AdwComboRow *row);

/* For an engine that is not configured, Master is selected. */
void ssg_player_row_show (AdwComboRow *row, SsgSeat seat);

/* The same, but such an engine is named, as a player of a match's saved game is. */
void ssg_player_row_name (AdwComboRow *row, SsgSeat seat);

/* Gives the choice. Returns FALSE while the selection is being changed by the program rather than
 * the user. */
gboolean ssg_player_row_get (AdwComboRow *row, SsgSeat *seat);

GtkWidget *ssg_name_row_new (SsgSide side);
SsgSeat ssg_name_row_get (GtkWidget *row);
