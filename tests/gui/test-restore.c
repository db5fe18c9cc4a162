#include "gui/driver.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum
{
  BY_KILL,
  BY_LOGOUT,
  BY_QUIT,
  N_WAYS
};

/* Runs in a process of its own, and never returns. */
static void
play_and_end (int way)
{
  g_autofree char *game = NULL;

  ssg_driver_start (NULL);
  if (way != BY_QUIT)
    {
      ssg_driver_choose_file ("ctrl+s", "mine.ssg");
      ssg_driver_expect ("Game saved");
    }
  ssg_driver_click_edge (3);
  ssg_spin_until (ssg_driver_get_cursor () == 2);
  game = ssg_sample_write (ssg_driver_get_game ()->record);
  ssg_scratch_write ("expected", game);
  ssg_driver_press ("ctrl+shift+e Right Right Return");

  if (way == BY_LOGOUT)
    raise (SIGTERM);
  if (way == BY_QUIT)
    ssg_driver_press ("ctrl+q");
  ssg_spin (way == BY_KILL ? 2000 : 50);
  ck_assert (way != BY_QUIT || ssg_driver_get_window () == NULL);
  raise (SIGKILL);
}

START_TEST (the_next_start_restores_the_game_its_name_and_the_editor)
{
  g_autofree char *expected = NULL;
  g_autofree char *restored = NULL;
  pid_t child = fork ();
  int status;

  if (child == 0)
    play_and_end (_i);
  ck_assert (waitpid (child, &status, 0) == child && WIFSIGNALED (status)
             && WTERMSIG (status) == SIGKILL);

  ssg_driver_start (NULL);
  ssg_driver_expect ("No route joins");
  ck_assert_uint_eq (ssg_editor_get_board (ssg_driver_get_document ()->editor)->n_vertices, 3);
  ssg_driver_click ("Cancel");
  ssg_driver_click ("Discard");
  ssg_driver_expect (_i != BY_QUIT ? "mine.ssg" : "Your turn");

  expected = ssg_scratch_read ("expected");
  restored = ssg_sample_write (ssg_driver_get_game ()->record);
  ck_assert_str_eq (restored, expected);
  ck_assert (ssg_document_has_unsaved_game (ssg_driver_get_document ()));
}
END_TEST

START_TEST (a_file_opens_at_launch)
{
  ssg_scratch_write ("mine.ssg", WHEATSTONE "title Mine\nmove short 3");
  ssg_driver_start (_i == 0 ? "mine.ssg" : "missing.ssg");
  ssg_driver_expect (_i == 0 ? "middle" : "No such file");
  if (_i == 1)
    ssg_driver_click ("Close");
  ssg_spin_until (ssg_driver_get_dialog () == NULL);
  ssg_driver_expect (_i == 0 ? "Mine" : "Planar Board");
  ssg_driver_click_edge (0);
  ssg_spin_until (ssg_driver_get_cursor () == 2);
}
END_TEST

START_TEST (two_windows_keep_their_games_apart)
{
  SsgWindow *first = NULL;

  ssg_scratch_write ("second.txt", WHEATSTONE);
  ssg_driver_start (NULL);
  g_set_weak_pointer (&first, ssg_driver_get_window ());
  ssg_driver_click_edge (0);
  ssg_spin_until (ssg_driver_get_cursor () == 2);

  ssg_driver_launch ("second.txt");
  ssg_driver_press ("Right Return");
  ssg_driver_expect ("Cut’s turn");
  ck_assert_uint_eq (ssg_window_get_document (first)->game->record->cursor, 2);

  /* A game without a file comes back only from the last window, so one of two asks. */
  ssg_driver_switch_to (first);
  ssg_driver_press ("ctrl+w");
  ssg_driver_expect ("Save This Game?");
  ssg_driver_press ("Escape");
  ssg_spin_until (ssg_driver_get_dialog () == NULL);

  /* Quit keeps it, and asks about the file that is behind. */
  ssg_driver_press ("ctrl+q");
  ssg_spin_until (first == NULL);
  ssg_driver_expect ("“second.txt” has changes");
  ssg_driver_click ("Discard");
  ssg_spin_until (ssg_driver_get_dialog () == NULL);
  ssg_spin (100);

  /* The file's game, which was closed last, lies on top. */
  ssg_driver_launch (NULL);
  ssg_driver_expect ("second.txt");
  ck_assert_uint_eq (ssg_driver_get_cursor (), 0);
  ssg_driver_switch_to (
      gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ()))->next->data);
  ssg_driver_expect ("Your turn");
  ck_assert_uint_eq (ssg_driver_get_cursor (), 2);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, ssg_scratch_set_up, ssg_driver_tear_down);
  tcase_add_loop_test (tests, the_next_start_restores_the_game_its_name_and_the_editor, 0, N_WAYS);
  tcase_add_loop_test (tests, a_file_opens_at_launch, 0, 2);
  tcase_add_test (tests, two_windows_keep_their_games_apart);
}
