/* Boards and positions to test on. */
#pragma once

#include "core/record.h"

/* Wheatstone's bridge: edges 1 to 5 are s–a, s–b, a–b, a–t and b–t. */
#define WHEATSTONE                                                                                 \
  "vertex s 0 1\nvertex a 1 0\nvertex b 1 2\nvertex t 2 1\n"                                       \
  "edge s a\nedge s b\nedge a b\nedge a t\nedge b t\n"

/* The game that @text describes, which must be valid. */
SsgRecord *ssg_sample_record (const char *text);
SsgPosition *ssg_sample_position (const char *text);

/* The text of @record, and of @position as a board with its taken edges set up. */
char *ssg_sample_write (const SsgRecord *record);
char *ssg_sample_describe (const SsgPosition *position);

/* An unfinished position with up to @max_free free edges: a multigraph with loops, parallel edges,
 * loose parts, edges that are taken, and zero, equal and fractional weights. */
SsgPosition *ssg_sample_random_position (GRand *random, guint max_free, SsgRules rules);

/* The same, but Short can connect, and has little or nothing to spare. */
SsgPosition *ssg_sample_close_position (GRand *random, guint max_free, SsgRules rules);

/* The classic @board with @n_terminals, or with all. The further ones are drawn at random. */
SsgBoard *ssg_sample_add_terminals (const SsgBoard *board, guint32 n_terminals, GRand *random);

/* Like ssg_sample_random_position() under classic rules. If @has_many, it has from three terminals
 * to all, and Short often has just enough edges. */
SsgPosition *ssg_sample_classic_position (GRand *random, guint max_free, gboolean has_many);

/* A builder with vertices 0 to @n_vertices − 1. */
SsgBuilder *ssg_sample_builder (guint32 n_vertices);

typedef enum
{
  SSG_FAMILY_BRIDG_IT,
  SSG_FAMILY_BRIDG_IT_SHUFFLED,
  SSG_FAMILY_TWO_TREES, /* two random spanning trees, less one edge */
  SSG_FAMILY_RANDOM_2N,
  SSG_FAMILY_RANDOM_4N,
  SSG_N_FAMILIES
} SsgFamily;

extern const char *const ssg_family_names[];

/* The start of a game with about @n_edges. */
SsgPosition *ssg_sample_family (SsgFamily family, guint32 n_edges, guint32 seed);

SsgEdge ssg_sample_random_move (GRand *random, const SsgPosition *position);

/* The first @n_boards of a match on random boards. */
GPtrArray *ssg_sample_match_boards (guint n_boards, guint32 n_vertices, guint32 n_edges,
                                    SsgRules rules, guint32 seed);
