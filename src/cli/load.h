/* What a command's words name: a FILE, and for "match" and "move" a PLAYER. */
#pragma once

#include "arena/player-spec.h"
#include "cli/options.h"

/* What an outside program has for a move, unless --time says otherwise. */
#define SSG_OUTSIDE_SECONDS 1.0

/* Reads the game at @path, prints its warnings, and applies --rules and --trim. */
SsgRecord *ssg_options_load (SsgOptions *self, const char *path, GError **error);

/* If @error is a question, prints the options that answer it. */
void ssg_options_print_offers (const GError *error);

/* A level, a baseline or an outside program. */
gboolean ssg_options_read_player (const SsgOptions *self, const char *name, SsgPlayerSpec *spec,
                                  GError **error);
