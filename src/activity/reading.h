/* A board in words, for a person who does not see it. All of it is plain text. */
#pragma once

#include "activity/presentation.h"

gboolean ssg_spot_has_mark (SsgSpot spot, SsgMarkColour colour, const SsgPresentation *shown);

/* Appends @sentence to @text, with a full stop if it has none. It may be NULL. */
void ssg_reading_add (GString *text, const char *sentence);

/* "Short claims a–b". */
char *ssg_read_move (const SsgBoard *board, SsgSide side, SsgEdge edge);

/* The terminals, who has which edges, and what Short has joined. Many edges are only counted. */
char *ssg_read_summary (const SsgPosition *position);

/* An edge with its owner, or a vertex with its edges; and whatever is @shown on it. */
char *ssg_read_spot (const SsgPresentation *shown, const SsgPosition *position, SsgSpot spot);

/* The vertices of each tinted piece but the largest. NULL unless @sketch has a tint. */
char *ssg_read_pieces (const SsgSketch *sketch);

/* What @view has found, and what it marks. NULL while it shows nothing. */
char *ssg_read_view (const SsgPresentation *shown, const SsgPosition *position, SsgView view);

/* The numbered moves from the one at index @first on, and the lettered pairs. */
char *ssg_read_diagram (const SsgDiagram *diagram, const SsgPosition *position, guint first);

/* A hint on painting: its edge, the one that it pushes, and those to look at. */
char *ssg_read_witness (const SsgWitness *witness, const SsgBoard *board);

/* The task, the summary, each vertex, and all that lies over the board. Of a large board's vertices
 * it has only the first terminals. */
char *ssg_read_position (const SsgPresentation *shown, const SsgPosition *position);
