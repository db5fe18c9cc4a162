#include "progress/journal-file.h"

#include "core/draft.h"
#include "formats/files.h"
#include "formats/io/text.h"
#include "formats/ssg/ssg.h"
#include "puzzles/fingerprint.h"
#include "puzzles/puzzle.h"
#include "solver/classic/winners.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define FILE_NAME "record"
#define HEADER "shannon-record "
#define GAMES_FOLDER "games"

/* A position on a larger board would make no puzzle that anyone could solve. */
#define MAX_EDGES_FOR_PUZZLE 500

typedef struct
{
  SsgStanding *standing;
  GString *text;
  gboolean is_changed;
  GError *trouble; /* the first thing that could not be read or written */
} Journal;

static GFile *
get_file (const char *name)
{
  return g_file_new_build_filename (g_get_user_data_dir (), "shannon", name, NULL);
}

static GFile *
get_game_file (guint64 id)
{
  g_autofree char *name = g_strdup_printf (GAMES_FOLDER "/%016" G_GINT64_MODIFIER "x.ssg", id);

  return get_file (name);
}

void
ssg_change_free (SsgChange *self)
{
  g_clear_pointer (&self->record, ssg_record_free);
  g_free (self);
}

guint64
ssg_journal_file_identify (const SsgRecord *record)
{
  g_autofree char *text = ssg_format_write_text (record, NULL);

  return text != NULL ? ssg_entry_make_id (text) : 0;
}

SsgRecord *
ssg_journal_file_load (guint64 id, GError **error)
{
  g_autoptr (GFile) file = get_game_file (id);
  g_autofree char *name = g_file_get_parse_name (file);
  g_autoptr (GBytes) bytes = ssg_read_file (file, name, NULL, error);
  g_auto (SsgLoad) load = { .name = name };

  return bytes != NULL ? ssg_load_bytes (bytes, &load, NULL, error) : NULL;
}

/* Reading. */

guint
ssg_journal_parse (char *text, SsgStanding *standing, GString *kept)
{
  SsgSource source = { 0 };
  guint damaged = 0;

  while (text != NULL)
    {
      const char *line = ssg_text_trim (ssg_text_take_line (&text, &source));
      SsgEntry entry;

      if (ssg_entry_read (&entry, line))
        {
          ssg_standing_add (standing, &entry);
          g_string_append_c (g_string_append (kept, line), '\n');
        }
      else if (*line != '\0' && !g_str_has_prefix (line, HEADER) && damaged == 0)
        damaged = source.line;
    }
  return damaged;
}

SsgStanding *
ssg_journal_file_peek (void)
{
  g_autoptr (GFile) file = get_file (FILE_NAME);
  SsgStanding *standing = ssg_standing_new ();
  g_autoptr (GString) kept = g_string_new (NULL);
  g_autofree char *bytes = NULL;
  g_autofree char *text = NULL;

  if (g_file_load_contents (file, NULL, &bytes, NULL, NULL, NULL))
    text = g_utf8_make_valid (bytes, -1);
  ssg_journal_parse (text, standing, kept);
  return standing;
}

gboolean
ssg_journal_file_find (guint64 id, SsgEntry *entry)
{
  g_autoptr (SsgStanding) standing = ssg_journal_file_peek ();
  const SsgPastGame *game = ssg_standing_find_game (standing, id);

  if (game != NULL)
    *entry = game->entry;
  return game != NULL;
}

/* Version 1 did not say which boards were small, so their files are asked. A game whose file is
 * gone counts as it did. Takes ownership of @text, and keeps the numbers of its lines. */
static char *
mark_small_games (char *text)
{
  GString *marked = g_string_new (NULL);
  SsgSource source = { 0 };

  for (char *rest = text; rest != NULL;)
    {
      const char *line = ssg_text_trim (ssg_text_take_line (&rest, &source));
      g_autoptr (SsgRecord) game = NULL;
      SsgEntry entry;

      if (ssg_entry_read (&entry, line) && entry.kind == SSG_ENTRY_GAME)
        game = ssg_journal_file_load (entry.id, NULL);
      if (game == NULL)
        g_string_append_printf (marked, "%s\n", line);
      else
        {
          entry.is_small = ssg_board_is_small (game->board);
          ssg_entry_write (&entry, marked);
        }
    }
  g_free (text);
  return g_string_free (marked, FALSE);
}

