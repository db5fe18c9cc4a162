#include "activity/settings.h"
#include "gui/driver.h"

/* The pixels that the board shows. */
static char *
photograph (void)
{
  GtkWidget *board = ssg_driver_get_board ();
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (board);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  g_autoptr (GdkTexture) texture = NULL;
  g_autoptr (GBytes) bytes = NULL;

  ssg_driver_point (ssg_driver_get_window (), (SsgPoint){ 300, 10 }, "");
  ssg_spin_until (!ssg_analyst_is_working (&ssg_driver_get_document ()->activity->parts->analyst));
  ssg_driver_settle ();
  gdk_paintable_snapshot (paintable, snapshot, gtk_widget_get_width (board),
                          gtk_widget_get_height (board));
  node = gtk_snapshot_free_to_node (snapshot);
  texture = gsk_renderer_render_texture (gtk_native_get_renderer (gtk_widget_get_native (board)),
                                         node, NULL);
  bytes = gdk_texture_save_to_tiff_bytes (texture);
  return g_compute_checksum_for_bytes (G_CHECKSUM_MD5, bytes);
}

/* Each view's name, and its finding before and after Short claims s–a. The dual's stays the same.
 */
static const char *const views[][3] = {
  { "Verdict and Moves", "1 of the 3 moves wins", "1 of the 2 moves wins" },
  { "Proof", "After claiming", "Short has two trees, and wins" },
  { "Dual", "to join the two outer rails", "to join the two outer rails" },
  { "Currents", "resistance is 1.00", "resistance is 0.60" },
  { "Bottleneck", "loss of 2 edges", "loss of 3 edges" },
  { "Algorithm", "They share 3 edges", "They share 2 edges" },
  { "Dead and Safe", "No group of vertices is safe", "in one safe group" },
};

/* The picture after the move must be the one that the view draws when it is turned on only then. */
START_TEST (each_view_follows_a_move_and_an_undo)
{
  g_autofree char *key = g_strdup_printf ("ctrl+%d", _i + 1);
  g_autofree char *before = NULL;
  g_autofree char *followed = NULL;
  g_autofree char *plain = NULL;
  g_autofree char *afresh = NULL;

  if (_i == SSG_VIEW_MOVES)
    ssg_driver_load ("vertex s 0 0\nvertex a 1 0\nvertex t 2 0\nedge s a\nedge s a\nedge a t");
  else
    ssg_driver_load (_i == SSG_VIEW_BOTTLENECK ? WHEATSTONE "edge b t" : WHEATSTONE);
  ssg_driver_click ("Analysis");
  ssg_driver_click (views[_i][0]);
  ssg_driver_expect (views[_i][1]);
  before = photograph ();
  ssg_driver_click_edge (0);
  ssg_driver_expect (views[_i][2]);
  followed = photograph ();

  ssg_driver_click (views[_i][0]);
  ssg_spin_until (ssg_driver_find_text (views[_i][2]) == NULL);
  plain = photograph ();
  ssg_driver_press (key);
  ssg_driver_expect (views[_i][2]);
  afresh = photograph ();
  ck_assert_str_eq (followed, afresh);
  ck_assert (!g_str_equal (followed, before) && !g_str_equal (followed, plain));

  ssg_driver_press ("ctrl+z");
  ssg_driver_expect (views[_i][1]);
}
END_TEST

START_TEST (the_full_screen_steps_through_exchanges_and_moves)
{
  ssg_driver_load (WHEATSTONE "move short 3\nundone 1");
  ssg_driver_press ("ctrl+6");
  ssg_driver_expect ("They share 3 edges");
  ssg_driver_press ("F11 Page_Down");
  ssg_driver_expect ("Exchange 1 of");
  ck_assert (ssg_driver_get_viewport ().is_bold);
  ssg_driver_press ("ctrl+6 Page_Down Escape");
  ck_assert (ssg_driver_get_cursor () == 1 && !ssg_driver_get_viewport ().is_bold);
}
END_TEST

