/* The evaluator, and those who read it. The program is linked with --wrap=ssg_search_run. */
#include "activity/activity.h"
#include "activity/mode.h"
#include "activity/settings.h"
#include "analysis/wording.h"
#include "boards/recipe.h"
#include "support/brute.h"
#include "support/check-main.h"
#include "support/hold.h"
#include "support/samples.h"

static SsgEvaluator *evaluator;
static SsgActivity *activity;
static SsgGame *game;
static SsgAnalyst *analyst;
static const SsgReviewer *reviewer;
static int n_searches, n_searching, n_overlaps;
static gboolean proves_less; /* as a search may that has lost its table */

/* NOLINTBEGIN(clang-diagnostic-reserved-identifier): the linker chooses these names. */
SsgBounds __real_ssg_search_run (SsgSearch *self, const SsgPosition *position,
                                 const SsgVerdict *verdict, GRand *random,
                                 GCancellable *cancellable);
SsgBounds __wrap_ssg_search_run (SsgSearch *self, const SsgPosition *position,
                                 const SsgVerdict *verdict, GRand *random,
                                 GCancellable *cancellable);
/* NOLINTEND(clang-diagnostic-reserved-identifier) */

SsgBounds
__wrap_ssg_search_run (SsgSearch *self, const SsgPosition *position, const SsgVerdict *verdict,
                       GRand *random, GCancellable *cancellable)
{
  SsgBounds bounds;

  g_atomic_int_inc (&n_searches);
  if (g_atomic_int_add (&n_searching, 1) > 0)
    g_atomic_int_inc (&n_overlaps);
  bounds = __real_ssg_search_run (self, position, verdict, random, cancellable);
  g_atomic_int_add (&n_searching, -1);
  if (g_atomic_int_get (&proves_less))
    bounds.lower /= 2;
  return bounds;
}

static void
set_up (void)
{
  evaluator = g_object_new (SSG_TYPE_EVALUATOR, NULL);
}

static void
tear_down (void)
{
  g_clear_object (&activity);
  g_clear_object (&evaluator);
  ssg_spin_until (g_atomic_int_get (&n_searching) == 0 && ssg_count_running_solves () == 0);
  ssg_spin (50);
  ck_assert_int_eq (n_overlaps, 0);
}

static void
start (SsgKind kind, guint32 size)
{
  const SsgRecipe recipe = { kind, size, .class = SSG_ANY_CLASS, .rules = SSG_RULES_WEIGHTED };
  g_autoptr (SsgBoard) board = ssg_recipe_make (&recipe, NULL, NULL);
  g_autoptr (SsgRecord) record = ssg_record_new (board);
  g_autoptr (SsgDrawing) drawing = ssg_drawing_new (board, NULL, NULL);
  g_autoptr (GSettings) settings = ssg_settings_new ();

  activity = ssg_activity_new (settings, record, drawing);
  game = activity->game;
  analyst = &activity->parts->analyst;
  reviewer = activity->review;
}

static void
finish (SsgRequest request)
{
  while (ssg_evaluator_is_working (evaluator, request))
    g_main_context_iteration (NULL, TRUE);
}

static SsgRecord *
play_at_random (GRand *random, SsgBoard *board)
{
  SsgRecord *record = ssg_record_new (board);
  g_autoptr (SsgPosition) position = ssg_position_new (board);

  while (!ssg_position_is_over (position))
    {
      SsgEdge edge = ssg_sample_random_move (random, position);

      ssg_record_push (record, edge);
      ssg_position_play (position, edge, NULL);
    }
  return record;
}

/* Returns whether the move at @index is a mistake. */
static gboolean
check_judgement (SsgBrute *brute, const SsgRecord *record, guint index,
                 const SsgJudgement *judgement)
{
  g_autoptr (SsgPosition) position = ssg_record_get_position (record, index);
  SsgWeight best = ssg_brute_value (brute, position, position->to_move);
  SsgWeight got = ssg_brute_value_after (brute, position, ssg_edges_get (record->moves, index));

  ssg_require ((judgement->fault != SSG_FAULT_NONE) == (got != best), "move %u is misjudged",
               index);
  if (judgement->fault == SSG_FAULT_COST)
    ssg_require (judgement->loss == ABS (got - best), "move %u has the wrong loss", index);
  if (judgement->fault != SSG_FAULT_NONE)
    ssg_require (ssg_brute_value_after (brute, position, judgement->better) == best,
                 "the better move at %u is none", index);
  return got != best;
}

/* Several games on each board meet in the same positions, and a watch interrupts each review. */
START_TEST (reviews_and_hints_agree_with_minimax)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  guint n_mistakes = 0;

  for (guint n_boards = 0; n_boards < 60; n_boards++)
    {
      g_autoptr (SsgPosition) sample = ssg_sample_random_position (random, 9, _i);
      g_autoptr (SsgPosition) root = ssg_position_new (sample->board);
      g_autoptr (SsgBrute) brute = ssg_brute_new (root);

      for (guint n_games = 0; n_games < 3 && !ssg_position_is_over (root); n_games++)
        {
          g_autoptr (SsgRecord) record = play_at_random (random, root->board);
          g_autoptr (SsgPosition) watched = NULL;
          g_autoptr (GArray) judgements = NULL;

          ssg_evaluator_go_through (evaluator, SSG_REQUEST_REVIEW, record, 0, 600);
          g_main_context_iteration (NULL, TRUE);
          record->cursor = g_rand_int (random) % record->moves->len;
          ssg_evaluator_watch (evaluator, record, 15, 0);
          finish (SSG_REQUEST_REVIEW);
          finish (SSG_REQUEST_WATCH);

          watched = ssg_record_get_position (record, record->cursor);
          ssg_require (
              ssg_brute_value_after (brute, watched, ssg_evaluator_get_hint (evaluator)->edge)
                  == ssg_brute_value (brute, watched, watched->to_move),
              "the hint is no best move");
          judgements = ssg_evaluator_judge (evaluator, record, 0);
          for (guint i = 0; i < judgements->len; i++)
            n_mistakes +=
                check_judgement (brute, record, i, &g_array_index (judgements, SsgJudgement, i));
        }
    }
  ck_assert_uint_gt (n_mistakes, 20);
}
END_TEST

