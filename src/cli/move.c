#include "cli/json.h"
#include "cli/options.h"
#include "solver/player.h"

#include <glib/gi18n.h>

static gboolean
run (char **arguments, GError **error)
{
  g_autofree char *level_name = NULL;
  const GOptionEntry entries[] = {
    { "level", 0, 0, G_OPTION_ARG_STRING, &level_name,
      N_ ("Who plays: beginner, amateur, shannon or master (the default)"), N_ ("LEVEL") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (SsgOptions) options = { 0 };
  g_autoptr (SsgPosition) position = NULL;
  g_autoptr (SsgPlayer) player = NULL;
  SsgEdge edge = SSG_NONE;
  int level;

  if (!ssg_options_parse (&options, &ssg_move_command,
                          SSG_TAKES_FILE | SSG_TAKES_LIMITS | SSG_TAKES_SEED, entries, 1, arguments,
                          error)
      || (level = ssg_option_parse_keyword ("--level", ssg_player_keywords,
                                            level_name != NULL ? level_name : "master", error))
             < 0
      || (position = ssg_options_load_position (&options, error)) == NULL)
    return FALSE;

  player = ssg_player_new (SSG_LEVEL_BEGINNER + level, options.seed);
  player->limits = ssg_options_get_limits_left (&options);
  if (!ssg_position_is_over (position)
      && (edge = ssg_player_choose (player, position, NULL, error)) == SSG_NONE)
    return FALSE;

  if (options.json)
    {
      SsgJson *json = ssg_json_new ();

      ssg_json_add_edge (json, "edge", edge);
      ssg_json_print (json);
    }
  else if (edge != SSG_NONE)
    g_print ("%u\n", edge + 1);
  else
    g_printerr (_ ("The game has ended, so there is no move.\n"));
  return TRUE;
}

const SsgCommand ssg_move_command = { "move", N_ ("FILE"),
                                      N_ ("Print the number of the edge that the computer plays"),
                                      run };
