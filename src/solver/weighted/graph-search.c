/* A depth-first search in which each answer is a bound, often a better one than was asked for. Each
 * level takes an edge, so the depth is limited as the graph's size is.
 *
 * A position first looks at all of its moves, since the table or the detours decide most. It then
 * searches the others: first those that a guess says will win, and that leave little to prove.
 * Where the guess is far from the limit, one side is the favourite. The other's moves must then all
 * be refuted, and need no guess. Guesses are slow, so Cut's moves and the favourite's get one only
 * when they would be next without it.
 *
 * No answer depends on a guess. Threads work as in worker.h. */
#include "solver/weighted/graph-search.h"

#include "solver/bits.h"
#include "solver/weighted/evaluation.h"

#include <math.h>

#define NODES_PER_CHECK 64
#define MIN_EDGES_TO_SHARE 18
#define N_BUSY 1024

/* For the order of moves. A guess is off by this share, times the root of the graph's size. */
#define GUESS_ERROR 0.025

/* The logarithm of how much longer a search takes for one more vertex, and for each mean weight
 * that lies between the limit and the bound that would end the search. */
#define WORK_PER_VERTEX 0.35f
#define WORK_PER_WEIGHT_ABOVE_DETOUR 1.65
#define WORK_PER_WEIGHT_BELOW_ROUTE 0.65

/* More of the same for Cut's proofs, which take most of the time. They try all of Short's claims,
 * and one in a triangle makes twins and so leaves a smaller graph. Cut also does well to thin a
 * terminal, and to keep its lead, which is counted in mean weights. */
#define WORK_PER_MISSING_TRIANGLE 1.2f
#define WORK_PER_TERMINAL_EDGE 0.5f
#define WORK_PER_LEAD 0.4
#define USUAL_LEAD 2

/* And for Short's near the cost, by the number of edges that the route is likely to have. */
#define WORK_PER_STEP 1.5
#define USUAL_STEPS 3

/* On a graph of up to this size, a claim that looks this good is searched before the rest are seen.
 */
#define MAX_HASTY_VERTICES 16
#define ENOUGH_MERIT 0.35f

#define N_FAVOURS 256
#define LEARNING_RATE 0.1f

typedef struct
{
  SsgGraphSearch search;
  SsgWeight limit;
  double mean_weight;
  SsgBudget budget;
  int *stop;     /* set by the first thread to end */
  guint64 *busy; /* the graphs that some thread is searching. A mark may get lost */

  gint64 nodes;
  gboolean stopped; /* from then on, answers mean nothing */
  SsgCounts counts;
  SsgWeight answer;
  SsgEdge move;

  float favours[2][N_FAVOURS]; /* by side and edge: how often it has lately won, when it was looked
                                  at */
} Worker;

/* A move that is still to be searched. */
typedef struct
{
  guint64 mark;
  float ease;  /* minus the logarithm of the work, should it win */
  float doubt; /* by how many errors the guess says that it loses; NAN until there is one */
  guint index;
} Move;

static inline gboolean
uses (Worker *self, SsgPruning rule)
{
  return (self->search.pruning & rule) != 0;
}

/* Counts a use of the @rule that gave @bound, and passes that on. */
static inline SsgWeight
pruned_by (Worker *self, SsgPruning rule, SsgWeight bound)
{
  self->counts.n_pruned[ssg_bits_first (rule)]++;
  return bound;
}

static inline gboolean
is_won_by (const Worker *self, SsgSide side, SsgWeight bound)
{
  return (bound <= self->limit) == (side == SSG_SIDE_SHORT);
}

/* The better of two bounds for @side. */
static inline SsgWeight
prefer (SsgSide side, SsgWeight a, SsgWeight b)
{
  return side == SSG_SIDE_SHORT ? MIN (a, b) : MAX (a, b);
}

/* The bound of @range that answers the question, or −1. */
static inline SsgWeight
get_answer (const Worker *self, SsgRange range)
{
  if (range.lower > self->limit)
    return range.lower;
  return range.upper <= self->limit ? range.upper : -1;
}

/* The index of an edge that joins the terminals, or the number of edges. Only 0 and 1 add up to 1.
 */
static inline guint
find_direct_edge (const SsgTightGraph *graph)
{
  guint e = 0;

  while (e < graph->n_edges && graph->edges[e].ends[0] + graph->edges[e].ends[1] != 1)
    e++;
  return e;
}

