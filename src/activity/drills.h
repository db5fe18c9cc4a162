/* What each SsgDrill adds to a step of a lesson, which is otherwise a game to win. */
#pragma once

#include "activity/mode.h"

/* Any of them may be NULL. */
typedef struct
{
  void (*begin) (SsgParts *parts, const SsgLessonStep *step);
  void (*moved) (SsgParts *parts); /* after the person's right move; it may change the game */
  void (*follow) (SsgParts *parts, const SsgLessonStep *step); /* the position, or the pencil */
  gboolean (*is_done) (const SsgParts *parts);                 /* before the game is won */
  void (*present) (SsgParts *parts, SsgPresentation *shown);   /* until then */
} SsgDrillClass;

extern const SsgDrillClass ssg_drill_classes[];

/* The hint while a group is shaded: it erases a wrong vertex, or else shades one that can join. */
void ssg_drill_shade_next (SsgParts *parts);
