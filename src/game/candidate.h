/* A game that is ready to take the place of the open one. Getting it ready is what takes time and
 * what can fail, and it touches nothing else, so a bad file leaves the open game as it was. */
#pragma once

#include "boards/drawing.h"
#include "core/record.h"
#include "game/setup.h"

typedef struct
{
  enum
  {
    SSG_EXERCISE_NONE,
    SSG_EXERCISE_LESSON,
    SSG_EXERCISE_PUZZLE
  } kind;
  guint series; /* the lesson's index, or the puzzle's grade */
  guint number; /* the step's index, or the puzzle's seed */
} SsgExercise;

typedef struct
{
  SsgRecord *record;
  SsgDrawing *drawing;
  GFile *file;         /* where it is saved, or NULL */
  GBytes *text;        /* where it comes from, if it was pasted */
  GPtrArray *warnings; /* of strings */
  gboolean unsaved;    /* whether it holds work that is saved nowhere */
  SsgSetup *setup;     /* what it is made from, if it is a new game */
  SsgExercise exercise;
} SsgCandidate;

/* Takes ownership of @record. Without a @drawing, one is made. */
SsgCandidate *ssg_candidate_new (SsgRecord *record, SsgDrawing *drawing);
SsgCandidate *ssg_candidate_new_for_file (GFile *file);
SsgCandidate *ssg_candidate_new_for_setup (const SsgSetup *setup);
SsgCandidate *ssg_candidate_new_for_text (const char *text);

SsgCandidate *ssg_candidate_ref (SsgCandidate *self);
void ssg_candidate_unref (SsgCandidate *self);

/* Reads and draws whatever is still missing. Blocks. */
gboolean ssg_candidate_prepare (SsgCandidate *self, GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgCandidate, ssg_candidate_unref)
