#include "game/game.h"

#include "base/signals.h"

#include <glib/gi18n.h>

#define DEFAULT_PACE 450

/* Each holds a copy of the tree. */
#define MAX_UNDO_STEPS 100

G_DEFINE_FINAL_TYPE (SsgGame, ssg_game, G_TYPE_OBJECT)

static guint changed_signal, notice_signal, failed_signal;

static gboolean
is_person (SsgGame *self, SsgSide side)
{
  return side != SSG_SIDE_NONE && self->record->seats[side].who == SSG_WHO_PERSON;
}

static gboolean
has_person (SsgGame *self)
{
  return is_person (self, SSG_SIDE_SHORT) || is_person (self, SSG_SIDE_CUT);
}

/* The command of the engine that plays @side, or NULL. */
static const char *
find_command (SsgGame *self, SsgSide side)
{
  const char *name = self->record->seats[side].engine;

  if (name == NULL || self->engines == NULL)
    return NULL;
  return g_hash_table_lookup (self->engines, name);
}

static gboolean
has_stand_in (SsgGame *self, SsgSide side)
{
  return self->record->seats[side].who == SSG_WHO_ENGINE && find_command (self, side) == NULL;
}

static void
think (SsgGame *self, guint pace)
{
  SsgSide side = self->scene->position->to_move;

  if (ssg_game_is_computers_turn (self) && !ssg_game_get_thinking (self))
    ssg_computer_think (self->computer, self->scene->position, ssg_game_get_seat (self, side).level,
                        find_command (self, side), pace);
}

static void
restart_computer (SsgGame *self)
{
  ssg_computer_stop (self->computer);
  if (!self->is_paused && !self->is_hidden)
    think (self, self->pace);
}

/* Makes @position, which is that at the cursor, the present one. Listeners hear nothing
 * yet. */
static void
enter (SsgGame *self, SsgDrawing *drawing, const SsgPosition *position)
{
  const SsgRecord *record = ssg_game_get_shown (self);
  G_GNUC_UNUSED g_autoptr (SsgScene) old = self->scene;
  SsgEdge last = record->cursor > 0 ? ssg_edges_get (record->moves, record->cursor - 1) : SSG_NONE;

  self->scene = ssg_scene_new (drawing, position, last);
  self->typing_at = SSG_NONE;
  restart_computer (self);
}

static void
enter_cursor (SsgGame *self, SsgDrawing *drawing)
{
  g_autoptr (SsgPosition) position = ssg_record_get_position (self->record, self->record->cursor);

  self->refutation = SSG_NONE;
  if (ssg_game_can_redo (self) && !is_person (self, position->to_move))
    self->is_paused = TRUE;
  else if (has_person (self))
    self->is_paused = FALSE;
  enter (self, drawing, position);
}

static void
name_stand_ins (SsgGame *self)
{
  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    if (has_stand_in (self, side))
      {
        g_autofree char *name = ssg_excerpt (self->record->seats[side].engine);
        g_autofree char *message = g_strdup_printf (
            _ ("There is no engine “%s” here, so Master plays %s"), name, ssg_side_get_name (side));

        self->has_named_stand_ins = TRUE;
        g_signal_emit (self, notice_signal, 0, message);
      }
}

/* Who only looks at a match's game need not hear who would play on. */
static void
announce (SsgGame *self, SsgNews news)
{
  g_signal_emit (self, changed_signal, 0, news);
  if (!self->has_named_stand_ins && (has_person (self) || ssg_game_get_thinking (self)))
    name_stand_ins (self);
}

static void
forget_edits (SsgGame *self)
{
  g_ptr_array_set_size (self->done, 0);
  g_ptr_array_set_size (self->undone, 0);
}

static void
jump (SsgGame *self, guint n_moves, gboolean is_taken_over)
{
  if (n_moves != self->record->cursor)
    self->is_taken_back = FALSE;
  self->record->cursor = n_moves;
  self->is_taken_over = is_taken_over;
  enter_cursor (self, self->scene->drawing);
  announce (self, SSG_NEWS_POSITION);
}

