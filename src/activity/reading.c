#include "activity/reading.h"

#include "render/region.h"

#include <glib/gi18n.h>

/* The most items of a list that one can take in, of one that was asked for by turning a view on,
 * and the most edges of a board that is read whole. */
#define MAX_LISTED 20
#define MAX_MARKED 60
#define MAX_READ 300

/* The order in which edges are read. */
static const SsgSide owners[] = { SSG_SIDE_NONE, SSG_SIDE_SHORT, SSG_SIDE_CUT };

void
ssg_reading_add (GString *text, const char *sentence)
{
  if (sentence == NULL || *sentence == '\0')
    return;

  g_string_append_printf (text, text->len > 0 ? " %s" : "%s", sentence);
  if (strchr (".!?", text->str[text->len - 1]) == NULL && !g_str_has_suffix (sentence, "…"))
    g_string_append_c (text, '.');
}

static void
take (GString *text, char *sentence)
{
  ssg_reading_add (text, sentence);
  g_free (sentence);
}

/* Lists. */

typedef struct
{
  guint limit, length;
  GString *items; /* no more than the limit */
} List;

/* Counts an item, and returns whether there is room to write it. */
static gboolean
list_admit (List *list)
{
  if (list->length++ >= list->limit)
    return FALSE;

  list->items = list->items == NULL ? g_string_new (NULL) : g_string_append (list->items, ", ");
  return TRUE;
}

static void
list_write (List *list, char *item)
{
  g_string_append (list->items, item);
  g_free (item);
}

/* NULL for an empty one. */
static char *
list_finish (List *list)
{
  if (list->length > list->limit)
    /* Translators: the end of a list that is too long to read out. */
    g_string_append_printf (list->items, _ (", and %u more"), list->length - list->limit);
  return list->length > 0 ? g_string_free (list->items, FALSE) : NULL;
}

static void
add_list (GString *text, const char *title, List *list)
{
  g_autofree char *items = list_finish (list);

  if (items != NULL)
    take (text, g_strdup_printf ("%s: %s", title, items));
}

/* Names. */

static SsgVertex
get_other_end (const SsgBoard *board, SsgEdge edge, SsgVertex end)
{
  return board->ends[edge].u == end ? board->ends[edge].v : board->ends[edge].u;
}

/* An edge's own name does not tell where it is, so its ends follow. */
static char *
name_edge (const SsgBoard *board, SsgEdge edge)
{
  g_autofree char *name = ssg_board_describe_edge (board, edge);
  g_autofree char *ends = ssg_board_describe_ends (board, edge);

  return ssg_board_get_label (board, edge) != NULL ? g_strdup_printf ("%s (%s)", name, ends)
                                                   : g_steal_pointer (&name);
}

char *
ssg_read_move (const SsgBoard *board, SsgSide side, SsgEdge edge)
{
  g_autofree char *name = name_edge (board, edge);

  return g_strdup_printf (side == SSG_SIDE_SHORT ? _ ("Short claims %s") : _ ("Cut removes %s"),
                          name);
}

char *
ssg_read_witness (const SsgWitness *witness, const SsgBoard *board)
{
  g_autofree char *name = name_edge (board, witness->edge);
  GString *text = g_string_new (NULL);
  List others = { .limit = G_MAXUINT };

  take (text, g_strdup_printf (_ ("Hint: %s"), name));
  if (witness->pushed != SSG_NONE)
    {
      g_autofree char *pushed = name_edge (board, witness->pushed);

      take (text, g_strdup_printf (_ ("The arrow is on %s"), pushed));
    }
  for (guint i = 0; i < witness->edges->len && list_admit (&others); i++)
    list_write (&others, name_edge (board, ssg_edges_get (witness->edges, i)));
  add_list (text, witness->vertices->len > 0 ? _ ("Other edges into the part") : _ ("On the cycle"),
            &others);
  return g_string_free (text, FALSE);
}

