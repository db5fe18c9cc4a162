#include "game/annotate.h"

/* A copy of the tree to change, and in @node the present position there. */
static SsgMoveTree *
begin (SsgGame *self, guint32 *node)
{
  const SsgRecord *record = self->record;
  SsgMoveTree *tree = ssg_move_tree_copy (self->tree);

  /* A line that is kept needs no other way back, and is not to come back once it is deleted. */
  for (guint i = tree->replaced->len; i-- > 0;)
    if (!ssg_study_get (tree->moves, ssg_edges_get (tree->replaced, i))->is_loose)
      g_array_remove_index (tree->replaced, i);
  *node = ssg_study_find (tree->moves, record->moves, record->cursor);
  return tree;
}

void
ssg_game_set_note (SsgGame *self, const char *note)
{
  guint32 node;
  g_autoptr (SsgMoveTree) tree = begin (self, &node);

  if (ssg_game_is_refuting (self)
      || g_strcmp0 (ssg_study_get (tree->moves, node)->note, *note != '\0' ? note : NULL) == 0)
    return;

  ssg_study_set_note (tree->moves, node, note);
  ssg_game_edit (self, tree, node, TRUE);
}

void
ssg_game_toggle_mark (SsgGame *self, SsgMark mark)
{
  guint32 node;
  g_autoptr (SsgMoveTree) tree = begin (self, &node);
  GArray *old = ssg_study_get (tree->moves, node)->marks;
  g_autoptr (GArray) marks =
      old != NULL ? g_array_copy (old) : g_array_new (FALSE, FALSE, sizeof (SsgMark));
  guint index;

  if (ssg_game_is_refuting (self))
    return;

  if (g_array_binary_search (marks, &mark, ssg_mark_compare, &index))
    g_array_remove_index (marks, index);
  else
    g_array_append_val (marks, mark);
  ssg_study_set_marks (tree->moves, node, marks);
  ssg_game_edit (self, tree, node, FALSE);
}

void
ssg_game_clear_marks (SsgGame *self)
{
  guint32 node;
  g_autoptr (SsgMoveTree) tree = begin (self, &node);
  g_autoptr (GArray) none = g_array_new (FALSE, FALSE, sizeof (SsgMark));

  if (ssg_game_is_refuting (self) || ssg_study_get (tree->moves, node)->marks == NULL)
    return;

  ssg_study_set_marks (tree->moves, node, none);
  ssg_game_edit (self, tree, node, FALSE);
}

gboolean
ssg_game_is_in_variation (SsgGame *self)
{
  const SsgRecord *record = self->record;

  return record->study != NULL
         && ssg_study_find_fork (record->study, ssg_record_get_node (record)) != SSG_NONE;
}

void
ssg_game_make_main_line (SsgGame *self)
{
  guint32 node;
  g_autoptr (SsgMoveTree) tree = begin (self, &node);

  ssg_study_promote (tree->moves, node);
  ssg_game_edit (self, tree, node, FALSE);
}

void
ssg_game_delete_variation (SsgGame *self)
{
  guint32 node;
  g_autoptr (SsgMoveTree) tree = begin (self, &node);

  if (!ssg_game_is_in_variation (self))
    return;

  node = ssg_study_find_fork (self->record->study, node);
  ssg_study_remove (tree->moves, node);
  ssg_game_edit (self, tree, ssg_study_get (tree->moves, node)->parent, FALSE);
}

void
ssg_game_keep_line (SsgGame *self, const GArray *moves, guint n_moves)
{
  guint32 node;
  g_autoptr (SsgMoveTree) tree = begin (self, &node);

  ssg_move_tree_keep (tree, moves);
  ssg_game_edit (self, tree, ssg_study_find (tree->moves, moves, n_moves), FALSE);
}

void
ssg_game_switch_variation (SsgGame *self, int offset)
{
  const SsgStudy *study = self->record->study;
  g_autoptr (GArray) choices = ssg_edges_new ();
  guint32 node = study != NULL ? ssg_record_get_node (self->record) : SSG_START;
  int place = 0;

  for (; node != SSG_START && choices->len < 2; node = ssg_study_get (study, node)->parent)
    {
      guint32 other = ssg_study_get (study, ssg_study_get (study, node)->parent)->first_child;

      for (g_array_set_size (choices, 0); other != SSG_NONE;
           other = ssg_study_get (study, other)->next_sibling)
        {
          if (other == node)
            place = (int) choices->len;
          ssg_edges_add (choices, other);
        }
    }
  if (choices->len >= 2)
    ssg_game_go_to_node (self,
                         ssg_edges_get (choices, (place + offset + choices->len) % choices->len));
}
