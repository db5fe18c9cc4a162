/* Cut's half of Bridg-It: posts between Short's, and a bridge across each of Short's places. */
#pragma once

#include "drawing/box-tree.h"

typedef struct
{
  guint order;
  SsgPoint corner;  /* Short's top left post */
  double unit;      /* from post to post */
  SsgCurve *curves; /* by edge; no bridge crosses Short's rails, so theirs are the rails */
  SsgBoxTree *index;
} SsgBridges;

/* NULL unless @board, with its vertices at @points, is Bridg-It of order 2 or more. Names, weights
 * and the order of the edges play no part. */
SsgBridges *ssg_bridges_find (const SsgBoard *board, const SsgPoint *points);
void ssg_bridges_free (SsgBridges *self);

/* Cut has as many columns of posts as the order, and one row more. */
SsgPoint ssg_bridges_get_post (const SsgBridges *self, guint column, guint row);
