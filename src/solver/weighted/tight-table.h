/* Bounds on the costs of the tight graphs of one board. Threads share the table without a lock.
 *
 * Many orders of moves leave the same edges, joined in the same way, but with other costs of
 * crossing the vertices. The two games then have the same moves, and a route crosses each vertex
 * once at most. So the cost of every route, and with it that of the game, differs by no less than
 * the sum of each vertex's least difference, and by no more than that of the greatest. An entry
 * thus bounds every graph of its shape. */
#pragma once

#include "solver/budget.h"
#include "solver/weighted/tight-graph.h"

/* Further crossings count as part of the shape. */
#define SSG_N_TABLE_CROSSINGS 18

typedef struct
{
  SsgWeight lower, upper;
} SsgRange;

/* A graph as the table knows it. */
typedef struct
{
  guint64 shape;
  guint32 exact; /* a hash of the crossings, before they were rounded to the table's unit */
  guint16 crossings[SSG_N_TABLE_CROSSINGS];

  /* The vertices that have some of those: where theirs end, and whether every route pays one of
   * them. */
  guint n_vertices;
  struct
  {
    guint8 end, is_sure;
  } vertices[SSG_N_TABLE_CROSSINGS];
} SsgTightKey;

typedef struct SsgTightTable SsgTightTable;

SsgTightTable *ssg_tight_table_new (const SsgBoard *board);
void ssg_tight_table_free (SsgTightTable *self);

void ssg_tight_table_make_key (const SsgTightTable *self, const SsgTightGraph *graph,
                               const SsgTightEnds *grouped, SsgTightKey *key);

/* What is known of the cost, which may be from 0 to SSG_WEIGHT_INFINITE. @n_likes counts the
 * entries of other graphs that were used; if it is NULL, none is. */
SsgRange ssg_tight_table_lookup (const SsgTightTable *self, const SsgTightKey *key,
                                 guint64 *n_likes);

/* Entries that took fewer @nodes to find make way first. */
void ssg_tight_table_store (SsgTightTable *self, const SsgTightKey *key, SsgRange range,
                            gint64 nodes);

/* As ssg_table_grow(), for searches that go on for about @nodes more. */
void ssg_tight_table_grow (SsgTightTable *self, gint64 nodes, gsize memory, SsgBudget *budget);
