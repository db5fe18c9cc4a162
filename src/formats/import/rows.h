/* Text split into rows of fields, with the separator found by looking at it. */
#pragma once

#include "formats/import/network.h"

/* Stands for any run of blanks. */
#define SSG_BLANKS ' '

typedef struct
{
  guint line;
  guint n_fields;           /* less empty ones at the end; never 0 */
  gboolean is_comment;      /* it starts with a bare #, % or // */
  gboolean has_stray_quote; /* as when a quoted field is split at the wrong separator */
  guint first;
} SsgRow;

typedef struct
{
  char separator;
  GArray *rows; /* of SsgRow, without the empty ones */
  GPtrArray *fields;
  GStringChunk *texts;
} SsgRows;

/* Splits up to @max_rows of @text. Fields lose their quotes, or else the blanks around them. */
SsgRows *ssg_rows_new (const char *text, guint max_rows, SsgSource *source, GError **error);
void ssg_rows_free (SsgRows *self);

static inline const SsgRow *
ssg_rows_get (const SsgRows *self, guint index)
{
  return &g_array_index (self->rows, SsgRow, index);
}

/* Empty beyond the row's end. */
static inline const char *
ssg_rows_get_field (const SsgRows *self, guint index, guint column)
{
  const SsgRow *row = ssg_rows_get (self, index);

  return column < row->n_fields ? self->fields->pdata[row->first + column] : "";
}

/* Whether @text is meant as a number, even one that is not valid as a weight. */
gboolean ssg_looks_like_number (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgRows, ssg_rows_free)