START_TEST (hints_go_from_the_reason_to_the_trees_and_cut_clicks_the_dual)
{
  SsgViewport viewport;

  ssg_driver_load (WHEATSTONE "move short 3");
  ssg_driver_press ("ctrl+h");
  ssg_driver_expect ("is a good try");
  ssg_driver_press ("ctrl+h");
  ssg_driver_expect ("Short gets one edge of each lettered pair");
  ssg_driver_expect_speech ("Pair A: ");
  ssg_driver_press ("ctrl+h");
  ssg_driver_expect ("Tree A");
  ssg_spin (200);
  ssg_driver_point (ssg_driver_get_board (), ssg_driver_locate (0), "");
  ssg_driver_expect ("If Cut removes s–a, Short claims s–b");

  ssg_driver_press ("ctrl+2 ctrl+3 ctrl+l");
  ssg_driver_expect ("outer rails");
  ssg_spin (200);
  viewport = ssg_driver_get_viewport ();
  ssg_driver_point (ssg_driver_get_board (),
                    ssg_viewport_to_screen (&viewport, viewport.overlay->proxies.curves[3].start),
                    "");
  ssg_driver_point (
      ssg_driver_get_board (),
      ssg_viewport_to_screen (&viewport, ssg_curve_at (&viewport.overlay->proxies.curves[3], 0.12)),
      "click 1");
  ssg_driver_expect_speech ("Cut removes a–t");
}
END_TEST

START_TEST (the_end_offers_a_review_and_a_second_try)
{
  ssg_driver_load (WHEATSTONE
                   "player cut master\nmove short 1\nmove cut 4\nmove short 2\nmove cut 5");
  ssg_driver_press ("alt+r");
  ssg_driver_expect ("Short’s mistake");
  ck_assert_ptr_null (ssg_driver_find_text ("A better move"));
  ssg_driver_click ("Try Again");
  ssg_driver_expect ("Find a better move for Short");
  ssg_driver_click_edge (2);
  ssg_driver_expect ("Cut wins: no route is left");
  ck_assert_ptr_null (ssg_driver_find_text ("A better move"));
  ssg_driver_click ("Try Again");
  ssg_driver_click_edge (4);
  ssg_driver_expect ("That is a good move");
  ssg_driver_click ("Back to the Line with 3. s–b");
  ssg_driver_expect ("Cut wins");
}
END_TEST

START_TEST (a_wrong_move_in_a_puzzle_is_refuted)
{
  SsgGame *game = ssg_driver_get_game ();
  g_autoptr (SsgVerdict) verdict = NULL;
  SsgEdge wrong = 0;

  g_action_group_activate_action (G_ACTION_GROUP (ssg_driver_get_window ()), "puzzle",
                                  g_variant_new_uint32 (2));
  ssg_driver_expect ("Exactly one move wins");
  verdict = ssg_verdict_new (game->scene->position, NULL, NULL);
  while (!ssg_game_may_play (game, wrong) || ssg_edges_contain (verdict->winning_moves, wrong))
    wrong++;
  ssg_driver_click_edge (wrong);
  ssg_driver_expect ("Not that one: ");
  ssg_driver_click ("Best Line");
  ssg_spin_until (ssg_game_get_shown (game)->cursor == 4);
  ssg_driver_press ("Escape");
  ssg_spin_until (!ssg_game_is_refuting (game));
  ck_assert (game->record->moves->len == 0 && ssg_game_may_play (game, wrong));
}
END_TEST

START_TEST (a_weighted_game_gives_each_cost_and_the_par)
{
  ssg_driver_load ("vertex s 0 0\nvertex t 1 0\nrules weighted\nedge s t 3\nedge s t 5.5");
  ssg_driver_press ("ctrl+1");
  ssg_driver_expect ("Best play costs 3");
  ssg_driver_point (ssg_driver_get_board (), ssg_driver_locate (1), "");
  ssg_driver_expect ("which is 2.5 too much");
  ssg_driver_click_edge (1);
  ssg_driver_press ("ctrl+1");
  ssg_driver_expect ("at a cost of 5.5");
  ssg_driver_expect ("Best play costs 3, so Short paid too much");
}
END_TEST

