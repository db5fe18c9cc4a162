/* The tree starts as the first moves, each with the model's guess. Again and again we follow the
 * most promising moves to a leaf, give it children, and take the best of their costs back up. Only
 * the edges with most current are tried.
 *
 * A guess is off by a few per cent, so the best of several is often just the luckiest. Hence a move
 * is judged half by that minimax cost, and half by the mean of all that came back through it. And
 * as in Kocsis and Szepesvári's search, one that has seldom been followed gets the benefit of the
 * doubt. */
#include "solver/weighted/lookahead.h"

#include "solver/weighted/compare.h"

#include <math.h>

#define N_FIRST_MOVES 16
#define N_LATER_MOVES 8
#define MAX_NODES 400000

/* As shares of the cost: what the doubt about a move adds while searching, and takes in the end. */
#define CURIOSITY 0.03
#define CAUTION 0.02

typedef struct
{
  float cost, mean;
  guint32 n_visits;
  guint32 first_child; /* 0 at a leaf */
  guint8 n_children;
  guint8 move;        /* the index of an edge in the graph before it */
  guint8 is_finished; /* every line below has been followed to the end of the game */
} Node;

/* A first move. Its graph is that before the move, or after it if the node has no move. */
typedef struct
{
  SsgEdge edge;
  const SsgTightGraph *graph;
} Start;

#define NO_MOVE G_MAXUINT8

typedef struct
{
  const SsgModel *model;
  SsgBudget *budget;
  SsgSide mover;
  GArray *nodes; /* the root, its children, and then all others */
  Start starts[N_FIRST_MOVES];
} Lookahead;

static inline Node *
get_node (const Lookahead *self, guint index)
{
  return &g_array_index (self->nodes, Node, index);
}

/* Makes higher better for @side. */
static inline double
get_merit (SsgSide side, double cost)
{
  return side == SSG_SIDE_CUT ? cost : -cost;
}

static inline double
get_expected (const Node *node)
{
  return node->is_finished ? node->cost : (node->cost + node->mean) / 2;
}

/* A guess takes about as long as a node of the threshold search for every few edges. */
static void
add_leaf (Lookahead *self, const SsgTightGraph *graph, guint move)
{
  Node leaf = { (float) graph->cost, .n_visits = 1, .move = move,
                .is_finished = graph->n_edges == 0 };
  SsgFeatures features;

  if (graph->n_edges > 0)
    {
      ssg_features_measure (&features, graph);
      leaf.cost = (float) ssg_model_evaluate (self->model, &features);
    }
  leaf.mean = leaf.cost;
  g_array_append_val (self->nodes, leaf);
  ssg_budget_spend (self->budget, 1 + graph->n_edges / 4);
}

static void
sort_by_current (const SsgTightGraph *graph, guint8 *order)
{
  SsgFeatures features;

  ssg_features_measure (&features, graph);
  ssg_features_sort_edges (&features, graph->n_edges, order);
}

/* Gives a node the first moves of @order that keep the connection: one at least, whatever the
 * budget. */
static void
expand (Lookahead *self, guint index, const SsgTightGraph *graph, const guint8 *order,
        guint n_wanted)
{
  guint first = self->nodes->len;
  guint8 is_open[SSG_MAX_TIGHT_EDGES];
  SsgTightGraph after;

  memset (is_open, TRUE, graph->n_edges);
  for (guint i = 0; i < graph->n_edges && self->nodes->len < first + n_wanted; i++)
    {
      if (!is_open[order[i]])
        continue;
      ssg_tight_graph_play (graph, order[i], &after);
      ssg_tight_graph_drop_equal_cuts (graph, &after, is_open);
      if (!ssg_tight_graph_is_lost (&after))
        add_leaf (self, &after, order[i]);
      if (index == 0 && self->nodes->len > first && !ssg_budget_spend (self->budget, 0))
        break;
    }
  get_node (self, index)->first_child = first;
  get_node (self, index)->n_children = self->nodes->len - first;
}

static void
back_up (Lookahead *self, Node *node, SsgSide mover)
{
  const Node *children = get_node (self, node->first_child);

  node->cost = children[0].cost;
  node->is_finished = TRUE;
  for (guint i = 0; i < node->n_children; i++)
    {
      if (get_merit (mover, children[i].cost) > get_merit (mover, node->cost))
        node->cost = children[i].cost;
      node->is_finished &= children[i].is_finished;
    }
}

/* The most promising child that is not finished. */
static guint
choose_child (const Lookahead *self, const Node *node, SsgSide mover)
{
  double best_merit = -INFINITY, doubt = CURIOSITY * node->cost * sqrt (log (node->n_visits + 2));
  guint best = 0;

  for (guint i = node->first_child; i < node->first_child + node->n_children; i++)
    {
      const Node *child = get_node (self, i);
      double merit = get_merit (mover, get_expected (child)) + doubt / sqrt (child->n_visits);

      if (!child->is_finished && merit > best_merit)
        {
          best = i;
          best_merit = merit;
        }
    }
  return best;
}

