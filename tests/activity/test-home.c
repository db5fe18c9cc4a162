/* What the Learn page shows, without a window. */
#include "activity/home.h"
#include "activity/settings.h"
#include "document/fixture.h"

#define WIN(side, level, rest) "2026-12-21 game 01 classic " side " " level " " rest "\n"
#define DAILY(day) "2026-12-" day " puzzle " day " 800 solved daily\n"

static SsgHome *home;

static void
set_up (void)
{
  ssg_fixture_set_up ();
  ssg_fixture_launch (NULL);
}

static void
tear_down (void)
{
  g_clear_pointer (&home, ssg_home_free);
  ssg_fixture_tear_down ();
}

static SsgStanding *
parse (const char *entries)
{
  SsgStanding *standing = ssg_standing_new ();
  g_autofree char *text = g_strdup (entries);
  g_autoptr (GString) kept = g_string_new (NULL);

  ck_assert_uint_eq (ssg_journal_parse (text, standing, kept), 0);
  return standing;
}

/* The 21st is a Monday. */
static void
visit (const char *entries, SsgSide side, guint day)
{
  g_autoptr (SsgStanding) standing = parse (entries);
  GDate date = { 0 };

  g_date_set_dmy (&date, day, G_DATE_DECEMBER, 2026);
  g_clear_pointer (&home, ssg_home_free);
  home = ssg_home_new (standing, document->settings, side, g_date_get_julian (&date));
}

static const SsgHomeItem *
get_item (SsgShelf shelf, guint index)
{
  ck_assert_uint_lt (index, home->shelves[shelf]->len);
  return home->shelves[shelf]->pdata[index];
}

static void
assert_next (const char *actions)
{
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < home->shelves[SSG_SHELF_NEXT]->len; i++)
    g_string_append_printf (found, "%s;", get_item (SSG_SHELF_NEXT, i)->action + strlen ("win."));
  ck_assert_str_eq (found->str, actions);
}

static void
assert_spoken (const SsgHomeItem *item, const char *part)
{
  g_autofree char *speech = ssg_home_item_speak (item);

  ssg_assert_contains (speech, part);
}

START_TEST (what_is_done_leaves_up_next)
{
  g_autoptr (GPtrArray) lessons = ssg_lessons_load ();

  visit ("", SSG_SIDE_SHORT, 21);
  assert_next ("lesson(uint32 1);play-as-short(uint32 1);daily-puzzle;");

  ssg_settings_set_lesson_done (document->settings, ((SsgLesson *) lessons->pdata[0])->id);
  ssg_settings_set_lesson_done (document->settings, ((SsgLesson *) lessons->pdata[2])->id);
  visit (WIN ("short", "level-3", "alone 0") DAILY ("21"), SSG_SIDE_CUT, 21);
  assert_next ("lesson(uint32 2);play-as-cut(uint32 4);rated-puzzle;");
  ck_assert (!home->is_course_done && g_str_has_prefix (home->course, "2 of "));
  ck_assert (!get_item (SSG_SHELF_LESSONS, 1)->is_done && get_item (SSG_SHELF_LESSONS, 2)->is_done);
  assert_spoken (get_item (SSG_SHELF_PUZZLES, 0), "Today’s Puzzle. Solved");

  for (guint i = 0; i < lessons->len; i++)
    ssg_settings_set_lesson_done (document->settings, ((SsgLesson *) lessons->pdata[i])->id);
  visit (WIN ("short", "master", "alone 0") DAILY ("21"), SSG_SIDE_SHORT, 22);
  assert_next ("play-as-cut(uint32 8);daily-puzzle;");
  ck_assert (home->is_course_done);

  visit (WIN ("short", "master", "alone 0") WIN ("cut", "master", "alone parted") DAILY ("22"),
         SSG_SIDE_SHORT, 22);
  assert_next ("rated-puzzle;");
}
END_TEST

START_TEST (the_ladder_knows_each_side)
{
  static const char entries[] = WIN ("short", "beginner", "alone 0")
      WIN ("cut", "beginner", "alone parted") WIN ("cut", "level-2", "alone parted")
          WIN ("short", "level-2", "helped 0") WIN ("short", "level-3", "alone 0 small");
  SsgSide side = _i;

  visit (entries, side, 21);
  ck_assert_uint_eq (home->shelves[SSG_SHELF_LEVELS]->len, SSG_LEVEL_MASTER);
  assert_spoken (get_item (SSG_SHELF_LEVELS, 0), "Beaten with both sides");
  assert_spoken (get_item (SSG_SHELF_LEVELS, 1), "Level 2. Beaten as Cut");
  assert_spoken (get_item (SSG_SHELF_LEVELS, 1), side == SSG_SIDE_SHORT
                                                     ? "As Short: 1 won, 0 lost, 1 win was helped"
                                                     : "As Cut: 1 won, 0 lost");
  ck_assert (get_item (SSG_SHELF_LEVELS, 1)->is_done == (side == SSG_SIDE_CUT));
  ck_assert_ptr_null (get_item (SSG_SHELF_LEVELS, 2)->praise);
  ssg_assert_contains (get_item (SSG_SHELF_LEVELS, 7)->action, ssg_side_keywords[side]);
}
END_TEST

