/* How a drawing is seen: which part, how large, and in which style. A plain value. */
#pragma once

#include "core/position.h"
#include "drawing/sketch.h"
#include "render/overlay.h"
#include "render/palette.h"

typedef struct
{
  double width, height; /* these and all other sizes are in logical pixels */
  double scale;         /* pixels for each unit of the drawing */
  SsgPoint centre;      /* the drawing's point in the middle */
  gboolean is_turned;   /* clockwise by a quarter, so that the drawing's left is at the top */
  const SsgPalette *palette;
  double text_scale;
  gboolean show_names;      /* edge numbers and vertex names */
  gboolean names_vertices;  /* the names alone, for when a text speaks of edges by their ends */
  gboolean lists_weights;   /* a text gives those without room, by the names of their ends */
  gboolean is_bare;         /* no labels but the terminals' */
  gboolean is_bold;         /* thick lines and large labels, for a projector */
  gboolean is_draft;        /* all weights show, and any picture of the board may stand in */
  gboolean hides_terminals; /* they are yet to be chosen */
  gboolean hides_ending;    /* the winner's glow and wall are yet to be drawn */
  GArray *marks;            /* of SsgMark, ascending; borrowed; NULL for none */
  SsgSketch *sketch;        /* of the pencil; borrowed; NULL for none */
  SsgOverlay *overlay;      /* borrowed; NULL for none */
  double padding;           /* room for it around the drawing, as a share of the spacing */
} SsgViewport;

/* Sizes that follow the board's density. */
typedef struct
{
  double spacing;
  double free_width, claimed_width, glow_width;
  double vertex_radius;
  double terminal_radius, house_radius; /* of the first terminal, and of the others */
  double font_size;
} SsgMetrics;

/* Sets the scale and the centre so that all of @drawing shows. */
void ssg_viewport_fit (SsgViewport *self, const SsgDrawing *drawing);

/* The same for a board in play, which must hold still: it leaves room for any view, whether that
 * shows or not. It also decides whether the board is turned, and keeps that as it is in doubt. */
void ssg_viewport_fit_for_play (SsgViewport *self, const SsgDrawing *drawing);

/* Whether each point of a drawing is at the same pixel in both, on the same ground. */
gboolean ssg_viewport_coincides (const SsgViewport *a, const SsgViewport *b);

gboolean ssg_viewport_equal (const SsgViewport *a, const SsgViewport *b);
SsgMetrics ssg_viewport_get_metrics (const SsgViewport *self, const SsgDrawing *drawing);

SsgPoint ssg_viewport_to_screen (const SsgViewport *self, SsgPoint point);
SsgPoint ssg_viewport_to_drawing (const SsgViewport *self, SsgPoint pixel);

/* The way in the drawing that is seen as @direction. */
SsgPoint ssg_viewport_direction_to_drawing (const SsgViewport *self, SsgPoint direction);

/* The free edge that a click at @pixel takes, or SSG_NONE. Cut's bridges and the
 * overlay's proxies count too. */
SsgEdge ssg_viewport_hit_test (const SsgViewport *self, const SsgDrawing *drawing,
                               const SsgPosition *position, SsgPoint pixel);

/* The pixels that a fitted viewport leaves free on each side. */
double ssg_viewport_get_margin (const SsgViewport *self);

/* The bounds of @drawing, with the padding. */
SsgBox ssg_viewport_get_bounds (const SsgViewport *self, const SsgDrawing *drawing);

/* How many pixels beyond the bounds of @drawing a view may draw a frame around it. */
double ssg_viewport_get_frame_gap (const SsgViewport *self, const SsgDrawing *drawing);
