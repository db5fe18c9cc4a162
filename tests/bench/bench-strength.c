/* The master against each baseline, at equal time. docs/performance.md explains the table. */
#include "arena/match.h"
#include "arena/score.h"
#include "solver/weighted/search.h"

#include <stdlib.h>

#define SECONDS_A_MOVE 0.02

static SsgPlayerSpec
find_player (const char *name)
{
  return ssg_player_spec_get (ssg_keyword_parse (ssg_player_spec_keywords, name, NULL));
}

static gboolean
is_settled (SsgBoard *board)
{
  g_autoptr (SsgPosition) position = ssg_position_new (board);
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
  g_autoptr (SsgSearch) search = ssg_search_new ();
  SsgBounds bounds;

  ssg_search_set_limits (search, &(SsgLimits){ .seconds = SECONDS_A_MOVE, .threads = 1 });
  bounds = ssg_search_run (search, position, verdict, NULL, NULL);
  return bounds.lower == bounds.upper;
}

/* The pairs that the first player lost on boards that it can settle in the time of one move. */
static guint
count_needless_losses (const GArray *games)
{
  guint count = 0;

  for (guint i = 0; i < games->len; i += 2)
    {
      const SsgMatchGame *pair = &g_array_index (games, SsgMatchGame, i);

      count += pair[0].cost > pair[1].cost && is_settled (pair->record->board);
    }
  return count;
}

static void
report (SsgRules rules, guint32 n_edges, guint n_pairs)
{
  static const char *const baselines[] = { "random", "greedy", "critical", "blind", "monte-carlo" };
  g_autoptr (SsgMatchBoards) boards =
      ssg_match_boards_new_random (0, n_edges, rules, 100 + n_edges);

  for (gsize i = 0; i < G_N_ELEMENTS (baselines); i++)
    {
      const SsgPlayerSpec players[] = { find_player ("master"), find_player (baselines[i]) };
      g_auto (SsgMatchResult) result = ssg_match_play (
          &(SsgMatch){ players, 2, boards, n_pairs,
                       .limits = { .seconds = SECONDS_A_MOVE, .threads = 1 }, .seed = 1 });
      SsgInterval share = ssg_tally_get_share (result.tally);

      g_print ("%-14s %5u %-12s %5u %6.1f %5.1f-%5.1f %5u %8u %5u/%u\n", ssg_rules_keywords[rules],
               n_edges, baselines[i], n_pairs, 100 * share.value, 100 * share.low, 100 * share.high,
               result.tally.losses, count_needless_losses (result.games),
               ssg_match_grade (result.games, 0, SSG_SIDE_SHORT).missed,
               ssg_match_grade (result.games, 1, SSG_SIDE_SHORT).missed);
    }
}

int
main (void)
{
  g_print ("%-14s %5s %-12s %5s %6s %11s %5s %8s %s\n", "rules", "edges", "baseline", "pairs",
           "score", "interval", "lost", "settled", "disconnected, master/baseline");
  for (SsgRules rules = SSG_RULES_WEIGHTED; rules < SSG_N_RULES; rules++)
    {
      report (rules, 0, 200);
      report (rules, 100, 30);
      report (rules, 300, 30);
    }
  return EXIT_SUCCESS;
}
