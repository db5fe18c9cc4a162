/* Each node holds the box around all leaves under it, so a search may skip a node whose box misses
 * the area. That is right for any order of the leaves. It is fast because they are sorted along a
 * Z-order curve, by the interleaved bits of x and y, so that most nodes have small boxes. */
#include "drawing/box-tree.h"

#include "core/edges.h"

#include <math.h>
#include <stdlib.h>

#define GRID_BITS 16

typedef struct
{
  guint32 key, index;
} Leaf;

struct SsgBoxTree
{
  guint32 n_leaves;
  Leaf *leaves;
  SsgBox *nodes; /* node i has children 2i and 2i + 1; the leaves are nodes n_leaves and up */
};

static int
compare_leaves (const void *a, const void *b)
{
  return ssg_edge_compare (&((const Leaf *) a)->key, &((const Leaf *) b)->key);
}

static guint32
z_order (SsgBox box, SsgBox all)
{
  double scale =
      ((1 << GRID_BITS) - 1) / fmax (fmax (all.right - all.left, all.bottom - all.top), 1e-9);
  guint32 x = (guint32) ((ssg_box_get_centre (box).x - all.left) * scale);
  guint32 y = (guint32) ((ssg_box_get_centre (box).y - all.top) * scale);
  guint32 key = 0;

  for (int bit = GRID_BITS - 1; bit >= 0; bit--)
    key = key << 2 | (y >> bit & 1) << 1 | (x >> bit & 1);
  return key;
}

SsgBoxTree *
ssg_box_tree_new (const SsgBox *boxes, guint32 n_boxes)
{
  SsgBoxTree *self = g_new (SsgBoxTree, 1);
  SsgBox all = { INFINITY, INFINITY, -INFINITY, -INFINITY };

  *self =
      (SsgBoxTree){ n_boxes, g_new (Leaf, n_boxes + 1), g_new0 (SsgBox, 2 * (gsize) n_boxes + 1) };
  for (guint32 i = 0; i < n_boxes; i++)
    all = ssg_box_union (all, boxes[i]);
  for (guint32 i = 0; i < n_boxes; i++)
    self->leaves[i] = (Leaf){ z_order (boxes[i], all), i };
  qsort (self->leaves, n_boxes, sizeof (Leaf), compare_leaves);

  for (guint32 i = 0; i < n_boxes; i++)
    self->nodes[n_boxes + i] = boxes[self->leaves[i].index];
  for (gssize node = (gssize) n_boxes - 1; node >= 1; node--)
    self->nodes[node] = ssg_box_union (self->nodes[2 * node], self->nodes[2 * node + 1]);
  return self;
}

void
ssg_box_tree_free (SsgBoxTree *self)
{
  g_free (self->leaves);
  g_free (self->nodes);
  g_free (self);
}

/* The depth is the logarithm of the size. */
static void
find_under (const SsgBoxTree *self, guint32 node, SsgBox area, GArray *found)
{
  if (!ssg_box_overlaps (self->nodes[node], area))
    return;

  if (node >= self->n_leaves)
    ssg_edges_add (found, self->leaves[node - self->n_leaves].index);
  else
    {
      find_under (self, 2 * node, area, found);
      find_under (self, 2 * node + 1, area, found);
    }
}

GArray *
ssg_box_tree_find (const SsgBoxTree *self, SsgBox area)
{
  GArray *found = ssg_edges_new ();

  if (self->n_leaves > 0)
    find_under (self, 1, area, found);
  return found;
}
