#include "game/game-private.h"

#include "game/signals.h"

#include <glib/gi18n.h>

#define DEFAULT_PACE 450

G_DEFINE_FINAL_TYPE (SsgGame, ssg_game, G_TYPE_OBJECT)

enum
{
  PROP_TO_MOVE = 1,
  PROP_WINNER,
  PROP_PACE,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_THINKING,
  PROP_HINTING,
  PROP_PAUSED,
  N_PROPS
};
enum
{
  BOARD_CHANGED,
  PLAYERS_CHANGED,
  POSITION_CHANGED,
  HINT_CHANGED,
  NOTICE,
  FAILED,
  PROPOSED,
  N_SIGNALS
};

G_STATIC_ASSERT (N_PROPS <= G_N_ELEMENTS (((SsgGame *) NULL)->notified));

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static guint
read_property (SsgGame *self, guint id)
{
  switch (id)
    {
    case PROP_TO_MOVE:
      return self->scene->position->to_move;
    case PROP_WINNER:
      return self->scene->position->winner;
    case PROP_PACE:
      return self->pace;
    case PROP_CAN_UNDO:
      return ssg_game_can_undo (self);
    case PROP_CAN_REDO:
      return ssg_game_can_redo (self);
    case PROP_THINKING:
      return ssg_game_get_thinking (self);
    case PROP_HINTING:
      return ssg_game_get_hinting (self);
    default:
      return self->paused;
    }
}

void
ssg_game_notify (SsgGame *self)
{
  for (guint id = 1; id < N_PROPS; id++)
    if (self->notified[id] != read_property (self, id))
      {
        self->notified[id] = read_property (self, id);
        g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
      }
}

static gboolean
is_person (SsgGame *self, SsgSide side)
{
  return side != SSG_SIDE_NONE && self->record->levels[side] == SSG_LEVEL_HUMAN;
}

static gboolean
has_person (SsgGame *self)
{
  return is_person (self, SSG_SIDE_SHORT) || is_person (self, SSG_SIDE_CUT);
}

/* Drops all work on the old position, and starts what @position needs. Listeners hear nothing yet.
 */
static gboolean
enter (SsgGame *self, SsgDrawing *drawing, const SsgPosition *position)
{
  const SsgRecord *record = self->record;
  SsgScene *old = self->scene;

  ssg_game_stop_thinking (self);
  self->scene = ssg_scene_new (
      drawing, position,
      record->cursor > 0 ? ssg_edges_get (record->moves, record->cursor - 1) : SSG_NONE);
  g_clear_pointer (&old, ssg_scene_unref);
  if (!self->paused)
    ssg_game_start_thinking (self);
  return ssg_advice_drop (&self->advice);
}

static void
announce_position (SsgGame *self, gboolean played, gboolean had_hint)
{
  g_signal_emit (self, signals[POSITION_CHANGED], 0, played);
  if (had_hint)
    g_signal_emit (self, signals[HINT_CHANGED], 0);
  ssg_game_notify (self);
}

static gboolean
enter_cursor (SsgGame *self, SsgDrawing *drawing)
{
  g_autoptr (SsgPosition) position = ssg_record_get_position (self->record, self->record->cursor);

  if (ssg_game_can_redo (self) && !is_person (self, position->to_move))
    self->paused = TRUE;
  else if (has_person (self))
    self->paused = FALSE;
  return enter (self, drawing, position);
}

