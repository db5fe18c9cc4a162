#include "analysis/wording.h"
#include "cli/load.h"
#include "cli/prose.h"
#include "cli/solution.h"
#include "solver/weighted/compare.h"

#include <glib/gi18n.h>

#define MAX_MOVES_SHOWN 100

static void
print_verdict (const SsgSolution *self)
{
  const SsgHint *hint = &self->hint;
  g_autofree char *winning = ssg_prose_edges (self->verdict->winning_moves);
  g_autofree char *best = ssg_prose_edge (self->position->board, hint->edge);
  g_autofree char *cost = ssg_cost_describe (hint->lower, hint->upper, hint->estimate);

  if (self->verdict->class == SSG_CLASS_FIRST)
    g_print (_ ("%s wins with best play, thanks to having the move (class first).\n"),
             ssg_side_get_name (hint->winner));
  else
    g_print (_ ("%s wins with best play, whoever moves (class %s).\n"),
             ssg_side_get_name (hint->winner), ssg_class_keywords[self->verdict->class]);
  g_print (_ ("Winning moves: %s\n"), winning);

  if (hint->lower != SSG_WEIGHT_INFINITE && hint->lower == hint->upper)
    g_print (_ ("Best play costs %s.\nBest move: %s\n"), cost, best);
  else if (hint->lower != SSG_WEIGHT_INFINITE)
    g_print (_ ("Best play costs %s.\nSuggested move, not proven best: %s\n"), cost, best);
  else if (hint->winner != hint->mover)
    g_print (_ ("Most stubborn defence: %s\n"), best);
  else if (hint->moves_to_win > 0)
    g_print (ngettext ("Best move: %s, which wins in %u move\n",
                       "Best move: %s, which wins in %u moves\n", hint->moves_to_win),
             best, hint->moves_to_win);
  else
    g_print (_ ("Best move: %s\n"), best);
}

static void
print_proof (const SsgSolution *self)
{
  g_autofree char *a = ssg_prose_edges (self->proof->sets[0]);
  g_autofree char *b = ssg_prose_edges (self->proof->sets[1]);
  const SsgBoard *board = self->position->board;
  gboolean has_many = board->n_terminals > 2;
  SsgEnds pair = ssg_proof_get_pair (self->proof, board);
  g_autofree char *u = ssg_escape_for_terminal (board->names[pair.u]);
  g_autofree char *v = ssg_escape_for_terminal (board->names[pair.v]);

  if (self->proof->owner == SSG_SIDE_CUT && has_many)
    g_print (_ ("Cut parts %s from %s.\n"), u, v);
  if (self->proof->sets[0]->len == 0)
    return;

  if (self->after != SSG_NONE)
    g_print (_ ("\nProof, after edge %u is taken:\n"), self->after + 1);
  else
    g_print (_ ("\nProof:\n"));
  g_print ("  a: %s\n  b: %s\n", a, b);

  if (self->proof->owner == SSG_SIDE_SHORT && has_many)
    g_print (_ ("With Short’s edges contracted, a and b are spanning trees of the same vertices,\n"
                "all terminals among them. When Cut removes an edge of one tree, Short claims\n"
                "an edge of the other across the gap.\n"));
  else if (has_many)
    g_print (_ ("Even if Short had every other free edge, a and b would each be a spanning tree\n"
                "only with an added edge between those two terminals. When Short claims an edge\n"
                "of one, Cut removes an edge of the other on the circuit that it closes.\n"));
  else if (self->proof->owner == SSG_SIDE_SHORT)
    g_print (_ ("With Short’s edges contracted, a and b are spanning trees of the same vertices,\n"
                "both terminals among them. When Cut removes an edge of one tree, Short claims\n"
                "an edge of the other across the gap.\n"));
  else
    g_print (_ ("Even if Short had every other free edge, a and b would each be a spanning tree\n"
                "only with an added edge between the terminals. When Short claims an edge of one,\n"
                "Cut removes an edge of the other on the circuit that it closes.\n"));
}

static gboolean
is_unsearched (const SsgMoveCost *move)
{
  return !move->is_final && move->n_searches == 0;
}

/* The hinted move, and then the better for the mover first. */
static int
compare_moves (gconstpointer first, gconstpointer second, gpointer data)
{
  const SsgMoveCost *a = first, *b = second;
  const SsgHint *hint = data;

  if (a->edge == hint->edge || b->edge == hint->edge)
    return a->edge == hint->edge ? -1 : 1;
  if (a->wins != b->wins)
    return a->wins ? -1 : 1;
  if (is_unsearched (a) != is_unsearched (b))
    return is_unsearched (a) ? 1 : -1;
  return (hint->mover == SSG_SIDE_SHORT ? 1 : -1) * ssg_weight_compare (&a->estimate, &b->estimate);
}

