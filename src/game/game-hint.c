/* The hint. */
#include "game/game-private.h"

static void
advised (gpointer self)
{
  g_signal_emit_by_name (self, "hint-changed");
  ssg_game_notify (self);
}

void
ssg_game_request_hint (SsgGame *self)
{
  g_return_if_fail (SSG_IS_GAME (self));

  if (self->advice.has_hint || ssg_game_get_hinting (self)
      || ssg_position_is_over (self->scene->position))
    return;

  ssg_advice_request (&self->advice, self->scene->position, advised, self);
  ssg_game_notify (self);
}

const SsgHint *
ssg_game_get_hint (SsgGame *self)
{
  return self->advice.has_hint ? &self->advice.hint : NULL;
}

gboolean
ssg_game_get_hinting (SsgGame *self)
{
  return ssg_advice_is_working (&self->advice);
}
