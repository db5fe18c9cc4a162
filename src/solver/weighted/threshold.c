/* Write each of the k routes as the set of free edges that it still needs. Short can claim one of
 * the routes exactly if it wins the Maker–Breaker game on these sets, as Maker. This is a
 * depth-first search of that game. Each level takes a bit, so it is at most 64 deep. An edge is
 * live if it is free and in some set; no other is worth taking.
 *
 * Each win comes with a carrier: free edges such that the win stands even if the loser gets all the
 * others. A winning move and the carrier after it make a carrier. Where every move loses, so do the
 * carriers after all the moves, taken together.
 *
 * That argument needs an extra edge never to hurt its owner, which is true under the weighted-full
 * rules. Under the weighted rules, a move that joins the terminals without completing a set loses,
 * so the search also keeps the graph with Short's edges contracted. A win of Cut's that relies on
 * such an ending has no carrier. It gets SSG_ALL_BITS, which rules nothing out. Any other win of
 * Cut's holds under both rules.
 */
#include "solver/weighted/threshold.h"

#include "solver/weighted/tight-search.h"

/* Smaller positions are quicker to search than to test, or to divide between threads. */
#define MIN_SETS_FOR_KERNEL 6
#define MIN_SETS_TO_SHARE 16

/* The sets soon get fewer, so a search seldom needs room for more copies of them than this. */
#define USUAL_COPIES 24

const char *const ssg_pruning_keywords[] = { "table",     "threats", "must-play", "domination",
                                             "supersets", "lehman",  "kernel",    "tight",
                                             "likes",     "detours", NULL };

typedef struct
{
  SsgSets sets;
  SsgSide mover;
  const SsgBitGraph *joined; /* all of Short's edges contracted; NULL under weighted-full */
} Node;

static SsgOutcome search (SsgWorker *self, const Node *node);

/* Counts a use of the @rule that gave @outcome, and passes that on. */
static inline SsgOutcome
pruned_by (SsgWorker *self, SsgPruning rule, SsgOutcome outcome)
{
  ssg_worker_count (self, rule);
  return outcome;
}

/* Supersets: Short cannot complete a set without completing those within it, so it may go. */
static inline SsgSets
claim (SsgWorker *self, const SsgSets *sets, SsgBits edge)
{
  SsgSets child = ssg_sets_claim (sets, edge, ssg_worker_uses (self, SSG_PRUNE_SUPERSETS));

  if (child.n_sets < sets->n_sets)
    ssg_worker_count (self, SSG_PRUNE_SUPERSETS);
  return child;
}

/* The outcome after the mover takes @edge. That is 0 for an edge without a bit, which under the
 * weighted rules is taken to lose for Short, since the bit graph cannot show what it joins. */
static SsgOutcome
try_move (SsgWorker *self, const Node *node, SsgBits edge, SsgBits threats)
{
  Node child = { .mover = ssg_side_other (node->mover), .joined = node->joined };
  SsgBitGraph joined;

  if (node->mover == SSG_SIDE_CUT)
    {
      child.sets = ssg_sets_remove (&node->sets, edge);
      return search (self, &child);
    }

  if (node->joined != NULL)
    {
      if (edge & threats)
        return (SsgOutcome){ SSG_SIDE_SHORT, 0 };
      if (edge == 0 || ssg_bit_graph_connects (node->joined, ssg_bits_first (edge)))
        return (SsgOutcome){ SSG_SIDE_CUT, SSG_ALL_BITS };
      joined = *node->joined;
      ssg_bit_graph_contract (&joined, ssg_bits_first (edge));
      child.joined = &joined;
    }
  child.sets = claim (self, &node->sets, edge);
  return search (self, &child);
}

