#include "formats/ssg/comments.h"
#include "formats/ssg/moves.h"
#include "formats/ssg/ssg.h"
#include "formats/ssg/words.h"

#include <glib/gi18n.h>
#include <string.h>

/* In the order of their keywords below. Those before VERTEX may stand only once. */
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
  LABEL,
  NOTE,
  MARK,
  PENCIL,
  BRANCH,
  END,
  N_STATEMENTS
} Statement;

/* An edge that a line gives to a side, or gives a name. Edges may be declared further down, so
 * these are checked at the end. */
typedef struct
{
  SsgSide side;
  SsgEdge edge;
  guint line;
  const char *label;
} NamedEdge;

typedef struct
{
  SsgSource *source;
  SsgBuilder *builder;
  guint lines[N_STATEMENTS]; /* where each single statement stands, or 0 */
  int rules, first;
  GArray *vertex_lines;
  guint player_lines[2];
  SsgSeat seats[2];
  GPtrArray *terminals;   /* their names */
  GArray *setup, *labels; /* of NamedEdge */
  GStringChunk *texts;
  SsgMovesReader *moves;
  guint n_undone;
  gboolean warned_of_rounding;
  guint tiny_line; /* of the first weight that was rounded to 0 */
} Reader;

/* Notes in @line that the statement stands here. Fails if it stood somewhere before. */
static gboolean
check_once (Reader *self, guint *line, const char *keyword, const char *name, GError **error)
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
read_vertex (Reader *self, char **words, GError **error)
{
  SsgVertex vertex = ssg_builder_add_vertex (self->builder, words[0], error);
  double x, y;

  if (vertex == SSG_NONE)
    return FALSE;
  if (vertex >= self->vertex_lines->len)
    g_array_set_size (self->vertex_lines, vertex + 1);
  if (!check_once (self, &g_array_index (self->vertex_lines, guint, vertex), "vertex", words[0],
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
  if (rounded && weight == 0 && self->tiny_line == 0)
    self->tiny_line = self->source->line;

  u = ssg_builder_add_vertex (self->builder, words[0], error);
  if (u == SSG_NONE)
    return FALSE;
  v = ssg_builder_add_vertex (self->builder, words[1], error);
  return v != SSG_NONE && ssg_builder_add_edge (self->builder, u, v, weight, error) != SSG_NONE;
}

static gboolean
parse_edge (const char *word, SsgEdge *edge, GError **error)
{
  if (!parse_count (word, 1, edge, error))
    return FALSE;
  (*edge)--;
  return TRUE;
}

static gboolean
read_setup (Reader *self, char **words, GError **error)
{
  int side = ssg_keyword_parse (ssg_side_keywords, words[0], error);

  if (side < 0)
    return FALSE;

  for (words++; *words != NULL; words++)
    {
      NamedEdge taken = { .side = side, .line = self->source->line };

      if (!parse_edge (*words, &taken.edge, error))
        return FALSE;
      if (self->setup->len == SSG_MAX_BOARD_SIZE)
        return ssg_fail (error, _ ("more edges are taken than a board can have"));
      g_array_append_val (self->setup, taken);
    }
  return TRUE;
}

static gboolean
read_move (Reader *self, char **words, GError **error)
{
  int side = ssg_keyword_parse (ssg_side_keywords, words[0], error);
  SsgEdge edge = SSG_NONE;

  return side >= 0 && parse_edge (words[1], &edge, error)
         && ssg_moves_reader_add (self->moves, side, edge, error);
}

/* People leave out the quotes round several words. */
static const char *
join_words (Reader *self, char **words)
{
  g_autofree char *text = g_strjoinv (" ", words);

  return g_string_chunk_insert (self->texts, text);
}

static gboolean
read_label (Reader *self, char **words, GError **error)
{
  NamedEdge named = { .line = self->source->line, .label = join_words (self, words + 1) };

  if (!parse_edge (words[0], &named.edge, error))
    return FALSE;
  g_array_append_val (self->labels, named);
  return TRUE;
}

static gboolean
read_mark (Reader *self, char **words, gboolean is_pencil, GError **error)
{
  static const char *const kinds[] = { "edge", "vertex", NULL };
  int colour = ssg_keyword_parse (ssg_mark_colour_keywords, words[0], error);
  int kind = colour < 0 ? -1 : ssg_keyword_parse (kinds, words[1], error);

  if (is_pencil && kind >= 0 && (kind == 0 ? colour > SSG_MARK_GREEN : colour != SSG_MARK_BLUE))
    return ssg_fail (error, _ ("the pencil paints edges “red” or “green”, and vertices “blue”"));

  for (words += 2; kind >= 0 && *words != NULL; words++)
    {
      SsgMark mark = { colour, kind, 0 };

      if ((!mark.is_vertex && !parse_edge (*words, &mark.index, error))
          || !ssg_moves_reader_mark (self->moves, mark, mark.is_vertex ? *words : NULL, is_pencil,
                                     error))
        return FALSE;
    }
  return kind >= 0;
}

static gboolean
read_player (Reader *self, char **words, GError **error)
{
  int side = ssg_keyword_parse (ssg_side_keywords, words[0], error);

  if (side < 0 || !ssg_seat_parse (&self->seats[side], words[1], words[2], error)
      || !check_once (self, &self->player_lines[side], "player", ssg_side_keywords[side], error))
    return FALSE;
  if ((self->seats[side].who == SSG_WHO_ENGINE) != (words[2] != NULL))
    return ssg_fail (error, _ ("a name must follow “engine”, and no other kind of player"));
  return TRUE;
}

/* @words are those after the keyword, as many as the statement takes, and end in NULL. */
static gboolean
read_statement (Reader *self, Statement kind, char **words, GError **error)
{
  guint version = 0;

  switch (kind)
    {
    case SSG:
      if (!parse_count (words[0], 1, &version, error))
        return FALSE;
      if (version > SSG_FORMAT_VERSION)
        return ssg_fail (error,
                         _ ("this file has format version %u, and needs a newer Shannon; this one "
                            "reads version %u"),
                         version, SSG_FORMAT_VERSION);
      return TRUE;
    case TITLE:
      ssg_builder_set_title (self->builder, words[0]);
      return TRUE;
    case RULES:
      self->rules = ssg_keyword_parse (ssg_rules_keywords, words[0], error);
      return self->rules >= 0;
    case FIRST:
      self->first = ssg_keyword_parse (ssg_side_keywords, words[0], error);
      return self->first >= 0;
    case TERMINALS:
      for (g_ptr_array_set_size (self->terminals, 0); *words != NULL; words++)
        g_ptr_array_add (self->terminals, *words);
      return TRUE;
    case UNDONE:
      return parse_count (words[0], 0, &self->n_undone, error);
    case VERTEX:
      return read_vertex (self, words, error);
    case EDGE:
      return read_edge (self, words, error);
    case PLAYER:
      return read_player (self, words, error);
    case SETUP:
      return read_setup (self, words, error);
    case MOVE:
      return read_move (self, words, error);
    case LABEL:
      return read_label (self, words, error);
    case NOTE:
      ssg_moves_reader_note (self->moves, join_words (self, words));
      return TRUE;
    case MARK:
    case PENCIL:
      return read_mark (self, words, kind == PENCIL, error);
    case BRANCH:
      return ssg_moves_reader_branch (self->moves, error);
    default:
      return ssg_moves_reader_end (self->moves, error);
    }
}

static const char *const keywords[] = { "ssg",    "title",  "rules", "first", "terminals",
                                        "undone", "vertex", "edge",  "setup", "player",
                                        "move",   "label",  "note",  "mark",  "pencil",
                                        "branch", "end",    NULL };

gboolean
ssg_format_is_keyword (const char *word)
{
  int kind = ssg_keyword_parse (keywords, word, NULL);

  return kind >= 0 && kind <= MOVE;
}

static const struct
{
  guint min_words, max_words;
  const char *form;
} statements[] = {
  [SSG] = { 1, 1, N_ ("ssg VERSION") },
  [TITLE] = { 1, 1, N_ ("title TEXT") },
  [RULES] = { 1, 1, N_ ("rules RULES") },
  [FIRST] = { 1, 1, N_ ("first SIDE") },
  [TERMINALS] = { 1, G_MAXUINT, N_ ("terminals NAME NAME…, or terminals all") },
  [UNDONE] = { 1, 1, N_ ("undone COUNT") },
  [VERTEX] = { 1, 3, N_ ("vertex NAME [X Y]") },
  [EDGE] = { 2, 3, N_ ("edge NAME NAME [WEIGHT]") },
  [SETUP] = { 2, G_MAXUINT, N_ ("setup SIDE EDGE…") },
  [PLAYER] = { 2, 3, N_ ("player SIDE LEVEL") },
  [MOVE] = { 2, 2, N_ ("move SIDE EDGE") },
  [LABEL] = { 2, G_MAXUINT, N_ ("label EDGE TEXT") },
  [NOTE] = { 1, G_MAXUINT, N_ ("note TEXT") },
  [MARK] = { 3, G_MAXUINT, N_ ("mark COLOUR edge EDGE…, or mark COLOUR vertex NAME…") },
  [PENCIL] = { 3, G_MAXUINT, N_ ("pencil COLOUR edge EDGE…, or pencil blue vertex NAME…") },
  [BRANCH] = { 0, 0, "branch" },
  [END] = { 0, 0, "end" },
};

static gboolean
read_line (Reader *self, char *line, GPtrArray *words, GError **error)
{
  guint n_words;
  int kind;

  if (ssg_words_is_too_long (line))
    return ssg_fail (error, _ ("this line is too long; the limit is 64 kB"));

  if (ssg_words_split_statement (line, words, error) == NULL)
    return FALSE;
  if (words->len == 0)
    return TRUE;

  kind = ssg_keyword_parse (keywords, words->pdata[0], error);
  if (kind < 0)
    return FALSE;
  if (kind < VERTEX && !check_once (self, &self->lines[kind], keywords[kind], NULL, error))
    return FALSE;

  n_words = words->len - 1;
  if (n_words < statements[kind].min_words)
    return ssg_fail (error, _ ("this statement is incomplete; its form is “%s”"),
                     _ (statements[kind].form));
  if (n_words > statements[kind].max_words)
    return ssg_fail (error, _ ("this statement has too many words; its form is “%s”"),
                     _ (statements[kind].form));

  g_ptr_array_add (words, NULL);
  return read_statement (self, kind, (char **) words->pdata + 1, error);
}

static gpointer
refuse_terminal (Reader *self, const char *name, GError **error)
{
  g_autofree char *shown = ssg_excerpt (name);

  if (self->lines[TERMINALS] == 0)
    return ssg_fail_null (
        error,
        _ ("a terminal is missing: no vertex is named “%s”, and no “terminals” line names others"),
        shown);
  return ssg_fail_null (error, _ ("a terminal is missing: no vertex is named “%s”"), shown);
}

/* One name is never enough, so a lone "all" cannot mean a vertex that is called so. */
static GArray *
find_terminals (Reader *self, GError **error)
{
  char **names = (char **) self->terminals->pdata;
  gboolean is_all = self->terminals->len == 1 && g_ascii_strcasecmp (names[0], "all") == 0;
  guint32 count = is_all ? ssg_builder_count_vertices (self->builder) : self->terminals->len;
  g_autoptr (GArray) terminals = g_array_new (FALSE, FALSE, sizeof (SsgVertex));

  for (guint32 i = 0; i < count; i++)
    {
      SsgVertex vertex = is_all ? i : ssg_builder_find_vertex (self->builder, names[i]);

      if (vertex == SSG_NONE)
        return refuse_terminal (self, names[i], error);
      g_array_append_val (terminals, vertex);
    }
  return g_steal_pointer (&terminals);
}

static gboolean
finish_labels (Reader *self, GError **error)
{
  g_autoptr (GHashTable) lines = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < self->labels->len; i++)
    {
      const NamedEdge *named = &g_array_index (self->labels, NamedEdge, i);
      guint first = GPOINTER_TO_UINT (g_hash_table_lookup (lines, GUINT_TO_POINTER (named->edge)));
      char number[16];

      self->source->line = named->line;
      g_snprintf (number, sizeof number, "%u", named->edge + 1);
      if (!check_once (self, &first, "label", number, error)
          || !ssg_builder_set_label (self->builder, named->edge, named->label, error))
        return FALSE;
      g_hash_table_insert (lines, GUINT_TO_POINTER (named->edge), GUINT_TO_POINTER (first));
    }
  return TRUE;
}

static SsgBoard *
finish_board (Reader *self, GError **error)
{
  guint line = self->lines[TERMINALS] != 0 ? self->lines[TERMINALS] : self->source->line;
  g_autoptr (GArray) terminals = NULL;

  self->source->line = line;
  terminals = find_terminals (self, error);
  if (terminals == NULL)
    return NULL;

  for (guint i = 0; i < self->setup->len; i++)
    {
      const NamedEdge *taken = &g_array_index (self->setup, NamedEdge, i);

      self->source->line = taken->line;
      if (!ssg_builder_set_owner (self->builder, taken->edge, taken->side, error))
        return NULL;
    }
  if (!finish_labels (self, error))
    return NULL;
  ssg_builder_set_rules (self->builder, self->rules);
  ssg_builder_set_first (self->builder, self->first);
  self->source->line = line;
  return ssg_builder_finish_with (self->builder, (SsgVertex *) (gpointer) terminals->data,
                                  terminals->len, error);
}

static gboolean
finish_moves (Reader *self, SsgRecord *record, GError **error)
{
  guint n;

  if (!ssg_moves_reader_finish (self->moves, self->builder, record, error))
    return FALSE;

  n = record->moves->len;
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
ssg_format_read (char *text, int rules, SsgSource *source, GCancellable *cancellable,
                 GError **error)
{
  g_autoptr (SsgBuilder) builder = ssg_builder_new ();
  g_autoptr (GArray) vertex_lines = g_array_new (FALSE, TRUE, sizeof (guint));
  g_autoptr (GArray) setup = g_array_new (FALSE, FALSE, sizeof (NamedEdge));
  g_autoptr (GArray) labels = g_array_new (FALSE, FALSE, sizeof (NamedEdge));
  g_autoptr (GPtrArray) terminals = g_ptr_array_new ();
  g_autoptr (GStringChunk) texts = g_string_chunk_new (1024);
  g_autoptr (SsgMovesReader) moves = ssg_moves_reader_new (source);
  SsgSeat people[2] = { SSG_SEAT_PERSON, SSG_SEAT_PERSON };
  g_autoptr (GArray) comments = ssg_comments_find (text, people);
  g_autoptr (SsgBoard) board = NULL;
  g_autoptr (SsgRecord) record = NULL;
  Reader self = { .source = source,
                  .builder = builder,
                  .vertex_lines = vertex_lines,
                  .terminals = terminals,
                  .setup = setup,
                  .labels = labels,
                  .texts = texts,
                  .moves = moves };

  g_ptr_array_add (terminals, (char *) "s");
  g_ptr_array_add (terminals, (char *) "t");
  if (!read_lines (&self, text, cancellable, error))
    return NULL;
  if (self.tiny_line > 0 && ssg_rules_are_weighted (rules >= 0 ? rules : self.rules))
    {
      source->line = self.tiny_line;
      return ssg_fail_null (error, _ ("this weight would become 0, since weights are kept as whole "
                                      "millionths; use a smaller unit"));
    }

  board = finish_board (&self, error);
  if (board == NULL)
    return NULL;

  record = ssg_record_new (board);
  record->comments = g_steal_pointer (&comments);
  for (SsgSide side = 0; side < SSG_SIDE_NONE; side++)
    record->seats[side] = self.seats[side].who == SSG_WHO_PERSON ? people[side] : self.seats[side];
  return finish_moves (&self, record, error) ? g_steal_pointer (&record) : NULL;
}
