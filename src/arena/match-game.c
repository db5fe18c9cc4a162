#include "arena/match-game.h"

#include "core/referee.h"
#include "protocol/stopwatch.h"
#include "solver/classic/verdict.h"

#include <glib/gi18n.h>

/* What a review may search at each position. */
#define NODES_FOR_REVIEW 10000

#define NUMERALS "0123456789.,"

/* A move that spans a suspension is charged only with the time in which the match was awake. */
static SsgEdge
time_move (SsgMatchGame *self, SsgPlayer *player, const SsgPosition *position, const guint *awake,
           GCancellable *cancellable, GError **error)
{
  guint started = g_atomic_int_get (awake);
  SsgEdge edge = ssg_player_choose (player, position, cancellable, error);
  double most = (g_atomic_int_get (awake) - started) / 1e3 + 5.0 * SSG_TICK / G_USEC_PER_SEC;
  double seconds = MIN (player->seconds_taken, most);

  if (edge != SSG_NONE)
    {
      self->seconds[position->to_move] += seconds;
      self->slowest[position->to_move] = MAX (self->slowest[position->to_move], seconds);
    }
  return edge;
}

/* @loser counts only after a fault. */
static void
conclude (SsgMatchGame *self, const SsgPosition *position, const SsgVerdict *at_start,
          SsgSide loser)
{
  self->should_win = at_start->winner;
  self->winner = self->fault != NULL ? ssg_side_other (loser) : position->winner;
  self->cost = position->cost;
  if (self->fault != NULL || !ssg_rules_are_weighted (position->board->rules))
    self->cost = self->winner == SSG_SIDE_SHORT ? 0 : SSG_WEIGHT_INFINITE;
  self->lower = self->upper = SSG_WEIGHT_INFINITE;
}

gboolean
ssg_match_game_play (SsgMatchGame *self, SsgPlayer *const players[2], guint max_moves,
                     const guint *awake, GCancellable *cancellable, GError **error)
{
  g_autoptr (SsgPosition) position = ssg_position_new (self->record->board);
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, cancellable, error);
  g_autoptr (SsgReferee) referee = ssg_referee_new (position);

  if (verdict == NULL)
    return FALSE;

  while (!ssg_position_is_over (position) && self->record->cursor < max_moves
         && !g_cancellable_is_cancelled (cancellable))
    {
      SsgEdge edge =
          time_move (self, players[position->to_move], position, awake, cancellable, &self->fault);

      if (edge == SSG_NONE || !ssg_referee_play (referee, edge, &self->fault))
        break;
      ssg_record_push (self->record, edge);
    }

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  conclude (self, position, verdict, position->to_move);
  return TRUE;
}

gboolean
ssg_match_game_forfeit (SsgMatchGame *self, SsgSide side, const GError *cause,
                        GCancellable *cancellable, GError **error)
{
  g_autoptr (SsgPosition) position = ssg_position_new (self->record->board);
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, cancellable, error);

  if (verdict == NULL)
    return FALSE;

  self->fault = g_error_copy (cause);
  self->is_unplayed = TRUE;
  conclude (self, position, verdict, side);
  return TRUE;
}

gboolean
ssg_match_game_review (SsgMatchGame *self, GCancellable *cancellable, GError **error)
{
  self->judgements = ssg_review (self->record, &(SsgLimits){ .nodes = NODES_FOR_REVIEW }, NULL,
                                 cancellable, error);
  return self->judgements != NULL;
}

static void
digest (GChecksum *checksum, gconstpointer items, gsize count, gsize size)
{
  if (count > 0)
    g_checksum_update (checksum, items, (gssize) (count * size));
}

void
ssg_match_board_digest (const SsgBoard *board, GChecksum *checksum)
{
  const guint32 numbers[] = { board->rules, board->first, board->n_terminals, board->n_edges };

  digest (checksum, numbers, G_N_ELEMENTS (numbers), sizeof *numbers);
  digest (checksum, board->terminals, board->n_terminals, sizeof *board->terminals);
  digest (checksum, board->ends, board->n_edges, sizeof *board->ends);
  digest (checksum, board->weights, board->n_edges, sizeof *board->weights);
  digest (checksum, board->setup, board->n_edges, sizeof *board->setup);
}

void
ssg_match_game_digest (const SsgMatchGame *self, GChecksum *checksum)
{
  const GArray *moves = self->record->moves;

  ssg_match_board_digest (self->record->board, checksum);
  digest (checksum, self->players, G_N_ELEMENTS (self->players), sizeof *self->players);
  digest (checksum, &moves->len, 1, sizeof moves->len);
  digest (checksum, moves->data, moves->len, sizeof (SsgEdge));
}

void
ssg_match_game_clear (SsgMatchGame *self)
{
  g_clear_pointer (&self->record, ssg_record_free);
  g_clear_pointer (&self->judgements, g_array_unref);
  g_clear_error (&self->fault);
}

SsgWeight
ssg_match_game_get_cost (const SsgMatchGame *self)
{
  if (!ssg_rules_are_weighted (self->record->board->rules) || self->fault != NULL)
    return SSG_WEIGHT_INFINITE;
  return self->cost;
}

double
ssg_match_game_get_mean_seconds (const SsgMatchGame *self, SsgSide side)
{
  guint n_moves = (self->record->cursor + (side == self->record->board->first ? 1 : 0)) / 2;

  return self->seconds[side] / MAX (n_moves, 1);
}

char *
ssg_fault_summarize (const char *fault)
{
  const char *last = strrchr (fault, '\n');
  g_autofree char *first = g_strndup (fault, strcspn (fault, "\n"));

  return last != NULL ? g_strdup_printf ("%s (%s)", first, last + 1 + strspn (last + 1, " "))
                      : g_steal_pointer (&first);
}

SsgRecord *
ssg_match_game_copy_record (const SsgMatchGame *self, guint n_moves)
{
  SsgRecord *record = ssg_record_copy (self->record);

  if (self->fault != NULL && n_moves == record->cursor)
    {
      g_autoptr (SsgStudy) study = ssg_record_copy_study (record);
      g_autofree char *summary = ssg_fault_summarize (self->fault->message);
      g_autofree char *cause = ssg_escape_for_terminal (summary);
      g_autofree char *start = g_utf8_substring (cause, 0, MIN (g_utf8_strlen (cause, -1), 1000));
      g_autofree char *note =
          g_strdup_printf (_ ("%s lost here by a fault: %s"),
                           ssg_side_get_name (ssg_side_other (self->winner)), start);
      guint32 end = ssg_study_find (study, record->moves, n_moves);

      ssg_study_set_note (study, end, note);
      ssg_record_set_study (record, study, end);
    }
  record->cursor = n_moves;
  return record;
}

gboolean
ssg_faults_are_alike (const GError *first, const GError *second)
{
  for (const char *a = first->message, *b = second->message;; a++, b++)
    {
      a += strspn (a, NUMERALS);
      b += strspn (b, NUMERALS);
      if (*a == '\0' || *a == '\n')
        return *b == '\0' || *b == '\n';
      if (*a != *b)
        return FALSE;
    }
}

void
ssg_match_game_free (SsgMatchGame *self)
{
  ssg_match_game_clear (self);
  g_free (self);
}
