/* The running score of two people, through a game and its rematches. All zeros start one. */
#pragma once

#include <glib.h>

typedef struct
{
  guint wins[2];     /* by the side that each plays now */
  gboolean has_game; /* the present game is counted, and only its first result counts */
} SsgScore;
