/* Exported pictures, as shannon-cli writes them and other programs read them. */
#include "cli/run-cli.h"
#include "render/text.h"
#include "support/check-main.h"
#include "support/samples.h"
#include "support/scratch.h"

#include <pango/pangocairo.h>

#define EDGES "edge s v_1\nedge s v_{12}\nedge v_1 v_{12}\nedge v_1 t\nedge v_{12} t\n"
#define AWKWARD "\\input{x} 50% #1 <b> $ & é"
#define QUOTED "\\\\input{x} 50% #1 <b> $ & é"
#define LECTURE                                                                                    \
  "ssg 2\ntitle \"Title " QUOTED "\"\nrules weighted\n" EDGES                                      \
  "label 3 e_1\nlabel 4 \"50% $\"\nmove short 1\n"                                                 \
  "note \"Note " QUOTED "\\nSecond ~^ α 中 Ж\"\nmark red edge 2\n"

/* Returns the file that `render` writes from @game. */
static char *
render (const char *game, const char *file, const char *options)
{
  g_autofree char *arguments = g_strdup_printf ("render - -o %s %s", file, options);

  g_free (ssg_run_cli (arguments, game, 0));
  return ssg_scratch_read (file);
}

static char *
run (const char *command)
{
  char *output = NULL;
  int status;

  ck_assert (g_spawn_command_line_sync (command, &output, NULL, &status, NULL));
  ck_assert_msg (status == 0, "%s: %s", command, output + MAX (strlen (output), 900) - 900);
  return output;
}

START_TEST (only_a_short_tail_of_a_name_is_a_subscript)
{
  static const char *const names[][2] = {
    { "v_1", "v|1" },
    { "v_12", "v|12" },
    { "v_{i+1}'", "v|i+1|'" },
    { "é_ü: 2", "é|ü|: 2" },
    { "a_1+b_2", "a|1|+b|2" },
    { "new_york", "new_york" },
    { "a_1_2", "a_1_2" },
    { "3_4", "3_4" },
    { "_1", "_1" },
    { "v_", "v_" },
    { "v_{}", "v_{}" },
    { "v_{1", "v_{1" },
    { "<b>_{<i>}", "<b>|<i>" },
  };
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans 12px");

  g_object_unref (context);
  pango_layout_set_font_description (layout, font);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GArray) lines = NULL;
      g_autofree char *parts = NULL;

      ssg_text_set_name (layout, names[i][0]);
      lines = ssg_text_get_lines (layout, (SsgPoint){ 0, 0 }, FALSE);
      parts = g_strjoinv ("|", g_array_index (lines, SsgTextLine, 0).parts);
      ck_assert_str_eq (parts, names[i][1]);
    }
}
END_TEST

#define SUB "<span size='smaller' rise='-2500'>"

START_TEST (a_sentence_keeps_its_subscripts_and_gains_no_markup)
{
  g_autofree char *markup = ssg_text_to_markup ("Cut v_1–ü_{<i>}, & not <b>new_york.");

  ck_assert_str_eq (markup,
                    "Cut v" SUB "1</span>–ü" SUB "&lt;i&gt;</span>, &amp; not &lt;b&gt;new_york.");
}
END_TEST

static void
collect_text (GMarkupParseContext *context, const char *text, gsize length, gpointer all,
              GError **error)
{
  g_string_append_len (all, text, (gssize) length);
}

static char *
read_svg (const char *svg)
{
  static const GMarkupParser parser = { .text = collect_text };
  GString *text = g_string_new (NULL);
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, text, NULL);

  ck_assert (g_markup_parse_context_parse (context, svg, -1, NULL));
  return g_string_free (text, FALSE);
}

START_TEST (text_stays_text_in_svg)
{
  g_autofree char *svg = render (LECTURE, "a.svg", "");
  g_autofree char *text = read_svg (svg);

  ssg_assert_contains (text, "Title " AWKWARD "\n");
  ssg_assert_contains (text, "Cut to move\nNote " AWKWARD "\nSecond");
  ssg_assert_contains (text, "\ne1: 1\n50% $: 1\n");
  ssg_assert_contains (svg, ">e<tspan");
}
END_TEST

START_TEST (a_pdf_keeps_its_text)
{
  g_autofree char *printed = NULL;

  g_free (render (LECTURE, "a.pdf", ""));
  printed = run ("pdftotext a.pdf -");
  ssg_assert_contains (printed, "Note " AWKWARD "\nSecond");
}
END_TEST

