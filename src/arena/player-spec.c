#include "arena/player-spec.h"

#include "players/baselines.h"

#define N_LEVELS (SSG_LEVEL_MASTER - SSG_LEVEL_BEGINNER + 1)

typedef SsgPlayer *(*Constructor) (guint32 seed);

const char *const ssg_player_spec_keywords[] = {
  SSG_LEVEL_KEYWORDS, "random", "greedy", "critical", "blind", "monte-carlo", NULL
};

static const Constructor baselines[] = { ssg_random_player_new, ssg_greedy_player_new,
                                         ssg_critical_player_new, ssg_blind_player_new,
                                         ssg_monte_carlo_player_new };

static SsgPlayer *
create (const SsgPlayerSpec *self, guint32 seed)
{
  const Constructor *baseline = self->data;

  return baseline != NULL ? (*baseline) (seed) : ssg_player_new (self->level, seed);
}

SsgPlayerSpec
ssg_player_spec_get (guint index)
{
  SsgPlayerSpec spec = { .name = ssg_player_spec_keywords[index], .create = create };

  if (index < N_LEVELS)
    spec.level = SSG_LEVEL_BEGINNER + index;
  else
    spec.data = &baselines[index - N_LEVELS];
  return spec;
}

static SsgPlayer *
borrow (const SsgPlayerSpec *self, guint32 seed)
{
  return ssg_outside_player_lend (self->outside);
}

SsgPlayerSpec
ssg_player_spec_wrap (SsgOutsidePlayer *outside)
{
  return (SsgPlayerSpec){ .name = ssg_outside_player_get_name (outside),
                          .create = borrow,
                          .outside = outside };
}

void
ssg_player_spec_clear (SsgPlayerSpec *self)
{
  g_clear_pointer (&self->outside, ssg_outside_player_free);
}

void
ssg_player_spec_release (const SsgPlayerSpec *self, SsgPlayer *player)
{
  if (self->outside != NULL)
    ssg_outside_player_take_back (self->outside, player);
  else
    ssg_player_free (player);
}
