/* A process that leads a group, and kills the whole group once our end of its pipe closes. That
 * happens even if we are killed. Linux's parent-death signal would not do: it follows the thread
 * that started a program, and spares whatever that program starts. */
#pragma once

#include <glib.h>

typedef struct
{
  GPid group; /* 0 if there is none */
  int pipe;
} SsgKeeper;

gboolean ssg_keeper_start (SsgKeeper *self, GError **error);

/* Kills the group. */
void ssg_keeper_stop (SsgKeeper *self);