static SsgOutcome
try_all_moves (SsgWorker *self, const Node *node, const SsgSummary *summary)
{
  SsgOutcome loss = { ssg_side_other (node->mover), 0 };
  SsgBits moves = summary->used & node->sets.free;
  gboolean is_shared = self->threshold.n_threads > 1 && node->sets.n_sets >= MIN_SETS_TO_SHARE;
  float merits[SSG_N_BITS];
  SsgEdgeStatistics statistics;

  ssg_sets_measure_edges (&node->sets, &statistics);
  for (SsgBits rest = moves; rest != 0; rest = ssg_bits_rest (rest))
    merits[ssg_bits_first (rest)] = (float) statistics.potential[ssg_bits_first (rest)];

  /* The first move most often wins, so all threads follow it. */
  for (gboolean is_first = TRUE; moves != 0 && !self->stopped; is_first = FALSE)
    {
      SsgBits dominated = 0;
      SsgOutcome outcome;
      guint e;

      if (is_shared && !is_first)
        e = ssg_worker_find_unshared (self, merits, moves, summary->hash);
      else
        e = ssg_find_best_move (merits, moves);

      if (is_shared)
        ssg_table_set_busy (self->threshold.table, summary->hash + e, TRUE);
      outcome = try_move (self, node, ssg_bit (e), summary->threats);
      if (is_shared)
        ssg_table_set_busy (self->threshold.table, summary->hash + e, FALSE);

      if (outcome.winner == node->mover)
        return (SsgOutcome){ node->mover, outcome.carrier | ssg_bit (e) };
      loss.carrier |= outcome.carrier;
      moves &= ~ssg_bit (e);

      /* Must-play: a move outside the carrier loses to the same strategy. */
      if (ssg_worker_uses (self, SSG_PRUNE_MUST_PLAY) && (moves & ~outcome.carrier) != 0)
        {
          ssg_worker_count (self, SSG_PRUNE_MUST_PLAY);
          moves &= outcome.carrier;
        }

      /* Domination: an edge d whose sets all hold e is useless without e. So Cut beats d with its
       * strategy against e, in which the two edges change places. It then needs e. */
      if (ssg_worker_uses (self, SSG_PRUNE_DOMINATION) && node->mover == SSG_SIDE_SHORT
          && outcome.carrier != SSG_ALL_BITS)
        dominated = ssg_sets_find_dominated (&statistics, moves, e);
      if (dominated != 0)
        {
          ssg_worker_count (self, SSG_PRUNE_DOMINATION);
          moves &= ~dominated;
          loss.carrier |= ssg_bit (e);
        }
    }
  return loss;
}

/* The steps of search() for a position that is not in the table. Each set is a route in the graph
 * of the live edges and Short's own, so what holds for all routes there holds for the sets. */
static SsgOutcome
expand (SsgWorker *self, const Node *node, const SsgSummary *summary)
{
  SsgBits live = summary->used & node->sets.free;
  SsgBitGraph graph;
  SsgBitKernel kernel;
  SsgOutcome outcome;

  if (node->sets.n_sets < MIN_SETS_FOR_KERNEL
      || !ssg_worker_uses (self, SSG_PRUNE_LEHMAN | SSG_PRUNE_KERNEL | SSG_PRUNE_TIGHT))
    return try_all_moves (self, node, summary);

  graph = self->cheap;
  for (SsgBits rest = summary->used & ~live; rest != 0; rest = ssg_bits_rest (rest))
    ssg_bit_graph_contract (&graph, ssg_bits_first (rest));
  kernel = ssg_bit_graph_find_kernel (&graph, live, node->mover);

  /* Step 5. Lehman: if Cut wins the classic game, it breaks every set. */
  if (ssg_worker_uses (self, SSG_PRUNE_LEHMAN) && !kernel.short_connects)
    return pruned_by (self, SSG_PRUNE_LEHMAN, (SsgOutcome){ SSG_SIDE_CUT, kernel.answered });

  /* Step 6. Kernel: Cut answers every move outside it there too, and no route can leave it. */
  if (ssg_worker_uses (self, SSG_PRUNE_KERNEL) && kernel.short_connects && kernel.inside != live)
    {
      outcome = search (self, &(Node){ ssg_sets_remove (&node->sets, live & ~kernel.inside),
                                       node->mover, node->joined });
      if (outcome.winner == SSG_SIDE_CUT)
        outcome.carrier |= kernel.answered;
      return pruned_by (self, SSG_PRUNE_KERNEL, outcome);
    }

  /* Step 7. Tight. Under the weighted rules, an edge of Short's that is in no set may still join
   * the terminals too soon. Short's win stands if those edges join no live ones. */
  if (ssg_worker_uses (self, SSG_PRUNE_TIGHT) && kernel.is_tight && kernel.inside == live)
    {
      outcome = ssg_tight_search (self, &node->sets, live, &graph, node->mover);
      if (outcome.winner == SSG_SIDE_CUT || node->joined == NULL
          || ssg_bit_graph_hash (node->joined, live) == ssg_bit_graph_hash (&graph, live))
        return pruned_by (self, SSG_PRUNE_TIGHT, outcome);
    }

  /* Step 8. Try the moves, most potential first. */
  return try_all_moves (self, node, summary);
}

