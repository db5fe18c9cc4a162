/* The checker. To be worth anything, it must stay small and use nothing from the solver. */
#include "solver/proof/proof.h"

#include "base/union-find.h"

SsgProof *
ssg_proof_new (SsgSide owner)
{
  SsgProof *self = g_new (SsgProof, 1);

  *self = (SsgProof){ owner, { ssg_edges_new (), ssg_edges_new () }, { 0, 1 } };
  return self;
}

void
ssg_proof_free (SsgProof *self)
{
  g_array_unref (self->sets[0]);
  g_array_unref (self->sets[1]);
  g_free (self);
}

/* Whether set @i is one tree that reaches every vertex of the other set: for Short through all
 * terminals, and for Cut with e*. */
static gboolean
is_spanning_tree (const SsgProof *self, guint i, const SsgPosition *position, const guint8 *used)
{
  const SsgBoard *board = position->board;
  SsgEnds pair = ssg_proof_get_pair (self, board);
  g_autofree SsgUnionFind *joined = ssg_union_find_new (board->n_vertices);
  gboolean for_cut = self->owner == SSG_SIDE_CUT;

  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (position->owners[e] == SSG_SIDE_SHORT
        || (for_cut && position->owners[e] == SSG_SIDE_NONE && !used[e]))
      ssg_union_find_join (joined, board->ends[e].u, board->ends[e].v);

  if (for_cut && !ssg_union_find_join (joined, pair.u, pair.v))
    return FALSE;
  for (guint k = 0; k < self->sets[i]->len; k++)
    {
      SsgEnds ends = board->ends[ssg_edges_get (self->sets[i], k)];

      if (!ssg_union_find_join (joined, ends.u, ends.v))
        return FALSE;
    }

  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (used[e]
        && !(ssg_union_find_same (joined, pair.u, board->ends[e].u)
             && ssg_union_find_same (joined, pair.u, board->ends[e].v)))
      return FALSE;
  return for_cut || ssg_board_are_terminals_joined (board, joined);
}

gboolean
ssg_proof_check (const SsgProof *self, const SsgPosition *position)
{
  g_autofree guint8 *used = g_new0 (guint8, position->board->n_edges + 1);

  if (MAX (self->pair[0], self->pair[1]) >= position->board->n_terminals)
    return FALSE;
  for (guint i = 0; i < 2; i++)
    for (guint k = 0; k < self->sets[i]->len; k++)
      {
        SsgEdge edge = ssg_edges_get (self->sets[i], k);

        if (edge >= position->board->n_edges || position->owners[edge] != SSG_SIDE_NONE
            || used[edge])
          return FALSE;
        used[edge] = TRUE;
      }
  return is_spanning_tree (self, 0, position, used) && is_spanning_tree (self, 1, position, used);
}