/* Takes ownership of @name. */
static char *
add_weight (char *name, const SsgPosition *position, SsgEdge edge)
{
  g_autofree char *plain = name;

  if (!ssg_rules_are_weighted (position->board->rules) || position->owners[edge] == SSG_SIDE_CUT)
    return g_steal_pointer (&plain);
  /* Translators: an edge or the vertex that it leads to, and its weight. */
  return g_strdup_printf (_ ("%s weight %s"), plain,
                          ssg_weight_to_local_text (position->board->weights[edge]).text);
}

/* Groups of vertices, numbered as by ssg_region_number_groups(). */

static guint32 *
find_joined (const SsgPosition *position)
{
  g_autofree SsgUnionFind *sets = ssg_paths_join_claimed (position->board, position->owners);

  return ssg_region_number_groups (sets, position->board->n_vertices);
}

/* The terminals come first, and @but is left out. */
static List
list_group (const SsgBoard *board, const guint32 *groups, guint32 group, SsgVertex but)
{
  List list = { .limit = MAX_LISTED };

  for (guint32 i = 0; i < board->n_terminals + board->n_vertices && group != SSG_NONE; i++)
    {
      gboolean is_first = i < board->n_terminals;
      SsgVertex v = is_first ? board->terminals[i] : i - board->n_terminals;

      if (groups[v] == group && v != but && ssg_board_is_terminal (board, v) == is_first
          && list_admit (&list))
        list_write (&list, ssg_excerpt (board->names[v]));
    }
  return list;
}

/* Those of the terminals come first. */
static void
add_groups (GString *text, const char *title, const SsgBoard *board, const guint32 *groups)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_int_hash, g_int_equal);

  for (guint32 i = 0; i < board->n_terminals + board->n_vertices; i++)
    {
      const guint32 *group =
          &groups[i < board->n_terminals ? board->terminals[i] : i - board->n_terminals];

      if (*group != SSG_NONE && g_hash_table_add (seen, (gpointer) group)
          && g_hash_table_size (seen) <= MAX_LISTED)
        {
          List list = list_group (board, groups, *group, SSG_NONE);

          add_list (text, title, &list);
        }
    }
  if (g_hash_table_size (seen) > MAX_LISTED)
    take (text, g_strdup_printf (_ ("Groups in all: %u"), g_hash_table_size (seen)));
}

/* The terminal that @vertex is @joined to, other than itself; or NULL. */
static char *
name_terminal (const SsgBoard *board, const guint32 *joined, SsgVertex vertex)
{
  for (guint32 i = 0; i < board->n_terminals && joined[vertex] != SSG_NONE; i++)
    if (board->terminals[i] != vertex && joined[board->terminals[i]] == joined[vertex])
      return ssg_excerpt (board->names[board->terminals[i]]);
  return NULL;
}

static gboolean
is_lit (const SsgBoard *board, const guint32 *joined, SsgVertex house)
{
  return joined[house] != SSG_NONE && joined[house] == joined[board->terminals[0]];
}

static void
add_houses (GString *text, const SsgBoard *board, const guint32 *joined)
{
  g_autofree char *station = ssg_excerpt (board->names[board->terminals[0]]);
  List dark = { .limit = MAX_LISTED };

  for (guint32 i = 1; i < board->n_terminals; i++)
    if (!is_lit (board, joined, board->terminals[i]) && list_admit (&dark))
      list_write (&dark, ssg_excerpt (board->names[board->terminals[i]]));
  take (text, g_strdup_printf (_ ("The power station is %s"), station));
  add_list (text, _ ("Dark houses"), &dark);
}

static char *
count_edges (SsgSide owner, guint n)
{
  if (owner == SSG_SIDE_NONE)
    return g_strdup_printf (ngettext ("%u free edge", "%u free edges", n), n);
  return g_strdup_printf (
      owner == SSG_SIDE_SHORT
          ? ngettext ("Short has claimed %u edge", "Short has claimed %u edges", n)
          : ngettext ("Cut has removed %u edge", "Cut has removed %u edges", n),
      n);
}

