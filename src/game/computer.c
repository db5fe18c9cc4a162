#include "game/computer.h"

#include "base/job.h"
#include "base/shared.h"
#include "players/levels.h"
#include "protocol/remote.h"

/* For a weighted position that the search cannot settle sooner. */
#define SECONDS_A_MOVE 1.0

/* The most that an outside program may take. */
#define SECONDS_FOR_ENGINE 5.0

struct SsgComputer
{
  SsgMovedFunc moved;
  gpointer owner;

  SsgShared *players[2];
  SsgJob job;
  guint pace_timer;
  SsgEdge chosen; /* the move that waits for the timer */
};

typedef struct
{
  SsgShared *player;
  SsgPosition *position;
  gint64 due; /* the monotonic time before which the move is not made */
  SsgEdge edge;
} Turn;

SsgComputer *
ssg_computer_new (SsgMovedFunc moved, gpointer owner)
{
  return g_memdup2 (&(SsgComputer){ .moved = moved, .owner = owner }, sizeof (SsgComputer));
}

void
ssg_computer_free (SsgComputer *self)
{
  ssg_computer_stop (self);
  ssg_computer_dismiss_player (self, SSG_SIDE_SHORT);
  ssg_computer_dismiss_player (self, SSG_SIDE_CUT);
  g_free (self);
}

static gboolean
choose (gpointer data, GCancellable *cancellable, GError **error)
{
  Turn *turn = data;
  SsgPlayer *player = ssg_shared_lock (turn->player);

  turn->edge = ssg_player_choose (player, turn->position, cancellable, error);
  ssg_shared_unlock (turn->player);
  return turn->edge != SSG_NONE;
}

static void
answer (gpointer data)
{
  SsgComputer *self = data;

  self->pace_timer = 0;
  self->moved (self->owner, self->chosen, NULL);
}

static void
chosen (gpointer owner, gpointer data, const GError *error)
{
  SsgComputer *self = owner;
  const Turn *turn = data;
  gint64 wait = (turn->due - g_get_monotonic_time ()) / G_TIME_SPAN_MILLISECOND;

  self->chosen = turn->edge;
  if (error != NULL)
    self->moved (self->owner, SSG_NONE, error);
  else
    self->pace_timer = g_timeout_add_once (MAX (wait, 0), answer, self);
}

static void
turn_free (gpointer data)
{
  Turn *turn = data;

  ssg_shared_unref (turn->player);
  ssg_position_free (turn->position);
  g_free (turn);
}

static void
free_in_thread (GTask *task, gpointer source, gpointer player, GCancellable *cancellable)
{
  ssg_player_free (player);
  g_task_return_boolean (task, TRUE);
}

/* A program gets a moment to quit, which the main thread must not wait for. */
static void
free_player (gpointer player)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);

  g_task_set_task_data (task, player, NULL);
  g_task_run_in_thread (task, free_in_thread);
}

static SsgPlayer *
make_player (SsgLevel level, const char *command)
{
  SsgPlayer *player = command != NULL ? ssg_remote_new (&(SsgProgram){ .command = command })
                                      : ssg_player_new (level, g_random_int ());

  player->limits.seconds = command != NULL ? SECONDS_FOR_ENGINE : SECONDS_A_MOVE;
  return player;
}

void
ssg_computer_think (SsgComputer *self, const SsgPosition *position, SsgLevel level,
                    const char *command, guint pace)
{
  static const SsgJobSteps steps = { choose, chosen, turn_free };
  SsgShared **player = &self->players[position->to_move];
  Turn *turn = g_new0 (Turn, 1);

  if (*player == NULL)
    *player = ssg_shared_new (make_player (level, command), free_player);

  turn->player = ssg_shared_ref (*player);
  turn->position = ssg_position_copy (position);
  turn->due = g_get_monotonic_time () + pace * G_TIME_SPAN_MILLISECOND;
  ssg_job_start (&self->job, &steps, self, turn);
}

void
ssg_computer_stop (SsgComputer *self)
{
  ssg_job_cancel (&self->job);
  g_clear_handle_id (&self->pace_timer, g_source_remove);
}

void
ssg_computer_dismiss_player (SsgComputer *self, SsgSide side)
{
  g_clear_pointer (&self->players[side], ssg_shared_unref);
}

gboolean
ssg_computer_is_thinking (const SsgComputer *self)
{
  return ssg_computer_is_searching (self) || self->pace_timer != 0;
}

gboolean
ssg_computer_is_searching (const SsgComputer *self)
{
  return ssg_job_is_running (&self->job);
}
