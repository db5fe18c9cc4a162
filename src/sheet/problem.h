/* A position as a problem on paper: its question and its solution, in plain text and drawn. Its
 * fields are for reading. */
#pragma once

#include "core/record.h"
#include "render/diagram.h"
#include "render/overlay.h"

typedef struct
{
  SsgScene *scene;
  GArray *marks; /* the teacher's, or NULL */
  char *question;

  SsgEdge move; /* a best one, also in a lost position */
  char *answer, *reason;
  SsgOverlay *overlay;
  SsgDiagram *diagram;
  GArray *trees; /* the marks that solve a trees puzzle, which has no move or diagram; or NULL */
} SsgProblem;

/* For the position at the cursor of @record. Without a @drawing, one is made. Blocks. Fails if the
 * game has ended, or if a page could not show the names of its vertices. */
SsgProblem *ssg_problem_new (const SsgRecord *record, SsgDrawing *drawing,
                             GCancellable *cancellable, GError **error);
void ssg_problem_free (SsgProblem *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgProblem, ssg_problem_free)