/* The kept moves of @tree. If no file could hold them, gives a notice and NULL. */
static SsgStudy *
check_tree (SsgGame *self, const SsgMoveTree *tree)
{
  SsgStudy *kept = ssg_move_tree_get_kept (tree);
  g_autofree char *message = NULL;

  if (kept != NULL)
    return kept;

  message =
      g_strdup_printf (_ ("Variations can lie within each other only %u deep"), SSG_MAX_NESTING);
  g_signal_emit (self, notice_signal, 0, message);
  return NULL;
}

/* The node after @n_moves of the present line. */
static guint32
find_node (SsgGame *self, guint n_moves)
{
  return ssg_study_find (self->tree->moves, self->record->moves, n_moves);
}

/* Keeps the @moves from the start, and goes to their end. The rest of the present line stays as it
 * is, unless it @gives_way: the new moves then take its place, and it is kept only if it was saved.
 * The end gets the @marks, unless it has its own. Returns FALSE if there is no room for another
 * variation. */
static gboolean
change_line (SsgGame *self, const GArray *moves, gboolean gives_way, const GArray *marks)
{
  const GArray *old = self->record->moves;
  guint n_common = ssg_edges_count_common (old, moves);
  g_autoptr (SsgMoveTree) tree = ssg_move_tree_copy (self->tree);
  guint32 end = ssg_move_tree_keep (tree, moves);
  g_autoptr (SsgStudy) kept = NULL;

  if (gives_way && n_common < old->len)
    {
      if (n_common < moves->len)
        ssg_study_place (tree->moves, ssg_study_find (tree->moves, moves, n_common + 1),
                         find_node (self, n_common + 1));
      if (self->saved == NULL || ssg_study_find (self->saved, old, n_common + 1) == SSG_NONE)
        ssg_move_tree_loosen (tree, find_node (self, n_common), find_node (self, old->len));
    }

  if (marks != NULL && ssg_study_get (tree->moves, end)->marks == NULL)
    ssg_study_set_marks (tree->moves, end, marks);

  kept = check_tree (self, tree);
  if (kept == NULL)
    return FALSE;
  ssg_record_set_study (self->record, kept, end);
  ssg_move_tree_free (self->tree);
  self->tree = g_steal_pointer (&tree);

  /* To go back to the game before an edit would now lose these moves. */
  forget_edits (self);
  return TRUE;
}

/* Whether the move @edge replaces the moves after the cursor, rather than starts a variation. */
static gboolean
replaces (SsgGame *self, SsgEdge edge)
{
  const SsgRecord *record = self->record;

  if (record->study == NULL)
    return self->is_taken_back || !ssg_game_has_two_people (self);
  return self->is_taken_back && ssg_game_can_redo (self)
         && edge != ssg_edges_get (record->moves, record->cursor)
         && ssg_study_is_bare (record->study, find_node (self, record->cursor + 1));
}

/* Makes a legal move for whoever is to move. */
static void
push (SsgGame *self, SsgEdge edge)
{
  g_autoptr (SsgPosition) position = ssg_position_new_child (self->scene->position, edge);
  g_autoptr (GArray) moves =
      ssg_study_get_moves (self->tree->moves, find_node (self, self->record->cursor));
  guint32 old_end = find_node (self, self->record->moves->len);
  gboolean leaves_line;

  ssg_edges_add (moves, edge);
  leaves_line = ssg_edges_count_common (moves, self->record->moves) < self->record->moves->len;
  if (!change_line (self, moves, replaces (self, edge),
                    self->carries_marks ? ssg_record_get_marks (self->record) : NULL))
    return;
  if (leaves_line)
    ssg_move_tree_list_replaced (self->tree, old_end);
  self->is_taken_back = FALSE;
  if (has_person (self) || self->is_taken_over)
    self->is_paused = FALSE;
  self->is_taken_over = FALSE;
  enter (self, self->scene->drawing, position);
  announce (self, SSG_NEWS_POSITION | SSG_NEWS_MOVE);
}

static void
computer_moved (gpointer owner, SsgEdge edge, const GError *error)
{
  if (error == NULL)
    {
      push (owner, edge);
      return;
    }
  ssg_game_set_paused (owner, TRUE);
  g_signal_emit (owner, failed_signal, 0, error->message);
}

