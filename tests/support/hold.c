#include "support/hold.h"

#include "solver/classic/verdict.h"

static GMutex lock;
static GCond released;
static gboolean holding;
static int n_held, n_running;

/* NOLINTBEGIN(clang-diagnostic-reserved-identifier): the linker chooses these names. */
SsgVerdict *__real_ssg_verdict_new (const SsgPosition *position, GCancellable *cancellable,
                                    GError **error);
SsgVerdict *__wrap_ssg_verdict_new (const SsgPosition *position, GCancellable *cancellable,
                                    GError **error);
/* NOLINTEND(clang-diagnostic-reserved-identifier) */

SsgVerdict *
__wrap_ssg_verdict_new (const SsgPosition *position, GCancellable *cancellable, GError **error)
{
  SsgVerdict *verdict;

  g_atomic_int_inc (&n_running);
  g_mutex_lock (&lock);
  g_atomic_int_inc (&n_held);
  while (holding)
    g_cond_wait (&released, &lock);
  g_atomic_int_add (&n_held, -1);
  g_mutex_unlock (&lock);

  verdict = __real_ssg_verdict_new (position, NULL, error);
  g_atomic_int_add (&n_running, -1);
  return verdict;
}

static void
set_holding (gboolean value)
{
  g_mutex_lock (&lock);
  holding = value;
  g_cond_broadcast (&released);
  g_mutex_unlock (&lock);
}

void
ssg_hold_solver (void)
{
  set_holding (TRUE);
}

void
ssg_release_solver (void)
{
  set_holding (FALSE);
}

guint
ssg_count_held_solves (void)
{
  return g_atomic_int_get (&n_held);
}

guint
ssg_count_running_solves (void)
{
  return g_atomic_int_get (&n_running);
}

static void
ring (gpointer rang)
{
  *(gboolean *) rang = TRUE;
}

void
ssg_spin (guint milliseconds)
{
  gboolean rang = FALSE;

  g_timeout_add_once (milliseconds, ring, &rang);
  while (!rang)
    g_main_context_iteration (NULL, TRUE);
}
