/* The best reason is the winner's whole strategy, if that takes few edges. Early in a game it does
 * not. The next best is then the opponent's win that the move stops, or one step toward a win: a
 * pair that the move makes or prevents. Last comes a line of play.
 *
 * What the opponent threatens is found as if the mover passed, and other moves may meet it as well.
 * So a threat is no reason where most moves win. */
#include "solver/explain/reason.h"

#include "solver/classic/currents.h"
#include "solver/classic/tiebreak.h"
#include "solver/explain/pairs.h"

/* The edges that can be taken in at a glance, and with some patience. */
#define FEW_EDGES 8
#define MAX_EDGES 13

#define MAX_FORCED_REPLIES 4
#define FORCING_BUDGET 30000 /* in edges passed over */

/* The pairs that are tried as a step, with a solve for each. */
#define MAX_STEPS_TRIED 4

/* On a larger board, a line to the end would show nothing. */
#define MAX_FREE_FOR_WHOLE_LINE 120
#define SHORT_LINE 6

typedef struct
{
  const SsgPosition *position;
  const SsgVerdict *verdict;
  SsgEdge edge;
  SsgSide mover, opponent;
  SsgGraph *before;
  SsgGraph *after[2]; /* by the side that took the edge */
  gint64 budget;
} Case;

static Case
case_make (const SsgPosition *position, const SsgVerdict *verdict, SsgEdge edge)
{
  g_autoptr (SsgGraph) whole = ssg_graph_new (position);
  SsgGraph *before = ssg_graph_prune (whole, NULL);

  return (Case){ position,
                 verdict,
                 edge,
                 position->to_move,
                 ssg_side_other (position->to_move),
                 before,
                 { ssg_graph_give (before, &edge, 1, SSG_SIDE_SHORT),
                   ssg_graph_give (before, &edge, 1, SSG_SIDE_CUT) },
                 FORCING_BUDGET };
}