START_TEST (a_smaller_game_replaces_a_review)
{
  g_autoptr (GString) text = g_string_new ("edge s b\nedge s a\nedge s a\n");

  /* The better move has a number that the next board lacks. */
  for (guint i = 0; i < 300; i++)
    g_string_append (text, "edge s b\n");
  ssg_driver_load (g_string_append (text, "edge a t\nmove short 1")->str);
  ssg_driver_press ("ctrl+r");
  ssg_driver_expect ("1 Mistake");
  ssg_driver_expect ("Short’s mistake");
  ssg_driver_click ("Hint");
  ssg_driver_expect ("A better move for Short is a–t");
  ck_assert_ptr_null (ssg_driver_find_text ("Try Again"));
  ssg_driver_load ("edge s a\nedge a t\nedge a t\nmove short 1");
  ssg_driver_expect ("Cut’s turn");
  ck_assert_ptr_null (ssg_driver_find_text ("would"));
}
END_TEST

START_TEST (a_lesson_is_finished_and_goes_on_with_enter)
{
  GSettings *settings = ssg_driver_get_document ()->settings;

  ssg_driver_click ("Learn to Play");
  ssg_driver_expect ("Lesson 1, step 1 of 2");
  ssg_driver_expect_speech ("want a blue route");
  ssg_driver_click_edge (1);
  ssg_driver_click ("Continue");
  ssg_driver_expect ("step 2 of 2");
  ssg_driver_win_unaided ();
  ssg_driver_expect_speech ("there are no draws");
  ck_assert (ssg_settings_is_lesson_done (settings, "roles"));

  ssg_driver_press ("Return");
  ssg_driver_expect ("Lesson 2");
  ssg_driver_press ("F2");
  ssg_driver_expect ("Done");
}
END_TEST

START_TEST (a_picture_is_exported_with_its_views)
{
  g_autofree char *picture = NULL;

  ssg_driver_press ("ctrl+5");
  ssg_driver_expect ("would part the terminals");
  g_action_group_activate_action (G_ACTION_GROUP (ssg_driver_get_window ()), "export-picture",
                                  NULL);
  ssg_driver_expect ("Black and White");
  ssg_driver_press ("alt+b");
  ssg_driver_choose_file ("alt+e", "board.svg");
  ssg_driver_expect ("Exported as");
  picture = ssg_scratch_read ("board.svg");
  ssg_assert_contains (picture, ">The bottleneck</text>");
  ssg_assert_contains (picture, "fill=\"#000000\">Short to move</text>");
}
END_TEST

START_TEST (a_game_is_exported_as_slides)
{
  g_autoptr (GBytes) pdf = NULL;
  g_autoptr (GFile) file = g_file_new_for_path ("slides.pdf");
  gsize size;
  const char *data;
  guint n_pages = 0;

  ssg_driver_load (WHEATSTONE "move short 3\nmove cut 1\nundone 1");
  g_action_group_activate_action (G_ACTION_GROUP (ssg_driver_get_window ()), "export-picture",
                                  NULL);
  ssg_driver_expect ("A Slide for Each Move");
  ssg_driver_press ("alt+s alt+a");
  ssg_driver_choose_file ("alt+e", "slides.pdf");
  ssg_driver_expect ("Exported as");
  pdf = g_file_load_bytes (file, NULL, NULL, NULL);
  data = g_bytes_get_data (pdf, &size);
  for (gsize i = 0; i < size; i++)
    n_pages += strncmp (data + i, "/MediaBox", 9) == 0;
  ck_assert_uint_eq (n_pages, 3);
}
END_TEST

