/* A local search. A change to the owners or weights of a fair board is kept
 * if it leads no further from the goal: first by the number of right moves, then by the theme and
 * the rating.
 * The solver judges the very board that would be returned. The work is counted, and when
 * it is used up the nearest puzzle so far is the result. */
#include "puzzles/puzzle.h"

#include "core/draft.h"
#include "puzzles/fingerprint.h"
#include "solver/classic/tiebreak.h"

#include <glib/gi18n.h>

#define NEAR_ENOUGH 40
#define LEAST_MARGIN (2 * SSG_WEIGHT_ONE)
#define MAX_WEIGHT 9
#define LEAST_VERTICES 7
#define MOST_WEIGHTED_VERTICES 9

/* Smaller boards than these hold few different games, and all look like a wheel. A grid of this
 * depth is about as large. */
#define LEAST_VARIED_VERTICES 10
#define MOST_VARIED_VERTICES 14
#define GRID_DEPTH 3

#define MONDAY_RATING 800
#define DAILY_RISE 200

/* Work, in passes over one edge. The parts have their rough shares of the time. */
#define WORK_IN_ALL 210000
#define WORK_FOR_THEME 300000
#define WORK_FOR_HOUSES 900000
#define WORK_FOR_EACH_BOARD 70000
#define PASSES_OF_RATING 12
#define PASSES_OF_SEARCH 17
#define PASSES_OF_THEME 6

/* Distances from the goal. A puzzle's is how far its rating is off. */
#define FOR_EACH_FAULT SSG_HIGHEST_RATING
#define FOR_NO_MARGIN 300
#define FOR_OTHER_THEME (FOR_EACH_FAULT - 1)
#define FOR_BEING_KNOWN 600
#define HOPELESS G_MAXUINT

typedef struct
{
  SsgPuzzleWish wish;
  gboolean is_varied;
  const char *title;
  GCancellable *cancellable;

  GRand *random;
  SsgSide mover;
  guint work;
  SsgBoard *best; /* NULL until there is a puzzle */
  guint best_distance;
} Quest;

static gboolean
has_houses (const Quest *self)
{
  return self->wish.n_terminals > 2;
}

/* Harder puzzles need more room. Weighted ones stay small enough to be solved exactly at once, and
 * those of a theme for the search to come across it. */
static SsgThinning
choose_board (Quest *self)
{
  guint above = self->wish.rating - SSG_LOWEST_RATING, size = LEAST_VERTICES + above / 100;

  if (ssg_rules_are_weighted (self->wish.rules))
    return (SsgThinning){ .size = MIN (LEAST_VERTICES + above / 300, MOST_WEIGHTED_VERTICES) };
  if (self->wish.theme != SSG_THEME_NONE)
    size = MIN (size, MOST_VARIED_VERTICES);
  if (!self->is_varied || size > MOST_VARIED_VERTICES)
    return (SsgThinning){ .size = size };

  if (g_rand_int_range (self->random, 0, 3) == 0)
    return (SsgThinning){ TRUE, GRID_DEPTH,
                          .shape = g_rand_boolean (self->random) ? SSG_SHAPE_SQUARE
                                                                 : SSG_SHAPE_TRIANGULAR };
  size += g_rand_int_range (self->random, 1, 5);
  return (SsgThinning){ .size = CLAMP (size, LEAST_VARIED_VERTICES, MOST_VARIED_VERTICES) };
}

static SsgWeight
draw_weight (Quest *self)
{
  if (!ssg_rules_are_weighted (self->wish.rules))
    return SSG_WEIGHT_ONE;
  return g_rand_int_range (self->random, 1, MAX_WEIGHT + 1) * SSG_WEIGHT_ONE;
}

/* Whether most of the board is still to be played for, houses included, and nobody is about to win.
 */
static gboolean
is_open (const SsgPosition *position)
{
  g_autoptr (SsgGraph) graph = ssg_graph_new (position);
  g_autoptr (SsgGraph) pruned = NULL;

  if (ssg_position_is_over (position) || graph->n_terminals < position->board->n_terminals)
    return FALSE;
  pruned = ssg_graph_prune (graph, NULL);
  return pruned->n_edges + 1 >= position->board->n_vertices
         && ssg_find_win_in_one (pruned, SSG_SIDE_SHORT) == SSG_NONE
         && ssg_find_win_in_one (pruned, SSG_SIDE_CUT) == SSG_NONE;
}

