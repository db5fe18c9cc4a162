#include "solver/classic/verdict.h"

static SsgVerdict *
verdict_new (SsgClass class, const SsgPosition *position, GArray *winning_moves)
{
  SsgVerdict *self = g_new (SsgVerdict, 1);

  *self = (SsgVerdict){ class, ssg_class_get_winner (class, position->to_move), winning_moves, 0 };
  for (SsgEdge e = 0; e < position->board->n_edges; e++)
    self->n_moves += ssg_position_is_legal (position, e);
  return self;
}

SsgVerdict *
ssg_verdict_new (const SsgPosition *position, GCancellable *cancellable, GError **error)
{
  g_autoptr (SsgGraph) graph = NULL;
  g_autoptr (SsgForests) solved = NULL;
  g_autofree guint8 *winning = NULL;
  SsgSide mover = position->to_move;
  SsgClass class;
  GArray *moves;

  if (ssg_position_is_over (position))
    return verdict_new (ssg_class_of_side (position->winner), position, ssg_edges_new ());

  graph = ssg_graph_new (position);
  solved = ssg_lehman_solve (graph, cancellable, error);
  if (solved == NULL)
    return NULL;

  /* Taken from the position, because these include loops, which the graph has dropped. */
  class = ssg_lehman_get_class (solved);
  if (class == ssg_class_of_side (mover))
    return verdict_new (class, position, ssg_position_list_moves (position));

  moves = ssg_edges_new ();
  winning = ssg_lehman_find_winning (solved, mover);
  for (SsgEdge e = 0; e < graph->n_edges; e++)
    if (winning[e])
      ssg_edges_add (moves, graph->origin[e]);
  return verdict_new (class, position, moves);
}

SsgVerdict *
ssg_verdict_copy (const SsgVerdict *self)
{
  g_array_ref (self->winning_moves);
  return g_memdup2 (self, sizeof *self);
}

void
ssg_verdict_free (SsgVerdict *self)
{
  g_array_unref (self->winning_moves);
  g_free (self);
}
