#include "cli/match/plan.h"

#include "cli/board-options.h"
#include "cli/load.h"
#include "cli/match/store.h"
#include "cli/output.h"
#include "protocol/command.h"

#include <glib/gi18n.h>

#define DEFAULT_GAMES 20
#define DEFAULT_GAMES_WITH_SPRT 20000
#define DEFAULT_SECONDS 0.1
#define DEFAULT_NODES_IN_CONTEST 20000
#define DEFAULT_TEAM_MEGABYTES 2048
#define MIN_TEAM_MEGABYTES 64
#define MAX_TEAM_MEGABYTES 1048576
#define MAX_GAMES 1000000
#define MAX_GAMES_IN_ALL 100000000
#define MAX_JOBS 256
#define MAX_ELO 1000

/* The values that have yet to be parsed. */
typedef struct
{
  char *games, *jobs, *sprt, *side, *kind, *team_memory;
  char **times;
  gboolean forces;
  SsgBoardOptions board;
} Words;

static void
words_clear (Words *self)
{
  char *texts[] = {
    self->games, self->jobs, self->sprt, self->side, self->kind, self->team_memory
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (texts[i]);
  g_strfreev (self->times);
  ssg_board_options_clear (&self->board);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Words, words_clear)

/* GOption gives an option one value, so each further file after --boards gets a --boards of its
 * own. */
static char **
repeat_boards_option (char **arguments)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  gboolean in_list = FALSE;

  for (char **word = arguments; *word != NULL; word++)
    {
      if ((*word)[0] == '-' && (*word)[1] != '\0')
        in_list = g_str_equal (*word, "--boards") || g_str_has_prefix (*word, "--boards=");
      else if (in_list && !g_str_equal (word[-1], "--boards"))
        g_strv_builder_add (words, "--boards");
      g_strv_builder_add (words, *word);
    }
  return g_strv_builder_end (words);
}

