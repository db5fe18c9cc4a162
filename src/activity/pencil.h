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
  gboolean is_locked;   /* the marks are the lesson's: they show, but no tool can be chosen */
  gboolean only_shades; /* it is one of vertices */
  gboolean has_tint;

  SsgSketch *sketch; /* of the scene; NULL while the pencil is away and has painted nothing */

  GQueue history[2]; /* the marks for Undo and for Redo, since the last move */
  gboolean had_tint, knows_dual;
  SsgDual *dual;
} SsgPencil;

/* For a game that was just loaded. @self is all zero, or was reset before. */
void ssg_pencil_reset (SsgPencil *self, SsgGame *game);
void ssg_pencil_clear (SsgPencil *self);

/* Brings the sketch up to date. The activity does so before it calls a mode's follow, painted or
 * present. The marks lie on the dual for one who plays Cut and sees Cut's own board. */
void ssg_pencil_update (SsgPencil *self, const SsgAnalyst *analyst, SsgNews news);

/* The dual that the marks could lie on, or NULL. */
SsgDual *ssg_pencil_get_dual (SsgPencil *self);

/* The tool that a click uses. */
SsgTool ssg_pencil_get_tool (const SsgPencil *self);

/* Paints those of the @spots that are neither taken nor given, and returns whether that changed
 * anything. A stroke that @goes_on is undone together with the one before. */
gboolean ssg_pencil_stroke (SsgPencil *self, SsgTool tool, const GArray *spots, gboolean goes_on);

/* Gives all blank edges the colour that has fewer. */
gboolean ssg_pencil_can_paint_rest (const SsgPencil *self);
void ssg_pencil_paint_rest (SsgPencil *self);
void ssg_pencil_erase_all (SsgPencil *self);

/* Only while the pencil is out. */
gboolean ssg_pencil_can_undo (const SsgPencil *self, gboolean is_redo);
void ssg_pencil_undo (SsgPencil *self, gboolean is_redo);

/* Before the mode has its say, and after all else: where there is room, it adds its buttons and
 * says how the painting stands. */
void ssg_pencil_present (const SsgPencil *self, SsgPresentation *shown);
void ssg_pencil_complete (const SsgPencil *self, SsgPresentation *shown);
