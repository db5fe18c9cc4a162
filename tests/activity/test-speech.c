/* What is spoken, judged by what a listener would take it to claim. */
#include "activity/mode.h"
#include "activity/reading.h"
#include "document/fixture.h"
#include "support/check-main.h"
#include "support/samples.h"

static GString *heard;

static void
listen_to (SsgActivity *activity, SsgNews news)
{
  if (news & SSG_NEWS_SPEECH)
    g_string_append_printf (heard, "%s ", activity->shown.speech);
}

static void
set_up (void)
{
  ssg_fixture_set_up ();
  ssg_fixture_launch (NULL);
  heard = g_string_new (NULL);
  g_signal_connect (document->activity, "changed", G_CALLBACK (listen_to), NULL);
}

static void
settle (void)
{
  ssg_spin_until (!ssg_activity_is_busy (document->activity) && !ssg_game_get_thinking (game)
                  && !ssg_journal_is_working (document->activity->parts->scorer.journal));
}

static void
load (const char *text, SsgExercise exercise)
{
  g_autoptr (SsgRecord) record = ssg_sample_record (text);
  g_autoptr (SsgDrawing) drawing = ssg_drawing_new (record->board, NULL, NULL);

  g_string_truncate (heard, 0);
  ssg_activity_load (document->activity, record, drawing, exercise, FALSE);
  settle ();
}

static void
click (SsgEdge edge)
{
  g_string_truncate (heard, 0);
  ck_assert (ssg_activity_click (document->activity, edge));
  settle ();
}

static char *
read_spot (SsgVertex vertex, SsgEdge edge)
{
  return ssg_read_spot (&document->activity->shown, game->scene->position,
                        (SsgSpot){ vertex, edge });
}

static SsgVertex
find_vertex (const char *name)
{
  const SsgBoard *board = game->record->board;

  for (SsgVertex v = 0; v < board->n_vertices; v++)
    if (g_str_equal (board->names[v], name))
      return v;
  ck_abort_msg ("there is no vertex “%s”", name);
}

/* A weighted multigraph, with edges that each side has in advance. */
static char *
make_game (GRand *random)
{
  GString *text = g_string_new ("rules weighted\nedge s a 1\nedge a t 1\n");
  static const char names[] = "stabcdefgh";
  int n_edges = g_rand_int_range (random, 3, 40);

  for (int e = 3; e <= n_edges; e++)
    {
      int u = g_rand_int_range (random, 0, 10), v = (u + g_rand_int_range (random, 1, 10)) % 10;

      g_string_append_printf (text, "edge %c %c %d\n", names[u], names[v],
                              g_rand_int_range (random, 1, 9));
      if (g_rand_int_range (random, 0, 3) == 0)
        g_string_append_printf (text, "setup %s %d\n", g_rand_boolean (random) ? "short" : "cut",
                                e);
    }
  return g_string_free (text, FALSE);
}

/* Strikes off an edge that fits what was heard, from the side of @from. */
static void
strike_off (guint8 *n_heard, SsgVertex from, const char *item, SsgSide owner)
{
  const SsgPosition *position = game->scene->position;
  g_auto (GStrv) words = g_strsplit (item, " weight ", 2);
  SsgVertex to = find_vertex (words[0]);

  ck_assert_int_eq (words[1] == NULL, owner == SSG_SIDE_CUT);
  for (SsgEdge e = 0; e < position->board->n_edges; e++)
    {
      SsgEnds ends = position->board->ends[e];
      guint8 side = ends.u == from ? 1 : 2;

      if (((ends.u == from && ends.v == to) || (ends.v == from && ends.u == to))
          && position->owners[e] == owner && !(n_heard[e] & side)
          && (words[1] == NULL
              || g_str_equal (words[1],
                              ssg_weight_to_local_text (position->board->weights[e]).text)))
        {
          n_heard[e] |= side;
          return;
        }
    }
  ck_abort_msg ("there is no such edge to “%s”", item);
}