static gboolean
split_words (SsgMatchPlan *self, Words *words, char **arguments, GError **error)
{
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_STRING, &words->games,
      N_ ("Games for each two players, in pairs (default: 20, or a pair on each file)"), "N" },
    { "sprt", 0, 0, G_OPTION_ARG_STRING, &words->sprt,
      N_ ("Stop once it is clear whether the first player leads by ELO0 or by ELO1"), "ELO0,ELO1" },
    { "side", 0, 0, G_OPTION_ARG_STRING, &words->side,
      N_ ("Let the first player play only short or cut"), N_ ("SIDE") },
    { "time-for", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &words->times,
      N_ ("One player’s time for a move"), N_ ("PLAYER=SECONDS") },
    { "jobs", 'j', 0, G_OPTION_ARG_STRING, &words->jobs,
      N_ ("Games to play at a time (default: one on each processor)"), "N" },
    { "no-review", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &self->match.reviews,
      N_ ("Make no report cards, for speed"), NULL },
    { "strict", 0, 0, G_OPTION_ARG_NONE, &self->is_strict,
      N_ ("Exit with status 1 if a player had a fault"), NULL },
    { "csv", 0, 0, G_OPTION_ARG_FILENAME, &self->csv, N_ ("Write a row for each game to FILE"),
      N_ ("FILE") },
    SSG_FORCE_OPTION (&words->forces),
    { "save", 0, 0, G_OPTION_ARG_FILENAME, &self->folder, N_ ("Save each game in FOLDER"),
      N_ ("FOLDER") },
    { "worst", 0, 0, G_OPTION_ARG_FILENAME, &self->worst,
      N_ ("Save each player’s worst games in FOLDER (default: an outside program’s, in "
          "shannon-worst)"),
      N_ ("FOLDER") },
    { "boards", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->board_files,
      N_ ("Play on these files instead of random boards"), N_ ("FILE…") },
    { "kind", 0, 0, G_OPTION_ARG_STRING, &words->kind,
      N_ ("Play on generated boards: planar, grid, bridg-it, random or puzzle"), N_ ("KIND") },
    { "teams", 0, 0, G_OPTION_ARG_FILENAME, &self->teams_folder,
      N_ ("Rank the bots in FOLDER by their games against the players (default: master); needs "
          "--save"),
      N_ ("FOLDER") },
    { "team-memory", 0, 0, G_OPTION_ARG_STRING, &words->team_memory,
      N_ ("Let a confined team use this much memory (default: 2048)"), N_ ("MEGABYTES") },
    { "no-sandbox", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &self->is_confined,
      N_ ("Run the teams’ programs unconfined, with all your rights"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autofree GOptionEntry *board_entries = ssg_board_options_list (&words->board);
  g_auto (GStrv) repeated = repeat_boards_option (arguments);

  self->match.reviews = self->is_confined = TRUE;
  return ssg_options_parse_lists (&self->options, &ssg_match_command,
                                  SSG_TAKES_FILE | SSG_TAKES_LIMITS | SSG_TAKES_SEED
                                      | SSG_TAKES_PROGRAMS | SSG_TAKES_MORE_OPERANDS,
                                  (const GOptionEntry *[]){ entries, board_entries, NULL }, 0,
                                  repeated, error);
}

static gboolean
check_operands (const SsgMatchPlan *self, const Words *words, GError **error)
{
  char **operands = self->options.operands;

  if (words->team_memory != NULL && (self->teams_folder == NULL || !self->is_confined))
    return ssg_refuse_usage (error, _ ("--team-memory is only for the confined teams of --teams"));
  if (self->teams_folder == NULL)
    return (operands != NULL && g_strv_length (operands) >= 2)
           || ssg_refuse_usage (error, _ ("an argument is missing; expected %s"),
                                _ (ssg_match_command.operands));
  if (self->folder == NULL)
    return ssg_refuse_usage (error, _ ("--teams needs --save FOLDER, for what is handed back"));
  if (words->sprt != NULL || self->csv != NULL || self->worst != NULL)
    return ssg_refuse_usage (error, _ ("--sprt, --csv and --worst do not go with --teams; each "
                                       "team’s folder gets its rows and its worst games"));
  return TRUE;
}

/* Without --seed, a contest goes on with the one that it began with. */
static gboolean
read_teams (SsgMatchPlan *self, const Words *words, GError **error)
{
  g_autoptr (GKeyFile) earlier = ssg_store_read_note (self->folder, NULL);
  guint64 megabytes = DEFAULT_TEAM_MEGABYTES;

  if (!ssg_option_parse_count ("--team-memory", words->team_memory, MIN_TEAM_MEGABYTES,
                               MAX_TEAM_MEGABYTES, &megabytes, error))
    return FALSE;
  self->team_megabytes = megabytes;
  if (self->options.operands == NULL)
    self->options.operands = g_strdupv ((char *[]){ "master", NULL });
  if (earlier != NULL && !self->options.has_seed)
    self->options.seed = g_key_file_get_uint64 (earlier, SSG_NOTE_GROUP, "--seed", NULL);

  self->teams = ssg_teams_find (self->teams_folder, self->folder, error);
  if (self->teams != NULL)
    self->match.n_teams = self->teams->len;
  return self->teams != NULL;
}

/* Without these options, a match draws random boards of its own. */
static gboolean
asks_for_recipe (const Words *words)
{
  return words->kind != NULL || words->board.size != NULL || words->board.class != NULL
         || words->board.shape != NULL;
}

static gboolean
check_words (const SsgMatchPlan *self, const Words *words, GError **error)
{
  if (self->options.json && ssg_match_plan_prints_csv (self))
    return ssg_refuse_usage (error, _ ("--json and --csv cannot both write to standard output"));
  if (self->board_files != NULL
      && (asks_for_recipe (words) || words->board.vertices != NULL || words->board.edges != NULL))
    return ssg_refuse_usage (error,
                             _ ("--kind, --size, --class, --shape, --vertices and --edges are for "
                                "generated boards, not for --boards"));
  if (words->sprt != NULL && (words->side != NULL || g_strv_length (self->options.operands) > 2))
    return ssg_refuse_usage (error, _ ("--sprt needs two players who both play both sides"));
  return TRUE;
}

static gboolean
read_sprt (SsgMatchPlan *self, const char *text, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", -1);
  SsgSprt *sprt = &self->sprt;

  self->match.sprt = sprt;
  if (g_strv_length (parts) == 2 && ssg_real_parse (g_strstrip (parts[0]), &sprt->elo0, NULL)
      && ssg_real_parse (g_strstrip (parts[1]), &sprt->elo1, NULL) && -MAX_ELO <= sprt->elo0
      && sprt->elo0 < sprt->elo1 && sprt->elo1 <= MAX_ELO)
    return TRUE;
  return ssg_refuse_usage (
      error, _ ("--sprt takes two rising numbers from −%d to %d, such as 0,20"), MAX_ELO, MAX_ELO);
}

static gboolean
read_games (SsgMatchPlan *self, const Words *words, GError **error)
{
  SsgMatch *match = &self->match;
  int side = SSG_SIDE_NONE;
  guint64 n_games = words->sprt != NULL ? DEFAULT_GAMES_WITH_SPRT : DEFAULT_GAMES, n_jobs = 0;
  guint size;

  if (words->side != NULL)
    side = ssg_option_parse_keyword ("--side", ssg_side_keywords, words->side, error);
  if (side < 0 || (words->sprt != NULL && !read_sprt (self, words->sprt, error)))
    return FALSE;
  match->side = side;
  match->is_one_sided = side != SSG_SIDE_NONE;

  size = ssg_match_count_games_of_pair (match);
  if (self->board_files != NULL)
    n_games = size * g_strv_length (self->board_files);
  if (!ssg_option_parse_count ("--games", words->games, 1, MAX_GAMES, &n_games, error)
      || !ssg_option_parse_count ("--jobs", words->jobs, 1, MAX_JOBS, &n_jobs, error))
    return FALSE;
  match->n_pairs = (n_games + size - 1) / size;
  match->n_jobs = n_jobs;
  match->n_players = match->n_teams + g_strv_length (self->options.operands);
  return ssg_match_count_games (match) <= MAX_GAMES_IN_ALL
         || ssg_refuse_usage (error, _ ("a match can have at most 100,000,000 games in all"));
}

/* PLAYER is a name as it stands in the command, or a place from 1, to tell equal names apart. */
static gboolean
read_time (SsgMatchPlan *self, const char *text, GError **error)
{
  const char *sign = strrchr (text, '=');
  g_autofree char *name = NULL;
  g_autofree char *shown = NULL;
  gboolean is_known = FALSE;
  guint64 place = 0;
  double seconds;

  if (sign == NULL)
    return ssg_refuse_usage (error, _ ("--time-for takes PLAYER=SECONDS, such as master=0.5"));
  if (!ssg_option_parse_seconds ("--time-for", sign + 1, &seconds, error))
    return FALSE;

  name = g_strndup (text, sign - text);
  if (self->teams == NULL)
    g_ascii_string_to_unsigned (name, 10, 1, self->players->len, &place, NULL);
  for (guint i = 0; i < self->players->len; i++)
    {
      SsgPlayerSpec *spec = &g_array_index (self->players, SsgPlayerSpec, i);
      gboolean is_team = i < self->match.n_teams;

      if (i + 1 != place
          && !g_str_equal (name, is_team ? spec->name : ssg_match_plan_get_operand (self, i)))
        continue;
      if (self->teams != NULL && !is_team && spec->outside == NULL)
        return ssg_refuse_usage (
            error, _ ("--time-for: in a contest, --nodes limits %s, so that its games repeat"),
            spec->name);
      spec->seconds = seconds;
      is_known = TRUE;
    }
  if (is_known)
    return TRUE;

  shown = ssg_excerpt (name);
  return ssg_refuse_usage (error, _ ("--time-for: “%s” is not one of the players"), shown);
}

static gboolean
has_namesake (const SsgMatchPlan *self, guint player)
{
  for (guint i = 0; i < self->players->len; i++)
    if (i != player
        && g_str_equal (ssg_match_plan_get_name (self, i), ssg_match_plan_get_name (self, player)))
      return TRUE;
  return FALSE;
}

/* A player that is given again gets its place added to its name: "master" and "master#2". */
static void
tell_names_apart (SsgMatchPlan *self)
{
  self->names = g_string_chunk_new (64);
  for (guint i = self->players->len - 1; i >= MAX (self->match.n_teams, 1); i--)
    while (has_namesake (self, i))
      {
        SsgPlayerSpec *spec = &g_array_index (self->players, SsgPlayerSpec, i);
        g_autofree char *name = g_strdup_printf ("%s#%u", spec->name, i + 1 - self->match.n_teams);

        spec->name = g_string_chunk_insert (self->names, name);
      }
}

/* Only programs play by the clock, since all teams must meet the very same opponents. */
static void
limit_contest (SsgMatchPlan *self)
{
  SsgLimits *limits = &self->match.limits;

  for (guint i = 0; i < self->players->len; i++)
    if (i < self->match.n_teams || self->match.players[i].outside != NULL)
      g_array_index (self->players, SsgPlayerSpec, i).seconds =
          limits->seconds > 0 ? limits->seconds : SSG_OUTSIDE_SECONDS;
  limits->seconds = 0;
  if (limits->nodes == 0)
    limits->nodes = DEFAULT_NODES_IN_CONTEST;
}

static gboolean
read_players (SsgMatchPlan *self, const Words *words, GError **error)
{
  SsgLimits *limits = &self->match.limits;
  double usual_seconds = DEFAULT_SECONDS;

  self->players = g_array_new (FALSE, FALSE, sizeof (SsgPlayerSpec));
  g_array_set_clear_func (self->players, (GDestroyNotify) ssg_player_spec_clear);
  for (guint i = 0; i < self->match.n_teams; i++)
    g_array_append_vals (
        self->players, &(SsgPlayerSpec){ .name = g_array_index (self->teams, SsgTeam, i).name }, 1);
  for (char **name = self->options.operands; *name != NULL; name++)
    {
      SsgPlayerSpec spec;

      if (!ssg_options_read_player (&self->options, *name, &spec, error))
        return FALSE;
      g_array_append_val (self->players, spec);
      if (spec.outside != NULL)
        usual_seconds = SSG_OUTSIDE_SECONDS;
    }
  self->match.players = (SsgPlayerSpec *) self->players->data;
  tell_names_apart (self);

  *limits = self->options.limits;
  if (self->teams != NULL)
    limit_contest (self);
  if (limits->seconds == 0 && limits->nodes == 0)
    limits->seconds = usual_seconds;
  for (char **time = words->times; time != NULL && *time != NULL; time++)
    if (!read_time (self, *time, error))
      return FALSE;
  return TRUE;
}

/* The inputs are the boards, and each word of a program's command, which may name a file. */
static gboolean
check_csv (const SsgMatchPlan *self, GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) inputs = NULL;

  if (self->board_files != NULL)
    g_strv_builder_addv (builder, (const char **) self->board_files);
  for (char **player = self->options.operands; *player != NULL; player++)
    {
      g_auto (GStrv) words =
          ssg_command_is_meant (*player) ? ssg_command_parse (*player, NULL) : NULL;
      g_autofree char *program = words != NULL ? g_find_program_in_path (words[0]) : NULL;

      if (program == NULL)
        continue;
      g_strv_builder_add (builder, program);
      g_strv_builder_addv (builder, (const char **) words + 1);
    }
  inputs = g_strv_builder_end (builder);
  return ssg_output_check (self->csv, inputs, error);
}

