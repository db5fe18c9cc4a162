#include "ui/actions.h"

#include "activity/lessons.h"
#include "activity/reading.h"
#include "base/signals.h"
#include "formats/ssg/ssg.h"
#include "puzzles/puzzle.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/export.h"
#include "ui/dialogs/new-game.h"
#include "ui/dialogs/preferences.h"
#include "ui/dialogs/problem-sheet.h"
#include "ui/dialogs/shortcuts.h"
#include "ui/voice.h"

#include <glib/gi18n.h>
#include <math.h>

#define ZOOM_STEP 1.5

/* Each file gets a window, and more would rather be a slip of the hand. */
#define MAX_FILES_AT_ONCE 12

/* What an action works on, and what it was called with. */
typedef struct
{
  SsgWindow *window;
  SsgController *controller;
  SsgDocument *document;
  SsgActivity *activity;
  GVariant *parameter;
  int option; /* from the table */
} Call;

typedef enum
{
  IN_GAME = 1,
  IN_EDITOR = 2,
  IN_LEARN = 4,
  IN_BOTH = IN_GAME | IN_EDITOR,
  OUTSIDE_EDITOR = IN_GAME | IN_LEARN,
  ANYWHERE = IN_BOTH | IN_LEARN
} Where;

/* Files and the clipboard. */

static void
open_chosen (GtkWindow *window, GFile *file)
{
  if (file != NULL)
    ssg_window_open (SSG_WINDOW (window), ssg_game_source_new_file (file));
}

static void
open_file (const Call *call)
{
  g_auto (GStrv) extensions = ssg_import_list_extensions ();

  ssg_dialogs_choose_file (GTK_WINDOW (call->window), _ ("Open"), _ ("Games and Graphs"),
                           (const char *const *) extensions, call->document->save.file, NULL,
                           open_chosen);
}

static void
open_recent (const Call *call)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (call->parameter, NULL));

  open_chosen (GTK_WINDOW (call->window), file);
}

/* The first opens here, and each other one in a window of its own, as from the command line. */
static void
open_files (SsgWindow *window, GdkFileList *list)
{
  g_autoptr (GSList) files = gdk_file_list_get_files (list);
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));

  if (files == NULL || g_slist_length (files) > MAX_FILES_AT_ONCE)
    {
      g_autofree char *text =
          g_strdup_printf (_ ("Choose from 1 to %u files to open at once"), MAX_FILES_AT_ONCE);

      ssg_window_toast (window, text);
      return;
    }

  open_chosen (GTK_WINDOW (window), files->data);
  for (GSList *link = files->next; link != NULL; link = link->next)
    g_application_open (G_APPLICATION (application), (GFile *[]){ link->data }, 1, "");
}

/* What was dropped or pasted. */
static void
open_value (SsgWindow *window, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING (value))
    ssg_window_open (window, ssg_game_source_new_text (g_value_get_string (value)));
  else
    open_files (window, g_value_get_boxed (value));
}

static gboolean
dropped (SsgWindow *window, const GValue *value)
{
  gboolean is_editing = ssg_window_get_document (window)->editor != NULL;

  if (is_editing)
    ssg_window_toast (window, _ ("Leave the editor to open a game"));
  else
    open_value (window, value);
  return !is_editing;
}

static void
save (const Call *call)
{
  ssg_controller_save (call->controller, call->option);
}

static void
export_as (const Call *call)
{
  ssg_export_choose (call->window, call->option);
}

static void
make_sheet (const Call *call)
{
  ssg_problem_sheet_present (GTK_WINDOW (call->window), call->document);
}

static void
copy (const Call *call)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = ssg_format_write_text (call->document->game->record, &error);

  if (text != NULL)
    gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (call->window)), text);
  ssg_window_toast (call->window, text != NULL ? _ ("Game copied as text") : error->message);
}

static void
pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (SsgWindow) window = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!gtk_widget_get_visible (GTK_WIDGET (window)))
    return;
  if (value != NULL)
    open_value (window, value);
  else
    ssg_window_toast (window, _ ("There is no text to paste"));
}

static void
paste (const Call *call)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (call->window));

  /* A file manager also gives the paths as text, which is no game. */
  gboolean has_files =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST);

  gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, pasted, g_object_ref (call->window));
}

