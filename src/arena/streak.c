#include "arena/streak.h"

#define HOPELESS_ON_ALL_SIDES 6
#define HOPELESS_ON_ONE_SIDE 25

gboolean
ssg_streak_add (SsgStreak *self, const SsgMatchGame *game, SsgSide side)
{
  const GError *fault = ssg_match_game_get_fault (game, side);
  g_autoptr (GError) last = g_steal_pointer (&self->last[side]);
  gboolean is_all_over;

  if (last != NULL && (fault == NULL || !ssg_faults_are_alike (last, fault)))
    self->length[side] = self->n_in_a_row = 0;
  if (fault == NULL)
    {
      self->n_in_a_row = 0;
      return FALSE;
    }

  self->last[side] = g_error_copy (fault);
  self->length[side]++;
  self->n_in_a_row++;
  is_all_over = self->n_in_a_row >= HOPELESS_ON_ALL_SIDES || ssg_fault_is_fatal (fault);
  for (SsgSide other = 0; other < SSG_SIDE_NONE; other++)
    if (self->hopeless[other] == NULL
        && (is_all_over || self->length[other] >= HOPELESS_ON_ONE_SIDE))
      self->hopeless[other] = g_error_copy (fault);
  return self->hopeless[side] != NULL;
}

void
ssg_streak_clear (SsgStreak *self)
{
  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    {
      g_clear_error (&self->last[side]);
      g_clear_error (&self->hopeless[side]);
    }
}
