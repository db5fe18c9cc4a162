/* Rated puzzles: whether they are sound, who solves them, and how long they take to make.
 * docs/performance.md explains the tables. */
#include "activity/lessons.h"
#include "bench/timing.h"
#include "core/draft.h"
#include "players/levels.h"
#include "puzzles/only-move.h"
#include "puzzles/play-out.h"
#include "puzzles/puzzle.h"
#include "puzzles/trees.h"
#include "support/samples.h"

#include <stdlib.h>
#include <time.h>

#define RATING_STEP 400
#define N_TRIES 10
#define N_WEEKS 26

typedef enum
{
  CLASSIC,
  HOUSES,
  WEIGHTED
} Kind;

/* In processor time, since the worst case by the clock shows only what else the machine did. */
static void
add_time_since (GArray *times, clock_t start)
{
  double milliseconds = 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC;

  g_array_append_val (times, milliseconds);
}

/* How many of N_TRIES at @puzzle find the @answer. */
static guint
count_solved (SsgBoard *puzzle, SsgEdge answer, SsgLevel level, guint32 seed)
{
  g_autoptr (SsgPosition) position = ssg_position_new (puzzle);
  g_autoptr (SsgPlayer) player = ssg_player_new (level, seed);
  guint count = 0;

  player->limits.nodes = 20000;
  for (guint i = 0; i < N_TRIES; i++)
    count += ssg_player_choose (player, position, NULL, NULL) == answer;
  return count;
}

/* Prints a row, and returns how many of its puzzles are unsound. */
static guint
measure_row (guint wanted, Kind kind)
{
  static const char *const names[] = { "classic", "houses", "weighted" };
  guint n_puzzles = kind == WEIGHTED ? 20 : 100;
  g_autoptr (GArray) times = ssg_times_new ();
  g_autoptr (GArray) distances = ssg_times_new ();
  guint solved[SSG_LEVEL_MASTER + 1] = { 0 }, n_unsound = 0, n_near = 0;

  for (guint i = 0; i < n_puzzles; i++)
    {
      SsgRules rules = kind == WEIGHTED ? SSG_RULES_WEIGHTED + i % 2 : SSG_RULES_CLASSIC;
      const SsgPuzzleWish wish = { wanted, rules, wanted + i,
                                   .n_terminals = kind == HOUSES ? SSG_FEW_TERMINALS : 2 };
      clock_t start = clock ();
      g_autoptr (SsgBoard) puzzle = ssg_puzzle_new (&wish, NULL, NULL);
      double distance;
      SsgEdge answer;

      add_time_since (times, start);
      distance = ABS ((double) ssg_puzzle_rate (puzzle, NULL) - wanted);
      g_array_append_val (distances, distance);
      n_near += distance <= 100;
      answer = ssg_find_only_move (puzzle);
      n_unsound += answer == SSG_NONE;
      for (SsgLevel level = SSG_LEVEL_BEGINNER; level <= SSG_LEVEL_MASTER; level++)
        solved[level] += count_solved (puzzle, answer, level, i);
    }

  g_print ("%-8s %6u %7u %5.0f%% %6.0f %5.0f %6.0f %5.0f  ", names[kind], wanted, n_unsound,
           100.0 * n_near / n_puzzles, ssg_times_median (distances), ssg_times_worst (distances),
           ssg_times_median (times), ssg_times_worst (times));
  for (SsgLevel level = SSG_LEVEL_BEGINNER; level <= SSG_LEVEL_MASTER; level++)
    g_print (" %3.0f", 100.0 * solved[level] / (N_TRIES * n_puzzles));
  g_print ("\n");
  return n_unsound;
}

static void
measure_theme (SsgTheme theme)
{
  g_autoptr (GArray) times = ssg_times_new ();

  g_print ("%-13s near, %%:", ssg_theme_keywords[theme]);
  for (guint wanted = SSG_LOWEST_RATING; wanted <= SSG_HIGHEST_RATING; wanted += RATING_STEP)
    {
      guint n_near = 0;

      for (guint32 seed = 0; seed < 100; seed++)
        {
          const SsgPuzzleWish wish = { wanted, .seed = wanted + seed, theme };
          clock_t start = clock ();
          g_autoptr (SsgBoard) puzzle = ssg_puzzle_new (&wish, NULL, NULL);

          add_time_since (times, start);
          n_near += ABS ((int) ssg_puzzle_rate (puzzle, NULL) - (int) wanted) <= 100;
        }
      g_print (" %3u", n_near);
    }
  g_print ("; median %.0f ms, worst %.0f\n", ssg_times_median (times), ssg_times_worst (times));
}

