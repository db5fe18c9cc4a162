/* The list of moves, and setting up and following a game of two people or of prices. */
#include "gui/driver.h"

static void
expect_focus_on (const char *name)
{
  GtkWindow *window = GTK_WINDOW (ssg_driver_get_window ());

  ssg_spin_until (gtk_window_get_focus (window) != NULL);
  ssg_driver_settle ();
  gtk_test_accessible_assert_property (gtk_window_get_focus (window), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       name);
}

static guint
count_labels (GtkWidget *widget, const char *text)
{
  guint count =
      GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    count += gtk_widget_get_mapped (child) ? count_labels (child, text) : 0;
  return count;
}

START_TEST (the_list_leads_through_a_study_by_keyboard)
{
  ssg_driver_load ("ssg 2\n" WHEATSTONE "move short 3\nmove cut 1\nbranch\nmove cut 4\nnote Why?\n"
                   "move short 5\nend\nmove short 2\nmove cut 4\n");
  ssg_driver_click ("a–b");
  expect_focus_on ("Move 1: Short claims a–b");
  ssg_driver_press ("Right");
  expect_focus_on ("Move 2: Cut removes s–a");
  ssg_driver_press ("Down");
  expect_focus_on ("Move 2, in a variation: Cut removes a–t, with a note");
  ssg_driver_press ("Right");
  expect_focus_on ("Move 3, in a variation: Short claims b–t");
  ssg_driver_press ("Down Right");
  expect_focus_on ("Move 4: Cut removes a–t");
  ssg_driver_press ("Left Left");
  expect_focus_on ("Move 2: Cut removes s–a");
  ssg_driver_press ("Up");
  expect_focus_on ("Start");
  ck_assert_uint_eq (ssg_driver_get_cursor (), 0);
}
END_TEST

START_TEST (a_game_has_one_way_to_its_review_and_one_out)
{
  GtkWidget *window = GTK_WIDGET (ssg_driver_get_window ());

  ssg_driver_load (WHEATSTONE "move short 3\nmove cut 1\nmove short 4");
  ssg_driver_click ("top right");
  ck_assert_uint_eq (count_labels (window, "top left"), 1);
  ssg_driver_click ("Review");
  ssg_driver_expect ("Short: 1 Mistake");
  ssg_driver_click ("a–t");
  expect_focus_on ("Move 3: Short claims a–t, a mistake");
  ssg_driver_press ("ctrl+r");

  ssg_driver_load (WHEATSTONE "move short 3\nmove cut 1\nmove short 4\nmove cut 2");
  ssg_driver_expect ("Rematch");
  ck_assert_uint_eq (count_labels (window, "Review"), 1);
}
END_TEST

START_TEST (a_move_is_placed_as_the_board_is_seen)
{
  ssg_driver_load ("vertex s 0 0\nvertex a 3 0\nvertex b 6 0\nvertex t 9 0\nedge s a\nedge a b\n"
                   "edge b t\nmove short 3");
  ssg_driver_expect ("right");
  gtk_window_set_default_size (GTK_WINDOW (ssg_driver_get_window ()), 360, 760);
  ssg_spin_until (ssg_driver_get_viewport ().is_turned && ssg_driver_find_text ("Moves") == NULL);
  ssg_driver_press ("F9");
  ssg_driver_expect ("bottom");
}
END_TEST

START_TEST (a_hint_offers_no_variation)
{
  const SsgPresentation *shown = &ssg_driver_get_document ()->activity->shown;

  ssg_driver_load (WHEATSTONE "rules weighted");
  ssg_driver_press ("ctrl+h");
  ssg_spin_until (shown->hint != NULL);
  ssg_driver_press ("ctrl+h");
  ssg_spin_until (shown->is_enabled[SSG_COMMAND_KEEP_LINE]);
  ssg_driver_settle ();
  ck_assert_ptr_null (ssg_driver_find_text ("Keep as Variation"));
}
END_TEST