/* What can be told without the weights. In a weighted puzzle they must decide: Short connects, and
 * has more than one way to. */
static guint
count_classic_faults (Quest *self, const SsgPosition *position)
{
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
  guint n_winning = verdict->winning_moves->len;

  self->work += position->board->n_edges;
  if (!ssg_rules_are_weighted (self->wish.rules))
    return verdict->class == SSG_CLASS_FIRST ? n_winning - 1 : HOPELESS;
  return verdict->winner == SSG_SIDE_SHORT && n_winning != 1 ? 0 : HOPELESS;
}

/* Whether @puzzle is still one with only its first two terminals. Its houses are then mere
 * decoration. */
static gboolean
needs_no_houses (Quest *self, const SsgBoard *puzzle)
{
  g_autoptr (SsgBoard) bare = ssg_board_new_with_terminals (puzzle, puzzle->terminals, 2, NULL);
  g_autoptr (SsgPosition) position = ssg_position_new (bare);

  return count_classic_faults (self, position) == 0;
}

static gboolean
is_known (const Quest *self, const SsgBoard *board)
{
  guint64 fingerprint = ssg_puzzle_fingerprint (board);

  return self->wish.known != NULL && g_hash_table_contains (self->wish.known, &fingerprint);
}

/* The distance of @board from the goal, or any number above @limit if it is further. It is
 * remembered if it is the best puzzle so far. */
static guint
judge (Quest *self, SsgBoard *board, guint limit)
{
  g_autoptr (SsgPosition) position = ssg_position_new (board);
  g_autoptr (SsgAnswers) answers = ssg_answers_new (position, NULL);
  guint rating = ssg_difficulty_measure (position, answers, NULL);
  guint distance = MAX (rating, self->wish.rating) - MIN (rating, self->wish.rating);
  gboolean is_puzzle = distance <= limit;

  /* That rating takes the hinted move for the only right one. The proof is dear, so it waits until
   * it is needed. A board that fails it is often one change from a puzzle, so it may still be kept.
   */
  if (is_puzzle && answers->is_by_cost
      && !ssg_answers_prove_margin (answers, position, LEAST_MARGIN))
    {
      is_puzzle = FALSE;
      distance += FOR_NO_MARGIN;
    }
  if (is_puzzle && is_known (self, board))
    distance += FOR_BEING_KNOWN;
  self->work += (PASSES_OF_RATING + answers->effort * PASSES_OF_SEARCH) * board->n_edges;

  if (is_puzzle && distance < self->best_distance)
    {
      g_clear_pointer (&self->best, ssg_board_unref);
      self->best = ssg_board_ref (board);
      self->best_distance = distance;
    }
  return distance;
}

/* A board that starts at @position, without Cut's edges and whatever lies on no route. Neither side
 * may have won. */
static SsgBoard *
trim (const Quest *self, const SsgPosition *position, const SsgWeight *weights)
{
  const SsgBoard *board = position->board;
  g_autoptr (SsgGraph) graph = ssg_graph_new (position);
  g_autoptr (SsgGraph) pruned = ssg_graph_prune (graph, NULL);
  g_autofree guint8 *owners = g_memdup2 (position->owners, board->n_edges);
  g_autoptr (SsgGraph) rest = NULL;
  g_autoptr (SsgBuilder) builder = ssg_builder_new ();
  SsgVertex terminals[SSG_MOST_PUZZLE_TERMINALS];

  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (owners[e] == SSG_SIDE_NONE && ssg_graph_find_edge (pruned, e) == SSG_NONE)
      owners[e] = SSG_SIDE_CUT;
  rest = ssg_graph_new_uncontracted (board, owners);

  ssg_builder_set_title (builder, self->title);
  ssg_builder_set_rules (builder, self->wish.rules);
  ssg_builder_set_first (builder, position->to_move);
  for (SsgEdge e = 0; e < rest->n_edges; e++)
    {
      SsgVertex ends[] = { board->ends[rest->origin[e]].u, board->ends[rest->origin[e]].v };

      for (guint i = 0; i < 2; i++)
        {
          SsgPoint point = board->points[ends[i]];

          ends[i] = ssg_builder_add_vertex (builder, board->names[ends[i]], NULL);
          ssg_builder_set_point (builder, ends[i], point.x, point.y);
        }
      ssg_builder_add_edge (builder, ends[0], ends[1], weights[rest->origin[e]], NULL);
      ssg_builder_set_owner (builder, e, owners[rest->origin[e]], NULL);
    }
  for (guint32 i = 0; i < board->n_terminals; i++)
    terminals[i] = ssg_builder_find_vertex (builder, board->names[board->terminals[i]]);
  return ssg_builder_finish_with (builder, terminals, board->n_terminals, NULL);
}

