#include "game/coach.h"
#include "game/illustrator.h"
#include "game/settings.h"
#include "support/brute.h"
#include "support/check-main.h"
#include "support/hold.h"
#include "support/samples.h"

/* Short's third edge gives away the win, and b–t would have won. */
#define LOST_GAME WHEATSTONE "move short 1\nmove cut 4\nmove short 2\nmove cut 5"

static SsgGame *game;
static SsgReviewer *reviewer;
static SsgRefuter *refuter;
static SsgCoach *coach;
static SsgAnalyst *analyst;
static SsgIllustrator *illustrator;

static void
load (const char *text)
{
  g_autoptr (SsgRecord) record = ssg_sample_record (text);
  g_autoptr (SsgDrawing) drawing = ssg_drawing_new (record->board, NULL, NULL);
  g_autoptr (SsgEvaluator) evaluator = NULL;
  g_autoptr (GSettings) settings = NULL;

  if (game != NULL)
    {
      ssg_game_load (game, record, drawing);
      return;
    }
  evaluator = g_object_new (SSG_TYPE_EVALUATOR, NULL);
  settings = ssg_settings_new ();
  game = ssg_game_new (record, drawing);
  analyst = ssg_analyst_new (game, evaluator);
  reviewer = ssg_reviewer_new (game, evaluator);
  refuter = ssg_refuter_new (game, evaluator, reviewer);
  coach = ssg_coach_new (refuter, settings);
  illustrator = ssg_illustrator_new (analyst);
  ssg_game_set_pace (game, 0);
}

static void
tear_down (void)
{
  g_clear_object (&illustrator);
  g_clear_object (&coach);
  g_clear_object (&refuter);
  g_clear_object (&reviewer);
  g_clear_object (&analyst);
  g_assert_finalize_object (g_steal_pointer (&game));
}

static void
settle (void)
{
  ssg_spin_until (!ssg_coach_is_checking (coach) && !ssg_refuter_is_working (refuter)
                  && !ssg_reviewer_is_working (reviewer) && !ssg_analyst_is_working (analyst)
                  && !ssg_illustrator_is_working (illustrator));
}

static SsgWeight
get_result (void)
{
  const SsgPosition *end = game->scene->position;

  return end->winner == SSG_SIDE_SHORT && end->cost == SSG_WEIGHT_INFINITE ? 0 : end->cost;
}

/* Plays the refutation to its end: by the best line, or with @random moves for the person. */
static void
play_out (GRand *random)
{
  while (!ssg_position_is_over (game->scene->position))
    {
      ck_assert (ssg_game_is_persons_turn (game));
      if (random != NULL)
        ssg_coach_play (coach, ssg_sample_random_move (random, game->scene->position));
      else
        ssg_refuter_step (refuter);
      settle ();
    }
}

START_TEST (a_refutation_holds_to_the_end_against_any_defence)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  guint n_refuted = 0;

  while (n_refuted < 14)
    {
      g_autoptr (SsgPosition) start = ssg_sample_close_position (random, 9, _i);
      g_autoptr (SsgBrute) brute = ssg_brute_new (start);
      g_autofree char *text = ssg_sample_describe (start);
      SsgEdge tried = ssg_sample_random_move (random, start);
      SsgWeight promised = ssg_brute_value_after (brute, start, tried);
      gboolean is_mistake = promised != ssg_brute_value (brute, start, start->to_move);
      gboolean tries_anything = n_refuted % 2 == 0;

      load (text);
      ssg_coach_begin (coach, (SsgExercise){ SSG_EXERCISE_GRADED, 1, 1 });
      ssg_coach_play (coach, tried);
      settle ();
      ck_assert_msg ((ssg_game_is_refuting (game)) == is_mistake, "edge %u in\n%s", tried + 1,
                     text);
      if (!is_mistake)
        continue;

      n_refuted++;
      play_out (tries_anything ? random : NULL);
      ck_assert_msg (get_result () == promised
                         || (tries_anything
                             && (get_result () > promised) == (start->to_move == SSG_SIDE_SHORT)),
                     "edge %u in\n%s", tried + 1, text);
      ck_assert (!ssg_coach_is_solved (coach) && game->record->moves->len == 0);
      ssg_game_leave_refutation (game);
      ck_assert_mem_eq (game->scene->position->owners, start->owners, start->board->n_edges);
    }
}
END_TEST

START_TEST (the_review_refutes_a_mistake_once_and_leaves_the_game_alone)
{
  g_autoptr (SsgRecord) played = NULL;

  load (LOST_GAME);
  played = ssg_record_copy (game->record);
  ssg_reviewer_start (reviewer, TRUE);
  settle ();
  ck_assert (game->record->cursor == 3 && ssg_game_get_shown (game)->cursor == 4);
  ck_assert_uint_eq (ssg_illustrator_get_diagram (illustrator)->moves->len, 2);

  ssg_game_undo (game);
  settle ();
  ck_assert (!ssg_game_is_refuting (game) && game->record->cursor == 3);
  ssg_refuter_step (refuter);
  settle ();
  ck_assert (ssg_game_is_refuting (game));

  ssg_game_go_to (game, 4);
  settle ();
  ck_assert (!ssg_game_is_refuting (game) && game->tree->replaced->len == 0);
  ck_assert (ssg_record_equal (game->record, played));
}
END_TEST

START_TEST (a_game_under_way_is_not_interrupted)
{
  load (WHEATSTONE "move short 1\nmove cut 4");
  ssg_reviewer_start (reviewer, FALSE);
  settle ();
  ssg_coach_play (coach, 1);
  settle ();
  ck_assert (ssg_reviewer_get_last_mistake (reviewer) != NULL && !ssg_game_is_refuting (game));
}
END_TEST

/* The line of each move that is pointed at must end at that move's cost, and the par is the
 * start's.
 */
START_TEST (a_weighted_line_ends_at_the_cost_of_its_move)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);

  for (guint round = 0; round < 4; round++)
    {
      g_autoptr (SsgPosition) start = ssg_sample_close_position (random, 9, _i);
      g_autoptr (SsgBrute) brute = ssg_brute_new (start);
      g_autofree char *text = ssg_sample_describe (start);
      g_autoptr (GArray) moves = ssg_position_list_moves (start);

      load (text);
      ssg_analyst_set_view (analyst, SSG_VIEW_MOVES, TRUE);
      settle ();
      for (guint i = 0; i < moves->len && analyst->hint.winner == SSG_SIDE_SHORT; i++)
        {
          ssg_analyst_point_at (analyst, ssg_edges_get (moves, i));
          settle ();
          ck_assert_int_eq (ssg_illustrator_get_diagram (illustrator)->cost,
                            ssg_brute_value_after (brute, start, ssg_edges_get (moves, i)));
        }

      while (!ssg_position_is_over (game->scene->position))
        ssg_game_play (game, ssg_sample_random_move (random, game->scene->position));
      settle ();
      ck_assert_int_eq (ssg_analyst_get_par (analyst)->upper,
                        ssg_brute_value (brute, start, start->to_move));
    }
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, NULL, tear_down);
  tcase_add_loop_test (tests, a_refutation_holds_to_the_end_against_any_defence, 0, SSG_N_RULES);
  tcase_add_test (tests, the_review_refutes_a_mistake_once_and_leaves_the_game_alone);
  tcase_add_test (tests, a_game_under_way_is_not_interrupted);
  tcase_add_loop_test (tests, a_weighted_line_ends_at_the_cost_of_its_move, SSG_RULES_WEIGHTED,
                       SSG_N_RULES);
}
