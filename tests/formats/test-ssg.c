#include "formats/files.h"
#include "formats/io/text.h"
#include "support/check-main.h"
#include "support/samples.h"
#include "support/scratch.h"

#include <locale.h>
#include <math.h>

#define BRIDGE "edge s a\nedge s b\nedge a b\nedge a t\nedge b t\n"

static char *
read_frozen (void)
{
  g_autofree char *path = ssg_source_path ("tests/samples/version-1.ssg");

  return ssg_scratch_read (path);
}

static void
assert_reads_as (const char *data, gsize size, const char *expected, const char *encoding,
                 guint n_warnings)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (SsgRecord) record = ssg_load_bytes (
      bytes, &(SsgLoad){ .name = "f.ssg", .choices.encoding = encoding, .warnings = warnings },
      NULL, &error);
  g_autofree char *written = NULL;

  ssg_assert_no_error (error);
  written = ssg_sample_write (record);
  ck_assert_str_eq (written, expected);
  ck_assert_uint_eq (warnings->len, n_warnings);
}

static void
assert_refused (const char *data, gsize size, guint line, const char *cause)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autofree char *place = g_strdup_printf ("f.ssg:%u: ", line);
  g_autoptr (GError) error = NULL;

  ck_assert_msg (ssg_load_bytes (bytes, &(SsgLoad){ .name = "f.ssg" }, NULL, &error) == NULL,
                 "not refused for “%s”", cause);
  ssg_assert_contains (error->message, place);
  ssg_assert_contains (error->message, cause);
}

START_TEST (the_frozen_sample_opens_whole)
{
  g_autofree char *text = read_frozen ();
  g_autoptr (SsgRecord) record = ssg_sample_record (text);
  const SsgBoard *board = record->board;

  ck_assert_str_eq (board->title, "Zürich #1 <b>&");
  ck_assert (board->rules == SSG_RULES_WEIGHTED_FULL && board->first == SSG_SIDE_CUT);
  ck_assert (board->n_vertices == 5 && board->n_edges == 7);
  ck_assert_str_eq (board->names[board->terminals[1]], "far \"end\"");
  ck_assert_str_eq (board->names[4], "two\nlines\\");
  ck_assert (board->points[1].y == -0.25 && isnan (board->points[2].x));
  ck_assert_int_eq (board->total_weight, 1249067001);
  ck_assert (board->setup[2] == SSG_SIDE_SHORT && board->setup[5] == SSG_SIDE_CUT);
  ck_assert (record->seats[SSG_SIDE_SHORT].level == SSG_LEVEL_AMATEUR && record->moves->len == 3
             && record->cursor == 2);
  ck_assert_str_eq (record->seats[SSG_SIDE_CUT].engine, "my bot");
  assert_reads_as (text, strlen (text), text, NULL, 0);
}
END_TEST

START_TEST (spellings_read_alike)
{
  static const char *const changes[][2] = {
    { "ssg 1", "\xef\xbb\xbfssg 1" },
    { "\n", "\r\n" },
    { "\n", "\r" },
    { "\n", " \n\n\t" },
    { "ssg 1\n", "" },
    { "undone 1\n", "undone 1" },
    { "edge s ", "EDGE\ts\t\t" },
    { "move cut", "Move CUT" },
    { "weighted-full", "Weighted-Full" },
    { "2.5", "2,5" },
    { "-0.25", "-0,25" },
    { "1234.567", "1234,567" },
    { "edge s b\n", "edge \"s\" b 1.0\n" },
    { "edge b b 7", "edge b b\u00a07" },
    { "title Zürich #1 <b>&", "TITLE \"Zürich #1 <b>&\"" },
  };
  g_autofree char *text = read_frozen ();

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (GString) changed = g_string_new (text);

      ck_assert_uint_gt (g_string_replace (changed, changes[i][0], changes[i][1], 0), 0);
      assert_reads_as (changed->str, changed->len, text, NULL, 0);
    }
}
END_TEST

START_TEST (encodings_read_alike)
{
  static const char *const encodings[] = { "UTF-16LE", "UTF-16BE", "WINDOWS-1252" };
  gboolean legacy = _i == 2;
  g_autofree char *text = read_frozen ();
  g_autofree char *marked = g_strconcat (legacy ? "" : "\xef\xbb\xbf", text, NULL);
  gsize size = 0;
  g_autofree char *encoded = g_convert (marked, -1, encodings[_i], "UTF-8", NULL, &size, NULL);

  assert_reads_as (encoded, size, text, encodings[_i], 0);
  assert_refused (encoded, size, legacy ? 2 : 1, "not text in UTF-8");
}
END_TEST