/* The Learn page, and what it leads to. */

static void
learn (const Call *call)
{
  ssg_window_set_learning (call->window, call->option);
}

/* Where there is none, the Learn page says what else there is to do. */
static void
start_exercise (SsgWindow *window, SsgExercise exercise)
{
  if (exercise.kind != SSG_EXERCISE_NONE)
    ssg_window_open (window, ssg_game_source_new_exercise (exercise));
  else
    ssg_window_set_learning (window, TRUE);
}

static void
choose_puzzle (const Call *call)
{
  start_exercise (call->window, ssg_activity_choose_puzzle (call->activity, call->option, 0));
}

static void
play_level (const Call *call)
{
  SsgLevel level = g_variant_get_uint32 (call->parameter);
  SsgSetup setup = ssg_setup_get_default ();

  if (level < SSG_LEVEL_BEGINNER || level > SSG_LEVEL_MASTER)
    return;

  /* The person starts, and so can always win. */
  setup.first = call->option != SSG_SIDE_NONE ? (SsgSide) call->option
                                              : ssg_setup_recall_side (call->document->settings);
  setup.seats[setup.first] = SSG_SEAT_PERSON;
  setup.seats[ssg_side_other (setup.first)] = ssg_seat_for_level (level);
  ssg_activity_turn_views_off (call->activity);
  ssg_window_open (call->window, ssg_game_source_new_setup (&setup));
}

static void
open_past_game (const Call *call)
{
  ssg_window_open (call->window,
                   ssg_game_source_new_past_game (g_variant_get_uint64 (call->parameter)));
}

static void
start_lesson (const Call *call)
{
  guint number = g_variant_get_uint32 (call->parameter);
  g_autoptr (GPtrArray) lessons = ssg_lessons_load ();

  if (number >= 1 && number <= lessons->len)
    start_exercise (call->window,
                    (SsgExercise){ SSG_EXERCISE_LESSON, number - 1,
                                   ssg_lesson_recall_step (lessons->pdata[number - 1],
                                                           call->document->settings) });
}

static void
start_puzzle (const Call *call)
{
  guint grade = g_variant_get_uint32 (call->parameter);

  if (grade >= 1 && grade <= SSG_N_GRADES)
    start_exercise (call->window, ssg_activity_choose_puzzle (call->activity, call->option, grade));
}

static void
start_theme (const Call *call)
{
  int theme =
      ssg_keyword_parse (ssg_theme_keywords, g_variant_get_string (call->parameter, NULL), NULL);

  if (theme > SSG_THEME_NONE)
    start_exercise (call->window,
                    ssg_activity_choose_puzzle (call->activity, SSG_EXERCISE_THEMED, theme));
}

/* Into the editor, and out of it. */

static void
edit (const Call *call)
{
  g_autoptr (GError) error = NULL;

  if (!ssg_controller_edit (call->controller, call->option, &error))
    ssg_window_toast (call->window, error->message);
}

static void
tidy (const Call *call)
{
  ssg_editor_tidy (call->document->editor);
}

static void
play_edited (const Call *call)
{
  g_autoptr (GError) error = NULL;

  if (!ssg_controller_play_drawing (call->controller, &error))
    ssg_window_toast (call->window, error->message);
}

/* The window itself. */

static void
zoom (const Call *call)
{
  ssg_navigation_zoom (ssg_window_get_navigation (call->window),
                       call->option == 0 ? 0 : pow (ZOOM_STEP, call->option));
}

static void
read_position (const Call *call)
{
  g_autofree char *text =
      ssg_read_position (&call->activity->shown, call->document->game->scene->position);

  ssg_window_focus_board (call->window);
  ssg_voice_say (call->window, text);
  ssg_voice_say (call->window,
                 _ ("S and T go to the terminals, and V to the next vertex. E chooses the vertex’s "
                    "next edge, F follows it, and Enter takes it."));
}

static void
toggle_presenting (const Call *call)
{
  ssg_window_toggle_presenting (call->window);
}

static void
show_preferences (const Call *call)
{
  ssg_preferences_show (GTK_WINDOW (call->window), call->document->settings);
}

static void
new_game (const Call *call)
{
  ssg_new_game_show (GTK_WINDOW (call->window), call->controller);
}