char *
ssg_read_summary (const SsgPosition *position)
{
  const SsgBoard *board = position->board;
  GString *text = g_string_new (NULL);
  g_autofree guint32 *joined = find_joined (position);
  g_autofree char *size =
      g_strdup_printf (ngettext ("%u vertex, with the terminals", "%u vertices, with the terminals",
                                 board->n_vertices),
                       board->n_vertices);
  List terminals = { .limit = MAX_LISTED };

  for (guint32 i = 0; i < board->n_terminals; i++)
    if (list_admit (&terminals))
      list_write (&terminals, ssg_excerpt (board->names[board->terminals[i]]));
  add_list (text, size, &terminals);
  if (ssg_board_has_houses (board))
    add_houses (text, board, joined);

  for (gsize i = 0; i < G_N_ELEMENTS (owners); i++)
    {
      List edges = { .limit = MAX_LISTED };
      g_autofree char *count = NULL;

      for (SsgEdge e = 0; e < board->n_edges; e++)
        if (position->owners[e] == owners[i] && list_admit (&edges))
          list_write (&edges, add_weight (name_edge (board, e), position, e));
      count = count_edges (owners[i], edges.length);
      if (edges.length <= MAX_LISTED)
        add_list (text, count, &edges);
      else
        {
          ssg_reading_add (text, count);
          g_free (list_finish (&edges));
        }
    }
  add_groups (text, _ ("Joined"), board, joined);
  return g_string_free (text, FALSE);
}

/* What lies over the board. */

gboolean
ssg_spot_has_mark (SsgSpot spot, SsgMarkColour colour, const SsgPresentation *shown)
{
  SsgMark mark = ssg_spot_make_mark (spot, colour);

  return shown->marks != NULL
         && g_array_binary_search (shown->marks, &mark, ssg_mark_compare, NULL);
}

static void
add_marks (GString *text, const SsgPresentation *shown, SsgSpot spot)
{
  static const char *const names[] = { [SSG_MARK_RED] = N_ ("red"),
                                       [SSG_MARK_GREEN] = N_ ("green"),
                                       [SSG_MARK_BLUE] = N_ ("blue"),
                                       [SSG_MARK_YELLOW] = N_ ("yellow") };
  List list = { .limit = MAX_LISTED };

  for (SsgMarkColour colour = 0; colour < SSG_N_MARK_COLOURS; colour++)
    if (ssg_spot_has_mark (spot, colour, shown) && list_admit (&list))
      g_string_append (list.items, _ (names[colour]));
  add_list (text, _ ("Marked"), &list);
}

static char *
name_piece (const SsgSketch *sketch, guint32 piece)
{
  if (sketch->trees[sketch->broken].n_pieces > 2)
    return g_strdup_printf (_ ("Piece %u"), piece + 1);
  return g_strdup (piece == 0 ? _ ("The larger half") : _ ("The smaller half"));
}

/* The dual's vertices are named by numbers, and the first two are the rails. */
static char *
name_place (const SsgSketch *sketch, SsgVertex vertex)
{
  const char *name = sketch->position->board->names[vertex];

  if (sketch->dual == NULL)
    return ssg_excerpt (name);
  return g_strdup_printf (vertex < 2 ? _ ("rail %s") : _ ("square %s"), name);
}

char *
ssg_read_pieces (const SsgSketch *sketch)
{
  GString *text;

  if (sketch == NULL || !sketch->has_tint)
    return NULL;

  text = g_string_new (NULL);
  for (guint32 piece = 1; piece < sketch->trees[sketch->broken].n_pieces; piece++)
    {
      g_autofree char *title = name_piece (sketch, piece);
      List list = { .limit = MAX_LISTED };

      for (SsgVertex v = 0; v < sketch->position->board->n_vertices; v++)
        if (sketch->trees[sketch->broken].pieces[v] == piece && list_admit (&list))
          list_write (&list, name_place (sketch, v));
      add_list (text, title, &list);
    }
  return g_string_free (text, FALSE);
}

