/* The weighted search on two threads. This also runs under ThreadSanitizer, so it uses only core
 * and solver. How the threads divide the work is up to the scheduler: each test goes on through
 * seeded inputs until both have done their part, and fails if the inputs run out first. */
#include "solver/thresholds.h"
#include "solver/weighted/search.h"
#include "support/check-main.h"

#define MAX_BOARDS 2000
#define MIN_ANSWERS 3
#define MIN_DEFERRED 20

/* Boards that take one thread this long with all rules are hard, but not too hard, with few. */
#define MIN_NODES 3000
#define MAX_NODES 8000

#define N_KEYS 16
#define N_ROUNDS 1000000

typedef struct
{
  SsgTable *table;
  guint32 seed;
  guint n_found, n_wrong;
} Client;

/* Stores and looks up more keys than their one bucket holds. Each key has one outcome, and the
 * carriers differ only in their lowest bits, where a torn entry is hardest to notice. */
static gpointer
use_table (gpointer data)
{
  Client *self = data;

  for (guint64 round = 0; round < N_ROUNDS; round++)
    {
      guint64 index = ssg_scatter (2 * round + self->seed) % N_KEYS;
      guint64 key = ssg_scatter (index + 1) >> 20;
      SsgOutcome found, right = { index < N_KEYS / 2 ? SSG_SIDE_SHORT : SSG_SIDE_CUT, index };

      if (!ssg_table_lookup (self->table, key, &found))
        ssg_table_store (self->table, key, right, 1);
      else if (found.winner == right.winner && found.carrier == right.carrier)
        self->n_found++;
      else
        self->n_wrong++;
    }
  return NULL;
}

START_TEST (the_table_never_mixes_two_entries)
{
  SsgTable *table = ssg_table_new ();
  Client clients[] = { { table, .seed = 0 }, { table, .seed = 1 } };
  GThread *thread = g_thread_new ("client", use_table, &clients[1]);

  use_table (&clients[0]);
  g_thread_join (thread);
  ssg_table_free (table);
  for (guint i = 0; i < 2; i++)
    {
      ck_assert_uint_eq (clients[i].n_wrong, 0);
      ck_assert_uint_gt (clients[i].n_found, N_ROUNDS / 1000);
    }
}
END_TEST

static gboolean
have_both_worked (const SsgCounts *counts)
{
  for (guint i = 0; i < 2; i++)
    if (counts[i].n_answers < MIN_ANSWERS || counts[i].n_deferred < MIN_DEFERRED)
      return FALSE;
  return TRUE;
}

/* With every route allowed, the search plays the classic game, so the classic solver can check it
 * on boards far beyond minimax. The rules that know the graph would give most answers away. */
START_TEST (both_threads_agree_with_the_classic_solver)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  SsgCounts counts[SSG_MAX_THREADS] = { 0 };
  guint n_moves = 0, n_winning = 0;

  for (guint i = 0; !have_both_worked (counts) || MIN (n_winning, n_moves - n_winning) < 20; i++)
    {
      g_autoptr (SsgPosition) position = ssg_sample_regular_position (random, 13, 23, _i);
      g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
      g_autoptr (SsgRoutes) routes = ssg_list_all_routes (position);
      SsgThreshold threshold = {
        position,
        routes,
        routes->list->len,
        .table = ssg_table_new (),
        .pruning = SSG_PRUNE_ALL & ~(SSG_PRUNE_LEHMAN | SSG_PRUNE_KERNEL | SSG_PRUNE_TIGHT),
        .n_threads = 2
      };

      ck_assert_uint_lt (i, MAX_BOARDS);
      ssg_check_winning_moves (threshold, verdict->winning_moves, counts);
      n_winning += verdict->winning_moves->len;
      n_moves += position->board->n_edges;
      ssg_table_free (threshold.table);
    }
}
END_TEST

static SsgBounds
run (SsgSearch *search, const SsgPosition *position, const SsgVerdict *verdict, SsgLimits limits)
{
  ssg_search_set_limits (search, &limits);
  return ssg_search_run (search, position, verdict, NULL, NULL);
}

/* The whole search starts its second thread only after some timeouts. Few rules bring those on. */
START_TEST (two_threads_find_the_cost_that_one_does)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  g_autoptr (SsgSearch) one = ssg_search_new ();
  g_autoptr (SsgSearch) two = ssg_search_new ();

  ssg_search_set_pruning (two, SSG_PRUNE_TABLE | SSG_PRUNE_THREATS | SSG_PRUNE_MUST_PLAY);
  for (guint i = 0; !have_both_worked (ssg_search_get_counts (two)); i++)
    {
      g_autoptr (SsgPosition) position = ssg_sample_regular_position (random, 14, 28, _i);
      g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
      SsgBounds expected, found;

      ck_assert_uint_lt (i, MAX_BOARDS);
      if (verdict->winner != SSG_SIDE_SHORT)
        continue;
      expected = run (one, position, verdict, (SsgLimits){ .nodes = 2 * MAX_NODES });
      if (expected.nodes < MIN_NODES || expected.nodes > MAX_NODES)
        continue;
      found = run (two, position, verdict, (SsgLimits){ .seconds = 1e6, .threads = 2 });
      ck_assert_int_eq (expected.lower, expected.upper);
      ck_assert_int_eq (found.lower, expected.lower);
      ck_assert_int_eq (found.upper, expected.upper);
    }
}
END_TEST

/* With 31 edges on 17 vertices, a board that Short wins only by starting is tight. */
START_TEST (many_threads_share_a_tight_search)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  g_autoptr (SsgSearch) one = ssg_search_new ();
  g_autoptr (SsgSearch) many = ssg_search_new ();
  const SsgCounts *counts = ssg_search_get_counts (many);

  for (guint i = 0;
       counts[1].n_deferred + counts[2].n_deferred + counts[3].n_deferred < MIN_DEFERRED
       || counts[3].n_pruned[ssg_bits_first (SSG_PRUNE_LIKES)] == 0;
       i++)
    {
      g_autoptr (SsgPosition) position =
          ssg_sample_regular_position (random, 17, 31, SSG_RULES_WEIGHTED);
      g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);

      ck_assert_uint_lt (i, MAX_BOARDS);
      if (verdict->class == SSG_CLASS_FIRST)
        ck_assert_int_eq (
            run (many, position, verdict, (SsgLimits){ .seconds = 1e6, .threads = 4 }).upper,
            run (one, position, verdict, (SsgLimits){ .nodes = G_MAXINT }).lower);
    }
}
END_TEST

void
ssg_add_tests (TCase *tests)
{
  tcase_add_test (tests, the_table_never_mixes_two_entries);
  tcase_add_test (tests, many_threads_share_a_tight_search);
  tcase_add_loop_test (tests, both_threads_agree_with_the_classic_solver, SSG_RULES_WEIGHTED,
                       SSG_N_RULES);
  tcase_add_loop_test (tests, two_threads_find_the_cost_that_one_does, SSG_RULES_WEIGHTED,
                       SSG_N_RULES);
}
