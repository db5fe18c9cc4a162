/* Other programs' files in the window: the questions that it asks, and the choices that it offers.
 */
#include "gui/driver.h"

static void
open_file (const char *name, const char *text)
{
  ssg_scratch_write (name, text);
  ssg_driver_choose_file ("ctrl+o", name);
}

static void
expect_board (guint n_vertices, guint n_edges)
{
  ssg_spin_until (ssg_driver_get_dialog () == NULL
                  && ssg_driver_get_game ()->record->board->n_vertices == n_vertices
                  && ssg_driver_get_game ()->record->board->n_edges == n_edges);
}

/* Opens the list of the row that shows @title, and takes the entry that the @keys lead to. */
static void
choose (const char *title, const char *keys)
{
  ssg_driver_click (title);
  ssg_spin (300);
  ssg_driver_press (keys);
}

START_TEST (a_text_that_reads_two_ways_shows_both)
{
  open_file ("exercise.txt", "4 3\n1 2\n2 3\n1 3\n");
  ssg_driver_expect ("the text reads two ways");
  ck_assert_uint_ne (ssg_driver_get_game ()->record->board->n_vertices, 4);
  ssg_driver_click ("A table with an edge on each line (vertices: 4, edges: 4)");
  ssg_driver_expect ("Table of Edges · Vertices: 4 · Edges: 4");
  ssg_driver_click ("A count, and then the edges (vertices: 4, edges: 3)");
  ssg_driver_expect ("Counted List · Vertices: 4 · Edges: 3");
  ssg_driver_press ("alt+o");
  expect_board (4, 3);
}
END_TEST

START_TEST (a_refused_table_opens_once_its_ends_are_chosen)
{
  const SsgBoard *board;

  open_file ("lines.csv", "line,dep,arr,km\nU1,s,a,2\nU2,a,t,3\nU3,s,t,9\n");
  ssg_driver_expect ("which columns hold the ends");
  ssg_driver_expect ("U2,a,t,3");
  if (_i == 0)
    ssg_driver_click ("Columns 2 and 3 hold the ends");
  else
    choose ("First End", "Down Down Return");
  ssg_driver_expect ("Table of Edges · Vertices: 3 · Edges: 3");
  ssg_driver_press ("alt+o");
  expect_board (3, 3);
  board = ssg_driver_get_game ()->record->board;
  ck_assert_str_eq (board->names[board->terminals[1]], "t");
}
END_TEST

START_TEST (a_file_in_another_encoding_opens_once_that_is_chosen)
{
  open_file ("dos.csv", "s,M\x81nchen\nM\x81nchen,t\n");
  ssg_driver_click ("Read As…");
  choose ("Encoding", "Down Down Down Down Down Down Return");
  ssg_driver_expect ("s,München");
  ssg_driver_expect ("Edges: 2");
  ssg_driver_press ("alt+o");
  expect_board (3, 2);
}
END_TEST

START_TEST (edges_that_are_listed_both_ways_merge_only_if_wished)
{
  open_file ("both.csv", "from,to\ns,a\na,s\na,t\nt,a\n");
  ssg_driver_expect ("most edges are listed both ways");
  ssg_driver_click (_i == 0 ? "Each pair is one edge (edges: 2)"
                            : "They are parallel edges (edges: 4)");
  ssg_driver_expect ("Vertices: 3");
  ssg_driver_press ("alt+o");
  expect_board (3, _i == 0 ? 2 : 4);
}
END_TEST

START_TEST (edges_on_no_route_can_be_left_out)
{
  open_file ("town.edges", "s a\na t\ns t\na p\np q\nq a\nq r\nt z\n");
  ssg_driver_expect ("5 of the 8 edges lie on no route");
  ssg_driver_click ("Leave Them Out");
  expect_board (3, 3);
}
END_TEST

/* Files of 1 to @count edges, which are dropped or else pasted. */
static void
hand_over_files (guint count, gboolean drops)
{
  GtkWidget *content =
      adw_application_window_get_content (ADW_APPLICATION_WINDOW (ssg_driver_get_window ()));
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (content);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GString) text = g_string_new (NULL);
  g_auto (GValue) value = G_VALUE_INIT;
  gboolean is_taken;

  for (guint n = 1; n <= count; n++)
    {
      g_autofree char *name = g_strdup_printf ("%u.ssg", n);

      ssg_scratch_write (name, g_string_append (text, "edge s t\n")->str);
      g_ptr_array_add (files, g_file_new_for_path (name));
    }
  g_value_take_boxed (g_value_init (&value, GDK_TYPE_FILE_LIST),
                      gdk_file_list_new_from_array ((GFile **) files->pdata, count));
  for (guint i = 0; drops && i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_DROP_TARGET (controller))
        g_signal_emit_by_name (controller, "drop", &value, 0.0, 0.0, &is_taken);
    }
  if (drops)
    return;
  gdk_clipboard_set_value (gtk_widget_get_clipboard (content), &value);
  ssg_driver_press ("ctrl+v");
}

START_TEST (each_file_that_is_dropped_or_pasted_opens)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (ssg_driver_get_window ()));

  hand_over_files (13, _i == 0);
  ssg_driver_expect ("from 1 to 12 files");
  ssg_driver_press ("ctrl+e");
  hand_over_files (1, _i == 0);
  ssg_driver_expect ("Leave the editor");
  ssg_controller_stop_editing (ssg_driver_get_controller ());

  hand_over_files (2, _i == 0);
  expect_board (2, 1);
  ssg_spin_until (g_list_length (gtk_application_get_windows (application)) == 2);
  for (GList *link = gtk_application_get_windows (application); link != NULL; link = link->next)
    if (link->data != ssg_driver_get_window ())
      ssg_spin_until (ssg_window_get_document (link->data)->game->record->board->n_edges == 2);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, ssg_driver_set_up, ssg_driver_tear_down);
  tcase_add_test (tests, a_text_that_reads_two_ways_shows_both);
  tcase_add_loop_test (tests, a_refused_table_opens_once_its_ends_are_chosen, 0, 2);
  tcase_add_test (tests, a_file_in_another_encoding_opens_once_that_is_chosen);
  tcase_add_loop_test (tests, edges_that_are_listed_both_ways_merge_only_if_wished, 0, 2);
  tcase_add_test (tests, edges_on_no_route_can_be_left_out);
  tcase_add_loop_test (tests, each_file_that_is_dropped_or_pasted_opens, 0, 2);
}