START_TEST (only_edges_and_moves_have_an_order)
{
  g_autoptr (SsgRecord) record =
      ssg_sample_record ("undone 1\nmove cut 2\nsetup short 3\nedge x a#1\nfirst cut\nedge x "
                         "y\nedge a#1 a#1\nvertex y 3 4\nterminals y x\nssg 1");

  ck_assert_str_eq (record->board->names[1], "a#1");
  ck_assert (record->board->points[record->board->terminals[0]].y == 4);
  ck_assert (record->moves->len == 1 && record->cursor == 0
             && record->board->setup[2] == SSG_SIDE_SHORT);
}
END_TEST

START_TEST (fine_weights_warn_once)
{
  g_autoptr (SsgRecord) record = ssg_sample_record ("edge s t 0.333333\nedge s t 0.666667");
  g_autofree char *expected = ssg_sample_write (record);
  const char *fine = "edge s t 0.33333333\nedge s t 0.66666666";

  assert_reads_as (fine, strlen (fine), expected, NULL, 1);
}
END_TEST

START_TEST (faults_are_named)
{
  static const struct
  {
    const char *text;
    guint line;
    const char *cause;
  } cases[] = {
    { "", 1, "empty" },
    { "\n# nothing\n", 1, "empty" },
    { "edge s t\n\x01\x02", 2, "binary" },
    { "edge s t\r\n\r\n\x81\xfe", 3, "not text in UTF-8" },
    { "\xff\xfes", 1, "not text in UTF-8" },
    { "edge s t\nnode a", 2, "unknown word “node”" },
    { "ssg 4\nfuture", 1, "newer" },
    { "ssg 0", 1, "whole number" },
    { BRIDGE "edge s", 6, "incomplete" },
    { BRIDGE "move short", 6, "incomplete" },
    { BRIDGE "title", 6, "incomplete" },
    { BRIDGE "edge s \"a", 6, "not closed" },
    { BRIDGE "title \"a\\", 6, "not closed" },
    { BRIDGE "vertex a 1", 6, "two coordinates" },
    { "edge s t 1 2", 1, "too many words" },
    { "edge \"s\"t", 1, "blank must follow" },
    { "edge s \"\\t\"", 1, "unknown escape" },
    { "rules classic\nrules classic", 2, "second “rules” line; the first is line 1" },
    { "title a\ntitle b", 2, "second “title”" },
    { "vertex a\nvertex a", 2, "second “vertex a”" },
    { "player cut human\nplayer cut master", 2, "second “player cut”" },
    { "player cut engine", 1, "name must follow" },
    { "player cut expert", 1, "“expert”" },
    { "rules hex", 1, "weighted-full" },
    { "edge s t 1,000", 1, "two ways" },
    { "vertex a -12,500 0", 1, "two ways" },
    { "edge s t nan", 1, "not a number" },
    { "edge s t inf", 1, "not a number" },
    { "edge s t 0x10", 1, "not a number" },
    { "edge s t 1e", 1, "not a number" },
    { "edge s t 1e999", 1, "too large" },
    { "vertex s 1e999 0", 1, "too large" },
    { "edge s t -1", 1, "negative" },
    { "edge s t 6e11\nedge s t 6e11", 2, "total" },
    { "edge s a\n", 1, "named “t”" },
    { "terminals s T\nedge s t", 1, "named “T”" },
    { "edge s t\nterminals s s", 2, "different" },
    { BRIDGE "terminals s a t a", 6, "“a” is repeated" },
    { BRIDGE "terminals s t all", 6, "named “all”" },
    { "terminals s\n" BRIDGE, 1, "at least two" },
    { "terminals all\nvertex all", 1, "at least two" },
    { "terminals all\nrules weighted\n" BRIDGE, 1, "exactly two terminals, and this game has 4" },
    { BRIDGE "terminals s t\nterminals a b", 7, "second “terminals” line" },
    { BRIDGE "move cut 1", 6, "out of turn" },
    { BRIDGE "move short 0", 6, "whole number" },
    { BRIDGE "move short 6", 6, "no edge 6" },
    { BRIDGE "move short 1\nmove cut 1\nundone 2", 7, "already claimed" },
    { BRIDGE "setup cut 1\nmove short 1", 7, "already cut" },
    { BRIDGE "move short 1\nmove cut 2\nmove short 4\nmove cut 5", 9, "ended" },
    { BRIDGE "setup short 1\nsetup cut 2 1", 7, "both sides" },
    { "setup cut 9\n" BRIDGE, 1, "no edge 9" },
    { "undone 1\n" BRIDGE, 1, "undone" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i].text, strlen (cases[i].text), cases[i].line, cases[i].cause);
  assert_refused ("edge s t\0", 9, 1, "binary");
}
END_TEST

