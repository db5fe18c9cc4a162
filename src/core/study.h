/* A study: a tree of moves, with a note and marks on any of its positions. The first child of a
 * node goes on with its line, and the others start variations. The main line starts at the root.
 *
 * Its maker changes a study, and once it is shared it never changes, so an edit makes a copy. A
 * node has the same number in all copies. */
#pragma once

#include "base/counted.h"
#include "core/edges.h"

/* The node of the position before the first move. */
#define SSG_START 0u

#define SSG_MAX_NESTING 100u
#define SSG_MAX_NOTE_LENGTH 10000 /* in characters */

typedef enum
{
  SSG_MARK_RED,
  SSG_MARK_GREEN,
  SSG_MARK_BLUE,
  SSG_MARK_YELLOW,
  SSG_N_MARK_COLOURS
} SsgMarkColour;

extern const char *const ssg_mark_colour_keywords[];

/* An edge or a vertex can have several colours at once. */
typedef struct
{
  SsgMarkColour colour;
  gboolean is_vertex;
  guint32 index;
} SsgMark;

int ssg_mark_compare (gconstpointer first, gconstpointer second);

/* An ascending copy of @marks with each of them once, or NULL if there are none. */
GArray *ssg_marks_sort (const GArray *marks);

/* Makes @place hold @marks, and lets go of what it held. Both may be NULL. */
void ssg_marks_set (GArray **place, GArray *marks);

/* A position, and the move that leads to it. SSG_NONE stands for no edge or node. */
typedef struct
{
  SsgEdge edge;
  guint32 parent, first_child, next_sibling;
  guint depth;       /* the number of moves */
  char *note;        /* NULL for none */
  GArray *marks;     /* of SsgMark, ascending; NULL for none. It never changes */
  gboolean is_loose; /* see game/move-tree.h. In a record's study, nothing leads to such a node */
} SsgStudyNode;

typedef struct
{
  GArray *nodes;
} SsgStudy;

/* With the one line of @moves, which may be NULL. */
SsgStudy *ssg_study_new (const GArray *moves);
SsgStudy *ssg_study_copy (const SsgStudy *self);
SSG_DECLARE_COUNTED (SsgStudy, ssg_study)

static inline const SsgStudyNode *
ssg_study_get (const SsgStudy *self, guint32 node)
{
  return &g_array_index (self->nodes, SsgStudyNode, node);
}

/* The node after the first @n_moves of @moves, or SSG_NONE. */
guint32 ssg_study_find (const SsgStudy *self, const GArray *moves, guint n_moves);

/* The moves to @node; and those with the rest of its line. */
GArray *ssg_study_get_moves (const SsgStudy *self, guint32 node);
GArray *ssg_study_get_line (const SsgStudy *self, guint32 node);

/* The first move of the innermost variation that @node is in, or SSG_NONE on the main line. */
guint32 ssg_study_find_fork (const SsgStudy *self, guint32 node);

/* Whether there is no more than one line from @node on, without notes or marks. */
gboolean ssg_study_is_bare (const SsgStudy *self, guint32 node);

typedef struct
{
  guint32 node;
  guint16 level;   /* how many variations it lies within */
  guint16 is_fork; /* it is the first move of one */
} SsgStudyRow;

/* The nodes in the order of a book: each move is followed by the variations that replace it. NULL
 * if they nest deeper than SSG_MAX_NESTING. */
GArray *ssg_study_list_rows (const SsgStudy *self);

/* The rest is for the maker. */

/* The node after the move @edge from @parent. If it is new, it is the last variation there. */
guint32 ssg_study_add (SsgStudy *self, guint32 parent, SsgEdge edge);

/* The same for a move that is new, without a search: @last is the parent's last child so far, or
 * SSG_NONE. */
guint32 ssg_study_append (SsgStudy *self, guint32 parent, guint32 last, SsgEdge edge);

/* Removes the move to @node, and all that follows it, unless that has been done. */
void ssg_study_remove (SsgStudy *self, guint32 node);

/* Puts @node just before its sibling @next, or last if that is SSG_NONE. */
void ssg_study_place (SsgStudy *self, guint32 node, guint32 next);

/* Makes the main line pass through @node. */
void ssg_study_promote (SsgStudy *self, guint32 node);

/* Both copy what they are given. An empty one removes what was there. */
void ssg_study_set_note (SsgStudy *self, guint32 node, const char *note);
void ssg_study_set_marks (SsgStudy *self, guint32 node, const GArray *marks);
