/* The controller's states, for every way of replacing and closing. */
#include "document/fixture.h"

#include "game/annotate.h"

#include <glib/gstdio.h>

#define assert_state(state) ck_assert_int_eq (ssg_controller_get_state (controller), state)

static void
start (void)
{
  ssg_fixture_set_up ();
  ssg_scratch_write ("mine.ssg", WHEATSTONE);
  ssg_scratch_write ("other.ssg", "edge s t");
  ssg_fixture_launch (NULL);
}

static char *
write_game (void)
{
  return ssg_sample_write (game->record);
}

static void
assert_holds (const char *name, const char *part, gboolean does)
{
  g_autofree char *text = ssg_scratch_read (name);

  ck_assert_msg ((strstr (text, part) != NULL) == does, "“%s” and %s: %s", part, name, text);
}

/* Adds the vertex c, or d if there is one, and so on. */
static void
add_vertex (void)
{
  double y = 5 + ssg_editor_get_board (document->editor)->n_vertices;

  ck_assert (ssg_editor_add (document->editor, 0, SSG_NONE, (SsgPoint){ 1, y }, NULL));
}

static void
revise (void)
{
  ck_assert (ssg_controller_edit (controller, TRUE, NULL));
  add_vertex ();
}

static void
save (gboolean to_new_file)
{
  ssg_controller_save (controller, to_new_file);
  ssg_fixture_wait ();
}

static void
play (const char *edges)
{
  for (const char *digit = edges; *digit != '\0'; digit++)
    ck_assert (ssg_game_play (game, *digit - '1'));
}

typedef enum
{
  UNTOUCHED,
  MOVED,
  FINISHED,
  DRAWN_AND_FINISHED,
  ANNOTATED,
  IN_LESSON,
  FILE_AS_SAVED,
  FILE_BEHIND,
  EDITING,
  EDITING_AND_MOVED,
  EDITING_AND_FILE_BEHIND,
  N_SITUATIONS
} Situation;

static void
bring_about (Situation situation)
{
  if (situation == IN_LESSON)
    {
      ssg_fixture_open (ssg_game_source_new_exercise ((SsgExercise){ SSG_EXERCISE_LESSON, 0, 0 }));
      play ("2");
      return;
    }

  if (situation == FILE_AS_SAVED || situation == FILE_BEHIND
      || situation == EDITING_AND_FILE_BEHIND)
    ssg_fixture_open_file ("mine.ssg");
  else
    ssg_fixture_open_text (WHEATSTONE);
  if (situation == DRAWN_AND_FINISHED)
    {
      revise ();
      ck_assert (ssg_controller_play_drawing (controller, NULL));
      ssg_fixture_wait ();
    }

  if (situation == FINISHED || situation == DRAWN_AND_FINISHED)
    play ("124");
  else if (situation == MOVED || situation == FILE_BEHIND || situation > EDITING)
    play ("1");
  if (situation == ANNOTATED)
    ssg_game_set_note (game, "Why?");
  if (situation >= EDITING)
    revise ();
}

typedef enum
{
  BY_NEW_GAME,
  BY_REMATCH,
  BY_PUZZLE,
  BY_FILE,
  BY_PASTE,
  BY_CLOSING_ONE,
  BY_CLOSING_THE_LAST,
  N_WAYS
} Way;

static void
leave (Way way)
{
  const SsgScene *scene = game->scene;
  SsgSetup setup = ssg_setup_get_default ();

  if (way == BY_NEW_GAME)
    ssg_fixture_open (ssg_game_source_new_setup (&setup));
  else if (way == BY_REMATCH)
    ssg_fixture_open (ssg_game_source_new_snapshot (
        ssg_document_derive (document, ssg_record_new (scene->position->board)), scene->drawing));
  else if (way == BY_PUZZLE)
    ssg_fixture_open (ssg_game_source_new_exercise ((SsgExercise){ SSG_EXERCISE_GRADED, 1, 1 }));
  else if (way == BY_FILE)
    ssg_fixture_open_file ("other.ssg");
  else if (way == BY_PASTE)
    ssg_fixture_open_text ("edge s t");
  else
    ssg_controller_close (controller, way == BY_CLOSING_THE_LAST);
}

/* What is asked about: G is the game, and D the drawing. U is no question: the game is set aside,
 * with an offer to undo. */
