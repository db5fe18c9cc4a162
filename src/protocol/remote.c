#include "protocol/remote.h"

#include "protocol/command.h"

#include <glib/gi18n.h>

/* In seconds. A move may run over its time by a share and a fixed slack, for a busy machine. */
#define SECONDS_WITHOUT_LIMIT 10.0
#define SECONDS_TO_ANSWER 10.0
#define SECONDS_FOR_FIRST_MOVE 5.0
#define SECONDS_TO_COMPILE 15.0
#define OVERRUN_SHARE 1.1
#define OVERRUN_SLACK 0.25

typedef struct
{
  SsgPlayer parent;
  SsgProgram program;

  SsgChild *child;
  SsgReply reply; /* to the last command */
  gboolean has_started, tells_compile_time;
  gboolean has_declined; /* whether the fault was an error that it reported in place of a move */
  gboolean is_unfit;     /* whether it came in answer to a third terminal */
  gboolean has_moved[2]; /* whether it has made a move for each side */

  /* What it knows of the game. */
  SsgBoard *board;
  guint8 *owners;
  SsgSide to_move;

  GCancellable *cancellable;
} Remote;

/* The answer may be "?". */
static char *
inquire (Remote *self, const char *command, double seconds, GError **error)
{
  char *answer =
      ssg_child_ask (self->child, command, seconds, &self->reply, self->cancellable, error);

  if (answer == NULL)
    g_prefix_error (error, _ ("after “%s”, "), command);
  return answer;
}

/* An answer of "?" is a fault. */
static char *
ask (Remote *self, const char *command, double seconds, GError **error)
{
  g_autofree char *answer = inquire (self, command, seconds, error);
  g_autofree char *start = NULL;

  if (answer == NULL || self->reply.is_success)
    return g_steal_pointer (&answer);

  self->has_declined = g_str_has_prefix (command, "genmove");
  start = g_utf8_substring (answer, 0, MIN (g_utf8_strlen (answer, -1), 500));
  ssg_fail (error, _ ("it reported an error: %s"), start);
  g_prefix_error (error, _ ("after “%s”, "), command);
  return NULL;
}

static gboolean
has_timed_out (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT);
}

static void
add_cure (GError **error, const char *cure)
{
  g_autoptr (GError) fault = g_steal_pointer (error);

  ssg_fail (error, "%s; %s", fault->message, cure);
}

G_GNUC_PRINTF (3, 4)
static gboolean
tell (Remote *self, GError **error, const char *format, ...)
{
  g_autofree char *command = NULL;
  g_autofree char *answer = NULL;
  va_list arguments;

  va_start (arguments, format);
  command = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  answer = ask (self, command, SECONDS_TO_ANSWER, error);
  return answer != NULL;
}

static gboolean
start (Remote *self, GError **error)
{
  const SsgProgram *program = &self->program;
  g_auto (GStrv) argv = ssg_command_parse (program->command, error);
  double seconds =
      program->startup_seconds > 0 ? program->startup_seconds : SSG_DEFAULT_STARTUP_SECONDS;
  g_autofree char *version = NULL;
  g_autofree char *knows = NULL;

  self->has_started = self->has_moved[SSG_SIDE_SHORT] = self->has_moved[SSG_SIDE_CUT] = FALSE;
  if (argv == NULL)
    return FALSE;
  self->child = ssg_child_new ((const char *const *) argv, program->log, program->log_data, error);
  if (self->child == NULL)
    return FALSE;
  ssg_child_cap_memory (self->child, program->megabytes);
  version = inquire (self, "protocol_version", seconds, error);
  if (version == NULL && has_timed_out (*error))
    add_cure (error, program->names_options
                         ? _ ("flush standard output after each answer, or raise --startup")
                         : _ ("flush standard output after each answer"));
  else if (version == NULL && g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_CLOSED)
           && g_str_has_suffix (argv[g_strv_length (argv) - 1], ".py"))
    add_cure (error, _ ("a Python bot must end by calling serve(choose)"));
  if (version == NULL)
    return FALSE;

  self->has_started = TRUE;
  knows = inquire (self, "known_command compile_time", SECONDS_TO_ANSWER, error);
  self->tells_compile_time = self->reply.is_success && g_strcmp0 (knows, "true") == 0;
  return knows != NULL;
}

static double
get_seconds (const Remote *self)
{
  return self->parent.limits.seconds > 0 ? self->parent.limits.seconds : SECONDS_WITHOUT_LIMIT;
}

