/* How much a search may do, and how much of that is left. */
#pragma once

#include <gio/gio.h>

#define SSG_DEFAULT_SECONDS 2.0
#define SSG_DEFAULT_MEGABYTES 256
#define SSG_MAX_THREADS 256

/* A zero stands for the default. */
typedef struct
{
  double seconds; /* without a limit by default if @nodes is set */
  guint64 nodes;  /* positions, samples or playouts; large ones count as several */
  guint threads;  /* always one if @nodes is set, so that the result repeats */
  guint megabytes;
} SsgLimits;

typedef struct
{
  gint64 deadline; /* a monotonic time; both are G_MAXINT64 for no limit */
  gint64 nodes;
  gint64 spent;
  GCancellable *cancellable;
} SsgBudget;

/* The clock starts now. */
SsgBudget ssg_budget_new (const SsgLimits *limits, GCancellable *cancellable);

/* A @share of what is left of @self. Spend its spent nodes from @self afterwards. */
SsgBudget ssg_budget_share (const SsgBudget *self, double share);

/* That share as limits, for a search of its own. The threads and the memory are as in @limits. */
SsgLimits ssg_budget_get_limits (const SsgBudget *self, double share, const SsgLimits *limits);

/* Roughly how many nodes @n_threads can still search. It only helps to divide the time. */
double ssg_budget_count_nodes (const SsgBudget *self, guint n_threads);

/* Returns FALSE once the budget is used up or cancelled. Reads the clock. */
gboolean ssg_budget_spend (SsgBudget *self, gint64 nodes);

/* The nodes that one pass over a board of @n_edges counts as. */
static inline gint64
ssg_nodes_of_pass (guint32 n_edges)
{
  return 1 + n_edges / 64;
}
