/* What a person has made stays: through an edit of the board, another move, and the next game. */
#include "document/fixture.h"

#include "game/annotate.h"

#include <glib/gstdio.h>

#define assert_state(state) ck_assert_int_eq (ssg_controller_get_state (controller), state)

/* Four moves that leave the game open. */
#define LADDER                                                                                     \
  "vertex s 0 0\nvertex a 1 0\nvertex t 2 0\n"                                                     \
  "edge s a\nedge s a\nedge s a\nedge s a\nedge a t\nedge a t\nedge a t\n"
#define FOUR_MOVES "move short 1\nmove cut 2\nmove short 3\nmove cut 5\n"

static void
start (void)
{
  ssg_fixture_set_up ();
  ssg_scratch_copy ("examples/lehman.ssg", "lecture.ssg");
  ssg_fixture_launch (NULL);
}

static void
restart (void)
{
  ssg_controller_close (controller, TRUE);
  assert_state (SSG_STATE_CLOSED);
  ssg_fixture_launch (NULL);
}

static void
save (void)
{
  ssg_controller_save (controller, FALSE);
  ssg_fixture_wait ();
}

static void
play (const char *edges)
{
  for (const char *digit = edges; *digit != '\0'; digit++)
    {
      ck_assert (ssg_game_play (game, *digit - '1'));
      ssg_spin_until (!ssg_game_get_thinking (game));
    }
}

static void
assert_file_has (const char *name, const char *part)
{
  g_autofree char *text = ssg_scratch_read (name);

  ssg_assert_contains (text, part);
}

/* Edits. */

static void
edit_file (const char *name)
{
  ssg_fixture_open_file (name);
  ck_assert (ssg_controller_edit (controller, TRUE, NULL));
}

static void
delete_part (SsgVertex vertex, SsgEdge edge)
{
  ssg_editor_select (document->editor, (SsgSelection){ vertex, edge });
  ck_assert (ssg_editor_delete (document->editor, NULL));
}

typedef enum
{
  MOVE_VERTEX,
  RETITLE,
  ADD_VERTEX,
  SWAP_TERMINALS,
  OTHER_RULES,
  N_HARMLESS,

  DELETE_EDGE = N_HARMLESS,
  DELETE_VERTEX,
  OTHER_FIRST,
  OTHER_TERMINAL,
  TAKE_EDGE,
  N_EDITS
} Edit;

static void
make_edit (Edit edit)
{
  g_autoptr (SsgDraft) draft = ssg_draft_new (ssg_editor_get_board (document->editor));

  if (edit == MOVE_VERTEX)
    ssg_draft_get_vertex (draft, 6)->point.y += 0.5;
  if (edit == RETITLE)
    draft->title = "Two Trees";
  if (edit == SWAP_TERMINALS || edit == OTHER_TERMINAL)
    ssg_draft_set_terminal (draft, 0, edit == SWAP_TERMINALS ? 3 : 6);
  if (edit == OTHER_RULES)
    draft->rules = SSG_RULES_WEIGHTED;
  if (edit == OTHER_FIRST)
    draft->first = SSG_SIDE_SHORT;
  if (edit == TAKE_EDGE)
    ssg_draft_get_edge (draft, 3)->owner = SSG_SIDE_CUT;
  ck_assert (ssg_editor_commit (document->editor, draft, NULL, NULL));

  if (edit == ADD_VERTEX)
    ck_assert (ssg_editor_add (document->editor, 0, SSG_NONE, (SsgPoint){ -3, 1 }, NULL));
  if (edit == DELETE_EDGE || edit == DELETE_VERTEX)
    delete_part (edit == DELETE_VERTEX ? 4 : SSG_NONE, edit == DELETE_EDGE ? 2 : SSG_NONE);
}

/* The second round restarts the program before it saves, and the third plays instead. */
START_TEST (a_harmless_edit_keeps_the_whole_lecture_unasked)
{
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  edit_file ("lecture.ssg");
  before = ssg_sample_write (game->record);
  make_edit (_i % N_HARMLESS);
  if (_i / N_HARMLESS == 1)
    restart ();
  if (_i / N_HARMLESS == 2)
    ck_assert (ssg_controller_play_drawing (controller, NULL));
  else
    ssg_controller_save (controller, FALSE);
  ssg_fixture_wait ();
  assert_state (SSG_STATE_READY);
  ck_assert (!ssg_document_has_unsaved_drawing (document));

  after = _i / N_HARMLESS == 2 ? ssg_sample_write (game->record) : ssg_scratch_read ("lecture.ssg");
  ck_assert_str_ne (after, before);
  ck_assert_str_eq (strstr (after, "\nplayer"), strstr (before, "\nplayer"));
  ssg_assert_contains (after,
                       "# A study. Page Down leads through it, and F11 shows the notes large.\n"
                       "first cut");
}
END_TEST

