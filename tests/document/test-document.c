/* Lessons, puzzles, review, views and engines, in a document without a window. */
#include "activity/settings.h"
#include "analysis/analysis.h"
#include "base/union-find.h"
#include "document/fixture.h"
#include "game/annotate.h"

static GSettings *settings;
static SsgActivity *activity;

static void
set_up (void)
{
  ssg_fixture_set_up ();
  ssg_fixture_launch (NULL);
  settings = document->settings;
  activity = document->activity;
}

static void
open_exercise (SsgExercise exercise)
{
  ssg_fixture_open (ssg_game_source_new_exercise (exercise));
}

static gboolean
is_waiting (void)
{
  return !ssg_activity_is_busy (activity) && !ssg_game_get_thinking (game);
}

/* Tries the free edges in turn until one passes the check. Returns how many were turned down. */
static guint
fumble (void)
{
  guint before = ssg_fixture_get_cursor (), n_objections = 0;

  for (SsgEdge e = 0; ssg_fixture_get_cursor () == before; e++)
    {
      ck_assert_uint_lt (e, game->record->board->n_edges);
      if (!ssg_activity_click (activity, e))
        continue;
      ssg_spin_until (is_waiting ());
      n_objections += ssg_game_is_refuting (game);
      ssg_game_leave_refutation (game);
    }
  return n_objections;
}

START_TEST (a_puzzle_counts_once_and_leads_to_the_next)
{
  open_exercise (ssg_activity_choose_puzzle (activity, SSG_EXERCISE_GRADED, 2));
  for (guint round = 0; round < 2; round++)
    {
      ssg_game_go_to (game, 0);
      while (!ssg_position_is_over (game->scene->position))
        {
          g_autoptr (SsgVerdict) verdict = ssg_verdict_new (game->scene->position, NULL, NULL);

          ck_assert (ssg_activity_click (activity, ssg_edges_get (verdict->winning_moves, 0)));
          ssg_spin_until (is_waiting ());
          ssg_game_set_paused (game, FALSE);
          ssg_spin_until (is_waiting ());
        }
    }

  open_exercise (ssg_activity_go_on (activity));
  open_exercise (ssg_activity_go_on (activity));
  ck_assert_uint_eq (ssg_activity_get_exercise (activity).number, 3);
  ssg_journal_flush (ssg_journal_get (document->settings));
  ck_assert_uint_eq (ssg_journal_get_standing (ssg_journal_get (document->settings))->n_entries, 1);
}
END_TEST

enum
{
  NOTE,
  MARK,
  VARIATION,
  N_ADDITIONS
};

START_TEST (what_is_added_to_an_exercise_is_work_to_keep)
{
  const SsgExercise exercises[] = { { SSG_EXERCISE_LESSON, 2, 0 }, { SSG_EXERCISE_GRADED, 1, 1 } };
  g_autoptr (GArray) line = ssg_edges_new ();
  SsgEdge edge = 0;

  open_exercise (exercises[_i / N_ADDITIONS]);
  if (_i % N_ADDITIONS == NOTE)
    ssg_game_set_note (game, "Why?");
  if (_i % N_ADDITIONS == MARK)
    ssg_game_toggle_mark (game, (SsgMark){ SSG_MARK_BLUE, FALSE, 0 });
  for (guint i = 0; _i % N_ADDITIONS == VARIATION && i < 2; i++, edge++)
    {
      while (!ssg_game_may_play (game, edge))
        edge++;
      ssg_edges_add (g_array_set_size (line, 0), edge);
      ssg_game_keep_line (game, line, 0);
    }

  /* It comes back at the next start, and is asked about before the next exercise. */
  ssg_controller_close (controller, TRUE);
  ssg_fixture_launch (NULL);
  open_exercise (ssg_activity_go_on (document->activity));
  ck_assert_int_eq (ssg_controller_get_state (controller), SSG_STATE_ASKING_TO_SAVE_GAME);
  ssg_fixture_answer (SSG_ANSWER_CANCEL);
  ck_assert_ptr_nonnull (game->record->study);
}
END_TEST

START_TEST (an_exercise_whose_note_is_deleted_is_no_work)
{
  open_exercise (ssg_activity_choose_puzzle (activity, SSG_EXERCISE_GRADED, 1));
  ssg_game_set_note (game, "Why?");
  ck_assert (ssg_document_has_unsaved_game (document));
  ssg_game_set_note (game, "");
  ck_assert (!ssg_document_has_unsaved_game (document));
}
END_TEST

