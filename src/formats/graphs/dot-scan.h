/* A look at DOT text before Graphviz's parser gets it. That parser cannot be stopped, and an open
 * string or comment at the end of one file would spill into the next. */
#pragma once

#include "formats/network.h"

/* Fails if something is left open, nests too deep, or would fan out into too many edges. Blanks the
 * comments that start with #: the parser would take `# 1 "x.dot"` for the name of the file. */
gboolean ssg_dot_scan (char *text, SsgSource *source, GError **error);
