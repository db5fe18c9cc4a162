#include "core/study.h"

const char *const ssg_mark_colour_keywords[] = { "red", "green", "blue", "yellow", NULL };

int
ssg_mark_compare (gconstpointer first, gconstpointer second)
{
  const SsgMark *a = first, *b = second;

  if (a->colour != b->colour)
    return a->colour < b->colour ? -1 : 1;
  if (a->is_vertex != b->is_vertex)
    return a->is_vertex ? 1 : -1;
  return ssg_edge_compare (&a->index, &b->index);
}

GArray *
ssg_marks_sort (const GArray *marks)
{
  GArray *sorted;
  SsgMark *all;
  guint n_kept = 0;

  if (marks == NULL || marks->len == 0)
    return NULL;

  sorted = g_array_copy ((GArray *) marks);
  g_array_sort (sorted, ssg_mark_compare);
  all = (SsgMark *) sorted->data;
  for (guint i = 0; i < sorted->len; i++)
    if (n_kept == 0 || ssg_mark_compare (&all[n_kept - 1], &all[i]) != 0)
      all[n_kept++] = all[i];
  return g_array_set_size (sorted, n_kept);
}

void
ssg_marks_set (GArray **place, GArray *marks)
{
  G_GNUC_UNUSED g_autoptr (GArray) old = *place;

  *place = marks != NULL ? g_array_ref (marks) : NULL;
}

static SsgStudyNode *
get_node (SsgStudy *self, guint32 node)
{
  return &g_array_index (self->nodes, SsgStudyNode, node);
}

static guint32
append (SsgStudy *self, guint32 parent, SsgEdge edge)
{
  guint depth = parent != SSG_NONE ? get_node (self, parent)->depth + 1 : 0;

  g_array_append_vals (self->nodes,
                       &(SsgStudyNode){ edge, parent, SSG_NONE, SSG_NONE, .depth = depth }, 1);
  return self->nodes->len - 1;
}

SsgStudy *
ssg_study_new (const GArray *moves)
{
  SsgStudy *self = g_atomic_rc_box_new0 (SsgStudy);

  self->nodes = g_array_new (FALSE, FALSE, sizeof (SsgStudyNode));
  append (self, SSG_NONE, SSG_NONE);
  for (guint i = 0; moves != NULL && i < moves->len; i++)
    ssg_study_add (self, i, ssg_edges_get (moves, i));
  return self;
}

/* The copies share their notes and marks. */
SsgStudy *
ssg_study_copy (const SsgStudy *self)
{
  SsgStudy *copy = g_atomic_rc_box_new0 (SsgStudy);

  copy->nodes = g_array_copy (self->nodes);
  for (guint32 i = 0; i < copy->nodes->len; i++)
    {
      if (get_node (copy, i)->note != NULL)
        g_ref_string_acquire (get_node (copy, i)->note);
      if (get_node (copy, i)->marks != NULL)
        g_array_ref (get_node (copy, i)->marks);
    }
  return copy;
}

static void
study_clear (SsgStudy *self)
{
  for (guint32 i = 0; i < self->nodes->len; i++)
    {
      g_clear_pointer (&get_node (self, i)->note, g_ref_string_release);
      g_clear_pointer (&get_node (self, i)->marks, g_array_unref);
    }
  g_array_unref (self->nodes);
}

SSG_DEFINE_COUNTED (SsgStudy, ssg_study, study_clear)

/* The place that holds the child of @parent with this @edge, or else the end of its children. */
static guint32 *
find_link (const SsgStudy *self, guint32 parent, SsgEdge edge)
{
  SsgStudyNode *nodes = (SsgStudyNode *) self->nodes->data;
  guint32 *link = &nodes[parent].first_child;

  while (*link != SSG_NONE && nodes[*link].edge != edge)
    link = &nodes[*link].next_sibling;
  return link;
}

guint32
ssg_study_find (const SsgStudy *self, const GArray *moves, guint n_moves)
{
  guint32 node = SSG_START;

  for (guint i = 0; i < n_moves && node != SSG_NONE; i++)
    node = *find_link (self, node, ssg_edges_get (moves, i));
  return node;
}

