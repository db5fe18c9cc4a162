/* The course is enough to beat Master, and cannot be passed by chance. */
#include "activity/pupil.h"
#include "activity/settings.h"
#include "boards/recipe.h"
#include "document/fixture.h"
#include "players/levels.h"
#include "puzzles/drill.h"
#include "solver/classic/parts.h"

#define N_GAMES 100

static SsgActivity *activity;
static const SsgPresentation *shown;
static GPtrArray *lessons;
static GRand *dice;

static void
set_up (void)
{
  ssg_fixture_set_up ();
  ssg_fixture_launch (NULL);
  activity = document->activity;
  shown = &activity->shown;
  lessons = ssg_lessons_load ();
  dice = g_rand_new_with_seed (1);
  g_random_set_seed (1);
}

static void
tear_down (void)
{
  g_ptr_array_unref (lessons);
  g_rand_free (dice);
  ssg_fixture_tear_down ();
}

static void
settle (void)
{
  ssg_spin_until (!ssg_activity_is_busy (activity) && !ssg_game_get_thinking (game));
}

static const SsgLessonStep *
open_step (SsgExercise exercise)
{
  ssg_fixture_open (ssg_game_source_new_exercise (exercise));
  ck_assert_int_eq (ssg_controller_get_state (controller), SSG_STATE_READY);
  settle ();
  ck_assert_int_eq (shown->mode, SSG_MODE_LESSON);
  return ((SsgLesson *) lessons->pdata[exercise.series])->steps->pdata[exercise.number];
}

static gboolean
is_open (void)
{
  return shown->main_button == SSG_N_COMMANDS;
}

static gboolean
is_passed (void)
{
  return shown->main_button == SSG_COMMAND_GO_ON;
}

static SsgPosition *
look (void)
{
  return ssg_position_as_seen_by (game->scene->position, game->scene->drawing,
                                  ssg_game_get_persons_side (game));
}

/* Returns whether the move was made. */
static gboolean
try_move (SsgEdge edge)
{
  gboolean is_refuted;

  ck_assert (shown->tool == SSG_TOOL_MOVE && ssg_activity_click (activity, edge));
  settle ();
  is_refuted = shown->mode == SSG_MODE_REFUTATION;
  ssg_activity_do (activity, SSG_COMMAND_GO_BACK);
  return !is_refuted;
}

static void
paint (const guint8 *painting)
{
  for (SsgEdge e = 0; e < game->record->board->n_edges; e++)
    if (painting[e] != SSG_BLANK && !shown->sketch->is_given[e])
      ssg_game_paint (game, painting[e] == SSG_MARK_RED ? SSG_TOOL_RED : SSG_TOOL_GREEN,
                      (SsgSpot){ SSG_NONE, e });
}

/* The other edge with the letter of the one that was just taken. */
static SsgEdge
read_partner (void)
{
  for (guint i = 0; i < shown->diagram->pairs->len; i++)
    if (ssg_edges_get (shown->diagram->pairs, i) == game->scene->last_move)
      return ssg_edges_get (shown->diagram->pairs, i ^ 1);
  ck_abort_msg ("the edge that was taken has no letter");
}

static void
shade_and_claim (const SsgPosition *own)
{
  g_autofree guint32 *groups = ssg_pupil_grow_groups (own);
  guint32 group = SSG_NONE;
  SsgEdge edge;

  for (SsgEdge e = 0; e < own->board->n_edges; e++)
    if (own->owners[e] == SSG_SIDE_SHORT)
      group = groups[own->board->ends[e].u];
  ck_assert_int_eq (shown->tool, SSG_TOOL_SHADE);
  for (SsgVertex v = 0; v < own->board->n_vertices; v++)
    if (groups[v] == group)
      ssg_game_paint (game, SSG_TOOL_SHADE, (SsgSpot){ v, SSG_NONE });

  do
    edge = ssg_sample_random_move (dice, own);
  while (groups[own->board->ends[edge].u] == group && groups[own->board->ends[edge].v] == group);
  try_move (edge);
}

/* A step with a game of its own teaches by trial. The pupil remembers which moves were refuted. */
static void
play_by_trial (GHashTable *refuted)
{
  for (SsgEdge e = 0;; e++)
    {
      GString *key = g_string_new (NULL);

      ck_assert_uint_lt (e, game->record->board->n_edges);
      for (guint i = 0; i <= game->record->cursor; i++)
        g_string_append_printf (
            key, "%u ", i < game->record->cursor ? ssg_edges_get (game->record->moves, i) : e);
      if (ssg_game_may_play (game, e) && !g_hash_table_contains (refuted, key->str) && try_move (e))
        {
          g_string_free (key, TRUE);
          return;
        }
      g_hash_table_add (refuted, g_string_free (key, FALSE));
    }
}

