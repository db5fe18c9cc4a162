#include "game/annotator.h"

#include "base/signals.h"

/* Each holds a copy of the tree. */
#define MAX_UNDO_STEPS 100

typedef struct
{
  SsgMoveTree *tree;
  SsgRecord *record;
} Step;

struct _SsgAnnotator
{
  GObject parent_instance;

  SsgGame *game;
  GPtrArray *done, *undone; /* of Step: the game before each edit, and after */
  guint32 typing_at;        /* the node whose note was the last edit, or SSG_NONE */
};

G_DEFINE_FINAL_TYPE (SsgAnnotator, ssg_annotator, G_TYPE_OBJECT)

static Step *
step_new (const SsgGame *game)
{
  const Step step = { ssg_move_tree_copy (game->tree), ssg_record_copy (game->record) };

  return g_memdup2 (&step, sizeof step);
}

static void
step_free (gpointer data)
{
  Step *step = data;

  ssg_move_tree_free (step->tree);
  ssg_record_free (step->record);
  g_free (step);
}

/* A copy of the tree to change, and in @node the present position there. */
static SsgMoveTree *
begin (SsgAnnotator *self, guint32 *node)
{
  const SsgRecord *record = self->game->record;
  SsgMoveTree *tree = ssg_move_tree_copy (self->game->tree);

  /* A line that is kept needs no other way back, and is not to come back once it is deleted. */
  for (guint i = tree->replaced->len; i-- > 0;)
    if (!ssg_study_get (tree->moves, ssg_edges_get (tree->replaced, i))->is_loose)
      g_array_remove_index (tree->replaced, i);
  *node = ssg_study_find (tree->moves, record->moves, record->cursor);
  return tree;
}

/* Makes @tree the game's, at @node. With @is_step, that is a step of its own to undo. */
static void
commit (SsgAnnotator *self, const SsgMoveTree *tree, guint32 node, gboolean is_step)
{
  const SsgRecord *old = self->game->record;
  g_autoptr (SsgRecord) record = ssg_record_copy (old);
  g_autoptr (SsgStudy) study = ssg_game_check_tree (self->game, tree);
  guint32 end;

  if (study == NULL)
    return;

  if (self->done->len == MAX_UNDO_STEPS)
    g_ptr_array_remove_index (self->done, 0);
  if (is_step)
    g_ptr_array_add (self->done, step_new (self->game));
  g_ptr_array_set_size (self->undone, 0);
  self->typing_at = SSG_NONE;
  ssg_record_set_study (record, study, node);

  /* The line that was followed stays, if it still leads on from there. */
  end = ssg_study_find (study, old->moves, old->moves->len);
  if (end != SSG_NONE
      && ssg_study_find (study, old->moves, MIN (record->cursor, old->moves->len)) == node)
    {
      ssg_record_set_study (record, study, end);
      record->cursor = ssg_study_get (study, node)->depth;
    }
  ssg_game_revise (self->game, tree, record);
}

/* All that is typed into one note in a row is one step. */
void
ssg_annotator_set_note (SsgAnnotator *self, const char *note)
{
  guint32 node;
  g_autoptr (SsgMoveTree) tree = begin (self, &node);

  if (ssg_game_is_refuting (self->game)
      || g_strcmp0 (ssg_study_get (tree->moves, node)->note, *note != '\0' ? note : NULL) == 0)
    return;

  ssg_study_set_note (tree->moves, node, note);
  commit (self, tree, node, self->typing_at != node);
  self->typing_at = node;
}

void
ssg_annotator_toggle_mark (SsgAnnotator *self, SsgMark mark)
{
  guint32 node;
  g_autoptr (SsgMoveTree) tree = begin (self, &node);
  GArray *old = ssg_study_get (tree->moves, node)->marks;
  g_autoptr (GArray) marks =
      old != NULL ? g_array_copy (old) : g_array_new (FALSE, FALSE, sizeof (SsgMark));
  guint index;

  if (ssg_game_is_refuting (self->game))
    return;

  if (g_array_binary_search (marks, &mark, ssg_mark_compare, &index))
    g_array_remove_index (marks, index);
  else
    g_array_append_val (marks, mark);
  ssg_study_set_marks (tree->moves, node, marks);
  commit (self, tree, node, TRUE);
}

