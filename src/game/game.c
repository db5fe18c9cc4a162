#include "game/game.h"

#include "base/signals.h"
#include "game/lines.h"

#include <glib/gi18n.h>

#define DEFAULT_PACE 450

G_DEFINE_FINAL_TYPE (SsgGame, ssg_game, G_TYPE_OBJECT)

static guint unloading_signal, board_signal, players_signal, position_signal, changed_signal;
static guint study_signal, notice_signal, failed_signal;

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
  restart_computer (self);
}

static void
enter_cursor (SsgGame *self, SsgDrawing *drawing)
{
  g_autoptr (SsgPosition) position = ssg_record_get_position (self->record, self->record->cursor);

  g_clear_pointer (&self->refutation, ssg_record_free);
  if (ssg_game_can_redo (self) && !is_person (self, position->to_move))
    self->is_paused = TRUE;
  else if (has_person (self))
    self->is_paused = FALSE;
  enter (self, drawing, position);
}

static void
announce_position (SsgGame *self, gboolean played)
{
  g_signal_emit (self, position_signal, 0, played);
  g_signal_emit (self, changed_signal, 0);
}

static void
jump (SsgGame *self, guint n_moves, gboolean is_taken_over)
{
  if (n_moves != self->record->cursor)
    self->is_taken_back = FALSE;
  self->record->cursor = n_moves;
  self->is_taken_over = is_taken_over;
  enter_cursor (self, self->scene->drawing);
  announce_position (self, FALSE);
}

gboolean
ssg_game_check_nesting (SsgGame *self, const SsgStudy *study)
{
  g_autoptr (GArray) rows = ssg_study_list_rows (study);
  g_autofree char *message = NULL;

  if (rows != NULL)
    return TRUE;

  message =
      g_strdup_printf (_ ("Variations can lie within each other only %u deep"), SSG_MAX_NESTING);
  g_signal_emit (self, notice_signal, 0, message);
  return FALSE;
}

/* Adds @edge to the record's moves, or to its study. Returns FALSE if there is no room for it. */
static gboolean
add_move (SsgGame *self, SsgEdge edge)
{
  SsgRecord *record = self->record;
  gboolean are_people = is_person (self, SSG_SIDE_SHORT) && is_person (self, SSG_SIDE_CUT);
  g_autoptr (SsgStudy) study = NULL;
  guint32 node, next;

  if (record->study == NULL && (!ssg_game_can_redo (self) || self->is_taken_back || !are_people))
    {
      ssg_record_push (record, edge);
      return TRUE;
    }

  study = ssg_record_copy_study (record);
  node = ssg_study_add (study, ssg_study_find (study, record->moves, record->cursor), edge);
  next =
      ssg_game_can_redo (self) ? ssg_study_find (study, record->moves, record->cursor + 1) : node;
  if (self->is_taken_back && next != node && ssg_study_is_bare (study, next))
    ssg_study_remove (study, next);
  if (!ssg_game_check_nesting (self, study))
    return FALSE;
  ssg_record_set_study (record, study, node);
  return TRUE;
}

/* Makes a legal move for whoever is to move. */
static void
push (SsgGame *self, SsgEdge edge)
{
  g_autoptr (SsgPosition) position = ssg_position_new_child (self->scene->position, edge);

  ssg_lines_keep (self->lines, self->record, edge);
  if (!add_move (self, edge))
    return;
  self->is_taken_back = FALSE;
  if (has_person (self) || self->is_taken_over)
    self->is_paused = FALSE;
  self->is_taken_over = FALSE;
  enter (self, self->scene->drawing, position);
  announce_position (self, TRUE);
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

  g_signal_emit (self, unloading_signal, 0);
  self->record = ssg_record_copy (record);
  self->is_taken_over = FALSE;
  self->is_taken_back = record->study == NULL;
  g_ptr_array_set_size (self->lines, 0);
  ssg_computer_dismiss_player (self->computer, SSG_SIDE_SHORT);
  ssg_computer_dismiss_player (self->computer, SSG_SIDE_CUT);

  /* A saved game of a match is there to be looked at, not for a stand-in to finish. */
  self->is_paused = record->moves->len > 0
                    && (has_stand_in (self, SSG_SIDE_SHORT) || has_stand_in (self, SSG_SIDE_CUT));
  enter_cursor (self, drawing);

  g_signal_emit (self, board_signal, 0);
  g_signal_emit (self, players_signal, 0);
  announce_position (self, FALSE);

  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    if (has_stand_in (self, side))
      {
        g_autofree char *name = ssg_excerpt (self->record->seats[side].engine);
        g_autofree char *message = g_strdup_printf (
            _ ("There is no engine “%s” here, so Master plays %s"), name, ssg_side_get_name (side));

        g_signal_emit (self, notice_signal, 0, message);
      }
}

gboolean
ssg_game_is_persons_turn (SsgGame *self)
{
  SsgSide mover = self->scene->position->to_move;

  if (self->refutation != NULL)
    return mover == ssg_record_get_mover (self->refutation, self->mistake);
  return self->is_taken_over || is_person (self, mover);
}

