#include "boards/houses.h"
#include "cli/board-options.h"
#include "cli/json.h"
#include "cli/options.h"
#include "cli/output.h"
#include "core/draft.h"
#include "formats/export.h"
#include "formats/files.h"
#include "puzzles/puzzle.h"
#include "puzzles/trees.h"

#include <glib/gi18n.h>
#include <stdio.h>

static gboolean
write_board (const SsgRecord *record, gboolean is_rated, const char *path, gboolean as_json,
             GError **error)
{
  const SsgBoard *board = record->board;
  int format = path != NULL ? ssg_extension_parse (ssg_export_keywords, path, NULL) : -1;
  g_autoptr (GBytes) bytes = ssg_export (record, format >= 0 ? format : SSG_EXPORT_SSG, error);
  g_autofree char *text = NULL;

  if (bytes == NULL || (path != NULL && !ssg_output_save (bytes, path, error)))
    return FALSE;
  if (path == NULL)
    text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  if (as_json)
    {
      SsgJson *json = ssg_json_new ();

      ssg_json_add_count (json, "vertices", board->n_vertices);
      ssg_json_add_count (json, "edges", board->n_edges);
      if (is_rated)
        ssg_json_add_count (json, "rating", ssg_puzzle_rate (record->board, NULL));
      ssg_json_add_string (json, "file", path);
      ssg_json_add_string (json, "ssg", text);
      ssg_json_print (json);
    }
  else if (text != NULL)
    printf ("%s", text);
  return TRUE;
}

static gboolean
parse_day (const char *text, GDate *day, GError **error)
{
  g_autofree char *shown = ssg_excerpt (text);
  g_auto (GStrv) parts = g_strsplit (text, "-", 3);
  guint64 numbers[3];

  if (!g_regex_match_simple ("^[0-9]{4}-[0-9]{2}-[0-9]{2}\\z", text, 0, 0))
    return ssg_refuse_usage (error, _ ("--daily: expected a date as YYYY-MM-DD, not “%s”"), shown);
  for (guint i = 0; i < 3; i++)
    numbers[i] = g_ascii_strtoull (parts[i], NULL, 10);
  if (!g_date_valid_dmy (numbers[2], numbers[1], numbers[0]))
    return ssg_refuse_usage (error, _ ("--daily: the calendar has no day %s"), shown);
  g_date_set_dmy (day, numbers[2], numbers[1], numbers[0]);
  return TRUE;
}

/* It has no move to find, and so is none of the SsgTheme. */
#define THEME_TREES SSG_N_THEMES

/* −1 with an error for an unknown @name. */
static int
parse_theme (const char *name, GError **error)
{
  const char *names[THEME_TREES + 2] = { [THEME_TREES] = "trees" };
  int index;

  memcpy (names, ssg_theme_keywords, SSG_N_THEMES * sizeof *names);
  index = ssg_option_parse_keyword ("--theme", names + 1, name, error);
  return index >= 0 ? index + 1 : -1;
}

/* The @rating may be NULL, and the @theme 0. */
static SsgRecord *
make_to_order (const char *rating, int theme, const SsgBoardOptions *own, const SsgRecipe *recipe,
               GError **error)
{
  SsgPuzzleWish wish = {
    .rules = recipe->rules, .seed = recipe->seed, .theme = theme, .n_terminals = recipe->n_terminals
  };
  g_autoptr (SsgBoard) board = NULL;
  guint64 wanted = 0;

  if (recipe->kind != SSG_KIND_PUZZLE)
    ssg_refuse_usage (error, _ ("%s is for puzzles"), rating != NULL ? "--rating" : "--theme");
  else if (rating != NULL && (own->size != NULL || own->class != NULL))
    ssg_refuse_usage (error, _ ("--rating takes no --size or --class"));
  else if (theme != 0 && (own->class != NULL || ssg_rules_are_weighted (recipe->rules)))
    ssg_refuse_usage (error, _ ("--theme takes no --class, and only the classic rules"));
  else if (theme == THEME_TREES && rating != NULL)
    ssg_refuse_usage (error, _ ("a trees puzzle has no rating; --size is its grade"));
  else if (theme == THEME_TREES && recipe->n_terminals != 0)
    ssg_refuse_usage (error, _ ("a trees puzzle takes no --terminals"));
  else if (theme == THEME_TREES)
    return ssg_trees_puzzle_new (recipe->size, recipe->seed, NULL, error);
  else if (ssg_option_parse_count ("--rating", rating, SSG_LOWEST_RATING, SSG_HIGHEST_RATING,
                                   &wanted, error))
    {
      wish.rating = rating != NULL ? wanted : ssg_grade_get_rating (recipe->size);
      board = ssg_puzzle_new (&wish, NULL, error);
    }
  return board != NULL ? ssg_puzzle_make_record (board) : NULL;
}