static void
add_pencil (GString *text, const SsgSketch *sketch, SsgSpot spot)
{
  static const char *const paints[2][2] = { { N_ ("Painted red"), N_ ("Given as red") },
                                            { N_ ("Painted green"), N_ ("Given as green") } };
  guint colour;

  if (sketch == NULL || (spot.edge == SSG_NONE && sketch->dual != NULL))
    return;
  if (spot.edge == SSG_NONE)
    {
      ssg_reading_add (text, sketch->is_shaded[spot.vertex] ? _ ("Shaded") : NULL);
      if (sketch->has_tint && sketch->trees[sketch->broken].pieces[spot.vertex] != SSG_NONE)
        take (text, name_piece (sketch, sketch->trees[sketch->broken].pieces[spot.vertex]));
      return;
    }

  if (sketch->dual != NULL && sketch->dual->ends[spot.edge].u != SSG_NONE)
    {
      g_autofree char *from = name_place (sketch, sketch->dual->ends[spot.edge].u);
      g_autofree char *to = name_place (sketch, sketch->dual->ends[spot.edge].v);

      take (text, g_strdup_printf (_ ("Its line joins %s and %s"), from, to));
    }
  colour = sketch->colours[spot.edge];
  if (colour == SSG_BLANK)
    return;
  ssg_reading_add (text, _ (paints[colour][sketch->is_given[spot.edge]]));
  if (ssg_edges_contain (sketch->trees[colour].cycle, spot.edge))
    ssg_reading_add (text, _ ("On a cycle"));
}

static void
add_trees (GString *text, const SsgSketch *sketch, const SsgBoard *board)
{
  for (guint colour = 0; sketch != NULL && colour < SSG_BLANK; colour++)
    {
      List list = { .limit = MAX_MARKED };

      for (SsgEdge e = 0; e < board->n_edges; e++)
        if (sketch->colours[e] == colour && list_admit (&list))
          list_write (&list, name_edge (board, e));
      add_list (text, colour == SSG_MARK_RED ? _ ("Painted red") : _ ("Painted green"), &list);
    }
  take (text, ssg_read_pieces (sketch));
}

/* Two views may use one symbol, each with a meaning of its own. Their layers then lie in the order
 * of the views. */
static const SsgLayer *
find_layer (const SsgOverlay *overlay, SsgView view, const SsgSymbol *symbol)
{
  guint n_before = 0;

  for (SsgView other = 0; other < view; other++)
    for (guint k = 0; k < overlay->captions[other].n_keys; k++)
      n_before += overlay->captions[other].keys[k].symbol == symbol;
  for (const GSList *link = overlay->layers;; link = link->next)
    if (((const SsgLayer *) link->data)->symbol == symbol && n_before-- == 0)
      return link->data;
}

static gboolean
has_groups (const SsgLayer *layer)
{
  return layer->symbol == &ssg_safe_region_symbol || layer->symbol == &ssg_merged_region_symbol;
}

static void
add_views (GString *text, const SsgOverlay *overlay, const SsgBoard *board, SsgSpot spot)
{
  for (SsgView view = 0; overlay != NULL && view < SSG_N_VIEWS; view++)
    for (guint k = 0; k < overlay->captions[view].n_keys; k++)
      {
        SsgKey key = overlay->captions[view].keys[k];
        const SsgLayer *layer = find_layer (overlay, view, key.symbol);

        if (spot.edge == SSG_NONE && has_groups (layer))
          {
            const guint32 *groups = layer->data;
            List list = list_group (board, groups, groups[spot.vertex], SSG_NONE);

            add_list (text, key.meaning, &list);
          }
        else if (spot.edge != SSG_NONE && layer->marked[spot.edge])
          take (text, key.symbol->describe != NULL ? key.symbol->describe (layer->data, spot.edge)
                                                   : g_strdup (key.meaning));
      }
}

