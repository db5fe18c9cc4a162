/* What the pencil's marks amount to in one position: each colour's cycles and pieces. It takes no
 * solver. Claimed edges count for both colours, and cut edges for neither. It never changes. */
#pragma once

#include "core/record.h"
#include "drawing/dual.h"

/* In place of SSG_MARK_RED or SSG_MARK_GREEN. */
#define SSG_BLANK 2u

#define SSG_MAX_TINTS 4

typedef struct
{
  guint n_edges; /* free ones of this colour */
  GArray *cycle; /* of SsgEdge, ascending: all that lie on a cycle with one of those; often none */

  /* The painting concerns the terminals and the ends of all coloured free edges, with whatever is
   * claimed onto them. This colour joins those in so many pieces, numbered by falling size. */
  guint n_pieces;
  guint32 *pieces; /* by vertex; SSG_NONE if it is not concerned */
} SsgSketchTree;

typedef struct
{
  /* As its painter sees it, who is Short there. With a dual, its vertices are the faces. */
  SsgPosition *position;
  SsgDual *dual; /* or NULL */

  guint8 *colours;        /* by edge; SSG_BLANK unless it is free and painted */
  guint8 *is_given;       /* by edge: that colour is the position's own, and not the pencil's */
  guint8 *is_shaded;      /* by vertex; never on a dual */
  guint n_blank;          /* free edges without a colour */
  SsgSketchTree trees[2]; /* by SSG_MARK_RED and SSG_MARK_GREEN */

  guint broken;      /* the colour that is in a few pieces while the other is whole, or SSG_BLANK */
  gboolean has_tint; /* those pieces are shown */
} SsgSketch;

/* Of the marks of the @pencil and the position's own @givens. @position is the board's, and with a
 * @dual it is translated. All three may be NULL. */
SsgSketch *ssg_sketch_new (const SsgPosition *position, SsgDual *dual, const GArray *pencil,
                           const GArray *givens, gboolean has_tint);
SSG_DECLARE_COUNTED (SsgSketch, ssg_sketch)

/* Whether the marks of a game lie on the dual, if its drawing has one: for a person who plays Cut
 * in Bridg-It, and while the Dual view @shows, unless the one person plays Short. */
gboolean ssg_sketch_wants_dual (const SsgRecord *record, const SsgDrawing *drawing, gboolean shows);

/* The lines that the marks lie on. @self may be NULL. */
static inline const SsgCurve *
ssg_sketch_get_lines (const SsgSketch *self, const SsgDrawing *drawing)
{
  return self != NULL && self->dual != NULL ? self->dual->curves : drawing->curves;
}

static inline gboolean
ssg_sketch_has_cycle (const SsgSketch *self)
{
  return self->trees[0].cycle->len > 0 || self->trees[1].cycle->len > 0;
}

/* Whether each colour is one piece without a cycle. Blank edges may be left. */
static inline gboolean
ssg_sketch_has_two_trees (const SsgSketch *self)
{
  return self->trees[0].n_pieces == 1 && self->trees[1].n_pieces == 1
         && !ssg_sketch_has_cycle (self);
}
