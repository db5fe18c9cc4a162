#include "sheet/problem.h"

#include "analysis/analysis.h"
#include "analysis/illustration.h"
#include "puzzles/answers.h"
#include "puzzles/trees.h"
#include "render/symbols.h"
#include "solver/explain/line.h"

#include <glib/gi18n.h>
#include <math.h>

/* A longer one would leave the board no room on a page. */
#define MAX_QUESTION_LENGTH 3000

/* What a page can show with names: so many vertices or edges, and so many typical edges across. */
#define MAX_SIZE 1000
#define MAX_EXTENT 26

#define MAX_LISTED_MOVES 6
#define MAX_SPELLED_LINE 12

/* Nodes rather than seconds, so that a sheet comes out the same each time. */
#define NODES_FOR_COST 300000
#define NODES_FOR_LINE 20000

/* The board shows no edge numbers. Parallel edges differ at most by their weights. */
static char *
name_edge (const SsgBoard *board, SsgEdge edge)
{
  if (ssg_board_get_label (board, edge) != NULL)
    return ssg_board_describe_edge (board, edge);
  return ssg_board_describe_ends (board, edge);
}

static void
append_sentence (char **text, const char *sentence)
{
  g_autofree char *start = *text;

  *text = g_strjoin (" ", start, sentence, NULL);
}

/* The names of the first few @moves, of which there must be one, and how many more there are. */
static char *
list_moves (const SsgBoard *board, const GArray *moves)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < MIN (moves->len, MAX_LISTED_MOVES); i++)
    {
      g_autofree char *name = name_edge (board, ssg_edges_get (moves, i));

      g_string_append_printf (list, "%s%s", i > 0 ? ", " : "", name);
    }
  if (moves->len <= MAX_LISTED_MOVES)
    return g_strdup (list->str);
  /* Translators: a list of edges, and the number of those that are left out. */
  return g_strdup_printf (_ ("%s and %u more"), list->str, moves->len - MAX_LISTED_MOVES);
}

/* Names the other moves that are @right, or else those that @lose, so that any student's answer can
 * be checked. */
static void
append_other_moves (SsgProblem *self, const GArray *right, gboolean lose)
{
  const SsgPosition *position = self->scene->position;
  g_autoptr (GArray) moves = ssg_edges_new ();
  g_autofree char *list = NULL;
  g_autofree char *sentence = NULL;

  for (SsgEdge e = 0; e < position->board->n_edges; e++)
    if (ssg_position_is_legal (position, e) && e != self->move
        && ssg_edges_contain (right, e) != lose)
      ssg_edges_add (moves, e);
  if (moves->len == 0)
    return;

  list = list_moves (position->board, moves);
  sentence = g_strdup_printf (lose ? _ ("Every move wins except %s.") : _ ("As good: %s."), list);
  append_sentence (&self->answer, sentence);
}

static void
word_win (SsgProblem *self, const SsgVerdict *verdict)
{
  const SsgPosition *position = self->scene->position;
  const GArray *winning = verdict->winning_moves;
  g_autofree char *name = name_edge (position->board, self->move);
  gboolean claims = position->to_move == SSG_SIDE_SHORT;

  if (winning->len == 0 || winning->len == verdict->n_moves)
    self->question = g_strdup (_ ("Who wins with best play, and why?"));
  else if (winning->len == 1)
    self->question = g_strdup (_ ("Find the only winning move."));
  else
    self->question = g_strdup (_ ("Find a winning move."));

  if (winning->len == 0)
    self->answer = g_strdup (claims ? _ ("Cut wins, whatever Short claims.")
                                    : _ ("Short wins, whatever Cut removes."));
  else if (winning->len == verdict->n_moves)
    self->answer = g_strdup_printf (claims ? _ ("Short wins with any move, such as %s.")
                                           : _ ("Cut wins with any move, such as %s."),
                                    name);
  else
    {
      self->answer = g_strdup_printf (
          claims ? _ ("Short wins by claiming %s.") : _ ("Cut wins by removing %s."), name);
      append_other_moves (self, winning, ssg_verdict_has_few_losing (verdict));
    }
}

static void
outline (const SsgCanvas *canvas, const SsgPlace *place)
{
  double width = fmax (ssg_band_get_width (canvas), 12);

  ssg_canvas_stroke_and_keep (canvas, width + 3.5, canvas->palette->text, 1);
  ssg_canvas_stroke (canvas, width, canvas->palette->background, 1);
}

static void
outline_move (SsgProblem *self)
{
  static const SsgSymbol symbol = { .level = 1, .band = outline };
  guint32 n_edges = self->scene->position->board->n_edges;

  ssg_overlay_add_layer (self->overlay, &symbol, n_edges)->marked[self->move] = TRUE;
}