void
ssg_annotator_clear_marks (SsgAnnotator *self)
{
  guint32 node;
  g_autoptr (SsgMoveTree) tree = begin (self, &node);
  g_autoptr (GArray) none = g_array_new (FALSE, FALSE, sizeof (SsgMark));

  if (ssg_game_is_refuting (self->game) || ssg_study_get (tree->moves, node)->marks == NULL)
    return;

  ssg_study_set_marks (tree->moves, node, none);
  commit (self, tree, node, TRUE);
}

gboolean
ssg_annotator_is_in_variation (SsgAnnotator *self)
{
  const SsgRecord *record = self->game->record;

  return record->study != NULL
         && ssg_study_find_fork (record->study, ssg_record_get_node (record)) != SSG_NONE;
}

void
ssg_annotator_make_main_line (SsgAnnotator *self)
{
  guint32 node;
  g_autoptr (SsgMoveTree) tree = begin (self, &node);

  ssg_study_promote (tree->moves, node);
  commit (self, tree, node, TRUE);
}

void
ssg_annotator_delete (SsgAnnotator *self)
{
  guint32 node;
  g_autoptr (SsgMoveTree) tree = begin (self, &node);

  if (!ssg_annotator_is_in_variation (self))
    return;

  node = ssg_study_find_fork (self->game->record->study, node);
  ssg_study_remove (tree->moves, node);
  commit (self, tree, ssg_study_get (tree->moves, node)->parent, TRUE);
}

void
ssg_annotator_keep_line (SsgAnnotator *self, const GArray *moves, guint n_moves)
{
  guint32 node;
  g_autoptr (SsgMoveTree) tree = begin (self, &node);

  ssg_move_tree_keep (tree, moves);
  commit (self, tree, ssg_study_find (tree->moves, moves, n_moves), TRUE);
}

void
ssg_annotator_switch_variation (SsgAnnotator *self, int offset)
{
  const SsgStudy *study = self->game->record->study;
  g_autoptr (GArray) choices = ssg_edges_new ();
  guint32 node = study != NULL ? ssg_record_get_node (self->game->record) : SSG_START;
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
    ssg_game_go_to_node (self->game,
                         ssg_edges_get (choices, (place + offset + choices->len) % choices->len));
}

gboolean
ssg_annotator_can_undo (SsgAnnotator *self)
{
  return self->done->len > 0 && !ssg_game_is_refuting (self->game);
}

gboolean
ssg_annotator_can_redo (SsgAnnotator *self)
{
  return self->undone->len > 0 && !ssg_game_is_refuting (self->game);
}

static void
restore (SsgAnnotator *self, GPtrArray *from, GPtrArray *to)
{
  Step *step = g_ptr_array_steal_index (from, from->len - 1);

  g_ptr_array_add (to, step_new (self->game));
  self->typing_at = SSG_NONE;
  ssg_game_revise (self->game, step->tree, step->record);
  step_free (step);
}

void
ssg_annotator_undo (SsgAnnotator *self)
{
  restore (self, self->done, self->undone);
}

void
ssg_annotator_redo (SsgAnnotator *self)
{
  restore (self, self->undone, self->done);
}

static void
forget (SsgAnnotator *self)
{
  g_ptr_array_set_size (self->done, 0);
  g_ptr_array_set_size (self->undone, 0);
  self->typing_at = SSG_NONE;
}

/* To go back to the game before an edit would lose a later move. */
static void
position_changed (SsgAnnotator *self, gboolean played)
{
  self->typing_at = SSG_NONE;
  if (played && !ssg_game_is_refuting (self->game))
    forget (self);
}

SsgAnnotator *
ssg_annotator_new (SsgGame *game)
{
  SsgAnnotator *self = g_object_new (SSG_TYPE_ANNOTATOR, NULL);

  self->game = g_object_ref (game);
  ssg_listen (game, "unloading", forget, self);
  ssg_listen (game, "position-changed", position_changed, self);
  return self;
}

static void
ssg_annotator_finalize (GObject *object)
{
  SsgAnnotator *self = SSG_ANNOTATOR (object);

  g_ptr_array_unref (self->done);
  g_ptr_array_unref (self->undone);
  g_object_unref (self->game);

  G_OBJECT_CLASS (ssg_annotator_parent_class)->finalize (object);
}

static void
ssg_annotator_class_init (SsgAnnotatorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ssg_annotator_finalize;
}

static void
ssg_annotator_init (SsgAnnotator *self)
{
  self->done = g_ptr_array_new_with_free_func (step_free);
  self->undone = g_ptr_array_new_with_free_func (step_free);
  self->typing_at = SSG_NONE;
}
