/* How to write a view. Its file defines one SsgViewClass, and SSG_FOR_EACH_VIEW in analysis.h lists
 * it. For each position, its analyse() writes a finding into its caption, and adds a layer for each
 * of its symbols. render/overlay.h says how a symbol is drawn. */
#pragma once

#include "render/symbols.h"
#include "solver/move-costs.h"

#include <glib/gi18n.h>
#include <math.h>

/* A bit for each view. The proof and the algorithm both draw trees, so they exclude each other. */
typedef guint SsgViews;

typedef struct
{
  SsgViews views;
  SsgEdge assumed; /* a winning move for a proof that needs a first one; SSG_NONE chooses it */
  guint step;      /* the exchanges that the algorithm has made; more than there are for all */

  /* What the solver says of the position. The views never search, so they cannot disagree with the
   * hint. Both may be NULL unless ssg_views_need_hint(). */
  const SsgVerdict *verdict;
  const SsgHint *hint;
  const GArray *move_costs; /* may be NULL in any case */
} SsgQuery;

/* What a view reads and writes for one position. If it is cancelled, it may stop at any point. */
typedef struct
{
  const SsgQuery *query;
  const SsgDrawing *drawing;
  const SsgPosition *position;
  const SsgGraph *graph; /* of the position */
  GCancellable *cancellable;

  gpointer kept; /* the view's own, from earlier positions of the drawing; all zero at first */
  SsgOverlay *overlay;
  SsgCaption *caption;
} SsgViewContext;

/* Until when a view has something to show. Later, its caption only says why it has not. */
typedef enum
{
  SSG_LASTS_UNTIL_JOINED,
  SSG_LASTS_UNTIL_THE_END, /* under the full weighted rules, play goes on after Short connects */
  SSG_LASTS_ALWAYS
} SsgLasts;

typedef struct
{
  char keyword[16];               /* for commands, lessons and actions */
  const char *name, *description; /* untranslated; the description has two sentences */
  void (*analyse) (const SsgViewContext *context);

  SsgLasts lasts;
  gboolean needs_hint;     /* it reads the query's verdict and hint */
  gboolean names_vertices; /* its caption speaks of edges by their ends */
  double padding;          /* the room that it needs around a picture, as a share of the spacing */

  gsize kept_size;
  GDestroyNotify clear_kept; /* frees what the kept struct points to */
} SsgViewClass;

/* Adds a layer for @symbol, and unless its @meaning is NULL, the next entry of the legend. */
SsgLayer *ssg_view_add (const SsgViewContext *context, const SsgSymbol *symbol,
                        const char *meaning);

/* Lets Cut take an edge by its line on the @dual, which the overlay must keep alive. */
void ssg_view_offer_lines (const SsgViewContext *context, const SsgDual *dual);

/* Where the view is about just one @pair of many terminals, rings them. The finding, which is
 * written already, then ends with their @meaning and their names. */
void ssg_view_single_out (const SsgViewContext *context, SsgEnds pair, const char *meaning);

/* The rest is for the views that show two trees. */

extern const SsgSymbol ssg_tree_symbols[2];

/* Draws nothing. It marks the edges that a proof counts as contracted, for its explanations. */
extern const SsgSymbol ssg_merged_edges_symbol;

/* Adds a layer for each tree. @trees receives the two arrays in which to mark their edges. They
 * lie on the overlay's dual, if that is set. */
void ssg_trees_add (const SsgViewContext *context, guint8 *trees[2]);

/* Adds the layer of contracted edges, with Short's edges in @position marked. Returns its marks. */
guint8 *ssg_trees_add_contracted (const SsgViewContext *context, const SsgPosition *position);