SsgGame *
ssg_game_new (const SsgRecord *record, SsgDrawing *drawing)
{
  SsgGame *self = g_object_new (SSG_TYPE_GAME, NULL);

  ssg_game_load (self, record, drawing);
  return self;
}

void
ssg_game_load (SsgGame *self, const SsgRecord *record, SsgDrawing *drawing)
{
  G_GNUC_UNUSED g_autoptr (SsgRecord) old = self->record;

  forget_edits (self);
  self->record = ssg_record_copy (record);
  self->is_taken_over = self->has_named_stand_ins = FALSE;
  self->is_taken_back = record->study == NULL;
  g_clear_pointer (&self->tree, ssg_move_tree_free);
  self->tree = ssg_move_tree_new (self->record);
  g_clear_pointer (&self->saved, ssg_study_unref);
  ssg_computer_dismiss_player (self->computer, SSG_SIDE_SHORT);
  ssg_computer_dismiss_player (self->computer, SSG_SIDE_CUT);

  /* A saved game of a match is there to be looked at, not for a stand-in to finish. */
  self->is_paused = record->moves->len > 0
                    && (has_stand_in (self, SSG_SIDE_SHORT) || has_stand_in (self, SSG_SIDE_CUT));
  enter_cursor (self, drawing);

  announce (self, SSG_NEWS_BOARD | SSG_NEWS_PLAYERS | SSG_NEWS_POSITION);
}

void
ssg_game_mark_saved (SsgGame *self)
{
  ssg_study_unref (self->saved);
  self->saved = ssg_record_copy_study (self->record);

  /* A file does not tell moves that were undone from those that were paged back over. */
  self->is_taken_back = FALSE;
}

gboolean
ssg_game_is_persons_turn (SsgGame *self)
{
  SsgSide mover = self->scene->position->to_move;

  if (ssg_game_is_refuting (self))
    return mover == ssg_record_get_mover (self->record, self->mistake);
  return self->is_taken_over || is_person (self, mover);
}

gboolean
ssg_game_is_computers_turn (SsgGame *self)
{
  return !ssg_game_is_refuting (self) && !ssg_game_is_persons_turn (self)
         && !ssg_position_is_over (self->scene->position);
}

SsgSide
ssg_game_get_persons_side (SsgGame *self)
{
  if (is_person (self, SSG_SIDE_SHORT) == is_person (self, SSG_SIDE_CUT))
    return SSG_SIDE_NONE;
  return is_person (self, SSG_SIDE_SHORT) ? SSG_SIDE_SHORT : SSG_SIDE_CUT;
}

gboolean
ssg_game_has_two_people (SsgGame *self)
{
  return is_person (self, SSG_SIDE_SHORT) && is_person (self, SSG_SIDE_CUT);
}

gboolean
ssg_game_find_victor (SsgGame *self, SsgWeight par, SsgSide *victor)
{
  const SsgPosition *end = self->scene->position;

  *victor = end->winner;
  if (end->cost == SSG_WEIGHT_INFINITE)
    return ssg_position_is_over (end);
  if (end->cost == par)
    *victor = ssg_game_get_persons_side (self);
  else if (par == SSG_NO_PAR)
    *victor = SSG_SIDE_NONE;
  else if (end->cost > par)
    *victor = SSG_SIDE_CUT;
  return par != SSG_NO_PAR;
}

gboolean
ssg_game_may_play (SsgGame *self, SsgEdge edge)
{
  return ssg_game_is_persons_turn (self) && ssg_position_is_legal (self->scene->position, edge);
}

gboolean
ssg_game_play (SsgGame *self, SsgEdge edge)
{
  if (!ssg_game_may_play (self, edge))
    return FALSE;

  if (ssg_game_is_refuting (self))
    ssg_game_extend_refutation (self, edge);
  else
    push (self, edge);
  return TRUE;
}

static void
enter_refutation (SsgGame *self, guint32 node, gboolean played)
{
  g_autoptr (SsgPosition) position = NULL;

  self->refutation = node;
  g_array_unref (self->shown->moves);
  self->shown->moves = ssg_study_get_moves (self->tree->moves, node);
  self->shown->cursor = self->shown->moves->len;
  position = ssg_record_get_position (self->shown, self->shown->cursor);
  enter (self, self->scene->drawing, position);
  announce (self, SSG_NEWS_POSITION | (played ? SSG_NEWS_MOVE : 0));
}

