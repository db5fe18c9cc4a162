/* Errors start with the words that GTP gives them, and are never translated. */
#include "config.h"

#include "protocol/server.h"

#include "core/draft.h"

#define MAX_SECONDS 1e9

struct SsgServer
{
  SsgPlayer *player;
  SsgAnalyzeFunc analyze;
  gpointer analyze_data;
  gboolean has_quit;

  SsgBoard *bare;  /* only the vertices, whose names the draft borrows; NULL before a game */
  SsgDraft *draft; /* with the edges so far */
  guint8 *is_terminal;
  SsgWeight total_weight;
  SsgBoard *board; /* NULL until a move needs it */
  guint8 *owners;
  GArray *history;
};

/* Each appends its result to @out. */
typedef gboolean (*Command) (SsgServer *self, char **words, GString *out, GError **error);

static void
forget_board (SsgServer *self)
{
  g_clear_pointer (&self->board, ssg_board_unref);
  g_clear_pointer (&self->owners, g_free);
  g_array_set_size (self->history, 0);
}

static void
forget_game (SsgServer *self)
{
  forget_board (self);
  g_clear_pointer (&self->draft, ssg_draft_free);
  g_clear_pointer (&self->bare, ssg_board_unref);
  g_clear_pointer (&self->is_terminal, g_free);
  self->total_weight = 0;
}

/* For a number from 1 to @most, as an index. */
static gboolean
parse_index (const char *word, const char *what, guint32 most, guint32 *index, GError **error)
{
  guint64 number = 0;

  if (word[strspn (word, G_CSET_DIGITS)] != '\0')
    return ssg_fail (error, "syntax error: %s must be a whole number", what);
  if (most == 0 || !g_ascii_string_to_unsigned (word, 10, 1, most, &number, NULL))
    return ssg_fail (error, "%s out of range: it must be from 1 to %u", what, most);
  *index = number - 1;
  return TRUE;
}

static gboolean
parse_side (const char *word, SsgSide *side, GError **error)
{
  int index = ssg_keyword_parse (ssg_side_keywords, word, NULL);

  *side = MAX (index, 0);
  return index >= 0 || ssg_fail (error, "syntax error: a side is short or cut");
}

static gboolean
new_game (SsgServer *self, char **words, GString *out, GError **error)
{
  int rules = ssg_keyword_parse (ssg_rules_keywords, words[0], NULL);
  g_autoptr (SsgBuilder) builder = ssg_builder_new ();
  SsgVertex last = 0, source = 0, target = 0;

  if (rules < 0)
    return ssg_fail (error, "syntax error: the rules are classic, weighted or weighted-full");
  if (!parse_index (words[1], "size", SSG_MAX_BOARD_SIZE, &last, error)
      || !parse_index (words[2], "vertex", last + 1, &source, error)
      || !parse_index (words[3], "vertex", last + 1, &target, error))
    return FALSE;
  if (source == target)
    return ssg_fail (error, "the terminals must differ");

  ssg_builder_set_rules (builder, rules);
  for (SsgVertex v = 0; v <= last; v++)
    {
      char name[16];

      g_snprintf (name, sizeof name, "%u", v + 1);
      ssg_builder_add_vertex (builder, name, NULL);
    }
  forget_game (self);
  self->bare = ssg_builder_finish (builder, source, target);
  self->draft = ssg_draft_new (self->bare);
  self->is_terminal = g_memdup2 (self->bare->is_terminal, self->bare->n_vertices);
  return TRUE;
}

static gboolean
add_terminal (SsgServer *self, char **words, GString *out, GError **error)
{
  SsgVertex vertex = 0;

  if (!parse_index (words[0], "vertex", self->bare->n_vertices, &vertex, error))
    return FALSE;
  if (self->is_terminal[vertex])
    return ssg_fail (error, "the terminals must differ: %u is one already", vertex + 1);
  if (ssg_rules_are_weighted (self->draft->rules))
    return ssg_fail (error, "weighted rules need exactly two terminals");

  forget_board (self);
  self->is_terminal[vertex] = TRUE;
  g_array_append_val (self->draft->terminals, vertex);
  return TRUE;
}

static gboolean
add_edge (SsgServer *self, char **words, GString *out, GError **error)
{
  SsgDraftEdge edge = { .owner = SSG_SIDE_NONE };
  gboolean is_rounded;

  if (!parse_index (words[0], "vertex", self->bare->n_vertices, &edge.ends.u, error)
      || !parse_index (words[1], "vertex", self->bare->n_vertices, &edge.ends.v, error))
    return FALSE;
  if (strchr (words[2], ',') != NULL
      || !ssg_weight_parse (words[2], &edge.weight, &is_rounded, NULL))
    return ssg_fail (error,
                     "syntax error: a weight is a number from 0 to 1e12, with a decimal point");
  if (self->draft->edges->len == SSG_MAX_BOARD_SIZE
      || edge.weight > SSG_WEIGHT_MAX_TOTAL - self->total_weight)
    return ssg_fail (error, "too many edges, or too much weight");

  forget_board (self);
  self->total_weight += edge.weight;
  g_string_append_printf (out, "%u", g_array_append_val (self->draft->edges, edge)->len);
  return TRUE;
}

