/* What is settled: the edges that no longer matter, and the groups that Cut cannot split. */
#include "analysis/view.h"

#include "render/region.h"
#include "solver/classic/parts.h"

static void
stroke_dead (const SsgCanvas *canvas, const SsgPlace *place)
{
  const SsgPalette *palette = canvas->palette;

  ssg_canvas_stroke_dashed (
      canvas, 0.6 * canvas->metrics.free_width,
      ssg_colour_mix (palette->background, palette->free_edge, 0.6 + 0.3 * palette->faintness), 1.5,
      1.5);
}

static void
stroke_dead_claim (const SsgCanvas *canvas, const SsgPlace *place)
{
  const SsgPalette *palette = canvas->palette;

  ssg_canvas_stroke_dashed (canvas, 0.6 * canvas->metrics.claimed_width,
                            ssg_colour_mix (palette->background, palette->sides[SSG_SIDE_SHORT],
                                            0.7 * palette->faintness),
                            1, 0.6);
}

/* On the lowest level, so that another view's line takes its place. */
static const SsgSymbol dead_symbol = { .line = stroke_dead, .claimed_line = stroke_dead_claim };

static char *
describe_dead (guint n_dead)
{
  if (n_dead == 0)
    return g_strdup (_ ("No edge is dead yet."));
  return g_strdup_printf (
      ngettext ("%u edge no longer matters.", "%u edges no longer matter.", n_dead), n_dead);
}

static char *
describe_safe (const SsgBoard *board, SsgUnionFind *safe, const guint32 *groups)
{
  guint n_groups = 0;

  if (ssg_board_are_terminals_joined (board, safe))
    return g_strdup (ssg_board_has_houses (board)
                         ? _ ("All terminals are in one safe group, so Cut cannot part them.")
                         : _ ("Both terminals are in one safe group, so Cut cannot part them."));

  for (SsgVertex v = 0; v < board->n_vertices; v++)
    if (groups[v] == v)
      n_groups++;
  if (n_groups == 0)
    return g_strdup (_ ("No group of vertices is safe from Cut yet."));
  return g_strdup_printf (ngettext ("Short can hold %u group together, whatever Cut does.",
                                    "Short can hold %u groups together, whatever Cut does.",
                                    n_groups),
                          n_groups);
}

static void
analyse (const SsgViewContext *context)
{
  const SsgBoard *board = context->position->board;
  g_autofree SsgUnionFind *safe =
      ssg_parts_find_safe (context->position, context->cancellable, NULL);
  g_autofree guint8 *dead = ssg_parts_find_dead (context->position);
  g_autofree char *of_safe = NULL;
  g_autofree char *of_dead = NULL;
  guint32 *groups;
  guint8 *faded;
  guint n_dead = 0;

  if (safe == NULL)
    return;

  groups = ssg_region_number_groups (safe, board->n_vertices);
  ssg_view_add (context, &ssg_safe_region_symbol, _ ("Safe: Cut cannot split it"))->data = groups;
  faded = ssg_view_add (context, &dead_symbol, _ ("Dead: no route needs it"))->marked;

  /* Rails are the board's frame, and would only be noise. */
  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (dead[e] && (board->setup[e] != SSG_SIDE_SHORT || board->weights[e] != 0))
      {
        faded[e] = TRUE;
        n_dead++;
      }

  of_safe = describe_safe (board, safe, groups);
  of_dead = describe_dead (n_dead);
  context->caption->finding = g_strjoin (" ", of_safe, of_dead, NULL);
}

const SsgViewClass ssg_parts_view = {
  .keyword = "parts",
  .name = N_ ("Dead and Safe"),
  .description = N_ ("Fades the edges that can no longer matter. Each shaded group is as good as "
                     "one vertex, since Short can answer every cut inside it."),
  .analyse = analyse,
  .lasts = SSG_LASTS_UNTIL_THE_END,
};