/* Short carries out a threat. Cut must stop it, and cannot stop two. */
static SsgOutcome
answer_threats (SsgWorker *self, const Node *node, SsgBits threats)
{
  SsgBits first = ssg_bits_lowest (threats), second = ssg_bits_lowest (ssg_bits_rest (threats));
  SsgOutcome outcome;

  if (node->mover == SSG_SIDE_SHORT)
    return (SsgOutcome){ SSG_SIDE_SHORT, first };
  if (second != 0)
    return (SsgOutcome){ SSG_SIDE_SHORT, first | second };

  outcome = try_move (self, node, first, threats);
  outcome.carrier |= first;
  return outcome;
}

static SsgOutcome
search (SsgWorker *self, const Node *node)
{
  SsgSummary summary = ssg_sets_summarize (&node->sets);
  SsgBits live = summary.used & node->sets.free;
  guint64 sets_key = ssg_make_key (summary.hash, node->sets.n_sets, live, node->mover),
          key = sets_key;
  gint64 nodes_before = self->nodes;
  SsgOutcome outcome;
  gboolean is_known;

  /* Step 1. The game is over. */
  self->nodes += 1 + node->sets.n_sets / SSG_SETS_PER_NODE;
  if (summary.is_won)
    return (SsgOutcome){ SSG_SIDE_SHORT, 0 };
  if (node->sets.n_sets == 0)
    return (SsgOutcome){ SSG_SIDE_CUT, 0 };

  /* Step 2. The search is over. */
  if (ssg_worker_must_stop (self, node->sets.sets, node->sets.n_sets))
    return (SsgOutcome){ SSG_SIDE_CUT, 0 };

  /* Step 3. Threats. */
  if (ssg_worker_uses (self, SSG_PRUNE_THREATS) && summary.threats != 0)
    return pruned_by (self, SSG_PRUNE_THREATS, answer_threats (self, node, summary.threats));

  /* Step 4. Table. Under the weighted rules, only Cut's wins with a carrier depend on the sets
   * alone. The other outcomes have a key that also says which moves would join the terminals. */
  if (!ssg_worker_uses (self, SSG_PRUNE_TABLE))
    return expand (self, node, &summary);
  is_known = ssg_table_lookup (self->threshold.table, sets_key, &outcome);
  if (node->joined != NULL && !(is_known && outcome.winner == SSG_SIDE_CUT))
    {
      key += ssg_bit_graph_hash (node->joined, live);
      is_known = ssg_table_lookup (self->threshold.table, key, &outcome);
    }
  if (is_known)
    return pruned_by (self, SSG_PRUNE_TABLE, outcome);

  outcome = expand (self, node, &summary);
  if (outcome.winner == SSG_SIDE_CUT && outcome.carrier != SSG_ALL_BITS)
    key = sets_key;
  if (!self->stopped)
    ssg_table_store (self->threshold.table, key, outcome, self->nodes - nodes_before);
  return outcome;
}