static guint
measure_distance (Quest *self, SsgBoard *board, const guint8 *owners, const SsgWeight *weights,
                  guint limit)
{
  g_autoptr (SsgPosition) position = ssg_position_new_from_owners (board, owners, self->mover);
  g_autoptr (SsgBoard) trimmed = NULL;
  guint n_faults;

  self->work += board->n_edges;
  if (!is_open (position))
    return HOPELESS;
  n_faults = count_classic_faults (self, position);
  if (n_faults > 0)
    return n_faults == HOPELESS ? HOPELESS : n_faults * FOR_EACH_FAULT;

  trimmed = trim (self, position, weights);
  if (has_houses (self) && needs_no_houses (self, trimmed))
    return HOPELESS;
  if (self->wish.theme != SSG_THEME_NONE)
    {
      self->work += PASSES_OF_THEME * trimmed->n_edges;
      if (ssg_puzzle_find_theme (trimmed) != self->wish.theme)
        return FOR_OTHER_THEME;
    }
  return judge (self, trimmed, limit);
}

/* An edge that shares an end with @edge. No vertex of a fair board has only one. */
static SsgEdge
draw_neighbour (Quest *self, const SsgBoard *board, SsgEdge edge)
{
  SsgVertex end = g_rand_boolean (self->random) ? board->ends[edge].u : board->ends[edge].v;
  SsgEdge other;

  do
    other = g_rand_int_range (self->random, 0, (gint32) board->n_edges);
  while (other == edge || (board->ends[other].u != end && board->ends[other].v != end));
  return other;
}

static void
change_edge (Quest *self, SsgEdge edge, guint8 *owners, SsgWeight *weights)
{
  if (ssg_rules_are_weighted (self->wish.rules) && g_rand_boolean (self->random))
    weights[edge] = draw_weight (self);
  else
    owners[edge] = (owners[edge] + g_rand_int_range (self->random, 1, 3)) % 3;
}

static gboolean
is_done (const Quest *self)
{
  guint allowed = self->wish.theme != SSG_THEME_NONE ? WORK_FOR_THEME : WORK_IN_ALL;

  if (has_houses (self))
    allowed = WORK_FOR_HOUSES;
  return self->best_distance <= NEAR_ENOUGH || (self->best != NULL && self->work >= allowed)
         || g_cancellable_is_cancelled (self->cancellable);
}

static void
search (Quest *self, SsgBoard *board)
{
  guint32 n = board->n_edges;
  g_autofree guint8 *owners = g_memdup2 (board->setup, n);
  g_autofree SsgWeight *weights = g_new (SsgWeight, n);
  guint nearest = HOPELESS - 1, end = self->work + WORK_FOR_EACH_BOARD;

  for (SsgEdge e = 0; e < n; e++)
    weights[e] = draw_weight (self);
  for (guint step = 0; self->work < end && !is_done (self); step++)
    {
      g_autofree guint8 *new_owners = g_memdup2 (owners, n);
      g_autofree SsgWeight *new_weights = g_memdup2 (weights, n * sizeof (SsgWeight));
      SsgEdge edge = g_rand_int_range (self->random, 0, (gint32) n);
      guint distance;

      /* One change often tips the balance, and a second beside it can restore it. */
      for (guint i = 0; i <= step % 2; i++)
        {
          change_edge (self, edge, new_owners, new_weights);
          edge = draw_neighbour (self, board, edge);
        }
      distance = measure_distance (self, board, new_owners, new_weights, nearest);
      if (distance <= nearest)
        {
          nearest = distance;
          memcpy (owners, new_owners, n);
          memcpy (weights, new_weights, n * sizeof (SsgWeight));
        }
    }
}

