/* The lessons of data/lessons.xml, which are built into the program. Their texts are translated,
 * and never freed. */
#pragma once

#include "analysis/analysis.h"
#include "core/record.h"

#include <gio/gio.h>

typedef struct
{
  const char *task, *moral; /* for before and after */
  const char *game;         /* in the .ssg format */
  SsgViews views;
} SsgLessonStep;

typedef struct
{
  const char *id, *title, *summary;
  GPtrArray *steps;
} SsgLesson;

/* An array of SsgLesson, in the order in which to take them. */
GPtrArray *ssg_lessons_load (void);

/* The step at which @self starts, which is where it was left. After the last comes the first. */
guint ssg_lesson_recall_step (const SsgLesson *self, GSettings *settings);
void ssg_lesson_remember_step (const SsgLesson *self, GSettings *settings, guint step);

/* The game of a @step of the lesson at @index. */
SsgRecord *ssg_lessons_make_record (guint index, guint step, GError **error);
