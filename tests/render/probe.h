/* Draws a game as the window would, and reads back what is where. */
#pragma once

#include "render/render.h"

/* A bridge whose edges are numbered s–a 1, s–b 2, a–b 3, a–t 4 and b–t 5. At a probe's size a free
 * edge is 4 pixels wide, a claimed one 10 and a band 28, and a badge has a radius of 11. */
#define SSG_PROBE_VERTICES "vertex s 0 1\nvertex a 1.5 0\nvertex b 1.5 2\nvertex t 3 1\n"
#define SSG_PROBE_BRIDGE SSG_PROBE_VERTICES "edge s a\nedge s b\nedge a b\nedge a t\nedge b t\n"

/* Light and dark, each with normal and high contrast. */
#define SSG_N_PALETTES 4

typedef struct
{
  SsgScene *scene;
  SsgViewport viewport; /* the probe owns its overlay */
  const SsgPalette *palette;
  cairo_surface_t *surface;
  GString *texts;  /* as SVG elements; they are not among the pixels */
  GString *answer; /* the last string that was returned */
} SsgProbe;

/* The present position of the game in @text, drawn without an overlay or marks. */
SsgProbe *ssg_probe_new (const char *text, guint palette);
void ssg_probe_free (SsgProbe *self);

/* Draws it again, with the viewport as it is now. */
void ssg_probe_draw (SsgProbe *self, const SsgHighlights *marks);

SsgColour ssg_probe_read (cairo_surface_t *surface, SsgPoint pixel);
gboolean ssg_colours_match (SsgColour a, SsgColour b);

/* @colour at the given @share over the background. */
SsgColour ssg_probe_tint (const SsgProbe *self, SsgColour colour, double share);

/* A stretch of a curve, moved sideways by so many pixels. */
typedef struct
{
  double from, to, aside;
} SsgStretch;

/* Stretches that keep clear of the vertices, and that miss or hit the stamps in the middle. */
#define SSG_ALONG(aside) ((SsgStretch){ 0.6, 0.8, aside })
#define SSG_MIDDLE(aside) ((SsgStretch){ 0.47, 0.53, aside })

/* The pixel at @t along @curve, and @aside from it. */
SsgPoint ssg_probe_locate (const SsgProbe *self, const SsgCurve *curve, double t, double aside);

/* The numbers of the edges that have @colour somewhere on @stretch, such as "135". The second looks
 * along other @curves than the drawing's. */
const char *ssg_probe_find_edges (SsgProbe *self, SsgStretch stretch, SsgColour colour);
const char *ssg_probe_find_curves (SsgProbe *self, const SsgCurve *curves, SsgStretch stretch,
                                   SsgColour colour);

/* The names of the vertices that have @colour so many pixels @above their centre. */
const char *ssg_probe_find_vertices (SsgProbe *self, double above, SsgColour colour);

/* The text within 12 pixels of @pixel and its colour, such as "2.5 #3d3846"; or "". */
const char *ssg_probe_read_text (SsgProbe *self, SsgPoint pixel);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgProbe, ssg_probe_free)

#define ssg_assert_edges(probe, stretch, colour, numbers)                                          \
  ck_assert_str_eq (ssg_probe_find_edges (probe, stretch, colour), numbers)
#define ssg_assert_vertices(probe, above, colour, names)                                           \
  ck_assert_str_eq (ssg_probe_find_vertices (probe, above, colour), names)