START_TEST (the_cursor_walks_the_graph)
{
  static const char *const steps[][2] = {
    { "t", "Vertex t, joined to b. Free edges to: a. Claimed edges to: b." },
    { "s", "Vertex s. Free edges to: a. Removed edges to: b." },
    { "e e", "Edge 1, s–a. Free.\nEdge 1, s–a. Free." },
    { "f", "Vertex a. Free edges to: s, b, t." },
    { "v", "Vertex b, joined to t." },
    { "e", "Edge 3, b–a." },
    { "e Return", "Edge 5, b–t. Claimed by Short.\nEdge 5, b–t. Claimed by Short." },
    { "v shift+v shift+e", "Edge 4, a–t." },
    { "Return", "Short claims a–t." },
    { "f r", "Vertex t, joined to a, b. No free edges. Claimed edges to: a, b. Marked: red." },
    { "ctrl+i", "Short has claimed 2 edges: a–t, b–t." },
    { "ctrl+c", "Game copied" },
  };

  ssg_driver_load (WHEATSTONE "setup short 5\nsetup cut 2");
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      ssg_driver_press (steps[i][0]);
      ssg_driver_expect_speech (steps[i][1]);
    }
}
END_TEST

/* The second time, the window runs from right to left, and the arrows still follow the screen. */
START_TEST (a_screen_reader_hears_a_game_by_keyboard)
{
  gtk_widget_set_default_direction (_i == 0 ? GTK_TEXT_DIR_LTR : GTK_TEXT_DIR_RTL);
  ssg_driver_load (WHEATSTONE "rules weighted\nplayer cut master");
  ssg_driver_press ("Right");
  ssg_driver_expect_speech ("Edge 1, s–a weight 1");
  ssg_driver_press ("Right Right");
  ssg_driver_expect_speech ("–t weight 1");
  ssg_driver_press ("ctrl+h");
  ssg_driver_expect_speech ("Hint: ");

  ssg_hold_solver ();
  ssg_driver_press ("Return");
  ssg_driver_expect_speech ("Short claims");
  ssg_release_solver ();
  ssg_driver_expect_speech ("Cut removes");
  ssg_driver_win ();
  ssg_driver_expect_speech ("You joined s and t at a cost of");
}
END_TEST

START_TEST (a_faulty_engine_can_be_taken_over)
{
  ssg_scratch_write ("bot.sh", "echo broken >&2; exit 3");
  ssg_driver_press ("ctrl+comma");
  ssg_driver_click ("Engines");
  ssg_driver_click ("Name");
  ssg_driver_type ("<b>Mine");
  ssg_driver_click ("Command or File");
  ssg_driver_type ("sh bot.sh");
  ssg_driver_press ("Return");
  ssg_driver_expect ("<b>Mine");
  ssg_driver_press ("Escape");

  ssg_driver_load (WHEATSTONE "player cut engine <b>Mine");
  ssg_driver_click_edge (0);
  ssg_driver_expect ("exited with status 3");
  ssg_driver_expect ("broken");
  ssg_driver_click ("Take Over");
  ssg_driver_expect ("Cut’s turn");
  ssg_driver_click_edge (3);
  ssg_spin_until (ssg_driver_get_cursor () == 2);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, ssg_driver_set_up, ssg_driver_tear_down);
  tcase_add_loop_test (tests, each_view_follows_a_move_and_an_undo, 0, G_N_ELEMENTS (views));
  tcase_add_test (tests, the_full_screen_steps_through_exchanges_and_moves);
  tcase_add_test (tests, hints_go_from_the_reason_to_the_trees_and_cut_clicks_the_dual);
  tcase_add_test (tests, the_end_offers_a_review_and_a_second_try);
  tcase_add_test (tests, a_wrong_move_in_a_puzzle_is_refuted);
  tcase_add_test (tests, a_weighted_game_gives_each_cost_and_the_par);
  tcase_add_test (tests, a_smaller_game_replaces_a_review);
  tcase_add_test (tests, a_lesson_is_finished_and_goes_on_with_enter);
  tcase_add_test (tests, a_picture_is_exported_with_its_views);
  tcase_add_test (tests, a_game_is_exported_as_slides);
  tcase_add_test (tests, the_cursor_walks_the_graph);
  tcase_add_loop_test (tests, a_screen_reader_hears_a_game_by_keyboard, 0, 2);
  tcase_add_test (tests, a_faulty_engine_can_be_taken_over);
}
