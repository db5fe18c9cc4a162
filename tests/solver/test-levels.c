#include "boards/bridg-it.h"
#include "boards/recipe.h"
#include "players/levels.h"
#include "solver/classic/currents.h"
#include "solver/classic/verdict.h"
#include "support/check-main.h"
#include "support/samples.h"

/* The edge of a cell such as "C3" on the board of order 3. The published boards run from top to
 * bottom, and ours from left to right. */
static SsgEdge
find_cell (const SsgBoard *board, const char *cell)
{
  for (SsgEdge e = 0;; e++)
    {
      SsgPoint u = board->points[board->ends[e].u], v = board->points[board->ends[e].v];

      if (u.x + v.x == cell[1] - '0' && u.y + v.y == g_ascii_toupper (cell[0]) - 'A')
        return e;
    }
}

static double
drop_across (const SsgPosition *position, SsgEdge edge)
{
  g_autoptr (SsgGraph) graph = ssg_graph_new (position);
  g_autofree double *drops = ssg_currents_find_drops (graph, SSG_CURRENTS_PRECISE, NULL);
  SsgEdge found = ssg_graph_find_edge (graph, edge);

  return found != SSG_NONE ? drops[found] : 0;
}

/* The figures are from T. Fisher, "Bridg-It – Beating Shannon's Analog Heuristic", as corrected in
 * github.com/tomwhite/birdcage. Capitals are Cut's moves. */
START_TEST (the_published_voltages_hold)
{
  static const struct
  {
    double denominator;
    const char *drops;
  } tables[] = {
    { 3, "A1=1 A3=1 A5=1 C1=1 C3=1 C5=1 E1=1 E3=1 E5=1 B2=0 B4=0 D2=0 D4=0" },
    { 129, "C3=71 C1=58 E1=54 E3=50 A1=49 A3=40 B4=40 D4=25 E5=25 B2=9 D2=4" },
    { 42, "A3=21 B4=21 E3=20 E1=12 D4=10 E5=10 D2=8 B2=4 C1=4" },
  };
  g_auto (GStrv) moves = g_strsplit ("A5 c5 C3 a1 B4 e3 E1 d2 C1 b2 E5 d4", " ", 0);
  g_autoptr (SsgBoard) board = ssg_bridg_it_new (3, SSG_RULES_CLASSIC, 0);
  g_autoptr (SsgPosition) position =
      ssg_position_new_from_owners (board, board->setup, SSG_SIDE_CUT);
  g_autoptr (SsgPlayer) machine = ssg_player_new (SSG_LEVEL_SHANNON, 1);

  for (guint i = 0; moves[i] != NULL; i++)
    {
      SsgEdge edge = find_cell (board, moves[i]);

      if (i <= 4 && i % 2 == 0)
        {
          g_auto (GStrv) cells = g_strsplit (tables[i / 2].drops, " ", 0);

          for (char **cell = cells; *cell != NULL; cell++)
            ck_assert_double_eq_tol (drop_across (position, find_cell (board, *cell)),
                                     g_ascii_strtod (*cell + 3, NULL) / tables[i / 2].denominator,
                                     1e-7);
        }
      if (position->to_move == SSG_SIDE_CUT)
        ck_assert_double_eq (
            drop_across (position, edge),
            drop_across (position, ssg_player_choose (machine, position, NULL, NULL)));
      ck_assert (ssg_position_play (position, edge, NULL));
    }
  ck_assert_int_eq (position->winner, SSG_SIDE_SHORT);
}
END_TEST

START_TEST (the_machine_takes_a_largest_drop_for_both_sides)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (SsgPlayer) machine = ssg_player_new (SSG_LEVEL_SHANNON, 1);

  for (guint i = 0; i < 300; i++)
    {
      g_autoptr (SsgPosition) position = ssg_sample_random_position (random, 25, SSG_RULES_CLASSIC);
      double chosen = drop_across (position, ssg_player_choose (machine, position, NULL, NULL));

      for (SsgEdge e = 0; e < position->board->n_edges; e++)
        ssg_require (drop_across (position, e) <= chosen + 1e-7, "edge %u of\n%s", e + 1,
                     ssg_sample_describe (position));
    }
}
END_TEST

/* A newcomer who only ever goes for the route that needs the fewest more edges. */
static SsgEdge
choose_naively (SsgPlayer *self, const SsgPosition *position, GCancellable *cancellable,
                GError **error)
{
  g_autofree SsgWeight *lengths = g_new (SsgWeight, position->board->n_edges);
  g_autoptr (GArray) route = ssg_edges_new ();

  for (SsgEdge e = 0; e < position->board->n_edges; e++)
    lengths[e] =
        position->owners[e] == SSG_SIDE_NONE ? g_rand_int_range (self->random, 1000, 1010) : 0;
  ssg_paths_cheapest (position->board, position->owners, SSG_THROUGH_UNCUT, lengths, route);
  for (guint i = route->len - 1;; i--)
    if (ssg_position_is_legal (position, ssg_edges_get (route, i)))
      return ssg_edges_get (route, i);
}

/* SSG_LEVEL_NONE is that newcomer. Returns whether @level won as @side. */
static gboolean
wins (const SsgPosition *start, SsgSide side, SsgLevel level, SsgLevel opponent, guint32 seed)
{
  g_autoptr (SsgPosition) position = ssg_position_copy (start);
  g_autoptr (SsgPlayer) own = level != SSG_LEVEL_NONE ? ssg_player_new (level, seed)
                                                      : ssg_player_alloc (sizeof (SsgPlayer), seed);
  g_autoptr (SsgPlayer) other = ssg_player_new (opponent, ~seed);

  if (level == SSG_LEVEL_NONE)
    own->choose = choose_naively;
  while (!ssg_position_is_over (position))
    ssg_require (ssg_position_play (position,
                                    ssg_player_choose (position->to_move == side ? own : other,
                                                       position, NULL, NULL),
                                    NULL),
                 "an illegal move");
  return position->winner == side;
}

