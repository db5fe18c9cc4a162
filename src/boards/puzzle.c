/* A local search. Edges of a fair board are given to a side, or set free again, at random. A change
 * is kept if the board stays fair, and gets no further from being a puzzle: first by the number of
 * winning moves, and then by the answer's current. The solver judges every step, so whatever the
 * search returns is a puzzle. If it finds none, it starts again on another board. */
#include "boards/puzzle.h"

#include "boards/thinning.h"
#include "solver/classic/currents.h"
#include "solver/classic/tiebreak.h"
#include "solver/classic/verdict.h"

#include <glib/gi18n.h>
#include <math.h>

#define STEPS_FOR_EACH_EDGE 60
#define CLEARLY_LESS 0.97

static const struct
{
  guint32 n_vertices, least_free;
} grades[] = { { 9, 8 }, { 15, 16 }, { 21, 22 } };

/* The current of @answer, as a share of the largest. */
static double
measure_current (const SsgGraph *graph, SsgEdge answer)
{
  g_autofree double *drops = ssg_currents_find_drops (graph, SSG_CURRENTS_PRECISE, NULL);
  double largest = 0;

  for (SsgEdge e = 0; e < graph->n_edges; e++)
    largest = MAX (largest, drops[e]);
  return drops[ssg_graph_find_edge (graph, answer)] / largest;
}

/* How far @position is from being a puzzle of @grade: 0 if it is one. */
static double
measure_distance (const SsgPosition *position, guint grade)
{
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
  g_autoptr (SsgGraph) graph = NULL;
  g_autoptr (SsgGraph) pruned = NULL;
  double share;

  if (verdict->class != SSG_CLASS_FIRST)
    return INFINITY;

  graph = ssg_graph_new (position);
  pruned = ssg_graph_prune (graph, NULL);
  if (pruned->n_edges < grades[grade - 1].least_free
      || ssg_find_win_in_one (graph, SSG_SIDE_SHORT) != SSG_NONE
      || ssg_find_win_in_one (graph, SSG_SIDE_CUT) != SSG_NONE)
    return INFINITY;
  if (verdict->winning_moves->len > 1)
    return verdict->winning_moves->len;

  share = measure_current (graph, ssg_edges_get (verdict->winning_moves, 0));
  if (grade == 1)
    return 1 - share;
  return grade == 3 && share > CLEARLY_LESS ? 1 : 0;
}

SsgBoard *
ssg_puzzle_trim (const SsgPosition *position, SsgRules rules, const SsgWeight *weights,
                 const char *title)
{
  const SsgBoard *board = position->board;
  g_autoptr (SsgGraph) graph = ssg_graph_new (position);
  g_autoptr (SsgGraph) pruned = ssg_graph_prune (graph, NULL);
  g_autofree guint8 *owners = g_memdup2 (position->owners, board->n_edges);
  g_autoptr (SsgGraph) rest = NULL;
  g_autoptr (SsgBuilder) builder = ssg_builder_new ();

  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (owners[e] == SSG_SIDE_NONE && ssg_graph_find_edge (pruned, e) == SSG_NONE)
      owners[e] = SSG_SIDE_CUT;
  rest = ssg_graph_new_uncontracted (board, owners);

  ssg_builder_set_title (builder, title);
  ssg_builder_set_rules (builder, rules);
  ssg_builder_set_first (builder, position->to_move);
  for (SsgEdge e = 0; e < rest->n_edges; e++)
    {
      SsgVertex ends[] = { board->ends[rest->origin[e]].u, board->ends[rest->origin[e]].v };

      for (guint i = 0; i < 2; i++)
        {
          SsgPoint point = board->points[ends[i]];

          ends[i] = ssg_builder_add_vertex (builder, board->names[ends[i]], NULL);
          ssg_builder_set_point (builder, ends[i], point.x, point.y);
        }
      ssg_builder_add_edge (builder, ends[0], ends[1], weights[rest->origin[e]], NULL);
      ssg_builder_set_owner (builder, e, owners[rest->origin[e]], NULL);
    }
  return ssg_builder_finish (builder, ssg_builder_find_vertex (builder, "s"),
                             ssg_builder_find_vertex (builder, "t"));
}

/* NULL if it finds no puzzle on @board. */
static SsgBoard *
search (SsgBoard *board, SsgSide mover, guint grade, GRand *random)
{
  g_autofree guint8 *owners = g_memdup2 (board->setup, board->n_edges);
  g_autofree char *title = g_strdup_printf (_ ("Puzzle, Grade %u"), grade);
  double nearest = board->n_edges;

  for (guint step = 0; step < STEPS_FOR_EACH_EDGE * board->n_edges; step++)
    {
      g_autofree guint8 *changed = g_memdup2 (owners, board->n_edges);
      g_autoptr (SsgPosition) position = NULL;
      double distance;

      /* One change often tips the balance, and a second can restore it. */
      for (guint i = 0; i <= step % 2; i++)
        {
          SsgEdge edge = g_rand_int_range (random, 0, (gint32) board->n_edges);

          changed[edge] = g_rand_int_range (random, SSG_SIDE_SHORT, SSG_SIDE_NONE + 1);
        }
      position = ssg_position_new_from_owners (board, changed, mover);
      distance = measure_distance (position, grade);
      if (distance == 0)
        return ssg_puzzle_trim (position, SSG_RULES_CLASSIC, board->weights, title);
      if (distance <= nearest)
        {
          nearest = distance;
          memcpy (owners, changed, board->n_edges);
        }
    }
  return NULL;
}

SsgBoard *
ssg_puzzle_new (guint grade, GRand *random, GCancellable *cancellable, GError **error)
{
  const SsgRecipe recipe = { .kind = SSG_KIND_PLANAR, .size = grades[grade - 1].n_vertices };
  SsgSide mover = g_rand_boolean (random) ? SSG_SIDE_SHORT : SSG_SIDE_CUT;
  SsgBoard *puzzle = NULL;

  while (puzzle == NULL)
    {
      g_autoptr (SsgBoard) board =
          ssg_thin_to_class (&recipe, SSG_CLASS_FIRST, random, cancellable, error);

      if (board == NULL)
        return NULL;
      puzzle = search (board, mover, grade, random);
    }
  return puzzle;
}

SsgRecord *
ssg_puzzle_make_record (SsgBoard *puzzle)
{
  SsgRecord *record = ssg_record_new (puzzle);

  ssg_record_set_player (record, ssg_side_other (puzzle->first), SSG_LEVEL_MASTER, NULL);
  return record;
}