static void
do_step (const SsgLessonStep *step, GHashTable *refuted)
{
  g_autoptr (SsgPosition) start = look ();
  g_autofree guint8 *painting = NULL;

  ck_assert (is_open () && shown->advised == SSG_NONE && shown->text != NULL);
  if (step->drill == SSG_DRILL_GROUPS)
    shade_and_claim (start);
  if (step->drill == SSG_DRILL_COMPLETE)
    {
      painting = g_memdup2 (shown->sketch->colours, start->board->n_edges);
      ssg_pupil_complete (start, painting);
    }
  else if (step->drill > SSG_DRILL_COMPLETE)
    painting = ssg_pupil_find_trees (start, dice, &(guint){ 0 });
  if (painting != NULL)
    paint (painting);
  if (step->drill >= SSG_DRILL_PENCIL)
    ssg_activity_set_tool (activity, SSG_TOOL_MOVE);

  while (is_open ())
    {
      g_autoptr (SsgPosition) own = look ();

      if (step->drill == SSG_DRILL_GAME)
        play_by_trial (refuted);
      else if (step->drill != SSG_DRILL_PAIRS)
        ck_assert (try_move (ssg_pupil_mend (own, shown->sketch->colours, dice)));
      else if (step->has_aid)
        ck_assert (try_move (read_partner ()));
      else if (!try_move (ssg_pupil_help_weaker_end (own, game->scene->last_move, dice)))
        return;
    }
}

/* Only the quick rule and the steps that go by trial may need another try. */
START_TEST (a_pupil_passes_every_step)
{
  SsgExercise last = SSG_NO_EXERCISE;

  for (SsgExercise now = { SSG_EXERCISE_LESSON, 0, 0 }; now.kind != SSG_EXERCISE_NONE;
       now = ssg_activity_go_on (activity))
    {
      g_autoptr (GHashTable) refuted =
          g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      guint n_tries = 0;

      do
        {
          const SsgLessonStep *step = open_step (now);
          gboolean is_sure =
              step->drill != SSG_DRILL_GAME && (step->drill != SSG_DRILL_PAIRS || step->has_aid);

          ssg_require (n_tries++ < (is_sure ? 1 : 40), "lesson %u, step %u", now.series + 1,
                       (guint) now.number + 1);
          do_step (step, refuted);
        }
      while (!is_passed ());
      ck_assert (!ssg_document_has_unsaved_game (document));
      last = now;
    }

  ck_assert_uint_eq (last.series + 1, lessons->len);
  ck_assert_int_eq (shown->tone, SSG_TONE_FEAT);
  for (guint i = 0; i < lessons->len; i++)
    ck_assert (
        ssg_settings_is_lesson_done (document->settings, ((SsgLesson *) lessons->pdata[i])->id));

  ssg_journal_flush (activity->parts->scorer.journal);
  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    ck_assert (ssg_standing_score (ssg_journal_get_standing (activity->parts->scorer.journal),
                                   SSG_LEVEL_MASTER)
                   .is_beaten_as[side]);
}
END_TEST

/* It gives up at its first mistake, after which the step cannot be passed, or after a while. */
static void
click_at_random (void)
{
  const SsgBoard *board = game->record->board;

  if (shown->is_pencil_out && shown->has_tool[SSG_TOOL_MOVE])
    ssg_activity_set_tool (activity, SSG_TOOL_MOVE);
  for (guint i = 0; i < 10 * board->n_edges && is_open () && !ssg_activity_is_helped (activity);
       i++)
    {
      SsgEdge edge = ssg_sample_random_move (dice, game->scene->position);

      if (shown->tool == SSG_TOOL_MOVE)
        try_move (edge);
      else if (shown->tool == SSG_TOOL_SHADE)
        ssg_game_paint (
            game, SSG_TOOL_SHADE,
            (SsgSpot){ g_rand_int_range (dice, 0, (gint32) board->n_vertices), SSG_NONE });
      else if (!shown->sketch->is_given[edge])
        ssg_game_paint (game, g_rand_boolean (dice) ? SSG_TOOL_RED : SSG_TOOL_GREEN,
                        (SsgSpot){ SSG_NONE, edge });
    }
}

START_TEST (random_clicks_pass_few_lessons)
{
  guint n_rounds = ssg_rounds (20, 100), n_passed = 0;

  for (guint i = 0; i < n_rounds * lessons->len; i++)
    {
      SsgExercise now = { SSG_EXERCISE_LESSON, i % lessons->len, 0 };
      guint n_steps = ((SsgLesson *) lessons->pdata[now.series])->steps->len;

      do
        {
          open_step (now);
          click_at_random ();
        }
      while (is_passed () && ++now.number < n_steps);
      n_passed += is_passed ();
    }
  g_print ("random clicks passed %u of %u lessons\n", n_passed, n_rounds * lessons->len);
  ck_assert_uint_lt (20 * n_passed, n_rounds * lessons->len);
}
END_TEST