static SsgBoard *
make_daily (const char *text, gboolean has_choices, const SsgRecipe *recipe, GError **error)
{
  GDate day = { 0 };

  if (recipe->kind != SSG_KIND_PUZZLE)
    ssg_refuse_usage (error, _ ("--daily is for puzzles"));
  else if (has_choices)
    ssg_refuse_usage (error,
                      _ ("the date alone makes the daily puzzle, so --daily takes no --size, "
                         "--class, --terminals, --rating, --theme or --seed"));
  else if (ssg_rules_are_weighted (recipe->rules))
    ssg_refuse_usage (error, _ ("the daily puzzle has the classic rules"));
  else if (parse_day (text, &day, error))
    return ssg_puzzle_new_daily (&day, NULL, error);
  return NULL;
}

/* Takes @board. Terminals in the order of the vertices are written as "all". */
static SsgBoard *
sort_terminals (SsgBoard *board)
{
  g_autoptr (SsgBoard) old = board;
  g_autofree SsgVertex *all = g_new (SsgVertex, old->n_vertices);

  for (SsgVertex v = 0; v < old->n_vertices; v++)
    all[v] = v;
  return ssg_board_new_with_terminals (old, all, old->n_vertices, NULL);
}

static gboolean
run (char **arguments, GError **error)
{
  g_auto (SsgBoardOptions) own = { 0 };
  g_autofree GOptionEntry *board_entries = ssg_board_options_list (&own);
  g_autofree char *path = NULL;
  g_autofree char *terminals = NULL;
  g_autofree char *rating = NULL;
  g_autofree char *theme = NULL;
  g_autofree char *daily = NULL;
  gboolean forces = FALSE;
  const GOptionEntry entries[] = {
    { "terminals", 0, 0, G_OPTION_ARG_STRING, &terminals,
      N_ ("How many vertices Short must join, or all (default: 2)"), "N" },
    { "rating", 0, 0, G_OPTION_ARG_STRING, &rating, N_ ("A puzzle’s difficulty, from 600 to 2200"),
      "N" },
    { "theme", 0, 0, G_OPTION_ARG_STRING, &theme,
      N_ ("A puzzle’s idea: double-threat, forced-line, safe-group, pairs or trees"),
      N_ ("THEME") },
    { "daily", 0, 0, G_OPTION_ARG_STRING, &daily,
      N_ ("The puzzle of this day, the same for everyone"), N_ ("YYYY-MM-DD") },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &path,
      N_ ("Write to FILE instead of standard output"), N_ ("FILE") },
    SSG_FORCE_OPTION (&forces),
    G_OPTION_ENTRY_NULL,
  };
  g_auto (SsgOptions) options = { 0 };
  g_autoptr (SsgBoard) board = NULL;
  g_autoptr (SsgRecord) record = NULL;
  SsgRecipe recipe;
  gboolean has_choices;
  int kind, theme_number;

  if (!ssg_options_parse_lists (&options, &ssg_new_command, SSG_TAKES_RULES | SSG_TAKES_SEED,
                                (const GOptionEntry *[]){ board_entries, entries, NULL }, 1,
                                arguments, error))
    return FALSE;
  kind = ssg_option_parse_keyword (_ ("KIND"), ssg_kind_keywords, options.operands[0], error);
  theme_number = kind >= 0 && theme != NULL ? parse_theme (theme, error) : 0;
  if (kind < 0 || theme_number < 0)
    return FALSE;

  recipe = (SsgRecipe){ .kind = kind,
                        .rules = options.rules >= 0 ? options.rules : SSG_RULES_CLASSIC,
                        .seed = options.seed };
  if (!ssg_board_options_fill (&own, terminals, &recipe, error))
    return FALSE;
  if (g_strcmp0 (path, "-") == 0)
    g_clear_pointer (&path, g_free);
  if (path != NULL && !forces && !ssg_output_check (path, NULL, error))
    return FALSE;

  has_choices = own.size != NULL || own.class != NULL || rating != NULL || theme != NULL
                || terminals != NULL || options.has_seed;
  if (daily != NULL)
    board = make_daily (daily, has_choices, &recipe, error);
  else if (rating != NULL || theme != NULL)
    record = make_to_order (rating, theme_number, &own, &recipe, error);
  else
    board = ssg_puzzle_or_board_make (&recipe, NULL, error);
  if (board != NULL && recipe.n_terminals == SSG_ALL_TERMINALS)
    board = sort_terminals (board);
  if (board != NULL)
    record = kind == SSG_KIND_PUZZLE ? ssg_puzzle_make_record (board) : ssg_record_new (board);
  return record != NULL
         && write_board (record, kind == SSG_KIND_PUZZLE && theme_number != THEME_TREES, path,
                         options.json, error);
}

const SsgCommand ssg_new_command = { "new", N_ ("KIND"),
                                     N_ ("Make a board: planar, grid, bridg-it, random or puzzle"),
                                     run };
