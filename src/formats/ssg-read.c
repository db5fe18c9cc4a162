#include "formats/ssg-words.h"
#include "formats/ssg.h"

#include <glib/gi18n.h>
#include <string.h>

/* The statements, in the order of the tables below. */
typedef enum
{
  SSG,
  TITLE,
  RULES,
  FIRST,
  TERMINALS,
  UNDONE,
  VERTEX,
  EDGE,
  SETUP,
  PLAYER,
  MOVE,
  N_STATEMENTS
} Statement;

/* An edge that a setup or move line gives to a side. Edges may be declared further down, so these
 * are checked at the end. */
typedef struct
{
  SsgSide side;
  SsgEdge edge;
  guint line;
} Taking;

typedef struct
{
  SsgSource *source;
  SsgBuilder *builder;
  guint lines[N_STATEMENTS]; /* where each kind of statement last stood, or 0 */
  GArray *vertex_lines;
  guint player_lines[2];
  SsgLevel levels[2];
  const char *engines[2];
  const char *terminals[2];
  GArray *setup, *moves; /* of Taking */
  guint n_undone;
  gboolean warned_of_rounding;
} Reader;

/* Each takes the words after the keyword, ending in NULL. */
typedef gboolean (*ReadFunc) (Reader *self, char **words, GError **error);

/* Notes in @line that @what stands here, unless it stood somewhere before. */
static gboolean
stands_once (Reader *self, guint *line, const char *keyword, const char *name, GError **error)
{
  if (*line != 0)
    {
      g_autofree char *what = g_strjoin (" ", keyword, name, NULL);
      g_autofree char *shown = ssg_excerpt (what);

      return ssg_fail (error, _ ("a second “%s” line; the first is line %u"), shown, *line);
    }
  *line = self->source->line;
  return TRUE;
}

static gboolean
parse_count (const char *word, guint min, guint *count, GError **error)
{
  g_autofree char *shown = NULL;
  guint64 value;

  if (g_ascii_string_to_unsigned (word, 10, min, G_MAXINT32, &value, NULL))
    {
      *count = (guint) value;
      return TRUE;
    }
  shown = ssg_excerpt (word);
  return ssg_fail (error, _ ("expected a whole number from %u to %u, not “%s”"), min,
                   SSG_MAX_BOARD_SIZE, shown);
}

static gboolean
read_version (Reader *self, char **words, GError **error)
{
  guint version = 0;

  if (!parse_count (words[0], 1, &version, error))
    return FALSE;
  if (version > SSG_FORMAT_VERSION)
    return ssg_fail (
        error,
        _ ("this file has format version %u, and needs a newer Shannon; this one reads version %u"),
        version, SSG_FORMAT_VERSION);
  return TRUE;
}

static gboolean
read_title (Reader *self, char **words, GError **error)
{
  g_autofree char *title = ssg_words_parse_title (words[0], error);

  ssg_builder_set_title (self->builder, title);
  return title != NULL;
}

static gboolean
read_rules (Reader *self, char **words, GError **error)
{
  int rules = ssg_keyword_parse (ssg_rules_keywords, words[0], error);

  if (rules >= 0)
    ssg_builder_set_rules (self->builder, rules);
  return rules >= 0;
}

static gboolean
read_first (Reader *self, char **words, GError **error)
{
  int side = ssg_keyword_parse (ssg_side_keywords, words[0], error);

  if (side >= 0)
    ssg_builder_set_first (self->builder, side);
  return side >= 0;
}

static gboolean
read_terminals (Reader *self, char **words, GError **error)
{
  self->terminals[0] = words[0];
  self->terminals[1] = words[1];
  if (g_str_equal (words[0], words[1]))
    return ssg_fail (error, _ ("the two terminals must be different vertices"));
  return TRUE;
}

static gboolean
read_undone (Reader *self, char **words, GError **error)
{
  return parse_count (words[0], 0, &self->n_undone, error);
}

static gboolean
read_vertex (Reader *self, char **words, GError **error)
{
  SsgVertex vertex = ssg_builder_add_vertex (self->builder, words[0], error);
  double x, y;

  if (vertex == SSG_NONE)
    return FALSE;
  if (vertex >= self->vertex_lines->len)
    g_array_set_size (self->vertex_lines, vertex + 1);
  if (!stands_once (self, &g_array_index (self->vertex_lines, guint, vertex), "vertex", words[0],
                    error))
    return FALSE;

  if (words[1] == NULL)
    return TRUE;
  if (words[2] == NULL)
    return ssg_fail (
        error, _ ("a vertex needs two coordinates or none; put a name with blanks in quotes"));
  if (!ssg_real_parse (words[1], &x, error) || !ssg_real_parse (words[2], &y, error))
    return FALSE;

  ssg_builder_set_point (self->builder, vertex, x, y);
  return TRUE;
}

