#include "core/draft.h"
#include "solver/review.h"
#include "support/brute.h"
#include "support/check-main.h"
#include "support/samples.h"

/* A game from @start, in which about every third move is drawn by lot and the others are best. */
static SsgRecord *
play (const SsgPosition *start, SsgBrute *brute, GRand *random)
{
  g_autoptr (SsgDraft) draft = ssg_draft_new (start->board);
  g_autoptr (SsgPosition) position = ssg_position_copy (start);
  g_autoptr (SsgBoard) board = NULL;
  SsgRecord *record;

  draft->first = start->to_move;
  for (SsgEdge e = 0; e < draft->edges->len; e++)
    ssg_draft_get_edge (draft, e)->owner = start->owners[e];
  record = ssg_record_new (board = ssg_draft_finish (draft, NULL));
  while (!ssg_position_is_over (position))
    {
      gboolean is_careful = g_rand_int_range (random, 0, 3) > 0;
      SsgEdge edge;

      do
        edge = ssg_sample_random_move (random, position);
      while (is_careful
             && ssg_brute_value_after (brute, position, edge)
                    != ssg_brute_value (brute, position, position->to_move));
      ssg_position_play (position, edge, NULL);
      ssg_record_push (record, edge);
    }
  return record;
}

START_TEST (review_finds_the_planted_mistakes_and_no_others)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  guint counts[3] = { 0 };

  for (guint game = 0; game < 400; game++)
    {
      g_autoptr (SsgPosition) start = ssg_sample_random_position (random, 9, _i);
      g_autoptr (SsgBrute) brute = ssg_brute_new (start);
      g_autoptr (SsgRecord) record = play (start, brute, random);
      gboolean is_hurried = game % 4 == 3;
      g_autoptr (GArray) judgements = ssg_review (
          record, 0, record->cursor, &(SsgLimits){ .nodes = is_hurried ? 2 : 100000 }, NULL, NULL);

      for (guint i = 0; i < record->cursor; i++)
        {
          SsgJudgement judgement = g_array_index (judgements, SsgJudgement, i);
          g_autoptr (SsgPosition) position = ssg_record_get_position (record, i);
          SsgWeight best = ssg_brute_value (brute, position, position->to_move);
          SsgWeight got = ssg_brute_value_after (brute, position, ssg_edges_get (record->moves, i));
          SsgFault truth = best == got                              ? SSG_FAULT_NONE
                           : MAX (best, got) == SSG_WEIGHT_INFINITE ? SSG_FAULT_GAVE_AWAY
                                                                    : SSG_FAULT_COST;

          counts[judgement.fault]++;
          ssg_require (
              judgement.fault == truth
                  || (is_hurried && truth == SSG_FAULT_COST && judgement.fault == SSG_FAULT_NONE),
              "game %u, move %u", game, i + 1);
          ssg_require (judgement.fault != SSG_FAULT_COST
                           || (judgement.is_exact ? judgement.loss == ABS (best - got)
                                                  : judgement.loss <= ABS (best - got)),
                       "the loss in game %u", game);
          ssg_require (judgement.fault == SSG_FAULT_NONE || is_hurried
                           || ssg_brute_value_after (brute, position, judgement.better) == best,
                       "the better move in game %u", game);
        }
    }
  ck_assert_uint_gt (counts[SSG_FAULT_GAVE_AWAY], 10);
  ck_assert (_i == SSG_RULES_CLASSIC || counts[SSG_FAULT_COST] > 10);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, review_finds_the_planted_mistakes_and_no_others, 0, SSG_N_RULES);
}
