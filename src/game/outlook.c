#include "game/outlook.h"

#include "base/job.h"
#include "base/signals.h"
#include "solver/classic/verdict.h"

#include <glib/gi18n.h>

struct _SsgOutlook
{
  GObject parent_instance;

  SsgGame *game;
  SsgVerdict *verdict; /* of the start; NULL until it is needed and known */
  SsgJob job;
};

G_DEFINE_FINAL_TYPE (SsgOutlook, ssg_outlook, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct
{
  SsgPosition *start;
  SsgVerdict *verdict;
} Work;

static gboolean
solve (gpointer data, GCancellable *cancellable, GError **error)
{
  Work *work = data;

  work->verdict = ssg_verdict_new (work->start, cancellable, error);
  return work->verdict != NULL;
}

static void
solved (gpointer owner, gpointer data, const GError *error)
{
  SsgOutlook *self = owner;

  self->verdict = g_steal_pointer (&((Work *) data)->verdict);
  g_signal_emit (self, changed_signal, 0);
}

static void
work_free (gpointer data)
{
  Work *work = data;

  ssg_position_free (work->start);
  g_clear_pointer (&work->verdict, ssg_verdict_free);
  g_free (work);
}

/* The side of a lone person who is yet to move, or SSG_SIDE_NONE. */
static SsgSide
get_newcomer (SsgGame *game)
{
  SsgSide person = ssg_game_get_persons_side (game);
  guint n_before = person == game->record->board->first ? 0 : 1;

  return game->record->moves->len <= n_before && !ssg_game_is_refuting (game) ? person
                                                                              : SSG_SIDE_NONE;
}

static void
players_changed (SsgOutlook *self)
{
  static const SsgJobSteps steps = { solve, solved, work_free };
  Work *work;

  if (self->verdict != NULL || get_newcomer (self->game) == SSG_SIDE_NONE)
    return;

  work = g_new0 (Work, 1);
  work->start = ssg_position_new (self->game->record->board);
  ssg_job_start (&self->job, &steps, self, work);
}

static void
forget (SsgOutlook *self)
{
  ssg_job_cancel (&self->job);
  g_clear_pointer (&self->verdict, ssg_verdict_free);
}

SsgOutlook *
ssg_outlook_new (SsgGame *game)
{
  SsgOutlook *self = g_object_new (SSG_TYPE_OUTLOOK, NULL);

  self->game = g_object_ref (game);
  ssg_listen (game, "unloading", forget, self);
  ssg_listen (game, "players-changed", players_changed, self);
  return self;
}

char *
ssg_outlook_describe (SsgOutlook *self)
{
  SsgSide person = get_newcomer (self->game);

  if (self->verdict == NULL || person == SSG_SIDE_NONE || self->verdict->winner == person
      || ssg_position_is_over (self->game->scene->position))
    return NULL;

  /* Where Short gets through, Cut still plays for the cost. */
  if (person == SSG_SIDE_CUT && ssg_rules_are_weighted (self->game->record->board->rules))
    return NULL;
  return g_strdup_printf (_ ("From this start, you can win only if %s makes a mistake"),
                          ssg_side_get_name (self->verdict->winner));
}

static void
ssg_outlook_finalize (GObject *object)
{
  forget (SSG_OUTLOOK (object));
  g_object_unref (SSG_OUTLOOK (object)->game);

  G_OBJECT_CLASS (ssg_outlook_parent_class)->finalize (object);
}

static void
ssg_outlook_class_init (SsgOutlookClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ssg_outlook_finalize;
  changed_signal = ssg_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
ssg_outlook_init (SsgOutlook *self)
{
}
