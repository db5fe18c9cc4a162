/* Kocsis and Szepesvári's UCT. Each simulation descends the tree, always to the child whose mean
 * reward plus a bonus for being little tried is highest, plays the game out at random, and adds the
 * result to the nodes on the way.
 *
 * A playout is an order of the free edges, which the sides take in turn: its start comes from the
 * tree, and the rest is shuffled. */
#include "players/monte-carlo.h"

#include "base/union-find.h"

#include <math.h>

#define MAX_NODES 4000000
#define VISITS_TO_EXPAND 4

typedef struct
{
  SsgEdge edge;
  guint32 first_child; /* 0 until it is expanded */
  guint32 visits;
  float reward; /* the mean, for the side that took the edge */
} Node;

typedef struct
{
  SsgPlayer parent;
  SsgMonteCarloTuning tuning;
} MonteCarlo;

typedef struct
{
  const SsgPosition *position;
  GRand *random;
  double price, cheapest, exploration;
  GArray *nodes;
  GArray *line;   /* the nodes of this playout, below the root */
  GArray *order;  /* the free edges */
  guint32 *place; /* of each edge in @order */
  SsgUnionFind *joined_at_root, *joined;
  guint8 *owners;
} Tree;

static Node *
get_node (const Tree *self, guint32 index)
{
  return &g_array_index (self->nodes, Node, index);
}

static void
swap_places (Tree *self, guint32 a, guint32 b)
{
  SsgEdge *order = (SsgEdge *) self->order->data, edge = order[a];

  order[a] = order[b];
  order[b] = edge;
  self->place[order[a]] = a;
  self->place[order[b]] = b;
}

/* One step of a shuffle: brings a random one of the edges from @place on to @place. */
static void
shuffle_one (Tree *self, guint32 place)
{
  guint64 scaled = (guint64) g_rand_int (self->random) * (self->order->len - place);

  swap_places (self, place, place + (guint32) (scaled >> 32));
}

static void
expand (Tree *self, guint32 index, guint32 depth)
{
  get_node (self, index)->first_child = self->nodes->len;
  for (guint32 i = depth; i < self->order->len; i++)
    {
      shuffle_one (self, i);
      g_array_append_vals (self->nodes, &(Node){ .edge = ssg_edges_get (self->order, i) }, 1);
    }
}

static guint32
select_child (const Tree *self, const Node *parent, guint32 n_children)
{
  float bonus = (float) (self->exploration * sqrt (log (parent->visits + 1))), highest = -1;
  guint32 best = parent->first_child;

  for (guint32 i = parent->first_child; i < parent->first_child + n_children; i++)
    {
      const Node *child = get_node (self, i);
      float score;

      if (child->visits == 0)
        return i;
      score = child->reward + bonus / sqrtf ((float) child->visits);
      if (score > highest)
        {
          highest = score;
          best = i;
        }
    }
  return best;
}

static void
descend (Tree *self)
{
  g_array_set_size (self->line, 0);
  for (guint32 index = 0, depth = 0; depth < self->order->len; depth++)
    {
      const Node *node = get_node (self, index);
      gboolean may_grow = node->visits >= VISITS_TO_EXPAND && self->nodes->len <= MAX_NODES;

      if (node->first_child == 0 && index != 0 && !may_grow)
        return;
      if (node->first_child == 0)
        expand (self, index, depth);
      index = select_child (self, get_node (self, index), self->order->len - depth);
      swap_places (self, depth, self->place[get_node (self, index)->edge]);
      g_array_append_val (self->line, index);
    }
}

