#include "boards/bridg-it.h"
#include "solver/hint.h"
#include "support/brute.h"
#include "support/check-main.h"
#include "support/samples.h"

/* A test that runs twice has two terminals the first time, and more the second. */

#define N_POSITIONS ssg_rounds (600, 3000)
#define MAX_FREE 9

static SsgHint
hint_for (const SsgPosition *position)
{
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
  SsgHint hint;

  ssg_hint_find (&hint, position, verdict, NULL, NULL, NULL);
  return hint;
}

static SsgClass
check_verdict (SsgBrute *brute, const SsgPosition *position)
{
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
  SsgSide if_short = ssg_brute_winner (brute, position, SSG_SIDE_SHORT);
  SsgSide if_cut = ssg_brute_winner (brute, position, SSG_SIDE_CUT);

  ssg_require (
      verdict->class == (if_short != if_cut ? SSG_CLASS_FIRST : ssg_class_of_side (if_short)),
      "class of\n%s", ssg_sample_describe (position));
  ssg_require (verdict->winner == (position->to_move == SSG_SIDE_SHORT ? if_short : if_cut),
               "winner of\n%s", ssg_sample_describe (position));

  for (SsgEdge e = 0; e < position->board->n_edges; e++)
    {
      gboolean wins = ssg_position_is_legal (position, e)
                      && (ssg_brute_value_after (brute, position, e) == SSG_WEIGHT_INFINITE)
                             == (position->to_move == SSG_SIDE_CUT);

      ssg_require (wins == ssg_edges_contain (verdict->winning_moves, e), "edge %u of\n%s", e + 1,
                   ssg_sample_describe (position));
    }
  return verdict->class;
}

/* Plays the hint for @side against every line, and returns the most moves that any of them takes.
 */
static guint
play_hints (const SsgPosition *position, SsgSide side)
{
  guint longest = 0;

  if (ssg_position_is_over (position))
    {
      ssg_require (position->winner == side, "the hint lost:\n%s", ssg_sample_describe (position));
      return 0;
    }
  if (position->to_move == side)
    {
      g_autoptr (SsgPosition) child = ssg_position_new_child (position, hint_for (position).edge);

      return 1 + play_hints (child, side);
    }

  for (SsgEdge e = 0; e < position->board->n_edges; e++)
    if (ssg_position_is_legal (position, e))
      {
        g_autoptr (SsgPosition) child = ssg_position_new_child (position, e);
        guint length = 1 + play_hints (child, side);

        longest = MAX (longest, length);
      }
  return longest;
}

START_TEST (verdicts_and_hints_agree_with_minimax)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint by_class[3] = { 0 };

  for (guint i = 0; i < N_POSITIONS; i++)
    {
      g_autoptr (SsgPosition) root = ssg_sample_classic_position (random, MAX_FREE, _i);
      g_autoptr (SsgBrute) brute = ssg_brute_new (root);

      for (SsgSide mover = 0; mover < SSG_SIDE_NONE; mover++)
        {
          g_autoptr (SsgPosition) position =
              ssg_position_new_from_owners (root->board, root->owners, mover);
          SsgSide winner = ssg_brute_winner (brute, position, mover);

          by_class[check_verdict (brute, position)]++;
          ssg_require (play_hints (position, winner) == ssg_brute_length (brute, position),
                       "a slow win in\n%s", ssg_sample_describe (position));
        }
    }

  for (guint class = 0; class < 3; class ++)
    ck_assert_uint_gt (by_class[class], N_POSITIONS / 4);
}
END_TEST

START_TEST (fastest_wins_are_exact_up_to_14_edges)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (guint n_checked = 0; n_checked < ssg_rounds (5, 12);)
    {
      g_autoptr (SsgPosition) position =
          ssg_sample_classic_position (random, n_checked < 2 ? 14 : 12, _i);
      g_autoptr (SsgBrute) brute = ssg_brute_new (position);
      SsgHint hint = hint_for (position);
      g_autoptr (SsgPosition) child = ssg_position_new_child (position, hint.edge);

      if (hint.winner != hint.mover
          || (hint.moves_to_win > 0 && hint.moves_to_win < (n_checked < 2 ? 5 : 4)))
        continue;
      ck_assert_uint_eq (2 * hint.moves_to_win - 1, ssg_brute_length (brute, position));
      ck_assert_uint_eq (2 * hint.moves_to_win - 2, ssg_brute_length (brute, child));
      n_checked++;
    }
}
END_TEST

