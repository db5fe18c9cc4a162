/* Every graph of a file, in batches that other threads can unpack. graph6 and sparse6 are passed on
 * as they arrive, and may have any length. Other formats are read whole first. */
#pragma once

#include "formats/files.h"

/* What decides a graph's class. */
typedef struct
{
  guint64 index; /* in the file, from 1 */
  guint32 n_vertices, n_edges;
  GArray *terminals; /* of SsgVertex; they count only with two vertices or more */
  GArray *ends;      /* of SsgEnds. A cut edge is left out, and a claimed one is as good as two */
} SsgBareGraph;

typedef struct SsgBatch SsgBatch;

/* Takes @batch over. */
typedef gboolean (*SsgBatchFunc) (SsgBatch *batch, gpointer data, GError **error);

/* Hands the graphs of @stream to @take, in order, until that fails. Of @load's choices, all
 * but the weights and the index count; its report and warnings keep up with the graphs that were
 * handed on. In graph6, a terminal that nothing names is the first or the last vertex. @load must
 * outlive the batches. */
gboolean ssg_graph_stream_read (GInputStream *stream, SsgLoad *load, SsgBatchFunc take,
                                gpointer data, GCancellable *cancellable, GError **error);

guint ssg_batch_get_size (const SsgBatch *self);

/* Graph @i of the batch, which lasts until the next call, or NULL if it is faulty. */
const SsgBareGraph *ssg_batch_unpack (SsgBatch *self, guint i, GError **error);

/* Puts the place of graph @i in front of @error. */
void ssg_batch_prefix_error (const SsgBatch *self, guint i, GError **error);

void ssg_batch_free (SsgBatch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgBatch, ssg_batch_free)
