#include "progress/entry.h"

#define MAX_RATING 9999

static const char *const kinds[] = { "game", "par", "puzzle", "earlier", "aside", NULL };
static const char *const levels[] = { "none", SSG_LEVEL_KEYWORDS, NULL };
static const char *const attempts[] = { "solved", "failed", "helped", "found", "missed", NULL };
static const char *const helps[] = { "alone", "helped", NULL };
static const char *const stages[] = { "finished", "unfinished", NULL };
static const char *const occasions[] = { "other", "daily", NULL };

/* A word of an entry, and the field that it stands for. */
typedef struct
{
  enum
  {
    END,
    KEYWORD, /* this and the next are for a field of the size of an int */
    NUMBER,
    ID,
    COST
  } type;
  gsize offset;
  const char *const *keywords;
  guint most;
  gboolean is_optional; /* the entry may end before it */
} Word;

#define AT(field) offsetof (SsgEntry, field)

/* What follows the date and the kind. */
static const Word forms[][7] = {
  [SSG_ENTRY_GAME] = { { ID, .offset = AT (id) },
                       { KEYWORD, AT (rules), .keywords = ssg_rules_keywords },
                       { KEYWORD, AT (side), .keywords = ssg_side_keywords },
                       { KEYWORD, AT (level), .keywords = levels },
                       { KEYWORD, AT (is_helped), .keywords = helps },
                       { COST, .offset = AT (cost) } },
  [SSG_ENTRY_PAR] = { { ID, .offset = AT (id) }, { COST, .offset = AT (cost) } },
  [SSG_ENTRY_PUZZLE] = { { ID, .offset = AT (id) },
                         { NUMBER, AT (rating), .most = MAX_RATING },
                         { KEYWORD, AT (attempt), .keywords = attempts },
                         { KEYWORD, AT (is_daily), .keywords = occasions },
                         { KEYWORD, AT (theme), .keywords = ssg_theme_keywords,
                           .is_optional = TRUE },
                         { ID, .offset = AT (fingerprint) } },
  [SSG_ENTRY_EARLIER] = { { ID, .offset = AT (id) }, { NUMBER, AT (count), .most = G_MAXINT32 } },
  [SSG_ENTRY_ASIDE] = { { ID, .offset = AT (id) },
                        { KEYWORD, AT (level), .keywords = levels },
                        { KEYWORD, AT (is_helped), .keywords = helps },
                        { KEYWORD, AT (is_unfinished), .keywords = stages },
                        { NUMBER, AT (count), .most = G_MAXINT32 },
                        { ID, .offset = AT (continues) } },
};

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
  g_string_append_printf (out, "%04u-%02u-%02u %s", g_date_get_year (&day), g_date_get_month (&day),
                          g_date_get_day (&day), kinds[self->kind]);
  for (const Word *word = forms[self->kind]; word->type != END; word++)
    {
      gconstpointer field = (const char *) self + word->offset;

      if (word->type == KEYWORD)
        g_string_append_printf (out, " %s", word->keywords[*(const guint *) field]);
      else if (word->type == NUMBER)
        g_string_append_printf (out, " %u", *(const guint *) field);
      else if (word->type == ID)
        g_string_append_printf (out, " %016" G_GINT64_MODIFIER "x", *(const guint64 *) field);
      else if (self->cost == SSG_WEIGHT_INFINITE)
        g_string_append (out, " parted");
      else
        g_string_append_printf (out, " %s", ssg_weight_to_text (self->cost).text);
    }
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
read_word (SsgEntry *self, const Word *word, const char *text)
{
  gpointer field = (char *) self + word->offset;
  guint64 number = 0;
  gboolean is_read, is_rounded;

  switch (word->type)
    {
    case KEYWORD:
      *(int *) field = ssg_keyword_parse (word->keywords, text, NULL);
      return *(int *) field >= 0;
    case NUMBER:
      is_read = g_ascii_string_to_unsigned (text, 10, 0, word->most, &number, NULL);
      *(guint *) field = number;
      return is_read;
    case ID:
      return g_ascii_string_to_unsigned (text, 16, 0, G_MAXUINT64, field, NULL);
    default:
      self->cost = SSG_WEIGHT_INFINITE;
      return g_str_equal (text, "parted")
             || ssg_weight_parse (text, &self->cost, &is_rounded, NULL);
    }
}

gboolean
ssg_entry_read (SsgEntry *self, const char *line)
{
  g_auto (GStrv) words = g_strsplit_set (line, " \t", -1);
  guint length = g_strv_length (words), next = 2;
  int kind = length > 1 ? ssg_keyword_parse (kinds, words[1], NULL) : -1;

  *self = (SsgEntry){ .kind = kind };
  if (kind < 0 || !read_day (words[0], &self->day))
    return FALSE;

  for (const Word *word = forms[kind]; word->type != END && !(word->is_optional && next == length);
       word++)
    if (next == length || !read_word (self, word, words[next++]))
      return FALSE;
  self->is_small = kind == SSG_ENTRY_GAME && g_strcmp0 (words[next], "small") == 0;
  return next + self->is_small == length
         && (kind != SSG_ENTRY_GAME || self->level != SSG_LEVEL_NONE);
}

guint32
ssg_get_today (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return get_day (now);
}