/* Goes down to a leaf, expands it, and comes back. */
static void
deepen (Lookahead *self)
{
  guint line[SSG_MAX_TIGHT_EDGES + 2] = { 0, choose_child (self, get_node (self, 0), self->mover) };
  guint depth = 1;
  guint8 order[SSG_MAX_TIGHT_EDGES];
  const SsgTightGraph *start = self->starts[line[1] - 1].graph;
  const Node *leaf;
  SsgTightGraph graph;

  g_assert (start != NULL);
  graph = *start;
  for (;; depth++)
    {
      const Node *node = get_node (self, line[depth]);

      if (node->move != NO_MOVE)
        ssg_tight_graph_play (&graph, node->move, &graph);
      if (node->first_child == 0)
        break;
      line[depth + 1] = choose_child (self, node, graph.mover);
    }

  ssg_budget_spend (self->budget, depth * (1 + graph.n_edges / 12));
  sort_by_current (&graph, order);
  expand (self, line[depth], &graph, order, N_LATER_MOVES);
  leaf = get_node (self, line[depth]);
  for (SsgSide mover = graph.mover; depth != G_MAXUINT; depth--, mover = ssg_side_other (mover))
    {
      Node *node = get_node (self, line[depth]);

      back_up (self, node, mover);
      node->mean += (leaf->cost - node->mean) / (float) ++node->n_visits;
    }
}

static double
judge_start (const Lookahead *self, guint8 index)
{
  const Node *node = get_node (self, 1 + index);

  return get_merit (self->mover, get_expected (node))
         - (node->is_finished ? 0 : CAUTION * node->cost / sqrt (node->n_visits));
}

static int
compare_starts (gconstpointer a, gconstpointer b, gpointer data)
{
  return ssg_order_highest_first (judge_start (data, *(const guint8 *) a),
                                  judge_start (data, *(const guint8 *) b));
}

/* Searches from the first moves, and brings them to the front of @moves, best first. */
static SsgForecast
search (Lookahead *self, GArray *moves)
{
  guint n_starts = get_node (self, 0)->n_children;
  guint8 order[N_FIRST_MOVES] = { 0 };

  back_up (self, get_node (self, 0), self->mover);
  while (!get_node (self, 0)->is_finished && self->nodes->len < MAX_NODES
         && ssg_budget_spend (self->budget, 0))
    deepen (self);

  for (guint i = 0; i < n_starts; i++)
    order[i] = i;
  g_qsort_with_data (order, (int) n_starts, 1, compare_starts, self);
  for (guint i = n_starts; i-- > 0;)
    {
      SsgEdge edge = self->starts[order[i]].edge;
      guint place = 0;

      while (ssg_edges_get (moves, place) != edge)
        place++;
      g_array_prepend_val (g_array_remove_index (moves, place), edge);
    }
  return (SsgForecast){ get_expected (get_node (self, 1 + order[0])),
                        ssg_budget_spend (self->budget, 0) };
}

static GArray *
nodes_new (void)
{
  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (Node)),
                              &(Node){ .first_child = 1 }, 1);
}

SsgForecast
ssg_lookahead_rank (GArray *moves, const SsgTightGraph *graph, const SsgModel *model,
                    SsgBudget *budget)
{
  g_autoptr (GArray) nodes = nodes_new ();
  Lookahead self = { model, budget, graph->mover, .nodes = nodes };
  guint8 order[SSG_MAX_TIGHT_EDGES];

  sort_by_current (graph, order);
  g_array_set_size (moves, 0);
  for (guint i = 0; i < graph->n_edges; i++)
    ssg_edges_add (moves, graph->edges[order[i]].origin);

  expand (&self, 0, graph, order, N_FIRST_MOVES);
  for (guint i = 1; i < nodes->len; i++)
    self.starts[i - 1] = (Start){ graph->edges[get_node (&self, i)->move].origin, graph };
  return search (&self, moves);
}

SsgForecast
ssg_lookahead_sort (GArray *moves, const SsgPosition *position, const SsgModel *model,
                    SsgBudget *budget)
{
  g_autoptr (GPtrArray) graphs =
      g_ptr_array_new_with_free_func ((GDestroyNotify) ssg_tight_graph_free);
  g_autoptr (GArray) nodes = nodes_new ();
  Lookahead self = { model, budget, position->to_move, .nodes = nodes };

  for (guint i = 0;
       i < MIN (moves->len, N_FIRST_MOVES) && ssg_budget_spend (budget, position->board->n_edges);
       i++)
    {
      g_autoptr (SsgPosition) after = ssg_position_new_child (position, ssg_edges_get (moves, i));
      guint n_spared;
      SsgTightGraph *graph =
          ssg_position_is_over (after) ? NULL : ssg_tight_graph_new (after, &n_spared);

      /* A move that connects is for the exact search to judge. */
      if (graph == NULL)
        return (SsgForecast){ -1, TRUE };
      g_ptr_array_add (graphs, graph);
      self.starts[i] = (Start){ ssg_edges_get (moves, i), graph };
      add_leaf (&self, graph, NO_MOVE);
    }
  get_node (&self, 0)->n_children = graphs->len;
  return graphs->len > 0 ? search (&self, moves) : (SsgForecast){ -1, FALSE };
}