static SsgHint
take_hint (void)
{
  ssg_activity_do (activity, SSG_COMMAND_HINT);
  ssg_spin_until (!ssg_analyst_is_working (analyst));
  return *activity->shown.hint;
}

START_TEST (a_settled_position_is_never_searched_again)
{
  SsgEdge moves[3];
  int n_before;

  start (SSG_KIND_PLANAR, 9);
  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      moves[i] = take_hint ().edge;
      ssg_game_play (game, moves[i]);
    }
  take_hint ();
  n_before = n_searches;
  ck_assert_int_ge (n_before, 4);

  ssg_activity_set_reviewing (activity, TRUE);
  ssg_spin_until (!ssg_reviewer_is_working (reviewer));
  ck_assert_uint_eq (ssg_reviewer_count_mistakes_by (reviewer, SSG_SIDE_SHORT)
                         + ssg_reviewer_count_mistakes_by (reviewer, SSG_SIDE_CUT),
                     0);
  ssg_activity_set_reviewing (activity, FALSE);

  /* The same moves in another order. */
  ssg_game_go_to (game, 0);
  for (guint i = G_N_ELEMENTS (moves); i-- > 0;)
    ck_assert (ssg_game_play (game, moves[i]));
  ssg_activity_set_view (activity, SSG_VIEW_PROOF, TRUE);
  take_hint ();
  ck_assert_ptr_nonnull (analyst->overlay);
  ck_assert_int_eq (n_searches, n_before);
}
END_TEST

START_TEST (the_moves_view_gets_the_cost_of_every_move)
{
  g_autoptr (SsgBrute) brute = NULL;
  const SsgPosition *position;

  start (SSG_KIND_PLANAR, 7);
  position = game->scene->position;
  brute = ssg_brute_new (position);
  ssg_activity_set_view (activity, SSG_VIEW_MOVES, TRUE);
  ssg_spin_until (!ssg_analyst_is_working (analyst));

  ck_assert_uint_eq (analyst->move_costs->len, position->board->n_edges);
  for (SsgEdge e = 0; e < position->board->n_edges; e++)
    ck_assert_int_eq (g_array_index (analyst->move_costs, SsgMoveCost, e).upper,
                      ssg_brute_value_after (brute, position, e));
}
END_TEST

static void
note_hint (GArray *hints)
{
  const SsgHint *hint = activity->shown.hint;
  const SsgOverlay *overlay = analyst->overlay;
  g_autofree char *bounds = NULL;

  if (hint == NULL)
    return;

  bounds = ssg_cost_describe (hint->lower, hint->upper, hint->estimate);
  ssg_assert_contains (overlay->captions[SSG_VIEW_MOVES].finding, bounds);
  g_array_append_vals (hints, hint, 1);
}

/* The board is far too large to be settled. */
START_TEST (the_hint_and_the_view_show_one_pair_of_bounds_that_only_narrows)
{
  g_autoptr (GArray) hints = g_array_new (FALSE, FALSE, sizeof (SsgHint));
  SsgHint last;
  int n_before;

  start (SSG_KIND_PLANAR, 28);
  g_signal_connect_swapped (activity, "changed", G_CALLBACK (note_hint), hints);
  ssg_activity_set_view (activity, SSG_VIEW_MOVES, TRUE);
  ssg_activity_do (activity, SSG_COMMAND_HINT);
  ssg_spin_until (g_atomic_int_get (&n_searches) >= 4 && hints->len > 0);
  last = g_array_index (hints, SsgHint, hints->len - 1);

  /* Away, with a review that wants both positions too, and back. */
  ssg_game_play (game, last.edge);
  g_atomic_int_set (&proves_less, TRUE);
  ck_assert_ptr_null (activity->shown.hint);
  ssg_activity_set_reviewing (activity, TRUE);
  ssg_spin_until (g_atomic_int_get (&n_searches) >= 6);
  ssg_game_undo (game);
  ssg_activity_do (activity, SSG_COMMAND_HINT);
  ssg_spin_until (!ssg_reviewer_is_working (reviewer));
  n_before = g_atomic_int_get (&n_searches);
  ssg_spin_until (g_atomic_int_get (&n_searches) > n_before);
  ssg_spin_until (activity->shown.hint != NULL);
  ssg_spin (100);

  for (guint i = 1; i < hints->len; i++)
    {
      const SsgHint *later = &g_array_index (hints, SsgHint, i), *earlier = later - 1;

      ck_assert (earlier->lower <= later->lower && later->upper <= earlier->upper);
    }
  g_signal_handlers_disconnect_by_data (activity, hints);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, tear_down);
  tcase_add_loop_test (tests, reviews_and_hints_agree_with_minimax, 0, SSG_N_RULES);
  tcase_add_test (tests, the_moves_view_gets_the_cost_of_every_move);
  tcase_add_test (tests, a_settled_position_is_never_searched_again);
  tcase_add_test (tests, the_hint_and_the_view_show_one_pair_of_bounds_that_only_narrows);
}