void
ssg_game_begin_refutation (SsgGame *self, const SsgRecord *line, guint mistake)
{
  guint32 node = SSG_START;

  g_return_if_fail (!ssg_game_is_refuting (self));

  for (guint i = 0; i < line->cursor; i++)
    node = ssg_move_tree_try (self->tree, node, ssg_edges_get (line->moves, i));
  g_clear_pointer (&self->shown, ssg_record_free);
  self->shown = ssg_record_copy (self->record);
  g_clear_pointer (&self->shown->study, ssg_study_unref);
  self->mistake = mistake;
  enter_refutation (self, node, TRUE);
}

void
ssg_game_extend_refutation (SsgGame *self, SsgEdge edge)
{
  enter_refutation (self, ssg_move_tree_try (self->tree, self->refutation, edge), TRUE);
}

void
ssg_game_leave_refutation (SsgGame *self)
{
  if (ssg_game_is_refuting (self))
    jump (self, self->record->cursor, self->is_taken_over);
}

/* Takes back the person's last move there, and the reply to it. */
static void
undo_in_refutation (SsgGame *self)
{
  guint last = self->mistake + (self->shown->cursor - 1 - self->mistake) / 2 * 2;

  if (last == self->mistake)
    ssg_game_leave_refutation (self);
  else
    enter_refutation (self, ssg_study_find (self->tree->moves, self->shown->moves, last), FALSE);
}

/* How far undo or redo goes, if a step of one would end after @n_moves. Against the computer they
 * pass over its turn. */
static guint
get_stride (SsgGame *self, guint n_moves)
{
  SsgSide mover = ssg_record_get_mover (self->record, n_moves);

  return has_person (self) && !is_person (self, mover) ? 2 : 1;
}

gboolean
ssg_game_can_undo (SsgGame *self)
{
  return ssg_game_is_refuting (self) || self->record->cursor >= get_stride (self, 0);
}

gboolean
ssg_game_can_redo (SsgGame *self)
{
  return self->record->cursor < self->record->moves->len;
}

void
ssg_game_undo (SsgGame *self)
{
  if (ssg_game_is_refuting (self))
    undo_in_refutation (self);
  else if (ssg_game_can_undo (self))
    {
      /* Undo takes moves back only from the end of a line. Elsewhere it pages back. */
      gboolean is_taken_back = self->is_taken_back || !ssg_game_can_redo (self);

      ssg_game_go_to (self, self->record->cursor - get_stride (self, self->record->cursor - 1));
      self->is_taken_back = is_taken_back;
    }
}

void
ssg_game_redo (SsgGame *self)
{
  gboolean is_taken_back = self->is_taken_back;

  ssg_game_go_to (self, self->record->cursor + get_stride (self, self->record->cursor + 1));
  self->is_taken_back = is_taken_back;
}

void
ssg_game_go_to (SsgGame *self, guint n_moves)
{
  n_moves = MIN (n_moves, self->record->moves->len);
  if (n_moves != self->record->cursor)
    jump (self, n_moves, FALSE);
  else
    ssg_game_leave_refutation (self);
}

void
ssg_game_go_to_node (SsgGame *self, guint32 node)
{
  SsgRecord *record = self->record;
  guint depth = ssg_study_get (record->study, node)->depth;

  /* Going back along the present line keeps it, so that Page Down leads the same way again. */
  if (depth > record->moves->len || ssg_study_find (record->study, record->moves, depth) != node)
    {
      ssg_record_set_study (record, record->study, node);
      self->is_taken_back = FALSE;
      jump (self, depth, FALSE);
    }
  else
    ssg_game_go_to (self, depth);
}

void
ssg_game_take_over_at (SsgGame *self, guint n_moves)
{
  g_return_if_fail (n_moves < self->record->moves->len);

  jump (self, n_moves, TRUE);
}

