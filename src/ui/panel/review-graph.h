/* The picture of a review, as a control: the pointer and the keys go to a position of the game. */
#pragma once

#include "activity/activity.h"

#include <adwaita.h>

#define SSG_TYPE_REVIEW_GRAPH (ssg_review_graph_get_type ())
G_DECLARE_FINAL_TYPE (SsgReviewGraph, ssg_review_graph, SSG, REVIEW_GRAPH, GtkDrawingArea)

/* Call once, before the widget is shown. */
void ssg_review_graph_set_activity (SsgReviewGraph *self, SsgActivity *activity);

/* How far from the left the position after @n_moves was last drawn. */
double ssg_review_graph_locate (SsgReviewGraph *self, guint n_moves);
