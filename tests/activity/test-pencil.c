/* The pencil in a game: what it says, what it may do, and all that its marks outlast. */
#include "document/fixture.h"

#include "activity/reading.h"
#include "formats/ssg/ssg.h"

#define TREES "pencil red edge 1 3 5\npencil green edge 2 4\n"

#define assert_detail(text) ck_assert_pstr_eq (document->activity->shown.detail, text)

static void
start (void)
{
  ssg_fixture_set_up ();
  ssg_fixture_launch (NULL);
}

static void
dab (SsgTool tool, const char *edges)
{
  for (const char *digit = edges; *digit != '\0'; digit++)
    ssg_activity_dab (document->activity, tool, (SsgSpot){ SSG_NONE, *digit - '1' });
}

static void
assert_saved_as (const char *part)
{
  g_autofree char *text = ssg_sample_write (game->record);

  ssg_assert_contains (text, part);
}

START_TEST (it_says_how_the_painting_stands)
{
  g_autofree char *spot = NULL;

  ssg_fixture_open_text (WHEATSTONE);
  ssg_activity_set_pencil (document->activity, TRUE);
  ck_assert (!ssg_activity_click (document->activity, 0));
  dab (SSG_TOOL_RED, "123");
  assert_detail ("Red has a cycle.");
  dab (SSG_TOOL_RED, "25");
  assert_detail ("Red is a whole tree.");
  ssg_activity_do (document->activity, SSG_COMMAND_PAINT_REST);
  assert_detail ("Green is in two halves.");
  ssg_assert_contains (document->activity->shown.speech, "The smaller half: ");
  ck_assert_int_eq (document->activity->shown.main_button, SSG_COMMAND_STOP_PAINTING);
  ssg_activity_do (document->activity, SSG_COMMAND_STOP_PAINTING);

  ck_assert (ssg_activity_click (document->activity, 2));
  assert_detail ("Two whole trees.");
  ssg_activity_do (document->activity, SSG_COMMAND_CHECK_TREES);
  ssg_assert_contains (document->activity->shown.detail, "That is a proof: Short");
  ck_assert (ssg_activity_click (document->activity, 0));
  assert_detail ("Red is in two halves.");
  ssg_assert_contains (document->activity->shown.speech, "The smaller half: s.");
  spot =
      ssg_read_spot (&document->activity->shown, game->scene->position, (SsgSpot){ SSG_NONE, 1 });
  ssg_assert_contains (spot, "Painted green");

  ssg_activity_do (document->activity, SSG_COMMAND_UNDO);
  assert_detail ("Two whole trees.");
  assert_saved_as (TREES);
}
END_TEST

START_TEST (undo_takes_back_strokes_and_no_move)
{
  ssg_fixture_open_text (WHEATSTONE TREES "move short 3\n");
  ssg_activity_do (document->activity, SSG_COMMAND_CLEAR_PENCIL);
  ck_assert_ptr_null (game->record->pencil);
  dab (SSG_TOOL_GREEN, "1");
  for (int i = 0; i < 3; i++)
    ssg_activity_do (document->activity, SSG_COMMAND_UNDO);
  assert_saved_as (TREES);
  ck_assert_uint_eq (game->record->cursor, 1);
  ssg_activity_do (document->activity, SSG_COMMAND_REDO);
  ck_assert_ptr_null (game->record->pencil);
}
END_TEST

START_TEST (givens_count_and_stay)
{
  ssg_fixture_open_text (WHEATSTONE "mark red edge 1 2\n");
  ssg_activity_set_pencil (document->activity, TRUE);
  dab (SSG_TOOL_GREEN, "1");
  ck_assert_ptr_null (game->record->pencil);
  dab (SSG_TOOL_RED, "3");
  assert_detail ("Red has a cycle.");
}
END_TEST

/* The lines across s–a and a–t lead from the upper rail to the two ends of the one across a–b. */
START_TEST (cut_paints_the_dual_without_help)
{
  ssg_fixture_open_text (WHEATSTONE "first cut\nplayer short master\n");
  ssg_activity_set_pencil (document->activity, TRUE);
  ck_assert (ssg_views_have (document->activity->shown.views, SSG_VIEW_DUAL));
  dab (SSG_TOOL_RED, "134");
  assert_detail ("Red has a cycle.");
  ssg_activity_do (document->activity, SSG_COMMAND_CHECK_TREES);
  assert_detail ("No proof for Cut: the red tree has a cycle, across s–a, a–b, a–t");
  ck_assert (!ssg_activity_is_helped (document->activity));
  ssg_activity_set_view (document->activity, SSG_VIEW_DUAL, FALSE);
  ck_assert (!ssg_sketch_has_cycle (document->activity->shown.sketch));
}
END_TEST

START_TEST (cuts_saved_trees_open_on_the_dual)
{
  ssg_fixture_open_text (WHEATSTONE "setup cut 3\nplayer short master\nfirst cut\n"
                                    "pencil red edge 1 5\npencil green edge 2 4\n");
  ssg_activity_do (document->activity, SSG_COMMAND_CHECK_TREES);
  ssg_assert_contains (document->activity->shown.detail, "That is a proof: Cut");
  ck_assert_ptr_nonnull (document->activity->shown.sketch->dual);
}
END_TEST

