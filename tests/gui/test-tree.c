/* Variations in the window. */
#include "gui/driver.h"

static void
assert_moves (const char *ending)
{
  g_autofree char *text = ssg_sample_write (ssg_driver_get_game ()->record);

  ck_assert_msg (g_str_has_suffix (text, ending), "%s", text);
  ck_assert (g_str_has_prefix (text, strstr (text, "branch") != NULL ? "ssg 2" : "ssg 1"));
}

START_TEST (a_variation_is_made_promoted_deleted_and_brought_back)
{
  ssg_driver_load (WHEATSTONE "move short 3\nmove cut 1");
  ssg_driver_press ("ctrl+l Page_Up");
  ssg_driver_click_edge (3);
  assert_moves ("move cut 1\nbranch\nmove cut 4\nend\nundone 1\n");
  ck_assert (ssg_document_has_unsaved_game (ssg_driver_get_document ()));

  ssg_driver_click ("s–a");
  ssg_spin_until (ssg_driver_find_text ("Make Main Line") == NULL);
  ssg_driver_press ("alt+Down");
  ssg_driver_click ("Make Main Line");
  assert_moves ("move cut 4\nbranch\nmove cut 1\nend\n");

  ssg_driver_click ("s–a");
  ssg_driver_click ("Delete");
  assert_moves ("move short 3\nmove cut 4\nundone 1\n");
  ssg_driver_press ("ctrl+z ctrl+z");
  assert_moves ("move cut 1\nbranch\nmove cut 4\nend\nundone 1\n");
}
END_TEST

/* Between two people after an undo, and against the computer even after paging back. */
START_TEST (a_move_that_is_taken_back_leaves_no_variation)
{
  ssg_driver_load (_i == 0 ? WHEATSTONE "move short 3"
                           : WHEATSTONE "player cut master\nmove short 3\nmove cut 1");
  ssg_driver_press (_i == 0 ? "ctrl+z" : "Page_Up Page_Up");
  ssg_driver_click_edge (4);
  ssg_spin_until (ssg_driver_get_cursor () == 1u + _i);
  ck_assert_ptr_null (ssg_driver_get_game ()->record->study);
  ssg_driver_expect ("Back to the Line");
}
END_TEST

START_TEST (a_refutation_is_kept)
{
  ssg_driver_load (WHEATSTONE "move short 1\nmove cut 4\nmove short 2\nmove cut 3");
  ssg_driver_press ("ctrl+r");
  ssg_driver_expect ("Cut answers with move 2");
  ssg_driver_click ("Keep as Variation");
  assert_moves ("move cut 3\nbranch\nmove cut 5\nend\nundone 1\n");
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, ssg_driver_set_up, ssg_driver_tear_down);
  tcase_add_test (tests, a_variation_is_made_promoted_deleted_and_brought_back);
  tcase_add_loop_test (tests, a_move_that_is_taken_back_leaves_no_variation, 0, 2);
  tcase_add_test (tests, a_refutation_is_kept);
}