START_TEST (a_reason_marks_the_few_moves_that_lose)
{
  SsgAnalyst *analyst = &document->activity->parts->analyst;

  ssg_scratch_copy ("tests/solver/most-moves-win.ssg", "game.ssg");
  ssg_fixture_open_file ("game.ssg");
  ssg_activity_do (activity, SSG_COMMAND_HINT);
  ssg_spin_until (activity->shown.hint != NULL);
  ck_assert_ptr_null (analyst->overlay);
  ssg_activity_do (activity, SSG_COMMAND_HINT);
  ssg_spin_until (analyst->overlay != NULL);
  ck_assert_str_eq (analyst->overlay->captions[SSG_VIEW_MOVES].keys[0].meaning, "Loses");

  ssg_activity_set_view (activity, SSG_VIEW_MOVES, FALSE);
  ck_assert (analyst->overlay == NULL && analyst->help == SSG_HELP_MOVE);
}
END_TEST

START_TEST (a_second_try_keeps_the_old_line)
{
  const SsgReviewer *reviewer;

  reviewer = document->activity->review;
  ssg_fixture_open_text (WHEATSTONE "player short beginner\nplayer cut master\nmove short "
                                    "1\nmove cut 4\nmove short 2\nmove cut 5\n");
  ssg_activity_do (activity, SSG_COMMAND_REVIEW);
  ssg_spin_until (!ssg_reviewer_is_working (reviewer));
  ck_assert (ssg_reviewer_count_mistakes_by (reviewer, SSG_SIDE_SHORT)
                     + ssg_reviewer_count_mistakes_by (reviewer, SSG_SIDE_CUT)
                 == 1
             && ssg_fixture_get_cursor () == 3);

  ssg_activity_do (activity, SSG_COMMAND_TRY_AGAIN);
  ck_assert_uint_eq (fumble (), 2);
  ck_assert_uint_eq (ssg_edges_get (game->record->moves, 2), 4);
  ssg_spin_until (ssg_position_is_over (game->scene->position)
                  && !ssg_reviewer_is_working (reviewer));
  ck_assert_uint_eq (ssg_reviewer_count_mistakes_by (reviewer, SSG_SIDE_SHORT)
                         + ssg_reviewer_count_mistakes_by (reviewer, SSG_SIDE_CUT),
                     0);

  for (guint swap = 0; swap < 2; swap++)
    {
      ssg_game_take_up_line (game, 0);
      ck_assert_uint_eq (game->tree->replaced->len, 1);
      ck_assert_int_eq (game->scene->position->winner, swap == 0 ? SSG_SIDE_CUT : SSG_SIDE_SHORT);
    }
}
END_TEST

START_TEST (an_overlay_never_outlives_its_board)
{
  SsgAnalyst *analyst;

  analyst = &document->activity->parts->analyst;
  ssg_activity_set_view (activity, SSG_VIEW_PROOF, TRUE);
  ssg_spin_until (analyst->overlay != NULL);

  ssg_hold_solver ();
  ssg_fixture_open_text (WHEATSTONE);
  ck_assert_ptr_null (analyst->overlay);
  ssg_spin_until (ssg_count_held_solves () == 1);
  ssg_activity_click (activity, 2);
  ssg_release_solver ();
  ssg_spin_until (!ssg_analyst_is_working (analyst));
  ck_assert (analyst->overlay->prover == SSG_SIDE_SHORT && analyst->overlay->assumed == SSG_NONE);
  for (guint tree = 0; tree < 2; tree++)
    ck_assert (!ssg_overlay_get_marked (analyst->overlay, &ssg_tree_symbols[tree])[2]);
}
END_TEST

START_TEST (only_a_configured_engine_is_run)
{
  ssg_scratch_write ("bot.sh", "echo started > mark");
  ssg_fixture_open_text (WHEATSTONE "player short engine \"sh bot.sh\"");
  ssg_spin_until (ssg_fixture_get_cursor () == 1);
  ck_assert (!g_file_test ("mark", G_FILE_TEST_EXISTS));

  ssg_settings_set_engine (settings, "mine", "sh bot.sh");
  ssg_fixture_open_text (WHEATSTONE "player short engine mine");
  ssg_spin_until (game->is_paused);
  ck_assert (g_file_test ("mark", G_FILE_TEST_EXISTS) && ssg_fixture_get_cursor () == 0);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, ssg_fixture_tear_down);
  tcase_add_test (tests, a_puzzle_counts_once_and_leads_to_the_next);
  tcase_add_loop_test (tests, what_is_added_to_an_exercise_is_work_to_keep, 0, 2 * N_ADDITIONS);
  tcase_add_test (tests, an_exercise_whose_note_is_deleted_is_no_work);
  tcase_add_test (tests, a_reason_marks_the_few_moves_that_lose);
  tcase_add_test (tests, a_second_try_keeps_the_old_line);
  tcase_add_test (tests, an_overlay_never_outlives_its_board);
  tcase_add_test (tests, only_a_configured_engine_is_run);
}