START_TEST (it_outlasts_a_restart_a_rematch_and_the_next_game)
{
  SsgSetup setup = ssg_setup_get_default ();

  ssg_fixture_open_text (WHEATSTONE "player cut master\n");
  ssg_activity_set_pencil (document->activity, TRUE);
  dab (SSG_TOOL_RED, "135");
  dab (SSG_TOOL_GREEN, "24");
  ssg_controller_close (controller, TRUE);
  ssg_fixture_launch (NULL);
  assert_saved_as (TREES);

  ssg_fixture_open (ssg_game_source_new_setup (&setup));
  ck_assert_uint_gt (game->record->board->n_edges, 5);
  ck_assert_ptr_null (game->record->pencil);
  ssg_controller_bring_back (controller);
  ssg_fixture_wait ();
  assert_saved_as (TREES);
  ssg_fixture_open (ssg_game_source_new_past_game (document->save.past_id));
  assert_saved_as (TREES);

  ssg_fixture_open (ssg_game_source_new_snapshot (
      ssg_document_make_rematch (document, SSG_COMMAND_PLAY_AGAIN), game->scene->drawing));
  assert_saved_as (TREES);
}
END_TEST

START_TEST (in_a_puzzle_it_is_no_unsaved_work)
{
  g_autoptr (GArray) moves = NULL;

  ssg_fixture_open (ssg_game_source_new_exercise (
      ssg_activity_choose_puzzle (document->activity, SSG_EXERCISE_GRADED, 1)));
  moves = ssg_position_list_moves (game->scene->position);
  ssg_game_paint (game, SSG_TOOL_RED, (SsgSpot){ SSG_NONE, ssg_edges_get (moves, 0) });
  ck_assert (game->record->pencil != NULL && !ssg_document_has_unsaved_game (document));
}
END_TEST

START_TEST (an_edit_keeps_it_where_edges_survive)
{
  ssg_scratch_write ("game.ssg", WHEATSTONE TREES "pencil blue vertex b\n");
  ssg_fixture_open_file ("game.ssg");
  ck_assert (ssg_controller_edit (controller, TRUE, NULL));
  ssg_editor_select (document->editor, (SsgSelection){ SSG_NONE, 0 });
  ck_assert (ssg_editor_delete (document->editor, NULL));
  ck_assert (ssg_controller_play_drawing (controller, NULL));
  ssg_fixture_wait ();
  assert_saved_as ("pencil red edge 2 4\npencil green edge 1 3\npencil blue vertex b\n");
}
END_TEST

START_TEST (marks_are_carried_on_request)
{
  ssg_fixture_open_text (WHEATSTONE "mark blue vertex a\n");
  ssg_game_set_carrying (game, TRUE);
  ssg_activity_click (document->activity, 0);
  ssg_game_set_carrying (game, FALSE);
  ssg_activity_click (document->activity, 1);
  assert_saved_as ("move short 1\nmark blue vertex a\nmove cut 2\n");
  ck_assert_ptr_null (document->activity->shown.marks);
}
END_TEST

START_TEST (the_frozen_sample_opens_whole)
{
  g_autofree char *path = ssg_source_path ("tests/samples/version-3.ssg");
  g_autofree char *text = ssg_scratch_read (path);
  g_autoptr (SsgRecord) record = ssg_sample_record (text);
  g_autofree char *written = ssg_sample_write (record);

  ck_assert_uint_eq (record->pencil->len, 7);
  ck_assert_str_eq (written, text);
}
END_TEST

START_TEST (a_file_with_impossible_pencil_is_refused)
{
  static const char *const faults[][2] = {
    { "pencil green edge 5", "both red and green" },
    { "pencil yellow edge 1", "“red” or “green”" },
    { "pencil red vertex a", "“blue”" },
    { "pencil red edge 6", "6" },
    { "pencil blue vertex z", "no vertex" },
    { "pencil red", "incomplete" },
  };
  g_autofree char *text = g_strconcat (WHEATSTONE TREES, faults[_i][0], NULL);
  g_autoptr (GError) error = NULL;
  SsgSource source = { 0 };

  ck_assert_ptr_null (ssg_format_read (text, -1, &source, NULL, &error));
  ssg_assert_contains (error->message, faults[_i][1]);
  ck_assert_uint_eq (source.line, 12);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, start, ssg_fixture_tear_down);
  tcase_add_test (tests, it_says_how_the_painting_stands);
  tcase_add_test (tests, undo_takes_back_strokes_and_no_move);
  tcase_add_test (tests, givens_count_and_stay);
  tcase_add_test (tests, cut_paints_the_dual_without_help);
  tcase_add_test (tests, cuts_saved_trees_open_on_the_dual);
  tcase_add_test (tests, it_outlasts_a_restart_a_rematch_and_the_next_game);
  tcase_add_test (tests, in_a_puzzle_it_is_no_unsaved_work);
  tcase_add_test (tests, an_edit_keeps_it_where_edges_survive);
  tcase_add_test (tests, marks_are_carried_on_request);
  tcase_add_test (tests, the_frozen_sample_opens_whole);
  tcase_add_loop_test (tests, a_file_with_impossible_pencil_is_refused, 0, 6);
}