void
ssg_remote_forget_game (SsgPlayer *player)
{
  Remote *self = (Remote *) player;

  g_clear_pointer (&self->board, ssg_board_unref);
  g_clear_pointer (&self->owners, g_free);
}

/* A program that has never heard of the command may refuse it, crash or stay silent. */
static gboolean
send_terminals (Remote *self, const SsgBoard *board, GError **error)
{
  for (guint32 i = 2; i < board->n_terminals; i++)
    if (!tell (self, error, "terminal %u", board->terminals[i] + 1))
      {
        self->is_unfit = i == 2;
        if (self->is_unfit)
          g_prefix_error (error,
                          _ ("it knows only games with two terminals, and this one has %u: "),
                          board->n_terminals);
        return FALSE;
      }
  return TRUE;
}

/* A program need not know time_per_move. */
static gboolean
send_board (Remote *self, SsgBoard *board, GError **error)
{
  g_autofree char *timing = g_strconcat (
      "time_per_move ",
      ssg_weight_to_text (MAX ((SsgWeight) (get_seconds (self) * SSG_WEIGHT_ONE), 1)).text, NULL);
  g_autofree char *answer = NULL;

  ssg_remote_forget_game (&self->parent);
  if (!tell (self, error, "board %s %u %u %u", ssg_rules_keywords[board->rules], board->n_vertices,
             board->terminals[0] + 1, board->terminals[1] + 1)
      || !send_terminals (self, board, error))
    return FALSE;
  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (!tell (self, error, "edge %u %u %s", board->ends[e].u + 1, board->ends[e].v + 1,
               ssg_weight_to_text (board->weights[e]).text))
      return FALSE;
  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (board->setup[e] != SSG_SIDE_NONE
        && !tell (self, error, "setup %s %u", ssg_side_keywords[board->setup[e]], e + 1))
      return FALSE;

  self->board = ssg_board_ref (board);
  self->owners = g_memdup2 (board->setup, board->n_edges);
  self->to_move = board->first;
  answer = inquire (self, timing, SECONDS_TO_ANSWER, error);
  return answer != NULL;
}

/* Whether more moves can turn the game that the program knows into @position. */
static gboolean
leads_to (const Remote *self, const SsgPosition *position)
{
  for (SsgEdge e = 0; self->board == position->board && e < self->board->n_edges; e++)
    if (self->owners[e] != SSG_SIDE_NONE && self->owners[e] != position->owners[e])
      return FALSE;
  return self->board == position->board;
}

static gboolean
send_move (Remote *self, SsgEdge edge, SsgSide side, GError **error)
{
  self->owners[edge] = side;
  return tell (self, error, "play %s %u", ssg_side_keywords[side], edge + 1);
}

static gboolean
send_record (Remote *self, const SsgRecord *record, GError **error)
{
  for (guint i = 0; i < record->cursor; i++)
    {
      SsgEdge edge = ssg_edges_get (record->moves, i);

      if (self->owners[edge] == SSG_SIDE_NONE
          && !send_move (self, edge, ssg_record_get_mover (record, i), error))
        return FALSE;
    }
  return TRUE;
}

/* A position does not say in which order its edges were taken, so each side's go by number. */
static gboolean
send_moves (Remote *self, const SsgPosition *position, GError **error)
{
  SsgEdge next[2] = { 0, 0 };

  for (SsgSide side = self->to_move; MIN (next[0], next[1]) < self->board->n_edges;
       side = ssg_side_other (side))
    for (SsgEdge *e = &next[side]; *e < self->board->n_edges; ++*e)
      if (position->owners[*e] == side && self->owners[*e] != side)
        {
          if (!send_move (self, *e, side, error))
            return FALSE;
          break;
        }
  return TRUE;
}

static gboolean
check_time (Remote *self, SsgSide side, double elapsed, GError **error)
{
  double allowed = get_seconds (self) * OVERRUN_SHARE + OVERRUN_SLACK, compiling = 0;

  if (self->tells_compile_time)
    {
      g_autofree char *answer = ask (self, "compile_time", SECONDS_TO_ANSWER, error);

      if (answer == NULL)
        return FALSE;
      if (!ssg_real_parse (answer, &compiling, NULL))
        compiling = 0;
    }

  /* Of a program that cannot tell, the first move for each side may be all compiling. */
  self->parent.seconds_taken = MAX (elapsed - MAX (compiling, 0), 0);
  if (!self->has_moved[side] && self->parent.seconds_taken > allowed)
    self->parent.seconds_taken = 0;
  self->has_moved[side] = TRUE;
  if (self->parent.seconds_taken <= allowed)
    return TRUE;
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT, _ ("a move took %.2f s"),
               self->parent.seconds_taken);
  return FALSE;
}

