#include "gui/driver.h"

#define N_STEPS ssg_rounds (300, 1000)

static gpointer
pick (GRand *random, const char *const *choices)
{
  return (
      gpointer) choices[g_rand_int_range (random, 0, (gint32) g_strv_length ((char **) choices))];
}

/* Any action, but for those that need a file. */
static void
activate_any (GRand *random)
{
  static const char *const skipped[] = { "open",           "save",          "save-as",
                                         "export-picture", "export-graph",  "open-recent",
                                         "past-game",      "problem-sheet", NULL };
  static const char *const words[] = { "move",   "red",   "green",      "shade",
                                       "eraser", "pairs", "safe-group", NULL };
  GActionGroup *group = G_ACTION_GROUP (ssg_driver_get_window ());
  g_auto (GStrv) names = g_action_group_list_actions (group);
  const char *name = pick (random, (const char *const *) names);
  const GVariantType *type = g_action_group_get_action_parameter_type (group, name);

  if (g_strv_contains (skipped, name))
    return;
  if (type == NULL)
    g_action_group_activate_action (group, name, NULL);
  else
    g_action_group_activate_action (group, name,
                                    g_variant_type_equal (type, G_VARIANT_TYPE_STRING)
                                        ? g_variant_new_string (pick (random, words))
                                        : g_variant_new_uint32 (g_rand_int_range (random, 0, 5)));
}

static void
answer_dialog (GRand *random, GtkWindow *dialog)
{
  if (ADW_IS_MESSAGE_DIALOG (dialog)
      && adw_message_dialog_has_response (ADW_MESSAGE_DIALOG (dialog), "discard")
      && g_rand_int_range (random, 0, 4) > 0)
    ssg_driver_click ("Discard");
  else if (gtk_window_get_default_widget (dialog) != NULL && !ADW_IS_MESSAGE_DIALOG (dialog))
    gtk_widget_activate (gtk_window_get_default_widget (dialog));
  else
    gtk_window_close (dialog);
  ssg_spin_until (ssg_driver_get_dialog () != dialog);
}

static void
open_any (GRand *random)
{
  static const char *const texts[] = {
    "edge s t",
    "rules weighted-full\nedge s a 2\nedge a t 0\nedge a t\nedge s s\nplayer cut master",
    "graph { a -- b -- c -- a -- b }",
    "##S.\n#..T",
    "nonsense, and more",
    "terminals a b\nvertex a\nvertex b",
    ("ssg 3\nterminals all\n" WHEATSTONE),
    ("ssg 3\nterminals t s b\n" WHEATSTONE "edge s b\nedge a a\nplayer cut master"),
    "ssg 3\nterminals a b c\nedge a b\nvertex c",
    NULL
  };

  ssg_controller_open (ssg_driver_get_controller (),
                       ssg_game_source_new_text (pick (random, texts)));
}

static void
edit_any (GRand *random, SsgEditor *editor)
{
  const SsgBoard *board = ssg_editor_get_board (editor);
  SsgVertex vertex = g_rand_int_range (random, 0, (gint32) board->n_vertices);
  SsgPoint point = { g_rand_int_range (random, 0, 9), g_rand_int_range (random, -3, 3) };

  ssg_editor_select (editor, board->n_edges > 0 && g_rand_boolean (random)
                                 ? (SsgSelection){ SSG_NONE, g_rand_int (random) % board->n_edges }
                                 : (SsgSelection){ vertex, SSG_NONE });
  switch (g_rand_int_range (random, 0, 6))
    {
    case 0:
      ssg_editor_delete (editor, NULL);
      break;
    case 1:
      ssg_editor_make_terminal (editor, vertex % 2);
      break;
    case 2:
      ssg_editor_move (editor, point);
      break;
    case 3:
      ssg_editor_toggle_terminal (editor, NULL);
      break;
    default:
      ssg_editor_add (editor, vertex, g_rand_boolean (random) ? SSG_NONE : board->terminals[1],
                      point, NULL);
    }
}