static inline SsgWeight
get_direct_cost (const SsgTightGraph *graph, guint index)
{
  const SsgTightEdge *edge = &graph->edges[index];

  return ssg_tight_graph_get_crossing (graph, edge->ends[0], edge->ports[0]) + edge->weight
         + ssg_tight_graph_get_crossing (graph, edge->ends[1], edge->ports[1]);
}

static SsgRange
look_up (Worker *self, const SsgTightKey *key)
{
  if (!uses (self, SSG_PRUNE_TABLE))
    return (SsgRange){ 0, SSG_WEIGHT_INFINITE };
  return ssg_tight_table_lookup (self->search.table, key,
                                 uses (self, SSG_PRUNE_LIKES)
                                     ? &self->counts.n_pruned[ssg_bits_first (SSG_PRUNE_LIKES)]
                                     : NULL);
}

/* The second term is about the logarithm of the chance that it wins. */
static inline float
get_merit (const Move *move)
{
  if (isnan (move->doubt))
    return move->ease;
  return move->ease - (move->doubt + sqrtf (move->doubt * move->doubt + 2)) / 2;
}

static double
count_steps (const SsgTightGraph *graph, const SsgFeatures *features)
{
  double sum = 0;

  for (guint e = 0; e < graph->n_edges; e++)
    sum += features->currents[e];
  return sum;
}

/* Detours: the answer for the graph @after a @move, if they give one, or −1. If @guesses, it sets
 * the move's doubt, and otherwise takes from its ease. */
static SsgWeight
measure_detours (Worker *self, const SsgTightGraph *after, const SsgTightEnds *grouped,
                 gboolean guesses, Move *move)
{
  SsgTightDetours detours;
  SsgFeatures features;
  double lead;

  self->nodes += after->n_edges / 16;
  ssg_tight_detours_measure (&detours, after, grouped);
  if (detours.dearest > self->limit && uses (self, SSG_PRUNE_DETOURS))
    return pruned_by (self, SSG_PRUNE_DETOURS, detours.dearest);
  if (!guesses)
    {
      move->ease -= (float) (WORK_PER_WEIGHT_ABOVE_DETOUR * (double) (self->limit - detours.dearest)
                             / self->mean_weight);
      return -1;
    }

  self->nodes += after->n_edges / 8;
  ssg_features_measure_with (&features, after, grouped, &detours);
  lead = ssg_model_evaluate (&ssg_tuned_model, &features) - (double) self->limit - 1;
  move->doubt = (float) ((after->mover == SSG_SIDE_CUT ? lead : -lead)
                         / (GUESS_ERROR * sqrt (after->n_vertices) * ((double) self->limit + 1)));
  if (after->mover == SSG_SIDE_SHORT)
    move->ease += (float) (WORK_PER_LEAD * (lead / self->mean_weight - USUAL_LEAD));
  else if (self->search.is_near)
    move->ease += (float) (WORK_PER_STEP * (USUAL_STEPS - count_steps (after, &features)));
  return -1;
}

/* Past 64, vertices share their bits, which only blurs the count of triangles. */
static float
weigh_shape (const SsgTightGraph *graph, const SsgTightEnds *grouped)
{
  int n_missing = (int) graph->n_vertices;
  int degree = MIN (grouped->first[1], grouped->first[2] - grouped->first[1]);
  SsgBits neighbours[SSG_MAX_TIGHT_VERTICES];

  memset (neighbours, 0, graph->n_vertices * sizeof *neighbours);
  for (const SsgTightEdge *edge = graph->edges; edge < graph->edges + graph->n_edges; edge++)
    {
      n_missing -= (int) ssg_bits_count (neighbours[edge->ends[0]] & neighbours[edge->ends[1]]);
      neighbours[edge->ends[0]] |= ssg_bit (edge->ends[1] % SSG_N_BITS);
      neighbours[edge->ends[1]] |= ssg_bit (edge->ends[0] % SSG_N_BITS);
    }
  return WORK_PER_MISSING_TRIANGLE * (float) n_missing + WORK_PER_TERMINAL_EDGE * (float) degree;
}

/* The answer for the graph @after a move, if that needs no search. Otherwise −1, and fills in
 * @move. The bound that could only help against the @favourite is not worth its time. */