gboolean
ssg_game_is_computers_turn (SsgGame *self)
{
  return self->refutation == NULL && !ssg_game_is_persons_turn (self)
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
ssg_game_may_play (SsgGame *self, SsgEdge edge)
{
  return ssg_game_is_persons_turn (self) && ssg_position_is_legal (self->scene->position, edge);
}

gboolean
ssg_game_play (SsgGame *self, SsgEdge edge)
{
  if (!ssg_game_may_play (self, edge))
    return FALSE;

  if (self->refutation != NULL)
    ssg_game_extend_refutation (self, edge);
  else
    push (self, edge);
  return TRUE;
}

static void
enter_refutation (SsgGame *self, gboolean played)
{
  g_autoptr (SsgPosition) position =
      ssg_record_get_position (self->refutation, self->refutation->cursor);

  enter (self, self->scene->drawing, position);
  announce_position (self, played);
}

void
ssg_game_begin_refutation (SsgGame *self, const SsgRecord *refutation, guint mistake)
{
  g_return_if_fail (self->refutation == NULL);

  self->refutation = ssg_record_copy (refutation);
  self->mistake = mistake;
  enter_refutation (self, TRUE);
}

void
ssg_game_extend_refutation (SsgGame *self, SsgEdge edge)
{
  ssg_record_push (self->refutation, edge);
  enter_refutation (self, TRUE);
}

void
ssg_game_leave_refutation (SsgGame *self)
{
  if (self->refutation != NULL)
    jump (self, self->record->cursor, self->is_taken_over);
}

/* Takes back the person's last move there, and the reply to it. */
static void
undo_in_refutation (SsgGame *self)
{
  guint last = self->mistake + (self->refutation->cursor - 1 - self->mistake) / 2 * 2;

  if (last == self->mistake)
    ssg_game_leave_refutation (self);
  else
    {
      self->refutation->cursor = last;
      enter_refutation (self, FALSE);
    }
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
  return self->refutation != NULL || self->record->cursor >= get_stride (self, 0);
}

gboolean
ssg_game_can_redo (SsgGame *self)
{
  return self->record->cursor < self->record->moves->len;
}

void
ssg_game_undo (SsgGame *self)
{
  if (self->refutation != NULL)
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
ssg_game_revise (SsgGame *self, const SsgRecord *record)
{
  g_autoptr (SsgRecord) old = self->record;
  gboolean is_same_line = self->refutation == NULL && record->cursor == old->cursor
                          && record->moves->len == old->moves->len
                          && ssg_edges_count_common (record->moves, old->moves) == old->moves->len;

  /* What the study holds needs no other keeping, and is not to come back once it is deleted. */
  for (guint i = self->lines->len; old->study != NULL && i-- > 0;)
    if (ssg_study_find (old->study, self->lines->pdata[i], ((GArray *) self->lines->pdata[i])->len)
        != SSG_NONE)
      g_ptr_array_remove_index (self->lines, i);

  self->record = ssg_record_copy (record);
  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    self->record->seats[side] = old->seats[side];
  if (!is_same_line)
    {
      self->is_taken_back = FALSE;
      jump (self, record->cursor, FALSE);
    }
  g_signal_emit (self, study_signal, 0);
  g_signal_emit (self, changed_signal, 0);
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
  g_autoptr (SsgStudy) study = NULL;
  guint32 end = SSG_START;

  if (index >= self->lines->len)
    return;

  if (self->record->study != NULL)
    {
      study = ssg_record_copy_study (self->record);
      end = ssg_study_add_line (study, self->lines->pdata[index]);
      if (!ssg_game_check_nesting (self, study))
        return;
    }
  ssg_lines_take_up (self->lines, index, self->record);
  if (study != NULL)
    ssg_record_set_study (self->record, study, end);
  jump (self, self->record->cursor, FALSE);
}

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
  if (self->refutation == NULL && ssg_game_is_persons_turn (self))
    self->is_paused = FALSE;
  if (side == self->scene->position->to_move)
    restart_computer (self);
  g_signal_emit (self, players_signal, 0);
  g_signal_emit (self, changed_signal, 0);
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
  g_signal_emit (self, changed_signal, 0);
}

void
ssg_game_set_hidden (SsgGame *self, gboolean is_hidden)
{
  self->is_hidden = is_hidden;
  restart_computer (self);
  g_signal_emit (self, changed_signal, 0);
}

void
ssg_game_step (SsgGame *self)
{
  if (ssg_game_is_persons_turn (self))
    return;

  self->is_paused = TRUE;
  think (self, 0);
  g_signal_emit (self, changed_signal, 0);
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
  g_clear_pointer (&self->refutation, ssg_record_free);
  g_ptr_array_unref (self->lines);
  g_clear_pointer (&self->engines, g_hash_table_unref);

  G_OBJECT_CLASS (ssg_game_parent_class)->finalize (object);
}

static void
ssg_game_class_init (SsgGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ssg_game_finalize;

  unloading_signal = ssg_signal_new (klass, "unloading", G_TYPE_NONE);
  board_signal = ssg_signal_new (klass, "board-changed", G_TYPE_NONE);
  players_signal = ssg_signal_new (klass, "players-changed", G_TYPE_NONE);
  position_signal = ssg_signal_new (klass, "position-changed", G_TYPE_BOOLEAN);
  changed_signal = ssg_signal_new (klass, "changed", G_TYPE_NONE);
  study_signal = ssg_signal_new (klass, "study-changed", G_TYPE_NONE);
  notice_signal = ssg_signal_new (klass, "notice", G_TYPE_STRING);
  failed_signal = ssg_signal_new (klass, "failed", G_TYPE_STRING);
}

static void
ssg_game_init (SsgGame *self)
{
  self->pace = DEFAULT_PACE;
  self->computer = ssg_computer_new (computer_moved, self);
  self->lines = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
}
