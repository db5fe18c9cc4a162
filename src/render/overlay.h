/* What is laid over a board: layers, each of which shows one symbol, and captions that explain
 * them. A symbol brings the functions that draw it, so the renderer need not know what it means.
 * The maker of an overlay fills it in, and after that it never changes, so that any thread can draw
 * it. */
#pragma once

#include "drawing/dual.h"

typedef struct SsgCanvas SsgCanvas;

/* Why a move is answered as it is. Only the maker of the overlay knows what it holds. */
typedef struct SsgExplanation SsgExplanation;

/* The edge that a symbol is being drawn on. In a legend it is edge 0 of the symbol's sample. */
typedef struct
{
  gconstpointer data; /* the layer's */
  SsgEdge edge;
  SsgPoint from, to; /* for a band or a line: its ends, in pixels */
  SsgPoint at;       /* for a stamp: a free spot on it, and its direction there */
  double angle;
} SsgPlace;

typedef void (*SsgPainter) (const SsgCanvas *canvas, const SsgPlace *place);

/* One way of marking a board. Any of its functions may be NULL. They are called in this order:
 *
 *   band, under_edges   then the route, and Cut's edges
 *   line
 *   claimed_line
 *   over_edges
 *   vertex              then the terminals and the labels
 *   stamp */
typedef struct
{
  /* From 0 for broad shading to 4 for fine lines. A higher level is drawn later, and of two symbols
   * on one level, the one that was added later. */
  int level;

  /* For each marked edge. All but the stamp stroke the current path, which follows the edge. */
  SsgPainter band;         /* under the edge */
  SsgPainter line;         /* in place of a free edge; only the last symbol to have one is asked */
  SsgPainter claimed_line; /* the same for an edge of Short's */
  SsgPainter stamp;        /* on a free edge */
  gboolean hides_line; /* the band is all that shows of a free edge, unless a symbol has a line */

  /* For what does not follow the edges. The last returns TRUE if it has drawn @vertex. */
  void (*under_edges) (const SsgCanvas *canvas, gconstpointer data);
  void (*over_edges) (const SsgCanvas *canvas, gconstpointer data);
  gboolean (*vertex) (const SsgCanvas *canvas, gconstpointer data, SsgVertex vertex);

  /* For the ear, where a marked @edge shows more than the legend's words say. */
  char *(*describe) (gconstpointer data, SsgEdge edge);

  GDestroyNotify free_data;
  gconstpointer sample;   /* stands for the layer's data in a legend */
  gboolean needs_pointer; /* it is part of an explanation, so a still picture leaves it out */
} SsgSymbol;

typedef struct
{
  const SsgSymbol *symbol;
  guint8 *marked;         /* by edge */
  gpointer data;          /* for the symbol's functions */
  const SsgCurve *across; /* if it lies on the dual: the line for each edge, which that draws */
} SsgLayer;

/* An entry of a legend. */
typedef struct
{
  const SsgSymbol *symbol;
  const char *meaning;
} SsgKey;

#define SSG_MAX_KEYS 12

typedef struct
{
  char *finding;       /* NULL if the caption is not shown */
  gboolean is_warning; /* the finding says why something that was asked for is missing */
  SsgKey keys[SSG_MAX_KEYS];
  guint n_keys;
} SsgCaption;

typedef struct
{
  GSList *layers; /* in the order of drawing */
  SsgCaption *captions;
  guint n_captions;

  double padding; /* these two are for SsgViewport's fields of the same names */
  gboolean names_vertices;
  gboolean thins_edges; /* free edges that no symbol draws are thinner than usual */

  /* Further lines, one for each edge, on which a side may click to take it. A layer owns them. */
  struct
  {
    SsgSide side; /* SSG_SIDE_NONE if there are none */
    const SsgCurve *curves;
    const SsgBoxTree *index;
  } proxies;

  /* If it is one of a sequence of pictures: the steps made, and all that there are. */
  guint step, n_steps;

  /* If it shows a winning strategy: whose, or else SSG_SIDE_NONE; the move that comes first, or
   * SSG_NONE; and what draws a reply, or returns FALSE if none is needed. */
  SsgSide prover;
  SsgEdge assumed;
  SsgEnds pair; /* the terminals that Cut's strategy parts */
  gboolean (*draw_explanation) (const SsgCanvas *canvas, const SsgExplanation *explanation);

  /* If that strategy lies on the dual: the dual, and the position as Cut sees it. Or NULL twice. */
  SsgDual *dual;
  SsgPosition *seen;
} SsgOverlay;

SsgOverlay *ssg_overlay_new (guint n_captions);
SSG_DECLARE_COUNTED (SsgOverlay, ssg_overlay)

/* Adds a layer without data, in which none of the @n_edges is marked yet. */
SsgLayer *ssg_overlay_add_layer (SsgOverlay *self, const SsgSymbol *symbol, guint32 n_edges);

/* Whether each edge is marked with @symbol, or NULL if no layer shows it. */
const guint8 *ssg_overlay_get_marked (const SsgOverlay *self, const SsgSymbol *symbol);

/* Whether it shows Cut's strategy on the board itself, where a reply breaks a circuit. */
static inline gboolean
ssg_overlay_has_circuits (const SsgOverlay *self)
{
  return self->prover == SSG_SIDE_CUT && self->dual == NULL;
}
