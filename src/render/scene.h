/* Everything that is to be drawn of one position. Its maker fills in the public fields, and after
 * that it never changes, so that any thread can draw it. */
#pragma once

#include "core/position.h"
#include "drawing/drawing.h"

/* The terminal that a vertex goes with: the first, or else any other. */
typedef enum
{
  SSG_REGION_NONE,
  SSG_REGION_SOURCE,
  SSG_REGION_TARGET
} SsgRegion;

typedef struct
{
  SsgDrawing *drawing;
  SsgPosition *position;
  SsgEdge last_move; /* SSG_NONE for none */

  /* An SsgRegion for each vertex: the terminal that Short has joined it to. */
  guint8 *regions;

  /* Short's winning route or tree; before the end of a weighted game, the cheapest route still
   * open. */
  GArray *route;

  /* After Cut's win, and SSG_NONE or NULL before: two terminals that it has parted; each vertex's
   * side of the cut between them, as an SsgRegion; and the line across that cut. */
  SsgEnds parted;
  guint8 *sides;
  GArray *barrier;
} SsgScene;

SsgScene *ssg_scene_new (SsgDrawing *drawing, const SsgPosition *position, SsgEdge last_move);

/* The board of @drawing before play, without a route or an end. */
SsgScene *ssg_scene_new_plain (SsgDrawing *drawing);

SSG_DECLARE_COUNTED (SsgScene, ssg_scene)

SsgWeight ssg_scene_get_route_cost (const SsgScene *self);

/* The houses that Short has joined to the power station. */
guint ssg_scene_count_lit (const SsgScene *self);

/* The first terminal, and the next that no route leads to from there; or else the last. */
SsgEnds ssg_position_find_parted (const SsgPosition *position);

/* Whether Cut has won, and @edge runs between the two sides. */
gboolean ssg_scene_is_in_final_cut (const SsgScene *self, SsgEdge edge);
