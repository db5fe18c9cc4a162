/* Tunes a player by self-play, and prints the source file that holds its parameters. The method is
 * SPSA: two players, nudged in opposite directions, play a few pairs, and the parameters move
 * toward the winner. Searches are limited by nodes, so every run gives the same result. */
#include "arena/match.h"
#include "players/monte-carlo.h"
#include "solver/classic/verdict.h"
#include "solver/weighted/influence.h"
#include "solver/weighted/lehman-bounds.h"

#include <math.h>
#include <stdlib.h>

#define MAX_PARAMETERS 4
#define PAIRS_PER_STEP 16
#define FIRST_GAIN 1.2

/* The benchmarks take their boards from seeds below this one. */
#define FIRST_SEED 1000000

/* Each parameter is unbounded here, and squeezed into its range when it is used. */
typedef struct
{
  double x[MAX_PARAMETERS];
} Point;

typedef struct
{
  SsgPlayer *(*create) (const SsgPlayerSpec *spec, guint32 seed);
  Point nudges;
  guint n_steps;
  guint64 nodes;
  guint32 sizes[3]; /* the edges of the boards, by turns */
} Subject;

typedef struct
{
  SsgPlayer parent;
  SsgTuning tuning;
} Heuristic;

static SsgTuning
to_tuning (const Point *point)
{
  return (SsgTuning){ { 1 / (1 + exp (-point->x[0])), 1 / (1 + exp (-point->x[1])) },
                      { 1.5 * exp (point->x[2]), 1.5 * exp (point->x[3]) } };
}

static SsgMonteCarloTuning
to_monte_carlo_tuning (const Point *point)
{
  return (SsgMonteCarloTuning){ 1 + 3 * exp (point->x[0]), 0.4 * exp (point->x[1]) };
}

/* The heuristic without the exact search, which would hide its mistakes. */
static SsgEdge
heuristic_choose (SsgPlayer *player, const SsgPosition *position, GCancellable *cancellable,
                  GError **error)
{
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
  g_autoptr (GArray) moves = verdict->winner == position->to_move
                                 ? g_array_ref (verdict->winning_moves)
                                 : ssg_position_list_moves (position);
  SsgBudget budget = ssg_budget_new (&player->limits, NULL);

  ssg_influence_sort (moves, position, &((Heuristic *) player)->tuning, player->random, &budget);
  budget = ssg_budget_new (&player->limits, NULL);
  ssg_lehman_promote_moves (moves, position, &budget);
  return ssg_edges_get (moves, 0);
}

static SsgPlayer *
create_heuristic (const SsgPlayerSpec *spec, guint32 seed)
{
  Heuristic *self = ssg_player_alloc (sizeof (Heuristic), seed);

  self->parent.choose = heuristic_choose;
  self->tuning = to_tuning (spec->data);
  return &self->parent;
}

static SsgPlayer *
create_monte_carlo (const SsgPlayerSpec *spec, guint32 seed)
{
  SsgMonteCarloTuning tuning = to_monte_carlo_tuning (spec->data);

  return ssg_monte_carlo_player_new (&tuning, seed);
}

/* How far the first of the two @rivals is ahead, from −1 to 1. */
static double
compare (const Subject *subject, const Point *rivals, guint step)
{
  const SsgPlayerSpec players[] = {
    { "plus", SSG_LEVEL_NONE, subject->create, .data = &rivals[0] },
    { "minus", SSG_LEVEL_NONE, subject->create, .data = &rivals[1] },
  };
  g_autoptr (SsgMatchBoards) boards = ssg_match_boards_new_random (
      0, subject->sizes[step % 3], SSG_RULES_WEIGHTED + step % 2, FIRST_SEED + step);
  g_auto (SsgMatchResult) result = ssg_match_play (&(SsgMatch){
      players, 2, boards, PAIRS_PER_STEP, .limits = { .nodes = subject->nodes }, .seed = step });

  return 2 * ssg_tally_get_share (result.tally).value - 1;
}

/* The mean of the points in the second half of the run. */
static Point
tune (const Subject *subject)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint n_averaged = subject->n_steps / 2;
  Point point = { { 0 } }, mean = { { 0 } };

  for (guint step = 0; step < subject->n_steps; step++)
    {
      Point rivals[2] = { point, point };
      double lead;

      for (guint i = 0; i < MAX_PARAMETERS; i++)
        {
          double nudge = g_rand_boolean (random) ? subject->nudges.x[i] : -subject->nudges.x[i];

          rivals[0].x[i] += nudge;
          rivals[1].x[i] -= nudge;
        }

      lead = compare (subject, rivals, step);
      for (guint i = 0; i < MAX_PARAMETERS; i++)
        {
          point.x[i] += FIRST_GAIN / (1 + step / 20.0) * lead * (rivals[0].x[i] - point.x[i]);
          mean.x[i] += step + n_averaged >= subject->n_steps ? point.x[i] / n_averaged : 0;
        }
    }
  return mean;
}

int
main (int argc, char **argv)
{
  static const Subject heuristic = {
    create_heuristic, { { 0.35, 0.35, 0.25, 0.25 } }, 360, 1500, { 60, 120, 200 }
  };
  static const Subject monte_carlo = {
    create_monte_carlo, { { 0.5, 0.5 } }, 90, 10000, { 0, 0, 100 }
  };
  gboolean is_heuristic = argc == 2 && g_str_equal (argv[1], "heuristic");
  Point point;

  if (!is_heuristic && (argc != 2 || !g_str_equal (argv[1], "monte-carlo")))
    {
      g_printerr ("Usage: tune heuristic|monte-carlo\n");
      return EXIT_FAILURE;
    }

  point = tune (is_heuristic ? &heuristic : &monte_carlo);
  g_print ("/* Written by build-aux/tune. */\n");
  if (is_heuristic)
    g_print ("#include \"solver/weighted/influence.h\"\n\n"
             "const SsgTuning ssg_tuned = { .share = { %.3f, %.3f }, .price = { %.3f, %.3f } };\n",
             to_tuning (&point).share[0], to_tuning (&point).share[1], to_tuning (&point).price[0],
             to_tuning (&point).price[1]);
  else
    g_print ("#include \"players/monte-carlo.h\"\n\n"
             "const SsgMonteCarloTuning ssg_monte_carlo_tuned = { .price = %.3f, .exploration = "
             "%.3f };\n",
             to_monte_carlo_tuning (&point).price, to_monte_carlo_tuning (&point).exploration);
  return EXIT_SUCCESS;
}
