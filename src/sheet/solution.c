#include "sheet/solution.h"

#include "analysis/analysis.h"
#include "analysis/illustration.h"
#include "puzzles/answers.h"
#include "solver/explain/line.h"
#include "solver/explain/pairs.h"

#define MAX_LISTED_MOVES 24

/* Nodes rather than seconds, so that a sheet comes out the same each time. */
#define NODES_FOR_COST 300000
#define NODES_FOR_LINE 20000

/* The names of the first few @moves, of which there must be one, and how many more there are. */
static char *
list_moves (const SsgFigure *figure, const GArray *moves)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < MIN (moves->len, MAX_LISTED_MOVES); i++)
    {
      g_autofree char *name = ssg_figure_name_edge (figure, ssg_edges_get (moves, i));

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
append_other_moves (SsgWorkedSolution *self, const SsgPosition *position, const GArray *right,
                    gboolean lose)
{
  g_autoptr (GArray) moves = ssg_edges_new ();
  g_autofree char *list = NULL;
  g_autofree char *start = NULL;
  g_autofree char *sentence = NULL;

  for (SsgEdge e = 0; e < position->board->n_edges; e++)
    if (ssg_position_is_legal (position, e) && e != self->move
        && ssg_edges_contain (right, e) != lose)
      ssg_edges_add (moves, e);
  if (moves->len == 0)
    return;

  list = list_moves (self->figure, moves);
  sentence = g_strdup_printf (lose ? _ ("Every move wins except %s.") : _ ("As good: %s."), list);
  start = self->figure->heading;
  self->figure->heading = g_strjoin (" ", start, sentence, NULL);
}

static void
outline (const SsgCanvas *canvas, const SsgPlace *place)
{
  double width = fmax (ssg_band_get_width (canvas), 12);

  ssg_canvas_stroke_and_keep (canvas, width + 3.5, canvas->palette->text, 1);
  ssg_canvas_stroke (canvas, width, canvas->palette->background, 1);
}

static void
outline_move (SsgWorkedSolution *self)
{
  static const SsgSymbol symbol = { .level = 1, .band = outline };
  guint32 n_edges = self->figure->scene->position->board->n_edges;

  ssg_overlay_add_layer (self->figure->overlay, &symbol, n_edges)->marked[self->move] = TRUE;
}

/* Who wins. */

static void
word_win (SsgWorkedSolution *self, const SsgPosition *position, const SsgVerdict *verdict)
{
  const GArray *winning = verdict->winning_moves;
  g_autofree char *name = ssg_figure_name_edge (self->figure, self->move);
  gboolean claims = verdict->winner == SSG_SIDE_SHORT;
  char **heading = &self->figure->heading;

  if (winning->len == 0 || winning->len == verdict->n_moves)
    self->question = g_strdup (_ ("Who wins with best play, and why?"));
  else if (winning->len == 1)
    self->question = g_strdup (_ ("Find the only winning move."));
  else
    self->question = g_strdup (_ ("Find a winning move."));

  if (winning->len == 0)
    *heading = g_strdup (claims ? _ ("Short wins, whatever Cut removes.")
                                : _ ("Cut wins, whatever Short claims."));
  else if (verdict->class != SSG_CLASS_FIRST)
    *heading = g_strdup (claims ? _ ("Short wins with any move, and even if Cut starts.")
                                : _ ("Cut wins with any move, and even if Short starts."));
  else if (winning->len == verdict->n_moves)
    *heading = g_strdup_printf (claims ? _ ("Short wins with any move, such as %s.")
                                       : _ ("Cut wins with any move, such as %s."),
                                name);
  else
    {
      *heading = g_strdup_printf (
          claims ? _ ("Short wins by claiming %s.") : _ ("Cut wins by removing %s."), name);
      append_other_moves (self, position, winning, ssg_verdict_has_few_losing (verdict));
    }
}

static const char *
describe_end (const SsgPosition *position)
{
  if (ssg_board_has_houses (position->board))
    return position->winner == SSG_SIDE_SHORT ? _ ("With this edge, every house is lit.")
                                              : _ ("Without this edge, a house is cut off.");
  return position->winner == SSG_SIDE_SHORT ? _ ("This edge completes a route.")
                                            : _ ("Every route that is left needs this edge.");
}

static const char *
describe_pairs (const SsgBoard *board, SsgSide winner)
{
  if (winner == SSG_SIDE_SHORT)
    return _ ("Whenever Cut removes a lettered edge, Short claims the other with that letter. Any "
              "choice of one edge for each letter joins the terminals, with Short’s edges.");
  if (ssg_board_has_houses (board))
    return _ ("Whenever Short claims a lettered edge, Cut removes the other with that letter. "
              "Removing any one edge for each letter cuts a house off.");
  return _ ("Whenever Short claims a lettered edge, Cut removes the other with that letter. "
            "Removing any one edge for each letter leaves no route.");
}

static const char *
describe_trees (const SsgOverlay *overlay)
{
  if (overlay->prover == SSG_SIDE_SHORT)
    return _ ("The broad grey edges and the dashed ones are two trees. With Short’s edges, each "
              "joins all vertices in the shaded area. Whenever Cut breaks one in two, Short claims "
              "an edge of the other that joins the pieces.");
  if (overlay->dual != NULL)
    return _ (
        "Cut takes a pale edge by the line across it. The broad grey lines and the dashed ones "
        "are two trees. With Cut’s hollow lines, each joins all squares and both rails. "
        "Whenever Short breaks one in two, Cut takes a line of the other that joins the pieces.");
  return _ (
      "Read any shaded group of vertices as one. With the dotted edge e*, the broad grey edges "
      "are a spanning tree, and so are the dashed ones. Whenever Short claims an edge of one, it "
      "closes a cycle in the other. Cut removes another edge of that cycle, but not e*. So "
      "Short never joins the ends of e*.");
}

/* Returns whether pairs are enough. */
static gboolean
show_pairs (SsgFigure *figure, SsgSide winner)
{
  const SsgPosition *position = figure->scene->position;
  g_autoptr (SsgGraph) whole = ssg_graph_new (position);
  g_autoptr (SsgGraph) graph = ssg_graph_prune (whole, NULL);
  g_autoptr (GArray) pairs = ssg_pairs_find_win (graph, winner);

  if (pairs == NULL)
    return FALSE;

  ssg_figure_set_diagram (figure, ssg_diagram_new (position->to_move));
  figure->diagram->holder = winner;
  g_array_append_vals (figure->diagram->pairs, pairs->data, pairs->len);
  ssg_figure_say (figure, "%s", describe_pairs (position->board, winner));
  return TRUE;
}

static gboolean
show_trees (SsgFigure *figure, SsgSide winner, GCancellable *cancellable, GError **error)
{
  g_autoptr (SsgAnalysis) analysis = ssg_analysis_new ();
  const SsgVerdict verdict = { .class = ssg_class_of_side (winner), .winner = winner };
  const SsgQuery query = { 1u << SSG_VIEW_PROOF, SSG_NONE, .verdict = &verdict };
  SsgOverlay *overlay = ssg_analysis_run (analysis, figure->scene, &query, cancellable, error);

  if (overlay == NULL)
    return FALSE;

  ssg_overlay_unref (figure->overlay);
  figure->overlay = overlay;
  ssg_figure_say (figure, "%s", describe_trees (overlay));
  return TRUE;
}

static gboolean
solve_for_win (SsgWorkedSolution *self, SsgDrawing *drawing, const SsgPosition *position,
               const SsgVerdict *verdict, GCancellable *cancellable, GError **error)
{
  gboolean needs_move = verdict->class == SSG_CLASS_FIRST;
  g_autoptr (SsgPosition) shown = NULL;
  SsgHint hint;

  if (!ssg_hint_find (&hint, position, verdict, NULL, cancellable, error))
    return FALSE;

  self->move = hint.edge;
  shown = needs_move ? ssg_position_new_child (position, self->move) : ssg_position_copy (position);
  self->figure = ssg_figure_new (drawing, shown);
  if (ssg_position_is_over (shown))
    ssg_figure_say (self->figure, "%s", describe_end (shown));
  else if (!show_pairs (self->figure, verdict->winner)
           && !show_trees (self->figure, verdict->winner, cancellable, error))
    return FALSE;

  if (needs_move)
    outline_move (self);
  word_win (self, position, verdict);
  return TRUE;
}

/* What the route costs. */

static void
word_cost (SsgWorkedSolution *self, const SsgAnswers *answers, gboolean is_only)
{
  const SsgPosition *position = self->figure->scene->position;
  const SsgHint *hint = &answers->hint;
  g_autofree char *name = ssg_figure_name_edge (self->figure, self->move);
  gboolean claims = hint->mover == SSG_SIDE_SHORT;
  SsgNumberText lower = ssg_weight_to_local_text (hint->lower);

  self->question =
      g_strjoin (" ",
                 is_only ? _ ("Find the only best move. What does Short’s route then cost?")
                         : _ ("Find a best move. What does Short’s route then cost?"),
                 position->board->rules == SSG_RULES_WEIGHTED_FULL
                     ? _ ("Play goes on until the cost cannot change.")
                     : NULL,
                 NULL);

  if (hint->lower == hint->upper)
    {
      self->figure->heading =
          g_strdup_printf (claims ? _ ("Short claims %s, and the route costs %s.")
                                  : _ ("Cut removes %s, and the route costs %s."),
                           name, lower.text);
      append_other_moves (self, position, answers->moves, FALSE);
    }
  else
    self->figure->heading =
        g_strdup_printf (_ ("Not settled: %s looks best, and the route costs from %s to %s."), name,
                         lower.text, ssg_weight_to_local_text (hint->upper).text);
}

/* Among the weights, the numbers of the moves are hard to pick out without colour. */
static void
word_line (SsgFigure *figure, const SsgHint *hint)
{
  const SsgDiagram *line = figure->diagram;

  if (hint->lower == hint->upper)
    ssg_figure_say (figure, _ ("The cost comes from a computer’s search. This is one line of "
                               "best play, and no proof:"));
  else
    ssg_figure_say (figure,
                    _ ("The bounds come from a search that did not finish. This is one likely "
                       "line, and no proof:"));
  for (guint i = 0; i < line->moves->len; i++)
    {
      g_autofree char *name = ssg_figure_name_edge (figure, ssg_edges_get (line->moves, i));

      ssg_figure_say (figure, "(%u)\u00a0%s%s", i + 1, name, i + 1 < line->moves->len ? "" : ".");
    }
  if (line->winner == SSG_SIDE_SHORT)
    ssg_figure_say (figure, _ ("It ends in a route for %s."),
                    ssg_weight_to_local_text (line->cost).text);
  else
    ssg_figure_say (figure, _ ("Play goes on from there."));
}

static gboolean
solve_for_cost (SsgWorkedSolution *self, SsgDrawing *drawing, const SsgPosition *position,
                SsgAnswers *answers, GCancellable *cancellable, GError **error)
{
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
  self->figure = ssg_figure_new (drawing, position);
  outline_move (self);
  g_array_remove_index (line, 0);
  ssg_figure_set_diagram (self->figure, ssg_illustrate_line (position, self->move, line));
  word_line (self->figure, hint);
  word_cost (self, answers, is_only);
  return TRUE;
}

gboolean
ssg_work_solution (SsgWorkedSolution *self, SsgDrawing *drawing, const SsgPosition *position,
                   GCancellable *cancellable, GError **error)
{
  g_autoptr (SsgAnswers) answers = ssg_answers_new (position, cancellable);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  if (answers->is_by_cost)
    return solve_for_cost (self, drawing, position, answers, cancellable, error);
  return solve_for_win (self, drawing, position, answers->verdict, cancellable, error);
}
