#include "solver/classic/rooted.h"

/* Removes leaves until none is left: a leaf's one edge leads to its parent. Each vertex keeps the
 * exclusive or of its arcs, which at a leaf is that one arc, so no adjacency lists are needed. A
 * parent that becomes a leaf is removed at once if the scan has passed it, and else in its turn. */
SsgArc *
ssg_rooted_new (guint32 n_vertices, guint32 n_edges, const SsgEnds *ends, const guint8 *forest_of,
                guint forest, SsgVertex *order)
{
  SsgArc *up = g_new0 (SsgArc, n_vertices);
  g_autofree guint32 *degree = g_new0 (guint32, n_vertices);

  for (SsgEdge e = 0; e < n_edges; e++)
    if (forest_of[e] == forest)
      {
        SsgVertex u = ends[e].u, v = ends[e].v;

        up[u] = (SsgArc){ up[u].vertex ^ v, up[u].edge ^ e };
        up[v] = (SsgArc){ up[v].vertex ^ u, up[v].edge ^ e };
        degree[u]++;
        degree[v]++;
      }

  for (SsgVertex start = 0; start < n_vertices; start++)
    for (SsgVertex v = start; v <= start && degree[v] <= 1;)
      {
        SsgVertex parent = up[v].vertex;
        gboolean is_root = degree[v] == 0;

        degree[v] = SSG_NONE;
        if (order != NULL)
          *order++ = v;
        if (is_root)
          {
            up[v] = SSG_ROOT;
            break;
          }
        up[parent] = (SsgArc){ up[parent].vertex ^ v, up[parent].edge ^ up[v].edge };
        degree[parent]--;
        v = parent;
      }
  return up;
}
