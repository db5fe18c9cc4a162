#include "game/move-tree.h"

#define MAX_REPLACED 4

static SsgMoveTree *
tree_new (SsgStudy *moves, GArray *replaced)
{
  return g_memdup2 (&(SsgMoveTree){ moves, replaced }, sizeof (SsgMoveTree));
}

SsgMoveTree *
ssg_move_tree_new (const SsgRecord *record)
{
  return tree_new (ssg_record_copy_study (record), ssg_edges_new ());
}

SsgMoveTree *
ssg_move_tree_copy (const SsgMoveTree *self)
{
  return tree_new (ssg_study_copy (self->moves), g_array_copy (self->replaced));
}

void
ssg_move_tree_free (SsgMoveTree *self)
{
  ssg_study_unref (self->moves);
  g_array_unref (self->replaced);
  g_free (self);
}

static SsgStudyNode *
get_node (const SsgMoveTree *self, guint32 node)
{
  return &g_array_index (self->moves->nodes, SsgStudyNode, node);
}

guint32
ssg_move_tree_try (SsgMoveTree *self, guint32 parent, SsgEdge edge)
{
  guint32 n_before = self->moves->nodes->len, node = ssg_study_add (self->moves, parent, edge);

  get_node (self, node)->is_loose |= node == n_before;
  return node;
}

guint32
ssg_move_tree_keep (SsgMoveTree *self, const GArray *moves)
{
  guint32 node = SSG_START;

  for (guint i = 0; i < moves->len; i++)
    {
      node = ssg_study_add (self->moves, node, ssg_edges_get (moves, i));
      if (get_node (self, node)->is_loose)
        ssg_study_place (self->moves, node, SSG_NONE);
      get_node (self, node)->is_loose = FALSE;
    }
  return node;
}

void
ssg_move_tree_loosen (SsgMoveTree *self, guint32 last_kept, guint32 end)
{
  for (guint32 node = end; node != last_kept; node = get_node (self, node)->parent)
    get_node (self, node)->is_loose = TRUE;
}

static gboolean
leads_to (const SsgMoveTree *self, guint32 node, guint32 end)
{
  while (get_node (self, end)->depth > get_node (self, node)->depth)
    end = get_node (self, end)->parent;
  return end == node;
}

void
ssg_move_tree_list_replaced (SsgMoveTree *self, guint32 end)
{
  /* A line that is only the start of another adds nothing. */
  for (guint i = self->replaced->len; i-- > 0;)
    {
      if (leads_to (self, end, ssg_edges_get (self->replaced, i)))
        return;
      if (leads_to (self, ssg_edges_get (self->replaced, i), end))
        g_array_remove_index (self->replaced, i);
    }

  /* The oldest line is the game as it was first played, so it stays. */
  if (self->replaced->len == MAX_REPLACED)
    g_array_remove_index (self->replaced, 1);
  ssg_edges_add (self->replaced, end);
}

SsgStudy *
ssg_move_tree_get_kept (const SsgMoveTree *self)
{
  g_autoptr (SsgStudy) kept = ssg_study_copy (self->moves);
  g_autoptr (GArray) rows = NULL;

  for (guint32 node = 0; node < kept->nodes->len; node++)
    if (get_node (self, node)->is_loose)
      ssg_study_remove (kept, node);
  rows = ssg_study_list_rows (kept);
  return rows != NULL ? g_steal_pointer (&kept) : NULL;
}