static const struct
{
  const char *losses, *kept;
  guint n_moves;
} lossy[N_EDITS] = {
  [DELETE_EDGE] = { "On b–t: 10 marks", "branch\nmove short 11\n", 10 },
  [DELETE_VERTEX] = { "On t–c: 9 marks\nOn c–d: 9 marks\nOn h–c: 9 marks\n"
                      "From move 8 (c–d) on: 3 moves, 3 notes, 5 marks",
                      "mark yellow vertex s d", 7 },
  [OTHER_FIRST] = { "From move 1 (a–b) on: 12 moves, 12 notes, 76 marks", "note \"Lehman", 0 },
  [OTHER_TERMINAL] = { "From move 3 (h–s) on: 10 moves, 10 notes, 52 marks", "move short 10", 2 },
  [TAKE_EDGE] = { "From move 9 (t–c) on: 2 moves, 2 notes, 1 mark", "move short 5", 8 },
};

START_TEST (an_edit_names_what_it_loses_and_keeps_the_rest)
{
  g_autofree char *before = ssg_scratch_read ("lecture.ssg");

  edit_file ("lecture.ssg");
  make_edit (_i);
  for (SsgAnswer answer = SSG_ANSWER_CANCEL; answer <= SSG_ANSWER_DISCARD; answer++)
    {
      assert_file_has ("lecture.ssg", before);
      save ();
      assert_state (SSG_STATE_ASKING_TO_DROP_MOVES);
      ck_assert_str_eq (ssg_controller_get_cause (controller), lossy[_i].losses);
      ssg_fixture_answer (answer);
    }
  assert_file_has ("lecture.ssg", lossy[_i].kept);
  ssg_fixture_open_file ("lecture.ssg");
  ck_assert (failure == NULL && document->editor == NULL);
  ck_assert_uint_eq (game->record->moves->len, lossy[_i].n_moves);
}
END_TEST

START_TEST (play_and_save_as_ask_too)
{
  edit_file ("lecture.ssg");
  make_edit (TAKE_EDGE);
  if (_i == 0)
    ck_assert (ssg_controller_play_drawing (controller, NULL));
  else
    ssg_controller_save (controller, TRUE);
  assert_state (SSG_STATE_ASKING_TO_LEAVE_OUT);
  ck_assert_str_eq (ssg_controller_get_cause (controller), lossy[TAKE_EDGE].losses);
  ssg_fixture_answer (SSG_ANSWER_DISCARD);
  if (_i == 1)
    ssg_fixture_choose ("copy.ssg");
  assert_state (SSG_STATE_READY);
  ck_assert (game->record->moves->len == 8 && game->record->study != NULL);
  assert_file_has ("lecture.ssg", "move cut 4");
}
END_TEST

START_TEST (a_lost_variation_is_named_as_one)
{
  ssg_scratch_write ("mine.ssg", LADDER "move short 1\nbranch\nmove short 2\nmove cut 3\nend\n");
  edit_file ("mine.ssg");
  delete_part (SSG_NONE, 2);
  save ();
  ck_assert_str_eq (ssg_controller_get_cause (controller),
                    "In a variation, from move 2 (s–a #3) on: 1 move");
}
END_TEST

START_TEST (many_losses_are_summed_up)
{
  g_autoptr (GString) text = g_string_new (LADDER "vertex x 0 2\n");

  for (guint edge = 8; edge < 20; edge++)
    g_string_append_printf (text, "edge s x\nmark red edge %u\n", edge);
  ssg_scratch_write ("mine.ssg", text->str);
  edit_file ("mine.ssg");
  delete_part (3, SSG_NONE);
  save ();
  ssg_assert_contains (ssg_controller_get_cause (controller), "#15: 1 mark\nElsewhere: 4 marks");
}
END_TEST

#define COMMENTED                                                                                  \
  "vertex x 0 2\nvertex s 0 0\nvertex a 1 0 # the middle\nvertex t 2 0\n"                          \
  "edge x s\nedge s a\nedge s a # the twin\nedge a t\nedge a t\nlabel 4 top # its name\n"          \
  "move short 3 # the best\nmark red edge 5\nmark blue vertex a\nmove cut 4\nundone 1\n"

