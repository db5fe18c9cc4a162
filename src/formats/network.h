/* A graph as another program's file gives it, before it is a board: its terminals may be unknown,
 * and its weights are still text. Each reader fills one in. */
#pragma once

#include "core/board.h"
#include "formats/io/text.h"

#include <gio/gio.h>

typedef struct
{
  const char *id, *label; /* the label may be NULL */
  SsgPoint point, place;  /* x and y; longitude and latitude. NAN where they are not given */
  guint line;             /* where it was first named */
  gboolean is_declared;
  guint32 terminal_place; /* from 1, which others may share; 0 if unsaid, and SSG_NONE for "no" */
} SsgNode;

typedef struct
{
  SsgEdge edge;
  guint line;
  const char *text;
} SsgCell;

/* One attribute of the edges. */
typedef struct
{
  const char *name;
  const char *fallback; /* for an edge without a cell; may be NULL */
  GArray *cells;        /* of SsgCell */
  gboolean is_weight;   /* by its place in the file, whatever its name */
} SsgColumn;

typedef struct SsgNetwork SsgNetwork;
typedef gboolean (*SsgTakeGraphFunc) (SsgNetwork *self, gpointer data, GError **error);

struct SsgNetwork
{
  SsgSource *source;
  GCancellable *cancellable;
  guint index;    /* of the graph to read, from 1 */
  guint n_graphs; /* that the file holds */

  /* If set, every graph is read, and handed to this as it ends. */
  SsgTakeGraphFunc take_graph;
  gpointer take_data;

  GArray *nodes;          /* of SsgNode */
  GArray *ends;           /* of SsgEnds */
  GArray *lines;          /* of guint: where the edges stand, if the reader says */
  GPtrArray *columns;     /* of SsgColumn */
  SsgVertex terminals[2]; /* the source and the target, which go before any with a place */
  guint32 n_listed;       /* by ssg_network_add_terminal() */
  const char *title, *rules, *first; /* each may be NULL */
  const char *odd_terminal;          /* a value of that attribute that could not be obeyed */
  gboolean y_points_up;
  gboolean is_undirected; /* by the file's own word, or since Shannon wrote it */

  /* Of a table. */
  guint end_columns[2];
  gboolean has_header;
  gboolean may_group_thousands; /* with a point, as where semicolons part the cells */

  GHashTable *nodes_by_id, *columns_by_name; /* the first to the vertex plus one */
  GStringChunk *texts;
};

SsgNetwork *ssg_network_new (SsgSource *source, guint index, GCancellable *cancellable);
void ssg_network_free (SsgNetwork *self);

/* A reader of several graphs calls this after the one that it was to read. If every graph is
 * wanted, that one is handed on, and the network is emptied for the next. */
gboolean ssg_network_end_graph (SsgNetwork *self, GError **error);

/* The vertex with @id, or SSG_NONE. Ids that differ only in Unicode composition are the same. */
SsgVertex ssg_network_find_vertex (const SsgNetwork *self, const char *id);

/* The vertex with @id, added if it is new. These three fail past a board's limits. */
SsgVertex ssg_network_add_vertex (SsgNetwork *self, const char *id, GError **error);
gboolean ssg_network_add_numbered (SsgNetwork *self, guint64 count, guint first, GError **error);
SsgEdge ssg_network_add_edge (SsgNetwork *self, SsgVertex u, SsgVertex v, GError **error);

/* Adds an edge between two ids. Fails if either is NULL. */
SsgEdge ssg_network_link (SsgNetwork *self, const char *source, const char *target, GError **error);

/* The same with a @weight, which may be empty, or a dictionary. */
gboolean ssg_network_link_weighted (SsgNetwork *self, const char *source, const char *target,
                                    const char *weight, GError **error);

/* For formats that list their terminals. Fails if @vertex is one already. */
gboolean ssg_network_add_terminal (SsgNetwork *self, SsgVertex vertex, GError **error);

/* For formats that list their vertices: like ssg_network_add_vertex(), but once for each id. */
SsgVertex ssg_network_declare_vertex (SsgNetwork *self, const char *id, GError **error);
gboolean ssg_network_check_declared (SsgNetwork *self, GError **error);

/* Fails if a file nests so deep that it can hardly be a graph. */
gboolean ssg_network_check_depth (guint depth, GError **error);

/* Fails, naming a format that Shannon does not read and a @command that converts it. */
gboolean ssg_refuse_format (const char *name, const char *command, GError **error);

/* Each takes what it understands of an attribute. Names are compared without case. */
void ssg_network_describe_graph (SsgNetwork *self, const char *name, const char *value);
void ssg_network_describe_vertex (SsgNetwork *self, SsgVertex vertex, const char *name,
                                  const char *value);
void ssg_network_describe_edge (SsgNetwork *self, SsgEdge edge, const char *name,
                                const char *value);

/* For networkx's {'weight': 3, 'colour': 'red'}. */
void ssg_network_describe_edge_by_dictionary (SsgNetwork *self, SsgEdge edge, const char *text);

SsgColumn *ssg_network_add_column (SsgNetwork *self, const char *name);
SsgColumn *ssg_network_find_column (const SsgNetwork *self, const char *name);

static inline SsgNode *
ssg_network_get_node (const SsgNetwork *self, SsgVertex vertex)
{
  return &g_array_index (self->nodes, SsgNode, vertex);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgNetwork, ssg_network_free)
