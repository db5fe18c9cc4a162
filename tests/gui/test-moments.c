/* How the board answers a move, by sign and by sound; and a board that is turned. */
#include "config.h"

#include "gui/driver.h"
#include "render/sign.h"

#define WIDE                                                                                       \
  "vertex s 0 1\nvertex a 2 0\nvertex b 2 2\nvertex t 4 1\n"                                       \
  "edge s a\nedge s b\nedge a b\nedge a t\nedge b t\n"

static struct
{
  SsgSign sign;
  SsgEdge edge;
  gboolean has_moved;
} drawn;

/* NOLINTBEGIN(clang-diagnostic-reserved-identifier): the linker chooses these names. */
void __real_ssg_sign_draw (const SsgCanvas *canvas, SsgSign sign, SsgEdge edge, double progress);
void __wrap_ssg_sign_draw (const SsgCanvas *canvas, SsgSign sign, SsgEdge edge, double progress);
/* NOLINTEND(clang-diagnostic-reserved-identifier) */

void
__wrap_ssg_sign_draw (const SsgCanvas *canvas, SsgSign sign, SsgEdge edge, double progress)
{
  drawn.sign = sign;
  drawn.edge = edge;
  drawn.has_moved |= progress < 1;
  __real_ssg_sign_draw (canvas, sign, edge, progress);
}

/* Starts a puzzle, and returns its answer and a @wrong move. */
static SsgEdge
start_puzzle (SsgEdge *wrong)
{
  SsgGame *game = ssg_driver_get_game ();
  g_autoptr (SsgVerdict) verdict = NULL;

  gtk_widget_activate_action (ssg_driver_get_board (), "win.puzzle", "u", 2);
  ssg_spin_until (ssg_driver_get_document ()->activity->shown.mode == SSG_MODE_PUZZLE);
  ssg_driver_settle ();
  verdict = ssg_verdict_new (game->scene->position, NULL, NULL);
  *wrong = 0;
  while (!ssg_game_may_play (game, *wrong) || ssg_edges_contain (verdict->winning_moves, *wrong))
    ++*wrong;
  return ssg_edges_get (verdict->winning_moves, 0);
}

START_TEST (right_and_wrong_have_signs_that_stand_without_animations)
{
  SsgEdge wrong, right = start_puzzle (&wrong);

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  ssg_driver_click_edge (wrong);
  ssg_spin_until (drawn.sign == SSG_SIGN_WRONG && drawn.edge == wrong);
  ssg_driver_press ("Escape");
  ssg_spin_until (drawn.sign == SSG_SIGN_NONE);

  ssg_driver_click_edge (right);
  ssg_spin_until (drawn.sign == SSG_SIGN_RIGHT);
  ssg_spin_until (ssg_driver_get_cursor () == 2);
  ssg_driver_settle ();
  ck_assert (drawn.sign == SSG_SIGN_RIGHT && drawn.edge == right && !drawn.has_moved);
  ssg_driver_load (WIDE);
  ssg_spin_until (drawn.sign == SSG_SIGN_NONE);
}
END_TEST

#if SSG_HAVE_SOUND
#include <gsound.h>

static GAsyncQueue *heard;

/* NOLINTBEGIN(clang-diagnostic-reserved-identifier): the linker chooses these names. */
gboolean __wrap_gsound_context_play_simplev (GSoundContext *context, GHashTable *attributes,
                                             GCancellable *cancellable, GError **error);
/* NOLINTEND(clang-diagnostic-reserved-identifier) */

gboolean
__wrap_gsound_context_play_simplev (GSoundContext *context, GHashTable *attributes,
                                    GCancellable *cancellable, GError **error)
{
  const char *name = g_hash_table_lookup (attributes, GSOUND_ATTR_EVENT_ID);
  const char *theme = g_hash_table_lookup (attributes, GSOUND_ATTR_CANBERRA_XDG_THEME_NAME);

  g_assert (!g_main_context_is_owner (NULL));
  if (heard != NULL)
    g_async_queue_push (heard, g_strjoin ("/", theme, name, NULL));
  g_main_context_wakeup (NULL);
  return TRUE;
}

/* Sounds come in order, so any that should have stayed silent would come first. */
static void
expect_sound (const char *sound)
{
  g_autofree char *next = NULL;

  ssg_spin_until (g_async_queue_length (heard) > 0);
  next = g_async_queue_pop (heard);
  ck_assert_str_eq (next, sound);
}

