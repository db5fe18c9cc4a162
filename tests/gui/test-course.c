/* Each kind of drill can be done by keyboard alone, in a window as narrow as a phone. */
#include "activity/pupil.h"
#include "gui/driver.h"

/* A lesson and a step, from 0. */
static const guint steps[][2] = { { 2, 2 }, { 3, 0 },  { 4, 0 },  { 5, 0 },  { 6, 1 }, { 7, 0 },
                                  { 8, 0 }, { 11, 0 }, { 13, 0 }, { 13, 2 }, { 15, 2 } };

static SsgActivity *activity;
static SsgGame *game;

static SsgPosition *
look (void)
{
  ssg_spin_until (!ssg_activity_is_busy (activity) && !ssg_game_get_thinking (game));
  return ssg_position_as_seen_by (game->scene->position, game->scene->drawing,
                                  ssg_game_get_persons_side (game));
}

/* Escape drops the cursor, and then Shift+Right goes through the free edges by number. */
static void
take (SsgEdge edge)
{
  g_autoptr (GString) keys = g_string_new ("Escape");
  guint before = ssg_driver_get_cursor ();

  for (SsgEdge e = 0; e <= edge; e++)
    g_string_append (keys, ssg_game_may_play (game, e) ? " shift+Right" : "");
  ssg_driver_press (g_string_append (keys, " Return")->str);
  ssg_spin_until (ssg_driver_get_cursor () > before);
}

static void
paint (const guint8 *painting)
{
  g_autoptr (GString) keys = g_string_new (NULL);

  for (SsgEdge e = 0; e < game->record->board->n_edges; e++)
    {
      g_string_append (keys, " shift+Right");
      if (!activity->shown.sketch->is_given[e])
        g_string_append (keys, painting[e] == SSG_MARK_RED ? " r" : " g");
    }
  ssg_driver_press (keys->str);
  ssg_spin_until (activity->shown.sketch->n_blank == 0);
}

/* V goes from vertex to vertex, and starts at the first. */
static void
shade_and_claim (const SsgPosition *own)
{
  const SsgBoard *board = own->board;
  g_autofree guint32 *groups = ssg_pupil_grow_groups (own);
  g_autoptr (GString) keys = g_string_new (NULL);
  SsgEdge claimed = (guint8 *) memchr (own->owners, SSG_SIDE_SHORT, board->n_edges) - own->owners;
  guint32 group = groups[board->ends[claimed].u];
  SsgEdge edge = 0;

  for (SsgVertex v = 0; v < board->n_vertices; v++)
    g_string_append (keys, groups[v] == group && !activity->shown.sketch->is_shaded[v] ? " v Return"
                                                                                       : " v");
  ssg_driver_press (keys->str);
  ssg_driver_expect ("That is the whole group");

  while (own->owners[edge] != SSG_SIDE_NONE
         || groups[board->ends[edge].u] == groups[board->ends[edge].v])
    edge++;
  take (edge);
}

static SsgEdge
read_partner (const GArray *pairs)
{
  guint i = 0;

  while (ssg_edges_get (pairs, i) != game->scene->last_move)
    ck_assert_uint_lt (++i, pairs->len);
  return ssg_edges_get (pairs, i ^ 1);
}

START_TEST (a_drill_is_passed_by_keyboard_at_360_px)
{
  g_autoptr (GPtrArray) lessons = ssg_lessons_load ();
  const SsgLessonStep *step =
      ((SsgLesson *) lessons->pdata[steps[_i][0]])->steps->pdata[steps[_i][1]];
  GtkWindow *window = GTK_WINDOW (ssg_driver_get_window ());
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (SsgPosition) start = NULL;
  g_autofree guint8 *painting = NULL;

  activity = ssg_driver_get_document ()->activity;
  game = activity->game;
  gtk_window_set_default_size (window, 360, 680);
  ssg_window_open (SSG_WINDOW (window), ssg_game_source_new_exercise ((SsgExercise){
                                            SSG_EXERCISE_LESSON, steps[_i][0], steps[_i][1] }));
  ssg_driver_expect (step->task);
  ssg_spin_until (gtk_widget_get_width (ssg_driver_get_board ()) <= 360);
  start = look ();

  if (step->drill == SSG_DRILL_GROUPS)
    shade_and_claim (start);
  if (step->drill == SSG_DRILL_COMPLETE)
    {
      painting = g_memdup2 (activity->shown.sketch->colours, start->board->n_edges);
      ssg_pupil_complete (start, painting);
    }
  else if (step->drill > SSG_DRILL_COMPLETE)
    painting = ssg_pupil_find_trees (start, random, &(guint){ 0 });
  if (painting != NULL)
    paint (painting);
  if (step->drill >= SSG_DRILL_PENCIL)
    {
      ssg_driver_expect ("Done");
      ssg_driver_press ("alt+d");
      ssg_spin_until (activity->shown.tool == SSG_TOOL_MOVE);
    }

  while (activity->shown.main_button == SSG_N_COMMANDS)
    {
      g_autoptr (SsgPosition) own = look ();

      take (step->drill == SSG_DRILL_PAIRS
                ? read_partner (activity->shown.diagram->pairs)
                : ssg_pupil_mend (own, activity->shown.sketch->colours, random));
    }
  ssg_driver_expect (steps[_i][0] + 1 < lessons->len ? "Continue" : "Finish");
  ssg_driver_press ("Return");
  ssg_spin_until (ssg_activity_get_exercise (activity).number != steps[_i][1]
                  || ssg_driver_find_text ("Up Next") != NULL);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, ssg_driver_set_up, ssg_driver_tear_down);
  tcase_add_loop_test (tests, a_drill_is_passed_by_keyboard_at_360_px, 0, G_N_ELEMENTS (steps));
}
