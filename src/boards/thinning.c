/* The class of a board is the number of copies of e* that fit into two forests beside its edges. So
 * that many copies go in first, and then the edges of a mesh, of which those that do not fit are
 * left out. All that is kept lies in two forests, so at least that many copies fit. If the mesh was
 * rich enough to make both forests spanning trees, there is no room for another, and the class is
 * exactly the wanted one. It may not have been, so the solver checks each result. */
#include "boards/thinning.h"

#include "solver/classic/bottleneck.h"

#include <glib/gi18n.h>

#define LEAST_MOVES 4
#define TRIES_FOR_EACH_MESH 8

SsgClass
ssg_board_find_class (const SsgBoard *board)
{
  g_autoptr (SsgGraph) graph = ssg_graph_new_from_owners (board, board->setup);

  return ssg_lehman_classify (graph);
}

/* Edges between vertices that have few come first, which spreads them evenly. Those of a terminal
 * that is a single point come before all, since a board is narrowest there. */
static guint8 *
choose_edges (const SsgBoard *full, gboolean has_rails, SsgClass class, GRand *random,
              GCancellable *cancellable)
{
  g_autoptr (SsgGraph) graph = ssg_graph_new_from_owners (full, full->setup);
  g_autoptr (SsgForests) forests = ssg_forests_new (graph, NULL);
  g_autofree SsgEdge *order = ssg_indices_new_shuffled (graph->n_edges, random);
  g_autofree guint8 *degrees = ssg_bytes_new (full->n_vertices, 0);
  guint8 *kept = ssg_bytes_new (full->n_edges, FALSE);
  SsgTerminalPair pair = ssg_board_get_pair (full);
  guint32 n_waiting = graph->n_edges;

  for (guint copy = 0; copy < class; copy++)
    ssg_forests_place (forests, graph->n_edges + copy);
  for (int limit = -1; n_waiting > 0; limit++)
    {
      guint32 n_put_off = 0;

      for (guint32 i = 0; i < n_waiting && !g_cancellable_is_cancelled (cancellable); i++)
        {
          SsgEnds ends = full->ends[graph->origin[order[i]]];
          gboolean is_at_terminal = !has_rails && (ends.u == pair.source || ends.v == pair.target);

          if (!is_at_terminal && degrees[ends.u] + degrees[ends.v] > limit)
            order[n_put_off++] = order[i];
          else if (ssg_forests_place (forests, order[i]))
            {
              kept[graph->origin[order[i]]] = TRUE;
              degrees[ends.u]++;
              degrees[ends.v]++;
            }
        }
      n_waiting = n_put_off;
    }
  return kept;
}

static gboolean
has_leaf (const SsgBoard *board)
{
  for (SsgVertex v = 0; v < board->n_vertices; v++)
    if (board->adjacency.first[v + 1] - board->adjacency.first[v] < 2)
      return TRUE;
  return FALSE;
}

/* The fewest moves in which either side could win, if the other let it. */
static guint
count_least_moves (const SsgBoard *board)
{
  g_autoptr (SsgGraph) graph = ssg_graph_new_from_owners (board, board->setup);
  g_autoptr (SsgBottleneck) bottleneck = ssg_bottleneck_new (graph);
  g_autofree SsgWeight *lengths = g_new (SsgWeight, board->n_edges + 1);
  SsgWeight shortest;

  for (SsgEdge e = 0; e < board->n_edges; e++)
    lengths[e] = board->setup[e] == SSG_SIDE_NONE ? 1 : 0;
  shortest = ssg_paths_cheapest (board, board->setup, SSG_THROUGH_UNCUT, lengths, NULL);
  return (guint) MIN (shortest, bottleneck->cut->len);
}

static char *
make_title (const SsgThinning *self)
{
  if (self->title != NULL)
    return g_strdup (self->title);
  if (!self->is_grid)
    /* Translators: titles of generated boards, with their size. */
    return g_strdup_printf (_ ("Planar Board %u"), self->size);
  if (self->shape == SSG_SHAPE_SQUARE)
    return g_strdup_printf (_ ("Square Grid %u"), self->size);
  return g_strdup_printf (_ ("Triangular Grid %u"), self->size);
}

SsgBoard *
ssg_thin_to_class (const SsgThinning *self, SsgClass class, GRand *random,
                   GCancellable *cancellable, GError **error)
{
  guint least_moves =
      self->size >= (self->is_grid ? SSG_USUAL_DEPTH : SSG_USUAL_VERTICES) ? LEAST_MOVES : 2;
  g_autofree char *title = make_title (self);

  while (!g_cancellable_set_error_if_cancelled (cancellable, error))
    {
      g_autoptr (SsgMesh) mesh = !self->is_grid
                                     ? ssg_mesh_new_scattered (self->size, random, cancellable)
                                     : ssg_mesh_new_grid (self->size, self->shape, random);
      g_autoptr (SsgBoard) full = ssg_mesh_to_board (mesh, NULL, NULL, SSG_RULES_CLASSIC, random);

      if (count_least_moves (full) < least_moves)
        continue;
      for (guint i = 0; i < TRIES_FOR_EACH_MESH && !g_cancellable_is_cancelled (cancellable); i++)
        {
          g_autofree guint8 *kept =
              choose_edges (full, mesh->rails->len > 0, class, random, cancellable);
          g_autoptr (SsgBoard) board = ssg_mesh_to_board (mesh, kept, title, self->rules, random);
          g_autoptr (SsgBoard) town = NULL;

          if (has_leaf (board) || count_least_moves (board) < least_moves)
            continue;
          town = ssg_board_add_houses (board, self->n_terminals, error);
          if (town == NULL || ssg_board_find_class (town) == class)
            return g_steal_pointer (&town);
        }
    }
  return NULL;
}
