#include "gui/driver.h"

static void
point_in_editor (double x, double y, const char *commands)
{
  SsgViewport viewport = ssg_driver_get_viewport ();

  ssg_driver_point (ssg_driver_get_board (), ssg_viewport_to_screen (&viewport, (SsgPoint){ x, y }),
                    commands);
}

static void
drag (double x, double y, double to_x, double to_y)
{
  point_in_editor (x, y, "mousedown 1");
  point_in_editor ((x + to_x) / 2, (y + to_y) / 2, "");
  point_in_editor (to_x, to_y, "mouseup 1");
}

static void
assert_drawn (const char *part)
{
  g_autoptr (SsgRecord) record =
      ssg_record_new (ssg_editor_get_board (ssg_driver_get_document ()->editor));
  g_autofree char *text = ssg_sample_write (record);

  ssg_assert_contains (text, part);
}

static void
start_drawing (void)
{
  ssg_driver_press ("ctrl+shift+e");
  ssg_driver_expect ("No route joins");
  ssg_spin (200);
}

START_TEST (a_board_is_drawn_played_saved_and_reopened)
{
  g_autofree char *played = NULL;
  g_autofree char *reopened = NULL;

  start_drawing ();
  point_in_editor (2.1, -0.9, "click 1");
  drag (0, 0, 2, -1);
  drag (2, -1, 5, 0);
  ssg_driver_expect ("Cut wins, whoever starts");
  drag (5, 0, 2, -1);
  ssg_driver_expect ("Fair");
  drag (0, 0, 1, 1);
  ssg_driver_press ("Delete");
  ssg_driver_click ("Move");
  drag (2, -1, 3, -1.5);
  assert_drawn ("vertex a 3 -1.5\nedge s a\nedge a t\nedge t a\nplayer");
  ssg_driver_press ("ctrl+z");
  assert_drawn ("vertex a 2 -1\n");

  ssg_driver_click ("Play");
  ssg_driver_expect ("You are Short");
  ssg_driver_win ();
  ssg_driver_expect ("You win!");
  played = ssg_sample_write (ssg_driver_get_game ()->record);
  ssg_driver_choose_file ("ctrl+s", "drawn.ssg");
  ssg_driver_expect ("Game saved");
  ssg_driver_load ("edge s t");
  ssg_driver_choose_file ("ctrl+o", "drawn.ssg");
  ssg_driver_expect ("You win!");
  reopened = ssg_sample_write (ssg_driver_get_game ()->record);
  ck_assert_str_eq (reopened, played);
}
END_TEST

START_TEST (the_editor_works_by_keyboard)
{
  start_drawing ();
  ssg_driver_press ("Return Right Right Up Return Return Page_Down Page_Down Page_Down Return");
  assert_drawn ("vertex a 1 -0.5\nedge s a\nedge a t\n");

  ssg_driver_press ("Tab");
  ssg_driver_type ("2,5");
  ssg_driver_press ("Return");
  assert_drawn ("edge a t 2.5\n");
  ssg_driver_press ("Page_Up Page_Up shift+Down Tab");
  ssg_driver_type ("t");
  ssg_driver_expect ("Another vertex is named “t”");
  ssg_driver_type ("own");
  ssg_driver_press ("Return");
  ssg_driver_press ("s");
  assert_drawn ("terminals town t\nvertex s 0 0\nvertex t 5 0\nvertex town 1 0\n");
  ssg_driver_press ("Delete");
  ssg_driver_expect ("needs two terminals");

  ssg_driver_press ("ctrl+Return");
  ssg_driver_expect ("join town and t");
}
END_TEST

START_TEST (editing_never_loses_moves_unasked)
{
  ssg_driver_click_edge (0);
  ssg_spin_until (ssg_driver_get_cursor () == 2);
  ssg_driver_press ("ctrl+e");
  ssg_editor_select (ssg_driver_get_document ()->editor, (SsgSelection){ SSG_NONE, 0 });
  ssg_driver_press ("Delete ctrl+Return");
  ssg_driver_expect ("on: 2 moves");
  ssg_driver_press ("Escape");
  ssg_spin_until (ssg_driver_get_dialog () == NULL);

  ssg_driver_click ("Cancel");
  ssg_driver_click ("Discard");
  ssg_driver_expect ("Your turn");
  ck_assert_uint_eq (ssg_driver_get_cursor (), 2);
}
END_TEST

static void
click_vertex (SsgVertex vertex)
{
  SsgViewport viewport = ssg_driver_get_viewport ();

  ssg_driver_point (
      ssg_driver_get_board (),
      ssg_viewport_to_screen (&viewport, ssg_driver_get_game ()->scene->drawing->points[vertex]),
      "click 1");
}

