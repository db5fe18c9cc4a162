/* The Learn page. */
#include "activity/settings.h"
#include "gui/driver.h"

static GtkWidget *
get_focus (void)
{
  return gtk_window_get_focus (GTK_WINDOW (ssg_driver_get_window ()));
}

static gboolean
focus_says (const char *text)
{
  /* It tells what the label is, if that is not what it is asked about. */
  g_autofree char *label = gtk_test_accessible_check_property (GTK_ACCESSIBLE (get_focus ()),
                                                               GTK_ACCESSIBLE_PROPERTY_LABEL, "");

  return label != NULL && strstr (label, text) != NULL;
}

/* Goes where Tab does, without the time that each key takes. */
static void
tab_to (const char *text)
{
  ssg_driver_settle ();
  for (guint n = 0; !focus_says (text); n++)
    {
      ssg_require (n < 60, "Tab does not reach “%s”", text);
      g_signal_emit_by_name (ssg_driver_get_window (), "move-focus", GTK_DIR_TAB_FORWARD);
    }
}

static void
open_page (void)
{
  ssg_driver_press ("F2");
  ssg_driver_expect ("Up Next");
}

static void
start_with_enter (void)
{
  ssg_driver_press ("Return");
  ssg_spin_until (!ssg_window_is_learning (ssg_driver_get_window ())
                  || ssg_driver_get_dialog () != NULL);
  ck_assert_ptr_null (ssg_driver_get_dialog ());
}

/* The second time, the window is narrow. */
START_TEST (the_keys_reach_each_part_and_start_a_level_as_cut)
{
  GtkWidget *window = GTK_WIDGET (ssg_driver_get_window ());
  const SsgRecord *record;

  if (_i == 1)
    {
      gtk_window_set_default_size (GTK_WINDOW (window), 360, 640);
      ssg_spin_until (gtk_widget_get_width (window) <= 360);
    }
  open_page ();
  ck_assert (focus_says ("Lesson 1: Short and Cut"));
  tab_to ("1. Short and Cut");
  ssg_driver_press ("Right");
  ck_assert (focus_says ("2. The Double Threat"));
  tab_to ("Rating 800");
  tab_to ("No streak yet");
  ck_assert (_i == 0 || gtk_widget_get_width (window) <= 360);

  ssg_driver_press ("alt+c");
  ssg_driver_expect ("Beat it as Cut");
  tab_to ("Level 1");
  ssg_driver_press ("Down");
  start_with_enter ();
  record = ssg_driver_get_game ()->record;
  ck_assert (record->board->first == SSG_SIDE_CUT && record->cursor == 0);
  ck_assert (record->seats[SSG_SIDE_CUT].who == SSG_WHO_PERSON);
  ck_assert_int_eq (record->seats[SSG_SIDE_SHORT].level, SSG_LEVEL_2);

  /* The side stays, for the page and for the action that names none. */
  open_page ();
  ssg_driver_expect ("Beat it as Cut");
  gtk_widget_activate_action (window, "win.play-level", "u", SSG_LEVEL_3);
  ssg_spin_until (ssg_driver_get_game ()->record->seats[SSG_SIDE_SHORT].level == SSG_LEVEL_3);
}
END_TEST

START_TEST (a_begun_game_makes_room_unasked_and_is_listed)
{
  ssg_driver_load (WHEATSTONE "title Begun\nplayer cut beginner");
  ssg_driver_click_edge (0);
  ssg_spin_until (ssg_driver_get_cursor () == 2);
  open_page ();
  tab_to (_i == 0 ? "Lesson 1" : "Today’s Puzzle");
  start_with_enter ();

  open_page ();
  ssg_driver_expect ("Unfinished after 2 moves");
  tab_to ("Begun");
  start_with_enter ();
  ck_assert_uint_eq (ssg_driver_get_cursor (), 2);
}
END_TEST

START_TEST (earlier_games_come_when_asked_for)
{
  g_autoptr (GString) entries = g_string_new ("shannon-record 2\n");

  for (guint n = 2; n <= 6; n++)
    g_string_append_printf (entries, "2026-12-21 aside %u none alone unfinished %u 0\n", n, n);
  g_mkdir_with_parents ("shannon", 0700);
  ssg_scratch_write ("shannon/record", entries->str);
  open_page ();
  ssg_driver_expect ("after 4 moves");
  ck_assert_ptr_null (ssg_driver_find_text ("after 3 moves"));
  ssg_driver_press ("alt+e");
  ssg_driver_expect ("after 2 moves");
  ck_assert (focus_says ("after 3 moves") && ssg_driver_find_text ("Earlier Games") == NULL);
}
END_TEST

START_TEST (a_lesson_goes_on_where_it_was_left_and_the_last_one_is_a_feat)
{
  g_autoptr (GPtrArray) lessons = ssg_lessons_load ();
  SsgDocument *document = ssg_driver_get_document ();

  for (guint i = 1; i < lessons->len; i++)
    ssg_settings_set_lesson_done (document->settings, ((SsgLesson *) lessons->pdata[i])->id);
  open_page ();
  start_with_enter ();
  ssg_driver_win_unaided ();
  open_page ();
  ck_assert (focus_says ("Go on at step 2 of 2") && ssg_driver_find_text ("Finished") == NULL);
  start_with_enter ();
  ssg_driver_expect ("Now you are Cut");
  ssg_driver_win_unaided ();

  open_page ();
  ssg_driver_expect ("You Have Finished the Course");
  ck_assert_ptr_null (ssg_driver_find_text ("Go on at step"));
  ck_assert (focus_says ("Level 1"));
  start_with_enter ();

  /* Later it is only a badge. */
  open_page ();
  ssg_driver_expect ("Course finished");
  ck_assert_ptr_null (ssg_driver_find_text ("You Have Finished"));
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, ssg_driver_set_up, ssg_driver_tear_down);
  tcase_add_loop_test (tests, the_keys_reach_each_part_and_start_a_level_as_cut, 0, 2);
  tcase_add_loop_test (tests, a_begun_game_makes_room_unasked_and_is_listed, 0, 2);
  tcase_add_test (tests, earlier_games_come_when_asked_for);
  tcase_add_test (tests, a_lesson_goes_on_where_it_was_left_and_the_last_one_is_a_feat);
}
