/* Shannon's resistor network: each edge of a graph is a resistor, and one volt lies across two
 * terminals, the poles. Parts that float carry no current. */
#pragma once

#include "solver/classic/graph.h"

#include <gio/gio.h>

/* Budgets, in edges visited. When one runs out, the result is rough but usable. */
#define SSG_CURRENTS_QUICK 2000000
#define SSG_CURRENTS_PRECISE 400000000

/* Of more than two terminals, the poles are a guess at the pair that is worst for Short: the
 * terminal with the fewest edges, and the one that is furthest from it. */
SsgEnds ssg_currents_find_poles (const SsgGraph *graph);

/* The voltage of each vertex: 1 at the first pole and 0 at the second. @conductances has one for
 * each edge, or is NULL for unit resistors. Cancelling ends the work early. */
double *ssg_currents_find_voltages (const SsgGraph *graph, const double *conductances,
                                    gint64 budget, GCancellable *cancellable);

/* The voltage drop across each edge, with unit resistors. */
double *ssg_currents_find_drops (const SsgGraph *graph, gint64 budget, GCancellable *cancellable);

/* The current through each free edge of @graph, which is @position uncontracted. An edge conducts
 * the worse the costlier its detour is, and Short's edges conduct well. Those score 0. */
double *ssg_currents_follow_weights (const SsgGraph *graph, const SsgPosition *position,
                                     gint64 budget, GCancellable *cancellable);

/* The board's edge with the highest of the @scores among those that are @listed in the ascending
 * @moves, or that are not; or SSG_NONE. The second scores by a quick look at the drops. */
SsgEdge ssg_currents_find_best (const SsgGraph *graph, const double *scores, const GArray *moves,
                                gboolean listed);
SsgEdge ssg_currents_find_strongest (const SsgGraph *graph, const GArray *moves, gboolean listed);

/* The few edges with the highest @scores, highest first. Equal ones keep their order. */
GArray *ssg_currents_rank (const double *scores, guint32 n_edges, guint n_wanted);