static SsgWeight
look_at (Worker *self, const SsgTightGraph *after, SsgSide favourite, Move *move)
{
  SsgWeight answer, dearest_route = SSG_WEIGHT_INFINITE;
  SsgTightEnds grouped;
  SsgTightKey key;

  self->nodes += 1 + after->n_edges / 32;
  if (after->n_edges == 0)
    return after->cost;

  ssg_tight_graph_group_ends (after, &grouped);
  if (favourite != SSG_SIDE_CUT)
    dearest_route = ssg_tight_graph_bound_routes (after, &grouped);
  if (dearest_route <= self->limit && uses (self, SSG_PRUNE_DETOURS))
    return pruned_by (self, SSG_PRUNE_DETOURS, dearest_route);

  ssg_tight_table_make_key (self->search.table, after, &grouped, &key);
  answer = get_answer (self, look_up (self, &key));
  if (answer >= 0)
    return pruned_by (self, SSG_PRUNE_TABLE, answer);

  *move = (Move){ key.shape + key.exact, -WORK_PER_VERTEX * (float) after->n_vertices, NAN,
                  move->index };
  if (favourite == SSG_SIDE_SHORT)
    move->ease -= (float) (WORK_PER_WEIGHT_BELOW_ROUTE * (double) (dearest_route - self->limit)
                           / self->mean_weight);
  else if (after->mover == SSG_SIDE_SHORT)
    move->ease -= weigh_shape (after, &grouped);

  /* Far from the cost, the detours soon end Cut's proof, and are worth measuring for each cut. */
  if (after->mover == SSG_SIDE_CUT ? favourite != SSG_SIDE_SHORT
                                   : favourite == SSG_SIDE_CUT && !self->search.is_near)
    return measure_detours (self, after, &grouped, favourite == SSG_SIDE_NONE, move);
  return -1;
}

/* The moves of one graph. Each is first unseen, and may then wait for a search. */
typedef struct
{
  const SsgTightGraph *graph;
  SsgSide favourite; /* or SSG_SIDE_NONE */
  SsgWeight best;    /* of the answers so far */
  guint last;        /* the move that was answered last */

  gboolean has_searched;

  guint n_unseen, n_seen, n_waiting;
  guint8 is_unseen[SSG_MAX_TIGHT_EDGES], seen[SSG_MAX_TIGHT_EDGES];
  Move waiting[SSG_MAX_TIGHT_EDGES];
} Choice;

static inline float *
get_favour (Worker *self, const SsgTightGraph *graph, guint index)
{
  return &self->favours[graph->mover][graph->edges[index].origin % N_FAVOURS];
}

/* Threats: Short takes an edge between the terminals if that is cheap enough, so Cut must remove
 * it. */
static void
choice_init (Choice *choice, Worker *self, const SsgTightGraph *graph, SsgSide favourite)
{
  guint direct = find_direct_edge (graph);
  gboolean is_threat = direct < graph->n_edges && get_direct_cost (graph, direct) <= self->limit
                       && uses (self, SSG_PRUNE_THREATS);

  choice->graph = graph;
  choice->favourite = favourite;
  choice->has_searched = FALSE;
  choice->best = graph->mover == SSG_SIDE_SHORT ? SSG_WEIGHT_INFINITE : 0;
  choice->last = direct;
  choice->n_unseen = is_threat ? 1 : graph->n_edges;
  choice->n_seen = choice->n_waiting = 0;
  memset (choice->is_unseen, !is_threat, graph->n_edges);
  if (is_threat)
    {
      choice->best = pruned_by (self, SSG_PRUNE_THREATS, get_direct_cost (graph, direct));
      choice->is_unseen[direct] = TRUE;
    }
}

/* Looks at the unseen move that is most in favour. Returns its merit if it needs a search. */
static float
look_at_next (Worker *self, Choice *choice)
{
  const SsgTightGraph *graph = choice->graph;
  Move *move = &choice->waiting[choice->n_waiting];
  SsgTightGraph after;
  SsgWeight answer;
  float most = -1;

  *move = (Move){ 0 };
  for (guint e = 0; e < graph->n_edges; e++)
    if (choice->is_unseen[e] && *get_favour (self, graph, e) > most)
      {
        most = *get_favour (self, graph, e);
        move->index = e;
      }
  choice->is_unseen[move->index] = FALSE;
  choice->n_unseen--;
  choice->last = choice->seen[choice->n_seen++] = move->index;

  ssg_tight_graph_play (graph, move->index, &after);
  if (after.n_edges + 1 < graph->n_edges)
    choice->n_unseen -= ssg_tight_graph_drop_equal_cuts (graph, &after, choice->is_unseen);
  answer = look_at (self, &after, choice->favourite, move);
  if (answer >= 0)
    {
      choice->best = prefer (graph->mover, choice->best, answer);
      return -INFINITY;
    }
  choice->n_waiting++;
  return get_merit (move);
}

