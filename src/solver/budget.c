#include "solver/budget.h"

#define NODES_PER_SECOND 8e5

SsgBudget
ssg_budget_new (const SsgLimits *limits, GCancellable *cancellable)
{
  SsgBudget self = { G_MAXINT64, limits->nodes > 0 ? (gint64) limits->nodes : G_MAXINT64, 0,
                     cancellable };
  double seconds = limits->seconds > 0 ? limits->seconds : SSG_DEFAULT_SECONDS;

  if (limits->seconds > 0 || limits->nodes == 0)
    self.deadline = g_get_monotonic_time () + (gint64) (seconds * G_USEC_PER_SEC);
  return self;
}

SsgBudget
ssg_budget_share (const SsgBudget *self, double share)
{
  SsgBudget part = { self->deadline, self->nodes, 0, self->cancellable };
  gint64 now = g_get_monotonic_time ();

  if (self->deadline != G_MAXINT64)
    part.deadline = now + (gint64) (share * (double) (self->deadline - now));
  if (self->nodes != G_MAXINT64)
    part.nodes = (gint64) (share * (double) (self->nodes - self->spent));
  return part;
}

SsgLimits
ssg_budget_get_limits (const SsgBudget *self, double share, const SsgLimits *limits)
{
  SsgLimits part = { 0, 0, limits->threads, limits->megabytes };
  double seconds = (double) (self->deadline - g_get_monotonic_time ()) / G_USEC_PER_SEC;

  if (self->deadline != G_MAXINT64)
    part.seconds = MAX (share * seconds, G_MINDOUBLE);
  if (limits->nodes > 0)
    part.nodes = (guint64) CLAMP (share * (double) (self->nodes - self->spent), 1, 1e18);
  return part;
}

gboolean
ssg_budget_spend (SsgBudget *self, gint64 nodes)
{
  self->spent += nodes;
  return self->spent < self->nodes && g_get_monotonic_time () < self->deadline
         && !g_cancellable_is_cancelled (self->cancellable);
}

double
ssg_budget_count_nodes (const SsgBudget *self, guint n_threads)
{
  double seconds = (double) (self->deadline - g_get_monotonic_time ()) / G_USEC_PER_SEC;

  return MIN ((double) (self->nodes - self->spent), seconds * NODES_PER_SECOND * n_threads);
}
