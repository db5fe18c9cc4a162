/* Where vertices are put, and how a Graphviz that misbehaves is borne. */
#include "boards/recipe.h"
#include "drawing/crossings.h"
#include "drawing/layout.h"
#include "support/check-main.h"
#include "support/samples.h"
#include "support/scratch.h"

#include <glib/gstdio.h>
#include <math.h>
#include <sys/stat.h>

/* Both of Graphviz's programs become the shell's @commands. */
static void
stand_in_for_graphviz (const char *commands)
{
  g_autofree char *script = g_strconcat ("#!/bin/sh\n", commands, "\n", NULL);
  g_autofree char *here = g_get_current_dir ();
  g_autofree char *path = g_strconcat (here, ":", g_getenv ("PATH"), NULL);

  ssg_scratch_write ("neato", script);
  ssg_scratch_write ("sfdp", script);
  ck_assert (g_chmod ("neato", 0700) == 0 && g_chmod ("sfdp", 0700) == 0);
  g_setenv ("PATH", path, TRUE);
}

static double
find_least_distance (const SsgPoint *points, guint32 n_points)
{
  double least = INFINITY;

  for (SsgVertex u = 0; u < n_points; u++)
    for (SsgVertex v = 0; v < u; v++)
      least = fmin (least, ssg_point_distance (points[u], points[v]));
  return least;
}

START_TEST (hubs_that_graphviz_piles_up_are_parted)
{
  g_autoptr (SsgPosition) position =
      ssg_sample_position ("edge s a\nedge s b\nedge s c\nedge a t\nedge b t\nedge c d\nedge d t");
  g_autofree SsgPoint *points = NULL;

  stand_in_for_graphviz (
      "printf 'node %s\\n' '0 0 0' '1 5 3' '2 5.01 3' '3 5 3' '4 10 0' '5 5 -3'");
  points = ssg_layout (position->board, NULL, NULL, NULL);
  ck_assert_double_gt (find_least_distance (points, 6), 0.3);
}
END_TEST

START_TEST (the_bridge_is_drawn_without_a_crossing)
{
  g_autoptr (SsgPosition) position =
      ssg_sample_position ("edge s a\nedge s b\nedge a b\nedge a t\nedge b t");
  g_autoptr (SsgDrawing) drawing = ssg_drawing_new (position->board, NULL, NULL);
  SsgEdge first, second;

  ck_assert (!ssg_drawing_find_crossing (drawing, &first, &second, NULL));
}
END_TEST

START_TEST (near_cities_on_a_map_are_parted)
{
  g_autoptr (SsgPosition) position = ssg_sample_position (
      WHEATSTONE "vertex c 1.001 0\nvertex d 1 0.001\nedge a c\nedge c t\nedge d s");
  g_autoptr (SsgDrawing) drawing = ssg_drawing_new (position->board, NULL, NULL);

  ck_assert_double_gt (find_least_distance (drawing->points, 6), 0.15 * drawing->spacing);
}
END_TEST

/* To move a vertex of theirs could make edges cross. */
START_TEST (generated_boards_keep_their_coordinates)
{
  for (guint seed = 0; seed < 40; seed++)
    {
      SsgRecipe recipe = { .size = 8 + 2 * seed, .class = SSG_ANY_CLASS, .seed = seed };
      g_autoptr (SsgBoard) board = ssg_recipe_make (&recipe, NULL, NULL);
      g_autofree SsgPoint *points = ssg_layout (board, NULL, NULL, NULL);
      g_autoptr (SsgDrawing) drawing = ssg_drawing_new (board, NULL, NULL);

      for (SsgVertex v = 0; v < board->n_vertices; v++)
        ssg_require (ssg_point_distance (points[v], drawing->points[v]) == 0, "seed %u", seed);
    }
}
END_TEST

/* The board is more than a pipe would hold. */
START_TEST (a_graphviz_that_ends_at_once_leaves_a_circle)
{
  g_autoptr (SsgPosition) position = ssg_sample_family (SSG_FAMILY_RANDOM_2N, 20000, 1);
  g_autofree SsgPoint *points = NULL;

  stand_in_for_graphviz ("exit 1");
  points = ssg_layout (position->board, NULL, NULL, NULL);
  for (SsgVertex v = 0; v < position->board->n_vertices; v++)
    ssg_require (fabs (hypot (points[v].x, points[v].y) - 1) < 1e-6, "vertex %u", v);
}
END_TEST

START_TEST (a_circle_comes_with_its_cause)
{
  static const char *const commands[] = { "render a.ssg -o a.svg", "sheet a.ssg -o a.pdf" };
  static const char *const causes[] = { "Graphviz is not installed", "Graphviz failed" };
  g_autofree char *line = g_strdup_printf ("env %s '%s' %s", _i < 2 ? "PATH=/nonexistent" : "",
                                           g_getenv ("SSG_CLI"), commands[_i % 2]);
  g_autofree char *errors = NULL;
  int status;

  ssg_scratch_write ("a.ssg", "edge s a\nedge a t\nedge s b\nedge b t");
  stand_in_for_graphviz ("exit 1");
  ck_assert (g_spawn_command_line_sync (line, NULL, &errors, &status, NULL) && status == 0);
  ssg_assert_contains (errors, causes[_i / 2]);
}
END_TEST

/* The pipe "alive" ends when Graphviz does. */
START_TEST (graphviz_does_not_outlive_a_killed_command)
{
  g_autoptr (GSubprocess) command = NULL;
  g_autoptr (GIOChannel) alive = NULL;
  g_autofree char *greeting = NULL;
  g_autofree char *rest = NULL;

  stand_in_for_graphviz ("exec >alive; echo started; sleep 5 >/dev/null; echo survived");
  ssg_scratch_write ("board.ssg", "edge s t");
  ck_assert (mkfifo ("alive", 0600) == 0);
  command = g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, g_getenv ("SSG_CLI"), "render",
                              "board.ssg", "-o", "board.svg", NULL);
  alive = g_io_channel_new_file ("alive", "r", NULL);
  g_io_channel_read_line (alive, &greeting, NULL, NULL, NULL);
  ck_assert_str_eq (greeting, "started\n");

  g_subprocess_force_exit (command);
  g_subprocess_wait (command, NULL, NULL);
  g_io_channel_read_line (alive, &rest, NULL, NULL, NULL);
  ck_assert_pstr_eq (rest, NULL);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, ssg_scratch_set_up, ssg_scratch_tear_down);
  tcase_add_test (tests, hubs_that_graphviz_piles_up_are_parted);
  tcase_add_test (tests, the_bridge_is_drawn_without_a_crossing);
  tcase_add_test (tests, near_cities_on_a_map_are_parted);
  tcase_add_test (tests, generated_boards_keep_their_coordinates);
  tcase_add_test (tests, a_graphviz_that_ends_at_once_leaves_a_circle);
  tcase_add_loop_test (tests, a_circle_comes_with_its_cause, 0, 4);
  tcase_add_test (tests, graphviz_does_not_outlive_a_killed_command);
}
