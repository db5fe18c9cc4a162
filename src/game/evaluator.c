#include "game/evaluator.h"

#include "base/job.h"
#include "base/shared.h"
#include "base/signals.h"
#include "solver/explain/line.h"

/* The watched position gives an answer each time that it has had so many seconds. */
static const double milestones[] = { 0.04, 0.3, 1, 3, 7, 15 };

typedef struct
{
  guint64 key;
  SsgHint hint; /* a review leaves out the move where it has no use for it */
  double seconds;
} Result;

/* All requests but the watch are walks through some positions of a game, or through one. */
typedef struct
{
  SsgRecord *record; /* NULL if there is no such request */
  guint n_moves;     /* before the position that is next; a walk goes backward, like ssg_review() */
  guint64 key;       /* of that position */
  guint first;       /* where a walk ends */
  double seconds;    /* left for a walk; in all for the watched position */
  gboolean needs_move;
} Request;

struct _SsgEvaluator
{
  GObject parent_instance;

  SsgBoard *board;
  GHashTable *results;
  Request requests[SSG_N_REQUESTS];
  SsgVerdict *verdict; /* of the watched position alone, since it is as large as the board */
  GArray *move_costs;  /* likewise */
  double seconds_for_moves, seconds_on_moves; /* wanted, and had */
  GArray *line;
  SsgSide winner; /* from the start */

  SsgShared *search;
  SsgJob job;
  SsgRequest served; /* by the job */
};

G_DEFINE_FINAL_TYPE (SsgEvaluator, ssg_evaluator, G_TYPE_OBJECT)

static guint changed_signal;

/* One turn of the worker. */
typedef struct
{
  SsgShared *search;
  SsgRecord *record; /* with its cursor at the position */
  double seconds;    /* 0 asks for the verdict alone */
  gboolean is_watched, is_for_moves, needs_move, needs_line;
  SsgSide next_winner; /* in a walk */

  SsgVerdict *verdict;
  SsgHint hint;
  GArray *move_costs;
  gboolean are_moves_final;
  GArray *line;
  double seconds_taken;
} Step;

static void schedule (SsgEvaluator *self);

/* A position's key is the XOR of a pseudo-random number for each move, as in Zobrist hashing. So it
 * does not depend on the order of the moves, and taking one back is a single step. Two positions
 * share a key with a chance of 2^-64. The mixing is that of SplitMix64. */
static guint64
get_move_key (const SsgRecord *record, guint index)
{
  guint64 key = 2 * ssg_edges_get (record->moves, index) + ssg_record_get_mover (record, index);

  key = (key + 1) * 0x9e3779b97f4a7c15;
  key = (key ^ key >> 30) * 0xbf58476d1ce4e5b9;
  key = (key ^ key >> 27) * 0x94d049bb133111eb;
  return key ^ key >> 31;
}

static guint64
get_key (const SsgRecord *record, guint n_moves)
{
  guint64 key = 0;

  for (guint i = 0; i < n_moves; i++)
    key ^= get_move_key (record, i);
  return key;
}

static Result *
look_up (SsgEvaluator *self, guint64 key)
{
  return g_hash_table_lookup (self->results, &key);
}

/* A search that returns to a position starts afresh, and may prove less than is known. */
static void
store (SsgEvaluator *self, guint64 key, const SsgHint *hint, double seconds)
{
  Result *result = look_up (self, key);

  if (result == NULL)
    {
      result = g_memdup2 (&(Result){ key, *hint, 0 }, sizeof (Result));
      g_hash_table_insert (self->results, &result->key, result);
    }
  result->hint = ssg_hint_merge (hint, &result->hint);
  result->seconds += seconds;
}

static gboolean
has_had (const Result *result, double seconds)
{
  return result != NULL && (result->hint.is_final || result->seconds >= seconds);
}

