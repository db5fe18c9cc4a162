/* What the review has found: its graph, and below that its progress or each side's mistakes. The
 * pointer and the keys on the graph go to a position of the game. */
#pragma once

#include "activity/activity.h"

#include <adwaita.h>

#define SSG_TYPE_REVIEW_BOX (ssg_review_box_get_type ())
G_DECLARE_FINAL_TYPE (SsgReviewBox, ssg_review_box, SSG, REVIEW_BOX, GtkBox)

/* It shows while the review is on. */
GtkWidget *ssg_review_box_new (SsgActivity *activity);

/* How far from the left of the graph the position after @n_moves was last drawn. */
double ssg_review_box_locate (SsgReviewBox *self, guint n_moves);