/* Cut's reward, from 0 to 1. Only Short's edges are drawn: the rest are Cut's, in any order. */
static double
play_out (Tree *self)
{
  const SsgBoard *board = self->position->board;
  guint32 first_turn = self->position->to_move == SSG_SIDE_SHORT ? 0 : 1;
  gboolean connected = FALSE;
  double cost;

  memcpy (self->owners, self->position->owners, board->n_edges);
  memcpy (self->joined, self->joined_at_root, board->n_vertices * sizeof (SsgUnionFind));
  for (guint32 turn = first_turn, next = self->line->len; turn < self->order->len && !connected;
       turn += 2)
    {
      guint32 place = turn;
      SsgEdge edge;

      if (turn >= self->line->len)
        {
          place = next++;
          shuffle_one (self, place);
        }
      edge = ssg_edges_get (self->order, place);
      self->owners[edge] = SSG_SIDE_SHORT;
      if (board->rules == SSG_RULES_WEIGHTED_FULL)
        continue;

      connected = ssg_union_find_join (self->joined, board->ends[edge].u, board->ends[edge].v)
                  && ssg_board_are_terminals_joined (board, self->joined);
    }

  if (!ssg_rules_are_weighted (board->rules) || (board->rules == SSG_RULES_WEIGHTED && !connected))
    return connected ? 0 : 1;
  cost =
      (double) ssg_paths_cheapest (board, self->owners, SSG_THROUGH_CLAIMED, board->weights, NULL);
  return (MIN (cost, self->price) - self->cheapest) / (self->price - self->cheapest);
}

static void
simulate (Tree *self)
{
  SsgSide mover = self->position->to_move;
  double reward;

  descend (self);
  reward = play_out (self);
  get_node (self, 0)->visits++;
  for (guint i = 0; i < self->line->len; i++, mover = ssg_side_other (mover))
    {
      Node *node = get_node (self, g_array_index (self->line, guint32, i));
      float own = (float) (mover == SSG_SIDE_CUT ? reward : 1 - reward);

      node->visits++;
      node->reward += (own - node->reward) / (float) node->visits;
    }
}

static SsgEdge
find_most_visited (const Tree *self)
{
  const Node *best = get_node (self, 1);

  for (const Node *child = best; child <= get_node (self, self->order->len); child++)
    if (child->visits > best->visits
        || (child->visits == best->visits && child->reward > best->reward))
      best = child;
  return best->edge;
}

static SsgEdge
monte_carlo_choose (SsgPlayer *player, const SsgPosition *position, GCancellable *cancellable,
                    GError **error)
{
  const SsgMonteCarloTuning *tuning = &((MonteCarlo *) player)->tuning;
  const SsgBoard *board = position->board;
  SsgBudget budget = ssg_budget_new (&player->limits, cancellable);
  double cheapest = (double) ssg_paths_cheapest (board, position->owners, SSG_THROUGH_UNCUT,
                                                 board->weights, NULL);
  g_autoptr (GArray) nodes = g_array_new (FALSE, TRUE, sizeof (Node));
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (GArray) order = ssg_position_list_moves (position);
  g_autofree guint32 *place = ssg_indices_new (board->n_edges);
  g_autofree SsgUnionFind *joined_at_root = ssg_paths_join_claimed (board, position->owners);
  g_autofree SsgUnionFind *joined = ssg_union_find_new (board->n_vertices);
  g_autofree guint8 *owners = ssg_bytes_new (board->n_edges, 0);
  double price = (cheapest + 1) * tuning->price;
  Tree tree = { position, player->random, price,  cheapest, tuning->exploration, nodes, line, order,
                place,    joined_at_root, joined, owners };

  for (guint32 i = 0; i < order->len; i++)
    place[ssg_edges_get (order, i)] = i;

  g_array_set_size (nodes, 1);
  do
    simulate (&tree);
  while (ssg_budget_spend (&budget, ssg_nodes_of_pass (board->n_edges)));
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return SSG_NONE;
  return find_most_visited (&tree);
}

SsgPlayer *
ssg_monte_carlo_player_new (const SsgMonteCarloTuning *tuning, guint32 seed)
{
  MonteCarlo *self = ssg_player_alloc (sizeof (MonteCarlo), seed);

  self->parent.choose = monte_carlo_choose;
  self->tuning = *tuning;
  return &self->parent;
}
