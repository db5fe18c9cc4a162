#include "boards/recipe.h"
#include "document/fixture.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define PATH "shannon/record"
#define ONE_EDGE "edge s t\nplayer cut beginner\n"

/* Short must take a–t first. */
#define ONE_WAY "edge s a\nedge s a\nedge a t\nplayer cut master\n"

static const SsgStanding *
read_standing (void)
{
  SsgJournal *journal = ssg_journal_get (document->settings);

  ssg_journal_load (journal);
  ssg_spin_until (!ssg_journal_is_working (journal));
  return ssg_journal_get_standing (journal);
}

static void
note_notice (SsgJournal *journal, const char *message)
{
  g_free (failure);
  failure = g_strdup (message);
}

static void
start (const char *journal)
{
  g_mkdir ("shannon", 0700);
  if (journal != NULL)
    ssg_scratch_write (PATH, journal);
  ssg_fixture_launch (NULL);
  g_signal_connect (ssg_journal_get (document->settings), "notice", G_CALLBACK (note_notice), NULL);
}

static GString *
read_sample (guint version)
{
  g_autofree char *name = g_strdup_printf ("tests/samples/version-%u.record", version);
  g_autofree char *path = ssg_source_path (name);
  g_autofree char *text = ssg_scratch_read (path);

  return g_string_new (text);
}

static guint32
get_december (guint day)
{
  GDate date = { 0 };

  g_date_set_dmy (&date, day, G_DATE_DECEMBER, 2026);
  return g_date_get_julian (&date);
}

static void
play (SsgEdge edge)
{
  ck_assert (ssg_activity_click (document->activity, edge));
  ssg_spin_until (!ssg_game_get_thinking (game) && !ssg_activity_is_busy (document->activity));
}

static void
solve_puzzle (void)
{
  while (document->activity->shown.tone != SSG_TONE_RIGHT)
    {
      g_autoptr (SsgVerdict) verdict = ssg_verdict_new (game->scene->position, NULL, NULL);

      play (ssg_edges_get (verdict->winning_moves, 0));
    }
}

static guint
count_open (const SsgStanding *standing, gboolean own)
{
  g_autoptr (GPtrArray) open = ssg_standing_list_open (standing, own);

  return open->len;
}

/* Each version twice: the second time, as an editor on another system would save it. */
START_TEST (the_released_record_opens_whole)
{
  g_autoptr (GString) text = read_sample (1 + _i / 2);
  const SsgStanding *standing;
  SsgLevelScore second;

  if (_i % 2 == 1)
    g_string_replace (g_string_prepend (text, "\xef\xbb\xbf"), "\n", " \r\n\r\n", 0);
  start (text->str);
  standing = read_standing ();
  second = ssg_standing_score (standing, 2);
  ck_assert_ptr_null (failure);
  ck_assert_int_eq (ssg_standing_get_highest_beaten (standing), SSG_LEVEL_BEGINNER);
  ck_assert (second.n_won[SSG_SIDE_CUT] == 1 && second.n_lost[SSG_SIDE_SHORT] == 1);
  ck_assert_int_eq (ssg_standing_score (standing, SSG_LEVEL_AMATEUR).best[0]->par, 30300000);

  /* Against a puzzle of one's own rating, half of the first step is won, and then lost. */
  ck_assert (standing->rating == 800 && standing->n_solved == 1);
  ck_assert_int_eq (ssg_standing_find_puzzle (standing, 0xb2)->change, 48);
  ck_assert (count_open (standing, FALSE) == 2 && count_open (standing, TRUE) == 1);
  ck_assert_uint_eq (ssg_standing_get_streak (standing, get_december (24)), 2);
  ck_assert_uint_eq (ssg_standing_get_streak (standing, get_december (25)), 0);
  ck_assert_int_eq (ssg_standing_get_weakest (standing), _i < 2 ? SSG_THEME_NONE : SSG_THEME_PAIRS);
  ck_assert_uint_eq (standing->n_earlier, _i < 2 ? 0 : 4);
  ck_assert_uint_eq (ssg_standing_score (standing, SSG_LEVEL_MASTER).n_won[SSG_SIDE_SHORT], _i / 2);
  ck_assert_uint_eq (standing->games->len, _i < 2 ? 4 : 7);
  ck_assert (_i < 2 || ssg_standing_find_game (standing, 0xc2)->entry.is_helped);
}
END_TEST

