/* What a frame costs in the real window, beside one that holds an empty drawing area. */
#include "activity/settings.h"
#include "bench/timing.h"
#include "boards/recipe.h"
#include "support/samples.h"
#include "ui/actions.h"
#include "ui/application.h"
#include "ui/board/moments.h"

#include <stdlib.h>

#define N_FRAMES 60
#define N_ROUNDS 5

typedef struct
{
  GtkWidget *area;
  void (*change) (GtkWidget *area, guint frame);
  GArray *times;
  gint64 start;
} Run;

static void
frame_begins (Run *run)
{
  run->start = g_get_monotonic_time ();
  run->change (run->area, run->times->len);
}

static void
frame_ends (Run *run)
{
  ssg_times_add_since (run->times, run->start);
}

/* The median time on the main thread, from making a @change to having painted it. */
static double
time_frames (gpointer area, void (*change) (GtkWidget *area, guint frame))
{
  g_autoptr (GArray) times = ssg_times_new ();
  GdkFrameClock *clock = gtk_widget_get_frame_clock (area);
  Run run = { area, change, times, 0 };

  g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (frame_begins), &run);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (frame_ends), &run);
  gdk_frame_clock_begin_updating (clock);
  while (times->len < N_FRAMES)
    g_main_context_iteration (NULL, TRUE);
  gdk_frame_clock_end_updating (clock);
  g_signal_handlers_disconnect_by_data (clock, &run);
  return ssg_times_median (times);
}

static void
redraw (GtkWidget *area, guint frame)
{
  gtk_widget_queue_draw (area);
}

static SsgNavigation *
get_navigation (GtkWidget *area)
{
  return ssg_window_get_navigation (SSG_WINDOW (gtk_widget_get_root (area)));
}

static void
hover (GtkWidget *area, guint frame)
{
  get_navigation (area)->pointer = (SsgPoint){ 150 + 7.0 * frame, 100 + 5.0 * frame };
  get_navigation (area)->pointer_moved (area);
  gtk_widget_queue_draw (area);
}

static void
zoom (GtkWidget *area, guint frame)
{
  ssg_navigation_zoom (get_navigation (area), 1.02);
}

static void
play (GtkWidget *area, guint frame)
{
  SsgGame *game = ssg_window_get_document (SSG_WINDOW (gtk_widget_get_root (area)))->game;

  if (!ssg_game_play (game, 3 * frame))
    ssg_game_go_to (game, 0);
}

static void
paint_plain (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
}

static double
time_empty_window (void)
{
  GtkWidget *area = gtk_drawing_area_new ();
  GtkWindow *window = g_object_new (ADW_TYPE_WINDOW, "content", area, "default-width", 1000,
                                    "default-height", 680, NULL);
  double time;

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), paint_plain, NULL, NULL);
  gtk_window_present (window);
  time = time_frames (area, redraw);
  gtk_window_destroy (window);
  return time;
}

static guint
count_running_threads (void)
{
  g_autoptr (GDir) threads = g_dir_open ("/proc/self/task", 0, NULL);
  guint count = 0;

  for (const char *id; (id = g_dir_read_name (threads)) != NULL;)
    {
      g_autofree char *path = g_build_filename ("/proc/self/task", id, "stat", NULL);
      g_autofree char *status = NULL;

      if (g_file_get_contents (path, &status, NULL, NULL) && strstr (status, ") R ") != NULL)
        count++;
    }
  return count;
}

/* Without the side panel, so that the board is as large as can be. */
static SsgWindow *
show_board (GtkApplication *application, SsgBoard *board)
{
  g_autoptr (SsgGameSource) source =
      ssg_game_source_new_snapshot (ssg_snapshot_new (ssg_record_new (board)), NULL);
  g_autoptr (SsgLoadedGame) loaded = ssg_game_source_load (source, NULL, NULL);
  g_autoptr (GSettings) settings = ssg_settings_new ();
  g_autoptr (SsgController) controller = ssg_controller_new (settings, loaded, NULL);
  SsgWindow *window = ssg_window_new (application, controller);

  ssg_actions_add (window);
  g_action_group_change_action_state (G_ACTION_GROUP (window), "side-panel",
                                      g_variant_new_boolean (FALSE));
  gtk_window_present (GTK_WINDOW (window));
  return window;
}