/* The root differs from other nodes in that its moves, and their order, are given. */
static void
search_root (SsgWorker *self, const Node *root)
{
  SsgSummary summary = ssg_sets_summarize (&root->sets);
  SsgBits must_play = summary.used;

  self->winner = ssg_side_other (root->mover);
  for (guint i = 0; i < self->threshold.n_moves && self->winner != root->mover && !self->stopped;
       i++)
    {
      SsgBits edge = ssg_routes_find_bit (self->threshold.routes, self->threshold.moves[i]);
      SsgOutcome outcome;

      /* The first move is tried even if it is not live: where it will do, it is the one to keep. */
      if (i > 0 && !(edge & must_play))
        continue;
      outcome = try_move (self, root, edge, summary.threats);
      self->winner = outcome.winner;
      self->move = self->threshold.moves[i];
      if (ssg_worker_uses (self, SSG_PRUNE_MUST_PLAY))
        must_play &= outcome.carrier;
    }
}

static gpointer
work (gpointer data)
{
  SsgWorker *self = data;
  const SsgPosition *position = self->threshold.position;
  const SsgRoutes *routes = self->threshold.routes;
  guint n_routes = self->threshold.n_routes;
  gsize size = (gsize) (n_routes + 1) * (SSG_N_BITS + 2 * SSG_ROOM_PER_SET);
  g_autofree SsgBits *stack = NULL;
  Node root = { { NULL, n_routes, SSG_ALL_BITS }, position->to_move, NULL };
  SsgBitGraph joined;

  if (self->threshold.memory > 0)
    size = CLAMP (self->threshold.memory / self->threshold.n_threads / sizeof (SsgBits),
                  (gsize) (n_routes + 1) * USUAL_COPIES, size);
  stack = root.sets.sets = g_new (SsgBits, size);
  self->stack_end = stack + size;
  for (guint i = 0; i < n_routes; i++)
    stack[i] = ssg_routes_get (routes, i)->needs;
  ssg_routes_make_graph (routes, ssg_routes_get (routes, n_routes - 1)->cost, &self->cheap);
  if (position->board->rules == SSG_RULES_WEIGHTED)
    {
      ssg_routes_make_graph (routes, SSG_WEIGHT_INFINITE, &joined);
      root.joined = &joined;
    }

  search_root (self, &root);
  g_atomic_int_set (self->stop, TRUE);
  return NULL;
}

/* As many as are asked for, and have room for their stacks. */
static guint
count_threads (const SsgThreshold *threshold)
{
  gsize each = (threshold->n_routes + 1) * sizeof (SsgBits) * USUAL_COPIES;

  if (threshold->memory == 0)
    return threshold->n_threads;
  return CLAMP (threshold->memory / each, 1, threshold->n_threads);
}

SsgSide
ssg_threshold_search (const SsgThreshold *threshold, SsgBudget *budget, SsgCounts *counts,
                      SsgEdge *move)
{
  guint n_threads = count_threads (threshold);
  gint64 nodes = MIN (threshold->node_limit / n_threads, budget->nodes - budget->spent);
  SsgBudget each = { budget->deadline, nodes, 0, budget->cancellable };
  g_autofree SsgWorker *workers = g_new (SsgWorker, n_threads);
  g_autofree GThread **threads = g_new0 (GThread *, n_threads);
  SsgSide winner = SSG_SIDE_NONE;
  int stop = FALSE;

  for (guint i = 0; i < n_threads; i++)
    {
      workers[i] = (SsgWorker){ *threshold, each, &stop, .counts = counts[i] };
      workers[i].threshold.n_threads = n_threads;
    }

  /* A thread that the system denies is no loss but for the speed. */
  for (guint i = 1; i < n_threads; i++)
    threads[i] = g_thread_try_new ("weighted search", work, &workers[i], NULL);
  work (&workers[0]);

  for (guint i = 0; i < n_threads; i++)
    {
      if (i > 0 && threads[i] == NULL)
        continue;
      g_clear_pointer (&threads[i], g_thread_join);
      ssg_budget_spend (budget, workers[i].nodes);
      counts[i] = workers[i].counts;
      if (!workers[i].stopped)
        {
          counts[i].n_answers++;
          winner = workers[i].winner;
          *move = workers[i].move;
        }
    }
  return winner;
}