/* A route of @length steps, each of which has two edges, after @start. */
static char *
make_chain (const char *start, guint length)
{
  GString *text = g_string_new (start);

  for (guint i = 0; i < 2 * length; i++)
    g_string_append_printf (text, "edge v%u v%u\n", i / 2, i / 2 + 1);
  g_string_append_printf (text, "terminals v0 v%u\n", length);
  return g_string_free (text, FALSE);
}

START_TEST (the_games_of_version_1_are_measured_once)
{
  g_autofree char *large = make_chain ("", 25);
  g_autofree char *after = NULL;

  g_mkdir_with_parents ("shannon/games", 0700);
  ssg_scratch_write ("shannon/games/0000000000000001.ssg", large);
  ssg_scratch_write ("shannon/games/0000000000000002.ssg", WHEATSTONE);
  start ("shannon-record 1\n"
         "2026-12-21 game 0000000000000001 classic short amateur alone 0\n"
         "2026-12-21 game 0000000000000002 classic short master alone 0\n");
  ck_assert_int_eq (ssg_standing_get_highest_beaten (read_standing ()), SSG_LEVEL_AMATEUR);
  after = ssg_scratch_read (PATH);
  ck_assert_str_eq (after, "shannon-record 2\n"
                           "2026-12-21 game 0000000000000001 classic short amateur alone 0\n"
                           "2026-12-21 game 0000000000000002 classic short master alone 0 small\n");
}
END_TEST

START_TEST (a_board_counts_from_the_default_size_on)
{
  guint32 usual = ssg_kind_get_sizes (SSG_KIND_PLANAR).usual;
  g_autofree char *padded = make_chain ("edge s t\n", 30);
  g_autoptr (SsgRecord) record = NULL;

  for (guint32 seed = 0; seed < 20; seed++)
    {
      const SsgRecipe recipe = { SSG_KIND_PLANAR, usual - seed % 2, .class = SSG_ANY_CLASS,
                                 .seed = seed };
      g_autoptr (SsgBoard) board = ssg_recipe_make (&recipe, NULL, NULL);

      ck_assert_int_eq (ssg_board_is_small (board), recipe.size < usual);
    }

  /* Edges that no route needs make no board larger. */
  *strstr (padded, "terminals") = '\0';
  record = ssg_sample_record (padded);
  ck_assert (ssg_board_is_small (record->board));
}
END_TEST

START_TEST (only_a_win_on_a_large_board_beats_a_level)
{
  g_autofree char *text = make_chain ("player cut master\n", _i == 0 ? 24 : 25);
  g_autofree char *said = NULL;

  start (NULL);
  ssg_fixture_open_text (text);
  while (!ssg_position_is_over (game->scene->position))
    {
      SsgEdge edge = game->record->cursor > 0
                         ? ssg_edges_get (game->record->moves, game->record->cursor - 1) ^ 1
                         : 0;

      while (!ssg_game_may_play (game, edge))
        edge = (edge + 1) % game->record->board->n_edges;
      play (edge);
    }
  ck_assert_int_eq (ssg_standing_get_highest_beaten (read_standing ()),
                    _i == 0 ? SSG_LEVEL_NONE : SSG_LEVEL_MASTER);
  said = ssg_scorer_describe (&document->activity->parts->scorer);
  ssg_assert_contains (said, _i == 0 ? "too small" : "a route past Master");
}
END_TEST

START_TEST (a_damaged_record_is_set_aside_and_the_rest_is_kept)
{
  g_autoptr (GString) text = read_sample (1);

  g_string_replace (text, "classic cut", "clas", 1);
  start (text->str);
  ck_assert_uint_eq (read_standing ()->games->len, 3);
  ssg_assert_contains (failure, "damaged in line 3");

  g_clear_pointer (&failure, g_free);
  ck_assert_uint_eq (read_standing ()->games->len, 3);
  ck_assert (failure == NULL && ssg_fixture_count_autosaves (".damaged") == 1);

  ssg_journal_erase (ssg_journal_get (document->settings));
  ck_assert (read_standing ()->n_entries == 0 && ssg_fixture_count_autosaves (".damaged") == 0);
}
END_TEST

