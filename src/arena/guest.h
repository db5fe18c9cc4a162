/* An outside program in a match. Its processes are kept from game to game, one for each game that
 * runs at a time. If it fails to start, it forfeits all later games at once. */
#pragma once

#include "arena/entrant.h"

typedef struct SsgGuest SsgGuest;

/* Fails if @command names no program. */
SsgGuest *ssg_guest_new (const char *command, double startup_seconds, GError **error);
void ssg_guest_free (SsgGuest *self);

/* Valid while @self is. */
SsgEntrant ssg_guest_get_entrant (SsgGuest *self);

/* Ends its processes, and returns the start of what they wrote to standard error. */
GBytes *ssg_guest_finish (SsgGuest *self);
