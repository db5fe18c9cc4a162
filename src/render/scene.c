#include "render/scene.h"

#include "render/barrier.h"

/* The first terminal's region, and that of all the @others. */
static guint8 *
find_regions (const SsgPosition *position, SsgThrough through, const SsgVertex *others,
              guint32 n_others)
{
  const SsgBoard *board = position->board;
  guint8 *regions = ssg_bytes_new (board->n_vertices, SSG_REGION_NONE);

  ssg_paths_flood (board, position->owners, through, board->terminals[0], regions,
                   SSG_REGION_SOURCE);
  for (guint32 i = 0; i < n_others; i++)
    if (regions[others[i]] == SSG_REGION_NONE)
      regions[others[i]] = SSG_REGION_TARGET;
  ssg_paths_spread (board, position->owners, through, regions, SSG_REGION_TARGET);
  if (!ssg_board_has_houses (board))
    regions[board->terminals[1]] = SSG_REGION_TARGET;
  return regions;
}

SsgEnds
ssg_position_find_parted (const SsgPosition *position)
{
  const SsgBoard *board = position->board;
  g_autofree guint8 *reached = ssg_bytes_new (board->n_vertices, FALSE);
  guint32 i = 1;

  ssg_paths_flood (board, position->owners, SSG_THROUGH_UNCUT, board->terminals[0], reached, TRUE);
  while (i + 1 < board->n_terminals && reached[board->terminals[i]])
    i++;
  return (SsgEnds){ board->terminals[0], board->terminals[i] };
}

static void
find_cut (SsgScene *self)
{
  const SsgBoard *board = self->position->board;
  g_autoptr (GArray) cut = ssg_edges_new ();

  /* A piece that was cut off from both of the pair joins a side that it touched, so that the two
   * sides meet along one unbroken cut. */
  self->parted = ssg_position_find_parted (self->position);
  self->sides = find_regions (self->position, SSG_THROUGH_UNCUT, &self->parted.v, 1);
  for (SsgRegion side = SSG_REGION_SOURCE; side <= SSG_REGION_TARGET; side++)
    ssg_paths_spread (board, self->position->owners, SSG_THROUGH_ANY, self->sides, side);

  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (ssg_scene_is_in_final_cut (self, e))
      ssg_edges_add (cut, e);
  self->barrier = ssg_barrier_new (self->drawing, cut);
}

SsgScene *
ssg_scene_new (SsgDrawing *drawing, const SsgPosition *position, SsgEdge last_move)
{
  SsgScene *self = g_atomic_rc_box_new0 (SsgScene);
  const SsgBoard *board = position->board;

  self->drawing = ssg_drawing_ref (drawing);
  self->position = ssg_position_copy (position);
  self->last_move = last_move;
  self->route = ssg_edges_new ();
  self->regions =
      find_regions (position, SSG_THROUGH_CLAIMED, board->terminals + 1, board->n_terminals - 1);
  self->parted = (SsgEnds){ SSG_NONE, SSG_NONE };

  if (position->winner == SSG_SIDE_CUT)
    find_cut (self);
  else if (position->winner == SSG_SIDE_SHORT)
    ssg_paths_cheapest (board, position->owners, SSG_THROUGH_CLAIMED, board->weights, self->route);
  else if (ssg_rules_are_weighted (board->rules))
    ssg_paths_cheapest (board, position->owners, SSG_THROUGH_UNCUT, board->weights, self->route);
  return self;
}

SsgScene *
ssg_scene_new_plain (SsgDrawing *drawing)
{
  g_autoptr (SsgPosition) position = ssg_position_new (drawing->board);
  SsgScene *self;

  position->winner = SSG_SIDE_NONE;
  self = ssg_scene_new (drawing, position, SSG_NONE);
  g_array_set_size (self->route, 0);
  return self;
}

static void
scene_clear (SsgScene *self)
{
  ssg_drawing_unref (self->drawing);
  ssg_position_free (self->position);
  g_free (self->regions);
  g_array_unref (self->route);
  g_free (self->sides);
  g_clear_pointer (&self->barrier, g_array_unref);
}

SSG_DEFINE_COUNTED (SsgScene, ssg_scene, scene_clear)

SsgWeight
ssg_scene_get_route_cost (const SsgScene *self)
{
  SsgWeight cost = 0;

  for (guint i = 0; i < self->route->len; i++)
    cost += self->position->board->weights[ssg_edges_get (self->route, i)];
  return cost;
}

guint
ssg_scene_count_lit (const SsgScene *self)
{
  const SsgBoard *board = self->position->board;
  guint n_lit = 0;

  for (guint32 i = 1; i < board->n_terminals; i++)
    n_lit += self->regions[board->terminals[i]] == SSG_REGION_SOURCE;
  return n_lit;
}

gboolean
ssg_scene_is_in_final_cut (const SsgScene *self, SsgEdge edge)
{
  SsgEnds ends = self->position->board->ends[edge];

  return self->sides != NULL && self->sides[ends.u] != self->sides[ends.v];
}