static SsgMatchBoards *
load_boards (SsgMatchPlan *self, GError **error)
{
  g_autoptr (GPtrArray) boards = g_ptr_array_new_with_free_func ((GDestroyNotify) ssg_board_unref);

  for (char **path = self->board_files; *path != NULL; path++)
    {
      g_autoptr (SsgRecord) record = ssg_options_load (&self->options, *path, error);
      g_autofree char *name = g_filename_display_name (*path);

      if (record == NULL)
        return NULL;
      if (record->cursor > 0)
        g_printerr (_ ("warning: %s: the match starts before this game’s moves\n"), name);
      g_ptr_array_add (boards, ssg_board_ref (record->board));
    }
  return ssg_match_boards_new_given (boards);
}

/* The kind that the other options imply. */
static int
choose_kind (const Words *words, GError **error)
{
  if (words->kind != NULL)
    return ssg_option_parse_keyword ("--kind", ssg_kind_keywords, words->kind, error);
  if (!asks_for_recipe (words) || words->board.vertices != NULL || words->board.edges != NULL)
    return SSG_KIND_RANDOM;
  return words->board.shape != NULL ? SSG_KIND_GRID : SSG_KIND_PLANAR;
}

static SsgMatchBoards *
generate_boards (SsgMatchPlan *self, const Words *words, GError **error)
{
  SsgRecipe recipe = { .rules = self->options.rules >= 0 ? self->options.rules : SSG_RULES_CLASSIC,
                       .seed = self->options.seed };
  int kind = choose_kind (words, error);
  guint64 n_vertices = 0, n_edges = 0;

  if (kind < 0)
    return NULL;
  self->kind = recipe.kind = kind;
  if (asks_for_recipe (words) || self->options.terminals != NULL)
    {
      if (!ssg_board_options_fill (&words->board, self->options.terminals, &recipe, error))
        return NULL;
      /* These stand in for a match's own boards, which are fair. */
      if (!asks_for_recipe (words) && !ssg_rules_are_weighted (recipe.rules))
        recipe.class = SSG_CLASS_FIRST;
      return ssg_match_boards_new_by_recipe (&recipe);
    }

  if (!ssg_option_parse_count ("--vertices", words->board.vertices, 4, SSG_MAX_BOARD_SIZE,
                               &n_vertices, error)
      || !ssg_option_parse_count ("--edges", words->board.edges, 5, SSG_MAX_BOARD_SIZE, &n_edges,
                                  error))
    return NULL;
  return ssg_match_boards_new_random (n_vertices, n_edges, recipe.rules, recipe.seed);
}

