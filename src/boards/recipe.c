#include "boards/recipe.h"

#include "boards/bridg-it.h"
#include "boards/random.h"

#include <glib/gi18n.h>

/* The edges of all the random boards that are tried before one is planted. */
#define EDGES_TO_TRY 300000

const char *const ssg_kind_keywords[] = { "planar", "grid", "bridg-it", "random", "puzzle", NULL };
const char *const ssg_shape_keywords[] = { "square", "triangular", NULL };

SsgSizes
ssg_kind_get_sizes (SsgKind kind)
{
  static const SsgSizes sizes[] = {
    [SSG_KIND_PLANAR] = { 6, SSG_USUAL_VERTICES, 100000 },
    [SSG_KIND_GRID] = { 2, SSG_USUAL_DEPTH, 300 },
    [SSG_KIND_BRIDG_IT] = { 1, 5, SSG_BRIDG_IT_MAX_ORDER },
    [SSG_KIND_RANDOM] = { 2, 16, SSG_MAX_BOARD_SIZE },
    [SSG_KIND_PUZZLE] = { 1, 1, SSG_N_GRADES },
  };

  return sizes[kind];
}

/* Weights count only if Short, who starts, can connect. So a weighted board on which Cut wins is
 * drawn again, unless the size leaves little hope of another. */
static SsgBoard *
make_any_random (guint32 n, guint32 m, SsgRules rules, GRand *random)
{
  for (guint64 tried = m + 100;; tried += m + 100)
    {
      g_autoptr (SsgBoard) board = ssg_random_board_new (n, m, rules, random);

      if (!ssg_rules_are_weighted (rules) || tried >= EDGES_TO_TRY
          || ssg_board_find_class (board) != SSG_CLASS_CUT)
        return g_steal_pointer (&board);
    }
}

/* Cut would win such a game with its first move. */
static gboolean
has_lone_house (const SsgBoard *board)
{
  for (guint32 i = 0; i < board->n_terminals && ssg_board_has_houses (board); i++)
    if (board->adjacency.first[board->terminals[i] + 1]
            - board->adjacency.first[board->terminals[i]]
        < 2)
      return TRUE;
  return FALSE;
}

/* Takes ownership of @board. */
static SsgBoard *
add_houses (const SsgRecipe *self, SsgBoard *board)
{
  SsgBoard *town = ssg_board_add_houses (board, self->n_terminals, NULL);

  ssg_board_unref (board);
  return town;
}

static SsgBoard *
make_random (const SsgRecipe *self, SsgClass class, GRand *random, GError **error)
{
  guint32 n = self->size, m = self->n_edges;

  /* Two spanning trees, less one edge for each copy of e* that is to fit. */
  if (m == 0)
    m = CLAMP (2 * (n - 1) - class, n - 1, MIN ((guint64) n * (n - 1) / 2, SSG_MAX_BOARD_SIZE));
  if (!ssg_random_board_check (n, m, error))
    return NULL;
  if (self->class == SSG_ANY_CLASS)
    return add_houses (self, make_any_random (n, m, self->rules, random));
  if (!ssg_planted_board_check (n, m, CLAMP (self->n_terminals, 2, n), class, error))
    return NULL;

  for (guint64 tried = 0; tried < EDGES_TO_TRY; tried += m + 100)
    {
      g_autoptr (SsgBoard) board =
          add_houses (self, ssg_random_board_new (n, m, self->rules, random));

      if (ssg_board_find_class (board) == class && !has_lone_house (board))
        return g_steal_pointer (&board);
    }
  return add_houses (self, ssg_planted_board_new (n, m, class, self->rules, random));
}

SsgBoard *
ssg_recipe_make (const SsgRecipe *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (self->seed);
  SsgClass class = self->class != SSG_ANY_CLASS ? (SsgClass) self->class : SSG_CLASS_FIRST;
  SsgSizes sizes = ssg_kind_get_sizes (self->kind);
  const SsgThinning thinning = {
    self->kind == SSG_KIND_GRID, self->size, self->shape, self->rules, NULL, self->n_terminals
  };

  g_return_val_if_fail (self->kind != SSG_KIND_PUZZLE, NULL);
  g_return_val_if_fail (self->size >= sizes.least && self->size <= sizes.most, NULL);

  if (self->kind != SSG_KIND_GRID && self->kind != SSG_KIND_BRIDG_IT
      && !ssg_houses_check (self->n_terminals, self->size, self->rules, error))
    return NULL;
  if (self->kind == SSG_KIND_BRIDG_IT && self->n_terminals > 2)
    ssg_fail (error, _ ("Bridg-It always has two terminals"));
  else if (self->kind == SSG_KIND_BRIDG_IT && class != SSG_CLASS_FIRST)
    ssg_fail (error, _ ("Bridg-It is always of class first"));
  else if (self->kind == SSG_KIND_PLANAR && class == SSG_CLASS_SHORT && self->size == sizes.least)
    ssg_fail (error, _ ("a planar board of class short needs more vertices"));
  else if (self->kind == SSG_KIND_RANDOM)
    return make_random (self, class, random, error);
  else if (self->kind == SSG_KIND_BRIDG_IT)
    return ssg_bridg_it_new (self->size, self->rules, self->seed);
  else
    return ssg_thin_to_class (&thinning, class, random, cancellable, error);
  return NULL;
}
