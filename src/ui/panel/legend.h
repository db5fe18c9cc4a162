/* What one analysis view has found, and the meaning of its symbols. It shows while the view is on.
 */
#pragma once

#include "activity/activity.h"

#include <adwaita.h>

#define SSG_TYPE_LEGEND (ssg_legend_get_type ())
G_DECLARE_FINAL_TYPE (SsgLegend, ssg_legend, SSG, LEGEND, GtkBox)

/* One that @is_wide has its symbols side by side, and no description. */
GtkWidget *ssg_legend_new (SsgActivity *activity, SsgView view, gboolean is_wide);

/* A small picture of @symbol, for beside its meaning. */
GtkWidget *ssg_sample_new (const SsgSymbol *symbol);

/* The wide legends of all views that are on. */
GtkWidget *ssg_legends_new (SsgActivity *activity);
