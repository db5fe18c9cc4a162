/* Another program's graph as the window opened it: enough to open it again with other options, and
 * a sample of its text to choose them by. Once it is read, it never changes. */
#pragma once

#include "base/counted.h"
#include "drawing/drawing.h"
#include "formats/import.h"

/* What a person can choose about an import. A plain value. */
typedef struct
{
  SsgImportChoices reading; /* its strings are interned */
  SsgVertex terminals[2];   /* SSG_NONE unless the person picked them */
  gboolean trims;           /* to the part between the terminals */
} SsgImportOptions;

#define SSG_DEFAULT_IMPORT_OPTIONS                                                                 \
  ((SsgImportOptions){ { .is_lenient = TRUE }, .terminals = { SSG_NONE, SSG_NONE } })

typedef struct
{
  GBytes *text;
  SsgImportOptions options;
  SsgImportReport report;
  guint32 n_spare_edges; /* on no route between the terminals, if those are known and joined */
} SsgImport;

/* Takes over the @report. */
SsgImport *ssg_import_new (GBytes *text, const SsgImportOptions *options, SsgImportReport *report);
SSG_DECLARE_COUNTED (SsgImport, ssg_import)

/* The game on the @board that was read from @origin, which may be NULL: with the options applied,
 * and a beginner moving second. Picked terminals keep the @layout that they were picked on, which
 * may be NULL. This is the last step of reading @self. */
SsgRecord *ssg_import_make_record (SsgImport *self, const SsgBoard *board, GFile *origin,
                                   const SsgDrawing *layout);

/* The start of a file's text, for a person who must say how it is to be read. */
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