void
ssg_game_take_up_line (SsgGame *self, guint index)
{
  g_autoptr (GArray) moves = NULL;
  guint32 old_end = find_node (self, self->record->moves->len);
  gboolean leaves_line;

  if (index >= self->tree->replaced->len)
    return;

  moves = ssg_study_get_moves (self->tree->moves, ssg_edges_get (self->tree->replaced, index));
  leaves_line = ssg_edges_count_common (moves, self->record->moves) < self->record->moves->len;
  if (!change_line (self, moves, self->record->study == NULL, NULL))
    return;
  g_array_remove_index (self->tree->replaced, index);
  if (leaves_line)
    g_array_insert_val (self->tree->replaced, index, old_end);
  jump (self, self->record->cursor, FALSE);
}

/* Edits. */

typedef struct
{
  SsgMoveTree *tree;
  SsgRecord *record;
} Step;

static Step *
step_new (const SsgMoveTree *tree, const SsgRecord *record)
{
  return g_memdup2 (&(Step){ ssg_move_tree_copy (tree), ssg_record_copy (record) }, sizeof (Step));
}

static void
step_free (gpointer data)
{
  Step *step = data;

  ssg_move_tree_free (step->tree);
  ssg_record_free (step->record);
  g_free (step);
}

/* The game and @step change places, but for the players. That then goes into @history, or away if
 * that is NULL. */
static void
take_step (SsgGame *self, Step *step, GPtrArray *history)
{
  const Step old = { self->tree, self->record };
  gboolean is_same_line =
      !ssg_game_is_refuting (self) && step->record->cursor == old.record->cursor
      && step->record->moves->len == old.record->moves->len
      && ssg_edges_count_common (step->record->moves, old.record->moves) == old.record->moves->len;

  self->tree = step->tree;
  self->record = step->record;
  memcpy (self->record->seats, old.record->seats, sizeof old.record->seats);
  ssg_marks_set (&self->record->pencil, old.record->pencil);
  *step = old;
  if (history != NULL)
    g_ptr_array_add (history, step);
  else
    step_free (step);

  self->typing_at = SSG_NONE;
  if (!is_same_line)
    {
      self->is_taken_back = FALSE;
      jump (self, self->record->cursor, FALSE);
    }
  announce (self, SSG_NEWS_STUDY);
}

void
ssg_game_edit (SsgGame *self, const SsgMoveTree *tree, guint32 node, gboolean is_typing)
{
  const GArray *line = self->record->moves;
  guint depth = ssg_study_get (tree->moves, node)->depth;
  g_autoptr (SsgStudy) kept = check_tree (self, tree);
  Step *step;
  guint32 end;

  if (kept == NULL)
    return;

  /* The line that was followed stays, if it still leads on from there. */
  end = ssg_study_find (kept, line, line->len);
  if (end == SSG_NONE || ssg_study_find (kept, line, MIN (depth, line->len)) != node)
    end = node;
  step = step_new (tree, self->record);
  ssg_record_set_study (step->record, kept, end);
  step->record->cursor = depth;

  if (self->done->len == MAX_UNDO_STEPS)
    g_ptr_array_remove_index (self->done, 0);
  g_ptr_array_set_size (self->undone, 0);
  take_step (self, step, is_typing && self->typing_at == node ? NULL : self->done);
  self->typing_at = is_typing ? node : SSG_NONE;
}

gboolean
ssg_game_can_undo_edit (SsgGame *self)
{
  return self->done->len > 0 && !ssg_game_is_refuting (self);
}

gboolean
ssg_game_can_redo_edit (SsgGame *self)
{
  return self->undone->len > 0 && !ssg_game_is_refuting (self);
}

void
ssg_game_undo_edit (SsgGame *self)
{
  take_step (self, g_ptr_array_steal_index (self->done, self->done->len - 1), self->undone);
}

void
ssg_game_redo_edit (SsgGame *self)
{
  take_step (self, g_ptr_array_steal_index (self->undone, self->undone->len - 1), self->done);
}

void
ssg_game_set_pencil (SsgGame *self, GArray *marks)
{
  if (ssg_pencil_equal (marks, self->record->pencil))
    return;

  ssg_marks_set (&self->record->pencil, marks);
  announce (self, SSG_NEWS_PENCIL);
}