START_TEST (the_calendar_ends_with_this_week)
{
  guint day = 21 + _i;
  GDate first = { 0 };

  visit (DAILY ("01") DAILY ("19") DAILY ("20") DAILY ("21"), SSG_SIDE_SHORT, day);
  g_date_set_julian (&first, home->first_day);
  ck_assert (g_date_get_weekday (&first) == G_DATE_MONDAY && g_date_get_day (&first) == 30);
  for (guint i = 0; i < SSG_CALENDAR_DAYS; i++)
    ck_assert (home->is_found[i] == (i == 1 || (i >= 19 && i <= 21)));
  ssg_assert_contains (home->streak.speech, day <= 22 ? "Streak: 3 days" : "No streak");
  ck_assert (day != 23 || strstr (home->streak.speech, "on 4 of the last 24 days") != NULL);
}
END_TEST

START_TEST (the_weakest_theme_is_shown_until_it_is_mended)
{
  g_autoptr (GString) entries = g_string_new (DAILY ("21"));

  visit (entries->str, SSG_SIDE_SHORT, 21);
  ck_assert_uint_eq (home->shelves[SSG_SHELF_THEMES]->len, 4);
  assert_spoken (get_item (SSG_SHELF_THEMES, 3), "Pairs. A quiet move");

  g_string_append (entries, "2026-12-21 puzzle b1 800 failed other forced-line 01\n"
                            "2026-12-21 puzzle b2 800 solved other forced-line 02\n"
                            "2026-12-21 puzzle b3 800 helped other pairs 03\n"
                            "2026-12-21 puzzle b3 800 solved other pairs 03\n");
  visit (entries->str, SSG_SIDE_SHORT, 21);
  assert_spoken (get_item (SSG_SHELF_THEMES, 3), "Pairs. Your weakest theme. Lately 0 of 1 solved");
  assert_spoken (get_item (SSG_SHELF_THEMES, 1), "another. Lately 1 of 2 solved");
  assert_next ("lesson(uint32 1);play-as-short(uint32 1);theme-puzzle::pairs;");

  for (guint i = 0; i < 10; i++)
    g_string_append_printf (entries, "2026-12-21 puzzle c%u 800 solved other pairs 04\n", i);
  visit (entries->str, SSG_SIDE_SHORT, 21);
  assert_spoken (get_item (SSG_SHELF_THEMES, 3), "Lately 10 of 10 solved");
  ck_assert (get_item (SSG_SHELF_THEMES, 1)->is_weakest);
}
END_TEST

START_TEST (the_graph_has_each_rated_puzzle)
{
  visit (DAILY ("20") "2026-12-21 puzzle b1 848 helped other\n"
                      "2026-12-21 puzzle b2 848 failed other\n"
                      "2026-12-21 puzzle b2 848 found other\n",
         SSG_SIDE_SHORT, 21);
  ck_assert_uint_eq (home->ratings->len, 3);
  ck_assert_mem_eq (home->ratings->data, ((int[]){ 800, 848, 800 }), 3 * sizeof (int));
  ssg_assert_contains (home->rating.speech, "In 2 puzzles it went from 800 to 800, and was 848");
}
END_TEST

/* An entry, the game's file or NULL, and its row. */
static const char *const past_games[][3] = {
  { "game 0a classic cut level-2 helped 0", "title <b>Mine\nedge s t\nmove short 1",
    "You lost as Cut. <b>Mine, Against Level 2, With help, 12/21/26" },
  { "game 0a classic cut level-2 alone parted", NULL, "You won as Cut. Against Level 2, 12/21/26" },
  { "game 0a weighted cut level-2 alone 7\n2026-12-21 par 0a 8", NULL,
    "You lost as Cut. Cost 7, with best play 8, Against" },
  { "aside 0a none alone finished 1 0", "title Ours\nfirst cut\nedge s t\nmove cut 1",
    "Cut won in 1 move. Ours, " },
  { "aside 0a none alone finished 1 0", "rules weighted\nedge s t 4\nmove short 1",
    "Short’s route cost 4" },
  { "aside 0a none alone finished 3 0", "no game", "Finished in 3 moves" },
  { "aside 0a master alone unfinished 2 0", NULL, "Unfinished after 2 moves" },
};

START_TEST (a_past_game_says_who_won)
{
  g_autofree char *entry = g_strconcat ("2026-12-21 ", past_games[_i][0], NULL);
  g_autoptr (SsgStanding) standing = parse (entry);
  g_autoptr (SsgHomeItem) item = NULL;

  g_mkdir_with_parents ("shannon/games", 0700);
  if (past_games[_i][1] != NULL)
    ssg_scratch_write ("shannon/games/000000000000000a.ssg", past_games[_i][1]);
  item = ssg_home_item_new_past_game (ssg_standing_find_game (standing, 10));
  assert_spoken (item, past_games[_i][2]);
  ck_assert_str_eq (item->action, "win.past-game(uint64 10)");
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, tear_down);
  tcase_add_test (tests, what_is_done_leaves_up_next);
  tcase_add_loop_test (tests, the_ladder_knows_each_side, 0, 2);
  tcase_add_loop_test (tests, the_calendar_ends_with_this_week, 0, 7);
  tcase_add_test (tests, the_weakest_theme_is_shown_until_it_is_mended);
  tcase_add_test (tests, the_graph_has_each_rated_puzzle);
  tcase_add_loop_test (tests, a_past_game_says_who_won, 0, G_N_ELEMENTS (past_games));
}