START_TEST (a_plain_picture_is_the_board_alone)
{
  g_autofree char *plain = render (LECTURE, "a.svg", "--plain");
  g_autofree char *with_turn = render (LECTURE, "a.svg", "--plain --turn");
  g_autofree char *without_turn = render (LECTURE, "a.svg", "--no-turn");
  g_autofree char *ended = render ("ssg 1\nedge s t\nmove short 1\n", "a.svg", "");

  ck_assert (!g_regex_match_simple ("Title|Note|cheapest|to move", plain, 0, 0));
  ssg_assert_contains (with_turn, "Cut to move");
  ck_assert_ptr_null (strstr (without_turn, "to move"));
  ck_assert_ptr_null (strstr (ended, "to move"));
}
END_TEST

START_TEST (a_study_on_paper_names_its_vertices_and_colours)
{
  const char *study = "ssg 2\nedge s hub\nedge hub t\nnote Why?\nmark red edge 1\n";
  g_autofree char *mono = render (study, "a.svg", "--mono");
  g_autofree char *coloured = render (study, "a.svg", "");

  ssg_assert_contains (mono, ">hub<");
  ssg_assert_contains (mono, "Red marks are");
  ck_assert_ptr_null (strstr (coloured, "Red marks are"));
}
END_TEST

START_TEST (a_long_title_ends_in_an_ellipsis)
{
  g_autofree char *title = g_strnfill (150, 'm');
  g_autofree char *game = g_strdup_printf ("ssg 1\ntitle \"%s end\"\nedge s t\n", title);
  g_autofree char *svg = render (game, "a.svg", "--width 300");

  ssg_assert_contains (svg, "m…</text>");
  ck_assert_ptr_null (strstr (svg, "end<"));
}
END_TEST

/* With a note of @piece, again and again, that ends in a Z at its 9,999th character. */
static char *
write_long_note (const char *piece, guint n_characters)
{
  GString *game = g_string_new ("ssg 2\n" EDGES "note \"");

  for (guint i = 0; i < 9998 / n_characters; i++)
    g_string_append (game, piece);
  return g_string_free (g_string_append (game, "Z\"\n"), FALSE);
}

START_TEST (a_long_note_is_whole_or_refused)
{
  g_autofree char *lines = write_long_note ("a\\n", 2);
  g_autofree char *wide = write_long_note ("W", 1);
  g_autofree char *svg = render (wide, "a.svg", "--width 200");
  g_autofree char *tex = render (lines, "a.tex", "");
  g_autofree char *png = render (lines, "a.png", "");
  g_autofree char *refusal = ssg_run_cli ("render - -o a.pdf --width 200", wide, 1);

  ssg_assert_contains (svg, "Z</text>");
  ck_assert_ptr_null (strstr (svg, "…"));
  ssg_assert_contains (tex, "a $\\P$ a");
  ssg_assert_contains (tex, "Z};");
  ck_assert (g_str_has_prefix (png, "\x89PNG"));
  ssg_assert_contains (refusal, "the limit for .pdf is 14400");
}
END_TEST

START_TEST (tikz_names_its_vertices_and_styles)
{
  g_autofree char *tex = render (LECTURE, "a.tex", "");
  g_autofree char *alike = render ("ssg 1\nedge s a.b\nedge a.b ab\nedge ab t\n", "a.tex", "");

  ssg_assert_contains (tex, "\\coordinate (v12) at (");
  ssg_assert_contains (tex, "ssg claimed edge/.style={draw=");
  ssg_assert_contains (tex, "\\path[ssg claimed edge] (s) -- (v1);");
  ssg_assert_contains (tex, "\\path[ssg red mark] (s) -- (v12);");
  ssg_assert_contains (tex, "\\path[ssg target] (t) circle[");
  ssg_assert_contains (tex, "shift={(barycentric cs:v1=0.5,v12=0.5)}");
  ssg_assert_contains (tex, "{e\\textsubscript{1}: 1}");
  ssg_assert_contains (tex, "\\path[shift={(s)}] (");
  ck_assert_ptr_null (strstr (tex, "\\input{"));
  ssg_assert_contains (alike, "(ab) -- (vab-3);");
}
END_TEST

