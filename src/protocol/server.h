/* The engine's side of the protocol. docs/engines.md describes it. */
#pragma once

#include "players/player.h"

/* The longest command, and the longest answer that we read. */
#define SSG_MAX_MESSAGE_BYTES 65536

typedef struct SsgServer SsgServer;

/* Appends the answer to "analyze" to @out, on one line. The game may be over. */
typedef void (*SsgAnalyzeFunc) (gpointer data, const SsgPosition *position, const SsgLimits *limits,
                                GString *out);

/* Takes ownership of @player, whose limits hold for @analyze too. */
SsgServer *ssg_server_new (SsgPlayer *player, SsgAnalyzeFunc analyze, gpointer data);
void ssg_server_free (SsgServer *self);

/* The whole answer to one line of @length bytes, or NULL if it holds no command. */
char *ssg_server_answer (SsgServer *self, const char *line, gsize length);
gboolean ssg_server_has_quit (const SsgServer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgServer, ssg_server_free)
