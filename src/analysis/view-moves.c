/* Who wins, and what each move would lead to. */
#include "analysis/view.h"
#include "analysis/wording.h"

typedef enum
{
  POOR,
  GOOD,
  BEST,
  N_GRADES
} Grade;

static void
stamp_tick (const SsgCanvas *canvas, const SsgPlace *place)
{
  static const SsgGlyph tick = { 3, { { -0.45, 0.03 }, { -0.12, 0.36 }, { 0.45, -0.32 } } };

  ssg_badge_draw (canvas, place->at, SSG_BADGE_SOLID,
                  ssg_colour_mix (canvas->palette->hint, canvas->palette->text, 0.2), &tick);
}

static void
stamp_cross (const SsgCanvas *canvas, const SsgPlace *place)
{
  static const SsgGlyph cross = {
    5, { { -0.3, -0.3 }, { 0.3, 0.3 }, { NAN, NAN }, { 0.3, -0.3 }, { -0.3, 0.3 } }
  };

  ssg_badge_draw (canvas, place->at, SSG_BADGE_HOLLOW, canvas->palette->warning, &cross);
}

/* The best moves have the widest band, so that the order shows without colour too. The band of an
 * estimate is broken. The layer's data tells which are. */
static void
stroke_band (const SsgCanvas *canvas, const SsgPlace *place, double scale, SsgColour colour)
{
  const guint8 *is_estimate = place->data;
  SsgColour pale = ssg_colour_mix (canvas->palette->background, colour, 0.55);
  double width = scale * ssg_band_get_width (canvas);

  if (is_estimate[place->edge])
    ssg_canvas_stroke_dashed (canvas, width, pale, 0.3 / scale, 0.2 / scale);
  else
    ssg_canvas_stroke (canvas, width, pale, 1);
}

static void
stroke_best (const SsgCanvas *canvas, const SsgPlace *place)
{
  stroke_band (canvas, place, 1, canvas->palette->hint);
}

static void
stroke_good (const SsgCanvas *canvas, const SsgPlace *place)
{
  stroke_band (canvas, place, 0.65, canvas->palette->highlight);
}

static void
stroke_poor (const SsgCanvas *canvas, const SsgPlace *place)
{
  stroke_band (canvas, place, 0.38, canvas->palette->warning);
}

static void
stroke_estimate (const SsgCanvas *canvas, const SsgPlace *place)
{
  stroke_band (canvas, place, 0.65, canvas->palette->free_edge);
}

/* It still shows where a diagram's letter hides the cross. */
static void
stroke_losing (const SsgCanvas *canvas, const SsgPlace *place)
{
  ssg_canvas_stroke (canvas, ssg_band_get_width (canvas),
                     ssg_colour_mix (canvas->palette->background, canvas->palette->warning, 0.25),
                     1);
}

static void
stroke_fatal (const SsgCanvas *canvas, const SsgPlace *place)
{
  ssg_canvas_stroke_dashed (canvas, canvas->metrics.free_width, canvas->palette->free_edge, 0, 2);
}

static const guint8 no = FALSE, yes = TRUE;

static const SsgSymbol wins_symbol = { .level = 3, .stamp = stamp_tick };
static const SsgSymbol loses_symbol = { .level = 3, .band = stroke_losing, .stamp = stamp_cross };
static const SsgSymbol fatal_symbol = { .level = 3, .line = stroke_fatal };
static const SsgSymbol estimate_symbol = { .band = stroke_estimate, .sample = &yes };
static const SsgSymbol grade_symbols[] = {
  { .level = 1, .band = stroke_poor, .free_data = g_free, .sample = &no },
  { .level = 2, .band = stroke_good, .free_data = g_free, .sample = &no },
  { .level = 3, .band = stroke_best, .free_data = g_free, .sample = &no },
};

static char *
describe_verdict (const SsgViewContext *context, guint n_moves)
{
  const SsgHint *hint = context->query->hint;
  guint n_winning = context->query->verdict->winning_moves->len;
  const char *winner = ssg_side_get_name (hint->winner);

  if (hint->lower != SSG_WEIGHT_INFINITE)
    {
      g_autofree char *cost = ssg_cost_describe (hint->lower, hint->upper, hint->estimate);

      return g_strdup_printf (_ ("Short connects. Best play costs %s."), cost);
    }
  if (n_winning == 0)
    return g_strdup_printf (_ ("%s wins with best play, whatever %s does now."), winner,
                            ssg_side_get_name (hint->mover));
  if (n_winning == n_moves)
    return g_strdup_printf (_ ("%s wins with best play, and any move will do."), winner);
  return g_strdup_printf (ngettext ("%s wins with best play: %u of the %u moves wins.",
                                    "%s wins with best play: %u of the %u moves win.", n_winning),
                          winner, n_winning, n_moves);
}

