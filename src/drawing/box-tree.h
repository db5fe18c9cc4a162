/* A spatial index: a balanced tree of bounding boxes, built once. */
#pragma once

#include "drawing/curve.h"

typedef struct SsgBoxTree SsgBoxTree;

SsgBoxTree *ssg_box_tree_new (const SsgBox *boxes, guint32 n_boxes);
void ssg_box_tree_free (SsgBoxTree *self);

/* The indices of the boxes that overlap @area, in no particular order. */
GArray *ssg_box_tree_find (const SsgBoxTree *self, SsgBox area);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgBoxTree, ssg_box_tree_free)