static const char *const expected[N_SITUATIONS][N_WAYS] = {
  [UNTOUCHED] = { "", "", "", "", "", "", "" },
  [MOVED] = { "U", "U", "U", "G", "G", "G", "" },
  [FINISHED] = { "U", "U", "U", "G", "G", "G", "" },
  [DRAWN_AND_FINISHED] = { "U", "U", "U", "G", "G", "G", "" },
  [ANNOTATED] = { "G", "G", "G", "G", "G", "G", "" },
  [IN_LESSON] = { "", "", "", "", "", "", "" },
  [FILE_AS_SAVED] = { "", "", "", "", "", "", "" },
  [FILE_BEHIND] = { "G", "G", "G", "G", "G", "G", "G" },
  [EDITING] = { "D", "D", "D", "D", "D", "D", "" },
  [EDITING_AND_MOVED] = { "DU", "DU", "DU", "DG", "DG", "DG", "" },
  [EDITING_AND_FILE_BEHIND] = { "DG", "DG", "DG", "DG", "DG", "DG", "DG" },
};

static void
count (guint *n_times)
{
  ++*n_times;
}

static void
assert_has_left (Way way, guint n_replaced)
{
  assert_state (way >= BY_CLOSING_ONE ? SSG_STATE_CLOSED : SSG_STATE_READY);
  ck_assert_uint_eq (n_replaced, way < BY_CLOSING_ONE);
  ck_assert (way >= BY_CLOSING_ONE || document->editor == NULL);
}

START_TEST (cancel_changes_nothing_and_discard_goes_on)
{
  Way way = _i % N_WAYS;
  const char *questions = expected[_i / N_WAYS][way];
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  guint n_replaced = 0;

  bring_about (_i / N_WAYS);
  before = write_game ();
  g_signal_connect_swapped (controller, "replaced", G_CALLBACK (count), &n_replaced);
  leave (way);

  for (const char *question = questions; *question != '\0' && *question != 'U'; question++)
    {
      SsgControllerState state =
          *question == 'G' ? SSG_STATE_ASKING_TO_SAVE_GAME : SSG_STATE_ASKING_TO_SAVE_DRAWING;
      g_autofree char *now = NULL;

      assert_state (state);
      ssg_fixture_answer (SSG_ANSWER_CANCEL);
      assert_state (SSG_STATE_READY);
      now = write_game ();
      ck_assert_str_eq (now, before);
      ck_assert (n_replaced == 0
                 && ssg_document_has_unsaved_drawing (document) == (*question == 'D'));

      leave (way);
      assert_state (state);
      ssg_fixture_answer (SSG_ANSWER_DISCARD);
    }
  assert_has_left (way, n_replaced);
  assert_holds ("mine.ssg", "move", FALSE);

  ck_assert_int_eq (ssg_controller_can_bring_back (controller), strchr (questions, 'U') != NULL);
  if (strchr (questions, 'U') != NULL)
    {
      ssg_controller_bring_back (controller);
      ssg_fixture_wait ();
      after = write_game ();
      ck_assert_str_eq (after, before);
      ck_assert (ssg_document_has_unsaved_game (document));
    }
}
END_TEST

/* Whatever was unsaved is in a file afterwards, or comes back at the next start. */
START_TEST (saving_whenever_asked_loses_nothing)
{
  Situation situation = _i / N_WAYS;
  Way way = _i % N_WAYS;
  const char *questions = expected[situation][way];
  g_autoptr (GString) kept = g_string_new (NULL);
  g_autofree char *before = NULL;
  guint n_files = 0, n_replaced = 0;

  bring_about (situation);
  before = write_game ();
  g_signal_connect_swapped (controller, "replaced", G_CALLBACK (count), &n_replaced);
  leave (way);
  while (ssg_controller_get_state (controller) != SSG_STATE_READY
         && ssg_controller_get_state (controller) != SSG_STATE_CLOSED)
    if (ssg_controller_get_state (controller) == SSG_STATE_CHOOSING_FILE)
      ssg_fixture_choose (n_files++ == 0 ? "first" : "second");
    else
      ssg_fixture_answer (SSG_ANSWER_ACCEPT);
  assert_has_left (way, n_replaced);

  for (const char **name = (const char *[]){ "mine.ssg", "first.ssg", "second.ssg", NULL };
       *name != NULL; name++)
    if (g_file_test (*name, G_FILE_TEST_EXISTS))
      {
        g_autofree char *text = ssg_scratch_read (*name);

        g_string_append (kept, text);
      }
  /* The moves of a game whose board was edited are saved with that. */
  if (strpbrk (questions, "GU") != NULL && *questions != 'U')
    ssg_assert_contains (kept->str, *questions == 'D' ? strstr (before, "player") : before);
  if (strchr (questions, 'D') != NULL)
    ssg_assert_contains (kept->str, "edge s c");

  if (way == BY_CLOSING_ONE)
    ck_assert_uint_eq (ssg_fixture_count_autosaves (".autosave"), 0);
  if (way == BY_CLOSING_THE_LAST && *questions == '\0')
    {
      g_autofree char *restored = NULL;
      gboolean was_unsaved = ssg_document_has_unsaved_game (document);

      ssg_fixture_launch (NULL);
      restored = write_game ();
      ck_assert_str_eq (restored, before);
      ck_assert_int_eq (ssg_document_has_unsaved_game (document), was_unsaved);
      ck_assert_int_eq (ssg_document_has_unsaved_drawing (document), situation >= EDITING);
    }
}
END_TEST

