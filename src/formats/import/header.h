/* Where a table's edges start, and which columns hold their ends. */
#pragma once

#include "formats/import/rows.h"

typedef struct
{
  guint row;         /* of the header, or SSG_NONE */
  guint first;       /* the row of the first edge */
  guint ends[2];     /* columns */
  gboolean is_named; /* the ends were found by their headers, not by their place */
  gboolean recurs;   /* vertices have those headers as names */
} SsgHeader;

/* Fails where the first rows could be read in two ways, and warns where that is unlikely. */
gboolean ssg_header_find (SsgHeader *header, const SsgRows *rows, SsgSource *source,
                          GError **error);
