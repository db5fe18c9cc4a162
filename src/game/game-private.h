/* What the parts of SsgGame share. */
#pragma once

#include "game/advice.h"
#include "game/game.h"

struct _SsgGame
{
  GObject parent_instance;

  SsgRecord *record;
  SsgScene *scene;  /* holds the present position */
  gboolean is_lent; /* a person makes the next move, whoever is to move */

  /* game-computer.c */
  GHashTable *engines;
  SsgSeat *seats[2];
  SsgJob move_job;
  guint pace;
  guint pace_timer;
  SsgEdge chosen; /* the move that waits for the timer */
  gboolean paused;

  /* game-hint.c */
  SsgAdvice advice;

  /* game-lines.c */
  GPtrArray *lines; /* of GArray */

  guint notified[16]; /* by property: the value that listeners last heard of */
};

/* Makes a legal move for whoever is to move. */
void ssg_game_push (SsgGame *self, SsgEdge edge);

/* Notifies of each property that has changed. */
void ssg_game_notify (SsgGame *self);

void ssg_game_start_thinking (SsgGame *self);
void ssg_game_stop_thinking (SsgGame *self);

/* Before @edge is pushed: keeps the moves that it is about to replace. */
void ssg_game_keep_line (SsgGame *self, SsgEdge edge);

/* Shows the record at its cursor. */
void ssg_game_jump (SsgGame *self);

/* The command of the engine that plays @side, or NULL. */
const char *ssg_game_find_command (SsgGame *self, SsgSide side);