START_TEST (the_position_can_be_rebuilt_from_its_reading)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  g_autofree char *text = make_game (random);
  g_autofree char *reading = NULL;
  g_autofree guint8 *n_heard = NULL;
  g_autofree SsgUnionFind *truth = NULL;
  g_autofree SsgUnionFind *joined = NULL;
  g_auto (GStrv) sentences = NULL;
  const SsgBoard *board;
  SsgVertex at = SSG_NONE;

  load (text, SSG_NO_EXERCISE);
  ssg_activity_click (document->activity, 0);
  board = game->record->board;
  reading = ssg_read_position (&document->activity->shown, game->scene->position);
  reading[strlen (reading) - 1] = '\0';
  sentences = g_strsplit (reading, ". ", -1);
  n_heard = ssg_bytes_new (board->n_edges, 0);
  truth = ssg_paths_join_claimed (board, game->scene->position->owners);
  joined = ssg_union_find_new (board->n_vertices);

  for (char **sentence = sentences; *sentence != NULL; sentence++)
    {
      g_auto (GStrv) parts = g_strsplit (*sentence, ",", 2);
      g_auto (GStrv) halves = g_strsplit (*sentence, ": ", 2);
      g_auto (GStrv) items = g_strsplit (halves[1] != NULL ? halves[1] : "", ", ", -1);

      if (g_str_has_prefix (*sentence, "Vertex "))
        at = find_vertex (parts[0] + strlen ("Vertex "));
      for (char **item = items; *item != NULL; item++)
        if (g_str_equal (halves[0], "Joined"))
          ssg_union_find_join (joined, find_vertex (items[0]), find_vertex (*item));
        else if (g_str_equal (halves[0], "Free edges to"))
          strike_off (n_heard, at, *item, SSG_SIDE_NONE);
        else if (g_str_equal (halves[0], "Claimed edges to"))
          strike_off (n_heard, at, *item, SSG_SIDE_SHORT);
        else if (g_str_equal (halves[0], "Removed edges to"))
          strike_off (n_heard, at, *item, SSG_SIDE_CUT);
    }

  for (SsgEdge e = 0; e < board->n_edges; e++)
    ck_assert_int_eq (n_heard[e], 3);
  for (SsgVertex u = 0; u < board->n_vertices; u++)
    for (SsgVertex v = 0; v < u; v++)
      ck_assert_int_eq (ssg_union_find_same (joined, u, v), ssg_union_find_same (truth, u, v));
}
END_TEST

START_TEST (houses_are_heard_as_they_light_up_or_are_cut_off)
{
  g_autofree char *lit = NULL;
  g_autofree char *dark = NULL;

  load ("ssg 3\nterminals s t a\n" WHEATSTONE, SSG_NO_EXERCISE);
  ssg_assert_contains (heard->str, "The power station is s. Dark houses: t, a.");
  click (0);
  ssg_assert_contains (heard->str, "(1 of 2 lit)");
  lit = read_spot (find_vertex ("a"), SSG_NONE);
  dark = read_spot (find_vertex ("t"), SSG_NONE);
  ssg_assert_contains (lit, "A lit house.");
  ssg_assert_contains (dark, "A dark house.");
  click (1);
  click (3);
  ssg_assert_contains (heard->str, "every house is lit");

  load ("ssg 3\nterminals s t a\n" WHEATSTONE "first cut\nsetup cut 3 4", SSG_NO_EXERCISE);
  click (0);
  ssg_assert_contains (heard->str, "no route is left between s and a");
}
END_TEST

START_TEST (a_large_board_is_summed_up)
{
  g_autoptr (GString) text = g_string_new ("vertex s 0 0\nvertex t 0 9\n");
  g_autofree char *reading = NULL;

  for (int i = 0; i < 1000; i++)
    g_string_append_printf (text, "vertex v%d %d 4\nedge s v%d\nedge v%d t\n", i, i, i, i);
  for (int i = 0; i < 100; i++)
    g_string_append_printf (text, "setup short %d\n", 2 * i + 1);
  load (text->str, SSG_NO_EXERCISE);
  ssg_assert_contains (heard->str, "1900 free edges. Short has claimed 100 edges. Joined: s, v0,");
  ssg_assert_contains (heard->str, "v18, and 81 more.");
  ck_assert_uint_lt (heard->len, 400);

  reading = ssg_read_position (&document->activity->shown, game->scene->position);
  ssg_assert_contains (reading, "too large");
  ck_assert_uint_lt (strlen (reading), 6000);
}
END_TEST

