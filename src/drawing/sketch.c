#include "drawing/sketch.h"

/* The dual is found on the main thread. */
#define MAX_EDGES_FOR_DUAL 5000

/* The forest of one colour, hung from a root in each of its trees. */
typedef struct
{
  SsgArc *up; /* to each vertex's parent */
  guint32 *depths;
} Hanging;

static Hanging
hang (const SsgBoard *board, const guint8 *in_forest)
{
  const SsgAdjacency *around = &board->adjacency;
  Hanging self = { g_new0 (SsgArc, board->n_vertices), g_new0 (guint32, board->n_vertices) };
  g_autofree SsgVertex *queue = g_new (SsgVertex, board->n_vertices);
  guint32 head = 0, tail = 0;

  for (SsgVertex root = 0; root < board->n_vertices; root++)
    {
      if (self.depths[root] != 0)
        continue;
      self.depths[root] = 1;
      for (queue[tail++] = root; head < tail; head++)
        for (guint32 v = queue[head], i = around->first[v]; i < around->first[v + 1]; i++)
          if (in_forest[around->arcs[i].edge] && self.depths[around->arcs[i].vertex] == 0)
            {
              self.up[around->arcs[i].vertex] = (SsgArc){ v, around->arcs[i].edge };
              self.depths[around->arcs[i].vertex] = self.depths[v] + 1;
              queue[tail++] = around->arcs[i].vertex;
            }
    }
  return self;
}

/* @cycle holds the edges that the forest had no room for. Adds the forest's path between the ends
 * of each. An edge that has been added is contracted, so no path is walked twice. */
static void
complete_cycles (const SsgBoard *board, const guint8 *in_forest, GArray *cycle)
{
  Hanging forest = hang (board, in_forest);
  g_autofree SsgUnionFind *merged = ssg_union_find_new (board->n_vertices);
  g_autofree SsgVertex *tops = g_new0 (SsgVertex, board->n_vertices);

  for (SsgVertex v = 0; v < board->n_vertices; v++)
    tops[v] = v;
  for (guint i = cycle->len; i-- > 0;)
    for (SsgEnds ends = board->ends[ssg_edges_get (cycle, i)];
         !ssg_union_find_same (merged, ends.u, ends.v);)
      {
        SsgVertex a = tops[ssg_union_find_root (merged, ends.u)];
        SsgVertex b = tops[ssg_union_find_root (merged, ends.v)];
        SsgVertex lower = forest.depths[a] > forest.depths[b] ? a : b;
        SsgVertex top = tops[ssg_union_find_root (merged, forest.up[lower].vertex)];

        ssg_edges_add (cycle, forest.up[lower].edge);
        ssg_union_find_join (merged, lower, top);
        tops[ssg_union_find_root (merged, top)] = top;
      }
  g_array_sort (cycle, ssg_edge_compare);
  g_free (forest.up);
  g_free (forest.depths);
}

/* A root's entry is minus the size of its set. */
static int
compare_roots (gconstpointer a, gconstpointer b, gpointer sets)
{
  return ((SsgUnionFind *) sets)[*(const SsgVertex *) a]
         - ((SsgUnionFind *) sets)[*(const SsgVertex *) b];
}

static void
number_pieces (SsgSketchTree *tree, guint32 n_vertices, SsgUnionFind *joined,
               const guint8 *is_concerned)
{
  g_autoptr (GArray) roots = ssg_edges_new ();

  tree->pieces = ssg_indices_new (n_vertices);
  for (SsgVertex v = 0; v < n_vertices; v++)
    if (is_concerned[v] && joined[v] < 0)
      ssg_edges_add (roots, v);
  g_array_sort_with_data (roots, compare_roots, joined);
  tree->n_pieces = roots->len;
  for (guint i = 0; i < roots->len; i++)
    tree->pieces[ssg_edges_get (roots, i)] = i;
  for (SsgVertex v = 0; v < n_vertices; v++)
    tree->pieces[v] = tree->pieces[ssg_union_find_root (joined, v)];
}

static void
grow_tree (SsgSketch *self, guint colour, const guint8 *is_concerned)
{
  const SsgBoard *board = self->position->board;
  SsgSketchTree *tree = &self->trees[colour];
  g_autofree SsgUnionFind *joined = ssg_union_find_new (board->n_vertices);
  g_autofree guint8 *in_forest = ssg_bytes_new (board->n_edges, FALSE);

  tree->cycle = ssg_edges_new ();
  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (self->position->owners[e] == SSG_SIDE_SHORT)
      in_forest[e] = ssg_union_find_join (joined, board->ends[e].u, board->ends[e].v);
  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (self->colours[e] == colour)
      {
        tree->n_edges++;
        in_forest[e] = ssg_union_find_join (joined, board->ends[e].u, board->ends[e].v);
        if (!in_forest[e])
          ssg_edges_add (tree->cycle, e);
      }
  if (tree->cycle->len > 0)
    complete_cycles (board, in_forest, tree->cycle);
  number_pieces (tree, board->n_vertices, joined, is_concerned);
}

