/* The board's colours. Blue and orange stay apart for colour-blind players. */
#pragma once

#include <cairo.h>
#include <glib.h>

typedef struct
{
  double red, green, blue;
} SsgColour;

typedef struct
{
  SsgColour background, text, free_edge, vertex;
  SsgColour sides[2];     /* by SsgSide */
  SsgColour terminals[2]; /* the source's and the target's */
  SsgColour on_terminal;
  SsgColour hint, warning, highlight;
  SsgColour trees[2]; /* red and green, of a proof and of the pencil alike */
  SsgColour tints[4]; /* of the pieces of a broken tree */
  double faintness;   /* the opacity of a cut edge */
  gboolean is_mono;   /* things that differ only by colour elsewhere need a pattern */
} SsgPalette;

const SsgPalette *ssg_palette_get (gboolean is_dark, gboolean high_contrast);

/* Black and greys on white, for print. */
const SsgPalette *ssg_palette_get_mono (void);

void ssg_colour_use (cairo_t *cr, SsgColour colour, double alpha);

/* @colour at the given @share over @base. */
SsgColour ssg_colour_mix (SsgColour base, SsgColour colour, double share);
