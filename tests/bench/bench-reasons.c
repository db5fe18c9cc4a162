/* The hint's reasons and the refutations, over games between the levels on the default board.
 * docs/performance.md explains the table. */
#include "analysis/refutation.h"
#include "bench/timing.h"
#include "boards/recipe.h"
#include "players/levels.h"
#include "solver/explain/reason.h"
#include "solver/hint.h"

#include <stdlib.h>

#define N_BOARDS 10
#define N_GAMES_FOR_MISTAKES 1800

static const char *const names[] = { "wins at once", "pairs",       "forced line", "too late",
                                     "stops threat", "stops pairs", "makes pair",  "stops pair",
                                     "makes threat", "temptation",  "example",     "trees" };

typedef struct
{
  guint n_hints, n_proofs, counts[SSG_N_REASONS];
  GArray *solve_times, *reason_times;
} Tally;

static void
tally_position (Tally *tally, const SsgPosition *position)
{
  gint64 start = g_get_monotonic_time ();
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
  g_autoptr (SsgReason) reason = NULL;
  SsgHint hint;

  ssg_hint_find (&hint, position, verdict, NULL, NULL, NULL);
  ssg_times_add_since (tally->solve_times, start);
  start = g_get_monotonic_time ();
  reason = ssg_reason_new (position, verdict, hint.edge, NULL, NULL);
  ssg_times_add_since (tally->reason_times, start);

  tally->n_hints++;
  tally->counts[reason->kind]++;
  tally->n_proofs += ssg_reason_is_proof (reason);
}

static void
play (Tally *tally, SsgBoard *board, SsgLevel short_level, SsgLevel cut_level, guint32 seed)
{
  g_autoptr (SsgPlayer) short_player = ssg_player_new (short_level, seed);
  g_autoptr (SsgPlayer) cut_player = ssg_player_new (cut_level, seed + 1);
  g_autoptr (SsgPosition) position = ssg_position_new (board);

  while (!ssg_position_is_over (position))
    {
      SsgPlayer *player = position->to_move == SSG_SIDE_SHORT ? short_player : cut_player;

      tally_position (tally, position);
      ssg_position_play (position, ssg_player_choose (player, position, NULL, NULL), NULL);
    }
}

typedef enum
{
  SHOWS_END,
  SHOWS_PAIRS,
  SHOWS_WASTE,
  SHOWS_SAFE,
  SHOWS_BOTTLENECK,
  SHOWS_NOTHING,
  N_SHOWS
} Shows;

/* @line ends in a mistake. */
static Shows
refute (SsgDrawing *drawing, SsgRecord *line, GArray *times)
{
  g_autoptr (SsgPosition) position = ssg_record_get_position (line, line->cursor);
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
  g_autoptr (SsgScene) scene = NULL;
  g_autoptr (SsgDiagram) diagram = NULL;
  SsgHint hint;
  gint64 start;

  ssg_hint_find (&hint, position, verdict, NULL, NULL, NULL);
  ssg_position_play (position, hint.edge, NULL);
  if (ssg_position_is_over (position))
    return SHOWS_END;

  ssg_record_push (line, hint.edge);
  scene = ssg_scene_new (drawing, position, SSG_NONE);
  start = g_get_monotonic_time ();
  diagram = ssg_illustrate_refutation (scene, line, line->cursor - 2);
  ssg_times_add_since (times, start);
  if (diagram->pairs->len > 0)
    return SHOWS_PAIRS;
  if (diagram->groups == NULL && diagram->lines == NULL)
    return SHOWS_NOTHING;
  if (strstr (diagram->sentence, "wasted") != NULL)
    return SHOWS_WASTE;
  return diagram->is_safe ? SHOWS_SAFE : SHOWS_BOTTLENECK;
}

/* Whether each reply that refutes the last move of @line is one of the @right moves in its place.
 */
static gboolean
must_tell (const SsgRecord *line, const GArray *right)
{
  g_autoptr (SsgPosition) position = ssg_record_get_position (line, line->cursor);
  g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);

  for (guint i = 0; i < verdict->winning_moves->len; i++)
    if (!ssg_edges_contain (right, ssg_edges_get (verdict->winning_moves, i)))
      return FALSE;
  return TRUE;
}

