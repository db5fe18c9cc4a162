/* A board: an undirected multigraph with terminals, and the rules to play by.
 *
 * A board never changes once it is built, so threads share it freely. Its fields are for reading.
 */
#pragma once

#include "base/union-find.h"
#include "core/adjacency.h"
#include "core/number.h"

/* y grows downward. Both coordinates are NAN where a vertex has none. */
typedef struct
{
  double x, y;
} SsgPoint;

/* The nearest point of a grid with so many @steps to the unit. */
SsgPoint ssg_point_round (SsgPoint point, double steps);

typedef struct
{
  char *title; /* NULL for none */
  SsgRules rules;
  SsgSide first;

  guint32
      n_terminals; /* at least two, and under weighted rules no more. Short must join them all */
  SsgVertex *terminals;
  guint8 *is_terminal; /* by vertex */

  guint32 n_vertices;
  const char **names;
  SsgPoint *points;

  guint32 n_edges;
  SsgEnds *ends;
  SsgWeight *weights;
  guint8 *setup; /* the SsgSide that owns each edge before play */
  SsgWeight total_weight;
  const char **labels; /* the edges' names, each NULL for none; NULL if no edge has one */

  SsgAdjacency adjacency;
  GStringChunk *name_storage;
} SsgBoard;

SsgBoard *ssg_board_ref (SsgBoard *self);
void ssg_board_unref (SsgBoard *self);

static inline gboolean
ssg_board_is_terminal (const SsgBoard *self, SsgVertex vertex)
{
  return vertex != SSG_NONE && self->is_terminal[vertex];
}

/* Of more than two terminals, the first is called the power station, and the others houses. */
static inline gboolean
ssg_board_has_houses (const SsgBoard *self)
{
  return self->n_terminals > 2;
}

/* Whether all terminals are in one of the @sets of vertices. */
static inline gboolean
ssg_board_are_terminals_joined (const SsgBoard *self, SsgUnionFind *sets)
{
  for (guint32 i = 1; i < self->n_terminals; i++)
    if (!ssg_union_find_same (sets, self->terminals[0], self->terminals[i]))
      return FALSE;
  return TRUE;
}

typedef struct
{
  SsgVertex source, target;
} SsgTerminalPair;

/* For whatever has a meaning only with exactly two terminals. */
static inline SsgTerminalPair
ssg_board_get_pair (const SsgBoard *self)
{
  g_assert (self->n_terminals == 2);
  return (SsgTerminalPair){ self->terminals[0], self->terminals[1] };
}

/* The names of an edge's ends for a message: "a–b". */
char *ssg_board_describe_ends (const SsgBoard *self, SsgEdge edge);

/* The same, with the edge's number where the ends may not tell it from another: "a–b #7". */
char *ssg_board_describe_edge (const SsgBoard *self, SsgEdge edge);

static inline const char *
ssg_board_get_label (const SsgBoard *self, SsgEdge edge)
{
  return self->labels != NULL ? self->labels[edge] : NULL;
}

/* Collects the parts of a board. Unless told otherwise, the rules are classic and Short starts. */
typedef struct SsgBuilder SsgBuilder;

SsgBuilder *ssg_builder_new (void);
void ssg_builder_free (SsgBuilder *self);

void ssg_builder_set_title (SsgBuilder *self, const char *title);
void ssg_builder_set_rules (SsgBuilder *self, SsgRules rules);
void ssg_builder_set_first (SsgBuilder *self, SsgSide first);
void ssg_builder_set_point (SsgBuilder *self, SsgVertex vertex, double x, double y);
gboolean ssg_builder_set_owner (SsgBuilder *self, SsgEdge edge, SsgSide owner, GError **error);

/* An empty @label is none. Fails if there is no such @edge yet. */
gboolean ssg_builder_set_label (SsgBuilder *self, SsgEdge edge, const char *label, GError **error);

guint32 ssg_builder_count_vertices (const SsgBuilder *self);

/* The vertex called @name, or SSG_NONE. */
SsgVertex ssg_builder_find_vertex (SsgBuilder *self, const char *name);

/* The vertex called @name, added if it is new. These two return SSG_NONE past a board's limits. */
SsgVertex ssg_builder_add_vertex (SsgBuilder *self, const char *name, GError **error);
SsgEdge ssg_builder_add_edge (SsgBuilder *self, SsgVertex u, SsgVertex v, SsgWeight weight,
                              GError **error);

/* Makes the board. Fails, saying why, unless there are two @terminals or more, all different, and
 * the rules allow so many. The builder can then only be freed. */
SsgBoard *ssg_builder_finish_with (SsgBuilder *self, const SsgVertex *terminals,
                                   guint32 n_terminals, GError **error);

static inline SsgBoard *
ssg_builder_finish (SsgBuilder *self, SsgVertex source, SsgVertex target)
{
  return ssg_builder_finish_with (self, (SsgVertex[]){ source, target }, 2, NULL);
}

/* Fails, naming the cause, unless a game by these @rules can have so many terminals. */
gboolean ssg_rules_check_terminals (SsgRules rules, guint32 n_terminals, GError **error);

/* Fails, saying that the terminal with this @name is given twice. */
gboolean ssg_refuse_repeated_terminal (const char *name, GError **error);

/* Fails, naming the limit, if no board can be this large. */
gboolean ssg_board_check_size (guint64 n_vertices, guint64 n_edges, GError **error);

/* Fails, naming the valid numbers, unless @edge is one of a board's @n_edges. */
gboolean ssg_edge_check (SsgEdge edge, guint32 n_edges, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgBoard, ssg_board_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgBuilder, ssg_builder_free)
