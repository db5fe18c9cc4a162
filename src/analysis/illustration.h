/* Diagrams that explain a move, and their sentences as plain text. */
#pragma once

#include "render/diagram.h"
#include "solver/explain/reason.h"
#include "solver/move-costs.h"

/* For the @reason of a move in @position. */
SsgDiagram *ssg_illustrate_reason (const SsgPosition *position, const SsgReason *reason);

/* What that diagram shows, or NULL if it is empty. */
char *ssg_reason_describe_diagram (const SsgReason *reason, const SsgBoard *board);

/* The same for the hint, with why the winner wins, and which other moves would. Where few lose, it
 * counts on the Moves view to mark them. */
char *ssg_reason_describe (const SsgReason *reason, const SsgBoard *board);

/* For the move @edge in @position, and the @line that follows it. */
SsgDiagram *ssg_illustrate_line (const SsgPosition *position, SsgEdge edge, const GArray *line);

/* What that line costs, and why the cheapest route of the @scene cannot be had. */
char *ssg_best_line_describe (const SsgScene *scene, const SsgHint *hint, const SsgDiagram *line);

/* What @move loses against the @hint. Its @line may be NULL. */
char *ssg_move_cost_describe (const SsgMoveCost *move, const SsgHint *hint, const SsgDiagram *line);
