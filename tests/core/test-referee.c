#include "core/draft.h"
#include "core/referee.h"
#include "support/brute.h"
#include "support/check-main.h"
#include "support/samples.h"

static void
play_out (SsgPosition *position, GRand *random)
{
  g_autoptr (SsgReferee) referee = ssg_referee_new (position);
  g_autofree char *start = ssg_sample_describe (position);
  SsgWeight value = 0;

  while (!ssg_position_is_over (position))
    {
      SsgEdge edge = ssg_sample_random_move (random, position);

      ssg_require (ssg_referee_play (referee, edge, NULL)
                       && !ssg_referee_play (referee, edge, NULL),
                   "%s", start);
      ssg_require (ssg_position_is_over (position)
                       == ssg_brute_is_over (position->board, position->owners, &value),
                   "edge %u of %s", edge + 1, start);
    }
  ssg_require ((position->winner == SSG_SIDE_CUT) == (value == SSG_WEIGHT_INFINITE), "%s", start);
  ssg_require (!ssg_rules_are_weighted (position->board->rules) || position->cost == value, "%s",
               start);
}

START_TEST (small_games_end_when_the_rules_say)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);

  for (guint i = 0; i < 3000; i++)
    {
      g_autoptr (SsgPosition) position = ssg_sample_random_position (random, 16, _i);

      play_out (position, random);
    }
}
END_TEST

/* These are large enough for the witness to be mended, and made anew. */
START_TEST (long_games_end_as_without_a_referee)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);

  for (guint i = 0; i < 24; i++)
    {
      g_autoptr (SsgPosition) sample = ssg_sample_family (_i, 300, i);
      g_autoptr (SsgBoard) board = ssg_board_new_variant (sample->board, i % SSG_N_RULES, i % 2);
      g_autoptr (SsgPosition) plain = ssg_position_new (board);
      g_autoptr (SsgPosition) position = ssg_position_new (board);
      g_autoptr (SsgReferee) referee = ssg_referee_new (position);

      while (!ssg_position_is_over (plain))
        {
          SsgEdge edge = ssg_sample_random_move (random, plain);

          ssg_position_play (plain, edge, NULL);
          ssg_referee_play (referee, edge, NULL);
          ssg_require (position->winner == plain->winner && position->cost == plain->cost
                           && position->to_move == plain->to_move,
                       "board %u", i);
        }
    }
}
END_TEST

/* Whether Short's edges, perhaps together with the free ones, join all terminals. */
static gboolean
joins_terminals (const SsgPosition *position, gboolean with_free)
{
  const SsgBoard *board = position->board;
  g_autofree SsgUnionFind *sets = ssg_paths_join_claimed (board, position->owners);

  for (SsgEdge e = 0; e < board->n_edges && with_free; e++)
    if (position->owners[e] == SSG_SIDE_NONE)
      ssg_union_find_join (sets, board->ends[e].u, board->ends[e].v);
  return ssg_board_are_terminals_joined (board, sets);
}

START_TEST (the_end_of_a_game_depends_on_every_terminal)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint n_won[2] = { 0, 0 };

  for (guint i = 0; i < 400; i++)
    {
      g_autoptr (SsgPosition) position =
          ssg_sample_classic_position (random, i % 2 == 0 ? 12 : 100, TRUE);
      g_autoptr (SsgPosition) plain = ssg_position_copy (position);
      g_autoptr (SsgReferee) referee = NULL;

      for (referee = ssg_referee_new (position); !ssg_position_is_over (position);)
        {
          SsgEdge edge = ssg_sample_random_move (random, position);

          ssg_referee_play (referee, edge, NULL);
          ssg_position_play (plain, edge, NULL);
          ssg_require (position->winner == plain->winner
                           && (plain->winner == SSG_SIDE_SHORT) == joins_terminals (plain, FALSE)
                           && (plain->winner != SSG_SIDE_CUT) == joins_terminals (plain, TRUE),
                       "board %u", i);
        }
      n_won[position->winner]++;
    }
  ck_assert (n_won[SSG_SIDE_SHORT] > 0 && n_won[SSG_SIDE_CUT] > 0);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, small_games_end_when_the_rules_say, 0, SSG_N_RULES);
  tcase_add_loop_test (tests, long_games_end_as_without_a_referee, 0, SSG_N_FAMILIES);
  tcase_add_test (tests, the_end_of_a_game_depends_on_every_terminal);
}