/* What is known of the position after the one that @walk is at, or NULL at its end. */
static const SsgHint *
get_hint_after (SsgEvaluator *self, const Request *walk)
{
  if (walk->n_moves == walk->record->moves->len)
    return NULL;
  return &look_up (self, walk->key ^ get_move_key (walk->record, walk->n_moves))->hint;
}

/* The time that late positions do not need is left to the earlier ones. */
static double
get_share (const Request *walk)
{
  return MAX (walk->seconds / (walk->n_moves - walk->first + 1), G_MINDOUBLE);
}

/* Leaves the position that @walk is at, and ends the request after its last. */
static void
go_back (SsgEvaluator *self, Request *walk)
{
  const SsgHint *after = get_hint_after (self, walk);

  if (after != NULL)
    ssg_hint_narrow (&look_up (self, walk->key)->hint,
                     ssg_edges_get (walk->record->moves, walk->n_moves), after);
  if (walk->n_moves == walk->first)
    {
      g_clear_pointer (&walk->record, ssg_record_free);
      return;
    }
  walk->n_moves--;
  walk->key ^= get_move_key (walk->record, walk->n_moves);
}

/* Whether enough is known of the position that @walk is at. */
static gboolean
is_known (SsgEvaluator *self, const Request *walk)
{
  const Result *result = look_up (self, walk->key);
  const SsgHint *after = get_hint_after (self, walk);

  if (!has_had (result, get_share (walk)))
    return FALSE;
  if (result->hint.edge != SSG_NONE)
    return TRUE;
  return !walk->needs_move && (after == NULL || after->winner == result->hint.winner);
}

/* The line starts with the move that was known, unless the search proves more for another. */
static gboolean
search_line (Step *step, const SsgPosition *position, SsgSearch *search, GCancellable *cancellable,
             GError **error)
{
  SsgLimits limits = { .seconds = step->seconds };
  SsgHint found;

  ssg_search_set_limits (search, &limits);
  if (!ssg_hint_search (&found, position, step->verdict, search, NULL, cancellable, error))
    return FALSE;

  step->hint = step->hint.edge != SSG_NONE ? ssg_hint_merge (&step->hint, &found) : found;
  step->line = ssg_find_line (position, &step->hint, search, &limits, cancellable, error);
  return step->line != NULL;
}

static gboolean
search_position (Step *step, SsgSearch *search, GCancellable *cancellable, GError **error)
{
  g_autoptr (SsgPosition) position = ssg_record_get_position (step->record, step->record->cursor);
  SsgLimits limits = { .seconds = step->seconds };

  step->verdict = ssg_verdict_new (position, cancellable, error);
  if (step->verdict == NULL || step->seconds == 0)
    return step->verdict != NULL;

  if (step->needs_line)
    return search_line (step, position, search, cancellable, error);
  if (step->is_for_moves)
    {
      if (step->move_costs == NULL)
        step->move_costs = ssg_move_costs_new (position, step->verdict, &step->hint);
      step->are_moves_final = ssg_move_costs_improve (step->move_costs, &step->hint, position,
                                                      search, &limits, cancellable);
      return TRUE;
    }

  ssg_search_set_limits (search, &limits);
  if (step->is_watched || step->needs_move)
    return ssg_hint_search (&step->hint, position, step->verdict, search, NULL, cancellable, error);
  return ssg_review_assess (&step->hint, position, step->verdict, step->next_winner, search,
                            cancellable, error);
}

