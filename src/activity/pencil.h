/* The pencil in the person's hand, and the sketch of what it has painted. The marks themselves are
 * in the game's record. */
#pragma once

#include "activity/analyst.h"
#include "activity/presentation.h"

typedef struct
{
  SsgGame *game;

  /* A mode may set these. Each load resets them. */
  gboolean is_out;      /* the tools show */
  SsgTool tool;         /* in hand while they do */
  gboolean only_paints; /* the task is a painting: the pencil stays out, and there are no moves */
  gboolean is_locked;   /* the marks are the lesson's: they show, but there are no tools */
  gboolean has_tint;

  SsgSketch *sketch; /* of the scene; NULL while the pencil is away and has painted nothing */

  gboolean knows_dual;
  SsgDual *dual;
} SsgPencil;

/* For a game that was just loaded. @self is all zero, or was reset before. */
void ssg_pencil_reset (SsgPencil *self, SsgGame *game);
void ssg_pencil_clear (SsgPencil *self);

/* Brings the sketch up to date. The activity does so before it calls a mode's follow, painted or
 * present. The marks lie on the dual for one who plays Cut and sees Cut's own board. */
void ssg_pencil_update (SsgPencil *self, const SsgAnalyst *analyst, SsgNews news);

/* The tool that a click uses. */
SsgTool ssg_pencil_get_tool (const SsgPencil *self);

void ssg_pencil_present (const SsgPencil *self, SsgPresentation *shown);
