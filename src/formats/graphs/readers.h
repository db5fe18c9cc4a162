/* The formats that have marks of their own. For each, one function says whether a text has them,
 * and one reads it. On failure, the network's source has the line. */
#pragma once

#include "formats/network.h"

typedef struct
{
  char *text;  /* decoded; a reader may overwrite it */
  GBytes *raw; /* in its place, XML that is still to be decoded */
} SsgInput;

gboolean ssg_is_graphml (const char *text);
gboolean ssg_read_graphml (SsgNetwork *network, SsgInput *input, GError **error);

gboolean ssg_is_gml (const char *text);
gboolean ssg_read_gml (SsgNetwork *network, SsgInput *input, GError **error);

gboolean ssg_is_dot (const char *text);
gboolean ssg_read_dot (SsgNetwork *network, SsgInput *input, GError **error);

gboolean ssg_is_dimacs (const char *text);
gboolean ssg_read_dimacs (SsgNetwork *network, SsgInput *input, GError **error);

gboolean ssg_is_stp (const char *text);
gboolean ssg_read_stp (SsgNetwork *network, SsgInput *input, GError **error);

/* sparse6 too. */
gboolean ssg_is_graph6 (const char *text);
gboolean ssg_read_graph6 (SsgNetwork *network, SsgInput *input, GError **error);

gboolean ssg_is_maze (const char *text);
gboolean ssg_read_maze (SsgNetwork *network, SsgInput *input, GError **error);

/* Fails, saying how to convert it, if @text is in a known format that Shannon does not read. If its
 * file's @extension @is_ours, only a format's own marks count. */
gboolean ssg_refuse_foreign (const char *text, const char *extension, gboolean is_ours,
                             GError **error);
