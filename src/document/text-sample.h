/* The start of a file's text, for a person who must say how it is to be read. */
#pragma once

#include <glib.h>

typedef struct
{
  char *lines;
  GStrv columns; /* the cells of the first row that is as wide as any */
} SsgTextSample;

/* Overwrites the decoded @text. */
void ssg_text_sample_init (SsgTextSample *self, char *text);
void ssg_text_sample_clear (SsgTextSample *self);

/* The value of --ends for two of the columns: their cells if those @are_headers, else their
 * numbers. It is interned. */
const char *ssg_text_sample_name_ends (const SsgTextSample *self, const guint *columns,
                                       gboolean are_headers);
