#include "players/player.h"
#include "solver/hint.h"
#include "solver/proof/prover.h"
#include "solver/proof/repair.h"
#include "support/brute.h"
#include "support/check-main.h"
#include "support/samples.h"

/* Plays a winning move if the mover has one, so that @position has a proof, and returns it checked.
 */
static SsgProof *
prove_checked (SsgPosition *position)
{
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
  SsgProof *proof;
  SsgHint hint;

  ssg_hint_find (&hint, position, verdict, NULL, NULL, NULL);
  if (verdict->winner == position->to_move)
    ssg_position_play (position, hint.edge, NULL);

  proof = ssg_prove (position, NULL, NULL);
  ssg_require (proof != NULL && proof->owner == verdict->winner
                   && ssg_proof_check (proof, position),
               "no valid proof of\n%s", ssg_sample_describe (position));
  return proof;
}

static void
check_damage_is_found (SsgProof *proof, const SsgPosition *position, GRand *random)
{
  GArray *set = proof->sets[g_rand_boolean (random)], *other = proof->sets[set == proof->sets[0]];
  SsgEdge *slot = &g_array_index (set, SsgEdge, g_rand_int_range (random, 0, (gint32) set->len));
  SsgEdge edge = *slot;
  g_autoptr (SsgPosition) spoiled = ssg_position_copy (position);

  *slot = ssg_edges_get (other, 0);
  ssg_require (!ssg_proof_check (proof, position), "an edge in both sets passed");
  *slot = position->board->n_edges;
  ssg_require (!ssg_proof_check (proof, position), "an unknown edge passed");
  *slot = edge;

  spoiled->owners[edge] = ssg_side_other (proof->owner);
  ssg_require (!ssg_proof_check (proof, spoiled), "an edge of the opponent's passed");

  proof->owner = ssg_side_other (proof->owner);
  ssg_require (!ssg_proof_check (proof, position), "the loser's proof passed");
  proof->owner = ssg_side_other (proof->owner);

  g_array_set_size (set, set->len - 1);
  ssg_require (!ssg_proof_check (proof, position), "a missing edge passed");
}

START_TEST (proofs_pass_and_damaged_ones_fail)
{
  static const guint sizes[] = { 12, 40, 600 };
  const guint counts[] = { ssg_rounds (1000, 3000), ssg_rounds (300, 1000), ssg_rounds (450, 600) };
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  guint n_damaged[2] = { 0 };

  for (guint i = 0; i < counts[_i % 3]; i++)
    {
      g_autoptr (SsgPosition) position =
          ssg_sample_classic_position (random, sizes[_i % 3], _i >= 3);
      g_autoptr (SsgProof) proof = prove_checked (position);

      if (proof->sets[0]->len == 0)
        continue;
      n_damaged[proof->owner]++;
      check_damage_is_found (proof, position, random);
    }
  ck_assert_uint_gt (MIN (n_damaged[0], n_damaged[1]), 20);
}
END_TEST

START_TEST (the_checker_passes_only_true_claims)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  guint n_passed = 0;

  for (guint i = 0; i < ssg_rounds (600, 1500); i++)
    {
      g_autoptr (SsgPosition) position = ssg_sample_classic_position (random, 7, _i);
      g_autoptr (SsgBrute) brute = ssg_brute_new (position);

      for (guint j = 0; j < 60; j++)
        {
          g_autoptr (SsgProof) proof = ssg_proof_new (j % 2);

          for (guint end = 0; end < 2 && _i; end++)
            proof->pair[end] = g_rand_int_range (random, 0, (gint32) position->board->n_terminals);
          for (SsgEdge e = 0; e < position->board->n_edges; e++)
            if (position->owners[e] == SSG_SIDE_NONE && g_rand_int_range (random, 0, 3) > 0)
              ssg_edges_add (proof->sets[g_rand_boolean (random)], e);
          if (!ssg_proof_check (proof, position))
            continue;
          ssg_require (ssg_brute_winner (brute, position, ssg_side_other (proof->owner))
                           == proof->owner,
                       "%s", ssg_sample_describe (position));
          n_passed++;
        }
    }
  ck_assert_uint_gt (n_passed, 200);
}
END_TEST

/* One set of trees serves the whole walk, so every step back is an undo. */
static void
repair_against_everything (SsgRepair *repair, const SsgPosition *position, SsgSide owner)
{
  g_autoptr (SsgProof) proof = NULL;

  if (ssg_position_is_over (position))
    {
      ssg_require (position->winner == owner, "the repair lost:\n%s",
                   ssg_sample_describe (position));
      return;
    }

  ssg_require (ssg_repair_follow (repair, position), "the repair gave up:\n%s",
               ssg_sample_describe (position));
  if (position->to_move == owner)
    {
      g_autoptr (SsgPosition) child = ssg_position_new_child (position, ssg_repair_reply (repair));

      repair_against_everything (repair, child, owner);
      return;
    }

  proof = ssg_repair_get_proof (repair);
  ssg_require (ssg_proof_check (proof, position), "broken trees in\n%s",
               ssg_sample_describe (position));
  for (SsgEdge e = 0; e < position->board->n_edges; e++)
    if (ssg_position_is_legal (position, e))
      {
        g_autoptr (SsgPosition) child = ssg_position_new_child (position, e);

        repair_against_everything (repair, child, owner);
      }
}

