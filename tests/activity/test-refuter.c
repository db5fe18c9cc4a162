#include "activity/activity.h"
#include "activity/mode.h"
#include "activity/settings.h"
#include "support/brute.h"
#include "support/check-main.h"
#include "support/hold.h"
#include "support/samples.h"
#include "support/scratch.h"

/* Short's third edge gives away the win, and b–t would have won. */
#define LOST_GAME WHEATSTONE "move short 1\nmove cut 4\nmove short 2\nmove cut 5"

static SsgActivity *activity;
static SsgGame *game;
static SsgAnalyst *analyst;

static void
load_exercise (const char *text, SsgExercise exercise)
{
  g_autoptr (SsgRecord) record = ssg_sample_record (text);
  g_autoptr (SsgDrawing) drawing = ssg_drawing_new (record->board, NULL, NULL);

  if (activity == NULL)
    {
      g_autoptr (GSettings) settings = ssg_settings_new ();

      activity = ssg_activity_new (settings, record, drawing);
      game = activity->game;
      analyst = &activity->parts->analyst;
      ssg_game_set_pace (game, 0);
    }
  ssg_activity_load (activity, record, drawing, exercise, FALSE);
}

static void
load (const char *text)
{
  load_exercise (text, SSG_NO_EXERCISE);
}

static void
set_up (void)
{
  g_autofree char *folder = NULL;

  ssg_scratch_set_up ();
  folder = g_get_current_dir ();
  g_setenv ("XDG_DATA_HOME", folder, TRUE);
}

static void
tear_down (void)
{
  ssg_spin_until (!ssg_journal_is_working (activity->parts->scorer.journal));
  g_object_ref (game);
  g_clear_object (&activity);
  g_assert_finalize_object (g_steal_pointer (&game));
  ssg_scratch_tear_down ();
}

static void
settle (void)
{
  ssg_spin_until (!ssg_activity_is_busy (activity));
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
        ssg_activity_click (activity, ssg_sample_random_move (random, game->scene->position));
      else
        ssg_activity_do (activity, SSG_COMMAND_BEST_LINE);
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

      load_exercise (text, (SsgExercise){ SSG_EXERCISE_GRADED, 1, 1 });
      ssg_activity_click (activity, tried);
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
      ck_assert (activity->shown.tone != SSG_TONE_RIGHT && game->record->moves->len == 0);
      ssg_game_leave_refutation (game);
      ck_assert_mem_eq (game->scene->position->owners, start->owners, start->board->n_edges);
    }
}
END_TEST

static gboolean
is_winning (SsgBrute *brute, const SsgPosition *position, SsgEdge edge)
{
  return ssg_position_is_legal (position, edge)
         && (ssg_brute_value_after (brute, position, edge) == 0)
                == (position->to_move == SSG_SIDE_SHORT);
}

START_TEST (a_refutation_plays_an_answer_only_if_it_must_and_then_says_so)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (24);
  guint counts[2] = { 0 };

  while (MIN (counts[FALSE], counts[TRUE]) < 25)
    {
      g_autoptr (SsgPosition) start = ssg_sample_close_position (random, 10, SSG_RULES_CLASSIC);
      g_autoptr (SsgBrute) brute = ssg_brute_new (start);
      g_autofree char *text = ssg_sample_describe (start);
      SsgEdge tried = ssg_sample_random_move (random, start);
      g_autoptr (SsgPosition) after = ssg_position_new_child (start, tried);
      gboolean is_told = TRUE;

      if (ssg_brute_winner (brute, start, start->to_move) != start->to_move
          || is_winning (brute, start, tried))
        continue;

      for (SsgEdge e = 0; e < start->board->n_edges; e++)
        is_told = is_told && (!is_winning (brute, after, e) || is_winning (brute, start, e));
      counts[is_told]++;
      load_exercise (text, (SsgExercise){ SSG_EXERCISE_GRADED, 1, 1 });
      ssg_activity_click (activity, tried);
      settle ();
      ck_assert_int_eq (is_winning (brute, start, game->scene->last_move), is_told);
      ck_assert_int_eq (activity->parts->refuter.has_played_answer, is_told);

      play_out (NULL);
      for (SsgEdge e = 0; e < start->board->n_edges; e++)
        is_told |=
            game->scene->position->owners[e] != SSG_SIDE_NONE && is_winning (brute, start, e);
      ck_assert_int_eq (activity->parts->refuter.has_played_answer, is_told);
    }
}
END_TEST