void
ssg_game_paint (SsgGame *self, SsgTool tool, SsgSpot spot)
{
  g_autoptr (GArray) marks = ssg_pencil_paint (self->record->pencil, tool, &spot, 1);

  ssg_game_set_pencil (self, marks);
}

void
ssg_game_set_carrying (SsgGame *self, gboolean carries_marks)
{
  self->carries_marks = carries_marks;
}

/* The players. */

SsgSeat
ssg_game_get_seat (SsgGame *self, SsgSide side)
{
  return has_stand_in (self, side) ? ssg_seat_for_level (SSG_LEVEL_MASTER)
                                   : self->record->seats[side];
}

static void
player_changed (SsgGame *self, SsgSide side)
{
  ssg_computer_dismiss_player (self->computer, side);
  if (!ssg_game_is_refuting (self) && ssg_game_is_persons_turn (self))
    self->is_paused = FALSE;
  if (side == self->scene->position->to_move)
    restart_computer (self);
  announce (self, SSG_NEWS_PLAYERS);
}

void
ssg_game_set_seat (SsgGame *self, SsgSide side, SsgSeat seat)
{
  if (ssg_seat_equal (seat, ssg_game_get_seat (self, side)))
    return;

  self->record->seats[side] = seat;
  player_changed (self, side);
}

void
ssg_game_set_engines (SsgGame *self, GHashTable *commands)
{
  G_GNUC_UNUSED g_autoptr (GHashTable) old = self->engines;
  const char *before[] = { find_command (self, SSG_SIDE_SHORT), find_command (self, SSG_SIDE_CUT) };

  self->engines = g_hash_table_ref (commands);
  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    if (g_strcmp0 (before[side], find_command (self, side)) != 0)
      player_changed (self, side);
}

SsgLevel
ssg_game_get_opponent (SsgGame *self)
{
  SsgSide person = ssg_game_get_persons_side (self);

  return person != SSG_SIDE_NONE ? self->record->seats[ssg_side_other (person)].level
                                 : SSG_LEVEL_NONE;
}

gboolean
ssg_game_get_thinking (SsgGame *self)
{
  return ssg_computer_is_thinking (self->computer);
}

gboolean
ssg_game_is_searching (SsgGame *self)
{
  return ssg_computer_is_searching (self->computer);
}

void
ssg_game_set_paused (SsgGame *self, gboolean is_paused)
{
  self->is_paused = is_paused;
  restart_computer (self);
  announce (self, 0);
}

void
ssg_game_set_hidden (SsgGame *self, gboolean is_hidden)
{
  self->is_hidden = is_hidden;
  restart_computer (self);
  announce (self, 0);
}

void
ssg_game_step (SsgGame *self)
{
  if (ssg_game_is_persons_turn (self))
    return;

  self->is_paused = TRUE;
  think (self, 0);
  announce (self, 0);
}

void
ssg_game_set_pace (SsgGame *self, guint milliseconds)
{
  self->pace = milliseconds;
}

static void
ssg_game_finalize (GObject *object)
{
  SsgGame *self = SSG_GAME (object);

  ssg_computer_free (self->computer);
  ssg_scene_unref (self->scene);
  ssg_record_free (self->record);
  ssg_move_tree_free (self->tree);
  g_ptr_array_unref (self->done);
  g_ptr_array_unref (self->undone);
  ssg_study_unref (self->saved);
  g_clear_pointer (&self->shown, ssg_record_free);
  g_clear_pointer (&self->engines, g_hash_table_unref);

  G_OBJECT_CLASS (ssg_game_parent_class)->finalize (object);
}

static void
ssg_game_class_init (SsgGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ssg_game_finalize;

  changed_signal = ssg_signal_new (klass, "changed", G_TYPE_UINT);
  notice_signal = ssg_signal_new (klass, "notice", G_TYPE_STRING);
  failed_signal = ssg_signal_new (klass, "failed", G_TYPE_STRING);
}

static void
ssg_game_init (SsgGame *self)
{
  self->pace = DEFAULT_PACE;
  self->done = g_ptr_array_new_with_free_func (step_free);
  self->undone = g_ptr_array_new_with_free_func (step_free);
  self->computer = ssg_computer_new (computer_moved, self);
}