static gboolean
evaluate (gpointer data, GCancellable *cancellable, GError **error)
{
  Step *step = data;
  gint64 start = g_get_monotonic_time ();
  gboolean is_done = search_position (step, ssg_shared_lock (step->search), cancellable, error);

  ssg_shared_unlock (step->search);
  step->seconds_taken = (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
  return is_done;
}

static void
evaluated (gpointer owner, gpointer data, const GError *error)
{
  SsgEvaluator *self = owner;
  Step *step = data;
  Request *request = &self->requests[self->served];

  if (step->seconds > 0)
    store (self, request->key, &step->hint, step->is_for_moves ? 0 : step->seconds);
  if (step->is_for_moves)
    {
      g_clear_pointer (&self->move_costs, g_array_unref);
      self->move_costs = g_steal_pointer (&step->move_costs);
      self->seconds_on_moves += step->are_moves_final ? G_MAXFLOAT : step->seconds;
    }
  if (step->needs_line)
    self->line = g_steal_pointer (&step->line);
  if (self->served == SSG_REQUEST_WINNER)
    self->winner = step->verdict->winner;
  if (!step->is_watched)
    {
      request->seconds -= step->seconds_taken;
      go_back (self, request);
    }
  else if (self->verdict == NULL)
    self->verdict = g_steal_pointer (&step->verdict);

  schedule (self);
  if (step->is_watched || request->record == NULL)
    g_signal_emit (self, changed_signal, 0);
}

static void
step_free (gpointer data)
{
  Step *step = data;

  ssg_shared_unref (step->search);
  ssg_record_free (step->record);
  g_clear_pointer (&step->verdict, ssg_verdict_free);
  g_clear_pointer (&step->move_costs, g_array_unref);
  g_clear_pointer (&step->line, g_array_unref);
  g_free (step);
}

/* From so many @seconds to the next milestone. */
static double
get_stride (double seconds)
{
  gsize next = 0;

  while (milestones[next] <= seconds)
    next++;
  return milestones[next] - seconds;
}

/* Once the position has had its second answer, its moves take turns with it. */
static gboolean
is_turn_of_moves (SsgEvaluator *self, const Request *watch, const Result *result)
{
  if (has_had (result, watch->seconds))
    return TRUE;
  return result->seconds >= milestones[1]
         && self->seconds_on_moves < MIN (result->seconds, self->seconds_for_moves);
}

static void
plan_for_watch (SsgEvaluator *self, const Request *watch, Step *step)
{
  const Result *result = look_up (self, watch->key);

  step->is_watched = TRUE;
  if (result == NULL || result->hint.edge == SSG_NONE)
    step->seconds = milestones[0];
  else if (self->verdict != NULL && !is_turn_of_moves (self, watch, result))
    step->seconds = get_stride (result->seconds);
  else if (self->verdict != NULL)
    {
      step->is_for_moves = TRUE;
      step->seconds = get_stride (self->seconds_on_moves);
      step->hint = result->hint;
      step->move_costs = self->move_costs != NULL ? g_array_copy (self->move_costs) : NULL;
    }
}

/* A walk's last step goes to the worker in any case, so that none ends within the call that asks
 * for it. */
static void
plan_for_walk (SsgEvaluator *self, Request *walk, Step *step)
{
  const SsgHint *after;

  while (walk->n_moves > walk->first && is_known (self, walk))
    go_back (self, walk);
  after = get_hint_after (self, walk);
  step->next_winner = after != NULL ? after->winner : SSG_SIDE_NONE;
  step->seconds = is_known (self, walk) ? 0 : get_share (walk);
  step->needs_move = walk->needs_move;
}

static void
plan_for_line (SsgEvaluator *self, const Request *request, Step *step)
{
  const Result *result = look_up (self, request->key);

  step->needs_line = TRUE;
  step->seconds = request->seconds;
  step->hint = result != NULL ? result->hint : (SsgHint){ .edge = SSG_NONE };
}

/* The most urgent request, or SSG_N_REQUESTS if there is nothing to do. */
static SsgRequest
choose_request (SsgEvaluator *self)
{
  SsgRequest kind = 0;

  if (self->requests[SSG_REQUEST_WATCH].record != NULL && self->verdict == NULL)
    return SSG_REQUEST_WATCH;
  while (kind < SSG_N_REQUESTS && !ssg_evaluator_is_working (self, kind))
    kind++;
  return kind;
}

static void
schedule (SsgEvaluator *self)
{
  static const SsgJobSteps steps = { evaluate, evaluated, step_free };
  SsgRequest kind = choose_request (self);
  Step *step;

  if (kind == self->served && ssg_job_is_running (&self->job))
    return;

  ssg_job_cancel (&self->job);
  self->served = kind;
  if (kind == SSG_N_REQUESTS)
    return;

  step = g_new0 (Step, 1);
  if (kind == SSG_REQUEST_WATCH)
    plan_for_watch (self, &self->requests[kind], step);
  else if (kind == SSG_REQUEST_LINE)
    plan_for_line (self, &self->requests[kind], step);
  else if (kind != SSG_REQUEST_WINNER)
    plan_for_walk (self, &self->requests[kind], step);
  step->search = ssg_shared_ref (self->search);
  step->record = ssg_record_copy (self->requests[kind].record);
  step->record->cursor = self->requests[kind].n_moves;
  ssg_job_start (&self->job, &steps, self, step);
}

static void
drop_request (SsgEvaluator *self, SsgRequest kind)
{
  if (kind == self->served)
    ssg_job_cancel (&self->job);
  if (kind == SSG_REQUEST_WATCH)
    {
      g_clear_pointer (&self->verdict, ssg_verdict_free);
      g_clear_pointer (&self->move_costs, g_array_unref);
      self->seconds_on_moves = 0;
    }
  if (kind == SSG_REQUEST_LINE)
    g_clear_pointer (&self->line, g_array_unref);
  g_clear_pointer (&self->requests[kind].record, ssg_record_free);
}

static void
forget_board (SsgEvaluator *self)
{
  for (SsgRequest kind = 0; kind < SSG_N_REQUESTS; kind++)
    drop_request (self, kind);
  g_hash_table_remove_all (self->results);
  g_clear_pointer (&self->board, ssg_board_unref);
}

static void
set_request (SsgEvaluator *self, SsgRequest kind, const SsgRecord *record, guint first, guint last,
             double seconds, gboolean needs_move)
{
  if (record->board != self->board)
    {
      forget_board (self);
      self->board = ssg_board_ref (record->board);
      self->winner = SSG_SIDE_NONE;
    }
  drop_request (self, kind);
  self->requests[kind] = (Request){
    ssg_record_copy (record), last, get_key (record, last), first, seconds, needs_move
  };
  schedule (self);
}

void
ssg_evaluator_watch (SsgEvaluator *self, const SsgRecord *record, double seconds,
                     double seconds_for_moves)
{
  Request *watch = &self->requests[SSG_REQUEST_WATCH];

  watch->seconds = MIN (seconds, milestones[G_N_ELEMENTS (milestones) - 1]);
  self->seconds_for_moves = MIN (seconds_for_moves, milestones[G_N_ELEMENTS (milestones) - 1]);
  if (watch->record != NULL && record->board == self->board
      && watch->key == get_key (record, record->cursor))
    schedule (self);
  else
    set_request (self, SSG_REQUEST_WATCH, record, record->cursor, record->cursor, watch->seconds,
                 TRUE);
}

const SsgVerdict *
ssg_evaluator_get_verdict (SsgEvaluator *self)
{
  return self->verdict;
}

const SsgHint *
ssg_evaluator_get_hint (SsgEvaluator *self)
{
  if (self->verdict == NULL)
    return NULL;
  return &look_up (self, self->requests[SSG_REQUEST_WATCH].key)->hint;
}

GArray *
ssg_evaluator_get_move_costs (SsgEvaluator *self)
{
  return self->move_costs;
}

void
ssg_evaluator_go_through (SsgEvaluator *self, SsgRequest request, const SsgRecord *record,
                          guint first, double seconds)
{
  set_request (self, request, record, first, record->moves->len, seconds, FALSE);
}

void
ssg_evaluator_ask (SsgEvaluator *self, SsgRequest request, const SsgRecord *record, guint n_moves,
                   double seconds)
{
  g_autoptr (SsgRecord) start = ssg_record_copy (record);

  start->cursor = n_moves;
  g_array_set_size (start->moves, n_moves);
  set_request (self, request, start, n_moves, n_moves, seconds, TRUE);
}

void
ssg_evaluator_ask_for_winner (SsgEvaluator *self, const SsgRecord *record)
{
  if (ssg_evaluator_get_winner (self, record->board) == SSG_SIDE_NONE)
    ssg_evaluator_ask (self, SSG_REQUEST_WINNER, record, 0, 0);
}

SsgSide
ssg_evaluator_get_winner (SsgEvaluator *self, const SsgBoard *board)
{
  return board == self->board ? self->winner : SSG_SIDE_NONE;
}

const SsgHint *
ssg_evaluator_look_up (SsgEvaluator *self, const SsgRecord *record, guint n_moves)
{
  const Result *result =
      record->board == self->board ? look_up (self, get_key (record, n_moves)) : NULL;

  return result != NULL ? &result->hint : NULL;
}

const GArray *
ssg_evaluator_get_line (SsgEvaluator *self)
{
  return self->line;
}

GArray *
ssg_evaluator_judge (SsgEvaluator *self, const SsgRecord *record, guint first)
{
  GArray *judgements = g_array_new (FALSE, FALSE, sizeof (SsgJudgement));
  guint64 key = get_key (record, first);

  for (guint i = first; i < record->moves->len; i++)
    {
      const Result *before = look_up (self, key);
      SsgJudgement judgement;

      key ^= get_move_key (record, i);
      judgement = ssg_review_judge (&before->hint, &look_up (self, key)->hint);
      g_array_append_val (judgements, judgement);
    }
  return judgements;
}

GPtrArray *
ssg_evaluator_list_hints (SsgEvaluator *self, const SsgRecord *record)
{
  GPtrArray *hints = g_ptr_array_new ();
  guint64 key = 0;

  for (guint n_moves = 0; n_moves <= record->moves->len; n_moves++)
    {
      Result *result = record->board == self->board ? look_up (self, key) : NULL;

      g_ptr_array_add (hints, result != NULL ? &result->hint : NULL);
      if (n_moves < record->moves->len)
        key ^= get_move_key (record, n_moves);
    }
  return hints;
}

guint
ssg_evaluator_count_left (SsgEvaluator *self, SsgRequest request)
{
  const Request *walk = &self->requests[request];

  return walk->record != NULL ? walk->n_moves - walk->first + 1 : 0;
}

void
ssg_evaluator_stop (SsgEvaluator *self, SsgRequest request)
{
  drop_request (self, request);
  schedule (self);
}

gboolean
ssg_evaluator_is_working (SsgEvaluator *self, SsgRequest kind)
{
  const Request *request = &self->requests[kind];
  const Result *result;

  if (request->record == NULL)
    return FALSE;
  if (kind != SSG_REQUEST_WATCH || self->verdict == NULL)
    return TRUE;

  result = look_up (self, request->key);
  return !has_had (result, request->seconds)
         || (result->hint.lower != SSG_WEIGHT_INFINITE && result->hint.edge != SSG_NONE
             && self->seconds_on_moves < self->seconds_for_moves);
}

static void
ssg_evaluator_finalize (GObject *object)
{
  SsgEvaluator *self = SSG_EVALUATOR (object);

  forget_board (self);
  g_hash_table_unref (self->results);
  ssg_shared_unref (self->search);

  G_OBJECT_CLASS (ssg_evaluator_parent_class)->finalize (object);
}

static void
ssg_evaluator_class_init (SsgEvaluatorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ssg_evaluator_finalize;
  changed_signal = ssg_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
ssg_evaluator_init (SsgEvaluator *self)
{
  self->results = g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, g_free);
  self->search = ssg_shared_new (ssg_search_new (), (GDestroyNotify) ssg_search_free);
}