/* The second round restarts the program before the last save, and the third also saves earlier. */
START_TEST (moves_marks_and_comments_follow_new_numbers_and_names)
{
  g_autoptr (SsgDraft) draft = NULL;

  ssg_scratch_write ("mine.ssg", COMMENTED);
  edit_file ("mine.ssg");
  delete_part (0, SSG_NONE);
  if (_i == 2)
    save ();
  delete_part (SSG_NONE, 0);
  draft = ssg_draft_new (ssg_editor_get_board (document->editor));
  ssg_draft_get_vertex (draft, 1)->name = "m";
  ck_assert (ssg_editor_commit (document->editor, draft, NULL, NULL));
  ck_assert (ssg_editor_add (document->editor, 0, 1, (SsgPoint){ 0, 0 }, NULL));
  if (_i > 0)
    restart ();
  save ();

  assert_state (SSG_STATE_READY);
  assert_file_has ("mine.ssg", "vertex m 1 0  # the middle\nvertex t 2 0\n"
                               "edge s m  # the twin\nedge m t\nedge m t\nedge s m\n"
                               "label 2 top  # its name\nplayer short human\nplayer cut human\n"
                               "move short 1  # the best\nmark red edge 3\nmark blue vertex m\n"
                               "move cut 2\nundone 1\n");
}
END_TEST

START_TEST (undo_in_the_editor_leads_back_past_a_save)
{
  ssg_scratch_write ("mine.ssg", COMMENTED);
  edit_file ("mine.ssg");
  delete_part (0, SSG_NONE);
  save ();
  assert_file_has ("mine.ssg", "move short 2  # the best\nmark red edge 4\n");
  ssg_editor_undo (document->editor);
  save ();
  assert_file_has ("mine.ssg", "move short 3  # the best\nmark red edge 5\n");
}
END_TEST

/* As the first release wrote it, without numbers; and with numbers that cannot be right. */
START_TEST (an_autosaved_draft_without_numbers_is_matched_by_names)
{
  g_autofree char *text = g_strconcat (
      "[Autosave]\nversion=1\nunsaved=true\nediting=true\nrevising=true\n[Games]\n"
      "game=edge s x\\nedge s a\\nedge a t\\nedge a t\\nmove short 2\\nmove cut 4\\n\n"
      "draft=vertex s 0 0\\nvertex a 1 0\\nvertex t 2 0\\nedge s a\\nedge a t\\nedge a t\\n\n",
      _i == 1 ? "draft-edges=-1;0;1;3;\n" : "", "whole=true\n", NULL);

  g_mkdir ("shannon", 0700);
  ssg_scratch_write ("shannon/old.autosave", text);
  ssg_fixture_launch (NULL);
  ck_assert_uint_eq (ssg_fixture_count_autosaves (".damaged"), _i);
  if (_i == 1)
    return;

  save ();
  ssg_fixture_choose ("mine.ssg");
  assert_file_has ("mine.ssg", "move short 1\nmove cut 3\n");
}
END_TEST

/* Saved lines. */

enum
{
  BY_PAGING,
  BY_UNDO,
  BY_UNDONE_LINE,
  BY_PAGING_AND_REOPENING,
  BY_UNDO_AND_RESTART,
  N_WAYS_BACK
};

/* The second round is against the computer. */
START_TEST (a_saved_line_stays_as_a_variation)
{
  guint way = _i % N_WAYS_BACK;
  g_autofree char *text = g_strconcat (LADDER FOUR_MOVES, way == BY_UNDONE_LINE ? "undone 4\n" : "",
                                       _i >= N_WAYS_BACK ? "player cut beginner\n" : "", NULL);

  ssg_scratch_write ("mine.ssg", text);
  ssg_fixture_open_file ("mine.ssg");
  while (ssg_fixture_get_cursor () > 0)
    if (way == BY_UNDO || way == BY_UNDO_AND_RESTART)
      ssg_game_undo (game);
    else
      ssg_game_go_to (game, ssg_fixture_get_cursor () - 1);
  if (way == BY_PAGING_AND_REOPENING)
    {
      save ();
      ssg_fixture_open_file ("mine.ssg");
    }
  if (way == BY_UNDO_AND_RESTART)
    {
      ssg_controller_flush (controller);
      ssg_fixture_launch (NULL);
    }
  play ("4");
  save ();

  /* Where the move would have replaced the line, it takes its place as the main line. */
  if (way == BY_UNDO || _i >= N_WAYS_BACK)
    assert_file_has ("mine.ssg", "move short 4\nbranch\n" FOUR_MOVES "end\n");
  else
    assert_file_has ("mine.ssg", "move short 1\nbranch\nmove short 4\nend\nmove cut 2\n"
                                 "move short 3\nmove cut 5\n");
}
END_TEST

