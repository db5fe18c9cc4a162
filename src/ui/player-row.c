#include "ui/player-row.h"

#include "base/signals.h"
#include "game/commentary.h"
#include "game/settings.h"
#include "ui/rows.h"

#include <glib/gi18n.h>

#define STATE_KEY "ssg-player"

typedef struct
{
  GStrv engines; /* they follow the levels */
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
ssg_player_row_get (AdwComboRow *row, SsgLevel *level, const char **engine)
{
  const State *state = get_state (row);
  guint index = adw_combo_row_get_selected (row);
  gboolean is_engine =
      index >= SSG_LEVEL_ENGINE && index - SSG_LEVEL_ENGINE < g_strv_length (state->engines);

  *level = is_engine ? SSG_LEVEL_ENGINE : MIN (index, SSG_LEVEL_MASTER);
  *engine = is_engine ? g_intern_string (state->engines[index - SSG_LEVEL_ENGINE]) : NULL;
  return !state->is_filling;
}

void
ssg_player_row_show (AdwComboRow *row, SsgLevel level, const char *engine)
{
  State *state = get_state (row);
  guint index = MIN (level, SSG_LEVEL_MASTER);

  for (guint i = 0; level == SSG_LEVEL_ENGINE && state->engines[i] != NULL; i++)
    if (g_str_equal (state->engines[i], engine))
      index = SSG_LEVEL_ENGINE + i;
  state->is_filling = TRUE;
  adw_combo_row_set_selected (row, index);
  state->is_filling = FALSE;
}

static void
show_detail (AdwComboRow *row)
{
  guint index = adw_combo_row_get_selected (row);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), index < SSG_LEVEL_ENGINE
                                                         ? _ (ssg_level_choices[index].detail)
                                                         : _ ("An outside program"));
}

static void
fill (AdwComboRow *row, const char *key, GSettings *settings)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  State *state = get_state (row);
  const char *engine;
  SsgLevel level;

  ssg_player_row_get (row, &level, &engine);
  g_strfreev (state->engines);
  state->engines = ssg_settings_list_engines (settings);
  for (SsgLevel each = 0; each < SSG_LEVEL_ENGINE; each++)
    gtk_string_list_append (names, _ (ssg_level_choices[each].name));
  for (char **name = state->engines; *name != NULL; name++)
    gtk_string_list_take (names, ssg_excerpt (*name));

  state->is_filling = TRUE;
  adw_combo_row_set_model (row, G_LIST_MODEL (names));
  ssg_player_row_show (row, level, engine);
}

void
ssg_player_row_set_up (AdwComboRow *row, SsgSide side, GSettings *settings)
{
  State *state = g_new (State, 1);
  GtkWidget *dot = ssg_side_dot_new ();

  *state = (State){ g_new0 (char *, 1), FALSE };
  g_object_set_data_full (G_OBJECT (row), STATE_KEY, state, state_free);
  ssg_side_dot_set (dot, side);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), dot);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), ssg_side_get_name (side));

  g_signal_connect (row, "notify::selected", G_CALLBACK (show_detail), NULL);
  ssg_listen (settings, "changed::engines", fill, row);
  fill (row, NULL, settings);
}
