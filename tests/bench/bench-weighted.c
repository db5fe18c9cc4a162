/* The reach of the exact weighted search. docs/performance.md explains the tables. */
#include "core/draft.h"
#include "solver/weighted/search.h"
#include "support/samples.h"
#include "support/scratch.h"

#include <stdlib.h>

#define N_BOARDS 80
#define SECONDS 2.0

static GPtrArray *
read_boards (SsgRules rules)
{
  GPtrArray *boards = g_ptr_array_new_with_free_func ((GDestroyNotify) ssg_board_unref);

  for (guint i = 0; i < N_BOARDS; i++)
    {
      g_autofree char *name = g_strdup_printf ("tests/weighted-boards/%s-%02u.ssg",
                                               i % 2 ? "dense" : "sparse", i / 2 + 1);
      g_autofree char *path = ssg_source_path (name);
      g_autofree char *text = ssg_scratch_read (path);
      g_autoptr (SsgRecord) record = ssg_sample_record (text);

      g_ptr_array_add (boards, ssg_board_new_variant (record->board, rules, record->board->first));
    }
  return boards;
}

static SsgBounds
solve (SsgBoard *board, guint n_threads, SsgPruning pruning, double *seconds)
{
  gint64 start = g_get_monotonic_time ();
  g_autoptr (SsgPosition) position = ssg_position_new (board);
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
  SsgSearch *search = ssg_search_new ();
  SsgBounds bounds;

  ssg_search_set_limits (search, &(SsgLimits){ .seconds = SECONDS, .threads = n_threads });
  ssg_search_set_pruning (search, pruning);
  bounds = ssg_search_run (search, position, verdict, NULL, NULL);
  ssg_search_free (search);
  *seconds = (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
  return bounds;
}

static void
report (const char *label, const GPtrArray *boards, guint n_threads, SsgPruning pruning)
{
  double total = 0, longest = 0, seconds;
  guint n_settled = 0;

  for (guint i = 0; i < boards->len; i++)
    {
      SsgBounds bounds = solve (boards->pdata[i], n_threads, pruning, &seconds);

      n_settled += bounds.lower == bounds.upper;
      total += seconds;
      longest = MAX (longest, seconds);
    }
  g_print ("%-32s %4u/%-4u %8.2f %8.3f\n", label, n_settled, boards->len, total, longest);
}

/* On boards that take one thread long enough to measure, but are settled. */
static void
report_threads (void)
{
  g_autoptr (GPtrArray) boards = ssg_sample_match_boards (60, 27, 52, SSG_RULES_WEIGHTED_FULL, 2);
  double totals[2] = { 0 };
  guint n_counted = 0;

  for (guint i = 0; i < boards->len; i++)
    {
      double one, two;

      solve (boards->pdata[i], 1, SSG_PRUNE_ALL, &one);
      if (one < 0.1 || one >= SECONDS)
        continue;
      solve (boards->pdata[i], 2, SSG_PRUNE_ALL, &two);
      totals[0] += one;
      totals[1] += two;
      n_counted++;
    }
  if (n_counted == 0)
    g_error ("no board took one thread long enough to measure a second");
  g_print ("\nTwo threads are %.2f times as fast as one, on %u boards.\n", totals[0] / totals[1],
           n_counted);
}

int
main (void)
{
  g_autoptr (GPtrArray) known = read_boards (SSG_RULES_WEIGHTED_FULL);

  g_print ("%-32s %9s %8s %8s\n", "Within 2 s each", "settled", "total s", "longest");
  for (SsgRules rules = SSG_RULES_WEIGHTED; rules < SSG_N_RULES; rules++)
    {
      g_autoptr (GPtrArray) kept = read_boards (rules);
      g_autoptr (GPtrArray) fresh = ssg_sample_match_boards (5 * N_BOARDS, 0, 0, rules, 1);

      report (ssg_rules_keywords[rules], kept, 2, SSG_PRUNE_ALL);
      report ("  fresh boards", fresh, 2, SSG_PRUNE_ALL);
    }

  for (guint rule = 0; rule < SSG_N_PRUNING_RULES; rule++)
    {
      g_autofree char *label = g_strconcat ("  without ", ssg_pruning_keywords[rule], NULL);

      report (label, known, 2, SSG_PRUNE_ALL & ~(1u << rule));
    }
  report_threads ();
  return EXIT_SUCCESS;
}
