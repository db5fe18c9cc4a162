#include "sheet/problem.h"

#include "core/study.h"
#include "puzzles/trees.h"

#include <glib/gi18n.h>

/* What a page can show with names: so many vertices or edges, and so many typical edges across. */
#define MAX_SIZE 1000
#define MAX_EXTENT 26

/* A note asks something else. */
static gboolean
solve_as_trees_puzzle (SsgProblem *self, const SsgRecord *record)
{
  const SsgScene *scene = self->question->scene;
  GArray *trees = ssg_record_get_note (record) == NULL
                      ? ssg_trees_solve_marks (scene->position, ssg_record_get_marks (record))
                      : NULL;
  SsgFigure *figure;

  if (trees == NULL)
    return FALSE;

  self->solution.move = SSG_NONE;
  self->solution.question =
      g_strdup (_ ("Mark each plain edge as red or green too, so that each colour "
                   "joins all vertices without a cycle."));
  self->solution.figure = figure = ssg_figure_new (scene->drawing, scene->position);
  figure->marks = trees;
  figure->heading = g_strdup (_ ("These are the only such trees."));
  ssg_figure_say (
      figure,
      _ ("Again and again, some edge would close a cycle in one colour, and so gets the other."));
  return TRUE;
}

/* The moves from @first to @last with their notes, and the board after them. */
static void
add_own_figure (SsgProblem *self, const SsgRecord *record, const SsgStudyNode *first,
                const SsgStudyNode *last)
{
  g_autoptr (SsgPosition) position = ssg_record_get_position (record, last->depth);
  SsgFigure *figure = ssg_figure_new (self->question->scene->drawing, position);

  figure->heading = g_strdup (self->own_answer->len == 0 ? _ ("The study’s own answer")
                                                         : _ ("The study’s own answer, continued"));
  ssg_marks_set (&figure->marks, last->marks);
  ssg_figure_set_diagram (figure,
                          ssg_diagram_new (ssg_record_get_mover (record, first->depth - 1)));
  figure->diagram->n_earlier = first->depth - 1 - record->cursor;
  for (const SsgStudyNode *node = first;; node = ssg_study_get (record->study, node->first_child))
    {
      g_autofree char *name = ssg_figure_name_edge (figure, node->edge);
      gboolean claims = ssg_record_get_mover (record, node->depth - 1) == SSG_SIDE_SHORT;

      ssg_edges_add (figure->diagram->moves, node->edge);
      ssg_figure_say (figure,
                      claims ? _ ("(%u)\u00a0Short claims %s.") : _ ("(%u)\u00a0Cut removes %s."),
                      node->depth - record->cursor, name);
      if (node->note != NULL)
        g_string_append_printf (figure->text, "\n%s%s", node->note, node != last ? "\n" : "");
      if (node == last)
        break;
    }
  g_ptr_array_add (self->own_answer, figure);
}

/* The line that follows the question, with a board for its end and for each position with marks. */
static void
add_own_answer (SsgProblem *self, const SsgRecord *record)
{
  const SsgStudyNode *node, *first = NULL;

  /* Moves that were merely taken back answer nothing. */
  if (record->study == NULL || ssg_study_is_bare (record->study, ssg_record_get_node (record)))
    return;

  node = ssg_study_get (record->study, ssg_record_get_node (record));
  while (node->first_child != SSG_NONE)
    {
      node = ssg_study_get (record->study, node->first_child);
      if (first == NULL)
        first = node;
      if (node->marks != NULL || node->first_child == SSG_NONE)
        add_own_figure (self, record, g_steal_pointer (&first), node);
    }
}

static SsgFigure *
question_new (const SsgRecord *record, SsgDrawing *given, GCancellable *cancellable, GError **error)
{
  g_autoptr (SsgPosition) position = ssg_record_get_position (record, record->cursor);
  g_autoptr (SsgDrawing) drawing = NULL;
  SsgBox box;

  if (ssg_position_is_over (position))
    return ssg_fail_null (error, _ ("the game has ended, so there is nothing to ask"));
  if (MAX (record->board->n_vertices, record->board->n_edges) > MAX_SIZE)
    return ssg_fail_null (
        error, _ ("the board is too large for a sheet; the limit is %u vertices or edges"),
        MAX_SIZE);

  drawing =
      given != NULL ? ssg_drawing_ref (given) : ssg_drawing_new (record->board, cancellable, error);
  if (drawing == NULL)
    return NULL;
  box = drawing->bounds;
  if (MAX (box.right - box.left, box.bottom - box.top) > MAX_EXTENT * drawing->spacing)
    return ssg_fail_null (error, _ ("the board is too dense for a page to show its names"));
  return ssg_figure_new (drawing, position);
}

SsgProblem *
ssg_problem_new (const SsgRecord *record, SsgDrawing *drawing, GCancellable *cancellable,
                 GError **error)
{
  g_autoptr (SsgProblem) self = g_new0 (SsgProblem, 1);
  const char *note = ssg_record_get_note (record);
  const SsgScene *scene;

  self->own_answer = g_ptr_array_new_with_free_func ((GDestroyNotify) ssg_figure_free);
  self->question = question_new (record, drawing, cancellable, error);
  if (self->question == NULL)
    return NULL;

  scene = self->question->scene;
  if (solve_as_trees_puzzle (self, record))
    self->question->heading = g_strdup (_ ("Two trees"));
  else if (ssg_work_solution (&self->solution, scene->drawing, scene->position, cancellable, error))
    self->question->heading = g_strdup (
        scene->position->to_move == SSG_SIDE_SHORT ? _ ("Short to move") : _ ("Cut to move"));
  else
    return NULL;

  g_string_assign (self->question->text, note != NULL ? note : self->solution.question);
  ssg_marks_set (&self->question->marks, ssg_record_get_marks (record));
  add_own_answer (self, record);
  return g_steal_pointer (&self);
}

void
ssg_problem_free (SsgProblem *self)
{
  g_clear_pointer (&self->question, ssg_figure_free);
  g_ptr_array_unref (self->own_answer);
  g_clear_pointer (&self->solution.figure, ssg_figure_free);
  g_free (self->solution.question);
  g_free (self);
}
