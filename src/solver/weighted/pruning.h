/* The exact search's pruning rules. Each can be switched off, which changes only the time taken. */
#pragma once

typedef enum
{
  SSG_PRUNE_TABLE = 1 << 0,      /* look positions up in the transposition table */
  SSG_PRUNE_THREATS = 1 << 1,    /* a set with one free edge wins, or forces Cut's reply */
  SSG_PRUNE_MUST_PLAY = 1 << 2,  /* try only moves inside every carrier of the opponent's wins */
  SSG_PRUNE_DOMINATION = 1 << 3, /* skip an edge whose sets all hold one that Short tried in vain */
  SSG_PRUNE_SUPERSETS = 1 << 4,  /* drop a set that holds another */
  SSG_PRUNE_SERIES = 1 << 5,
  SSG_PRUNE_PARALLEL = 1 << 6,
  SSG_PRUNE_POTENTIAL = 1 << 7, /* Erdős and Selfridge: Cut wins if the potential is low */
  SSG_PRUNE_LEHMAN = 1 << 8,    /* Cut wins by disconnecting the live edges */
  SSG_PRUNE_ALL = (1 << 9) - 1
} SsgPruning;

/* The rules' names, in the order of their bits, ending in NULL. */
extern const char *const ssg_pruning_keywords[];