GArray *
ssg_study_get_moves (const SsgStudy *self, guint32 node)
{
  GArray *moves = g_array_set_size (ssg_edges_new (), ssg_study_get (self, node)->depth);

  for (guint i = moves->len; i-- > 0; node = ssg_study_get (self, node)->parent)
    g_array_index (moves, SsgEdge, i) = ssg_study_get (self, node)->edge;
  return moves;
}

GArray *
ssg_study_get_line (const SsgStudy *self, guint32 node)
{
  while (ssg_study_get (self, node)->first_child != SSG_NONE)
    node = ssg_study_get (self, node)->first_child;
  return ssg_study_get_moves (self, node);
}

guint32
ssg_study_find_fork (const SsgStudy *self, guint32 node)
{
  for (; node != SSG_START; node = ssg_study_get (self, node)->parent)
    if (ssg_study_get (self, ssg_study_get (self, node)->parent)->first_child != node)
      return node;
  return SSG_NONE;
}

gboolean
ssg_study_is_bare (const SsgStudy *self, guint32 node)
{
  for (guint32 next = node; next != SSG_NONE; next = ssg_study_get (self, next)->first_child)
    {
      const SsgStudyNode *at = ssg_study_get (self, next);

      if (at->note != NULL || at->marks != NULL || (next != node && at->next_sibling != SSG_NONE))
        return FALSE;
    }
  return TRUE;
}

static gboolean
list_line (const SsgStudy *self, guint32 first, guint level, GArray *rows)
{
  if (level > SSG_MAX_NESTING)
    return FALSE;

  for (guint32 node = first; node != SSG_NONE; node = ssg_study_get (self, node)->first_child)
    {
      guint32 other = node != first ? ssg_study_get (self, node)->next_sibling : SSG_NONE;

      g_array_append_vals (rows, &(SsgStudyRow){ node, level, node == first && level > 0 }, 1);
      for (; other != SSG_NONE; other = ssg_study_get (self, other)->next_sibling)
        if (!list_line (self, other, level + 1, rows))
          return FALSE;
    }
  return TRUE;
}

GArray *
ssg_study_list_rows (const SsgStudy *self)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (SsgStudyRow));

  return list_line (self, SSG_START, 0, rows) ? g_steal_pointer (&rows) : NULL;
}

guint32
ssg_study_add (SsgStudy *self, guint32 parent, SsgEdge edge)
{
  guint32 node = *find_link (self, parent, edge);

  if (node == SSG_NONE)
    {
      node = append (self, parent, edge);
      *find_link (self, parent, edge) = node;
    }
  return node;
}

guint32
ssg_study_append (SsgStudy *self, guint32 parent, guint32 last, SsgEdge edge)
{
  guint32 node = append (self, parent, edge);

  if (last == SSG_NONE)
    get_node (self, parent)->first_child = node;
  else
    get_node (self, last)->next_sibling = node;
  return node;
}

/* The nodes stay in the array, where nothing leads to them. */
void
ssg_study_remove (SsgStudy *self, guint32 node)
{
  const SsgStudyNode *removed = get_node (self, node);
  guint32 *link = find_link (self, removed->parent, removed->edge);

  if (*link == node)
    *link = removed->next_sibling;
}

void
ssg_study_place (SsgStudy *self, guint32 node, guint32 next)
{
  if (node == next)
    return;

  ssg_study_remove (self, node);
  *find_link (self, get_node (self, node)->parent,
              next != SSG_NONE ? get_node (self, next)->edge : SSG_NONE) = node;
  get_node (self, node)->next_sibling = next;
}

void
ssg_study_promote (SsgStudy *self, guint32 node)
{
  for (; node != SSG_START; node = get_node (self, node)->parent)
    ssg_study_place (self, node, get_node (self, get_node (self, node)->parent)->first_child);
}

void
ssg_study_set_note (SsgStudy *self, guint32 node, const char *note)
{
  char *copy = *note != '\0' ? g_ref_string_new (note) : NULL;

  g_clear_pointer (&get_node (self, node)->note, g_ref_string_release);
  get_node (self, node)->note = copy;
}

void
ssg_study_set_marks (SsgStudy *self, guint32 node, const GArray *marks)
{
  g_autoptr (GArray) sorted = ssg_marks_sort (marks);

  ssg_marks_set (&get_node (self, node)->marks, sorted);
}
