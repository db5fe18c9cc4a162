/* The master plays the hint. In a won game on a large board it keeps a proof instead, and repairs
 * it. */
#include "players/levels.h"
#include "solver/classic/tiebreak.h"
#include "solver/hint.h"
#include "solver/proof/prover.h"
#include "solver/proof/repair.h"

/* Below this, the hint takes no time to speak of, and wins sooner. */
#define MIN_EDGES_TO_REPAIR 2000

typedef struct
{
  SsgPlayer parent;
  SsgSearch *search;
  SsgRepair *repair;
  SsgBoard *board; /* that the repair belongs to */
  SsgSide side;
} Master;

static void
drop_proof (Master *self)
{
  g_clear_pointer (&self->repair, ssg_repair_free);
  g_clear_pointer (&self->board, ssg_board_unref);
}

static void
master_clear (SsgPlayer *player)
{
  Master *self = (Master *) player;

  drop_proof (self);
  ssg_search_free (self->search);
}

static SsgEdge
answer_by_repair (Master *self, const SsgPosition *position)
{
  g_autoptr (SsgGraph) graph = NULL;
  SsgEdge finish;

  if (self->board != position->board || self->side != position->to_move
      || !ssg_repair_follow (self->repair, position))
    return SSG_NONE;

  graph = ssg_graph_new (position);
  finish = ssg_find_win_in_one (graph, position->to_move);
  return finish != SSG_NONE ? finish : ssg_repair_reply (self->repair);
}

static void
keep_proof (Master *self, const SsgPosition *position, SsgEdge winning_move,
            GCancellable *cancellable)
{
  g_autoptr (SsgPosition) after = ssg_position_new_child (position, winning_move);
  g_autoptr (SsgProof) proof = ssg_prove (after, cancellable, NULL);

  if (proof == NULL)
    return;

  drop_proof (self);
  self->repair = ssg_repair_new (proof, after);
  self->board = ssg_board_ref (position->board);
  self->side = position->to_move;
}

static SsgEdge
master_choose (SsgPlayer *player, const SsgPosition *position, GCancellable *cancellable,
               GError **error)
{
  Master *self = (Master *) player;
  SsgEdge reply = answer_by_repair (self, position);
  g_autoptr (SsgVerdict) verdict = NULL;
  SsgHint hint;

  if (reply != SSG_NONE)
    return reply;

  ssg_search_set_limits (self->search, &player->limits);
  verdict = ssg_verdict_new (position, cancellable, error);
  if (verdict == NULL
      || !ssg_hint_search (&hint, position, verdict, self->search, player->random, cancellable,
                           error))
    return SSG_NONE;

  /* A proof knows nothing of costs, so it serves only where none is at stake. */
  if (hint.winner == hint.mover && hint.lower == SSG_WEIGHT_INFINITE
      && position->board->n_edges >= MIN_EDGES_TO_REPAIR)
    keep_proof (self, position, hint.edge, cancellable);
  return hint.edge;
}

SsgPlayer *
ssg_master_new (guint32 seed)
{
  Master *self = ssg_player_alloc (sizeof (Master), seed);

  self->parent.choose = master_choose;
  self->parent.clear = master_clear;
  self->search = ssg_search_new ();
  return &self->parent;
}
