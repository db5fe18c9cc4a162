/* Version 2 of the .ssg format: variations, notes, marks and edge names. */
#include "core/endings.h"
#include "formats/files.h"
#include "support/check-main.h"
#include "support/samples.h"
#include "support/scratch.h"

static char *
read_frozen (void)
{
  g_autofree char *path = ssg_source_path ("tests/samples/version-2.ssg");

  return ssg_scratch_read (path);
}

START_TEST (the_frozen_sample_opens_whole)
{
  g_autofree char *text = read_frozen ();
  g_autoptr (SsgRecord) record = ssg_sample_record (text);
  g_autofree char *written = ssg_sample_write (record);
  g_autoptr (GArray) rows = ssg_study_list_rows (record->study);

  ck_assert (record->moves->len == 3 && record->cursor == 2 && rows->len == 8);
  ck_assert_uint_eq (ssg_edges_get (record->moves, 2), 1);
  ck_assert_str_eq (ssg_board_get_label (record->board, 4), "e_5 # \"last\"");
  ck_assert_str_eq (ssg_study_get (record->study, SSG_START)->note, "Who wins?\nA second line");
  record->cursor = 1;
  ck_assert_uint_eq (ssg_record_get_marks (record)->len, 5);
  ck_assert_str_eq (written, text);
}
END_TEST

START_TEST (a_study_reads_alike_however_it_is_typed)
{
  static const char *const changes[][2] = {
    { "\n", "\r\n" },
    { "ssg 2\n", "\xef\xbb\xbf" },
    { "note \"The other side\"", "  NOTE The   other side" },
    { "\"Who wins?\"\nnote \"A", "\"Who wins?\\nA" },
    { "mark red edge 1 2", "mark Red edge 2\nmark red EDGE 1 2 1" },
    { "branch\nmove cut 5\nend", "branch\nend\nbranch\nmove cut 5\nend\nbranch\nmove cut 1\nend" },
  };
  g_autofree char *clean = read_frozen ();

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (GString) text = g_string_new (clean);
      g_autoptr (SsgRecord) record = NULL;
      g_autofree char *written = NULL;

      ck_assert_uint_gt (g_string_replace (text, changes[i][0], changes[i][1], 0), 0);
      record = ssg_sample_record (text->str);
      written = ssg_sample_write (record);
      ck_assert_str_eq (written, clean);
    }
}
END_TEST