/* An open menu would swallow the next click, which may be the answer to a dialog. */
static void
close_menus (GtkWidget *widget)
{
  if (GTK_IS_POPOVER (widget))
    gtk_popover_popdown (GTK_POPOVER (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      close_menus (child);
}

static void
use_real_input (GRand *random)
{
  static const char *const keys[] = { "Left",    "Right Return",     "Up Up space", "shift+Down",
                                      "Page_Up", "Page_Down Delete", "Escape",      NULL };
  GtkWidget *window = GTK_WIDGET (ssg_driver_get_window ());
  SsgPoint pixel = { g_rand_int_range (random, 20, 600), g_rand_int_range (random, 140, 400) };

  ssg_driver_point (window, pixel, g_rand_boolean (random) ? "click 1" : "click 4");
  if (ssg_driver_get_dialog () == NULL)
    ssg_driver_press (pick (random, keys));
}

#define HOLDS(condition) ssg_require (condition, "at step %u, not: %s", step, #condition)

static void
check_task (SsgActivity *activity, guint step)
{
  const SsgPresentation *shown = &activity->shown;
  const SsgParts *parts = activity->parts;
  const SsgRecord *record = activity->game->record;
  gboolean is_refuting = ssg_game_is_refuting (activity->game);
  gboolean is_exercise = parts->exercise.kind != SSG_EXERCISE_NONE;

  HOLDS (shown->mode == (is_refuting ? SSG_MODE_REFUTATION : parts->mode));
  HOLDS ((parts->mode == SSG_MODE_LESSON) == (parts->exercise.kind == SSG_EXERCISE_LESSON));
  HOLDS ((parts->mode == SSG_MODE_PUZZLE) == ssg_exercise_is_puzzle (parts->exercise));
  HOLDS (is_exercise == (shown->heading != NULL));
  HOLDS (parts->mode != SSG_MODE_RETRY || record->cursor - parts->retried <= 2);
  HOLDS (parts->refuter.trial == NULL || (parts->mode != SSG_MODE_PLAY && !is_refuting));
  HOLDS (!is_exercise
         || ((is_refuting || shown->buttons[SSG_COMMAND_GO_ON] != NULL)
             && !shown->is_enabled[SSG_COMMAND_KEEP_LINE]));
  HOLDS (is_refuting == shown->is_enabled[SSG_COMMAND_GO_BACK]);
  HOLDS ((is_refuting
          && (parts->mode != SSG_MODE_PLAY || !ssg_reviewer_withholds_better (&parts->reviewer)))
         == (shown->buttons[SSG_COMMAND_GO_BACK] != NULL));
  HOLDS (is_refuting ? shown->tone != SSG_TONE_PLAIN && shown->note == NULL && shown->marks == NULL
                     : shown->tone != SSG_TONE_WRONG);
  HOLDS (!is_refuting || !ssg_game_get_thinking (activity->game));
}

static void
check_window (SsgActivity *activity, guint step)
{
  const SsgPresentation *shown = &activity->shown;
  SsgWindow *window = ssg_driver_get_window ();
  gboolean is_in_game =
      ssg_driver_get_document ()->editor == NULL && !ssg_window_is_learning (window);
  guint n_buttons = 0;

  HOLDS (!activity->is_acting && activity->news == 0);
  HOLDS ((shown->status != NULL || shown->text != NULL) && shown->speech != NULL);
  HOLDS (shown->hint == NULL
         || ssg_position_is_legal (activity->game->scene->position, shown->advised));
  HOLDS (shown->views != 0 || shown->overlay == NULL);
  for (SsgCommand command = 0; command < SSG_N_COMMANDS && is_in_game; command++)
    {
      HOLDS (
          g_action_group_get_action_enabled (G_ACTION_GROUP (window), ssg_command_keywords[command])
          == shown->is_enabled[command]);
      n_buttons += shown->buttons[command] != NULL;
    }
  HOLDS (n_buttons <= 3);
}

/* By chance alone, a review would seldom be at a mistake when Try Again comes up. */
static void
retry_a_mistake (SsgActivity *activity)
{
  ssg_activity_do (activity, SSG_COMMAND_REVIEW);
  ssg_spin_until (!ssg_reviewer_is_working (activity->review));
  ssg_activity_do (activity, SSG_COMMAND_TRY_AGAIN);
}

/* A warning or a sanitizer's report fails it, and so does a window or a game that stays behind. */
START_TEST (random_actions_break_nothing)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  SsgActivity *activity = ssg_driver_get_document ()->activity;
  SsgGame *game = activity->game;

  for (guint step = 0; step < N_STEPS; step++)
    {
      const SsgRecord *record = game->record;
      int lot = g_rand_int_range (random, 0, 100);
      g_autoptr (SsgPosition) replayed = NULL;

      close_menus (GTK_WIDGET (ssg_driver_get_window ()));
      if (ssg_driver_get_dialog () != NULL)
        answer_dialog (random, ssg_driver_get_dialog ());
      else if (lot < 45)
        activate_any (random);
      else if (lot < 47)
        use_real_input (random);
      else if (ssg_driver_get_document ()->editor != NULL)
        edit_any (random, ssg_driver_get_document ()->editor);
      else if (lot < 49)
        open_any (random);
      else if (lot < 53)
        ssg_game_set_seat (game, lot % 2,
                           g_rand_boolean (random)
                               ? SSG_SEAT_PERSON
                               : ssg_seat_for_level (g_rand_int_range (random, SSG_LEVEL_BEGINNER,
                                                                       SSG_LEVEL_MASTER + 1)));
      else if (lot < 58)
        ssg_game_go_to (game, g_rand_int (random) % (record->moves->len + 1));
      else if (lot < 68)
        ssg_activity_point_at (activity, g_rand_int (random) % (record->board->n_edges + 1));
      else if (lot < 72)
        retry_a_mistake (activity);
      else if (!ssg_position_is_over (game->scene->position))
        ssg_activity_click (activity, ssg_sample_random_move (random, game->scene->position));

      ssg_spin (step % 4 == 0);
      record = ssg_game_get_shown (game);
      replayed = ssg_record_get_position (record, record->cursor);
      ssg_require (
          record->board->n_edges == 0
              || memcmp (replayed->owners, game->scene->position->owners, record->board->n_edges)
                     == 0,
          "the board and the moves differ at step %u", step);
      check_task (activity, step);
      check_window (activity, step);
    }

  /* An open message holds on to its window, and a person would have to answer it too. */
  close_menus (GTK_WIDGET (ssg_driver_get_window ()));
  while (ssg_driver_get_dialog () != NULL)
    answer_dialog (random, ssg_driver_get_dialog ());
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, ssg_driver_set_up, ssg_driver_tear_down);
  tcase_add_loop_test (tests, random_actions_break_nothing, 0, (int) ssg_rounds (2, 3));
}