START_TEST (a_puzzle_is_heard_with_its_claimed_edges_verdicts_and_rating)
{
  const SsgPresentation *shown = &document->activity->shown;
  g_autofree char *fall = NULL;
  g_autofree char *edge = NULL;

  load ("edge s a\nedge s a\nedge a b\nedge b t\nedge s t\nsetup short 4\nsetup cut 5\n"
        "player cut master",
        (SsgExercise){ SSG_EXERCISE_RATED, 1000, 1 });
  ssg_assert_contains (heard->str, "Exactly one move wins");
  ssg_assert_contains (heard->str, "3 free edges: s–a #1, s–a #2, a–b. Short has claimed 1 edge: "
                                   "b–t. Cut has removed 1 edge: s–t. Joined: t, b.");
  edge = read_spot (find_vertex ("a"), 2);
  ck_assert_str_eq (edge, "Edge 3, a–b. Free. b is joined to t.");

  /* The same mistake is heard in full each time, and the rating's fall only once. */
  for (int i = 0; i < 2; i++)
    {
      click (0);
      ssg_assert_contains (heard->str,
                           "Wrong. 1: Short claims s–a #1. 2: Cut removes a–b. Not that one");
      ssg_assert_contains (heard->str, "no route is left");
      if (i == 0)
        fall = g_strdup_printf ("falls by %d, to %d.", -shown->rating_change, shown->rating);
      ck_assert_int_eq (strstr (heard->str, fall) != NULL, i == 0);
      ssg_activity_do (document->activity, SSG_COMMAND_GO_BACK);
    }
  click (2);
  ssg_assert_contains (heard->str, "Right. Short claims a–b. Right so far.");
  ssg_assert_contains (heard->str, "Cut removes s–a");
  click (ssg_game_may_play (game, 0) ? 0 : 1);
  ssg_assert_contains (heard->str, "Solved!");
}
END_TEST

START_TEST (each_view_is_heard_with_what_it_marks)
{
  static const char *const sayings[SSG_N_VIEWS][2] = {
    [SSG_VIEW_MOVES] = { "Wins: a–t.", "Wins." },
    [SSG_VIEW_PROOF] = { "The first move: a–t.", "The first move." },
    [SSG_VIEW_DUAL] = { "Dual", "Free." },
    [SSG_VIEW_CURRENTS] = { "1.50 Ω", "100 percent of the largest current." },
    [SSG_VIEW_BOTTLENECK] = { "The bottleneck: a–t.", "The bottleneck. On route 1." },
    [SSG_VIEW_ALGORITHM] = { "Tree A: ", "In both trees." },
    [SSG_VIEW_PARTS] = { "Cut cannot split it: s, a.", "Free." },
  };
  g_autofree char *edge = NULL;

  load ("edge s a\nedge s a\nedge a t", SSG_NO_EXERCISE);
  g_string_truncate (heard, 0);
  ssg_activity_set_view (document->activity, _i, TRUE);
  settle ();
  ssg_assert_contains (heard->str, document->activity->shown.overlay->captions[_i].finding);
  ssg_assert_contains (heard->str, sayings[_i][0]);
  edge = read_spot (SSG_NONE, 2);
  ssg_assert_contains (edge, sayings[_i][1]);

  g_string_truncate (heard, 0);
  ssg_activity_set_view (document->activity, _i, FALSE);
  ssg_assert_contains (heard->str, " is off.");
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, ssg_fixture_tear_down);
  tcase_add_loop_test (tests, the_position_can_be_rebuilt_from_its_reading, 0, 20);
  tcase_add_test (tests, houses_are_heard_as_they_light_up_or_are_cut_off);
  tcase_add_test (tests, a_large_board_is_summed_up);
  tcase_add_test (tests, a_puzzle_is_heard_with_its_claimed_edges_verdicts_and_rating);
  tcase_add_loop_test (tests, each_view_is_heard_with_what_it_marks, 0, SSG_N_VIEWS);
}
