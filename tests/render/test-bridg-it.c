/* Bridg-It is drawn as the board game. */
#include "boards/bridg-it.h"
#include "render/probe.h"
#include "support/check-main.h"

/* Order 2, with other names, another scale and its edges in another order than a new game has.
 * Edges 1 and 2 are the top row, 3 stands in the middle, 4 and 5 are the bottom row, and the rest
 * are the rails. */
#define POSTS                                                                                      \
  "vertex s 5 5\nvertex a 15 5\nvertex t 25 5\nvertex b 5 15\nvertex c 15 15\nvertex d 25 15\n"
#define EDGES "edge s a\nedge t a\nedge a c\nedge b c\nedge c d\nedge b s\n"
#define BRIDG_IT POSTS EDGES "edge t d\nsetup short 6 7\n"

START_TEST (only_the_right_shape_is_taken_for_bridg_it)
{
  static const char *const texts[] = {
    BRIDG_IT,
    POSTS EDGES "edge t d\nsetup short 6",
    POSTS EDGES "edge b s\nsetup short 6 7",
    POSTS EDGES "edge t b\nsetup short 6 7",
    "vertex s 5 5\nvertex a 15 5\nvertex t 25 5\nvertex b 5 15\nvertex c 16 15\nvertex d 25 "
    "15\n" EDGES "edge t d\nsetup short 6 7",
  };
  g_autoptr (SsgProbe) probe = ssg_probe_new (texts[_i], 0);
  g_autoptr (SsgDrawing) edited = ssg_drawing_new_in_place (probe->scene->drawing->board);

  ck_assert_int_eq (probe->scene->drawing->bridges != NULL, _i == 0);
  ck_assert_ptr_null (edited->bridges);
}
END_TEST

START_TEST (each_bridge_of_a_new_board_crosses_its_edge)
{
  for (guint order = 2; order < 30; order += 3)
    {
      g_autoptr (SsgBoard) board = ssg_bridg_it_new (order, order % SSG_N_RULES, 1);
      g_autoptr (SsgDrawing) drawing = ssg_drawing_new (board, NULL, NULL);

      ck_assert_ptr_nonnull (drawing->bridges);
      for (SsgEdge e = 0; e < order * order + (order - 1) * (order - 1); e++)
        {
          const SsgCurve *edge = &drawing->curves[e], *bridge = &drawing->bridges->curves[e];
          double diagonal = drawing->bridges->unit / G_SQRT2;

          ssg_require (
              G_APPROX_VALUE (ssg_point_distance (edge->start, bridge->start), diagonal, 1e-9)
                  && G_APPROX_VALUE (ssg_point_distance (edge->end, bridge->start), diagonal, 1e-9)
                  && ssg_point_distance (edge->control, bridge->control) < 1e-9,
              "edge %u of order %u", e + 1, order);
        }
    }
}
END_TEST

static const char *
find_bridges (SsgProbe *probe, double aside, SsgColour colour)
{
  return ssg_probe_find_curves (probe, probe->scene->drawing->bridges->curves, SSG_ALONG (aside),
                                colour);
}

static SsgEdge
click_bridge (SsgProbe *probe, guint number)
{
  const SsgScene *scene = probe->scene;

  return ssg_viewport_hit_test (
      &probe->viewport, scene->drawing, scene->position,
      ssg_probe_locate (probe, &scene->drawing->bridges->curves[number - 1], 0.85, 0));
}

START_TEST (cut_builds_previews_and_clicks_bridges)
{
  g_autoptr (SsgProbe) cuts = ssg_probe_new (BRIDG_IT "setup cut 1\nfirst cut", _i);
  g_autoptr (SsgProbe) shorts = ssg_probe_new (BRIDG_IT "setup cut 1", _i);
  SsgColour orange = cuts->palette->sides[SSG_SIDE_CUT];
  SsgHighlights marks = SSG_NO_HIGHLIGHTS;

  marks.preview = 2;
  ssg_probe_draw (cuts, &marks);
  ssg_probe_draw (shorts, &marks);
  ck_assert_str_eq (find_bridges (cuts, 3.5, orange), "1");
  ck_assert_str_eq (find_bridges (cuts, 3.5, ssg_probe_tint (cuts, orange, 0.45)), "3");
  ck_assert_str_eq (find_bridges (shorts, 3.5, ssg_probe_tint (cuts, orange, 0.45)), "");
  ck_assert_uint_eq (click_bridge (cuts, 5), 4);
  ck_assert_uint_eq (click_bridge (shorts, 5), SSG_NONE);
}
END_TEST

START_TEST (only_the_bridges_that_win_stay_bright)
{
  g_autoptr (SsgProbe) probe = ssg_probe_new (BRIDG_IT "setup cut 1 2\nfirst cut\nmove cut 4", 0);

  ck_assert_str_eq (find_bridges (probe, 0, probe->palette->sides[SSG_SIDE_CUT]), "14");
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, only_the_right_shape_is_taken_for_bridg_it, 0, 5);
  tcase_add_test (tests, each_bridge_of_a_new_board_crosses_its_edge);
  tcase_add_loop_test (tests, cut_builds_previews_and_clicks_bridges, 0, 2);
  tcase_add_test (tests, only_the_bridges_that_win_stay_bright);
}
