/* A player that is an outside program. The program starts when a move is first needed, and serves
 * one game after another. After a fault, the error gives the cause and the last lines of its
 * standard error. Unless the program itself reported that it could not choose a move, it is then
 * stopped, and the next move starts it afresh.
 *
 * SSG_ERROR_NOT_LOADED marks a fault before its first answer. SSG_ERROR_RESOURCES is no fault,
 * nor is SSG_ERROR_UNFIT, for a program that knows only games with two terminals. */
#pragma once

#include "players/player.h"
#include "protocol/child.h"

#define SSG_DEFAULT_STARTUP_SECONDS 20.0

typedef struct
{
  const char *command;    /* for ssg_command_parse() */
  double startup_seconds; /* until its first answer; 0 for the default */
  SsgLogFunc log;         /* may be NULL */
  gpointer log_data;
  gboolean names_options; /* whether a message may offer a command-line option as the cure */
  guint megabytes;        /* see ssg_child_cap_memory() */
} SsgProgram;

/* The time in the player's limits is the most that a move may take. */
SsgPlayer *ssg_remote_new (const SsgProgram *program);

/* Has the next move start a new game, even if it looks like the last one going on. */
void ssg_remote_forget_game (SsgPlayer *player);