static void
take_up_line (const Call *call)
{
  ssg_game_take_up_line (call->document->game, g_variant_get_uint32 (call->parameter));
}

/* All but the activity's commands and the switches. */
static const struct
{
  const char *name;
  Where where;
  int option;
  void (*activate) (const Call *call);
  const char *parameter; /* its type */

  /* Either may stand in place of activate. */
  void (*on_controller) (SsgController *controller);
  void (*show) (GtkWindow *parent);
} actions[] = {
  { "new-game", OUTSIDE_EDITOR, .activate = new_game },
  { "bring-back", OUTSIDE_EDITOR, .on_controller = ssg_controller_bring_back },
  { "line", IN_GAME, .activate = take_up_line, .parameter = "u" },

  { "open", OUTSIDE_EDITOR, .activate = open_file },
  { "open-recent", OUTSIDE_EDITOR, .activate = open_recent, .parameter = "s" },
  { "cancel-loading", ANYWHERE, .on_controller = ssg_controller_cancel_loading },
  { "save", IN_BOTH, .activate = save, .option = FALSE },
  { "save-as", IN_BOTH, .activate = save, .option = TRUE },
  { "export-picture", IN_GAME, .activate = export_as, .option = TRUE },
  { "export-graph", IN_GAME, .activate = export_as, .option = FALSE },
  { "problem-sheet", IN_GAME, .activate = make_sheet },
  { "copy", IN_GAME, .activate = copy },
  { "paste", OUTSIDE_EDITOR, .activate = paste },

  { "learn", OUTSIDE_EDITOR, .activate = learn, .option = TRUE },
  { "stop-learning", IN_LEARN, .activate = learn, .option = FALSE },
  { "daily-puzzle", OUTSIDE_EDITOR, .activate = choose_puzzle, .option = SSG_EXERCISE_DAILY },
  { "rated-puzzle", OUTSIDE_EDITOR, .activate = choose_puzzle, .option = SSG_EXERCISE_RATED },
  { "weighted-puzzle", OUTSIDE_EDITOR, .activate = choose_puzzle, .option = SSG_EXERCISE_WEIGHTED },
  { "houses-puzzle", OUTSIDE_EDITOR, .activate = choose_puzzle, .option = SSG_EXERCISE_HOUSES },
  { "failed-puzzle", OUTSIDE_EDITOR, .activate = choose_puzzle, .option = SSG_EXERCISE_FAILED },
  { "own-puzzle", OUTSIDE_EDITOR, .activate = choose_puzzle, .option = SSG_EXERCISE_MISSED },
  { "theme-puzzle", OUTSIDE_EDITOR, .activate = start_theme, .parameter = "s" },
  { "play-level", OUTSIDE_EDITOR, .activate = play_level, .option = SSG_SIDE_NONE,
    .parameter = "u" },
  { "play-as-short", OUTSIDE_EDITOR, .activate = play_level, .option = SSG_SIDE_SHORT,
    .parameter = "u" },
  { "play-as-cut", OUTSIDE_EDITOR, .activate = play_level, .option = SSG_SIDE_CUT,
    .parameter = "u" },
  { "past-game", OUTSIDE_EDITOR, .activate = open_past_game, .parameter = "t" },
  { "lesson", OUTSIDE_EDITOR, .activate = start_lesson, .parameter = "u" },
  { "puzzle", OUTSIDE_EDITOR, .activate = start_puzzle, .option = SSG_EXERCISE_GRADED,
    .parameter = "u" },
  { "trees-puzzle", OUTSIDE_EDITOR, .activate = start_puzzle, .option = SSG_EXERCISE_TREES,
    .parameter = "u" },

  { "edit", IN_GAME, .activate = edit, .option = TRUE },
  { "draw", IN_GAME, .activate = edit, .option = FALSE },
  { "tidy", IN_EDITOR, .activate = tidy },
  { "play-edited", IN_EDITOR, .activate = play_edited },
  { "stop-editing", IN_EDITOR, .on_controller = ssg_controller_stop_editing },

  { "zoom-in", IN_BOTH, .activate = zoom, .option = 1 },
  { "zoom-out", IN_BOTH, .activate = zoom, .option = -1 },
  { "zoom-fit", IN_BOTH, .activate = zoom, .option = 0 },
  { "read-position", IN_GAME, .activate = read_position },
  { "fullscreen", ANYWHERE, .activate = toggle_presenting },
  { "preferences", ANYWHERE, .activate = show_preferences },
  { "rules", ANYWHERE, .show = ssg_dialogs_show_rules },
  { "show-help-overlay", ANYWHERE, .show = ssg_shortcuts_show },
};

