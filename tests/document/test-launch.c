/* Autosaves, settings, and what a start opens. The program is linked with --wrap for the functions
 * that a start must not call on the main thread. */
#include "activity/settings.h"
#include "document/fixture.h"
#include "support/samples.h"

#include <glib/gstdio.h>

static int n_calls, n_on_main_thread;
static GThread *main_thread;

static void
note_call (void)
{
  g_atomic_int_inc (&n_calls);
  if (g_thread_self () == main_thread)
    n_on_main_thread++;
}

/* NOLINTBEGIN(clang-diagnostic-reserved-identifier): the linker chooses these names. */
SsgBoard *__real_ssg_recipe_make (const SsgRecipe *self, GCancellable *cancellable, GError **error);
SsgBoard *__wrap_ssg_recipe_make (const SsgRecipe *self, GCancellable *cancellable, GError **error);
GFileInputStream *__real_g_file_read (GFile *file, GCancellable *cancellable, GError **error);
GFileInputStream *__wrap_g_file_read (GFile *file, GCancellable *cancellable, GError **error);
/* NOLINTEND(clang-diagnostic-reserved-identifier) */

SsgBoard *
__wrap_ssg_recipe_make (const SsgRecipe *self, GCancellable *cancellable, GError **error)
{
  note_call ();
  return __real_ssg_recipe_make (self, cancellable, error);
}

GFileInputStream *
__wrap_g_file_read (GFile *file, GCancellable *cancellable, GError **error)
{
  note_call ();
  return __real_g_file_read (file, cancellable, error);
}

/* Plays a move, and ends as if killed once it is autosaved. */
static void
leave_work (const char *name)
{
  guint n_before = ssg_fixture_count_autosaves (".autosave");

  ssg_scratch_write (name, WHEATSTONE);
  ssg_fixture_launch (name);
  ssg_game_play (game, 0);
  ssg_spin_until (ssg_fixture_count_autosaves (".autosave") > n_before);
}

START_TEST (a_start_makes_and_reads_nothing_on_the_main_thread)
{
  leave_work ("mine.ssg");
  main_thread = g_thread_self ();
  n_calls = 0;
  ssg_fixture_launch (NULL);
  ck_assert_uint_eq (ssg_fixture_get_cursor (), 1);
  ck_assert_int_ge (n_calls, 3);
  ck_assert_int_eq (n_on_main_thread, 0);
}
END_TEST

START_TEST (each_window_has_an_autosave_of_its_own)
{
  g_autoptr (SsgController) first = NULL;

  leave_work ("first.ssg");
  first = g_object_ref (controller);
  leave_work ("second.ssg");

  /* The first window is still open, and keeps its own. */
  ck_assert_uint_eq (ssg_fixture_launch (NULL), 1);
  g_clear_object (&first);
  ck_assert_uint_eq (ssg_fixture_launch (NULL), 2);

  /* A file brings back the work on it alone. */
  ck_assert_uint_eq (ssg_fixture_launch ("first.ssg"), 1);
  ck_assert (ssg_fixture_get_cursor () == 1 && ssg_document_has_unsaved_game (document));
  ssg_controller_close (controller, FALSE);
  ssg_fixture_answer (SSG_ANSWER_DISCARD);
  ck_assert_uint_eq (ssg_fixture_count_autosaves (".autosave"), 1);
}
END_TEST

START_TEST (a_file_that_cannot_be_opened_leaves_the_default_game)
{
  ssg_fixture_launch ("missing.ssg");
  ssg_assert_contains (failure, "No such file");
  ck_assert (!ssg_controller_is_starting (controller) && ssg_game_play (game, 0));
}
END_TEST

START_TEST (an_autosave_that_cannot_be_written_says_so)
{
  ssg_scratch_write ("shannon", "a file in the way");
  ssg_fixture_launch (NULL);
  ssg_game_play (game, 0);
  ssg_spin_until (failure != NULL);
  ssg_assert_contains (failure, "Not a directory");
}
END_TEST