static SsgEdge
fetch_move (Remote *self, const SsgPosition *position, GError **error)
{
  SsgSide side = position->to_move;
  g_autofree char *command = g_strconcat ("genmove ", ssg_side_keywords[side], NULL);
  double timeout = get_seconds (self) * OVERRUN_SHARE + OVERRUN_SLACK;
  g_autofree char *answer = NULL;
  guint64 number = 0;

  if (self->tells_compile_time)
    timeout += SECONDS_TO_COMPILE;
  else if (!self->has_moved[side])
    timeout += SECONDS_FOR_FIRST_MOVE;
  answer = ask (self, command, timeout, error);
  if (answer == NULL || !check_time (self, side, self->reply.seconds, error))
    {
      if (has_timed_out (*error))
        g_prefix_error (error, _ ("it ran over its time of %g s: "), get_seconds (self));
      if (has_timed_out (*error) && self->program.names_options)
        add_cure (error, _ ("--time or --time-for allows more"));
      return SSG_NONE;
    }

  if (!g_ascii_string_to_unsigned (answer, 10, 0, G_MAXINT32, &number, NULL))
    ssg_fail_on (error, _ ("it answered “%s” in place of an edge’s number"), answer);
  else if (!ssg_position_check_move (position, number - 1, error))
    g_prefix_error_literal (error, _ ("it made an illegal move: "));
  else
    {
      self->owners[number - 1] = side;
      self->to_move = ssg_side_other (side);
      return number - 1;
    }
  return SSG_NONE;
}

/* Starts the program if need be, and tells it what it does not know of @position. */
static gboolean
prepare (Remote *self, const SsgPosition *position, GError **error)
{
  if (self->child == NULL && !start (self, error))
    return FALSE;
  if (!leads_to (self, position) && !send_board (self, position->board, error))
    return FALSE;
  if (self->parent.record != NULL)
    return send_record (self, self->parent.record, error);
  return send_moves (self, position, error);
}

/* Takes @fault. */
static void
report_fault (Remote *self, GError *fault, GError **error)
{
  g_autofree char *words = NULL;

  if (self->child != NULL && !self->has_declined)
    ssg_child_stop (self->child);
  words = self->child != NULL ? ssg_child_get_last_words (self->child) : g_strdup ("");
  if (!self->has_declined)
    g_clear_pointer (&self->child, ssg_child_free);
  ssg_remote_forget_game (&self->parent);

  if (g_error_matches (fault, SSG_ERROR, SSG_ERROR_RESOURCES)
      || g_error_matches (fault, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      g_propagate_error (error, fault);
      return;
    }
  g_set_error (error, SSG_ERROR,
               self->is_unfit      ? SSG_ERROR_UNFIT
               : self->has_started ? SSG_ERROR_INVALID
                                   : SSG_ERROR_NOT_LOADED,
               *words != '\0' ? _ ("%s\nIts standard error ends:\n%s") : "%s%s", fault->message,
               words);
  g_error_free (fault);
}

static SsgEdge
remote_choose (SsgPlayer *player, const SsgPosition *position, GCancellable *cancellable,
               GError **error)
{
  Remote *self = (Remote *) player;
  GError *fault = NULL;
  SsgEdge edge = SSG_NONE;

  self->cancellable = cancellable;
  self->has_declined = self->is_unfit = FALSE;
  if (prepare (self, position, &fault))
    edge = fetch_move (self, position, &fault);
  if (fault != NULL)
    report_fault (self, fault, error);
  return edge;
}

static void
remote_clear (SsgPlayer *player)
{
  Remote *self = (Remote *) player;

  g_clear_pointer (&self->child, ssg_child_free);
  ssg_remote_forget_game (player);
  g_free ((char *) self->program.command);
}

SsgPlayer *
ssg_remote_new (const SsgProgram *program)
{
  Remote *self = ssg_player_alloc (sizeof (Remote), 0);

  self->parent.choose = remote_choose;
  self->parent.clear = remote_clear;
  self->program = *program;
  self->program.command = g_strdup (program->command);
  return &self->parent;
}