/* The activity's commands. */

static void
play_again (SsgWindow *window, SsgCommand command)
{
  SsgDocument *document = ssg_window_get_document (window);

  if (command == SSG_COMMAND_PLAY_UNAIDED)
    ssg_activity_turn_views_off (document->activity);
  ssg_window_open (window,
                   ssg_game_source_new_snapshot (ssg_document_make_rematch (document, command),
                                                 document->game->scene->drawing));
}

static gboolean
is_on_hint (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  return GTK_IS_ACTIONABLE (focus)
         && g_strcmp0 (gtk_actionable_get_action_name (GTK_ACTIONABLE (focus)), "win.hint") == 0;
}

/* In the editor, only Undo and Redo are enabled, and they are the editor's. */
static void
commanded (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  SsgDocument *document = ssg_window_get_document (window);
  SsgCommand command =
      ssg_keyword_parse (ssg_command_keywords, g_action_get_name (G_ACTION (action)), NULL);

  if (document->editor != NULL && command == SSG_COMMAND_UNDO)
    ssg_editor_undo (document->editor);
  else if (document->editor != NULL)
    ssg_editor_redo (document->editor);
  else if (command >= SSG_COMMAND_PLAY_AGAIN)
    play_again (window, command);
  else if (command == SSG_COMMAND_REPEAT)
    start_exercise (window, ssg_activity_get_exercise (document->activity));
  else if (command == SSG_COMMAND_GO_ON)
    start_exercise (window, ssg_activity_go_on (document->activity));
  else if (command == SSG_COMMAND_EDIT_NOTE)
    ssg_window_edit_note (window);
  else
    ssg_activity_do (document->activity, command);

  if (command == SSG_COMMAND_REVIEW)
    ssg_window_show_moves (window);

  /* Enter then takes the hint. On the button itself, the next press is for the reason. */
  if ((command == SSG_COMMAND_HINT && !is_on_hint (window)) || command == SSG_COMMAND_TRY_AGAIN
      || command == SSG_COMMAND_GO_BACK || command == SSG_COMMAND_CHECK_TREES)
    ssg_window_focus_board (window);
}

static gboolean
is_enabled (SsgDocument *document, Where here, SsgCommand command)
{
  if (here == IN_EDITOR)
    return (command == SSG_COMMAND_UNDO && ssg_editor_can_undo (document->editor))
           || (command == SSG_COMMAND_REDO && ssg_editor_can_redo (document->editor));
  return here == IN_GAME && document->activity->shown.is_enabled[command];
}

static GSimpleAction *
look_up (SsgWindow *window, const char *prefix, const char *name)
{
  g_autofree char *whole = g_strconcat (prefix, name, NULL);

  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), whole));
}

/* @shown is NULL where there is no game. */
static void
update_pencil (SsgWindow *window, const SsgPresentation *shown)
{
  GSimpleAction *pencil = look_up (window, "", "pencil"), *tool = look_up (window, "", "tool");
  gboolean has_tools = shown != NULL && shown->has_tool[SSG_TOOL_RED];

  g_simple_action_set_enabled (pencil, has_tools && shown->has_tool[SSG_TOOL_MOVE]);
  g_simple_action_set_enabled (tool, has_tools);
  if (shown == NULL)
    return;
  g_simple_action_set_state (pencil, g_variant_new_boolean (shown->is_pencil_out));
  g_simple_action_set_state (tool, g_variant_new_string (ssg_tool_keywords[shown->tool]));
}

