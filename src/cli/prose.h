/* Pieces of the output for people. */
#pragma once

#include "core/position.h"

/* "3 (a–b)" */
char *ssg_prose_edge (const SsgBoard *board, SsgEdge edge);

/* "1, 2, 5–9". A long list is cut short, with its length. */
char *ssg_prose_edges (const GArray *edges);

/* Prints whose turn it is, or how the game ended. */
void ssg_prose_print_state (const SsgPosition *position);
