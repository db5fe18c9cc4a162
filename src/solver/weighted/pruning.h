/* The pruning rules. Each can be switched off, which changes only the time
 * taken. threshold.c and graph-search.c say why each holds, where they apply it. */
#pragma once

#include <glib.h>

#define SSG_N_PRUNING_RULES 10

typedef enum
{
  SSG_PRUNE_TABLE = 1 << 0,      /* look positions up in the transposition table */
  SSG_PRUNE_THREATS = 1 << 1,    /* a set with one free edge wins, or forces Cut's reply */
  SSG_PRUNE_MUST_PLAY = 1 << 2,  /* try only moves inside every carrier of the opponent's wins */
  SSG_PRUNE_DOMINATION = 1 << 3, /* skip an edge whose sets all hold one that Short tried in vain */
  SSG_PRUNE_SUPERSETS = 1 << 4,  /* drop a set that holds another */
  SSG_PRUNE_LEHMAN = 1 << 5,     /* Cut wins by disconnecting the live edges */
  SSG_PRUNE_KERNEL = 1 << 6,     /* drop the edges outside the kernel */
  SSG_PRUNE_TIGHT = 1 << 7,      /* in a tight position, contract twins */
  SSG_PRUNE_LIKES = 1 << 8,      /* bound a tight graph by others of its shape */
  SSG_PRUNE_DETOURS = 1 << 9,    /* bound one by its dearest detour, and its dearest route */
  SSG_PRUNE_ALL = (1 << SSG_N_PRUNING_RULES) - 1
} SsgPruning;

/* The rules' names, in the order of their bits, ending in NULL. */
extern const char *const ssg_pruning_keywords[];

/* What one thread has done, so that a test can tell what it has tested. */
typedef struct
{
  guint64 n_pruned[SSG_N_PRUNING_RULES]; /* how often each rule saved work */
  guint64 n_deferred;                    /* moves put off because another thread was at them */
  guint64 n_answers;                     /* threshold searches that it finished */
} SsgCounts;