START_TEST (repair_beats_every_defence)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);

  for (guint i = 0; i < ssg_rounds (400, 2000); i++)
    {
      g_autoptr (SsgPosition) position = ssg_sample_classic_position (random, 13, _i);
      g_autoptr (SsgProof) proof = prove_checked (position);
      g_autoptr (SsgRepair) repair = ssg_repair_new (proof, position);

      repair_against_everything (repair, position, proof->owner);
    }
}
END_TEST

/* Random walks with undo, in which the owner often strays: the trees may give up, but never lie. */
START_TEST (repair_survives_deviations)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  guint n_survived = 0;

  for (guint i = 0; i < ssg_rounds (300, 600); i++)
    {
      g_autoptr (GPtrArray) line =
          g_ptr_array_new_with_free_func ((GDestroyNotify) ssg_position_free);
      SsgPosition *start = ssg_sample_classic_position (random, 40, _i);
      g_autoptr (SsgProof) proof = prove_checked (start);
      g_autoptr (SsgRepair) repair = ssg_repair_new (proof, start);
      gboolean strayed = FALSE;

      g_ptr_array_add (line, start);
      for (guint step = 0; step < 40; step++)
        {
          const SsgPosition *position = line->pdata[line->len - 1];
          g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
          gboolean holds = ssg_repair_follow (repair, position);
          SsgEdge reply =
              holds && position->to_move == proof->owner ? ssg_repair_reply (repair) : SSG_NONE;

          ssg_require (holds || line->len > 1, "the trees did not come back");
          ssg_require (!holds || verdict->winner == proof->owner, "a false claim in\n%s",
                       ssg_sample_describe (position));
          ssg_require (reply == SSG_NONE || ssg_edges_contain (verdict->winning_moves, reply),
                       "a bad reply in\n%s", ssg_sample_describe (position));
          n_survived += holds && strayed;

          strayed = FALSE;
          if (ssg_position_is_over (position) || g_rand_int_range (random, 0, 6) == 0)
            g_ptr_array_set_size (line, g_rand_int_range (random, 1, (gint32) line->len + 1));
          else if (reply != SSG_NONE && !(strayed = g_rand_int_range (random, 0, 3) == 0))
            g_ptr_array_add (line, ssg_position_new_child (position, reply));
          else
            g_ptr_array_add (
                line, ssg_position_new_child (position, ssg_sample_random_move (random, position)));
        }
    }
  ck_assert_uint_gt (n_survived, 300);
}
END_TEST

/* Half of the defence goes for the trees themselves. */
START_TEST (repair_wins_on_large_boards)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  g_autoptr (SsgPosition) position = ssg_sample_family (_i / 2, ssg_rounds (1200, 2500), _i);
  g_autoptr (SsgProof) proof = NULL;
  g_autoptr (SsgRepair) repair = NULL;

  position->to_move = _i % 2;
  proof = prove_checked (position);
  repair = ssg_repair_new (proof, position);
  while (!ssg_position_is_over (position))
    {
      g_autoptr (SsgProof) trees = NULL;
      SsgEdge edge = ssg_sample_random_move (random, position);

      ssg_require (ssg_repair_follow (repair, position), "the repair gave up");
      if (position->to_move == proof->owner)
        edge = ssg_repair_reply (repair);
      else if (g_rand_boolean (random))
        {
          trees = ssg_repair_get_proof (repair);
          edge = ssg_edges_get (trees->sets[0],
                                g_rand_int_range (random, 0, (gint32) trees->sets[0]->len));
        }
      ssg_require (ssg_position_play (position, edge, NULL), "an illegal reply");
    }
  ck_assert_int_eq (position->winner, proof->owner);
}
END_TEST

/* A path, a star, a bundle, and a path of triple edges in scattered order. Anything quadratic or
 * recursive would not return. */
START_TEST (extreme_shapes_are_solved)
{
  static const SsgClass classes[] = { SSG_CLASS_CUT, SSG_CLASS_CUT, SSG_CLASS_SHORT,
                                      SSG_CLASS_SHORT };
  const guint32 m = ssg_rounds (150000, 300000), third = m / 3;
  const guint32 sizes[] = { m + 1, m + 1, 2, third + 1 };
  g_autoptr (SsgBuilder) builder = ssg_sample_builder (sizes[_i]);
  g_autoptr (SsgBoard) board = NULL;
  g_autoptr (SsgPosition) position = NULL;
  g_autoptr (SsgVerdict) verdict = NULL;
  g_autoptr (SsgProof) proof = NULL;

  for (guint32 e = 0; e < m; e++)
    {
      guint32 scattered = (guint32) ((guint64) e * 100003 % third);
      const SsgEnds ends[] = {
        { e, e + 1 }, { 1, e + (e > 0) }, { 0, 1 }, { scattered, scattered + 1 }
      };

      ssg_builder_add_edge (builder, ends[_i].u, ends[_i].v, 1, NULL);
    }
  board = ssg_builder_finish (builder, 0, sizes[_i] - 1);
  position = ssg_position_new (board);
  verdict = ssg_verdict_new (position, NULL, NULL);
  ck_assert_int_eq (verdict->class, classes[_i]);
  proof = prove_checked (position);
  ck_assert_int_eq (proof->owner, verdict->winner);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, proofs_pass_and_damaged_ones_fail, 0, 6);
  tcase_add_loop_test (tests, the_checker_passes_only_true_claims, 0, 2);
  tcase_add_loop_test (tests, repair_beats_every_defence, 0, 2);
  tcase_add_loop_test (tests, repair_survives_deviations, 0, 2);
  tcase_add_loop_test (tests, repair_wins_on_large_boards, 0, 2 * SSG_N_FAMILIES);
  tcase_add_loop_test (tests, extreme_shapes_are_solved, 0, 4);
}
