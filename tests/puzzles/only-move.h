/* Checks a puzzle without trusting the solver. */
#pragma once

#include "core/position.h"

/* The one right move of @puzzle, or SSG_NONE unless there is exactly one. Under weighted rules all
 * others must be worse by 2, and at most 16 edges may be free. */
SsgEdge ssg_find_only_move (SsgBoard *puzzle);
