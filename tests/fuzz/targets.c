#include "fuzz/targets.h"

#include "document/snapshot.h"
#include "formats/export.h"
#include "formats/files.h"
#include "players/levels.h"
#include "progress/journal-file.h"
#include "protocol/child.h"
#include "protocol/server.h"

/* A few bytes can declare a large board, which is allowed, but would take all the time. */
#define MAX_SIZE_CHECKED 300
#define MAX_DIGITS 4

static void
check_round_trip (const SsgRecord *record, SsgExportFormat format)
{
  g_autoptr (GBytes) bytes = ssg_export (record, format, NULL);
  g_autofree char *name = g_strconcat ("again.", ssg_export_keywords[format], NULL);
  g_auto (SsgLoad)
      load = { .name = name, .choices.format = format == SSG_EXPORT_CSV ? "table" : NULL };
  g_autoptr (GError) error = NULL;
  g_autoptr (SsgRecord) again = bytes != NULL ? ssg_load_bytes (bytes, &load, NULL, &error) : NULL;

  g_assert_no_error (error);
  if (again == NULL)
    return;
  g_assert_cmpuint (again->board->n_vertices, ==, record->board->n_vertices);
  g_assert_cmpuint (again->board->n_edges, ==, record->board->n_edges);
  g_assert_cmpint (again->board->total_weight, ==, record->board->total_weight);
  g_assert_cmpuint (again->board->n_terminals, ==, record->board->n_terminals);
}

/* The size of the input stands in for a user's choices. Formats without an extension are named. */
static SsgImportChoices
choose (const char *target, gsize size)
{
  static const char *const named[] = { "counted", "adjacency", "matrix", "pairs", NULL };
  SsgImportChoices choices = { .is_lenient = size % 4 != 0,
                               .merges = size % 3 == 0,
                               .rules = size % 11 < 3 ? "weighted" : NULL };

  if (g_strv_contains (named, target) && size % 5 != 0)
    choices.format = target;
  if (g_str_equal (target, "csv") && size % 7 < 2)
    choices.ends = size % 7 == 0 ? "2,3" : "from,to";
  return choices;
}

/* Whatever is read must be a game that can be saved and read again. */
static void
feed_file (const char *extension, GBytes *bytes)
{
  g_autofree char *name = g_strconcat ("fuzz.", extension, NULL);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_auto (SsgLoad) load = { name, choose (extension, g_bytes_get_size (bytes)), warnings, { 0 } };
  g_autoptr (GError) error = NULL;
  g_autoptr (SsgRecord) record = ssg_load_bytes (bytes, &load, NULL, &error);

  g_assert_true ((record == NULL) != (error == NULL));
  if (error != NULL)
    g_assert_true (g_utf8_validate (error->message, -1, NULL));
  if (record == NULL || record->board->n_vertices + record->board->n_edges > MAX_SIZE_CHECKED)
    return;
  check_round_trip (record, SSG_EXPORT_SSG);
  check_round_trip (record, SSG_EXPORT_GRAPHML);
  check_round_trip (record, SSG_EXPORT_CSV);
}

static void
feed_autosave (const char *name, GBytes *bytes)
{
  g_autoptr (SsgSnapshot) snapshot = NULL;
  g_autofree char *start = g_bytes_get_size (bytes) > 0 ? g_strndup (g_bytes_get_data (bytes, NULL),
                                                                     g_bytes_get_size (bytes))
                                                        : g_strdup ("");
  g_autoptr (GFile) file = NULL;
  g_autoptr (GError) error = NULL;

  ssg_snapshot_peek (start, &file);
  snapshot = ssg_snapshot_read (bytes, &error);
  g_assert_true ((snapshot == NULL) != (error == NULL));
}

/* What is kept of a record must read again without damage, and say the same. */
static void
feed_record (const char *name, GBytes *bytes)
{
  g_autofree char *text =
      g_utf8_make_valid (g_bytes_get_size (bytes) > 0 ? g_bytes_get_data (bytes, NULL) : "",
                         (gssize) g_bytes_get_size (bytes));
  g_autoptr (SsgStanding) standing = ssg_standing_new ();
  g_autoptr (SsgStanding) again = ssg_standing_new ();
  g_autoptr (GString) kept = g_string_new (NULL);
  g_autoptr (GString) kept_again = g_string_new (NULL);

  ssg_journal_parse (text, standing, kept);
  g_assert_cmpuint (ssg_journal_parse (kept->str, again, kept_again), ==, 0);
  g_assert_true (again->n_entries == standing->n_entries && again->rating == standing->rating);
  ssg_standing_get_highest_beaten (standing);
}

static gboolean
has_large_number (const char *line, gsize length)
{
  for (gsize i = 0, run = 0; i < length; i++)
    if ((run = g_ascii_isdigit (line[i])   ? run + 1
               : g_ascii_iscntrl (line[i]) ? run
                                           : 0)
        > MAX_DIGITS)
      return TRUE;
  return FALSE;
}

static void
describe_position (gpointer data, const SsgPosition *position, const SsgLimits *limits,
                   GString *out)
{
  g_string_append (out,
                   ssg_position_is_over (position) ? "over" : ssg_side_keywords[position->to_move]);
}

static void
feed_server (const char *name, GBytes *bytes)
{
  SsgPlayer *player = ssg_player_new (SSG_LEVEL_MASTER, 1);
  g_autoptr (SsgServer) server = ssg_server_new (player, describe_position, NULL);
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  player->limits.nodes = 50;
  for (gsize start = 0, end = 0; start < size; start = ++end)
    {
      g_autofree char *answer = NULL;

      while (end < size && data[end] != '\n')
        end++;
      if (memchr (data + start, 'b', end - start) != NULL
          && has_large_number (data + start, end - start))
        continue;
      answer = ssg_server_answer (server, data + start, end - start);
      g_assert_true (answer == NULL
                     || (strchr ("=?", *answer) != NULL && strstr (answer, "\n\n")[2] == '\0'));
    }
}

static void
feed_answer (const char *name, GBytes *bytes)
{
  g_autoptr (GString) input =
      g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
  g_autoptr (GError) error = NULL;
  gboolean is_success;

  for (char *text; (text = ssg_answer_take (input, &is_success, &error)) != NULL; g_free (text))
    g_assert_true (g_utf8_validate (text, -1, NULL));
}

const SsgFuzzTarget ssg_fuzz_targets[] = {
  { "ssg", feed_file },        { "graphml", feed_file },
  { "gml", feed_file },        { "dot", feed_file },
  { "dimacs", feed_file },     { "stp", feed_file },
  { "g6", feed_file },         { "maze", feed_file },
  { "csv", feed_file },        { "counted", feed_file },
  { "adjacency", feed_file },  { "matrix", feed_file },
  { "pairs", feed_file },      { "txt", feed_file },
  { "gz", feed_file },         { "autosave", feed_autosave },
  { "commands", feed_server }, { "answers", feed_answer },
  { "record", feed_record },   { NULL, NULL },
};