/* While @is_on, every frame is one from the middle of an animation, however slow the machine is. */
static struct
{
  gboolean is_on;
  SsgSign sign;
  SsgEdge edge;
  const SsgDiagram *diagram;
  guint frame;
} forced;

/* NOLINTBEGIN(clang-diagnostic-reserved-identifier): the linker chooses these names. */
double __real_ssg_moments_show (const SsgMoments *self, SsgHighlights *highlights);
double __wrap_ssg_moments_show (const SsgMoments *self, SsgHighlights *highlights);
/* NOLINTEND(clang-diagnostic-reserved-identifier) */

double
__wrap_ssg_moments_show (const SsgMoments *self, SsgHighlights *highlights)
{
  if (!forced.is_on)
    return __real_ssg_moments_show (self, highlights);

  highlights->diagram = forced.diagram;
  highlights->sign = forced.sign;
  highlights->signed_edge = forced.edge;
  highlights->sign_progress = (forced.frame++ % N_FRAMES + 0.5) / N_FRAMES;
  return highlights->sign_progress;
}

/* The empty window is timed before each round, so that both meet the same load. */
static void
report_animation (SsgWindow *window, const char *name, SsgSign sign)
{
  g_autoptr (GArray) times = ssg_times_new (), ratios = ssg_times_new ();

  forced.is_on = TRUE;
  forced.sign = sign;
  forced.edge = ssg_window_get_document (window)->game->scene->last_move;
  for (guint round = 0; round < N_ROUNDS; round++)
    {
      double empty = time_empty_window ();
      double time = time_frames (ssg_window_get_navigation (window)->widget, redraw);
      double ratio = time / empty;

      g_array_append_val (times, time);
      g_array_append_val (ratios, ratio);
    }
  g_print ("%-8s %8.2f %8.2f\n", name, ssg_times_median (times), ssg_times_median (ratios));
  forced.is_on = FALSE;
}

/* Plays games at random until one has that @winner. */
static void
play_until_won (SsgGame *game, SsgSide winner)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  while (game->scene->position->winner != winner)
    if (ssg_position_is_over (game->scene->position))
      ssg_game_go_to (game, 0);
    else
      ssg_game_play (game, ssg_sample_random_move (random, game->scene->position));
}

static void
report_animations (GtkApplication *application)
{
  const SsgRecipe recipe = { SSG_KIND_PLANAR, ssg_kind_get_sizes (SSG_KIND_PLANAR).usual,
                             .class = SSG_ANY_CLASS, .seed = 1 };
  g_autoptr (SsgBoard) board = ssg_recipe_make (&recipe, NULL, NULL);
  SsgWindow *window = show_board (application, board);
  SsgGame *game = ssg_window_get_document (window)->game;
  g_autoptr (SsgDiagram) diagram = ssg_diagram_new (SSG_SIDE_SHORT);

  g_print ("An animation's frame on the default board, in ms.\n%-8s %8s %8s\n", "", "frame",
           "x empty");
  time_frames (ssg_window_get_navigation (window)->widget, redraw);
  ssg_game_play (game, 0);
  report_animation (window, "move", SSG_SIGN_NONE);

  /* These two come with their reason: a line of moves, and lettered pairs. */
  for (SsgEdge e = 0; e < 10; e++)
    ssg_edges_add (e < 2 ? diagram->moves : diagram->pairs, e * board->n_edges / 10);
  diagram->holder = SSG_SIDE_SHORT;
  forced.diagram = diagram;
  report_animation (window, "right", SSG_SIGN_RIGHT);
  report_animation (window, "wrong", SSG_SIGN_WRONG);
  forced.diagram = NULL;

  play_until_won (game, SSG_SIDE_CUT);
  report_animation (window, "wall", SSG_SIGN_NONE);
  play_until_won (game, SSG_SIDE_SHORT);
  report_animation (window, "route", SSG_SIGN_NONE);
  report_animation (window, "feat", SSG_SIGN_FEAT);
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
report (GtkApplication *application, guint32 n_edges, double empty)
{
  g_autoptr (SsgPosition) position = ssg_sample_family (SSG_FAMILY_BRIDG_IT, n_edges, 0);
  SsgWindow *window = show_board (application, position->board);
  GtkWidget *board = ssg_window_get_navigation (window)->widget;
  double hovering, playing;

  /* A large board's picture is drawn in a worker. */
  do
    time_frames (board, redraw);
  while (count_running_threads () > 1);

  hovering = time_frames (board, hover);
  playing = time_frames (board, play);
  g_print ("%-8u %8.2f %8.2f %8.2f %8.2f\n", position->board->n_edges, hovering, hovering / empty,
           playing, time_frames (board, zoom));
  gtk_window_destroy (GTK_WINDOW (window));
}

static GtkWidget *
find_list (GtkWidget *widget)
{
  GtkWidget *found = gtk_widget_has_css_class (widget, "move-list") ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_list (child);
  return found;
}

static void
scroll (GtkWidget *list, guint frame)
{
  GtkAdjustment *place = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (list));

  gtk_adjustment_set_value (place, gtk_adjustment_get_value (place) + 90);
}

