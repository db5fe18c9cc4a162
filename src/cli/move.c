#include "cli/json.h"
#include "cli/load.h"
#include "cli/terminal.h"

#include <glib/gi18n.h>

/* Passes on what an outside program printed. After a fault, the error has the end of that. */
static SsgEdge
choose (const SsgOptions *options, const SsgPlayerSpec *spec, const SsgRecord *record,
        const SsgPosition *position, GError **error)
{
  SsgPlayer *player = spec->create (spec, options->seed);
  g_autoptr (GBytes) log = NULL;
  SsgEdge edge;

  player->record = record;
  player->limits = spec->outside != NULL ? options->limits : ssg_options_get_limits_left (options);
  if (spec->outside != NULL && player->limits.seconds == 0 && player->limits.nodes == 0)
    player->limits.seconds = SSG_OUTSIDE_SECONDS;
  edge = ssg_player_choose (player, position, NULL, error);
  ssg_player_free (player);

  if (edge == SSG_NONE)
    g_prefix_error (error, "%s: ", spec->name);
  else
    log = ssg_player_spec_take_log (spec);
  if (log != NULL && g_bytes_get_size (log) > 0)
    {
      g_autofree char *text =
          g_utf8_make_valid (g_bytes_get_data (log, NULL), (gssize) g_bytes_get_size (log));

      ssg_terminal_print_lines (text);
    }
  return edge;
}

static gboolean
go_before (SsgRecord *record, const char *text, GError **error)
{
  guint64 number = 0;

  if (!ssg_option_parse_count ("--before", text, 1, SSG_MAX_BOARD_SIZE, &number, error))
    return FALSE;
  if (number > record->moves->len)
    return ssg_fail (error, _ ("--before: the game has no move %u"), (guint) number);
  record->cursor = number - 1;
  return TRUE;
}

static gboolean
run (char **arguments, GError **error)
{
  g_autofree char *name = NULL;
  g_autofree char *before = NULL;
  const GOptionEntry entries[] = {
    { "level", 0, 0, G_OPTION_ARG_FILENAME, &name,
      N_ ("Who plays: a level, a baseline or an outside program (default: master)"),
      N_ ("PLAYER") },
    { "before", 0, 0, G_OPTION_ARG_STRING, &before,
      N_ ("Ask about the position before the game’s move N"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (SsgOptions) options = { 0 };
  g_auto (SsgPlayerSpec) spec = { 0 };
  g_autoptr (SsgRecord) record = NULL;
  g_autoptr (SsgPosition) position = NULL;
  SsgEdge edge = SSG_NONE;

  if (!ssg_options_parse (&options, &ssg_move_command,
                          SSG_TAKES_FILE | SSG_TAKES_PROGRAMS | SSG_TAKES_LIMITS | SSG_TAKES_SEED,
                          entries, 1, arguments, error)
      || !ssg_options_read_player (&options, name != NULL ? name : "master", &spec, error))
    return FALSE;
  record = ssg_options_load (&options, options.operands[0], error);
  if (record == NULL || (before != NULL && !go_before (record, before, error)))
    return FALSE;

  position = ssg_record_get_position (record, record->cursor);
  if (!ssg_position_is_over (position))
    {
      edge = choose (&options, &spec, record, position, error);
      if (edge == SSG_NONE)
        return FALSE;
    }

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
                                      N_ ("Print the number of the edge that a player takes"),
                                      run };