START_TEST (a_newer_record_is_left_alone)
{
  g_autofree char *after = NULL;

  start ("shannon-record 3\nsomething new\n");
  ssg_fixture_open_text (ONE_EDGE);
  play (0);
  read_standing ();
  ssg_assert_contains (failure, "newer Shannon");
  after = ssg_scratch_read (PATH);
  ck_assert_str_eq (after, "shannon-record 3\nsomething new\n");
}
END_TEST

START_TEST (two_programs_keep_each_others_entries)
{
  g_autoptr (GAsyncQueue) changes = g_async_queue_new ();
  g_autoptr (GPtrArray) notices = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (SsgStanding) standing = NULL;
  pid_t child = fork ();

  for (guint i = 0; i < 20; i++)
    {
      const SsgChange change = { .entry = { SSG_ENTRY_PAR, get_december (1), .id = i } };

      g_async_queue_push (changes, g_memdup2 (&change, sizeof change));
      ssg_standing_free (ssg_journal_file_update (changes, notices));
    }
  if (child == 0)
    _exit (0);
  waitpid (child, NULL, 0);
  standing = ssg_journal_file_update (changes, notices);
  ck_assert (standing->n_entries == 40 && notices->len == 0);
}
END_TEST

enum
{
  ALONE,
  BY_HINT,
  BY_VIEW,
  BY_REVIEW,
  BY_UNDO,
  BY_RESTART_AFTER_HINT,
  N_HELPS
};

START_TEST (help_of_any_kind_marks_a_game)
{
  const SsgStanding *standing;

  start (NULL);
  ssg_fixture_open_text (ONE_WAY);
  if (_i == BY_HINT || _i == BY_RESTART_AFTER_HINT)
    ssg_activity_do (document->activity, SSG_COMMAND_HINT);
  ssg_activity_set_view (document->activity, SSG_VIEW_PARTS, _i == BY_VIEW);
  if (_i == BY_REVIEW)
    ssg_activity_set_reviewing (document->activity, TRUE);
  play (2);
  if (_i == BY_UNDO)
    {
      ssg_game_undo (game);
      play (2);
    }
  if (_i == BY_RESTART_AFTER_HINT)
    {
      ssg_controller_close (controller, TRUE);
      start (NULL);
    }
  play (ssg_game_may_play (game, 0) ? 0 : 1);

  /* What follows the end changes nothing, and the game is entered once. */
  ck_assert_int_eq (ssg_scorer_choose_rematch (&document->activity->parts->scorer),
                    _i == ALONE ? SSG_COMMAND_SWAP_SIDES : SSG_COMMAND_PLAY_UNAIDED);
  ssg_game_undo (game);
  play (ssg_game_may_play (game, 0) ? 0 : 1);
  standing = read_standing ();
  ck_assert_uint_eq (standing->games->len, 1);
  ck_assert_uint_eq (ssg_standing_score (standing, SSG_LEVEL_MASTER).n_helped[SSG_SIDE_SHORT],
                     _i != ALONE);
}
END_TEST

START_TEST (losses_suggest_a_lower_level_and_become_a_puzzle)
{
  start (NULL);
  for (guint i = 1; i <= 3; i++)
    {
      ssg_fixture_open (
          ssg_game_source_new_snapshot (ssg_snapshot_new (ssg_sample_record (ONE_WAY)), NULL));
      play (0);
      read_standing ();
      ck_assert_int_eq (ssg_scorer_choose_rematch (&document->activity->parts->scorer),
                        i < 3 ? SSG_COMMAND_PLAY_AGAIN : SSG_COMMAND_EASIER);
    }

  ssg_fixture_open (ssg_game_source_new_exercise (
      ssg_activity_choose_puzzle (document->activity, SSG_EXERCISE_MISSED, 0)));
  ck_assert_uint_eq (count_open (read_standing (), TRUE), 1);
  play (2);
  solve_puzzle ();
  ck_assert (document->activity->shown.tone == SSG_TONE_RIGHT);
  ck_assert (count_open (read_standing (), TRUE) == 0 && read_standing ()->n_rated == 0);
}
END_TEST