START_TEST (the_frozen_autosave_opens_whole_and_a_damaged_one_is_set_aside)
{
  g_autofree char *path = ssg_source_path ("tests/samples/version-1.autosave");
  g_autofree char *text = ssg_scratch_read (path);

  if (_i == 1)
    *strstr (text, "move cut") = '\0';
  g_mkdir ("shannon", 0700);
  ssg_scratch_write ("shannon/old.autosave", text);
  ssg_fixture_launch (NULL);

  ck_assert_uint_eq (ssg_fixture_count_autosaves (".damaged"), _i);
  if (_i == 1)
    {
      ssg_assert_contains (failure, "was set aside");
      return;
    }
  ck_assert (ssg_fixture_get_cursor () == 1 && game->record->moves->len == 2);
  ck_assert (ssg_document_has_unsaved_game (document)
             && ssg_document_has_unsaved_drawing (document));
  ck_assert_int_eq (ssg_editor_get_board (document->editor)->total_weight, 2500000);
  ck_assert_str_eq (g_file_peek_path (document->save.file), "/nowhere/game.ssg");
  ck_assert_uint_eq (ssg_activity_get_exercise (document->activity).number, 1);
}
END_TEST

/* Its grade and number would now make another puzzle. */
START_TEST (a_graded_puzzle_comes_back_as_it_was_stored)
{
  g_autofree char *path = ssg_source_path ("tests/samples/version-1-graded.autosave");
  g_autofree char *text = ssg_scratch_read (path);
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *stored = NULL;
  g_autofree char *opened = NULL;
  SsgExercise exercise;

  g_mkdir ("shannon", 0700);
  ssg_scratch_write ("shannon/old.autosave", text);
  ssg_fixture_launch (NULL);

  ck_assert (g_key_file_load_from_file (keys, path, G_KEY_FILE_NONE, NULL));
  stored = g_key_file_get_string (keys, "Games", "game", NULL);
  opened = ssg_sample_write (game->record);
  ck_assert_str_eq (opened, stored);
  exercise = ssg_activity_get_exercise (document->activity);
  ck_assert (exercise.kind == SSG_EXERCISE_GRADED && exercise.series == 1 && exercise.number == 2);
}
END_TEST

START_TEST (the_frozen_settings_open_whole)
{
  g_autofree char *path = ssg_source_path ("tests/samples/version-1.settings");
  g_autofree char *text = ssg_scratch_read (path);
  g_autoptr (GKeyFile) frozen = g_key_file_new ();
  g_auto (GStrv) keys = NULL;
  g_autoptr (GPtrArray) lessons = ssg_lessons_load ();

  g_mkdir_with_parents ("glib-2.0/settings", 0700);
  ssg_scratch_write ("glib-2.0/settings/keyfile", text);
  ssg_fixture_launch (NULL);

  ck_assert (g_key_file_load_from_data (frozen, text, -1, 0, NULL));
  keys = g_key_file_get_keys (frozen, "org/shannongame/Shannon", NULL, NULL);
  for (char **key = keys; *key != NULL; key++)
    {
      g_autoptr (GVariant) value = g_settings_get_user_value (document->settings, *key);

      ck_assert_msg (value != NULL, "%s is lost", *key);
    }
  ck_assert (
      ssg_settings_is_lesson_done (document->settings, ((SsgLesson *) lessons->pdata[4])->id));
  ck_assert_uint_eq (ssg_activity_choose_puzzle (document->activity, SSG_EXERCISE_GRADED, 1).number,
                     5);

  /* The solved puzzles move into the record, though not while that cannot be written. */
  g_mkdir_with_parents ("shannon/record", 0700);
  for (guint run = 0; run < 3; run++)
    {
      SsgJournal *journal = ssg_journal_get (document->settings);
      g_autoptr (GVariant) left = NULL;

      ssg_journal_load (journal);
      ck_assert (ssg_journal_flush (journal));
      left = g_settings_get_user_value (document->settings, "puzzles-solved");
      ck_assert_int_eq (left != NULL, run == 0);
      ck_assert_uint_eq (ssg_journal_get_standing (journal)->n_earlier, run == 0 ? 0 : 4);
      ck_assert_uint_eq (ssg_journal_get_standing (journal)->n_entries, run == 0 ? 0 : 1);
      g_rmdir ("shannon/record");
      ssg_fixture_launch (NULL);
    }
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, ssg_fixture_set_up, ssg_fixture_tear_down);
  tcase_add_test (tests, a_start_makes_and_reads_nothing_on_the_main_thread);
  tcase_add_test (tests, each_window_has_an_autosave_of_its_own);
  tcase_add_test (tests, a_file_that_cannot_be_opened_leaves_the_default_game);
  tcase_add_test (tests, an_autosave_that_cannot_be_written_says_so);
  tcase_add_loop_test (tests, the_frozen_autosave_opens_whole_and_a_damaged_one_is_set_aside, 0, 2);
  tcase_add_test (tests, a_graded_puzzle_comes_back_as_it_was_stored);
  tcase_add_test (tests, the_frozen_settings_open_whole);
}