START_TEST (a_mistake_or_a_hint_needs_another_try)
{
  const SsgExercise last = { SSG_EXERCISE_LESSON, 0, 1 };
  g_autoptr (GHashTable) refuted = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  do_step (open_step (last), refuted);
  ck_assert (g_hash_table_size (refuted) > 0 && shown->main_button == SSG_COMMAND_REPEAT);

  open_step (last);
  ssg_activity_do (activity, SSG_COMMAND_HINT);
  settle ();
  try_move (shown->advised);
  ck_assert (shown->main_button == SSG_COMMAND_REPEAT);
  ck_assert (!ssg_settings_is_lesson_done (document->settings, "roles"));

  do_step (open_step (last), refuted);
  ck_assert (is_passed () && ssg_settings_is_lesson_done (document->settings, "roles"));
}
END_TEST

START_TEST (hints_shade_the_group_and_leave_the_move)
{
  const SsgBoard *board;
  g_autofree guint32 *groups = NULL;
  SsgVertex inside = SSG_NONE;

  open_step ((SsgExercise){ SSG_EXERCISE_LESSON, 3, 2 });
  board = game->record->board;
  groups = ssg_pupil_grow_groups (game->scene->position);
  for (SsgVertex v = 0; v < board->n_vertices; v++)
    inside = shown->sketch->is_shaded[v] ? v : inside;
  for (SsgVertex v = 0; v < board->n_vertices; v++)
    if (groups[v] != groups[inside])
      ssg_game_paint (game, SSG_TOOL_SHADE, (SsgSpot){ v, SSG_NONE });

  for (guint i = 0; shown->tool != SSG_TOOL_MOVE; i++)
    {
      ck_assert_uint_lt (i, board->n_vertices);
      ssg_activity_do (activity, SSG_COMMAND_HINT);
      settle ();
      ck_assert (shown->advised == SSG_NONE && activity->parts->step.n_early == 0);
    }
  for (SsgVertex v = 0; v < board->n_vertices; v++)
    ck_assert_int_eq (shown->sketch->is_shaded[v], groups[v] == groups[inside]);
}
END_TEST

/* With two terminals, as Cut, and with houses. The first step starts with both trees whole. */
START_TEST (the_hint_mends_the_trees_that_show)
{
  static const guint steps[][2] = { { 4, 0 }, { 4, 2 }, { 11, 0 }, { 15, 2 } };

  for (open_step ((SsgExercise){ SSG_EXERCISE_LESSON, steps[_i][0], steps[_i][1] }); is_open ();)
    {
      ssg_activity_do (activity, SSG_COMMAND_HINT);
      settle ();
      ck_assert (try_move (shown->advised) && !activity->parts->step.has_new_trees);
    }
}
END_TEST

/* Every winning move counts, and the trees on the board then prove the win again. */
START_TEST (mending_takes_any_winning_move)
{
  guint n_repainted = 0;

  for (guint round = 0; round < 6; round++)
    for (open_step ((SsgExercise){ SSG_EXERCISE_LESSON, _i == 0 ? 4 : 11, 2 }); is_open ();)
      {
        g_autoptr (SsgVerdict) verdict = ssg_verdict_new (game->scene->position, NULL, NULL);
        g_autoptr (SsgPosition) own = look ();
        g_autoptr (SsgPosition) after =
            ssg_position_new_child (own, ssg_pupil_mend (own, shown->sketch->colours, dice));
        g_autoptr (SsgVerdict) mended =
            ssg_position_is_over (after) ? NULL : ssg_verdict_new (after, NULL, NULL);

        ck_assert (mended == NULL || mended->winner == SSG_SIDE_SHORT);
        ck_assert (try_move (
            ssg_edges_get (verdict->winning_moves,
                           g_rand_int_range (dice, 0, (gint32) verdict->winning_moves->len))));
        n_repainted += activity->parts->step.has_new_trees;
        ck_assert (is_open () || is_passed ());
      }
  ck_assert_uint_gt (n_repainted, 0);
}
END_TEST

/* Returns how many games the pupil wins as @side on default boards, by two trees or else by the
 * quick rule. */