static const char *
describe_trees (const SsgOverlay *overlay, const SsgBoard *board)
{
  if (overlay->prover == SSG_SIDE_SHORT)
    return _ ("The broad grey edges and the dashed ones are two trees. With Short’s edges, each "
              "joins all vertices in the outlined area. Whenever Cut breaks one, Short mends it "
              "with an edge of the other.");
  if (overlay->dual != NULL)
    return _ (
        "Each line across an edge is Cut’s way to take it. The broad grey lines and the dashed "
        "ones are two trees. With Cut’s own lines, each joins the same squares and both rails. "
        "Whenever Short breaks one, Cut mends it with a line of the other.");
  if (ssg_board_has_houses (board))
    return _ (
        "Read any outlined group of vertices as one. The broad grey edges and the dashed ones "
        "are two trees, and each needs e* to join the two ringed terminals. Whenever Short claims "
        "an edge "
        "of one, Cut removes an edge of the other on the circuit that it closes.");
  return _ ("Read any outlined group of vertices as one. The broad grey edges and the dashed ones "
            "are two trees, and each needs e* to join the terminals. Whenever Short claims an edge "
            "of one, Cut removes an edge of the other on the circuit that it closes.");
}

/* Paper has no next press of Hint, so a reason that is no proof gives way to the two trees. */
static gboolean
solve_for_win (SsgProblem *self, const SsgVerdict *verdict, GCancellable *cancellable,
               GError **error)
{
  const SsgPosition *position = self->scene->position;
  g_autoptr (SsgAnalysis) analysis = ssg_analysis_new ();
  g_autoptr (SsgReason) reason = NULL;
  SsgHint hint;
  SsgQuery query = { .verdict = verdict, .hint = &hint };

  if (!ssg_hint_find (&hint, position, verdict, NULL, cancellable, error))
    return FALSE;
  reason = ssg_reason_new (position, verdict, hint.edge, cancellable, error);
  if (reason == NULL)
    return FALSE;

  self->move = query.assumed = hint.edge;
  if (!ssg_reason_is_proof (reason))
    query.views |= 1u << SSG_VIEW_PROOF;
  if (ssg_verdict_has_few_losing (verdict))
    query.views |= 1u << SSG_VIEW_MOVES;
  self->overlay = ssg_analysis_run (analysis, self->scene, &query, cancellable, error);
  if (self->overlay == NULL)
    return FALSE;

  if (verdict->winner == position->to_move)
    outline_move (self);
  if (ssg_reason_is_proof (reason))
    {
      self->diagram = ssg_illustrate_reason (position, reason);
      self->reason = ssg_reason_describe_diagram (reason, position->board);
    }
  else
    {
      self->diagram = ssg_diagram_new (position->to_move);
      if (self->overlay->assumed != SSG_NONE)
        ssg_edges_add (self->diagram->moves, self->move);
      self->reason = g_strdup (describe_trees (self->overlay, position->board));
    }
  word_win (self, verdict);
  return TRUE;
}

static void
word_cost (SsgProblem *self, const SsgAnswers *answers, gboolean is_only)
{
  const SsgBoard *board = self->scene->position->board;
  const SsgHint *hint = &answers->hint;
  g_autofree char *name = name_edge (board, self->move);
  gboolean claims = hint->mover == SSG_SIDE_SHORT;
  SsgNumberText lower = ssg_weight_to_local_text (hint->lower);

  self->question =
      g_strdup (is_only ? _ ("Find the only best move. What does Short’s route then cost?")
                        : _ ("Find a best move. What does Short’s route then cost?"));
  if (board->rules == SSG_RULES_WEIGHTED_FULL)
    append_sentence (&self->question, _ ("Play goes on until the cost cannot change."));

  if (hint->lower == hint->upper)
    {
      self->answer = g_strdup_printf (claims ? _ ("Short claims %s, and the route costs %s.")
                                             : _ ("Cut removes %s, and the route costs %s."),
                                      name, lower.text);
      append_other_moves (self, answers->moves, FALSE);
    }
  else
    self->answer =
        g_strdup_printf (_ ("Not settled: %s looks best, and the route costs from %s to %s."), name,
                         lower.text, ssg_weight_to_local_text (hint->upper).text);
}