/* A mark on every edge would say nothing, so only the rarer kind of move gets one. */
static void
mark_wins (const SsgViewContext *context, const GArray *moves)
{
  const GArray *winning = context->query->verdict->winning_moves;
  gboolean marks_wins = !ssg_verdict_has_few_losing (context->query->verdict);
  guint8 *marked;

  if (winning->len == 0 || winning->len == moves->len)
    return;

  marked = marks_wins ? ssg_view_add (context, &wins_symbol, _ ("Wins"))->marked
                      : ssg_view_add (context, &loses_symbol, _ ("Loses"))->marked;
  for (guint i = 0; i < moves->len; i++)
    if (ssg_edges_contain (winning, ssg_edges_get (moves, i)) == marks_wins)
      marked[ssg_edges_get (moves, i)] = TRUE;
}

/* A move is good if its loss lies in the lower half of the range of @losses. */
static Grade
grade_move (const SsgMoveCost *move, const SsgHint *hint, const SsgWeight losses[2])
{
  if (move->edge == hint->edge || ssg_move_cost_is_best (move, hint))
    return BEST;
  return 2 * ssg_move_cost_get_loss (move, hint) <= losses[0] + losses[1] ? GOOD : POOR;
}

static gboolean
has_cost (const SsgMoveCost *move, const SsgHint *hint)
{
  return move->lower != SSG_WEIGHT_INFINITE
         && (move->n_searches > 0 || move->is_final || move->edge == hint->edge);
}

/* The least and the most that the moves other than the best lose. */
static void
measure_losses (const GArray *costs, const SsgHint *hint, SsgWeight losses[2])
{
  losses[0] = SSG_WEIGHT_INFINITE;
  losses[1] = 0;
  for (guint i = 0; i < costs->len; i++)
    {
      const SsgMoveCost *move = &g_array_index (costs, SsgMoveCost, i);

      if (has_cost (move, hint) && grade_move (move, hint, losses) != BEST)
        {
          losses[0] = MIN (losses[0], ssg_move_cost_get_loss (move, hint));
          losses[1] = MAX (losses[1], ssg_move_cost_get_loss (move, hint));
        }
    }
}

static void
mark_costs (const SsgViewContext *context, const GArray *costs)
{
  static const char *const meanings[] = { N_ ("Larger loss"), N_ ("Smaller loss"), N_ ("Best") };
  const SsgHint *hint = context->query->hint;
  guint32 n_edges = context->position->board->n_edges;
  SsgLayer *layers[N_GRADES];
  SsgWeight losses[2];
  guint8 *fatal = NULL;
  gboolean has_estimates = FALSE;

  measure_losses (costs, hint, losses);
  for (Grade grade = N_GRADES; grade-- > 0;)
    {
      layers[grade] = ssg_view_add (context, &grade_symbols[grade], _ (meanings[grade]));
      layers[grade]->data = ssg_bytes_new (n_edges, FALSE);
    }
  for (guint i = 0; i < costs->len; i++)
    {
      const SsgMoveCost *move = &g_array_index (costs, SsgMoveCost, i);

      if (has_cost (move, hint))
        {
          SsgLayer *layer = layers[grade_move (move, hint, losses)];

          layer->marked[move->edge] = TRUE;
          if (!ssg_move_cost_is_proven (move, hint))
            has_estimates = ((guint8 *) layer->data)[move->edge] = TRUE;
        }
      else if (move->lower == SSG_WEIGHT_INFINITE)
        {
          if (fatal == NULL)
            fatal = ssg_view_add (context, &fatal_symbol, _ ("Loses the connection"))->marked;
          fatal[move->edge] = TRUE;
        }
    }
  if (has_estimates)
    ssg_view_add (context, &estimate_symbol, _ ("Only an estimate"));
}

static void
analyse (const SsgViewContext *context)
{
  const SsgQuery *query = context->query;
  g_autoptr (GArray) moves = ssg_position_list_moves (context->position);
  g_autoptr (GArray) first_costs = NULL;

  context->caption->finding = describe_verdict (context, moves->len);
  if (!ssg_is_cost_at_stake (context->position, query->verdict))
    mark_wins (context, moves);
  else if (query->move_costs != NULL)
    mark_costs (context, query->move_costs);
  else
    {
      first_costs = ssg_move_costs_new (context->position, query->verdict, query->hint);
      mark_costs (context, first_costs);
    }
}

const SsgViewClass ssg_moves_view = {
  .keyword = "moves",
  .name = N_ ("Verdict and Moves"),
  .description = N_ ("Shows who wins if both sides play perfectly, and with which moves. In a "
                     "weighted game, point at a move to see its cost and its line."),
  .analyse = analyse,
  .lasts = SSG_LASTS_UNTIL_THE_END,
  .needs_hint = TRUE,
};
