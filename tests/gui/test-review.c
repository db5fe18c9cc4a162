#include "gui/driver.h"
#include "ui/panel/review-box.h"
#include "ui/panel/side-panel.h"

/* Whoever takes s–a wins, and the first three moves all miss that. */
#define SEESAW                                                                                     \
  "edge s a\nedge a t\nedge a t\nedge x y\nedge x y\nedge x y\nedge x y\n"                         \
  "move short 4\nmove cut 5\nmove short 6\nmove cut 1\n"

static gpointer
get_part (const char *name)
{
  return gtk_widget_get_template_child (GTK_WIDGET (ssg_driver_get_window ()), SSG_TYPE_WINDOW,
                                        name);
}

static SsgReviewBox *
get_box (void)
{
  return SSG_REVIEW_BOX (adw_bin_get_child (ADW_BIN (gtk_widget_get_template_child (
      get_part ("side_panel"), SSG_TYPE_SIDE_PANEL, "review_place"))));
}

static gpointer
get_graph (void)
{
  return gtk_widget_get_template_child (GTK_WIDGET (get_box ()), SSG_TYPE_REVIEW_BOX, "graph");
}

static void
point_at_move (guint n_moves, const char *commands)
{
  ssg_driver_point (get_graph (), (SsgPoint){ ssg_review_box_locate (get_box (), n_moves), 40 },
                    commands);
}

static void
assert_speech (const char *text)
{
  gtk_test_accessible_assert_property (get_graph (), GTK_ACCESSIBLE_PROPERTY_LABEL, text);
}

START_TEST (the_graph_leads_through_the_game)
{
  ssg_driver_load (SEESAW);
  ssg_driver_expect ("Cut wins");
  ck_assert_ptr_null (ssg_driver_find_text ("x–y"));
  ssg_hold_solver ();
  ssg_driver_press ("ctrl+r");
  ssg_driver_expect ("Reviewing…");
  ck_assert_ptr_null (ssg_driver_find_text ("No Mistakes"));
  ck_assert_double_eq (ssg_reviewer_get_progress (ssg_driver_get_document ()->activity->review), 0);
  ssg_release_solver ();
  ssg_driver_expect ("Short: 2 Mistakes");
  ssg_driver_expect ("Cut: 1 Mistake");
  ssg_driver_expect ("x–y #6");
  ssg_driver_settle ();

  point_at_move (2, "mousedown 1");
  assert_speech ("Review graph, move 2 of 4, a mistake by Cut. Short wins with best play");
  point_at_move (4, "mouseup 1");
  assert_speech ("Review graph, move 4 of 4. Cut wins with best play");
  ssg_driver_press ("Home Left Right");
  ck_assert_uint_eq (ssg_driver_get_cursor (), 1);
  ssg_driver_press ("End Right Left");
  ck_assert_uint_eq (ssg_driver_get_cursor (), 3);
  ssg_driver_press ("Down Up");
  ck_assert_uint_eq (ssg_driver_get_cursor (), 2);

  ssg_driver_press ("alt+t");
  ssg_driver_expect ("Find a better move for Cut");
  ck_assert_ptr_nonnull (ssg_driver_find_text ("Cut: 1 Mistake"));
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, ssg_driver_set_up, ssg_driver_tear_down);
  tcase_add_test (tests, the_graph_leads_through_the_game);
}