START_TEST (what_is_given_up_at_closing_does_not_come_back)
{
  bring_about (FILE_BEHIND);
  ssg_controller_close (controller, TRUE);
  ssg_fixture_answer (SSG_ANSWER_DISCARD);
  ssg_fixture_launch (NULL);
  ck_assert (document->save.file != NULL && game->record->moves->len == 0);
  ck_assert (!ssg_document_has_unsaved_game (document));
}
END_TEST

START_TEST (a_failed_or_cancelled_save_stops_the_closing)
{
  bring_about (MOVED);
  for (guint fails = 0; fails < 2; fails++)
    {
      ssg_controller_close (controller, FALSE);
      ssg_fixture_answer (SSG_ANSWER_ACCEPT);
      if (fails)
        ssg_fixture_choose ("missing/game.ssg");
      else
        ssg_controller_choose_file (controller, NULL);
      assert_state (SSG_STATE_READY);
      ck_assert (ssg_document_has_unsaved_game (document));
    }
  ssg_assert_contains (failure, "No such file");

  /* The wish to close is gone. */
  save (FALSE);
  ssg_fixture_choose ("game.ssg");
  assert_state (SSG_STATE_READY);
}
END_TEST

START_TEST (without_an_autosave_the_last_window_asks)
{
  ssg_scratch_write ("shannon", "a file in the way");
  bring_about (MOVED);
  ssg_controller_close (controller, TRUE);
  assert_state (SSG_STATE_ASKING_TO_SAVE_GAME);
  ssg_assert_contains (ssg_controller_get_cause (controller), "Not a directory");
  ssg_fixture_answer (SSG_ANSWER_DISCARD);
  assert_state (SSG_STATE_CLOSED);
}
END_TEST

START_TEST (a_changed_file_is_asked_about)
{
  bring_about (_i < 3 ? FILE_BEHIND : FILE_AS_SAVED);
  if (_i >= 3)
    revise ();
  ssg_scratch_write ("mine.ssg", "edge s t # theirs");
  save (FALSE);
  assert_state (SSG_STATE_ASKING_TO_OVERWRITE);
  ssg_fixture_answer (_i % 3);
  if (_i % 3 == SSG_ANSWER_ACCEPT)
    ssg_fixture_choose ("copy.ssg");

  assert_state (SSG_STATE_READY);
  assert_holds ("mine.ssg", "theirs", _i % 3 != SSG_ANSWER_DISCARD);
  ck_assert_int_eq (ssg_document_has_unsaved_game (document)
                        || ssg_document_has_unsaved_drawing (document),
                    _i % 3 == SSG_ANSWER_CANCEL);
}
END_TEST

START_TEST (wishes_wait_for_a_save_or_a_question)
{
  bring_about (FILE_BEHIND);
  ssg_controller_save (controller, FALSE);
  ssg_controller_close (controller, FALSE);
  assert_state (SSG_STATE_SAVING);
  ssg_fixture_wait ();
  assert_state (SSG_STATE_CLOSED);

  /* What is read from the very file that is then saved is out of date. */
  ssg_fixture_launch ("mine.ssg");
  play ("2");
  ssg_fixture_open_file ("mine.ssg");
  ssg_fixture_answer (SSG_ANSWER_ACCEPT);
  ck_assert_uint_eq (ssg_fixture_get_cursor (), 2);

  /* Closing comes before a game that arrives during its question. */
  play ("3");
  ssg_controller_close (controller, FALSE);
  ssg_fixture_open_text ("edge s t");
  assert_state (SSG_STATE_ASKING_TO_SAVE_GAME);
  ssg_fixture_answer (SSG_ANSWER_DISCARD);
  assert_state (SSG_STATE_CLOSED);
}
END_TEST

