/* One pair of functions for each format. The first says whether decoded @text looks like it. The
 * second reads @text, which it may overwrite; on failure, the network's source has the line. */
#pragma once

#include "formats/import/network.h"

gboolean ssg_is_graphml (const char *text);
gboolean ssg_read_graphml (SsgNetwork *network, char *text, GError **error);

gboolean ssg_is_gml (const char *text);
gboolean ssg_read_gml (SsgNetwork *network, char *text, GError **error);

gboolean ssg_is_dot (const char *text);
gboolean ssg_read_dot (SsgNetwork *network, char *text, GError **error);

gboolean ssg_is_dimacs (const char *text);
gboolean ssg_read_dimacs (SsgNetwork *network, char *text, GError **error);

/* sparse6 too. */
gboolean ssg_is_graph6 (const char *text);
gboolean ssg_read_graph6 (SsgNetwork *network, char *text, GError **error);

gboolean ssg_is_maze (const char *text);
gboolean ssg_read_maze (SsgNetwork *network, char *text, GError **error);

/* CSV, and lists of edges. */
gboolean ssg_is_table (const char *text);
gboolean ssg_read_table (SsgNetwork *network, char *text, GError **error);