START_TEST (a_weighted_game_is_kept_with_its_par_until_all_is_erased)
{
  const SsgPastGame *best;
  guint64 id;

  start (NULL);
  ssg_fixture_open_text ("rules weighted\nedge s t 3\nedge s t 5\nplayer cut master");
  play (1);
  best = ssg_standing_score (read_standing (), SSG_LEVEL_MASTER).best[SSG_SIDE_SHORT];
  ck_assert (best->entry.cost == 5 * SSG_WEIGHT_ONE && best->par == 3 * SSG_WEIGHT_ONE);
  ck_assert_int_eq (ssg_scorer_choose_rematch (&document->activity->parts->scorer),
                    SSG_COMMAND_PLAY_AGAIN);

  id = best->entry.id;
  ssg_fixture_open (ssg_game_source_new_past_game (id));
  ck_assert (ssg_reviewer_is_on (document->activity->review) && document->save.file == NULL);
  ssg_journal_erase (ssg_journal_get (document->settings));
  ck_assert_uint_eq (read_standing ()->n_entries, 0);
  ck_assert_ptr_null (ssg_journal_file_load (id, NULL));
}
END_TEST

START_TEST (a_hint_earns_no_puzzle)
{
  SsgEdge answer;

  start (NULL);
  ssg_fixture_open (ssg_game_source_new_exercise (
      ssg_activity_choose_puzzle (document->activity, SSG_EXERCISE_DAILY, 0)));
  ssg_activity_do (document->activity, SSG_COMMAND_HINT);
  ssg_spin_until (document->activity->shown.hint != NULL);
  answer = document->activity->shown.hint->edge;
  play (answer);
  solve_puzzle ();
  ck_assert (document->activity->shown.tone == SSG_TONE_RIGHT);
  ck_assert (read_standing ()->n_rated == 0 && count_open (read_standing (), FALSE) == 1);

  /* Nor does it once the answer is known. */
  ssg_fixture_open (ssg_game_source_new_exercise (ssg_activity_get_exercise (document->activity)));
  play (answer);
  solve_puzzle ();
  ck_assert (document->activity->shown.tone == SSG_TONE_RIGHT);
  ck_assert_uint_eq (ssg_standing_get_streak (read_standing (), ssg_get_today ()), 0);
}
END_TEST

START_TEST (a_daily_puzzle_belongs_to_its_own_day)
{
  guint32 yesterday = ssg_get_today () - 1;
  g_autofree char *said = NULL;

  start (NULL);
  ssg_fixture_open (
      ssg_game_source_new_exercise ((SsgExercise){ SSG_EXERCISE_DAILY, 0, yesterday }));
  if (_i == 1)
    {
      ssg_controller_close (controller, TRUE);
      start (NULL);
    }
  solve_puzzle ();
  ck_assert (ssg_standing_has_daily (read_standing (), yesterday));
  ck_assert (!ssg_standing_has_daily (read_standing (), yesterday + 1));
  said = ssg_scorer_describe (&document->activity->parts->scorer);
  ssg_assert_contains (said, "Streak: 1 day.");
}
END_TEST

/* No file can grow while the disk is full. That holds for Check's own, so nothing may be asserted.
 */
static void
set_disk_full (gboolean is_full)
{
  struct rlimit limit;

  (void) signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  limit.rlim_cur = is_full ? 0 : limit.rlim_max;
  setrlimit (RLIMIT_FSIZE, &limit);
}

static gboolean
is_written (const char *word)
{
  g_autofree char *text = NULL;

  return g_file_get_contents (PATH, &text, NULL, NULL) && strstr (text, word) != NULL;
}

enum
{
  BY_WAITING,
  BY_CLOSING,
  BY_TRYING_AGAIN,
  N_WAYS
};

