/* Each pruning rule must do work, and leave every answer right. The Lehman bounds settle most small
 * positions before any rule applies, so these tests call the threshold search itself. */
#include "solver/classic/verdict.h"
#include "solver/thresholds.h"
#include "support/brute.h"
#include "support/check-main.h"
#include "support/samples.h"

#define N_BOARDS 8

/* Lehman's rule needs a graph this large. */
#define N_VERTICES 9
#define N_EDGES 14
#define N_STATES 4782969 /* 3 to the power of N_EDGES */
#define ALL_EDGES ((1u << N_EDGES) - 1)

/* All rules, then each left out, then each with only the few that keep the search short. One of
 * those is must-play, which relies on every carrier. Each variant keeps a table of its own. */
#define FEW_RULES (SSG_PRUNE_TABLE | SSG_PRUNE_THREATS | SSG_PRUNE_MUST_PLAY)
#define N_RULES 8 /* the later ones are the graph search's */
#define N_VARIANTS (1 + 2 * N_RULES)

typedef struct
{
  SsgPruning pruning;
  SsgTable *table;
  SsgCounts counts[SSG_MAX_THREADS];
} Variant;

/* Minimax for one question: can Short pay at most @limit? It knows only the rules of the game. It
 * reaches further than support/brute.c, because the first winning move ends the search of a node.
 */
typedef struct
{
  gboolean ends_on_connection;
  SsgWeight limit;
  SsgWeight costs[ALL_EDGES + 1]; /* of the cheapest route within each set of edges */
  guint32 ternary[ALL_EDGES + 1]; /* each set's bits as digits in base 3 */
  guint8 question;                /* counts the limits and first movers, from 1 */
  guint8 answers[N_STATES];       /* twice the question, plus the winner */
} Reference;

static Reference *
reference_new (const SsgBoard *board)
{
  Reference *self = g_new0 (Reference, 1);
  guint8 owners[N_EDGES];

  self->ends_on_connection = board->rules == SSG_RULES_WEIGHTED;
  for (guint32 set = 0; set <= ALL_EDGES; set++)
    {
      for (SsgEdge e = 0; e < N_EDGES; e++)
        owners[e] = set & 1u << e ? SSG_SIDE_SHORT : SSG_SIDE_CUT;
      ssg_brute_is_over (board, owners, &self->costs[set]);
      self->ternary[set] = 3 * self->ternary[set / 2] + set % 2;
    }
  return self;
}

static SsgSide minimax_after (Reference *self, guint32 claimed, guint32 cut, SsgSide mover,
                              SsgEdge edge);

static SsgSide
minimax (Reference *self, guint32 claimed, guint32 cut, SsgSide mover)
{
  guint8 *answer = &self->answers[self->ternary[claimed] + 2 * self->ternary[cut]];
  SsgSide winner = ssg_side_other (mover);

  if (self->costs[claimed] <= self->limit)
    return SSG_SIDE_SHORT;
  if (self->costs[ALL_EDGES & ~cut] > self->limit
      || (self->ends_on_connection && self->costs[claimed] != SSG_WEIGHT_INFINITE))
    return SSG_SIDE_CUT;
  if (*answer / 2 == self->question)
    return *answer % 2;

  for (SsgEdge e = 0; e < N_EDGES && winner != mover; e++)
    if (!((claimed | cut) & 1u << e))
      winner = minimax_after (self, claimed, cut, mover, e);
  *answer = 2 * self->question + winner;
  return winner;
}

static SsgSide
minimax_after (Reference *self, guint32 claimed, guint32 cut, SsgSide mover, SsgEdge edge)
{
  if (mover == SSG_SIDE_SHORT)
    return minimax (self, claimed | 1u << edge, cut, SSG_SIDE_CUT);
  return minimax (self, claimed, cut | 1u << edge, SSG_SIDE_SHORT);
}

static void
check_position (const SsgPosition *position, Reference *reference, Variant *variants)
{
  g_autoptr (SsgRoutes) routes = ssg_list_all_routes (position);
  g_autoptr (GArray) moves = ssg_position_list_moves (position);
  g_autoptr (GArray) winning = ssg_edges_new ();
  guint n_routes = ssg_routes_count_below (routes, reference->limit + 1);
  guint32 owned[3] = { 0 };

  for (SsgEdge e = 0; e < N_EDGES; e++)
    owned[position->owners[e]] |= 1u << e;

  for (guint i = 0; i < moves->len; i++)
    if (minimax_after (reference, owned[SSG_SIDE_SHORT], owned[SSG_SIDE_CUT], position->to_move,
                       ssg_edges_get (moves, i))
        == position->to_move)
      ssg_edges_add (winning, ssg_edges_get (moves, i));

  for (guint k = 0; k < N_VARIANTS && n_routes > 0; k++)
    {
      SsgThreshold threshold = {
        position,      routes, n_routes, .table = variants[k].table, .pruning = variants[k].pruning,
        .n_threads = 1
      };

      ssg_check_winning_moves (threshold, winning, variants[k].counts);
    }
}