gboolean
ssg_match_plan_parse (SsgMatchPlan *self, char **arguments, GError **error)
{
  g_auto (Words) words = { 0 };
  SsgMatch *match = &self->match;

  if (!split_words (self, &words, arguments, error) || !check_operands (self, &words, error)
      || (self->teams_folder != NULL && !read_teams (self, &words, error))
      || !read_games (self, &words, error) || !check_words (self, &words, error)
      || !read_players (self, &words, error))
    return FALSE;
  if (self->csv != NULL && !ssg_match_plan_prints_csv (self) && !words.forces
      && !check_csv (self, error))
    return FALSE;

  match->seed = self->options.seed;
  /* On a fair classic board, only the side that starts has a win to keep. */
  match->teams_start = self->teams != NULL && self->board_files == NULL
                       && self->options.rules <= SSG_RULES_CLASSIC
                       && g_strcmp0 (words.kind, "puzzle") != 0;
  match->keeps_order = ssg_match_plan_prints_csv (self);
  match->boards =
      self->board_files != NULL ? load_boards (self, error) : generate_boards (self, &words, error);
  return match->boards != NULL && ssg_match_boards_get (match->boards, 0, NULL, error) != NULL;
}

void
ssg_match_plan_clear (SsgMatchPlan *self)
{
  ssg_options_clear (&self->options);
  g_clear_pointer (&self->match.boards, ssg_match_boards_free);
  g_clear_pointer (&self->players, g_array_unref);
  g_clear_pointer (&self->names, g_string_chunk_free);
  g_strfreev (self->board_files);
  g_free (self->csv);
  g_free (self->folder);
  g_free (self->worst);
  g_free (self->teams_folder);
  g_clear_pointer (&self->teams, g_array_unref);
}

char *
ssg_match_plan_name_board (const SsgMatchPlan *self, const SsgMatchGame *game)
{
  if (self->board_files == NULL)
    return g_strdup_printf ("%s-%u", ssg_kind_keywords[self->kind], game->board + 1);
  return g_filename_display_name (
      self->board_files[game->board % g_strv_length (self->board_files)]);
}