START_TEST (limits_are_kept)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *huge = g_malloc0 (SSG_MAX_FILE_BYTES + 1);

  assert_refused (huge, SSG_MAX_FILE_BYTES + 1, 1, "256 MB");

  g_string_printf (text, "edge s t\n#%*s", (int) SSG_MAX_LINE_BYTES, "");
  assert_refused (text->str, text->len, 2, "64 kB");

  g_string_truncate (text, 0);
  for (guint i = 0; i <= SSG_MAX_BOARD_SIZE; i++)
    g_string_append (text, "edge s t\n");
  assert_refused (text->str, text->len, SSG_MAX_BOARD_SIZE + 1, "too many edges");
}
END_TEST

static char *
random_text (GRand *random)
{
  static const char *const pieces[] = { " ", "\t", "#",  "\"",     "\\",    "\n",
                                        "n", "é",  "北", "\u00a0", "title", "1" };
  GString *text = g_string_new (NULL);

  for (int i = g_rand_int_range (random, 0, 5); i > 0; i--)
    g_string_append (text, pieces[g_rand_int_range (random, 0, G_N_ELEMENTS (pieces))]);
  return g_string_free (text, FALSE);
}

START_TEST (any_name_and_number_comes_back)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < 3000; i++)
    {
      g_autoptr (SsgBuilder) builder = ssg_builder_new ();
      g_autofree char *name = random_text (random);
      g_autofree char *title = random_text (random);
      double x = ldexp (g_rand_double (random) - 0.5, g_rand_int_range (random, -60, 60));
      g_autoptr (SsgBoard) board = NULL;
      g_autoptr (SsgRecord) record = NULL;
      g_autoptr (SsgRecord) again = NULL;
      g_autofree char *text = NULL;

      ssg_builder_set_title (builder, title);
      ssg_builder_set_point (builder, ssg_builder_add_vertex (builder, name, NULL), x, 0);
      ssg_builder_add_edge (builder, 0, ssg_builder_add_vertex (builder, "t", NULL),
                            g_rand_int (random), NULL);
      board = ssg_builder_finish (builder, 0, 1);
      record = ssg_record_new (board);
      text = ssg_sample_write (record);
      again = ssg_sample_record (text);

      ssg_require (g_str_equal (again->board->names[0], name)
                       && g_strcmp0 (again->board->title, board->title) == 0,
                   "%s", text);
      ssg_require (again->board->points[0].x == x && again->board->weights[0] == board->weights[0],
                   "%s", text);
    }
}
END_TEST

START_TEST (a_german_locale_changes_no_byte)
{
  g_autofree char *text = read_frozen ();
  SsgNumberText shown;

  ssg_scratch_use_german ();
  ck_assert_ptr_nonnull (setlocale (LC_ALL, ""));
  shown = ssg_weight_to_local_text (2500000);
  ck_assert_str_eq (shown.text, "2,5");
  assert_reads_as (text, strlen (text), text, NULL, 0);
}
END_TEST

START_TEST (only_a_level_without_a_name_needs_version_2)
{
  g_autoptr (SsgRecord) named = ssg_sample_record ("edge s t\nplayer cut LEVEL-8");
  g_autoptr (SsgRecord) numbered = ssg_sample_record ("edge s t\nplayer cut level-7");
  g_autofree char *first = ssg_sample_write (named);
  g_autofree char *second = ssg_sample_write (numbered);

  ck_assert (g_str_has_prefix (first, "ssg 1\n") && g_str_has_suffix (first, " master\n"));
  ck_assert (g_str_has_prefix (second, "ssg 2\n") && g_str_has_suffix (second, " level-7\n"));
}
END_TEST

