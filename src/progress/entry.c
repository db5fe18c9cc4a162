#include "progress/entry.h"

#define MAX_RATING 9999

static const char *const kinds[] = { "game", "par", "puzzle", "earlier", "aside", NULL };
static const guint n_words[] = { 8, 4, 6, 4, 8 };
static const char *const attempts[] = { "solved", "failed", "helped", "found", "missed", NULL };
static const char *const helps[] = { "alone", "helped", NULL };
static const char *const stages[] = { "finished", "unfinished", NULL };
static const char *const occasions[] = { "other", "daily", NULL };

guint64
ssg_entry_make_id (const char *text)
{
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);

  digest[16] = '\0';
  return g_ascii_strtoull (digest, NULL, 16);
}

gboolean
ssg_board_is_small (const SsgBoard *board)
{
  g_autoptr (SsgGraph) whole = ssg_graph_new_from_owners (board, board->setup);
  g_autoptr (SsgGraph) live = ssg_graph_prune (whole, NULL);

  return MIN (board->n_vertices, live->n_edges) < SSG_LEAST_TO_BEAT;
}

void
ssg_entry_write (const SsgEntry *self, GString *out)
{
  GDate day = { 0 };

  g_date_set_julian (&day, self->day);
  g_string_append_printf (out, "%04u-%02u-%02u %s %016" G_GINT64_MODIFIER "x",
                          g_date_get_year (&day), g_date_get_month (&day), g_date_get_day (&day),
                          kinds[self->kind], self->id);
  if (self->kind == SSG_ENTRY_GAME)
    g_string_append_printf (out, " %s %s %s %s", ssg_rules_keywords[self->rules],
                            ssg_side_keywords[self->side], ssg_level_get_keyword (self->level),
                            helps[self->is_helped]);
  if (self->kind == SSG_ENTRY_PUZZLE)
    g_string_append_printf (out, " %u %s %s", self->rating, attempts[self->attempt],
                            occasions[self->is_daily]);
  else if (self->kind == SSG_ENTRY_EARLIER)
    g_string_append_printf (out, " %u", self->count);
  else if (self->kind == SSG_ENTRY_ASIDE)
    g_string_append_printf (
        out, " %s %s %s %u %016" G_GINT64_MODIFIER "x",
        self->level != SSG_LEVEL_NONE ? ssg_level_get_keyword (self->level) : "none",
        helps[self->is_helped], stages[self->is_unfinished], self->count, self->continues);
  else if (self->cost == SSG_WEIGHT_INFINITE)
    g_string_append (out, " parted");
  else
    g_string_append_printf (out, " %s", ssg_weight_to_text (self->cost).text);
  g_string_append (out, self->is_small ? " small\n" : "\n");
}

static guint32
get_day (GDateTime *time)
{
  GDate day = { 0 };

  g_date_set_dmy (&day, g_date_time_get_day_of_month (time), g_date_time_get_month (time),
                  g_date_time_get_year (time));
  return g_date_get_julian (&day);
}

static gboolean
read_day (const char *word, guint32 *julian)
{
  g_autofree char *noon = g_strconcat (word, "T12:00:00Z", NULL);
  g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (noon, NULL);

  if (time != NULL)
    *julian = get_day (time);
  return time != NULL;
}

static gboolean
read_cost (const char *word, SsgWeight *cost)
{
  gboolean is_rounded;

  *cost = SSG_WEIGHT_INFINITE;
  return g_str_equal (word, "parted") || ssg_weight_parse (word, cost, &is_rounded, NULL);
}

static gboolean
read_number (const char *word, guint most, guint *number)
{
  guint64 value = 0;
  gboolean is_read = g_ascii_string_to_unsigned (word, 10, 0, most, &value, NULL);

  *number = value;
  return is_read;
}

static gboolean
read_game (SsgEntry *self, char **words)
{
  int rules = ssg_keyword_parse (ssg_rules_keywords, words[0], NULL);
  int side = ssg_keyword_parse (ssg_side_keywords, words[1], NULL);
  int level = ssg_keyword_parse (ssg_level_keywords, words[2], NULL);
  int help = ssg_keyword_parse (helps, words[3], NULL);

  self->rules = rules;
  self->side = side;
  self->level = SSG_LEVEL_BEGINNER + level;
  self->is_helped = help;
  return rules >= 0 && side >= 0 && level >= 0 && help >= 0 && read_cost (words[4], &self->cost);
}

static gboolean
read_aside (SsgEntry *self, char **words)
{
  int level = ssg_keyword_parse (ssg_level_keywords, words[0], NULL);
  int help = ssg_keyword_parse (helps, words[1], NULL);
  int stage = ssg_keyword_parse (stages, words[2], NULL);

  self->level = level >= 0 ? SSG_LEVEL_BEGINNER + level : SSG_LEVEL_NONE;
  self->is_helped = help;
  self->is_unfinished = stage;
  return (level >= 0 || g_str_equal (words[0], "none")) && help >= 0 && stage >= 0
         && read_number (words[3], G_MAXINT32, &self->count)
         && g_ascii_string_to_unsigned (words[4], 16, 0, G_MAXUINT64, &self->continues, NULL);
}

static gboolean
read_puzzle (SsgEntry *self, char **words)
{
  int attempt = ssg_keyword_parse (attempts, words[1], NULL);
  int occasion = ssg_keyword_parse (occasions, words[2], NULL);

  self->attempt = attempt;
  self->is_daily = occasion;
  return read_number (words[0], MAX_RATING, &self->rating) && attempt >= 0 && occasion >= 0;
}

gboolean
ssg_entry_read (SsgEntry *self, const char *line)
{
  g_auto (GStrv) words = g_strsplit_set (line, " \t", -1);
  guint length = g_strv_length (words);
  int kind = length > 1 ? ssg_keyword_parse (kinds, words[1], NULL) : -1;

  *self = (SsgEntry){ .kind = kind };
  self->is_small = kind == SSG_ENTRY_GAME && g_str_equal (words[length - 1], "small");
  if (kind < 0 || length != n_words[kind] + self->is_small || !read_day (words[0], &self->day)
      || !g_ascii_string_to_unsigned (words[2], 16, 0, G_MAXUINT64, &self->id, NULL))
    return FALSE;

  if (kind == SSG_ENTRY_GAME)
    return read_game (self, words + 3);
  if (kind == SSG_ENTRY_ASIDE)
    return read_aside (self, words + 3);
  if (kind == SSG_ENTRY_EARLIER)
    return read_number (words[3], G_MAXINT32, &self->count);
  return kind == SSG_ENTRY_PAR ? read_cost (words[3], &self->cost) : read_puzzle (self, words + 3);
}

guint32
ssg_get_today (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return get_day (now);
}
