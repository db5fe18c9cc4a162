#include "arena/player-spec.h"

#include "players/baselines.h"
#include "players/levels.h"
#include "protocol/command.h"
#include "protocol/remote.h"

#define N_LEVELS (SSG_LEVEL_MASTER - SSG_LEVEL_BEGINNER + 1)
#define MAX_LOG_BYTES ((gsize) 4 << 20)

struct SsgOutsidePlayer
{
  char *name;
  SsgProgram program;

  GMutex lock;
  GPtrArray *idle; /* of SsgPlayer */
  GString *log;
};

const char *const ssg_player_spec_keywords[] = { SSG_LEVEL_KEYWORDS, SSG_BASELINE_KEYWORDS, NULL };

static SsgPlayer *
create (const SsgPlayerSpec *self, guint32 seed)
{
  if (self->level != SSG_LEVEL_NONE)
    return ssg_player_new (self->level, seed);
  return ssg_baseline_new (GPOINTER_TO_UINT (self->data), seed);
}

SsgPlayerSpec
ssg_player_spec_get (guint index)
{
  SsgPlayerSpec spec = { .name = ssg_player_spec_keywords[index], .create = create };

  if (index < N_LEVELS)
    spec.level = SSG_LEVEL_BEGINNER + index;
  else
    spec.data = GUINT_TO_POINTER (index - N_LEVELS);
  return spec;
}

static void
log_errors (gpointer data, const char *bytes, gsize length)
{
  SsgOutsidePlayer *self = data;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  g_string_append_len (self->log, bytes, (gssize) MIN (length, MAX_LOG_BYTES - self->log->len));
}

static SsgPlayer *
borrow (const SsgPlayerSpec *spec, guint32 seed)
{
  SsgOutsidePlayer *self = spec->outside;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (self->idle->len > 0)
    return g_ptr_array_steal_index (self->idle, self->idle->len - 1);
  return ssg_remote_new (&self->program);
}

gboolean
ssg_player_spec_init_outside (SsgPlayerSpec *spec, const char *command, double startup_seconds,
                              GError **error)
{
  g_auto (GStrv) argv = ssg_command_parse (command, error);
  SsgOutsidePlayer *self;

  if (argv == NULL)
    return FALSE;

  self = g_new0 (SsgOutsidePlayer, 1);
  self->name = g_filename_display_name (command);
  self->program = (SsgProgram){ g_strdup (command), startup_seconds, log_errors, self, TRUE };
  self->idle = g_ptr_array_new_with_free_func ((GDestroyNotify) ssg_player_free);
  self->log = g_string_new (NULL);
  g_mutex_init (&self->lock);
  *spec = (SsgPlayerSpec){ .name = self->name, .create = borrow, .outside = self };
  return TRUE;
}

void
ssg_player_spec_clear (SsgPlayerSpec *spec)
{
  g_autofree SsgOutsidePlayer *self = g_steal_pointer (&spec->outside);

  if (self == NULL)
    return;

  g_ptr_array_unref (self->idle);
  g_string_free (self->log, TRUE);
  g_mutex_clear (&self->lock);
  g_free ((char *) self->program.command);
  g_free (self->name);
}

void
ssg_player_spec_release (const SsgPlayerSpec *self, SsgPlayer *player)
{
  if (self->outside == NULL)
    {
      ssg_player_free (player);
      return;
    }

  ssg_remote_forget_game (player);
  g_mutex_lock (&self->outside->lock);
  g_ptr_array_add (self->outside->idle, player);
  g_mutex_unlock (&self->outside->lock);
}

GBytes *
ssg_player_spec_finish (const SsgPlayerSpec *self)
{
  if (self->outside == NULL)
    return g_bytes_new (NULL, 0);

  g_ptr_array_set_size (self->outside->idle, 0);
  return g_bytes_new (self->outside->log->str, self->outside->log->len);
}