static void
case_clear (Case *c)
{
  ssg_graph_free (c->before);
  ssg_graph_free (c->after[0]);
  ssg_graph_free (c->after[1]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Case, case_clear)

/* Takes ownership of @line and @pairs, which may be NULL. */
static SsgReason *
reason_new (const Case *c, SsgReasonKind kind, SsgSide side, GArray *line, GArray *pairs)
{
  return g_memdup2 (&(SsgReason){ kind, c->edge, side, line != NULL ? line : ssg_edges_new (),
                                  pairs != NULL ? pairs : ssg_edges_new (), c->mover,
                                  c->verdict->n_moves, c->verdict->winning_moves->len },
                    sizeof (SsgReason));
}

void
ssg_reason_free (SsgReason *self)
{
  g_array_unref (self->line);
  g_array_unref (self->pairs);
  g_free (self);
}

static gboolean
holds (const GArray *edges, SsgEdge edge)
{
  for (guint i = 0; i < edges->len; i++)
    if (ssg_edges_get (edges, i) == edge)
      return TRUE;
  return FALSE;
}

/* The free edges that it speaks of, the move among them. */
static guint
count_edges (const SsgReason *self)
{
  gboolean has_move = holds (self->line, self->edge) || holds (self->pairs, self->edge);

  return self->line->len + self->pairs->len + (has_move ? 0 : 1);
}

/* Whole wins. */

/* Adds @edge to @line, and then up to @n_replies forced replies, each with the mover's next move.
 * Returns the double threat that this ends in. Without one, @line is left as it was. */
static GArray *
force (Case *c, const SsgGraph *graph, SsgEdge edge, guint n_replies, GArray *line)
{
  g_autoptr (SsgGraph) after = ssg_graph_give (graph, &edge, 1, c->mover);
  g_autoptr (SsgGraph) answered = NULL;
  SsgEdge reply = ssg_find_win_in_one (after, c->mover);
  guint length = line->len;
  GArray *pair;

  c->budget -= graph->n_edges;
  if (reply == SSG_NONE)
    return NULL;

  ssg_edges_add (line, edge);
  pair = ssg_pairs_find_double_threat (after, c->mover);
  if (pair == NULL && n_replies > 0)
    {
      ssg_edges_add (line, reply);
      answered = ssg_graph_give (after, &reply, 1, c->opponent);
      for (SsgEdge e = 0; pair == NULL && e < answered->n_edges && c->budget > 0; e++)
        pair = force (c, answered, answered->origin[e], n_replies - 1, line);
    }
  if (pair == NULL)
    g_array_set_size (line, length);
  return pair;
}

static SsgReason *
find_forced_line (Case *c)
{
  g_autoptr (GArray) line = ssg_edges_new ();

  for (guint n_replies = 1; n_replies <= MAX_FORCED_REPLIES && c->budget > 0; n_replies++)
    {
      GArray *pair = force (c, c->before, c->edge, n_replies, line);

      if (pair != NULL)
        return reason_new (c, SSG_REASON_FORCED_LINE, c->mover, g_steal_pointer (&line), pair);
    }
  return NULL;
}

static SsgReason *
find_pairs (const Case *c, SsgReasonKind kind, const SsgGraph *graph, SsgSide side)
{
  GArray *pairs = ssg_pairs_find_win (graph, side);

  return pairs != NULL ? reason_new (c, kind, side, NULL, pairs) : NULL;
}

/* G_MAXUINT for a @win that is NULL, or too large to show. */
static guint
measure (const SsgReason *win)
{
  guint n_edges = win != NULL ? count_edges (win) : G_MAXUINT;

  return n_edges <= MAX_EDGES ? n_edges : G_MAXUINT;
}

/* The winner's. */
static SsgReason *
find_proof (Case *c)
{
  g_autoptr (SsgReason) pairs = NULL;
  g_autoptr (SsgReason) line = NULL;

  if (c->verdict->winner != c->mover)
    return find_pairs (c, SSG_REASON_TOO_LATE, c->before, c->opponent);
  if (ssg_graph_is_won_by (c->after[c->mover], c->mover))
    return reason_new (c, SSG_REASON_WINS_AT_ONCE, c->mover, NULL, NULL);

  pairs = find_pairs (c, SSG_REASON_PAIRS, c->after[c->mover], c->mover);
  line = find_forced_line (c);
  return measure (pairs) <= measure (line) ? g_steal_pointer (&pairs) : g_steal_pointer (&line);
}

/* The opponent's, after taking the edge. */
static SsgReason *
find_danger (const Case *c)
{
  if (ssg_graph_is_won_by (c->after[c->opponent], c->opponent))
    return reason_new (c, SSG_REASON_STOPS_THREAT, c->opponent, NULL, NULL);
  return find_pairs (c, SSG_REASON_STOPS_PAIRS, c->after[c->opponent], c->opponent);
}

/* Steps. */

static gboolean
wins_as_second (const SsgGraph *graph, SsgSide side)
{
  return ssg_lehman_classify (graph) == ssg_class_of_side (side);
}

/* Whether the two @edges were no pair of @side's before the move: to take one left the other of
 * some use. */
static gboolean
is_new (const Case *c, const SsgEdge *edges, SsgSide side)
{
  g_autoptr (SsgGraph) taken = ssg_graph_give (c->before, edges, 1, side);

  return ssg_graph_find_edge (taken, edges[1]) != SSG_NONE;
}

/* A pair that @side makes by taking the edge. Unless the game is lost anyway, it must be one that
 * matters: @side wins with it, and not without. */
static SsgReason *
find_new_pair (const Case *c, SsgReasonKind kind, SsgSide side)
{
  gboolean must_matter = c->verdict->winner == c->mover;
  g_autoptr (GArray) pairs = ssg_pairs_list (c->after[side], side);
  g_autoptr (GArray) old = ssg_pairs_list (c->before, side);
  guint n_tried = 0;

  if (must_matter && !wins_as_second (c->after[side], side))
    return NULL;

  g_array_sort (old, ssg_edge_compare);
  for (guint i = 0; i < pairs->len && n_tried < MAX_STEPS_TRIED; i += 2)
    {
      const SsgEdge *pair = &g_array_index (pairs, SsgEdge, i);
      g_autoptr (SsgGraph) lost = NULL;

      /* This quick test spares a large board most of the passes. */
      if (ssg_edges_contain (old, pair[0]) && ssg_edges_contain (old, pair[1]))
        continue;

      n_tried++;
      lost = ssg_graph_give (c->after[side], pair, 2, ssg_side_other (side));
      if (is_new (c, pair, side) && !(must_matter && wins_as_second (lost, side)))
        return reason_new (c, kind, side, NULL, g_array_append_vals (ssg_edges_new (), pair, 2));
    }
  return NULL;
}

static SsgReason *
find_step (const Case *c)
{
  gboolean wins = c->verdict->winner == c->mover;
  SsgEdge line[] = { c->edge, ssg_find_win_in_one (c->after[c->mover], c->mover) };
  SsgReason *step;

  if (!wins && line[1] != SSG_NONE)
    return reason_new (c, SSG_REASON_MAKES_THREAT, c->mover,
                       g_array_append_vals (ssg_edges_new (), line, 2), NULL);

  step = find_new_pair (c, SSG_REASON_MAKES_PAIR, c->mover);
  return step != NULL ? step : find_new_pair (c, SSG_REASON_STOPS_PAIR, c->opponent);
}

/* Lines. */

/* A winning move if there is one. It is much quicker than the hint, which finds the fastest win. */
static SsgEdge
find_likely_move (const SsgPosition *position, const SsgVerdict *verdict)
{
  g_autoptr (SsgGraph) whole = ssg_graph_new (position);
  g_autoptr (SsgGraph) graph = ssg_graph_prune (whole, NULL);
  SsgEdge edge = ssg_find_win_in_one (graph, position->to_move);

  if (edge == SSG_NONE)
    edge = ssg_find_win_in_one (graph, ssg_side_other (position->to_move));
  if (edge == SSG_NONE)
    edge = ssg_currents_find_strongest (graph, verdict->winning_moves,
                                        verdict->winner == position->to_move);
  return edge;
}

static SsgReason *
find_line (const Case *c, GCancellable *cancellable, GError **error)
{
  SsgEdge tempting = c->verdict->winner == c->mover
                         ? ssg_currents_find_strongest (c->before, c->verdict->winning_moves, FALSE)
                         : SSG_NONE;
  guint longest = c->before->n_edges > MAX_FREE_FOR_WHOLE_LINE ? SHORT_LINE : G_MAXUINT;
  g_autoptr (GArray) line = ssg_edges_new ();
  g_autoptr (SsgPosition) reached = NULL;

  ssg_edges_add (line, tempting != SSG_NONE ? tempting : c->edge);
  reached = ssg_position_new_child (c->position, ssg_edges_get (line, 0));
  while (line->len < longest && !ssg_position_is_over (reached)
         && !ssg_paths_connected (reached->board, reached->owners, SSG_THROUGH_CLAIMED))
    {
      g_autoptr (SsgVerdict) verdict = ssg_verdict_new (reached, cancellable, error);

      if (verdict == NULL)
        return NULL;
      ssg_edges_add (line, find_likely_move (reached, verdict));
      ssg_position_play (reached, ssg_edges_get (line, line->len - 1), NULL);
    }

  if (tempting != SSG_NONE)
    return reason_new (c, SSG_REASON_TEMPTATION, c->opponent, g_steal_pointer (&line), NULL);
  return reason_new (c, SSG_REASON_EXAMPLE, c->verdict->winner, g_steal_pointer (&line), NULL);
}

SsgReason *
ssg_reason_new (const SsgPosition *position, const SsgVerdict *verdict, SsgEdge edge,
                GCancellable *cancellable, GError **error)
{
  g_auto (Case) c = case_make (position, verdict, edge);
  guint n_winning = verdict->winning_moves->len;
  g_autoptr (SsgReason) proof = find_proof (&c);
  g_autoptr (SsgReason) danger = NULL;
  g_autoptr (SsgReason) step = NULL;

  if (measure (proof) <= MAX_EDGES)
    return g_steal_pointer (&proof);

  danger = 2 * n_winning <= verdict->n_moves ? find_danger (&c) : NULL;
  step = measure (danger) > FEW_EDGES ? find_step (&c) : NULL;
  if (step != NULL && (step->kind != SSG_REASON_STOPS_PAIR || n_winning <= 1))
    return g_steal_pointer (&step);
  if (measure (danger) <= MAX_EDGES)
    return g_steal_pointer (&danger);
  if (ssg_verdict_has_few_losing (verdict))
    return reason_new (&c, SSG_REASON_TREES, c.mover, NULL, NULL);
  return find_line (&c, cancellable, error);
}

guint
ssg_reason_measure (const SsgPosition *position, const SsgVerdict *verdict, SsgEdge edge)
{
  g_auto (Case) c = case_make (position, verdict, edge);
  g_autoptr (SsgReason) proof = find_proof (&c);
  g_autoptr (SsgReason) danger = find_danger (&c);
  guint n_edges = MIN (measure (proof), measure (danger));
  g_autoptr (SsgReason) step = n_edges > FEW_EDGES ? find_step (&c) : NULL;

  return step == NULL ? n_edges : G_MAXUINT;
}
