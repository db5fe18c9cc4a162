#include "cli/match/files.h"

#include "cli/output.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define DEFAULT_WORST_FOLDER "shannon-worst"

static gboolean
fail_at (const char *path, GError **error)
{
  const char *cause = g_strerror (errno);
  g_autofree char *name = g_filename_display_name (path);

  return ssg_fail (error, "%s: %s", name, cause);
}

static gboolean
make_folder (const char *folder, GError **error)
{
  return g_mkdir_with_parents (folder, 0777) == 0 || fail_at (folder, error);
}

/* Only a trial can tell: permissions say nothing of a full or a read-only disk. */
static gboolean
try_folder (const char *folder, GError **error)
{
  g_autofree char *trial = g_build_filename (folder, ".shannon-XXXXXX", NULL);

  if (!make_folder (folder, error))
    return FALSE;
  return (g_mkdtemp (trial) != NULL && g_rmdir (trial) == 0) || fail_at (folder, error);
}

static char *
get_worst_folder (const SsgMatchPlan *plan)
{
  if (plan->worst != NULL)
    return g_strdup (plan->worst);
  if (plan->folder != NULL)
    return g_build_filename (plan->folder, "worst", NULL);
  return g_strdup (DEFAULT_WORST_FOLDER);
}

static gboolean
saves_worst_of (const SsgMatchPlan *plan, guint player)
{
  return plan->worst != NULL || plan->match.players[player].outside != NULL;
}

/* A folder for the worst games that nobody asked for may never be needed, so it only gets a
 * warning, and is not left behind empty. */
gboolean
ssg_match_check_folders (const SsgMatchPlan *plan, GError **error)
{
  g_autofree char *worst = get_worst_folder (plan);
  gboolean existed = g_file_test (worst, G_FILE_TEST_EXISTS), is_used = FALSE;
  g_autoptr (GError) cause = NULL;

  if (plan->folder != NULL && !try_folder (plan->folder, error))
    return FALSE;
  if (plan->worst != NULL)
    return try_folder (worst, error);

  for (guint i = 0; i < plan->match.n_players; i++)
    is_used = is_used || saves_worst_of (plan, i);
  if (is_used && !try_folder (worst, &cause))
    g_printerr (_ ("warning: %s; --worst names another folder for the worst games\n"),
                cause->message);
  if (is_used && !existed)
    g_rmdir (worst);
  return TRUE;
}

static char *
fit_name (const SsgMatchPlan *plan, guint player)
{
  g_autofree char *name = g_path_get_basename (ssg_match_plan_get_name (plan, player));

  return g_strcanon (g_strndup (name, 40), G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-", '_');
}

/* The end of a player's name, fit for a file's. Its place is added where that is like an earlier
 * player's, as for new/bot.py and old/bot.py. */
static char *
shorten (const SsgMatchPlan *plan, guint player)
{
  g_autofree char *name = fit_name (plan, player);

  for (guint i = 0; i < player; i++)
    {
      g_autofree char *earlier = fit_name (plan, i);

      if (g_str_equal (name, earlier))
        return g_strdup_printf ("%s_%u", name, player + 1);
    }
  return g_steal_pointer (&name);
}

/* Returns the path. The moves after the first @n_moves are saved as undone. */
static char *
save_game (const SsgMatchPlan *plan, const SsgMatchGame *game, guint n_moves, const char *folder,
           GError **error)
{
  g_autoptr (SsgRecord) record = ssg_match_game_copy_record (game, n_moves);
  g_autofree char *first = shorten (plan, game->players[SSG_SIDE_SHORT]);
  g_autofree char *second = shorten (plan, game->players[SSG_SIDE_CUT]);
  g_autofree char *stem = g_strdup_printf ("%04u-%s-%s", game->number + 1, first, second);
  g_autofree char *path = ssg_find_free_path (folder, stem, ".ssg");
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return ssg_save_file (record, file, error) ? g_steal_pointer (&path) : NULL;
}

static char *
save_log (const SsgMatchPlan *plan, guint player, GBytes *log, const char *folder, GError **error)
{
  g_autofree char *stem = shorten (plan, player);
  g_autofree char *path = ssg_find_free_path (folder, stem, ".log");

  return ssg_output_save (log, path, error) ? g_steal_pointer (&path) : NULL;
}

gboolean
ssg_match_save_game (const SsgMatchPlan *plan, const SsgMatchGame *game, GError **error)
{
  g_autofree char *path = NULL;

  if (make_folder (plan->folder, error))
    path = save_game (plan, game, game->record->cursor, plan->folder, error);
  return path != NULL;
}

/* The first match gets the folder itself, and later ones a new folder in it: run-2, run-3 and so
 * on. */
static char *
claim_folder (const SsgMatchPlan *plan, GError **error)
{
  g_autofree char *folder = get_worst_folder (plan);
  g_autoptr (GDir) listing = NULL;

  if (!make_folder (folder, error))
    return NULL;
  listing = g_dir_open (folder, 0, NULL);
  if (listing != NULL && g_dir_read_name (listing) == NULL)
    return g_steal_pointer (&folder);

  for (guint run = 2;; run++)
    {
      g_autofree char *name = g_strdup_printf ("run-%u", run);
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (g_mkdir (path, 0777) == 0)
        return g_steal_pointer (&path);
      if (errno != EEXIST)
        {
          fail_at (path, error);
          return NULL;
        }
    }
}

static void
saved_file_clear (gpointer file)
{
  g_free (((SsgSavedFile *) file)->path);
}

GArray *
ssg_saved_files_new (void)
{
  GArray *files = g_array_new (FALSE, FALSE, sizeof (SsgSavedFile));

  g_array_set_clear_func (files, saved_file_clear);
  return files;
}

/* Adds what is to be saved of @player to @files, and returns its log. */
static GBytes *
list_files (const SsgMatchPlan *plan, const GArray *games, guint player, GArray *files)
{
  GBytes *log = ssg_player_spec_take_log (&plan->match.players[player]);

  for (SsgSide side = 0; side < SSG_SIDE_NONE && saves_worst_of (plan, player); side++)
    {
      SsgCard card = ssg_match_grade (games, player, side);

      for (guint i = 0; i < card.n_worst; i++)
        g_array_append_vals (files, &(SsgSavedFile){ player, side, card.worst[i], NULL }, 1);
    }
  if (g_bytes_get_size (log) > 0)
    g_array_append_vals (files, &(SsgSavedFile){ .player = player, .side = SSG_SIDE_NONE }, 1);
  return log;
}

gboolean
ssg_match_save_worst (const SsgMatchPlan *plan, const GArray *games, GArray *saved_files,
                      GError **error)
{
  g_autoptr (GPtrArray) logs = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (GArray) wanted = ssg_saved_files_new ();
  g_autofree char *folder = NULL;

  for (guint i = 0; i < plan->match.n_players; i++)
    g_ptr_array_add (logs, list_files (plan, games, i, wanted));
  if (wanted->len == 0)
    return TRUE;

  folder = claim_folder (plan, error);
  for (guint i = 0; folder != NULL && i < wanted->len; i++)
    {
      SsgSavedFile file = g_array_index (wanted, SsgSavedFile, i);

      if (file.side == SSG_SIDE_NONE)
        file.path = save_log (plan, file.player, logs->pdata[file.player], folder, error);
      else
        file.path = save_game (plan, &g_array_index (games, SsgMatchGame, file.blunder.game),
                               file.blunder.n_moves, folder, error);
      if (file.path == NULL)
        return FALSE;
      g_array_append_val (saved_files, file);
    }
  return folder != NULL;
}
