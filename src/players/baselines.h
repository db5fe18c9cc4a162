/* The known ways of playing the weighted game, to measure players against. */
#pragma once

#include "players/player.h"

typedef enum
{
  SSG_BASELINE_RANDOM,   /* any legal move */
  SSG_BASELINE_GREEDY,   /* any free edge of the cheapest route */
  SSG_BASELINE_CRITICAL, /* the one of those whose loss raises the cost most */
  SSG_BASELINE_BLIND,    /* perfect at connecting and disconnecting, and blind to the weights */
  SSG_BASELINE_MONTE_CARLO,
} SsgBaseline;

#define SSG_BASELINE_KEYWORDS "random", "greedy", "critical", "blind", "monte-carlo"

SsgPlayer *ssg_baseline_new (SsgBaseline baseline, guint32 seed);