START_TEST (the_frozen_sample_with_terminals_opens_whole)
{
  g_autofree char *path = ssg_source_path ("tests/samples/version-3-terminals.ssg");
  g_autofree char *text = NULL;
  g_autoptr (SsgRecord) record = NULL;

  ck_assert (g_file_get_contents (path, &text, NULL, NULL));
  record = ssg_sample_record (text);
  ck_assert_uint_eq (record->board->n_terminals, 3);
  ck_assert_mem_eq (record->board->terminals, ((SsgVertex[]){ 2, 0, 1 }), 3 * sizeof (SsgVertex));
  assert_reads_as (text, strlen (text), text, NULL, 0);
}
END_TEST

START_TEST (terminals_keep_their_order)
{
  static const char *const cases[][3] = {
    { "terminals ALL\nedge all b\nedge b c", "ssg 3\n", "\nterminals all\n" },
    { "terminals all b c\nedge all b\nedge b c", "ssg 3\n", "\nterminals all\n" },
    { "terminals all c b\nedge all b\nedge b c", "ssg 3\n", "\nterminals all c b\n" },
    { "ssg 1\nterminals all c\nedge all b\nedge b c", "ssg 1\n", "\nterminals all c\n" },
    { "terminals all\nedge a b", "ssg 1\n", "\nterminals a b\n" },
  };
  g_autoptr (SsgRecord) record = ssg_sample_record (cases[_i][0]);
  g_autofree char *text = ssg_sample_write (record);

  ck_assert_msg (g_str_has_prefix (text, cases[_i][1]) && strstr (text, cases[_i][2]), "%s", text);
}
END_TEST

START_TEST (the_terminals_may_pass_the_limit_of_a_line)
{
  g_autoptr (GString) text = g_string_new ("ssg 3\nrules classic\nfirst short\nterminals");

  for (guint v = 20000; v > 0; v--)
    g_string_append_printf (text, " %u", v);
  ck_assert_uint_gt (text->len, SSG_MAX_LINE_BYTES);
  for (guint v = 1; v <= 20000; v++)
    g_string_append_printf (text, "\nvertex %u", v);
  g_string_append (text, "\nplayer short human\nplayer cut human\n");
  assert_reads_as (text->str, text->len, text->str, NULL, 0);
}
END_TEST

START_TEST (a_persons_name_is_a_comment)
{
  const char *written = "ssg 1\nrules classic\nfirst short\nterminals s t\nvertex s\nvertex t\n"
                        "edge s t\nplayer short human  # mine\n#:name short \"<b> \\\"#1\\\"\"\n"
                        "player cut master\n#:name nobody Left\n#:name cut two words\n";
  g_autoptr (SsgRecord) record =
      ssg_sample_record ("#:name short \" <b>\\n\\\"#1\\\"\"\nedge s t\nplayer short human # mine\n"
                         "player cut master #:name cut Unused\n"
                         "#:name nobody Left\n#:name cut two words\n");
  g_autofree char *text = ssg_sample_write (record);

  ck_assert_str_eq (record->seats[SSG_SIDE_SHORT].name, "<b> \"#1\"");
  ck_assert_str_eq (text, written);
  assert_reads_as (text, strlen (text), text, NULL, 0);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, ssg_scratch_set_up, ssg_scratch_tear_down);
  tcase_add_test (tests, the_frozen_sample_opens_whole);
  tcase_add_test (tests, the_frozen_sample_with_terminals_opens_whole);
  tcase_add_loop_test (tests, terminals_keep_their_order, 0, 5);
  tcase_add_test (tests, the_terminals_may_pass_the_limit_of_a_line);
  tcase_add_test (tests, spellings_read_alike);
  tcase_add_loop_test (tests, encodings_read_alike, 0, 3);
  tcase_add_test (tests, only_edges_and_moves_have_an_order);
  tcase_add_test (tests, fine_weights_warn_once);
  tcase_add_test (tests, faults_are_named);
  tcase_add_test (tests, a_persons_name_is_a_comment);
  tcase_add_test (tests, limits_are_kept);
  tcase_add_test (tests, any_name_and_number_comes_back);
  tcase_add_test (tests, a_german_locale_changes_no_byte);
  tcase_add_test (tests, only_a_level_without_a_name_needs_version_2);
}