/* Takes the best waiting move off the list. If @avoids_others, one that no other thread is at. */
static Move
take_best (Worker *self, Choice *choice, gboolean avoids_others)
{
  Move *best = choice->waiting, taken;

  for (Move *move = choice->waiting; move < choice->waiting + choice->n_waiting; move++)
    {
      if (avoids_others
          && __atomic_load_n (&self->busy[move->mark % N_BUSY], __ATOMIC_RELAXED) == move->mark)
        {
          move->ease -= 1000;
          self->counts.n_deferred++;
        }
      if (get_merit (move) > get_merit (best))
        best = move;
    }
  taken = *best;
  *best = choice->waiting[--choice->n_waiting];
  return taken;
}

static SsgWeight search (Worker *self, const SsgTightGraph *graph, SsgSide favourite);

static inline void
note_answer (Choice *choice, const Move *move, SsgWeight answer)
{
  choice->best = prefer (choice->graph->mover, choice->best, answer);
  choice->last = move->index;
}

/* Searches the best waiting move; or if it still needs a guess, makes one and lets
 * it wait again. The first that is searched most often wins, so all threads follow it. */
static void
go_on (Worker *self, Choice *choice)
{
  const SsgTightGraph *graph = choice->graph;
  gboolean is_shared = self->search.n_threads > 1 && graph->n_edges >= MIN_EDGES_TO_SHARE;
  Move move = take_best (self, choice, is_shared && choice->has_searched);
  SsgSide favourite = isnan (move.doubt) ? choice->favourite : SSG_SIDE_NONE;
  SsgTightGraph after;

  ssg_tight_graph_play (graph, move.index, &after);
  if (isnan (move.doubt) && favourite != after.mover)
    {
      SsgTightEnds grouped;
      SsgWeight answer;

      self->nodes += 1 + after.n_edges / 32;
      ssg_tight_graph_group_ends (&after, &grouped);
      answer = measure_detours (self, &after, &grouped, TRUE, &move);
      if (answer >= 0)
        note_answer (choice, &move, answer);
      else
        choice->waiting[choice->n_waiting++] = move;
      return;
    }

  if (fabsf (move.doubt) > 1)
    favourite = move.doubt < 0 ? graph->mover : after.mover;
  choice->has_searched = TRUE;
  if (is_shared)
    __atomic_store_n (&self->busy[move.mark % N_BUSY], move.mark, __ATOMIC_RELAXED);
  note_answer (choice, &move, search (self, &after, favourite));
  if (is_shared)
    __atomic_store_n (&self->busy[move.mark % N_BUSY], 0, __ATOMIC_RELAXED);
}

static gboolean
must_stop (Worker *self)
{
  if (self->nodes - self->budget.spent >= NODES_PER_CHECK
      && (!ssg_budget_spend (&self->budget, self->nodes - self->budget.spent)
          || g_atomic_int_get (self->stop)))
    self->stopped = TRUE;
  return self->stopped;
}

/* If the mover wins, @winner receives the move's edge. */
static SsgWeight
try_moves (Worker *self, const SsgTightGraph *graph, SsgSide favourite, SsgEdge *winner)
{
  SsgSide mover = graph->mover;
  float enough = mover == SSG_SIDE_SHORT && graph->n_vertices <= MAX_HASTY_VERTICES
                         && favourite == SSG_SIDE_NONE
                     ? ENOUGH_MERIT - WORK_PER_VERTEX * (float) graph->n_vertices
                     : INFINITY;
  Choice choice;

  choice_init (&choice, self, graph, favourite);
  while (!is_won_by (self, mover, choice.best) && choice.n_unseen + choice.n_waiting > 0
         && !must_stop (self))
    if (choice.n_unseen == 0 || look_at_next (self, &choice) >= enough)
      go_on (self, &choice);
  if (self->stopped || !is_won_by (self, mover, choice.best))
    return choice.best;

  *winner = graph->edges[choice.last].origin;
  for (guint i = 0; i < choice.n_seen; i++)
    {
      float *favour = get_favour (self, graph, choice.seen[i]);

      *favour += LEARNING_RATE * ((float) (choice.seen[i] == choice.last) - *favour);
    }
  return choice.best;
}