/* The text of a study of random lines of ten moves, on the board of Bridg-It 5. */
static char *
write_study (guint n_moves)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (SsgPosition) start = ssg_sample_family (SSG_FAMILY_BRIDG_IT, 50, 0);
  g_autoptr (SsgRecord) record = ssg_record_new (start->board);
  g_autoptr (SsgStudy) study = ssg_study_new (NULL);

  while (study->nodes->len <= n_moves)
    {
      g_autoptr (SsgPosition) position = ssg_position_copy (start);
      guint32 node = SSG_START;

      for (guint i = 0; i < 10 && !ssg_position_is_over (position); i++)
        {
          node = ssg_study_add (study, node, ssg_sample_random_move (random, position));
          ssg_position_play (position, ssg_study_get (study, node)->edge, NULL);
        }
    }
  ssg_record_set_study (record, study, SSG_START);
  return ssg_sample_write (record);
}

static void
report_study (GtkApplication *application, guint n_moves, double empty)
{
  g_autofree char *text = write_study (n_moves);
  g_autoptr (SsgGameSource) source = ssg_game_source_new_text (text);
  gint64 start = g_get_monotonic_time ();
  g_autoptr (SsgLoadedGame) loaded = ssg_game_source_load (source, NULL, NULL);
  double reading = (double) (g_get_monotonic_time () - start) / 1000, showing, scrolling;
  g_autoptr (GSettings) settings = ssg_settings_new ();
  g_autoptr (SsgGameSource) plain = ssg_game_source_new_text (WHEATSTONE);
  g_autoptr (SsgLoadedGame) first = ssg_game_source_load (plain, NULL, NULL);
  g_autoptr (SsgController) controller = ssg_controller_new (settings, first, NULL);
  SsgWindow *window = ssg_window_new (application, controller);
  GtkWidget *list = find_list (GTK_WIDGET (window));

  ssg_actions_add (window);
  gtk_window_present (GTK_WINDOW (window));
  time_frames (list, redraw);
  start = g_get_monotonic_time ();
  ssg_document_load (ssg_window_get_document (window), loaded);
  showing = (double) (g_get_monotonic_time () - start) / 1000;
  scrolling = time_frames (list, scroll);
  g_print ("%-8u %8.1f %8.1f %8.2f %8.2f\n", n_moves, reading, showing, scrolling,
           scrolling / empty);
  gtk_window_destroy (GTK_WINDOW (window));
}

int
main (void)
{
  static const guint32 sizes[] = { 50, 400, 2000, 20000, 49900 };
  g_autoptr (GApplication) application = ssg_application_new ();
  double empty;

  g_application_register (application, NULL, NULL);
  report_animations (GTK_APPLICATION (application));
  empty = time_empty_window ();
  g_print ("A frame, in ms. The empty window's takes %.2f.\n%-8s %8s %8s %8s %8s\n", empty, "edges",
           "hover", "x empty", "move", "zoom");
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    report (GTK_APPLICATION (application), sizes[i], empty);

  g_print ("A study, in ms.\n%-8s %8s %8s %8s %8s\n", "moves", "worker", "opening", "scroll",
           "x empty");
  for (guint n_moves = 1000; n_moves <= 100000; n_moves *= 10)
    report_study (GTK_APPLICATION (application), n_moves, empty);
  return EXIT_SUCCESS;
}
