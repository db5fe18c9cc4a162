/* The trees puzzle in the window. */
#include "gui/driver.h"

static const SsgPresentation *
get_shown (void)
{
  return &ssg_driver_get_document ()->activity->shown;
}

/* Hint takes the keyboard to its edge, and puts the colour in hand. */
START_TEST (a_puzzle_is_solved_by_keyboard_and_by_ear)
{
  ssg_driver_press ("F2");
  gtk_widget_activate_action (GTK_WIDGET (ssg_driver_get_window ()), "win.trees-puzzle", "u", 1);
  ssg_driver_expect_speech ("Paint every grey edge");
  ssg_driver_press ("Right");

  for (guint n_left = get_shown ()->sketch->n_blank; n_left > 0; n_left--)
    {
      ssg_driver_press ("ctrl+h");
      ssg_driver_expect_speech ("Hint: ");
      ssg_driver_press ("ctrl+h");
      ssg_driver_expect_speech ("Paint it ");
      ssg_driver_settle ();
      ssg_driver_press ("Return");
      ssg_spin_until (get_shown ()->sketch->n_blank == n_left - 1);
    }
  ssg_driver_expect_speech ("Solved!");
  ssg_driver_press ("Return");
  ssg_spin_until (get_shown ()->sketch->n_blank > 0 && get_shown ()->sketch->trees[0].n_edges > 0);
  ck_assert_ptr_null (ssg_driver_get_game ()->record->pencil);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, ssg_driver_set_up, ssg_driver_tear_down);
  tcase_add_test (tests, a_puzzle_is_solved_by_keyboard_and_by_ear);
}