START_TEST (pdflatex_prints_the_tikz)
{
  g_autofree char *printed = NULL;

  g_free (render (LECTURE, "a.tex", "--names --show currents,dual"));
  g_free (render ("edge s t\nedge s a\nedge a t\nvertex s 0 0\nvertex t 99 0\nvertex a 0 1\n",
                  "b.tex", "--show currents --width 10000"));
  ssg_scratch_write ("main.tex",
                     "\\documentclass{article}\\usepackage{tikz}\n"
                     "\\begin{document}\\noindent\\input{a}\\input{b}\\end{document}\n");
  g_free (run ("pdflatex -interaction=nonstopmode -halt-on-error -no-shell-escape main.tex"));
  printed = run ("pdftotext main.pdf -");
  ssg_assert_contains (printed, "Note \\input{x} 50% #1 <b> $ &");
  ssg_assert_contains (printed, "[U+4E2D]");
}
END_TEST

START_TEST (tikz_that_pdflatex_cannot_hold_is_refused)
{
  g_autofree char *board = ssg_run_cli ("new grid --size 36 --seed 1", NULL, 0);
  g_autofree char *refusal =
      ssg_run_cli ("render - -o a.tex --show currents --width 10000", board, 1);

  ssg_assert_contains (refusal, "the limit is 2 MB");
}
END_TEST

static gboolean
is_grey (const char *path)
{
  cairo_surface_t *surface = cairo_image_surface_create_from_png (path);
  const guint8 *pixels = cairo_image_surface_get_data (surface);
  int size = cairo_image_surface_get_stride (surface) * cairo_image_surface_get_height (surface);
  gboolean is_all_grey = size > 0;

  for (int i = 0; i < size; i += 4)
    {
      guint32 pixel = *(const guint32 *) (gconstpointer) (pixels + i) & 0xffffff;

      if (pixel != (pixel & 0xff) * 0x010101)
        is_all_grey = FALSE;
    }
  cairo_surface_destroy (surface);
  return is_all_grey;
}

START_TEST (black_and_white_has_no_colour)
{
  g_free (render (LECTURE, "colour.png", "--width 300"));
  g_free (render (LECTURE, "mono.png", "--width 300 --mono --show currents,dual,bottleneck"));
  ck_assert (!is_grey ("colour.png"));
  ck_assert (is_grey ("mono.png"));
}
END_TEST

START_TEST (each_step_has_a_page)
{
  const char *game = "ssg 1\n" EDGES "edge s t\n";
  g_autofree char *refusal = ssg_run_cli ("render - -o a.svg --step all", game, 2);
  g_autofree char *printed = NULL;
  g_auto (GStrv) pages = NULL;
  guint n_steps;

  ssg_assert_contains (refusal, "must be a .pdf");
  g_free (render (game, "all.pdf", "--step all"));
  printed = run ("pdftotext all.pdf -");
  pages = g_strsplit (printed, "\f", -1);
  n_steps = g_strv_length (pages) - 2;
  ck_assert_uint_gt (n_steps, 0);
  ssg_assert_contains (pages[0], "At the start");
  for (guint step = 1; step <= n_steps; step++)
    {
      g_autofree char *heading = g_strdup_printf ("Exchange %u of %u", step, n_steps);

      ssg_assert_contains (pages[step], heading);
      ck_assert_int_eq (strstr (pages[step], "Short wins, whoever") != NULL, step == n_steps);
    }
}
END_TEST

#define STUDY                                                                                      \
  "ssg 2\nfirst cut\n" EDGES "note Zero\nmove cut 3\nnote \"One\\nand more\"\nmove short 1\n"      \
  "mark red edge 2\nbranch\nmove short 2\nnote Aside\nend\nmove cut 4\nmove short 2\n"             \
  "move cut 5\nnote Five\nundone 2\n"

START_TEST (any_move_of_the_main_line_can_be_drawn)
{
  static const char *const refusals[][2] = { { "a.svg --move 6", "the main line has 5 moves" },
                                             { "a.svg --move -1", "a number from 0, or all" },
                                             { "a.svg --move all", "must be a .pdf" },
                                             { "a.pdf --move all --step all", "not both" } };
  g_autofree char *start = render (STUDY, "a.tex", "--move 0");
  g_autofree char *marked = render (STUDY, "a.tex", "--move 2");
  g_autofree char *end = render (STUDY, "a.tex", "--move 5");

  ck_assert (strstr (start, "{Zero}") != NULL && strstr (start, "claimed edge") == NULL);
  ssg_assert_contains (marked, "\\path[ssg red mark] (s) -- (v12);");
  ck_assert (strstr (end, "{Five}") != NULL && strstr (end, "red mark") == NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++)
    {
      g_autofree char *arguments = g_strconcat ("render - -o ", refusals[i][0], NULL);
      g_autofree char *refusal = ssg_run_cli (arguments, STUDY, 2);

      ssg_assert_contains (refusal, refusals[i][1]);
    }
}
END_TEST