/* @self needs only what is wanted. */
static SsgBoard *
find_puzzle (Quest *self, GError **error)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (self->wish.seed);

  if (self->wish.n_terminals > SSG_MOST_PUZZLE_TERMINALS)
    return ssg_fail_null (error, _ ("a puzzle has at most %u terminals"),
                          SSG_MOST_PUZZLE_TERMINALS);
  if (has_houses (self)
      && !ssg_rules_check_terminals (self->wish.rules, self->wish.n_terminals, error))
    return NULL;

  self->random = random;
  self->mover = g_rand_boolean (random) ? SSG_SIDE_SHORT : SSG_SIDE_CUT;
  if (self->wish.theme == SSG_THEME_SAFE_GROUP)
    self->mover = SSG_SIDE_SHORT;
  self->best_distance = HOPELESS;
  while (!is_done (self))
    {
      SsgThinning thinning = choose_board (self);
      g_autoptr (SsgBoard) board = NULL;

      thinning.n_terminals = self->wish.n_terminals;
      board = ssg_thin_to_class (&thinning, SSG_CLASS_FIRST, random, self->cancellable, NULL);
      if (board != NULL)
        search (self, board);
    }
  if (g_cancellable_set_error_if_cancelled (self->cancellable, error))
    g_clear_pointer (&self->best, ssg_board_unref);
  return self->best;
}

SsgBoard *
ssg_puzzle_new (const SsgPuzzleWish *wish, GCancellable *cancellable, GError **error)
{
  Quest quest = { *wish, TRUE,
                  ssg_rules_are_weighted (wish->rules) ? _ ("Weighted Puzzle") : _ ("Puzzle"),
                  .cancellable = cancellable };

  quest.wish.rating = CLAMP (wish->rating, SSG_LOWEST_RATING, SSG_HIGHEST_RATING);
  if (has_houses (&quest))
    quest.title = _ ("Puzzle with Houses");
  return find_puzzle (&quest, error);
}

guint
ssg_grade_get_rating (guint grade)
{
  static const guint ratings[SSG_N_GRADES] = { 800, 1300, 1800 };

  return ratings[grade - 1];
}

SsgBoard *
ssg_puzzle_new_graded (guint grade, SsgRules rules, guint32 seed, GCancellable *cancellable,
                       GError **error)
{
  g_autofree char *title = g_strdup_printf (_ ("Puzzle, Grade %u"), grade);
  Quest quest = { { ssg_grade_get_rating (grade), rules, .seed = seed },
                  TRUE,
                  ssg_rules_are_weighted (rules) ? _ ("Weighted Puzzle") : title,
                  .cancellable = cancellable };

  return find_puzzle (&quest, error);
}

SsgBoard *
ssg_puzzle_new_daily (const GDate *day, GCancellable *cancellable, GError **error)
{
  g_autofree char *date = g_strdup_printf ("%04d-%02d-%02d", g_date_get_year (day),
                                           (int) g_date_get_month (day), g_date_get_day (day));
  /* Translators: %s is a date, such as 2027-01-31. */
  g_autofree char *title = g_strdup_printf (_ ("Daily Puzzle %s"), date);
  guint rating = MONDAY_RATING + DAILY_RISE * (g_date_get_weekday (day) - G_DATE_MONDAY);
  Quest quest = { { rating, SSG_RULES_CLASSIC, .seed = g_date_get_julian (day) },
                  .title = title,
                  .cancellable = cancellable };

  return find_puzzle (&quest, error);
}

SsgBoard *
ssg_puzzle_or_board_make (const SsgRecipe *recipe, GCancellable *cancellable, GError **error)
{
  if (recipe->kind != SSG_KIND_PUZZLE)
    return ssg_recipe_make (recipe, cancellable, error);
  if (recipe->class != SSG_ANY_CLASS && ssg_rules_are_weighted (recipe->rules))
    return ssg_fail_null (error, _ ("the class of a weighted puzzle cannot be chosen"));
  if (recipe->class != SSG_ANY_CLASS && recipe->class != SSG_CLASS_FIRST)
    return ssg_fail_null (error, _ ("a classic puzzle is always of class first"));
  if (recipe->n_terminals > 2)
    return ssg_puzzle_new (&(SsgPuzzleWish){ ssg_grade_get_rating (recipe->size), recipe->rules,
                                             recipe->seed, .n_terminals = recipe->n_terminals },
                           cancellable, error);
  return ssg_puzzle_new_graded (recipe->size, recipe->rules, recipe->seed, cancellable, error);
}

SsgRecord *
ssg_puzzle_make_record (SsgBoard *puzzle)
{
  SsgRecord *record = ssg_record_new (puzzle);

  record->seats[ssg_side_other (puzzle->first)] = ssg_seat_for_level (SSG_LEVEL_MASTER);
  return record;
}