START_TEST (only_what_was_saved_stays_and_a_replaced_line_can_come_back)
{
  g_autofree char *text = NULL;

  ssg_fixture_open_text (LADDER FOUR_MOVES);
  ssg_game_undo (game);
  play ("6");
  save ();
  ssg_fixture_choose ("mine.ssg");
  assert_file_has ("mine.ssg", "move short 3\nmove cut 6\n");

  /* A move after the save is taken back as ever. */
  play ("4");
  ssg_game_undo (game);
  play ("7");
  ck_assert_ptr_null (game->record->study);

  ssg_game_take_up_line (game, 0);
  text = ssg_sample_write (game->record);
  ck_assert (g_str_has_suffix (text, FOUR_MOVES "branch\nmove cut 6\nmove short 7\nend\n"));
}
END_TEST

START_TEST (a_refutation_is_saved_only_when_it_is_kept)
{
  g_autoptr (SsgRecord) line = ssg_sample_record (LADDER "move short 4\nmove cut 5\n");

  ssg_scratch_write ("mine.ssg", LADDER "note Why?\nmove short 1\nundone 1\n");
  ssg_fixture_open_file ("mine.ssg");
  ssg_game_begin_refutation (game, line, 0);
  ssg_game_leave_refutation (game);
  ck_assert (!ssg_document_has_unsaved_game (document));
  play ("2");
  save ();
  assert_file_has ("mine.ssg", "move short 1\nbranch\nmove short 2\nend\nundone");

  ssg_game_keep_line (game, line->moves, 0);
  save ();
  assert_file_has ("mine.ssg", "move short 2\nend\nbranch\nmove short 4\nmove cut 5\nend\n");
}
END_TEST

static void
refute_any (GRand *random)
{
  g_autoptr (SsgRecord) line = ssg_record_copy (ssg_game_get_shown (game));

  ssg_record_push (line, ssg_sample_random_move (random, game->scene->position));
  if (ssg_game_is_refuting (game))
    ssg_game_keep_line (game, line->moves, game->record->cursor);
  else
    ssg_game_begin_refutation (game, line, line->cursor - 1);
}

/* Returns whether it is something by which a person asks for moves to go. */
static gboolean
do_anything (GRand *random)
{
  guint choice = g_rand_int_range (random, 0, 14);
  gboolean is_over = ssg_position_is_over (game->scene->position);
  guint old_length = game->record->moves->len;

  if (choice < 4 && !is_over)
    ssg_game_play (game, ssg_sample_random_move (random, game->scene->position));
  else if (choice < 6)
    ssg_game_undo (game);
  else if (choice == 6)
    ssg_game_go_to (game, g_rand_int_range (random, 0, (int) old_length + 1));
  else if (choice == 7)
    ssg_game_take_up_line (game, g_rand_int_range (random, 0, 3));
  else if (choice == 8 && !is_over)
    refute_any (random);
  else if (choice == 9)
    ssg_game_set_note (game, g_rand_int_range (random, 0, 4) == 0 ? "Why?" : "");
  else if (choice == 10)
    ssg_game_make_main_line (game);
  else if (choice == 11)
    ssg_game_switch_variation (game, 1);
  else if (choice == 12)
    ssg_game_delete_variation (game);
  else if (choice == 13 && ssg_game_can_undo_edit (game))
    ssg_game_undo_edit (game);
  return choice >= 12;
}

static void
assert_has_lines (const SsgStudy *study, const SsgStudy *part)
{
  g_autoptr (GArray) rows = ssg_study_list_rows (part);

  for (guint i = 0; i < rows->len; i++)
    {
      g_autoptr (GArray) moves =
          ssg_study_get_moves (part, g_array_index (rows, SsgStudyRow, i).node);

      ck_assert_uint_ne (ssg_study_find (study, moves, moves->len), SSG_NONE);
    }
}