/* Too large for minimax, so each move's value comes from a solve of its own. */
START_TEST (winning_moves_agree_with_a_solve_for_each)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (guint n_checked = 0; n_checked < ssg_rounds (60, 150);)
    {
      g_autoptr (SsgPosition) position = ssg_sample_classic_position (random, 120, _i);
      g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
      g_autoptr (GArray) moves = ssg_position_list_moves (position);

      for (guint i = 0; verdict->class == SSG_CLASS_FIRST && i < moves->len; i++)
        {
          g_autoptr (SsgPosition) child =
              ssg_position_new_child (position, ssg_edges_get (moves, i));
          g_autoptr (SsgVerdict) after = ssg_verdict_new (child, NULL, NULL);

          ssg_require ((after->winner == position->to_move)
                           == ssg_edges_contain (verdict->winning_moves, ssg_edges_get (moves, i)),
                       "%s", ssg_sample_describe (position));
        }
      ck_assert (verdict->winner != position->to_move
                 || ssg_edges_contain (verdict->winning_moves, hint_for (position).edge));
      n_checked += verdict->class == SSG_CLASS_FIRST;
    }
}
END_TEST

static guint
count_winning_replies (SsgBrute *brute, const SsgPosition *position, SsgEdge edge)
{
  g_autoptr (SsgPosition) child = ssg_position_new_child (position, edge);
  guint count = 0;

  for (SsgEdge e = 0; e < child->board->n_edges; e++)
    count += ssg_position_is_legal (child, e)
             && (ssg_brute_value_after (brute, child, e) == SSG_WEIGHT_INFINITE)
                    == (child->to_move == SSG_SIDE_CUT);
  return count;
}

START_TEST (the_defence_leaves_few_winning_replies)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  for (guint n_checked = 0; n_checked < ssg_rounds (120, 200);)
    {
      g_autoptr (SsgPosition) position = ssg_sample_classic_position (random, MAX_FREE, _i);
      g_autoptr (SsgBrute) brute = ssg_brute_new (position);
      SsgHint hint = hint_for (position);

      if (hint.winner == hint.mover || ssg_brute_length (brute, position) <= 2)
        continue;
      for (SsgEdge e = 0; e < position->board->n_edges; e++)
        if (ssg_position_is_legal (position, e)
            && count_winning_replies (brute, position, e)
                   < count_winning_replies (brute, position, hint.edge))
          {
            g_autoptr (SsgPosition) child = ssg_position_new_child (position, e);

            /* Only a move that loses at once may leave fewer. */
            ssg_require (ssg_brute_length (brute, child) == 1, "edge %u resists better in\n%s",
                         e + 1, ssg_sample_describe (position));
          }
      n_checked++;
    }
}
END_TEST

START_TEST (every_opening_wins_bridg_it)
{
  guint order = _i;
  g_autoptr (SsgBoard) board = ssg_bridg_it_new (order, SSG_RULES_CLASSIC, 0);

  for (SsgSide mover = 0; mover < SSG_SIDE_NONE; mover++)
    {
      g_autoptr (SsgPosition) position = ssg_position_new_from_owners (board, board->setup, mover);
      g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);

      ck_assert_int_eq (verdict->class, SSG_CLASS_FIRST);
      ck_assert_uint_eq (verdict->winning_moves->len, order * order + (order - 1) * (order - 1));
    }
}
END_TEST

START_TEST (a_solve_can_be_cancelled)
{
  g_autoptr (SsgPosition) position = ssg_sample_family (SSG_FAMILY_TWO_TREES, 1000, 1);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  ck_assert_ptr_null (ssg_verdict_new (position, cancellable, &error));
  ck_assert (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED));
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, verdicts_and_hints_agree_with_minimax, 0, 2);
  tcase_add_loop_test (tests, fastest_wins_are_exact_up_to_14_edges, 0, 2);
  tcase_add_loop_test (tests, winning_moves_agree_with_a_solve_for_each, 0, 2);
  tcase_add_loop_test (tests, the_defence_leaves_few_winning_replies, 0, 2);
  tcase_add_loop_test (tests, every_opening_wins_bridg_it, 1, 13);
  tcase_add_test (tests, a_solve_can_be_cancelled);
}
