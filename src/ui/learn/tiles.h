/* Lays its children out in equal columns, as many as fit their least width. Unlike GtkFlowBox it
 * wraps them in nothing, so a button stays a button for the keys and for a screen reader. */
#pragma once

#include <gtk/gtk.h>

#define SSG_TYPE_TILES (ssg_tiles_get_type ())
G_DECLARE_FINAL_TYPE (SsgTiles, ssg_tiles, SSG, TILES, GtkWidget)

/* A child is added with gtk_widget_set_parent(). */
void ssg_tiles_clear (SsgTiles *self);