/* Cut's proof needs room for the dual, but not once the game has ended. */
START_TEST (each_move_has_a_page_on_which_the_board_holds_still)
{
  static const char *const notes[] = { "Zero", "One", "stroke", NULL, NULL, "Five" };
  g_autoptr (GRegex) target = g_regex_new ("<word [^>]*>t<", 0, 0, NULL);
  g_autofree char *printed = NULL;
  g_autofree char *first = NULL;
  g_auto (GStrv) pages = NULL;

  g_free (render (STUDY, "a.pdf", "--move all --show proof"));
  printed = run ("pdftotext -bbox a.pdf -");
  pages = g_strsplit (printed, "<page ", -1);
  ck_assert_uint_eq (g_strv_length (pages), 1 + G_N_ELEMENTS (notes));
  for (gsize page = 0; page < G_N_ELEMENTS (notes); page++)
    {
      g_autoptr (GMatchInfo) match = NULL;
      g_autofree char *place = NULL;

      for (gsize i = 0; i < G_N_ELEMENTS (notes); i++)
        if (notes[i] != NULL)
          ck_assert_int_eq (strstr (pages[page + 1], notes[i]) != NULL, i == page);
      ck_assert (g_regex_match (target, pages[page + 1], 0, &match));
      place = g_match_info_fetch (match, 0);
      if (first == NULL)
        first = g_strdup (place);
      ck_assert_str_eq (place, first);
    }
}
END_TEST

/* On this board, edge N weighs 1000 + N. Returns how many weights are listed. */
static guint
check_weights (const char *text, guint n_edges)
{
  const char *list = strstr (text, "Weights without room");
  guint n_listed = 0;

  for (guint e = 1; e <= n_edges; e++)
    {
      g_autofree char *weight = g_strdup_printf ("%u", 1000 + e);
      const char *found = strstr (text, weight);

      ck_assert_msg (found != NULL, "%s is missing", weight);
      ck_assert_ptr_null (strstr (found + 1, weight));
      n_listed += list != NULL && found > list;
    }
  return n_listed;
}

static gboolean
write_next_weight (const GMatchInfo *match, GString *out, gpointer n_edges)
{
  g_autofree char *ends = g_match_info_fetch (match, 1);

  g_string_append_printf (out, "%s %u", ends, 1000 + ++*(guint *) n_edges);
  return FALSE;
}

static char *
make_crowded_board (guint n_vertices, guint *n_edges)
{
  g_autofree char *command =
      g_strdup_printf ("new planar --size %u --rules weighted --class cut --seed 1", n_vertices);
  g_autofree char *board = ssg_run_cli (command, NULL, 0);
  g_autoptr (GRegex) edge = g_regex_new ("^(edge \\S+ \\S+).*", G_REGEX_MULTILINE, 0, NULL);

  *n_edges = 0;
  return g_regex_replace_eval (edge, board, -1, 0, 0, write_next_weight, n_edges, NULL);
}

START_TEST (every_weight_is_on_the_board_or_listed)
{
  static const char *const options[] = { "--width 200", "--width 480 --plain", "--width 2000" };
  guint n_edges, n_listed;
  g_autofree char *board = make_crowded_board (60, &n_edges);
  g_autofree char *svg = render (board, "a.svg", options[_i]);
  g_autofree char *text = read_svg (svg);

  n_listed = check_weights (text, n_edges);
  ck_assert (_i == 1 ? n_listed > 0 && n_listed < n_edges : n_listed == (_i == 0 ? n_edges : 0));
}
END_TEST