static gpointer
get_choice (const char *name)
{
  GtkWidget *dialog = GTK_WIDGET (ssg_driver_get_dialog ());

  return gtk_widget_get_template_child (dialog, G_OBJECT_TYPE (dialog), name);
}

static void
open_new_game (void)
{
  ssg_driver_press ("ctrl+n");
  ssg_driver_expect ("First Move");
}

static gboolean
is_lit (const char *name)
{
  GtkWidget *board = GTK_WIDGET (gtk_widget_get_template_child (
      GTK_WIDGET (ssg_driver_get_window ()), SSG_TYPE_WINDOW, "scoreboard"));
  GtkWidget *box =
      gtk_menu_button_get_child (GTK_MENU_BUTTON (adw_bin_get_child (ADW_BIN (board))));
  GtkWidget *players[] = { gtk_widget_get_first_child (box), gtk_widget_get_last_child (box) };

  for (gsize i = 0; i < G_N_ELEMENTS (players); i++)
    if (count_labels (players[i], name) == 1)
      return gtk_widget_has_css_class (players[i], "to-move");
  return FALSE;
}

START_TEST (two_people_give_their_names_and_change_them)
{
  ck_assert_ptr_null (ssg_driver_find_text ("0 – 0"));
  open_new_game ();
  ck_assert_ptr_null (ssg_driver_find_text ("Name of Short"));
  adw_combo_row_set_selected (get_choice ("cut_row"), 0);
  ssg_driver_click ("Name of Short");
  ssg_driver_type ("<b>Blue");
  ssg_driver_press ("Return");
  ssg_driver_expect ("<b>Blue’s turn");
  ck_assert (is_lit ("<b>Blue") && !is_lit ("Cut"));

  ssg_driver_click ("0 – 0");
  ssg_driver_click ("Name of Cut");
  ssg_driver_type ("Orange");
  ssg_driver_press ("Return");
  ssg_spin_until (ssg_driver_find_text ("Name of Cut") == NULL);
  ssg_driver_click_edge (0);
  ssg_driver_expect ("Orange’s turn");
  ck_assert (is_lit ("Orange") && !is_lit ("<b>Blue"));

  open_new_game ();
  ssg_driver_press ("alt+s");
  ssg_driver_expect ("<b>Blue’s turn");
  ck_assert_str_eq (ssg_driver_get_game ()->record->seats[SSG_SIDE_CUT].name, "Orange");
}
END_TEST

START_TEST (a_person_starts_unless_the_game_is_weighted)
{
  open_new_game ();
  adw_combo_row_set_selected (get_choice ("cut_row"), 0);
  adw_combo_row_set_selected (get_choice ("short_row"), SSG_LEVEL_2);
  ck_assert_uint_eq (adw_combo_row_get_selected (get_choice ("first_row")), SSG_SIDE_CUT);
  adw_combo_row_set_selected (get_choice ("rules_row"), SSG_RULES_WEIGHTED);
  ssg_driver_press ("alt+s");
  ssg_driver_expect ("You are Cut: make the route from s to t cost");
  ck_assert_uint_eq (ssg_driver_get_cursor (), 1);

  open_new_game ();
  ck_assert_uint_eq (adw_combo_row_get_selected (get_choice ("first_row")), SSG_SIDE_SHORT);
  adw_combo_row_set_selected (get_choice ("rules_row"), SSG_RULES_CLASSIC);
  ck_assert_uint_eq (adw_combo_row_get_selected (get_choice ("first_row")), SSG_SIDE_CUT);
  ssg_driver_press ("Escape");
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, ssg_driver_set_up, ssg_driver_tear_down);
  tcase_add_test (tests, the_list_leads_through_a_study_by_keyboard);
  tcase_add_test (tests, a_game_has_one_way_to_its_review_and_one_out);
  tcase_add_test (tests, a_move_is_placed_as_the_board_is_seen);
  tcase_add_test (tests, a_hint_offers_no_variation);
  tcase_add_test (tests, two_people_give_their_names_and_change_them);
  tcase_add_test (tests, a_person_starts_unless_the_game_is_weighted);
}