void
ssg_game_push (SsgGame *self, SsgEdge edge)
{
  g_autoptr (SsgPosition) position = ssg_position_new_child (self->scene->position, edge);

  ssg_game_keep_line (self, edge);
  ssg_record_push (self->record, edge);
  self->paused = self->paused && !has_person (self) && !self->is_lent;
  self->is_lent = FALSE;
  announce_position (self, TRUE, enter (self, self->scene->drawing, position));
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
  g_autoptr (SsgRecord) old = NULL;
  gboolean had_hint;

  g_return_if_fail (SSG_IS_GAME (self));

  old = self->record;
  self->record = ssg_record_copy (record);
  self->is_lent = FALSE;

  /* A saved game of a match is there to be looked at, not for a stand-in to finish. */
  self->paused = record->moves->len > 0
                 && (record->levels[SSG_SIDE_SHORT] != ssg_game_get_level (self, SSG_SIDE_SHORT)
                     || record->levels[SSG_SIDE_CUT] != ssg_game_get_level (self, SSG_SIDE_CUT));
  g_ptr_array_set_size (self->lines, 0);
  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    g_clear_pointer (&self->seats[side], ssg_seat_unref);
  had_hint = enter_cursor (self, drawing);

  g_signal_emit (self, signals[BOARD_CHANGED], 0);
  g_signal_emit (self, signals[PLAYERS_CHANGED], 0);
  announce_position (self, FALSE, had_hint);

  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    if (self->record->levels[side] != ssg_game_get_level (self, side))
      {
        g_autofree char *name = ssg_excerpt (self->record->engines[side]);
        g_autofree char *message = g_strdup_printf (
            _ ("There is no engine “%s” here, so Master plays %s"), name, ssg_side_get_name (side));

        g_signal_emit (self, signals[NOTICE], 0, message);
      }
}

const SsgRecord *
ssg_game_get_record (SsgGame *self)
{
  return self->record;
}

const SsgPosition *
ssg_game_get_position (SsgGame *self)
{
  return self->scene->position;
}

SsgScene *
ssg_game_get_scene (SsgGame *self)
{
  return self->scene;
}

gboolean
ssg_game_is_persons_turn (SsgGame *self)
{
  return self->is_lent || is_person (self, self->scene->position->to_move);
}

SsgSide
ssg_game_get_persons_side (SsgGame *self)
{
  if (is_person (self, SSG_SIDE_SHORT) == is_person (self, SSG_SIDE_CUT))
    return SSG_SIDE_NONE;
  return is_person (self, SSG_SIDE_SHORT) ? SSG_SIDE_SHORT : SSG_SIDE_CUT;
}

gboolean
ssg_game_play (SsgGame *self, SsgEdge edge, GError **error)
{
  gboolean is_held = FALSE;

  g_return_val_if_fail (SSG_IS_GAME (self), FALSE);

  if (!ssg_position_check_move (self->scene->position, edge, error))
    return FALSE;
  if (!ssg_game_is_persons_turn (self))
    {
      g_set_error_literal (error, SSG_ERROR, SSG_ERROR_ILLEGAL_MOVE,
                           _ ("it is the computer’s turn"));
      return FALSE;
    }

  g_signal_emit (self, signals[PROPOSED], 0, edge, &is_held);
  if (!is_held)
    ssg_game_push (self, edge);
  return TRUE;
}

void
ssg_game_allow (SsgGame *self, SsgEdge edge)
{
  g_return_if_fail (ssg_position_is_legal (self->scene->position, edge));

  ssg_game_push (self, edge);
}

/* Whether undo and redo pass over the position after @n_moves. */
static gboolean
is_skipped (SsgGame *self, guint n_moves)
{
  return has_person (self) && !is_person (self, ssg_record_get_mover (self->record, n_moves));
}

gboolean
ssg_game_can_undo (SsgGame *self)
{
  return self->record->cursor > (guint) is_skipped (self, 0);
}

gboolean
ssg_game_can_redo (SsgGame *self)
{
  return self->record->cursor < self->record->moves->len;
}

void
ssg_game_undo (SsgGame *self)
{
  if (ssg_game_can_undo (self))
    ssg_game_go_to (self, self->record->cursor - 1 - is_skipped (self, self->record->cursor - 1));
}

void
ssg_game_redo (SsgGame *self)
{
  ssg_game_go_to (self, self->record->cursor + 1 + is_skipped (self, self->record->cursor + 1));
}

void
ssg_game_go_to (SsgGame *self, guint n_moves)
{
  g_return_if_fail (SSG_IS_GAME (self));

  n_moves = MIN (n_moves, self->record->moves->len);
  if (n_moves == self->record->cursor)
    return;

  self->record->cursor = n_moves;
  self->is_lent = FALSE;
  ssg_game_jump (self);
}