/* How many moves Master needs to solve a puzzle against itself. */
static void
measure_lengths (guint wanted, SsgRules rules)
{
  guint counts[8] = { 0 };

  for (guint32 seed = 0; seed < 100; seed++)
    {
      g_autoptr (SsgBoard) puzzle =
          ssg_puzzle_new (&(SsgPuzzleWish){ wanted, rules, .seed = seed }, NULL, NULL);
      g_autoptr (SsgRecord) record = ssg_record_new (puzzle);
      g_autoptr (SsgPlayer) master = ssg_player_new (SSG_LEVEL_MASTER, seed);

      while (ssg_puzzle_find_end (record) == 0)
        {
          g_autoptr (SsgPosition) position = ssg_record_get_position (record, record->cursor);

          ssg_record_push (record, ssg_player_choose (master, position, NULL, NULL));
        }
      counts[(record->cursor + 1) / 2]++;
    }
  g_print ("%-8s %4u, solved in 2 to 6 moves, %%: %u %u %u %u %u\n", ssg_rules_keywords[rules],
           wanted, counts[2], counts[3], counts[4], counts[5], counts[6]);
}

static void
measure_weeks (void)
{
  g_autoptr (GArray) times = ssg_times_new ();
  guint before = 0, n_harder = 0;
  GDate day = { 0 };

  g_date_set_dmy (&day, 4, G_DATE_JANUARY, 2027);
  for (guint i = 0; i < 7 * N_WEEKS; i++, g_date_add_days (&day, 1))
    {
      clock_t start = clock ();
      g_autoptr (SsgBoard) puzzle = ssg_puzzle_new_daily (&day, NULL, NULL);
      guint rating;

      add_time_since (times, start);
      rating = ssg_puzzle_rate (puzzle, NULL);
      n_harder += g_date_get_weekday (&day) != G_DATE_MONDAY && rating > before;
      before = rating;
    }
  g_print ("daily: %u of %d are harder than the day before; median %.0f ms, worst %.0f\n", n_harder,
           6 * N_WEEKS, ssg_times_median (times), ssg_times_worst (times));
}

static void
measure_trees (guint grade)
{
  g_autoptr (GArray) times = ssg_times_new ();
  guint n_given = 0, n_edges = 0;

  for (guint32 seed = 1; seed <= 200; seed++)
    {
      clock_t start = clock ();
      g_autoptr (SsgRecord) record = ssg_trees_puzzle_new (grade, seed, NULL, NULL);

      add_time_since (times, start);
      n_given += ssg_record_get_marks (record)->len;
      n_edges += record->board->n_edges;
    }
  g_print ("trees, grade %u: %.0f%% of the edges given; median %.0f ms, worst %.0f\n", grade,
           100.0 * n_given / n_edges, ssg_times_median (times), ssg_times_worst (times));
}

static void
measure_drills (void)
{
  g_autoptr (GPtrArray) lessons = ssg_lessons_load ();
  g_autoptr (GArray) times = ssg_times_new ();

  for (guint i = 0; i < lessons->len; i++)
    for (guint step = 0; step < ((SsgLesson *) lessons->pdata[i])->steps->len; step++)
      for (guint32 seed = 1; seed <= 100; seed++)
        {
          clock_t start = clock ();
          G_GNUC_UNUSED g_autoptr (SsgRecord) record =
              ssg_lessons_make_record (i, step, seed, NULL, NULL);

          add_time_since (times, start);
        }
  g_print ("%u steps of lessons: median %.1f ms, worst %.0f\n", times->len,
           ssg_times_median (times), ssg_times_worst (times));
}

static void
rate (gpointer board)
{
  ssg_puzzle_rate (board, NULL);
}

static void
measure_rating (guint32 n_edges, SsgRules rules)
{
  g_autoptr (SsgPosition) position = ssg_sample_family (SSG_FAMILY_TWO_TREES, n_edges, 1);
  g_autoptr (SsgBoard) board = ssg_board_new_variant (position->board, rules, SSG_SIDE_SHORT);

  g_print ("rating %u edges, %s: %.1f ms\n", board->n_edges, ssg_rules_keywords[rules],
           ssg_time_call (rate, board));
}

int
main (void)
{
  guint n_unsound = 0;

  g_print ("rules    wanted unsound   near    off worst     ms worst   solved by each level, %%\n");
  for (Kind kind = CLASSIC; kind <= WEIGHTED; kind++)
    for (guint wanted = SSG_LOWEST_RATING; wanted <= SSG_HIGHEST_RATING; wanted += RATING_STEP)
      n_unsound += measure_row (wanted, kind);
  for (SsgTheme theme = SSG_THEME_NONE + 1; theme < SSG_N_THEMES; theme++)
    measure_theme (theme);
  for (SsgRules rules = SSG_RULES_CLASSIC; rules <= SSG_RULES_WEIGHTED; rules++)
    for (guint grade = 1; grade <= SSG_N_GRADES; grade++)
      measure_lengths (ssg_grade_get_rating (grade), rules);
  measure_weeks ();
  measure_drills ();
  for (guint grade = 1; grade <= SSG_N_GRADES; grade++)
    measure_trees (grade);
  for (SsgRules rules = SSG_RULES_CLASSIC; rules <= SSG_RULES_WEIGHTED; rules++)
    {
      measure_rating (50, rules);
      measure_rating (2000, rules);
    }
  return n_unsound == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
