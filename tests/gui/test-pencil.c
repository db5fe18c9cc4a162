/* Painting in the real window. */
#include "gui/driver.h"

static gboolean
is_painted (const char *colours)
{
  const GArray *pencil = ssg_driver_get_game ()->record->pencil;

  for (SsgEdge e = 0; colours[e] != '\0'; e++)
    if (" rg ."[ssg_pencil_get (pencil, (SsgSpot){ SSG_NONE, e })] != colours[e])
      return FALSE;
  return TRUE;
}

/* From vertex to vertex, each in one step. */
static void
drag (const char *vertices, int button)
{
  SsgViewport viewport = ssg_driver_get_viewport ();
  g_autofree char *down = g_strdup_printf ("mousedown %d", button);
  g_autofree char *up = g_strdup_printf ("mouseup %d", button);

  for (const char *name = vertices; *name != '\0'; name++)
    {
      SsgPoint point =
          ssg_driver_get_game ()->scene->drawing->points[strcspn ("sabt", (char[]){ *name, 0 })];
      const char *then = name[1] == '\0' ? up : "";

      ssg_driver_point (ssg_driver_get_board (), ssg_viewport_to_screen (&viewport, point),
                        name == vertices ? down : then);
      ssg_driver_settle ();
    }
}

START_TEST (a_drag_paints_and_never_moves)
{
  int height;

  ssg_driver_load (WHEATSTONE);
  ssg_driver_settle ();
  height = gtk_widget_get_height (ssg_driver_get_board ());
  ssg_driver_press ("p");
  ssg_driver_expect ("Painting red");
  drag ("sabt", 1);
  ssg_spin_until (is_painted ("r.r.r"));
  drag ("sb", 3);
  ssg_spin_until (is_painted ("rgr.r"));
  ssg_driver_click_edge (2);
  ssg_spin_until (is_painted ("rg..r"));
  ssg_driver_press ("ctrl+z g");
  ssg_driver_expect ("Painting green");
  ssg_driver_click ("Rest in Green");
  ssg_driver_expect ("Green is in two halves");
  ck_assert (is_painted ("rgrgr"));
  ck_assert_uint_eq (ssg_driver_get_cursor (), 0);
  ck_assert_int_eq (gtk_widget_get_height (ssg_driver_get_board ()), height);

  ssg_driver_click ("Done");
  ssg_driver_click_edge (2);
  ssg_driver_expect ("Two whole trees");
}
END_TEST

START_TEST (keys_paint_and_speak)
{
  ssg_driver_load (WHEATSTONE);
  ssg_driver_press ("p s e Return");
  ssg_driver_expect_speech ("Painted red");
  ssg_driver_press ("e g");
  ssg_driver_expect_speech ("Painted green");
  ck_assert (is_painted ("rg..."));
  ssg_driver_press ("Delete f b");
  ssg_driver_expect_speech ("Shaded");
  ck_assert (is_painted ("r...."));
  ssg_driver_press ("m e Return");
  ssg_spin_until (ssg_driver_get_cursor () == 1);
}
END_TEST

START_TEST (shift_pans_while_painting)
{
  double before;

  ssg_driver_load (WHEATSTONE);
  ssg_driver_press ("ctrl+plus ctrl+plus p");
  ssg_driver_expect ("Painting red");
  before = ssg_driver_get_viewport ().centre.x;
  ssg_driver_point (ssg_driver_get_board (), ssg_driver_locate (2),
                    "keydown shift mousedown 1 mousemove_relative 60 0 mouseup 1 keyup shift");
  ssg_spin_until (ssg_driver_get_viewport ().centre.x < before);
  ssg_driver_settle ();
  ck_assert (is_painted ("....."));
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, ssg_driver_set_up, ssg_driver_tear_down);
  tcase_add_test (tests, a_drag_paints_and_never_moves);
  tcase_add_test (tests, keys_paint_and_speak);
  tcase_add_test (tests, shift_pans_while_painting);
}
