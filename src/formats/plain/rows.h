/* Text split into rows of cells. All plain formats start from here. */
#pragma once

#include "formats/cells.h"
#include "formats/io/text.h"

/* Stands for any run of blanks. */
#define SSG_BLANKS ' '

typedef struct
{
  const char *const *cells;
  guint n_cells;  /* less empty ones at the end; never 0 */
  guint n_places; /* with those */
  guint line;
  guint n_empty_below;  /* rows of nothing but separators that follow */
  guint8 is_comment;    /* it starts with a bare #, % or // */
  guint8 is_underlined; /* by a rule such as Markdown's "|---|---|" */
} SsgRow;

typedef struct
{
  char separator;
  GArray *all;     /* of SsgRow, without empty ones and rules */
  GPtrArray *data; /* those of them that are no comments */

  /* Private. */
  GPtrArray *cells;
  GStringChunk *texts;
} SsgRows;

/* With a @separator of 0, finds the one that most lines have. Cells lose their quotes, or else the
 * blanks around them. Fails if a quote is left open, or if no board has so many edges. */
SsgRows *ssg_rows_new (const char *text, char separator, SsgSource *source, GError **error);
void ssg_rows_free (SsgRows *self);

/* A copy of @text, changed by @rules: patterns and their replacements by turns, ending in NULL. */
char *ssg_respell (const char *text, const char *const *rules);

/* Row @index of all. */
static inline const SsgRow *
ssg_rows_get (const SsgRows *self, guint index)
{
  return &g_array_index (self->all, SsgRow, index);
}

static inline const SsgRow *
ssg_row_at (const GPtrArray *rows, guint index)
{
  return rows->pdata[index];
}

/* Empty beyond the row's end. */
static inline const char *
ssg_row_get (const SsgRow *row, guint column)
{
  return column < row->n_cells ? row->cells[column] : "";
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgRows, ssg_rows_free)
