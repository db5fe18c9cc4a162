/* A copy of a board that can be changed, to make another board from. Names are borrowed, so the
 * board, and any name that is put in, must outlive it. */
#pragma once

#include "core/board.h"

typedef struct
{
  const char *name;
  SsgPoint point;
} SsgDraftVertex;

typedef struct
{
  SsgEnds ends;
  SsgWeight weight;
  SsgSide owner;
  const char *label; /* or NULL */
} SsgDraftEdge;

typedef struct
{
  const char *title;
  SsgRules rules;
  SsgSide first;
  GArray *terminals; /* of SsgVertex */
  GArray *vertices, *edges;
} SsgDraft;

SsgDraft *ssg_draft_new (const SsgBoard *board);
void ssg_draft_free (SsgDraft *self);

/* Gives every vertex its entry of @points times @scale, to two decimals. */
void ssg_draft_place (SsgDraft *self, const SsgPoint *points, double scale);

/* Removes @vertex, which is no terminal, with its edges. */
void ssg_draft_remove_vertex (SsgDraft *self, SsgVertex vertex);

/* If @vertex is another terminal already, the two change places. */
void ssg_draft_set_terminal (SsgDraft *self, guint which, SsgVertex vertex);

/* Fails if two vertices have one name, if the weights pass their limit, or as
 * ssg_builder_finish_with() does. */
SsgBoard *ssg_draft_finish (const SsgDraft *self, GError **error);

static inline SsgVertex *
ssg_draft_get_terminal (const SsgDraft *self, guint which)
{
  return &g_array_index (self->terminals, SsgVertex, which);
}

static inline SsgDraftVertex *
ssg_draft_get_vertex (const SsgDraft *self, SsgVertex vertex)
{
  return &g_array_index (self->vertices, SsgDraftVertex, vertex);
}

static inline SsgDraftEdge *
ssg_draft_get_edge (const SsgDraft *self, SsgEdge edge)
{
  return &g_array_index (self->edges, SsgDraftEdge, edge);
}

/* The same board, played by other @rules or with another side going @first. The rules must pass
 * ssg_rules_check_terminals(). */
SsgBoard *ssg_board_new_variant (SsgBoard *self, SsgRules rules, SsgSide first);

/* The same board with other @terminals. Fails as ssg_builder_finish_with() does. */
SsgBoard *ssg_board_new_with_terminals (const SsgBoard *self, const SsgVertex *terminals,
                                        guint32 n_terminals, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgDraft, ssg_draft_free)
