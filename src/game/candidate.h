/* A game that is ready to take the place of the open one. Getting it ready is what takes time and
 * what can fail, and it touches nothing else, so a bad file leaves the open game as it was. */
#pragma once

#include "boards/drawing.h"
#include "core/record.h"
#include "formats/import/import.h"
#include "game/setup.h"
#include "game/slot.h"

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
  GFile *file;     /* where it is saved, or NULL */
  char *checksum;  /* of what that file held when it was last read or written */
  SsgSlot *slot;   /* where it comes from, if it is restored */
  SsgBoard *draft; /* that was in the editor, or NULL */
  SsgDrawing *draft_drawing;
  GBytes *text;        /* what was pasted or read */
  GPtrArray *warnings; /* of strings */
  gboolean unsaved;    /* whether it holds work that is saved nowhere */
  gboolean is_edited;  /* its board is such work, even without a move */
  SsgSetup *setup;     /* what it is made from, if it is a new game */
  SsgExercise exercise;

  /* For another program's graph. Its file is never saved to, so it is the origin instead. */
  GFile *origin;
  gboolean is_guessed;      /* of a kept game: nobody has chosen its terminals */
  SsgImportChoices choices; /* the weight is interned */
  SsgImportReport report;
  int rules;              /* an SsgRules, or -1 for the file's own */
  SsgVertex terminals[2]; /* SSG_NONE unless the user picked them, on this layout: */
  SsgDrawing *layout;
} SsgCandidate;

/* Takes ownership of @record. Without a @drawing, one is made. */
SsgCandidate *ssg_candidate_new (SsgRecord *record, SsgDrawing *drawing);
SsgCandidate *ssg_candidate_new_for_file (GFile *file);
SsgCandidate *ssg_candidate_new_for_setup (const SsgSetup *setup);
SsgCandidate *ssg_candidate_new_for_text (const char *text);

/* The same import as @other, for changing its choices. */
SsgCandidate *ssg_candidate_new_again (const SsgCandidate *other);

SsgCandidate *ssg_candidate_ref (SsgCandidate *self);
void ssg_candidate_unref (SsgCandidate *self);

/* Reads and draws whatever is still missing. Blocks. */
gboolean ssg_candidate_prepare (SsgCandidate *self, GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgCandidate, ssg_candidate_unref)
