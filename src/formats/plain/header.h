/* Where a table's edges start, and which columns hold their ends. */
#pragma once

#include "formats/plain/reading.h"

#define SSG_MAX_TITLE_ROWS 20
#define SSG_MAX_COLUMNS 1000

typedef struct
{
  const SsgRow *row; /* of the header, or NULL */
  guint first;       /* the index of the row after it, or after the titles */
  guint ends[2];     /* columns */
} SsgHeader;

/* Whether @text starts with the very header that Shannon writes. */
gboolean ssg_header_is_exported (const char *text);

/* Fails unless @ends has the form "A,B". */
gboolean ssg_header_check_ends (const char *ends, GError **error);

/* The value of --ends that names two headers. */
char *ssg_header_join_ends (const char *first, const char *second);

gboolean ssg_header_find (SsgHeader *self, SsgReading *reading, GError **error);

/* Whether one of the ends in row @index is an end further down too, as a vertex would be. */
gboolean ssg_header_comes_again (const SsgRows *rows, guint index, const guint *ends);

/* Adds to @error the neighbouring columns that could be the ends, by their @header if there is one.
 */
gboolean ssg_header_offer_ends (const SsgRows *rows, const SsgRow *header, GError **error);
