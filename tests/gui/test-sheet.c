/* The Problem Sheet dialog, by keyboard. */
#include "gui/driver.h"

START_TEST (a_sheet_is_put_together_and_saved)
{
  g_autofree char *pdf = NULL;

  ssg_scratch_write ("<over>.ssg", "edge s t\nmove short 1\n");
  ssg_driver_load (WHEATSTONE);
  g_action_group_activate_action (G_ACTION_GROUP (ssg_driver_get_window ()), "problem-sheet", NULL);
  ssg_driver_expect ("6 problems");
  ssg_driver_press ("alt+e");
  ssg_driver_expect ("7 problems");
  ssg_driver_choose_file ("alt+a", "<over>.ssg");
  ssg_driver_expect ("8 problems");

  ssg_driver_choose_file ("alt+s", "sheet.pdf");
  ssg_driver_expect ("<over>.ssg: the game has ended");
  ck_assert (!g_file_test ("sheet.pdf", G_FILE_TEST_EXISTS));
  ssg_driver_press ("Escape");
  ssg_driver_expect ("8 problems");

  ssg_driver_press ("shift+Tab shift+Tab space");
  ssg_driver_expect ("7 problems");
  ssg_driver_choose_file ("alt+s", "sheet.pdf");
  ssg_driver_expect ("Exported as");
  pdf = ssg_scratch_read ("sheet.pdf");
  ck_assert (g_str_has_prefix (pdf, "%PDF"));
  ssg_driver_press ("Escape");
  ssg_spin_until (ssg_driver_get_dialog () == NULL);
}
END_TEST

START_TEST (printing_starts_while_the_title_has_the_focus)
{
  GtkWindow *sheet;

  g_object_set (gtk_settings_get_default (), "gtk-print-backends", "file", NULL);
  g_action_group_activate_action (G_ACTION_GROUP (ssg_driver_get_window ()), "problem-sheet", NULL);
  ssg_driver_expect ("6 problems");
  sheet = ssg_driver_get_dialog ();
  ssg_driver_press ("alt+p");
  ssg_spin_until (ssg_driver_get_dialog () != sheet);
  ssg_driver_click ("Cancel");
  ssg_spin_until (ssg_driver_get_dialog () == sheet);
  ssg_driver_press ("Escape");
  ssg_spin_until (ssg_driver_get_dialog () == NULL);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, ssg_driver_set_up, ssg_driver_tear_down);
  tcase_add_test (tests, a_sheet_is_put_together_and_saved);
  tcase_add_test (tests, printing_starts_while_the_title_has_the_focus);
}
