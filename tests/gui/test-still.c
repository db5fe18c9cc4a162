/* The screen around the board: what it shows, and that nothing in it moves or covers the board. */
#include "gui/driver.h"
#include "ui/board/board-view.h"

/* Short’s second move gives away the win. */
#define MISTAKE WHEATSTONE "move short 1\nmove cut 4\nmove short 2\nmove cut 5"

enum
{
  WITH_PANEL,
  WITHOUT_PANEL,
  NARROW,
  N_SHAPES
};

static SsgViewport first;

static GtkWidget *
get_window (void)
{
  return GTK_WIDGET (ssg_driver_get_window ());
}

static void
take_shape (int shape)
{
  if (shape == WITHOUT_PANEL)
    ssg_driver_press ("F9");
  if (shape == NARROW)
    gtk_window_set_default_size (GTK_WINDOW (get_window ()), 360, 680);
  ssg_spin_until ((ssg_driver_find_text ("Analysis") != NULL) == (shape == WITH_PANEL));
  ssg_driver_settle ();
}

static void
note_board (void)
{
  ssg_driver_settle ();
  first = ssg_driver_get_viewport ();
}

static void
assert_still (const char *after)
{
  SsgViewport now;

  ssg_spin_until (!ssg_activity_is_busy (ssg_driver_get_document ()->activity));
  ssg_driver_settle ();
  now = ssg_driver_get_viewport ();
  ck_assert_msg (now.width == first.width && now.height == first.height && now.scale == first.scale
                     && ssg_point_distance (now.centre, first.centre) == 0,
                 "%s moved the board", after);
}

static graphene_rect_t
get_bounds (GtkWidget *widget)
{
  graphene_rect_t bounds;

  ck_assert (gtk_widget_compute_bounds (widget, get_window (), &bounds));
  return bounds;
}

/* Returns how many buttons it has seen below @widget, leaving out the toast's own. A scrolled area
 * counts as one. */
