#include "sheet/sheet.h"

#include "puzzles/puzzle.h"

#include <glib/gi18n.h>

SsgSheet *
ssg_sheet_new (const char *title, gboolean has_solutions)
{
  SsgSheet *self = g_new (SsgSheet, 1);

  self->title = g_strdup (title != NULL && *title != '\0' ? title : _ ("Problem Sheet"));
  self->has_solutions = has_solutions;
  self->problems = g_ptr_array_new_with_free_func ((GDestroyNotify) ssg_problem_free);
  return self;
}

void
ssg_sheet_free (SsgSheet *self)
{
  g_ptr_array_unref (self->problems);
  g_free (self->title);
  g_free (self);
}

gboolean
ssg_sheet_check_size (guint64 n_problems, GError **error)
{
  if (n_problems > SSG_SHEET_MAX_PROBLEMS)
    return ssg_fail (error, _ ("too many problems; the limit is %u"), SSG_SHEET_MAX_PROBLEMS);
  return TRUE;
}

gboolean
ssg_sheet_add (SsgSheet *self, const SsgRecord *record, SsgDrawing *drawing, const char *name,
               GCancellable *cancellable, GError **error)
{
  SsgProblem *problem = ssg_problem_new (record, drawing, cancellable, error);

  if (problem == NULL)
    {
      g_prefix_error (error, "%s: ", name);
      return FALSE;
    }
  g_ptr_array_add (self->problems, problem);
  return TRUE;
}

gboolean
ssg_sheet_add_puzzles (SsgSheet *self, SsgSheetPuzzles puzzles, GCancellable *cancellable,
                       GError **error)
{
  /* With seeds that count up, the sheets for 1 and 2 would share all puzzles but one. */
  g_autoptr (GRand) seeds = g_rand_new_with_seed (puzzles.seed);

  for (guint i = 0; i < puzzles.count; i++)
    {
      g_autoptr (SsgBoard) board = ssg_puzzle_new_graded (puzzles.grade, puzzles.rules,
                                                          g_rand_int (seeds), cancellable, error);
      g_autoptr (SsgRecord) record = board != NULL ? ssg_record_new (board) : NULL;

      if (record == NULL || !ssg_sheet_add (self, record, NULL, _ ("Puzzle"), cancellable, error))
        return FALSE;
    }
  return TRUE;
}
