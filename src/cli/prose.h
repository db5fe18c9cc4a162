/* Pieces of the output for people. */
#pragma once

#include "solver/explain/line.h"

/* "3 (a–b)" */
char *ssg_prose_edge (const SsgBoard *board, SsgEdge edge);

/* "1, 2, 5–9". A long list is cut short, with its length. */
char *ssg_prose_edges (const GArray *edges);

/* The move at @index, and what its SsgJudgement among @judgements finds wrong with it. */
char *ssg_prose_mistake (const SsgRecord *record, const GArray *judgements, guint index);

/* How the game would go on after the move at @index, and end. A long line is cut short. */
char *ssg_prose_refutation (const SsgRecord *record, const SsgRefutation *refutation, guint index);

/* Prints whose turn it is, or how the game ended. */
void ssg_prose_print_state (const SsgPosition *position);
