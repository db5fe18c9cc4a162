/* The hint's reasons, over games between the levels on the default board. docs/performance.md
 * explains the table. */
#include "bench/timing.h"
#include "boards/recipe.h"
#include "players/levels.h"
#include "solver/explain/reason.h"
#include "solver/hint.h"

#include <stdlib.h>

#define N_BOARDS 10

static const char *const names[] = { "wins at once", "pairs",       "forced line", "too late",
                                     "stops threat", "stops pairs", "makes pair",  "stops pair",
                                     "makes threat", "temptation",  "example",     "trees" };

typedef struct
{
  guint n_hints, n_proofs, counts[SSG_N_REASONS];
  GArray *solve_times, *reason_times;
} Tally;

static void
tally_position (Tally *tally, const SsgPosition *position)
{
  gint64 start = g_get_monotonic_time ();
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
  g_autoptr (SsgReason) reason = NULL;
  SsgHint hint;

  ssg_hint_find (&hint, position, verdict, NULL, NULL, NULL);
  ssg_times_add_since (tally->solve_times, start);
  start = g_get_monotonic_time ();
  reason = ssg_reason_new (position, verdict, hint.edge, NULL, NULL);
  ssg_times_add_since (tally->reason_times, start);

  tally->n_hints++;
  tally->counts[reason->kind]++;
  tally->n_proofs += ssg_reason_is_proof (reason);
}

static void
play (Tally *tally, SsgBoard *board, SsgLevel short_level, SsgLevel cut_level, guint32 seed)
{
  g_autoptr (SsgPlayer) short_player = ssg_player_new (short_level, seed);
  g_autoptr (SsgPlayer) cut_player = ssg_player_new (cut_level, seed + 1);
  g_autoptr (SsgPosition) position = ssg_position_new (board);

  while (!ssg_position_is_over (position))
    {
      SsgPlayer *player = position->to_move == SSG_SIDE_SHORT ? short_player : cut_player;

      tally_position (tally, position);
      ssg_position_play (position, ssg_player_choose (player, position, NULL, NULL), NULL);
    }
}

int
main (void)
{
  static const SsgLevel levels[] = { SSG_LEVEL_BEGINNER, SSG_LEVEL_AMATEUR, SSG_LEVEL_SHANNON,
                                     SSG_LEVEL_MASTER };
  g_autoptr (GArray) solve_times = ssg_times_new ();
  g_autoptr (GArray) reason_times = ssg_times_new ();
  Tally tally = { .solve_times = solve_times, .reason_times = reason_times };

  for (guint32 seed = 0; seed < N_BOARDS * 16; seed++)
    {
      const SsgRecipe recipe = { SSG_KIND_PLANAR, ssg_kind_get_sizes (SSG_KIND_PLANAR).usual,
                                 .class = SSG_ANY_CLASS, .seed = seed };
      g_autoptr (SsgBoard) board = ssg_recipe_make (&recipe, NULL, NULL);

      play (&tally, board, levels[seed % 4], levels[seed / 4 % 4], 2 * seed);
    }

  for (SsgReasonKind kind = 0; kind < SSG_N_REASONS; kind++)
    g_print ("%-13s %5.1f%%\n", names[kind], 100.0 * tally.counts[kind] / tally.n_hints);
  g_print ("%u hints: %.1f%% prove who wins\n", tally.n_hints,
           100.0 * tally.n_proofs / tally.n_hints);
  g_print ("hint: median %.2f ms, worst %.2f; reason: median %.2f ms, worst %.2f\n",
           ssg_times_median (solve_times), ssg_times_worst (solve_times),
           ssg_times_median (reason_times), ssg_times_worst (reason_times));
  return EXIT_SUCCESS;
}
