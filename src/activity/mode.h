/* How to write a mode. It is one file, mode-NAME.c, with one SsgModeClass; a name in SsgMode; and a
 * line of the table in activity.c. A mode works on the parts, and never calls the activity. */
#pragma once

#include "activity/analyst.h"
#include "activity/idea.h"
#include "activity/illustrator.h"
#include "activity/lessons.h"
#include "activity/pencil.h"
#include "activity/refuter.h"
#include "activity/reviewer.h"
#include "activity/scorer.h"
#include "puzzles/trees.h"

/* How far the person is with a step of a lesson. */
typedef struct
{
  SsgDiagram *letters;        /* of its pairs, or NULL */
  guint n_unsafe, n_unshaded; /* the vertices that are shaded wrongly, and those still to shade */
  guint n_early;              /* shaded and safe, but not by the vertices shaded so far */
  SsgVertex next;             /* to unshade, or else to shade */
  gboolean has_new_trees;     /* the last move wins, but did not mend the ones before */
  gboolean is_passed;
  gboolean ends_course; /* it was the last one left */
} SsgStepState;

/* For activity/painting.h. */
typedef struct
{
  gboolean is_advised; /* Hint is about the painting, while that is unfinished */
  gboolean was_solved; /* for a mode, which counts a painting once */

  /* The hint that shows. It goes in steps: where and why; which colour; and then it is painted. */
  SsgAdvice *advice; /* or NULL */
  gboolean tells_colour;
  gboolean is_half_done; /* the first stroke of an exchange is made */
  SsgWitness witness;
} SsgPainting;

/* What the activity is made of. No part hears a signal or holds another part. */
typedef struct SsgParts
{
  SsgGame *game;
  SsgEvaluator *evaluator;
  GSettings *settings;

  SsgAnalyst analyst;
  SsgReviewer reviewer;
  SsgRefuter refuter;
  SsgIllustrator illustrator;
  SsgScorer scorer;
  SsgPencil pencil;
  SsgPainting painting;
  SsgTreeCheck *check; /* of the marked trees, while it holds; or NULL */
  GHashTable *said;    /* the sentences of the last presentation, which speech does not repeat */

  /* The task. */
  SsgMode mode; /* never that of a refutation */
  SsgExercise exercise;
  GPtrArray *lessons; /* loaded for the first lesson */
  SsgStepState step;
  guint retried;   /* the index of the move that is tried again */
  guint solved_at; /* the number of moves that solve the puzzle, or 0 so far */
  SsgIdea *idea;   /* while the board shows just those; or NULL */
  gboolean offers_lessons;
  SsgMoment moment; /* that a mode has for the next presentation, where no move was made */
} SsgParts;

/* Only present is required, and click if there are moves. A refutation's click and present come in
 * place of those of the mode below it; all else is always asked of that mode. */
typedef struct
{
  /* Once the game of its exercise is loaded. */
  void (*begin) (SsgParts *parts);

  /* The person chooses @edge, and may. */
  void (*click) (SsgParts *parts, SsgEdge edge);

  /* The move that click had checked @is_right and has been made, or else is about to be refuted. */
  void (*judged) (SsgParts *parts, gboolean is_right);

  /* After each change of the position, which a new move has made if @played. It must not change the
   * game. */
  void (*follow) (SsgParts *parts, gboolean played);

  /* After each change of the pencil's marks but for those of a load, with the sketch up to date. It
   * must not change the game. */
  void (*painted) (SsgParts *parts);

  /* Sets what stays through a refutation: the headings and the rating. */
  void (*pose) (SsgParts *parts, SsgPresentation *shown);

  /* Sets the tone, the texts and its own buttons. A hint or the review may then replace the texts.
   */
  void (*present) (SsgParts *parts, SsgPresentation *shown);

  /* The exercise that follows, which may be none. */
  SsgExercise (*go_on) (SsgParts *parts);
} SsgModeClass;

extern const SsgModeClass ssg_play_mode, ssg_lesson_mode, ssg_puzzle_mode, ssg_trees_mode,
    ssg_retry_mode, ssg_refutation_mode;
