/* Each underlined letter stands for one control. With SSG_LANGUAGE, this checks a translation. */
#include "base/install.h"
#include "gui/driver.h"

#include <glib/gi18n.h>

#define AGAINST_BEGINNER WHEATSTONE "player cut beginner\n"
#define WON "move short 1\nmove cut 2\nmove short 4\n"

static GString *faults;
static guint n_mnemonics;

/* Without a widget of its own, a label activates the button or the menu item that it is in. */
static GtkWidget *
find_target (GtkLabel *label)
{
  GtkWidget *around = gtk_widget_get_ancestor (GTK_WIDGET (label), GTK_TYPE_ACTIONABLE);

  if (gtk_label_get_mnemonic_widget (label) != NULL)
    return gtk_label_get_mnemonic_widget (label);
  return GTK_IS_LIST_BOX_ROW (around) ? NULL : around;
}

/* Takes ownership of @text. */
static void
add_fault (char *text)
{
  if (strstr (faults->str, text) == NULL)
    g_string_append_printf (faults, "%s; ", text);
  g_free (text);
}

/* 0 for none. */
static guint
get_key (GtkLabel *label)
{
  guint key = gtk_label_get_mnemonic_keyval (label);

  return key != GDK_KEY_VoidSymbol ? gdk_keyval_to_lower (key) : 0;
}

static void
check_label (GtkLabel *label, GPtrArray *rivals)
{
  if (get_key (label) == 0)
    return;

  if (find_target (label) == NULL)
    add_fault (g_strdup_printf ("“%s” has no target", gtk_label_get_label (label)));
  for (guint i = 0; i < rivals->len; i++)
    if (get_key (rivals->pdata[i]) == get_key (label)
        && find_target (rivals->pdata[i]) != find_target (label))
      add_fault (g_strdup_printf ("“%s” clashes with “%s”", gtk_label_get_label (label),
                                  gtk_label_get_label (rivals->pdata[i])));
  g_ptr_array_add (rivals, label);
  n_mnemonics++;
}

/* Checks the labels under @widget against the @rivals, and adds them. The pages of a stack, such as
 * a menu's submenus, are all checked, but not against each other. A popover has its own keys. */
static void
check (GtkWidget *widget, GPtrArray *rivals)
{
  gboolean is_stack = GTK_IS_STACK (widget) || ADW_IS_VIEW_STACK (widget);
  g_autoptr (GPtrArray) outside = g_ptr_array_copy (rivals, NULL, NULL);

  if (GTK_IS_LABEL (widget))
    check_label (GTK_LABEL (widget), rivals);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      g_autoptr (GPtrArray) own =
          GTK_IS_POPOVER (child) ? g_ptr_array_new () : g_ptr_array_copy (outside, NULL, NULL);
      guint n_outside = own->len;

      if (GTK_IS_POPOVER (child))
        check (child, own);
      else if (is_stack && gtk_widget_get_visible (child))
        {
          check (child, own);
          for (guint i = n_outside; i < own->len; i++)
            g_ptr_array_add (rivals, own->pdata[i]);
        }
      else if (gtk_widget_get_visible (child) && gtk_widget_get_child_visible (child))
        check (child, rivals);
    }
}

static void
check_window (gpointer window)
{
  g_autoptr (GPtrArray) rivals = g_ptr_array_new ();

  ssg_driver_settle ();
  n_mnemonics = 0;
  check (window, rivals);
  ck_assert_uint_gt (n_mnemonics, 0);
}

/* Waits until the game is loaded, and the window shows all that follows from it. */
static void
check_main_window (void)
{
  ssg_spin_until (!ssg_controller_is_loading (ssg_driver_get_controller ())
                  && ssg_controller_get_state (ssg_driver_get_controller ()) == SSG_STATE_READY
                  && !ssg_activity_is_busy (ssg_driver_get_document ()->activity));
  check_window (ssg_driver_get_window ());
}

static void
check_dialog (void)
{
  ssg_spin_until (ssg_driver_get_dialog () != NULL);
  check_window (ssg_driver_get_dialog ());
  gtk_window_close (ssg_driver_get_dialog ());
  ssg_spin_until (ssg_driver_get_dialog () == NULL);
}

static void
activate (const char *action)
{
  ck_assert (g_action_group_get_action_enabled (G_ACTION_GROUP (ssg_driver_get_window ()), action));
  g_action_group_activate_action (G_ACTION_GROUP (ssg_driver_get_window ()), action, NULL);
}

static void
open_text (const char *text)
{
  ssg_window_open (ssg_driver_get_window (), ssg_game_source_new_text (text));
}

static void
check_dialogs (void)
{
  static const char *const actions[] = { "new-game", "preferences", "export-picture",
                                         "problem-sheet" };

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      activate (actions[i]);
      check_dialog ();
    }

  /* Read As, and then the question whether to save. */
  open_text ("4 3\n1 2\n2 3\n1 3\n");
  check_dialog ();
  ssg_driver_load (WHEATSTONE);
  ck_assert (ssg_game_play (ssg_driver_get_game (), 0));
  open_text (WHEATSTONE);
  check_dialog ();
}

static void
check_pages (void)
{
  static const char *const actions[] = { "hint",  "hint",          "rated-puzzle", "hint",
                                         "learn", "stop-learning", "edit",         "stop-editing" };
  static const char *const games[] = {
    AGAINST_BEGINNER WON,
    AGAINST_BEGINNER "move short 1\nmove cut 4\nmove short 2\nmove cut 5\n",
    WHEATSTONE WON,
    WHEATSTONE "player short master\nplayer cut master\n" WON "undone 3\n",
    "from,to\na,b\nb,c\na,c\n",
  };

  /* The menus are made when they first open. */
  ssg_driver_press ("F10");
  ssg_driver_press ("Escape");
  ssg_driver_point (ssg_driver_get_board (), ssg_driver_locate (0), "click 3");
  ssg_driver_press ("Escape");
  check_main_window ();
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      activate (actions[i]);
      if (ssg_window_is_learning (ssg_driver_get_window ()))
        ssg_driver_expect (_ ("Up Next"));
      check_main_window ();
    }
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      ssg_driver_load (games[i]);
      check_main_window ();
      ssg_activity_do (ssg_driver_get_document ()->activity, SSG_COMMAND_REVIEW);
      check_main_window ();
    }
}

START_TEST (each_mnemonic_has_one_target)
{
  faults = g_string_new (NULL);
  if (_i == 0)
    check_dialogs ();
  else
    check_pages ();
  ck_assert_msg (faults->len == 0, "%s", faults->str);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  if (g_getenv ("SSG_LANGUAGE") != NULL)
    {
      g_setenv ("LANGUAGE", g_getenv ("SSG_LANGUAGE"), TRUE);
      ssg_i18n_init ();
      if (g_str_equal (_ ("_Cancel"), "_Cancel"))
        ssg_skip ("the translation");
    }
  tcase_add_checked_fixture (tests, ssg_driver_set_up, ssg_driver_tear_down);
  tcase_add_loop_test (tests, each_mnemonic_has_one_target, 0, 2);
}
