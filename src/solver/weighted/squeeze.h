/* Narrows the bounds on the cost of one tight graph, by one graph search after another. */
#pragma once

#include "solver/weighted/estimate.h"
#include "solver/weighted/graph-search.h"

typedef struct
{
  SsgBounds *bounds;
  gint64 turn;  /* the nodes of the next round */
  gint64 spent; /* in all rounds */
  double
      steps[2]; /* by which each side's bound is to move next, as a share of its way to the guess */
} SsgSqueeze;

/* Borrows @bounds. */
SsgSqueeze ssg_squeeze_start (SsgBounds *bounds);

/* The nodes that it usually takes to settle @graph. */
double ssg_squeeze_foresee (const SsgTightGraph *graph);

/* Goes on until the bounds meet or the @budget ends. The table may grow to @memory bytes. */
void ssg_squeeze_run (SsgSqueeze *self, SsgGraphSearch search, double guess, gsize memory,
                      SsgBudget *budget, SsgCounts *counts);
