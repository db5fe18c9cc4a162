/* Bounds on the cost from the classic solver alone, for a board of any size. Both ask it about the
 * edges with the cheapest detours, and get looser as the @budget runs out. Short must be able to
 * connect. */
#pragma once

#include "core/position.h"
#include "solver/budget.h"

/* With Short to move: Cut can spoil every route that costs less. */
SsgWeight ssg_bracket_below (const SsgPosition *position, SsgBudget *budget);

/* With Cut to move: Short can connect at this cost or less. */
SsgWeight ssg_bracket_above (const SsgPosition *position, SsgBudget *budget);
