/* The computer's eight levels. */
#pragma once

#include "players/player.h"

/* Equal seeds give equal play. */
SsgPlayer *ssg_player_new (SsgLevel level, guint32 seed);
