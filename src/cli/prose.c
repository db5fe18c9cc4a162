#include "cli/prose.h"

#include "analysis/wording.h"

#include <glib/gi18n.h>

#define MAX_LIST_BYTES 400
#define MAX_MOVES_SHOWN 6

char *
ssg_prose_edge (const SsgBoard *board, SsgEdge edge)
{
  g_autofree char *ends = ssg_board_describe_ends (board, edge);

  return g_strdup_printf ("%u (%s)", edge + 1, ends);
}

char *
ssg_prose_edges (const GArray *edges)
{
  GString *text = g_string_new (edges->len == 0 ? C_ ("edges", "none") : "");

  for (guint i = 0; i < edges->len; i++)
    {
      SsgEdge first = ssg_edges_get (edges, i);
      guint run = 0;

      if (text->len > MAX_LIST_BYTES)
        {
          g_string_append_printf (text, _ (", … (%u in all; --json lists them)"), edges->len);
          break;
        }
      while (i + run + 1 < edges->len && ssg_edges_get (edges, i + run + 1) == first + run + 1)
        run++;

      g_string_append_printf (text, "%s%u", i > 0 ? ", " : "", first + 1);
      if (run >= 2)
        {
          g_string_append_printf (text, "–%u", first + run + 1);
          i += run;
        }
    }
  return g_string_free (text, FALSE);
}

char *
ssg_prose_mistake (const SsgRecord *record, const GArray *judgements, guint index)
{
  const SsgJudgement *judgement = &g_array_index (judgements, SsgJudgement, index);
  g_autofree char *edge = ssg_prose_edge (record->board, ssg_edges_get (record->moves, index));
  g_autofree char *better = ssg_prose_edge (record->board, judgement->better);
  g_autofree char *name = g_strdup_printf (_ ("edge %s"), better);
  g_autofree char *fault = ssg_judgement_describe (judgement, record, index, name);

  return g_strdup_printf (_ ("Move %u, %s takes edge %s: %s."), index + 1,
                          ssg_side_get_name (ssg_record_get_mover (record, index)), edge, fault);
}

/* Plays the whole @line on @position, and names its first moves. */
static char *
play_and_describe (SsgPosition *position, const GArray *line)
{
  GString *text = g_string_new ("");

  for (guint i = 0; i < line->len; i++)
    {
      if (i < MAX_MOVES_SHOWN)
        {
          g_autofree char *edge = ssg_prose_edge (position->board, ssg_edges_get (line, i));

          g_string_append (text, i > 0 ? ", " : "");
          /* Translators: a side, and an edge such as "3 (a–b)". */
          g_string_append_printf (text, _ ("%s takes %s"), ssg_side_get_name (position->to_move),
                                  edge);
        }
      ssg_position_play (position, ssg_edges_get (line, i), NULL);
    }
  if (line->len > MAX_MOVES_SHOWN)
    g_string_append_printf (text, _ (", … (%u in all; --json lists them)"), line->len);
  return g_string_free (text, FALSE);
}

char *
ssg_prose_refutation (const SsgRecord *record, const SsgRefutation *refutation, guint index)
{
  g_autoptr (SsgPosition) position = ssg_record_get_position (record, index + 1);
  g_autofree char *moves = play_and_describe (position, refutation->line);
  SsgNumberText cost;

  if (refutation->line->len == 0)
    return g_strdup (_ ("That ended the game."));
  if (!ssg_position_is_over (position))
    return g_strdup_printf (_ ("Then %s, and the game goes on."), moves);
  if (position->cost == SSG_WEIGHT_INFINITE)
    return g_strdup_printf (_ ("Then %s, and %s wins."), moves,
                            ssg_side_get_name (position->winner));

  cost = ssg_weight_to_local_text (position->cost);
  if (refutation->is_exact)
    return g_strdup_printf (_ ("Then %s, and Short connects at a cost of %s."), moves, cost.text);
  return g_strdup_printf (_ ("Likely, not proven best: %s, and Short connects at a cost of %s."),
                          moves, cost.text);
}

void
ssg_prose_print_state (const SsgPosition *position)
{
  if (!ssg_position_is_over (position))
    g_print (_ ("%s is to move.\n"), ssg_side_get_name (position->to_move));
  else if (position->cost != SSG_WEIGHT_INFINITE)
    g_print (_ ("The game has ended: Short has connected, at a cost of %s.\n"),
             ssg_weight_to_text (position->cost).text);
  else
    g_print (_ ("The game has ended: %s has won.\n"), ssg_side_get_name (position->winner));
}
