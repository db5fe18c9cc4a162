/* Single lines of graph6 or sparse6, without blanks at their ends. */
#pragma once

#include "core/types.h"

/* Whether @line is meant as a graph: it is neither empty nor just a heading. */
gboolean ssg_graph6_has_graph (const char *line);

/* Appends the edges to @ends, an array of SsgEnds. */
gboolean ssg_graph6_decode (const char *text, guint32 *n_vertices, GArray *ends, GError **error);

/* Whether @text, which is no known format, would be graph6 but for a fault in its first line. */
gboolean ssg_graph6_is_damaged (const char *text);
