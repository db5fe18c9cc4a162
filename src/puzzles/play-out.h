/* How far a puzzle is played: until its first player's win, or the best cost, is plain. */
#pragma once

#include "core/record.h"

/* After how many of its moves the puzzle of @record is solved, or 0 if it is not yet. All of the
 * first player's moves must be right. It takes a fixed and small amount of work. */
guint ssg_puzzle_find_end (const SsgRecord *record);

/* The cost that @side can be seen to hold without looking ahead. For Cut that is the cheapest route
 * left. For Short it is the dearer of the two cheapest ways to finish with one edge, and those
 * edges are added to @pair; without two, it is SSG_WEIGHT_INFINITE. */
SsgWeight ssg_find_plain_cost (const SsgPosition *position, SsgSide side, GArray *pair);
