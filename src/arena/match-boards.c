#include "arena/match-boards.h"

#include "boards/random.h"
#include "puzzles/puzzle.h"
#include "solver/classic/lehman.h"
#include "solver/hint.h"

#include <glib/gi18n.h>

/* Giving up takes about a second at any size. */
#define EDGES_TO_TRY 2000000

#define NODES_FOR_BOUNDS 400000

typedef struct
{
  SsgBoard *board;
  GMutex lock; /* guards the rest */
  gboolean has_bounds;
  SsgBounds bounds;
} Entry;

struct SsgMatchBoards
{
  /* Makes the next board; NULL if the boards are given. */
  SsgBoard *(*make) (SsgMatchBoards *self, GCancellable *cancellable, GError **error);
  SsgRecipe recipe;

  GMutex lock; /* guards the rest */
  GRand *random;
  GPtrArray *boards; /* of Entry */
};

/* Takes @board. */
static void
add_entry (SsgMatchBoards *self, SsgBoard *board)
{
  Entry *entry = g_new0 (Entry, 1);

  entry->board = board;
  g_mutex_init (&entry->lock);
  g_ptr_array_add (self->boards, entry);
}

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  ssg_board_unref (entry->board);
  g_mutex_clear (&entry->lock);
  g_free (entry);
}

static gboolean
is_suitable (const SsgBoard *board)
{
  g_autoptr (SsgGraph) graph = ssg_graph_new_from_owners (board, board->setup);
  SsgClass class = ssg_lehman_classify (graph);

  return ssg_graph_find_direct_edge (graph) == SSG_NONE
         && (class == SSG_CLASS_FIRST
             || (class == SSG_CLASS_SHORT && ssg_rules_are_weighted (board->rules)));
}

static SsgBoard *
make_random (SsgMatchBoards *self, GCancellable *cancellable, GError **error)
{
  const guint32 n_vertices = self->recipe.size, n_edges = self->recipe.n_edges;
  gboolean is_dense = self->boards->len % 2 == 1 && ssg_rules_are_weighted (self->recipe.rules);
  GRand *random = self->random;
  guint32 n = n_vertices, m = n_edges;

  for (guint64 tried = 0; tried < EDGES_TO_TRY; tried += m + 10)
    {
      double density = g_rand_double_range (random, 1.5, 2) + (is_dense ? 1 : 0);
      g_autoptr (SsgBoard) board = NULL;

      if (n_vertices == 0 && n_edges == 0)
        n = g_rand_int_range (random, 12, 26);
      else if (n_vertices == 0)
        n = (guint32) (n_edges / density) + 2;
      /* Enough edges to be connected, and too few to be complete. */
      if (n_edges == 0)
        m = (guint32) CLAMP (n * density, n - 1, MAX (n * (n - 1.0) / 2 - 1, 1));
      if (!ssg_random_board_check (n, m, error))
        return NULL;

      board = ssg_random_board_new (n, m, self->recipe.rules, random);
      if (is_suitable (board))
        return g_steal_pointer (&board);
    }

  return ssg_fail_null (
      error,
      _ ("found no fair board of %u vertices and %u edges; try about twice as many edges "
         "as vertices"),
      n, m);
}

static SsgBoard *
make_by_recipe (SsgMatchBoards *self, GCancellable *cancellable, GError **error)
{
  self->recipe.seed = g_rand_int (self->random);
  return ssg_puzzle_or_board_make (&self->recipe, cancellable, error);
}

SsgMatchBoards *
ssg_match_boards_new_by_recipe (const SsgRecipe *recipe)
{
  SsgMatchBoards *self = g_new0 (SsgMatchBoards, 1);

  self->make = make_by_recipe;
  self->recipe = *recipe;
  self->random = g_rand_new_with_seed (recipe->seed);
  self->boards = g_ptr_array_new_with_free_func (entry_free);
  g_mutex_init (&self->lock);
  return self;
}

SsgMatchBoards *
ssg_match_boards_new_random (guint32 n_vertices, guint32 n_edges, SsgRules rules, guint32 seed)
{
  SsgMatchBoards *self = ssg_match_boards_new_by_recipe (
      &(SsgRecipe){ .size = n_vertices, .n_edges = n_edges, .rules = rules, .seed = seed });

  self->make = make_random;
  return self;
}

SsgMatchBoards *
ssg_match_boards_new_given (GPtrArray *boards)
{
  SsgMatchBoards *self = ssg_match_boards_new_by_recipe (&(SsgRecipe){ 0 });

  self->make = NULL;
  for (guint i = 0; i < boards->len; i++)
    add_entry (self, ssg_board_ref (boards->pdata[i]));
  return self;
}

void
ssg_match_boards_free (SsgMatchBoards *self)
{
  g_mutex_clear (&self->lock);
  g_rand_free (self->random);
  g_ptr_array_unref (self->boards);
  g_free (self);
}

static Entry *
get_entry (SsgMatchBoards *self, guint index, GCancellable *cancellable, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  while (self->make != NULL && self->boards->len <= index)
    {
      SsgBoard *board = self->make (self, cancellable, error);

      if (board == NULL)
        return NULL;
      add_entry (self, board);
    }
  return self->boards->pdata[index % self->boards->len];
}

SsgBoard *
ssg_match_boards_get (SsgMatchBoards *self, guint index, GCancellable *cancellable, GError **error)
{
  Entry *entry = get_entry (self, index, cancellable, error);

  return entry != NULL ? entry->board : NULL;
}

static gboolean
search_bounds (Entry *entry, GCancellable *cancellable, GError **error)
{
  g_autoptr (SsgPosition) start = ssg_position_new (entry->board);
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (start, cancellable, error);
  g_autoptr (SsgSearch) search = ssg_search_new ();

  if (verdict == NULL)
    return FALSE;

  entry->bounds = (SsgBounds){ .lower = start->cost, .upper = start->cost };
  ssg_search_set_limits (search, &(SsgLimits){ .nodes = NODES_FOR_BOUNDS });
  if (ssg_is_cost_at_stake (start, verdict))
    entry->bounds = ssg_search_run (search, start, verdict, NULL, cancellable);
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

gboolean
ssg_match_boards_bound_cost (SsgMatchBoards *self, guint index, SsgWeight *lower, SsgWeight *upper,
                             GCancellable *cancellable, GError **error)
{
  Entry *entry = get_entry (self, index, cancellable, error);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = NULL;

  if (entry == NULL)
    return FALSE;

  locker = g_mutex_locker_new (&entry->lock);
  entry->has_bounds = entry->has_bounds || search_bounds (entry, cancellable, error);
  *lower = entry->bounds.lower;
  *upper = entry->bounds.upper;
  return entry->has_bounds;
}
