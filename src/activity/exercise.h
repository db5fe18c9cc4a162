/* A step of a lesson, or a puzzle: all that is needed to make its game. */
#pragma once

#include "core/record.h"

#include <gio/gio.h>

typedef enum
{
  SSG_EXERCISE_NONE,
  SSG_EXERCISE_LESSON,   /* the lesson's index, and the step's */
  SSG_EXERCISE_TREES,    /* the grade, and a seed. It is painted, so it counts as no puzzle */
  SSG_EXERCISE_GRADED,   /* the puzzle's grade, and its seed */
  SSG_EXERCISE_RATED,    /* the rating that is wanted, and a seed */
  SSG_EXERCISE_WEIGHTED, /* likewise */
  SSG_EXERCISE_HOUSES,   /* likewise */
  SSG_EXERCISE_THEMED,   /* an SsgTheme, and a seed */
  SSG_EXERCISE_DAILY,    /* the number is a Julian day */
  SSG_EXERCISE_FAILED,   /* the number is an id in the journal */
  SSG_EXERCISE_MISSED    /* likewise; it comes from a game of the player's own */
} SsgExerciseKind;

/* By kind, for autosaves, and ending in NULL. */
extern const char *const ssg_exercise_keywords[];

typedef struct
{
  SsgExerciseKind kind;
  guint series;
  guint64 number;
} SsgExercise;

#define SSG_NO_EXERCISE ((SsgExercise){ .kind = SSG_EXERCISE_NONE })

static inline gboolean
ssg_exercise_is_puzzle (SsgExercise self)
{
  return self.kind >= SSG_EXERCISE_GRADED;
}

/* Blocks. */
SsgRecord *ssg_exercise_make_record (SsgExercise self, GCancellable *cancellable, GError **error);