static guint
play_master (SsgSide side, gboolean has_trees)
{
  guint n_won = 0, n_exchanges = 0;

  for (guint32 seed = 1; seed <= N_GAMES; seed++)
    {
      SsgRecipe recipe = { SSG_KIND_PLANAR, SSG_USUAL_VERTICES, .class = SSG_ANY_CLASS,
                           .seed = seed };
      g_autoptr (SsgBoard) board = ssg_recipe_make (&recipe, NULL, NULL);
      g_autoptr (SsgDrawing) drawing = ssg_drawing_new (board, NULL, NULL);
      g_autoptr (SsgDual) dual = ssg_dual_new (drawing, NULL, NULL);
      g_autoptr (SsgPosition) position = ssg_position_new_from_owners (board, board->setup, side);
      g_autoptr (SsgPlayer) master = ssg_player_new (SSG_LEVEL_MASTER, seed);
      g_autofree guint8 *painting = NULL;
      SsgEdge edge = SSG_NONE;

      while (!ssg_position_is_over (position))
        {
          g_autoptr (SsgPosition) own = side == SSG_SIDE_CUT ? ssg_dual_translate (dual, position)
                                                             : ssg_position_copy (position);
          guint n = 0;

          if (has_trees && painting == NULL)
            painting = ssg_pupil_find_trees (own, dice, &n);
          n_exchanges += n;
          if (position->to_move != side)
            edge = ssg_player_choose (master, position, NULL, NULL);
          else
            edge = has_trees ? ssg_pupil_mend (own, painting, dice)
                             : ssg_pupil_help_weaker_end (own, edge, dice);
          ck_assert (ssg_position_play (position, edge, NULL));
        }
      n_won += position->winner == side;
    }
  g_print ("as %s, %s: %u wins and %u exchanges in %u games\n", ssg_side_keywords[side],
           has_trees ? "two trees" : "quick rule", n_won, n_exchanges, N_GAMES);
  return n_won;
}

/* Cut’s rule is Short’s, on the dual board. */
START_TEST (the_winning_moves_are_those_outside_all_safe_groups)
{
  for (guint32 seed = 0; seed < 10; seed++)
    {
      g_autoptr (SsgBoard) board =
          ssg_drill_board_new (SSG_DRILL_BOARD_FAIR, _i, SSG_USUAL_VERTICES, seed, NULL, NULL);
      g_autoptr (SsgDrawing) drawing = ssg_drawing_new (board, NULL, NULL);
      g_autoptr (SsgPosition) position = ssg_position_new (board);
      g_autoptr (SsgPlayer) master = ssg_player_new (SSG_LEVEL_MASTER, seed);

      while (!ssg_position_is_over (position))
        {
          g_autoptr (SsgPosition) own = ssg_position_as_seen_by (position, drawing, _i);
          g_autofree SsgUnionFind *safe = ssg_parts_find_safe (own, NULL, NULL);
          g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);

          if (ssg_board_are_terminals_joined (own->board, safe))
            break;
          for (SsgEdge e = 0; e < board->n_edges; e++)
            ck_assert (
                ssg_edges_contain (verdict->winning_moves, e)
                == (own->owners[e] == SSG_SIDE_NONE
                    && !ssg_union_find_same (safe, own->board->ends[e].u, own->board->ends[e].v)));
          ssg_position_play (
              position,
              ssg_edges_get (verdict->winning_moves,
                             g_rand_int_range (dice, 0, (gint32) verdict->winning_moves->len)),
              NULL);
          if (!ssg_position_is_over (position))
            ssg_position_play (position, ssg_player_choose (master, position, NULL, NULL), NULL);
        }
    }
}
END_TEST

START_TEST (two_trees_beat_master_every_time)
{
  ck_assert_uint_eq (play_master (_i, TRUE), N_GAMES);
}
END_TEST

/* The course has it for Short alone. On Cut’s board pairs are rare, and it wins under half. */
START_TEST (the_quick_rule_wins_most_games)
{
  ck_assert_uint_gt (play_master (SSG_SIDE_SHORT, FALSE), 3 * N_GAMES / 4);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, tear_down);
  tcase_add_test (tests, a_pupil_passes_every_step);
  tcase_add_test (tests, random_clicks_pass_few_lessons);
  tcase_add_test (tests, hints_shade_the_group_and_leave_the_move);
  tcase_add_loop_test (tests, the_hint_mends_the_trees_that_show, 0, 4);
  tcase_add_test (tests, a_mistake_or_a_hint_needs_another_try);
  tcase_add_loop_test (tests, mending_takes_any_winning_move, 0, 2);
  tcase_add_loop_test (tests, the_winning_moves_are_those_outside_all_safe_groups, 0, 2);
  tcase_add_loop_test (tests, two_trees_beat_master_every_time, 0, 2);
  tcase_add_test (tests, the_quick_rule_wins_most_games);
}
