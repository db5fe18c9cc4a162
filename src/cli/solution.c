#include "cli/solution.h"

#include "solver/explain/line.h"
#include "solver/proof/prover.h"

/* Each stage gets a share of what is left, unless it is the last. */
#define HINT_SHARE 0.6
#define MOVES_SHARE 0.7

static void
search_position (SsgSolution *self, const SsgPosition *position, SsgSearch *search,
                 const SsgLimits *limits)
{
  SsgVerdict *verdict = ssg_verdict_new (position, NULL, NULL);
  SsgBudget budget = ssg_budget_new (limits, NULL);
  SsgLimits part = ssg_budget_get_limits (&budget, HINT_SHARE, limits);

  self->position = position;
  self->verdict = verdict;
  ssg_search_set_limits (search, self->wants_moves || self->wants_line ? &part : limits);
  ssg_hint_search (&self->hint, position, self->verdict, search, NULL, NULL, NULL);
  ssg_budget_spend (&budget, self->hint.is_final ? 0 : (gint64) part.nodes);

  if (self->wants_moves)
    {
      part = ssg_budget_get_limits (&budget, self->wants_line ? MOVES_SHARE : 1, limits);
      self->moves = ssg_move_costs_new (position, self->verdict, &self->hint);
      ssg_move_costs_improve (self->moves, &self->hint, position, search, &part, NULL);
      ssg_budget_spend (&budget, (gint64) part.nodes);
    }
  if (self->wants_line)
    {
      part = self->hint.lower == self->hint.upper ? *limits
                                                  : ssg_budget_get_limits (&budget, 1, limits);
      self->line = ssg_find_line (position, &self->hint, search, &part, NULL, NULL);
    }
}

void
ssg_solution_find (SsgSolution *self, const SsgPosition *position, SsgSearch *search,
                   const SsgLimits *limits)
{
  g_autoptr (SsgPosition) after = NULL;

  search_position (self, position, search, limits);
  self->after = self->verdict->winner == position->to_move ? self->hint.edge : SSG_NONE;
  if (self->after != SSG_NONE)
    after = ssg_position_new_child (position, self->after);
  if (!ssg_position_is_over (position))
    self->proof = ssg_prove (after != NULL ? after : position, NULL, NULL);
}

void
ssg_solution_clear (SsgSolution *self)
{
  g_clear_pointer (&self->verdict, ssg_verdict_free);
  g_clear_pointer (&self->proof, ssg_proof_free);
  g_clear_pointer (&self->moves, g_array_unref);
  g_clear_pointer (&self->line, g_array_unref);
}

static void
add_moves (SsgJson *json, const GArray *moves)
{
  ssg_json_open (json, "moves", '[');
  for (guint i = 0; i < moves->len; i++)
    {
      const SsgMoveCost *move = &g_array_index (moves, SsgMoveCost, i);

      ssg_json_open (json, NULL, '{');
      ssg_json_add_edge (json, "edge", move->edge);
      ssg_json_add_boolean (json, "wins", move->wins);
      ssg_json_add_weight (json, "lower", move->lower);
      ssg_json_add_weight (json, "upper", move->upper);
      ssg_json_add_weight (json, "estimate", move->estimate);
      ssg_json_close (json, '}');
    }
  ssg_json_close (json, ']');
}

static void
add_proof (SsgJson *json, const SsgSolution *self)
{
  const SsgBoard *board = self->position->board;
  SsgEnds pair = ssg_proof_get_pair (self->proof, board);

  ssg_json_open (json, "proof", '{');
  ssg_json_add_edge (json, "after", self->after);
  ssg_json_add_edges (json, "a", self->proof->sets[0]);
  ssg_json_add_edges (json, "b", self->proof->sets[1]);
  if (self->proof->owner == SSG_SIDE_CUT)
    ssg_json_add_names (json, "pair", board, (SsgVertex[]){ pair.u, pair.v }, 2);
  ssg_json_close (json, '}');
}

SsgJson *
ssg_solution_to_json (const SsgSolution *self)
{
  SsgJson *json = ssg_json_new ();

  ssg_json_add_side (json, "to_move", self->position->to_move);
  ssg_json_add_side (json, "winner", self->verdict->winner);
  ssg_json_add_string (json, "class", ssg_class_keywords[self->verdict->class]);
  ssg_json_add_edges (json, "winning_moves", self->verdict->winning_moves);
  ssg_json_add_edge (json, "best_move", self->hint.edge);

  if (self->proof == NULL)
    ssg_json_add_null (json, "proof");
  else
    add_proof (json, self);

  ssg_json_add_weight (json, "lower", self->hint.lower);
  ssg_json_add_weight (json, "upper", self->hint.upper);
  if (!ssg_rules_are_weighted (self->position->board->rules))
    ssg_json_add_null (json, "exact");
  else
    ssg_json_add_boolean (json, "exact", self->hint.lower == self->hint.upper);
  ssg_json_add_weight (json, "estimate", self->hint.estimate);
  if (self->moves != NULL)
    add_moves (json, self->moves);
  if (self->line != NULL)
    ssg_json_add_edges (json, "line", self->line);
  return json;
}