/* Among the weights, the numbers of the moves are hard to pick out without colour. */
static void
append_line (SsgProblem *self)
{
  const GArray *moves = self->diagram->moves;

  for (guint i = 0; i < MIN (moves->len, MAX_SPELLED_LINE); i++)
    {
      g_autofree char *name = name_edge (self->scene->position->board, ssg_edges_get (moves, i));
      g_autofree char *move = g_strdup_printf ("(%u)\u00a0%s", i + 1, name);

      append_sentence (&self->reason, move);
    }
  if (moves->len > MAX_SPELLED_LINE)
    append_sentence (&self->reason, "…");
}

static gboolean
solve_for_cost (SsgProblem *self, SsgAnswers *answers, GCancellable *cancellable, GError **error)
{
  const SsgPosition *position = self->scene->position;
  SsgHint *hint = &answers->hint;
  g_autoptr (GArray) line = NULL;
  gboolean is_only;

  ssg_search_set_limits (answers->search, &(SsgLimits){ .nodes = NODES_FOR_COST });
  if (hint->lower < hint->upper
      && !ssg_hint_search (hint, position, answers->verdict, answers->search, NULL, cancellable,
                           error))
    return FALSE;

  is_only = hint->lower == hint->upper && ssg_answers_prove_margin (answers, position, 1);
  g_array_set_size (answers->moves, 0);
  if (!is_only)
    ssg_answers_complete (answers, position, cancellable);
  line = ssg_find_line (position, hint, answers->search, &(SsgLimits){ .nodes = NODES_FOR_LINE },
                        cancellable, error);
  if (line == NULL)
    return FALSE;

  self->move = hint->edge;
  self->overlay = ssg_overlay_new (0);
  outline_move (self);
  g_array_remove_index (line, 0);
  self->diagram = ssg_illustrate_line (position, self->move, line);
  self->reason = ssg_best_line_describe (self->scene, hint, self->diagram);
  append_line (self);
  word_cost (self, answers, is_only);
  return TRUE;
}

static gboolean
solve (SsgProblem *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (SsgAnswers) answers = ssg_answers_new (self->scene->position, cancellable);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  if (answers->is_by_cost)
    return solve_for_cost (self, answers, cancellable, error);

  return solve_for_win (self, answers->verdict, cancellable, error);
}

/* A note asks something else. */
static gboolean
solve_as_trees_puzzle (SsgProblem *self, const SsgRecord *record)
{
  if (ssg_record_get_note (record) == NULL)
    self->trees = ssg_trees_solve_marks (self->scene->position, ssg_record_get_marks (record));
  if (self->trees == NULL)
    return FALSE;

  self->move = SSG_NONE;
  self->overlay = ssg_overlay_new (0);
  self->question = g_strdup (_ ("Mark each plain edge as red or green too, so that each colour "
                                "joins all vertices without a cycle."));
  self->answer = g_strdup (_ ("These are the only such trees."));
  self->reason = g_strdup (
      _ ("Again and again, some edge would close a cycle in one colour, and so gets the other."));
  return TRUE;
}

static SsgScene *
scene_new (const SsgRecord *record, SsgDrawing *given, GCancellable *cancellable, GError **error)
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
  return ssg_scene_new (drawing, position, SSG_NONE);
}

SsgProblem *
ssg_problem_new (const SsgRecord *record, SsgDrawing *drawing, GCancellable *cancellable,
                 GError **error)
{
  g_autoptr (SsgProblem) self = g_new0 (SsgProblem, 1);

  if (ssg_record_get_note (record) != NULL
      && g_utf8_strlen (ssg_record_get_note (record), -1) > MAX_QUESTION_LENGTH)
    return ssg_fail_null (error,
                          _ ("its note is too long for a question; the limit is %u characters"),
                          MAX_QUESTION_LENGTH);
  self->scene = scene_new (record, drawing, cancellable, error);
  if (self->scene == NULL
      || !(solve_as_trees_puzzle (self, record) || solve (self, cancellable, error)))
    return NULL;

  /* On paper, a band along the cheapest open route would pass for a part of the answer. */
  g_array_set_size (self->scene->route, 0);

  if (ssg_record_get_marks (record) != NULL)
    self->marks = g_array_ref (ssg_record_get_marks (record));
  if (ssg_record_get_note (record) != NULL)
    {
      g_free (self->question);
      self->question = g_strdup (ssg_record_get_note (record));
    }
  return g_steal_pointer (&self);
}

void
ssg_problem_free (SsgProblem *self)
{
  g_clear_pointer (&self->scene, ssg_scene_unref);
  g_clear_pointer (&self->marks, g_array_unref);
  g_clear_pointer (&self->trees, g_array_unref);
  g_clear_pointer (&self->diagram, ssg_diagram_free);
  g_clear_pointer (&self->overlay, ssg_overlay_unref);
  g_free (self->question);
  g_free (self->answer);
  g_free (self->reason);
  g_free (self);
}
