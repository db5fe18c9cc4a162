/* Who plays each side. */
#include "game/game-private.h"

const char *
ssg_game_find_command (SsgGame *self, SsgSide side)
{
  const char *name = self->record->engines[side];

  return name != NULL && self->engines != NULL ? g_hash_table_lookup (self->engines, name) : NULL;
}

SsgLevel
ssg_game_get_level (SsgGame *self, SsgSide side)
{
  return ssg_game_find_command (self, side) != NULL
             ? SSG_LEVEL_ENGINE
             : MIN (self->record->levels[side], SSG_LEVEL_MASTER);
}

static void
reseat (SsgGame *self, SsgSide side)
{
  g_clear_pointer (&self->seats[side], ssg_seat_unref);
  self->paused = self->paused && !ssg_game_is_persons_turn (self);
  if (side == self->scene->position->to_move)
    {
      ssg_game_stop_thinking (self);
      if (!self->paused)
        ssg_game_start_thinking (self);
    }
  g_signal_emit_by_name (self, "players-changed");
  ssg_game_notify (self);
}

void
ssg_game_set_player (SsgGame *self, SsgSide side, SsgLevel level, const char *engine)
{
  g_return_if_fail (SSG_IS_GAME (self) && (level == SSG_LEVEL_ENGINE) == (engine != NULL));

  if (level == ssg_game_get_level (self, side)
      && (engine == NULL || g_str_equal (engine, self->record->engines[side])))
    return;

  ssg_record_set_player (self->record, side, level, engine);
  reseat (self, side);
}

void
ssg_game_set_engines (SsgGame *self, GHashTable *commands)
{
  GHashTable *old = self->engines;
  const char *before[] = { ssg_game_find_command (self, SSG_SIDE_SHORT),
                           ssg_game_find_command (self, SSG_SIDE_CUT) };

  self->engines = g_hash_table_ref (commands);
  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    if (g_strcmp0 (before[side], ssg_game_find_command (self, side)) != 0)
      reseat (self, side);
  g_clear_pointer (&old, g_hash_table_unref);
}
