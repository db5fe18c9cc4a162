/* The classic solver's speed and memory. docs/performance.md explains the tables. */
#include "bench/timing.h"
#include "boards/recipe.h"
#include "solver/classic/lehman.h"
#include "solver/classic/winners.h"
#include "solver/hint.h"
#include "solver/proof/prover.h"
#include "solver/proof/repair.h"
#include "support/samples.h"

#include <malloc.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define N_SEEDS 3
#define N_GENERATED_SEEDS 5

static void
pass_once (gpointer data)
{
  const SsgBoard *board = ((SsgPosition *) data)->board;
  g_autofree SsgUnionFind *sets = ssg_union_find_new (board->n_vertices);
  guint32 n_joined = 0;

  for (SsgEdge e = 0; e < board->n_edges; e++)
    n_joined += ssg_union_find_join (sets, board->ends[e].u, board->ends[e].v);
  g_assert_cmpuint (n_joined, >, 0);
}

/* The baseline places one edge at a time, in file order, and reads the same answer off. */
static void
solve_plainly (gpointer data)
{
  g_autoptr (SsgGraph) graph = ssg_graph_new (data);
  g_autoptr (SsgForests) forests = ssg_forests_new (graph, NULL);

  for (SsgEdge e = 0; e < graph->n_edges; e++)
    ssg_forests_place (forests, e);
  ssg_lehman_place_virtual (forests);
  g_free (ssg_lehman_find_winning (forests, ((SsgPosition *) data)->to_move));
}

static void
solve (gpointer data)
{
  ssg_verdict_free (ssg_verdict_new (data, NULL, NULL));
}

/* The geometric mean over a few boards of the family. */
static double
time_family (void (*call) (gpointer data), SsgFamily family, guint32 n_edges)
{
  double product = 1;

  for (guint seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (SsgPosition) position = ssg_sample_family (family, n_edges, seed);

      product *= ssg_time_call (call, position);
    }
  return pow (product, 1.0 / N_SEEDS);
}

static double
time_once (void (*call) (gpointer data), SsgFamily family, guint32 n_edges)
{
  g_autoptr (SsgPosition) position = ssg_sample_family (family, n_edges, 0);

  return ssg_time_call (call, position);
}

/* How far a solve raises the resident memory, plus the board's own arrays, in bytes an edge. */
static double
measure_memory (SsgFamily family, guint32 n_edges)
{
  g_autoptr (SsgPosition) position = NULL;
  double before, board;

  malloc_trim (0);
  before = ssg_read_memory ("VmRSS:");
  position = ssg_sample_family (family, n_edges, 0);
  malloc_trim (0);
  board = ssg_read_memory ("VmRSS:") - before;
  return (board + ssg_measure_peak (solve, position)) / position->board->n_edges;
}

static void
report_solves (void)
{
  double product = 1;

  g_print ("Full solve, in ms\n%-18s %8s %8s %8s %8s %8s %8s %8s\n", "family", "10k", "100k",
           "growth", "baseline", "speed-up", "x floor", "1M");
  for (SsgFamily family = 0; family < SSG_N_FAMILIES; family++)
    {
      double small = time_family (solve, family, 10000),
             large = time_family (solve, family, 100000);
      double plain = time_family (solve_plainly, family, 100000);

      g_print ("%-18s %8.2f %8.2f %8.1f %8.1f %8.1f %8.1f %8.0f\n", ssg_family_names[family], small,
               large, large / small, plain, plain / large,
               large / time_family (pass_once, family, 100000), time_once (solve, family, 1000000));
      product *= family != SSG_FAMILY_BRIDG_IT ? plain / large : 1;
    }
  g_print ("Geometric mean of the speed-up, without the first row: %.1f\n\n",
           pow (product, 1.0 / (SSG_N_FAMILIES - 1)));
}

