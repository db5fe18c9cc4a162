/* The trees puzzle, and Hint on a painting. */
#include "activity/painting.h"
#include "activity/settings.h"
#include "core/draft.h"
#include "document/fixture.h"
#include "puzzles/puzzle.h"

static const SsgPresentation *
get_shown (void)
{
  return &document->activity->shown;
}

static SsgParts *
get_parts (void)
{
  return document->activity->parts;
}

static void
open_puzzle (guint grade)
{
  ssg_fixture_open (ssg_game_source_new_exercise ((SsgExercise){ SSG_EXERCISE_TREES, grade, 1 }));
}

static void
set_up (void)
{
  ssg_fixture_set_up ();
  ssg_fixture_launch (NULL);
}

static void
paint (SsgEdge edge, guint colour)
{
  ssg_game_paint (game, colour == SSG_MARK_RED ? SSG_TOOL_RED : SSG_TOOL_GREEN,
                  (SsgSpot){ SSG_NONE, edge });
}

static SsgAdvice *
peek (void)
{
  const SsgSketch *sketch = get_shown ()->sketch;

  return ssg_trees_advise (sketch->position, sketch->colours, sketch->colours);
}

/* Without Hint, until so many edges are left. */
static void
paint_all_but (guint n_left)
{
  while (get_shown ()->sketch->n_blank > n_left)
    {
      g_autoptr (SsgAdvice) advice = peek ();

      ck_assert_int_eq (get_shown ()->moment, SSG_MOMENT_NONE);
      paint (advice->edge, advice->colour);
    }
}

static void
hint (void)
{
  ssg_activity_do (document->activity, SSG_COMMAND_HINT);
}

static guint
count_solved (guint grade)
{
  return ssg_settings_get_for_grade (document->settings, "trees-solved", grade);
}

START_TEST (a_solved_puzzle_is_a_moment_and_counts_once)
{
  g_autoptr (SsgAdvice) last = NULL;
  SsgExercise next;

  open_puzzle (_i);
  ck_assert (!ssg_activity_click (document->activity, 0));
  paint_all_but (1);
  last = peek ();
  paint (last->edge, !last->colour);
  ck_assert_uint_eq (count_solved (_i), 0);

  for (guint i = 0; i < 2; i++)
    {
      paint (last->edge, last->colour);
      ck_assert_int_eq (get_shown ()->moment, SSG_MOMENT_WON);
      ck_assert (get_shown ()->enter_goes_on && !get_shown ()->is_enabled[SSG_COMMAND_HINT]);
      ck_assert_uint_eq (count_solved (_i), 1);
      paint (last->edge, !last->colour);
      ck_assert (!get_shown ()->enter_goes_on);
    }

  next = ssg_activity_go_on (document->activity);
  ck_assert_int_eq (next.kind, SSG_EXERCISE_TREES);
  ck_assert_uint_eq (next.series, _i);
  ck_assert (!ssg_document_has_unsaved_game (document));
}
END_TEST

START_TEST (a_puzzle_comes_back_with_its_painting)
{
  open_puzzle (2);
  paint_all_but (3);
  ssg_controller_close (controller, TRUE);
  ssg_fixture_launch (NULL);
  ck_assert_int_eq (get_shown ()->mode, SSG_MODE_TREES);
  ck_assert_uint_eq (get_shown ()->sketch->n_blank, 3);
  paint_all_but (0);
  ck_assert_uint_eq (count_solved (2), 1);

  ssg_controller_close (controller, TRUE);
  ssg_fixture_launch (NULL);
  ck_assert_str_eq (get_shown ()->status, "Solved!");
  ck_assert_int_eq (get_shown ()->moment, SSG_MOMENT_NONE);
  ck_assert_uint_eq (count_solved (2), 1);
}
END_TEST

