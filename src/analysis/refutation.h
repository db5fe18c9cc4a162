/* The diagram of a refutation: its numbered moves, and what shows that they win. */
#pragma once

#include "core/record.h"
#include "render/diagram.h"

/* For the moves of @line from its @mistake on, which lead to @scene. Where the side that erred is
 * to move, it shows the first of these that applies, and has a sentence about it:
 *
 * - the pairs that win for the other side, if they are few
 * - right after the first reply, that the mistake was dead, or wasted in a safe group
 * - Short's safe group with all terminals, or the bottleneck with which Cut wins
 *
 * All but the pairs need a board of moderate size, on which they take a few milliseconds. */
SsgDiagram *ssg_illustrate_refutation (const SsgScene *scene, const SsgRecord *line, guint mistake);