static void
print_moves (const SsgSolution *self)
{
  g_autoptr (GArray) moves = g_array_copy (self->moves);
  SsgSide mover = self->hint.mover;

  g_array_sort_with_data (moves, compare_moves, (gpointer) &self->hint);
  g_print (_ ("\nEach move, with best play after it:\n"));
  for (guint i = 0; i < MIN (moves->len, MAX_MOVES_SHOWN); i++)
    {
      const SsgMoveCost *move = &g_array_index (moves, SsgMoveCost, i);
      g_autofree char *edge = ssg_prose_edge (self->position->board, move->edge);
      g_autofree char *cost = ssg_cost_describe (move->lower, move->upper, move->estimate);

      if (is_unsearched (move) && move->edge != self->hint.edge)
        g_print (_ ("  %s: not searched, for want of time\n"), edge);
      else if (move->lower != SSG_WEIGHT_INFINITE)
        g_print (_ ("  %s: costs %s\n"), edge, cost);
      else
        g_print (_ ("  %s: %s wins\n"), edge,
                 ssg_side_get_name (move->wins ? mover : ssg_side_other (mover)));
    }
  if (moves->len > MAX_MOVES_SHOWN)
    g_print (_ ("  … (%u in all; --json lists them)\n"), moves->len);
}

static void
print_line (const SsgSolution *self)
{
  g_autoptr (SsgPosition) position = ssg_position_copy (self->position);

  g_print (self->hint.lower == self->hint.upper ? _ ("\nBest line:\n")
                                                : _ ("\nLikely line, not proven best:\n"));
  for (guint i = 0; i < self->line->len; i++)
    {
      g_autofree char *edge = ssg_prose_edge (position->board, ssg_edges_get (self->line, i));

      g_print ("  %s: %s\n", ssg_side_get_name (position->to_move), edge);
      ssg_position_play (position, ssg_edges_get (self->line, i), NULL);
    }
  if (!ssg_position_is_over (position))
    g_print (_ ("  … (the game would go on)\n"));
  else if (position->cost != SSG_WEIGHT_INFINITE)
    g_print (_ ("  Short would connect, at a cost of %s.\n"),
             ssg_weight_to_local_text (position->cost).text);
  else
    g_print (_ ("  %s would win.\n"), ssg_side_get_name (position->winner));
}

static void
print_prose (const SsgSolution *self)
{
  ssg_prose_print_state (self->position);
  if (self->proof == NULL)
    return;

  print_verdict (self);
  print_proof (self);
  if (self->moves != NULL)
    print_moves (self);
  if (self->line != NULL)
    print_line (self);
}

/* Each of @names, which may be NULL, switches a rule off. */
static gboolean
set_pruning (SsgSearch *search, char **names, GError **error)
{
  SsgPruning pruning = SSG_PRUNE_ALL;

  for (; names != NULL && *names != NULL; names++)
    {
      int rule = ssg_option_parse_keyword ("--without", ssg_pruning_keywords, *names, error);

      if (rule < 0)
        return FALSE;
      pruning &= ~(1u << rule);
    }
  ssg_search_set_pruning (search, pruning);
  return TRUE;
}

static gboolean
run (char **arguments, GError **error)
{
  g_auto (GStrv) without = NULL;
  g_auto (SsgSolution) solution = { 0 };
  const GOptionEntry entries[] = {
    { "moves", 0, 0, G_OPTION_ARG_NONE, &solution.wants_moves,
      N_ ("Also say what each move leads to"), NULL },
    { "line", 0, 0, G_OPTION_ARG_NONE, &solution.wants_line,
      N_ ("Also give the best moves to the end of the game"), NULL },
    { "without", 0, 0, G_OPTION_ARG_STRING_ARRAY, &without,
      N_ ("Search without this pruning rule; may be repeated"), N_ ("RULE") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (SsgSearch) search = ssg_search_new ();
  SsgLimits limits;
  g_auto (SsgOptions) options = { 0 };
  g_autoptr (SsgRecord) record = NULL;
  g_autoptr (SsgPosition) position = NULL;

  if (!ssg_options_parse (&options, &ssg_solve_command,
                          SSG_TAKES_FILE | SSG_TAKES_LIMITS | SSG_TAKES_SEED, entries, 1, arguments,
                          error)
      || !set_pruning (search, without, error))
    return FALSE;
  record = ssg_options_load (&options, options.operands[0], error);
  if (record == NULL)
    return FALSE;

  position = ssg_record_get_position (record, record->cursor);
  limits = ssg_options_get_limits_left (&options);
  ssg_solution_find (&solution, position, search, &limits);
  if (options.json)
    ssg_json_print (ssg_solution_to_json (&solution));
  else
    print_prose (&solution);
  return TRUE;
}

const SsgCommand ssg_solve_command = { "solve", N_ ("FILE"),
                                       N_ ("Say who wins, with which moves, and why"), run };
