#include "analysis/illustration.h"

#include <glib/gi18n.h>

/* Of a reason's line that is longer than the first, only so many moves are drawn. */
#define MAX_WHOLE_LINE 12
#define START_OF_LINE 6

static void
append (GArray *edges, const GArray *more)
{
  g_array_append_vals (edges, more->data, more->len);
}

/* Plays the diagram's moves, and notes how they end the game. */
static SsgDiagram *
finish (SsgDiagram *self, const SsgPosition *position)
{
  g_autoptr (SsgPosition) end = ssg_position_copy (position);

  end->to_move = self->first;
  for (guint i = 0; i < self->moves->len; i++)
    ssg_position_take (end, ssg_edges_get (self->moves, i), NULL);
  ssg_position_judge (end);
  self->winner = end->winner;
  self->cost = end->cost;
  if (end->winner == SSG_SIDE_SHORT)
    ssg_paths_cheapest (end->board, end->owners, SSG_THROUGH_CLAIMED, end->board->weights,
                        self->route);
  return self;
}

SsgDiagram *
ssg_illustrate_reason (const SsgPosition *position, const SsgReason *reason)
{
  SsgDiagram *self = ssg_diagram_new (position->to_move);

  self->holder = reason->side;
  append (self->pairs, reason->pairs);
  append (self->moves, reason->line);
  if (self->moves->len > MAX_WHOLE_LINE)
    g_array_set_size (self->moves, START_OF_LINE);

  /* A line that starts with another move may come to the reason's own edge. As move 2 the sentence
   * names it. A later number would leave the reader to wonder which move is meant. */
  for (guint i = 2; i < self->moves->len; i++)
    if (ssg_edges_get (self->moves, i) == reason->edge)
      g_array_set_size (self->moves, 2);
  if (reason->kind == SSG_REASON_WINS_AT_ONCE || reason->kind == SSG_REASON_STOPS_THREAT)
    {
      self->first = reason->side;
      ssg_edges_add (self->moves, reason->edge);
    }
  return finish (self, position);
}

/* Each kind's sentence, where the reason's side is Short and where it is Cut. If it speaks of the
 * win, two more follow for a board with houses. */
static const char *const sentences[SSG_N_REASONS][4] = {
  [SSG_REASON_WINS_AT_ONCE] = { N_ ("This edge completes a route."),
                                N_ ("Every route that is left needs this edge."),
                                N_ ("With this edge, every house is lit."),
                                N_ ("Without this edge, a house is cut off.") },
  [SSG_REASON_STOPS_THREAT] = { N_ ("Otherwise Short claims this edge, and completes a route."),
                                N_ ("Otherwise Cut removes this edge, and no route is left."),
                                N_ ("Otherwise Short claims this edge, and every house is lit."),
                                N_ ("Otherwise Cut removes this edge, and a house is cut off.") },
  [SSG_REASON_PAIRS] = { N_ ("Short then gets one edge of each lettered pair, and those complete a "
                             "route."),
                         N_ ("Cut then gets one edge of each lettered pair, and that leaves no "
                             "route."),
                         N_ ("Short then gets one edge of each lettered pair, and every house is "
                             "lit."),
                         N_ ("Cut then gets one edge of each lettered pair, and a house is cut "
                             "off.") },
  [SSG_REASON_FORCED_LINE] = { N_ ("Each of Short’s moves threatens to win, so Cut has no choice. "
                                   "Then either edge A completes a route."),
                               N_ ("Each of Cut’s moves threatens to win, so Short has no choice. "
                                   "Then removing either edge A leaves no route."),
                               N_ ("Each of Short’s moves threatens to win, so Cut has no choice. "
                                   "Then with either edge A, every house is lit."),
                               N_ ("Each of Cut’s moves threatens to win, so Short has no choice. "
                                   "Then removing either edge A cuts a house off.") },
  [SSG_REASON_STOPS_PAIRS] = { N_ ("Unless Cut takes this edge or a lettered one, Short claims it, "
                                   "gets one edge of each pair, and completes a route."),
                               N_ ("Unless Short takes this edge or a lettered one, Cut removes "
                                   "it, gets one edge of each pair, and leaves no route."),
                               N_ ("Unless Cut takes this edge or a lettered one, Short claims it, "
                                   "gets one edge of each pair, and lights every house."),
                               N_ ("Unless Short takes this edge or a lettered one, Cut removes "
                                   "it, gets one edge of each pair, and cuts a house off.") },
  [SSG_REASON_TOO_LATE] = { N_ ("Short gets one edge of each lettered pair, and those complete a "
                                "route."),
                            N_ ("Cut gets one edge of each lettered pair, and that leaves no "
                                "route."),
                            N_ ("Short gets one edge of each lettered pair, and every house is "
                                "lit."),
                            N_ ("Cut gets one edge of each lettered pair, and a house is cut "
                                "off.") },
  [SSG_REASON_MAKES_PAIR] = { N_ ("The two edges A are then a pair: they join the same places, and "
                                  "Short gets one of them."),
                              N_ ("The two edges A are then a pair: any way over one needs both, "
                                  "and Cut gets one of them.") },
  [SSG_REASON_STOPS_PAIR] = { N_ ("Short would like this edge: the two edges A would then be a "
                                  "pair, which joins the same places."),
                              N_ ("Cut would like this edge: the two edges A would then be a pair, "
                                  "since any way over one would need both.") },
  [SSG_REASON_MAKES_THREAT] = { N_ ("Short then threatens to complete a route, so Cut must find "
                                    "move 2."),
                                N_ ("Cut then threatens to leave no route, so Short must find "
                                    "move 2."),
                                N_ ("Short then threatens to light every house, so Cut must find "
                                    "move 2."),
                                N_ ("Cut then threatens to cut a house off, so Short must find "
                                    "move 2.") },
  [SSG_REASON_TEMPTATION] = { N_ ("Instead of this edge, move 1 is tempting. But Short would "
                                  "answer with 2, and win by force."),
                              N_ ("Instead of this edge, move 1 is tempting. But Cut would answer "
                                  "with 2, and win by force.") },
  [SSG_REASON_EXAMPLE] = { N_ ("Play could go on as numbered."),
                           N_ ("Play could go on as numbered.") },
};