START_TEST (the_review_refutes_a_mistake_once_and_leaves_the_game_alone)
{
  g_autoptr (SsgRecord) played = NULL;

  load (LOST_GAME);
  played = ssg_record_copy (game->record);
  ssg_activity_do (activity, SSG_COMMAND_REVIEW);
  settle ();
  ck_assert (game->record->cursor == 3 && ssg_game_get_shown (game)->cursor == 4);
  ck_assert_uint_eq (activity->shown.diagram->moves->len, 2);

  ssg_game_undo (game);
  settle ();
  ck_assert (!ssg_game_is_refuting (game) && game->record->cursor == 3);
  ssg_activity_do (activity, SSG_COMMAND_BEST_LINE);
  settle ();
  ck_assert (ssg_game_is_refuting (game));

  ssg_game_go_to (game, 4);
  settle ();
  ck_assert (!ssg_game_is_refuting (game) && game->tree->replaced->len == 0);
  ck_assert (ssg_record_equal (game->record, played));
}
END_TEST

static void
note_speech (SsgActivity *speaker, SsgNews news, GString *heard)
{
  if (news & SSG_NEWS_SPEECH)
    g_string_append (heard, speaker->shown.speech);
}

/* Short wastes a move in a dead end. Cut can answer with the better move, a–b, or in a pair. */
START_TEST (the_review_tells_the_better_move_only_when_asked)
{
  g_autoptr (GString) heard = g_string_new (NULL);
  const SsgPresentation *shown;

  load ("edge s a\nedge s a\nedge a b\nedge b t\nedge b t\nedge s x\nmove short 6");
  shown = &activity->shown;
  g_signal_connect (activity, "changed", G_CALLBACK (note_speech), heard);
  ssg_activity_do (activity, SSG_COMMAND_REVIEW);
  settle ();
  ssg_assert_contains (heard->str, "2: Cut removes s–a");
  ck_assert (shown->main_button == SSG_COMMAND_TRY_AGAIN && shown->advised == SSG_NONE);
  ssg_activity_do (activity, SSG_COMMAND_GO_BACK);
  settle ();
  ck_assert (shown->main_button == SSG_COMMAND_TRY_AGAIN && shown->advised == SSG_NONE);
  ck_assert_ptr_null (strstr (shown->detail, "a–b"));

  ssg_activity_do (activity, SSG_COMMAND_BEST_LINE);
  settle ();
  ssg_activity_do (activity, SSG_COMMAND_HINT);
  settle ();
  ck_assert (shown->buttons[SSG_COMMAND_TRY_AGAIN] == NULL && shown->advised == 2);
  ssg_assert_contains (heard->str, "A better move for Short is a–b");
  g_signal_handlers_disconnect_by_data (activity, heard);
}
END_TEST

/* Cut's answer leaves more pairs than a diagram shows. */
START_TEST (the_group_that_a_move_was_wasted_in_is_heard)
{
  g_autoptr (GString) text = g_string_new ("edge s a\nedge s a\nedge a t\n");

  for (guint i = 0; i < 6; i++)
    g_string_append_printf (text, "edge s v%u\nedge v%u t\n", i, i);
  load_exercise (text->str, (SsgExercise){ SSG_EXERCISE_GRADED, 1, 1 });
  ssg_activity_click (activity, 0);
  settle ();
  ssg_assert_contains (activity->shown.speech, "Safe group: s, a.");
  ssg_assert_contains (activity->shown.speech, "That move was wasted in a safe group");
}
END_TEST

START_TEST (a_game_under_way_is_not_interrupted)
{
  load (WHEATSTONE "move short 1\nmove cut 4");
  ssg_activity_set_reviewing (activity, TRUE);
  settle ();
  ssg_activity_click (activity, 1);
  settle ();
  ck_assert (ssg_reviewer_get_last_mistake (activity->review) != NULL
             && !ssg_game_is_refuting (game));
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
      ssg_activity_set_view (activity, SSG_VIEW_MOVES, TRUE);
      settle ();
      for (guint i = 0; i < moves->len && analyst->hint.winner == SSG_SIDE_SHORT; i++)
        {
          ssg_activity_point_at (activity, ssg_edges_get (moves, i));
          settle ();
          ck_assert_int_eq (activity->shown.diagram->cost,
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
  tcase_add_checked_fixture (tests, set_up, tear_down);
  tcase_add_loop_test (tests, a_refutation_holds_to_the_end_against_any_defence, 0, SSG_N_RULES);
  tcase_add_test (tests, a_refutation_plays_an_answer_only_if_it_must_and_then_says_so);
  tcase_add_test (tests, the_review_refutes_a_mistake_once_and_leaves_the_game_alone);
  tcase_add_test (tests, the_review_tells_the_better_move_only_when_asked);
  tcase_add_test (tests, the_group_that_a_move_was_wasted_in_is_heard);
  tcase_add_test (tests, a_game_under_way_is_not_interrupted);
  tcase_add_loop_test (tests, a_weighted_line_ends_at_the_cost_of_its_move, SSG_RULES_WEIGHTED,
                       SSG_N_RULES);
}