START_TEST (hint_shows_where_then_the_colour_and_is_help)
{
  g_autoptr (SsgAdvice) first = NULL;
  g_autofree char *name = NULL;

  open_puzzle (1);
  first = peek ();
  name = ssg_board_describe_edge (game->record->board, first->edge);
  hint ();
  ck_assert_uint_eq (get_shown ()->witness->edge, first->edge);
  ck_assert_uint_eq (get_shown ()->witness->edges->len, first->cycle->len);
  ck_assert_str_eq (get_shown ()->status, "No cycles");
  ssg_assert_contains (get_shown ()->speech, name);
  ssg_assert_contains (get_shown ()->speech, "On the cycle: ");
  hint ();
  ck_assert_str_eq (get_shown ()->status,
                    first->colour == SSG_MARK_RED ? "Paint it red" : "Paint it green");
  ck_assert_int_eq (get_shown ()->tool,
                    first->colour == SSG_MARK_RED ? SSG_TOOL_RED : SSG_TOOL_GREEN);

  paint (first->edge, !first->colour);
  ck_assert_ptr_null (get_shown ()->witness);
  hint ();
  ck_assert_str_eq (get_shown ()->status, "A wrong colour");
  ck_assert_uint_eq (get_shown ()->advised, first->edge);

  for (guint i = 0; i < 3 * 9 - 1; i++)
    hint ();
  ck_assert_int_eq (get_shown ()->moment, SSG_MOMENT_WON);
  ck_assert_uint_eq (count_solved (1), 0);
}
END_TEST

/* On the usual board, for each side. It starts from a red tree, with all the rest green. */
START_TEST (hint_paints_a_fair_board_and_then_names_a_move)
{
  const SsgRecipe recipe = { SSG_KIND_PLANAR, SSG_USUAL_VERTICES, .class = SSG_ANY_CLASS,
                             .seed = 1 };
  g_autoptr (SsgBoard) fair = ssg_recipe_make (&recipe, NULL, NULL);
  g_autoptr (SsgBoard) board = ssg_board_new_variant (fair, SSG_RULES_CLASSIC, _i);
  g_autoptr (SsgRecord) record = ssg_puzzle_make_record (board);
  g_autofree char *text = ssg_sample_write (record);
  guint n_exchanges = 0;

  ssg_fixture_open_text (text);
  ssg_activity_set_view (document->activity, SSG_VIEW_DUAL, _i == SSG_SIDE_CUT);
  ssg_painting_offer_hint (get_parts ());
  for (SsgEdge e = 0; e < board->n_edges; e++)
    {
      paint (e, SSG_MARK_RED);
      if (get_shown ()->sketch->trees[SSG_MARK_RED].cycle->len > 0)
        paint (e, SSG_MARK_GREEN);
    }

  for (guint i = 0; !ssg_painting_is_solved (get_parts ()); i++)
    {
      SsgAdvice advice;

      ck_assert_uint_lt (i, 200);
      hint ();
      ssg_assert_contains (get_shown ()->text, _i == SSG_SIDE_CUT ? " line" : " edge");
      advice = *get_parts ()->painting.advice;
      paint (advice.edge, advice.colour);
      if (advice.pushed == SSG_NONE)
        continue;

      n_exchanges++;
      ck_assert_uint_eq (get_shown ()->witness->pushed, advice.pushed);
      paint (advice.pushed, !advice.colour);
    }
  ck_assert_uint_gt (n_exchanges, 0);
  ck_assert_uint_eq (
      get_shown ()->sketch->trees[0].n_pieces + get_shown ()->sketch->trees[1].n_pieces, 3);
  ck_assert (ssg_activity_is_helped (document->activity));

  hint ();
  ssg_spin_until (get_shown ()->hint != NULL);
  ck_assert_ptr_null (get_shown ()->witness);
}
END_TEST

START_TEST (without_its_task_a_puzzle_is_a_game)
{
  open_puzzle (1);
  hint ();
  ssg_activity_do (document->activity, SSG_COMMAND_CLOSE_TASK);
  ck_assert_ptr_null (get_shown ()->witness);
  ck_assert (get_shown ()->has_tool[SSG_TOOL_MOVE]);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, ssg_fixture_tear_down);
  tcase_add_loop_test (tests, a_solved_puzzle_is_a_moment_and_counts_once, 1, SSG_N_GRADES + 1);
  tcase_add_test (tests, a_puzzle_comes_back_with_its_painting);
  tcase_add_test (tests, hint_shows_where_then_the_colour_and_is_help);
  tcase_add_loop_test (tests, hint_paints_a_fair_board_and_then_names_a_move, 0, 2);
  tcase_add_test (tests, without_its_task_a_puzzle_is_a_game);
}
