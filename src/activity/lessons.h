/* The lessons of data/lessons.xml, which are built into the program. Their texts are translated,
 * and never freed. */
#pragma once

#include "analysis/analysis.h"
#include "core/record.h"

#include <gio/gio.h>

/* What the person does in a step. Moves are checked, except against Master. */
typedef enum
{
  SSG_DRILL_GAME,     /* wins the step's own game */
  SSG_DRILL_PAIRS,    /* wins a game by its pairs, which have letters as an aid */
  SSG_DRILL_GROUPS,   /* shades a safe group, and claims an edge outside it */
  SSG_DRILL_MEND,     /* wins with two given trees, whose halves are tinted as an aid */
  SSG_DRILL_COMPLETE, /* paints two trees, from clues */
  SSG_DRILL_FIND,     /* the same, without */
  SSG_DRILL_PENCIL,   /* wins on a fair board, with the pencil out */
  SSG_DRILL_MASTER,   /* the same, as a real game */
} SsgDrill;

typedef struct
{
  const char *task, *moral; /* for before and after */
  SsgDrill drill;
  gboolean has_aid, has_houses;
  SsgViews views;

  /* A game in the .ssg format, or else NULL; then a board of this size is made for this side. */
  const char *game;
  guint size;
  SsgSide side;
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

/* The game of the step @number of the lesson at @index. Blocks. */
SsgRecord *ssg_lessons_make_record (guint index, guint number, guint32 seed,
                                    GCancellable *cancellable, GError **error);
