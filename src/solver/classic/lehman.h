/* Lehman's theorem on a reduced graph: with all edges placed in two forests, the number of copies
 * of e* that still fit decides the game. With more than two terminals, e* stands for an edge from
 * the first to any other. */
#pragma once

#include "solver/classic/forests.h"

#include <gio/gio.h>

/* In the order of the number of copies that fit. */
typedef enum
{
  SSG_CLASS_SHORT, /* Short wins, whoever moves */
  SSG_CLASS_FIRST, /* the side to move wins */
  SSG_CLASS_CUT,
} SsgClass;

extern const char *const ssg_class_keywords[];

/* Places the first @n_edges of @graph. NULL if cancelled. */
SsgForests *ssg_lehman_place (const SsgGraph *graph, guint32 n_edges, GCancellable *cancellable,
                              GError **error);

/* Adds as many copies of e* as fit, up to two, and writes their ends into the graph. The labelled
 * edges are then all that kept a copy out. No edge can be placed after this. */
void ssg_lehman_place_virtual (SsgForests *forests);

/* Places every edge of @graph, and then e*. NULL if cancelled. */
SsgForests *ssg_lehman_solve (const SsgGraph *graph, GCancellable *cancellable, GError **error);

SsgClass ssg_lehman_get_class (const SsgForests *solved);

/* Both in one, where only the class is wanted. */
SsgClass ssg_lehman_classify (const SsgGraph *graph);

/* For each edge of the graph, whether @mover still wins after taking it. */
guint8 *ssg_lehman_find_winning (SsgForests *solved, SsgSide mover);

/* For each edge of the graph, its set in the winner's proof: 0, 1 or SSG_NO_FOREST. The class must
 * not be SSG_CLASS_FIRST, and for Cut there must be two terminals. */
guint8 *ssg_lehman_find_proof (SsgForests *solved);

/* The class in which @side wins even as the second player. */
static inline SsgClass
ssg_class_of_side (SsgSide side)
{
  return side == SSG_SIDE_SHORT ? SSG_CLASS_SHORT : SSG_CLASS_CUT;
}

static inline SsgSide
ssg_class_get_winner (SsgClass class, SsgSide mover)
{
  if (class == SSG_CLASS_FIRST)
    return mover;
  return class == SSG_CLASS_SHORT ? SSG_SIDE_SHORT : SSG_SIDE_CUT;
}
