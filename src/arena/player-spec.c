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
create_remote (const SsgPlayerSpec *self, guint32 seed)
{
  return ssg_remote_new (&self->outside->program);
}

gboolean
ssg_player_spec_init_outside (SsgPlayerSpec *spec, const char *command, double startup_seconds,
                              guint megabytes, GError **error)
{
  g_auto (GStrv) argv = ssg_command_parse (command, error);
  SsgOutsidePlayer *self;

  if (argv == NULL)
    return FALSE;

  self = g_new0 (SsgOutsidePlayer, 1);
  self->name = g_filename_display_name (command);
  self->program =
      (SsgProgram){ g_strdup (command), startup_seconds, log_errors, self, TRUE, megabytes };
  self->log = g_string_new (NULL);
  g_mutex_init (&self->lock);
  *spec = (SsgPlayerSpec){ .name = self->name, .create = create_remote, .outside = self };
  return TRUE;
}

void
ssg_player_spec_clear (SsgPlayerSpec *spec)
{
  g_autofree SsgOutsidePlayer *self = g_steal_pointer (&spec->outside);

  g_clear_error (&spec->problem);
  if (self == NULL)
    return;

  g_string_free (self->log, TRUE);
  g_mutex_clear (&self->lock);
  g_free ((char *) self->program.command);
  g_free (self->name);
}

GBytes *
ssg_player_spec_take_log (const SsgPlayerSpec *self)
{
  SsgOutsidePlayer *outside = self->outside;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = NULL;
  GBytes *log;

  if (outside == NULL)
    return g_bytes_new (NULL, 0);

  locker = g_mutex_locker_new (&outside->lock);
  log = g_string_free_to_bytes (outside->log);
  outside->log = g_string_new (NULL);
  return log;
}