static gboolean
read_edge (Reader *self, char **words, GError **error)
{
  SsgWeight weight = SSG_WEIGHT_ONE;
  gboolean rounded = FALSE;
  SsgVertex u, v;

  if (words[2] != NULL && !ssg_weight_parse (words[2], &weight, &rounded, error))
    return FALSE;
  if (rounded && !self->warned_of_rounding)
    ssg_source_warn (self->source,
                     _ ("weights finer than a millionth were rounded, first on this line"));
  self->warned_of_rounding |= rounded;

  return (u = ssg_builder_add_vertex (self->builder, words[0], error)) != SSG_NONE
         && (v = ssg_builder_add_vertex (self->builder, words[1], error)) != SSG_NONE
         && ssg_builder_add_edge (self->builder, u, v, weight, error) != SSG_NONE;
}

static gboolean
read_takings (Reader *self, GArray *takings, char **words, GError **error)
{
  int side = ssg_keyword_parse (ssg_side_keywords, words[0], error);

  if (side < 0)
    return FALSE;

  for (words++; *words != NULL; words++)
    {
      Taking taking = { .side = side, .line = self->source->line };

      if (!parse_count (*words, 1, &taking.edge, error))
        return FALSE;
      if (takings->len == SSG_MAX_BOARD_SIZE)
        return ssg_fail (error, _ ("more edges are taken than a board can have"));
      taking.edge--;
      g_array_append_val (takings, taking);
    }
  return TRUE;
}

static gboolean
read_setup (Reader *self, char **words, GError **error)
{
  return read_takings (self, self->setup, words, error);
}

static gboolean
read_move (Reader *self, char **words, GError **error)
{
  return read_takings (self, self->moves, words, error);
}

static gboolean
read_player (Reader *self, char **words, GError **error)
{
  int side = ssg_keyword_parse (ssg_side_keywords, words[0], error);
  int level = side < 0 ? -1 : ssg_keyword_parse (ssg_level_keywords, words[1], error);

  if (level < 0
      || !stands_once (self, &self->player_lines[side], "player", ssg_side_keywords[side], error))
    return FALSE;
  if ((level == SSG_LEVEL_ENGINE) != (words[2] != NULL))
    return ssg_fail (error, _ ("a name must follow “engine”, and no other kind of player"));

  self->levels[side] = level;
  self->engines[side] = words[2];
  return TRUE;
}

const char *const ssg_statement_keywords[] = { "ssg",       "title",  "rules",  "first",
                                               "terminals", "undone", "vertex", "edge",
                                               "setup",     "player", "move",   NULL };

static const struct
{
  ReadFunc read;
  guint min_words, max_words;
  const char *form;
} statements[] = {
  [SSG] = { read_version, 1, 1, N_ ("ssg VERSION") },
  [TITLE] = { read_title, 1, 1, N_ ("title TEXT") },
  [RULES] = { read_rules, 1, 1, N_ ("rules RULES") },
  [FIRST] = { read_first, 1, 1, N_ ("first SIDE") },
  [TERMINALS] = { read_terminals, 2, 2, N_ ("terminals NAME NAME") },
  [UNDONE] = { read_undone, 1, 1, N_ ("undone COUNT") },
  [VERTEX] = { read_vertex, 1, 3, N_ ("vertex NAME [X Y]") },
  [EDGE] = { read_edge, 2, 3, N_ ("edge NAME NAME [WEIGHT]") },
  [SETUP] = { read_setup, 2, G_MAXUINT, N_ ("setup SIDE EDGE…") },
  [PLAYER] = { read_player, 2, 3, N_ ("player SIDE LEVEL") },
  [MOVE] = { read_move, 2, 2, N_ ("move SIDE EDGE") },
};

static gboolean
read_line (Reader *self, char *line, GPtrArray *words, GError **error)
{
  const char *title = ssg_words_find_title (line);
  guint n_words;
  int kind;

  if (strlen (line) > SSG_MAX_LINE_BYTES)
    return ssg_fail (error, _ ("this line is too long; the limit is 64 kB"));

  if (title != NULL)
    {
      g_ptr_array_set_size (words, 0);
      g_ptr_array_add (words, (char *) ssg_statement_keywords[TITLE]);
      if (*title != '\0')
        g_ptr_array_add (words, (char *) title);
    }
  else if (!ssg_words_split (line, words, error))
    return FALSE;
  if (words->len == 0)
    return TRUE;

  kind = ssg_keyword_parse (ssg_statement_keywords, words->pdata[0], error);
  if (kind < 0
      || (kind < VERTEX
          && !stands_once (self, &self->lines[kind], ssg_statement_keywords[kind], NULL, error)))
    return FALSE;
  self->lines[kind] = self->source->line;

  n_words = words->len - 1;
  if (n_words < statements[kind].min_words)
    return ssg_fail (error, _ ("this statement is incomplete; its form is “%s”"),
                     _ (statements[kind].form));
  if (n_words > statements[kind].max_words)
    return ssg_fail (error, _ ("this statement has too many words; its form is “%s”"),
                     _ (statements[kind].form));

  g_ptr_array_add (words, NULL);
  return statements[kind].read (self, (char **) words->pdata + 1, error);
}