static guint
assert_clear_of (GtkWidget *toast, GtkWidget *widget)
{
  graphene_rect_t a = get_bounds (toast), b;
  guint n_buttons = 0;

  if (widget == toast || !gtk_widget_get_mapped (widget))
    return 0;
  if (GTK_IS_BUTTON (widget) || GTK_IS_SCROLLED_WINDOW (widget) || SSG_IS_BOARD_VIEW (widget))
    {
      b = get_bounds (widget);
      ck_assert_msg (!graphene_rect_intersection (&a, &b, NULL), "a toast lies on a %s",
                     G_OBJECT_TYPE_NAME (widget));
      return 1;
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    n_buttons += assert_clear_of (toast, child);
  return n_buttons;
}

static GtkWidget *
get_toast (GtkWidget *part)
{
  while (!ADW_IS_TOAST_OVERLAY (gtk_widget_get_parent (part)))
    part = gtk_widget_get_parent (part);
  return part;
}

static void
try_toast (void)
{
  AdwToast *toast =
      ssg_window_toast_for (ssg_driver_get_window (), "Some news, of two lines if narrow", 0);

  ssg_driver_expect ("Some news");
  assert_still ("a toast");
  ck_assert_uint_ge (
      assert_clear_of (get_toast (adw_toast_get_custom_title (toast)), get_window ()), 3);
  adw_toast_dismiss (toast);
  assert_still ("the end of a toast");
}

START_TEST (the_board_holds_still_through_views_hints_and_toasts)
{
  take_shape (_i);
  ssg_driver_expect ("New to this game?");
  note_board ();
  try_toast ();
  for (SsgView view = 0; view < 2 * SSG_N_VIEWS; view++)
    {
      g_autofree char *action =
          g_strconcat ("win.show-", ssg_view_keywords[view % SSG_N_VIEWS], NULL);

      gtk_widget_activate_action (get_window (), action, NULL);
      assert_still (action);
    }
  ssg_activity_turn_views_off (ssg_driver_get_document ()->activity);
  for (guint i = 0; i < 3; i++)
    {
      ssg_driver_press ("ctrl+h");
      assert_still ("Hint");
    }

  ssg_driver_press ("Return");
  ssg_spin_until (ssg_driver_find_text ("New to this game?") == NULL);
  assert_still ("the end of the offer");
}
END_TEST

START_TEST (the_board_holds_still_through_a_review_and_an_import)
{
  take_shape (_i);
  ssg_driver_load (MISTAKE);
  note_board ();
  try_toast ();
  ssg_activity_do (ssg_driver_get_document ()->activity, SSG_COMMAND_REVIEW);
  ssg_driver_expect ("Best Line");
  try_toast ();
  ssg_driver_click ("Try Again");
  ssg_driver_expect ("Find a better move");
  assert_still ("Try Again");
  ssg_driver_press ("Escape");
  ssg_driver_expect ("Short’s turn");

  ssg_window_open (ssg_driver_get_window (), ssg_game_source_new_text ("s,a\na,t\ns,t\n"));
  ssg_driver_expect ("Imported");
  note_board ();
  try_toast ();
  ssg_driver_click_edge (0);
  ssg_spin_until (ssg_driver_find_text ("Imported") == NULL);
  assert_still ("the end of an import");
}
END_TEST

START_TEST (a_lesson_is_a_board_and_its_task)
{
  int narrowest;

  take_shape (_i);
  gtk_widget_activate_action (get_window (), "win.lesson", "u", 3);
  ssg_driver_expect ("Two edges side by side");
  note_board ();
  ck_assert (!ssg_driver_find_text ("Analysis") && !ssg_driver_find_text ("Master")
             && !ssg_driver_find_text ("claim edges"));
  ck_assert_double_ge (first.height, 360);
  ck_assert_float_gt (get_bounds (ssg_driver_find_text ("Two edges side")).origin.y,
                      (float) first.height);

  ssg_driver_click_edge (0);
  ssg_driver_expect ("Not that one");
  try_toast ();
  ssg_driver_click ("Try Again");
  ssg_driver_win ();
  ssg_driver_expect ("Once More");
  try_toast ();

  /* A window manager refuses a drag below the least width of the moment. */
  gtk_widget_measure (get_window (), GTK_ORIENTATION_HORIZONTAL, -1, &narrowest, NULL, NULL, NULL);
  ck_assert_int_le (narrowest, 370);

  ssg_driver_load (WHEATSTONE);
  ck_assert ((ssg_driver_find_text ("Analysis") != NULL) == (_i == WITH_PANEL));
}
END_TEST

START_TEST (no_toast_lies_on_a_button_of_learn_or_the_editor)
{
  take_shape (_i == 0 ? WITH_PANEL : NARROW);
  ssg_driver_load (WHEATSTONE);
  ssg_driver_click ("Learn");
  ssg_driver_expect ("Up Next");
  ssg_window_toast_for (ssg_driver_get_window (), "Some news", 0);
  ssg_driver_expect ("Some news");
  ssg_driver_settle ();
  ck_assert_uint_ge (
      assert_clear_of (get_toast (ssg_driver_find_text ("Some news")), get_window ()), 3);

  ssg_driver_press ("Escape ctrl+e");
  ssg_driver_press ("ctrl+v");
  ssg_driver_expect ("Leave the editor to copy or paste");
  ssg_driver_settle ();
  ck_assert_uint_ge (
      assert_clear_of (get_toast (ssg_driver_find_text ("Leave the editor")), get_window ()), 3);
}
END_TEST

START_TEST (space_twice_on_hint_gives_the_reason)
{
  GtkWidget *hint;

  ssg_driver_load (WHEATSTONE);
  hint = gtk_widget_get_ancestor (ssg_driver_find_text ("Hint"), GTK_TYPE_BUTTON);
  ssg_driver_press ("Tab");
  ck_assert (gtk_widget_is_focus (hint));
  ssg_driver_press ("space");
  ssg_driver_expect ("Why?");
  ssg_driver_press ("space");
  ssg_spin_until (ssg_driver_get_document ()->activity->shown.diagram != NULL);
  ssg_driver_expect ("Show Proof");
  ck_assert_uint_eq (ssg_driver_get_cursor (), 0);
}
END_TEST

START_TEST (no_swipe_moves_the_panel)
{
  AdwFlap *flap = ADW_FLAP (gtk_widget_get_ancestor (ssg_driver_get_board (), ADW_TYPE_FLAP));

  ck_assert (!adw_flap_get_swipe_to_close (flap) && !adw_flap_get_swipe_to_open (flap));
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, ssg_driver_set_up, ssg_driver_tear_down);
  tcase_add_loop_test (tests, the_board_holds_still_through_views_hints_and_toasts, 0, N_SHAPES);
  tcase_add_loop_test (tests, the_board_holds_still_through_a_review_and_an_import, 0, N_SHAPES);
  tcase_add_loop_test (tests, a_lesson_is_a_board_and_its_task, 0, N_SHAPES);
  tcase_add_loop_test (tests, no_toast_lies_on_a_button_of_learn_or_the_editor, 0, 2);
  tcase_add_test (tests, space_twice_on_hint_gives_the_reason);
  tcase_add_test (tests, no_swipe_moves_the_panel);
}