START_TEST (sounds_follow_the_switch_and_the_desktop)
{
  GtkSettings *desktop = gtk_settings_get_default ();
  GSettings *settings = ssg_driver_get_document ()->settings;
  SsgEdge wrong, right;

  heard = g_async_queue_new ();
  g_object_set (desktop, "gtk-sound-theme-name", "soft", "gtk-enable-event-sounds", TRUE, NULL);
  right = start_puzzle (&wrong);
  ssg_driver_click_edge (wrong);
  expect_sound ("soft/dialog-warning");
  ssg_driver_press ("Escape");
  ssg_driver_click_edge (right);
  expect_sound ("soft/dialog-information");
  expect_sound ("soft/audio-volume-change");

  ssg_driver_load (WIDE);
  g_object_set (desktop, "gtk-enable-event-sounds", FALSE, NULL);
  ssg_driver_click_edge (0);
  ssg_spin_until (ssg_driver_get_cursor () == 1);
  g_object_set (desktop, "gtk-enable-event-sounds", TRUE, NULL);
  ssg_driver_press ("ctrl+comma");
  ssg_driver_click ("For moves, mistakes and results");
  ssg_spin_until (!g_settings_get_boolean (settings, "sounds"));
  ssg_driver_press ("Escape");
  ssg_spin_until (ssg_driver_get_dialog () == NULL);
  ssg_driver_click_edge (1);
  ssg_spin_until (ssg_driver_get_cursor () == 2);

  g_settings_reset (settings, "sounds");
  ssg_driver_click_edge (3);
  expect_sound ("soft/complete");
}
END_TEST
#endif

START_TEST (a_turned_board_is_clicked_zoomed_and_walked_as_it_is_seen)
{
  GtkWidget *board = ssg_driver_get_board ();
  SsgPoint before, after;

  ssg_driver_load (WIDE);
  gtk_window_set_default_size (GTK_WINDOW (ssg_driver_get_window ()), 360, 800);
  ssg_spin_until (ssg_driver_get_viewport ().is_turned);
  ssg_driver_settle ();

  /* s–a is at the top right, and b–t at the bottom left. */
  ssg_driver_press ("s e Left Down Down Left Return");
  ssg_spin_until (ssg_driver_get_cursor () == 1);
  ck_assert_uint_eq (ssg_driver_get_game ()->scene->last_move, 4);

  before = ssg_driver_locate (3);
  ssg_driver_point (board, before, "click --repeat 3 --delay 20 4");
  ck_assert_double_lt (ssg_point_distance (before, ssg_driver_locate (3)), 4);
  ssg_driver_point (board, before,
                    "mousedown 1 sleep 0.1 mousemove_relative 20 40 sleep 0.1 mouseup 1");
  after = ssg_driver_locate (3);
  ck_assert_double_lt (ssg_point_distance (after, (SsgPoint){ before.x + 20, before.y + 40 }), 3);
  ssg_driver_click_edge (3);
  ck_assert_int_eq (ssg_driver_get_game ()->scene->position->owners[3], SSG_SIDE_CUT);
}
END_TEST

START_TEST (letters_mark_what_is_under_the_pointer_wherever_the_focus_is)
{
  const SsgPresentation *shown = &ssg_driver_get_document ()->activity->shown;

  ssg_driver_load (WIDE "move short 3");
  ssg_driver_click ("Start");
  ssg_spin_until (!gtk_widget_is_focus (ssg_driver_get_board ()));
  ssg_driver_point (ssg_driver_get_board (), ssg_driver_locate (4), "");
  ssg_driver_press ("g");
  ssg_spin_until (shown->marks != NULL);
  ck_assert_uint_eq (g_array_index (shown->marks, SsgMark, 0).index, 4);
}
END_TEST

START_TEST (sentences_show_a_name_as_the_board_does)
{
  ssg_driver_load ("vertex s 0 0\nvertex v_1 1 0\nvertex t 2 0\nedge s v_1\nedge v_1 t\n"
                   "move short 1");
  ssg_driver_press ("ctrl+2");
  ssg_driver_expect ("v1–t");
  ssg_driver_expect ("s–v1");
  ssg_driver_settle ();
  ck_assert_ptr_null (ssg_driver_find_text ("v_1"));
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, ssg_driver_set_up, ssg_driver_tear_down);
  tcase_add_test (tests, right_and_wrong_have_signs_that_stand_without_animations);
#if SSG_HAVE_SOUND
  tcase_add_test (tests, sounds_follow_the_switch_and_the_desktop);
#endif
  tcase_add_test (tests, a_turned_board_is_clicked_zoomed_and_walked_as_it_is_seen);
  tcase_add_test (tests, letters_mark_what_is_under_the_pointer_wherever_the_focus_is);
  tcase_add_test (tests, sentences_show_a_name_as_the_board_does);
}