static void
update (SsgWindow *window)
{
  SsgDocument *document = ssg_window_get_document (window);
  SsgActivity *activity = document->activity;
  Where here = document->editor != NULL ? IN_EDITOR : IN_GAME;

  if (ssg_window_is_learning (window))
    here = IN_LEARN;
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    g_simple_action_set_enabled (look_up (window, "", actions[i].name),
                                 (actions[i].where & here) != 0);
  for (SsgCommand command = 0; command < SSG_N_COMMANDS; command++)
    g_simple_action_set_enabled (look_up (window, "", ssg_command_keywords[command]),
                                 is_enabled (document, here, command));
  for (SsgView view = 0; view < SSG_N_VIEWS; view++)
    g_simple_action_set_state (
        look_up (window, "show-", ssg_view_keywords[view]),
        g_variant_new_boolean (ssg_views_have (activity->shown.views, view)));
  update_pencil (window, here == IN_GAME ? &activity->shown : NULL);
  g_simple_action_set_state (look_up (window, "", "show-review"),
                             g_variant_new_boolean (ssg_reviewer_is_on (activity->review)));
}

static void
activated (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  SsgController *controller = ssg_window_get_controller (window);
  SsgDocument *document = ssg_window_get_document (window);
  gsize i = 0;

  while (!g_str_equal (actions[i].name, g_action_get_name (G_ACTION (action))))
    i++;
  if (actions[i].on_controller != NULL)
    actions[i].on_controller (controller);
  else if (actions[i].show != NULL)
    actions[i].show (window);
  else
    actions[i].activate (
        &(Call){ window, controller, document, document->activity, parameter, actions[i].option });
}

/* The switches are named "show-" and a view's keyword, or "show-review". */
static void
switched (GSimpleAction *action, GVariant *state, gpointer window)
{
  SsgActivity *activity = ssg_window_get_document (window)->activity;
  const char *keyword = g_action_get_name (G_ACTION (action)) + strlen ("show-");
  int view = ssg_keyword_parse (ssg_view_keywords, keyword, NULL);

  if (view >= 0)
    ssg_activity_set_view (activity, view, g_variant_get_boolean (state));
  else
    ssg_activity_set_reviewing (activity, g_variant_get_boolean (state));
}

static void
pencil_switched (GSimpleAction *action, GVariant *state, gpointer window)
{
  ssg_activity_set_pencil (ssg_window_get_document (window)->activity,
                           g_variant_get_boolean (state));
}

static void
tool_chosen (GSimpleAction *action, GVariant *state, gpointer window)
{
  int tool = ssg_keyword_parse (ssg_tool_keywords, g_variant_get_string (state, NULL), NULL);

  if (tool >= 0)
    ssg_activity_set_tool (ssg_window_get_document (window)->activity, tool);
}

static void
carrying_switched (GSimpleAction *action, GVariant *state, gpointer window)
{
  ssg_game_set_carrying (ssg_window_get_document (window)->game, g_variant_get_boolean (state));
  g_simple_action_set_state (action, state);
}

static void
add (SsgWindow *window, GActionEntry entry)
{
  g_action_map_add_action_entries (G_ACTION_MAP (window), &entry, 1, window);
}

void
ssg_actions_add (SsgWindow *window)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    add (window,
         (GActionEntry){ actions[i].name, activated, .parameter_type = actions[i].parameter });
  for (SsgCommand command = 0; command < SSG_N_COMMANDS; command++)
    add (window, (GActionEntry){ ssg_command_keywords[command], .activate = commanded });
  for (SsgView view = 0; view <= SSG_N_VIEWS; view++)
    {
      g_autofree char *name =
          g_strconcat ("show-", view < SSG_N_VIEWS ? ssg_view_keywords[view] : "review", NULL);

      add (window, (GActionEntry){ name, .state = "false", .change_state = switched });
    }
  add (window, (GActionEntry){ "pencil", .state = "false", .change_state = pencil_switched });
  add (window, (GActionEntry){ "tool", NULL, "s", "'move'", .change_state = tool_chosen });
  add (window,
       (GActionEntry){ "carry-marks", .state = "false", .change_state = carrying_switched });
  ssg_listen (ssg_window_get_document (window), "changed", update, window);
  update (window);

  gtk_drop_target_set_gtypes (target, (GType[]){ GDK_TYPE_FILE_LIST, G_TYPE_STRING }, 2);
  ssg_listen (target, "drop", dropped, window);
  gtk_widget_add_controller (adw_application_window_get_content (ADW_APPLICATION_WINDOW (window)),
                             GTK_EVENT_CONTROLLER (target));
}