/* The same, where one pair is all that the win needs. */
static const char *const double_threats[SSG_N_REASONS][4] = {
  [SSG_REASON_PAIRS] = { N_ ("A double threat: either edge A then completes a route, and Cut can "
                             "remove only one."),
                         N_ ("A double threat: every route then needs both edges A, and Short can "
                             "save only one."),
                         N_ ("A double threat: either edge A then lights all remaining houses, and "
                             "Cut can remove only one."),
                         N_ ("A double threat: removing either edge A then cuts a house off, and "
                             "Short can save only one.") },
  [SSG_REASON_STOPS_PAIRS] = { N_ ("Unless Cut takes this edge or an edge A, Short claims it with "
                                   "a double threat: either edge A then completes a route."),
                               N_ ("Unless Short takes this edge or an edge A, Cut removes it with "
                                   "a double threat: every route then needs both edges A."),
                               N_ ("Unless Cut takes this edge or an edge A, Short claims it with "
                                   "a double threat: either edge A then lights all remaining "
                                   "houses."),
                               N_ ("Unless Short takes this edge or an edge A, Cut removes it with "
                                   "a double threat: removing either edge A then cuts a house "
                                   "off.") },
  [SSG_REASON_TOO_LATE] = { N_ ("Either edge A completes a route, and Cut can remove only one."),
                            N_ ("Every route needs both edges A, and Short can save only one."),
                            N_ ("Either edge A lights all remaining houses, and Cut can remove "
                                "only one."),
                            N_ ("Removing either edge A cuts a house off, and Short can save only "
                                "one.") },
};

char *
ssg_reason_describe_diagram (const SsgReason *reason, const SsgBoard *board)
{
  const char *const *choices = sentences[reason->kind];

  if (reason->kind == SSG_REASON_TREES)
    return NULL;
  if (reason->kind == SSG_REASON_TEMPTATION && reason->line->len > 1
      && ssg_edges_get (reason->line, 1) == reason->edge)
    return g_strdup_printf (_ ("Move 1 is tempting instead. But %s would then take this very edge "
                               "as move 2, and win by force."),
                            ssg_side_get_name (reason->side));
  if (reason->pairs->len == 2 && double_threats[reason->kind][reason->side] != NULL)
    choices = double_threats[reason->kind];
  if (ssg_board_has_houses (board) && choices[2] != NULL)
    choices += 2;
  return g_strdup (_ (choices[reason->side]));
}

/* Why the winner wins, where the diagram does not show it. */
static const char *
describe_trees (const SsgReason *reason)
{
  gboolean claims = reason->mover == SSG_SIDE_SHORT;

  if (reason->n_winning == 0)
    return claims ? _ ("Cut has two trees, and can mend them after every claim.")
                  : _ ("Short has two trees, and can mend them after every cut.");
  return claims ? _ ("The hinted move leaves Short two trees to mend after every cut.")
                : _ ("The hinted move leaves Cut two trees to mend after every claim.");
}

static char *
describe_other_moves (const SsgReason *reason)
{
  guint n_losing = reason->n_moves - reason->n_winning;

  if (reason->n_winning == 0 || reason->n_moves == 1)
    return NULL;
  if (n_losing == 0)
    return g_strdup (_ ("Any other move wins too."));
  if (reason->n_winning == 1)
    return g_strdup (_ ("No other move wins."));
  if (reason->n_winning <= n_losing)
    return g_strdup_printf (_ ("Of the %u moves, %u win."), reason->n_moves, reason->n_winning);
  return g_strdup_printf (ngettext ("Most of the %u moves win: only the %u with a red cross loses.",
                                    "Most of the %u moves win: only the %u with a red cross lose.",
                                    n_losing),
                          reason->n_moves, n_losing);
}

