/* The routes of a position, cheapest first, each as the free edges that Short still needs for it.
 * The list grows on demand. */
#pragma once

#include "solver/budget.h"
#include "solver/weighted/bit-graph.h"

typedef struct
{
  SsgWeight cost;
  SsgBits needs;
} SsgRoute;

/* Its fields are for reading. */
typedef struct
{
  GArray *list; /* of SsgRoute */
  guint max_routes;

  /* Only 64 free edges get a bit. Routes through the others are missing, and cost at least
   * @complete_below. */
  SsgEdge edge_of[SSG_N_BITS]; /* SSG_NONE where a bit is unused */
  SsgWeight complete_below;

  SsgWeight next_cost; /* no route that is yet to be listed costs less */
  gboolean ended;      /* there are no more routes, or there is no room for them */
} SsgRoutes;

/* Borrows @position, and uses about @memory bytes at most. The edges with the cheapest detours get
 * the bits. An edge keeps the bit that it has in @earlier, the edge_of of another list, so that the
 * table's entries still match. A route is left out if one before it needs only some of its edges.
 */
SsgRoutes *ssg_routes_new (const SsgPosition *position, const SsgEdge *earlier, gsize memory);
void ssg_routes_free (SsgRoutes *routes);

/* The graph of the bits, with each edge of Short's contracted that a route within @bound can use.
 */
void ssg_routes_make_graph (const SsgRoutes *routes, SsgWeight bound, SsgBitGraph *graph);

/* Lists routes until there are @n_wanted, and then those that cost as much as the last of them.
 * Returns how many that makes, or fewer if the list or the @budget ends first. */
guint ssg_routes_extend (SsgRoutes *self, guint n_wanted, SsgBudget *budget);

/* How many of the listed routes cost less than @cost. */
guint ssg_routes_count_below (const SsgRoutes *self, SsgWeight cost);

/* The least that any route can cost but for the first @n_routes. */
SsgWeight ssg_routes_cost_beyond (const SsgRoutes *self, guint n_routes);

/* The bit of @edge, or 0 if it has none. */
SsgBits ssg_routes_find_bit (const SsgRoutes *self, SsgEdge edge);

static inline const SsgRoute *
ssg_routes_get (const SsgRoutes *self, guint index)
{
  return &g_array_index (self->list, SsgRoute, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgRoutes, ssg_routes_free)