/* Plays a random game for each side as the first, and for each of a few limits. */
static void
check_board (const SsgPosition *start, GRand *random, Variant *variants)
{
  g_autofree Reference *reference = reference_new (start->board);
  g_autoptr (SsgRoutes) routes = ssg_list_all_routes (start);

  for (guint n_routes = routes->list->len; n_routes > 3; n_routes = n_routes * 2 / 3)
    for (SsgSide first = SSG_SIDE_SHORT; first <= SSG_SIDE_CUT; first++)
      {
        g_autoptr (SsgPosition) position =
            ssg_position_new_from_owners (start->board, start->owners, first);

        reference->limit = ssg_routes_get (routes, n_routes - 1)->cost;
        reference->question++;
        while (!ssg_position_is_over (position))
          {
            check_position (position, reference, variants);
            ssg_position_play (position, ssg_sample_random_move (random, position), NULL);
          }
      }
}

static void
check_uses (const Variant *variant, guint rule, guint min_uses)
{
  guint64 n_uses = variant->counts[0].n_pruned[rule];

  if (variant->pruning & 1u << rule)
    ck_assert_msg (n_uses >= min_uses, "%s was used %" G_GUINT64_FORMAT " times among %#x",
                   ssg_pruning_keywords[rule], n_uses, variant->pruning);
  else
    ck_assert_uint_eq (n_uses, 0);
}

START_TEST (every_rule_works_and_agrees_with_minimax)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  Variant variants[N_VARIANTS] = { { SSG_PRUNE_ALL, .table = ssg_table_new () } };
  Variant *without = &variants[1], *among_few = &variants[1 + N_RULES];

  for (guint rule = 0; rule < N_RULES; rule++)
    {
      without[rule] = (Variant){ SSG_PRUNE_ALL & ~(1u << rule), .table = ssg_table_new () };
      among_few[rule] = (Variant){ FEW_RULES | 1u << rule, .table = ssg_table_new () };
    }

  for (guint i = 0; i < N_BOARDS; i++)
    {
      g_autoptr (SsgPosition) start =
          ssg_sample_regular_position (random, N_VERTICES - i % 2, N_EDGES, _i);

      check_board (start, random, variants);
    }

  for (guint rule = 0; rule < N_RULES; rule++)
    {
      check_uses (&without[rule], rule, 0);
      check_uses (&among_few[rule], rule, 80);
      if (1u << rule != SSG_PRUNE_LEHMAN)
        check_uses (&variants[0], rule, 10);
    }
  for (guint k = 0; k < N_VARIANTS; k++)
    ssg_table_free (variants[k].table);
}
END_TEST

/* Among all rules, Lehman's seldom gets a turn on small boards. With every route allowed,
 * though, the search plays the classic game, so the classic solver can check it on larger ones. */
START_TEST (lehmans_rule_works_among_all_rules)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  Variant all = { SSG_PRUNE_ALL, .table = ssg_table_new () };

  for (guint i = 0; i < 24; i++)
    {
      g_autoptr (SsgPosition) start = ssg_sample_regular_position (random, 13, 22 + i % 3, _i);
      g_autoptr (SsgPosition) position =
          ssg_position_new_from_owners (start->board, start->owners, i % 2);
      g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
      g_autoptr (SsgRoutes) routes = ssg_list_all_routes (position);
      SsgThreshold threshold = {
        position,      routes, routes->list->len, .table = all.table, .pruning = all.pruning,
        .n_threads = 1
      };

      ssg_check_winning_moves (threshold, verdict->winning_moves, all.counts);
    }
  check_uses (&all, ssg_bits_first (SSG_PRUNE_LEHMAN), 50);
  ssg_table_free (all.table);
}
END_TEST

/* ssg_scatter (0x42) is twice ssg_scatter (0x21), so these families have the same sum of hashes. */
START_TEST (the_table_tells_a_repeated_set_from_another)
{
  static const SsgRoute fork[] = { { 1, 0x05 }, { 1, 0x21 }, { 1, 0x21 } };
  static const SsgRoute two_pairs[] = { { 1, 0x05 }, { 1, 0x42 } };
  g_autoptr (GRand) random = g_rand_new_with_seed (0);
  g_autoptr (SsgPosition) position =
      ssg_sample_regular_position (random, N_VERTICES, N_EDGES, SSG_RULES_WEIGHTED_FULL);
  g_autoptr (SsgRoutes) routes = ssg_list_all_routes (position);
  SsgThreshold threshold = { position, routes, .table = ssg_table_new (),
                             .pruning = SSG_PRUNE_TABLE, .n_threads = 1 };
  SsgCounts counts[SSG_MAX_THREADS] = { 0 };

  /* Cut's move is in none of the sets. */
  ck_assert (ssg_position_play (position, routes->edge_of[9], NULL));
  threshold.n_routes = g_array_append_vals (g_array_set_size (routes->list, 0), fork, 3)->len;
  ck_assert_int_eq (ssg_find_first_win (threshold, &routes->edge_of[8], 1, counts), SSG_NONE);
  threshold.n_routes = g_array_append_vals (g_array_set_size (routes->list, 0), two_pairs, 2)->len;
  ck_assert_int_eq (ssg_find_first_win (threshold, &routes->edge_of[8], 1, counts),
                    routes->edge_of[8]);
  ssg_table_free (threshold.table);
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, every_rule_works_and_agrees_with_minimax, SSG_RULES_WEIGHTED,
                       SSG_N_RULES);
  tcase_add_loop_test (tests, lehmans_rule_works_among_all_rules, SSG_RULES_WEIGHTED, SSG_N_RULES);
  tcase_add_test (tests, the_table_tells_a_repeated_set_from_another);
}