/* Returns NULL if @moves are accepted. They start in line 10. */
static char *
find_fault (const char *moves)
{
  g_autofree char *text = g_strconcat (WHEATSTONE, moves, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  g_autoptr (SsgRecord) record =
      ssg_load_bytes (bytes, &(SsgLoad){ .name = "f.ssg" }, NULL, &error);

  return record == NULL ? g_strdup (error->message) : NULL;
}

START_TEST (a_fault_is_named_with_its_line)
{
  static const char *const cases[][2] = {
    { "move short 1\nend", "f.ssg:11: this “end” has no" },
    { "move short 1\nbranch\nmove short 2", "f.ssg:11: this “branch” has no" },
    { "branch\nend", "f.ssg:10: a branch replaces the move before" },
    { "move short 1\nbranch\nmove cut 2\nend", "f.ssg:12: this move is out of turn" },
    { "move short 1\nmove cut 2\nbranch\nmove cut 1\nend", "f.ssg:13: edge 1 is already claimed" },
    { "move short 1\nbranch\nmove short 9\nend", "f.ssg:12: there is no edge 9" },
    { "move short 3\nbranch\nmove short 1\nmove cut 2\nmove short 4\nmove cut 5\nend",
      "f.ssg:15: the game has already ended" },
    { "move short 1\nbranch\nmove short 1\nmove cut 2\nend", "f.ssg:10: a branch repeats" },
    { "mark pink edge 1", "f.ssg:10: unknown word “pink”" },
    { "mark red edge 6", "f.ssg:10: there is no edge 6" },
    { "mark red vertex q", "f.ssg:10: no vertex is named “q”" },
    { "label 6 x", "f.ssg:10: there is no edge 6" },
    { "label 1 x\nlabel 1 y", "f.ssg:11: a second “label 1” line" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *fault = find_fault (cases[i][0]);

      ck_assert_msg (fault != NULL && g_str_has_prefix (fault, cases[i][1]), "%s: %s", cases[i][1],
                     fault != NULL ? fault : "accepted");
    }
}
END_TEST

START_TEST (branches_nest_a_hundred_deep)
{
  g_autoptr (GString) moves = g_string_new ("move short 1\n");
  g_autofree char *fault = NULL;
  guint depth = SSG_MAX_NESTING + _i;

  for (guint i = 0; i < depth; i++)
    g_string_append (moves, "branch\nmove short 2\n");
  for (guint i = 0; i < depth; i++)
    g_string_append (moves, "end\n");
  fault = find_fault (moves->str);
  ck_assert (_i == 0 ? fault == NULL : strstr (fault, "the limit is 100") != NULL);
}
END_TEST

static void
assert_same_tree (const SsgStudy *a, guint32 in_a, const SsgStudy *b, guint32 in_b)
{
  for (; in_a != SSG_NONE && in_b != SSG_NONE;)
    {
      const SsgStudyNode *first = ssg_study_get (a, in_a), *second = ssg_study_get (b, in_b);

      ssg_require (first->edge == second->edge && g_strcmp0 (first->note, second->note) == 0
                       && (first->marks == NULL) == (second->marks == NULL),
                   "the nodes differ");
      if (first->marks != NULL)
        ck_assert (first->marks->len == second->marks->len
                   && memcmp (first->marks->data, second->marks->data,
                              first->marks->len * sizeof (SsgMark))
                          == 0);
      assert_same_tree (a, first->first_child, b, second->first_child);
      in_a = first->next_sibling;
      in_b = second->next_sibling;
    }
  ssg_require (in_a == in_b, "one has more moves");
}

static void
edit_at_random (GRand *random, SsgRecord *record)
{
  static const char *const notes[] = { "", "#1 50%", "\n\"a\"\\n\n\n", " <b>\t", "end" };
  g_autoptr (SsgStudy) study = ssg_record_copy_study (record);
  g_autoptr (GArray) rows = ssg_study_list_rows (study);
  guint32 node = g_array_index (rows, SsgStudyRow, g_rand_int (random) % rows->len).node;
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (SsgMark));
  g_autoptr (SsgPosition) position = NULL;
  guint choice = g_rand_int (random) % 12;

  ssg_record_set_study (record, study, node);
  position = ssg_record_get_position (record, record->cursor);
  for (guint i = g_rand_int (random) % 40; i > 0; i--)
    g_array_append_vals (marks, &(SsgMark){ i % 3, i % 2 == 1, i % 2 * (i / 2 % 2) }, 1);

  if (choice == 0 && node != SSG_START)
    ssg_study_remove (study, node);
  else if (choice == 1)
    ssg_study_promote (study, node);
  else if (choice == 2)
    ssg_study_set_note (study, node, notes[g_rand_int (random) % G_N_ELEMENTS (notes)]);
  else if (choice == 3)
    ssg_study_set_marks (study, node, marks);
  else if (!ssg_position_is_over (position))
    ssg_study_add (study, node, ssg_sample_random_move (random, position));
  ssg_record_set_study (record, study, SSG_START);
}

START_TEST (random_trees_come_back_whole)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (17);
  guint n_studies = 0;

  for (guint round = 0; round < 80; round++)
    {
      g_autoptr (SsgRecord) record = ssg_sample_record (WHEATSTONE "edge s a\nedge b t\nedge a b");
      g_autoptr (SsgRecord) again = NULL;
      g_autofree char *text = NULL;

      for (guint i = 0; i < round; i++)
        edit_at_random (random, record);
      text = ssg_sample_write (record);
      again = ssg_sample_record (text);
      ck_assert (g_str_has_prefix (text, record->study != NULL ? "ssg 2\n" : "ssg 1\n"));
      ck_assert (again->cursor == 0 && again->moves->len == record->moves->len);
      ck_assert_uint_eq (ssg_edges_count_common (again->moves, record->moves), again->moves->len);
      if (record->study != NULL)
        assert_same_tree (record->study, SSG_START, again->study, SSG_START);
      n_studies += record->study != NULL;
    }
  ck_assert_uint_gt (n_studies, 60);
}
END_TEST

START_TEST (a_note_has_at_most_ten_thousand_characters)
{
  g_autoptr (GString) note = g_string_new ("note x\nnote ");
  g_autofree char *fault = NULL;

  for (int i = 2; i < SSG_MAX_NOTE_LENGTH + _i; i++)
    g_string_append (note, "ü");
  fault = find_fault (note->str);
  ck_assert_pstr_eq (
      fault, _i == 0 ? NULL : "f.ssg:11: this note is too long; the limit is 10,000 characters");
}
END_TEST

