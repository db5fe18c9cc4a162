/* Marks, notes and Check My Trees, as a person uses them. */
#include "gui/driver.h"

static void
expect_note (const char *text)
{
  ssg_spin_until (g_strcmp0 (ssg_record_get_note (ssg_driver_get_game ()->record), text) == 0);
}

START_TEST (a_student_marks_trees_and_writes_a_note)
{
  GtkWidget *board = ssg_driver_get_board ();
  int height;

  ssg_driver_load ("ssg 2\n" WHEATSTONE "move short 3\nmark red edge 1 4\nmark green edge 2\n");
  ssg_driver_expect ("a–b");
  ssg_driver_press ("ctrl+t");
  ssg_driver_expect ("the green tree does not reach t");
  ssg_driver_point (board, ssg_driver_locate (4), "click 3");
  ssg_driver_click ("Green, Dashed");
  ssg_driver_expect_speech ("b–t. Free. Marked: green.");
  ssg_spin_until (gtk_widget_is_focus (board));
  ssg_driver_press ("ctrl+t");
  ssg_driver_expect ("That is a proof: Short");
  ssg_driver_press ("ctrl+Right y b");
  ssg_driver_expect_speech ("Vertex s. Free edges to: a, b. Marked: blue, yellow.");

  ssg_driver_press ("ctrl+m");
  ssg_driver_type ("<b>ry");
  ssg_driver_press ("Page_Up");
  expect_note ("<b>ry");
  ssg_driver_press ("ctrl+z ctrl+z ctrl+z");
  expect_note (NULL);
  ssg_driver_type ("<b>");
  ssg_driver_press ("Escape F9");
  ssg_driver_expect ("<b>");
  ck_assert_uint_eq (ssg_driver_get_cursor (), 1);
  ck_assert_uint_eq (ssg_record_get_marks (ssg_driver_get_game ()->record)->len, 6);

  ssg_driver_settle ();
  height = gtk_widget_get_height (board);
  ssg_driver_press ("Page_Up");
  ssg_spin_until (ssg_driver_find_text ("<b>") == NULL);
  ssg_driver_settle ();
  ck_assert_int_eq (gtk_widget_get_height (board), height);
}
END_TEST

START_TEST (the_editor_names_an_edge_and_sets_who_starts)
{
  SsgEditor *editor;

  ssg_driver_load (WHEATSTONE);
  ssg_driver_press ("ctrl+e");
  ssg_driver_click ("Short Starts");
  ssg_driver_press ("Down Return");
  editor = ssg_driver_get_document ()->editor;
  ssg_spin_until (ssg_editor_get_board (editor)->first == SSG_SIDE_CUT);

  ssg_editor_select (editor, (SsgSelection){ SSG_NONE, 2 });
  ssg_window_focus_board (ssg_driver_get_window ());
  ssg_driver_press ("Tab Tab");
  ssg_driver_type ("bridge");
  ssg_spin_until (g_strcmp0 (ssg_board_get_label (ssg_editor_get_board (editor), 2), "bridge")
                  == 0);
  ssg_driver_press ("Return ctrl+z");
  ssg_spin_until (ssg_board_get_label (ssg_editor_get_board (editor), 2) == NULL);
  ssg_driver_press ("ctrl+Return");
  ssg_driver_expect ("Cut’s turn");
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, ssg_driver_set_up, ssg_driver_tear_down);
  tcase_add_test (tests, the_editor_names_an_edge_and_sets_who_starts);
  tcase_add_test (tests, a_student_marks_trees_and_writes_a_note);
}