/* Also, the record is always the kept part of the tree, and a file can hold it. */
START_TEST (whatever_is_done_the_saved_lines_stay)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  g_autoptr (SsgStudy) saved = ssg_study_new (NULL);

  ssg_fixture_open_text (LADDER);
  for (guint step = 0; step < 400; step++)
    {
      gboolean is_saved = do_anything (random) || g_rand_int_range (random, 0, 10) == 0;
      g_autofree char *text = ssg_sample_write (game->record);
      g_autoptr (SsgRecord) read = ssg_sample_record (text);
      g_autoptr (SsgStudy) written = ssg_record_copy_study (read);
      g_autoptr (SsgStudy) kept = ssg_move_tree_get_kept (game->tree);

      assert_has_lines (kept, written);
      assert_has_lines (written, kept);
      if (is_saved)
        {
          ssg_game_mark_saved (game);
          ssg_study_unref (saved);
          saved = ssg_study_ref (written);
        }
      assert_has_lines (written, saved);
    }
}
END_TEST

START_TEST (undoing_a_note_drops_no_line_that_was_taken_up_since)
{
  ssg_fixture_open_text (LADDER FOUR_MOVES);
  ssg_game_undo (game);
  play ("6");
  ssg_game_set_note (game, "Why?");
  ssg_game_take_up_line (game, 0);
  ck_assert (!ssg_game_can_undo_edit (game));
}
END_TEST

/* Games that are set aside. */

static SsgJournal *
get_journal (void)
{
  return ssg_journal_get (document->settings);
}

static const SsgStanding *
read_standing (void)
{
  ssg_journal_load (get_journal ());
  ssg_spin_until (!ssg_journal_is_working (get_journal ()));
  return ssg_journal_get_standing (get_journal ());
}

static guint
count_game_files (void)
{
  g_autoptr (GDir) listing = g_dir_open ("shannon/games", 0, NULL);
  guint count = 0;

  while (g_dir_read_name (listing) != NULL)
    count++;
  return count;
}

static SsgEntry
get_only_game (void)
{
  const GArray *games = read_standing ()->games;

  ck_assert_uint_eq (games->len, 1);
  ck_assert_uint_eq (count_game_files (), 1);
  return g_array_index (games, SsgPastGame, 0).entry;
}

static void
play_again (void)
{
  const SsgScene *scene = game->scene;

  ssg_fixture_open (ssg_game_source_new_snapshot (
      ssg_document_derive (document, ssg_record_new (scene->position->board)), scene->drawing));
}

static void
open_only_game (void)
{
  ssg_fixture_open (ssg_game_source_new_past_game (get_only_game ().id));
  assert_state (SSG_STATE_READY);
}

START_TEST (a_finished_game_of_two_people_outlasts_play_again_and_a_restart)
{
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  ssg_fixture_open_text (LADDER);
  play ("125");
  before = ssg_sample_write (game->record);
  play_again ();
  ck_assert (ssg_fixture_get_cursor () == 0 && ssg_controller_has_set_aside (controller));

  /* To bring it back and leave it once more does not list it twice. */
  ssg_controller_bring_back (controller);
  ssg_game_go_to (game, 1);
  play_again ();
  restart ();
  ck_assert (!get_only_game ().is_unfinished && get_only_game ().count == 3);
  open_only_game ();
  after = ssg_sample_write (game->record);
  ck_assert_str_eq (after, before);
}
END_TEST

/* In the second round the game is over. */
START_TEST (play_in_the_editor_goes_on_with_a_game_or_sets_it_aside)
{
  ssg_fixture_open_text (LADDER);
  play (_i == 0 ? "12" : "125");
  ck_assert (ssg_controller_edit (controller, TRUE, NULL));
  make_edit (RETITLE);
  ck_assert (ssg_controller_play_drawing (controller, NULL));
  ssg_fixture_wait ();
  ck_assert (document->editor == NULL && game->record->board->title != NULL);
  ck_assert_uint_eq (game->record->moves->len, _i == 0 ? 2 : 0);
  ck_assert_uint_eq (read_standing ()->games->len, _i);
}
END_TEST

