#include "support/brute.h"

#include <string.h>

#define MAX_FREE 16
#define MAX_VERTICES 64

typedef struct
{
  SsgWeight value;
  guint length;
  gboolean known;
} Result;

struct SsgBrute
{
  SsgBoard *board;
  guint8 *owners;
  SsgEdge free_edges[MAX_FREE];
  guint n_free;
  GHashTable *results; /* by the free edges' owners and the mover, as digits in base 3 */
};

/* Bellman and Ford's method, over the edges that Short owns and, if @with_free, the free ones. */
static SsgWeight
distance (const SsgBoard *board, const guint8 *owners, gboolean with_free)
{
  SsgWeight costs[MAX_VERTICES];
  gboolean changed = TRUE;

  g_assert (board->n_vertices <= MAX_VERTICES);
  for (SsgVertex v = 0; v < board->n_vertices; v++)
    costs[v] = v == board->terminals[0] ? 0 : SSG_WEIGHT_INFINITE;

  while (changed)
    {
      changed = FALSE;
      for (SsgEdge e = 0; e < board->n_edges; e++)
        if (owners[e] == SSG_SIDE_SHORT || (with_free && owners[e] == SSG_SIDE_NONE))
          {
            SsgWeight *u = &costs[board->ends[e].u], *v = &costs[board->ends[e].v];
            SsgWeight through =
                MIN (*u, *v) + (board->rules == SSG_RULES_CLASSIC ? 0 : board->weights[e]);

            changed |= through < MAX (*u, *v);
            *u = MIN (*u, through);
            *v = MIN (*v, through);
          }
    }
  for (guint32 i = 2; i < board->n_terminals; i++)
    if (costs[board->terminals[i]] == SSG_WEIGHT_INFINITE)
      return SSG_WEIGHT_INFINITE;
  return costs[board->terminals[1]];
}

gboolean
ssg_brute_is_over (const SsgBoard *board, const guint8 *owners, SsgWeight *value)
{
  *value = distance (board, owners, FALSE);
  if (*value != SSG_WEIGHT_INFINITE && board->rules != SSG_RULES_WEIGHTED_FULL)
    return TRUE;
  return *value == distance (board, owners, TRUE);
}

static gboolean
is_better (Result a, Result b, SsgSide mover)
{
  gboolean winning = (a.value == SSG_WEIGHT_INFINITE) == (mover == SSG_SIDE_CUT);

  if (a.value != b.value)
    return (a.value < b.value) == (mover == SSG_SIDE_SHORT);
  return winning ? a.length < b.length : a.length > b.length;
}

static Result
minimax (SsgBrute *self, SsgSide mover)
{
  Result best = { 0 }, *stored;
  guint key = mover;

  for (guint i = 0; i < self->n_free; i++)
    key = 3 * key + self->owners[self->free_edges[i]];
  stored = g_hash_table_lookup (self->results, GUINT_TO_POINTER (key));
  if (stored != NULL)
    return *stored;

  if (!ssg_brute_is_over (self->board, self->owners, &best.value))
    for (guint i = 0; i < self->n_free; i++)
      if (self->owners[self->free_edges[i]] == SSG_SIDE_NONE)
        {
          Result result;

          self->owners[self->free_edges[i]] = mover;
          result = minimax (self, ssg_side_other (mover));
          self->owners[self->free_edges[i]] = SSG_SIDE_NONE;
          result.length++;
          if (!best.known || is_better (result, best, mover))
            best = result;
          best.known = TRUE;
        }

  g_hash_table_insert (self->results, GUINT_TO_POINTER (key), g_memdup2 (&best, sizeof best));
  return best;
}

SsgBrute *
ssg_brute_new (const SsgPosition *root)
{
  SsgBrute *self = g_new0 (SsgBrute, 1);

  self->board = ssg_board_ref (root->board);
  self->owners = g_memdup2 (root->owners, root->board->n_edges);
  self->results = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  for (SsgEdge e = 0; e < root->board->n_edges; e++)
    if (root->owners[e] == SSG_SIDE_NONE)
      {
        g_assert (self->n_free < MAX_FREE);
        self->free_edges[self->n_free++] = e;
      }
  return self;
}

void
ssg_brute_free (SsgBrute *self)
{
  ssg_board_unref (self->board);
  g_hash_table_unref (self->results);
  g_free (self->owners);
  g_free (self);
}

static SsgBrute *
go_to (SsgBrute *self, const SsgPosition *position)
{
  memcpy (self->owners, position->owners, self->board->n_edges);
  return self;
}

SsgWeight
ssg_brute_value (SsgBrute *self, const SsgPosition *position, SsgSide mover)
{
  return minimax (go_to (self, position), mover).value;
}

SsgWeight
ssg_brute_value_after (SsgBrute *self, const SsgPosition *position, SsgEdge edge)
{
  go_to (self, position)->owners[edge] = position->to_move;
  return minimax (self, ssg_side_other (position->to_move)).value;
}

SsgSide
ssg_brute_winner (SsgBrute *self, const SsgPosition *position, SsgSide mover)
{
  return ssg_brute_value (self, position, mover) == SSG_WEIGHT_INFINITE ? SSG_SIDE_CUT
                                                                        : SSG_SIDE_SHORT;
}

guint
ssg_brute_length (SsgBrute *self, const SsgPosition *position)
{
  return minimax (go_to (self, position), position->to_move).length;
}
