/* One grammar's reading of a plain text. It must account for every line, and ends in one of three
 * ways: it fails, it has a doubt, or it is sure. */
#pragma once

#include "formats/choices.h"
#include "formats/network.h"
#include "formats/plain/rows.h"

typedef struct
{
  const char *format, *text;
  const SsgRows *rows;
  const SsgImportChoices *choices;
  gboolean is_named; /* the person chose this format, which settles every doubt */

  SsgNetwork *network; /* its source has the line at hand */

  /* The text has marks of this format that others give only by chance, such as a known header. */
  gboolean is_marked;

  GError *doubt; /* why the text may not be meant as this format, as a question */
  guint doubt_line;
  GError *question; /* what must still be asked if it is */
  guint question_line;
} SsgReading;

gboolean ssg_read_table (SsgReading *reading, GError **error);
gboolean ssg_read_counted (SsgReading *reading, GError **error);
gboolean ssg_read_matrix (SsgReading *reading, GError **error);
gboolean ssg_read_pairs (SsgReading *reading, GError **error);
gboolean ssg_read_adjacency (SsgReading *reading, GError **error);

/* Notes the first doubt, and returns whether this is it. The @cause may have one %s for the user's
 * @text. The @meaning says what naming the format would do. */
gboolean ssg_reading_doubt (SsgReading *self, guint line, const char *cause, const char *text,
                            const char *meaning);

/* Fails with such a @cause at @line. */
gboolean ssg_reading_fail (SsgReading *self, guint line, const char *cause, const char *text,
                           GError **error);

/* Fails without a cause of its own: the text is something else. */
gboolean ssg_reading_decline (SsgReading *self, GError **error);

gboolean ssg_reading_has_vertex (const SsgReading *self, const char *name);

/* These fail if what was skipped could be an edge, which shows once the vertices are known. The
 * second checks all comments, and the other rows before @first_line as titles. */
gboolean ssg_reading_check_comment (SsgReading *self, const SsgRow *row, GError **error);
gboolean ssg_reading_check_skipped (SsgReading *self, guint first_line, GError **error);