/* Short wins whatever Cut does. The second round has had help. */
START_TEST (an_unfinished_game_is_played_on_and_counts_only_at_its_end)
{
  SsgLevelScore score;

  ssg_fixture_open_text (LADDER "edge s x\nedge s x\nedge a t\nedge a t\nplayer cut beginner");
  play ("1");
  if (_i == 1)
    {
      ssg_game_undo (game);
      ssg_game_redo (game);
    }
  for (guint round = 0; round < 2; round++)
    {
      play_again ();
      assert_state (SSG_STATE_READY);
      ck_assert (get_only_game ().is_unfinished && get_only_game ().count == 2 + 2 * round);
      score = ssg_standing_score (read_standing (), SSG_LEVEL_BEGINNER);
      ck_assert_uint_eq (score.n_won[SSG_SIDE_SHORT] + score.n_lost[SSG_SIDE_SHORT], 0);
      ck_assert_uint_eq (ssg_standing_count_losses (read_standing (), SSG_LEVEL_BEGINNER), 0);

      open_only_game ();
      restart ();
      if (round == 0)
        play (ssg_game_may_play (game, 7) ? "8" : "9");
    }
  for (SsgEdge edge = 4; !ssg_position_is_over (game->scene->position); edge += edge == 6 ? 3 : 1)
    ssg_game_play (game, edge);

  ck_assert_int_eq (get_only_game ().kind, SSG_ENTRY_GAME);
  play_again ();
  ck_assert (get_only_game ().kind == SSG_ENTRY_GAME && !ssg_controller_has_set_aside (controller));
  score = ssg_standing_score (read_standing (), SSG_LEVEL_BEGINNER);
  ck_assert (score.n_won[SSG_SIDE_SHORT] == 1 && score.n_helped[SSG_SIDE_SHORT] == (guint) _i);
}
END_TEST

/* A file stands where the folder of games belongs. */
START_TEST (a_game_that_cannot_be_set_aside_is_asked_about)
{
  g_mkdir ("shannon", 0700);
  ssg_scratch_write ("shannon/games", "");
  ssg_fixture_open_text (LADDER);
  play ("1");
  play_again ();
  assert_state (SSG_STATE_ASKING_TO_SAVE_GAME);
  ssg_assert_contains (ssg_controller_get_cause (controller), "Past Games");
  ssg_fixture_answer (SSG_ANSWER_CANCEL);

  play ("2");
  g_unlink ("shannon/games");
  play_again ();
  assert_state (SSG_STATE_READY);
  ck_assert_uint_eq (get_only_game ().count, 2);

  ssg_journal_erase (get_journal ());
  ck_assert (read_standing ()->games->len == 0 && count_game_files () == 0);
}
END_TEST

START_TEST (a_move_during_the_writing_is_set_aside_too)
{
  ssg_fixture_open_text (LADDER);
  play ("1");
  play_again ();
  play ("12");
  ssg_controller_bring_back (controller);
  assert_state (SSG_STATE_SAVING);
  ck_assert (ssg_game_play (game, 2));
  ssg_fixture_wait ();
  ck_assert_uint_eq (ssg_fixture_get_cursor (), 1);
  ck_assert_uint_eq (read_standing ()->games->len, 2);
  ck_assert_uint_eq (g_array_index (read_standing ()->games, SsgPastGame, 1).entry.count, 3);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, start, ssg_fixture_tear_down);
  tcase_add_loop_test (tests, a_harmless_edit_keeps_the_whole_lecture_unasked, 0, 3 * N_HARMLESS);
  tcase_add_loop_test (tests, an_edit_names_what_it_loses_and_keeps_the_rest, N_HARMLESS, N_EDITS);
  tcase_add_loop_test (tests, play_and_save_as_ask_too, 0, 2);
  tcase_add_test (tests, a_lost_variation_is_named_as_one);
  tcase_add_loop_test (tests, moves_marks_and_comments_follow_new_numbers_and_names, 0, 3);
  tcase_add_test (tests, many_losses_are_summed_up);
  tcase_add_test (tests, undo_in_the_editor_leads_back_past_a_save);
  tcase_add_loop_test (tests, an_autosaved_draft_without_numbers_is_matched_by_names, 0, 2);
  tcase_add_loop_test (tests, a_saved_line_stays_as_a_variation, 0, 2 * N_WAYS_BACK);
  tcase_add_test (tests, only_what_was_saved_stays_and_a_replaced_line_can_come_back);
  tcase_add_test (tests, a_refutation_is_saved_only_when_it_is_kept);
  tcase_add_loop_test (tests, whatever_is_done_the_saved_lines_stay, 0, 6);
  tcase_add_test (tests, undoing_a_note_drops_no_line_that_was_taken_up_since);
  tcase_add_test (tests, a_finished_game_of_two_people_outlasts_play_again_and_a_restart);
  tcase_add_loop_test (tests, an_unfinished_game_is_played_on_and_counts_only_at_its_end, 0, 2);
  tcase_add_loop_test (tests, play_in_the_editor_goes_on_with_a_game_or_sets_it_aside, 0, 2);
  tcase_add_test (tests, a_game_that_cannot_be_set_aside_is_asked_about);
  tcase_add_test (tests, a_move_during_the_writing_is_set_aside_too);
}
