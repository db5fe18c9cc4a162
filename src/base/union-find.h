/* Disjoint sets in one flat array, freed with g_free(). An entry holds its parent, or for the
 * representative of a set, minus the set's size. The smaller set goes under the larger, so a path
 * to a root has at most log n steps, and each search halves the path that it takes. */
#pragma once

#include <glib.h>
#include <string.h>

typedef gint32 SsgUnionFind;

static inline SsgUnionFind *
ssg_union_find_new (guint32 size)
{
  return memset (g_new (SsgUnionFind, size + 1), 0xff, (size + 1) * sizeof (SsgUnionFind));
}

static inline guint32
ssg_union_find_root (SsgUnionFind *sets, guint32 member)
{
  while (sets[member] >= 0)
    {
      guint32 parent = sets[member];

      if (sets[parent] < 0)
        return parent;
      sets[member] = sets[parent];
      member = sets[parent];
    }
  return member;
}

static inline gboolean
ssg_union_find_same (SsgUnionFind *sets, guint32 a, guint32 b)
{
  return ssg_union_find_root (sets, a) == ssg_union_find_root (sets, b);
}

/* Returns FALSE if @a and @b were in one set already. */
static inline gboolean
ssg_union_find_join (SsgUnionFind *sets, guint32 a, guint32 b)
{
  guint32 root_a = ssg_union_find_root (sets, a);
  guint32 root_b = ssg_union_find_root (sets, b);
  guint32 larger = sets[root_a] <= sets[root_b] ? root_a : root_b;
  guint32 smaller = larger == root_a ? root_b : root_a;

  if (root_a == root_b)
    return FALSE;

  sets[larger] += sets[smaller];
  sets[smaller] = (SsgUnionFind) larger;
  return TRUE;
}
