/* A fair planar board has one edge too few for two trees. With the right edge claimed it has just
 * enough, and after one more is cut it is one short again. That is the course of a whole game
 * against best play, so a drill is such a board with one or two edges taken. */
#include "puzzles/drill.h"

#include "core/draft.h"
#include "drawing/dual.h"
#include "solver/classic/parts.h"

/* The next edge after @edge that makes a pair with it, or SSG_NONE. */
static SsgEdge
find_partner (const SsgPosition *position, SsgUnionFind *groups, SsgEdge edge)
{
  const SsgBoard *board = position->board;
  guint32 u = ssg_union_find_root (groups, board->ends[edge].u);
  guint32 v = ssg_union_find_root (groups, board->ends[edge].v);

  for (SsgEdge other = edge + 1; u != v && other < board->n_edges; other++)
    {
      guint32 a = ssg_union_find_root (groups, board->ends[other].u);
      guint32 b = ssg_union_find_root (groups, board->ends[other].v);

      if (position->owners[other] == SSG_SIDE_NONE && ((a == u && b == v) || (a == v && b == u)))
        return other;
    }
  return SSG_NONE;
}

SsgUnionFind *
ssg_groups_grow (const SsgPosition *position, GArray *pairs)
{
  const SsgBoard *board = position->board;
  SsgUnionFind *groups = ssg_union_find_new (board->n_vertices);

  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (position->owners[e] == SSG_SIDE_SHORT)
      ssg_union_find_join (groups, board->ends[e].u, board->ends[e].v);

  for (gboolean has_grown = TRUE; has_grown;)
    {
      has_grown = FALSE;
      for (SsgEdge e = 0; e < board->n_edges; e++)
        {
          SsgEdge pair[] = { e, position->owners[e] == SSG_SIDE_NONE
                                    ? find_partner (position, groups, e)
                                    : SSG_NONE };

          if (pair[1] == SSG_NONE)
            continue;
          has_grown = ssg_union_find_join (groups, board->ends[e].u, board->ends[e].v);
          if (pairs != NULL)
            g_array_append_vals (pairs, pair, 2);
        }
    }
  return groups;
}

static SsgBoard *
make_variant (const SsgBoard *board, const guint8 *owners, SsgSide first)
{
  g_autoptr (SsgDraft) draft = ssg_draft_new (board);

  draft->first = first;
  for (SsgEdge e = 0; e < board->n_edges; e++)
    ssg_draft_get_edge (draft, e)->owner = owners[e];
  return ssg_draft_finish (draft, NULL);
}

static guint
count_inside (const SsgBoard *board, SsgUnionFind *groups)
{
  guint n_inside = 0;

  for (SsgEdge e = 0; e < board->n_edges; e++)
    n_inside += ssg_union_find_same (groups, board->ends[e].u, board->ends[e].v);
  return n_inside;
}

/* NULL unless pairs reach every vertex from one of the edges. */
static SsgBoard *
start_pairs (SsgBoard *fair, SsgSide side, GRand *random)
{
  g_autoptr (SsgDrawing) drawing = ssg_drawing_new_in_place (fair);
  g_autoptr (SsgDual) dual = side == SSG_SIDE_CUT ? ssg_dual_new (drawing, NULL, NULL) : NULL;
  g_autofree SsgEdge *order = ssg_indices_new_shuffled (fair->n_edges, random);

  for (guint32 i = 0; i < fair->n_edges; i++)
    {
      g_autofree guint8 *owners = g_memdup2 (fair->setup, fair->n_edges);
      g_autoptr (SsgPosition) position = NULL;
      g_autoptr (SsgPosition) own = NULL;
      g_autofree SsgUnionFind *groups = NULL;

      owners[order[i]] = side;
      position = ssg_position_new_from_owners (fair, owners, ssg_side_other (side));
      own = dual != NULL ? ssg_dual_translate (dual, position) : ssg_position_copy (position);
      groups = ssg_groups_grow (own, NULL);
      if (!ssg_position_is_over (position) && count_inside (own->board, groups) == fair->n_edges)
        return make_variant (fair, owners, position->to_move);
    }
  return NULL;
}

/* No safe group may hide from the pairs, or an edge outside those that one sees could lose. */
static gboolean
has_plain_group (const SsgPosition *position)
{
  const SsgBoard *board = position->board;
  g_autofree SsgUnionFind *seen = ssg_groups_grow (position, NULL);
  g_autofree SsgUnionFind *safe = NULL;
  guint n_inside = count_inside (board, seen);

  if (2 * n_inside <= board->n_edges || ssg_board_are_terminals_joined (board, seen))
    return FALSE;

  safe = ssg_parts_find_safe (position, NULL, NULL);
  return count_inside (board, safe) == n_inside;
}

static SsgBoard *
start_group (SsgBoard *fair, GRand *random)
{
  for (guint32 tries = 0; tries < 2 * fair->n_edges; tries++)
    {
      g_autofree SsgEdge *edges = ssg_indices_new_shuffled (fair->n_edges, random);
      g_autofree guint8 *owners = g_memdup2 (fair->setup, fair->n_edges);
      g_autoptr (SsgPosition) position = NULL;

      owners[edges[0]] = SSG_SIDE_SHORT;
      owners[edges[1]] = SSG_SIDE_CUT;
      position = ssg_position_new_from_owners (fair, owners, SSG_SIDE_SHORT);
      if (!ssg_position_is_over (position) && has_plain_group (position))
        return make_variant (fair, owners, SSG_SIDE_SHORT);
    }
  return NULL;
}

/* Whether every edge is needed, with none to spare, so that painting all of them is the task. */
static gboolean
is_exact (const SsgBoard *board, SsgClass class)
{
  return board->n_edges + class == 2 * board->n_vertices - 2;
}

/* Whether each region is one square on Cut's own board. A bent one would be a rail with several. */
static gboolean
has_plain_dual (SsgBoard *board)
{
  g_autoptr (SsgDrawing) drawing = ssg_drawing_new_in_place (board);
  g_autoptr (SsgDual) dual = ssg_dual_new (drawing, NULL, NULL);

  for (guint32 face = 2; dual != NULL && face < dual->n_faces; face++)
    if (((GArray *) dual->shapes->pdata[face])->len > 1)
      return FALSE;
  return dual != NULL;
}

SsgBoard *
ssg_drill_board_new (SsgDrillBoard kind, SsgSide side, guint32 size, guint32 seed,
                     GCancellable *cancellable, GError **error)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  SsgClass class = kind == SSG_DRILL_BOARD_TREES || kind == SSG_DRILL_BOARD_PAINTING
                       ? ssg_class_of_side (side)
                       : SSG_CLASS_FIRST;
  SsgBoard *drill = NULL;

  while (drill == NULL)
    {
      SsgRecipe recipe = { SSG_KIND_PLANAR, size, .class = (int) class,
                           .seed = g_rand_int (random) };
      g_autoptr (SsgBoard) board = ssg_recipe_make (&recipe, cancellable, error);

      if (board == NULL)
        return NULL;
      if (!is_exact (board, class) || (side == SSG_SIDE_CUT && !has_plain_dual (board)))
        continue;

      if (kind == SSG_DRILL_BOARD_PAIRS)
        drill = start_pairs (board, side, random);
      else if (kind == SSG_DRILL_BOARD_GROUP)
        drill = start_group (board, random);
      else
        drill = make_variant (board, board->setup,
                              kind == SSG_DRILL_BOARD_TREES ? ssg_side_other (side) : side);
    }
  return drill;
}