static SsgBoard *
finish_board (Reader *self, GError **error)
{
  SsgVertex terminals[2];

  for (int i = 0; i < 2; i++)
    if ((terminals[i] = ssg_builder_find_vertex (self->builder, self->terminals[i])) == SSG_NONE)
      {
        g_autofree char *shown = ssg_excerpt (self->terminals[i]);

        if (self->lines[TERMINALS] == 0)
          ssg_fail (
              error,
              _ ("a terminal is missing: no vertex is named “%s”, and no “terminals” line names "
                 "others"),
              shown);
        else
          {
            self->source->line = self->lines[TERMINALS];
            ssg_fail (error, _ ("a terminal is missing: no vertex is named “%s”"), shown);
          }
        return NULL;
      }

  for (guint i = 0; i < self->setup->len; i++)
    {
      const Taking *taking = &g_array_index (self->setup, Taking, i);

      self->source->line = taking->line;
      if (!ssg_builder_set_owner (self->builder, taking->edge, taking->side, error))
        return NULL;
    }
  return ssg_builder_finish (self->builder, terminals[0], terminals[1]);
}

static gboolean
finish_moves (Reader *self, SsgRecord *record, GError **error)
{
  const Taking *moves = (Taking *) (gpointer) self->moves->data;
  g_autoptr (SsgPosition) end = NULL;
  guint n = 0;

  for (; n < self->moves->len && moves[n].side == ssg_record_get_mover (record, n); n++)
    ssg_record_push (record, moves[n].edge);

  end = ssg_position_new_after (record->board, (SsgEdge *) (gpointer) record->moves->data, n, &n,
                                error);
  if (n < self->moves->len)
    {
      self->source->line = moves[n].line;
      if (end != NULL && ssg_position_is_over (end))
        return ssg_fail (error, _ ("the game has already ended"));
      if (end != NULL)
        return ssg_fail (error, _ ("this move is out of turn: %s is to move"),
                         ssg_side_get_name (end->to_move));
      return FALSE;
    }

  self->source->line = self->lines[UNDONE];
  if (self->n_undone > n)
    return ssg_fail (error, _ ("more moves are undone (%u) than were played (%u)"), self->n_undone,
                     n);
  record->cursor = n - self->n_undone;
  return TRUE;
}

static gboolean
read_lines (Reader *self, char *text, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) words = g_ptr_array_new ();
  guint last_statement = 0;

  for (self->source->line = 1; text != NULL; self->source->line++)
    {
      char *line = strsep (&text, "\n");

      if (g_cancellable_set_error_if_cancelled (cancellable, error)
          || !read_line (self, line, words, error))
        return FALSE;
      if (words->len > 0)
        last_statement = self->source->line;
    }

  self->source->line = MAX (last_statement, 1);
  return last_statement > 0 || ssg_fail (error, _ ("the file is empty"));
}

SsgRecord *
ssg_format_read (char *text, SsgSource *source, GCancellable *cancellable, GError **error)
{
  g_autoptr (SsgBuilder) builder = ssg_builder_new ();
  g_autoptr (GArray) vertex_lines = g_array_new (FALSE, TRUE, sizeof (guint));
  g_autoptr (GArray) setup = g_array_new (FALSE, FALSE, sizeof (Taking));
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (Taking));
  g_autoptr (SsgBoard) board = NULL;
  g_autoptr (SsgRecord) record = NULL;
  Reader self = {
    .source = source,
    .builder = builder,
    .vertex_lines = vertex_lines,
    .terminals = { "s", "t" },
    .setup = setup,
    .moves = moves,
  };

  if (!read_lines (&self, text, cancellable, error))
    return NULL;

  board = finish_board (&self, error);
  if (board == NULL)
    return NULL;

  record = ssg_record_new (board);
  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    ssg_record_set_player (record, side, self.levels[side], self.engines[side]);
  return finish_moves (&self, record, error) ? g_steal_pointer (&record) : NULL;
}