START_TEST (an_import_asks_for_terminals_and_spares_its_file)
{
  const char *original = "from,to,km\nx,y,2\ny,x,2\ny,z,3\nz,w,1\n";
  g_autofree char *after = NULL;
  g_autofree char *saved = NULL;

  ssg_scratch_write ("roads.csv", original);
  ssg_driver_choose_file ("ctrl+o", "roads.csv");
  ssg_driver_expect ("Click the first terminal");
  ssg_spin (200);
  click_vertex (2);
  click_vertex (0);
  ssg_driver_expect ("1 edge repeats a pair");
  ssg_driver_click ("Merge");
  ssg_driver_expect ("weights in “km”");

  ssg_driver_choose_file ("ctrl+s", "roads.csv");
  ssg_driver_click ("Replace");
  ssg_driver_expect ("does not overwrite it");
  ssg_driver_click ("Close");
  ssg_spin_until (ssg_driver_get_dialog () == NULL);
  ssg_driver_choose_file ("ctrl+s", "roads");
  ssg_driver_expect ("Game saved");

  after = ssg_scratch_read ("roads.csv");
  saved = ssg_scratch_read ("roads.ssg");
  ck_assert_str_eq (after, original);
  ssg_assert_contains (saved, "terminals z x\n");
  ssg_assert_contains (saved, "edge x y 2\nedge y z 3\n");
}
END_TEST

START_TEST (new_game_works_by_keyboard)
{
  ssg_driver_press ("ctrl+n");
  ssg_driver_expect ("Planar");
  ssg_driver_press ("alt+z ctrl+a");
  ssg_driver_type ("9");
  ssg_driver_press ("alt+s");
  ssg_driver_expect ("Planar Board 9");
  ck_assert_uint_eq (ssg_driver_get_game ()->record->board->n_vertices, 9);
}
END_TEST

/* Opens the list of the row that shows @title, and takes the entry that the @keys lead to. */
static void
choose (const char *title, const char *keys)
{
  ssg_driver_click (title);
  ssg_spin (300);
  ssg_driver_press (keys);
  ssg_driver_settle ();
}

static gboolean
is_offered (const char *title)
{
  return gtk_widget_is_sensitive (ssg_driver_find_text (title));
}

START_TEST (new_game_offers_houses_or_weighted_rules)
{
  ssg_driver_press ("ctrl+n");
  choose ("Terminals", "Down Return");
  ssg_driver_expect ("Weighted rules need two terminals");
  ck_assert (!is_offered ("Rules"));
  ssg_driver_press ("alt+s");
  ssg_spin_until (ssg_driver_get_game ()->record->board->n_terminals == 4);

  ssg_driver_press ("ctrl+n");
  ssg_driver_expect ("A Few Houses");
  choose ("Planar", "Down Down Down Down Down Return");
  ssg_driver_expect ("Same Board");
  ck_assert (!is_offered ("Rules") && ssg_driver_find_text ("Terminals") == NULL);
  choose ("Same Board", "Up Up Return");
  choose ("Rules", "Down Return");
  choose ("Bridg-It", "Home Return");
  ssg_driver_expect ("Two");
  ck_assert (!is_offered ("Terminals"));
  ssg_driver_press ("alt+s");
  ssg_spin_until (ssg_driver_get_game ()->record->board->rules == SSG_RULES_WEIGHTED);
}
END_TEST

START_TEST (the_editor_adds_houses_by_key_and_by_pointer)
{
  start_drawing ();
  point_in_editor (2, -1, "click 1");
  ssg_driver_press ("h");
  assert_drawn ("terminals all");
  ssg_driver_expect ("No route leads to every house");

  ssg_driver_press ("ctrl+z");
  assert_drawn ("terminals s t\n");
  ssg_driver_press ("ctrl+shift+z");
  choose ("Classic", "Down Return");
  ssg_driver_expect ("Weighted rules need exactly two terminals");
  ssg_driver_expect ("Classic");

  point_in_editor (0, 0, "click 1");
  for (guint i = 0; i < 2; i++)
    {
      GtkWidget *button =
          gtk_widget_get_next_sibling (gtk_widget_get_parent (ssg_driver_find_text ("Make t")));

      ssg_driver_point (button, (SsgPoint){ 10, 10 }, "click 1");
      assert_drawn ("terminals t a\n");
      ck_assert_int_eq (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)), i);
      if (i == 0)
        point_in_editor (5, 0, "click 1");
    }
  ssg_driver_expect ("needs two terminals");
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, ssg_driver_set_up, ssg_driver_tear_down);
  tcase_add_test (tests, a_board_is_drawn_played_saved_and_reopened);
  tcase_add_test (tests, the_editor_works_by_keyboard);
  tcase_add_test (tests, editing_never_loses_moves_unasked);
  tcase_add_test (tests, an_import_asks_for_terminals_and_spares_its_file);
  tcase_add_test (tests, new_game_works_by_keyboard);
  tcase_add_test (tests, new_game_offers_houses_or_weighted_rules);
  tcase_add_test (tests, the_editor_adds_houses_by_key_and_by_pointer);
}
