/* Each level against the one below, on the default board. docs/performance.md explains the table.
 */
#include "arena/match.h"

#include <stdlib.h>

#define N_PAIRS 300
#define NODES_A_MOVE 2000

static double
score (SsgLevel level, SsgRules rules)
{
  const SsgRecipe recipe = { SSG_KIND_PLANAR, ssg_kind_get_sizes (SSG_KIND_PLANAR).usual,
                             .class = SSG_ANY_CLASS, .rules = rules, .seed = 1 };
  g_autoptr (SsgMatchBoards) boards = ssg_match_boards_new_by_recipe (&recipe);
  const SsgPlayerSpec players[] = { ssg_player_spec_get (level - SSG_LEVEL_BEGINNER),
                                    ssg_player_spec_get (level - SSG_LEVEL_BEGINNER - 1) };
  g_auto (SsgMatchResult) result = ssg_match_play (
      &(SsgMatch){ players, 2, boards, N_PAIRS, .limits = { .nodes = NODES_A_MOVE }, .seed = 1 });

  return 100 * ssg_tally_get_share (result.tally).value;
}

int
main (void)
{
  g_print ("%-10s %8s %8s\n", "level", "classic", "weighted");
  for (SsgLevel level = SSG_LEVEL_BEGINNER + 1; level <= SSG_LEVEL_MASTER; level++)
    g_print ("%-10s %7.1f%% %7.1f%%\n", ssg_level_get_keyword (level),
             score (level, SSG_RULES_CLASSIC), score (level, SSG_RULES_WEIGHTED));
  return EXIT_SUCCESS;
}