/* The copy is named after its @bytes, so that trying again makes no second one. */
static gboolean
keep_damaged (GBytes *bytes, guint line, GPtrArray *notices, GError **error)
{
  g_autofree char *id = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
  g_autofree char *name = g_strdup_printf (FILE_NAME "-%.8s.damaged", id);
  g_autoptr (GFile) aside = get_file (name);

  if (!ssg_save_bytes (bytes, aside, error))
    return FALSE;

  g_ptr_array_add (notices, g_strdup_printf (_ ("Your record was damaged in line %u. What could be "
                                                "read is kept, and the old file is now “%s”"),
                                             line, name));
  return TRUE;
}

static gboolean
read_journal (Journal *self, GFile *file, GPtrArray *notices, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (file);
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *text = NULL;
  const char *data;
  gsize size;
  guint64 version;
  guint damaged;

  if (!g_file_query_exists (file, NULL))
    return TRUE;
  bytes = ssg_read_file (file, name, NULL, error);
  if (bytes == NULL)
    return FALSE;

  /* A damaged byte costs only its own line. */
  data = g_bytes_get_data (bytes, &size);
  text = g_utf8_make_valid (size > 0 ? data : "", (gssize) size);
  memset (text, ' ', ssg_text_skip_mark (text) - text);
  version = g_str_has_prefix (g_strchug (text), HEADER)
                ? g_ascii_strtoull (text + strlen (HEADER), NULL, 10)
                : 0;
  if (version > SSG_JOURNAL_VERSION)
    return ssg_fail (error, _ ("it needs a newer Shannon"));
  if (version < SSG_JOURNAL_VERSION)
    text = mark_small_games (text);

  damaged = ssg_journal_parse (text, self->standing, self->text);
  self->is_changed = damaged > 0 || version < SSG_JOURNAL_VERSION;
  return damaged == 0 || keep_damaged (bytes, damaged, notices, error);
}

/* Changing. */

static void
start_afresh (Journal *self)
{
  g_clear_pointer (&self->standing, ssg_standing_free);
  self->standing = ssg_standing_new ();
  g_string_printf (self->text, HEADER "%d\n", SSG_JOURNAL_VERSION);
}

static void
delete_files (const char *folder_name, const char *pattern)
{
  g_autoptr (GFile) folder = get_file (folder_name);
  g_autoptr (GDir) listing = g_dir_open (g_file_peek_path (folder), 0, NULL);

  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
    if (g_pattern_match_simple (pattern, name))
      {
        g_autoptr (GFile) file = g_file_get_child (folder, name);

        g_file_delete (file, NULL, NULL);
      }
}

static void
erase (Journal *self)
{
  delete_files (GAMES_FOLDER, "*.ssg");
  delete_files (".", FILE_NAME "-*.damaged");
  start_afresh (self);
  self->is_changed = TRUE;
}

static void
add (Journal *self, SsgEntry entry, const SsgRecord *record)
{
  g_autoptr (GFile) file = get_game_file (entry.id);
  gboolean is_puzzle = entry.kind == SSG_ENTRY_PUZZLE;

  if (entry.kind == SSG_ENTRY_EARLIER && entry.count <= self->standing->n_earlier)
    return;
  if (is_puzzle)
    {
      entry.rating = ssg_puzzle_rate (record->board, NULL);
      entry.theme = ssg_puzzle_find_theme (record->board);
      entry.fingerprint = ssg_puzzle_fingerprint (record->board);
    }
  if (entry.kind == SSG_ENTRY_GAME)
    entry.is_small = ssg_board_is_small (record->board);

  /* A game without an id has no text either, and must not hold up the others for ever. */
  if (record != NULL && entry.id != 0 && !(is_puzzle && entry.attempt == SSG_ATTEMPT_SOLVED)
      && self->trouble == NULL)
    ssg_save_file (record, file, &self->trouble);

  ssg_standing_add (self->standing, &entry);
  ssg_entry_write (&entry, self->text);
  self->is_changed = TRUE;
}

/* The position before the last move with which @side gave away a win, or NULL. The last is the
 * simplest, and the one that lost the game. */
static SsgPosition *
find_missed_win (const SsgRecord *record, SsgSide side)
{
  SsgBudget budget = ssg_budget_new (&(SsgLimits){ .nodes = G_MAXINT32 }, NULL);
  g_autoptr (GArray) outcomes = ssg_list_winners (record, &budget);

  for (guint n_moves = outcomes->len; n_moves-- > 1;)
    if (g_array_index (outcomes, SsgOutcome, n_moves - 1).winner == side
        && g_array_index (outcomes, SsgOutcome, n_moves).winner != side)
      return ssg_record_get_position (record, n_moves - 1);
  return NULL;
}