START_TEST (a_sheet_is_whole_and_has_no_pixels)
{
  guint n_edges;
  g_autofree char *board = make_crowded_board (150, &n_edges);
  g_autoptr (GString) study = g_string_new ("ssg 2\n" EDGES);
  g_autofree char *printed = NULL;
  g_autofree char *images = NULL;
  const char *at;

  for (guint line = 0; line < 200; line++)
    g_string_append_printf (study, "note \"Part %u.\"\n", line);
  ssg_scratch_write ("crowded.ssg", board);
  g_free (ssg_run_cli ("sheet - crowded.ssg -o a.pdf", study->str, 0));
  at = printed = run ("pdftotext -raw a.pdf -");
  for (guint line = 0; line < 200; line++)
    {
      g_autofree char *part = g_strdup_printf ("\nPart %u.\n", line);

      at = strstr (at, part);
      ck_assert_msg (at != NULL, "line %u is missing", line);
    }
  ck_assert_uint_gt (check_weights (printed, n_edges), 0);

  g_free (ssg_run_cli ("sheet - --puzzles 3 --size 3 --seed 7 --solutions -o a.pdf", LECTURE, 0));
  images = run ("pdfimages -list a.pdf");
  ck_assert_msg (g_str_has_suffix (images, "---\n"), "%s", images);
}
END_TEST

/* How far from the left the first @word of the @layout's text is shown. */
static int
locate_word (PangoLayout *layout, const char *word)
{
  const char *text = pango_layout_get_text (layout);
  PangoRectangle box;

  pango_layout_index_to_pos (layout, (int) (strstr (text, word) - text), &box);
  return box.x + box.width / 2;
}

START_TEST (right_to_left_names_keep_their_places_in_a_sentence)
{
  static const char *const words[] = { "גן", "–", "שוק", "#", "7", "wins" };
  const char *game = "ssg 1\nterminals גן שוק\nedge גן שוק\n";
  g_autoptr (SsgPosition) position = ssg_sample_position (game);
  g_autofree char *edge = ssg_board_describe_ends (position->board, 0);
  g_autofree char *sentence = g_strconcat (edge, " #7 wins", NULL);
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  g_autofree char *svg = render (game, "a.svg", "--show proof");
  g_autofree char *tex = render (game, "a.tex", "--show proof");
  g_autofree char *said = ssg_run_cli ("solve -", game, 0);
  g_autofree char *json = ssg_run_cli ("sheet - -o a.pdf --json", game, 0);

  g_object_unref (context);
  pango_layout_set_text (layout, sentence, -1);
  for (gsize i = 1; i < G_N_ELEMENTS (words); i++)
    ck_assert_int_lt (locate_word (layout, words[i - 1]), locate_word (layout, words[i]));
  ssg_assert_contains (svg, edge);
  ck_assert_ptr_null (strstr (tex, "{2068}"));
  ssg_assert_contains (said, "גן–שוק");
  ssg_assert_contains (json, "גן–שוק");
}
END_TEST

/* Such cases are a test of their own, so that it can be reported as skipped. */
static void
add_tests_that_need (const char *tool, TCase *tests)
{
  ssg_skip_without ("pdftotext");
  ssg_skip_without (tool);
  if (g_str_equal (tool, "pdflatex"))
    tcase_add_test (tests, pdflatex_prints_the_tikz);
  else
    {
      tcase_add_test (tests, a_pdf_keeps_its_text);
      tcase_add_test (tests, each_step_has_a_page);
      tcase_add_test (tests, each_move_has_a_page_on_which_the_board_holds_still);
      tcase_add_test (tests, a_sheet_is_whole_and_has_no_pixels);
    }
}

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, ssg_scratch_set_up, ssg_scratch_tear_down);
  if (g_getenv ("SSG_TOOL") != NULL)
    {
      add_tests_that_need (g_getenv ("SSG_TOOL"), tests);
      return;
    }
  tcase_add_test (tests, only_a_short_tail_of_a_name_is_a_subscript);
  tcase_add_test (tests, a_sentence_keeps_its_subscripts_and_gains_no_markup);
  tcase_add_test (tests, text_stays_text_in_svg);
  tcase_add_test (tests, a_plain_picture_is_the_board_alone);
  tcase_add_test (tests, a_study_on_paper_names_its_vertices_and_colours);
  tcase_add_test (tests, a_long_title_ends_in_an_ellipsis);
  tcase_add_test (tests, a_long_note_is_whole_or_refused);
  tcase_add_test (tests, tikz_names_its_vertices_and_styles);
  tcase_add_test (tests, tikz_that_pdflatex_cannot_hold_is_refused);
  tcase_add_test (tests, black_and_white_has_no_colour);
  tcase_add_test (tests, any_move_of_the_main_line_can_be_drawn);
  tcase_add_loop_test (tests, every_weight_is_on_the_board_or_listed, 0, 3);
  tcase_add_test (tests, right_to_left_names_keep_their_places_in_a_sentence);
}