/* Master makes none, and is left out. */
static void
tally_mistakes (const SsgLevel *levels)
{
  static const char *const shown[] = { "game ends",  "pairs",      "wasted move",
                                       "safe group", "bottleneck", "nothing" };
  g_autoptr (GArray) times = ssg_times_new ();
  guint counts[N_SHOWS] = { 0 }, n_mistakes = 0, n_told = 0;

  for (guint32 seed = 0; seed < N_GAMES_FOR_MISTAKES; seed++)
    {
      const SsgRecipe recipe = { SSG_KIND_PLANAR, ssg_kind_get_sizes (SSG_KIND_PLANAR).usual,
                                 .class = SSG_CLASS_FIRST, .seed = seed };
      g_autoptr (SsgBoard) board = ssg_recipe_make (&recipe, NULL, NULL);
      g_autoptr (SsgDrawing) drawing = ssg_drawing_new (board, NULL, NULL);
      g_autoptr (SsgPlayer) short_player = ssg_player_new (levels[seed % 3], 2 * seed);
      g_autoptr (SsgPlayer) cut_player = ssg_player_new (levels[seed / 3 % 3], 2 * seed + 1);
      g_autoptr (SsgPosition) position = ssg_position_new (board);
      g_autoptr (SsgRecord) record = ssg_record_new (board);

      while (!ssg_position_is_over (position))
        {
          g_autoptr (SsgVerdict) verdict = ssg_verdict_new (position, NULL, NULL);
          SsgEdge edge =
              ssg_player_choose (position->to_move == SSG_SIDE_SHORT ? short_player : cut_player,
                                 position, NULL, NULL);

          ssg_record_push (record, edge);
          if (verdict->winning_moves->len > 0 && !ssg_edges_contain (verdict->winning_moves, edge))
            {
              g_autoptr (SsgRecord) line = ssg_record_copy (record);

              counts[refute (drawing, line, times)]++;
              n_mistakes++;
              n_told += must_tell (record, verdict->winning_moves);
            }
          ssg_position_play (position, edge, NULL);
        }
    }
  for (Shows shows = 0; shows < N_SHOWS; shows++)
    g_print ("%-13s %5u\n", shown[shows], counts[shows]);
  g_print ("%u mistakes, %u refuted only by a right move; diagram: median %.2f ms, worst %.2f\n",
           n_mistakes, n_told, ssg_times_median (times), ssg_times_worst (times));
}

int
main (void)
{
  static const SsgLevel levels[] = { SSG_LEVEL_BEGINNER, SSG_LEVEL_AMATEUR, SSG_LEVEL_SHANNON,
                                     SSG_LEVEL_MASTER };
  g_autoptr (GArray) solve_times = ssg_times_new ();
  g_autoptr (GArray) reason_times = ssg_times_new ();
  Tally tally = { .solve_times = solve_times, .reason_times = reason_times };

  for (guint32 seed = 0; seed < N_BOARDS * 16; seed++)
    {
      const SsgRecipe recipe = { SSG_KIND_PLANAR, ssg_kind_get_sizes (SSG_KIND_PLANAR).usual,
                                 .class = SSG_ANY_CLASS, .seed = seed };
      g_autoptr (SsgBoard) board = ssg_recipe_make (&recipe, NULL, NULL);

      play (&tally, board, levels[seed % 4], levels[seed / 4 % 4], 2 * seed);
    }

  for (SsgReasonKind kind = 0; kind < SSG_N_REASONS; kind++)
    g_print ("%-13s %5.1f%%\n", names[kind], 100.0 * tally.counts[kind] / tally.n_hints);
  g_print ("%u hints: %.1f%% prove who wins\n", tally.n_hints,
           100.0 * tally.n_proofs / tally.n_hints);
  g_print ("hint: median %.2f ms, worst %.2f; reason: median %.2f ms, worst %.2f\n",
           ssg_times_median (solve_times), ssg_times_worst (solve_times),
           ssg_times_median (reason_times), ssg_times_worst (reason_times));
  tally_mistakes (levels);
  return EXIT_SUCCESS;
}
