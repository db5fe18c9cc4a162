/* Chooses the diagram that lies on the board, and has it made. The first of these that applies:
 *
 * - the line of the move that is pointed at in a weighted game's Moves view
 * - the hint's reason, once that is asked for
 * - the moves of a refutation */
#pragma once

#include "activity/analyst.h"
#include "render/diagram.h"
#include "solver/explain/reason.h"

typedef struct
{
  enum
  {
    SSG_SUBJECT_NONE,
    SSG_SUBJECT_POINTED_MOVE,
    SSG_SUBJECT_REASON,
    SSG_SUBJECT_COST_REASON,
    SSG_SUBJECT_REFUTATION
  } kind;
  SsgEdge edge;      /* the move */
  gboolean is_exact; /* the cost after it */
} SsgSubject;

typedef struct
{
  SsgGame *game;
  SsgEvaluator *evaluator;
  GSourceOnceFunc wake; /* tells the owner that a reason was found */
  gpointer owner;

  SsgScene *scene; /* that the subject belongs to */
  SsgSubject subject;
  SsgDiagram *diagram; /* or NULL */
  SsgReason *reason;   /* NULL unless the diagram shows a reason of the classic game */
  SsgJob job;
} SsgIllustrator;

void ssg_illustrator_init (SsgIllustrator *self, SsgGame *game, SsgEvaluator *evaluator,
                           GSourceOnceFunc wake, gpointer owner);
void ssg_illustrator_clear (SsgIllustrator *self);

/* Follows what the @analyst shows. Returns whether there is a new diagram. */
gboolean ssg_illustrator_update (SsgIllustrator *self, const SsgAnalyst *analyst);

/* The sentence that goes with it, as plain text; or NULL. */
char *ssg_illustrator_describe (const SsgIllustrator *self, const SsgAnalyst *analyst);

/* The moves from the start of the game to the end of the refutation, or of the line that the
 * diagram numbers; NULL if there is neither. */
GArray *ssg_illustrator_list_moves (const SsgIllustrator *self);

static inline gboolean
ssg_illustrator_is_working (const SsgIllustrator *self)
{
  return self->subject.kind != SSG_SUBJECT_NONE && self->diagram == NULL;
}