/* Each board is timed next to a shuffled Bridg-It with as many edges. */
static void
report_generated (const char *name, SsgRecipe recipe)
{
  double times = 1, ratios = 1, worst = 0;

  for (recipe.seed = 1; recipe.seed <= N_GENERATED_SEEDS; recipe.seed++)
    {
      g_autoptr (SsgBoard) board = ssg_recipe_make (&recipe, NULL, NULL);
      g_autoptr (SsgPosition) position = ssg_position_new (board);
      double time = ssg_time_call (solve, position);
      double ratio = time / time_once (solve, SSG_FAMILY_BRIDG_IT_SHUFFLED, board->n_edges);

      times *= time;
      ratios *= ratio;
      worst = MAX (worst, ratio);
    }
  g_print ("%-18s %8.1f %8.2f %8.2f\n", name, pow (times, 1.0 / N_GENERATED_SEEDS),
           pow (ratios, 1.0 / N_GENERATED_SEEDS), worst);
}

static void
report_fair_boards (void)
{
  g_print ("Fair boards of about 100,000 edges, against shuffled Bridg-It\n%-18s %8s %8s %8s\n",
           "family", "ms", "ratio", "worst");
  report_generated ("planar",
                    (SsgRecipe){ .kind = SSG_KIND_PLANAR, .size = 50000, .class = SSG_ANY_CLASS });
  report_generated ("triangular grid", (SsgRecipe){ .kind = SSG_KIND_GRID,
                                                    .size = 210,
                                                    .shape = SSG_SHAPE_TRIANGULAR,
                                                    .class = SSG_ANY_CLASS });
  g_print ("\n");
}

/* The terminals are drawn at random. */
static double
time_terminals (SsgFamily family, guint32 n_edges, guint32 n_terminals)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  double product = 1;

  for (guint seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (SsgPosition) two = ssg_sample_family (family, n_edges, seed);
      g_autoptr (SsgBoard) board = ssg_sample_add_terminals (two->board, n_terminals, random);
      g_autoptr (SsgPosition) position = ssg_position_new (board);

      product *= ssg_time_call (solve, position);
    }
  return pow (product, 1.0 / N_SEEDS);
}

static void
report_terminals (void)
{
  g_print ("More terminals at 100,000 edges, against two, and against 10,000 edges\n%-18s %8s %8s "
           "%8s %8s\n",
           "family", "ten", "growth", "all", "growth");
  for (SsgFamily family = 0; family < SSG_N_FAMILIES; family++)
    {
      double two = time_terminals (family, 100000, 2), ten = time_terminals (family, 100000, 10),
             all = time_terminals (family, 100000, G_MAXUINT32);

      g_print ("%-18s %8.2f %8.1f %8.2f %8.1f\n", ssg_family_names[family], ten / two,
               ten / time_terminals (family, 10000, 10), all / two,
               all / time_terminals (family, 10000, G_MAXUINT32));
    }
  g_print ("\n");
}

static void
list_winners (gpointer data)
{
  SsgBudget budget = ssg_budget_new (&(SsgLimits){ .nodes = 1 }, NULL);

  g_array_unref (ssg_list_winners (data, &budget));
}

/* The winner of each position of a game between random players. */
static void
report_review (void)
{
  g_print ("Winners of a game on 5,000 edges, in ms\n%-18s %8s %8s %8s %8s\n", "family", "moves",
           "review", "solves", "speed-up");
  for (SsgFamily family = 0; family < SSG_N_FAMILIES; family++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (1);
      g_autoptr (SsgPosition) position = ssg_sample_family (family, 5000, 0);
      g_autoptr (SsgRecord) record = ssg_record_new (position->board);
      double solves = 0, review;

      while (!ssg_position_is_over (position))
        {
          SsgEdge edge = ssg_sample_random_move (random, position);
          gint64 start = g_get_monotonic_time ();

          solve (position);
          solves += (double) (g_get_monotonic_time () - start) / 1000;
          ssg_position_play (position, edge, NULL);
          ssg_record_push (record, edge);
        }
      review = ssg_time_call (list_winners, record);
      g_print ("%-18s %8u %8.1f %8.0f %8.0f\n", ssg_family_names[family], record->cursor, review,
               solves, solves / review);
    }
  g_print ("\n");
}