char *
ssg_reason_describe (const SsgReason *reason, const SsgBoard *board)
{
  g_autofree char *diagram = ssg_reason_describe_diagram (reason, board);
  g_autofree char *others = describe_other_moves (reason);
  const char *parts[] = { diagram, ssg_reason_is_proof (reason) ? NULL : describe_trees (reason),
                          others };
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL)
      g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", parts[i]);
  return g_string_free (text, FALSE);
}

SsgDiagram *
ssg_illustrate_line (const SsgPosition *position, SsgEdge edge, const GArray *line)
{
  SsgDiagram *self = ssg_diagram_new (position->to_move);

  ssg_edges_add (self->moves, edge);
  append (self->moves, line);
  return finish (self, position);
}

/* The number of Cut's first move on @route, or 0. */
static guint
find_break (const SsgDiagram *line, const GArray *route)
{
  g_autoptr (GArray) sorted = g_array_copy ((GArray *) route);

  g_array_sort (sorted, ssg_edge_compare);
  for (guint i = line->first == SSG_SIDE_CUT ? 0 : 1; i < line->moves->len; i += 2)
    if (ssg_edges_contain (sorted, ssg_edges_get (line->moves, i)))
      return i + 1;
  return 0;
}

/* One line does not show that the route is out of reach. The @hint's lower bound may. */
static char *
describe_cheapest (const SsgScene *scene, const SsgHint *hint, const SsgDiagram *line)
{
  SsgWeight cost = ssg_scene_get_route_cost (scene);
  SsgNumberText price = ssg_weight_to_local_text (cost);
  guint broken = find_break (line, scene->route);

  if (line->cost == cost)
    return g_strdup (_ ("No route is cheaper."));
  if (hint->lower <= cost)
    return g_strdup_printf (_ ("No route costs less than %s."), price.text);
  if (broken > 0)
    return g_strdup_printf (_ ("The route for %s cannot be had: Cut breaks it with move %u."),
                            price.text, broken);
  return g_strdup_printf (_ ("The route for %s cannot be had: Cut would break it first."),
                          price.text);
}

char *
ssg_best_line_describe (const SsgScene *scene, const SsgHint *hint, const SsgDiagram *line)
{
  g_autofree char *cheapest = describe_cheapest (scene, hint, line);
  SsgNumberText cost = ssg_weight_to_local_text (line->cost);

  if (line->winner != SSG_SIDE_SHORT)
    return g_strdup_printf (_ ("Play may start like this. %s"), cheapest);
  if (hint->lower == line->cost && hint->upper == line->cost)
    return g_strdup_printf (_ ("This best line ends in a route for %s. %s"), cost.text, cheapest);
  return g_strdup_printf (_ ("This likely line ends in a route for %s. %s"), cost.text, cheapest);
}

static char *
describe_loss (const SsgMoveCost *move, const SsgHint *hint)
{
  gboolean claims = hint->mover == SSG_SIDE_SHORT;
  SsgNumberText cost = ssg_weight_to_local_text (move->estimate);
  SsgNumberText loss = ssg_weight_to_local_text (ssg_move_cost_get_loss (move, hint));

  if (move->lower == SSG_WEIGHT_INFINITE)
    return g_strdup (_ ("After this move, Cut can leave no route."));
  if (hint->lower == SSG_WEIGHT_INFINITE)
    return g_strdup (_ ("This move gives away the win: Short can then connect."));
  if (ssg_move_cost_is_best (move, hint))
    return g_strdup_printf (_ ("A best move: the route then costs %s."), cost.text);
  if (ssg_move_cost_is_proven (move, hint))
    return g_strdup_printf (claims
                                ? _ ("After this move the route costs %s, which is %s too much.")
                                : _ ("After this move the route costs %s, which is %s too little."),
                            cost.text, loss.text);
  if (move->n_searches == 0 && move->edge != hint->edge)
    return g_strdup (_ ("This move has not been searched."));
  if (ssg_move_cost_get_loss (move, hint) == 0)
    return g_strdup_printf (_ ("This move looks as good as any: about %s, by estimate."),
                            cost.text);
  return g_strdup_printf (_ ("This move loses about %s against the best, by estimate."), loss.text);
}

char *
ssg_move_cost_describe (const SsgMoveCost *move, const SsgHint *hint, const SsgDiagram *line)
{
  g_autofree char *loss = describe_loss (move, hint);

  if (line == NULL || line->winner != SSG_SIDE_SHORT
      || (line->cost == move->lower && line->cost == move->upper))
    return g_steal_pointer (&loss);
  return g_strdup_printf (_ ("%s The line shown ends at %s."), loss,
                          ssg_weight_to_local_text (line->cost).text);
}
