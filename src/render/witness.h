/* The reason for a hint on painting. The rest of the board is paled. */
#pragma once

#include "drawing/dual.h"
#include "render/canvas.h"

/* It owns nothing. */
typedef struct
{
  const SsgDual *dual; /* on whose lines and faces it lies, or NULL */
  SsgEdge edge;        /* the one to paint */
  SsgEdge pushed;      /* one that gets an arrow, or SSG_NONE */
  GArray *edges;       /* the others to look at */
  GArray *vertices;    /* these get a ring */
} SsgWitness;

void ssg_witness_draw (const SsgWitness *self, const SsgCanvas *canvas);