static void
report_memory (void)
{
  /* Otherwise a small board hides in memory that the allocator has kept. */
  mallopt (M_MMAP_THRESHOLD, 16384);
  g_print ("\nPeak memory with the board, in bytes an edge\n%-18s %8s %8s %8s %8s\n", "family",
           "10k", "100k", "growth", "1M");
  measure_memory (SSG_FAMILY_TWO_TREES, 1000);
  for (SsgFamily family = 0; family < SSG_N_FAMILIES; family++)
    {
      double small = measure_memory (family, 10000), large = measure_memory (family, 100000);

      g_print ("%-18s %8.0f %8.0f %8.1f %8.0f\n", ssg_family_names[family], small, large,
               10 * large / small, measure_memory (family, 1000000));
    }
  g_print ("\n");
}

/* The opponent always takes an edge of the trees, so every reply is a repair. */
static double
time_repair (SsgFamily family)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GArray) times = ssg_times_new ();
  g_autoptr (SsgPosition) position = ssg_sample_family (family, 100000, 0);
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
  g_autoptr (SsgProof) proof = NULL;
  g_autoptr (SsgRepair) repair = NULL;

  if (verdict->winner == position->to_move)
    ssg_position_play (position, ssg_edges_get (verdict->winning_moves, 0), NULL);
  proof = ssg_prove (position, NULL, NULL);
  repair = ssg_repair_new (proof, position);

  while (times->len < 200 && !ssg_position_is_over (position))
    {
      g_autoptr (SsgProof) trees = ssg_repair_get_proof (repair);
      gint64 start;
      SsgEdge reply;

      ssg_position_play (position,
                         ssg_edges_get (trees->sets[0],
                                        g_rand_int_range (random, 0, (gint32) trees->sets[0]->len)),
                         NULL);
      start = g_get_monotonic_time ();
      ssg_repair_follow (repair, position);
      reply = ssg_repair_reply (repair);
      ssg_times_add_since (times, start);
      ssg_position_play (position, reply, NULL);
      ssg_repair_follow (repair, position);
    }
  return ssg_times_median (times);
}

static void
report_repair (void)
{
  g_print ("Repair at 100,000 edges, in ms\n%-18s %8s %8s\n", "family", "reply", "speed-up");
  for (SsgFamily family = 0; family < SSG_N_FAMILIES; family++)
    {
      double reply = time_repair (family);

      g_print ("%-18s %8.3f %8.0f\n", ssg_family_names[family], reply,
               time_family (solve, family, 100000) / reply);
    }
  g_print ("\n");
}

/* Hints for both sides along the first @n_moves of a game of each family. */
static void
report_hints (guint32 n_edges, guint n_moves)
{
  g_autoptr (GArray) whole = ssg_times_new ();
  g_autoptr (GArray) tiebreaks = ssg_times_new ();

  for (SsgFamily family = 0; family < SSG_N_FAMILIES; family++)
    {
      g_autoptr (SsgPosition) position = ssg_sample_family (family, n_edges, 0);

      for (guint i = 0; i < n_moves && !ssg_position_is_over (position); i++)
        {
          gint64 start = g_get_monotonic_time ();
          g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
          gint64 solved = g_get_monotonic_time ();
          SsgHint hint;

          ssg_hint_find (&hint, position, verdict, NULL, NULL, NULL);
          ssg_times_add_since (whole, start);
          ssg_times_add_since (tiebreaks, solved);
          ssg_position_play (position, hint.edge, NULL);
        }
    }
  g_print ("%-18u %8.2f %8.2f %8.2f\n", n_edges, ssg_times_median (whole), ssg_times_worst (whole),
           ssg_times_worst (tiebreaks));
}

int
main (void)
{
  report_solves ();
  report_terminals ();
  report_fair_boards ();
  report_review ();
  report_repair ();

  g_print ("Hints, in ms\n%-18s %8s %8s %s\n", "edges", "median", "worst", "worst tie-break");
  for (guint32 n_edges = 14; n_edges <= 56; n_edges *= 2)
    report_hints (n_edges, G_MAXUINT);
  for (guint32 n_edges = 100; n_edges <= 1000000; n_edges *= 10)
    report_hints (n_edges, n_edges <= 1000 ? G_MAXUINT : 6);
  report_memory ();
  return EXIT_SUCCESS;
}
