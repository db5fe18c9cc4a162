/* Works out what the views show. It keeps its work from one position to the next, so the trees of a
 * proof are repaired rather than replaced. One thread uses it at a time. */
#pragma once

#include "analysis/view.h"

/* The views, in the order in which they are listed. view.h says how to write one. */
#define SSG_FOR_EACH_VIEW(X)                                                                       \
  X (SSG_VIEW_MOVES, ssg_moves_view)                                                               \
  X (SSG_VIEW_PROOF, ssg_proof_view)                                                               \
  X (SSG_VIEW_DUAL, ssg_dual_view)                                                                 \
  X (SSG_VIEW_CURRENTS, ssg_currents_view)                                                         \
  X (SSG_VIEW_BOTTLENECK, ssg_bottleneck_view)                                                     \
  X (SSG_VIEW_ALGORITHM, ssg_algorithm_view)                                                       \
  X (SSG_VIEW_PARTS, ssg_parts_view)

#define SSG_VIEW_ID(id, class) id,
typedef enum
{
  SSG_FOR_EACH_VIEW (SSG_VIEW_ID) SSG_N_VIEWS
} SsgView;

typedef struct SsgAnalysis SsgAnalysis;

#define SSG_DECLARE_VIEW(id, class) extern const SsgViewClass class;
SSG_FOR_EACH_VIEW (SSG_DECLARE_VIEW)

/* By SsgView. */
extern const SsgViewClass *const ssg_view_classes[];

/* By view, and ending in NULL. */
extern const char *const ssg_view_keywords[];

static inline gboolean
ssg_views_have (SsgViews views, SsgView view)
{
  return (views & 1u << view) != 0;
}

static inline gboolean
ssg_views_draw_trees (SsgViews views)
{
  return ssg_views_have (views, SSG_VIEW_PROOF) || ssg_views_have (views, SSG_VIEW_ALGORITHM);
}

gboolean ssg_views_need_hint (SsgViews views);

/* Those of @views that have something to show in @position: most end with the game. */
SsgViews ssg_views_drop_ended (SsgViews views, const SsgPosition *position);

/* Whether the captions of @views speak of edges by their ends. */
gboolean ssg_views_name_vertices (SsgViews views);

SsgAnalysis *ssg_analysis_new (void);
void ssg_analysis_free (SsgAnalysis *self);

/* An overlay with a caption for each SsgView. NULL if cancelled. */
SsgOverlay *ssg_analysis_run (SsgAnalysis *self, const SsgScene *scene, const SsgQuery *query,
                              GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SsgAnalysis, ssg_analysis_free)