static gboolean
set_up (SsgServer *self, char **words, GString *out, GError **error)
{
  SsgEdge edge = 0;
  SsgSide side;

  if (!parse_side (words[0], &side, error)
      || !parse_index (words[1], "edge", self->draft->edges->len, &edge, error))
    return FALSE;
  if (ssg_draft_get_edge (self->draft, edge)->owner == ssg_side_other (side))
    return ssg_fail (error, "illegal move: the edge is taken");

  forget_board (self);
  ssg_draft_get_edge (self->draft, edge)->owner = side;
  return TRUE;
}

/* The position with the side in @word to move. */
static SsgPosition *
get_position (SsgServer *self, const char *word, GError **error)
{
  SsgSide side;

  if (!parse_side (word, &side, error))
    return NULL;
  if (self->board == NULL)
    {
      self->board = ssg_draft_finish (self->draft, NULL);
      self->owners = g_memdup2 (self->board->setup, self->board->n_edges);
    }
  return ssg_position_new_from_owners (self->board, self->owners, side);
}

static SsgPosition *
get_unfinished_position (SsgServer *self, const char *word, GError **error)
{
  g_autoptr (SsgPosition) position = get_position (self, word, error);

  if (position != NULL && ssg_position_is_over (position))
    return ssg_fail_null (error, "illegal move: the game is over");
  return g_steal_pointer (&position);
}

static gboolean
take (SsgServer *self, const SsgPosition *position, SsgEdge edge, GError **error)
{
  if (!ssg_position_is_legal (position, edge))
    return ssg_fail (error, "illegal move: the edge is taken");

  self->owners[edge] = position->to_move;
  ssg_edges_add (self->history, edge);
  return TRUE;
}

static gboolean
play (SsgServer *self, char **words, GString *out, GError **error)
{
  g_autoptr (SsgPosition) position = get_unfinished_position (self, words[0], error);
  SsgEdge edge = 0;

  return position != NULL && parse_index (words[1], "edge", self->board->n_edges, &edge, error)
         && take (self, position, edge, error);
}

static gboolean
generate_move (SsgServer *self, char **words, GString *out, GError **error)
{
  g_autoptr (SsgPosition) position = get_unfinished_position (self, words[0], error);
  SsgEdge edge =
      position != NULL ? ssg_player_choose (self->player, position, NULL, error) : SSG_NONE;

  g_string_append_printf (out, "%u", edge + 1);
  return edge != SSG_NONE && take (self, position, edge, error);
}

static gboolean
analyze_position (SsgServer *self, char **words, GString *out, GError **error)
{
  g_autoptr (SsgPosition) position = get_position (self, words[0], error);

  if (position != NULL)
    self->analyze (self->analyze_data, position, &self->player->limits, out);
  return position != NULL;
}

static gboolean
undo (SsgServer *self, char **words, GString *out, GError **error)
{
  if (self->history->len == 0)
    return ssg_fail (error, "cannot undo");

  self->owners[ssg_edges_get (self->history, self->history->len - 1)] = SSG_SIDE_NONE;
  g_array_set_size (self->history, self->history->len - 1);
  return TRUE;
}

static gboolean
set_time (SsgServer *self, char **words, GString *out, GError **error)
{
  double seconds;

  if (strchr (words[0], ',') != NULL || !ssg_real_parse (words[0], &seconds, NULL) || seconds <= 0)
    return ssg_fail (error, "syntax error: the time is a number above 0, with a decimal point");
  self->player->limits.seconds = MIN (seconds, MAX_SECONDS);
  return TRUE;
}

static gboolean
quit (SsgServer *self, char **words, GString *out, GError **error)
{
  self->has_quit = TRUE;
  return TRUE;
}

static gboolean know_command (SsgServer *self, char **words, GString *out, GError **error);
static gboolean list_commands (SsgServer *self, char **words, GString *out, GError **error);

