/* What the analysis views lay over a board: plain data, so that drawing needs no solver. Its maker
 * fills it in, and after that it never changes. */
#pragma once

#include "boards/dual.h"

typedef enum
{
  SSG_LAYER_MOVES,
  SSG_LAYER_PROOF,
  SSG_LAYER_DUAL,
  SSG_LAYER_CURRENTS,
  SSG_LAYER_BOTTLENECK,
  SSG_LAYER_ALGORITHM, /* draws trees too, so it excludes the proof */
  SSG_N_LAYERS
} SsgLayer;

/* A bit for each layer. */
typedef guint SsgLayers;

extern const char *const ssg_layer_keywords[];

/* The ways of marking an edge, and of showing them in a legend. */
typedef enum
{
  SSG_SYMBOL_WINS,
  SSG_SYMBOL_LOSES,
  SSG_SYMBOL_BEST,
  SSG_SYMBOL_TREE_A,
  SSG_SYMBOL_TREE_B,
  SSG_SYMBOL_SHARED,
  SSG_SYMBOL_VIRTUAL,
  SSG_SYMBOL_CONTRACTED,
  SSG_SYMBOL_ASSUMED,
  SSG_SYMBOL_REASON,
  SSG_SYMBOL_REPLY,
  SSG_SYMBOL_ENTERED,
  SSG_SYMBOL_LEFT,
  SSG_SYMBOL_DUAL_FREE,
  SSG_SYMBOL_DUAL_TAKEN,
  SSG_SYMBOL_VOLTAGE,
  SSG_SYMBOL_CURRENT,
  SSG_SYMBOL_NARROW,
  SSG_SYMBOL_ROUTE,
  SSG_N_SYMBOLS
} SsgSymbol;

/* What one layer says in words. */
typedef struct
{
  char *finding;                   /* NULL if the layer is off */
  const char *keys[SSG_N_SYMBOLS]; /* the meaning of each symbol that it uses, or NULL */
} SsgCaption;

typedef struct
{
  SsgLayers layers;
  SsgCaption captions[SSG_N_LAYERS];
  guint32 *symbols; /* for each edge, a bit for each SsgSymbol */

  SsgSide prover;        /* whose proof the trees are, or SSG_SIDE_NONE */
  SsgEdge assumed;       /* the prover's move that comes first, or SSG_NONE */
  gboolean has_trees;    /* the proof's or the algorithm's */
  guint step, n_steps;   /* the algorithm's exchanges: those made, and all */
  SsgDual *dual;         /* this and the next three may be NULL */
  double *voltages;      /* by vertex; NAN where it floats */
  double *currents;      /* by edge, as a share of the largest */
  guint32 *routes;       /* by edge: the route that it is on, or SSG_NONE */
  gboolean is_unsettled; /* more time could narrow the bounds */
} SsgOverlay;

SsgOverlay *ssg_overlay_new (SsgLayers layers, guint32 n_edges);
SsgOverlay *ssg_overlay_ref (SsgOverlay *self);
void ssg_overlay_unref (SsgOverlay *self);

/* The room that @layers need around a drawing, as a share of its spacing. */
double ssg_layers_get_padding (SsgLayers layers);

static inline gboolean
ssg_layers_have (SsgLayers layers, SsgLayer layer)
{
  return (layers >> layer & 1) != 0;
}

/* Whether the captions of @layers speak of edges by their ends. */
static inline gboolean
ssg_layers_name_vertices (SsgLayers layers)
{
  return (layers & (1 << SSG_LAYER_PROOF | 1 << SSG_LAYER_CURRENTS | 1 << SSG_LAYER_ALGORITHM))
         != 0;
}

/* Whether @symbol is drawn only for the edge under the pointer. */
static inline gboolean
ssg_symbol_needs_pointer (SsgSymbol symbol)
{
  return symbol == SSG_SYMBOL_REASON || symbol == SSG_SYMBOL_REPLY;
}

static inline gboolean
ssg_overlay_has (const SsgOverlay *self, SsgEdge edge, SsgSymbol symbol)
{
  return (self->symbols[edge] >> symbol & 1) != 0;
}

static inline void
ssg_overlay_mark (SsgOverlay *self, SsgEdge edge, SsgSymbol symbol)
{
  self->symbols[edge] |= 1u << symbol;
}

/* Why an edge of a proof can be spared. */
typedef struct
{
  SsgEdge edge;          /* that the prover's opponent would take */
  SsgEdge reply;         /* SSG_NONE if it is in neither tree */
  GArray *edges;         /* its fundamental cut for Short's proof, or its circuit for Cut's */
  GArray *beyond;        /* the vertices on the cut's smaller side */
  gboolean uses_virtual; /* the cut or circuit holds the virtual edge */
} SsgExplanation;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgOverlay, ssg_overlay_unref)
