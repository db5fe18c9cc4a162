/* A player's first week. Each run of the program is a process of its own, and ends in a kill. */
#include "gui/driver.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

/* Short must take a–t first. */
#define ONE_WAY "vertex s 0 0\nvertex a 1 0\nvertex t 2 0\nedge s a\nedge s a\nedge a t\n"

enum
{
  MONDAY = 21,
  TUESDAY,
  WEDNESDAY,
  THURSDAY
};

static guint today;

/* NOLINTBEGIN(clang-diagnostic-reserved-identifier): the linker chooses this name. */
guint32 __wrap_ssg_get_today (void);
/* NOLINTEND(clang-diagnostic-reserved-identifier) */

guint32
__wrap_ssg_get_today (void)
{
  GDate date = { 0 };

  g_date_set_dmy (&date, today, G_DATE_DECEMBER, 2026);
  return g_date_get_julian (&date);
}

static void
click_move (gboolean is_right)
{
  SsgGame *game = ssg_driver_get_game ();
  g_autoptr (SsgVerdict) verdict = NULL;
  SsgEdge edge = 0;

  ssg_spin_until (!ssg_game_is_refuting (game) && ssg_game_is_persons_turn (game));
  verdict = ssg_verdict_new (game->scene->position, NULL, NULL);
  while (!ssg_game_may_play (game, edge)
         || ssg_edges_contain (verdict->winning_moves, edge) != is_right)
    ck_assert_uint_lt (++edge, game->record->board->n_edges);
  ssg_driver_settle ();
  ssg_driver_click_edge (edge);
}

static void
solve (void)
{
  const SsgPresentation *shown = &ssg_driver_get_document ()->activity->shown;

  while (shown->tone != SSG_TONE_RIGHT)
    {
      guint before = ssg_driver_get_cursor ();

      click_move (TRUE);
      ssg_spin_until (shown->tone == SSG_TONE_RIGHT || ssg_driver_get_cursor () == before + 2);
    }
}

static void
open_daily (void)
{
  ssg_driver_press ("F2");
  ssg_driver_click ("Today’s Puzzle");
  ssg_driver_expect ("Exactly one move wins");
}

static void
win_lose_and_solve (void)
{
  ssg_driver_load (ONE_WAY "player cut beginner");
  click_move (TRUE);
  ssg_driver_expect ("Your turn");
  click_move (TRUE);
  ssg_driver_expect ("too small to beat a level");
  ssg_driver_click ("Harder Opponent");
  ssg_driver_expect ("You are Short");
  click_move (FALSE);
  ssg_driver_expect ("Cut wins");
  ssg_driver_expect ("Play Again");

  open_daily ();
  solve ();
  ssg_driver_expect ("Streak: 1 day.");
  ssg_driver_expect ("The idea: ");
}

static void
fail_and_keep_the_streak (void)
{
  /* Midnight passes on the Learn page, and the next one in the puzzle. */
  ssg_driver_press ("F2");
  ssg_driver_expect ("Solved");
  today = TUESDAY;
  ssg_spin_until (ssg_driver_find_text ("Solved") == NULL);
  ssg_driver_settle ();
  ssg_driver_click ("Today’s Puzzle");
  ssg_driver_expect ("Exactly one move wins");
  today = WEDNESDAY;
  click_move (FALSE);
  ssg_driver_expect ("−");
  ssg_driver_expect ("Try Again");
  ssg_window_toast (ssg_driver_get_window (), "A toast must not take the key");
  ssg_driver_settle ();
  ssg_driver_press ("Escape");
  solve ();
  ssg_driver_expect ("Streak: 2 days.");
  ssg_driver_press ("Return");
  ssg_driver_expect ("1 puzzle solved at");
  ssg_driver_expect ("As Short: 1 won, 0 lost");
  ssg_driver_expect ("As Short: 0 won, 1 lost");
}

static void
come_back_late (void)
{
  ssg_driver_press ("F2");
  ssg_driver_expect ("No streak yet");
  ssg_driver_click ("Retry Failed Puzzles");
  ssg_driver_expect ("Another Try");
  solve ();
  ssg_driver_expect ("Solved!");
  ck_assert (ssg_driver_find_text ("Your rating: ") && !ssg_driver_find_text ("−")
             && !ssg_driver_find_text ("+"));
  open_daily ();
  solve ();
  ssg_driver_expect ("Streak: 1 day.");

  ssg_driver_press ("F2");
  ssg_driver_expect ("Wins That You Gave Away");
  ck_assert_ptr_null (ssg_driver_find_text ("Retry Failed Puzzles"));
  ssg_driver_press ("ctrl+comma");
  ssg_driver_click ("Erase…");
  ssg_driver_expect ("Erase Your Record?");
  ssg_driver_press ("alt+e");
  ssg_driver_expect ("Your Record");
  ssg_spin_until (ssg_driver_find_text ("Erase Your Record?") == NULL);
  ssg_driver_press ("Escape");
  ssg_driver_expect ("Each puzzle that you solve raises it");
}

static void
run_on (guint day, void (*play) (void))
{
  pid_t child = fork ();
  int status;

  if (child == 0)
    {
      today = day;
      ssg_driver_start (NULL);
      play ();
      raise (SIGKILL);
    }
  ck_assert (waitpid (child, &status, 0) == child);
  ck_assert_msg (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL, "December %u went wrong",
                 day);
}

START_TEST (the_record_lasts_through_a_week)
{
  run_on (MONDAY, win_lose_and_solve);
  run_on (MONDAY, fail_and_keep_the_streak);
  run_on (THURSDAY, come_back_late);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, ssg_scratch_set_up, ssg_scratch_tear_down);
  tcase_add_test (tests, the_record_lasts_through_a_week);
}