static SsgPosition *
fair_position_new (GRand *random, guint index)
{
  if (index % 2 == 0)
    return ssg_sample_family (SSG_FAMILY_BRIDG_IT, 50 + 22 * (index % 4 / 2), 0);

  for (;;)
    {
      g_autoptr (SsgPosition) position =
          ssg_sample_family (SSG_FAMILY_TWO_TREES, 60, g_rand_int (random));
      g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);

      if (verdict->class == SSG_CLASS_FIRST)
        return g_steal_pointer (&position);
    }
}

/* Single steps are too small for so few games; the benchmark measures those. */
START_TEST (each_level_beats_the_third_below)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  const guint n_boards = ssg_rounds (12, 60);
  guint n_won = 0;

  for (guint i = 0; i < n_boards; i++)
    {
      g_autoptr (SsgPosition) position = fair_position_new (random, i);

      position->to_move = i / 4 % 2;
      for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
        {
          gboolean won = wins (position, side, _i, _i - 3, g_rand_int (random));

          ck_assert (won || _i != SSG_LEVEL_MASTER || side != position->to_move);
          n_won += won;
        }
    }
  ck_assert_uint_gt (n_won, 2 * n_boards * 55 / 100);
}
END_TEST

START_TEST (a_newcomer_beats_the_beginner)
{
  g_autoptr (SsgPosition) position = ssg_sample_family (SSG_FAMILY_BRIDG_IT, 50, 0);
  guint n_won = 0;

  for (guint seed = 0; seed < 100; seed++)
    n_won += wins (position, SSG_SIDE_SHORT, SSG_LEVEL_NONE, SSG_LEVEL_BEGINNER, seed);
  ck_assert_uint_gt (n_won, 80);
}
END_TEST

START_TEST (play_varies_with_the_seed)
{
  g_autoptr (SsgPosition) position = ssg_sample_family (SSG_FAMILY_BRIDG_IT, 50, 0);
  guint64 openings = 0;

  for (guint seed = 0; seed < 20; seed++)
    {
      g_autoptr (SsgPlayer) player = ssg_player_new (_i, seed);

      openings |= G_GUINT64_CONSTANT (1) << ssg_player_choose (player, position, NULL, NULL);
    }
  ck_assert_int_ge (__builtin_popcountll (openings), 5);
}
END_TEST

/* Large enough for the master to repair a proof. */
START_TEST (the_master_wins_a_large_board)
{
  g_autoptr (SsgPosition) position = ssg_sample_family (SSG_FAMILY_BRIDG_IT, 2100, 0);

  position->to_move = _i;
  ck_assert (wins (position, _i, SSG_LEVEL_MASTER, SSG_LEVEL_BEGINNER, 1));
}
END_TEST

/* Large enough for a repair. */
START_TEST (the_master_wins_a_large_board_with_many_terminals)
{
  const SsgRecipe recipe = { SSG_KIND_PLANAR, 1010, .class = SSG_CLASS_FIRST,
                             .n_terminals = _i / 2 == 0 ? 5 : SSG_ALL_TERMINALS };
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  g_autoptr (SsgBoard) board = ssg_recipe_make (&recipe, NULL, NULL);
  g_autoptr (SsgPosition) position = ssg_position_new_from_owners (board, board->setup, _i % 2);
  g_autoptr (SsgPlayer) master = ssg_player_new (SSG_LEVEL_MASTER, 1);

  while (!ssg_position_is_over (position))
    ssg_require (ssg_position_play (position,
                                    position->to_move == (SsgSide) _i % 2
                                        ? ssg_player_choose (master, position, NULL, NULL)
                                        : ssg_sample_random_move (random, position),
                                    NULL),
                 "an illegal move");
  ck_assert_int_eq (position->winner, _i % 2);
}
END_TEST

/* Against each level. */
START_TEST (the_master_never_loses_a_won_game_with_many_terminals)
{
  for (guint32 seed = 0; seed < ssg_rounds (24, 200); seed++)
    {
      const SsgRecipe recipe = { SSG_KIND_PLANAR, 8 + seed % 20, .class = SSG_CLASS_FIRST,
                                 .seed = seed, .n_terminals = _i / 2 == 0 ? 5 : SSG_ALL_TERMINALS };
      g_autoptr (SsgBoard) board = ssg_recipe_make (&recipe, NULL, NULL);
      g_autoptr (SsgPosition) position = ssg_position_new_from_owners (board, board->setup, _i % 2);

      ssg_require (wins (position, _i % 2, SSG_LEVEL_MASTER, 1 + seed % SSG_LEVEL_MASTER, seed),
                   "seed %u", seed);
    }
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_test (tests, the_published_voltages_hold);
  tcase_add_test (tests, the_machine_takes_a_largest_drop_for_both_sides);
  tcase_add_loop_test (tests, each_level_beats_the_third_below, SSG_LEVEL_4, SSG_LEVEL_MASTER + 1);
  tcase_add_test (tests, a_newcomer_beats_the_beginner);
  tcase_add_loop_test (tests, play_varies_with_the_seed, SSG_LEVEL_BEGINNER, SSG_LEVEL_MASTER + 1);
  tcase_add_loop_test (tests, the_master_never_loses_a_won_game_with_many_terminals, 0, 4);
  tcase_add_loop_test (tests, the_master_wins_a_large_board_with_many_terminals, 0, 4);
  tcase_add_loop_test (tests, the_master_wins_a_large_board, 0, 2);
}