static const struct
{
  const char *name, *arguments;
  enum
  {
    ALWAYS,
    IN_GAME,
    BEFORE_MOVES
  } when;
  Command run;
  const char *answer; /* for one that does not run */
} commands[] = {
  { "protocol_version", "", ALWAYS, NULL, "2" },
  { "name", "", ALWAYS, NULL, "Shannon" },
  { "version", "", ALWAYS, NULL, SSG_VERSION },
  { "known_command", " NAME", ALWAYS, know_command, NULL },
  { "list_commands", "", ALWAYS, list_commands, NULL },
  { "quit", "", ALWAYS, quit, NULL },
  { "board", " RULES N S T", ALWAYS, new_game, NULL },
  { "terminal", " V", BEFORE_MOVES, add_terminal, NULL },
  { "edge", " U V WEIGHT", BEFORE_MOVES, add_edge, NULL },
  { "setup", " SIDE EDGE", BEFORE_MOVES, set_up, NULL },
  { "play", " SIDE EDGE", IN_GAME, play, NULL },
  { "genmove", " SIDE", IN_GAME, generate_move, NULL },
  { "undo", "", ALWAYS, undo, NULL },
  { "time_per_move", " SECONDS", ALWAYS, set_time, NULL },
  { "analyze", " SIDE", IN_GAME, analyze_position, NULL },
};

static int
find_command (const char *name)
{
  for (int i = 0; i < (int) G_N_ELEMENTS (commands); i++)
    if (g_strcmp0 (commands[i].name, name) == 0)
      return i;
  return -1;
}

static gboolean
know_command (SsgServer *self, char **words, GString *out, GError **error)
{
  g_string_append (out, find_command (words[0]) >= 0 ? "true" : "false");
  return TRUE;
}

static gboolean
list_commands (SsgServer *self, char **words, GString *out, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (out, "%s%s", i > 0 ? "\n" : "", commands[i].name);
  return TRUE;
}

static gboolean
dispatch (SsgServer *self, char **words, GString *out, GError **error)
{
  int i = find_command (words[0]);
  guint n_arguments = 0;

  if (i < 0)
    return ssg_fail (error, "unknown command");
  for (const char *c = commands[i].arguments; *c != '\0'; c++)
    if (*c == ' ')
      n_arguments++;
  if (g_strv_length (words + 1) != n_arguments)
    return ssg_fail (error, "syntax error: expected %s%s", commands[i].name, commands[i].arguments);
  if (commands[i].when != ALWAYS && self->draft == NULL)
    return ssg_fail (error, "no board: send board first");
  if (commands[i].when == BEFORE_MOVES && self->history->len > 0)
    return ssg_fail (error, "too late: %s comes before any move", commands[i].name);

  if (commands[i].run != NULL)
    return commands[i].run (self, words + 1, out, error);
  g_string_append (out, commands[i].answer);
  return TRUE;
}

/* Without control characters and the comment. */
static char **
split_line (const char *line, gsize length)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  g_autoptr (GString) word = g_string_new (NULL);

  for (gsize i = 0;; i++)
    {
      gboolean is_end = i == length || line[i] == '#';
      gboolean ends_word = is_end || line[i] == ' ' || line[i] == '\t';

      if (!ends_word && !g_ascii_iscntrl (line[i]))
        g_string_append_c (word, line[i]);
      if (ends_word && word->len > 0)
        {
          g_strv_builder_add (words, word->str);
          g_string_truncate (word, 0);
        }
      if (is_end)
        return g_strv_builder_end (words);
    }
}

char *
ssg_server_answer (SsgServer *self, const char *line, gsize length)
{
  gsize n_read = MIN (length, SSG_MAX_MESSAGE_BYTES);
  g_auto (GStrv) words = split_line (line, n_read);
  g_autoptr (GString) result = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  gboolean has_id = words[0] != NULL && words[0][strspn (words[0], G_CSET_DIGITS)] == '\0';
  const char *text;

  if (length > n_read && memchr (line, '#', n_read) == NULL)
    ssg_fail (&error, "syntax error: the line is too long");
  else if (words[0] == NULL)
    return NULL;
  else
    dispatch (self, has_id ? words + 1 : words, result, &error);

  text = error != NULL ? error->message : result->str;
  return g_strconcat (error != NULL ? "?" : "=", has_id ? words[0] : "", *text != '\0' ? " " : "",
                      text, "\n\n", NULL);
}

gboolean
ssg_server_has_quit (const SsgServer *self)
{
  return self->has_quit;
}

SsgServer *
ssg_server_new (SsgPlayer *player, SsgAnalyzeFunc analyze, gpointer data)
{
  SsgServer *self = g_new0 (SsgServer, 1);

  self->player = player;
  self->analyze = analyze;
  self->analyze_data = data;
  self->history = ssg_edges_new ();
  return self;
}

void
ssg_server_free (SsgServer *self)
{
  forget_game (self);
  g_array_unref (self->history);
  ssg_player_free (self->player);
  g_free (self);
}
