/* Small parts that several dialogs and panels share. A row's selected index is the enum's value. */
#pragma once

#include "core/types.h"

#include <adwaita.h>

void ssg_row_offer_rules (AdwComboRow *row);
void ssg_row_offer_sides (AdwComboRow *row);

/* An error's @message as a sentence of its own. */
char *ssg_capitalise (const char *message);

/* A small mark in the colour and shape of a side. */
GtkWidget *ssg_side_dot_new (void);
void ssg_side_dot_set (GtkWidget *dot, SsgSide side);

/* The names of the rules, for a drop-down. */
GListModel *ssg_rules_list_new (void);
