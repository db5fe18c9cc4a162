/* Painting the free edges of a position as two trees. Short's edges count for both colours, and
 * Cut's for neither. For Cut's own trees, pass the position as Cut sees it.
 *
 * A painting is an array by edge of SSG_MARK_RED, SSG_MARK_GREEN or SSG_NO_FOREST. What it says of
 * an edge that is not free is ignored. All of this is for boards that a person would paint: it
 * takes time cubic in their size. */
#pragma once

#include "core/record.h"
#include "solver/classic/graph.h"

#include <gio/gio.h>

/* Up to here, an answer comes at once. */
#define SSG_TREES_MAX_EDGES 200

/* Two forests with as many edges as can be. Which ones depends on @random, which may be NULL. */
guint8 *ssg_trees_find (const SsgPosition *position, GRand *random);

/* Part of a painting, from which two rules lead to the only way to paint the rest:
 *
 *   1. An edge that would close a cycle in one colour gets the other.
 *   2. The last edge by which a colour can reach some vertices gets that colour.
 *
 * About half of the edges are given. Of a few tries, it takes the one with the largest cycles and
 * parts to see if it @is_hard, or else the smallest. NULL unless the free edges are exactly two
 * spanning trees. */
guint8 *ssg_trees_choose_clues (const SsgPosition *position, gboolean is_hard, GRand *random);

/* Makes @clues the marks of @record's start. */
void ssg_trees_set_clues (SsgRecord *record, const guint8 *clues);

/* If the @marks are such clues and nothing else, those of the solution; or else NULL. */
GArray *ssg_trees_solve_marks (const SsgPosition *position, const GArray *marks);

/* A planar board with clues, of a @grade from 1. NULL if
 * cancelled. */
SsgRecord *ssg_trees_puzzle_new (guint grade, guint32 seed, GCancellable *cancellable,
                                 GError **error);

typedef enum
{
  SSG_ADVICE_DONE, /* no colour has a cycle, and no exchange makes room for another edge */

  /* With clues. */
  SSG_ADVICE_WRONG,    /* the edge has the wrong colour */
  SSG_ADVICE_NO_CYCLE, /* rule 1: in the other colour it would close the cycle */
  SSG_ADVICE_LAST_WAY, /* rule 2: nothing else can lead its colour into the part */

  /* Without. */
  SSG_ADVICE_FITS,    /* the edge is bare, and leads its colour into the part */
  SSG_ADVICE_REPAINT, /* it lies on the cycle, and fits into the other colour */
  SSG_ADVICE_ERASE,   /* it lies on the cycle, and no exchange makes room for it */
  SSG_ADVICE_EXCHANGE /* it will close the cycle, and push another edge to the other colour */
} SsgAdviceKind;

/* One stroke, and the reason for it. */
typedef struct
{
  SsgAdviceKind kind;
  SsgEdge edge;   /* SSG_NONE when done */
  guint8 colour;  /* that the edge is to get, or SSG_NO_FOREST */
  SsgEdge pushed; /* in an exchange, or else SSG_NONE */
  GArray *cycle;  /* its other edges, in order; or empty */
  GArray *part;   /* of SsgVertex, ascending; or empty */
} SsgAdvice;

/* What to do next with what is @painted, which includes the @clues. Those may be NULL, and count
 * only if the rules lead from them to a solution. Following the advice always ends in DONE. */
SsgAdvice *ssg_trees_advise (const SsgPosition *position, const guint8 *clues,
                             const guint8 *painted);
void ssg_advice_free (SsgAdvice *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgAdvice, ssg_advice_free)