/* Returns a bit for each colour that is on some edge, free or not. */
static guint
take_marks (SsgSketch *self, const GArray *marks, gboolean are_given)
{
  guint used = 0;

  for (guint i = 0; marks != NULL && i < marks->len; i++)
    {
      SsgMark mark = g_array_index (marks, SsgMark, i);

      if (mark.is_vertex && !are_given && self->dual == NULL)
        self->is_shaded[mark.index] = TRUE;
      if (mark.is_vertex || mark.colour >= SSG_BLANK)
        continue;
      used |= 1u << mark.colour;
      if (self->position->owners[mark.index] == SSG_SIDE_NONE)
        {
          self->colours[mark.index] = mark.colour;
          self->is_given[mark.index] = are_given;
        }
    }
  return used;
}

SsgSketch *
ssg_sketch_new (const SsgPosition *position, SsgDual *dual, const GArray *pencil,
                const GArray *givens, gboolean has_tint)
{
  SsgSketch *self = g_atomic_rc_box_new0 (SsgSketch);
  g_autofree guint8 *is_concerned = NULL;
  const SsgBoard *board;
  guint used;

  self->dual = ssg_dual_ref (dual);
  self->position =
      dual != NULL ? ssg_dual_translate (dual, position) : ssg_position_copy (position);
  board = self->position->board;
  self->colours = ssg_bytes_new (board->n_edges, SSG_BLANK);
  self->is_given = ssg_bytes_new (board->n_edges, FALSE);
  self->is_shaded = ssg_bytes_new (board->n_vertices, FALSE);
  used = take_marks (self, pencil, FALSE);
  used |= take_marks (self, givens, TRUE);

  is_concerned = ssg_bytes_new (board->n_vertices, FALSE);
  for (guint32 i = 0; i < board->n_terminals; i++)
    is_concerned[board->terminals[i]] = TRUE;
  for (SsgEdge e = 0; e < board->n_edges; e++)
    if (self->colours[e] != SSG_BLANK)
      is_concerned[board->ends[e].u] = is_concerned[board->ends[e].v] = TRUE;
    else if (self->position->owners[e] == SSG_SIDE_NONE)
      self->n_blank++;
  ssg_paths_spread (board, self->position->owners, SSG_THROUGH_CLAIMED, is_concerned, TRUE);
  grow_tree (self, SSG_MARK_RED, is_concerned);
  grow_tree (self, SSG_MARK_GREEN, is_concerned);

  /* A colour that has not been begun is not broken. */
  self->broken = SSG_BLANK;
  for (guint colour = 0; colour < SSG_BLANK; colour++)
    if (used & 1u << colour && self->trees[!colour].n_pieces == 1
        && self->trees[colour].n_pieces > 1 && self->trees[colour].n_pieces <= SSG_MAX_TINTS)
      self->broken = colour;
  self->has_tint = has_tint && self->broken != SSG_BLANK && !ssg_position_is_over (position);
  return self;
}

gboolean
ssg_sketch_wants_dual (const SsgRecord *record, const SsgDrawing *drawing, gboolean shows)
{
  gboolean plays_short = record->seats[SSG_SIDE_SHORT].who == SSG_WHO_PERSON;
  gboolean plays_cut = record->seats[SSG_SIDE_CUT].who == SSG_WHO_PERSON;

  if (record->board->n_edges > MAX_EDGES_FOR_DUAL || (plays_short && !plays_cut))
    return FALSE;
  return shows || (drawing->bridges != NULL && plays_cut && !plays_short);
}

static void
sketch_clear (SsgSketch *self)
{
  for (guint colour = 0; colour < SSG_BLANK; colour++)
    {
      g_array_unref (self->trees[colour].cycle);
      g_free (self->trees[colour].pieces);
    }
  g_free (self->colours);
  g_free (self->is_given);
  g_free (self->is_shaded);
  ssg_dual_unref (self->dual);
  ssg_position_free (self->position);
}

SSG_DEFINE_COUNTED (SsgSketch, ssg_sketch, sketch_clear)
