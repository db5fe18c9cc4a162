/* The widgets that the Learn page is filled with. */
#pragma once

#include "activity/home.h"

#include <gtk/gtk.h>

/* A button, and a row for a GtkListBox. Both activate the item's action. */
GtkWidget *ssg_card_new (const SsgHomeItem *item);
GtkWidget *ssg_row_new (const SsgHomeItem *item);

/* The graph of the rating, and the calendar of the streak. @home must outlive them. */
GtkWidget *ssg_card_new_rating (SsgHome *home);
GtkWidget *ssg_card_new_streak (SsgHome *home);
