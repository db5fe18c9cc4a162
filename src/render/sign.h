/* The answer to a move, which is seen without reading: a sign that stands beside its edge. */
#pragma once

#include "render/canvas.h"

typedef enum
{
  SSG_SIGN_NONE,
  SSG_SIGN_RIGHT, /* a tick in a green disc, which pops up */
  SSG_SIGN_WRONG, /* a cross in a red diamond, which shakes */
  SSG_SIGN_FEAT   /* a golden star, which spins up and throws confetti */
} SsgSign;

/* Where the sign for @edge stands; for SSG_NONE, it is beside the last terminal. */
SsgPoint ssg_sign_locate (const SsgCanvas *canvas, SsgEdge edge);

/* @progress runs evenly from 0 to 1, where the sign is at rest. It never covers a vertex or a
 * label. */
void ssg_sign_draw (const SsgCanvas *canvas, SsgSign sign, SsgEdge edge, double progress);