/* The table may have learnt more since the move to @graph was looked at. */
static SsgWeight
search (Worker *self, const SsgTightGraph *graph, SsgSide favourite)
{
  gint64 nodes_before = self->nodes++;
  SsgTightEnds grouped;
  SsgTightKey key;
  SsgRange range;
  SsgWeight answer;
  SsgEdge winner;

  ssg_tight_graph_group_ends (graph, &grouped);
  ssg_tight_table_make_key (self->search.table, graph, &grouped, &key);
  range = look_up (self, &key);
  if (get_answer (self, range) >= 0)
    return pruned_by (self, SSG_PRUNE_TABLE, get_answer (self, range));

  answer = try_moves (self, graph, favourite, &winner);
  *(answer > self->limit ? &range.lower : &range.upper) = answer;
  if (!self->stopped && uses (self, SSG_PRUNE_TABLE))
    ssg_tight_table_store (self->search.table, &key, range, self->nodes - nodes_before);
  return answer;
}

static SsgWeight
try_given_moves (Worker *self, const SsgTightGraph *graph, const GArray *moves)
{
  SsgWeight best = graph->mover == SSG_SIDE_SHORT ? SSG_WEIGHT_INFINITE : 0;
  SsgTightGraph after;

  for (guint i = 0; i < moves->len && !is_won_by (self, graph->mover, best) && !must_stop (self);
       i++)
    {
      guint index = 0;
      SsgWeight answer;

      self->move = ssg_edges_get (moves, i);
      while (graph->edges[index].origin != self->move)
        index++;
      ssg_tight_graph_play (graph, index, &after);
      answer = look_at (self, &after, SSG_SIDE_NONE, &(Move){ 0 });
      best =
          prefer (graph->mover, best, answer >= 0 ? answer : search (self, &after, SSG_SIDE_NONE));
    }
  return best;
}

static gpointer
work (gpointer data)
{
  Worker *self = data;
  g_autoptr (SsgTightGraph) graph = ssg_tight_graph_copy (self->search.graph);

  self->answer = self->search.moves != NULL ? try_given_moves (self, graph, self->search.moves)
                                            : try_moves (self, graph, SSG_SIDE_NONE, &self->move);
  g_atomic_int_set (self->stop, TRUE);
  return NULL;
}

SsgWeight
ssg_graph_search_run (const SsgGraphSearch *self, SsgWeight limit, SsgBudget *budget,
                      SsgCounts *counts, SsgEdge *move)
{
  SsgBudget each = { budget->deadline, (budget->nodes - budget->spent) / self->n_threads, 0,
                     budget->cancellable };
  g_autofree Worker *workers = g_new (Worker, self->n_threads);
  g_autofree GThread **threads = g_new0 (GThread *, self->n_threads);
  guint64 busy[N_BUSY] = { 0 };
  SsgWeight answer = -1;
  double mean_weight = 1;
  int stop = FALSE;

  for (guint e = 0; e < self->graph->n_edges; e++)
    mean_weight += (double) self->graph->edges[e].weight / self->graph->n_edges;
  for (guint i = 0; i < self->n_threads; i++)
    workers[i] = (Worker){ *self, limit, mean_weight, each, &stop, busy, .counts = counts[i] };

  /* A thread that the system denies is no loss but for the speed. */
  for (guint i = 1; i < self->n_threads; i++)
    threads[i] = g_thread_try_new ("weighted search", work, &workers[i], NULL);
  work (&workers[0]);

  for (guint i = 0; i < self->n_threads; i++)
    {
      if (i > 0 && threads[i] == NULL)
        continue;
      g_clear_pointer (&threads[i], g_thread_join);
      ssg_budget_spend (budget, workers[i].nodes);
      counts[i] = workers[i].counts;
      if (!workers[i].stopped)
        {
          counts[i].n_answers++;
          answer = workers[i].answer;
          *move = workers[i].move;
        }
    }
  return answer;
}