void
ssg_game_jump (SsgGame *self)
{
  announce_position (self, FALSE, enter_cursor (self, self->scene->drawing));
}

void
ssg_game_take_over_at (SsgGame *self, guint n_moves)
{
  g_return_if_fail (SSG_IS_GAME (self) && n_moves < self->record->moves->len);

  self->record->cursor = n_moves;
  self->is_lent = TRUE;
  ssg_game_jump (self);
}

static void
ssg_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (G_VALUE_HOLDS_UINT (value))
    g_value_set_uint (value, read_property (SSG_GAME (object), id));
  else
    g_value_set_boolean (value, read_property (SSG_GAME (object), id) != 0);
}

static void
ssg_game_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SsgGame *self = SSG_GAME (object);

  if (id == PROP_PAUSED)
    ssg_game_set_paused (self, g_value_get_boolean (value));
  else
    self->pace = g_value_get_uint (value);
  ssg_game_notify (self);
}

static void
ssg_game_dispose (GObject *object)
{
  ssg_game_stop_thinking (SSG_GAME (object));
  ssg_advice_clear (&SSG_GAME (object)->advice);

  G_OBJECT_CLASS (ssg_game_parent_class)->dispose (object);
}

static void
ssg_game_finalize (GObject *object)
{
  SsgGame *self = SSG_GAME (object);

  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    g_clear_pointer (&self->seats[side], ssg_seat_unref);
  g_clear_pointer (&self->scene, ssg_scene_unref);
  g_clear_pointer (&self->record, ssg_record_free);
  g_ptr_array_unref (self->lines);
  g_clear_pointer (&self->engines, g_hash_table_unref);

  G_OBJECT_CLASS (ssg_game_parent_class)->finalize (object);
}

static void
ssg_game_class_init (SsgGameClass *klass)
{
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags writable = readable | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ssg_game_get_property;
  object_class->set_property = ssg_game_set_property;
  object_class->dispose = ssg_game_dispose;
  object_class->finalize = ssg_game_finalize;

  /* These two hold an SsgSide. */
  properties[PROP_TO_MOVE] =
      g_param_spec_uint ("to-move", NULL, NULL, 0, SSG_SIDE_NONE, 0, readable);
  properties[PROP_WINNER] = g_param_spec_uint ("winner", NULL, NULL, 0, SSG_SIDE_NONE, 0, readable);
  /* The least time, in milliseconds, that the computer takes over a move, so that people can
   * follow. */
  properties[PROP_PACE] =
      g_param_spec_uint ("pace", NULL, NULL, 0, G_MAXINT, DEFAULT_PACE, writable);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, readable);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, readable);
  properties[PROP_THINKING] = g_param_spec_boolean ("thinking", NULL, NULL, FALSE, readable);
  properties[PROP_HINTING] = g_param_spec_boolean ("hinting", NULL, NULL, FALSE, readable);
  properties[PROP_PAUSED] = g_param_spec_boolean ("paused", NULL, NULL, FALSE, writable);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[BOARD_CHANGED] = ssg_signal_new (klass, "board-changed", G_TYPE_NONE);
  signals[PLAYERS_CHANGED] = ssg_signal_new (klass, "players-changed", G_TYPE_NONE);
  signals[POSITION_CHANGED] = ssg_signal_new (klass, "position-changed", G_TYPE_BOOLEAN);
  signals[HINT_CHANGED] = ssg_signal_new (klass, "hint-changed", G_TYPE_NONE);
  signals[NOTICE] = ssg_signal_new (klass, "notice", G_TYPE_STRING);
  signals[FAILED] = ssg_signal_new (klass, "failed", G_TYPE_STRING);
  signals[PROPOSED] =
      g_signal_new ("proposed", SSG_TYPE_GAME, G_SIGNAL_RUN_LAST, 0,
                    g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 1, G_TYPE_UINT);
}

static void
ssg_game_init (SsgGame *self)
{
  self->pace = DEFAULT_PACE;
  self->chosen = SSG_NONE;
  self->lines = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
}