/* The trees go on past the end of the game, and take edges twice. */
START_TEST (endings_are_those_of_playing_each_line)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  guint counts[3] = { 0 };

  for (guint round = 0; round < 200; round++)
    {
      g_autoptr (SsgPosition) start = ssg_sample_random_position (random, 12, SSG_RULES_CLASSIC);
      g_autoptr (SsgStudy) study = ssg_study_new (NULL);
      SsgBoard *board = start->board;
      g_autofree guint8 *endings = NULL;

      for (guint i = 0; i < 60; i++)
        ssg_study_add (study, g_rand_int (random) % study->nodes->len,
                       g_rand_int (random) % board->n_edges);
      endings = ssg_study_find_endings (study, board);
      for (guint32 node = 0; node < study->nodes->len; node++)
        {
          g_autofree guint8 *owners = g_memdup2 (board->setup, board->n_edges);
          g_autoptr (SsgPosition) position = NULL;
          SsgEnding expected = SSG_ENDING_NONE;

          for (const SsgStudyNode *at = ssg_study_get (study, node); at->depth > 0;
               at = ssg_study_get (study, at->parent))
            {
              if (owners[at->edge] != SSG_SIDE_NONE)
                expected = SSG_ENDING_ILLEGAL;
              owners[at->edge] = at->depth % 2 == 1 ? board->first : ssg_side_other (board->first);
            }
          position = ssg_position_new_from_owners (board, owners, SSG_SIDE_SHORT);
          if (expected == SSG_ENDING_NONE && ssg_position_is_over (position))
            expected = SSG_ENDING_DECIDED;
          ssg_require (endings[node] == expected, "round %u, node %u", round, node);
          counts[expected]++;
        }
    }
  ck_assert (counts[0] > 500 && counts[1] > 500 && counts[2] > 500);
}
END_TEST

#define HEAD "rules classic\nfirst short\nterminals s t\nvertex s\nvertex t\n"
#define PLAYERS "player short human\nplayer cut human\n"

START_TEST (comments_stay_with_their_statements)
{
  g_autoptr (SsgRecord) record = ssg_sample_record (
      "# Week 3\ntitle \"A #1\" # named\nedge s t\nMOVE Cut 02 # late\nedge s t # the twin\n"
      "  # edge s a\nedge \"s\" t\nbranch # or else\nmove cut 1\nnote a #b\nend #c\nfirst "
      "cut\n#end");
  g_autofree char *text = ssg_sample_write (record);
  g_autoptr (SsgRecord) again = ssg_sample_record (text);
  g_autofree char *second = ssg_sample_write (again);

  ck_assert_str_eq (text, "# Week 3\nssg 2\n# named\ntitle A #1\nrules classic\nfirst cut\n"
                          "terminals s t\nvertex s\nvertex t\nedge s t\nedge s t  # the twin\n"
                          "# edge s a\nedge s t\n" PLAYERS "move cut 2  # late\nbranch\n# or else\n"
                          "move cut 1\nnote \"a\"  #b\nend  #c\n#end\n");
  ck_assert_str_eq (second, text);
}
END_TEST

START_TEST (a_comment_outlasts_its_move)
{
  g_autoptr (SsgRecord) record =
      ssg_sample_record ("edge s t\nedge s t\nmove short 1 # bold\nundone 1");
  g_autofree char *text = NULL;

  ssg_record_push (record, 1);
  text = ssg_sample_write (record);
  ck_assert_str_eq (text, "ssg 1\n" HEAD "edge s t\nedge s t\n" PLAYERS "move short 2\n# bold\n");
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_test (tests, the_frozen_sample_opens_whole);
  tcase_add_test (tests, a_study_reads_alike_however_it_is_typed);
  tcase_add_test (tests, a_fault_is_named_with_its_line);
  tcase_add_loop_test (tests, branches_nest_a_hundred_deep, 0, 2);
  tcase_add_loop_test (tests, a_note_has_at_most_ten_thousand_characters, 0, 2);
  tcase_add_test (tests, endings_are_those_of_playing_each_line);
  tcase_add_test (tests, comments_stay_with_their_statements);
  tcase_add_test (tests, a_comment_outlasts_its_move);
  tcase_add_test (tests, random_trees_come_back_whole);
}
