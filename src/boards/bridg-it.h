/* Gale's game, sold as Bridg-It. The first player wins, with any opening move. */
#pragma once

#include "core/board.h"

/* The largest order whose 2n² − 1 edges fit on a board. */
#define SSG_BRIDG_IT_MAX_ORDER 1000u

/* The board of @order n, from 1. Its n² + (n − 1)² free edges come first, row by row; the rest are
 * two rails, at the left and the right, that Short owns. @seed decides the weights. */
SsgBoard *ssg_bridg_it_new (guint order, SsgRules rules, guint32 seed);
