/* Generated boards. A recipe gives the same board on every machine, within one release. */
#pragma once

#include "boards/thinning.h"

#define SSG_N_GRADES 3

typedef enum
{
  SSG_KIND_PLANAR,
  SSG_KIND_GRID,
  SSG_KIND_BRIDG_IT,
  SSG_KIND_RANDOM,
  SSG_KIND_PUZZLE,
  SSG_N_KINDS
} SsgKind;

extern const char *const ssg_kind_keywords[];
extern const char *const ssg_shape_keywords[];

/* No wish: a random board may be of any class, though a weighted one avoids class cut. The
 * others are of class first. */
#define SSG_ANY_CLASS (-1)

typedef struct
{
  SsgKind kind;
  guint32 size;    /* vertices; for a grid or Bridg-It, the edges from rail to rail; or a grade */
  guint32 n_edges; /* of a random board; 0 for about twice the vertices */
  SsgShape shape;  /* of a grid */
  int class;       /* an SsgClass, or SSG_ANY_CLASS */
  SsgRules rules;
  guint32 seed;
  guint32 n_terminals; /* 0 for two; or SSG_ALL_TERMINALS */
} SsgRecipe;

typedef struct
{
  guint32 least, usual, most;
} SsgSizes;

SsgSizes ssg_kind_get_sizes (SsgKind kind);

/* Fails at once, saying why, if no such board exists. A large one takes a while. Puzzles build on
 * these boards, so their kind is for ssg_puzzle_or_board_make(). */
SsgBoard *ssg_recipe_make (const SsgRecipe *self, GCancellable *cancellable, GError **error);
