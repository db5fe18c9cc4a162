/* Weights, edge numbers and vertex names, placed so that they cover neither each other nor a
 * vertex. A label that finds no room is left out until the viewport is zoomed in. */
#pragma once

#include "render/canvas.h"

/* Places and draws the labels of the visible @edges and @vertices. */
SsgLabels *ssg_labels_draw (const SsgCanvas *canvas, const GArray *edges, const GArray *vertices);

/* What a picture of @scene leaves out: a new list of the edges whose weights find no room. Unless
 * @n_names is NULL, it gets the number of vertices whose names find none. */
GArray *ssg_labels_find_missing (const SsgScene *scene, const SsgViewport *viewport,
                                 guint *n_names);

/* A sentence that gives the weights of those @edges, of which there must be one. */
char *ssg_labels_describe_missing (const SsgBoard *board, const GArray *edges);

void ssg_labels_free (SsgLabels *self);

/* Adds a pill that no halo may paint over, as the vertices and labels are already. @self may be
 * NULL. Once it is finished, this does nothing. */
void ssg_labels_protect (SsgLabels *self, SsgBox pill);
void ssg_labels_finish (SsgLabels *self);

/* What is drawn within @area between these two seems to lie beneath the terminals and all that the
 * canvas's labels protect. The time depends on the area, not on the board. */
void ssg_labels_begin_beneath (const SsgCanvas *canvas, SsgBox area);
void ssg_labels_end_beneath (const SsgCanvas *canvas);

/* Whether a disc would cover nothing that is protected. @self is finished, or NULL. */
gboolean ssg_labels_leave_free (const SsgLabels *self, SsgPoint centre, double radius);

/* Where the label of @edge is, or NULL. @self may be NULL. */
const SsgBox *ssg_labels_find (SsgLabels *self, SsgEdge edge);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgLabels, ssg_labels_free)
