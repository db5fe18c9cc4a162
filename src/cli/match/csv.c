#include "cli/match/csv.h"

#include "arena/standings.h"
#include "cli/output.h"
#include "formats/io/csv.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#define HEADER                                                                                     \
  "pair,board,short,cut,winner,cost,moves,fault,lower,upper,"                                      \
  "short_mean_move,short_slowest_move,cut_mean_move,cut_slowest_move"

struct SsgMatchCsv
{
  const SsgMatchPlan *plan;
  FILE *stream;
};

/* Exactly as it is, unless a terminal shows it. */
static void
append_text (GString *text, const SsgMatchPlan *plan, const char *field)
{
  g_autofree char *escaped = NULL;

  if (ssg_match_plan_prints_csv (plan) && isatty (STDOUT_FILENO))
    field = escaped = ssg_escape_for_terminal (field);
  ssg_csv_append_text (g_string_append_c (text, ','), field);
}

static void
append_weight (GString *text, SsgWeight weight)
{
  g_string_append_printf (text, ",%s",
                          weight != SSG_WEIGHT_INFINITE ? ssg_weight_to_text (weight).text : "");
}

static void
append_real (GString *text, double value)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (text, ",%s", g_ascii_formatd (digits, sizeof digits, "%.4f", value));
}

static void
append_row (GString *text, const SsgMatchPlan *plan, const SsgMatchGame *game)
{
  g_autofree char *board = ssg_match_plan_name_board (plan, game);
  const char *fault = game->fault != NULL ? game->fault->message : "";
  g_autofree char *cause = g_strndup (fault, strcspn (fault, "\n"));

  g_string_append_printf (text, "%u", ssg_match_plan_get_pair (plan, game));
  append_text (text, plan, board);
  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    append_text (text, plan, ssg_match_plan_get_name (plan, game->players[side]));
  g_string_append_printf (text, ",%s", ssg_side_keywords[game->winner]);
  append_weight (text, ssg_match_game_get_cost (game));
  g_string_append_printf (text, ",%u", game->record->cursor);
  append_text (text, plan, cause);
  append_weight (text, game->lower);
  append_weight (text, game->upper);
  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    {
      append_real (text, ssg_match_game_get_mean_seconds (game, side));
      append_real (text, game->slowest[side]);
    }
  if (plan->match.n_teams > 0)
    append_real (text,
                 ssg_match_game_get_loss (game, game->players[SSG_SIDE_SHORT] < plan->match.n_teams
                                                    ? SSG_SIDE_SHORT
                                                    : SSG_SIDE_CUT));
  g_string_append_c (text, '\n');
}

GBytes *
ssg_match_csv_format (const SsgMatchPlan *plan, const GArray *games)
{
  GString *text = g_string_new (plan->match.n_teams > 0 ? HEADER ",gives_away\n" : HEADER "\n");

  for (guint i = 0; games != NULL && i < games->len; i++)
    append_row (text, plan, &g_array_index (games, SsgMatchGame, i));
  return g_string_free_to_bytes (text);
}

static gboolean
replace_file (const SsgMatchPlan *plan, const GArray *games, GError **error)
{
  g_autoptr (GBytes) bytes = ssg_match_csv_format (plan, games);

  return ssg_output_save (bytes, plan->csv, error);
}

SsgMatchCsv *
ssg_match_csv_new (const SsgMatchPlan *plan, GError **error)
{
  g_autofree char *name = g_filename_display_name (plan->csv);
  g_autofree char *folder = g_path_get_dirname (plan->csv);
  SsgMatchCsv self = { plan, stdout };

  if (ssg_match_plan_prints_csv (plan))
    puts (HEADER);
  else if (!g_file_test (folder, G_FILE_TEST_IS_DIR))
    return ssg_fail_null (error, "%s: %s", name, g_strerror (ENOENT));
  else if (!replace_file (plan, NULL, error))
    return NULL;
  else
    self.stream = fopen (plan->csv, "ae");

  if (self.stream == NULL)
    return ssg_fail_null (error, "%s: %s", name, g_strerror (errno));
  return g_memdup2 (&self, sizeof self);
}

void
ssg_match_csv_free (SsgMatchCsv *self)
{
  if (self->stream != stdout)
    fclose (self->stream);
  g_free (self);
}

gboolean
ssg_match_csv_add_pair (SsgMatchCsv *self, const SsgMatchGame *games)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < ssg_match_count_games_of_pair (&self->plan->match); i++)
    append_row (text, self->plan, &games[i]);
  return fputs (text->str, self->stream) >= 0 && fflush (self->stream) == 0;
}

gboolean
ssg_match_csv_finish (SsgMatchCsv *self, const GArray *games, GError **error)
{
  return self->stream == stdout || replace_file (self->plan, games, error);
}