START_TEST (a_revised_board_is_saved_to_its_file_and_stays_in_the_editor)
{
  bring_about (FILE_AS_SAVED);
  revise ();
  save (FALSE);
  assert_state (SSG_STATE_READY);
  assert_holds ("mine.ssg", "edge s c", TRUE);
  ck_assert (document->editor != NULL && !ssg_document_has_unsaved_drawing (document));

  /* A change during the save is not saved, and neither is the board that Undo leads back to. */
  add_vertex ();
  ssg_controller_save (controller, FALSE);
  add_vertex ();
  ssg_fixture_wait ();
  assert_holds ("mine.ssg", "edge s e", FALSE);
  ck_assert (ssg_document_has_unsaved_drawing (document));
  ssg_editor_undo (document->editor);
  ck_assert (!ssg_document_has_unsaved_drawing (document));

  if (_i == 0)
    ssg_controller_stop_editing (controller);
  else
    ck_assert (ssg_controller_play_drawing (controller, NULL));
  ck_assert (document->editor == NULL && document->save.file != NULL);
  ck_assert (!ssg_document_has_unsaved_game (document));
  ck_assert_uint_eq (game->record->board->n_vertices, 6);
}
END_TEST

START_TEST (saving_a_revised_board_asks_before_moves_are_lost)
{
  bring_about (FILE_BEHIND);
  ssg_controller_edit (controller, TRUE, NULL);
  save (FALSE);
  assert_holds ("mine.ssg", "move short 1", TRUE);

  add_vertex ();
  ssg_editor_select (document->editor, (SsgSelection){ SSG_NONE, 0 });
  ssg_editor_delete (document->editor, NULL);
  save (FALSE);
  assert_state (SSG_STATE_ASKING_TO_DROP_MOVES);
  ssg_fixture_answer (_i);
  if (_i == SSG_ANSWER_ACCEPT)
    ssg_fixture_choose ("copy.ssg");
  assert_state (SSG_STATE_READY);
  assert_holds ("mine.ssg", "move short 1", _i != SSG_ANSWER_DISCARD);
  assert_holds ("mine.ssg", "edge s c", _i == SSG_ANSWER_DISCARD);
  ck_assert_int_eq (ssg_document_has_unsaved_drawing (document), _i == SSG_ANSWER_CANCEL);
}
END_TEST

/* The second time, the program is restarted in between. */
START_TEST (a_new_drawing_never_takes_the_games_file)
{
  g_autofree char *name = NULL;
  GFile *near;

  bring_about (FILE_AS_SAVED);
  ssg_controller_edit (controller, FALSE, NULL);
  add_vertex ();
  if (_i == 1)
    {
      ssg_controller_close (controller, TRUE);
      ssg_fixture_launch (NULL);
    }
  save (FALSE);
  name = ssg_controller_propose_name (controller, &near);
  ck_assert_str_eq (name, "Untitled Board.ssg");
  ssg_fixture_choose ("drawn.ssg");
  add_vertex ();
  if (_i == 1)
    {
      ssg_controller_close (controller, TRUE);
      ssg_fixture_launch (NULL);
    }
  save (FALSE);
  assert_holds ("drawn.ssg", "edge s b", TRUE);
  assert_holds ("mine.ssg", WHEATSTONE, TRUE);
}
END_TEST

START_TEST (the_editor_hands_over_only_the_board_that_was_played)
{
  bring_about (EDITING);
  ssg_controller_play_drawing (controller, NULL);
  add_vertex ();
  ssg_fixture_wait ();
  assert_state (SSG_STATE_ASKING_TO_SAVE_DRAWING);
  ssg_fixture_answer (SSG_ANSWER_CANCEL);

  ssg_controller_stop_editing (controller);
  assert_state (SSG_STATE_ASKING_TO_SAVE_DRAWING);
  ssg_fixture_answer (SSG_ANSWER_ACCEPT);
  ssg_fixture_choose ("drawn.ssg");
  ck_assert_ptr_null (document->editor);
  assert_holds ("drawn.ssg", "edge s d", TRUE);
}
END_TEST

static void
keep_cause (const char **kept, const char *cause)
{
  *kept = g_intern_string (cause);
}

START_TEST (without_graphviz_a_board_says_so_and_a_drawing_stays)
{
  g_autofree char *path = g_strdup (g_getenv ("PATH"));
  g_autoptr (GFile) file = g_file_new_for_path ("mine.ssg");
  g_autoptr (SsgGameSource) source = ssg_game_source_new_file (file);
  g_autoptr (SsgLoadedGame) loaded = NULL;
  g_autoptr (SsgEditor) editor = ssg_editor_new (NULL, NULL);
  const char *cause = NULL;

  ssg_scratch_write ("mine.ssg", "edge s a\nedge a t");
  g_setenv ("PATH", "/nonexistent", TRUE);
  loaded = ssg_game_source_load (source, NULL, NULL);
  g_signal_connect_swapped (editor, "refused", G_CALLBACK (keep_cause), &cause);
  ssg_editor_tidy (editor);
  ssg_spin_until (cause != NULL);
  g_setenv ("PATH", path, TRUE);

  ck_assert_uint_eq (loaded->warnings->len, 1);
  ssg_assert_contains ((char *) loaded->warnings->pdata[0], "Graphviz is not installed");
  ssg_assert_contains (cause, "Graphviz is not installed");
  ck_assert (!ssg_editor_can_undo (editor));
}
END_TEST