char *
ssg_read_view (const SsgPresentation *shown, const SsgPosition *position, SsgView view)
{
  const SsgBoard *board = position->board;
  const SsgCaption *caption = shown->overlay != NULL ? &shown->overlay->captions[view] : NULL;
  GString *text;

  if (caption == NULL || caption->finding == NULL)
    return NULL;

  text = g_string_new (NULL);
  ssg_reading_add (text, _ (ssg_view_classes[view]->name));
  ssg_reading_add (text, caption->finding);
  for (guint k = 0; k < caption->n_keys; k++)
    {
      const SsgLayer *layer = find_layer (shown->overlay, view, caption->keys[k].symbol);
      List edges = { .limit = MAX_MARKED };

      if (has_groups (layer))
        add_groups (text, caption->keys[k].meaning, board, layer->data);
      for (SsgEdge e = 0; e < board->n_edges && layer->symbol->describe == NULL; e++)
        if (layer->marked[e] && list_admit (&edges))
          list_write (&edges, name_edge (board, e));
      add_list (text, caption->keys[k].meaning, &edges);
    }
  return g_string_free (text, FALSE);
}

char *
ssg_read_diagram (const SsgDiagram *diagram, const SsgPosition *position, guint first)
{
  GString *text = g_string_new (NULL);
  List lines = { .limit = MAX_LISTED };

  for (guint i = first; i < MIN (diagram->moves->len, first + MAX_LISTED); i++)
    {
      SsgSide side = i % 2 == 0 ? diagram->first : ssg_side_other (diagram->first);
      g_autofree char *move =
          ssg_read_move (position->board, side, ssg_edges_get (diagram->moves, i));

      take (text, g_strdup_printf ("%u: %s", i + 1, move));
    }
  for (guint i = 0; i + 1 < diagram->pairs->len; i += 2)
    {
      g_autofree char *one = name_edge (position->board, ssg_edges_get (diagram->pairs, i));
      g_autofree char *other = name_edge (position->board, ssg_edges_get (diagram->pairs, i + 1));

      take (text, g_strdup_printf (_ ("Pair %c: %s and %s"),
                                   ssg_diagram_get_letter (diagram->pairs, i), one, other));
    }
  if (diagram->groups != NULL)
    add_groups (text, diagram->is_safe ? _ ("Safe group") : _ ("Outlined"), position->board,
                diagram->groups);
  for (SsgEdge e = 0; e < position->board->n_edges && diagram->lines != NULL; e++)
    if (diagram->lines[e] && list_admit (&lines))
      list_write (&lines, name_edge (position->board, e));
  add_list (text, _ ("The lines of Cut’s safe group cross"), &lines);
  return g_string_free (text, FALSE);
}

/* Spots. */

static void
add_edge (GString *text, const SsgPosition *position, const guint32 *joined, SsgSpot spot)
{
  static const char *const states[] = { [SSG_SIDE_NONE] = N_ ("Free"),
                                        [SSG_SIDE_SHORT] = N_ ("Claimed by Short"),
                                        [SSG_SIDE_CUT] = N_ ("Removed by Cut") };
  const SsgBoard *board = position->board;
  SsgVertex from = spot.vertex != SSG_NONE ? spot.vertex : board->ends[spot.edge].u;
  const SsgVertex ends[] = { from, get_other_end (board, spot.edge, from) };
  g_autofree char *near = ssg_excerpt (board->names[ends[0]]);
  g_autofree char *far = ssg_excerpt (board->names[ends[1]]);
  g_autofree char *name = add_weight (g_strconcat (near, "–", far, NULL), position, spot.edge);

  take (text, g_strdup_printf (_ ("Edge %u, %s"), spot.edge + 1, name));
  if (ssg_board_get_label (board, spot.edge) != NULL)
    take (text, ssg_excerpt (ssg_board_get_label (board, spot.edge)));
  ssg_reading_add (text, _ (states[position->owners[spot.edge]]));

  /* The person knows the end that they stand on. */
  for (guint i = spot.vertex != SSG_NONE ? 1 : 0; i < 2; i++)
    {
      g_autofree char *terminal = name_terminal (board, joined, ends[i]);

      if (terminal != NULL && position->owners[spot.edge] == SSG_SIDE_NONE)
        take (text, g_strdup_printf (_ ("%s is joined to %s"), i == 0 ? near : far, terminal));
    }
}

