/* One thread's part in a threshold search. threshold.c and tight-search.c both work on it.
 *
 * All threads run the same search from the root. They share the table, and each puts off the moves
 * that another is searching, so that it mostly finds their results in the table later (Weill's
 * ABDADA). Any thread's answer is complete, and the first to finish stops the others. */
#pragma once

#include "solver/sets.h"
#include "solver/weighted/pruning.h"
#include "solver/weighted/routes.h"
#include "solver/weighted/table.h"

/* A position counts as one more node for so many sets. */
#define SSG_SETS_PER_NODE 64
#define SSG_NODES_PER_CHECK 64

/* What a search may write beyond a position's sets, as a multiple of their number. */
#define SSG_ROOM_PER_SET 8

/* What all threads are asked: can Short claim one of the k cheapest routes? */
typedef struct
{
  const SsgPosition *position;
  const SsgRoutes *routes;
  guint n_routes;       /* k */
  const SsgEdge *moves; /* that the mover must choose among, best first */
  guint n_moves;

  SsgTable *table;
  SsgPruning pruning;
  guint n_threads;
  gint64 node_limit; /* for all threads together */
  gsize memory;      /* for their stacks; 0 for all that they could need */
} SsgThreshold;

typedef struct
{
  SsgThreshold threshold;
  SsgBudget budget;
  int *stop; /* set by the first thread to end */
  const SsgBits *stack_end;

  gint64 nodes;
  gboolean stopped; /* from then on, outcomes mean nothing */
  SsgCounts counts;
  SsgSide winner;
  SsgEdge move;
  SsgBitGraph cheap; /* with only those of Short's edges contracted that the routes can use */
} SsgWorker;

static inline gboolean
ssg_worker_uses (const SsgWorker *self, SsgPruning rule)
{
  return (self->threshold.pruning & rule) != 0;
}

static inline void
ssg_worker_count (SsgWorker *self, SsgPruning rule)
{
  self->counts.n_pruned[ssg_bits_first (rule)]++;
}

/* Before a position with these @sets is searched. Now and then it charges the budget. */
static inline gboolean
ssg_worker_must_stop (SsgWorker *self, const SsgBits *sets, guint n_sets)
{
  if (self->stack_end - sets < (gssize) SSG_ROOM_PER_SET * (n_sets + 1))
    self->stopped = TRUE;
  if (self->nodes - self->budget.spent >= SSG_NODES_PER_CHECK
      && (!ssg_budget_spend (&self->budget, self->nodes - self->budget.spent)
          || g_atomic_int_get (self->stop)))
    self->stopped = TRUE;
  return self->stopped;
}

/* The table's key for sets with this @hash. That is a sum, and ssg_scatter (2x) is at times twice
 * ssg_scatter (x), so two equal sets could pass for one other. The low half of the key therefore
 * also depends on the number of sets and on the @live edges. */
static inline guint64
ssg_make_key (guint64 hash, guint n_sets, SsgBits live, SsgSide mover)
{
  return ssg_scatter (hash + mover) ^ (guint32) ssg_scatter (live + n_sets);
}

/* The first of @moves with the highest merit. */
static inline guint
ssg_find_best_move (const float *merits, SsgBits moves)
{
  guint best = ssg_bits_first (moves);

  for (; moves != 0; moves = ssg_bits_rest (moves))
    if (merits[ssg_bits_first (moves)] > merits[best])
      best = ssg_bits_first (moves);
  return best;
}

/* The best of @moves that no other thread is searching in the position of @key, if there is one. */
static inline guint
ssg_worker_find_unshared (SsgWorker *self, const float *merits, SsgBits moves, guint64 key)
{
  for (SsgBits rest = moves; rest != 0; self->counts.n_deferred++)
    {
      guint e = ssg_find_best_move (merits, rest);

      if (!ssg_table_is_busy (self->threshold.table, key + e))
        return e;
      rest &= ~ssg_bit (e);
    }
  return ssg_find_best_move (merits, moves);
}
