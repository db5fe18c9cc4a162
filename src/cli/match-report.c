#include "cli/match-report.h"

#include "cli/json.h"
#include "formats/csv.h"
#include "formats/files.h"

#include <glib/gi18n.h>
#include <stdio.h>

static const SsgBout *
get_bout (const SsgReport *self, guint index)
{
  return &g_array_index (self->bouts, SsgBout, index);
}

static const char *
get_name (const SsgReport *self, guint entrant)
{
  return self->match->entrants[entrant].name;
}

static char *
name_board (const SsgReport *self, const SsgBout *bout)
{
  return self->board_names != NULL ? g_filename_display_name (self->board_names[bout->board])
                                   : g_strdup_printf ("random-%u", bout->board + 1);
}

static SsgWeight
get_cost (const SsgBout *bout)
{
  return bout->record->board->rules != SSG_RULES_CLASSIC ? bout->cost : SSG_WEIGHT_INFINITE;
}

static void
print_score (const char *label, SsgScore score)
{
  g_print (_ ("%s: %.1f%% (95%% interval: %.1f to %.1f); pairs won %u, drawn %u, lost %u\n"), label,
           100 * score.share, 100 * score.low, 100 * score.high, score.wins, score.draws,
           score.losses);
}

void
ssg_report_print_prose (const SsgReport *self)
{
  guint n = self->match->n_entrants;

  for (guint a = 0; a < n; a++)
    for (guint b = a + 1; b < n; b++)
      {
        g_autofree char *label =
            g_strdup_printf (_ ("%s against %s"), get_name (self, a), get_name (self, b));

        print_score (label, ssg_match_score (self->bouts, a, b));
      }

  for (guint a = 0; a < n; a++)
    {
      SsgScore score = ssg_match_score (self->bouts, a, SSG_NONE);

      g_print ("\n");
      print_score (get_name (self, a), score);
      g_print (_ ("  Games as Short lost on a board that Short can connect: %u of %u\n"),
               score.disconnected, score.connectable);
      g_print (_ ("  Slowest move: %.3f s\n"), score.slowest);
    }
  g_print (_ ("\nSeed: %u\n"), self->match->seed);
}

static void
add_score (SsgJson *json, SsgScore score)
{
  ssg_json_add_real (json, "score", score.share);
  ssg_json_add_real (json, "low", score.low);
  ssg_json_add_real (json, "high", score.high);
  ssg_json_add_count (json, "wins", score.wins);
  ssg_json_add_count (json, "draws", score.draws);
  ssg_json_add_count (json, "losses", score.losses);
}

static void
add_games (SsgJson *json, const SsgReport *self)
{
  ssg_json_open (json, "games", '[');
  for (guint i = 0; i < self->bouts->len; i++)
    {
      const SsgBout *bout = get_bout (self, i);
      g_autofree char *board = name_board (self, bout);

      ssg_json_open (json, NULL, '{');
      ssg_json_add_count (json, "pair", i / 2 + 1);
      ssg_json_add_string (json, "board", board);
      ssg_json_add_string (json, "short", get_name (self, bout->entrants[SSG_SIDE_SHORT]));
      ssg_json_add_string (json, "cut", get_name (self, bout->entrants[SSG_SIDE_CUT]));
      ssg_json_add_side (json, "winner", bout->winner);
      ssg_json_add_weight (json, "cost", get_cost (bout));
      ssg_json_add_count (json, "moves", bout->record->cursor);
      ssg_json_close (json, '}');
    }
  ssg_json_close (json, ']');
}

void
ssg_report_print_json (const SsgReport *self)
{
  SsgJson *json = ssg_json_new ();
  guint n = self->match->n_entrants;

  ssg_json_add_count (json, "seed", self->match->seed);
  ssg_json_open (json, "players", '[');
  for (guint a = 0; a < n; a++)
    {
      SsgScore score = ssg_match_score (self->bouts, a, SSG_NONE);

      ssg_json_open (json, NULL, '{');
      ssg_json_add_string (json, "name", get_name (self, a));
      add_score (json, score);
      ssg_json_add_count (json, "connectable", score.connectable);
      ssg_json_add_count (json, "disconnected", score.disconnected);
      ssg_json_add_real (json, "slowest_move", score.slowest);
      ssg_json_close (json, '}');
    }
  ssg_json_close (json, ']');

  ssg_json_open (json, "pairings", '[');
  for (guint a = 0; a < n; a++)
    for (guint b = a + 1; b < n; b++)
      {
        ssg_json_open (json, NULL, '{');
        ssg_json_add_string (json, "player", get_name (self, a));
        ssg_json_add_string (json, "opponent", get_name (self, b));
        add_score (json, ssg_match_score (self->bouts, a, b));
        ssg_json_close (json, '}');
      }
  ssg_json_close (json, ']');

  add_games (json, self);
  ssg_json_print (json);
}

gboolean
ssg_report_save_csv (const SsgReport *self, const char *path, GError **error)
{
  g_autoptr (GString) text = g_string_new ("pair,board,short,cut,winner,cost,moves\n");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = NULL;

  for (guint i = 0; i < self->bouts->len; i++)
    {
      const SsgBout *bout = get_bout (self, i);
      g_autofree char *board = name_board (self, bout);
      SsgNumberText cost = ssg_weight_to_text (bout->cost);

      g_string_append_printf (text, "%u,", i / 2 + 1);
      ssg_csv_append_text (text, board);
      for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
        ssg_csv_append_text (g_string_append_c (text, ','), get_name (self, bout->entrants[side]));
      g_string_append_printf (text, ",%s,%s,%u\n", ssg_side_keywords[bout->winner],
                              get_cost (bout) != SSG_WEIGHT_INFINITE ? cost.text : "",
                              bout->record->cursor);
    }

  if (g_str_equal (path, "-"))
    {
      printf ("%s", text->str);
      return TRUE;
    }
  bytes = g_bytes_new (text->str, text->len);
  return ssg_save_bytes (bytes, file, error);
}

/* Never the name of a file that exists, such as a game of an earlier match. */
static GFile *
name_game (const SsgReport *self, const char *folder, guint index)
{
  const SsgBout *bout = get_bout (self, index);
  g_autofree char *stem = g_strdup_printf ("%04u-%.40s-%.40s", index + 1,
                                           get_name (self, bout->entrants[SSG_SIDE_SHORT]),
                                           get_name (self, bout->entrants[SSG_SIDE_CUT]));

  g_strcanon (stem, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-", '_');
  for (guint copy = 1;; copy++)
    {
      g_autofree char *name =
          copy == 1 ? g_strconcat (stem, ".ssg", NULL) : g_strdup_printf ("%s-%u.ssg", stem, copy);
      g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);

      if (!g_file_query_exists (file, NULL))
        return g_steal_pointer (&file);
    }
}

gboolean
ssg_report_save_games (const SsgReport *self, const char *folder, GError **error)
{
  for (guint i = 0; i < self->bouts->len; i++)
    {
      g_autoptr (GFile) file = name_game (self, folder, i);

      if (!ssg_save_file (get_bout (self, i)->record, file, error))
        return FALSE;
    }
  return TRUE;
}
