/* Where the keys go: after menus and dialogs, in text fields, and in the editor. */
#include "gui/driver.h"

static GtkWidget *
get_focus (void)
{
  return gtk_window_get_focus (GTK_WINDOW (ssg_driver_get_window ()));
}

START_TEST (escape_leaves_the_learn_page_while_a_toast_shows)
{
  SsgWindow *window = ssg_driver_get_window ();

  ssg_driver_press ("F2");
  ssg_driver_expect ("Up Next");
  ssg_window_toast_for (window, "News", 0);
  ssg_driver_expect ("News");
  ssg_driver_press ("Escape");
  ck_assert (!ssg_window_is_learning (window));
}
END_TEST

/* The keys after F10, what shows then, and the keys that close it. */
static const char *const menus[][3] = {
  { "f", "Picture", "Escape" },
  { "f p", "Black and White", "Escape" },
  { "v", "Side Panel", "p" },
  { "v", "Side Panel", "Escape" },
  { "f t", "No Recent Files", "Escape" },
  { "h", "The Goal", "Escape" },
  { "Down", "File", "Escape" },
};

START_TEST (the_focus_returns_after_each_menu_and_dialog)
{
  GtkWidget *home;

  ssg_driver_load (WHEATSTONE);
  for (gsize i = 0; i < G_N_ELEMENTS (menus); i++)
    {
      /* The second time, it starts from a button of the header. */
      for (guint n = 0; _i == 1 && i == 0 && n < 2; n++)
        ssg_driver_press ("shift+Tab");
      home = get_focus ();
      ck_assert ((home == ssg_driver_get_board ()) == (_i == 0));

      ssg_driver_press ("F10");
      ssg_driver_expect ("New Game");
      ssg_driver_press (menus[i][0]);
      ssg_driver_expect (menus[i][1]);
      ssg_driver_press (menus[i][2]);

      /* A switch leaves its menu open. */
      if (ssg_driver_find_text ("Side Panel") != NULL)
        ssg_driver_press ("Escape");
      ssg_spin_until (ssg_driver_get_dialog () == NULL && get_focus () == home);
    }
  ssg_driver_press ("ctrl+h");
  ssg_spin_until (ssg_driver_get_hint () != NULL);
}
END_TEST

START_TEST (a_menu_item_may_move_the_focus)
{
  GtkWidget *board = ssg_driver_get_board ();

  ssg_driver_press ("F10");
  ssg_driver_expect ("New Game");
  ssg_driver_press ("e");
  ssg_driver_expect ("Draw a Board");
  ssg_driver_press ("w");
  ssg_driver_expect ("No route joins");
  ssg_driver_press ("F10");
  ssg_driver_expect ("Snap to Grid");
  ssg_driver_press ("Escape");
  ssg_spin_until (get_focus () == ssg_driver_get_board ());
  ck_assert_ptr_ne (get_focus (), board);
  ssg_driver_press ("Escape");
  ssg_spin_until (get_focus () == board);
}
END_TEST

START_TEST (a_text_field_copies_and_pastes_its_own_text)
{
  GtkWidget *field;

  ssg_scratch_write ("roads.csv", "from,to\nx,y\ny,z\n");
  ssg_driver_choose_file ("ctrl+o", "roads.csv");
  ssg_driver_expect ("Click the first terminal");
  ssg_driver_expect_speech ("Click the first terminal");
  while (!GTK_IS_TEXT (get_focus ()))
    ssg_driver_press ("Tab");
  field = get_focus ();
  ssg_driver_type ("abc");
  ssg_driver_press ("ctrl+a ctrl+c End ctrl+v");
  ssg_spin_until (g_str_equal (gtk_editable_get_text (GTK_EDITABLE (field)), "abcabc"));
  ck_assert_ptr_null (ssg_driver_find_text ("Game copied"));
}
END_TEST

START_TEST (new_game_after_a_lesson_is_the_usual_game)
{
  SsgGame *game = ssg_driver_get_game ();

  gtk_widget_activate_action (GTK_WIDGET (ssg_driver_get_window ()), "win.lesson", "u", 4);
  ssg_driver_expect ("Lesson 4");
  ssg_driver_press ("ctrl+n");
  ssg_driver_expect ("First Move");
  ssg_driver_press ("Return");
  ssg_driver_expect ("Planar Board");
  ck_assert_int_eq (ssg_game_get_seat (game, SSG_SIDE_CUT).level, SSG_LEVEL_BEGINNER);
  ssg_driver_press ("ctrl+h");
  ssg_driver_expect ("Claiming this edge wins");
}
END_TEST

START_TEST (the_editor_saves_to_the_boards_file_and_escape_leaves_it)
{
  g_autofree char *saved = NULL;

  ssg_scratch_write ("mine.ssg", _i == 0 ? WHEATSTONE : WHEATSTONE "move short 1");
  ssg_driver_choose_file ("ctrl+o", "mine.ssg");
  ssg_driver_expect ("mine.ssg");
  ssg_driver_press ("ctrl+e Down Down Down Return ctrl+s");
  ssg_driver_expect ("Game saved");
  ssg_driver_expect ("Editor");
  saved = ssg_scratch_read ("mine.ssg");
  ssg_assert_contains (saved, "vertex c ");
  ck_assert_int_eq (strstr (saved, "move short 1") != NULL, _i == 1);

  /* The first Escape only drops the edge that Enter has begun. */
  ssg_driver_press ("Return Escape");
  ssg_driver_expect ("Editor");
  ssg_driver_press ("Escape");
  ssg_driver_expect ("mine.ssg");
  ck_assert_uint_eq (ssg_driver_get_game ()->record->board->n_vertices, 5);
}
END_TEST

START_TEST (a_late_paste_asks_about_the_drawing)
{
  GActionGroup *actions = G_ACTION_GROUP (ssg_driver_get_window ());

  /* The main loop does not run in between, so the text comes after the drawing. */
  gdk_clipboard_set_text (gtk_widget_get_clipboard (ssg_driver_get_board ()), "edge s t");
  g_action_group_activate_action (actions, "paste", NULL);
  g_action_group_activate_action (actions, "draw", NULL);
  ssg_editor_add (ssg_driver_get_document ()->editor, 0, SSG_NONE, (SsgPoint){ 1, 1 }, NULL);
  ssg_driver_expect ("The board in the editor has changes");
  ssg_driver_press ("Escape");
  ssg_spin_until (ssg_driver_get_dialog () == NULL);
  ck_assert (ssg_document_has_unsaved_drawing (ssg_driver_get_document ()));
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, ssg_driver_set_up, ssg_driver_tear_down);
  tcase_add_test (tests, escape_leaves_the_learn_page_while_a_toast_shows);
  tcase_add_loop_test (tests, the_focus_returns_after_each_menu_and_dialog, 0, 2);
  tcase_add_test (tests, a_menu_item_may_move_the_focus);
  tcase_add_test (tests, a_text_field_copies_and_pastes_its_own_text);
  tcase_add_test (tests, new_game_after_a_lesson_is_the_usual_game);
  tcase_add_loop_test (tests, the_editor_saves_to_the_boards_file_and_escape_leaves_it, 0, 2);
  tcase_add_test (tests, a_late_paste_asks_about_the_drawing);
}