/* A board that starts from @position. */
static SsgBoard *
set_up (const SsgPosition *position)
{
  g_autoptr (SsgDraft) draft = ssg_draft_new (position->board);

  draft->first = position->to_move;
  for (SsgEdge e = 0; e < position->board->n_edges; e++)
    ssg_draft_get_edge (draft, e)->owner = position->owners[e];
  return ssg_draft_finish (draft, NULL);
}

static void
add_missed_win (Journal *self, const SsgChange *game)
{
  SsgEntry entry = { SSG_ENTRY_PUZZLE, game->entry.day, .attempt = SSG_ATTEMPT_MISSED };
  g_autoptr (SsgPosition) position = NULL;
  g_autoptr (SsgBoard) board = NULL;
  g_autoptr (SsgRecord) puzzle = NULL;

  if (game->entry.kind == SSG_ENTRY_GAME && !ssg_rules_are_weighted (game->entry.rules)
      && game->record->board->n_edges <= MAX_EDGES_FOR_PUZZLE)
    position = find_missed_win (game->record, game->entry.side);
  if (position == NULL)
    return;

  board = set_up (position);
  puzzle = ssg_puzzle_make_record (board);
  entry.id = ssg_journal_file_identify (puzzle);
  add (self, entry, puzzle);
}

/* The file of a game that was played on. It may go only once the journal no longer names it. */
static void
delete_continued (Journal *self, guint64 id)
{
  g_autoptr (GFile) file = get_game_file (id);

  if (id != 0 && ssg_standing_find_game (self->standing, id) == NULL
      && ssg_standing_find_puzzle (self->standing, id) == NULL)
    g_file_delete (file, NULL, NULL);
}

/* Writes all of the @changes, or none. To make one again later does no harm to its files. */
static void
update (Journal *self, GAsyncQueue *changes, GPtrArray *notices)
{
  g_autoptr (GFile) file = get_file (FILE_NAME);
  g_autoptr (GPtrArray) taken = g_ptr_array_new_with_free_func ((GDestroyNotify) ssg_change_free);
  g_autoptr (GBytes) bytes = NULL;
  gboolean is_read = read_journal (self, file, notices, &self->trouble);

  /* Only erasing may replace a file that could not be read. */
  for (SsgChange *change; (change = g_async_queue_try_pop (changes)) != NULL;)
    {
      g_ptr_array_add (taken, change);
      if (change->erases)
        {
          erase (self);
          is_read = TRUE;
          g_clear_error (&self->trouble);
        }
      else if (is_read)
        {
          add (self, change->entry, change->record);
          add_missed_win (self, change);
        }
    }

  bytes = g_bytes_new (self->text->str, self->text->len);
  if (self->trouble == NULL && self->is_changed)
    ssg_save_bytes (bytes, file, &self->trouble);
  for (guint i = 0; self->trouble == NULL && i < taken->len; i++)
    delete_continued (self, ((SsgChange *) taken->pdata[i])->entry.continues);
  while (self->trouble != NULL && taken->len > 0)
    g_async_queue_push_front (changes, g_ptr_array_steal_index (taken, taken->len - 1));
}

SsgStanding *
ssg_journal_file_update (GAsyncQueue *changes, GPtrArray *notices)
{
  g_autoptr (GFile) games = get_file (GAMES_FOLDER);
  g_autoptr (GFile) lock_file = get_file (FILE_NAME ".lock");
  g_autoptr (GString) text = g_string_new (NULL);
  Journal self = { .text = text };
  int lock;

  /* On a read-only disk there is no lock, and the journal is still read. */
  g_mkdir_with_parents (g_file_peek_path (games), 0700);
  lock = open (g_file_peek_path (lock_file), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  while (lock >= 0 && flock (lock, LOCK_EX) != 0 && errno == EINTR)
    continue;

  start_afresh (&self);
  update (&self, changes, notices);
  if (self.trouble != NULL)
    g_ptr_array_add (notices, g_strdup_printf (_ ("Your record cannot be written for now: %s"),
                                               self.trouble->message));
  g_clear_error (&self.trouble);
  if (lock >= 0)
    close (lock);
  return self.standing;
}
