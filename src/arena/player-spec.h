/* A player as a command names it, and how to get an SsgPlayer for each of its games. */
#pragma once

#include "players/player.h"

/* An outside program, and the log of all its processes. */
typedef struct SsgOutsidePlayer SsgOutsidePlayer;

typedef struct SsgPlayerSpec SsgPlayerSpec;

struct SsgPlayerSpec
{
  const char *name;
  SsgLevel level; /* SSG_LEVEL_NONE unless it is one */
  SsgPlayer *(*create) (const SsgPlayerSpec *self, guint32 seed); /* called on any thread */
  gconstpointer data;
  SsgOutsidePlayer *outside; /* owned; NULL for one of our own */
  double seconds;            /* for each move; 0 for the match's time */
  GError *problem;           /* owned; if it is set, the player forfeits every game */
};

/* The levels and then the baselines, ending in NULL. */
extern const char *const ssg_player_spec_keywords[];

/* The one at @index in ssg_player_spec_keywords. */
SsgPlayerSpec ssg_player_spec_get (guint index);

/* Fails if @command names no program. With 0 @megabytes, its memory has no cap. */
gboolean ssg_player_spec_init_outside (SsgPlayerSpec *spec, const char *command,
                                       double startup_seconds, guint megabytes, GError **error);
void ssg_player_spec_clear (SsgPlayerSpec *spec);

/* The start of what an outside program wrote to standard error since the last call. For one of our
 * own, that is empty. */
GBytes *ssg_player_spec_take_log (const SsgPlayerSpec *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SsgPlayerSpec, ssg_player_spec_clear)