static void
add_vertex (GString *text, const SsgPosition *position, const guint32 *joined, SsgVertex vertex)
{
  static const char *const titles[] = { [SSG_SIDE_NONE] = N_ ("Free edges to"),
                                        [SSG_SIDE_SHORT] = N_ ("Claimed edges to"),
                                        [SSG_SIDE_CUT] = N_ ("Removed edges to") };
  const SsgBoard *board = position->board;
  const SsgAdjacency *adjacency = &board->adjacency;
  g_autofree char *name = ssg_excerpt (board->names[vertex]);
  g_autofree char *company = name_terminal (board, joined, vertex);

  if (company == NULL)
    {
      List group = list_group (board, joined, joined[vertex], vertex);

      company = list_finish (&group);
    }
  take (text, company != NULL ? g_strdup_printf (_ ("Vertex %s, joined to %s"), name, company)
                              : g_strdup_printf (_ ("Vertex %s"), name));
  if (ssg_board_has_houses (board) && vertex == board->terminals[0])
    ssg_reading_add (text, _ ("The power station"));
  else if (ssg_board_has_houses (board) && ssg_board_is_terminal (board, vertex))
    ssg_reading_add (text, is_lit (board, joined, vertex) ? _ ("A lit house") : _ ("A dark house"));

  for (gsize i = 0; i < G_N_ELEMENTS (owners); i++)
    {
      List list = { .limit = MAX_READ };

      for (guint32 k = adjacency->first[vertex]; k < adjacency->first[vertex + 1]; k++)
        {
          SsgArc arc = adjacency->arcs[k];

          if (position->owners[arc.edge] == owners[i] && list_admit (&list))
            list_write (&list,
                        add_weight (ssg_excerpt (board->names[arc.vertex]), position, arc.edge));
        }
      if (list.length == 0 && owners[i] == SSG_SIDE_NONE)
        ssg_reading_add (text, _ ("No free edges"));
      add_list (text, _ (titles[owners[i]]), &list);
    }
}

char *
ssg_read_spot (const SsgPresentation *shown, const SsgPosition *position, SsgSpot spot)
{
  GString *text = g_string_new (NULL);
  g_autofree guint32 *joined = find_joined (position);

  if (spot.edge != SSG_NONE)
    add_edge (text, position, joined, spot);
  else
    add_vertex (text, position, joined, spot.vertex);
  add_pencil (text, shown->sketch, spot);
  add_marks (text, shown, spot);
  if (spot.edge != SSG_NONE && spot.edge == shown->advised)
    ssg_reading_add (text, _ ("The suggested move"));
  add_views (text, shown->overlay, position->board, spot);
  return g_string_free (text, FALSE);
}

char *
ssg_read_position (const SsgPresentation *shown, const SsgPosition *position)
{
  const SsgBoard *board = position->board;
  gboolean is_large = MAX (board->n_edges, board->n_vertices) > MAX_READ;
  GString *text = g_string_new (NULL);
  g_autofree guint32 *joined = find_joined (position);

  ssg_reading_add (text, shown->text);
  ssg_reading_add (text, shown->status);
  ssg_reading_add (text, shown->detail);
  take (text, ssg_read_summary (position));
  if (is_large)
    ssg_reading_add (text, _ ("The board is too large to read whole"));
  for (guint32 i = 0; i < (is_large ? MIN (board->n_terminals, MAX_LISTED) : board->n_vertices);
       i++)
    {
      SsgSpot spot = { is_large ? board->terminals[i] : i, SSG_NONE };

      add_vertex (text, position, joined, spot.vertex);
      add_pencil (text, shown->sketch, spot);
      add_marks (text, shown, spot);
    }
  add_trees (text, shown->sketch, board);
  if (shown->diagram != NULL)
    take (text, ssg_read_diagram (shown->diagram, position, 0));
  for (SsgView view = 0; view < SSG_N_VIEWS; view++)
    take (text, ssg_read_view (shown, position, view));
  return g_string_free (text, FALSE);
}
