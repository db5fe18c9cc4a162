#include "ui/player-row.h"

#include "activity/commentary.h"
#include "activity/settings.h"
#include "base/signals.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

#define STATE_KEY "ssg-player"

/* The list has a person, then each level at its own number, and then the engines. */
#define PERSON 0
#define FIRST_ENGINE (SSG_LEVEL_MASTER + 1)

typedef struct
{
  GStrv engines;
  const char *absent; /* interned; an engine that is not configured, and ends the list. Or NULL */
  gboolean is_filling;
} State;

static State *
get_state (AdwComboRow *row)
{
  return g_object_get_data (G_OBJECT (row), STATE_KEY);
}

static void
state_free (gpointer data)
{
  g_strfreev (((State *) data)->engines);
  g_free (data);
}

gboolean
ssg_player_row_get (AdwComboRow *row, SsgSeat *seat)
{
  const State *state = get_state (row);
  guint index = adw_combo_row_get_selected (row);

  if (index == PERSON)
    *seat = SSG_SEAT_PERSON;
  else if (index >= FIRST_ENGINE && index - FIRST_ENGINE < g_strv_length (state->engines))
    *seat = ssg_seat_for_engine (state->engines[index - FIRST_ENGINE]);
  else if (index >= FIRST_ENGINE && state->absent != NULL)
    *seat = ssg_seat_for_engine (state->absent);
  else
    *seat = ssg_seat_for_level (MIN (index, SSG_LEVEL_MASTER));
  return !state->is_filling;
}

void
ssg_player_row_show (AdwComboRow *row, SsgSeat seat)
{
  State *state = get_state (row);
  guint index = seat.who == SSG_WHO_PERSON ? PERSON : SSG_LEVEL_MASTER;

  if (seat.who == SSG_WHO_COMPUTER)
    index = seat.level;
  for (guint i = 0; seat.who == SSG_WHO_ENGINE && state->engines[i] != NULL; i++)
    if (g_str_equal (state->engines[i], seat.engine))
      index = FIRST_ENGINE + i;
  state->is_filling = TRUE;
  adw_combo_row_set_selected (row, index);
  state->is_filling = FALSE;
}

void
ssg_player_row_name (AdwComboRow *row, SsgSeat seat)
{
  State *state = get_state (row);
  GtkStringList *names = GTK_STRING_LIST (adw_combo_row_get_model (row));
  guint end = FIRST_ENGINE + g_strv_length (state->engines);
  gboolean is_absent =
      seat.engine != NULL && !g_strv_contains ((const char *const *) state->engines, seat.engine);
  const char *absent = is_absent ? seat.engine : NULL;
  g_autofree char *name = is_absent ? ssg_excerpt (absent) : NULL;

  state->is_filling = TRUE;
  if (absent != state->absent)
    gtk_string_list_splice (names, end, state->absent != NULL, (const char *[]){ name, NULL });
  state->absent = absent;
  if (is_absent)
    adw_combo_row_set_selected (row, end);
  else
    ssg_player_row_show (row, seat);
  state->is_filling = FALSE;
}

static const SsgChoice *
get_choice (guint index)
{
  return index == PERSON ? &ssg_person_choice : &ssg_level_choices[index];
}

static void
show_detail (AdwComboRow *row)
{
  guint index = adw_combo_row_get_selected (row);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), index < FIRST_ENGINE
                                                         ? _ (get_choice (index)->detail)
                                                         : _ ("An outside program"));
}

static void
fill (AdwComboRow *row, const char *key, GSettings *settings)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  State *state = get_state (row);
  gboolean names_absent = state->absent != NULL;
  SsgSeat seat;

  ssg_player_row_get (row, &seat);
  g_strfreev (state->engines);
  state->absent = NULL;
  state->engines = ssg_settings_list_engines (settings);
  for (guint i = 0; i < FIRST_ENGINE; i++)
    gtk_string_list_append (names, _ (get_choice (i)->name));
  for (char **name = state->engines; *name != NULL; name++)
    gtk_string_list_take (names, ssg_excerpt (*name));

  state->is_filling = TRUE;
  adw_combo_row_set_model (row, G_LIST_MODEL (names));
  (names_absent ? ssg_player_row_name : ssg_player_row_show) (row, seat);
}

void
ssg_player_row_explain (AdwComboRow *row)
{
  g_signal_connect (row, "notify::selected", G_CALLBACK (show_detail), NULL);
  show_detail (row);
}

GtkWidget *
ssg_name_row_new (SsgSide side)
{
  return g_object_new (ADW_TYPE_ENTRY_ROW, "title",
                       side == SSG_SIDE_SHORT ? _ ("Name of Short") : _ ("Name of Cut"),
                       "input-purpose", GTK_INPUT_PURPOSE_NAME, "activates-default", TRUE, NULL);
}

SsgSeat
ssg_name_row_get (GtkWidget *row)
{
  return ssg_seat_for_person (gtk_editable_get_text (GTK_EDITABLE (row)));
}

static GtkWidget *
find_popover (GtkWidget *widget)
{
  GtkWidget *found = GTK_IS_POPOVER (widget) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_popover (child);
  return found;
}

static void
make_items (AdwComboRow *row)
{
  adw_combo_row_set_list_factory (row, adw_combo_row_get_factory (row));
}

/* The items of the list that drops down are blank until it first does, which keeps the start quick.
 */
static void
put_items_off (AdwComboRow *row)
{
  g_autoptr (GtkListItemFactory) blank = gtk_signal_list_item_factory_new ();
  GtkWidget *popover = find_popover (GTK_WIDGET (row));

  if (popover == NULL)
    return;

  adw_combo_row_set_list_factory (row, blank);
  ssg_listen (popover, "realize", make_items, row);
}

void
ssg_player_row_set_up (AdwComboRow *row, SsgSide side, GSettings *settings)
{
  State *state = g_new (State, 1);
  GtkWidget *dot = ssg_side_dot_new ();

  *state = (State){ g_new0 (char *, 1), NULL, FALSE };
  g_object_set_data_full (G_OBJECT (row), STATE_KEY, state, state_free);
  ssg_side_dot_set (dot, side);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), dot);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), ssg_side_get_name (side));

  ssg_listen (settings, "changed::engines", fill, row);
  put_items_off (row);
  fill (row, NULL, settings);
}