START_TEST (results_reach_the_record_once_there_is_room)
{
  SsgJournal *journal;
  gboolean is_flushed = FALSE;

  start (NULL);
  journal = ssg_journal_get (document->settings);
  ssg_fixture_open_text (ONE_EDGE);
  set_disk_full (TRUE);
  ssg_game_play (game, 0);
  /* Each flush races with a worker, which must not hide the results by holding them. */
  for (guint i = 0; i < 100; i++)
    {
      ssg_journal_load (journal);
      is_flushed |= ssg_journal_flush (journal);
    }
  set_disk_full (FALSE);
  ck_assert (!is_flushed && !is_written ("game"));
  ssg_assert_contains (failure, "cannot be written");

  if (_i == BY_TRYING_AGAIN)
    {
      set_disk_full (TRUE);
      ssg_controller_close (controller, TRUE);
      set_disk_full (FALSE);
      ck_assert_int_eq (ssg_controller_get_state (controller), SSG_STATE_ASKING_TO_DROP_RESULTS);
      ssg_fixture_answer (SSG_ANSWER_ACCEPT);
    }
  if (_i == BY_CLOSING)
    ssg_controller_close (controller, TRUE);
  if (_i == BY_WAITING)
    ssg_spin_until (is_written ("game"));
  else
    ck_assert (is_written ("game") && ssg_controller_get_state (controller) == SSG_STATE_CLOSED);
  ck_assert_uint_eq (read_standing ()->n_entries, 1);
}
END_TEST

/* A file stands where the folder of games belongs. */
START_TEST (results_that_wait_keep_their_order_and_count_once)
{
  g_autoptr (SsgRecord) kept = NULL;
  const SsgStanding *standing;

  start (NULL);
  ssg_scratch_write ("shannon/games", "");
  ssg_fixture_open_text (ONE_EDGE);
  play (0);
  ssg_fixture_open (ssg_game_source_new_exercise (
      ssg_activity_choose_puzzle (document->activity, SSG_EXERCISE_GRADED, 1)));
  solve_puzzle ();
  ck_assert (read_standing ()->n_entries == 2 && !is_written ("puzzle"));

  g_unlink ("shannon/games");
  ssg_spin_until (is_written (" 0 small\n") && is_written ("solved"));
  standing = read_standing ();
  ck_assert (standing->n_entries == 2 && standing->n_solved == 1);
  ck_assert_uint_eq (
      ssg_standing_find_puzzle (standing, ssg_activity_get_result_id (document->activity))->latest,
      2);
  kept = ssg_journal_file_load (g_array_index (standing->games, SsgPastGame, 0).entry.id, NULL);
  ck_assert_ptr_nonnull (kept);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, ssg_fixture_set_up, ssg_fixture_tear_down);
  tcase_add_loop_test (tests, the_released_record_opens_whole, 0, 2 * SSG_JOURNAL_VERSION);
  tcase_add_test (tests, a_damaged_record_is_set_aside_and_the_rest_is_kept);
  tcase_add_test (tests, a_newer_record_is_left_alone);
  tcase_add_test (tests, two_programs_keep_each_others_entries);
  tcase_add_loop_test (tests, help_of_any_kind_marks_a_game, 0, N_HELPS);
  tcase_add_test (tests, losses_suggest_a_lower_level_and_become_a_puzzle);
  tcase_add_test (tests, a_weighted_game_is_kept_with_its_par_until_all_is_erased);
  tcase_add_test (tests, a_hint_earns_no_puzzle);
  tcase_add_test (tests, the_games_of_version_1_are_measured_once);
  tcase_add_test (tests, a_board_counts_from_the_default_size_on);
  tcase_add_loop_test (tests, only_a_win_on_a_large_board_beats_a_level, 0, 2);
  tcase_add_loop_test (tests, a_daily_puzzle_belongs_to_its_own_day, 0, 2);
  tcase_add_loop_test (tests, results_reach_the_record_once_there_is_room, 0, N_WAYS);
  tcase_add_test (tests, results_that_wait_keep_their_order_and_count_once);
}