START_TEST (the_computer_waits_behind_the_editor)
{
  ssg_scratch_write ("mine.ssg", WHEATSTONE "player short beginner");
  ssg_fixture_open_file ("mine.ssg");
  ssg_spin_until (ssg_fixture_get_cursor () == 1);
  revise ();
  ssg_editor_select (document->editor,
                     (SsgSelection){ SSG_NONE, ssg_edges_get (game->record->moves, 0) });
  ssg_editor_delete (document->editor, NULL);
  save (FALSE);
  ssg_fixture_answer (SSG_ANSWER_DISCARD);
  ck_assert (!ssg_game_get_thinking (game) && ssg_fixture_get_cursor () == 0);
  ssg_controller_stop_editing (controller);
  ssg_spin_until (ssg_fixture_get_cursor () == 1);
}
END_TEST

static void
assert_proposed (SsgLevel cut_level, SsgSide first)
{
  SsgSetup proposed = ssg_setup_recall (document->settings);

  ck_assert_int_eq (proposed.seats[SSG_SIDE_SHORT].who, SSG_WHO_PERSON);
  ck_assert_int_eq (proposed.seats[SSG_SIDE_CUT].level, cut_level);
  ck_assert (proposed.first == first && proposed.recipe.rules == SSG_RULES_CLASSIC);
}

START_TEST (only_a_persons_own_games_change_what_new_game_proposes)
{
  SsgSetup setup = ssg_setup_get_default ();

  ssg_scratch_write ("other.ssg", WHEATSTONE "rules weighted\nplayer cut master");
  setup.seats[SSG_SIDE_CUT] = ssg_seat_for_level (SSG_LEVEL_AMATEUR);
  setup.first = SSG_SIDE_CUT;
  assert_proposed (SSG_LEVEL_BEGINNER, SSG_SIDE_SHORT);
  ssg_fixture_open (ssg_game_source_new_setup (&setup));
  assert_proposed (SSG_LEVEL_AMATEUR, SSG_SIDE_CUT);
  ssg_game_set_seat (game, SSG_SIDE_CUT, ssg_seat_for_level (SSG_LEVEL_SHANNON));

  for (Way way = BY_PUZZLE; way <= BY_PASTE; way++)
    {
      leave (way);
      ssg_controller_close (controller, TRUE);
      ssg_fixture_launch (NULL);
      leave (BY_REMATCH);
      ssg_game_set_seat (game, SSG_SIDE_CUT, ssg_seat_for_level (SSG_LEVEL_BEGINNER));
      assert_proposed (SSG_LEVEL_SHANNON, SSG_SIDE_CUT);
    }
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, start, ssg_fixture_tear_down);
  tcase_add_loop_test (tests, cancel_changes_nothing_and_discard_goes_on, 0, N_SITUATIONS * N_WAYS);
  tcase_add_loop_test (tests, saving_whenever_asked_loses_nothing, 0, N_SITUATIONS * N_WAYS);
  tcase_add_test (tests, what_is_given_up_at_closing_does_not_come_back);
  tcase_add_test (tests, a_failed_or_cancelled_save_stops_the_closing);
  tcase_add_test (tests, without_an_autosave_the_last_window_asks);
  tcase_add_loop_test (tests, a_changed_file_is_asked_about, 0, 6);
  tcase_add_test (tests, wishes_wait_for_a_save_or_a_question);
  tcase_add_loop_test (tests, a_revised_board_is_saved_to_its_file_and_stays_in_the_editor, 0, 2);
  tcase_add_loop_test (tests, saving_a_revised_board_asks_before_moves_are_lost, 0, 3);
  tcase_add_loop_test (tests, a_new_drawing_never_takes_the_games_file, 0, 2);
  tcase_add_test (tests, the_editor_hands_over_only_the_board_that_was_played);
  tcase_add_test (tests, without_graphviz_a_board_says_so_and_a_drawing_stays);
  tcase_add_test (tests, the_computer_waits_behind_the_editor);
  tcase_add_test (tests, only_a_persons_own_games_change_what_new_game_proposes);
}
