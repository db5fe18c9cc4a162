/* The detours of a tight graph. Short needs every one of its edges, since without any one the rest
 * is lost. So Cut can make Short's route cross whichever edge it likes: it treats that edge as
 * removed, and disconnects the rest. The dearest detour is therefore a lower bound on the cost. */
#pragma once

#include "solver/weighted/tight-graph.h"

typedef struct
{
  SsgWeight dearest;

  /* By end: the cheapest walk between the terminals that arrives there along its edge, and never
   * turns back along the edge that it came by. At least SSG_WEIGHT_INFINITE if there is none. */
  SsgWeight costs[2 * SSG_MAX_TIGHT_EDGES];
} SsgTightDetours;

void ssg_tight_detours_measure (SsgTightDetours *self, const SsgTightGraph *graph,
                                const SsgTightEnds *grouped);

/* An upper bound on the cost of any route. A route meets each vertex once at most, and there pays
 * for a crossing and for half of each of two edges. */
SsgWeight ssg_tight_graph_bound_routes (const SsgTightGraph *graph, const SsgTightEnds *grouped);
