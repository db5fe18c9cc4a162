#include "boards/trim.h"

#include "core/draft.h"
#include "solver/classic/graph.h"

/* The edges on no route, but for Cut's. Under classic rules more edges are dead, but those may
 * count once the rules change. */
static guint8 *
find_dead (const SsgBoard *board)
{
  g_autoptr (SsgGraph) alive = ssg_graph_new_uncontracted (board, board->setup);
  guint8 *is_dead = ssg_bytes_new (board->n_edges, FALSE);

  for (SsgEdge e = 0; e < board->n_edges; e++)
    is_dead[e] = board->setup[e] != SSG_SIDE_CUT && ssg_graph_find_edge (alive, e) == SSG_NONE;
  return is_dead;
}

SsgBoard *
ssg_board_trim (SsgBoard *board)
{
  g_autofree guint8 *is_dead = find_dead (board);
  g_autofree guint8 *is_kept = ssg_bytes_new (board->n_vertices, FALSE);
  g_autofree SsgVertex *numbers = ssg_indices_new (board->n_vertices);
  g_autoptr (SsgDraft) draft = ssg_draft_new (board);
  guint32 n_vertices = 0, n_edges = 0;

  for (guint32 i = 0; i < board->n_terminals; i++)
    is_kept[board->terminals[i]] = TRUE;
  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (!is_dead[e] && board->setup[e] != SSG_SIDE_CUT)
      is_kept[board->ends[e].u] = is_kept[board->ends[e].v] = TRUE;

  for (SsgVertex v = 0; v < board->n_vertices; v++)
    if (is_kept[v])
      {
        numbers[v] = n_vertices++;
        *ssg_draft_get_vertex (draft, numbers[v]) = *ssg_draft_get_vertex (draft, v);
      }
  for (SsgEdge e = 0; e < board->n_edges; e++)
    {
      SsgDraftEdge edge = *ssg_draft_get_edge (draft, e);

      edge.ends = (SsgEnds){ numbers[edge.ends.u], numbers[edge.ends.v] };
      if (!is_dead[e] && edge.ends.u != SSG_NONE && edge.ends.v != SSG_NONE)
        *ssg_draft_get_edge (draft, n_edges++) = edge;
    }

  g_array_set_size (draft->vertices, n_vertices);
  g_array_set_size (draft->edges, n_edges);
  for (guint32 i = 0; i < board->n_terminals; i++)
    *ssg_draft_get_terminal (draft, i) = numbers[board->terminals[i]];
  return ssg_draft_finish (draft, NULL);
}
