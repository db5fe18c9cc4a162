/* A position as a problem on paper: its question and its solution, in plain text and drawn. Its
 * fields are for reading. */
#pragma once

#include "core/record.h"
#include "sheet/solution.h"

typedef struct
{
  SsgFigure *question;
  GPtrArray *own_answer;      /* of SsgFigure: how the teacher's study goes on; may be empty */
  SsgWorkedSolution solution; /* that of a trees puzzle has no move, and its marks are the trees */
} SsgProblem;

/* For the position at the cursor of @record. Without a @drawing, one is made. Blocks. Fails if the
 * game has ended, or if a page could not show the names of its vertices. */
SsgProblem *ssg_problem_new (const SsgRecord *record, SsgDrawing *drawing,
                             GCancellable *cancellable, GError **error);
void ssg_problem_free (SsgProblem *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgProblem, ssg_problem_free)
