/* A game as pictures: its positions, each with its note, its marks and the chosen views. */
#pragma once

#include "analysis/analysis.h"
#include "core/record.h"
#include "render/export.h"

#define SSG_MAX_SLIDES 500

typedef enum
{
  SSG_SLIDES_ONE,   /* the position at the cursor */
  SSG_SLIDES_MOVES, /* the start, and each position of the main line */
  SSG_SLIDES_STEPS  /* at the cursor: the algorithm's start, and each exchange */
} SsgSlidesKind;

typedef struct
{
  SsgSlidesKind kind;
  SsgViews views;        /* for the steps, they include the algorithm */
  guint step;            /* as in SsgQuery */
  SsgLimits limits;      /* for each position */
  SsgPictureStyle style; /* its overlay, note, marks and sketch are not read */
  gboolean is_preview;   /* the first slide is enough */
} SsgSlidesPlan;

/* An array of SsgSlide, which borrow the notes and marks of @record. Blocks. */
GArray *ssg_slides_new (const SsgRecord *record, SsgDrawing *drawing, const SsgSlidesPlan *plan,
                        GCancellable *cancellable, GError **error);
