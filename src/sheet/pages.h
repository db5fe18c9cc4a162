/* A sheet on paper, in black and white: the problems, and from a new page on their solutions. */
#pragma once

#include "sheet/sheet.h"

/* In points, with the margins. */
typedef struct
{
  double width, height;
} SsgPaper;

#define SSG_PAPER_A4 ((SsgPaper){ 595.276, 841.89 })
#define SSG_PAPER_LETTER ((SsgPaper){ 612, 792 })

typedef struct SsgPages SsgPages;

/* Lays out @sheet, which must outlive the result. That is the same on any paper. Blocks. */
SsgPages *ssg_pages_new (const SsgSheet *sheet);
void ssg_pages_free (SsgPages *self);

guint ssg_pages_count (const SsgPages *self);

/* For both a file and a printer. Pages count from 0. */
void ssg_pages_draw (const SsgPages *self, cairo_t *cr, SsgPaper paper, guint page);

GBytes *ssg_pages_write_pdf (const SsgPages *self, SsgPaper paper, GCancellable *cancellable,
                             GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgPages, ssg_pages_free)
